//! The fewest clicks that clear a Minesweeper board, for a player who knows the mines.
//!
//! ```
//! use saolei_clicks::{Budget, fewest_clicks};
//! use saolei_rules::{Cell, Game, Minefield, Shape, Size, Status};
//!
//! // One mine in the middle of 3x3 leaves eight numbers, each worth a click.
//! let field = Minefield::new(Size::new(3, 3)?, [Cell::new(1, 1)])?;
//! assert_eq!(Shape::of(&field).bbbv(), 8);
//!
//! let solution = fewest_clicks(&field, Budget::default());
//! assert_eq!((solution.clicks(), solution.is_proven()), (5, true));
//!
//! let mut game = Game::new(field);
//! for &action in solution.moves() {
//!     game.apply(action);
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), saolei_rules::BoardError>(())
//! ```
//!
//! A reveal, a flag and a chord are one click each. The crate reads no clock, file or entropy, and
//! a board and a budget give the same answer on every machine. `docs/clicks.md` has the method.

mod audit;
mod bound;
mod budget;
mod efficient;
mod graph;
mod moves;
mod order;
mod reduce;
mod sets;
mod solve;
mod sweep;
mod windows;

pub use audit::{Audit, AuditedClick, Waste, audit};
pub use budget::{Budget, OutOfBudget};
pub use efficient::efficient_board;
pub use solve::{Solution, fewest_clicks};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
