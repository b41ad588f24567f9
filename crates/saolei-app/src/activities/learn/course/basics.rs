//! The rules, up to a first whole game.

use super::{Exercise, Goal, Lesson};
use crate::route::Topic;
use crate::text::t;

// Each board keeps its rows one above another.
#[rustfmt::skip]
pub const LESSONS: &[Lesson] = &[
    Lesson {
        topic: Topic::Numbers,
        title: t::COURSE_NUMBERS_TITLE,
        rule: t::COURSE_NUMBERS_RULE,
        exercises: &[
            Exercise { goal: Goal::Shows(1), text: t::COURSE_NUMBERS_1, rows: &[
                ".....",
                ".ooo.",
                ".o*o.",
                ".ooo.",
                ".....",
            ] },
            Exercise { goal: Goal::Shows(2), text: t::COURSE_NUMBERS_2, rows: &[
                ".....",
                ".*o..",
                "..o*.",
                ".....",
            ] },
            Exercise { goal: Goal::Shows(3), text: t::COURSE_NUMBERS_3, rows: &[
                ".*...*",
                "..o*..",
                ".*....",
                "....*.",
            ] },
            Exercise { goal: Goal::Shows(0), text: t::COURSE_NUMBERS_4, rows: &[
                ".*.o.*",
                "...o..",
                "*.oooo",
                "....oo",
                "o.*.oo",
            ] },
        ],
    },
    Lesson {
        topic: Topic::FindMine,
        title: t::COURSE_FIND_MINE_TITLE,
        rule: t::COURSE_FIND_MINE_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_FIND_MINE_1, rows: &[
                "*.*10",
                "...20",
                "*.x10",
                "121a0",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_FIND_MINE_2, rows: &[
                "*....",
                "....*",
                ".*xx2",
                "123b1",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_FIND_MINE_3, rows: &[
                "01...",
                "01x.*",
                "012..",
                "002x*",
                "002x.",
            ] },
        ],
    },
    Lesson {
        topic: Topic::FindSafe,
        title: t::COURSE_FIND_SAFE_TITLE,
        rule: t::COURSE_FIND_SAFE_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_FIND_SAFE_1, rows: &[
                "*.*10",
                "..o10",
                "..oa0",
                ".*F10",
                "12210",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_FIND_SAFE_2, rows: &[
                ".*....",
                ".ooo..",
                ".FbF.*",
                "112121",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_FIND_SAFE_3, rows: &[
                "....*",
                "*ooo*",
                "2F2F2",
                "11211",
                "00000",
            ] },
        ],
    },
    Lesson {
        topic: Topic::Flags,
        title: t::COURSE_FLAGS_TITLE,
        rule: t::COURSE_FLAGS_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_FLAGS_1, rows: &[
                "01*.*",
                "01o..",
                "0ao..",
                "01x*.",
                "0a221",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_FLAGS_2, rows: &[
                "..*10",
                "*.W20",
                ".*Fa0",
                "12210",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_FLAGS_3, rows: &[
                "....*",
                ".*2..",
                "12xo.",
                "022o.",
                "01xo*",
            ] },
        ],
    },
    Lesson {
        topic: Topic::Chords,
        title: t::COURSE_CHORDS_TITLE,
        rule: t::COURSE_CHORDS_RULE,
        exercises: &[
            Exercise { goal: Goal::Chord, text: t::COURSE_CHORDS_1, rows: &[
                "*..*10",
                ".ooo20",
                ".oaF10",
                "*11110",
            ] },
            Exercise { goal: Goal::Chord, text: t::COURSE_CHORDS_2, rows: &[
                "....*.",
                ".ooo*.",
                ".obx21",
                ".x2110",
                "111000",
            ] },
            Exercise { goal: Goal::Chord, text: t::COURSE_CHORDS_3, rows: &[
                "*....",
                ".Woo.",
                "*oax1",
                ".1111",
            ] },
        ],
    },
    Lesson {
        topic: Topic::FirstGame,
        title: t::COURSE_FIRST_GAME_TITLE,
        rule: t::COURSE_FIRST_GAME_RULE,
        exercises: &[
            Exercise { goal: Goal::Clear, text: t::COURSE_FIRST_GAME_1, rows: &[
                ".....*",
                "......",
                "...*..",
                "..*..S",
                "......",
                ".*....",
            ] },
            Exercise { goal: Goal::Clear, text: t::COURSE_FIRST_GAME_2, rows: &[
                ".........",
                ".*......*",
                "......**.",
                "*..*.....",
                "......S..",
                "........*",
                "*........",
                ".*.*.....",
                ".........",
            ] },
        ],
    },
];
