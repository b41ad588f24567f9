//! A board together with its odds.

use crate::Budget;
use crate::board::{CountingBoard, State};
use crate::count::Counter;
use crate::error::Stop;
use crate::odds::guesswork;

#[derive(Debug, Clone, Default)]
pub(crate) struct CountedPosition {
    pub(crate) board: CountingBoard,
    pub(super) counter: Counter,
    /// Whether the counter's odds are exact.
    pub(super) exact: bool,
}

impl CountedPosition {
    /// Marks every certain cell on the board. If none is safe, the counter then holds the odds of
    /// exactly the cells that are left, and so is the same however the position was reached.
    pub(super) fn deduce(&mut self, budget: Budget) -> Result<(), Stop> {
        loop {
            self.exact = guesswork::solve_or_estimate(&mut self.counter, &mut self.board, budget)?;
            if !self.counter.decide_certain(&mut self.board) || !self.board.proven.is_empty() {
                return Ok(());
            }
        }
    }

    /// Marks every certain cell, and finds the exact odds of the rest even if some are safe.
    pub(super) fn solve(&mut self, budget: Budget) -> Result<(), Stop> {
        self.counter.solve(&mut self.board, budget)?;
        if self.counter.decide_certain(&mut self.board) {
            self.counter.solve(&mut self.board, budget)?;
        }
        self.exact = true;
        Ok(())
    }

    /// Becomes `before` with `place` open, and `mines` mines among its undecided neighbours.
    pub(super) fn suppose(
        &mut self,
        before: &Self,
        place: usize,
        mines: u8,
        budget: Budget,
    ) -> Result<(), Stop> {
        self.board.copy(&before.board);
        if self.board.state(place) == State::Undecided {
            self.board.decide(place, false);
        }
        self.board.proven.retain(|&other| other as usize != place);
        let known =
            self.board.neighbours(place).map(|n| u8::from(self.board.state(n) == State::Mine));
        self.board.open(place, mines + known.iter().sum::<u8>());
        self.solve(budget)
    }

    /// The odds of a cell that is undecided or proven safe.
    #[inline]
    pub(super) fn odds_at(&self, place: usize) -> f64 {
        if self.board.state(place) == State::Safe { 0.0 } else { self.counter.odds_at(place) }
    }

    /// After [`Self::solve`], the safe cells that seem able to show more than one number.
    pub(super) fn free_moves(&self) -> impl Iterator<Item = usize> + '_ {
        self.board.proven.iter().map(|&place| place as usize).filter(|&place| {
            let expected: f64 = self.board.undecided_around(place).map(|n| self.odds_at(n)).sum();
            (expected - f64::from((expected + 0.5) as u8)).abs() > 1e-6
        })
    }
}
