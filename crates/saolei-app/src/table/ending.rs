//! The end of a game: its place in the history, its figures, and the verdict on a loss.

use std::rc::Rc;

use saolei_api::requests::{CountClicks, JudgeLoss};
use saolei_api::text::{percent, ratio, seconds};
use saolei_api::{Minimum, Position};
use saolei_rules::Status;

use super::help::Helping;
use super::{Context, Msg, Table};
use crate::advice::Judgement;
use crate::context::{Intent, Shared, Task};
use crate::history::{Feat, Memo};
use crate::jobs::{Failure, Priority};
use crate::labels::{self, Figure, figure};
use crate::policy;
use crate::record::{Kind, Measure, Origin, Player, Record, Style, Summary};
use crate::storage::Finished;
use crate::text::{Key, Phrase, Value, t};

/// On a board larger than this the last move is drawn first, since the figures take many frames.
const LARGEST_AT_ONCE: usize = 100 * 100;

#[derive(Default)]
pub(super) struct Ending {
    /// They are worked out when the game goes to the history.
    figures: Option<Vec<Figure>>,
    _drawing: Task,
    /// The verdict on a loss, or the fewest clicks of a win.
    _judging: Task,
    minimum: Option<Minimum>,
    efficiency: Option<f64>,
    pub(super) unjudged: bool,
    /// Why the game was lost, in a few words.
    cause: Option<Key>,
    /// The position before the fatal move, which is what a verdict's proof is about.
    pub(super) before: Option<Position>,
    /// After a loss, whether every number is shown.
    pub(super) whole_board: bool,
    /// By the date of the reset, the fewest clicks, and whether storage is blocked.
    standing: Memo<(i64, Option<Minimum>, bool), Standing>,
}

impl Ending {
    pub(super) fn toggle_whole_board(&mut self) {
        self.whole_board ^= true;
    }
}

/// What a finished game means.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Standing {
    pub remarks: Vec<Phrase>,
    /// Whether it is the best in its table.
    pub is_record: bool,
    /// Whether it holds a record of any other kind.
    pub has_other_record: bool,
    pub figures: Vec<Figure>,
}

/// The greatest of the records that a win holds, beyond the one that its table is `ranked` by.
fn other_record(game: &Summary, feat: &Feat, ranked: Measure) -> Option<Phrase> {
    let listed = |measures: &[Measure], is_told: &dyn Fn(&Measure) -> bool| {
        let names =
            measures.iter().filter(|measure| !is_told(measure)).map(|&measure| match measure {
                Measure::Time => Value::from(t::RECORD_TIME),
                _ => labels::measure(measure).0.into(),
            });
        names.reduce(|first, rest| t::record_list(first, rest).into())
    };
    let in_style =
        listed(&feat.style_records, &|measure| feat.records.contains(measure)).map(|names| {
            match Style::of(game) {
                Style::Flagging => t::record_flagging(names),
                Style::NoFlag => t::record_no_flag(names),
            }
        });
    let for_bbbv = (feat.is_best_for_bbbv && feat.place > 0).then(|| t::record_for_bbbv(game.bbbv));
    listed(&feat.records, &|&measure| measure == ranked)
        .map(t::record_also)
        .or(in_style)
        .or(for_bbbv)
}

impl Table {
    pub(super) fn end(&mut self, cx: &mut Context) {
        (self.paused, self.helping, self.wait) = (false, Helping::default(), None);
        self.coach.close();
        let mut ending = Ending::default();
        let is_large = self.session.game().size().area() > LARGEST_AT_ONCE;
        if is_large {
            let platform = cx.io.platform.clone();
            ending._drawing = cx.spawn(async move {
                // The first frame's call comes before it is drawn, and the second's after.
                platform.frame().await;
                platform.frame().await;
                Msg::Drawn
            });
        }
        self.ending = Some(ending);
        if self.session.status() == Status::Won && self.session.facts().player == Player::Own {
            cx.change_settings(&|settings| settings.offer_lessons = false);
        }
        if !is_large {
            self.archive(cx);
        }
        self.judge(cx);
        self.measure(cx);
    }

