//! Every explanation is a whole proof, and is told in short steps that the board can carry.

use std::collections::BTreeSet;

use saolei_api::requests::{Analyse, GiveHint, JudgeLoss, NoGuess};
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;
use saolei_api::{Advice, Mark, Odds, Position, Proof, Request, Step};
use saolei_rules::{Action, Cell, FirstClick, Game, Level, Minefield, Recording, Rng, Status};
use saolei_solver::{Budget, odds};

use crate::boards::{Languages, english, event, hint, marked, position};
use crate::checker::check;

/// Asking this first spares the search for the best guess, which is slow.
fn has_safe_cell(position: &Position) -> bool {
    !odds::exact(&position.clues().unwrap(), Budget::default()).unwrap().needs_guess()
}

fn safe_cell(position: &Position) -> Option<Proof> {
    has_safe_cell(position).then_some(())?;
    match GiveHint::new(position.clone(), None, false).answer().unwrap().advice {
        Advice::Safe(proof) => Some(proof),
        _ => None,
    }
}

/// Checks that a step is short, and that it draws what it names and never ticks a supposition.
fn check_step(step: &Step) {
    let (text, drawn) = (&step.text, |mark| marked(step, mark).len());
    assert!(text.matches(". ").count() < 5 && text.split(' ').count() <= 70, "{text}");
    let words: BTreeSet<_> = text.split(|c: char| !c.is_alphabetic()).collect();
    for (letter, mark) in [("B", Mark::B), ("C", Mark::C)] {
        assert_eq!(usize::from(words.contains(letter)), drawn(mark), "{step:?}");
    }
    let asked = drawn(Mark::SupposedMine) + drawn(Mark::SupposedSafe);
    assert_eq!(usize::from(text.contains("marked ?")), asked, "{step:?}");
    for (name, mark) in [
        ("(A)", Mark::A),
        ("ringed", Mark::Clue),
        ("hatched", Mark::Shaded),
        ("dashed mine", Mark::IfMine),
        ("dashed circle", Mark::IfSafe),
        ("ticked", Mark::Safe),
        ("crossed", Mark::Mine),
    ] {
        assert!(!text.contains(name) || drawn(mark) > 0, "{step:?}");
    }
    assert!(!text.contains("anywhere else") || drawn(Mark::Shaded) > 0, "{step:?}");
    let supposed = asked + drawn(Mark::IfMine) + drawn(Mark::IfSafe);
    assert!(supposed == 0 || drawn(Mark::Safe) + drawn(Mark::Mine) == 0, "{step:?}");
}

#[test]
fn hints_in_no_guess_expert_games_are_short_and_whole() {
    let catalog = Catalog::bundled("en").unwrap();
    let (mut hints, mut long) = (0, 0);
    for seed in 0..50 {
        let mut last = Cell::new(3, 3);
        let board = NoGuess::new(Level::EXPERT, last, None, seed).answer().unwrap();
        let mut game = Game::new(board.field);
        while game.apply(Action::Reveal(last)) && game.status() == Status::Playing {
            let position = Position::of(&game, Level::EXPERT);
            let hint = GiveHint::new(position.clone(), Some(last), false).answer().unwrap();
            let Advice::Safe(proof) = &hint.advice else { panic!("{position:?}") };
            assert_eq!(check(&position, &[], proof), Ok(false), "{position:?}\n{proof:?}");
            let steps = Wording::new(&catalog).hint(&hint);
            steps.iter().for_each(check_step);
            (hints, long, last) = (hints + 1, long + usize::from(steps.len() > 5), proof.cell);
        }
    }
    assert!(hints >= 10_000 && long * 100 <= hints, "{long} of {hints} are long");
}

/// Small games with cells opened at random, which call for hard reasoning far more than play does.
fn scattered(games: u64) -> impl Iterator<Item = Recording> {
    (0..games).map(|seed| {
        let (level, rng) = ("6x5/9".parse().unwrap(), &mut Rng::new(seed));
        let field = Minefield::random(level, Cell::new(0, 0), FirstClick::Safe, rng).unwrap();
        let mut safe: Vec<_> =
            level.size().cells().filter(|&at| field.number(at) > Some(0)).collect();
        let clicks = safe.len().min(5 + seed as usize % 6);
        let events = rng.choose(&mut safe, clicks).iter().map(|&at| event(0, Action::Reveal(at)));
        Recording::new(field, events.collect())
    })
}

fn seen(recording: &Recording) -> Position {
    Position::of(recording.play().game(), recording.minefield.level())
}

fn certain_mines(position: &Position) -> Vec<Cell> {
    let odds = Analyse::new(position.clone(), false).answer().unwrap().odds;
    let cells = position.level().size().cells().zip(odds);
    cells.filter(|at| at.1 == Odds::Mine).map(|at| at.0).collect()
}

