//! What to do when nothing is certain.

use super::{Exercise, Goal, Lesson};
use crate::route::Topic;
use crate::text::t;

// Each board keeps its rows one above another.
#[rustfmt::skip]
pub const LESSONS: &[Lesson] = &[
    Lesson {
        topic: Topic::MustGuess,
        title: t::COURSE_MUST_GUESS_TITLE,
        rule: t::COURSE_MUST_GUESS_RULE,
        exercises: &[
            Exercise { goal: Goal::Decide, text: t::COURSE_MUST_GUESS_1, rows: &[
                "01*..",
                "23...",
                "FF2..",
                "...*.",
                "..*..",
            ] },
            Exercise { goal: Goal::Decide, text: t::COURSE_MUST_GUESS_2, rows: &[
                "*....",
                "*.o*.",
                "2F211",
                "1111.",
                "0001*",
            ] },
            Exercise { goal: Goal::Decide, text: t::COURSE_MUST_GUESS_3, rows: &[
                "01..*",
                "01*..",
                "012..",
                "12.*.",
                "*.*..",
            ] },
        ],
    },
    Lesson {
        topic: Topic::SaferGuess,
        title: t::COURSE_SAFER_GUESS_TITLE,
        rule: t::COURSE_SAFER_GUESS_RULE,
        exercises: &[
            Exercise { goal: Goal::Safest, text: t::COURSE_SAFER_GUESS_1, rows: &[
                "ooo*.*",
                "oao.d.",
                "oxo*.*",
            ] },
            Exercise { goal: Goal::Safest, text: t::COURSE_SAFER_GUESS_2, rows: &[
                "*..ooo",
                ".c*oxo",
                ".*.ooo",
                "oooooo",
                "oxooox",
            ] },
            Exercise { goal: Goal::Safest, text: t::COURSE_SAFER_GUESS_3, rows: &[
                "...**",
                ".ooo.",
                ".*ao*",
                "12.o.",
                "01*..",
            ] },
        ],
    },
    Lesson {
        topic: Topic::FiftyFifty,
        title: t::COURSE_FIFTY_FIFTY_TITLE,
        rule: t::COURSE_FIFTY_FIFTY_RULE,
        exercises: &[
            Exercise { goal: Goal::FiftyFifty, text: t::COURSE_FIFTY_FIFTY_1, rows: &[
                "01o....",
                "13x....",
                "1FFF...",
                "1233.*.",
                "0001*.*",
            ] },
            Exercise { goal: Goal::FiftyFifty, text: t::COURSE_FIFTY_FIFTY_2, rows: &[
                "oxF201F",
                ".4F3111",
                "*33F100",
                ".F31100",
                ".F20000",
            ] },
            Exercise { goal: Goal::FiftyFifty, text: t::COURSE_FIFTY_FIFTY_3, rows: &[
                "01Fx.",
                "012o.",
                "001..",
                "001x*",
                "001o*",
            ] },
        ],
    },
];
