//! Why a request has no reply.

use saolei_rules::Cell;
use serde::{Deserialize, Serialize};

use crate::{FileError, Grade};

/// Why a request has no reply. It prints in English, for programmers; players are told through
/// [`Wording::error`](crate::wording::Wording::error).
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Error {
    /// Some numbers cannot all be right.
    #[error("no layout fits the numbers at {}", list(cells))]
    Contradiction {
        /// A small set of such numbers, in row order. There is at least one.
        cells: Vec<Cell>,
    },
    /// The numbers agree with each other, but not with the total mine count.
    #[error("no layout fits the numbers with a mine count of {mines}")]
    WrongTotal {
        /// The total.
        mines: u32,
    },
    /// The solver's budget ran out.
    #[error("the position is too hard to solve within the budget")]
    OutOfBudget,
    /// A cell that the request names is not on the board.
    #[error("cell {cell} is off the board")]
    OffBoard {
        /// The cell.
        cell: Cell,
    },
    /// The board is too large to be made free of guesses.
    #[error("a no-guess board can be at most {side}x{side}")]
    TooLarge {
        /// The longest side allowed.
        side: u16,
    },
    /// The mines leave no room for an opening at the first click.
    #[error("a no-guess board of this size has room for {room} mines")]
    TooDense {
        /// The most mines that do.
        room: u32,
    },
    /// No-guess boards turned up, but none of the grade asked for.
    #[error("found no board graded {} with this size and mine count", grade.name())]
    GradeNotReached {
        /// The grade asked for.
        grade: Grade,
    },
    /// No no-guess board turned up.
    #[error("found no no-guess board within the budget")]
    NoBoard,
    /// A file or link could not be read or written. It is worded as a clause, to follow the name.
    #[error("{0}")]
    File(FileError),
    /// A sketch leaves no room for the cells beyond its cut sides.
    #[error("a board can be at most {side}x{side}, and each cut side counts as a row or column")]
    CropTooLarge {
        /// The longest side allowed.
        side: u16,
    },
}

fn list(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(Cell::to_string)).join(", ")
}
