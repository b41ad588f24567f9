//! What was read in a picture.

use saolei_rules::{Cell, Grid, Sides, Size};

use crate::Lattice;

/// What a cell shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Face {
    /// An open cell and its number, from 0 to 8.
    Open(u8),
    /// A covered cell, even one with a question mark, a highlight or odds on it.
    Covered,
    /// A flag, or a mine that a finished game shows.
    Flag,
}

impl Face {
    /// `0` to `8`, `.` for covered, or `F`.
    pub fn symbol(self) -> char {
        match self {
            Self::Open(number) => char::from_digit(number.into(), 10).unwrap_or('?'),
            Self::Covered => '.',
            Self::Flag => 'F',
        }
    }
}

/// A board as it was read in a picture.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// Where the cells are.
    pub lattice: Lattice,
    /// What each cell shows.
    pub cells: Grid<Face>,
    /// The cells that a person should check, in row order: they were unclear, or break the rules.
    pub doubtful: Vec<Cell>,
    /// Cells with the same number here look alike, so a correction of one may suit the others.
    pub groups: Grid<u32>,
    /// The sides at which the board goes on beyond what was read, or may do.
    pub cut: Sides,
    /// Those of `cut` at which it only may: the picture ends with the cells, and shows no frame.
    pub unframed: Sides,
    /// The sides that show no frame either, but are taken for the board's edges and so are not in
    /// `cut`, because it has the size of a usual level.
    pub presumed: Sides,
    /// What the mine counter shows, if one was found and every digit of it was clear.
    pub mines_left: Option<i32>,
    /// The cells that show a mine, in row order. They are flags in `cells`.
    pub shown_mines: Vec<Cell>,
}

impl Reading {
    /// The columns and rows that were read.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// A string of [symbols](Face::symbol) for each row.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.cells.as_slice().chunks(self.size().width().into());
        rows.map(|row| row.iter().map(|face| face.symbol()).collect()).collect()
    }

    /// The board's mines, as the counter plus the flags. It is `None` without a counter, or if a
    /// flag may be out of sight or misread: a side is cut, a cell is doubtful or mines are shown.
    /// With [unframed](Self::unframed) sides, it holds only if those are the board's edges.
    pub fn total_mines(&self) -> Option<u32> {
        if self.cut != self.unframed || !self.doubtful.is_empty() || !self.shown_mines.is_empty() {
            return None;
        }
        let flags = self.count(Face::Flag) as u32;
        let total = flags.checked_add_signed(self.mines_left?)?;
        (total <= flags + self.count(Face::Covered) as u32).then_some(total)
    }

    pub(crate) fn count(&self, face: Face) -> usize {
        self.cells.as_slice().iter().filter(|&&other| other == face).count()
    }
}
