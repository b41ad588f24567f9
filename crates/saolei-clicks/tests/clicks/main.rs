//! The solver against brute force, against the game itself, and at its limits.

mod audit;
mod brute;

use saolei_clicks::{Budget, Solution, efficient_board, fewest_clicks};
use saolei_rules::{Cell, Game, Level, Minefield, Rng, Shape, Size, Status, greedy_zini};

/// A board drawn with `*` for each mine.
fn drawn(rows: &[&str]) -> Minefield {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    Minefield::from_fn(size, |cell| {
        rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] == b'*'
    })
}

fn random(level: &str, seed: u64) -> Minefield {
    let (level, mut rng): (Level, _) = (level.parse().unwrap(), Rng::new(seed));
    let mut cells: Vec<Cell> = level.size().cells().collect();
    Minefield::new(level.size(), rng.choose(&mut cells, level.mines() as usize).to_vec()).unwrap()
}

/// Solves `field`, and checks all that holds for any answer, proven or not.
#[track_caller]
fn solved(field: &Minefield, budget: Budget) -> Solution {
    let solution = fewest_clicks(field, budget);
    let mut game = Game::new(field.clone());
    for &action in solution.moves() {
        assert!(game.apply(action), "{action:?} does nothing on\n{field}");
    }
    assert_eq!(game.status(), Status::Won, "\n{field}");
    assert!(solution.lower_bound() <= solution.clicks(), "\n{field}");
    assert!(solution.clicks() <= greedy_zini(field).min(Shape::of(field).bbbv()), "\n{field}");
    assert!(solution.steps() <= budget.steps());
    solution
}

#[track_caller]
fn fewest(field: &Minefield) -> u32 {
    let solution = solved(field, Budget::default());
    assert!(solution.is_proven(), "\n{field}");
    solution.clicks()
}

#[test]
fn every_3x3_board_matches_a_search_of_all_moves() {
    let size = Size::new(3, 3).unwrap();
    for mines in 0..511 {
        let field = Minefield::from_fn(size, |cell| mines >> size.index(cell) & 1 == 1);
        assert_eq!(fewest(&field), brute::by_moves(&Game::new(field.clone())), "\n{field}");
    }
}

#[test]
fn small_boards_match_a_search_of_moves() {
    let mut savings = 0;
    for level in ["4x4/2", "4x4/3", "4x4/5", "5x4/3", "6x3/3", "8x2/3", "14x1/4", "5x5/3"] {
        for field in (0..12).map(|seed| random(level, seed)) {
            let expected = brute::by_sensible_moves(&Game::new(field.clone()));
            assert_eq!(fewest(&field), expected, "\n{field}");
            savings += Shape::of(&field).bbbv() - expected;
        }
    }
    assert!(savings > 50, "chords should matter on these boards, and saved {savings}");
}

#[test]
fn boards_with_several_openings_match_a_search_of_chords() {
    let fields = ["6x4/3", "7x3/3", "5x5/2", "9x2/3"]
        .into_iter()
        .flat_map(|level| (0..40).map(move |seed| random(level, seed)));
    let mut checked = 0;
    for field in fields.filter(|field| Shape::of(field).openings() > 1) {
        if let Some(expected) = brute::by_chords(&field, 13) {
            assert_eq!(fewest(&field), expected, "\n{field}");
            checked += 1;
        }
    }
    assert!(checked > 20, "{checked}");
}

/// A turned board is reduced, ordered and pruned differently, so an unsound rule shows here, on
/// boards that are far too large for brute force.
#[test]
fn turning_or_mirroring_a_board_changes_nothing() {
    for (level, boards) in [("9x9/10", 200), ("12x12/30", 100), ("16x16/40", 60), ("expert", 15)] {
        for field in (0..boards).map(|seed| random(level, seed)) {
            let (width, height) = (field.size().width(), field.size().height());
            let mirrored = Minefield::from_fn(field.size(), |Cell { x, y }| {
                field.is_mine(Cell::new(width - 1 - x, y))
            });
            let tall = Size::new(height.into(), width.into()).unwrap();
            let turned = Minefield::from_fn(tall, |Cell { x, y }| {
                field.is_mine(Cell::new(width - 1 - y, height - 1 - x))
            });
            assert_eq!([fewest(&mirrored), fewest(&turned)], [fewest(&field); 2], "\n{field}");
        }
    }
}

