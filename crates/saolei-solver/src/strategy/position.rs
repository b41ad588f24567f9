//! A board together with its odds.

use crate::Budget;
use crate::board::{Board, Kind};
use crate::count::Counter;
use crate::error::Stop;
use crate::odds::guesswork;

#[derive(Debug, Clone, Default)]
pub(crate) struct Position {
    pub(crate) board: Board,
    pub(super) counter: Counter,
    /// Whether the counter's odds are exact.
    pub(super) exact: bool,
}

impl Position {
    /// Marks every certain cell on the board. If none is safe, the counter then holds the odds of
    /// exactly the cells that are left, and so is the same however the position was reached.
    pub(super) fn deduce(&mut self, budget: Budget) -> Result<(), Stop> {
        loop {
            self.exact = guesswork::solve_or_estimate(&mut self.counter, &mut self.board, budget)?;
            if !self.counter.settle(&mut self.board) || !self.board.proven.is_empty() {
                return Ok(());
            }
        }
    }

    /// Marks every certain cell, and finds the exact odds of the rest even if some are safe.
    pub(super) fn solve(&mut self, budget: Budget) -> Result<(), Stop> {
        self.counter.solve(&mut self.board, budget)?;
        if self.counter.settle(&mut self.board) {
            self.counter.solve(&mut self.board, budget)?;
        }
        self.exact = true;
        Ok(())
    }

    /// Becomes `before` with `spot` open, and `mines` mines among its unknown neighbours.
    pub(super) fn suppose(
        &mut self,
        before: &Self,
        spot: usize,
        mines: u8,
        budget: Budget,
    ) -> Result<(), Stop> {
        self.board.copy(&before.board);
        if self.board.kind(spot) == Kind::Unknown {
            self.board.settle(spot, false);
        }
        self.board.proven.retain(|&other| other as usize != spot);
        let known = self.board.neighbours(spot).map(|n| u8::from(self.board.kind(n) == Kind::Mine));
        self.board.open(spot, mines + known.iter().sum::<u8>());
        self.solve(budget)
    }

    /// The odds of a cell that is unknown or proven safe.
    #[inline]
    pub(super) fn odds_at(&self, spot: usize) -> f64 {
        if self.board.kind(spot) == Kind::Safe { 0.0 } else { self.counter.odds_at(spot) }
    }

    /// After [`Self::solve`], the safe cells that seem able to show more than one number.
    pub(super) fn free_moves(&self) -> impl Iterator<Item = usize> + '_ {
        self.board.proven.iter().map(|&spot| spot as usize).filter(|&spot| {
            let expected: f64 = self.board.unknown_around(spot).map(|n| self.odds_at(n)).sum();
            (expected - f64::from((expected + 0.5) as u8)).abs() > 1e-6
        })
    }
}
