//! Weighs a position as a whole, so that what a cell might show can be compared.
//!
//! Without a total, each cell is taken to be a mine with the same chance, independently of the
//! others. Every layout then has some weight, so the density moves the odds and never what is
//! certain; and nothing ties the regions together, so each is weighed alone.

use super::Counter;
use super::weight::{Split, Weight, Wide};
use crate::Budget;
use crate::board::{CountingBoard, State, refill};
use crate::error::Stop;

/// What is known of the mines before any number is read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Prior {
    /// How many the board has.
    Total,
    /// The chance of one in each cell, strictly between 0 and 1.
    Density(f64),
}

impl Counter {
    /// Finds the odds of every undecided cell, and returns the weight of all layouts that fit.
    pub(crate) fn weigh(
        &mut self,
        board: &mut CountingBoard,
        prior: Prior,
        budget: &mut Budget,
    ) -> Result<Wide, Stop> {
        self.check(board, budget)?;
        refill(&mut self.group_odds, self.frontier.groups.len(), 0.0);
        match prior {
            Prior::Total => self.weigh_by_total(budget),
            Prior::Density(density) => {
                self.weigh_by_density(board.places(State::Mine).count() as u32, density, budget)
            }
        }
    }

    fn weigh_by_total(&mut self, budget: &mut Budget) -> Result<Wide, Stop> {
        let Self { trellis, paths, rest, group_odds, wide, .. } = self;
        wide.count(trellis, paths, *rest, budget)?;
        self.interior_odds = wide.odds(trellis, paths, *rest, group_odds);
        let factors = (0..wide.unit).map(|i| f64::from(rest.cells - i) / f64::from(i + 1));
        Ok(factors.fold(wide.total, Wide::times))
    }

    /// A layout weighs the ratio of mine to clear, to the power of its mines.
    fn weigh_by_density(
        &mut self,
        decided_mines: u32,
        density: f64,
        budget: &mut Budget,
    ) -> Result<Wide, Stop> {
        let (trellis, ratio) = (&self.trellis, density / (1.0 - density));
        budget.hold(trellis.bytes() + trellis.weights as u64 * 2 * size_of::<Wide>() as u64)?;
        budget.spend(trellis.work * 3 * Wide::COST)?;
        let (mut before, mut after) =
            (vec![Wide::ZERO; trellis.weights], vec![Wide::ZERO; trellis.weights]);
        let mut splits = vec![Split::ZERO; self.group_odds.len()];
        let mut whole = power(ratio, decided_mines) * power(1.0 + ratio, self.rest.cells);
        for paths in &self.paths {
            trellis.forward(paths, &mut before);
            let last = trellis.nodes[paths.last];
            let (mut weight, mut region) = (power(ratio, last.low), Wide::ZERO);
            for at in last.range() {
                after[at] = weight;
                region += before[at] * weight;
                weight = weight.times(ratio);
            }
            trellis.backward(paths, &before, &mut after, &mut splits);
            whole = whole * region;
        }
        self.group_odds.iter_mut().zip(splits).for_each(|(odds, split)| *odds = split.odds());
        self.interior_odds = density;
        Ok(whole)
    }
}

/// By squaring, which rounds alike on every machine.
fn power(base: f64, exponent: u32) -> Wide {
    (0..u32::BITS - exponent.leading_zeros()).rev().fold(Wide::ONE, |so_far, bit| {
        (so_far * so_far).times(if exponent >> bit & 1 == 1 { base } else { 1.0 })
    })
}
