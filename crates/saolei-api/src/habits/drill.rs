//! A position from one of the player's games, with a task that practises one topic.

use saolei_rules::Cell;
use serde::{Deserialize, Serialize};

use crate::{Position, Proof};

/// A position in which to choose one cell.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drill {
    /// What is shown. Every flag is on a proven mine.
    pub position: Position,
    /// The top left and bottom right of the cells to choose from, unless any may be chosen.
    pub frame: Option<[Cell; 2]>,
    /// What is to be found, with one solution.
    pub goal: Goal,
    /// Every right answer, in row order.
    pub right: Vec<Cell>,
    /// The index of the moment's event in the recording.
    pub event: usize,
    /// How long the move took in the game, if the moment was a move that this task repeats.
    pub took_ms: Option<u32>,
}

/// What a [`Drill`] asks for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// A provably safe cell.
    Safe(Proof),
    /// The same, at the very first click: one on an open cell or a flag is wrong too.
    SafeAtOnce(Proof),
    /// A provable mine that has no flag.
    Mine(Proof),
    /// A provable mine whose flag lets a chord open two cells or more.
    Flag {
        /// Of the mine.
        proof: Proof,
        /// The number to chord on then.
        chord: Cell,
    },
    /// A number on which a chord opens something.
    Chord(Cell),
    /// Where none is provably safe, a cell within five points of the least risk.
    Guess {
        /// The safest.
        cell: Cell,
        /// Its chance of a mine.
        mine_odds: f64,
    },
}

impl Drill {
    /// Whether a cell may be chosen.
    pub fn frames(&self, cell: Cell) -> bool {
        is_within(self.frame, cell)
    }
}

pub(super) fn is_within(frame: Option<[Cell; 2]>, Cell { x, y }: Cell) -> bool {
    frame.is_none_or(|[first, last]| {
        (first.x..=last.x).contains(&x) && (first.y..=last.y).contains(&y)
    })
}
