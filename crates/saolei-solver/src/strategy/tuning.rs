//! Trains the networks by self-play, and compares strategies. `docs/solver.md` has the commands.
//!
//! These are ignored tests, so that they can reach the strategy's insides and stay out of the
//! library. Settings come from environment variables.

mod fit;
mod lessons;
mod record;
mod selfplay;

use std::str::FromStr;

use cpu_time::ThreadTime;
use saolei_rules::{FirstClick, Level, Rng};

use self::record::Fork;
use self::selfplay::{Rules, Table};
use super::Player;
use super::effort::Effort;
use super::lookahead::Judge;
use super::shortlist::Ranker;

fn setting<T: FromStr>(name: &str, default: T) -> T {
    let parse = |text: String| text.parse().unwrap_or_else(|_| panic!("{name} cannot be {text}"));
    std::env::var(name).map_or(default, parse)
}

/// A player from text such as `layouts=2000,judge=new.weights`.
fn player(changes: &str) -> Player {
    let mut player = Player::new();
    for change in changes.split(',').filter(|change| !change.is_empty()) {
        let (name, value) = change.split_once('=').expect("a change is NAME=VALUE");
        let number = || value.parse::<f64>().expect("a number");
        let file = || std::fs::read(value).expect("a file of weights");
        let effort = &mut player.effort;
        match name {
            "layouts" => effort.layouts = number(),
            "steps" => effort.steps = number() as u64,
            "skimmed" => effort.skimmed = number(),
            "finalists" => effort.finalists = number() as usize,
            "breadth" => effort.breadth = number() as usize,
            "tries" => effort.tries = number() as usize,
            "margin" => effort.margin = number() as f32,
            "contenders" => effort.contenders = number() as usize,
            "close" => effort.close = number() as f32,
            "replies" => effort.replies = number() as usize,
            "free_moves" => effort.free_moves = number() as f32,
            "trust" => effort.trust = number() as f32,
            "judge" => player.lookahead.judge = Judge::new(&file()),
            "ranker" => player.lookahead.ranker = Ranker::new(&file()),
            _ => panic!("there is no setting called {name}"),
        }
    }
    player
}

fn rules() -> Rules {
    let rule = if setting("OPENING", false) { FirstClick::Opening } else { FirstClick::Safe };
    (setting("LEVEL", Level::EXPERT), rule)
}

#[derive(Default, Clone)]
struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }
}

impl std::fmt::Display for Mean {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mean = self.sum / self.count;
        let error = ((self.squares / self.count - mean * mean) / self.count).sqrt();
        write!(f, "{:.4}% ± {:.4}", mean * 100.0, error * 196.0)
    }
}

/// Plays the `PLAYERS`, separated by spaces, on the same boards, and compares each with the first.
#[test]
#[ignore = "a tool, not a check"]
fn compare() {
    let names = setting("PLAYERS", String::new());
    let mut players: Vec<_> = names.split(' ').map(player).collect();
    let mut means = vec![(Mean::default(), Mean::default(), 0.0); players.len()];
    let (rules, seed) = (rules(), setting("SEED", 1));
    for game in 0..setting("GAMES", 10_000) {
        let mut first = None;
        for (player, (wins, gain, seconds)) in players.iter_mut().zip(&mut means) {
            let start = ThreadTime::now();
            let chance = Table::new(player, rules, seed, game).finish(player, &mut Vec::new());
            *seconds += start.elapsed().as_secs_f64();
            wins.add(chance);
            gain.add(chance - *first.get_or_insert(chance));
        }
    }
    for (name, (wins, gain, seconds)) in names.split(' ').zip(means) {
        println!("{wins}, gain {gain}, {:.0} µs a game: {name}", seconds / wins.count * 1e6);
    }
}

/// Writes the forks of `GAMES` games of self-play, of all levels, to the file `RECORD`.
#[test]
#[ignore = "a tool, not a check"]
fn record() {
    let (mut player, seed) = (player(&setting("PLAYER", String::new())), setting("SEED", 1));
    // Branches are many, so they are played quickly.
    player.effort = Effort {
        layouts: 100.0,
        skimmed: 0.0,
        tries: 6,
        margin: 3.5,
        contenders: 0,
        ..player.effort
    };
    let (mut bytes, mut rng) = (Vec::new(), Rng::new(seed));
    for game in 0..setting("GAMES", 10_000) {
        let rules = match game % 16 {
            0 | 1 => (Level::EXPERT, FirstClick::Opening),
            2 | 3 => (Level::INTERMEDIATE, FirstClick::Safe),
            4..=6 => (Level::BEGINNER, FirstClick::Safe),
            7 if game % 128 == 7 => ("20x20/100".parse().unwrap(), FirstClick::Safe),
            7 if game % 32 == 7 => ("10x10/24".parse().unwrap(), FirstClick::Opening),
            _ => (Level::EXPERT, FirstClick::Safe),
        };
        let table = Table::new(&mut player, rules, seed, game);
        record::play(&mut player, table, &mut rng, &mut bytes);
    }
    std::fs::write(setting("RECORD", "forks".to_owned()), bytes).expect("RECORD can be written");
}

/// The forks in the files that the setting `name` lists.
fn forks(name: &str) -> impl Iterator<Item = Fork> {
    let paths: Vec<_> = setting(name, String::new()).split_whitespace().map(String::from).collect();
    paths.into_iter().flat_map(|path| {
        let (record, mut read) = (std::fs::read(&path).expect(&path), 0);
        std::iter::from_fn(move || {
            let mut rest = &record[read..];
            let fork = Fork::read(&mut rest);
            read = record.len() - rest.len();
            fork
        })
    })
}

/// Compares the `PLAYERS` by the branches that they would take at the forks in `CHECKS`. Nothing is
/// played, so this is quick, and the differences add up to about those of the win rate.
#[test]
#[ignore = "a tool, not a check"]
fn replay() {
    let names = setting("PLAYERS", String::new());
    let mut players: Vec<_> = names.split(' ').map(player).collect();
    let mut means = vec![(Mean::default(), 0.0); players.len()];
    let level = rules().0;
    for fork in forks("CHECKS").filter(|fork| fork.clues.level() == level) {
        let mut first = None;
        for (player, (gain, seconds)) in players.iter_mut().zip(&mut means) {
            let start = ThreadTime::now();
            let score = lessons::score_of_choice(player, &fork);
            *seconds += start.elapsed().as_secs_f64();
            gain.add(f64::from(score - *first.get_or_insert(score)));
        }
    }
    for (name, (gain, seconds)) in names.split(' ').zip(means) {
        println!("gain {gain} and {:.0} µs a fork: {name}", seconds / gain.count * 1e6);
    }
}

/// Fits the judge of `PLAYER`, or its ranker, to the `RECORDS`, and writes it to `OUT`.
#[test]
#[ignore = "a tool, not a check"]
fn train() {
    let player = player(&setting("PLAYER", String::new()));
    let plan = fit::Plan {
        epochs: setting("EPOCHS", 6),
        rate: setting("RATE", 0.002),
        fresh: setting("FRESH", false),
    };
    let weights = if setting("RANKER", false) {
        lessons::ranker(player, forks("RECORDS"), &plan)
    } else {
        lessons::judge(player, forks("RECORDS"), forks("CHECKS"), &plan)
    };
    std::fs::write(setting("OUT", "new.weights".to_owned()), weights).expect("OUT can be written");
}
