use std::collections::BTreeMap;

use saolei_rules::{Action, Cell, FirstClick, Game, Minefield, Rng, Status};
use saolei_solver::deduce::Grade;
use saolei_solver::{Budget, coach, odds};

use crate::naive;
use crate::positions::{any_cell, clues, covered, games, is_unavoidable, level, pick};

#[test]
fn a_player_who_never_guesses_needlessly_always_wins() {
    let mut rescues = 0;
    for (size, games) in [("beginner", 500), ("8x8/30", 300), ("1x30/9", 100), ("expert", 100)] {
        for seed in 0..games {
            let (level, rng) = (level(size), &mut Rng::new(seed));
            let start = any_cell(level.size(), rng);
            let mut game =
                Game::new(Minefield::random(level, start, FirstClick::Safe, rng).unwrap());
            game.apply(Action::Reveal(start));
            while game.status() == Status::Playing {
                let clues = game.clues();
                let odds = odds::exact(&clues, Budget::default()).unwrap();
                let mut moves: Vec<_> = odds.safe().collect();
                if moves.is_empty() {
                    let mut possible = covered(&game);
                    possible.retain(|&cell| !odds.is_mine(cell));
                    moves.push(pick(&possible, rng));
                }
                if game.minefield().is_mine(moves[0]) {
                    let field = coach::rescue(&clues, &moves, rng, Budget::default()).unwrap();
                    game.replace_minefield(field.unwrap()).unwrap();
                    rescues += 1;
                }
                for cell in moves {
                    game.apply(Action::Reveal(cell));
                }
            }
            assert_eq!(game.status(), Status::Won);
        }
    }
    assert!(rescues > 1000);
}

#[test]
fn needless_guesses_and_known_mines_are_not_rescued() {
    let rng = &mut Rng::new(0);
    for game in games(200) {
        let (clues, cell) = (game.clues(), pick(&covered(&game), rng));
        let certain = naive::certain(&clues, Grade::Expert);
        let is_forced = certain.values().all(|&mine| mine) || is_unavoidable(&clues, cell);
        let deserved = !certain.contains_key(&cell) && is_forced;
        let field = coach::rescue(&clues, &[cell], rng, Budget::default()).unwrap();
        assert_eq!(field.map(|field| field.is_mine(cell)), deserved.then_some(false));
    }
}

#[test]
fn the_redraw_is_uniform() {
    // With the corner spared, one mine has two places and the other has four.
    let (clues, rng) = (clues(2, &["1...", "...."]), &mut Rng::new(0));
    let mut counts = BTreeMap::new();
    for _ in 0..8000 {
        let field = coach::rescue(&clues, &[Cell::new(0, 1)], rng, Budget::default());
        *counts.entry(field.unwrap().unwrap().to_string()).or_insert(0) += 1;
    }
    assert!(counts.len() == 8 && counts.values().all(|n| (880..1120).contains(n)), "{counts:?}");
}
