//! A recorded game at any moment of its course.

use saolei_rules::{Event, Figures, Input, Playback, Progress, Shape, Status};

use crate::record::Record;

const MOST_TRAIL_POINTS: usize = 200;

pub struct Viewer {
    record: Record,
    playback: Playback,
    /// How many events have been played.
    position: usize,
    /// The moment shown, in the events' time.
    time_ms: u32,
    /// The time of the first reveal.
    start_ms: u32,
    /// The position after each move that changed a cell, with the solved 3BV by then.
    moves: Vec<(usize, u32)>,
    /// The status, score and figures at the end.
    ending: (Status, u32, Figures),
}

impl Viewer {
    pub fn new(mut record: Record) -> Self {
        let shape = Shape::of(&record.recording.minefield);
        let mut progress = Progress::new(&shape);
        let mut playback = record.recording.start();
        let (mut moves, mut latest, mut length) = (Vec::new(), 0, 0);
        for event in &mut record.recording.events {
            // Seeking searches by time, and some programs let it step back a little.
            latest = event.time_ms.max(latest);
            event.time_ms = latest;
            length += 1;
            if playback.feed(*event).is_some_and(|made| made.effective) {
                playback.game().just_opened().iter().for_each(|&cell| progress.open(cell));
                moves.push((length, progress.solved()));
            }
            if playback.game().status().is_over() {
                break;
            }
        }
        record.recording.events.truncate(length);
        let ending = (playback.game().status(), playback.game().score(), record.figures(&playback));
        let start_ms = playback.start_ms().unwrap_or(0);
        Self {
            playback: record.recording.start(),
            record,
            position: 0,
            time_ms: start_ms,
            start_ms,
            moves,
            ending,
        }
    }

    fn events(&self) -> &[Event] {
        &self.record.recording.events
    }

    /// Shows the game after its first `position` events.
    pub fn seek_position(&mut self, position: usize) {
        let position = position.min(self.events().len());
        if position < self.position {
            (self.playback, self.position) = (self.record.recording.start(), 0);
        }
        for &event in &self.record.recording.events[self.position..position] {
            self.playback.feed(event);
        }
        self.position = position;
        self.time_ms = self.events()[..position].last().map_or(0, |event| event.time_ms);
    }

    /// Shows the game `ms` after its first reveal.
    pub fn seek(&mut self, ms: u32) {
        let time_ms = self.start_ms + ms.min(self.duration());
        self.seek_position(self.events().partition_point(|event| event.time_ms <= time_ms));
        self.time_ms = time_ms;
    }

    /// Goes to just after the next move, or the one before.
    pub fn step(&mut self, forwards: bool) {
        let mut stops = self.moves.iter().map(|stop| stop.0);
        let position = match forwards {
            true => stops.find(|&stop| stop > self.position).unwrap_or(usize::MAX),
            false => stops.rfind(|&stop| stop < self.position).unwrap_or(0),
        };
        self.seek_position(position);
    }

    /// Goes to just after this many moves.
    pub fn seek_move(&mut self, count: usize) {
        let stop = count.min(self.moves.len()).checked_sub(1);
        self.seek_position(stop.map_or(0, |stop| self.moves[stop].0));
    }

    /// How many moves have changed a cell so far.
    pub fn moves_made(&self) -> usize {
        self.moves.partition_point(|stop| stop.0 <= self.position)
    }

    /// The figures at the moment shown.
    pub fn figures(&self) -> Figures {
        let mut figures = self.ending.2;
        figures.bbbv_solved = self.moves[..self.moves_made()].last().map_or(0, |stop| stop.1);
        (figures.clicks, figures.path) = (self.playback.clicks(), self.playback.path());
        // A file's own time may differ a little from that of its events.
        figures.time_ms = if self.at_end() { figures.time_ms } else { self.elapsed() };
        figures
    }

    /// The game time at which the event with this index happens.
    pub fn time_of(&self, event: usize) -> u32 {
        self.events().get(event).map_or(0, |event| event.time_ms.saturating_sub(self.start_ms))
    }

    pub fn duration(&self) -> u32 {
        self.time_of(self.events().len().saturating_sub(1))
    }

    pub fn elapsed(&self) -> u32 {
        self.time_ms.saturating_sub(self.start_ms)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn at_end(&self) -> bool {
        self.position == self.events().len()
    }

    /// The latest position from which the game can still be played on.
    pub fn playable_position(&self) -> usize {
        self.position - usize::from(self.playback.game().status().is_over())
    }

    /// Where the pointer is, in fractional cell coordinates.
    pub fn pointer(&self) -> Option<[f64; 2]> {
        self.events()[..self.position].last().map(|event| self.place(event))
    }

    /// Where the pointer has been in the last `ms`, from where it was before that.
    pub fn trail(&self, ms: u32) -> impl Iterator<Item = [f64; 2]> + '_ {
        let played = &self.events()[..self.position];
        let first = played
            .partition_point(|event| event.time_ms.saturating_add(ms) < self.time_ms)
            .saturating_sub(1);
        // Some mice report a thousand times a second.
        let stride = 1 + (played.len() - first) / MOST_TRAIL_POINTS;
        played[first..].iter().step_by(stride).chain(played.last()).map(|event| self.place(event))
    }

    fn place(&self, event: &Event) -> [f64; 2] {
        let scale = f64::from(self.record.recording.cell_size.get());
        [event.x, event.y].map(|pixels| (f64::from(pixels) + 0.5) / scale)
    }

    /// Whether the left and the right button are down. A tap or key shows for a moment.
    pub fn buttons(&self) -> [bool; 2] {
        let mut down = [None; 2];
        for event in self.events()[..self.position].iter().rev().take(1000) {
            let recent = self.time_ms.saturating_sub(event.time_ms) < 150;
            let says = match event.input {
                Input::LeftDown | Input::ShiftLeftDown => [Some(true), None],
                Input::LeftUp => [Some(false), None],
                Input::RightDown => [None, Some(true)],
                Input::RightUp => [None, Some(false)],
                Input::MiddleDown => [Some(true); 2],
                Input::MiddleUp | Input::Cancel => [Some(false); 2],
                Input::Reveal => [Some(recent), None],
                Input::Mark => [None, Some(recent)],
                Input::Chord => [Some(recent); 2],
                _ => continue,
            };
            down = [down[0].or(says[0]), down[1].or(says[1])];
        }
        down.map(|down| down == Some(true))
    }

    /// Game time and solved 3BV after each move.
    pub fn progress(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.moves.iter().map(|&(position, solved)| (self.time_of(position - 1), solved))
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// The status, score and figures at the end of the game.
    pub fn ending(&self) -> (Status, u32, &Figures) {
        (self.ending.0, self.ending.1, &self.ending.2)
    }
}
