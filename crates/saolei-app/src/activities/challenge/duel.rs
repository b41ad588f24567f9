//! Two games on one board, played back side by side, and who led when.

use std::rc::Rc;

use saolei_api::challenge::{Attempt, Score};
use saolei_rules::{Playback, Recording};

use super::pace::Pace;
use super::rival::{Rival, attempt_of, entrant};
use super::rounds::Races;
use crate::context::{Cx, Shared, Task};
use crate::layout::cell_at;
use crate::record::Record;
use crate::record::challenge::{Entrant, Role};
use crate::scene::{Hud, Pointer, Scene, Spotlight};

/// In percent.
pub const SPEEDS: [u32; 5] = [50, 100, 200, 400, 1600];
/// A frame that took longer, as in a hidden tab, moves the games on by only this much.
const LONGEST_FRAME_MS: f64 = 250.0;
/// The chart has this many steps.
const STEPS: u32 = 240;
/// A lead that lasts less than this part of the race is not worth naming.
const BRIEFEST_LEAD: u32 = 25;

pub enum Msg {
    TogglePlaying,
    /// Goes to this many milliseconds into the race.
    Seek(u32),
    Speed(u32),
    Frame,
}

struct Side {
    recording: Recording,
    pace: Pace,
    /// The time of the first reveal, among the events.
    start_ms: u32,
    playback: Playback,
    /// How many events have been played.
    position: usize,
    spotlight: Spotlight,
}

impl Side {
    fn new(Attempt { recording, .. }: Attempt) -> Self {
        Self {
            pace: Pace::of(&recording),
            start_ms: recording.play().start_ms().unwrap_or(0),
            playback: recording.start(),
            position: 0,
            spotlight: Spotlight::default(),
            recording,
        }
    }

    fn seek(&mut self, time_ms: u32) {
        let (events, until) = (&self.recording.events, self.start_ms.saturating_add(time_ms));
        let position = events.partition_point(|event| event.time_ms <= until);
        if position < self.position {
            (self.playback, self.position) = (self.recording.start(), 0);
        }
        for &event in &events[std::mem::replace(&mut self.position, position)..position] {
            self.playback.feed(event);
        }
        let size = self.recording.minefield.size();
        self.spotlight = Spotlight::on(self.pointer().and_then(|place| cell_at(size, place)));
    }

    fn pointer(&self) -> Option<[f64; 2]> {
        let last = self.recording.events[..self.position].last()?;
        let scale = f64::from(self.recording.cell_size.get());
        Some([last.x, last.y].map(|pixels| (f64::from(pixels) + 0.5) / scale))
    }
}

/// In every pair here, the player's side comes first.
pub struct Duel {
    pub rival: Rc<Rival>,
    pub entrants: [Entrant; 2],
    /// The try that decided the round, if the player's is a later one.
    pub first: Option<Entrant>,
    pub score: Score,
    sides: [Side; 2],
    /// The player's lead in solved 3BV, at even steps from the start to the end.
    pub leads: Vec<i64>,
    /// When the lead was taken, and by which side.
    pub changes: Vec<(u32, usize)>,
    elapsed: u32,
    /// While it plays: the real time of the last frame, the game time then, and the wait for the next.
    running: Option<(f64, f64, Task)>,
    pub speed: u32,
}

impl Duel {
    /// There is none while the rival's game stands alone.
    pub(super) fn new(rival: Rc<Rival>, own: Option<&Record>, shared: &Shared) -> Option<Self> {
        let (kept, races, mut first) = (&rival.kept, Races::of(&shared.history), None);
        let game = match kept.role {
            Role::Answered | Role::Watched => rival.answers.clone()?,
            _ => {
                let mut game = attempt_of(own?, "");
                game.earlier_tries = races.earlier(kept, false, own?.facts.id);
                first = races.decider(kept).filter(|_| game.earlier_tries > 0);
                game
            }
        };
        let mut duel = Self {
            entrants: [entrant(&game), kept.sender.clone()],
            first,
            score: rival.series.score(&races),
            sides: [game, rival.game.clone()].map(Side::new),
            rival,
            leads: Vec::new(),
            changes: Vec::new(),
            elapsed: 0,
            running: None,
            speed: 100,
        };
        duel.leads = (0..=STEPS).map(|step| duel.lead_at(duel.part(step, STEPS))).collect();
        duel.changes = duel.find_changes();
        duel.seek(0);
        Some(duel)
    }

