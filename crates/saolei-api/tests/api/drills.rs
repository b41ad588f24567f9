//! Drills from generated games, held against the mines and against what a move really does.

use saolei_api::habits::{Downfall, Drill, Goal, Technique, Topic};
use saolei_api::requests::{Examine, PoseDrill};
use saolei_api::{Finding, Idea, Request, Waste};
use saolei_rules::{Action, Cell, Game, Recording, Tile};

use crate::boards::Languages;
use crate::seasons::{Habit, field, pointed_season, tapped, wandering_season};

fn drills(games: &[Recording], topic: Topic) -> Vec<(Drill, &Recording)> {
    let pose =
        |game| Some((PoseDrill::new(Recording::clone(game), topic).answer().unwrap()?, game));
    let drills = Vec::from_iter(games.iter().filter_map(pose).take(4));
    assert!(drills.len() >= games.len().min(4), "only {} drills of {topic:?}", drills.len());
    drills
}

fn cells(drill: &Drill) -> impl Iterator<Item = Cell> {
    drill.position.level().size().cells().filter(|&cell| drill.frames(cell))
}

fn examine(drill: &Drill, cell: Cell) -> Option<Finding> {
    Examine::new(drill.position.clone(), cell).answer().ok()
}

/// The drill's position, with its true mines.
fn game(drill: &Drill, recording: &Recording) -> Game {
    let mut game = Game::new(recording.minefield.clone());
    for cell in game.size().cells() {
        match drill.position.tile(cell) {
            Tile::Open(_) => game.apply(Action::Reveal(cell)),
            Tile::Flag => game.apply(Action::Mark(cell)),
            _ => false,
        };
    }
    game
}

/// Every answer has words in every language, and the right ones are just those that `is_right` takes.
fn check(drill: &Drill, is_right: impl Fn(Cell) -> bool) {
    assert_eq!(Vec::from_iter(cells(drill).filter(|&cell| is_right(cell))), drill.right);
    let is_chord = matches!(drill.goal, Goal::Chord(_));
    let is_choice = |&cell: &Cell| match drill.position.tile(cell) {
        Tile::Open(1..) => is_chord,
        tile => tile == Tile::Covered && !is_chord,
    };
    let wrong = cells(drill).filter(is_choice).filter(|cell| !drill.right.contains(cell));
    let wrong = Vec::from_iter(wrong.take(3).map(|cell| (cell, examine(drill, cell))));
    assert!(!wrong.is_empty() && !drill.right.is_empty());
    Languages::all().check(|wording| {
        let mut steps = wording.drill_solution(drill);
        steps.push(wording.drill_praise(drill, drill.right[0]));
        steps.push(wording.remark(wording.drill_task(drill), &[]));
        for (cell, finding) in &wrong {
            let objection = wording.drill_objection(drill, *cell, finding.as_ref());
            assert!(!objection.is_empty(), "{cell:?} in {drill:?}");
            steps.extend(objection);
        }
        steps
    });
}

#[test]
fn every_answer_to_a_patterns_drill_needs_that_pattern() {
    let games = pointed_season(Habit::default(), None);
    for (technique, idea) in [
        (Technique::OneTwoOne, Idea::OneTwoOne),
        (Technique::OneOne, Idea::OneOne),
        (Technique::ReducedOneTwo, Idea::OneTwo),
    ] {
        for (drill, _) in drills(&games, Topic::Technique(technique)) {
            check(&drill, |cell| matches!(examine(&drill, cell), Some(Finding::Safe(_))));
            assert!(drill.took_ms.is_some());
            for &cell in &drill.right {
                let Some(Finding::Safe(proof)) = examine(&drill, cell) else { unreachable!() };
                assert!(proof.steps.iter().any(|step| step.idea() == idea), "{proof:?}");
            }
        }
    }
}

