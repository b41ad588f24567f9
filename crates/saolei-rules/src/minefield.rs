//! Where the mines are.

use std::fmt;

use crate::{BoardError, Cell, FirstClick, Grid, Level, Rng, Size};

/// Added to a cell's count of neighbouring mines when it is a mine itself.
const MINE: u8 = 0x10;

/// The hidden truth of a board. It prints and parses as rows of `*` (mine) and `.` (safe).
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Minefield {
    cells: Grid<u8>,
    mines: u32,
}

impl Minefield {
    /// A board without mines.
    pub fn empty(size: Size) -> Self {
        Self { cells: Grid::filled(size, 0), mines: 0 }
    }

    /// A board with the given mines.
    ///
    /// # Errors
    /// If a mine is off the board or listed twice.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        let mut field = Self::empty(size);
        for cell in mines {
            size.check(cell)?;
            if field.is_mine(cell) {
                return Err(BoardError::RepeatedMine(cell));
            }
            field.lay(cell);
        }
        Ok(field)
    }

    /// A board with a mine wherever `is_mine`, which is called in row order, says so.
    pub fn from_fn(size: Size, mut is_mine: impl FnMut(Cell) -> bool) -> Self {
        let mut field = Self::empty(size);
        size.cells().filter(|&cell| is_mine(cell)).for_each(|cell| field.lay(cell));
        field
    }

    /// Lays mines uniformly over all layouts that `rule` permits for a first click on `start`.
    ///
    /// # Errors
    /// If `start` is off the board, or the rule leaves too little room for the mines.
    pub fn random(
        level: Level,
        start: Cell,
        rule: FirstClick,
        rng: &mut Rng,
    ) -> Result<Self, BoardError> {
        let Level { size, mines } = level;
        size.check(start)?;
        let mut free = Vec::with_capacity(size.area());
        free.extend(size.cells().filter(|&cell| !rule.clears(start, cell)));
        if mines as usize > free.len() {
            return Err(BoardError::TooManyMines { mines, room: free.len() as u32 });
        }
        Self::new(size, rng.choose(&mut free, mines as usize).iter().copied())
    }

    fn lay(&mut self, cell: Cell) {
        self.mines += 1;
        self.cells[cell] += MINE;
        for other in self.size().neighbours(cell) {
            self.cells[other] += 1;
        }
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The size and the number of mines.
    #[inline]
    pub fn level(&self) -> Level {
        Level { size: self.size(), mines: self.mines }
    }

    /// Whether there is a mine at `cell`. There is none off the board.
    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.cells.get(cell).is_some_and(|&value| value >= MINE)
    }

    /// The number that `cell` shows when opened, or `None` for a mine or a cell off the board.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.cells.get(cell).copied().filter(|&value| value < MINE)
    }

    /// The mines, in row order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> + '_ {
        let values = self.cells.as_slice().iter().enumerate();
        values.filter(|(_, value)| **value >= MINE).map(|(index, _)| self.size().cell(index))
    }
}

impl fmt::Display for Minefield {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size().cells() {
            if cell.x == 0 && cell.y > 0 {
                f.write_str("\n")?;
            }
            f.write_str(if self.is_mine(cell) { "*" } else { "." })?;
        }
        Ok(())
    }
}
