//! Narrows a contradiction down to a few numbers that a person can check.

use saolei_rules::{Cell, Clues, Level, Size};

use crate::board::CountingBoard;
use crate::count::Counter;
use crate::error::Stop;
use crate::{Budget, SolveError};

/// The public error for a count of `clues` that stopped.
pub(crate) fn explain(stop: Stop, clues: &Clues, budget: Budget) -> SolveError {
    match stop {
        Stop::Budget => SolveError::OutOfBudget,
        Stop::Total => SolveError::Contradictory { numbers: Vec::new() },
        Stop::Numbers => SolveError::Contradictory { numbers: at_fault(clues, &|_| None, budget) },
    }
}

/// Whether a covered cell is taken to be a mine, or to be safe.
type Given<'a> = &'a dyn Fn(Cell) -> Option<bool>;

/// Drops ever shorter runs of numbers for as long as the rest still clash. If the budget lasts,
/// every number that is left is needed.
pub(crate) fn at_fault(clues: &Clues, given: Given, mut budget: Budget) -> Vec<Cell> {
    let size = clues.size();
    let covered = |cell| size.neighbours(cell).filter(|&n| clues.number(n).is_none()).count();
    let mut numbers = Vec::new();
    for cell in size.cells() {
        match clues.number(cell).map(|number| (usize::from(number), covered(cell))) {
            Some((number, room)) if number > room => return vec![cell],
            Some((_, 1..)) => numbers.push(cell),
            _ => {}
        }
    }
    let mut run = numbers.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut start = 0;
        while start < numbers.len() && budget.steps > 0 {
            let end = numbers.len().min(start + run);
            let others = [&numbers[..start], &numbers[end..]].concat();
            if clash(clues, given, &others, &mut budget) {
                numbers = others;
            } else {
                start = end;
            }
        }
    }
    numbers
}

/// Whether `numbers` are shown to contradict each other, on a board cropped to fit them.
fn clash(clues: &Clues, given: Given, numbers: &[Cell], budget: &mut Budget) -> bool {
    let span = |axis: fn(&Cell) -> u16, side: u16| {
        let (low, high) = (numbers.iter().map(axis).min()?, numbers.iter().map(axis).max()?);
        Some(low.saturating_sub(1)..side.min(high + 2))
    };
    let (width, height) = (clues.size().width(), clues.size().height());
    let Some((xs, ys)) = span(|cell| cell.x, width).zip(span(|cell| cell.y, height)) else {
        return false;
    };
    let size = Size::new(xs.len() as u32, ys.len() as u32).expect("a crop is within the board");
    if budget.spend(size.area() as u64 * 4 + numbers.len() as u64 * 20).is_err() {
        return false;
    }
    let mut board = CountingBoard::default();
    board.load(&Clues::new(Level::new(size, 0).expect("no mines always fit")));
    for cell in size.cells() {
        let uncropped = Cell::new(cell.x + xs.start, cell.y + ys.start);
        if let Some(mine) = clues.number(uncropped).map(|_| false).or_else(|| given(uncropped)) {
            board.decide(board.place(cell), mine);
        }
    }
    for &cell in numbers {
        let place = board.place(Cell::new(cell.x - xs.start, cell.y - ys.start));
        board.open(place, clues.number(cell).expect("only numbers are blamed"));
    }
    // Fewer numbers can be harder to count, and one such trial must not use up the budget.
    let allowed = budget.steps / 8;
    let mut trial = Budget::new(allowed, budget.bytes / 4);
    let checked = Counter::default().check(&mut board, &mut trial);
    budget.steps -= allowed - trial.steps;
    checked == Err(Stop::Numbers)
}
