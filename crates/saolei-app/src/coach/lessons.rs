//! Hints and verdicts, as steps to be shown one at a time.

use saolei_rules::Cell;
use saolei_solver::coach::{Advice, Hint, Proof, Verdict};
use saolei_solver::strategy::Choice;

use super::{Wording, chance, marked};
use crate::messages::{Mark, Marked, Step};
use crate::text::Values;

impl Wording {
    /// That a safe move exists, then where to look, then the proof; or else the best guess.
    /// A flag that is provably wrong comes before any other safe cell.
    pub fn hint(&self, hint: &Hint) -> Vec<Step> {
        if let Some(proof) = hint.wrong_flags.first() {
            let mut steps = self.lesson(
                self.step(self.say("hint.wrong-flag", &[]), [Marked(proof.cell, Mark::Fault)]),
                proof,
            );
            if let Some(last) = steps.last_mut() {
                last.text =
                    self.join([std::mem::take(&mut last.text), self.say("hint.unflag", &[])]);
            }
            return steps;
        }
        match &hint.advice {
            Advice::Safe(proof) => self.lesson(self.step(self.say("hint.exists", &[]), []), proof),
            Advice::Guess(choice) => vec![self.guess(choice)],
            Advice::Finished => vec![self.step(self.say("hint.finished", &[]), [])],
        }
    }

    fn lesson(&self, opening: Step, proof: &Proof) -> Vec<Step> {
        [opening].into_iter().chain(self.solution(proof)).collect()
    }

    /// Where to look, then the proof.
    pub fn solution(&self, proof: &Proof) -> Vec<Step> {
        let mut numbers: Vec<Cell> = proof
            .shown()
            .flat_map(|step| step.reason.numbers())
            .map(|number| number.cell)
            .collect();
        numbers.sort_unstable();
        numbers.dedup();
        let counts = proof.grade() == saolei_solver::deduce::Grade::Expert;
        let look = (!numbers.is_empty()).then(|| self.count("hint.look", numbers.len()));
        let text =
            self.join(look.into_iter().chain(counts.then(|| self.say("hint.look-count", &[]))));
        [self.step(text, marked(numbers, Mark::Clue))]
            .into_iter()
            .chain(self.proof(proof))
            .collect()
    }

    pub(crate) fn win_chance(&self, odds: Option<f64>) -> Option<String> {
        odds.map(|odds| self.say("hint.win-chance", &[("chance", &chance(odds))]))
    }

    pub fn guess(&self, choice: &Choice) -> Step {
        let advice = self.say(
            if choice.exact { "hint.guess" } else { "hint.guess-rough" },
            &[("odds", &chance(choice.mine_odds))],
        );
        self.step(
            self.join([advice].into_iter().chain(self.win_chance(choice.win_chance))),
            [Marked(choice.cell, Mark::Guess)],
        )
    }

    /// The cause of a loss, then any proof.
    pub fn verdict(&self, verdict: &Verdict) -> Vec<Step> {
        let (text, marks, proof): (_, Vec<Marked>, _) = match verdict {
            Verdict::WrongFlag { flags, proofs } => (
                self.count("verdict.wrong-flag", flags.len()),
                marked(flags.clone(), Mark::Fault).collect(),
                proofs.first(),
            ),
            Verdict::KnownMine(proof) => (
                self.say("verdict.known-mine", &[]),
                vec![Marked(proof.cell, Mark::Fault)],
                Some(proof),
            ),
            Verdict::NeedlessGuess { mine_odds, safe } => {
                let text = match mine_odds {
                    Some(odds) => self.say("verdict.needless-guess", &[("odds", &chance(*odds))]),
                    None => self.say("verdict.needless-guess-rough", &[]),
                };
                (text, vec![Marked(safe.cell, Mark::Safe)], Some(safe))
            }
            Verdict::ForcedGuess { mine_odds, lowest_odds, .. }
                if chance(*mine_odds) == chance(*lowest_odds) =>
            {
                (
                    self.say("verdict.forced-guess-best", &[("odds", &chance(*mine_odds))]),
                    Vec::new(),
                    None,
                )
            }
            Verdict::ForcedGuess { mine_odds, lowest_odds, best }
                if chance(*mine_odds) == chance(best.mine_odds) =>
            {
                let values: Values =
                    &[("odds", &chance(*mine_odds)), ("lowest", &chance(*lowest_odds))];
                (self.say("verdict.forced-guess-sound", values), Vec::new(), None)
            }
            Verdict::ForcedGuess { mine_odds, best, .. } => {
                let text = self.say(
                    "verdict.forced-guess",
                    &[("odds", &chance(*mine_odds)), ("best", &chance(best.mine_odds))],
                );
                (text, vec![Marked(best.cell, Mark::Guess)], None)
            }
            Verdict::OutOfBudget => (self.say("verdict.out-of-budget", &[]), Vec::new(), None),
        };
        [self.step(text, marks)]
            .into_iter()
            .chain(proof.into_iter().flat_map(|proof| self.proof(proof)))
            .collect()
    }
}
