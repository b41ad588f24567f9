//! One step of a proof, as a sentence.

use saolei_rules::Cell;
use saolei_solver::coach::Proof;
use saolei_solver::deduce::{Deduction, Number, Reason};

use super::{Wording, marked};
use crate::messages::{Mark, Step};

impl Wording {
    /// The steps of `proof` that are news to the player. The proven cell is the last one's first mark.
    pub fn proof(&self, proof: &Proof) -> Vec<Step> {
        let mut steps: Vec<Step> =
            proof.shown().map(|deduction| self.deduction(deduction)).collect();
        if let Some(last) = steps.last_mut() {
            let proven = last.marks.iter().position(|marked| marked.0 == proof.cell);
            last.marks.swap(0, proven.unwrap_or(0));
        }
        steps
    }

    pub fn deduction(&self, deduction: &Deduction) -> Step {
        let Deduction { safe, mines, reason, given_safe, given_mines, .. } = deduction;
        let numbers = reason.numbers();
        let (ringed, shaded): (Vec<_>, Vec<Cell>) = match reason {
            Reason::Overlap { more, fewer, shared, .. } => (
                marked([more.cell], Mark::A).chain(marked([fewer.cell], Mark::B)).collect(),
                shared.clone(),
            ),
            _ => {
                let mut around: Vec<Cell> =
                    numbers.iter().flat_map(|number| number.undecided.iter().copied()).collect();
                around.sort_unstable();
                around.dedup();
                around.retain(|cell| !safe.contains(cell) && !mines.contains(cell));
                (marked(numbers.iter().map(|number| number.cell), Mark::Clue).collect(), around)
            }
        };
        let marks = marked(safe.iter().copied(), Mark::Safe)
            .chain(marked(mines.iter().copied(), Mark::Mine))
            .chain(ringed)
            .chain(marked(shaded, Mark::Shaded))
            .chain(marked(given_mines.iter().copied(), Mark::Known))
            .chain(marked(given_safe.iter().copied(), Mark::Cleared));
        self.step(self.sentence(deduction), marks)
    }

    fn needs(&self, number: &Number) -> String {
        self.count(if number.needs == number.shows { "needs" } else { "needs-more" }, number.needs)
    }

    fn sentence(&self, Deduction { safe, mines, reason, .. }: &Deduction) -> String {
        let (are_safe, are_mines) =
            (self.count("are-safe", safe.len()), self.count("are-mines", mines.len()));
        let result = match (safe.is_empty(), mines.is_empty()) {
            (false, false) => self.say("both", &[("first", &are_safe), ("second", &are_mines)]),
            (true, _) => are_mines.clone(),
            (false, true) => are_safe.clone(),
        };
        let counted = |key, n: u32, left: u32| {
            self.say(key, &[("n", &n), ("mines", &self.count("mines", left)), ("result", &result)])
        };
        match reason {
            Reason::Satisfied { number } if number.shows == 0 => {
                self.say("why.empty", &[("result", &result)])
            }
            Reason::Satisfied { number } => {
                let mines = self.count("mines", number.shows);
                self.say(
                    "why.satisfied",
                    &[("shows", &number.shows), ("mines", &mines), ("result", &result)],
                )
            }
            Reason::Full { number } => {
                let needs = self.needs(number);
                self.say(
                    "why.full",
                    &[
                        ("shows", &number.shows),
                        ("needs", &needs),
                        ("n", &number.needs),
                        ("result", &result),
                    ],
                )
            }
            Reason::Overlap { more, fewer, pattern, .. } => {
                let (key, first) = if mines.is_empty() {
                    ("why.overlap-safe", &are_safe)
                } else {
                    ("why.overlap-mines", &are_mines)
                };
                let needs = self.needs(more);
                let values: crate::text::Values = &[
                    ("a", &more.shows),
                    ("b", &fewer.shows),
                    ("needs", &needs),
                    ("n", &fewer.needs),
                    ("result", first),
                ];
                let rest = (!mines.is_empty() && !safe.is_empty())
                    .then(|| self.say("why.overlap-rest", &[("result", &are_safe)]));
                let name = pattern
                    .as_ref()
                    .map(|pattern| self.say("why.pattern", &[("name", &pattern.kind)]));
                self.join([name, Some(self.say(key, values)), rest].into_iter().flatten())
            }
            Reason::Count { mines_left: 0, .. } => counted("why.count-none", 0, 0),
            Reason::Count { mines_left, numbers } if numbers.is_empty() => {
                counted("why.count-all", *mines_left, *mines_left)
            }
            Reason::Count { mines_left, .. } if mines.is_empty() => {
                counted("why.count-safe", *mines_left, *mines_left)
            }
            Reason::Count { mines_left, numbers } => counted(
                "why.count-mines",
                numbers.iter().map(|number| u32::from(number.needs)).sum(),
                *mines_left,
            ),
            Reason::CountTogether { mines_left, .. } => {
                counted("why.count-together", 0, *mines_left)
            }
            _ => counted("why.together", reason.numbers().len() as u32, 0),
        }
    }
}
