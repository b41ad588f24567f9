//! The coach: hints, verdicts on losses, game reviews, Fair mode and practice puzzles.
//!
//! ```
//! use saolei_rules::{Cell, Clues};
//! use saolei_solver::Budget;
//! use saolei_solver::coach::{self, Advice};
//!
//! let mut clues = Clues::new("3x2/2".parse()?);
//! for (x, number) in [(0, 1), (1, 2), (2, 1)] {
//!     clues.open(Cell::new(x, 1), number)?;
//! }
//! let hint = coach::hint(&clues, &[], None, Budget::INTERACTIVE)?;
//! let Advice::Safe(proof) = hint.advice else { panic!("a 1-2-1 has a safe cell") };
//! assert_eq!(proof.cell, Cell::new(1, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Everything is judged on what the player could see. Flags shorten what is shown of a proof, and
//! are never taken as true.

mod fair;
mod hint;
mod judge;
mod proof;
mod puzzle;
mod reasoning;
mod recall;
mod review;
mod technique;
mod unavoidable;
mod verdict;

pub use self::fair::rescue;
pub(crate) use self::hint::simplest_safe_cell;
pub use self::hint::{Advice, Hint, hint};
pub(crate) use self::proof::Position;
pub use self::proof::{Proof, Step, why};
pub use self::puzzle::{Puzzle, puzzle};
pub use self::reasoning::{ReasonedMove, reasoning};
pub use self::review::{Judgement, Outcome, Review, ReviewedMove, review};
pub use self::technique::Technique;
pub use self::unavoidable::{Pocket, unavoidable};
pub use self::verdict::{Verdict, verdict};
