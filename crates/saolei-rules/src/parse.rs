//! Reading back what cells, sizes, minefields and clues print.

use std::str::FromStr;

use crate::{BoardError, Cell, Clues, Grid, Level, Minefield, Size};

/// Text that is not a cell, size, minefield or position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It is not a cell.
    #[error("expected a column and a row from 0, such as 4,2")]
    NotACell,
    /// It is not a size.
    #[error("expected WIDTHxHEIGHT, such as 30x16")]
    NotASize,
    /// The first line of a position does not give the size of its rows and a mine count.
    #[error("expected a first line of WIDTHxHEIGHTxMINES that fits the rows, such as 30x16x99")]
    Header,
    /// A row is not as long as the first.
    #[error("rows must be equally long, but row {row} has {found} cells and row 0 has {expected}")]
    Ragged {
        /// The row, from 0.
        row: u16,
        /// The length of the first row.
        expected: usize,
        /// The length of this one.
        found: usize,
    },
    /// A character stands for no cell.
    #[error("cell {cell} is {found:?}: expected {expected}")]
    Character {
        /// Where it is.
        cell: Cell,
        /// The character.
        found: char,
        /// The characters that could stand there, in words.
        expected: &'static str,
    },
    /// The text is well formed, but the rules do not allow what it says.
    #[error(transparent)]
    Board(#[from] BoardError),
}

fn two<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

/// Reads `[4, 2]` or `4,2`.
impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let (x, y) = two(inside.unwrap_or(text), &[',']).ok_or(ParseError::NotACell)?;
        Ok(Self::new(x, y))
    }
}

/// Reads `30x16`.
impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (width, height) = two(text, &['x', 'X', '×']).ok_or(ParseError::NotASize)?;
        Ok(Self::new(width, height)?)
    }
}

/// The value that `read` gives each character. The size is checked before anything is allocated.
fn grid<'a, T: Clone + Default>(
    rows: impl Iterator<Item = &'a str> + Clone,
    expected: &'static str,
    read: impl Fn(char) -> Option<T>,
) -> Result<Grid<T>, ParseError> {
    let width = rows.clone().next().map_or(0, |row| row.chars().count());
    let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
    let mut grid = Grid::filled(Size::new(side(width), side(rows.clone().count()))?, T::default());
    for (y, row) in (0..).zip(rows) {
        let found = row.chars().count();
        if found != width {
            return Err(ParseError::Ragged { row: y, expected: width, found });
        }
        for (x, found) in (0..).zip(row.chars()) {
            let cell = Cell::new(x, y);
            grid[cell] = read(found).ok_or(ParseError::Character { cell, found, expected })?;
        }
    }
    Ok(grid)
}

pub(crate) fn minefield<'a>(
    rows: impl Iterator<Item = &'a str> + Clone,
) -> Result<Minefield, ParseError> {
    let mines = grid(rows, "* or .", |sign| matches!(sign, '*' | '.').then_some(sign == '*'))?;
    Ok(Minefield::from_fn(mines.size(), |cell| mines[cell]))
}

pub(crate) fn clues<'a>(
    rows: impl Iterator<Item = &'a str> + Clone,
    mines: u32,
) -> Result<Clues, ParseError> {
    let numbers = grid(rows, "0 to 8 or .", |sign| match sign {
        '.' => Some(None),
        '0'..='8' => Some(Some(sign as u8 - b'0')),
        _ => None,
    })?;
    let mut clues = Clues::new(Level::new(numbers.size(), mines)?);
    for cell in numbers.size().cells() {
        numbers[cell].map_or(Ok(()), |number| clues.open(cell, number))?;
    }
    Ok(clues)
}

/// Reads rows of `*` (mine) and `.` (safe), with any white space between them.
impl FromStr for Minefield {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        minefield(text.split_whitespace())
    }
}

/// Reads what `{:#}` prints: `WIDTHxHEIGHTxMINES` and the rows, with any white space between them.
/// For rows alone, see [`Clues::from_rows`].
impl FromStr for Clues {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut rows = text.split_whitespace();
        let header = rows.next().and_then(|header| header.rsplit_once(['x', 'X', '×']));
        let (size, mines) = header.ok_or(ParseError::Header)?;
        let clues = clues(rows, mines.parse().map_err(|_| ParseError::Header)?)?;
        if size.parse() == Ok(clues.size()) { Ok(clues) } else { Err(ParseError::Header) }
    }
}
