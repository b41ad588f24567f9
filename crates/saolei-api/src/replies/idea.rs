//! The ideas that the coach's words rest on, so that a page can link each to its lesson.

use serde::{Deserialize, Serialize};

use crate::{Deduction, Reason};

/// One thing that a player can learn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    /// A number that has all its mines leaves its other neighbours safe.
    Satisfied,
    /// A number that needs all its covered neighbours makes them mines.
    Full,
    /// The 1-1 pattern.
    OneOne,
    /// The 1-2 pattern.
    OneTwo,
    /// The 1-2-1 pattern.
    OneTwoOne,
    /// The 1-2-2-1 pattern.
    OneTwoTwoOne,
    /// Two numbers that share cells, in no pattern with a name.
    Overlap,
    /// Three or more numbers together.
    Chain,
    /// Counting the mines that are left.
    Count,
    /// When to guess, and where.
    Guess,
    /// A guess between two layouts that nothing can settle.
    FiftyFifty,
    /// A chord trusts the flags, so a wrong one opens a mine.
    Chord,
}

impl Deduction {
    /// The idea that it uses.
    pub fn idea(&self) -> Idea {
        match &self.reason {
            Reason::Satisfied => Idea::Satisfied,
            Reason::Full => Idea::Full,
            Reason::Overlap { pattern, .. } => match pattern.as_deref() {
                Some("1-1") => Idea::OneOne,
                Some("1-2") => Idea::OneTwo,
                Some("1-2-1") => Idea::OneTwoOne,
                Some("1-2-2-1") => Idea::OneTwoTwoOne,
                _ => Idea::Overlap,
            },
            Reason::Together => Idea::Chain,
            Reason::Count(_) | Reason::CountTogether(_) => Idea::Count,
        }
    }
}
