//! The cost of each click of a game.

use saolei_clicks::{Budget, Waste, audit, fewest_clicks};
use saolei_rules::Action::{Chord, Mark, Reveal};
use saolei_rules::{Action, Cell, Event, Game, Input, Minefield, Recording, Rng};

use crate::{brute, drawn, random};

fn recording(field: &Minefield, actions: &[Action]) -> Recording {
    let event = |&action: &Action| {
        let input = match action {
            Reveal(_) => Input::Reveal,
            Mark(_) => Input::Mark,
            Chord(_) => Input::Chord,
        };
        let Cell { x, y } = action.cell();
        Event { time_ms: 0, input, x: 16 * i32::from(x), y: 16 * i32::from(y) }
    };
    Recording::new(field.clone(), actions.iter().map(event).collect())
}

/// The cost and the waste of each of `actions`, such as `1 idle`.
fn labels(rows: &[&str], actions: &[Action]) -> Vec<String> {
    let found = audit(&recording(&drawn(rows), actions), Budget::default()).unwrap();
    let labels = found.clicks.iter().map(|click| (click.cost, click.waste.map_or("", Waste::name)));
    labels.map(|(cost, waste)| format!("{cost} {waste}").trim().to_owned()).collect()
}

const RING: [&str; 3] = ["...", ".*.", "..."];
const AT: fn(u16, u16) -> Cell = Cell::new;

#[test]
fn clicks_that_do_nothing() {
    let actions = [Reveal(AT(1, 0)), Reveal(AT(1, 0)), Chord(AT(1, 0)), Reveal(AT(9, 9))];
    assert_eq!(labels(&RING, &actions), ["0", "1 idle", "1 empty-chord", "1 idle"]);
}

#[test]
fn reveals_that_something_else_would_have_made() {
    assert_eq!(labels(&RING, &[Reveal(AT(1, 0)), Reveal(AT(0, 0))]), ["0", "1 missed-chord"]);
    assert_eq!(labels(&["*..."], &[Reveal(AT(1, 0)), Reveal(AT(3, 0))]), ["1 missed-opening", "0"]);
}

#[test]
fn a_missed_chord_names_a_number_beside_the_cell_or_its_opening() {
    let mut missed = 0;
    for seed in 0..40 {
        let (level, rng) = ("9x9/12".parse().unwrap(), &mut Rng::new(seed));
        let field =
            Minefield::random(level, AT(0, 0), saolei_rules::FirstClick::Safe, rng).unwrap();
        let reveals =
            Vec::from_iter(field.size().cells().filter(|&cell| !field.is_mine(cell)).map(Reveal));
        let found = audit(&recording(&field, &reveals), Budget::default()).unwrap();
        for click in found.clicks {
            assert_eq!(
                click.missed_chord.is_some(),
                click.waste == Some(Waste::MissedChord),
                "seed {seed}"
            );
            let Some((chord, cell)) = click.missed_chord.zip(click.action.map(Action::cell)) else {
                continue;
            };
            assert!(
                field.number(chord) > Some(0)
                    && (chord.distance(cell) == 1 || field.number(cell) == Some(0))
            );
            missed += 1;
        }
    }
    assert!(missed > 40, "only {missed} chords were missed");
}

#[test]
fn flags_and_chords_that_do_not_pay() {
    let (row, flag) = ([".*..*"], Mark(AT(1, 0)));
    let chorded = [Reveal(AT(2, 0)), flag, Chord(AT(2, 0))];
    assert_eq!(labels(&row, &chorded), ["0", "1 needless-flag", "0"]);
    assert_eq!(labels(&row, &[flag, flag]), ["1 unused-flag", "1 unmark"]);
    assert_eq!(labels(&row, &[Mark(AT(0, 0)); 2]), ["2 wrong-flag", "0"]);
    assert_eq!(labels(&RING, &[Mark(AT(1, 1)); 2]), ["0", "2 unmark"]);
    let actions = [Mark(AT(0, 0)), Reveal(AT(0, 1)), Reveal(AT(1, 1)), Chord(AT(0, 1))];
    assert_eq!(labels(&["*..", "..."], &actions)[3], "1 needless-chord");
}

#[test]
fn the_click_that_loses_is_left_out() {
    let played = recording(&drawn(&RING), &[Reveal(AT(1, 0)), Reveal(AT(1, 1)), Reveal(AT(0, 0))]);
    let found = audit(&played, Budget::default()).unwrap();
    assert_eq!((found.fewest, found.clicks.len(), found.remaining), (5, 1, 4));
}

#[test]
fn a_shortest_solution_wastes_nothing() {
    for level in ["beginner", "intermediate", "expert"] {
        let field = random(level, 3);
        let best = fewest_clicks(&field, Budget::default());
        let found = audit(&recording(&field, best.moves()), Budget::default()).unwrap();
        assert_eq!((found.fewest, found.remaining), (best.clicks(), 0));
        assert_eq!(found.clicks.len(), best.moves().len());
        assert!(found.clicks.iter().all(|click| click.cost == 0 && click.waste.is_none()));
    }
}

/// Random play leaves wrong flags, and openings that those have cut short.
#[test]
fn costs_match_a_search_of_moves_from_each_position() {
    for seed in 0..150 {
        let field = random(["4x4/2", "5x3/2", "4x4/4"][seed as usize % 3], seed);
        let (mut game, mut rng) = (Game::new(field.clone()), Rng::new(seed + 1000));
        let (mut actions, mut expected) = (Vec::new(), Vec::new());
        let mut before = brute::by_sensible_moves(&game);
        while actions.len() < 12 && !game.status().is_over() {
            let cell = field.size().cell(rng.below(field.size().area() as u32) as usize);
            let action = [Reveal, Reveal, Mark, Chord][rng.below(4) as usize](cell);
            if !game.targets(action).any(|cell| field.is_mine(cell)) {
                let after =
                    if game.apply(action) { brute::by_sensible_moves(&game) } else { before };
                actions.push(action);
                expected.push(1 + after - std::mem::replace(&mut before, after));
            }
        }
        let found = audit(&recording(&field, &actions), Budget::default()).unwrap();
        let costs: Vec<u32> = found.clicks.iter().map(|click| click.cost).collect();
        assert_eq!((costs, found.remaining), (expected, before), "{actions:?}\n{field}");
    }
}

#[test]
fn too_small_a_budget_is_an_error() {
    let field = random("expert", 1);
    let played = recording(&field, fewest_clicks(&field, Budget::default()).moves());
    assert!(audit(&played, Budget::new(5_000_000, 1 << 20)).is_err());
}
