//! Cells, board sizes and a value for each cell.

use std::fmt;
use std::ops::{Index, IndexMut, Range};

use crate::BoardError;

/// A place on a board, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The column and the row, where the line before the first is -1.
    ///
    /// A proof about part of a board may name the cells just above it or to its left, which no
    /// [`Size`] contains. Do sums on these, and not on the fields, which hold -1 as [`u16::MAX`].
    ///
    /// ```
    /// assert_eq!(saolei_rules::Cell::new(u16::MAX, 4).signed(), [-1, 4]);
    /// ```
    #[inline]
    pub const fn signed(self) -> [i32; 2] {
        [self.x.wrapping_add(1) as i32 - 1, self.y.wrapping_add(1) as i32 - 1]
    }

    /// The number of king's moves to `other`; neighbours are at distance 1.
    #[inline]
    pub fn distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// The width and height of a board, each from 1 to [`Size::MAX_SIDE`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Size {
    /// The longest side of any board.
    pub const MAX_SIDE: u16 = 1000;

    /// Checks a width and height.
    ///
    /// # Errors
    /// [`BoardError::Size`] if a side is zero or too long.
    pub fn new(width: u32, height: u32) -> Result<Self, BoardError> {
        let allowed = 1..=u32::from(Self::MAX_SIDE);
        if allowed.contains(&width) && allowed.contains(&height) {
            Ok(Self { width: width as u16, height: height as u16 })
        } else {
            Err(BoardError::Size { width, height })
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The place of `cell` in row order.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The cell at `index` in row order.
    #[inline]
    pub const fn cell(self, index: usize) -> Cell {
        let (index, width) = (index as u32, self.width as u32);
        Cell::new((index % width) as u16, (index / width) as u16)
    }

    /// Every cell, in row order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Block { left: 0, right: self.width, bottom: self.height, next: Cell::new(0, 0) }
    }

    /// `cell` and its neighbours, in row order.
    #[inline]
    pub fn block(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let next = Cell::new(cell.x.saturating_sub(1), cell.y.saturating_sub(1));
        let right = cell.x.saturating_add(2).min(self.width);
        let bottom = if next.x < right { cell.y.saturating_add(2).min(self.height) } else { 0 };
        Block { left: next.x, right, bottom, next }
    }

    /// The up to eight cells that touch `cell`, in row order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.block(cell).filter(move |&other| other != cell)
    }

    pub(crate) fn check(self, cell: Cell) -> Result<(), BoardError> {
        if self.contains(cell) { Ok(()) } else { Err(BoardError::OffBoard(cell)) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Walks a rectangle in row order. `right` and `bottom` are just outside it.
#[derive(Clone)]
struct Block {
    left: u16,
    right: u16,
    bottom: u16,
    next: Cell,
}

impl Iterator for Block {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.next;
        if cell.y >= self.bottom {
            return None;
        }
        self.next.x += 1;
        if self.next.x == self.right {
            self.next = Cell::new(self.left, cell.y + 1);
        }
        Some(cell)
    }
}

/// One value for each cell of a board. Indexing with a cell off the board panics.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// A grid of `value(cell)`, called in row order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, or `None` off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self.values[self.size.index(cell)])
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, y: u16, columns: Range<u16>) -> &mut [T] {
        &mut self.values[self.size.index(Cell::new(columns.start, y))..][..columns.len()]
    }

    /// All values, in row order.
    #[inline]
    pub fn as_slice(&self) -> &[T] {
        &self.values
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        assert!(cell.x < self.size.width, "cell off the board");
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(cell.x < self.size.width, "cell off the board");
        &mut self.values[self.size.index(cell)]
    }
}
