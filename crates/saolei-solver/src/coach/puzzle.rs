//! Practice positions, taken from small games at the moment that they call for a kind of reasoning.

use saolei_rules::{Action, Cell, Clues, FirstClick, Game, Level, Minefield, Rng, Size};

use super::{Advice, Proof, hint};
use crate::Budget;
use crate::deduce::{self, Certain, Grade, Reason};

/// More numbers than this in one step make a chore, not a puzzle.
const MOST_NUMBERS: usize = 4;
/// With more safe cells than this, a blind click would too often be right.
const MOST_SAFE: usize = 5;

/// A small position in which to find a safe cell.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position, at most 8x8.
    pub clues: Clues,
    /// The reasoning that it takes: nothing easier proves any cell safe.
    pub grade: Grade,
    /// Proven mines, to be shown flagged. They leave just one step to take.
    pub flags: Vec<Cell>,
    /// Every provably safe cell, in row order: the right answers.
    pub safe: Vec<Cell>,
    /// The simplest solution, of which one step is [shown](Proof::shown).
    pub proof: Proof,
}

/// Makes a puzzle that needs exactly one step, with the reasoning of `grade`.
pub fn puzzle(grade: Grade, rng: &mut Rng) -> Puzzle {
    let (side, mines) = match grade {
        Grade::Easy => (6, 7),
        Grade::Medium | Grade::Expert => (7, 10),
        Grade::Hard => (8, 14),
    };
    let level = Size::new(side, side).and_then(|size| Level::new(size, mines));
    let level = level.expect("the puzzle levels are valid");
    loop {
        let start = Cell::new(rng.below(side) as u16, rng.below(side) as u16);
        let field = Minefield::random(level, start, FirstClick::Opening, rng);
        let mut game = Game::new(field.expect("the puzzle levels have room for an opening"));
        game.apply(Action::Reveal(start));
        while !game.status().is_over() {
            let clues = game.clues();
            let Ok(certain) = deduce::certain(&clues, Budget::default()) else { break };
            if let Some(puzzle) = pose(clues, &certain, grade) {
                return puzzle;
            }
            let Some(step) = certain.steps.iter().find(|step| !step.safe.is_empty()) else { break };
            for &cell in &step.safe {
                game.apply(Action::Reveal(cell));
            }
        }
    }
}

/// The position as a puzzle, if it makes a good one.
fn pose(clues: Clues, certain: &Certain, grade: Grade) -> Option<Puzzle> {
    // Easier steps come first, so with the mines of the earlier ones flagged nothing easier is left.
    let first_safe = certain.steps.iter().position(|step| !step.safe.is_empty())?;
    let (earlier, needed) =
        (&certain.steps[..first_safe], certain.steps[first_safe].reason.grade());
    if needed != grade || earlier.iter().any(|step| step.reason.grade() > grade) {
        return None;
    }
    let mut safe: Vec<_> = certain.safe().collect();
    let covered = clues.numbers().as_slice().iter().filter(|number| number.is_none()).count();
    let uncertain = covered - safe.len() - certain.mines().count();
    if safe.len() > MOST_SAFE || uncertain < safe.len() {
        return None;
    }
    safe.sort_unstable_by_key(|cell| (cell.y, cell.x));
    let mut flags: Vec<_> = earlier.iter().flat_map(|step| &step.mines).copied().collect();
    // Flags by the answer alone would give it away.
    flags.extend(plain_mines(&clues));
    flags.sort_unstable_by_key(|cell| (cell.y, cell.x));
    flags.dedup();
    let Advice::Safe(proof) = hint(&clues, &flags, None, Budget::default()).ok()?.advice else {
        return None;
    };
    let is_neat = |reason: &Reason| {
        reason.numbers().len() <= MOST_NUMBERS && !matches!(reason, Reason::CountTogether { .. })
    };
    let neat = proof.shown().count() == 1
        && proof.grade() == grade
        && proof.shown().all(|step| is_neat(&step.reason));
    neat.then_some(Puzzle { clues, grade, flags, safe, proof })
}

/// The covered neighbours of each number that has no more of them than it shows, with repeats.
fn plain_mines(clues: &Clues) -> impl Iterator<Item = Cell> {
    let covered = |cell| clues.size().neighbours(cell).filter(|&at| clues.number(at).is_none());
    let is_full = move |&cell: &Cell| clues.number(cell) == Some(covered(cell).count() as u8);
    clues.size().cells().filter(is_full).flat_map(covered)
}