#[test]
fn each_kind_of_waste_has_a_task_of_its_own() {
    let games = pointed_season(Habit { waste_every: Some(7), ..Habit::default() }, None);
    let of = |waste| drills(&games, Topic::Waste(waste));
    let is_mine = |drill: &Drill, cell| {
        drill.position.tile(cell) == Tile::Covered
            && matches!(examine(drill, cell), Some(Finding::Mine(_)))
    };
    for (drill, _) in of(Waste::Idle) {
        assert!(matches!((&drill.goal, drill.took_ms), (Goal::SafeAtOnce(_), None)));
        check(&drill, |cell| matches!(examine(&drill, cell), Some(Finding::Safe(_))));
    }
    for (drill, recording) in of(Waste::EmptyChord) {
        let game = game(&drill, recording);
        check(&drill, |cell| game.targets(Action::Chord(cell)).next().is_some());
    }
    for (drill, _) in of(Waste::Unmark) {
        check(&drill, |cell| is_mine(&drill, cell));
    }
    for (drill, recording) in of(Waste::UnusedFlag) {
        check(&drill, |cell| {
            let mut game = game(&drill, recording);
            game.apply(Action::Mark(cell));
            let pays = |number| game.targets(Action::Chord(number)).count() >= 2;
            game.size().neighbours(cell).any(pays) && is_mine(&drill, cell)
        });
    }
}

#[test]
fn a_guess_is_right_within_five_points_of_the_safest() {
    let games = pointed_season(Habit::default(), None);
    let risky = [6, 7].map(|x| (Action::Reveal(Cell::new(x, 0)), 100));
    let risky = [tapped(&field(&["*......*.."]), risky)];
    let mut all = drills(&games, Topic::Technique(Technique::ForcedGuess));
    all.extend(drills(&risky, Topic::Loss(Downfall::RiskyGuess)));
    for (drill, _) in all {
        let risk = |cell| match examine(&drill, cell) {
            Some(Finding::Unsure(unsure)) => unsure.mine_odds,
            Some(Finding::Safe(_)) => panic!("{cell:?} needs no guess"),
            _ => 1.0,
        };
        let least = cells(&drill).map(risk).fold(1.0, f64::min);
        assert!(matches!(drill.goal, Goal::Guess { cell, .. } if risk(cell) == least));
        check(&drill, |cell| risk(cell) <= least + 0.05);
    }
}

#[test]
fn searching_guessing_and_avoidable_losses_ask_for_a_safe_cell() {
    let covered = |game: &Game, cell| {
        Vec::from_iter(game.size().neighbours(cell).filter(|&by| !game.is_open(by)))
    };
    let is_mine = |game: &Game, cell| game.minefield().is_mine(cell);
    let blind = wandering_season(|game| {
        let mine = game.minefield().mines().find(|&mine| covered(game, mine).len() == 8)?;
        Some(vec![Action::Reveal(mine)])
    });
    let misflagged = wandering_season(|game| {
        let mut ones = game.size().cells().filter(|&cell| game.tile(cell) == Tile::Open(1));
        let one = ones.find(|&one| covered(game, one).len() > 1)?;
        let safe = covered(game, one).into_iter().find(|&cell| !is_mine(game, cell))?;
        Some(vec![Action::Mark(safe), Action::Chord(one)])
    });
    let careless = pointed_season(Habit { is_careless: true, ..Habit::default() }, None);
    for (games, topic) in [
        (&careless, Topic::Search),
        (&careless, Topic::Loss(Downfall::KnownMine)),
        (&blind, Topic::Overlooked),
        (&blind, Topic::Technique(Technique::NeedlessGuess)),
        (&blind, Topic::Loss(Downfall::NeedlessGuess)),
        (&misflagged, Topic::Loss(Downfall::WrongFlag)),
    ] {
        for (drill, _) in drills(games, topic) {
            check(&drill, |cell| matches!(examine(&drill, cell), Some(Finding::Safe(_))));
            assert_eq!(drill.took_ms, None, "{topic:?} was another move than the task");
            assert!(topic != Topic::Search || drill.frame.is_none());
        }
    }
}
