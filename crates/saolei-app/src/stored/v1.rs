//! Version 1, and its migration to version 2. Frozen: the order of fields and variants is the format.

use serde::Deserialize;

use super::{plain, v2};

#[derive(Clone, Copy, Deserialize)]
pub enum Mode {
    Classic,
    NoGuess,
    Fair,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Origin {
    Fresh,
    Daily(u32),
    Retried,
    Shared,
    Imported,
}

#[derive(Deserialize)]
pub struct About {
    id: u64,
    date: i64,
    level: plain::Level,
    mode: Mode,
    origin: Origin,
    assisted: bool,
    grade: Option<u8>,
    player: String,
    time_ms: u32,
}

#[derive(Deserialize)]
pub struct Record {
    about: About,
    start: Option<plain::Place>,
    recording: plain::Recording,
}

#[derive(Deserialize)]
pub struct Entry {
    events: plain::Events,
    time_ms: u32,
    date: i64,
    assisted: bool,
    paused: bool,
}

/// The start of a backup.
#[derive(Deserialize)]
pub struct BackupHeader {
    pub games: u32,
    /// Frames after the games, holding damaged values that were set aside.
    pub set_aside: u32,
    pub settings: String,
}

impl From<BackupHeader> for v2::BackupHeader {
    fn from(BackupHeader { games, set_aside, settings }: BackupHeader) -> Self {
        Self { games, set_aside, settings, learning: String::new() }
    }
}

/// The codes that replay files give to a standard and to a no-guess game. Version 1 kept no others.
const STANDARD_FILE: u16 = 0;
const NO_GUESS_FILE: u16 = 5;

impl From<Record> for v2::Record {
    fn from(Record { about, start, recording }: Record) -> Self {
        let facts = v2::Facts {
            id: about.id,
            date: about.date,
            dated: true,
            level: about.level,
            mode: match about.mode {
                Mode::Classic => v2::Mode::Classic,
                Mode::NoGuess => v2::Mode::NoGuess,
                Mode::Fair => v2::Mode::Fair,
            },
            origin: match (about.origin, about.mode) {
                (Origin::Fresh, _) => v2::Origin::Fresh,
                (Origin::Daily(day), _) => v2::Origin::Daily(day, false),
                (Origin::Retried, _) => v2::Origin::Retried,
                (Origin::Shared, _) => v2::Origin::Shared,
                (Origin::Imported, Mode::NoGuess) => v2::Origin::Imported(NO_GUESS_FILE),
                (Origin::Imported, _) => v2::Origin::Imported(STANDARD_FILE),
            },
            player: match about.origin {
                Origin::Imported => v2::Player::Other(about.player),
                _ => v2::Player::Own,
            },
            help: about.assisted.then_some(v2::UNNAMED_HELP),
            known: 0,
            first_click: None,
            grade: about.grade,
            pauses: None,
            marks: 0,
            time_ms: about.time_ms,
        };
        Self { facts, start, recording }
    }
}

impl Entry {
    /// `before` is the game's facts up to this entry, which repeats only some of them.
    pub fn migrate(self, before: v2::Facts) -> v2::Entry {
        let help = self.assisted.then_some(v2::UNNAMED_HELP);
        let facts = v2::Facts { time_ms: self.time_ms, date: self.date, help, ..before };
        v2::Entry { events: self.events, waiting: Vec::new(), facts, paused: self.paused }
    }
}
