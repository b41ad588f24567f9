//! What a hint or a puzzle says is what the board shows.

use std::collections::BTreeSet;

use saolei_api::requests::{Analyse, GiveHint, MakePuzzle, NextMoves, Rescue};
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;
use saolei_api::{Advice, Grade, Idea, Mark, Position, Reason, Request, Step};
use saolei_rules::{Action, Cell, FirstClick, Game, Minefield, Rng, Status, Tile};

use crate::boards::{Languages, english, hint, marked, position};

/// All the ways to be told the best guess.
fn guesses(position: &Position) -> [Step; 3] {
    let fair = GiveHint::new(position.clone(), None, true).answer().unwrap();
    let analysis = Analyse::new(position.clone(), true).answer().unwrap();
    let plain = hint(position.clone()).remove(0);
    english(|wording| [plain, wording.hint(&fair).remove(0), wording.analysis(&analysis)])
}

#[test]
fn the_star_steps_round_a_flag_on_a_fifty_fifty() {
    for (rows, free) in [(["F10", ".10"], 1), ([".10", "F10"], 0)] {
        for step in guesses(&position(1, &rows)) {
            assert_eq!(marked(&step, Mark::Guess), [Cell::new(0, free)]);
            assert!(!step.text.contains("flag"), "{step:?}");
        }
    }
}

#[test]
fn a_star_on_a_flag_says_so() {
    for rows in [["F10", "F10"], ["FFF", "F1F"]] {
        for step in guesses(&position(1, &rows)) {
            assert!(step.text.contains("take that off first"), "{step:?}");
        }
    }
}

#[test]
fn a_hint_speaks_of_a_wrong_flag_only_while_it_stands() {
    let says_flag =
        |row| hint(position(2, &[row, "121"])).iter().any(|at| at.text.contains("flag"));
    assert!(says_flag(".F.") && !says_flag("..."));
}

#[test]
fn a_reduced_pattern_says_which_mine_is_already_there() {
    let steps = hint(position(2, &["...", "12F", "011"]));
    let expected = "The 1 (A) needs 1 mine. The 2 (B) already has a mine, so it needs 1 more.";
    assert!(steps.last().unwrap().text.starts_with(expected), "{steps:?}");
}

#[test]
fn a_step_names_its_idea() {
    for (mines, rows, idea) in [
        (2, &["...", "121"][..], Idea::OneTwoOne),
        (2, &["....", "1221"], Idea::OneTwoTwoOne),
        (2, &["...", "12F", "011"], Idea::OneOne),
        (1, &["1.1."], Idea::Satisfied),
        (1, &["1.."], Idea::Count),
        (1, &["1.", ".."], Idea::Guess),
    ] {
        let ideas: Vec<_> = hint(position(mines, rows)).iter().map(|step| step.idea).collect();
        assert!(ideas.contains(&Some(idea)), "{rows:?}: {ideas:?}");
    }
}

#[test]
fn a_count_starts_from_the_counter() {
    let flagged = "The counter shows that 1 mine is left.";
    let bare = "The counter shows 3. Take away 2 for the known mines that have no flag. \
        That leaves 1 mine to find.";
    let hunch = "The counter shows 0. Add 1 for the flag that is not yet proven right. \
        That leaves 1 mine to find.";
    let argument = "The ringed number still needs 1 mine in the hatched cells. \
        Only 1 mine is left, so one anywhere else would be too many. So the ticked cell is safe.";
    for (row, tally) in [("F2F.1..", flagged), (".2..1..", bare), ("F2FF1..", hunch)] {
        let texts: Vec<_> = hint(position(3, &[row])).into_iter().map(|step| step.text).collect();
        assert!(texts.join(" ").ends_with(&format!("{tally} {argument}")), "{texts:?}");
    }
}

/// Positions from small games in which some mines are flagged, and some cells in doubt too.
fn positions(games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let (level, rng) = ("7x6/11".parse().unwrap(), &mut Rng::new(seed));
        let field = Minefield::random(level, Cell::new(1, 1), FirstClick::Opening, rng).unwrap();
        let mut game = Game::new(field);
        game.apply(Action::Reveal(Cell::new(1, 1)));
        while game.status() == Status::Playing {
            let mut position = Position::of(&game, level);
            let moves = NextMoves::new(position.clone(), FirstClick::Opening).answer().unwrap();
            let rescue = Rescue::new(position.clone(), moves.open.clone(), seed).answer().unwrap();
            rescue.into_iter().for_each(|field| game.replace_minefield(field).unwrap());
            let share = rng.below(3) * 2;
            let mines = game.minefield().mines().filter(|_| rng.below(4) < share);
            mines.for_each(|mine| position.toggle_flag(mine));
            positions.push(position);
            moves.open.iter().for_each(|&cell| _ = game.apply(Action::Reveal(cell)));
        }
    }
    positions
}

