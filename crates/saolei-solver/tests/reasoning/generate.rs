use std::collections::BTreeMap;

use saolei_rules::{Cell, FirstClick, Level, Minefield, Rng};
use saolei_solver::deduce::Grade;
use saolei_solver::generate::{self, Board, GenerateError, no_guess};

use crate::naive;
use crate::positions::{any_cell, level};

/// Makes boards from the corners and from anywhere, and has the naive solver play each.
/// Gives how many were repaired.
fn check_boards(size: &str, grade: Option<Grade>, count: u64) -> usize {
    let level = level(size);
    let far_corner = level.size().cell(level.size().area() - 1);
    let mut repaired = 0;
    for seed in 0..count {
        let rng = &mut Rng::new(seed);
        let anywhere = any_cell(level.size(), rng);
        let start = [Cell::new(0, 0), anywhere, far_corner, anywhere][seed as usize % 4];
        let board = no_guess(level, start, grade, rng)
            .unwrap_or_else(|error| panic!("{size} {grade:?} from {start}, seed {seed}: {error}"));
        let field = &board.minefield;
        assert_eq!((field.level(), field.number(start), board.start), (level, Some(0), start));
        assert_eq!(naive::grade_of_board(field, start), Some(board.grade), "{start}\n{field}");
        assert_eq!(grade.unwrap_or(board.grade), board.grade);
        repaired += usize::from(board.repaired);
    }
    repaired
}

#[test]
fn small_boards_of_every_grade_need_just_that_reasoning() {
    for grade in Grade::ALL {
        assert_eq!(check_boards("beginner", Some(grade), 600), 0);
        check_boards("6x6/8", Some(grade), 300);
        check_boards("3x20/10", Some(grade), 100);
    }
}

#[test]
fn large_boards_of_every_grade_need_just_that_reasoning() {
    for grade in Grade::ALL {
        check_boards("intermediate", Some(grade), 40);
        check_boards("expert", Some(grade), 16);
    }
    assert_eq!(check_boards("expert", None, 40), 0);
    check_boards("50x50/520", None, 2);
}

#[test]
fn dense_boards_of_every_grade_need_just_that_reasoning() {
    for grade in Grade::ALL {
        assert!(check_boards("9x9/35", Some(grade), 100) > 50);
        assert_eq!(check_boards("30x16/170", Some(grade), 4), 4);
    }
    for size in ["9x9/50", "9x9/64", "9x9/72", "16x16/128", "30x16/400"] {
        check_boards(size, None, 12);
    }
}

#[test]
fn tiny_and_thin_boards_need_no_guess() {
    for size in ["1x1/0", "2x2/0", "4x3/2", "4x4/3", "1x8/2", "1x250/40", "60x1/30", "2x40/16"] {
        check_boards(size, None, 24);
    }
}

#[test]
fn random_boards_are_graded_as_the_naive_solver_grades_them() {
    let mut seen = BTreeMap::new();
    for (size, count) in [("5x5/5", 1500), ("9x9/16", 1500), ("2x12/4", 300), ("expert", 30)] {
        for seed in 0..count {
            let (level, rng) = (level(size), &mut Rng::new(seed));
            let start = any_cell(level.size(), rng);
            let rule = if seed % 4 == 0 { FirstClick::Safe } else { FirstClick::Opening };
            let field = Minefield::random(level, start, rule, rng).unwrap();
            let grade = generate::grade(&field, start).unwrap();
            assert_eq!(grade, naive::grade_of_board(&field, start), "{start}\n{field}");
            *seen.entry(grade).or_insert(0) += 1;
        }
    }
    assert!(seen.len() == 5 && seen.values().all(|&count| count >= 10), "{seen:?}");
}

#[test]
fn a_start_on_a_mine_or_off_the_board_has_no_grade() {
    let field = Minefield::new(Level::BEGINNER.size(), [Cell::new(0, 0)]).unwrap();
    assert_eq!(generate::grade(&field, Cell::new(0, 0)), Ok(None));
    assert_eq!(generate::grade(&field, Cell::new(9, 0)), Ok(None));
}

