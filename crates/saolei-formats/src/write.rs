//! Writes a document in a chosen format, and says what did not fit.

use saolei_rules::{Clues, Minefield, Size};

use crate::codec::{evf, mbf, mine, rawvf};
use crate::{Document, Format, Loss, Position, link};

/// A file's bytes, and what they leave out.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The content of the file.
    pub bytes: Vec<u8>,
    /// What the format could not hold. Tell the user about each.
    pub losses: Vec<Loss>,
}

/// Why a document cannot be written in a format at all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum WriteError {
    /// The format can only be read.
    #[error("{0} can be read but not written: choose EVF, RAWVF, MBF, PTTACG or .mine")]
    ReadOnly(Format),
    /// The format holds a replay, and the document is a board or position.
    #[error("{0} holds a played game, and this has no moves: choose MBF, PTTACG or .mine")]
    NotAReplay(Format),
    /// The document holds this many games, and every written format holds one.
    #[error("there are {0} games, and the format holds one")]
    NotOneGame(usize),
    /// The position does not show where all its mines are.
    #[error("the position does not show where all its mines are, so it makes no whole board")]
    HiddenMines,
    /// A side is above 255. RAWVF, PTTACG and `.mine` hold any size.
    #[error("{0} holds sides up to 255, and this board is {1}: choose RAWVF, PTTACG or .mine")]
    TooLarge(Format, Size),
    /// In RAWVF, cheat mode stands for other rules.
    #[error("RAWVF cannot hold a game in cheat mode: choose EVF")]
    CheatMode,
    /// A challenge begins where its game did, and this one opened no cell, or a mine first.
    #[error("the game has no safe first click for a challenge to start from")]
    NoStart,
    /// A challenge holds about a million clicks.
    #[error("the game has more than a million clicks, which is too many for a challenge")]
    TooManyClicks,
    /// An answer is not on the board of the game that it answers.
    #[error("the two games of an answer are on different boards")]
    OtherBoard,
}

/// Writes `document` as EVF 4, RAWVF, MBF (or ABF), PTTACG or `.mine`.
///
/// Touch and keyboard play is written as mouse clicks with the same effects, times and counts.
///
/// # Errors
/// If the format is not one of those, or cannot hold the document at all.
pub fn write(document: &Document, format: Format) -> Result<Written, WriteError> {
    use Format::{Abf, Evf, Mbf, Mine, Pttacg, Rawvf};
    if !matches!(format, Evf | Rawvf | Mbf | Abf | Pttacg | Mine) {
        return Err(WriteError::ReadOnly(format));
    }
    let loss = match (document, format) {
        (Document::Replays(replays), _) => match (&replays[..], format) {
            ([replay], Evf) => return evf::write(replay),
            ([replay], Rawvf) => return rawvf::write(replay),
            ([_], _) => Some(Loss::Moves),
            _ => return Err(WriteError::NotOneGame(replays.len())),
        },
        (_, Evf | Rawvf) => return Err(WriteError::NotAReplay(format)),
        (Document::Position(position), Mine) => {
            let losses = Vec::from_iter(position.start.map(|_| Loss::Start));
            return Ok(Written { bytes: mine::write(position), losses });
        }
        (Document::Position(Position { clues, flags, .. }), _) => {
            (!flags.is_empty() || *clues != Clues::new(clues.level())).then_some(Loss::Progress)
        }
        (Document::Board(_), _) => None,
    };
    let field = document.minefield().ok_or(WriteError::HiddenMines)?;
    let start = match document {
        Document::Replays(_) => None,
        Document::Board(board) => board.start,
        Document::Position(position) => position.start,
    };
    // A Tatham ID can name a first click that loses, which no link may.
    let kept = start.filter(|&cell| format == Pttacg && field.number(cell).is_some());
    let mut losses = Vec::from_iter(loss);
    losses.extend((kept != start).then_some(Loss::Start));
    let bytes = match format {
        Pttacg => {
            let size = field.size();
            losses.extend((size.width().max(size.height()) > 100).then_some(Loss::LargeLink));
            (link::write_board(&field, kept) + "\n").into_bytes()
        }
        Mine => {
            let covered = Position::new(Clues::new(field.level()));
            mine::write(&Position { known_mines: field.mines().collect(), ..covered })
        }
        _ => mbf::write(&field, format)?,
    };
    Ok(Written { bytes, losses })
}

/// The width, height and mine count, for the formats that give each side one byte.
pub(crate) fn small_level(field: &Minefield, format: Format) -> Result<(u8, u8, u16), WriteError> {
    let size = field.size();
    match (u8::try_from(size.width()), u8::try_from(size.height())) {
        (Ok(width), Ok(height)) => Ok((width, height, field.level().mines() as u16)),
        _ => Err(WriteError::TooLarge(format, size)),
    }
}
