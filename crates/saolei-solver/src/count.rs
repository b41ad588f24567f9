//! Counts the layouts that fit a position, which gives exact odds and uniform samples.
//!
//! The [`frontier`] is cut into independent regions. Each is put in a good order by [`sweep`] and
//! unfolded into a [`trellis`], and the [`ledger`] ties them together by the total mine count.

pub(crate) mod frontier;
pub(crate) mod ledger;
pub(crate) mod prior;
pub(crate) mod sweep;
pub(crate) mod trellis;
pub(crate) mod weight;

use saolei_rules::Rng;

use self::frontier::Frontier;
use self::ledger::{Ledger, Rest};
use self::sweep::Sweep;
use self::trellis::{Paths, Trellis};
use self::weight::{NARROW_CELLS, Weight, Wide};
use crate::Budget;
use crate::board::{CountingBoard, State, refill};
use crate::error::Stop;

/// The buffers of a count, and its results.
#[derive(Debug, Clone, Default)]
pub(crate) struct Counter {
    pub(crate) frontier: Frontier,
    pub(crate) sweep: Sweep,
    pub(crate) trellis: Trellis,
    /// The paths of each region of the frontier.
    pub(crate) paths: Vec<Paths>,
    pub(crate) rest: Rest,
    narrow: Ledger<f64>,
    wide: Ledger<Wide>,
    /// The odds of a mine in a cell of each group.
    pub(crate) group_odds: Vec<f64>,
    /// The odds of a mine in a cell that touches no number.
    pub(crate) interior_odds: f64,
}

impl Counter {
    /// Applies the one-number rule and finds the frontier that is left.
    pub(crate) fn survey(&mut self, board: &mut CountingBoard) -> Result<(), Stop> {
        board.propagate()?;
        self.frontier.survey(board);
        self.rest =
            Rest { cells: board.undecided() - self.frontier.cells, mines: board.mines_left() };
        self.sweep.reset(&self.frontier);
        self.trellis.clear();
        self.paths.clear();
        Ok(())
    }

    /// After [`Self::survey`], finds the ways to fill one region.
    pub(crate) fn unfold(&mut self, region: usize, budget: &mut Budget) -> Result<Paths, Stop> {
        let region = &self.frontier.regions[region];
        self.sweep.plan(&self.frontier, region, budget)?;
        self.trellis.add(&self.sweep.stages[region.groups.clone()], budget)
    }

    /// Checks that the numbers agree with each other, whatever the total.
    pub(crate) fn check(
        &mut self,
        board: &mut CountingBoard,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.survey(board)?;
        for region in 0..self.frontier.regions.len() {
            let paths = self.unfold(region, budget)?;
            self.paths.push(paths);
        }
        Ok(())
    }

    /// Finds the odds of every undecided cell.
    pub(crate) fn solve(
        &mut self,
        board: &mut CountingBoard,
        mut budget: Budget,
    ) -> Result<(), Stop> {
        self.check(board, &mut budget)?;
        refill(&mut self.group_odds, self.frontier.groups.len(), 0.0);
        let Self { trellis, paths, rest, group_odds, .. } = self;
        self.interior_odds = if board.undecided() <= NARROW_CELLS {
            self.narrow.count(trellis, paths, *rest, &mut budget)?;
            self.narrow.odds(trellis, paths, *rest, group_odds)
        } else {
            self.wide.count(trellis, paths, *rest, &mut budget)?;
            self.wide.odds(trellis, paths, *rest, group_odds)
        };
        Ok(())
    }

    /// Draws a layout uniformly, and returns the places of its mines.
    pub(crate) fn draw(
        &mut self,
        board: &mut CountingBoard,
        rng: &mut Rng,
        mut budget: Budget,
    ) -> Result<Vec<usize>, Stop> {
        self.check(board, &mut budget)?;
        self.wide.count(&self.trellis, &self.paths, self.rest, &mut budget)?;
        let mut shares = vec![0; self.frontier.groups.len()];
        self.wide.draw(&self.trellis, &self.paths, rng, &mut shares);
        let (mut mines, mut places) = (Vec::new(), Vec::new());
        for (group, share) in self.frontier.groups.iter().zip(shares) {
            places.clear();
            places.extend(group.places.iter());
            mines.extend(rng.choose(&mut places, share.into()));
        }
        places.clear();
        places.extend(self.frontier.interior(board));
        mines.extend(rng.choose(&mut places, self.rest.mines as usize - mines.len()));
        mines.extend(board.places(State::Mine));
        Ok(mines)
    }

    /// After [`Self::solve`], how many layouts fit, or infinity on a very large board.
    pub(crate) fn layouts(&self) -> f64 {
        if self.frontier.cells + self.rest.cells > NARROW_CELLS {
            return f64::INFINITY;
        }
        let (cells, mines) = (self.rest.cells, self.narrow.unit);
        let factors =
            (0..mines.min(cells - mines)).map(|i| f64::from(cells - i) / f64::from(i + 1));
        factors.product::<f64>() * self.narrow.total
    }

    /// After [`Self::solve`], the mines of a region and its layouts, if all hold equally many.
    pub(crate) fn fixed_count(&self, region: usize) -> Option<(u32, f64)> {
        let run = self.trellis.nodes[self.paths[region].last];
        let layouts = if self.frontier.cells + self.rest.cells > NARROW_CELLS {
            self.wide.before[run.start as usize].over(Wide::ONE)
        } else {
            self.narrow.before[run.start as usize]
        };
        (run.len() == 1).then_some((run.low, layouts))
    }

    /// The odds of the undecided cell at `place`.
    #[inline]
    pub(crate) fn odds_at(&self, place: usize) -> f64 {
        self.frontier.group_at(place).map_or(self.interior_odds, |group| self.group_odds[group])
    }

    /// Marks on `board` the cells whose odds are 0 or 1, and says whether there were any.
    pub(crate) fn decide_certain(&self, board: &mut CountingBoard) -> bool {
        let (undecided, certain) = (board.undecided(), |odds| odds == 0.0 || odds == 1.0);
        if self.rest.cells > 0 && certain(self.interior_odds) {
            let interior: Vec<_> = self.frontier.interior(board).collect();
            interior.into_iter().for_each(|place| board.decide(place, self.interior_odds == 1.0));
        }
        for (group, &odds) in self.frontier.groups.iter().zip(&self.group_odds) {
            if certain(odds) {
                group.places.iter().for_each(|place| board.decide(place, odds == 1.0));
            }
        }
        board.undecided() < undecided
    }
}
