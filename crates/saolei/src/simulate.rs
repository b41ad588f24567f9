//! `saolei simulate`: the solver plays many games.

use std::io::{self, Write};

use anyhow::Result;
use saolei_rules::{FirstClick, Level};
use saolei_solver::simulate::{Tally, play};
use serde_json::json;

use crate::{output, workers};

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, expert or WIDTHxHEIGHT/MINES
    #[arg(long)]
    size: Level,
    /// What the first click is promised
    #[arg(long, value_name = "RULE")]
    first_click: Rule,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    workers: workers::Args,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Rule {
    /// The cell is not a mine, as in Windows XP
    Safe,
    /// Nor is any of its neighbours, as in Windows 7
    Opening,
}

impl From<Rule> for FirstClick {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::Safe => Self::Safe,
            Rule::Opening => Self::Opening,
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let rule = args.first_click.into();
    let seed = args.workers.seed();
    // Batches are small enough to keep every thread busy to the end, and the bar moving.
    let share = args.games / (64 * args.workers.threads.count() as u64);
    let batch = share.min(250_000 / args.size.size().area() as u64).max(1);
    let play_batch = |index: u64| {
        let first = index * batch;
        play(args.size, rule, seed, first..first.saturating_add(batch).min(args.games))
    };
    let (mut tally, bar) = (Tally::default(), output::progress(args.games, "games"));
    args.workers.threads.run(args.games.div_ceil(batch), 1024, play_batch, |played| {
        tally += played?;
        bar.set_message(format!("({:.2}% won)", tally.win_rate() * 100.0));
        bar.set_position(tally.games);
        Ok(())
    })?;
    drop(bar);

    let (games, wins, rate, (low, high)) =
        (tally.games, tally.wins, tally.win_rate(), tally.interval());
    if args.json {
        let json = json!({
            "games": games, "wins": wins, "win_rate": rate, "interval": [low, high], "seed": seed,
        });
        return Ok(output::json_line(&mut io::stdout(), &json)?);
    }
    let [rate, low, high] = [rate, low, high].map(|share| format!("{:.2}%", share * 100.0));
    let interval = format!("95% interval {low} to {high}, seed {seed}");
    Ok(writeln!(io::stdout(), "Won {wins} of {games} games on {}: {rate} ({interval})", args.size)?)
}
