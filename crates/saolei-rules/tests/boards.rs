//! Laying mines, the limits of boards, and the figures.

use std::collections::HashMap;

use saolei_rules::{
    Action, BoardError, Cell, Event, FirstClick, Game, Input, Level, Minefield, Recording, Rng,
    Size, Status,
};

/// How many standard deviations the counts are from uniform, by a chi-squared test.
fn deviation(counts: impl ExactSizeIterator<Item = u32> + Clone) -> f64 {
    let freedom = counts.len() as f64 - 1.0;
    let expected = f64::from(counts.clone().sum::<u32>()) / counts.len() as f64;
    let chi_squared: f64 =
        counts.map(|count| (f64::from(count) - expected).powi(2) / expected).sum();
    (chi_squared - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn every_permitted_layout_is_equally_likely() {
    // Three mines among 11 cells, and among 8.
    for (rule, layouts) in [(FirstClick::Safe, 165), (FirstClick::Opening, 56)] {
        let (level, mut rng) = ("4x3/3".parse().unwrap(), Rng::new(1));
        let mut seen = HashMap::new();
        for _ in 0..50_000 {
            *seen
                .entry(Minefield::random(level, Cell::new(0, 0), rule, &mut rng).unwrap())
                .or_insert(0) += 1;
        }
        assert_eq!(seen.len(), layouts);
        assert!(deviation(seen.values().copied()) < 3.5);
    }
}

#[test]
fn every_expert_cell_outside_the_opening_is_a_mine_equally_often() {
    let (start, mut rng) = (Cell::new(7, 7), Rng::new(2));
    let mut counts = HashMap::new();
    for _ in 0..10_000 {
        for mine in
            Minefield::random(Level::EXPERT, start, FirstClick::Opening, &mut rng).unwrap().mines()
        {
            *counts.entry(mine).or_insert(0) += 1;
        }
    }
    assert_eq!(counts.len(), 480 - 9);
    assert!(counts.keys().all(|mine| mine.distance(start) > 1));
    assert!(deviation(counts.values().copied()) < 3.5);
}

#[test]
fn the_largest_board_floods_from_one_click() {
    let mut game =
        Game::new(Minefield::new(Size::new(1000, 1000).unwrap(), [Cell::new(500, 500)]).unwrap());
    game.apply(Action::Reveal(Cell::new(0, 0)));
    assert_eq!((game.status(), game.just_opened().len()), (Status::Won, 999_999));
}

#[test]
fn impossible_boards_are_refused_with_their_cause() {
    let error = |text: &str| text.parse::<Level>().unwrap_err();
    assert_eq!(error("1001x5/1"), BoardError::Size { width: 1001, height: 5 });
    assert_eq!(error("2x2/5"), BoardError::TooManyMines { mines: 5, room: 4 });
    assert_eq!(error("9x9"), BoardError::NotALevel);
    assert_eq!(" 30 X 16 / 99".parse(), Ok(Level::EXPERT));
    let crowded = Minefield::random(
        "3x3/1".parse().unwrap(),
        Cell::new(1, 1),
        FirstClick::Opening,
        &mut Rng::new(0),
    );
    assert_eq!(crowded, Err(BoardError::TooManyMines { mines: 1, room: 0 }));
}

#[test]
fn hidden_mines_can_be_replaced_only_by_ones_that_fit() {
    let field = |x, y| Minefield::new(Size::new(3, 2).unwrap(), [Cell::new(x, y)]).unwrap();
    let mut game = Game::new(field(1, 0));
    game.apply(Action::Reveal(Cell::new(0, 0)));
    assert_eq!(game.replace_minefield(field(2, 0)), Err(BoardError::Mismatch));
    assert_eq!(game.replace_minefield(field(1, 1)), Ok(()));
}

#[test]
fn figures_follow_their_formulas() {
    // Ten mines along the top of a Beginner board leave one opening and one hidden island cell.
    let size = Level::BEGINNER.size();
    let mines = [(1, 0), (0, 1), (1, 1)].into_iter().chain((2..9).map(|x| (x, 0)));
    let field = Minefield::new(size, mines.map(|(x, y)| Cell::new(x, y))).unwrap();
    let events = [
        (500, Input::Mark, 24, 8),
        (1000, Input::Reveal, 100, 100),
        (5000, Input::Reveal, 130, 140),
    ];
    let events = events.map(|(time_ms, input, x, y)| Event { time_ms, input, x, y });
    let figures = Recording::new(field, events.to_vec()).play().figures();
    assert_eq!(
        (figures.time_ms, figures.bbbv, figures.bbbv_solved, figures.path),
        (4000, 2, 1, 50.0)
    );
    assert_eq!(
        [
            figures.bbbv_per_second(),
            figures.ioe(),
            figures.correctness(),
            figures.throughput(),
            figures.rqp()
        ],
        [0.25, 1.0 / 3.0, 2.0 / 3.0, 0.5, 36.0].map(Some)
    );
    assert!((figures.stnb().unwrap() - 3.168).abs() < 0.001);
}
