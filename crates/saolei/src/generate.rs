//! `saolei generate`: ordinary and no-guess boards.

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;

use anyhow::Result;
use indicatif::ProgressBar;
use saolei_answers::Dialect;
use saolei_answers::boards::Recipe;
use saolei_rules::{Cell, Level, Shape};
use saolei_solver::deduce::Grade;

use crate::simulate::Rule;
use crate::{output, workers};

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, expert or WIDTHxHEIGHT/MINES
    #[arg(long)]
    size: Level,
    /// What the first click is promised [default: an opening if the mines leave room]
    #[arg(long, value_name = "RULE")]
    first_click: Option<Rule>,
    /// The first click [default: the centre, or with --first-click, where `simulate` starts]
    #[arg(long, value_name = "X,Y")]
    start: Option<Cell>,
    /// Make boards that can be cleared from the first click without a guess
    #[arg(long)]
    no_guess: bool,
    /// The hardest reasoning needed: easy, medium, hard or expert [default: any]
    #[arg(long, requires = "no_guess")]
    difficulty: Option<Grade>,
    /// Keep only boards whose 3BV is in this range, ends included; either end may be left out
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_range)]
    bbbv: Option<RangeInclusive<u32>>,
    /// How many boards to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    #[command(flatten)]
    workers: workers::Args,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

fn parse_range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (min, max) = text.split_once("..").unwrap_or((text, text));
    let end = |end: &str, open| match end.trim() {
        "" if text.contains("..") => Ok(open),
        end => end.parse().map_err(|_| "expected a range such as 120..150, ..150 or 120.."),
    };
    let range = end(min, 0)?..=end(max, u32::MAX)?;
    if range.is_empty() { Err("MIN is above MAX") } else { Ok(range) }
}

pub fn run(args: &Args) -> Result<()> {
    let seed = args.workers.seed();
    let mut out = output::stdout();
    // On a terminal the boards themselves show the progress, and a bar would break into them.
    let is_watched = io::stdout().is_terminal();
    let bar =
        if is_watched { ProgressBar::hidden() } else { output::progress(args.count, "boards") };
    let ahead = (1 << 20) / args.size.size().area();
    let made = args.workers.threads.run(
        args.count,
        ahead.min(256),
        |index| board(args, seed, index),
        |text| {
            out.write_all(&text?)?;
            bar.inc(1);
            if is_watched {
                out.flush()?;
            }
            Ok(())
        },
    );
    out.flush()?;
    made
}

/// The text of one board. Each has its own stream of the seed, whichever thread makes it.
fn board(args: &Args, seed: u64, index: u64) -> Result<Vec<u8>> {
    let recipe = Recipe {
        level: args.size,
        first_click: args.first_click.map(Into::into),
        no_guess: args.no_guess,
        difficulty: args.difficulty,
        bbbv: args.bbbv.clone(),
        dialect: Dialect::Shell,
    };
    let start = args.start.unwrap_or_else(|| recipe.usual_start());
    let board = recipe.draw(start, seed, index)?;
    let mut text = Vec::new();
    if args.json {
        output::json_line(&mut text, &board.json())?;
    } else {
        // This is a .mine file too, so `inspect` and `convert` read it.
        let gap = if index > 0 { "\n" } else { "" };
        let grade = board.difficulty.map(|it| format!("  no-guess {}", it.name()));
        let (grade, rows) = (grade.unwrap_or_default(), &board.field);
        let (size, mines, bbbv) = (args.size.size(), args.size.mines(), Shape::of(rows).bbbv());
        let Cell { x, y } = start;
        writeln!(
            text,
            "{gap}{size}x{mines}  start {x},{y}  3BV {bbbv}{grade}  seed {seed}\n{rows}"
        )?;
    }
    Ok(text)
}
