//! One game as it is stored: its minefield, its timed input, and how it came about.
//!
//! The order of fields and variants here is the stored format.

use saolei_rules::{Cell, Figures, Level, Playback, Recording};
use serde::{Deserialize, Serialize};

use super::{Unreadable, open, seal, wire};
use crate::position::Position;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Classic,
    NoGuess,
    Fair,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// Mines laid for this game, after its first click.
    Fresh,
    /// The daily board of this day, counted from 1 January 1970.
    Daily(u32),
    /// A board that the player had seen before.
    Retried,
    /// A board from a link or a file.
    Shared,
    /// A replay from a file.
    Imported,
}

/// The facts of a game that its input does not tell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    pub id: u64,
    /// When the game ended, in Unix milliseconds.
    pub date: i64,
    #[serde(with = "wire")]
    pub level: Level,
    pub mode: Mode,
    pub origin: Origin,
    /// Whether a hint, the odds, undo or the solver was used.
    pub assisted: bool,
    /// The grade of a no-guess board, from 0 (easy) to 3 (expert).
    pub grade: Option<u8>,
    /// The name in an imported file.
    pub player: String,
    pub time_ms: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub about: About,
    /// The cell from which the board is known to need no guess.
    #[serde(with = "wire")]
    pub start: Option<Cell>,
    /// Until the mines are laid, its minefield is empty.
    #[serde(with = "wire")]
    pub recording: Recording,
}

impl Record {
    pub fn encode(&self) -> Vec<u8> {
        seal(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let record: Self = open(bytes)?;
        let (level, field) = (record.about.level, record.recording.minefield.level());
        let unlaid = field.size() == level.size() && field.mines() == 0;
        if field == level || unlaid { Ok(record) } else { Err(Unreadable::Damaged) }
    }

    /// What could be seen after the first `events`, or just before the game ended if that is sooner.
    pub fn position_after(&self, events: usize) -> Position {
        let played = |count: usize| {
            let mut playback = self.recording.start();
            let events = self.recording.events.iter().take(count);
            let unfinished = events.take_while(|&&event| {
                playback.feed(event);
                !playback.game().status().is_over()
            });
            (unfinished.count(), playback)
        };
        Position::of(played(played(events).0).1.game(), self.about.level)
    }

    /// The figures of this game, given the state after its last event.
    pub fn figures(&self, end: &Playback) -> Figures {
        let mut figures = end.figures();
        figures.time_ms = self.about.time_ms;
        figures
    }
}
