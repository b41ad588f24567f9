use std::collections::BTreeMap;

use saolei_rules::{Action, Cell, Event, FirstClick, Game, Input, Minefield, Recording, Rng};
use saolei_solver::coach::{self, Judgement, Outcome};
use saolei_solver::deduce::Grade;
use saolei_solver::{Budget, odds};

use crate::naive;
use crate::positions::{any_cell, covered, is_unavoidable, level, pick};

pub fn event(time_ms: u32, action: Action) -> Event {
    let input = match action {
        Action::Reveal(_) => Input::Reveal,
        Action::Mark(_) => Input::Mark,
        Action::Chord(_) => Input::Chord,
    };
    let Cell { x, y } = action.cell();
    Event { time_ms, input, x: i32::from(x) * 16, y: i32::from(y) * 16 }
}

/// Mostly sound, sometimes careless.
pub fn next_action(game: &Game, rng: &mut Rng) -> Action {
    let odds = odds::exact(&game.clues(), Budget::default()).unwrap();
    let (safe, mines): (Vec<_>, Vec<_>) = (odds.safe().collect(), odds.mines().collect());
    match rng.below(20) {
        0 => Action::Mark(any_cell(game.size(), rng)),
        1..5 if !mines.is_empty() => Action::Mark(pick(&mines, rng)),
        5..11 => Action::Chord(any_cell(game.size(), rng)),
        11..19 if !safe.is_empty() => Action::Reveal(pick(&safe, rng)),
        _ => Action::Reveal(pick(&covered(game), rng)),
    }
}

#[test]
fn every_move_is_judged_as_the_naive_solver_judges_it() {
    let mut seen = BTreeMap::new();
    for seed in 0..800 {
        let rng = &mut Rng::new(seed);
        let level = level(pick(&["5x5/5", "8x8/12", "9x9/10"], rng));
        let start = any_cell(level.size(), rng);
        let field = Minefield::random(level, start, FirstClick::Opening, rng).unwrap();
        let mut game = Game::new(field.clone());
        game.apply(Action::Reveal(start));
        let mut events = vec![event(0, Action::Reveal(start))];
        let mut expected = vec![(0, Judgement::FirstClick)];
        while !game.status().is_over() && events.len() < 300 {
            let action = next_action(&game, rng);
            let targets: Vec<_> = game.targets(action).collect();
            if !targets.is_empty() {
                let certain = naive::certain(&game.clues(), Grade::Expert);
                let is = |cell: &Cell, mine| certain.get(cell) == Some(&mine);
                let wrong_chord = matches!(action, Action::Chord(_))
                    && game.flags().any(|at| at.distance(action.cell()) == 1 && is(&at, false));
                let could_wait =
                    |cell: &Cell| !is(cell, false) && !is_unavoidable(&game.clues(), *cell);
                let judgement = if targets.iter().all(|cell| is(cell, false)) {
                    Judgement::Proven
                } else if wrong_chord || targets.iter().any(|cell| is(cell, true)) {
                    Judgement::KnownMine
                } else if certain.values().any(|&mine| !mine) && targets.iter().any(could_wait) {
                    Judgement::NeedlessGuess
                } else {
                    Judgement::ForcedGuess
                };
                expected.push((events.len(), judgement));
                *seen.entry(judgement.name()).or_insert(0) += 1;
            }
            game.apply(action);
            events.push(event(events.len() as u32, action));
        }
        let last = events.len() - 1;
        let review = coach::review(&Recording::new(field, events));
        let judged: Vec<_> = review.moves.iter().map(|made| (made.event, made.judgement)).collect();
        assert_eq!(judged, expected, "seed {seed}");
        assert!(review.complete);
        match review.outcome {
            Outcome::Lost { event, .. } => assert_eq!(event, last),
            ref other => assert_eq!(*other == Outcome::Won, game.status().is_over()),
        }
        *seen.entry(review.outcome.name()).or_insert(0) += 1;
    }
    for name in ["proven", "known-mine", "needless-guess", "forced-guess", "wrong-flag", "won"] {
        assert!(seen.get(name) >= Some(&5), "{seen:?}");
    }
}

#[test]
fn luck_and_hesitations_are_reported() {
    let field = Minefield::from_fn(level("7x1/2").size(), |cell| cell.x == 1 || cell.x == 5);
    let reveal = |time_ms, x| event(time_ms, Action::Reveal(Cell::new(x, 0)));
    let flag = event(7000, Action::Mark(Cell::new(1, 0)));
    let events = vec![reveal(5000, 0), flag, reveal(7500, 6), reveal(7600, 6), reveal(11_500, 3)];
    let review = coach::review(&Recording::new(field.clone(), events.clone()));
    let moves: Vec<_> = review.moves.iter().map(|at| (at.event, at.time_ms, at.pause_ms)).collect();
    assert_eq!(moves, [(0, 0, 0), (2, 2500, 2000), (4, 6500, 4000)]);
    assert_eq!((&review.hesitations, &review.outcome), (&vec![2, 1], &Outcome::Won));
    assert!((review.luck - 0.8).abs() < 1e-9);

    let review = coach::review(&Recording::new(field.clone(), Vec::new()));
    assert_eq!((review.moves.len(), review.luck, review.outcome), (0, 1.0, Outcome::Unfinished));
    let review = coach::review(&Recording::new(field, vec![reveal(0, 1)]));
    assert_eq!(review.outcome.name(), "forced-guess");
}

#[test]
fn a_huge_game_of_blind_clicks_is_reviewed_within_the_allowance() {
    let (level, rng) = (level("1000x1000/200000"), &mut Rng::new(0));
    let field = Minefield::random(level, Cell::new(0, 0), FirstClick::Opening, rng).unwrap();
    let clicks = (0..30_000).map(|_| any_cell(level.size(), rng)).filter(|&at| !field.is_mine(at));
    let events = clicks.zip(0..).map(|(cell, time)| event(time, Action::Reveal(cell))).collect();
    let review = coach::review(&Recording::new(field.clone(), events));
    let unknown = review.moves.iter().filter(|made| made.judgement == Judgement::Unknown).count();
    assert!(!review.complete && unknown * 10 < review.moves.len(), "{unknown}");
}
