//! A game's review, as a summary and a note on each move.

use saolei_solver::coach::{self, Judgement, Outcome, ReviewedMove};

use super::{Wording, chance};
use crate::messages::{Judged, Mark, Marked, Note, Review};
use crate::text::fixed;

impl Wording {
    pub fn review(&self, review: &coach::Review) -> Review {
        let count =
            |judgement| review.moves.iter().filter(|made| made.judgement == judgement).count();
        let (proven, forced, needless) = (
            count(Judgement::Proven),
            count(Judgement::ForcedGuess),
            count(Judgement::NeedlessGuess),
        );
        let summary = [
            Some(self.say(
                "review.summary",
                &[("proven", &proven), ("forced", &forced), ("needless", &needless)],
            )),
            (forced + needless > 0)
                .then(|| self.say("review.luck", &[("luck", &chance(review.luck))])),
            (!review.complete).then(|| self.say("review.incomplete", &[])),
        ];
        let mut notes: Vec<Note> = review.moves.iter().map(|made| self.note(made)).collect();
        if let (Outcome::Lost { verdict, .. }, Some(fatal)) = (&review.outcome, notes.last_mut()) {
            let mut remark = self.verdict(verdict).swap_remove(0);
            remark.marks.append(&mut fatal.remark.marks);
            fatal.remark = remark;
        }
        notes.extend(review.hesitations.iter().map(|&at| &review.moves[at]).map(|made| {
            let text = self.say(
                "review.hesitation",
                &[("seconds", &fixed(f64::from(made.pause_ms) / 1000.0, 1))],
            );
            Note {
                event: made.event as u32,
                kind: Judged::Hesitation,
                remark: self.step(text, [Marked(made.action.cell(), Mark::Clue)]),
            }
        }));
        Review { summary: self.join(summary.into_iter().flatten()), notes }
    }

    fn note(&self, made: &ReviewedMove) -> Note {
        let (kind, key) = match made.judgement {
            Judgement::FirstClick => (Judged::Proven, "review.first-click"),
            Judgement::Proven => (Judged::Proven, "review.proven"),
            Judgement::ForcedGuess => (Judged::Forced, "review.forced-guess"),
            Judgement::NeedlessGuess if made.mine_odds.is_some() => {
                (Judged::Needless, "review.needless-guess")
            }
            Judgement::NeedlessGuess => (Judged::Needless, "review.needless-guess-rough"),
            Judgement::KnownMine => (Judged::Needless, "review.known-mine"),
            Judgement::Unknown => (Judged::Unknown, "review.unknown"),
        };
        let [odds, lowest] = [made.mine_odds, made.lowest_odds]
            .map(|odds| odds.map_or_else(|| "?".to_owned(), chance));
        let text = self.say(key, &[("odds", &odds), ("lowest", &lowest)]);
        let text = self.join([text].into_iter().chain(self.win_chance(made.win_chance)));
        Note {
            event: made.event as u32,
            kind,
            remark: self.step(text, [Marked(made.action.cell(), Mark::Clue)]),
        }
    }
}
