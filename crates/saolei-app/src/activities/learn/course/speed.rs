//! Doing the same in fewer moves.

use super::{Exercise, Goal, Lesson};
use crate::route::Topic;
use crate::text::t;

// Each board keeps its rows one above another.
#[rustfmt::skip]
pub const LESSONS: &[Lesson] = &[
    Lesson {
        topic: Topic::Openings,
        title: t::COURSE_OPENINGS_TITLE,
        rule: t::COURSE_OPENINGS_RULE,
        exercises: &[
            Exercise { goal: Goal::Opening, text: t::COURSE_OPENINGS_1, rows: &[
                "....*",
                ".*2..",
                "12F1o",
                "0223.",
                "01F2*",
            ] },
            Exercise { goal: Goal::Opening, text: t::COURSE_OPENINGS_2, rows: &[
                "*..100",
                "*.*210",
                "*.2F21",
                "*..1.*",
                "...o..",
            ] },
        ],
    },
    Lesson {
        topic: Topic::OneAndAHalf,
        title: t::COURSE_ONE_AND_A_HALF_TITLE,
        rule: t::COURSE_ONE_AND_A_HALF_RULE,
        exercises: &[
            Exercise { goal: Goal::OneAndAHalf, text: t::COURSE_ONE_AND_A_HALF_1, rows: &[
                "*.....",
                ".*ooo.",
                "12xao*",
                "011111",
            ] },
            Exercise { goal: Goal::OneAndAHalf, text: t::COURSE_ONE_AND_A_HALF_2, rows: &[
                "..1*.",
                "*o111",
                ".oa10",
                ".ox21",
                ".*2.*",
            ] },
        ],
    },
    Lesson {
        topic: Topic::NoFlags,
        title: t::COURSE_NO_FLAGS_TITLE,
        rule: t::COURSE_NO_FLAGS_RULE,
        exercises: &[
            Exercise { goal: Goal::Flagless, text: t::COURSE_NO_FLAGS_1, rows: &[
                ".o110",
                ".o*10",
                ".*331",
                "*.*.*",
                ".....",
            ] },
            Exercise { goal: Goal::Flagless, text: t::COURSE_NO_FLAGS_2, rows: &[
                "001*..",
                "001o.*",
                "221o..",
                "**oo..",
                "....**",
            ] },
        ],
    },
];