    fn is_measured(&self) -> bool {
        self.session.status() == Status::Won && policy::has_minimum(self.session.facts())
    }

    pub(super) fn measure(&mut self, cx: &mut Context) {
        let is_measured = self.is_measured();
        if let Some(ending) = self.ending.as_mut().filter(|_| is_measured) {
            let request = CountClicks::new(vec![self.session.game().minefield().clone()]);
            ending._judging = cx.ask(&request, Priority::Background, Msg::Measured);
            ending.unjudged = false;
        }
    }

    pub(super) fn measured(&mut self, minima: Result<Vec<Minimum>, Failure>) {
        if let Some(ending) = &mut self.ending {
            (ending.unjudged, ending.minimum) =
                (minima.is_err(), minima.ok().and_then(|mut all| all.pop()));
        }
    }

    /// The clicks of a win, against the fewest once a worker has found those.
    pub fn clicks(&self) -> Option<Phrase> {
        let ending = self.ending.as_ref().filter(|_| self.is_measured())?;
        Some(labels::clicks(self.session.playback().clicks().total(), ending.minimum))
    }

    /// Adds a game that has ended to the history, once.
    pub(super) fn archive(&mut self, cx: &mut Context) {
        let Some(Ending { figures: shown @ None, efficiency, .. }) = &mut self.ending else {
            return;
        };
        let (record, game) = (self.session.record(), self.session.game());
        let figures = record.figures(self.session.playback());
        *efficiency = figures.ioe();
        *shown = Some(labels::figures(&figures, game.score(), game.minefield()));
        cx.request(Intent::Archive(Finished::new(
            Summary::new(record, game.status(), &figures),
            record,
        )));
    }

    pub(super) fn judge(&mut self, cx: &mut Context) {
        let Some(ending) = self.ending.as_mut().filter(|_| self.session.status() == Status::Lost)
        else {
            return;
        };
        let record = self.session.record();
        ending._judging = cx.consult(
            &JudgeLoss::new(record.recording.clone(), record.start),
            Priority::Advice,
            |adviser| adviser.loss,
            Msg::Judged,
        );
        ending.unjudged = false;
    }

    pub(super) fn judged(&mut self, loss: Result<Option<Judgement>, Failure>, cx: &mut Context) {
        let Some(ending) = &mut self.ending else { return };
        ending.unjudged = loss.is_err();
        if let Ok(Some(loss)) = loss {
            ending.cause = loss.cause;
            ending.before = Some(self.session.record().position_after(loss.event));
            self.coach.teach(cx, move |words| (loss.telling)(words));
        }
    }

    pub fn efficiency(&self) -> Option<f64> {
        self.ending.as_ref()?.efficiency
    }

    pub fn cause(&self) -> Option<Key> {
        self.ending.as_ref()?.cause
    }

    /// A record holds the mines, so it leaves the table only once the game is over.
    pub(super) fn pass_on(&self, intent: fn(Rc<Record>) -> Intent, cx: &mut Context) {
        if self.ending.is_some() {
            cx.request(intent(Rc::new(self.session.record().clone())));
        }
    }

    /// Says only what the history bears out, so it says less until that has been read.
    pub fn standing(&self, shared: &Shared) -> Standing {
        let Some(ending) = self.ending.as_ref().filter(|ending| ending.figures.is_some()) else {
            return self.work_out_standing(shared);
        };
        let is_blocked = shared.io.storage.refusal().is_some();
        let basis = (shared.settings.statistics_since, ending.minimum, is_blocked);
        Standing::clone(
            &ending.standing.get(shared.games(), basis, || self.work_out_standing(shared)),
        )
    }

