//! The rush: as many puzzles as can be solved in three minutes, each harder than the last.

use saolei_api::{Mark, Marked};

use super::making::{self, Made};
use super::posed::Posed;
use crate::activities::learn::{achieve, sound};
use crate::coach::Coach;
use crate::context::{Cx, Redraw, Shared, Task, Tune};
use crate::input::BoardInput;
use crate::jobs::Failure;
use crate::route::Theme;
use crate::scene::{Handling, Scene};
use crate::text::{Key, t};

const LENGTH_MS: f64 = 180_000.0;
const PENALTY_MS: f64 = 10_000.0;
/// An answer stays up for this long, which also swallows the second half of a double click.
const SHOWN_MS: u32 = 450;
const FIRST_DIFFICULTY: u32 = 550;
const CLIMB: u32 = 50;

pub enum Msg {
    Start,
    /// Goes on after a puzzle could not be made.
    TryAgain,
    Input(BoardInput),
    Tick,
    Made(Result<Option<Made>, Failure>),
}

#[derive(Default)]
pub struct Rush {
    posed: Option<Posed>,
    coach: Coach,
    making: Task,
    /// The time used before the puzzle on show, and when that was set. The clock runs only while
    /// there is a puzzle to solve.
    used_ms: f64,
    since: Option<f64>,
    ticking: Task,
    pub solved: u32,
    /// The numbers of the mixed puzzles that were missed.
    pub missed: Vec<u64>,
    /// The best score before this rush.
    pub to_beat: u32,
    /// Whether the next puzzle could not be made. The clock stands meanwhile.
    pub has_failed: bool,
    pub is_over: bool,
}

impl Rush {
    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Start => {
                *self = Self { to_beat: cx.io.storage.achievements().rush, ..Self::default() };
                self.make(0, cx);
            }
            Msg::Input(input) if input.is_motion() || self.since.is_none() => {
                cx.redraw_only(Redraw::Nothing)
            }
            // A timer may be late, and an answer after the end must not count.
            Msg::Input(_) | Msg::Tick if self.left_ms(cx) <= 0.0 => self.end(cx),
            Msg::Input(input) => self.answer(input, cx),
            Msg::Tick => self.tick(cx),
            Msg::Made(Ok(Some(made))) => self.pose(made, cx),
            Msg::Made(failed) => {
                self.has_failed = true;
                failed.err().into_iter().for_each(|failure| cx.notify(failure.into()));
            }
            Msg::TryAgain if self.has_failed => self.make(0, cx),
            Msg::TryAgain => {}
        }
    }

    fn left_ms(&self, shared: &Shared) -> f64 {
        let now = shared.io.platform.now();
        LENGTH_MS - self.used_ms - self.since.map_or(0.0, |since| now - since)
    }

    fn tick(&mut self, cx: &mut Cx<Msg>) {
        self.ticking = cx.after((self.left_ms(cx) % 1000.0) as u32 + 1, Msg::Tick);
    }

    fn make(&mut self, pause_ms: u32, cx: &mut Cx<Msg>) {
        let (io, points) = (cx.io.clone(), FIRST_DIFFICULTY + CLIMB * self.solved);
        self.has_failed = false;
        let pause = io.platform.sleep(pause_ms);
        self.making = cx.spawn(async move {
            let made = making::fitting(&io, Theme::Mixed, points).await;
            pause.await;
            Msg::Made(made)
        });
    }

    fn pose(&mut self, made: Made, cx: &mut Cx<Msg>) {
        let posed = Posed::new(made);
        posed.introduce(Theme::Mixed, cx);
        (self.posed, self.coach, self.since) = (Some(posed), Coach::default(), Some(cx.now()));
        self.tick(cx);
    }

    fn answer(&mut self, input: BoardInput, cx: &mut Cx<Msg>) {
        let Some(posed) = &mut self.posed else { return };
        let Some(cell) = posed.input(input) else { return };
        let Some(is_right) = posed.made.question.judge(cell) else {
            return cx.announce(t::PRACTICE_NOT_A_CHOICE);
        };
        if is_right {
            self.solved += 1;
            // The score is kept as it grows, so that leaving early loses nothing.
            achieve(cx, |all| all.rush = all.rush.max(self.solved));
            self.coach.say(cx, t::rush_right(self.solved), Some(Marked(cell, Mark::Safe)));
            sound(Tune::Open, cx);
        } else {
            self.missed.push(posed.made.number);
            self.used_ms += PENALTY_MS;
            self.coach.say(cx, t::RUSH_WRONG, Some(Marked(cell, Mark::Fault)));
        }
        (self.used_ms, self.since) = (LENGTH_MS - self.left_ms(cx), None);
        self.ticking.stop();
        if self.left_ms(cx) > 0.0 { self.make(SHOWN_MS, cx) } else { self.end(cx) }
    }

    fn end(&mut self, cx: &mut Cx<Msg>) {
        (self.used_ms, self.since, self.is_over) = (LENGTH_MS, None, true);
        self.ticking.stop();
        cx.announce(t::rush_over(self.solved));
        sound(Tune::Win, cx);
    }

    pub fn is_under_way(&self) -> bool {
        (self.posed.is_some() || self.making.is_running()) && !self.is_over
    }

    pub fn task(&self) -> Option<Key> {
        Some(self.posed.as_ref()?.task(Theme::Mixed))
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Option<Scene<'a>> {
        let mut scene = self.posed.as_ref()?.scene(&self.coach, false, shared);
        scene.hud.seconds = Some((self.left_ms(shared) / 1000.0).ceil() as u32);
        if self.is_over {
            scene.handling = Handling::Still;
        }
        Some(scene)
    }
}
