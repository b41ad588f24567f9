//! Guessing and whole games.

use saolei_rules::{
    Action, Cell, Clues, FirstClick, Game, Grid, Level, Minefield, Rng, Size, Status,
};
use saolei_solver::simulate::{self, Tally};
use saolei_solver::strategy::{Player, first_move};
use saolei_solver::{Budget, odds};

use crate::brute::{Perfect, clues, covered, layouts, showing, small_position};

/// Plays game `index` of `seed` through the public API, showing `watch` each guess.
fn bot(
    player: &mut Player,
    (level, rule): (Level, FirstClick),
    index: u64,
    mut watch: impl FnMut(&Clues, Cell),
) -> bool {
    let start = first_move(level, rule);
    let field = Minefield::random(level, start, rule, &mut Rng::with_stream(SEED, index)).unwrap();
    let mut game = Game::new(field);
    game.apply(Action::Reveal(start));
    while !game.status().is_over() {
        let clues = game.clues();
        let choice = player.best(&clues).unwrap().unwrap();
        if choice.mine_odds > 0.0 {
            watch(&clues, choice.cell);
        }
        assert!(game.apply(Action::Reveal(choice.cell)));
        assert!(choice.mine_odds > 0.0 || game.status() != Status::Lost);
    }
    game.status() == Status::Won
}

const SEED: u64 = 9;
const ROUNDS: usize = 1000;

#[test]
fn the_endgame_matches_brute_force() {
    let (mut rng, mut player, mut guesses) = (Rng::new(6), Player::new(), 0);
    while guesses < 1000 {
        let clues = small_position(&mut rng, 13);
        let layouts = layouts(&clues);
        if layouts.len() > 150 {
            continue;
        }
        let mut perfect = Perfect::new(&clues);
        let wins = perfect.wins(&layouts);
        let chance = Some(wins as f64 / layouts.len() as f64);
        assert_eq!(player.win_chance(&clues), chance, "{}\n{clues}", clues.level());
        let Some(choice) = player.best(&clues).unwrap() else { continue };
        let bit = covered(&clues).iter().position(|&cell| cell == choice.cell).unwrap();
        assert_eq!(choice.win_chance, chance, "{}\n{clues}", clues.level());
        assert_eq!(perfect.wins_after(&layouts, bit), wins, "{}\n{clues}", clues.level());
        guesses += usize::from(choice.mine_odds > 0.0);
    }
}

#[test]
fn an_unavoidable_coin_flip_is_taken_before_safer_guesses() {
    // Only the mines at the top of the third column could tell the corner cells apart.
    let mut rows = vec!["............"; 12];
    rows[1..4].copy_from_slice(&["14..........", "14..........", "............"]);
    let choice = Player::new().best(&clues(20, &rows)).unwrap().unwrap();
    assert_eq!((choice.cell, choice.mine_odds), (Cell::new(0, 0), 0.5));
}

#[test]
fn an_untouched_board_is_opened_at_a_corner() {
    for level in [Level::BEGINNER, Level::EXPERT, "1000x1000/200000".parse().unwrap()] {
        let choice = Player::new().best(&Clues::new(level)).unwrap().unwrap();
        assert_eq!(level.size().neighbours(choice.cell).count(), 3);
    }
}

#[test]
fn any_position_gets_a_move_with_its_true_odds() {
    let (mut rng, budget, mut guesses) = (Rng::new(7), Budget::new(2_000_000, 8 << 20), 0);
    let mut player = Player::with_budget(budget);
    for _ in 0..ROUNDS {
        let size = Size::new(1 + rng.below(45), 1 + rng.below(30)).unwrap();
        let (density, openness) = (rng.unit(), rng.unit() * rng.unit() * 0.5);
        let field = Minefield::from_fn(size, |_| rng.unit() < density);
        let mut open = Grid::from_fn(size, |_| rng.unit() < openness);
        loop {
            let clues = showing(&field, |cell| open[cell]);
            let odds = odds::estimate(&clues, budget).unwrap();
            odds.safe().for_each(|cell| open[cell] = true);
            let Some(choice) = player.best(&clues).unwrap() else {
                assert_eq!(odds.mines().count(), covered(&clues).len(), "\n{clues}");
                break;
            };
            // Near the end of the budget, one of the two can fall back on an estimate alone.
            if odds.is_exact() && choice.exact {
                let truth = odds.get(choice.cell).unwrap();
                assert!((choice.mine_odds - truth).abs() < 1e-9 && truth < 1.0, "\n{clues}");
                assert_eq!(choice.mine_odds > 0.0, odds.needs_guess(), "\n{clues}");
            }
            if odds.needs_guess() {
                guesses += 1;
                break;
            }
        }
    }
    assert!(guesses > ROUNDS / 2, "{guesses}");
}

#[test]
fn simulation_plays_as_a_bot_that_sees_only_the_position() {
    let mut player = Player::new();
    let contests = [
        (Level::EXPERT, FirstClick::Safe, 120),
        (Level::EXPERT, FirstClick::Opening, 40),
        (Level::BEGINNER, FirstClick::Safe, 300),
        ("6x6/10".parse().unwrap(), FirstClick::Safe, 300),
        ("40x1/8".parse().unwrap(), FirstClick::Opening, 100),
        ("40x30/230".parse().unwrap(), FirstClick::Opening, 10),
    ];
    for (level, rule, games) in contests {
        let mut all = Tally::default();
        for index in 0..games {
            let wins = bot(&mut player, (level, rule), index, |_, _| {}).into();
            let tally = simulate::play(level, rule, SEED, index..index + 1).unwrap();
            assert_eq!(tally, Tally { games: 1, wins }, "game {index} of {level}");
            all += tally;
        }
        assert_eq!(simulate::play(level, rule, SEED, 0..games), Ok(all));
    }
}

/// A change that is not meant to alter play must leave this signature alone.
#[test]
fn guesses_depend_on_the_position_alone_and_keep_their_signature() {
    let (mut player, mut signature) = (Player::new(), 0u64);
    for index in 0..100 {
        bot(&mut player, (Level::EXPERT, FirstClick::Safe), index, |clues, cell| {
            assert_eq!(Player::new().best(clues).unwrap().unwrap().cell, cell, "\n{clues}");
            signature = signature.wrapping_mul(1_000_003) ^ clues.size().index(cell) as u64;
        });
    }
    assert_eq!(signature, 2602956242795466351);
}

#[test]
fn any_level_can_be_simulated_or_is_refused() {
    let play = |level: &str, rule| simulate::play(level.parse().unwrap(), rule, 0, 0..5);
    for level in ["1x1/0", "3x3/8", "2x1/1", "100x100/0"] {
        assert_eq!(play(level, FirstClick::Safe), Ok(Tally { games: 5, wins: 5 }), "{level}");
    }
    for level in ["30x16/300", "30x16/470", "1x200/60", "100x100/2500"] {
        assert_eq!(play(level, FirstClick::Opening), Ok(Tally { games: 5, wins: 0 }), "{level}");
    }
    assert!(play("3x3/1", FirstClick::Opening).is_err());
}

#[test]
fn the_interval_is_wilsons() {
    let (low, high) = Tally { games: 100, wins: 40 }.interval();
    assert!((low - 0.3094).abs() < 1e-4 && (high - 0.4980).abs() < 1e-4, "{low} to {high}");
    assert_eq!(Tally::default().interval(), (0.0, 1.0));
}
