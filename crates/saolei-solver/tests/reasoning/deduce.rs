use std::collections::BTreeSet;

use saolei_rules::{Cell, Clues};
use saolei_solver::deduce::{self, Grade, Reason};
use saolei_solver::{Budget, SolveError};

use crate::naive::{self, Known};
use crate::positions::{check_step, clues, games};

#[test]
fn every_certain_cell_is_proven_by_the_easiest_reasoning() {
    let mut grades = BTreeSet::new();
    for game in games(250) {
        let clues = game.clues();
        let certain = deduce::certain(&clues, Budget::default()).unwrap();
        let mut known = Known::new();
        for step in &certain.steps {
            let grade = step.reason.grade();
            for easier in Grade::ALL.into_iter().filter(|&easier| easier < grade) {
                assert_eq!(naive::step(&clues, &known, easier), Known::new(), "{step:?}\n{clues}");
            }
            check_step(&clues, &mut known, step);
            grades.insert(grade);
        }
        assert!(certain.complete);
        assert_eq!(known, naive::certain(&clues, Grade::Expert), "\n{clues}");
        assert_eq!(certain.safe().chain(certain.mines()).count(), known.len());
    }
    assert_eq!(grades.len(), 4);
}

#[test]
fn the_reference_positions_have_the_certain_cells_that_their_odds_show() {
    for line in include_str!("../fixtures/positions.jsonl").lines() {
        let position: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows = position["rows"].as_array().unwrap();
        let rows: Vec<_> = rows.iter().map(|row| row.as_str().unwrap()).collect();
        let clues = clues(position["mines"].as_u64().unwrap() as u32, &rows);
        let certain = deduce::certain(&clues, Budget::default()).unwrap();
        let (safe, mines): (Vec<_>, Vec<_>) = (certain.safe().collect(), certain.mines().collect());
        for entry in position["frontier"].as_array().unwrap() {
            let [x, y, odds] = [0, 1, 2].map(|index| entry[index].as_f64().unwrap());
            let cell = Cell::new(x as u16, y as u16);
            assert_eq!((safe.contains(&cell), mines.contains(&cell)), (odds == 0.0, odds == 1.0));
        }
    }
}

fn first_pattern(clues: &Clues) -> Option<(String, usize)> {
    match &deduce::certain(clues, Budget::default()).unwrap().steps[0].reason {
        Reason::Overlap { pattern, .. } => {
            pattern.as_ref().map(|pattern| (pattern.kind.to_string(), pattern.cells.len()))
        }
        other => panic!("{other:?} is no overlap"),
    }
}

#[test]
fn well_known_patterns_are_named() {
    let named = |name: &str, length| Some((name.to_owned(), length));
    assert_eq!(first_pattern(&clues(2, &["....", "11.."])), named("1-1", 2));
    assert_eq!(first_pattern(&clues(3, &[".....", "12221"])), named("1-2", 2));
    assert_eq!(first_pattern(&clues(2, &["...", "121"])), named("1-2-1", 3));
    assert_eq!(first_pattern(&clues(2, &[".1", ".2", ".1"])), named("1-2-1", 3));
    assert_eq!(first_pattern(&clues(2, &["....", "1221"])), named("1-2-2-1", 4));
    assert_eq!(first_pattern(&clues(4, &["....", ".14.", "...."])), None);
}

#[test]
fn a_contradiction_is_an_error_even_when_the_odds_are_out_of_budget() {
    for budget in [Budget::default(), Budget::new(0, 0)] {
        let found = deduce::certain(&clues(3, &["...", "031"]), budget);
        assert!(matches!(found, Err(SolveError::Contradictory { .. })), "{found:?}");
    }
}

#[test]
fn any_budget_gives_sound_steps_and_says_if_some_are_missing() {
    let mut incomplete = 0;
    for (game, steps) in games(60).iter().zip([0, 30, 100, 300, 1000].into_iter().cycle()) {
        let clues = game.clues();
        let certain = deduce::certain(&clues, Budget::new(steps, 1 << 20)).unwrap();
        let mut known = Known::new();
        certain.steps.iter().for_each(|step| check_step(&clues, &mut known, step));
        assert!(!certain.complete || known == naive::certain(&clues, Grade::Expert));
        incomplete += u32::from(!certain.complete);
    }
    assert!(incomplete > 0);
}

#[test]
fn grades_parse_as_they_print() {
    for grade in Grade::ALL {
        assert_eq!(grade.to_string().parse(), Ok(grade));
    }
    assert_eq!(" Hard".parse(), Ok(Grade::Hard));
    assert!("evil".parse::<Grade>().is_err());
}
