//! Random play in several tabs, with all that can go wrong, checked after every step.
//!
//! `SEEDS=1..5000 cargo test -p saolei-app --test page model` tries more than the usual seeds.

mod checks;
mod player;
mod racing;
mod witness;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use player::Player;

const SEEDS: Range<u64> = 0..300;
const STEPS: usize = 150;

fn seeds() -> Range<u64> {
    let Ok(given) = std::env::var("SEEDS") else { return SEEDS };
    let (first, end) = given.split_once("..").expect("SEEDS is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

/// Plays one seed, and counts its finished games that must rank, that are spoiled, and that are races.
fn play(seed: u64) -> [usize; 3] {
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
    [
        games.clone().filter(|game| game.must_rank()).count(),
        games.clone().filter(|game| game.is_spoiled).count(),
        games.filter(|game| game.is_race()).count(),
    ]
}

#[test]
fn no_game_is_lost_counted_twice_or_ranked_once_its_mines_could_be_known() {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share =
        |first| thread::spawn(move || Vec::from_iter(seeds().skip(first).step_by(cores).map(play)));
    let shares = Vec::from_iter((0..cores).map(share));
    let counts = Vec::from_iter(shares.into_iter().flat_map(|share| share.join().unwrap()));
    let [ranked, spoiled, races] =
        [0, 1, 2].map(|kind| counts.iter().map(|count| count[kind]).sum::<usize>());
    // The rules say nothing unless there are games on both sides of them.
    let counted = format!("{ranked} ranked, {spoiled} spoiled, {races} races");
    assert!(ranked.min(spoiled).min(races) > seeds().count(), "{counted}");
    println!("{counted}");
}