#[test]
fn every_kind_of_link_holds_and_is_worded_with_flags_or_without() {
    let (languages, mut rules) = (Languages::all(), BTreeSet::new());
    for (index, recording) in scattered(1500).enumerate() {
        let mut position = seen(&recording);
        let mut flags = certain_mines(&position);
        flags.truncate(index % 3);
        flags.iter().for_each(|&flag| position.toggle_flag(flag));
        let Some(proof) = safe_cell(&position) else { continue };
        assert_eq!(check(&position, &flags, &proof), Ok(false), "{position:?}\n{proof:?}");
        languages.check(|wording| {
            let steps = wording.proof(&proof);
            assert_eq!(steps.last().unwrap().marks[0].0, proof.cell);
            steps
        });
        english(|wording| wording.proof(&proof)).iter().for_each(check_step);
        let links = proof.steps.iter().flat_map(|step| &step.walk);
        rules.extend(links.map(|link| format!("{:?}", link.rule).replace(char::is_numeric, "")));
    }
    assert_eq!(rules.len(), 10, "{rules:?}");
}

#[test]
fn a_known_mine_is_walked_through_after_any_easier_way() {
    let (languages, mut easier_ways) = (Languages::all(), 0);
    for recording in scattered(300) {
        let position = seen(&recording);
        for mine in certain_mines(&position) {
            let mut lost = recording.clone();
            lost.events.push(event(0, Action::Reveal(mine)));
            let Some(loss) = JudgeLoss::new(lost, None).answer().unwrap() else { continue };
            let proof = loss.verdict.proof().unwrap();
            assert_eq!(check(&position, &[], proof), Ok(true), "{position:?}\n{proof:?}");
            languages.check(|wording| wording.verdict(&loss));
            let steps = english(|wording| wording.verdict(&loss));
            steps.iter().for_each(check_step);
            let is_easy = safe_cell(&position).is_some_and(|safe| !safe.is_hard());
            assert_eq!(loss.easier.is_some(), proof.is_hard() && is_easy, "{position:?}");
            if let Some(easier) = &loss.easier {
                assert_eq!(check(&position, &[], easier), Ok(false));
                assert_eq!(marked(&steps[1], Mark::Safe), [easier.cell]);
                easier_ways += 1;
            }
        }
    }
    assert!(easier_ways > 20, "{easier_ways}");
}

#[test]
fn a_flag_that_is_hard_to_prove_wrong_gives_way_to_an_easy_cell() {
    let mut easier_ways = 0;
    for (recording, cell) in scattered(600).zip((0..5).cycle()) {
        let mut position = seen(&recording);
        if !has_safe_cell(&position) {
            continue;
        }
        position.toggle_flag(Cell::new(cell, 2));
        let given = GiveHint::new(position.clone(), None, false).answer().unwrap();
        let (Some(flag), Advice::Safe(safe)) = (given.wrong_flags.first(), &given.advice) else {
            continue;
        };
        assert_eq!(check(&position, &[], flag), Ok(false), "{position:?}\n{flag:?}");
        let (steps, gives_way) = (hint(position), flag.is_hard() && !safe.is_hard());
        // A flag is called wrong only where the proof follows.
        assert_eq!(
            marked(&steps[0], Mark::Fault),
            Vec::from_iter((!gives_way).then_some(flag.cell))
        );
        assert_eq!(steps.last().unwrap().marks[0].0, if gives_way { safe.cell } else { flag.cell });
        easier_ways += usize::from(gives_way);
    }
    assert!(easier_ways > 5, "{easier_ways}");
}

#[test]
fn plain_mines_take_one_step() {
    let steps = hint(position(3, &["1.101.101.."]));
    assert!(steps[2].text.starts_with("Each ringed number") && steps.len() == 5, "{steps:?}");
    assert_eq!(marked(&steps[2], Mark::Mine), [1, 5, 9].map(|x| Cell::new(x, 0)));
}

#[test]
fn the_checker_refuses_a_walk_with_any_link_missing_or_turned_round() {
    let mut walks = 0;
    for position in scattered(500).map(|recording| seen(&recording)) {
        let Some(proof) = safe_cell(&position) else { continue };
        let last = proof.steps.len() - 1;
        for (index, link) in proof.steps[last].walk.iter().enumerate() {
            let (mut without, mut turned) = (proof.clone(), proof.clone());
            without.steps[last].walk.remove(index);
            assert!(check(&position, &[], &without).is_err(), "{without:?}");
            let changed = &mut turned.steps[last].walk[index];
            std::mem::swap(&mut changed.safe, &mut changed.mines);
            assert_eq!(check(&position, &[], &turned).is_ok(), link.safe == link.mines);
            walks += usize::from(index == 0);
        }
        let mut bare = proof.clone();
        bare.steps[last].walk.clear();
        assert_eq!(check(&position, &[], &bare).is_ok(), bare == proof);
    }
    assert!(walks > 10, "{walks}");
}
