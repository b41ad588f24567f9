//! What the player has seen.

use std::fmt;

use crate::{BoardError, Cell, Grid, Level, ParseError, Size, parse};

/// The open numbers and the total mine count: all that a solver may know.
///
/// Nothing leads from here back to the minefield, and flags are left out because they are only
/// opinions. The numbers may contradict each other. It prints as rows of digits and `.` (covered).
/// `{:#}` puts the size and the mine count above them, and that form parses.
///
/// ```
/// use saolei_rules::Clues;
///
/// let clues = Clues::from_rows(&["...", "121"], 2)?;
/// assert_eq!(format!("{clues:#}"), "3x2x2\n...\n121");
/// assert_eq!(clues, "3x2x2 ... 121".parse()?);
/// # Ok::<(), saolei_rules::ParseError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Clues {
    pub(crate) numbers: Grid<Option<u8>>,
    pub(crate) mines: u32,
}

impl Clues {
    /// A board with every cell covered.
    pub fn new(level: Level) -> Self {
        Self { numbers: Grid::filled(level.size, None), mines: level.mines }
    }

    /// Reads rows of digits and `.` (covered), on a board that has `mines` in all.
    ///
    /// # Errors
    /// If the rows are ragged or hold another character, or the rules do not allow the size, the
    /// mine count or a number.
    pub fn from_rows(rows: &[impl AsRef<str>], mines: u32) -> Result<Self, ParseError> {
        parse::clues(rows.iter().map(AsRef::as_ref), mines)
    }

    /// Records that `cell` shows `number`.
    ///
    /// # Errors
    /// If the cell is off the board, or has fewer than `number` neighbours.
    pub fn open(&mut self, cell: Cell, number: u8) -> Result<(), BoardError> {
        let size = self.size();
        size.check(cell)?;
        if number > 0 && size.neighbours(cell).nth(usize::from(number) - 1).is_none() {
            return Err(BoardError::ImpossibleNumber { cell, number });
        }
        self.numbers[cell] = Some(number);
        Ok(())
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The size and the total number of mines.
    #[inline]
    pub fn level(&self) -> Level {
        Level { size: self.size(), mines: self.mines }
    }

    /// The number at `cell`, or `None` if it is covered or off the board.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers.get(cell).copied().flatten()
    }

    /// Every cell's number, with `None` where it is covered.
    #[inline]
    pub fn numbers(&self) -> &Grid<Option<u8>> {
        &self.numbers
    }
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            writeln!(f, "{}x{}", self.size(), self.mines)?;
        }
        for cell in self.size().cells() {
            if cell.x == 0 && cell.y > 0 {
                f.write_str("\n")?;
            }
            match self.number(cell) {
                Some(number) => write!(f, "{number}")?,
                None => f.write_str(".")?,
            }
        }
        Ok(())
    }
}
