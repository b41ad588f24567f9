//! From a game or a position to a file's bytes.

use saolei_formats::{Document, StartTime};
use saolei_rules::{Cell, Recording, Status};
use serde::{Deserialize, Serialize};

use super::{GameMode, Loss, Replay};
use crate::{Error, Position};

/// A format that a game can be written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Metasweeper's replay, for sides up to 255.
    Evf,
    /// A replay as text, for any size.
    Rawvf,
    /// The board alone, for sides up to 255.
    Mbf,
}

impl Format {
    /// The ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        self.layout().name()
    }

    fn layout(self) -> saolei_formats::Format {
        match self {
            Self::Evf => saolei_formats::Format::Evf,
            Self::Rawvf => saolei_formats::Format::Rawvf,
            Self::Mbf => saolei_formats::Format::Mbf,
        }
    }
}

/// A file to save.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    /// Its content.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// How it differs from what was given. Tell the player, through
    /// [`Wording::changes`](crate::wording::Wording::changes).
    pub changes: Vec<Change>,
}

/// One way in which a file differs from what was given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Change {
    /// Something that the format could not hold faithfully.
    Loss(Loss),
    /// A game with help is marked as [`GameMode::UPK`], because in RAWVF cheat mode stands for
    /// other rules.
    CheatAsUpk,
    /// The date is left out, since it is not in the years 1970 to 9999.
    Date,
}

/// Writes a game, or for [`Format::Mbf`] its board. `start` is the cell that the board is meant to
/// be begun on. A replay shows it only by opening it first.
///
/// # Errors
/// [`Error::File`], if the board is too large for the format.
pub fn write_replay(
    replay: &Replay,
    start: Option<Cell>,
    format: Format,
) -> Result<Written, Error> {
    let Replay { recording, time_ms, player, started, mode } = replay;
    if format == Format::Mbf {
        let board = saolei_formats::Board::new(recording.minefield.clone(), start);
        return write(&Document::Board(board), format.layout());
    }
    let date = started.and_then(|ms| StartTime::from_unix_ms(ms.try_into().ok()?));
    let is_other_rules = (format, *mode) == (Format::Rawvf, GameMode::CHEAT);
    let mut file = saolei_formats::Replay::new(recording.clone(), player, date);
    file.time_ms = *time_ms;
    file.mode = if is_other_rules { GameMode::UPK } else { *mode };

    let mut written = write(&file.into(), format.layout())?;
    let hides_start = start.is_some_and(|start| first_reveal(recording) != Some(start));
    written.changes.extend(hides_start.then_some(Change::Loss(Loss::Start)));
    written.changes.extend(is_other_rules.then_some(Change::CheatAsUpk));
    written.changes.extend((started.is_some() && date.is_none()).then_some(Change::Date));
    Ok(written)
}

fn first_reveal(recording: &Recording) -> Option<Cell> {
    let mut playback = recording.start();
    recording.events.iter().find_map(|&event| {
        let played = playback.feed(event)?;
        (playback.game().status() != Status::Ready).then(|| played.action.cell())
    })
}

/// Writes a position as a `.mine` file.
///
/// # Errors
/// [`Error::File`], if a number is larger than its count of neighbours.
pub fn write_position(position: &Position) -> Result<Written, Error> {
    let clues = position.clues().map_err(saolei_formats::ReadError::from)?;
    let mut file = saolei_formats::Position::new(clues);
    file.flags = position.flags();
    write(&file.into(), saolei_formats::Format::Mine)
}

fn write(document: &Document, format: saolei_formats::Format) -> Result<Written, Error> {
    let file = saolei_formats::write(document, format)?;
    Ok(Written { bytes: file.bytes, changes: file.losses.into_iter().map(Change::Loss).collect() })
}
