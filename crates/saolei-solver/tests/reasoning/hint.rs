//! Hints, verdicts and puzzles.

use std::collections::BTreeMap;

use saolei_rules::{Action, Cell, Clues, FirstClick, Game, Level, Minefield, Rng, Status, Tile};
use saolei_solver::coach::{self, Advice, Proof, Verdict};
use saolei_solver::deduce::Grade;
use saolei_solver::{Budget, generate, odds};

use crate::naive;
use crate::positions::{any_cell, check_proof, clues, covered, games, is_unavoidable, level, pick};

fn safe_cell(clues: &Clues, flags: &[Cell], near: Option<Cell>) -> Proof {
    match coach::hint(clues, flags, near, Budget::INTERACTIVE).unwrap().advice {
        Advice::Safe(proof) => proof,
        other => panic!("{other:?} in\n{clues}"),
    }
}

#[test]
fn hints_are_sound_simplest_and_found_whenever_a_cell_is_safe() {
    let (rng, mut seen) = (&mut Rng::new(0), BTreeMap::new());
    for game in games(250) {
        let (clues, flags) = (game.clues(), game.flags().collect::<Vec<_>>());
        let near = Some(any_cell(game.size(), rng));
        let hint = coach::hint(&clues, &flags, near, Budget::default()).unwrap();
        let needed = naive::grade_of_position(&clues);
        match &hint.advice {
            Advice::Safe(proof) => {
                check_proof(&clues, &flags, proof, false);
                assert!(Some(proof.grade()) <= needed, "{proof:?}\n{clues}");
                assert!(Some(proof.grade()) == needed || !flags.is_empty());
            }
            Advice::Guess(choice) => {
                let odds = odds::exact(&clues, Budget::default()).unwrap();
                assert!((odds.get(choice.cell).unwrap() - choice.mine_odds).abs() < 1e-9);
                assert!(choice.exact && needed.is_none(), "\n{clues}");
            }
            Advice::Finished => panic!("the game is not over:\n{clues}"),
        }
        *seen.entry(needed).or_insert(0) += 1;

        let certain = naive::certain(&clues, Grade::Expert);
        let wrong: Vec<_> =
            flags.iter().filter(|&flag| certain.get(flag) == Some(&false)).collect();
        assert_eq!(hint.wrong_flags.len(), wrong.len(), "{flags:?}\n{clues}");
        for proof in &hint.wrong_flags {
            assert!(wrong.contains(&&proof.cell));
            check_proof(&clues, &flags, proof, false);
        }
    }
    assert!(seen.len() == 5 && seen.values().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn any_certain_cell_can_be_explained() {
    for game in games(100) {
        let (clues, flags) = (game.clues(), game.flags().collect::<Vec<_>>());
        let certain = naive::certain(&clues, Grade::Expert);
        for cell in game.size().cells() {
            let proof = coach::why(&clues, &flags, cell, Budget::default()).unwrap();
            assert_eq!(proof.is_some(), certain.contains_key(&cell), "{cell}\n{clues}");
            proof.inspect(|proof| check_proof(&clues, &flags, proof, certain[&cell]));
        }
    }
}

#[test]
fn the_hint_is_near_the_last_move_and_skips_what_is_flagged() {
    let clues = clues(3, &["1.1.....1.1"]);
    let [left, right] = [0, 10].map(|x| Some(Cell::new(x, 0)));
    assert_eq!(safe_cell(&clues, &[], left).cell, Cell::new(3, 0));
    let proof = safe_cell(&clues, &[], right);
    assert_eq!((proof.cell, proof.shown().count()), (Cell::new(7, 0), 2));
    let proof = safe_cell(&clues, &[Cell::new(1, 0)], right);
    assert_eq!((proof.cell, proof.shown().count(), proof.steps.len()), (Cell::new(3, 0), 1, 2));
}

#[test]
fn a_proof_does_not_wander_along_mines_that_it_can_do_without() {
    // Each 2 shows its mines by itself, whatever is known of the ones beside it.
    let clues = clues(6, &["..1.2.2.2.2.1"]);
    let proof = safe_cell(&clues, &[], None);
    assert_eq!((proof.cell, proof.steps.len()), (Cell::new(1, 0), 2));
}

#[test]
fn flags_and_moves_off_the_board_are_ignored() {
    let (clues, far) = (clues(2, &["...", "121"]), Cell::new(u16::MAX, 900));
    assert_eq!(safe_cell(&clues, &[far, Cell::new(0, 1)], Some(far)).cell, Cell::new(1, 0));
    assert_eq!(coach::why(&clues, &[], far, Budget::default()), Ok(None));
}

#[test]
fn a_cleared_board_has_no_hint() {
    let hint = coach::hint(&clues(1, &[".10"]), &[], None, Budget::default()).unwrap();
    assert_eq!(hint.advice, Advice::Finished);
}

#[test]
fn hints_alone_win_no_guess_expert_boards() {
    for (grade, seed) in Grade::ALL.into_iter().cycle().zip(0..12) {
        let mut last = Cell::new(0, 0);
        let board = generate::no_guess(Level::EXPERT, last, Some(grade), &mut Rng::new(seed));
        let mut game = Game::new(board.unwrap().minefield);
        let mut hardest = Grade::Easy;
        while game.apply(Action::Reveal(last)) && game.status() == Status::Playing {
            let (clues, flags) = (game.clues(), game.flags().collect::<Vec<_>>());
            let proof = safe_cell(&clues, &flags, Some(last));
            check_proof(&clues, &flags, &proof, false);
            for &mine in proof.shown().flat_map(|step| &step.mines) {
                if game.tile(mine) != Tile::Flag {
                    game.apply(Action::Mark(mine));
                }
            }
            (last, hardest) = (proof.cell, hardest.max(proof.grade()));
        }
        assert_eq!((game.status(), hardest), (Status::Won, grade));
    }
}

#[test]
fn a_huge_board_gets_a_hint_nearby() {
    let (level, rng) = (level("1000x1000/200000"), &mut Rng::new(3));
    let near = Cell::new(500, 500);
    let mut game = Game::new(Minefield::random(level, near, FirstClick::Opening, rng).unwrap());
    for cell in level.size().cells().filter(|_| rng.below(3) == 0) {
        if !game.minefield().is_mine(cell) {
            game.apply(Action::Reveal(cell));
        }
    }
    let proof = safe_cell(&game.clues(), &[], Some(near));
    assert!(proof.cell.distance(near) < 30 && !game.minefield().is_mine(proof.cell));
}

#[test]
fn every_loss_gets_the_first_verdict_that_applies() {
    let (rng, mut seen) = (&mut Rng::new(0), BTreeMap::new());
    for game in games(400) {
        let (clues, flags) = (game.clues(), game.flags().collect::<Vec<_>>());
        let certain = naive::certain(&clues, Grade::Expert);
        let odds = odds::exact(&clues, Budget::default()).unwrap();
        let chords = game.size().cells().map(Action::Chord);
        for action in chords.chain([Action::Reveal(pick(&covered(&game), rng))]) {
            let mut after = game.clone();
            if !after.apply(action) {
                continue;
            }
            let verdict =
                coach::verdict(&clues, &flags, action, game.minefield(), Budget::default());
            let verdict = verdict.unwrap();
            assert_eq!(verdict.is_some(), after.status() == Status::Lost);
            let Some(verdict) = verdict else { continue };
            let cell = action.cell();
            let expected = match action {
                Action::Chord(_) => "wrong-flag",
                _ if certain.contains_key(&cell) => "known-mine",
                _ if is_unavoidable(&clues, cell) => "forced-guess",
                _ if certain.values().any(|&mine| !mine) => "needless-guess",
                _ => "forced-guess",
            };
            assert_eq!(verdict.name(), expected, "{action:?}\n{clues}");
            *seen.entry(expected).or_insert(0) += 1;
            match verdict {
                Verdict::WrongFlag { flags: wrong, proofs } => {
                    let around = game.size().neighbours(cell);
                    assert!(
                        around.filter(|&at| after.tile(at) == Tile::WrongFlag).eq(wrong.clone())
                    );
                    let provable = wrong.iter().filter(|&flag| certain.contains_key(flag));
                    assert!(provable.eq(proofs.iter().map(|proof| &proof.cell)));
                    proofs.iter().for_each(|proof| check_proof(&clues, &flags, proof, false));
                }
                Verdict::KnownMine(proof) => {
                    assert_eq!(proof.cell, cell);
                    check_proof(&clues, &flags, &proof, true);
                }
                Verdict::NeedlessGuess { mine_odds, safe } => {
                    assert_eq!(mine_odds, odds.get(cell));
                    check_proof(&clues, &flags, &safe, false);
                }
                Verdict::ForcedGuess { mine_odds, lowest_odds, best } => {
                    assert_eq!(Some(mine_odds), odds.get(cell));
                    assert!(
                        0.0 < lowest_odds && lowest_odds <= mine_odds.min(best.mine_odds + 1e-9)
                    );
                }
                Verdict::OutOfBudget => unreachable!("no name above is out-of-budget"),
            }
        }
    }
    assert!(seen.len() == 4 && seen.values().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn a_fatal_first_click_is_a_forced_guess_and_a_spent_budget_is_said() {
    let cell = Cell::new(0, 0);
    let field = Minefield::new(level("5x2/2").size(), [cell, Cell::new(4, 0)]).unwrap();
    let judge = |clues: &Clues, budget| {
        coach::verdict(clues, &[], Action::Reveal(cell), &field, budget).unwrap().unwrap()
    };
    let first = judge(&Clues::new(field.level()), Budget::default());
    assert!(
        matches!(first, Verdict::ForcedGuess { mine_odds, .. } if (mine_odds - 0.2).abs() < 1e-9)
    );
    assert_eq!(judge(&clues(2, &[".....", "1...."]), Budget::new(0, 0)), Verdict::OutOfBudget);
}

#[test]
fn puzzles_need_exactly_their_kind_of_reasoning() {
    for (grade, seed) in Grade::ALL.into_iter().cycle().zip(0..240) {
        let puzzle = coach::puzzle(grade, &mut Rng::new(seed));
        let clues = &puzzle.clues;
        assert!(clues.size().width().max(clues.size().height()) <= 8);
        assert_eq!(naive::grade_of_position(clues), Some(grade), "\n{clues}");
        assert_eq!((puzzle.grade, puzzle.proof.grade()), (grade, grade));
        check_proof(clues, &puzzle.flags, &puzzle.proof, false);

        let certain = naive::certain(clues, Grade::Expert);
        let safe = clues.size().cells().filter(|cell| certain.get(cell) == Some(&false));
        assert!(safe.eq(puzzle.safe));
        assert_eq!(puzzle.proof.shown().count(), 1);

        // With the flags taken as known, which they can be, nothing easier finds a safe cell.
        let proven = naive::certain(clues, grade);
        assert!(puzzle.flags.iter().all(|flag| proven.get(flag) == Some(&true)));
        let flagged = puzzle.flags.iter().map(|&flag| (flag, true)).collect();
        for easier in Grade::ALL.into_iter().filter(|&easier| easier < grade) {
            assert!(naive::step(clues, &flagged, easier).is_empty(), "\n{clues}");
        }
    }
}
