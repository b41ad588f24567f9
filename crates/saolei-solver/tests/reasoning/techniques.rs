use std::collections::BTreeSet;

use saolei_rules::{Action, Cell, FirstClick, Game, Minefield, Recording, Rng, Size};
use saolei_solver::coach::{self, Technique};
use saolei_solver::deduce::Grade;

use crate::naive;
use crate::positions::{any_cell, level};
use crate::review::{event, next_action};

/// The technique of each move on a capital letter, in their order, once every `_` is open. `*` is a
/// mine, and so is `X`, which is flagged.
fn techniques(rows: &[&str]) -> Vec<Option<Technique>> {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let sign = |cell: Cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
    let field = Minefield::from_fn(size, |cell| b"*X".contains(&sign(cell)));
    let mut asked = Vec::from_iter(size.cells().filter(|&cell| sign(cell).is_ascii_uppercase()));
    asked.sort_by_key(|&cell| (!field.is_mine(cell), sign(cell)));
    let act =
        |&cell: &Cell| if field.is_mine(cell) { Action::Mark(cell) } else { Action::Reveal(cell) };
    let setting = Vec::from_iter(size.cells().filter(|&cell| sign(cell) == b'_'));
    let setting = setting.into_iter().rev().map(Action::Reveal);
    let events =
        Vec::from_iter(setting.chain(asked.iter().map(act)).map(|action| event(0, action)));
    let first = events.len() - asked.len();
    let moves = coach::reasoning(&Recording::new(field, events));
    moves.iter().filter(|made| made.event >= first).map(|made| made.technique).collect()
}

#[test]
fn patterns_get_the_names_that_players_give_them() {
    use Technique::*;
    let cases: [(&[&str], &[Technique]); 5] = [
        (&["*.A*.", "_____", "_____"], &[OneOne]),
        (&["*..*X.**.", "_________", "_________"], &[OneTwo]),
        (&["*.*A*.*", "_______", "_______"], &[OneTwoOne]),
        (&["*..X*..*", "________", "________"], &[OneTwoTwoOne]),
        (&["..*..", ".ABC.", ".*_.*", "_____", "_____"], &[Hole, OneNumber, OneNumber]),
    ];
    for (rows, expected) in cases {
        assert_eq!(
            techniques(rows),
            Vec::from_iter(expected.iter().copied().map(Some)),
            "{rows:?}"
        );
    }
}

#[test]
fn no_move_is_given_more_reasoning_than_the_naive_solver_needs() {
    let mut seen = BTreeSet::new();
    for seed in 0..150 {
        let (rng, level) = (&mut Rng::new(seed), level("8x8/12"));
        let start = any_cell(level.size(), rng);
        let field = Minefield::random(level, start, FirstClick::Opening, rng).unwrap();
        let (mut game, mut actions) = (Game::new(field.clone()), vec![Action::Reveal(start)]);
        game.apply(actions[0]);
        let mut games = vec![game.clone()];
        while !game.status().is_over() && actions.len() < 300 {
            actions.push(next_action(&game, rng));
            games.push(game.clone());
            game.apply(actions[actions.len() - 1]);
        }
        let events = actions.iter().map(|&action| event(0, action)).collect();
        // Until a move needs more than one number, there is nothing to remember.
        let mut remembers = false;
        for made in &coach::reasoning(&Recording::new(field, events))[1..] {
            let (game, Some(technique)) = (&games[made.event], made.technique) else { continue };
            let cells = match made.action {
                Action::Mark(cell) => vec![cell],
                opening => game.targets(opening).collect(),
            };
            let needed = Grade::ALL.into_iter().find(|&grade| {
                let certain = naive::certain(&game.clues(), grade);
                cells.iter().all(|cell| certain.contains_key(cell))
            });
            let (given, story) =
                (technique.grade(), format!("seed {seed}: {made:?}, not {needed:?}"));
            assert!(given == needed || (remembers && given.is_some() && given < needed), "{story}");
            remembers |= given > Some(Grade::Easy);
            seen.insert(technique);
        }
    }
    assert_eq!(Vec::from_iter(seen), Technique::ALL);
}
