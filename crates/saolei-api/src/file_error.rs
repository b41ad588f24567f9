//! Why a file or link could not be read or written, as data.

use std::fmt;

use saolei_formats::link::LinkError;
use saolei_formats::{Cause, Fault, Place, ReadError, WriteError};
use saolei_rules::{BoardError, Cell};
use serde::{Deserialize, Serialize};

use crate::{Error, Sign, Symbol};

/// What is wrong with a file or link, and where.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FileError {
    /// What is wrong.
    pub problem: Problem,
    /// Where, if it is in one place.
    pub place: Option<Place>,
}

/// What is wrong with a file or link.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Problem {
    /// There is nothing in it.
    #[error("{}", Fault::Empty)]
    Empty,
    /// It is longer than [`MAX_FILE_BYTES`](saolei_formats::MAX_FILE_BYTES).
    #[error("{}", Fault::TooLarge)]
    TooLarge,
    /// It looks like none of the formats, so it may be meant for something else.
    #[error("{}", Fault::UnknownFormat)]
    UnknownFormat,
    /// It is cut short, breaks its format, or uses a feature that is not supported.
    #[error("{0}")]
    Format(Cause),
    /// A row is not as long as the board is wide.
    #[error("a row has {found} cells, not {expected}")]
    RowLength {
        /// The board's width.
        expected: usize,
        /// The cells in the row.
        found: usize,
    },
    /// There are too many rows, or too few.
    #[error("there are {found} rows, not {expected}")]
    RowCount {
        /// The board's height.
        expected: usize,
        /// The rows in the file.
        found: usize,
    },
    /// A position holds a character that stands for no cell.
    #[error("{0:?} is not a cell")]
    Character(char),
    /// A side is zero or too long.
    #[error("no board is {width}x{height}")]
    Size {
        /// The width in the file.
        width: u32,
        /// The height in the file.
        height: u32,
    },
    /// The mines do not fit.
    #[error("there is room for only {room} mines")]
    TooManyMines {
        /// The most that would.
        room: u32,
    },
    /// A mine or the first click is not on the board.
    #[error("cell {0} is off the board")]
    OffBoard(Cell),
    /// A mine is listed twice.
    #[error("cell {0} is listed twice")]
    RepeatedMine(Cell),
    /// An open cell shows more mines than it has neighbours.
    #[error("cell {0} has too few neighbours for its number")]
    ImpossibleNumber(Cell),
    /// A board link is broken.
    #[error("{0}")]
    Link(LinkError),
    /// A side is above 255, which only RAWVF can hold.
    #[error("the format holds sides up to 255")]
    #[doc(hidden)]
    TooLargeToWrite,
    /// A zip, or a file in it, is damaged or cut short.
    #[error("the zip is damaged")]
    #[doc(hidden)]
    ZipDamaged,
    /// A zip holds too many files, or too much once unpacked.
    #[error("the zip holds more than 100,000 files or 2 GiB")]
    #[doc(hidden)]
    ZipTooLarge,
    /// A file in a zip needs a password.
    #[error("the file is encrypted")]
    #[doc(hidden)]
    ZipLocked,
    /// A file in a zip is packed by a method other than Deflate.
    #[error("the file is neither stored nor deflated")]
    #[doc(hidden)]
    ZipMethod,
    /// Something that a later release of the formats library reports.
    #[error("the file cannot be used")]
    Other,
    /// A symbol has two meanings that obey the rules equally well.
    #[error("{}", Fault::Ambiguous { symbol: *symbol, meanings: *meanings })]
    Ambiguous {
        /// The symbol.
        symbol: Symbol,
        /// What it could stand for.
        meanings: [Sign; 2],
    },
    /// A game opened no cell, or a mine first, so it makes no challenge.
    #[error("{}", WriteError::NoStart)]
    #[doc(hidden)]
    NoStart,
    /// A game has too many clicks for a challenge.
    #[error("{}", WriteError::TooManyClicks)]
    #[doc(hidden)]
    TooManyClicks,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "{place}: {}", self.problem),
            None => self.problem.fmt(f),
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::File(FileError { problem, place: None })
    }
}

#[doc(hidden)]
impl From<LinkError> for Error {
    fn from(error: LinkError) -> Self {
        Problem::Link(error).into()
    }
}

#[doc(hidden)]
impl From<WriteError> for Error {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::TooLarge(..) => Problem::TooLargeToWrite.into(),
            WriteError::NoStart => Problem::NoStart.into(),
            WriteError::TooManyClicks => Problem::TooManyClicks.into(),
            _ => Problem::Other.into(),
        }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        let problem = match error.fault {
            Fault::Empty => Problem::Empty,
            Fault::TooLarge => Problem::TooLarge,
            Fault::UnknownFormat => Problem::UnknownFormat,
            Fault::RowLength { expected, found } => Problem::RowLength { expected, found },
            Fault::RowCount { expected, found } => Problem::RowCount { expected, found },
            Fault::Character(character) => Problem::Character(character),
            Fault::Ambiguous { symbol, meanings } => Problem::Ambiguous { symbol, meanings },
            Fault::Link(error) => Problem::Link(error),
            Fault::Board(BoardError::Size { width, height }) => Problem::Size { width, height },
            Fault::Board(BoardError::TooManyMines { room, .. }) => Problem::TooManyMines { room },
            Fault::Board(BoardError::OffBoard(cell)) => Problem::OffBoard(cell),
            Fault::Board(BoardError::RepeatedMine(cell)) => Problem::RepeatedMine(cell),
            Fault::Board(BoardError::ImpossibleNumber { cell, .. }) => {
                Problem::ImpossibleNumber(cell)
            }
            _ => error.cause.map_or(Problem::Other, Problem::Format),
        };
        Self::File(FileError { problem, place: error.place })
    }
}
