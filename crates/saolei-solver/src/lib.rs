//! An exact Minesweeper solver: reasons, odds, guessing and no-guess boards.
//!
//! ```
//! use saolei_rules::{Cell, Clues};
//! use saolei_solver::{Budget, odds, strategy::Player};
//!
//! // A 1-2-1 under three covered cells.
//! let mut clues = Clues::new("3x2/2".parse()?);
//! for (x, number) in [(0, 1), (1, 2), (2, 1)] {
//!     clues.open(Cell::new(x, 1), number)?;
//! }
//! let odds = odds::exact(&clues, Budget::default())?;
//! assert!(odds.is_mine(Cell::new(0, 0)));
//! let choice = Player::new().best(&clues)?.expect("a cell is left to open");
//! assert_eq!(choice.cell, Cell::new(1, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The solver is given [`Clues`](saolei_rules::Clues) alone: it cannot see the minefield, and it
//! never trusts a flag. Budgets count steps, so an answer is the same on every machine.

mod board;
mod budget;
pub mod coach;
mod count;
pub mod deduce;
mod error;
pub mod generate;
pub mod odds;
pub mod simulate;
pub mod strategy;
pub mod study;

pub use budget::Budget;
pub use error::SolveError;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
