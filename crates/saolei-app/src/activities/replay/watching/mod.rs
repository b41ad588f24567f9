//! A replay that is on show: its transport, its review and its notes.

mod lenses;
mod overlay;
mod pauses;

use std::rc::Rc;

use saolei_api::habits::{TimedMove, Timing};
use saolei_api::requests::GiveHint;
use saolei_api::text::ratio;
use saolei_api::{Hint, Judged, Mark, Review};
use saolei_rules::Status;

use super::odds::Odds;
use super::{Clicks, Msg, Viewer};
use crate::coach::{Card, Coach};
use crate::context::{Cx, Effect, Intent, News, Shared, Task};
use crate::jobs::Priority;
use crate::labels::{self, Figure, figure};
use crate::layout::cell_at;
use crate::record::{Outcome, Record};
use crate::route::{Lens, Route};
use crate::scene::{Face, Hud, Pointer, Scene, Spotlight};
use crate::text::{Worded, t};

/// In percent.
pub const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 1600];
/// The most moments that are listed.
const MOST_LISTED: usize = 100;
/// A frame that took longer, as in a hidden tab, moves the replay on by only this much.
const LONGEST_FRAME_MS: f64 = 250.0;

/// A note that is worth listing.
pub struct Moment {
    pub note: usize,
    pub kind: Judged,
    pub time_ms: u32,
    pub text: String,
}

pub struct Watching {
    record: Rc<Record>,
    /// The game on show.
    viewer: Viewer,
    /// The player's game, while a shortest solution is on show in its place.
    own_aside: Option<Viewer>,
    lens: Option<Lens>,
    clicks: Clicks,
    outcome: Outcome,
    figures: Vec<Figure>,
    review: Option<(Rc<Review>, Worded<Moment>)>,
    /// The note whose safe move has been asked for.
    noted: usize,
    /// While it plays: the real time of the last frame, the game time then, and the wait for the next.
    running: Option<(f64, f64, Task)>,
    speed: u32,
    coach: Coach,
    reviewing: Task,
    timing: Option<Rc<Timing>>,
    timing_task: Task,
    /// The event to remark on, once the worker has said what it was.
    wanted: Option<usize>,
    /// The move whose proof has been asked for.
    waited: Option<TimedMove>,
    /// Whether the coach speaks of a moment that the player has jumped to, and not stepped to.
    has_jumped: bool,
    shows_trail: bool,
    odds: Odds,
    hinting: Task,
}

impl Watching {
    pub(super) fn new(record: Rc<Record>, lens: Option<Lens>, cx: &mut Cx<Msg>) -> Self {
        let viewer = Viewer::new(Record::clone(&record));
        let (status, score, figures) = viewer.ending();
        let mut watching = Self {
            outcome: status.into(),
            figures: labels::figures(figures, score, &record.recording.minefield),
            clicks: Clicks::new(figures.clicks.right == 0),
            record,
            viewer,
            own_aside: None,
            lens: None,
            review: None,
            noted: 0,
            running: None,
            speed: 100,
            coach: Coach::default(),
            reviewing: Task::default(),
            timing: None,
            timing_task: Task::default(),
            wanted: None,
            waited: None,
            has_jumped: false,
            shows_trail: true,
            odds: Odds::default(),
            hinting: Task::default(),
        };
        if lens.is_some() {
            watching.look(lens, cx);
        } else {
            watching.ask(cx);
            watching.update(Msg::TogglePlaying, cx);
        }
        cx.emit(Effect::FocusBoard);
        watching
    }

