//! Why a game was lost.

use saolei_rules::{Action, Cell, Clues, Minefield};

use super::hint::simplest_safe_cell;
use super::proof::{Position, Proof};
use super::unavoidable::pocket_within;
use crate::odds::Odds;
use crate::strategy::{Choice, Player};
use crate::{Budget, SolveError};

/// The cause of a loss. The first that applies is given.
#[derive(Debug, Clone, PartialEq)]
pub enum Verdict {
    /// The move was a chord on a wrong flag.
    WrongFlag {
        /// The flags round the chord that were on safe cells. There is at least one.
        flags: Vec<Cell>,
        /// The proof for each of them that could be known to be wrong.
        proofs: Vec<Proof>,
    },
    /// The cell was provably a mine.
    KnownMine(Proof),
    /// The move was a guess that could have waited, while another cell was provably safe.
    NeedlessGuess {
        /// The chance of a mine that was taken, unless the budget ran out.
        mine_odds: Option<f64>,
        /// The safe cell, and why.
        safe: Proof,
    },
    /// No cell was provably safe, or the guess was [unavoidable](super::unavoidable). If other cells
    /// were safe, only those of the guess's pocket count as on offer, and the safest is the best.
    ForcedGuess {
        /// The chance of a mine that was taken.
        mine_odds: f64,
        /// The lowest chance of a mine on offer.
        lowest_odds: f64,
        /// The guess most likely to win the game, which is not always the safest.
        best: Choice,
    },
    /// The position was too hard to judge within the budget.
    OutOfBudget,
}

impl Verdict {
    /// `wrong-flag`, `known-mine`, `needless-guess`, `forced-guess` or `out-of-budget`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::WrongFlag { .. } => "wrong-flag",
            Self::KnownMine(_) => "known-mine",
            Self::NeedlessGuess { .. } => "needless-guess",
            Self::ForcedGuess { .. } => "forced-guess",
            Self::OutOfBudget => "out-of-budget",
        }
    }
}

/// Judges the move `fatal` on the `clues` and `flags` from just before it.
///
/// `minefield` serves only to check that the move hit a mine, and to tell which flags were wrong.
/// The answer is `None` if it hit none. A fatal first click is a forced guess.
///
/// # Errors
/// [`SolveError::Contradictory`] if no layout fits the clues, which no real game leads to.
pub fn verdict(
    clues: &Clues,
    flags: &[Cell],
    fatal: Action,
    minefield: &Minefield,
    budget: Budget,
) -> Result<Option<Verdict>, SolveError> {
    let cell = match fatal {
        Action::Reveal(cell) if minefield.is_mine(cell) => cell,
        Action::Chord(centre) => {
            let around = || clues.size().neighbours(centre);
            let mut wrong: Vec<_> = around().filter(|cell| flags.contains(cell)).collect();
            if clues.number(centre) != Some(wrong.len() as u8) {
                return Ok(None);
            }
            // The flags match the number, so a mine is hit exactly when one of them is wrong.
            wrong.retain(|&cell| !minefield.is_mine(cell));
            if wrong.is_empty() {
                return Ok(None);
            }
            let proofs = Position::new(clues, flags, budget)?.safety_proofs(&wrong)?;
            return Ok(Some(Verdict::WrongFlag { flags: wrong, proofs }));
        }
        Action::Reveal(_) | Action::Mark(_) => return Ok(None),
    };

    let position = Position::new(clues, flags, budget)?;
    if let Some(proof) = position.proofs(&[cell])?.pop() {
        let is_mine = proof.steps.last().is_some_and(|step| step.deduction.mines.contains(&cell));
        return Ok(is_mine.then_some(Verdict::KnownMine(proof)));
    }
    let mine_odds = position.odds.as_ref().and_then(|odds| odds.get(cell));
    if let (Some(odds), Some(mine_odds)) = (&position.odds, mine_odds)
        && !odds.needs_guess()
        && let Some(pocket) = pocket_within(clues, odds, cell, budget)
    {
        let (cell, lowest_odds) = safest(odds, pocket.cells);
        let best = Choice { cell, mine_odds: lowest_odds, exact: true, win_chance: None };
        return Ok(Some(Verdict::ForcedGuess { mine_odds, lowest_odds, best }));
    }
    if let Some(safe) = simplest_safe_cell(&position, Some(cell))? {
        return Ok(Some(Verdict::NeedlessGuess { mine_odds, safe }));
    }
    let Some(odds) = &position.odds else { return Ok(Some(Verdict::OutOfBudget)) };
    let best = Player::with_budget(budget).best(clues)?;
    Ok(mine_odds.zip(best).map(|(mine_odds, best)| Verdict::ForcedGuess {
        mine_odds,
        lowest_odds: safest(odds, odds.size().cells()).1,
        best,
    }))
}

/// The first of the covered `cells` with the lowest chance of a mine, and that chance.
pub(super) fn safest(odds: &Odds, cells: impl IntoIterator<Item = Cell>) -> (Cell, f64) {
    let covered = cells.into_iter().filter_map(|cell| Some((cell, odds.get(cell)?)));
    covered.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Cell::default(), 1.0))
}
