//! What a file can hold.

use saolei_rules::{Cell, Minefield};

use crate::{Format, Position, Replay};

/// The content of one file.
#[derive(Debug, Clone, PartialEq)]
pub enum Document {
    /// Recorded games. A reader gives exactly one, or at least one from an EVFS file.
    Replays(Vec<Replay>),
    /// Mines, and no play.
    Board(Board),
    /// What a player sees part of the way through a game.
    Position(Position),
}

impl Document {
    /// The format that it was read from, if it was read from a file.
    pub fn format(&self) -> Option<Format> {
        match self {
            Self::Replays(replays) => replays.first()?.format,
            Self::Board(board) => board.format,
            Self::Position(_) => Some(Format::Mine),
        }
    }

    /// The mines of the board, of the first replay, or of a position that shows them all.
    pub fn minefield(&self) -> Option<Minefield> {
        match self {
            Self::Replays(replays) => Some(replays.first()?.recording.minefield.clone()),
            Self::Board(board) => Some(board.minefield.clone()),
            Self::Position(position) => position.minefield(),
        }
    }
}

impl From<Replay> for Document {
    fn from(replay: Replay) -> Self {
        Self::Replays(vec![replay])
    }
}

impl From<Minefield> for Document {
    fn from(minefield: Minefield) -> Self {
        Self::Board(Board::new(minefield, None))
    }
}

impl From<Position> for Document {
    fn from(position: Position) -> Self {
        Self::Position(position)
    }
}

/// A minefield from a board file or link.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The mines.
    pub minefield: Minefield,
    /// The first click, where the file names one.
    pub start: Option<Cell>,
    /// The format that it was read from.
    pub format: Option<Format>,
}

impl Board {
    /// A board that was not read from a file.
    pub fn new(minefield: Minefield, start: Option<Cell>) -> Self {
        Self { minefield, start, format: None }
    }
}