#[test]
fn rejection_draws_every_no_guess_board_equally_often() {
    let (level, start) = (level("4x4/3"), Cell::new(0, 0));
    let mut counts = BTreeMap::new();
    for mines in (0..1u32 << 16).filter(|mines| mines.count_ones() == 3) {
        let field = Minefield::from_fn(level.size(), |at| mines >> level.size().index(at) & 1 == 1);
        if field.number(start) == Some(0) && naive::grade_of_board(&field, start).is_some() {
            counts.insert(field.to_string(), 0.0);
        }
    }
    let (boards, rng) = (counts.len() as f64, &mut Rng::new(1));
    for _ in 0..200 * counts.len() {
        let board = no_guess(level, start, None, rng).unwrap();
        *counts.get_mut(&board.minefield.to_string()).unwrap() += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count| (count - 200.0f64).powi(2) / 200.0).sum();
    assert!(chi_squared < boards + 4.0 * (2.0 * boards).sqrt(), "{chi_squared} for {boards}");
}

#[test]
fn requests_that_cannot_be_met_say_why() {
    let ask = |size, x, grade| no_guess(level(size), Cell::new(x, x), grade, &mut Rng::new(0));
    assert_eq!(ask("251x10/10", 0, None), Err(GenerateError::TooLarge));
    assert_eq!(ask("9x9/10", 9, None), Err(GenerateError::OffBoard(Cell::new(9, 9))));
    assert_eq!(ask("9x9/73", 4, None), Err(GenerateError::TooDense { room: 72 }));
    assert_eq!(ask("9x9/81", 0, None), Err(GenerateError::TooDense { room: 77 }));
    assert_eq!(ask("2x2/1", 0, None), Err(GenerateError::TooDense { room: 0 }));
    let hard = Some(Grade::Hard);
    assert_eq!(ask("9x9/0", 4, hard), Err(GenerateError::GradeNotReached(Grade::Hard)));
    // Two cells wide, an odd mine always has a twin beside it.
    assert_eq!(ask("2x9/1", 0, None), Err(GenerateError::OutOfBudget));
}

#[test]
fn without_room_for_an_opening_the_start_is_only_safe() {
    for (size, start, grade) in [("9x9/80", 4, Grade::Easy), ("4x3/5", 1, Grade::Expert)] {
        let start = Cell::new(start, start);
        let board = no_guess(level(size), start, None, &mut Rng::new(0)).unwrap();
        assert_eq!(naive::grade_of_board(&board.minefield, start), Some(grade));
    }
}

/// FNV-1a over the starts, grades and mines.
fn signature(boards: impl Iterator<Item = Board>) -> u64 {
    let text =
        boards.map(|board| format!("{} {}\n{}\n", board.start, board.grade, board.minefield));
    let bytes = text.flat_map(String::into_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// If this changes on purpose, raise `generate::VERSION`.
#[test]
fn seeds_give_the_boards_that_they_always_gave() {
    let sizes = ["beginner", "expert", "30x16/170", "9x9/40", "60x60/800"];
    let grades = Grade::ALL.map(Some).into_iter().chain([None]);
    let requests = grades.flat_map(|grade| sizes.map(|size| (level(size), grade)));
    let boards = requests.zip(0..).map(|((level, grade), seed)| {
        no_guess(level, Cell::new(3, 3), grade, &mut Rng::new(seed)).unwrap()
    });
    assert_eq!((generate::VERSION, signature(boards)), (1, 12_205_690_032_422_981_719));
}

/// This must never change: players compare their times on these boards.
#[test]
fn daily_boards_never_change() {
    let levels = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT];
    let days = (20_800..21_200).chain([0, u32::MAX]);
    let boards = days.flat_map(|day| levels.map(|level| generate::daily(level, day).unwrap()));
    assert_eq!(
        signature(boards.inspect(|board| assert!(!board.repaired))),
        676_003_701_668_623_224
    );
}
