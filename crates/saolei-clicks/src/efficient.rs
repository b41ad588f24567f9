//! Finds boards for efficiency play.

use saolei_rules::{Minefield, Shape};

use crate::budget::{Budget, Meter};
use crate::solve::{Solution, solve};

/// The first of `boards` that can be cleared at an efficiency (3BV / clicks) of at least `percent`,
/// with moves that do it. It is `None` if the boards or the budget, which is for all of them
/// together, run out first. One board may use a sixteenth of the budget, and is then judged by the
/// best that was found.
///
/// Boards are only accepted or passed over, so uniform boards give a uniform choice. Lay them round
/// an opening: a shortest solution can start from any opening, but not from any number.
///
/// ```
/// use saolei_clicks::{Budget, efficient_board};
/// use saolei_rules::{Cell, FirstClick, Level, Minefield, Rng, Shape};
///
/// let (start, mut rng) = (Cell::new(4, 4), Rng::new(1));
/// let lay = || Minefield::random(Level::BEGINNER, start, FirstClick::Opening, &mut rng).ok();
/// let boards = std::iter::from_fn(lay);
/// let (field, solution) = efficient_board(boards, 175, Budget::default()).unwrap();
/// assert!(100 * Shape::of(&field).bbbv() >= 175 * solution.clicks());
/// ```
pub fn efficient_board(
    boards: impl IntoIterator<Item = Minefield>,
    percent: u32,
    budget: Budget,
) -> Option<(Minefield, Solution)> {
    let mut meter = Meter::new(budget);
    for field in boards {
        meter.read(&field).ok()?;
        let bbbv = Shape::of(&field).bbbv();
        let solution = meter.ration(budget.steps() / 16, |meter| solve(&field, meter));
        if bbbv > 0 && 100 * u64::from(bbbv) >= u64::from(percent) * u64::from(solution.clicks()) {
            return Some((field, solution));
        }
    }
    None
}
