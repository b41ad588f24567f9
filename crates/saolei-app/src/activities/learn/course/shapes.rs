//! Reasoning that does not lie along a straight wall.

use super::{Exercise, Goal, Lesson};
use crate::route::Topic;
use crate::text::t;

// Each board keeps its rows one above another.
#[rustfmt::skip]
pub const LESSONS: &[Lesson] = &[
    Lesson {
        topic: Topic::Corners,
        title: t::COURSE_CORNERS_TITLE,
        rule: t::COURSE_CORNERS_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_CORNERS_1, rows: &[
                ".*a00",
                "*.a11",
                ".ooo*",
                ".*.*.",
                ".....",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_CORNERS_2, rows: &[
                "..*...",
                "*o.*x.",
                "11adx.",
                "0002x.",
                "0001..",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_CORNERS_3, rows: &[
                "*ooo.*",
                ".*2F21",
                "*.3210",
                "12F211",
                "0112F2",
                "00012F",
            ] },
        ],
    },
    Lesson {
        topic: Topic::Holes,
        title: t::COURSE_HOLES_TITLE,
        rule: t::COURSE_HOLES_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_HOLES_1, rows: &[
                "..*..",
                ".ooo.",
                ".*a.*",
                "11a11",
                "00000",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_HOLES_2, rows: &[
                ".*...",
                ".xxx.",
                ".*d.*",
                "11a11",
                "00000",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_HOLES_3, rows: &[
                ".....",
                "*ooo.",
                ".*2..",
                "113F.",
                "002F*",
            ] },
        ],
    },
    Lesson {
        topic: Topic::Triangles,
        title: t::COURSE_TRIANGLES_TITLE,
        rule: t::COURSE_TRIANGLES_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_TRIANGLES_1, rows: &[
                "...*.*",
                "*.F*.o",
                "122cbo",
                "0001*o",
                "0001..",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_TRIANGLES_2, rows: &[
                "0001..",
                "0001*x",
                "111adx",
                ".*1..x",
                "*.....",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_TRIANGLES_3, rows: &[
                "F101*.",
                "1212.o",
                "02F42o",
                "02F**o",
                "012...",
            ] },
        ],
    },
    Lesson {
        topic: Topic::Chains,
        title: t::COURSE_CHAINS_TITLE,
        rule: t::COURSE_CHAINS_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_CHAINS_1, rows: &[
                ".*...",
                "..*..",
                ".*o.*",
                "ab*..",
                "0a...",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_CHAINS_2, rows: &[
                "..*..",
                ".....",
                "*.x..",
                "ac*..",
                "0a...",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_CHAINS_3, rows: &[
                "..a000",
                ".*b111",
                "**.1*.",
                ".xd211",
                ".xF100",
            ] },
        ],
    },
    Lesson {
        topic: Topic::Counting,
        title: t::COURSE_COUNTING_TITLE,
        rule: t::COURSE_COUNTING_RULE,
        exercises: &[
            Exercise { goal: Goal::Find, text: t::COURSE_COUNTING_1, rows: &[
                "00000",
                "11000",
                "F2232",
                "13FFF",
                "02Foo",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_COUNTING_2, rows: &[
                "ooF20",
                "*.F30",
                "bFF20",
                "12210",
                "00000",
            ] },
            Exercise { goal: Goal::Find, text: t::COURSE_COUNTING_3, rows: &[
                "oo.a0",
                ".**31",
                "bFFF1",
                "12321",
                "00000",
            ] },
        ],
    },
];