#[test]
fn every_step_agrees_with_the_board() {
    let languages = Languages::all();
    let (english, mut seen) = (Catalog::bundled("en").unwrap(), BTreeSet::new());
    for position in positions(500) {
        let hint = GiveHint::new(position.clone(), None, false).answer().unwrap();
        languages.check(|wording| wording.hint(&hint));
        let Advice::Safe(proof) = &hint.advice else { continue };
        let steps = Wording::new(&english).proof(proof);
        for Step { text, marks, .. } in &steps {
            let drawn = |mark| marks.iter().filter(|marked| marked.1 == mark).count();
            for (mark, noun) in [(Mark::Safe, "ticked cell"), (Mark::Mine, "crossed cell")] {
                assert_eq!(text.contains(noun), drawn(mark) > 0, "{text}");
                assert_eq!(text.contains(&format!("{noun}s")), drawn(mark) > 1, "{text}");
            }
            assert!(!text.contains("ringed numbers") || drawn(Mark::Clue) > 1, "{text}");
            assert!(!text.contains("he ringed number ") || drawn(Mark::Clue) == 1, "{text}");
            assert!(!text.contains("Each ringed number") || drawn(Mark::Clue) > 1, "{text}");
            assert!(!text.contains("hatched") || drawn(Mark::Shaded) > 0, "{text}");
        }
        let mut counts =
            steps.iter().map(|step| &step.text).filter(|text| text.contains("counter"));
        for step in &proof.steps {
            if step.reason.grade() <= Grade::Medium {
                let mut alone = proof.clone();
                alone.steps = vec![step.clone()];
                let text = &Wording::new(&english).proof(&alone)[0].text;
                let is_reduced = step.numbers.iter().any(|number| number.needs < number.shows);
                assert_eq!(text.contains("already"), is_reduced, "{text}");
            }
            if let Reason::Count(tally) | Reason::CountTogether(tally) = step.reason {
                let text = counts.next().unwrap();
                let counter = position.level().mines() as usize - position.flags().len();
                let first = text.split(|c: char| !c.is_ascii_digit()).find(|n| !n.is_empty());
                assert_eq!(first, Some(&*counter.to_string()), "{text}");
                assert_eq!(counter as u32 + tally.unproven - tally.unflagged, tally.left);
                assert_eq!(text.contains("Take away"), tally.unflagged > 0, "{text}");
                assert_eq!(text.contains("Add "), tally.unproven > 0, "{text}");
                seen.insert((tally.unflagged > 0, tally.unproven > 0));
            }
        }
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

#[test]
fn every_analysis_and_move_is_worded() {
    let languages = Languages::all();
    for position in positions(20) {
        let analysis = Analyse::new(position.clone(), true).answer().unwrap();
        let moves = NextMoves::new(position, FirstClick::Safe).answer().unwrap();
        languages.check(|wording| vec![wording.analysis(&analysis), wording.moves(&moves)]);
    }
}

/// Whether one number, with the flags as they stand, shows a safe cell.
fn one_number_is_enough(position: &Position) -> bool {
    let size = position.level().size();
    size.cells().any(|cell| {
        let beside = |tile| size.neighbours(cell).filter(|&at| position.tile(at) == tile).count();
        position.tile(cell) == Tile::Open(beside(Tile::Flag) as u8) && beside(Tile::Covered) > 0
    })
}

#[test]
fn a_puzzle_takes_one_step_of_its_grade_on_the_position_shown() {
    for (grade, seed) in Grade::ALL.into_iter().cycle().zip(0..200) {
        let puzzle = MakePuzzle::new(grade, seed).answer().unwrap();
        let ([step], position) = (&puzzle.proof.steps[..], &puzzle.position) else {
            panic!("{puzzle:?}")
        };
        assert_eq!(step.reason.grade(), grade);
        assert_eq!(one_number_is_enough(position), grade == Grade::Easy, "{puzzle:?}");
        assert!(step.given_safe.is_empty());
        assert!(step.given_mines.iter().all(|&mine| position.tile(mine) == Tile::Flag));
        assert!(position.flags().iter().all(|flag| puzzle.mines.contains(flag)));
        let ringed = marked(&english(|wording| wording.solution(&puzzle))[0], Mark::Clue).len();
        assert!([1..=1, 2..=2, 3..=4, 0..=4][grade as usize].contains(&ringed), "{puzzle:?}");
    }
}
