//! Why a file could not be read, and where in it.

use std::fmt;

use saolei_rules::BoardError;

use crate::link::LinkError;
use crate::{Cause, Format, MAX_FILE_BYTES, Sign, Symbol};

/// A file that could not be read. Its message never holds a control character from the file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The format that the file was taken for.
    pub format: Option<Format>,
    /// Where the fault is, if it is in one place.
    pub place: Option<Place>,
    /// What is wrong.
    pub fault: Fault,
    /// The same as data, for the faults that hold English text.
    pub cause: Option<Cause>,
}

/// A place in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Place {
    /// An offset in a binary file, from 0.
    Byte(usize),
    /// A character of a text, counted as editors do.
    Text {
        /// The line, from 1.
        line: usize,
        /// The character in that line, from 1.
        column: usize,
    },
}

/// What is wrong with a file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// There is nothing in it.
    #[error("the file is empty")]
    Empty,
    /// It is longer than [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// It looks like none of the formats.
    #[error("not a replay, board or position in any known format")]
    UnknownFormat,
    /// It ends in the named part.
    #[error("the file is cut short in its {0}")]
    CutShort(&'static str),
    /// It breaks its format in the way described.
    #[error("{0}")]
    Invalid(&'static str),
    /// It may be sound, but uses the feature described.
    #[error("{0} is not supported")]
    Unsupported(&'static str),
    /// A row is not as long as the board is wide.
    #[error("expected {expected} cells in this row, but found {found}")]
    RowLength {
        /// The board's width.
        expected: usize,
        /// The cells in the row.
        found: usize,
    },
    /// There are too many rows, or too few.
    #[error("expected {expected} rows, but found {found}")]
    RowCount {
        /// The board's height.
        expected: usize,
        /// The rows in the file.
        found: usize,
    },
    /// A position holds a character that stands for no cell.
    #[error("{0:?} is not a cell: expected 0 to 8, . or H (covered), F (flag) or M (known mine)")]
    Character(char),
    /// A symbol has two meanings that obey the rules equally well.
    #[error(
        "{symbol} could be {} or {}: write 0 for a zero, H for covered and M for a known mine",
        meanings[0].described(), meanings[1].described()
    )]
    Ambiguous {
        /// The symbol.
        symbol: Symbol,
        /// What it could stand for.
        meanings: [Sign; 2],
    },
    /// The board is not possible.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// A board link is broken.
    #[error(transparent)]
    Link(#[from] LinkError),
}

impl Fault {
    pub(crate) fn at(self, place: Place) -> ReadError {
        ReadError { place: Some(place), ..self.into() }
    }
}

impl<T: Into<Fault>> From<T> for ReadError {
    fn from(fault: T) -> Self {
        Self { format: None, place: None, fault: fault.into(), cause: None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Byte(offset) => write!(f, "byte {offset}"),
            Self::Text { line, column } => write!(f, "line {line}, column {column}"),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place {
            write!(f, "{place}: ")?;
        }
        write!(f, "{}", self.fault)?;
        match self.format {
            None | Some(Format::Mine | Format::Challenge) => Ok(()),
            Some(format) => write!(f, " (read as {format})"),
        }
    }
}

impl std::error::Error for ReadError {}
