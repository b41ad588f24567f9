//! The live game: it lays the mines, stamps and records input, and knows when it needs the solver.

mod clock;
mod journal;

use std::collections::VecDeque;

use saolei_api::Board;
use saolei_rules::{
    Action, Cell, Event, FirstClick, Game, Input, Level, Minefield, Move, Playback, Recording, Rng,
    Status,
};

use crate::policy::Situation;
use crate::record::{Facts, Help, Known, Mode, Origin, Player, Record, Target};
use crate::settings::Settings;
use clock::Clock;
pub use journal::Changes;

/// Work for the solver, which the game waits for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Need {
    /// A no-guess or picked board that starts at this cell.
    Board(Cell),
    /// Fair mode: these cells are about to open, and one is a mine.
    Rescue(Vec<Cell>),
}

/// What came of an input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reaction {
    Moved(Move),
    Needs(Need),
    /// A daily board or a race was clicked away from its marked start, which opens nothing.
    OffStart,
}

#[derive(Debug)]
pub struct Session {
    record: Record,
    playback: Playback,
    clock: Clock,
    rng: Rng,
    paused: bool,
    /// The events that changed a cell, by their place in the recording.
    moves: Vec<usize>,
    /// The event that waits for the solver, and any that came after it.
    waiting: Option<Event>,
    backlog: VecDeque<Event>,
    /// How many events are in storage, or `None` if the whole record must be written.
    saved: Option<usize>,
}

impl Session {
    /// A game whose mines are laid after its first click. `seed` must be fresh entropy.
    pub fn fresh(level: Level, mode: Mode, seed: u64) -> Self {
        let facts = Facts::new(seed, level, mode, Origin::Fresh);
        let recording = Recording::new(Minefield::empty(level.size()), Vec::new());
        Self::resume(Record { facts, start: None, recording }, Vec::new(), seed, 0.0)
    }

    /// A game on a board that is never altered.
    pub fn fixed(Board { field, start, grade, .. }: Board, origin: Origin, seed: u64) -> Self {
        let mode = if grade.is_some() { Mode::NoGuess } else { Mode::Classic };
        let facts = Facts { grade, ..Facts::new(seed, field.level(), mode, origin) };
        let recording = Recording::new(field, Vec::new());
        Self::resume(Record { facts, start, recording }, Vec::new(), seed, 0.0)
    }

    /// Another game on the board of `record`, which carries on after its first `events`. Its mines
    /// stay where they are, so it is never Fair.
    pub fn play_on(record: &Record, events: usize, origin: Origin, seed: u64, now: f64) -> Self {
        let mut recording = record.recording.clone();
        recording.events.truncate(events);
        let played = recording.play();
        let start = played.start_ms().unwrap_or(u32::MAX);
        recording
            .events
            .iter_mut()
            .for_each(|event| event.time_ms = event.time_ms.saturating_sub(start));
        let earlier = &record.facts;
        let mode = if earlier.mode == Mode::Fair { Mode::Classic } else { earlier.mode };
        let facts = Facts {
            help: (events > 0).then_some(Help::Undo),
            known: if earlier.was_helped() { Known::Helped } else { earlier.known },
            grade: earlier.grade,
            target: earlier.target,
            time_ms: played.time_ms(),
            ..Facts::new(seed, earlier.level, mode, origin)
        };
        Self::resume(Record { facts, start: record.start, recording }, Vec::new(), seed, now)
    }

    /// Carries on with a game, and with the input that was `waiting` for the solver.
    pub fn resume(record: Record, waiting: Vec<Event>, seed: u64, now: f64) -> Self {
        let mut session = Self {
            playback: record.recording.start(),
            clock: Clock::stopped_at(record.facts.time_ms),
            record,
            rng: Rng::new(seed),
            paused: false,
            moves: Vec::new(),
            waiting: None,
            backlog: waiting.into(),
            saved: None,
        };
        session.replay(now);
        session
    }

    /// Feeds the recorded events to a new playback.
    fn replay(&mut self, now: f64) {
        for event in std::mem::take(&mut self.record.recording.events) {
            self.feed(event, now);
        }
        self.release(now);
    }

