//! Verdicts, reviews and Fair mode.

use std::collections::BTreeSet;

use saolei_api::requests::{FindMistake, JudgeLoss, Rescue, ReviewGame};
use saolei_api::{Idea, Judged, Judgement, Mark, Marked, Outcome, Position, Request, Step};
use saolei_rules::{Action, Cell, FirstClick, Game, Minefield, Recording, Rng};

use crate::boards::{Languages, english, event, game, marked, open};

/// The name of the verdict, and its steps.
fn verdict(recording: &Recording) -> (&'static str, Vec<Step>) {
    let loss = JudgeLoss::new(recording.clone(), None).answer().unwrap().unwrap();
    let review = ReviewGame::new(recording.clone()).answer().unwrap();
    assert_eq!(review.outcome, Outcome::Lost(loss.clone()));
    let steps = english(|wording| wording.verdict(&loss));
    Languages::all().check(|wording| wording.verdict(&loss));
    assert_eq!(steps[0].marks[0], Marked(loss.mine, Mark::Mine));
    assert!(recording.minefield.is_mine(loss.mine));
    (loss.verdict.name(), steps)
}

fn before_last(recording: &Recording) -> Game {
    let mut earlier = recording.clone();
    earlier.events.pop();
    earlier.play().game().clone()
}

fn is_spared(recording: &Recording, targets: &[Cell]) -> bool {
    let mut game = before_last(recording);
    let position = Position::of(&game, recording.minefield.level());
    let redrawn = Rescue::new(position, targets.to_vec(), 1).answer().unwrap();
    redrawn.is_some_and(|field| {
        game.replace_minefield(field).unwrap();
        targets.iter().all(|&cell| !game.minefield().is_mine(cell))
    })
}

/// The game in which every `o` is opened, and then the mine in the top left corner.
fn lost_in_the_corner(rows: &[&str]) -> Recording {
    let cells = rows.iter().zip(0..).flat_map(|(row, y)| row.bytes().zip(0..).map(move |c| (c, y)));
    let opened = cells.filter(|((sign, _), _)| *sign == b'o').map(|((_, x), y)| open(x, y));
    let actions: Vec<_> = opened.chain([open(0, 0)]).collect();
    let rows: Vec<String> = rows.iter().map(|row| row.replace('o', ".")).collect();
    game(&Vec::from_iter(rows.iter().map(String::as_str)), &actions)
}

#[test]
fn an_unavoidable_guess_is_forced_and_spared_while_a_cell_is_safe() {
    let shapes: [(&[&str], _, _); 5] = [
        (&["*oooo*.", ".oooo*."], 1, "this 50/50 was unavoidable"),
        (&["*.ooo*", ".*ooo*", "oo*oo."], 3, "this 50/50 was unavoidable"),
        (&["*o.*oo*.", "****oo*.", "oooooo*."], 1, "this 50/50 was unavoidable"),
        (&["*o.o*o.*oo*.", "********oo*.", "oooooooooo*."], 3, "this 50/50 was unavoidable"),
        (&["*.*oo*.", ".o*oo*.", "***oo*.", "ooooo*."], 2, "hatched cells was unavoidable"),
    ];
    for (rows, others, words) in shapes {
        let recording = lost_in_the_corner(rows);
        let position = Position::of(&before_last(&recording), recording.minefield.level());
        assert!(crate::boards::hint(position)[0].text.contains("safe move"), "{rows:?}");

        let (name, steps) = verdict(&recording);
        assert!(name == "forced-guess" && steps[0].text.contains(words), "{rows:?}: {steps:?}");
        assert_eq!(marked(&steps[0], Mark::Shaded).len(), others, "{rows:?}");
        let idea = if words.contains("50/50") { Idea::FiftyFifty } else { Idea::Guess };
        assert_eq!(steps[0].idea, Some(idea));
        assert!(is_spared(&recording, &[Cell::new(0, 0)]), "{rows:?}");
        assert_eq!(FindMistake::new(recording.clone()).answer(), Ok(None));
        let review = ReviewGame::new(recording).answer().unwrap();
        let fatal = review.moves().last().unwrap();
        assert!(fatal.kind == Judged::Forced && fatal.unavoidable, "{rows:?}");
    }
}

#[test]
fn an_unavoidable_guess_that_came_off_is_no_mistake() {
    let recording = game(&["*....*.", ".....*."], &[open(3, 0), open(0, 1)]);
    let review = ReviewGame::new(recording).answer().unwrap();
    assert_eq!((review.notes[1].judgement, review.luck), (Judgement::ForcedGuess, 0.5));
    assert!(english(|wording| wording.note(&review, 1)).text.contains("an unavoidable 50% risk"));
}

