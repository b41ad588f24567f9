//! Picks the simplest proof of a cell out of all that a prover has found.

use std::collections::BTreeMap;

use saolei_rules::{Cell, Clues};

use crate::board::Place;
use crate::deduce::prover::{Aim, Premises, Prover, odds_within};
use crate::deduce::{Deduction, Grade};
use crate::odds::Odds;
use crate::{Budget, SolveError};

/// How many cells, nearest first, to try sets of numbers on at a time.
pub(super) const BATCH: usize = 200;

/// Why one cell is safe, or is a mine.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The cell.
    pub cell: Cell,
    /// Only the steps that it needs, in order. The last one proves the cell.
    pub steps: Vec<Step>,
}

/// A step of a [`Proof`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What it proves, and why.
    pub deduction: Deduction,
    /// True if it serves only to prove mines that the player has flagged, so it need not be shown.
    pub skippable: bool,
}

impl Proof {
    /// The steps that are news to the player. The last step is always one of them.
    pub fn shown(&self) -> impl Iterator<Item = &Deduction> {
        self.steps.iter().filter(|step| !step.skippable).map(|step| &step.deduction)
    }

    /// The hardest reasoning among the steps that are [shown](Self::shown).
    pub fn grade(&self) -> Grade {
        self.shown().map(|step| step.reason.grade()).max().unwrap_or(Grade::Easy)
    }
}

/// The simplest proof that `cell` is safe or is a mine, or `None` if it is neither, or is open.
///
/// # Errors
/// If no layout fits the position, or the budget runs out before a proof is found.
pub fn why(
    clues: &Clues,
    flags: &[Cell],
    cell: Cell,
    budget: Budget,
) -> Result<Option<Proof>, SolveError> {
    let position = Position::new(clues, flags, budget)?;
    match position.proofs(&[cell])?.pop() {
        None if position.odds.is_none() => Err(SolveError::OutOfBudget),
        proof => Ok(proof),
    }
}

/// What the player sees, with its exact odds if the budget allows.
pub(crate) struct Position<'a> {
    pub(super) clues: &'a Clues,
    /// Those on covered cells.
    pub(super) flags: Vec<Cell>,
    pub(super) odds: Option<Odds>,
    premises: Option<&'a Premises>,
    budget: Budget,
}

impl<'a> Position<'a> {
    pub(super) fn new(
        clues: &'a Clues,
        flags: &[Cell],
        budget: Budget,
    ) -> Result<Self, SolveError> {
        Ok(Self::with_odds(clues, flags, odds_within(clues, budget)?, None, budget))
    }

    /// `odds` must be exact, and take account of any `premises`.
    pub(crate) fn with_odds(
        clues: &'a Clues,
        flags: &[Cell],
        odds: Option<Odds>,
        premises: Option<&'a Premises>,
        budget: Budget,
    ) -> Self {
        let mut flags = flags.to_vec();
        flags.retain(|&cell| clues.numbers().get(cell) == Some(&None));
        flags.sort_unstable();
        flags.dedup();
        Self { clues, flags, odds, premises, budget }
    }

    pub(super) fn prover(&self, aim: Aim) -> Result<Prover<'_>, SolveError> {
        let mut prover = Prover::new(self.clues, self.odds.as_ref(), aim, self.budget);
        if let Some(premises) = self.premises {
            prover.assume(premises);
        }
        prover.use_one_and_two_numbers()?;
        Ok(prover)
    }

    /// The simplest proof of each of `cells` that has one.
    pub(crate) fn proofs(&self, cells: &[Cell]) -> Result<Vec<Proof>, SolveError> {
        self.proofs_where(cells, |_| true)
    }

    /// Proofs of those of `cells` that are safe.
    pub(crate) fn safety_proofs(&self, cells: &[Cell]) -> Result<Vec<Proof>, SolveError> {
        self.proofs_where(cells, |mine| !mine)
    }

    fn proofs_where(
        &self,
        cells: &[Cell],
        keep: fn(mine: bool) -> bool,
    ) -> Result<Vec<Proof>, SolveError> {
        /// Past this many steps in all, further proofs would only fill memory.
        const MOST_STEPS: usize = 20_000;

        let mut cells = cells.to_vec();
        cells.retain(|&cell| {
            let wanted = |odds: &Odds| odds.is_safe(cell) || odds.is_mine(cell) && keep(true);
            self.clues.numbers().get(cell) == Some(&None) && self.odds.as_ref().is_none_or(wanted)
        });
        if cells.is_empty() {
            return Ok(Vec::new());
        }
        // One prover offers many direct proofs, and the other the chains through safe cells.
        let mut choosers = Vec::new();
        for aim in [Aim::FirstSafeCells, Aim::Everything] {
            let mut prover = self.prover(aim)?;
            let mut open: Vec<_> = cells.iter().map(|&cell| prover.board.place(cell)).collect();
            open.retain(|&place| prover.is_wanted(place));
            if let (Some(&first), Aim::Everything) = (open.first(), aim) {
                let nearby = frontier_by_distance(&prover, Some(prover.board.cell(first)));
                prover.use_sets(&nearby[..nearby.len().min(BATCH)])?;
                prover.use_sets(&open)?;
                if open.iter().any(|&place| prover.is_wanted(place)) {
                    prover.use_count()?;
                }
            }
            choosers.push(Chooser::new(prover, &self.flags));
        }
        let (mut proofs, mut steps) = (Vec::new(), 0);
        for cell in cells {
            let offers = choosers.iter().filter_map(|by| Some((by, by.simplest_step(cell)?)));
            let Some((by, step)) = offers.min_by_key(|(by, step)| by.efforts[*step]) else {
                continue;
            };
            if keep(!by.prover.safe[by.prover.board.place(cell)]) && steps < MOST_STEPS {
                let proof = by.proof(step, cell);
                steps += proof.steps.len();
                proofs.push(proof);
            }
        }
        Ok(proofs)
    }
}