    fn find_changes(&self) -> Vec<(u32, usize)> {
        let mut times = Vec::from_iter(self.sides.iter().flat_map(|side| side.pace.times()));
        times.sort_unstable();
        let leader = |&time_ms: &u32| match self.lead_at(time_ms) {
            0 => None,
            lead => Some((time_ms, usize::from(lead < 0))),
        };
        let mut all = Vec::from_iter(times.iter().filter_map(leader));
        all.dedup_by_key(|change| change.1);
        let ends = all.iter().skip(1).map(|next| Some(next.0)).chain([None]);
        let lasts = |(change, end): (&(u32, usize), Option<u32>)| {
            end.is_none_or(|end| end - change.0 >= self.part(1, BRIEFEST_LEAD)).then_some(*change)
        };
        let mut lasting = Vec::from_iter(all.iter().zip(ends).filter_map(lasts));
        lasting.dedup_by_key(|change| change.1);
        lasting
    }

    pub(super) fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::TogglePlaying if self.running.is_some() => self.running = None,
            Msg::TogglePlaying => {
                self.seek(if self.elapsed == self.duration() { 0 } else { self.elapsed });
                self.run_from(self.elapsed.into(), cx);
            }
            Msg::Seek(time_ms) => {
                self.seek(time_ms);
                self.running = None;
            }
            Msg::Speed(speed) => self.speed = speed,
            Msg::Frame => {
                let Some((then, game_ms, _)) = self.running.take() else { return };
                let passed =
                    if cx.attended { (cx.now() - then).min(LONGEST_FRAME_MS) } else { 0.0 };
                let game_ms = game_ms + passed * f64::from(self.speed) / 100.0;
                self.seek(game_ms as u32);
                if self.elapsed < self.duration() {
                    self.run_from(game_ms, cx);
                }
            }
        }
    }

    fn run_from(&mut self, game_ms: f64, cx: &mut Cx<Msg>) {
        let next = cx.next_frame(LONGEST_FRAME_MS as u32, Msg::Frame);
        self.running = Some((cx.now(), game_ms, next));
    }

    fn seek(&mut self, time_ms: u32) {
        self.elapsed = time_ms.min(self.duration());
        self.sides.iter_mut().for_each(|side| side.seek(self.elapsed));
    }

    pub fn duration(&self) -> u32 {
        self.entrants[0].finish.time_ms.max(self.entrants[1].finish.time_ms)
    }

    /// The time at which `done` of `whole` equal parts of the race have passed.
    pub fn part(&self, done: u32, whole: u32) -> u32 {
        (u64::from(self.duration()) * u64::from(done) / u64::from(whole)) as u32
    }

    pub fn elapsed(&self) -> u32 {
        self.elapsed
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn solved_at(&self, time_ms: u32) -> [u32; 2] {
        self.sides.each_ref().map(|side| side.pace.solved_at(time_ms))
    }

    pub fn lead_at(&self, time_ms: u32) -> i64 {
        let [own, other] = self.solved_at(time_ms).map(i64::from);
        own - other
    }

    pub fn scene(&self, side: usize) -> Scene<'_> {
        let side = &self.sides[side];
        let (game, held) = (side.playback.game(), side.playback.held());
        let place = side.pointer().filter(|_| !game.status().is_over());
        Scene {
            held,
            pointer: place.map(|place| Pointer { place, left: false, right: false }),
            spotlight: side.spotlight.clone(),
            may_turn: false,
            ..Scene::new(game.size(), Hud::default(), |cell| game.tile(cell).into())
        }
    }
}
