//! `saolei arena`: a bot and the solver play the same boards.

mod bot;
mod process;
mod referee;
mod score;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use saolei_formats::{Format, Mode, Replay};
use saolei_rules::{FirstClick, Level, Minefield, Rng};
use saolei_solver::simulate;
use saolei_solver::strategy::first_move;
use serde_json::json;

use self::bot::Bot;
use self::referee::Referee;
use self::score::Score;
use crate::simulate::Rule;
use crate::{output, workers};

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, expert or WIDTHxHEIGHT/MINES
    #[arg(long)]
    size: Level,
    /// What the first click, which the arena makes, is promised
    #[arg(long, value_name = "RULE")]
    first_click: Rule,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The longest wait for an answer, the bot's start included
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// Write the games that the bot did not win into this folder, as replays
    #[arg(long, value_name = "DIR")]
    save_losses: Option<PathBuf>,
    #[command(flatten)]
    workers: workers::Args,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// The bot. It answers each line such as {"mines": 1, "rows": ["1.", ".."]} with a line such as
    /// {"best": [1, 1]} or {"safe": [[1, 0], [0, 1]]}
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected 0.001 to 1000000 seconds")
}

/// What the threads share.
struct Arena<'a> {
    args: &'a Args,
    seed: u64,
    bar: ProgressBar,
    /// Set when one thread meets an error, so that the others need not finish their batches.
    has_failed: AtomicBool,
}

pub fn run(args: &Args) -> Result<()> {
    if let Some(folder) = &args.save_losses {
        fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }
    process::kill_all_on_signal().context("cannot listen for Ctrl-C")?;
    let (seed, bar) = (args.workers.seed(), output::progress(args.games, "games"));
    let arena = Arena { args, seed, bar, has_failed: AtomicBool::new(false) };
    // A bot may remember things, so the games that one copy sees must not depend on the threads.
    let batch = (args.games / 64).clamp(10, 1000);
    let play_batch = |index: u64| {
        let first = index * batch;
        let score = arena.play(first..first.saturating_add(batch).min(args.games));
        score.inspect_err(|_| arena.has_failed.store(true, Ordering::Relaxed))
    };
    let mut score = Score::default();
    args.workers.threads.run(args.games.div_ceil(batch), 1024, play_batch, |played| {
        score += played?;
        Ok(())
    })?;
    drop(arena);
    Ok(report(args, score, seed)?)
}

impl Arena<'_> {
    /// Plays `games` with a fresh bot.
    fn play(&self, games: Range<u64>) -> Result<Score> {
        let Self { args, seed, bar, has_failed } = self;
        let (level, rule) = (args.size, args.first_click.into());
        let start = first_move(level, rule);
        let (mut score, mut idle) = (Score::default(), None);
        for game in games.take_while(|_| !has_failed.load(Ordering::Relaxed)) {
            let field = Minefield::random(level, start, rule, &mut Rng::with_stream(*seed, game))?;
            let mut bot =
                idle.take().map_or_else(|| Bot::start(&args.command, args.timeout), Ok)?;
            let mut referee = Referee::new(field, start);
            match referee.play(&mut bot, game) {
                Ok(()) => idle = Some(bot),
                Err(fault) => {
                    drop(bot);
                    score.forfeits += 1;
                    bar.suspend(|| {
                        output::warn(format_args!("game {game} of seed {seed}: the bot {fault}"))
                    });
                }
            }
            let solver = simulate::play(level, rule, *seed, game..game + 1)?;
            score.record(referee.is_won(), solver.wins == 1);
            if let Some(folder) = args.save_losses.as_ref().filter(|_| !referee.is_won()) {
                self.save(folder, game, referee)?;
            }
            bar.inc(1);
        }
        if let Some(bot) = idle {
            bot.dismiss();
        }
        Ok(score)
    }

    fn save(&self, folder: &Path, game: u64, referee: Referee) -> Result<()> {
        let mut replay = Replay::new(referee.into_recording(), "bot", None);
        if FirstClick::from(self.args.first_click) == FirstClick::Opening {
            replay.mode = Mode::WINDOWS_7;
        }
        let size = self.args.size.size();
        let format =
            if size.width().max(size.height()) > 255 { Format::Rawvf } else { Format::Evf };
        let path = folder.join(format!("{}-{game}.{}", self.seed, format.name()));
        let bytes = saolei_formats::write(&replay.into(), format)?.bytes;
        fs::write(&path, bytes).with_context(|| path.display().to_string())
    }
}

fn report(args: &Args, score: Score, seed: u64) -> io::Result<()> {
    let Score { games, wins, only_bot, only_solver, forfeits } = score;
    let (solver_wins, difference, interval) =
        (score.solver_wins(), score.difference(), score.interval());
    let mut out = output::stdout();
    if args.json {
        let json = json!({
            "games": games, "wins": wins, "solver_wins": solver_wins, "difference": difference,
            "interval": interval, "only_bot": only_bot, "only_solver": only_solver,
            "forfeits": forfeits, "seed": seed,
        });
        output::json_line(&mut out, &json)?;
        return out.flush();
    }
    writeln!(out, "{games} games on {}, seed {seed}", args.size)?;
    for (name, wins, alone) in [("Bot:", wins, only_bot), ("Solver:", solver_wins, only_solver)] {
        let rate = wins as f64 / games as f64 * 100.0;
        writeln!(out, "{name:12}won {wins} ({rate:.2}%), {alone} of them alone")?;
    }
    if forfeits > 0 {
        writeln!(out, "Forfeits:   {forfeits}")?;
    }
    let [difference, low, high] = [difference, interval[0], interval[1]].map(|share| share * 100.0);
    writeln!(out, "Difference: {difference:+.2} points (95% interval {low:+.2} to {high:+.2})")?;
    out.flush()
}
