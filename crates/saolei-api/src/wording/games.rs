//! Verdicts on losses, and reviews.

use saolei_rules::Cell;

use super::{Idea, Mark, Step, Wording, key};
use crate::text::{chance, fixed};
use crate::{Judged, Judgement, Loss, Outcome, Review, Verdict};

impl Wording<'_> {
    /// The cause of a loss, then any easier way, then any proof, all about the position before
    /// the fatal move. The first mark of the first step is the mine that was hit.
    pub fn verdict(&self, loss: &Loss) -> Vec<Step> {
        let mut steps = vec![self.cause(loss)];
        let Some(proof) = loss.verdict.proof() else { return steps };
        if let Some(easier) = &loss.easier {
            steps
                .push(self.step(&[self.say(key::VERDICT_EASIER)], &[(Mark::Safe, &[easier.cell])]));
            steps.append(&mut self.proof(easier));
            let (key, mark) = match loss.verdict {
                Verdict::KnownMine(_) => (key::VERDICT_HARDER_MINE, Mark::Mine),
                _ => (key::VERDICT_HARDER_FLAG, Mark::Fault),
            };
            steps.push(self.step(&[self.say(key)], &[(mark, &[proof.cell])]));
        }
        steps.append(&mut self.proof(proof));
        steps
    }

    fn cause(&self, Loss { mine, verdict, .. }: &Loss) -> Step {
        let hit: (Mark, &[Cell]) = (Mark::Mine, &[*mine]);
        let step = |text, mark, cells: &[Cell]| self.step(&[text], &[hit, (mark, cells)]);
        let plain = |text| self.step(&[text], &[hit]);
        let cause = match verdict {
            Verdict::WrongFlag { flags, unavoidable, .. } => {
                let sentences = [
                    self.count(key::VERDICT_WRONG_FLAG, &flags.len()),
                    self.when(unavoidable.is_some(), key::VERDICT_WRONG_FLAG_UNAVOIDABLE),
                ];
                self.step(&sentences, &[hit, (Mark::Fault, flags)])
            }
            Verdict::KnownMine(_) => plain(self.say(key::VERDICT_KNOWN_MINE)),
            Verdict::OffStart { start } => {
                step(self.say(key::VERDICT_OFF_START), Mark::Safe, &[*start])
            }
            Verdict::NeedlessGuess { mine_odds, safe } => {
                let text = match mine_odds {
                    Some(_) => self.odds(key::VERDICT_NEEDLESS_GUESS, *mine_odds),
                    None => self.say(key::VERDICT_NEEDLESS_GUESS_ROUGH),
                };
                step(text, Mark::Safe, &[safe.cell])
            }
            Verdict::ForcedGuess { mine_odds, lowest_odds, best, unavoidable } => {
                let [odds, lowest, wisest] = [*mine_odds, *lowest_odds, best.mine_odds].map(chance);
                let say = |key| {
                    self.fill(key, &[("odds", &odds), ("lowest", &lowest), ("best", &wisest)])
                };
                if let Some(pocket) = unavoidable {
                    let key = match pocket.fifty_fifty {
                        true => key::VERDICT_FIFTY_FIFTY,
                        false => key::VERDICT_UNAVOIDABLE,
                    };
                    let others = pocket.cells.iter().copied().filter(|cell| cell != mine);
                    step(say(key), Mark::Shaded, &Vec::from_iter(others))
                } else if odds == lowest {
                    plain(say(key::VERDICT_FORCED_GUESS_BEST))
                } else if odds == wisest {
                    plain(say(key::VERDICT_FORCED_GUESS_SOUND))
                } else {
                    let flagged = self.when(best.flagged, key::VERDICT_BEST_FLAGGED);
                    let sentences = [say(key::VERDICT_FORCED_GUESS), flagged];
                    self.step(&sentences, &[hit, (Mark::Guess, &[best.cell])])
                }
            }
            Verdict::OutOfBudget => plain(self.say(key::VERDICT_OUT_OF_BUDGET)),
        };
        let idea = match verdict {
            Verdict::WrongFlag { .. } => Some(Idea::Chord),
            Verdict::ForcedGuess { unavoidable: Some(pocket), .. } if pocket.fifty_fifty => {
                Some(Idea::FiftyFifty)
            }
            Verdict::ForcedGuess { .. } | Verdict::NeedlessGuess { .. } => Some(Idea::Guess),
            _ => None,
        };
        Step { idea, ..cause }
    }

    /// The summary of a review.
    pub fn review(&self, review: &Review) -> String {
        let [proven, forced, needless, known] = [
            Judgement::Proven,
            Judgement::ForcedGuess,
            Judgement::NeedlessGuess,
            Judgement::KnownMine,
        ]
        .map(|judgement| review.count(judgement));
        self.join(&[
            self.fill(
                key::REVIEW_SUMMARY,
                &[("proven", &proven), ("forced", &forced), ("needless", &needless)],
            ),
            self.any(key::REVIEW_SUMMARY_KNOWN, known),
            self.odds(key::REVIEW_LUCK, (forced + needless > 0).then_some(review.luck)),
            self.when(!review.complete, key::REVIEW_INCOMPLETE),
        ])
    }

    /// The remark on `review.notes[index]`, which is empty if there is no such note.
    pub fn note(&self, review: &Review, index: usize) -> Step {
        let Some(note) = review.notes.get(index) else { return Step::default() };
        let ring: &[(Mark, &[Cell])] = &[(Mark::Clue, &[note.cell])];
        if note.kind == Judged::Hesitation {
            let seconds = fixed(f64::from(note.pause_ms) / 1000.0, 1);
            return self.step(&[self.fill(key::REVIEW_HESITATION, &[("seconds", &seconds)])], ring);
        }
        if let Outcome::Lost(loss) = &review.outcome
            && loss.event == note.event
        {
            return self.cause(loss);
        }
        let key = match note.judgement {
            Judgement::FirstClick => key::REVIEW_FIRST_CLICK,
            Judgement::Proven => key::REVIEW_PROVEN,
            Judgement::ForcedGuess if note.unavoidable => key::REVIEW_UNAVOIDABLE,
            Judgement::ForcedGuess => key::REVIEW_FORCED_GUESS,
            Judgement::NeedlessGuess if note.mine_odds.is_some() => key::REVIEW_NEEDLESS_GUESS,
            Judgement::NeedlessGuess => key::REVIEW_NEEDLESS_GUESS_ROUGH,
            // A move that is sure to hit a mine is the fatal one, which has the verdict instead.
            Judgement::KnownMine => key::VERDICT_KNOWN_MINE,
            Judgement::Unknown => key::REVIEW_UNKNOWN,
        };
        let [odds, lowest] =
            [note.mine_odds, note.lowest_odds].map(|odds| odds.map(chance).unwrap_or_default());
        let remark = self.fill(key, &[("odds", &odds), ("lowest", &lowest)]);
        self.step(&[remark, self.odds(key::HINT_WIN_CHANCE, note.win_chance)], ring)
    }
}