    /// Lets go of any buttons that are down, after whatever waits for the solver.
    fn release(&mut self, now: f64) {
        let cancel = |last| Event { input: Input::Cancel, ..last };
        if let Some(&last) = self.backlog.back().or(self.waiting.as_ref()) {
            self.backlog.extend((last.input != Input::Cancel).then(|| cancel(last)));
        } else if let Some(&last) =
            self.record.recording.events.last().filter(|_| !self.playback.is_released())
        {
            self.feed(cancel(last), now);
        }
    }

    /// Takes an input at `place`, in fractional cell coordinates.
    pub fn input(
        &mut self,
        input: Input,
        place: [f64; 2],
        now: f64,
        settings: &Settings,
    ) -> Option<Reaction> {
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

    fn take(&mut self, event: Event, now: f64, settings: &Settings) -> Option<Reaction> {
        let action = self.playback.peek(event);
        if matches!(action, Some(Action::Mark(_)))
            && self.game().question_marks() != settings.question_marks
        {
            self.feed(Event { input: Input::ToggleQuestionMarks, ..event }, now);
        }
        let targets: Vec<Cell> =
            action.into_iter().flat_map(|action| self.game().targets(action)).collect();
        if self.situation().must_keep_start()
            && targets.first().is_some_and(|&cell| self.record.start != Some(cell))
        {
            self.feed(Event { input: Input::Cancel, ..event }, now);
            return Some(Reaction::OffStart);
        }
        let mode = self.record.facts.mode;
        let need = match targets[..] {
            [start] if !self.is_laid() && mode.is_searched() => Some(Need::Board(start)),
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
                Some(Reaction::Needs(need))
            }
            None => self.feed(event, now).map(Reaction::Moved),
        }
    }

    fn lay_at_random(&mut self, start: Cell, rule: FirstClick) {
        // The rule can change after a crowded Custom level was accepted under the other one.
        let level = self.record.facts.level;
        let rule = if level.mines() <= rule.room(level.size()) { rule } else { FirstClick::Safe };
        let field = Minefield::random(level, start, rule, &mut self.rng);
        self.record.facts.first_click = Some(rule);
        self.replace_minefield(
            field.unwrap_or_else(|_| Minefield::from_fn(level.size(), |_| true)),
        );
    }

    fn replace_minefield(&mut self, field: Minefield) {
        if self.playback.replace_minefield(field.clone()).is_ok() {
            self.record.recording.minefield = field;
            self.saved = None;
        }
        if self.record.facts.player == Player::Solver {
            self.accept_help(Help::Solver);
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
            self.record.facts.time_ms = self.playback.time_ms();
            self.clock = Clock::stopped_at(self.record.facts.time_ms);
        } else if self.status() != before {
            self.clock.set_running(!self.paused, now);
        }
        made
    }

    /// Notes what the board that is about to be found was picked for.
    pub fn aim_at(&mut self, target: Option<Target>) {
        self.record.facts.target = target;
    }

    /// Answers [`Need::Board`], and makes the first click.
    pub fn board_found(&mut self, board: Board, now: f64) -> Option<Reaction> {
        (self.record.start, self.record.facts.grade) = (board.start, board.grade);
        self.rescued(Some(board.field), now)
    }

    /// Answers [`Need::Rescue`], with the redrawn mines if the guess is forgiven, and makes the
    /// move. Call [`Self::catch_up`] next.
    pub fn rescued(&mut self, field: Option<Minefield>, now: f64) -> Option<Reaction> {
        let event = self.waiting.take()?;
        if let Some(field) = field {
            self.replace_minefield(field);
        }
        self.feed(event, now).map(Reaction::Moved)
    }

    /// Plays the input that came while the game waited, up to its next reaction.
    pub fn catch_up(&mut self, now: f64, settings: &Settings) -> Option<Reaction> {
        while !self.is_waiting()
            && let Some(event) = self.backlog.pop_front()
        {
            if let reaction @ Some(_) = self.take(event, now, settings) {
                return reaction;
            }
        }
        None
    }

    /// Drops the click that waits for a board. One that waits for a rescue cannot be
    /// dropped, since its waiting has shown that it hit a mine.
    pub fn stop_searching(&mut self, now: f64) {
        if self.is_laid() {
            return;
        }
        self.backlog.clear();
        if let Some(event) = self.waiting.take() {
            self.feed(Event { input: Input::Cancel, ..event }, now);
        }
    }

