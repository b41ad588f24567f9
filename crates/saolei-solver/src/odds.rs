//! The chance of a mine under each covered cell, when all layouts that fit are equally likely.

mod blame;
pub(crate) mod guesswork;

use saolei_rules::{Cell, Clues, Minefield, Rng, Size};

pub(crate) use self::blame::{at_fault, explain};
use crate::board::{CountingBoard, State};
use crate::count::Counter;
use crate::error::Stop;
use crate::{Budget, SolveError};

/// Stands for an open cell among the odds.
const OPEN: f64 = -1.0;

/// The odds of every covered cell. They are exactly 0 or 1 only where that is proven.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    size: Size,
    values: Vec<f64>,
    exact: bool,
}

impl Odds {
    pub(crate) fn new(board: &CountingBoard, counter: &Counter, exact: bool) -> Self {
        let size = board.size();
        let mut by_state = [OPEN; 5];
        by_state[State::Undecided as usize] = counter.interior_odds;
        by_state[State::Safe as usize] = 0.0;
        by_state[State::Mine as usize] = 1.0;
        let mut values = Vec::with_capacity(size.area());
        board
            .rows()
            .for_each(|row| values.extend(row.iter().map(|&state| by_state[state as usize])));
        for (group, &odds) in counter.frontier.groups.iter().zip(&counter.group_odds) {
            group.places.iter().for_each(|place| values[size.index(board.cell(place))] = odds);
        }
        Self { size, values, exact }
    }

    /// The odds of `chance(cell)`, which is `None` for an open cell.
    pub(crate) fn from_fn(size: Size, exact: bool, chance: impl Fn(Cell) -> Option<f64>) -> Self {
        Self {
            size,
            values: size.cells().map(|cell| chance(cell).unwrap_or(OPEN)).collect(),
            exact,
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The chance that `cell` is a mine, or `None` if it is open or off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<f64> {
        let value = self.size.contains(cell).then(|| self.values[self.size.index(cell)]);
        value.filter(|&value| value != OPEN)
    }

    /// Whether `cell` is covered and proven safe.
    #[inline]
    pub fn is_safe(&self, cell: Cell) -> bool {
        self.get(cell) == Some(0.0)
    }

    /// Whether `cell` is a proven mine.
    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.get(cell) == Some(1.0)
    }

    /// The covered cells that are proven safe, in row order.
    pub fn safe(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size.cells().filter(|&cell| self.is_safe(cell))
    }

    /// The proven mines, in row order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size.cells().filter(|&cell| self.is_mine(cell))
    }

    /// Whether cells are left to open and none of them is proven safe. An estimate can miss a
    /// proof, so this shows that a guess is forced only if the odds [are exact](Self::is_exact).
    pub fn needs_guess(&self) -> bool {
        !self.values.contains(&0.0) && self.values.iter().any(|&odds| 0.0 < odds && odds < 1.0)
    }

    /// Whether these are the true odds, and not an estimate.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

/// The exact odds, using the total mine count.
///
/// # Errors
/// If no layout fits the position, or the budget runs out.
pub fn exact(clues: &Clues, budget: Budget) -> Result<Odds, SolveError> {
    let (mut board, mut counter) = (CountingBoard::default(), Counter::default());
    board.load(clues);
    match counter.solve(&mut board, budget) {
        Ok(()) => Ok(Odds::new(&board, &counter, true)),
        Err(stop) => Err(explain(stop, clues, budget)),
    }
}

/// The exact odds if the uncertain cell `safe` holds no mine, unless the budget runs out.
pub(crate) fn supposing(clues: &Clues, safe: Cell, budget: Budget) -> Option<Odds> {
    let (mut board, mut counter) = (CountingBoard::default(), Counter::default());
    board.load(clues);
    board.decide(board.place(safe), false);
    counter.solve(&mut board, budget).ok()?;
    Some(Odds::new(&board, &counter, true))
}

/// The exact odds if the budget allows, and otherwise an estimate, which may take as long again.
///
/// # Errors
/// [`SolveError::Contradictory`] if it is found that no layout fits. An estimate can miss that.
pub fn estimate(clues: &Clues, budget: Budget) -> Result<Odds, SolveError> {
    let (mut board, mut counter) = (CountingBoard::default(), Counter::default());
    board.load(clues);
    match guesswork::solve_or_estimate(&mut counter, &mut board, budget) {
        Ok(exact) => Ok(Odds::new(&board, &counter, exact)),
        Err(stop) => Err(explain(stop, clues, budget)),
    }
}

/// Draws a minefield uniformly among those that fit `clues` and have no mine in `safe`, or returns
/// `None` if every one that fits has a mine there.
///
/// # Errors
/// If no layout fits the position even without `safe`, or the budget runs out.
pub fn sample(
    clues: &Clues,
    safe: &[Cell],
    rng: &mut Rng,
    budget: Budget,
) -> Result<Option<Minefield>, SolveError> {
    let (size, mut board, mut counter) =
        (clues.size(), CountingBoard::default(), Counter::default());
    board.load(clues);
    for &cell in safe.iter().filter(|&&cell| size.contains(cell)) {
        if board.state(board.place(cell)) == State::Undecided {
            board.decide(board.place(cell), false);
        }
    }
    match counter.draw(&mut board, rng, budget) {
        Ok(mines) => {
            let field = Minefield::new(size, mines.into_iter().map(|place| board.cell(place)));
            Ok(Some(field.expect("a layout's mines are distinct cells of the board")))
        }
        Err(Stop::Budget) => Err(SolveError::OutOfBudget),
        Err(Stop::Numbers | Stop::Total) => {
            drop(counter);
            exact(clues, budget).map(|_| None)
        }
    }
}
