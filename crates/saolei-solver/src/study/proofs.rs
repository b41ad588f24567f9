//! Gets a view's proofs from the coach wherever it can give them.
//!
//! The coach needs a total, and turns to it last. So it is lent one that fits, and a proof that
//! never counts the mines holds for every other total too. It takes no premises, so where the view
//! has some, the proof [from those](super::premises) is used if it is the simpler.

use std::borrow::Cow;

use saolei_rules::{Cell, Clues, Level};

use super::{Study, premises};
use crate::board::{CountingBoard, State};
use crate::coach::{self, Advice, Proof};
use crate::count::Counter;
use crate::deduce::Grade;

impl Study<'_> {
    /// The proof of a certain cell of the frame.
    pub(super) fn proof_of(&self, cell: Cell) -> Option<Proof> {
        let coached = self.coached_why(cell);
        if coached.is_some() && self.frame.premises.is_empty() {
            return coached;
        }
        simpler(coached, premises::prove(&self.frame, &self.framed, &|at| at == cell, self.budget))
    }

    /// The simplest proof of a safe cell that is in sight.
    pub(super) fn simplest_proof(&self) -> Option<Proof> {
        let frame = &self.frame;
        let is_wanted = |cell| frame.is_playable(cell) && self.framed.is_safe(cell);
        let coached = self.coached(|clues| {
            match coach::hint(clues, &frame.flags(), None, self.budget).ok()?.advice {
                Advice::Safe(proof) if is_wanted(proof.cell) => Some(proof),
                _ => None,
            }
        });
        if coached.is_some() && frame.premises.is_empty() {
            return coached;
        }
        let own = premises::prove(frame, &self.framed, &is_wanted, self.budget);
        simpler(coached.or_else(|| self.coached_why(own.as_ref()?.cell)), own)
    }

    fn coached_why(&self, cell: Cell) -> Option<Proof> {
        self.coached(|clues| coach::why(clues, &self.frame.flags(), cell, self.budget).ok()?)
    }

    /// The proof that `ask` gets, unless it leans on a total that was only lent.
    fn coached(&self, ask: impl FnOnce(&Clues) -> Option<Proof>) -> Option<Proof> {
        let counts = |proof: &Proof| {
            proof.steps.iter().any(|step| step.deduction.reason.grade() == Grade::Expert)
        };
        ask(self.clues_with_total()?.as_ref()).filter(|proof| self.uses_total() || !counts(proof))
    }

    fn clues_with_total(&self) -> Option<Cow<'_, Clues>> {
        let numbers = &self.frame.clues;
        if self.uses_total() {
            return Some(Cow::Borrowed(numbers));
        }
        let (mut board, mut counter) = (CountingBoard::default(), Counter::default());
        self.frame.load(&mut board);
        counter.check(&mut board, &mut { self.budget }).ok()?;
        let decided = board.places(State::Mine).count() as u32;
        let total = decided + counter.fewest_mines() + counter.rest.cells / 2;
        let mut clues = Clues::new(Level::new(numbers.size(), total).ok()?);
        for cell in numbers.size().cells() {
            if let Some(number) = numbers.number(cell) {
                clues.open(cell, number).ok()?;
            }
        }
        Some(Cow::Owned(clues))
    }
}

/// The one with the easier reasoning, then the fewer steps, and then the first.
fn simpler(first: Option<Proof>, second: Option<Proof>) -> Option<Proof> {
    first.into_iter().chain(second).min_by_key(|proof| (proof.grade(), proof.shown().count()))
}
