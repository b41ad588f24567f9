//! How much of a board seems to be solved, kept up one move at a time.
//!
//! A number on the rim of an opening that is still covered is no 3BV, so the true figure would tell
//! the player that a zero is next to it. This one reads only open cells: it counts each patch of
//! zeros, and each number that has no open zero beside it. The two agree once a game is won.

use saolei_rules::{Cell, Game, Size, Status, Tile};

/// What a cell is. From `ZERO` up it is a zero, and holds the index of another in its patch.
const COVERED: u32 = 0;
const COUNTED: u32 = 1;
const RIM: u32 = 2;
const ZERO: u32 = 3;

pub struct Meter {
    size: Size,
    bbbv: u32,
    cells: Vec<u32>,
    /// The open cells that are still to be read.
    backlog: Vec<Cell>,
    count: u32,
    reading: u32,
}

impl Meter {
    pub fn new(size: Size, bbbv: u32) -> Self {
        let cells = vec![COVERED; size.area()];
        Self { size, bbbv, cells, backlog: Vec::new(), count: 0, reading: 0 }
    }

    /// Notes cells that have been opened, in any order. One that comes twice counts once.
    pub fn note(&mut self, opened: &[Cell]) {
        self.backlog.extend_from_slice(opened);
    }

    /// Reads at most `budget` of the cells that were noted. The reading moves once there are no more.
    pub fn work(&mut self, game: &Game, budget: usize) {
        for cell in self.backlog.split_off(self.backlog.len().saturating_sub(budget)) {
            self.open(cell, game.tile(cell) == Tile::Open(0));
        }
        if !self.is_behind() {
            let most = self.bbbv - u32::from(game.status() != Status::Won);
            self.reading = self.count.min(most).max(self.reading);
        }
    }

    pub fn is_behind(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// It never falls, and only a win takes it to the board's 3BV.
    pub fn reading(&self) -> u32 {
        self.reading
    }

    fn open(&mut self, cell: Cell, is_zero: bool) {
        let (size, at) = (self.size, self.size.index(cell));
        if self.cells[at] != COVERED {
            return;
        }
        let mut round = size.neighbours(cell).map(|other| size.index(other));
        if !is_zero {
            let is_rim = round.any(|other| self.cells[other] >= ZERO);
            self.cells[at] = if is_rim { RIM } else { COUNTED };
            self.count += u32::from(!is_rim);
            return;
        }
        (self.cells[at], self.count) = (ZERO + at as u32, self.count + 1);
        let mut own = at;
        for other in round {
            match self.cells[other] {
                COUNTED => (self.cells[other], self.count) = (RIM, self.count - 1),
                ZERO.. => {
                    let patch = self.patch(other);
                    self.count -= u32::from(patch != own);
                    (self.cells[own], own) = (ZERO + patch as u32, patch);
                }
                _ => {}
            }
        }
    }

    /// The zero that stands for the patch of another. The way there is halved for next time.
    fn patch(&mut self, mut at: usize) -> usize {
        while let next = (self.cells[at] - ZERO) as usize
            && next != at
        {
            self.cells[at] = self.cells[next];
            at = (self.cells[at] - ZERO) as usize;
        }
        at
    }
}

#[cfg(test)]
mod tests {
    use saolei_rules::{Action, FirstClick, Level, Minefield, Rng, Shape};

    use super::*;

    /// Counts afresh, by painting each patch.
    fn seeming(game: &Game) -> u32 {
        let (size, is_zero) = (game.size(), |cell: &Cell| game.tile(*cell) == Tile::Open(0));
        let mut left = Vec::from_iter(size.cells().filter(|&cell| game.is_open(cell)));
        left.sort_by_key(is_zero);
        let mut count = 0;
        while let Some(seed) = left.pop() {
            let mut zeros = Vec::from_iter(Some(seed).filter(is_zero));
            while let Some(zero) = zeros.pop() {
                zeros.extend(left.extract_if(.., |cell| cell.distance(zero) == 1).filter(is_zero));
            }
            count += 1;
        }
        count
    }

    #[test]
    fn the_count_is_that_of_the_open_cells_however_they_come() {
        for seed in 0..40 {
            let (level, rng) = (Level::BEGINNER, &mut Rng::new(seed));
            let field = Minefield::random(level, Cell::new(0, 0), FirstClick::Safe, rng).unwrap();
            let mut safe = Vec::from_iter(field.size().cells().filter(|&at| !field.is_mine(at)));
            let bbbv = Shape::of(&field).bbbv();
            let (mut game, mut meter) = (Game::new(field), Meter::new(level.size(), bbbv));
            // Wrong flags cut openings into pieces, which join as the flags are taken away.
            rng.choose(&mut safe, 25).iter().for_each(|&cell| _ = game.apply(Action::Mark(cell)));
            for &cell in rng.choose(&mut safe, 71).iter() {
                if game.tile(cell) == Tile::Flag {
                    game.apply(Action::Mark(cell));
                }
                game.apply(Action::Reveal(cell));
                (0..2).for_each(|_| meter.note(game.just_opened()));
                let before = meter.reading();
                while meter.is_behind() {
                    assert_eq!(meter.reading(), before);
                    meter.work(&game, 3);
                }
                assert_eq!(meter.count, seeming(&game), "{seed}");
                assert_eq!(meter.reading() == bbbv, game.status() == Status::Won);
            }
            assert_eq!(meter.reading(), bbbv);
        }
    }
}
