//! Fair mode: a guess that cannot be avoided does not lose.

use saolei_rules::{Cell, Clues, Minefield, Rng};

use super::hint::simplest_safe_cell;
use super::proof::Position;
use super::unavoidable::pocket_within;
use crate::{Budget, SolveError, odds};

/// Redraws the hidden mines so that the `targets` of a move are safe, if the player deserves it.
///
/// Call it when a move is about to hit a mine. The answer is `None` if the targets cannot all be
/// safe, or if some cell was provably safe and a target is a guess that is not
/// [unavoidable](super::unavoidable). Otherwise it is a uniform draw from the layouts that fit
/// `clues` and spare the targets, ready for
/// [`Game::replace_minefield`](saolei_rules::Game::replace_minefield).
///
/// # Errors
/// If no layout fits the position, or the budget runs out before the answer is known.
pub fn rescue(
    clues: &Clues,
    targets: &[Cell],
    rng: &mut Rng,
    budget: Budget,
) -> Result<Option<Minefield>, SolveError> {
    let position = Position::new(clues, &[], budget)?;
    let is_unavoidable = |odds: &odds::Odds| {
        let guesses = || targets.iter().filter(|&&cell| !odds.is_safe(cell));
        guesses().next().is_some()
            && guesses().all(|&cell| pocket_within(clues, odds, cell, budget).is_some())
    };
    match &position.odds {
        Some(odds) if odds.needs_guess() || is_unavoidable(odds) => {
            odds::sample(clues, targets, rng, budget)
        }
        Some(_) => Ok(None),
        None => simplest_safe_cell(&position, None)?.map(|_| None).ok_or(SolveError::OutOfBudget),
    }
}
