//! Version 2. Frozen: the order of fields and variants is the format, and so are the codes.

use serde::{Deserialize, Serialize};

use super::plain;

#[derive(Serialize, Deserialize)]
pub enum Origin {
    Fresh,
    /// The day, and whether the game was begun after it.
    Daily(u32, bool),
    Retried,
    Shared,
    /// The mode's code in the file.
    Imported(u16),
    /// The challenge, and when the clock began to run.
    Race(u64, i64),
}

#[derive(Serialize, Deserialize)]
pub enum Player {
    Own,
    Solver,
    Other(String),
}

#[derive(Serialize, Deserialize)]
pub enum Mode {
    Classic,
    NoGuess,
    Fair,
    /// These two have no board yet.
    Efficiency,
    Bbbv,
    /// The least efficiency that the board had to allow, in percent.
    EfficiencyOf(u32),
    /// The least and the most 3BV that it could have.
    BbbvIn(u32, u32),
}

pub const UNNAMED_HELP: u8 = 5;

#[derive(Serialize, Deserialize)]
pub struct Facts {
    pub id: u64,
    pub date: i64,
    pub dated: bool,
    pub level: plain::Level,
    pub mode: Mode,
    pub origin: Origin,
    pub player: Player,
    /// From 0: hint, odds, undo, solver, analysis, unnamed.
    pub help: Option<u8>,
    /// From 0: nothing, played, seen, helped.
    pub known: u8,
    /// From 0: opening, safe.
    pub first_click: Option<u8>,
    /// From 0: easy, medium, hard, expert.
    pub grade: Option<u8>,
    pub pauses: Option<Vec<u32>>,
    /// Bit 0: the statistics were reset after it. Above that: 1 + its outcome, if it was deleted.
    pub marks: u8,
    pub time_ms: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub facts: Facts,
    pub start: Option<plain::Place>,
    pub recording: plain::Recording,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub events: plain::Events,
    pub waiting: plain::Events,
    pub facts: Facts,
    pub paused: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Slot {
    Ordinary,
    /// The day.
    Daily(u32),
    /// The board's key.
    Linked(u64),
    /// These two have the id of their challenge.
    Race(u64),
    Rematch(u64),
}

#[derive(Serialize, Deserialize)]
pub struct Head {
    pub save: u64,
    pub journal: u32,
    pub slot: Slot,
    pub level: plain::Level,
    /// From 0: ready, playing, aside, over.
    pub stage: u8,
    pub date: i64,
}

/// The start of a backup.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BackupHeader {
    pub games: u32,
    /// Frames after the games, holding damaged values that were set aside.
    pub set_aside: u32,
    pub settings: String,
    pub learning: String,
}
