//! Finds the numbers that break the rules of the game, which is the best sign of a misreading.
//!
//! It follows what single numbers force, and then tries each cell both ways. That misses only
//! contradictions that need two guesses at once, and takes no time that a budget would have to bound.

use saolei_rules::{Cell, Grid};

use crate::Face;
use crate::lattice::Side;

/// How many cells one trial may decide.
const TRIAL: usize = 64;

/// The numbers at which a contradiction shows. Flags are not trusted, and beyond a side that is
/// `cut` there may be mines.
pub(crate) fn find(faces: &Grid<Face>, cut: [bool; 4]) -> Vec<Cell> {
    search(faces, cut, false)
}

/// The same, if every flag is a mine.
pub(crate) fn find_trusting_flags(faces: &Grid<Face>, cut: [bool; 4]) -> Vec<Cell> {
    search(faces, cut, true)
}

fn search(faces: &Grid<Face>, cut: [bool; 4], trusts_flags: bool) -> Vec<Cell> {
    let size = faces.size();
    // Two cells of margin, so that every neighbour of a neighbour has an index.
    let stride = usize::from(size.width()) + 4;
    let lengths = [size.width(), size.height()].map(i32::from);
    let index = |cell: Cell| (usize::from(cell.y) + 2) * stride + usize::from(cell.x) + 2;
    let area = stride * (usize::from(size.height()) + 4);
    let is_walled = |at: usize| {
        let spot = [at % stride, at / stride].map(|at| at as i32 - 2);
        let is_beyond = |side: &Side| {
            if side.out < 0 { spot[side.axis] < 0 } else { spot[side.axis] >= lengths[side.axis] }
        };
        Side::ALL.iter().any(|side| is_beyond(side) && !cut[side.index()])
    };
    let mines = (0..area).map(|at| is_walled(at).then_some(false)).collect();
    let mut board = Deducer { stride, numbers: vec![None; area], mines, decided: Vec::new() };
    for cell in size.cells() {
        if let Face::Open(number) = faces[cell] {
            (board.numbers[index(cell)], board.mines[index(cell)]) = (Some(number), Some(false));
        } else if trusts_flags && faces[cell] == Face::Flag {
            board.mines[index(cell)] = Some(true);
        }
    }

    let mut clashes = Vec::new();
    let mut blame = |board: &mut Deducer, at: usize| {
        board.numbers[at] = None;
        clashes.push(Cell::new((at % stride - 2) as u16, (at / stride - 2) as u16));
    };
    // Numbers that are wrong by themselves go first, so that nothing is deduced from them.
    for limit in [0, usize::MAX] {
        for at in size.cells().map(index) {
            if let Err(clash) = board.follow(vec![at], limit) {
                blame(&mut board, clash);
                board.undo();
            }
            board.decided.clear();
        }
    }
    for at in size.cells().map(index) {
        if board.mines[at].is_some()
            || board.around(at).iter().all(|&near| board.numbers[near].is_none())
        {
            continue;
        }
        let outcomes = [false, true].map(|is_mine| {
            let outcome = board.assume(at, is_mine);
            board.undo();
            outcome
        });
        match outcomes {
            [Err(clash), Err(_)] => blame(&mut board, clash),
            [Err(_), Ok(())] => _ = board.assume(at, true),
            [Ok(()), Err(_)] => _ = board.assume(at, false),
            [Ok(()), Ok(())] => {}
        }
        board.decided.clear();
    }
    clashes
}

struct Deducer {
    stride: usize,
    numbers: Vec<Option<u8>>,
    mines: Vec<Option<bool>>,
    decided: Vec<usize>,
}

impl Deducer {
    fn around(&self, at: usize) -> [usize; 8] {
        let (up, down) = (at - self.stride, at + self.stride);
        [up - 1, up, up + 1, at - 1, at + 1, down - 1, down, down + 1]
    }

    fn assume(&mut self, at: usize, is_mine: bool) -> Result<(), usize> {
        self.mines[at] = Some(is_mine);
        self.decided.push(at);
        self.follow(self.around(at).to_vec(), TRIAL)
    }

    /// Decides what the numbers in `queue` force, and so on. Fails with a number that cannot be met.
    fn follow(&mut self, mut queue: Vec<usize>, limit: usize) -> Result<(), usize> {
        while let Some(at) = queue.pop() {
            let Some(number) = self.numbers[at].map(usize::from) else { continue };
            let around = self.around(at);
            let count = |state| around.iter().filter(|&&near| self.mines[near] == state).count();
            let (mines, unknown) = (count(Some(true)), count(None));
            if !(mines..=mines + unknown).contains(&number) {
                return Err(at);
            }
            if (number == mines || number == mines + unknown) && self.decided.len() < limit {
                for near in around {
                    if self.mines[near].is_none() {
                        self.mines[near] = Some(number > mines);
                        self.decided.push(near);
                        queue.extend(self.around(near));
                    }
                }
            }
        }
        Ok(())
    }

    fn undo(&mut self) {
        for at in self.decided.drain(..) {
            self.mines[at] = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use saolei_rules::Size;

    use super::*;

    fn clashes(rows: &[&str], cut: [bool; 4]) -> usize {
        let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
        let face = |cell: Cell| match rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] {
            b'.' => Face::Covered,
            digit => Face::Open(digit - b'0'),
        };
        find(&Grid::from_fn(size, face), cut).len()
    }

    #[test]
    fn only_impossible_numbers_clash() {
        assert_eq!(clashes(&["...", "121"], [false; 4]), 0);
        assert_eq!(clashes(&["...", "131"], [false; 4]), 2);
        assert_eq!(clashes(&[".....", ".232."], [false; 4]), 0);
        assert!(clashes(&[".....", "11311"], [false; 4]) > 0);
    }

    #[test]
    fn a_cut_side_may_hold_mines() {
        assert_eq!(clashes(&["10", "10"], [false; 4]), 2);
        assert_eq!(clashes(&["10", "10"], [true, false, false, false]), 0);
    }
}
