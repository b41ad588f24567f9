//! The largest boards, where counts of layouts have hundreds of thousands of digits.

use saolei_rules::{Cell, Clues, Level, Minefield, Rng, Size};
use saolei_solver::odds::{self, Odds};
use saolei_solver::strategy::Player;
use saolei_solver::{Budget, SolveError};

use crate::brute::showing;

fn field(width: u32, height: u32, density: f64) -> Minefield {
    let mut rng = Rng::new(5);
    Minefield::from_fn(Size::new(width, height).unwrap(), |_| rng.unit() < density)
}

/// True odds add up to each number and to the total, and never rule out the truth.
fn assert_consistent(odds: &Odds, clues: &Clues, field: &Minefield) {
    let size = clues.size();
    let total: f64 = size.cells().filter_map(|cell| odds.get(cell)).sum();
    assert!((total - f64::from(clues.level().mines())).abs() < 1e-4, "{total}");
    for (cell, number) in size.cells().filter_map(|cell| Some((cell, clues.number(cell)?))) {
        let sum: f64 = size.neighbours(cell).filter_map(|other| odds.get(other)).sum();
        assert!((sum - f64::from(number)).abs() < 1e-9, "{sum} at {cell}");
    }
    assert!(odds.safe().all(|cell| !field.is_mine(cell)));
    assert!(odds.mines().all(|cell| field.is_mine(cell)));
}

#[test]
fn long_thin_frontiers_are_exact() {
    for (width, height, density) in [(1000, 1000, 0.2), (1000, 3, 0.3), (1000, 4, 0.6)] {
        let noise = field(width, height, density);
        let is_open = |cell: Cell| cell.y % 400 == 1 && cell.x % 2 == 1;
        // A mine in each gap keeps the row from falling apart at a zero.
        let is_mine = |cell: Cell| noise.is_mine(cell) || (cell.y % 400, cell.x % 2) == (0, 0);
        let field = Minefield::from_fn(noise.size(), |cell| is_mine(cell) && !is_open(cell));
        let clues = showing(&field, is_open);
        assert_consistent(&odds::exact(&clues, Budget::default()).unwrap(), &clues, &field);
        let drawn = odds::sample(&clues, &[], &mut Rng::new(1), Budget::default()).unwrap();
        assert_eq!(showing(&drawn.unwrap(), is_open), clues);
        assert!(Player::new().best(&clues).unwrap().unwrap().exact);
    }
}

#[test]
fn thousands_of_regions_are_exact() {
    let field = field(1000, 1000, 0.2);
    let clues = showing(&field, |cell| cell.y % 12 == 1 && [1, 3].contains(&(cell.x % 20)));
    assert_consistent(&odds::exact(&clues, Budget::default()).unwrap(), &clues, &field);
}

#[test]
fn full_and_empty_boards_are_certain() {
    for (width, height) in [(1, 1), (9, 9), (1000, 1000)] {
        let size = Size::new(width, height).unwrap();
        let [empty, full] = [0, width * height].map(|n| Clues::new(Level::new(size, n).unwrap()));
        assert_eq!(odds::exact(&empty, Budget::default()).unwrap().safe().count(), size.area());
        assert_eq!(odds::exact(&full, Budget::default()).unwrap().mines().count(), size.area());
        assert_eq!(Player::new().best(&empty).unwrap().unwrap().mine_odds, 0.0);
        assert_eq!(Player::new().best(&full), Ok(None));
    }
}

#[test]
fn a_tangle_gets_an_estimate_and_a_move() {
    let (noise, is_open) = (field(120, 120, 0.4), |cell: Cell| cell.x % 2 == 1 && cell.y % 2 == 1);
    let field = Minefield::from_fn(noise.size(), |cell| noise.is_mine(cell) && !is_open(cell));
    let clues = showing(&field, is_open);
    assert_eq!(odds::exact(&clues, Budget::INTERACTIVE), Err(SolveError::OutOfBudget));
    let odds = odds::estimate(&clues, Budget::INTERACTIVE).unwrap();
    assert!(!odds.is_exact() && odds.safe().all(|cell| !field.is_mine(cell)));
    // Cells that it calls unlikely are mines about as often as it says.
    let unlikely = |&cell: &Cell| odds.get(cell).is_some_and(|odds| odds < 0.25);
    let cells: Vec<_> = field.size().cells().filter(unlikely).collect();
    let expected: f64 = cells.iter().filter_map(|&cell| odds.get(cell)).sum();
    let found = cells.iter().filter(|&&cell| field.is_mine(cell)).count() as f64;
    assert!(expected > 100.0 && (found / expected - 1.0).abs() < 0.15, "{found}, not {expected}");
    assert!(!Player::with_budget(Budget::INTERACTIVE).best(&clues).unwrap().unwrap().exact);
}

#[test]
fn a_slip_on_a_large_board_is_found() {
    let field = field(300, 300, 0.15);
    let mut clues = showing(&field, |_| true);
    let slip = field.size().cells().skip(40_000).find(|&cell| field.number(cell) == Some(2));
    clues.open(slip.unwrap(), 1).unwrap();
    let Err(SolveError::Contradictory { numbers }) = odds::exact(&clues, Budget::default()) else {
        panic!("the slip went unnoticed");
    };
    assert!(numbers.contains(&slip.unwrap()) && numbers.len() <= 6, "{numbers:?}");
}
