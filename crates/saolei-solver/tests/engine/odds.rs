//! Odds, contradictions and samples on small boards.

use std::collections::BTreeMap;

use saolei_rules::{Cell, Clues, Level, Rng};
use saolei_solver::{Budget, SolveError, odds};

use crate::brute::{clues, covered, fillings, layouts, showing, small_position};

#[test]
fn exact_odds_match_brute_force() {
    let mut rng = Rng::new(1);
    for _ in 0..4000 {
        let clues = small_position(&mut rng, 15);
        let (odds, layouts) = (odds::exact(&clues, Budget::default()).unwrap(), layouts(&clues));
        let (mut any_safe, mut any_doubt) = (false, false);
        for (bit, cell) in covered(&clues).into_iter().enumerate() {
            let mines = layouts.iter().filter(|&mines| mines >> bit & 1 == 1).count();
            let expected = mines as f64 / layouts.len() as f64;
            assert!((odds.get(cell).unwrap() - expected).abs() < 1e-12, "{cell} of\n{clues}");
            assert_eq!(odds.is_safe(cell), mines == 0, "{cell} of\n{clues}");
            assert_eq!(odds.is_mine(cell), mines == layouts.len(), "{cell} of\n{clues}");
            any_safe |= mines == 0;
            any_doubt |= mines < layouts.len();
        }
        assert_eq!(odds.needs_guess(), any_doubt && !any_safe, "\n{clues}");
        assert!(odds.is_exact());
    }
}

#[test]
fn a_contradiction_blames_a_minimal_set_of_numbers() {
    let (mut rng, mut blamed, mut miscounted) = (Rng::new(2), 0, 0);
    for _ in 0..4000 {
        let truth = small_position(&mut rng, 12);
        let size = truth.size();
        let mines = (truth.level().mines() + rng.below(2)).min(size.area() as u32);
        let mut clues = Clues::new(Level::new(size, mines).unwrap());
        for (cell, number) in size.cells().filter_map(|cell| Some((cell, truth.number(cell)?))) {
            let slip = u8::from(rng.below(8) == 0);
            clues.open(cell, number ^ slip).or_else(|_| clues.open(cell, number)).unwrap();
        }
        match odds::exact(&clues, Budget::default()) {
            Ok(_) => assert!(!layouts(&clues).is_empty(), "\n{clues}"),
            Err(SolveError::Contradictory { numbers }) if numbers.is_empty() => {
                assert!(layouts(&clues).is_empty() && !fillings(&clues, size.cells()).is_empty());
                miscounted += 1;
            }
            Err(SolveError::Contradictory { numbers }) => {
                assert!(fillings(&clues, numbers.clone()).is_empty(), "{numbers:?} of\n{clues}");
                for spare in &numbers {
                    let others = numbers.iter().copied().filter(|cell| cell != spare);
                    assert!(!fillings(&clues, others).is_empty(), "{spare} of\n{clues}");
                }
                blamed += 1;
            }
            Err(other) => panic!("{other} for\n{clues}"),
        }
    }
    assert!(blamed > 300 && miscounted > 300, "{blamed} and {miscounted}");
}

#[test]
fn an_estimate_is_certain_only_of_what_is_proven() {
    let (mut rng, mut estimates, mut error, mut naive) = (Rng::new(3), 0, 0.0, 0.0);
    for trial in 0..6000 {
        let clues = small_position(&mut rng, 30);
        let exact = odds::exact(&clues, Budget::default()).unwrap();
        let rough = odds::estimate(&clues, Budget::new(trial % 400, 1 << 20)).unwrap();
        if rough.is_exact() {
            assert_eq!(rough, exact);
            continue;
        }
        estimates += 1;
        assert!(rough.safe().all(|cell| exact.is_safe(cell)), "\n{clues}");
        assert!(rough.mines().all(|cell| exact.is_mine(cell)), "\n{clues}");
        let doubtful = |&cell: &Cell| !rough.is_safe(cell) && !rough.is_mine(cell);
        let cells: Vec<_> = covered(&clues).into_iter().filter(doubtful).collect();
        let mines = clues.level().mines() as usize - rough.mines().count();
        for &cell in &cells {
            error += (rough.get(cell).unwrap() - exact.get(cell).unwrap()).abs();
            naive += (mines as f64 / cells.len() as f64 - exact.get(cell).unwrap()).abs();
        }
    }
    assert!(estimates > 200, "{estimates}");
    assert!(error < naive / 2.0, "{error}, where spreading the mines evenly gives {naive}");
}

#[test]
fn a_spent_budget_is_an_answer_of_its_own() {
    let position = clues(3, &[".....", ".1.2.", "....."]);
    for budget in [Budget::new(10, 1 << 20), Budget::new(1 << 20, 10)] {
        assert_eq!(odds::exact(&position, budget), Err(SolveError::OutOfBudget));
        assert_eq!(
            odds::sample(&position, &[], &mut Rng::new(0), budget),
            Err(SolveError::OutOfBudget)
        );
    }
}

#[test]
fn samples_are_uniform() {
    const EACH: usize = 40;
    let (mut rng, mut chi_square, mut freedom) = (Rng::new(4), 0.0, 0.0);
    while freedom < 4000.0 {
        let clues = small_position(&mut rng, 14);
        let (covered, mut layouts) = (covered(&clues), layouts(&clues));
        let safe: Vec<_> = covered.iter().copied().filter(|_| rng.below(8) == 0).collect();
        let bits = |is_mine: &dyn Fn(Cell) -> bool| -> u32 {
            (0..covered.len()).map(|bit| u32::from(is_mine(covered[bit])) << bit).sum()
        };
        layouts.retain(|mines| mines & bits(&|cell| safe.contains(&cell)) == 0);
        let mut draw = || odds::sample(&clues, &safe, &mut rng, Budget::default()).unwrap();
        assert_eq!(draw().is_none(), layouts.is_empty(), "{safe:?} in\n{clues}");
        if !(2..100).contains(&layouts.len()) {
            continue;
        }
        let mut counts: BTreeMap<_, _> = layouts.iter().map(|&mines| (mines, 0.0)).collect();
        for _ in 0..EACH * layouts.len() {
            let field = draw().unwrap();
            assert_eq!(showing(&field, |cell| clues.number(cell).is_some()), clues);
            *counts.get_mut(&bits(&|cell| field.is_mine(cell))).expect("a layout that fits") += 1.0;
        }
        let each = EACH as f64;
        chi_square +=
            counts.values().map(|count| (count - each) * (count - each) / each).sum::<f64>();
        freedom += (layouts.len() - 1) as f64;
    }
    let deviations = (chi_square - freedom) / (2.0 * freedom).sqrt();
    assert!(deviations.abs() < 3.5, "{chi_square} for {freedom} degrees of freedom");
}

#[test]
fn sampling_an_impossible_position_is_an_error() {
    let error = odds::sample(&clues(1, &["1.0"]), &[], &mut Rng::new(0), Budget::default());
    let numbers = vec![Cell::new(0, 0), Cell::new(2, 0)];
    assert_eq!(error, Err(SolveError::Contradictory { numbers }));
    let message = error.unwrap_err().to_string();
    assert_eq!(message, "the numbers at [0, 0], [2, 0] contradict each other");
}
