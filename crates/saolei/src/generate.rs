//! `saolei generate`: ordinary and no-guess boards.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use indicatif::ProgressBar;
use saolei_formats::link;
use saolei_rules::{Cell, FirstClick, Level, Minefield, Rng, Shape};
use saolei_solver::deduce::Grade;
use saolei_solver::generate::no_guess;
use serde::Serialize;

use crate::{output, workers};

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, expert or WIDTHxHEIGHT/MINES
    #[arg(long)]
    size: Level,
    /// The first click, which is an opening if the mines leave room [default: the centre]
    #[arg(long, value_name = "X,Y", value_parser = parse_cell)]
    start: Option<Cell>,
    /// Make boards that can be cleared from the first click without a guess
    #[arg(long)]
    no_guess: bool,
    /// The hardest reasoning needed: easy, medium, hard or expert [default: any]
    #[arg(long, requires = "no_guess")]
    difficulty: Option<Grade>,
    /// How many boards to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    #[command(flatten)]
    workers: workers::Args,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let (x, y) = text.trim().trim_matches(['[', ']']).split_once(',').unwrap_or_default();
    match (x.trim().parse(), y.trim().parse()) {
        (Ok(x), Ok(y)) => Ok(Cell::new(x, y)),
        _ => Err("expected a column and a row from 0, such as 4,2"),
    }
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

/// The text of one board. Each has its own stream of the seed, whichever thread makes it.
fn board(args: &Args, seed: u64, index: u64) -> Result<Vec<u8>> {
    let (level, size) = (args.size, args.size.size());
    let start = args.start.unwrap_or(Cell::new(size.width() / 2, size.height() / 2));
    let rng = &mut Rng::with_stream(seed, index);
    let (field, difficulty, repaired) = if args.no_guess {
        let board = no_guess(level, start, args.difficulty, rng)?;
        (board.minefield, Some(board.grade.name()), board.repaired)
    } else {
        let has_room = level.mines() as usize + size.block(start).count() <= size.area();
        let rule = if has_room { FirstClick::Opening } else { FirstClick::Safe };
        (Minefield::random(level, start, rule, rng)?, None, false)
    };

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
