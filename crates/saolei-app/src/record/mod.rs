//! One game: its mines, its timed input, and the facts that the input does not tell.
//!
//! These types are free to change. [`crate::stored`] has the frozen forms that are written down.

mod category;
pub mod challenge;
mod facts;
mod summary;

use saolei_api::{Board, Position};
use saolei_rules::{Cell, Figures, Minefield, Playback, Recording};

pub use category::{Category, Target};
pub use facts::{Facts, Help, Kind, Known, Mode, Origin, Player};
pub use saolei_api::records::{Measure, Rules, Style, Tier};
pub use summary::{Outcome, Summary};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub facts: Facts,
    /// The cell from which the board is known to need no guess.
    pub start: Option<Cell>,
    /// Until the mines are laid, its minefield is empty.
    pub recording: Recording,
}

impl Record {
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
        Position::of(played(played(events).0).1.game(), self.facts.level)
    }

    /// The figures of this game, given the state after its last event.
    pub fn figures(&self, end: &Playback) -> Figures {
        let mut figures = end.figures();
        figures.time_ms = self.facts.time_ms;
        figures
    }

    /// What a link to this game's board holds.
    pub fn link(&self) -> Board {
        Board::new(self.recording.minefield.clone(), self.start)
    }

    pub fn board(&self) -> BoardKey {
        BoardKey::of(&self.recording.minefield)
    }
}

/// Names a layout of mines, however the player came by it. It is stored, so it must not change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardKey(pub u64);

impl BoardKey {
    pub fn of(field: &Minefield) -> Self {
        let size = field.size();
        let cells = [Cell::new(size.width(), size.height())].into_iter().chain(field.mines());
        Self(fingerprint(cells.flat_map(|cell| [cell.x, cell.y]).flat_map(u16::to_le_bytes)))
    }
}

/// Stands for a name in imported files. It is stored, so it must not change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct NameKey(pub u64);

impl NameKey {
    pub fn of(name: &str) -> Self {
        Self(fingerprint(name.bytes()))
    }
}

/// The 64-bit FNV-1a hash.
pub fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
