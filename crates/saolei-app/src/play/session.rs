//! The live game: it lays the mines, stamps and records input, and knows when it needs the solver.

use std::collections::VecDeque;

use saolei_rules::{
    Action, Cell, Event, FirstClick, Game, Input, Level, Minefield, Move, Playback, Recording, Rng,
    Status,
};

use super::clock::Clock;
use crate::layout::centre;
use crate::records::{About, Mode, Origin, Record};
use crate::settings::Settings;

/// Work for the solver, which the game waits for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Need {
    /// A no-guess board that starts at this cell.
    Board(Cell),
    /// Fair mode: these cells are about to open, and one is a mine.
    Rescue(Vec<Cell>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    Moved(Move),
    Needs(Need),
    /// A daily board was clicked away from its marked start, which opens nothing.
    OffStart,
}

#[derive(Debug)]
pub struct Session {
    pub(super) record: Record,
    playback: Playback,
    clock: Clock,
    rng: Rng,
    pub(super) paused: bool,
    /// The events that changed a cell, by their place in the recording.
    moves: Vec<usize>,
    /// The event that waits for the solver, and any that came after it.
    waiting: Option<Event>,
    backlog: VecDeque<Event>,
    /// How many events are in storage, or `None` if the whole record must be written.
    pub(super) saved: Option<usize>,
}

impl Session {
    /// A game whose mines are laid after its first click. `seed` must be fresh entropy.
    pub fn fresh(level: Level, mode: Mode, seed: u64) -> Self {
        Self::begin(Minefield::empty(level.size()), level, mode, Origin::Fresh, seed)
    }

    /// A game on a board that is never altered.
    pub fn fixed(field: Minefield, origin: Origin, seed: u64) -> Self {
        let level = field.level();
        Self::begin(field, level, Mode::Classic, origin, seed)
    }

    fn begin(field: Minefield, level: Level, mode: Mode, origin: Origin, seed: u64) -> Self {
        let about = About {
            id: seed,
            date: 0,
            level,
            mode,
            origin,
            assisted: false,
            grade: None,
            player: String::new(),
            time_ms: 0,
        };
        Self::resume(
            Record { about, start: None, recording: Recording::new(field, Vec::new()) },
            seed,
            0.0,
        )
    }

    /// Notes the cell that the board is meant to be started from.
    pub fn starting_at(mut self, start: Option<Cell>) -> Self {
        self.record.start = start;
        self
    }

    /// Notes that the board needs no guess.
    pub fn graded(mut self, grade: Option<u8>) -> Self {
        (self.record.about.mode, self.record.about.grade) = (Mode::NoGuess, grade);
        self
    }

    /// An unranked game on the board of `record`, which carries on after its first `events`.
    /// The daily board of `today` stays one, so that clearing it keeps the streak.
    pub fn play_on(record: &Record, events: usize, today: u32, seed: u64, now: f64) -> Self {
        let mut recording = record.recording.clone();
        recording.events.truncate(events);
        let played = recording.play();
        let start = played.start_ms().unwrap_or(u32::MAX);
        recording
            .events
            .iter_mut()
            .for_each(|event| event.time_ms = event.time_ms.saturating_sub(start));
        let about = About {
            id: seed,
            mode: if record.about.mode == Mode::Fair { Mode::Classic } else { record.about.mode },
            origin: if record.about.origin == Origin::Daily(today) {
                record.about.origin
            } else {
                Origin::Retried
            },
            assisted: events > 0,
            player: String::new(),
            time_ms: played.time_ms(),
            ..record.about
        };
        Self::resume(Record { about, start: record.start, recording }, seed, now)
    }

    /// Carries on with a stored game.
    pub fn resume(record: Record, seed: u64, now: f64) -> Self {
        let mut session = Self {
            playback: record.recording.start(),
            clock: Clock::stopped_at(record.about.time_ms),
            record,
            rng: Rng::new(seed),
            paused: false,
            moves: Vec::new(),
            waiting: None,
            backlog: VecDeque::new(),
            saved: None,
        };
        session.replay(now);
        session
    }

    /// Feeds the recorded events to a new playback, and lets go of any buttons that they leave down.
    fn replay(&mut self, now: f64) {
        for event in std::mem::take(&mut self.record.recording.events) {
            self.feed(event, now);
        }
        if let Some(&last) =
            self.record.recording.events.last().filter(|_| !self.playback.is_released())
        {
            self.feed(Event { input: Input::Cancel, ..last }, now);
        }
    }

