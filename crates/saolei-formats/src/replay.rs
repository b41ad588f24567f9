//! A recorded game and what its file says about it.

use saolei_rules::{Figures, Recording};

use crate::{Format, Mode, StartTime};

/// How Saolei signs what it writes.
pub(crate) const SAOLEI: &str = concat!("Saolei ", env!("CARGO_PKG_VERSION"));

/// A recorded game. Its texts come from the file as they are: escape them before showing them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The mines and the input. In a replay that was read, event times never decrease.
    pub recording: Recording,
    /// The game time by the rule of its format, which can differ a little from the events' own.
    /// An unfinished game may run on past its last event.
    pub time_ms: u32,
    /// The player's name, which may be empty.
    pub player: String,
    /// The name as the file has it, since its encoding is often a guess.
    pub player_bytes: Vec<u8>,
    /// The program that the game was played in, which may be empty.
    pub program: String,
    /// The format that it was read from.
    pub format: Option<Format>,
    /// The version of that format, or of its program where the format has no versions.
    pub version: Option<String>,
    /// When the game began.
    pub start: Option<StartTime>,
    /// The kind of game.
    pub mode: Mode,
    /// The right clicks as Minesweeper Clone 0.97 stores them, counted by a rule of its own.
    pub stored_right_clicks: Option<u16>,
}

impl Replay {
    /// A standard game that was played in Saolei.
    pub fn new(recording: Recording, player: &str, start: Option<StartTime>) -> Self {
        let time_ms = recording.play().time_ms();
        Self {
            player: player.into(),
            player_bytes: player.into(),
            program: SAOLEI.into(),
            start,
            ..Self::bare(recording, time_ms)
        }
    }

    /// A replay of which nothing else is known yet.
    pub(crate) fn bare(mut recording: Recording, time_ms: u32) -> Self {
        // Some programs' clocks step back by a few milliseconds.
        let mut latest = 0;
        for event in &mut recording.events {
            latest = event.time_ms.max(latest);
            event.time_ms = latest;
        }
        Self {
            recording,
            time_ms,
            player: String::new(),
            player_bytes: Vec::new(),
            program: String::new(),
            format: None,
            version: None,
            start: None,
            mode: Mode::STANDARD,
            stored_right_clicks: None,
        }
    }

    /// Plays the game through and measures it, with [`Replay::time_ms`] as its time.
    pub fn figures(&self) -> Figures {
        let mut figures = self.recording.play().figures();
        figures.time_ms = self.time_ms;
        figures
    }
}

/// The time of the event that ends the game, or of the last event if none does.
pub(crate) fn end_ms(recording: &Recording) -> u32 {
    let mut playback = recording.start();
    let ending = recording.events.iter().find(|&&event| {
        playback.feed(event);
        playback.game().status().is_over()
    });
    ending.or(recording.events.last()).map_or(0, |event| event.time_ms)
}
