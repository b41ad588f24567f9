//! Deduction with reasons: which cells are certain, and why.
//!
//! ```
//! use saolei_rules::{Cell, Clues};
//! use saolei_solver::Budget;
//! use saolei_solver::deduce::{self, Grade};
//!
//! let mut clues = Clues::new("3x2/2".parse()?);
//! for (x, number) in [(0, 1), (1, 2), (2, 1)] {
//!     clues.open(Cell::new(x, 1), number)?;
//! }
//! let certain = deduce::certain(&clues, Budget::default())?;
//! assert_eq!(certain.safe().collect::<Vec<_>>(), [Cell::new(1, 0)]);
//! assert_eq!(certain.steps[0].reason.grade(), Grade::Medium);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod explain;
pub(crate) mod pattern;
pub(crate) mod prover;
mod reason;
pub(crate) mod search;
mod walk;

use saolei_rules::{Cell, Clues};

use self::prover::{Aim, Prover};
pub use self::reason::{Deduction, Grade, NotAGrade, Number, Pattern, PatternKind, Reason};
pub use self::walk::{Link, Rule};
use crate::{Budget, SolveError};

/// The certain cells of a position.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Certain {
    /// The proofs. Each leans only on earlier ones, no cell is proven twice, and harder reasoning
    /// is used only when the easier kinds have nothing left to give.
    pub steps: Vec<Deduction>,
    /// False if the budget ran out, so that other cells may be certain too.
    pub complete: bool,
}

impl Certain {
    /// The safe cells, in the order of their proofs.
    pub fn safe(&self) -> impl Iterator<Item = Cell> + '_ {
        self.steps.iter().flat_map(|step| &step.safe).copied()
    }

    /// The mines, in the order of their proofs.
    pub fn mines(&self) -> impl Iterator<Item = Cell> + '_ {
        self.steps.iter().flat_map(|step| &step.mines).copied()
    }
}

/// Finds every covered cell that is certainly safe or certainly a mine, with its reasons.
///
/// # Errors
/// [`SolveError::Contradictory`] if no layout fits. Running out of budget is no error here: see
/// [`Certain::complete`].
pub fn certain(clues: &Clues, budget: Budget) -> Result<Certain, SolveError> {
    let odds = prover::odds_within(clues, budget)?;
    let mut prover = Prover::new(clues, odds.as_ref(), Aim::Everything, budget);
    prover.exhaust()?;
    let steps = (0..prover.records.len()).map(|step| prover.explain(step)).collect();
    Ok(Certain { steps, complete: odds.is_some() })
}
