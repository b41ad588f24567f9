//! How everything is written down. `docs/storage.md` gives the formats.
//!
//! Each kind of value has a version of its own. The types in `v1` and `v2` are frozen: to change a
//! format, add the next version's types with a migration from the last, raise the kind's version
//! here, and add a fixture. Only this module derives serde for what is stored, but for the cache
//! of habits, which has the version of the method that fills it.

pub mod backup;
pub mod bin;
mod challenge;
mod current;
mod envelope;
pub mod habits;
pub mod learning;
pub mod minima;
mod plain;
pub mod sightings;
pub mod summaries;
mod v1;
mod v2;

use saolei_rules::{Event, Level};

pub use envelope::Unreadable;
use envelope::{parse, seal, unseal};

use crate::record::{BoardKey, Facts, Record};

/// A kind of stored value.
pub trait Stored: Sized {
    /// The value in the latest version of its format.
    fn encode(&self) -> Vec<u8>;

    /// Reads any version up to the latest.
    fn decode(bytes: &[u8]) -> Result<Self, Unreadable>;
}

impl Stored for Record {
    fn encode(&self) -> Vec<u8> {
        seal(2, &v2::Record::from(self))
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let stored: v2::Record = match unseal(bytes)? {
            (1, body) => parse::<v1::Record>(body)?.into(),
            (2, body) => parse(body)?,
            _ => return Err(Unreadable::Newer),
        };
        stored.try_into()
    }
}

/// What a saved game gained since the entry before. Saving a move therefore costs the same on any board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub events: Vec<Event>,
    /// Input that waits for the solver.
    pub waiting: Vec<Event>,
    pub facts: Facts,
    /// Whether the player had paused.
    pub paused: bool,
}

impl Entry {
    pub fn encode(&self) -> Vec<u8> {
        seal(2, &v2::Entry::from(self))
    }

    /// `before` is the game's facts up to this entry.
    pub fn decode(bytes: &[u8], before: &Facts) -> Result<Self, Unreadable> {
        let stored: v2::Entry = match unseal(bytes)? {
            (1, body) => parse::<v1::Entry>(body)?.migrate(before.into()),
            (2, body) => parse(body)?,
            _ => return Err(Unreadable::Newer),
        };
        stored.try_into()
    }
}

/// Where a saved game is played. Each has a game of its own, so none replaces another's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Ordinary,
    Daily(u32, Level),
    Linked(BoardKey),
    /// These two have the id of their challenge.
    Race(u64),
    Rematch(u64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Playing,
    /// In progress, with another game in its place that has not begun.
    Aside,
    Over,
}

/// What is needed to choose among saved games without reading them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Head {
    /// Names the saved game, and its lock, for as long as it is saved.
    pub save: u64,
    /// Names the list of its record and entries. Each tab that takes the game over starts a new one.
    pub journal: u32,
    pub slot: Slot,
    pub level: Level,
    pub stage: Stage,
    /// When it was written, in Unix milliseconds.
    pub date: i64,
}

impl Head {
    pub fn in_progress(&self) -> bool {
        matches!(self.stage, Stage::Playing | Stage::Aside)
    }
}

impl Stored for Head {
    fn encode(&self) -> Vec<u8> {
        seal(2, &v2::Head::from(self))
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        match unseal(bytes)? {
            (2, body) => parse::<v2::Head>(body)?.try_into(),
            _ => Err(Unreadable::Newer),
        }
    }
}
