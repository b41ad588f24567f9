//! `compare` and `replay`: players side by side, on the same games or the same forks.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use saolei_rules::{FirstClick, Level};
use saolei_solver::strategy::Player;
use saolei_solver::strategy::training::{self, Mean, TrainingError};

use crate::forks::{Records, SelfPlay};
use crate::player::NamedPlayer;

#[derive(clap::Args)]
struct Entrants {
    /// The players. Gains are over the first
    #[arg(value_name = "PLAYER", default_value = "default")]
    players: Vec<NamedPlayer>,
    /// beginner, intermediate, expert or WIDTHxHEIGHT/MINES
    #[arg(long, default_value = "expert")]
    size: Level,
}

#[derive(clap::Args)]
pub struct Games {
    #[command(flatten)]
    entrants: Entrants,
    /// Promise an opening at the first click, and not only a safe cell
    #[arg(long)]
    opening: bool,
    #[command(flatten)]
    play: SelfPlay,
}

#[derive(clap::Args)]
pub struct Forks {
    #[command(flatten)]
    entrants: Entrants,
    /// A file from `record`; repeat the flag for more
    #[arg(long, value_name = "FILE", required = true)]
    forks: Vec<PathBuf>,
}

/// How one player did.
#[derive(Clone, Default)]
struct Standing {
    score: Mean,
    gain: Mean,
    time: Duration,
    rounds: u64,
}

impl Standing {
    fn microseconds(&self) -> f64 {
        self.time.as_secs_f64() * 1e6 / self.rounds as f64
    }
}

/// Scores every player in each of `rounds`. Pairing them so takes most of the luck out of a gain.
fn contest<Round>(
    players: &mut [NamedPlayer],
    rounds: impl Iterator<Item = Round>,
    score: impl Fn(&mut Player, &Round) -> Result<f64, TrainingError>,
) -> Result<Vec<Standing>> {
    let mut standings = vec![Standing::default(); players.len()];
    for round in rounds {
        let mut first = None;
        for (NamedPlayer { player, .. }, standing) in players.iter_mut().zip(&mut standings) {
            let start = ThreadTime::now();
            let score = score(player, &round)?;
            standing.time += start.elapsed();
            standing.rounds += 1;
            standing.score.add(score);
            standing.gain.add(score - *first.get_or_insert(score));
        }
    }
    Ok(standings)
}

pub fn by_games(Games { entrants, opening, play }: Games) -> Result<()> {
    let Entrants { mut players, size } = entrants;
    let rules = (size, if opening { FirstClick::Opening } else { FirstClick::Safe });
    let standings = contest(&mut players, 0..play.games, |player, &game| {
        training::score_of_game(player, rules, play.seed, game)
    })?;
    for (NamedPlayer { name, .. }, standing) in players.iter().zip(standings) {
        let (time, Standing { score, gain, .. }) = (standing.microseconds(), standing);
        writeln!(io::stdout(), "{score}, gain {gain}, {time:.0} µs a game: {name}")?;
    }
    Ok(())
}

/// Nothing is played, so this is quick, and the gains add up to about those of the win rate.
pub fn by_forks(Forks { entrants, forks }: Forks) -> Result<()> {
    let Entrants { mut players, size } = entrants;
    let records = Records::read(&forks)?;
    let forks = records.forks().filter(|fork| fork.level() == size);
    let standings = contest(&mut players, forks, |player, fork| {
        Ok(training::score_of_choice(player, fork).into())
    })?;
    for (NamedPlayer { name, .. }, standing) in players.iter().zip(standings) {
        ensure!(standing.rounds > 0, "the records hold no forks of {size}");
        let (gain, time) = (standing.gain, standing.microseconds());
        writeln!(io::stdout(), "gain {gain} and {time:.0} µs a fork: {name}")?;
    }
    Ok(())
}
