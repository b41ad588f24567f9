//! What a learner is told after a wrong move.

use saolei_rules::Cell;

use super::{Mark, Step, Wording};
use crate::{Finding, Unsure};

/// The keys of `practice.properties`.
mod key {
    include!(concat!(env!("OUT_DIR"), "/practice.keys.rs"));
}

#[doc(hidden)]
impl Wording<'_> {
    /// A step of the caller's own words, with each list of cells marked and its places told.
    pub fn remark(&self, text: String, drawn: &[(Mark, &[Cell])]) -> Step {
        self.step(&[text], drawn)
    }

    /// Why a cell may not be opened, or else flagged. It is empty if the move is provably right.
    pub fn objection(&self, finding: &Finding, as_flag: bool) -> Vec<Step> {
        let (text, mark, proof) = match (finding, as_flag) {
            (Finding::Mine(proof), false) => (key::OBJECTION_MINE, Mark::Mine, proof),
            (Finding::Safe(proof), true) => (key::OBJECTION_SAFE, Mark::Safe, proof),
            (Finding::Unsure(unsure), _) => return vec![self.doubt(unsure, as_flag)],
            _ => return Vec::new(),
        };
        let (text, mut steps) = (self.say(text), self.proof(proof));
        match &mut steps[..] {
            [only] => only.text = self.join(&[text, only.text.clone()]),
            _ => steps.insert(0, self.step(&[text], &[(mark, &[proof.cell])])),
        }
        steps
    }

    /// Shows a layout in which the move would have been wrong.
    fn doubt(&self, unsure: &Unsure, as_flag: bool) -> Step {
        let (claim, example) = match as_flag {
            false => (key::OBJECTION_MAY_BE_MINE, &unsure.if_mine),
            true => (key::OBJECTION_MAY_BE_SAFE, &unsure.if_safe),
        };
        let mines = example.as_deref().unwrap_or_default();
        let sentences = [
            self.say(claim),
            self.when(unsure.far, key::OBJECTION_FAR),
            self.when(!mines.is_empty(), key::OBJECTION_EXAMPLE),
        ];
        let own = if as_flag || mines.is_empty() { Mark::Fault } else { Mark::SupposedMine };
        let others = Vec::from_iter(mines.iter().copied().filter(|&mine| mine != unsure.cell));
        self.step(&sentences, &[(own, &[unsure.cell]), (Mark::IfMine, &others)])
    }
}
