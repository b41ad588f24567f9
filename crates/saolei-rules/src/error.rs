//! Why a board could not be made.

use crate::{Cell, Size};

/// A size, level, minefield or position that the rules do not allow.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is zero or above [`Size::MAX_SIDE`].
    #[error(
        "a board of {width}x{height} is not possible: each side must be 1 to {}",
        Size::MAX_SIDE
    )]
    Size {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// There is no room for that many mines.
    #[error("{mines} mines do not fit: there is room for {room}")]
    TooManyMines {
        /// The number asked for.
        mines: u32,
        /// The most that would fit.
        room: u32,
    },
    /// A cell lies outside the board.
    #[error("cell {0} is off the board")]
    OffBoard(Cell),
    /// A mine was listed twice.
    #[error("the mine at {0} is listed twice")]
    RepeatedMine(Cell),
    /// An open cell shows more mines than it has neighbours.
    #[error("cell {cell} cannot show {number}: it has too few neighbours")]
    ImpossibleNumber {
        /// The open cell.
        cell: Cell,
        /// What it was said to show.
        number: u8,
    },
    /// A replacement minefield disagrees with what the player has seen.
    #[error("the minefield does not fit the cells that are already open")]
    Mismatch,
    /// Text that is not a level.
    #[error("expected beginner, intermediate, expert or WIDTHxHEIGHT/MINES, such as 30x16/99")]
    NotALevel,
}
