//! `saolei generate`: ordinary and no-guess boards.

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use saolei_formats::link;
use saolei_rules::{BoardError, Cell, FirstClick, Level, Minefield, Rng, Shape};
use saolei_solver::deduce::Grade;
use saolei_solver::generate::{GenerateError, no_guess_where};
use saolei_solver::strategy::first_move;
use serde::Serialize;

use crate::simulate::Rule;
use crate::{output, workers};

/// How many cells may be laid in search of one ordinary board with the right 3BV.
const SEARCH_CELLS: usize = 100_000_000;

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

#[derive(Serialize)]
struct Json<'a> {
    width: u16,
    height: u16,
    mines: u32,
    start: [u16; 2],
    rows: Vec<&'a str>,
    bbbv: u32,
    difficulty: Option<&'static str>,
    repaired: bool,
    seed: u64,
    link: String,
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

/// Draws boards until one has a 3BV in range. Gives its mines, its grade and if it was repaired.
fn draw(args: &Args, start: Cell, rng: &mut Rng) -> Result<(Minefield, Option<Grade>, bool)> {
    let (level, size) = (args.size, args.size.size());
    let (mines, room) = (level.mines(), (size.area() - size.block(start).count()) as u32);
    let roomiest = if mines <= room { FirstClick::Opening } else { FirstClick::Safe };
    let rule = args.first_click.map_or(roomiest, FirstClick::from);
    if rule == FirstClick::Opening && mines > room {
        bail!(BoardError::TooManyMines { mines, room });
    }

    let (mut tries, mut lowest, mut highest) = (0, u32::MAX, 0);
    let mut is_in_range = |field: &Minefield| {
        args.bbbv.as_ref().is_none_or(|range| {
            let bbbv = Shape::of(field).bbbv();
            (tries, lowest, highest) = (tries + 1, lowest.min(bbbv), highest.max(bbbv));
            range.contains(&bbbv)
        })
    };
    if args.no_guess {
        match no_guess_where(level, start, args.difficulty, rng, is_in_range) {
            Ok(board) => return Ok((board.minefield, Some(board.grade), board.repaired)),
            Err(GenerateError::NoneKept) => {}
            Err(error) => bail!(error),
        }
    } else {
        // However small a board is, drawing it has a cost.
        for _ in 0..SEARCH_CELLS / size.area().max(64) {
            let field = Minefield::random(level, start, rule, rng)?;
            if is_in_range(&field) {
                return Ok((field, None, false));
            }
        }
    }
    bail!(
        "found no board with a 3BV in that range: the {tries} that the budget allowed ran from \
         {lowest} to {highest}; widen --bbbv, or change the size"
    )
}

/// The text of one board. Each has its own stream of the seed, whichever thread makes it.
fn board(args: &Args, seed: u64, index: u64) -> Result<Vec<u8>> {
    let (level, size) = (args.size, args.size.size());
    let start = args.start.unwrap_or(match args.first_click {
        Some(rule) => first_move(level, rule.into()),
        None => Cell::new(size.width() / 2, size.height() / 2),
    });
    let (field, grade, repaired) = draw(args, start, &mut Rng::with_stream(seed, index))?;
    let difficulty = grade.map(Grade::name);

    let (rows, bbbv, mines) = (field.to_string(), Shape::of(&field).bbbv(), level.mines());
    let mut text = Vec::new();
    if args.json {
        let link = link::write_board(&field, args.no_guess.then_some(start));
        let (width, height, start) = (size.width(), size.height(), output::pair(start));
        let rows = rows.lines().collect();
        let json =
            Json { width, height, mines, start, rows, bbbv, difficulty, repaired, seed, link };
        output::json_line(&mut text, &json)?;
    } else {
        // This is a .mine file too, so `inspect` and `convert` read it.
        let gap = if index > 0 { "\n" } else { "" };
        let grade = difficulty.map(|name| format!("  no-guess {name}")).unwrap_or_default();
        let Cell { x, y } = start;
        writeln!(
            text,
            "{gap}{size}x{mines}  start {x},{y}  3BV {bbbv}{grade}  seed {seed}\n{rows}"
        )?;
    }
    Ok(text)
}
