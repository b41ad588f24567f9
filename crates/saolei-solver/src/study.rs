//! Positions that are known only in part: a crop, a board without its total, or one whose flags
//! are to be believed.
//!
//! ```
//! use saolei_rules::{Cell, Grid, Size};
//! use saolei_solver::Budget;
//! use saolei_solver::study::{Seen, View};
//!
//! // Two 1s under three covered cells, with no total.
//! let row = [Seen::Number(1), Seen::Number(1), Seen::Covered];
//! let seen = |cell: Cell| if cell.y == 1 { row[usize::from(cell.x)] } else { Seen::Covered };
//! let mut view = View::new(Grid::from_fn(Size::new(3, 2)?, seen));
//! assert!(view.study(Budget::default())?.odds().is_safe(Cell::new(2, 0)));
//!
//! // If the board runs on to the left, the first 1 may have its mine out of sight.
//! view.cut.left = true;
//! assert!(!view.study(Budget::default())?.odds().is_safe(Cell::new(2, 0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A cell is certain only if it is so whatever the total, and whatever lies beyond a cut side.

mod frame;
mod guesses;
mod outcomes;

use saolei_rules::{Cell, Grid, Sides};

use self::frame::Frame;
pub use self::guesses::{Candidate, Merit};
use crate::coach::{self, Advice, Hint, Position, Proof};
use crate::odds::Odds;
use crate::strategy::Choice;
use crate::{Budget, SolveError};

/// Nobody reads the proofs of more than a few wrong flags.
const MOST_WRONG_FLAGS: usize = 8;

/// What is known of one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Seen {
    /// It is open, and shows this. More than 8 is a contradiction.
    Number(u8),
    /// It is open, but what it shows is not known.
    Open,
    /// Nothing.
    Covered,
    /// It has a flag, which shortens proofs and may be wrong.
    Flag,
    /// It is taken to be a mine, without proof.
    Mine,
}

/// All that is known of a position.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The cells in sight.
    pub cells: Grid<Seen>,
    /// The mines on the whole board. It is not used if a side is cut, since any of them may then
    /// be out of sight.
    pub total: Option<u32>,
    /// Without a total, the chance of a mine in a cell that nothing is known of. It is held
    /// within 0.001 to 0.999.
    pub density: f64,
    /// The sides past which the board may run on.
    pub cut: Sides,
}

impl View {
    /// A whole board without a total, a fifth of whose cells are taken to be mines.
    pub fn new(cells: Grid<Seen>) -> Self {
        Self { cells, total: None, density: 0.2, cut: Sides::default() }
    }

    /// Works out the odds, or an estimate if they cost more than `budget`. Each later question
    /// may take a few times that budget again.
    ///
    /// # Errors
    /// [`SolveError::Contradictory`] if no layout fits, and [`SolveError::OutOfBudget`] if the
    /// cells beyond the cut sides would make the board larger than any can be.
    pub fn study(&self, budget: Budget) -> Result<Study<'_>, SolveError> {
        let frame = Frame::new(self)?;
        let framed = frame.odds(budget)?;
        let odds = Odds::from_fn(self.cells.size(), framed.is_exact(), |cell| {
            framed.get(frame.framed(cell)).filter(|_| self.cells[cell] != Seen::Open)
        });
        Ok(Study { frame, framed, odds, budget })
    }
}

/// A [`View`] with its odds.
///
/// Every cell that it names is counted as in the view. A proof may pass through the cells just
/// beyond a cut side, which the view's size does not contain: the row above it and the column to
/// its left are at -1, as [`Cell::signed`] gives it.
#[derive(Debug, Clone)]
pub struct Study<'a> {
    frame: Frame<'a>,
    /// The odds with the cells beyond the cut sides.
    framed: Odds,
    odds: Odds,
    budget: Budget,
}

impl Study<'_> {
    /// The odds of the cells in sight.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// Whether the odds rest on the total, and not on the density.
    pub fn uses_total(&self) -> bool {
        self.frame.has_total()
    }

    /// The safe cell in sight with the simplest proof, or else the best guess.
    ///
    /// # Errors
    /// If the odds are an estimate, and a closer look finds a contradiction or runs out of budget.
    pub fn hint(&self) -> Result<Hint, SolveError> {
        let frame = &self.frame;
        if frame.is_ordinary() {
            return coach::hint(&frame.clues, &frame.flags(), None, self.budget);
        }
        let position = self.position();
        let advice = if self.odds.safe().next().is_some() {
            let proof = coach::simplest_safe_cell(&position, None).map_err(|it| frame.blame(it))?;
            Advice::Safe(frame.unframe(proof.ok_or(SolveError::OutOfBudget)?))
        } else {
            let in_view = |it: Choice| Choice { cell: frame.unframed(it.cell), ..it };
            self.best_guess().map(in_view).map_or(Advice::Finished, Advice::Guess)
        };
        let wrong = self.odds.safe().filter(|&cell| frame.view.cells[cell] == Seen::Flag);
        let wrong = Vec::from_iter(wrong.take(MOST_WRONG_FLAGS).map(|cell| frame.framed(cell)));
        let proofs = position.safety_proofs(&wrong).map_err(|error| frame.blame(error))?;
        let wrong_flags = proofs.into_iter().map(|proof| frame.unframe(proof)).collect();
        Ok(Hint { advice, wrong_flags })
    }

    /// The proof that `cell` is safe or is a mine, if it has one and needs one.
    pub fn why(&self, cell: Cell) -> Option<Proof> {
        let is_certain = self.odds.is_safe(cell) || self.odds.is_mine(cell);
        if !is_certain || self.frame.view.cells[cell] == Seen::Mine {
            return None;
        }
        let proof = self.position().proofs(&[self.frame.framed(cell)]).ok()?.pop()?;
        Some(self.frame.unframe(proof))
    }

    /// The frame as the coach takes it.
    fn position(&self) -> Position<'_> {
        let Self { frame, framed, budget, .. } = self;
        let odds = framed.is_exact().then(|| framed.clone());
        Position::with_odds(&frame.clues, &frame.flags(), odds, Some(&frame.premises), *budget)
    }
}
