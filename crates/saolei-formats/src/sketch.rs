//! A position that may be known only in part.

use std::fmt;

use saolei_rules::{BoardError, Cell, Grid, Sides, Size};

use crate::position::Mark;
use crate::{Fault, Place, Position, ReadError};

/// The number on an open cell, which is from 0 to 8.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Count(u8);

impl Count {
    /// That of a cell with no mine beside it.
    pub const ZERO: Self = Self(0);

    /// `number`, unless it is above 8.
    pub const fn new(number: u8) -> Option<Self> {
        if number <= 8 { Some(Self(number)) } else { None }
    }

    /// The number.
    pub const fn get(self) -> u8 {
        self.0
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Count {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(input)?)
            .ok_or_else(|| serde::de::Error::custom("an open cell shows a number from 0 to 8"))
    }
}

/// What a cell of a [`Sketch`] shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Sign {
    /// An open number.
    Number(Count),
    /// Covered: `.`.
    Covered,
    /// Flagged: `F`.
    Flag,
    /// Covered, and said to be a mine: `M`.
    Mine,
    /// Open or known to be safe, with a number that is not known: `S`.
    Safe,
}

impl Sign {
    /// An open cell that shows `number`. No cell shows more than 8, so of such a one it is known
    /// only that it is [safe](Self::Safe).
    pub const fn open(number: u8) -> Self {
        match Count::new(number) {
            Some(count) => Self::Number(count),
            None => Self::Safe,
        }
    }

    /// Its character in the rows of a [`Sketch`].
    pub fn to_char(self) -> char {
        match self {
            Self::Number(count) => char::from(b'0' + count.get()),
            Self::Covered => '.',
            Self::Flag => 'F',
            Self::Mine => 'M',
            Self::Safe => 'S',
        }
    }

    /// The sign that [`Self::to_char`] writes as `c`.
    pub fn from_char(c: char) -> Option<Self> {
        match c {
            '0'..='8' => Some(Self::open(c as u8 - b'0')),
            _ => [Self::Covered, Self::Flag, Self::Mine, Self::Safe]
                .into_iter()
                .find(|sign| sign.to_char() == c),
        }
    }

    pub(crate) fn described(self) -> &'static str {
        match self {
            Self::Number(Count::ZERO) => "a zero",
            Self::Number(_) => "a number",
            Self::Covered => "a covered cell",
            Self::Flag => "a flag",
            Self::Mine => "a known mine",
            Self::Safe => "a safe cell",
        }
    }
}

/// A drawing of a position, which may lack its total and show only part of the board.
///
/// It need not obey the rules, so that a player can draw it. It prints as its rows, and in JSON it
/// is `{"rows": ["F..", "121"], "mines": null, "cut": ["left"]}`, where only `rows` is needed.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Rows", into = "Rows"))]
#[non_exhaustive]
pub struct Sketch {
    /// The cells.
    pub signs: Grid<Sign>,
    /// The mines on the whole board, flagged or not, if that is known.
    pub mines: Option<u32>,
    /// The sides past which the board may run on.
    pub cut: Sides,
}

impl Sketch {
    /// A whole board of `sign(cell)`, called in row order, without a total.
    pub fn from_fn(size: Size, sign: impl FnMut(Cell) -> Sign) -> Self {
        Self { signs: Grid::from_fn(size, sign), mines: None, cut: Sides::default() }
    }

    /// A whole board without a total, from rows as [`Self::rows`] gives them.
    ///
    /// # Errors
    /// If the size is not possible, a row is ragged or a character is no [`Sign`].
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, ReadError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let size = size(width, rows.len())?;
        let mut sketch = Self::from_fn(size, |_| Sign::Covered);
        for (y, row) in (0..).zip(rows) {
            let at = |x: u16| Place::Text { line: usize::from(y) + 1, column: usize::from(x) + 1 };
            let found = row.as_ref().chars().count();
            if found != width {
                return Err(Fault::RowLength { expected: width, found }.at(at(0)));
            }
            for (x, c) in (0..).zip(row.as_ref().chars()) {
                let sign = Sign::from_char(c).ok_or_else(|| Fault::Character(c).at(at(x)))?;
                sketch.signs[Cell::new(x, y)] = sign;
            }
        }
        Ok(sketch)
    }

    /// The size of the drawing.
    pub fn size(&self) -> Size {
        self.signs.size()
    }

    /// A [character](Sign::to_char) for each cell.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.signs.as_slice().chunks(self.size().width().into());
        rows.map(|row| row.iter().map(|sign| sign.to_char()).collect()).collect()
    }

    /// The cells that show `sign`, in row order.
    pub fn cells(&self, sign: Sign) -> impl Iterator<Item = Cell> + '_ {
        self.size().cells().filter(move |&cell| self.signs[cell] == sign)
    }

    /// The same as a [`Position`], if it is a whole board with a total, every open cell has its
    /// number, and no number exceeds its neighbours.
    pub fn position(&self) -> Option<Position> {
        let is_whole = !self.cut.any() && self.cells(Sign::Safe).next().is_none();
        Position::from_rows(&self.rows(), self.mines.filter(|_| is_whole)?).ok()
    }
}

/// The size with these sides, however long they are.
pub(crate) fn size(width: usize, height: usize) -> Result<Size, BoardError> {
    let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
    Size::new(side(width), side(height))
}

impl From<&Position> for Sketch {
    fn from(position: &Position) -> Self {
        let (clues, marks) = (&position.clues, position.marks());
        let sign = |cell| match (clues.number(cell), marks[cell]) {
            (Some(number), _) => Sign::open(number),
            (None, Mark::None) => Sign::Covered,
            (None, Mark::Flag) => Sign::Flag,
            (None, Mark::Mine) => Sign::Mine,
        };
        Self { mines: Some(clues.level().mines()), ..Self::from_fn(clues.size(), sign) }
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

/// The serialised form.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Sketch")]
struct Rows {
    rows: Vec<String>,
    #[serde(default)]
    mines: Option<u32>,
    #[serde(default)]
    cut: Sides,
}

#[cfg(feature = "serde")]
impl From<Sketch> for Rows {
    fn from(sketch: Sketch) -> Self {
        Self { rows: sketch.rows(), mines: sketch.mines, cut: sketch.cut }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Rows> for Sketch {
    // A `ReadError` would link the wording of every fault into a web page.
    type Error = &'static str;

    fn try_from(Rows { rows, mines, cut }: Rows) -> Result<Self, Self::Error> {
        let sketch = Self::from_rows(&rows);
        let sketch = sketch.map_err(|_| "expected equally long rows of 0 to 8, ., F, M and S")?;
        Ok(Self { mines, cut, ..sketch })
    }
}