/// How far `cell` is from the last move, if there was one.
pub(super) fn distance(cell: Cell, near: Option<Cell>) -> u32 {
    near.map_or(0, |near| cell.distance(near).into())
}

pub(super) fn frontier_by_distance(prover: &Prover, near: Option<Cell>) -> Vec<Place> {
    let mut frontier = prover.frontier();
    frontier.sort_by_key(|&place| distance(prover.board.cell(place), near));
    frontier
}

/// What it takes to follow a step and all that it leans on: first the hardest reasoning, then the
/// length, in which one easy step weighs as much as ten cells of distance.
pub(super) type Effort = (Grade, u32);

/// A finished prover, with the effort of each of its steps.
pub(super) struct Chooser<'a> {
    pub(super) prover: Prover<'a>,
    pub(super) efforts: Vec<Effort>,
    /// For each place, the step that proves it with the least effort.
    simplest: Vec<Option<u32>>,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(mut prover: Prover<'a>, flags: &[Cell]) -> Self {
        let places = prover.board.facts.len();
        let mut flagged = vec![false; places];
        flags.iter().for_each(|&cell| flagged[prover.board.place(cell)] = true);
        prover.flagged = Some(flagged);
        let mut chooser = Self { prover, efforts: Vec::new(), simplest: vec![None; places] };
        let mut earlier = Vec::new();
        for (step, record) in chooser.prover.records.iter().enumerate() {
            earlier.clear();
            chooser.prover.for_each_given(step, |place| {
                if !chooser.is_flagged_mine(place) && !chooser.prover.is_premise(place) {
                    earlier.push(chooser.prover.proven_by[place] as usize);
                }
            });
            earlier.sort_unstable();
            earlier.dedup();
            let numbers = record.numbers().count().max(1) as u32;
            let own = (record.grade(), numbers * 15 - 5);
            let effort = earlier.iter().fold(own, |(grade, length), &other| {
                let (other_grade, other_length) = chooser.efforts[other];
                (grade.max(other_grade), length.saturating_add(other_length))
            });
            chooser.efforts.push(effort);
            let board = &chooser.prover.board;
            for place in record.proves(board, true).chain(record.proves(board, false)) {
                let simplest = &mut chooser.simplest[place];
                if simplest.is_none_or(|other| effort < chooser.efforts[other as usize]) {
                    *simplest = Some(step as u32);
                }
            }
        }
        chooser
    }

    fn is_flagged_mine(&self, place: Place) -> bool {
        self.prover.is_flagged(place) && !self.prover.safe[place]
    }

    pub(super) fn simplest_step(&self, cell: Cell) -> Option<usize> {
        self.simplest[self.prover.board.place(cell)].map(|step| step as usize)
    }

    /// The proof of `cell` that ends in the step `last`.
    pub(super) fn proof(&self, last: usize, cell: Cell) -> Proof {
        let prover = &self.prover;
        // The cells that later steps lean on, by the step that first proved each, and whether
        // their proofs must be shown.
        let mut owed = BTreeMap::from([((last as u32, prover.board.place(cell)), true)]);
        let mut steps = Vec::new();
        while let Some(((step, _), mut shown)) = owed.pop_last() {
            let step = step as usize;
            for place in [true, false].into_iter().flat_map(|mine| prover.conclusions(step, mine)) {
                shown |= owed.remove(&(prover.proven_by[place], place)) == Some(true);
            }
            prover.for_each_given(step, |place| {
                if !prover.is_premise(place) {
                    let owed = owed.entry((prover.proven_by[place], place)).or_default();
                    *owed |= shown && !self.is_flagged_mine(place);
                }
            });
            steps.push(Step { deduction: prover.explain(step), skippable: !shown });
        }
        steps.reverse();
        Proof { cell, steps }
    }
}
