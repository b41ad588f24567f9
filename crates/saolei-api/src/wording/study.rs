//! Studies of a sketch, and how a text was read into one.

use std::slice;

use super::{Mark, Step, Wording};
use crate::requests::Study;
use crate::text::{Values, chance};
use crate::{Advice, Candidate, Error, Findings, Merit, Remark, Sign, Sketch, Symbol};

/// The keys of `study.properties`.
mod key {
    include!(concat!(env!("OUT_DIR"), "/study.keys.rs"));
}

impl Wording<'_> {
    /// What the answer to `study` rests on: the total or the density, the cut sides, and whether
    /// flags are trusted, if there are any.
    pub fn basis(&self, study: &Study) -> String {
        let (sketch, has_marks) = (&study.sketch, has_marks(study));
        let mines = match (study.density_in_force(), sketch.mines) {
            (None, total) => self.count(key::STUDY_TOTAL, &total.unwrap_or(0)),
            (Some(density), _) if sketch.cut.any() => self.count(key::STUDY_CUT, &density),
            (Some(density), _) => self.count(key::STUDY_NO_TOTAL, &density),
        };
        let trust = if study.trust { key::STUDY_TRUSTED } else { key::STUDY_UNTRUSTED };
        self.join(&[mines, self.when(has_marks, trust)])
    }

    /// How much is certain, with the cell to open next and the wrong flags marked.
    pub fn findings(&self, findings: &Findings) -> Step {
        let Findings { safe, mines, wrong_flags, .. } = findings;
        let (summary, mark) = match findings.hint.advice {
            Advice::Safe(_) => {
                let values: Values = &[("safe", &safe.len()), ("mines", &mines.len())];
                (self.fill(key::STUDY_CERTAIN, values), Mark::Safe)
            }
            Advice::Guess(_) => (self.say(key::STUDY_GUESS), Mark::Guess),
            Advice::Finished => (self.say(key::STUDY_FINISHED), Mark::Safe),
        };
        let sentences = [
            summary,
            self.any(key::STUDY_WRONG_FLAGS, wrong_flags.len()),
            self.when(!findings.exact, key::STUDY_ROUGH),
        ];
        self.step(&sentences, &[(mark, findings.best.as_slice()), (Mark::Fault, wrong_flags)])
    }

    /// The proof of the cell that `study` asked about or, if there is none, that of the easiest
    /// safe cell or the advice to guess. Its marks are on the sketch.
    pub fn explanation(&self, study: &Study, findings: &Findings) -> Vec<Step> {
        let steps = match (&findings.proof, &findings.hint.advice) {
            (Some(proof), Advice::Safe(easier)) if proof.is_hard() && !easier.is_hard() => {
                let tick = [(Mark::Safe, slice::from_ref(&easier.cell))];
                let asked = [(Mark::Fault, slice::from_ref(&proof.cell))];
                let before = self.step(&[self.say(key::STUDY_EASIER)], &tick);
                let between = self.step(&[self.say(key::STUDY_HARDER)], &asked);
                [vec![before], self.proof(easier), vec![between], self.proof(proof)].concat()
            }
            (Some(proof), _) | (None, Advice::Safe(proof)) => self.proof(proof),
            (None, _) => self.hint(&findings.hint),
        };
        self.on_sketch(steps, &study.sketch)
    }

    /// Drops the marks that lie beyond a cut side of `sketch`, from steps that were worded from
    /// [`Findings::hint`] or [`Findings::proof`]. A step that loses one says so.
    pub fn on_sketch(&self, mut steps: Vec<Step>, sketch: &Sketch) -> Vec<Step> {
        let size = sketch.size();
        for step in steps.iter_mut().filter(|it| it.marks.iter().any(|at| !size.contains(at.0))) {
            let Step { text, mut marks, idea, .. } = std::mem::take(step);
            marks.retain(|marked| size.contains(marked.0));
            *step = Step { idea, ..self.marked(&[text, self.say(key::STUDY_BEYOND)], marks) };
        }
        steps
    }

    /// What makes a guess good, and its chances, with its cell marked.
    pub fn candidate(&self, guess: &Candidate) -> Step {
        let merit = |merit: &Merit| {
            self.say(match merit {
                Merit::FiftyFifty => key::MERIT_FIFTY_FIFTY,
                Merit::Winning if guess.win_chance.is_some() => key::MERIT_WINNING,
                Merit::Winning => key::MERIT_JUDGED,
                Merit::Safest => key::MERIT_SAFEST,
                Merit::Progress => key::MERIT_PROGRESS,
                Merit::Opening => key::MERIT_OPENING,
            })
        };
        let mut sentences: Vec<String> = guess.merits.iter().map(merit).collect();
        sentences.extend([
            self.fill(key::CANDIDATE_SAFETY, &[("odds", &chance(1.0 - guess.mine_odds))]),
            self.odds(key::CANDIDATE_PROGRESS, guess.progress),
            self.odds(key::CANDIDATE_OPENING, guess.opening.filter(|&odds| odds > 0.0)),
            self.odds(key::CANDIDATE_WIN, guess.win_chance),
        ]);
        self.step(&sentences, &[(Mark::Guess, &[guess.cell])])
    }

    /// As [`Self::error`], and says so where a trusted flag may be at fault.
    pub fn study_error(&self, study: &Study, error: &Error) -> Step {
        match error {
            Error::Contradiction { cells } if cells.iter().any(|&cell| study.is_marked(cell)) => {
                self.step(&[self.say(key::STUDY_FLAGS_CLASH)], &[(Mark::Fault, cells)])
            }
            Error::WrongTotal { .. } if study.trust && has_marks(study) => {
                self.step(&[self.error(error).text, self.say(key::STUDY_FLAGS_COUNT)], &[])
            }
            _ => self.error(error),
        }
    }

    /// How a text was read, in whole sentences. It is empty if there was nothing to choose.
    pub fn remarks(&self, remarks: &[Remark]) -> String {
        let remark = |remark: &Remark| match *remark {
            Remark::Meaning { symbol, sign } => self.fill(
                key::REMARK_MEANING,
                &[("symbol", &self.symbol(symbol)), ("sign", &self.sign(sign))],
            ),
            Remark::BreaksRules => self.say(key::REMARK_BREAKS_RULES),
            Remark::Skipped { line } => self.fill(key::REMARK_SKIPPED, &[("line", &line)]),
            Remark::Labels => self.say(key::REMARK_LABELS),
            Remark::HeightFirst => self.say(key::REMARK_HEIGHT_FIRST),
            Remark::Prose { line } => self.fill(key::REMARK_PROSE, &[("line", &line)]),
            Remark::Counter { total } => self.fill(key::REMARK_COUNTER, &[("total", &total)]),
            Remark::Header { line } => self.fill(key::REMARK_HEADER, &[("line", &line)]),
            Remark::Row { line } => self.fill(key::REMARK_ROW, &[("line", &line)]),
            Remark::NoLabels => self.say(key::REMARK_NO_LABELS),
            Remark::Crop => self.say(key::REMARK_CROP),
            Remark::SpoilersCovered => self.say(key::REMARK_SPOILERS_COVERED),
            Remark::SpoilersShown => self.say(key::REMARK_SPOILERS_SHOWN),
            _ => String::new(),
        };
        self.join(&Vec::from_iter(remarks.iter().map(remark)))
    }

    pub(crate) fn crop_too_large(&self, side: u16) -> String {
        self.fill(key::STUDY_TOO_LARGE, &[("side", &side)])
    }

    /// A clause, as for any fault in a file.
    pub(crate) fn ambiguity(&self, symbol: Symbol, meanings: [Sign; 2]) -> String {
        let (symbol, [one, other]) = (self.symbol(symbol), meanings.map(|sign| self.sign(sign)));
        self.fill(
            key::REMARK_AMBIGUOUS,
            &[("symbol", &symbol), ("first", &one), ("second", &other)],
        )
    }

    fn symbol(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Character(c) => self.fill(key::SYMBOL_QUOTED, &[("symbol", &c)]),
            Symbol::Code(code) => self.fill(key::SYMBOL_QUOTED, &[("symbol", &code)]),
            _ => self.say(key::SYMBOL_BLANK),
        }
    }

    fn sign(&self, sign: Sign) -> String {
        self.say(match sign {
            Sign::Covered => key::SYMBOL_COVERED,
            Sign::Flag => key::SYMBOL_FLAG,
            Sign::Mine => key::SYMBOL_MINE,
            _ => key::SYMBOL_EMPTY,
        })
    }
}

fn has_marks(study: &Study) -> bool {
    study.sketch.size().cells().any(|cell| study.is_marked(cell))
}
