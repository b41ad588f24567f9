//! From a file's bytes to what it holds.

use saolei_formats::{Document, Reader, StartTime};
use saolei_rules::{Cell, Clues, Minefield};
use serde::{Deserialize, Serialize};

use super::Replay;
use crate::requests::ReadSketch;
use crate::{Board, Error, Position};

/// What only the platform knows.
#[derive(Clone, Copy)]
pub struct Host<'a> {
    /// Decodes GBK, as a browser's `TextDecoder` does. Its tables are too large to link in.
    pub gbk: &'a dyn Fn(&[u8]) -> Option<String>,
    /// Local time minus UTC, in minutes, at a Unix time in milliseconds.
    pub utc_offset: &'a dyn Fn(i64) -> i32,
}

impl Host<'_> {
    /// A file that has local time does not name its zone, so the reader's own is the best guess.
    fn unix_ms(&self, start: StartTime) -> i64 {
        let clock = start.unix_ms().cast_signed();
        let with_offset_at = |ms| clock - i64::from((self.utc_offset)(ms)) * 60_000;
        // The first try can fall on the wrong side of a change to or from summer time.
        if start.is_local() { with_offset_at(with_offset_at(clock)) } else { clock }
    }
}

/// What a file holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contents {
    /// One played game, or several.
    Games(Vec<Replay>),
    /// Mines to play on. Its start, if it has one, is safe.
    Board(Board),
    /// A game part of the way through.
    Position(Position),
}

/// Reads a file or a pasted text in any known format. `name` may be empty: its extension only
/// helps with the formats that have no signature.
///
/// # Errors
/// [`Error::File`], if it is empty, too large, damaged or of no known format.
pub fn read(bytes: &[u8], name: &str, host: &Host) -> Result<Contents, Error> {
    let game = |replay: saolei_formats::Replay| {
        let started = replay.start.map(|start| host.unix_ms(start));
        Replay::new(replay.recording, replay.time_ms, replay.player, started, replay.mode)
    };
    let reader = Reader::new().gbk(host.gbk);
    Ok(match reader.read(bytes, Some(name))? {
        Document::Replays(replays) => Contents::Games(replays.into_iter().map(game).collect()),
        Document::Board(file) => board(file.minefield, file.start),
        Document::Position(file) => {
            // Its symbols may mean something else, where only that obeys the rules.
            let reading = reader.read_position(bytes, None, &ReadSketch::fits).ok();
            let other =
                reading.filter(|it| !it.remarks.is_empty()).and_then(|it| it.sketch.position());
            let file = other.filter(|other| *other != file).unwrap_or(file);
            // Mines and nothing else is how a whole board is written in this format.
            let is_unplayed = file.flags.is_empty() && file.clues == Clues::new(file.clues.level());
            match file.minefield().filter(|_| is_unplayed && !file.known_mines.is_empty()) {
                Some(field) => board(field, file.start),
                None => Contents::Position(Position::from_clues(&file.clues, &file.flags)),
            }
        }
    })
}

fn board(field: Minefield, start: Option<Cell>) -> Contents {
    let start = start.filter(|&cell| !field.is_mine(cell));
    Contents::Board(Board::new(field, start))
}
