//! A board as a player sees it part of the way through a game.

use saolei_rules::{Cell, Clues, Grid, Minefield};

use crate::codec::mine;
use crate::{Place, ReadError};

/// Open numbers, flags and known mines. Two positions are equal however they were typed.
#[derive(Debug, Clone)]
pub struct Position {
    /// The open numbers and the total mine count. The numbers may contradict each other.
    pub clues: Clues,
    /// The flagged cells, in row order.
    pub flags: Vec<Cell>,
    /// The covered cells that the file says are mines, in row order.
    pub known_mines: Vec<Cell>,
    /// The cell to begin on, from a remark such as `start 4,2` on the first line.
    /// It is not written, since the format has no place for it that other programs know.
    pub start: Option<Cell>,
    /// The line and column of each cell, in row order, if it came from text.
    pub(crate) places: Vec<(u32, u32)>,
}

impl Position {
    /// A position without flags or known mines.
    pub fn new(clues: Clues) -> Self {
        Self { clues, flags: Vec::new(), known_mines: Vec::new(), start: None, places: Vec::new() }
    }

    /// Reads rows such as `..12`, spelled as in a `.mine` file. The first row is line 1.
    ///
    /// ```
    /// use saolei_formats::Position;
    ///
    /// assert_eq!(Position::from_rows(&["1 F", "1 h"], 1)?.clues.to_string(), "1.\n1.");
    /// let error = Position::from_rows(&["1.", "1x"], 1).unwrap_err();
    /// assert!(error.to_string().starts_with("line 2, column 2"));
    /// # Ok::<(), saolei_formats::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the size or mine count is not possible, a row is ragged, a character stands for no cell,
    /// or a number is higher than its cell has neighbours.
    pub fn from_rows(rows: &[impl AsRef<str>], mines: u32) -> Result<Self, ReadError> {
        mine::from_rows(&rows.iter().map(AsRef::as_ref).collect::<Vec<_>>(), mines)
    }

    /// Where `cell` stands in the text that the position was read from.
    pub fn place(&self, cell: Cell) -> Option<Place> {
        let size = self.clues.size();
        let &(line, column) = self.places.get(size.index(cell)).filter(|_| size.contains(cell))?;
        Some(Place::Text { line: line as usize, column: column as usize })
    }

    /// The whole board, if the flags and known mines make up the mine count and fit every number.
    pub fn minefield(&self) -> Option<Minefield> {
        let level = self.clues.level();
        let marks = self.marks();
        let field = Minefield::from_fn(level.size(), |cell| marks[cell] != Mark::None);
        let fits = |cell| self.clues.number(cell).is_none_or(|n| field.number(cell) == Some(n));
        (field.level() == level && level.size().cells().all(fits)).then_some(field)
    }

    pub(crate) fn marks(&self) -> Grid<Mark> {
        let size = self.clues.size();
        let mut marks = Grid::filled(size, Mark::None);
        for (cells, mark) in [(&self.known_mines, Mark::Mine), (&self.flags, Mark::Flag)] {
            cells.iter().filter(|&&cell| size.contains(cell)).for_each(|&cell| marks[cell] = mark);
        }
        marks
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    None,
    Flag,
    Mine,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.clues == other.clues && self.marks() == other.marks()
    }
}

impl Eq for Position {}