    /// The game as [`crate::policy`] sees it.
    pub fn situation(&self) -> Situation<'_> {
        Situation {
            facts: self.facts(),
            status: self.status(),
            paused: self.paused,
            waiting: self.is_waiting(),
            has_move_to_undo: self.has_move_to_undo(),
        }
    }

    /// A first click stays unless it lost, so that undo cannot turn a promised start into a gamble.
    fn has_move_to_undo(&self) -> bool {
        match self.status() {
            Status::Lost => true,
            Status::Playing => self.moves.last() != self.first_reveal().as_ref(),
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
    pub fn undo(&mut self, now: f64) {
        if !self.has_move_to_undo() || self.is_waiting() {
            return;
        }
        if self.status() == Status::Lost {
            self.record.facts.id = self.rng.next_u64();
        }
        self.rewind(now);
        self.accept_help(Help::Undo);
    }

    /// Takes back the last move if it was a mark on `cell`. This is no help: a mark tells nothing.
    pub fn retract_mark(&mut self, cell: Cell, now: f64) {
        let marked = self
            .moves
            .last()
            .is_some_and(|&i| self.record.recording.events[i].input == Input::Mark);
        if marked && self.last_cell() == Some(cell) && !self.is_waiting() {
            self.rewind(now);
        }
    }

    fn rewind(&mut self, now: f64) {
        self.record.recording.events.truncate(std::mem::take(&mut self.moves).pop().unwrap_or(0));
        self.playback = self.record.recording.start();
        self.saved = None;
        self.replay(now);
    }

    /// Notes that the game has had help, unless it is over or has no mines yet to be told of.
    pub fn accept_help(&mut self, help: Help) {
        if self.is_laid() && !self.status().is_over() {
            self.record.facts.help.get_or_insert(help);
        }
    }

    /// Notes what the player knows of the board from elsewhere.
    pub fn learn(&mut self, known: Known) {
        self.record.facts.known = self.record.facts.known.max(known);
    }

    /// Notes who is about to make a move.
    pub fn hand_to(&mut self, player: Player) {
        if !self.status().is_over() {
            self.record.facts.player = player;
        }
    }

    /// A daily board that has not been begun by the end of its day is late.
    pub fn note_day(&mut self, today: u32) {
        if self.status() == Status::Ready {
            self.begin_on(today);
        }
    }

    /// Notes the day on which the game begins.
    pub fn begin_on(&mut self, today: u32) {
        if let Origin::Daily { day, late } = &mut self.record.facts.origin {
            *late = *day != today;
        }
    }

    pub fn set_paused(&mut self, paused: bool, now: f64) {
        let may_pause = self.situation().may_pause();
        self.clock.set_running(self.status() == Status::Playing && !(paused && may_pause), now);
        let time_ms = self.tick(now);
        if !std::mem::replace(&mut self.paused, paused && may_pause) && self.paused {
            self.release(now);
            let pauses = self
                .record
                .facts
                .pauses
                .iter_mut()
                .filter(|pauses| pauses.last() != Some(&time_ms));
            pauses.for_each(|pauses| pauses.push(time_ms));
        }
    }

    /// Holds the clock of a race to the calendar, whatever became of the tab. `date` is the Unix time.
    pub fn keep_up(&mut self, date: i64, now: f64) {
        match (self.playback.game().status(), &mut self.record.facts.origin) {
            (Status::Ready, Origin::Race { began, .. }) => *began = date,
            (Status::Playing, Origin::Race { began, .. }) => {
                self.clock.catch_up(date.saturating_sub(*began) as f64, now)
            }
            _ => {}
        }
    }

    /// What the clock would read.
    pub fn time_at(&self, now: f64) -> u32 {
        self.clock.clone().read(now)
    }

    /// Reads the clock.
    pub fn tick(&mut self, now: f64) -> u32 {
        self.record.facts.time_ms = self.clock.read(now);
        self.record.facts.time_ms
    }

    /// Dates the game, when it ends or is abandoned.
    pub fn close(&mut self, date: i64) {
        self.record.facts.date = date;
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn facts(&self) -> &Facts {
        &self.record.facts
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
        self.game().minefield().level() == self.record.facts.level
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