#[test]
fn an_unavoidable_guess_may_be_taken_by_flag_and_chord() {
    let actions = [open(3, 0), Action::Mark(Cell::new(0, 1)), Action::Chord(Cell::new(1, 0))];
    let recording = game(&["*....*.", ".....*."], &actions);
    let (name, steps) = verdict(&recording);
    assert!(name == "wrong-flag" && steps[0].text.contains("unavoidable"), "{steps:?}");
    assert!(is_spared(&recording, &[Cell::new(0, 0)]));
    assert_eq!(ReviewGame::new(recording).answer().unwrap().notes[1].kind, Judged::Forced);
}

#[test]
fn a_fifty_fifty_that_a_safe_cell_would_settle_is_needless() {
    let recording = lost_in_the_corner(&["*o.."]);
    assert_eq!(verdict(&recording).0, "needless-guess");
    assert!(!is_spared(&recording, &[Cell::new(0, 0)]));
    assert_eq!(FindMistake::new(recording).answer().unwrap().unwrap().safe, [Cell::new(3, 0)]);
}

const ONE_TWO_ONE: &[&str] = &["*.*.", "....", "...."];

#[test]
fn a_wrong_chord_is_explained_on_the_position_before_it() {
    let actions = [open(0, 2), Action::Mark(Cell::new(1, 0)), Action::Chord(Cell::new(2, 1))];
    let recording = game(ONE_TWO_ONE, &actions);
    let (name, steps) = verdict(&recording);
    assert_eq!((name, marked(&steps[0], Mark::Fault)), ("wrong-flag", vec![Cell::new(1, 0)]));
    assert_eq!(steps[0].idea, Some(Idea::Chord));
    assert!(steps.len() > 1 && !steps[0].text.contains("unavoidable"));
    let before = before_last(&recording);
    for &Marked(cell, mark) in steps.iter().flat_map(|step| &step.marks) {
        assert_eq!(before.is_open(cell), matches!(mark, Mark::Clue | Mark::A | Mark::B));
    }
}

#[test]
fn a_first_click_away_from_the_start_shows_the_mine_and_then_the_start() {
    let (mine, start) = (Cell::new(0, 0), Cell::new(0, 2));
    let loss = JudgeLoss::new(game(ONE_TWO_ONE, &[open(0, 0)]), Some(start)).answer().unwrap();
    let steps = english(|wording| wording.verdict(&loss.unwrap()));
    assert_eq!(steps[0].marks, [Marked(mine, Mark::Mine), Marked(start, Mark::Safe)]);
}

#[test]
fn a_known_mine_counts_in_the_summary_and_only_real_pauses_are_listed() {
    let mut recording = game(ONE_TWO_ONE, &[open(0, 2), open(1, 0), open(0, 0)]);
    assert_eq!(verdict(&recording).0, "known-mine");
    let review = ReviewGame::new(recording.clone()).answer().unwrap();
    let summary = english(|wording| wording.review(&review));
    assert!(summary.ends_with("Moves that were sure to hit a mine: 1."), "{summary}");
    assert_eq!(review.notes.len(), 3);

    recording.events[2].time_ms = 2600;
    let review = ReviewGame::new(recording).answer().unwrap();
    assert_eq!((review.notes.len(), review.notes[3].kind), (4, Judged::Hesitation));
    assert_eq!(english(|wording| wording.note(&review, 3)).text, "Hesitated for 2.5 s.");
}

#[test]
fn the_verdict_the_review_and_fair_mode_agree_on_any_loss() {
    let (languages, mut seen) = (Languages::all(), BTreeSet::new());
    for seed in 0..150 {
        let (level, rng) = ("5x4/5".parse().unwrap(), &mut Rng::new(seed));
        let field = Minefield::random(level, Cell::new(1, 1), FirstClick::Safe, rng).unwrap();
        let mut safe: Vec<_> = level.size().cells().filter(|&at| !field.is_mine(at)).collect();
        let mine = field.mines().nth(rng.below(5) as usize).unwrap();
        let clicks = rng.choose(&mut safe, 1 + seed as usize % 13).iter().chain([&mine]);
        let events = clicks.zip(0..).map(|(&cell, at)| event(at * 1000, Action::Reveal(cell)));
        let recording = Recording::new(field, events.collect());
        let review = ReviewGame::new(recording.clone()).answer().unwrap();
        languages.check(|wording| {
            let notes = (0..review.notes.len()).map(|index| wording.note(&review, index));
            notes.chain([Step::new(wording.review(&review), Vec::new())]).collect()
        });
        if review.outcome != Outcome::Won {
            let ((name, steps), fatal) = (verdict(&recording), review.moves().last().unwrap());
            assert_eq!(name, fatal.judgement.name(), "seed {seed}");
            assert_eq!(steps[0].text.contains("unavoidable"), fatal.unavoidable, "seed {seed}");
            assert_eq!(is_spared(&recording, &[mine]), name == "forced-guess", "seed {seed}");
            seen.insert((name, fatal.unavoidable));
        }
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}
