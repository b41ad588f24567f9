//! The cases of a step over many numbers, as links that can be checked one at a time.

use saolei_rules::Cell;
use serde::{Deserialize, Serialize};

use crate::Number;

/// One link of a [walk](crate::Deduction::walk). Every list of cells is in row order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// What it does.
    pub rule: Rule,
    /// The numbers that it reads, as they stand under the suppositions in force.
    pub numbers: Vec<Number>,
    /// The cells that it takes to be safe from here on.
    #[serde(with = "super::reach")]
    pub safe: Vec<Cell>,
    /// The cells that it takes to be mines from here on.
    #[serde(with = "super::reach")]
    pub mines: Vec<Cell>,
}

/// What a [`Link`] does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// Supposes that one cell is safe, or is a mine.
    Suppose,
    /// The number has all its mines, so its other neighbours are safe.
    Satisfied,
    /// The number needs all its undecided neighbours.
    Full,
    /// As [`Reason::Overlap`](crate::Reason::Overlap).
    Overlap,
    /// A dead end: the number touches more mines than it shows.
    TooMany,
    /// A dead end: the number needs more mines than it has undecided neighbours.
    TooFew,
    /// A dead end: the first number needs more than its own cells and the second one's needs.
    Clash,
    /// A dead end: the numbers, if any, share no cell and need more mines than are left.
    Overrun,
    /// A dead end: the numbers, if any, share no cell, and what they need leaves more mines than
    /// the other cells can hold.
    Shortfall {
        /// How many undecided cells touch none of the numbers.
        room: u32,
    },
    /// Follows each dead end. It drops the last supposition and all that came of it, and takes
    /// its cell to be the opposite.
    Otherwise,
}
