//! Random play in several tabs, with all that can go wrong, checked after every step.
//!
//! `SEEDS=1..5000 cargo test -p saolei-app --test page model` tries more than the usual seeds.

mod checks;
mod player;
mod witness;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use player::Player;

const SEEDS: Range<u64> = 0..300;
const STEPS: usize = 150;

fn seeds() -> Range<u64> {
    let Ok(given) = std::env::var("SEEDS") else { return SEEDS };
    let (first, end) = given.split_once("..").expect("SEEDS is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn no_game_is_lost_counted_twice_or_ranked_once_its_mines_could_be_known() {
    let (mut ranked, mut spoiled) = (0, 0);
    for seed in seeds() {
        let mut player = Player::new(seed);
        let run = catch_unwind(AssertUnwindSafe(|| {
            (0..STEPS).for_each(|_| player.step());
            player.come_back_another_day();
        }));
        assert!(
            run.is_ok(),
            "seed {seed}, after:\n{}",
            player.log[player.log.len().saturating_sub(30)..].join("\n")
        );
        let games = player.witness.games.values().filter(|game| !game.endings.is_empty());
        ranked += games.clone().filter(|game| game.must_rank()).count();
        spoiled += games.filter(|game| game.is_spoiled).count();
    }
    // The rules say nothing unless there are games on both sides of them.
    assert!(ranked.min(spoiled) > seeds().count(), "{ranked} ranked, {spoiled} spoiled");
}
