//! Hints, puzzles and analyses.

use saolei_rules::Cell;

use super::{Idea, Mark, Step, Wording, key};
use crate::{Advice, Analysis, Best, Grade, Guess, Hint, Moves, Proof, Puzzle};

impl Wording<'_> {
    /// That a safe move exists, then where to look, then the proof; or else the best guess.
    /// A flag that is provably wrong comes before any other safe cell, unless only that is easy.
    pub fn hint(&self, hint: &Hint) -> Vec<Step> {
        let is_easy_elsewhere = matches!(&hint.advice, Advice::Safe(proof) if !proof.is_hard());
        let hard_flag = hint.wrong_flags.first().filter(|_| !is_easy_elsewhere);
        if let Some(proof) = hint.wrong_flags.iter().find(|proof| !proof.is_hard()).or(hard_flag) {
            let flag: &[(Mark, &[Cell])] = &[(Mark::Fault, &[proof.cell])];
            let mut steps = self.lesson(proof);
            if let Some(last) = steps.last_mut() {
                last.text = self.join(&[last.text.clone(), self.say(key::HINT_UNFLAG)]);
            }
            steps.insert(0, self.step(&[self.say(key::HINT_WRONG_FLAG)], flag));
            return steps;
        }
        match &hint.advice {
            Advice::Safe(proof) => {
                let mut steps = self.lesson(proof);
                steps.insert(0, self.step(&[self.say(key::HINT_EXISTS)], &[]));
                steps
            }
            Advice::Guess(guess) if hint.spared => {
                vec![self.starred(self.say(key::HINT_FAIR), guess, None)]
            }
            Advice::Guess(guess) => vec![self.guess(guess)],
            Advice::Finished => vec![self.step(&[self.say(key::HINT_FINISHED)], &[])],
        }
    }

    /// Where to look, then the proof.
    pub fn solution(&self, puzzle: &Puzzle) -> Vec<Step> {
        self.lesson(&puzzle.proof)
    }

    /// What is certain, or the best guess. It is empty unless the best move was asked for.
    pub fn analysis(&self, analysis: &Analysis) -> Step {
        match analysis.best {
            None => Step::default(),
            Some(Best::Finished) => self.step(&[self.say(key::HINT_FINISHED)], &[]),
            Some(Best::Guess(guess)) => self.guess(&guess),
            Some(Best::Safe { cell, safe, mines, win_chance }) => {
                let sentences = [
                    self.fill(key::ANALYSIS_CERTAIN, &[("safe", &safe), ("mines", &mines)]),
                    self.when(!analysis.exact, key::ANALYSIS_ROUGH),
                    self.odds(key::HINT_WIN_CHANCE, win_chance),
                ];
                self.step(&sentences, &[(Mark::Safe, &[cell])])
            }
        }
    }

    /// What the solver is doing.
    pub fn moves(&self, moves: &Moves) -> Step {
        match &moves.guess {
            Some(guess) => {
                self.starred(self.odds(key::WATCH_GUESS, Some(guess.mine_odds)), guess, None)
            }
            None => self.step(&[self.say(key::WATCH_SAFE)], &[]),
        }
    }

    fn lesson(&self, proof: &Proof) -> Vec<Step> {
        let mut numbers: Vec<Cell> = Vec::new();
        let counts = proof.grade() == Grade::Expert;
        // A count leans on the plain mines of the whole board, whose numbers would hide the rest.
        let steps = proof.steps.iter().filter(|step| !(counts && step.is_plain()));
        for number in steps.flat_map(|step| &step.numbers) {
            super::proofs::add(&mut numbers, number.cell);
        }
        let sentences =
            [self.any(key::HINT_LOOK, numbers.len()), self.when(counts, key::HINT_LOOK_COUNT)];
        let mut steps = self.proof(proof);
        steps.insert(0, self.step(&sentences, &[(Mark::Clue, &numbers)]));
        steps
    }

    fn guess(&self, guess: &Guess) -> Step {
        let key = if guess.exact { key::HINT_GUESS } else { key::HINT_GUESS_ROUGH };
        self.starred(self.odds(key, Some(guess.mine_odds)), guess, guess.win_chance)
    }

    /// All advice to guess ends here, so that none stars a flag without saying so.
    fn starred(&self, advice: String, guess: &Guess, win_chance: Option<f64>) -> Step {
        let flagged = self.when(guess.flagged, key::HINT_GUESS_FLAGGED);
        let sentences = [advice, flagged, self.odds(key::HINT_WIN_CHANCE, win_chance)];
        Step { idea: Some(Idea::Guess), ..self.step(&sentences, &[(Mark::Guess, &[guess.cell])]) }
    }
}
