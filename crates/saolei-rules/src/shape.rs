//! A minefield's openings and islands, and how much of its 3BV a game has cleared.

use crate::{Cell, Game, Grid, Minefield, Status};

/// What a cell is to 3BV. Values below these are the number of the opening that a zero is in.
const MINE: u32 = u32::MAX;
const RIM: u32 = u32::MAX - 1;
const ISLAND: u32 = u32::MAX - 2;
const UNSEEN: u32 = u32::MAX - 3;

/// The openings and islands of a minefield.
#[derive(Debug, Clone)]
pub struct Shape {
    parts: Grid<u32>,
    openings: u32,
    islands: u32,
    island_cells: u32,
}

impl Shape {
    /// Finds the openings and islands of `field`.
    pub fn of(field: &Minefield) -> Self {
        let size = field.size();
        let mut parts = Grid::from_fn(size, |cell| if field.is_mine(cell) { MINE } else { UNSEEN });
        let mut stack = Vec::new();
        let mut openings = 0;
        for seed in size.cells() {
            if parts[seed] != UNSEEN || field.number(seed) != Some(0) {
                continue;
            }
            parts[seed] = openings;
            stack.push(seed);
            while let Some(zero) = stack.pop() {
                for cell in size.block(zero) {
                    if parts[cell] == UNSEEN {
                        let is_zero = field.number(cell) == Some(0);
                        parts[cell] = if is_zero { openings } else { RIM };
                        stack.extend(is_zero.then_some(cell));
                    }
                }
            }
            openings += 1;
        }
        let (mut islands, mut island_cells) = (0, 0);
        for seed in size.cells() {
            if parts[seed] != UNSEEN {
                continue;
            }
            islands += 1;
            parts[seed] = ISLAND;
            stack.push(seed);
            while let Some(from) = stack.pop() {
                island_cells += 1;
                for cell in size.block(from) {
                    if parts[cell] == UNSEEN {
                        parts[cell] = ISLAND;
                        stack.push(cell);
                    }
                }
            }
        }
        Self { parts, openings, islands, island_cells }
    }

    /// The fewest left clicks that clear the board.
    pub fn bbbv(&self) -> u32 {
        self.openings + self.island_cells
    }

    /// The number of connected groups of zeros.
    pub fn openings(&self) -> u32 {
        self.openings
    }

    /// The number of connected groups of numbers that touch no zero.
    pub fn islands(&self) -> u32 {
        self.islands
    }

    pub(crate) fn is_island(&self, cell: Cell) -> bool {
        self.parts.get(cell) == Some(&ISLAND)
    }

    /// The opening of a zero.
    pub(crate) fn opening(&self, cell: Cell) -> Option<u32> {
        self.parts.get(cell).copied().filter(|&part| part < UNSEEN)
    }

    /// Calls `visit` once for each opening that `cell` is part of. A rim cell can be in several.
    pub(crate) fn for_openings_of(&self, cell: Cell, mut visit: impl FnMut(usize)) {
        match self.parts.get(cell) {
            Some(&RIM) => {
                let (mut seen, mut count) = ([0; 8], 0);
                for opening in self.parts.size().block(cell).filter_map(|other| self.opening(other))
                {
                    if !seen[..count].contains(&opening) {
                        seen[count] = opening;
                        count += 1;
                        visit(opening as usize);
                    }
                }
            }
            Some(&opening) if opening < UNSEEN => visit(opening as usize),
            _ => {}
        }
    }

    pub(crate) fn solved(&self, game: &Game) -> u32 {
        if game.status() == Status::Won {
            return self.bbbv();
        }
        let mut progress = Progress::new(self);
        game.size().cells().filter(|&cell| game.is_open(cell)).for_each(|cell| progress.open(cell));
        progress.solved()
    }
}

/// Follows solved 3BV cell by cell: open island cells, plus openings that are open to their rims.
#[derive(Debug, Clone)]
pub struct Progress<'a> {
    shape: &'a Shape,
    /// The covered cells of each opening.
    covered: Vec<u32>,
    solved: u32,
}

impl<'a> Progress<'a> {
    /// Starts with every cell covered.
    pub fn new(shape: &'a Shape) -> Self {
        let mut covered = vec![0; shape.openings as usize];
        for cell in shape.parts.size().cells() {
            shape.for_openings_of(cell, |opening| covered[opening] += 1);
        }
        Self { shape, covered, solved: 0 }
    }

    /// Notes that `cell` was opened. Report each cell once.
    pub fn open(&mut self, cell: Cell) {
        self.solved += u32::from(self.shape.is_island(cell));
        self.shape.for_openings_of(cell, |opening| {
            self.solved += u32::from(self.covered[opening] == 1);
            self.covered[opening] = self.covered[opening].saturating_sub(1);
        });
    }

    /// The solved 3BV so far.
    pub fn solved(&self) -> u32 {
        self.solved
    }
}