    fn work_out_standing(&self, shared: &Shared) -> Standing {
        let figures = self.ending.as_ref().and_then(|ending| ending.figures.clone());
        let mut standing = Standing { figures: figures.unwrap_or_default(), ..Standing::default() };
        let (history, since) = (&shared.history, shared.settings.statistics_since);
        // While storage fails, two tabs can each end one game, and the history has only the first.
        let is_this = |game: &&Summary| game.facts.date == self.session.facts().date;
        let stored =
            history.find(self.session.facts().id).filter(is_this).filter(|_| history.is_loaded());
        let facts = stored.map_or(self.session.facts(), |game| &game.facts);
        match policy::unranked(facts) {
            Some(why) => standing.remarks.push(labels::unranked(why).1.into()),
            None if !policy::counts(facts, since) => {
                standing.remarks.push(t::RESULT_BEFORE_RESET.into())
            }
            None => {}
        }
        if facts.kind() == Kind::Efficiency
            && let Some(fewest) = self.ending.as_ref().and_then(|ending| ending.minimum)
            && let Some(own) = self.efficiency()
        {
            let made = self.session.playback().clicks().total();
            let best = own * f64::from(made) / f64::from(fewest.clicks);
            standing.remarks.insert(0, t::efficiency_possible(percent(Some(best))));
        }
        // With storage blocked, the history is only that of this visit.
        let Some(game) = stored.filter(|_| shared.io.storage.refusal().is_none()) else {
            return standing;
        };
        if policy::counts(facts, since) {
            let stats = history.stats(facts.category(), since);
            let by_efficiency = facts.kind() == Kind::Efficiency;
            let shown = |best: &Summary| match by_efficiency {
                true => percent(best.efficiency()),
                false => seconds(best.facts.time_ms),
            };
            let (name, meaning, first, your_best): (_, _, _, fn(String) -> Phrase) =
                match by_efficiency {
                    true => (
                        t::EFFICIENCY_BEST_SHORT,
                        t::EFFICIENCY_BEST_MEANS,
                        t::EFFICIENCY_RECORD,
                        t::efficiency_your_best,
                    ),
                    false => (
                        t::FIGURE_BEST_TIME,
                        t::MEANING_BEST_TIME,
                        t::RESULT_BEST,
                        t::result_your_best,
                    ),
                };
            let mut best = stats.best.first();
            if let Some(feat) = history.feat(game, &shared.settings) {
                best = Some(feat.best).filter(|best| best.facts.kind() == Kind::Imported).or(best);
                let places =
                    [first, t::RESULT_SECOND, t::RESULT_THIRD, t::RESULT_FOURTH, t::RESULT_FIFTH];
                let leads_statistics =
                    stats.best.first().is_some_and(|best| best.facts.id == facts.id);
                let place = match places.get(feat.place) {
                    _ if feat.place > 0 && leads_statistics && since > 0 => {
                        t::RECORD_SINCE_RESET.into()
                    }
                    Some(&place) => place.into(),
                    None => your_best(shown(feat.best)),
                };
                // A best among easy boards must not be taken for the player's own.
                standing.remarks.push(match facts.kind() {
                    Kind::Bbbv => t::record_in_range(place, labels::mode(facts.category())),
                    _ => place,
                });
                let other = other_record(game, &feat, facts.category().measure());
                (standing.is_record, standing.has_other_record) =
                    (feat.place == 0, other.is_some());
                standing.remarks.extend(other);
            }
            standing.figures.extend([
                figure(name, meaning, best.map_or_else(|| ratio(None), shown)),
                figure(t::FIGURE_PLAYED, t::MEANING_PLAYED, stats.played),
                figure(t::FIGURE_WON, t::MEANING_WON, stats.won),
                figure(t::FIGURE_WIN_RATE, t::MEANING_WIN_RATE, percent(stats.win_rate())),
            ]);
        }
        if let Origin::Daily { day, .. } = facts.origin
            && policy::cleared(game) > Some(policy::Cleared::Late)
        {
            standing.remarks.insert(0, t::result_streak(history.streak(facts.level, day).days));
        }
        standing
    }
}
