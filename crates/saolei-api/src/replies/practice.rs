//! What a learner is told of one cell, and a guess to practise on.

use saolei_rules::Cell;
use serde::{Deserialize, Serialize};

use crate::{Analysis, Position, Proof};

/// All that can be known of one covered cell.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    /// It is safe.
    Safe(Proof),
    /// It is a mine.
    Mine(Proof),
    /// It could be either.
    Unsure(Unsure),
}

/// A cell that could be safe or a mine, with an example of each.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unsure {
    /// The cell.
    pub cell: Cell,
    /// The chance that it is a mine.
    pub mine_odds: f64,
    /// Whether it touches no number. There are no examples then.
    pub far: bool,
    /// Unflagged mines beside the numbers nearby, in a layout that has a mine in the cell. It is
    /// `None` if such layouts are too rare for one to turn up.
    pub if_mine: Option<Vec<Cell>>,
    /// The same, in a layout in which the cell is safe.
    pub if_safe: Option<Vec<Cell>>,
}

/// A position with no safe cell, and a few cells to choose a guess from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GuessPuzzle {
    /// What is shown. Every proven mine has a flag.
    pub position: Position,
    /// The cells on offer, each with its chance of a mine in percent, safest first. The first is
    /// the solver's own guess, and no cell is safer.
    pub choices: Vec<(Cell, u8)>,
    /// The odds of every cell.
    pub analysis: Analysis,
}