    /// Takes an input at `place`, in fractional cell coordinates.
    pub fn input(
        &mut self,
        input: Input,
        place: [f64; 2],
        now: f64,
        settings: &Settings,
    ) -> Option<Effect> {
        if self.paused || self.status().is_over() {
            return None;
        }
        let scale = f64::from(self.record.recording.cell_size.get());
        let [x, y] = place.map(|cells| (cells * scale).floor() as i32);
        let event = Event { time_ms: self.tick(now), input, x, y };
        let still =
            self.record.recording.events.last().is_some_and(|last| (last.x, last.y) == (x, y));
        if input == Input::Move && (still || self.status() == Status::Ready) {
            return None;
        }
        if self.is_waiting() {
            // Clicks made while there is no board to see would be blind, so they are dropped.
            self.backlog.push_back(if self.status() == Status::Ready {
                Event { input: Input::Cancel, ..event }
            } else {
                event
            });
            return None;
        }
        self.take(event, now, settings)
    }

    /// Takes an action by key, touch or the solver.
    pub fn act(&mut self, action: Action, now: f64, settings: &Settings) -> Option<Effect> {
        let input = match action {
            Action::Reveal(_) => Input::Reveal,
            Action::Mark(_) => Input::Mark,
            Action::Chord(_) => Input::Chord,
        };
        self.input(input, centre(action.cell()), now, settings)
    }

    fn take(&mut self, event: Event, now: f64, settings: &Settings) -> Option<Effect> {
        let action = self.playback.peek(event);
        if matches!(action, Some(Action::Mark(_)))
            && self.game().question_marks() != settings.question_marks
        {
            self.feed(Event { input: Input::ToggleQuestionMarks, ..event }, now);
        }
        let targets: Vec<Cell> =
            action.into_iter().flat_map(|action| self.game().targets(action)).collect();
        let guarded =
            matches!(self.record.about.origin, Origin::Daily(_)) && self.status() == Status::Ready;
        if guarded && targets.first().is_some_and(|&cell| self.record.start != Some(cell)) {
            self.feed(Event { input: Input::Cancel, ..event }, now);
            return Some(Effect::OffStart);
        }
        let mode = self.record.about.mode;
        let need = match targets[..] {
            [start] if !self.is_laid() && mode == Mode::NoGuess => Some(Need::Board(start)),
            [start] if !self.is_laid() => {
                self.lay_at_random(start, settings.first_click);
                None
            }
            _ if mode == Mode::Fair
                && targets.iter().any(|&cell| self.game().minefield().is_mine(cell)) =>
            {
                Some(Need::Rescue(targets))
            }
            _ => None,
        };
        match need {
            Some(need) => {
                self.waiting = Some(event);
                Some(Effect::Needs(need))
            }
            None => self.feed(event, now).map(Effect::Moved),
        }
    }

    fn lay_at_random(&mut self, start: Cell, rule: FirstClick) {
        // The rule can change after a crowded Custom level was accepted under the other one.
        let level = self.record.about.level;
        let mut lay = |rule| Minefield::random(level, start, rule, &mut self.rng).ok();
        let field = lay(rule)
            .or_else(|| lay(FirstClick::Safe))
            .unwrap_or_else(|| Minefield::from_fn(level.size(), |_| true));
        self.replace_minefield(field);
    }

    fn replace_minefield(&mut self, field: Minefield) {
        if self.playback.replace_minefield(field.clone()).is_ok() {
            self.record.recording.minefield = field;
            self.saved = None;
        }
    }

    fn feed(&mut self, event: Event, now: f64) -> Option<Move> {
        let before = self.status();
        if before.is_over() {
            return None;
        }
        let events = &mut self.record.recording.events;
        let made = self.playback.feed(event);
        self.moves.extend(made.filter(|made| made.effective).map(|_| events.len()));
        events.push(event);
        if self.status().is_over() {
            self.paused = false;
            self.record.about.time_ms = self.playback.time_ms();
            self.clock = Clock::stopped_at(self.record.about.time_ms);
        } else if self.status() != before {
            self.clock.set_running(!self.paused, now);
        }
        made
    }

