//! A board on which cells can only be opened.
//!
//! An agent that is still learning loses within a few clicks, so a `Game` would spend most of its
//! time on numbers that are never seen. This counts a number when it opens, and allocates nothing
//! between games. The tests hold it to the boards and the play of a `Game`.

use saolei_rules::{Cell, FirstClick, Level, Minefield, Rng, Size};

/// What a covered cell looks like. An open one shows its number.
pub const COVERED: u8 = 9;

/// The mines of one board. What is open is in its view, which has a byte for each cell.
#[derive(Clone)]
pub struct Field {
    size: Size,
    /// 1 for a mine, with a margin of one cell all round.
    mines: Vec<u8>,
    /// The safe cells that are still covered.
    left: usize,
}

/// Lists that all the boards of a batch take turns to use.
#[derive(Clone)]
pub struct Scratch {
    cells: Vec<Cell>,
    free: Vec<Cell>,
    zeros: Vec<Cell>,
}

impl Scratch {
    pub fn new(size: Size) -> Self {
        Self { cells: size.cells().collect(), free: Vec::new(), zeros: Vec::new() }
    }
}

impl Field {
    pub fn new(size: Size) -> Self {
        Self { size, mines: Vec::new(), left: 0 }
    }

    fn stride(&self) -> usize {
        usize::from(self.size.width()) + 2
    }

    /// Where the neighbour above and left of `cell` is.
    fn corner(&self, cell: Cell) -> usize {
        usize::from(cell.y) * self.stride() + usize::from(cell.x)
    }

    fn place(&self, cell: Cell) -> usize {
        self.corner(cell) + self.stride() + 1
    }

    fn lay(&mut self, mines: impl Iterator<Item = Cell>) {
        self.mines.clear();
        self.mines.resize(self.stride() * (usize::from(self.size.height()) + 2), 0);
        self.left = self.size.area();
        for cell in mines {
            let place = self.place(cell);
            self.mines[place] = 1;
            self.left -= 1;
        }
    }

    pub fn copy(&mut self, field: &Minefield) {
        self.lay(field.mines());
    }

    /// Lays the mines that [`Minefield::random`] would. Without a rule, the start is an opening if
    /// they leave room.
    pub fn deal(
        &mut self,
        level: Level,
        start: Cell,
        rule: Option<FirstClick>,
        rng: &mut Rng,
        Scratch { cells, free, .. }: &mut Scratch,
    ) {
        let (size, mines) = (self.size, level.mines() as usize);
        let has_room = mines + size.block(start).count() <= size.area();
        let rule = rule.unwrap_or(if has_room { FirstClick::Opening } else { FirstClick::Safe });
        free.clear();
        let mut next = 0;
        for clear in size.block(start).filter(|&cell| rule.clears(start, cell)) {
            free.extend_from_slice(&cells[next..size.index(clear)]);
            next = size.index(clear) + 1;
        }
        free.extend_from_slice(&cells[next..]);
        self.lay(rng.choose(free, mines).iter().copied());
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[self.place(cell)] == 1
    }

    pub fn is_cleared(&self) -> bool {
        self.left == 0
    }

    /// Opens a safe cell that is covered, and the area round it if it is a zero.
    pub fn open(&mut self, cell: Cell, view: &mut [u8], Scratch { zeros, .. }: &mut Scratch) {
        let size = self.size;
        self.show(cell, &mut view[size.index(cell)], zeros);
        while let Some(Cell { x, y }) = zeros.pop() {
            let columns = x.saturating_sub(1)..(x + 2).min(size.width());
            for y in y.saturating_sub(1)..(y + 2).min(size.height()) {
                let row = &mut view[size.index(Cell::new(columns.start, y))..];
                for (x, shown) in columns.clone().zip(row).filter(|it| *it.1 == COVERED) {
                    self.show(Cell::new(x, y), shown, zeros);
                }
            }
        }
    }

    #[inline]
    fn show(&mut self, cell: Cell, shown: &mut u8, zeros: &mut Vec<Cell>) {
        let stride = self.stride();
        let block = &self.mines[self.corner(cell)..][..2 * stride + 3];
        let row = |start: usize| block[start] + block[start + 1] + block[start + 2];
        *shown = row(0) + row(stride) + row(2 * stride);
        self.left -= 1;
        if *shown == 0 {
            zeros.push(cell);
        }
    }
}
