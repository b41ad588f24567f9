//! A position that may be known only in part.

use std::fmt;

use saolei_rules::{BoardError, Cell, Grid, Size};

use crate::position::Mark;
use crate::{Fault, Place, Position, ReadError};

/// What a cell of a [`Sketch`] shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Sign {
    /// An open number, from 0 to 8.
    Number(u8),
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
    /// Its character in the rows of a [`Sketch`].
    pub fn to_char(self) -> char {
        match self {
            Self::Number(number) => char::from(b'0' + number.min(8)),
            Self::Covered => '.',
            Self::Flag => 'F',
            Self::Mine => 'M',
            Self::Safe => 'S',
        }
    }

    /// The sign that [`Self::to_char`] writes as `c`.
    pub fn from_char(c: char) -> Option<Self> {
        match c {
            '0'..='8' => Some(Self::Number(c as u8 - b'0')),
            _ => [Self::Covered, Self::Flag, Self::Mine, Self::Safe]
                .into_iter()
                .find(|sign| sign.to_char() == c),
        }
    }

    pub(crate) fn described(self) -> &'static str {
        match self {
            Self::Number(0) => "a zero",
            Self::Number(_) => "a number",
            Self::Covered => "a covered cell",
            Self::Flag => "a flag",
            Self::Mine => "a known mine",
            Self::Safe => "a safe cell",
        }
    }
}

/// A choice among the four sides of a board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct Sides {
    /// Above the first row.
    pub top: bool,
    /// After the last column.
    pub right: bool,
    /// Below the last row.
    pub bottom: bool,
    /// Before the first column.
    pub left: bool,
}

impl Sides {
    /// The names of the sides, clockwise.
    pub const NAMES: [&str; 4] = ["top", "right", "bottom", "left"];

    /// The sides whose [names](Self::NAMES) are chosen.
    pub fn from_names(is_chosen: impl FnMut(&'static str) -> bool) -> Self {
        let [top, right, bottom, left] = Self::NAMES.map(is_chosen);
        Self { top, right, bottom, left }
    }

    /// The [names](Self::NAMES) of these sides.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let chosen = [self.top, self.right, self.bottom, self.left];
        Self::NAMES.into_iter().zip(chosen).filter_map(|(name, chosen)| chosen.then_some(name))
    }

    /// The sides that are in either choice.
    pub fn union(self, other: Self) -> Self {
        Self::from_names(|name| self.names().chain(other.names()).any(|side| side == name))
    }

    /// Whether there is at least one.
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

/// A drawing of a position, which may lack its total and show only part of the board.
///
/// It need not obey the rules, so that a player can draw it. It prints as its rows, and in JSON it
/// is `{"rows": ["F..", "121"], "mines": null, "cut": {"left": true}}`, where only `rows` is needed.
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
            (Some(number), _) => Sign::Number(number),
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
