//! Boards and puzzles that are made to order.

use saolei_rules::{Cell, Minefield};
use serde::{Deserialize, Serialize};

use crate::{Position, Proof};

/// A kind of reasoning, from the easiest to the hardest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// One number.
    Easy,
    /// Two numbers that share cells.
    Medium,
    /// Three or more numbers together.
    Hard,
    /// The total mine count.
    Expert,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// `easy`, `medium`, `hard` or `expert`.
    pub const fn name(self) -> &'static str {
        saolei_solver::deduce::Grade::ALL[self as usize].name()
    }
}

/// A board to play.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The mines.
    pub field: Minefield,
    /// The first click from which it needs no guess.
    pub start: Option<Cell>,
    /// The hardest reasoning that it needs from there.
    pub grade: Option<Grade>,
}

impl Board {
    /// A board that has no grade.
    pub fn new(field: Minefield, start: Option<Cell>) -> Self {
        Self { field, start, grade: None }
    }
}

/// A position in which to find a safe cell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// What is shown. Every flag is on a proven mine.
    pub position: Position,
    /// Every provably safe cell, in row order: the right answers.
    pub safe: Vec<Cell>,
    /// Every provable mine, in row order.
    pub mines: Vec<Cell>,
    /// The simplest solution.
    pub proof: Proof,
}
