//! Guesses that no amount of play elsewhere can help with, such as a 50/50 behind a wall of mines.
//!
//! Take a set of uncertain cells that holds a fixed number of mines, and of which every other cell
//! that can be opened sees a fixed number too. Its arrangements can then be swapped for each other
//! without changing any number outside it, so one of its cells has to be guessed sooner or later.
//!
//! The exact odds find such a set, whatever its shape. Suppose that one of its cells is safe: the
//! cells whose odds shift belong to the set as well. A count of mines is fixed exactly when no
//! supposition about a cell of the set shifts its mean, since that makes its variance zero.

use saolei_rules::{Cell, Clues};

use crate::odds::{self, Odds};
use crate::{Budget, SolveError};

/// Each cell of a set costs one more count of the position.
const MOST_CELLS: usize = 16;
/// A smaller shift in the odds is rounding.
const ROUNDING: f64 = 1e-10;

/// Uncertain cells about which nothing outside them can ever tell more.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pocket {
    /// The cells, in row order.
    pub cells: Vec<Cell>,
    /// Whether its mines lie in one of just two ways: a 50/50, in which every cell is as good.
    pub is_fifty_fifty: bool,
}

/// The pocket of at most 16 cells that `cell` lies in, which makes a guess there unavoidable even
/// while other cells are safe. It is `None` if there is none, or if `cell` is open or certain.
///
/// # Errors
/// If no layout fits the position, or the budget runs out.
pub fn unavoidable(
    clues: &Clues,
    cell: Cell,
    budget: Budget,
) -> Result<Option<Pocket>, SolveError> {
    let odds = odds::exact(clues, budget)?;
    pocket(&odds, cell, |safe| odds::supposing(clues, safe, budget)).ok_or(SolveError::OutOfBudget)
}

/// As [`unavoidable`], from the exact `odds`. A pocket that is out of budget counts as none.
pub(super) fn pocket_within(
    clues: &Clues,
    odds: &Odds,
    cell: Cell,
    budget: Budget,
) -> Option<Pocket> {
    pocket(odds, cell, |safe| odds::supposing(clues, safe, budget)).flatten()
}

/// `suppose` gives the odds if a cell is safe. The outer `None` is for when it cannot.
pub(super) fn pocket(
    odds: &Odds,
    cell: Cell,
    mut suppose: impl FnMut(Cell) -> Option<Odds>,
) -> Option<Option<Pocket>> {
    if !odds.get(cell).is_some_and(|chance| 0.0 < chance && chance < 1.0) {
        return Some(None);
    }
    let size = odds.size();
    let (mut cells, mut suppositions) = (vec![cell], Vec::new());
    let mut is_fifty_fifty = false;
    while let Some(&safe) = cells.get(suppositions.len()).filter(|_| !is_fifty_fifty) {
        let supposed = suppose(safe)?;
        let shifts = size.cells().filter_map(|at| Some((at, supposed.get(at)? - odds.get(at)?)));
        let shifts = shifts.filter(|(_, shift)| shift.abs() > ROUNDING);
        let shifts: Vec<(Cell, f64)> = shifts.take(MOST_CELLS + 1).collect();
        for &(at, _) in &shifts {
            if !cells.contains(&at) {
                cells.push(at);
            }
        }
        if cells.len() > MOST_CELLS {
            return Some(None);
        }
        // If one supposition settles every cell, each from even odds, the others add nothing.
        let is_settled = |&(at, _): &(Cell, f64)| supposed.is_safe(at) || supposed.is_mine(at);
        is_fifty_fifty = shifts.len() == cells.len()
            && shifts.iter().all(|shift| is_settled(shift) && is_even(shift.1.abs()));
        suppositions.push(shifts);
    }

    let is_fixed = |counts: &dyn Fn(Cell) -> bool| {
        suppositions.iter().all(|shifts| {
            let counted = shifts.iter().filter(|shift| counts(shift.0));
            counted.map(|shift| shift.1).sum::<f64>().abs() < ROUNDING * MOST_CELLS as f64
        })
    };
    let around = cells.iter().flat_map(|&at| size.neighbours(at));
    let mut watchers = around.filter(|&at| !cells.contains(&at) && !odds.is_mine(at));
    let is_sealed =
        is_fixed(&|_| true) && watchers.all(|watcher| is_fixed(&|at| at.distance(watcher) == 1));
    cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
    Some(is_sealed.then_some(Pocket { cells, is_fifty_fifty }))
}

/// Whether a chance is one half.
pub(super) fn is_even(chance: f64) -> bool {
    (chance - 0.5).abs() < ROUNDING
}
