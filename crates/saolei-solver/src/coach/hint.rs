//! What to do next, and why.

use saolei_rules::{Cell, Clues};

use super::proof::{BATCH, Chooser, Position, Proof, distance, frontier_by_distance};
use super::unavoidable::{is_even, pocket_within};
use crate::deduce::prover::Aim;
use crate::strategy::{Choice, Player};
use crate::{Budget, SolveError};

/// A safe cell under a flag is a poor hint, since it has to be unflagged first.
const FLAGGED_DISTANCE: u32 = 2000;

/// The coach's view of a position.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The next move.
    pub advice: Advice,
    /// The flags that stand on provably safe cells, nearest to the last move first. The list stops
    /// early once its proofs run to 20,000 steps.
    pub wrong_flags: Vec<Proof>,
}

/// The next move.
#[derive(Debug, Clone, PartialEq)]
pub enum Advice {
    /// This cell is safe.
    Safe(Proof),
    /// No cell is provably safe, and this is the best guess. If the choice is not
    /// [exact](Choice::exact), the budget ran out and a proof may have been missed.
    Guess(Choice),
    /// Only mines are left covered.
    Finished,
}

/// Finds the safe cell with the simplest proof, or else the best guess.
///
/// Easier reasoning always wins. Within a grade, a short proof is weighed against closeness to
/// `near`, the last move. Proving a mine that is among the `flags` counts as free. Of the
/// cells of a 50/50 that nothing can resolve, one without a flag is chosen.
///
/// # Errors
/// [`SolveError::Contradictory`] if no layout fits the position.
pub fn hint(
    clues: &Clues,
    flags: &[Cell],
    near: Option<Cell>,
    budget: Budget,
) -> Result<Hint, SolveError> {
    let position = Position::new(clues, flags, budget)?;
    let advice = match simplest_safe_cell(&position, near)? {
        Some(proof) => Advice::Safe(proof),
        None => match Player::with_budget(budget).best(clues)? {
            Some(choice) => Advice::Guess(unflagged(&position, choice, budget).unwrap_or(choice)),
            None => Advice::Finished,
        },
    };
    let mut flags = position.flags.clone();
    flags.sort_by_key(|&cell| distance(cell, near));
    Ok(Hint { advice, wrong_flags: position.safety_proofs(&flags)? })
}

/// If `choice` has a flag, a guess that is exactly as good and has none.
fn unflagged(position: &Position, choice: Choice, budget: Budget) -> Option<Choice> {
    let is_flagged = |cell: &Cell| position.flags.binary_search(cell).is_ok();
    if !is_flagged(&choice.cell) || !is_even(choice.mine_odds) {
        return None;
    }
    let pocket = pocket_within(position.clues, position.odds.as_ref()?, choice.cell, budget);
    let cells = pocket.filter(|pocket| pocket.is_fifty_fifty)?.cells;
    // A cell that is safe if the flag is right does not go against the player's hunch.
    let if_wrong = crate::odds::supposing(position.clues, choice.cell, budget)?;
    let others = cells.into_iter().filter(|cell| !is_flagged(cell));
    Some(Choice { cell: others.min_by_key(|&cell| if_wrong.is_safe(cell))?, ..choice })
}

pub(crate) fn simplest_safe_cell(
    position: &Position,
    near: Option<Cell>,
) -> Result<Option<Proof>, SolveError> {
    if position.odds.as_ref().is_some_and(|odds| odds.safe().next().is_none()) {
        return Ok(None);
    }
    let mut prover = position.prover(Aim::FirstSafeCells)?;
    // A flag that took hard reasoning may leave an easy step.
    let mut flags: Vec<_> = position.flags.iter().map(|&cell| prover.board.place(cell)).collect();
    flags.retain(|&place| prover.is_wanted(place));
    flags.sort_by_key(|&place| distance(prover.board.cell(place), near));
    flags.truncate(BATCH);
    if !prover.found_safe {
        for batch in frontier_by_distance(&prover, near).chunks(BATCH) {
            prover.use_sets(batch)?;
            if prover.found_safe {
                break;
            }
        }
    }
    prover.use_sets(&flags)?;
    if !prover.found_safe {
        prover.use_count()?;
    }

    let chooser = Chooser::new(prover, &position.flags);
    let board = &chooser.prover.board;
    let best = (0..board.facts.len())
        .filter(|&place| chooser.prover.safe[place] && !chooser.prover.is_unseen(place))
        .filter_map(|place| {
            let cell = board.cell(place);
            let step = chooser.simplest_step(cell)?;
            let (grade, length) = chooser.efforts[step];
            let way = distance(cell, near)
                + FLAGGED_DISTANCE * u32::from(chooser.prover.is_flagged(place));
            Some((grade, length.saturating_add(way), step, cell))
        })
        .min();
    Ok(best.map(|(_, _, step, cell)| chooser.proof(step, cell)))
}
