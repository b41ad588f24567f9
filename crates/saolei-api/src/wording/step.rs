//! What the coach says at one time, and what it draws meanwhile.

use saolei_rules::Cell;
use serde::{Deserialize, Serialize};

use crate::Idea;

/// How the coach points at a cell. The sentences name the shapes, so none relies on colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mark {
    /// A ring: a number to look at.
    Clue,
    /// The number that a sentence calls A.
    A,
    /// The number that a sentence calls B.
    B,
    /// Hatching: a cell in the region that a sentence speaks of.
    Shaded,
    /// A mine that an earlier step proved.
    Known,
    /// A safe cell that an earlier step proved.
    Cleared,
    /// A tick: a safe cell.
    Safe,
    /// A cross: a mine.
    Mine,
    /// A star: the best guess.
    Guess,
    /// A wrong flag, or a number that cannot be right.
    Fault,
    /// Where a no-guess board starts.
    Start,
    /// The number that a sentence calls C.
    C,
    /// A dashed mine with a question mark: the cell that is supposed to be a mine.
    SupposedMine,
    /// A dashed circle with a question mark: the cell that is supposed to be safe.
    SupposedSafe,
    /// A dashed mine: a mine if what is supposed were so.
    IfMine,
    /// A dashed circle: a safe cell if what is supposed were so.
    IfSafe,
}

/// A cell and its mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Marked(pub Cell, pub Mark);

/// One thing that the coach says, and what it draws meanwhile.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The sentences.
    pub text: String,
    /// Where the marks are, in words, for those who cannot see them.
    pub places: String,
    /// The first mark is the one to bring into view. Where a cell has two, the earlier shows.
    pub marks: Vec<Marked>,
    /// The idea that it rests on, if it has one to teach.
    pub idea: Option<Idea>,
}

impl Step {
    /// A step of the caller's own, with no places and no idea.
    #[doc(hidden)]
    pub fn new(text: String, marks: Vec<Marked>) -> Self {
        Self { text, marks, ..Self::default() }
    }
}