#[test]
fn any_budget_brackets_the_minimum() {
    let mut unproven = 0;
    for level in ["9x9/10", "16x16/40", "expert", "30x20/130", "40x12/40", "20x20/160"] {
        for field in (0..5).map(|seed| random(level, seed)) {
            let truth = fewest(&field);
            let by_steps = [0, 3_000, 50_000, 400_000].map(|steps| Budget::new(steps, u64::MAX));
            let by_bytes = [0, 15_000, 40_000].map(|bytes| Budget::new(u64::MAX, bytes));
            for budget in by_steps.into_iter().chain(by_bytes) {
                let found = solved(&field, budget);
                assert!((found.lower_bound()..=found.clicks()).contains(&truth), "\n{field}");
                unproven += u32::from(!found.is_proven());
            }
        }
    }
    assert!(unproven > 100, "{unproven}");
}

#[test]
fn a_wide_board_beats_zini_and_gets_a_useful_bound() {
    let field = random("80x80/1320", 1);
    let found = solved(&field, Budget::INTERACTIVE);
    assert!(!found.is_proven());
    assert!(100 * found.clicks() < 98 * greedy_zini(&field), "{}", found.clicks());
    assert!(100 * found.lower_bound() > 65 * found.clicks(), "{}", found.lower_bound());
}

#[test]
fn the_largest_board_gets_an_answer() {
    let found = solved(&random("1000x1000/206250", 1), Budget::new(20_000_000, 1 << 20));
    assert!(!found.is_proven() && 2 * found.lower_bound() > found.clicks());
}

#[test]
fn large_boards_are_proven_if_they_are_sparse_or_narrow() {
    for level in ["300x300/2000", "1000x1/200", "1x1000/200", "4x1000/800", "100x100/9000"] {
        assert!(fewest(&random(level, 1)) > 100, "{level}");
    }
}

#[test]
fn boards_with_nothing_to_choose() {
    assert_eq!(fewest(&drawn(&["."])), 1);
    assert_eq!(fewest(&Minefield::empty(Size::new(200, 100).unwrap())), 1);
    assert_eq!(fewest(&drawn(&["***", "*.*", "***"])), 1);
    assert_eq!(fewest(&drawn(&[".*.*.*."])), 4);
    let full = fewest_clicks(&drawn(&["**", "**"]), Budget::new(0, 0));
    assert_eq!((full.moves(), full.is_proven()), (&[][..], true));
}

#[test]
fn the_efficient_board_is_the_first_that_qualifies() {
    let boards = || (0..).map(|seed| random("beginner", seed));
    let qualifies = |field: &Minefield| 100 * Shape::of(field).bbbv() >= 200 * fewest(field);
    let first = boards().position(|field| qualifies(&field)).unwrap();
    let (field, solution) = efficient_board(boards(), 200, Budget::default()).unwrap();
    assert!(first > 0 && Some(&field) == boards().nth(first).as_ref());
    assert_eq!(solution, fewest_clicks(&field, Budget::default()));
    assert_eq!(efficient_board(boards().take(first), 200, Budget::default()), None);
}

#[test]
fn one_hard_board_does_not_use_up_the_search() {
    let (budget, ring) = (Budget::new(20_000_000, 64 << 20), drawn(&["...", ".*.", "..."]));
    let hard = random("45x45/500", 1);
    assert!(fewest_clicks(&hard, budget).steps() > budget.steps() / 2);
    let hard = std::iter::repeat_n(hard, 4);
    assert_eq!(
        efficient_board(hard.chain([ring.clone()]), 160, budget).map(|found| found.0),
        Some(ring)
    );
}

#[test]
fn the_search_for_an_impossible_efficiency_ends() {
    let budget = Budget::new(1_000_000, 1 << 20);
    assert_eq!(efficient_board((0..).map(|seed| random("beginner", seed)), u32::MAX, budget), None);
    assert_eq!(efficient_board(std::iter::repeat(drawn(&["*"])), 0, budget), None);
}
