//! What to do in a position.

use saolei_rules::{Cell, Tile};
use serde::{Deserialize, Serialize};

use crate::Proof;

/// The coach's view of a position.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The next move.
    pub advice: Advice,
    /// The flags that stand on provably safe cells, nearest to the last move first.
    pub wrong_flags: Vec<Proof>,
    /// Whether the advice is a guess that Fair mode will spare.
    pub spared: bool,
}

/// The next move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Advice {
    /// This cell is safe.
    Safe(Proof),
    /// No cell is provably safe, and this is the best guess.
    Guess(Guess),
    /// Only mines are left covered.
    Finished,
}

/// A cell to try when none is provably safe.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guess {
    /// The cell.
    pub cell: Cell,
    /// The chance that it is a mine.
    pub mine_odds: f64,
    /// False if the budget ran out, so that the odds are an estimate and a proof may be missed.
    pub exact: bool,
    /// The chance of winning with perfect play, if the rest of the game could be searched.
    pub win_chance: Option<f64>,
    /// Whether it has a flag, which must come off first.
    pub flagged: bool,
}

/// The chance of a mine, in percent from 1 to 99 unless it is certain.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Odds {
    /// Proven safe, or open.
    Safe,
    /// A proven mine.
    Mine,
    /// Exact, for a cell beside a number.
    Exact(u8),
    /// Exact, for a cell that touches no number.
    Far(u8),
    /// An estimate.
    Rough(u8),
}

/// The odds of a position.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// For each cell, in row order.
    pub odds: Vec<Odds>,
    /// Whether they are the true odds, and not an estimate.
    pub exact: bool,
    /// The best move, if it was asked for.
    pub best: Option<Best>,
}

impl Analysis {
    /// The odds to show on the cell at `index` in row order, which looks like `tile`.
    #[doc(hidden)]
    pub fn odds_at(&self, index: usize, tile: Tile) -> Option<Odds> {
        let is_covered = matches!(tile, Tile::Covered | Tile::Question | Tile::Flag);
        self.odds.get(index).copied().filter(|_| is_covered)
    }
}

/// The best move of an [`Analysis`].
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Best {
    /// Some cells are provably safe.
    #[non_exhaustive]
    Safe {
        /// One of them.
        cell: Cell,
        /// How many there are.
        safe: u32,
        /// How many cells are provably mines.
        mines: u32,
        /// The chance of winning with perfect play, if the rest of the game could be searched.
        win_chance: Option<f64>,
    },
    /// None is.
    Guess(Guess),
    /// Only mines are left covered.
    Finished,
}

/// What the solver would do before it looks again.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Moves {
    /// Proven mines that have no flag yet.
    pub flag: Vec<Cell>,
    /// The cells to open: proven safe, or else the one guess.
    pub open: Vec<Cell>,
    /// The guess, if the cell to open is one.
    pub guess: Option<Guess>,
}
