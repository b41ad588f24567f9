//! Requests about games to race against.

use saolei_formats::Mode;
use saolei_formats::challenge::{self, Attempt, Challenge};
use saolei_rules::{Cell, Event, FirstClick, Input, Level, Progress, Recording, Shape};

use super::{NextMoves, NoGuess, Request, request};
use crate::{Error, Position};

request! {
    /// Writes the code of a challenge link, for [`challenge::address`]. It fails if a game has no
    /// safe first click or over a million clicks, or if the two are on different boards.
    WriteChallenge {
        /// What the link is to hold.
        challenge: Challenge,
    }
}

impl Request for WriteChallenge {
    type Reply = String;

    fn answer(&self) -> Result<String, Error> {
        Ok(challenge::write(&self.challenge)?)
    }
}

request! {
    /// Reads a challenge link. It fails if there is none, or one that is cut short, altered or of a
    /// later version.
    ReadChallenge {
        /// Any text with the link in it.
        text: String,
    }
}

impl Request for ReadChallenge {
    type Reply = Challenge;

    fn answer(&self) -> Result<Challenge, Error> {
        Ok(challenge::parse(&self.text)?)
    }
}

request! {
    /// Makes a no-guess board, and the solver's game on it at a steady pace. It fails as [`NoGuess`]
    /// does.
    PaceSolver {
        /// The size and the number of mines.
        level: Level,
        /// The 3BV that it solves in 100 seconds. 0 is taken for 1.
        pace: u32,
        /// Picks the board.
        seed: u64,
    }
}

impl Request for PaceSolver {
    type Reply = Attempt;

    fn answer(&self) -> Result<Attempt, Error> {
        let Self { level, pace, seed } = *self;
        let mut last = Cell::new(level.size().width() / 2, level.size().height() / 2);
        let mut recording =
            Recording::new(NoGuess::new(level, last, None, seed).answer()?.field, Vec::new());
        let (shape, mut playback) = (Shape::of(&recording.minefield), recording.start());
        let (mut progress, mut safe, mut time_ms) = (Progress::new(&shape), vec![last], 0);
        while !playback.game().status().is_over() {
            if safe.is_empty() {
                let position = Position::of(playback.game(), level);
                safe = NextMoves::new(position, FirstClick::Opening).answer()?.open;
            }
            last = *safe.iter().min_by_key(|cell| cell.distance(last)).ok_or(Error::OutOfBudget)?;
            let side = i32::from(recording.cell_size.get());
            let [x, y] = [last.x, last.y].map(|place| i32::from(place) * side + side / 2);
            let click = Event { time_ms, input: Input::Reveal, x, y };
            playback.feed(click);
            playback.game().just_opened().iter().for_each(|&cell| progress.open(cell));
            safe.retain(|&cell| !playback.game().is_open(cell));
            if !recording.events.is_empty() {
                let due = u64::from(progress.solved()) * 100_000 / u64::from(pace.max(1));
                time_ms = due.try_into().unwrap_or(u32::MAX);
            }
            recording.events.push(Event { time_ms, ..click });
        }
        Ok(Attempt::new(recording, time_ms, "", Mode::NO_GUESS))
    }
}
