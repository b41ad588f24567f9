//! What requests are answered with. Nothing here calls the solver, or holds a sentence.

mod advice;
mod board;
mod clicks;
mod idea;
mod practice;
mod proof;
mod reach;
mod review;
mod study;
mod walk;

pub use self::advice::{Advice, Analysis, Best, Guess, Hint, Moves, Odds};
pub use self::board::{Board, Grade, Puzzle};
pub use self::clicks::{Audit, AuditedClick, Minimum, Shortest, Waste};
pub use self::idea::Idea;
#[doc(hidden)]
pub use self::practice::{Finding, GuessPuzzle, Unsure};
pub use self::proof::{Deduction, Number, Proof, Reason, Tally};
pub use self::review::{Judged, Judgement, Loss, Note, Outcome, Pocket, Review, Verdict};
pub use self::study::{Candidate, Findings, Merit, Reading};
pub use self::walk::{Link, Rule};