    pub(super) fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::TogglePlaying if self.running.is_some() => self.running = None,
            Msg::TogglePlaying => {
                if self.viewer.at_end() {
                    self.viewer.seek_position(0);
                }
                self.hush();
                self.run_from(self.viewer.elapsed().into(), cx);
            }
            Msg::Frame => self.advance(cx),
            Msg::Seek(ms) => {
                self.viewer.seek(ms);
                self.hush();
                self.running.iter_mut().for_each(|running| running.1 = ms.into());
            }
            Msg::Step { forwards } => self.step(forwards, cx),
            Msg::Speed(speed) => self.speed = speed,
            Msg::ShowNote(note) => self.show_note(note, cx),
            Msg::SeekMove(count) => self.show_move(count, cx),
            Msg::ShowWait(event) => self.open_at(event, cx),
            Msg::ShowTrail(shows) => self.shows_trail = shows,
            Msg::ShowOdds(shows) => self.odds.is_on = shows,
            Msg::Odds(message) => self.odds.update(message, &mut cx.part(Msg::Odds)),
            Msg::Look(lens) => self.look(lens, cx),
            Msg::ShowClick(index) => {
                self.show_click(index, cx);
                self.has_jumped = true;
            }
            Msg::OnlyWaste(kind) => self.clicks.only = kind,
            Msg::Clicks(message) => self.measured(message, cx),
            Msg::Coach(message) => self.coach.update(message, cx),
            Msg::PlayBoard => cx.request(Intent::Tell(News::PlayOn(self.record.clone(), 0))),
            Msg::PlayOn => cx.request(Intent::Tell(News::PlayOn(
                self.record.clone(),
                self.own_viewer().playable_position(),
            ))),
            Msg::Analyse => {
                let position = self.record.position_after(self.own_viewer().position());
                cx.request(Intent::Go(Route::analysis(position)));
            }
            Msg::Reviewed(review) => {
                match review {
                    Ok(review) => self.reviewed(Rc::new(review)),
                    Err(failure) => cx.notify(failure.into()),
                }
                self.show_wanted(cx);
            }
            Msg::Timed(timing) => {
                self.timing = timing.ok().map(Rc::new);
                self.show_wanted(cx);
            }
            Msg::Examined(finding) => {
                finding.into_iter().for_each(|finding| self.show_proof(finding))
            }
            Msg::Hinted(hint) => hint.into_iter().for_each(|hint| self.show_safe_move(hint, cx)),
            Msg::Insist | Msg::Loaded(_) => {}
        }
        if !self.shows_solution() {
            self.odds.follow(&self.viewer, &mut cx.part(Msg::Odds));
        }
    }

    fn hush(&mut self) {
        self.coach.close();
        self.hinting.stop();
        (self.wanted, self.waited, self.has_jumped) = (None, None, false);
    }

    fn run_from(&mut self, game_ms: f64, cx: &mut Cx<Msg>) {
        // A hidden tab has no frames to wait for.
        let frame = if cx.attended {
            cx.io.platform.frame()
        } else {
            cx.io.platform.sleep(LONGEST_FRAME_MS as u32)
        };
        let next = cx.spawn(async {
            frame.await;
            Msg::Frame
        });
        self.running = Some((cx.now(), game_ms, next));
    }

    fn advance(&mut self, cx: &mut Cx<Msg>) {
        let Some((then, game_ms, _)) = self.running.take() else { return };
        let passed = if cx.attended { (cx.now() - then).min(LONGEST_FRAME_MS) } else { 0.0 };
        let game_ms = game_ms + passed * f64::from(self.speed) / 100.0;
        self.viewer.seek(game_ms as u32);
        let size = self.record.facts.level.size();
        self.coach.spotlight =
            Spotlight::on(self.viewer.pointer().and_then(|place| cell_at(size, place)));
        if !self.viewer.at_end() {
            self.run_from(game_ms, cx);
        }
    }

    fn reviewed(&mut self, review: Rc<Review>) {
        let notable =
            review.notes.iter().zip(0usize..).filter(|(note, _)| note.kind != Judged::Proven);
        let mut order = Vec::from_iter(notable.map(|(note, index)| (note.event as i64, index)));
        order.sort_unstable();
        let listed = Vec::from_iter(
            order
                .iter()
                .take(MOST_LISTED)
                .map(|&(event, note)| (note, self.own_viewer().time_of(event as usize))),
        );
        let of = review.clone();
        let moments = Worded::new(move |words| {
            let moment = |&(note, time_ms): &(usize, u32)| Moment {
                note,
                kind: of.notes[note].kind,
                time_ms,
                text: words.coach().note(&of, note).text,
            };
            listed.iter().map(moment).collect()
        });
        self.review = Some((review, moments));
    }

    fn remark_on(&mut self, note: usize, cx: &mut Cx<Msg>) {
        if let Some(review) = self.review().cloned() {
            self.coach.teach(cx, move |words| vec![words.coach().note(&review, note)]);
        }
    }

    fn step(&mut self, forwards: bool, cx: &mut Cx<Msg>) {
        self.running = None;
        if self.lens.is_some_and(lenses::is_of_clicks) {
            return self.step_by_click(forwards, cx);
        }
        self.viewer.step(forwards);
        self.hush();
        let position = self.viewer.position();
        let note = self
            .review()
            .and_then(|review| review.notes.iter().position(|note| note.event + 1 == position));
        note.into_iter().for_each(|note| self.remark_on(note, cx));
    }

    fn show_note(&mut self, index: usize, cx: &mut Cx<Msg>) {
        let Some(note) = self.review().and_then(|review| review.notes.get(index)).cloned() else {
            return;
        };
        (self.running, self.noted) = (None, index);
        self.viewer.seek_position(note.event);
        self.hush();
        self.remark_on(index, cx);
        if note.kind == Judged::Needless {
            let request =
                GiveHint::new(self.record.position_after(note.event), Some(note.cell), false);
            self.hinting = cx.ask(&request, Priority::Advice, Msg::Hinted);
        }
    }

    /// Adds the safe move that was on offer, and why, to the remark on a mistake.
    fn show_safe_move(&mut self, hint: Hint, cx: &mut Cx<Msg>) {
        let Some((review, note)) = self.review().cloned().zip(Some(self.noted)) else { return };
        self.coach.tell(cx, move |words| {
            let (mut remark, hint) = (words.coach().note(&review, note), words.coach().hint(&hint));
            remark.marks.retain(|marked| marked.1 != Mark::Safe);
            remark.marks.extend(hint.last().and_then(|last| last.marks.first()));
            [remark].into_iter().chain(hint.into_iter().skip(crate::coach::BEFORE_PROOF)).collect()
        });
    }

    pub fn record(&self) -> &Rc<Record> {
        &self.record
    }

    pub fn viewer(&self) -> &Viewer {
        &self.viewer
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }

    pub fn clicks_made(&self) -> u32 {
        self.own_viewer().ending().2.clicks.total()
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewing.is_running()
    }

    pub fn has_jumped(&self) -> bool {
        self.has_jumped
    }

    pub fn shows_trail(&self) -> bool {
        self.shows_trail
    }

    pub fn shows_odds(&self) -> bool {
        self.odds.is_on
    }

    /// The figures so far, which run as the replay does.
    pub fn counters(&self) -> [Figure; 4] {
        let now = self.viewer.figures();
        [
            figure(t::FIGURE_BBBV, t::MEANING_BBBV, format!("{}/{}", now.bbbv_solved, now.bbbv)),
            figure(
                t::FIGURE_BBBV_PER_SECOND,
                t::MEANING_BBBV_PER_SECOND,
                ratio(now.bbbv_per_second()),
            ),
            figure(t::FIGURE_CLICKS, t::MEANING_CLICKS, now.clicks.total()),
            figure(t::FIGURE_IOE, t::MEANING_IOE, ratio(now.ioe())),
        ]
    }

    pub fn can_play_on(&self) -> bool {
        self.viewer.playback().game().status() != Status::Won
    }

    pub fn speed(&self) -> u32 {
        self.speed
    }

    pub fn review(&self) -> Option<&Rc<Review>> {
        self.review.as_ref().map(|review| &review.0)
    }

    pub fn moments(&self, shared: &Shared) -> Rc<Vec<Moment>> {
        self.review.as_ref().map(|review| review.1.get(&shared.words)).unwrap_or_default()
    }

    pub fn card(&self, shared: &Shared) -> Option<Card> {
        self.coach.card(&shared.words)
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Scene<'a> {
        let (playback, marked) = (self.viewer.playback(), self.coach.marker(&shared.words));
        let (game, held, [left, right]) = (playback.game(), playback.held(), self.viewer.buttons());
        let clock = (!self.shows_solution()).then(|| self.viewer.elapsed());
        let hud = Hud::of(game, held, self.record.facts.level.mines(), clock);
        let odds =
            self.odds.shown(&self.viewer, self.is_running()).filter(|_| !self.shows_solution());
        let face = move |cell| {
            let face = marked(cell, game.tile(cell));
            Face {
                odds: odds.and_then(|odds| odds.odds_at(game.size().index(cell), face.tile)),
                ..face
            }
        };
        Scene {
            held,
            overlay: self.overlay(),
            pointer: self.viewer.pointer().map(|place| Pointer { place, left, right }),
            spotlight: self.coach.spotlight.clone(),
            ..Scene::new(game.size(), hud, face)
        }
    }
}
