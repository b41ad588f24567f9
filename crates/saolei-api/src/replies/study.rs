//! What is found in a sketch, and how a text was read into one.

use saolei_rules::Cell;
use serde::{Deserialize, Serialize};

use crate::{Hint, Odds, Proof, Remark, Sketch};

/// What is certain in a [`Sketch`], the odds of the rest, and what to do.
///
/// Every cell is counted as in the sketch. The steps of a proof may also name the cells just beyond
/// a cut side, which the sketch's size does not contain. Above it and to its left they are at -1,
/// which is so written in JSON, and so given by [`Cell::signed`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Findings {
    /// For each cell, in row order. An open cell is [`Odds::Safe`].
    pub odds: Vec<Odds>,
    /// Whether they are the true odds, and not an estimate.
    pub exact: bool,
    /// The density in percent that the odds rest on, or `None` if they rest on the total.
    pub density: Option<u8>,
    /// The covered cells that are certainly safe, in row order.
    pub safe: Vec<Cell>,
    /// The cells that are certainly mines, in row order, with any that were trusted.
    pub mines: Vec<Cell>,
    /// The flags and known mines that stand on safe cells, in row order.
    pub wrong_flags: Vec<Cell>,
    /// The cell to open next: the safe one with the simplest proof, or else the best guess.
    pub best: Option<Cell>,
    /// The best few guesses, `best` first. It is empty if a cell is safe.
    pub guesses: Vec<Candidate>,
    /// The proof of `best` or the advice to guess it, and the proofs of wrong flags.
    pub hint: Hint,
    /// The proof of the cell that was asked about, if that is certain and was not just trusted.
    pub proof: Option<Proof>,
}

/// A cell that is worth a guess. Every chance but the first includes surviving it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The chance that it is a mine.
    pub mine_odds: f64,
    /// The chance that a cell is then provably safe or none is left, unless the budget ran out.
    pub progress: Option<f64>,
    /// The chance that it shows a zero, unless the budget ran out.
    pub opening: Option<f64>,
    /// The chance of winning with perfect play, if the rest of the game could be searched.
    pub win_chance: Option<f64>,
    /// What it is best at. It may be nothing, for a runner-up.
    pub merits: Vec<Merit>,
}

/// What makes a [`Candidate`] good.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Merit {
    /// It is in a 50/50 that nothing can ever resolve, so waiting cannot help.
    FiftyFifty,
    /// No guess wins more often: for certain if it has a win chance, and else as judged by
    /// looking ahead.
    Winning,
    /// No cell is less likely to be a mine.
    Safest,
    /// Of the cells tried, none is likelier to lead to a safe cell.
    Progress,
    /// Of the cells tried, none is likelier to show a zero.
    Opening,
}

/// A position, and how its text was understood.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// The position.
    pub sketch: Sketch,
    /// The choices that were made, which the player should be told of.
    pub remarks: Vec<Remark>,
}