    /// Answers [`Need::Board`], and makes the first click.
    pub fn board_found(
        &mut self,
        field: Minefield,
        start: Option<Cell>,
        grade: Option<u8>,
        now: f64,
    ) -> Option<Effect> {
        (self.record.start, self.record.about.grade) = (start, grade);
        self.rescued(Some(field), now)
    }

    /// Answers [`Need::Rescue`], with the redrawn mines if the guess is forgiven, and makes the
    /// move. Call [`Self::catch_up`] next.
    pub fn rescued(&mut self, field: Option<Minefield>, now: f64) -> Option<Effect> {
        let event = self.waiting.take()?;
        if let Some(field) = field {
            self.replace_minefield(field);
        }
        self.feed(event, now).map(Effect::Moved)
    }

    /// Plays the input that came while the game waited, up to its next effect.
    pub fn catch_up(&mut self, now: f64, settings: &Settings) -> Option<Effect> {
        while !self.is_waiting()
            && let Some(event) = self.backlog.pop_front()
        {
            if let effect @ Some(_) = self.take(event, now, settings) {
                return effect;
            }
        }
        None
    }

    /// Drops the input that waits for the solver.
    pub fn stop_waiting(&mut self, now: f64) {
        self.backlog.clear();
        if let Some(event) = self.waiting.take() {
            self.feed(Event { input: Input::Cancel, ..event }, now);
        }
    }

    /// A first click stays unless it lost, so that undo cannot turn a promised start into a gamble.
    pub fn can_undo(&self) -> bool {
        let opened_first = || self.moves.last() == self.first_reveal().as_ref();
        match self.status() {
            _ if self.paused || self.is_waiting() => false,
            Status::Lost => true,
            Status::Playing => !opened_first(),
            Status::Ready | Status::Won => false,
        }
    }

    /// The event that opened the first cell: the first move that was not a mark.
    fn first_reveal(&self) -> Option<usize> {
        let is_mark = |i: &usize| {
            matches!(self.record.recording.events[*i].input, Input::Mark | Input::RightDown)
        };
        self.moves.iter().copied().find(|i| !is_mark(i))
    }

    /// Takes back the last move. A loss stays in the history: what follows is another game.
    pub fn undo(&mut self, now: f64) -> bool {
        if !self.can_undo() {
            return false;
        }
        if self.status() == Status::Lost {
            self.record.about.id = self.rng.next_u64();
        }
        self.record.about.assisted = true;
        self.rewind(now);
        true
    }

    /// Takes back the last move if it was a mark on `cell`. This is no help: a mark tells nothing.
    pub fn retract_mark(&mut self, cell: Cell, now: f64) {
        let marked = self
            .moves
            .last()
            .is_some_and(|&i| self.record.recording.events[i].input == Input::Mark);
        if marked && self.last_cell() == Some(cell) {
            self.rewind(now);
        }
    }

    fn rewind(&mut self, now: f64) {
        self.record.recording.events.truncate(std::mem::take(&mut self.moves).pop().unwrap_or(0));
        self.playback = self.record.recording.start();
        self.saved = None;
        self.replay(now);
    }

    /// Marks the game as assisted, unless it is over.
    pub fn assist(&mut self) {
        self.record.about.assisted |= !self.status().is_over();
    }

    pub fn set_paused(&mut self, paused: bool, now: f64) {
        let playing = self.status() == Status::Playing;
        self.paused = paused && playing;
        self.clock.set_running(playing && !paused, now);
        self.tick(now);
    }

    /// Reads the clock.
    pub fn tick(&mut self, now: f64) -> u32 {
        self.record.about.time_ms = self.clock.read(now);
        self.record.about.time_ms
    }

    /// Dates the game, once, when it ends or is abandoned. `helped` is whether it had help elsewhere.
    pub fn close(&mut self, date: i64, helped: bool) {
        self.record.about.assisted |= helped;
        self.record.about.date = date;
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn about(&self) -> &About {
        &self.record.about
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn status(&self) -> Status {
        self.game().status()
    }

    pub fn is_laid(&self) -> bool {
        self.game().minefield().level() == self.record.about.level
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// The cell of the last move that changed something.
    pub fn last_cell(&self) -> Option<Cell> {
        let recording = &self.record.recording;
        recording.events[*self.moves.last()?].cell(self.game().size(), recording.cell_size)
    }
}
