//! Two numbers side by side along a wall.

use super::{Exercise, Goal, Lesson};
use crate::route::Topic;
use crate::text::t;

// Each board keeps its rows one above another.
#[rustfmt::skip]
pub const LESSONS: &[Lesson] = &[
    Lesson {
        topic: Topic::OneOne,
        title: t::COURSE_ONE_ONE_TITLE,
        rule: t::COURSE_ONE_ONE_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_ONE_1, rows: &[
                "*....",
                ".*o.*",
                "aa111",
                "00000",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_ONE_2, rows: &[
                "*....",
                "....*",
                "*.o21",
                "*.*a0",
                "...a0",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_ONE_3, rows: &[
                "001..",
                "001**",
                "112o.",
                ".*o..",
                "*..*.",
            ] },
        ],
    },
    Lesson {
        topic: Topic::OneTwo,
        title: t::COURSE_ONE_TWO_TITLE,
        rule: t::COURSE_ONE_TWO_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_TWO_1, rows: &[
                ".....",
                "**...",
                ".x.*o",
                "*2ba1",
                ".1000",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_TWO_2, rows: &[
                "....*",
                "..x21",
                "*..b0",
                ".**a0",
                "..o10",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_TWO_3, rows: &[
                ".*...",
                ".....",
                "*.x*.",
                ".*321",
                "..100",
            ] },
        ],
    },
    Lesson {
        topic: Topic::OneTwoOne,
        title: t::COURSE_ONE_TWO_ONE_TITLE,
        rule: t::COURSE_ONE_TWO_ONE_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_TWO_ONE_1, rows: &[
                "*..",
                "...",
                "xox",
                "aba",
                "000",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_TWO_ONE_2, rows: &[
                "01F.*",
                "012o*",
                "00ax.",
                "00bo.",
                "00ax.",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_TWO_ONE_3, rows: &[
                "00000",
                "00000",
                "12121",
                "x.x.x",
                "*.*..",
            ] },
        ],
    },
    Lesson {
        topic: Topic::OneTwoTwoOne,
        title: t::COURSE_ONE_TWO_TWO_ONE_TITLE,
        rule: t::COURSE_ONE_TWO_TWO_ONE_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_TWO_TWO_ONE_1, rows: &[
                "*...",
                "..*.",
                "oxxo",
                "abba",
                "0000",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_TWO_TWO_ONE_2, rows: &[
                "01o.*",
                "02x..",
                "02x.*",
                "01o..",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_ONE_TWO_TWO_ONE_3, rows: &[
                "..*.*.",
                "...**.",
                ".xx..x",
                "122111",
                "000000",
            ] },
        ],
    },
    Lesson {
        topic: Topic::KnownMines,
        title: t::COURSE_KNOWN_MINES_TITLE,
        rule: t::COURSE_KNOWN_MINES_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_KNOWN_MINES_1, rows: &[
                ".....",
                ".*o.*",
                "FFFba",
                "23210",
                "00000",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_KNOWN_MINES_2, rows: &[
                "01Fo..",
                "01b.*.",
                "01c*..",
                "02Fx..",
                "02F..*",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_KNOWN_MINES_3, rows: &[
                ".1000",
                "*2100",
                ".F221",
                "..x.x",
                "..*..",
            ] },
        ],
    },
    Lesson {
        topic: Topic::PatternGame,
        title: t::COURSE_PATTERN_GAME_TITLE,
        rule: t::COURSE_PATTERN_GAME_RULE,
        exercises: &[
            Exercise { goal: Goal::Clear, text: t::COURSE_PATTERN_GAME_1, rows: &[
                ".*......",
                ".......*",
                "....*...",
                ".......*",
                "......**",
                ".......*",
                "*.*..S..",
                "..*....*",
            ] },
        ],
    },
];
