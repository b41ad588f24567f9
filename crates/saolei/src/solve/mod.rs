//! `saolei solve`: what is certain in a position, the odds of the rest, and what to do next.

mod picture;
mod stream;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use saolei_answers::Dialect;
use saolei_answers::lesson::Coach;
use saolei_answers::solve::Answer;
use saolei_api::requests::Study;
use saolei_formats::Reading;
use saolei_rules::Sides;

use crate::{input, output};

#[derive(clap::Args)]
pub struct Args {
    /// A screenshot, or a position as text, a table, JSON or a save of Tatham's Mines, or - for standard input
    #[arg(required_unless_present = "stream", conflicts_with = "stream")]
    file: Option<PathBuf>,
    /// The mines on the whole board, flagged or not, in place of any count in the file
    #[arg(long, value_name = "N")]
    mines: Option<u32>,
    /// Take flags and known mines as true
    #[arg(long)]
    trust_flags: bool,
    /// The sides past which the board runs on, such as left,top, or none for a whole board
    #[arg(long, value_name = "SIDES", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(Sides::NAMES.into_iter().chain(["none"])))]
    cut: Vec<String>,
    /// The share of cells that are mines, if the total is not known or a side is cut
    #[arg(long, value_name = "PERCENT", default_value_t = Study::DENSITY, value_parser = percent)]
    density: u8,
    /// For bots: answer each line of standard input, such as {"mines": 1, "rows": ["1.", ".."]}
    #[arg(long)]
    stream: bool,
    /// Leave out the best move and the hint, which is faster
    #[arg(long)]
    odds_only: bool,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    fn sides(&self) -> Sides {
        Sides::from_names(|side| self.cut.iter().any(|cut| cut == side))
    }
}

/// Reads `15`, `15%` or `0.15`.
fn percent(text: &str) -> Result<u8, &'static str> {
    let share =
        |value: f64| if value < 1.0 && !text.ends_with('%') { value * 100.0 } else { value };
    let percent = text.trim_end_matches('%').parse().map(|value| share(value).round());
    let percent = percent.ok().filter(|percent| (1.0..=99.0).contains(percent));
    percent.map(|percent| percent as u8).ok_or("expected a percentage from 1 to 99")
}

pub fn run(args: &Args) -> Result<()> {
    let coach = Coach::new();
    let Some(path) = &args.file else { return stream::run(args, &coach) };
    let named = (!args.cut.is_empty()).then(|| args.sides());
    let (reading, doubtful) = input::position(path, args.mines, named)?;
    let answer = solve(&reading, args, &coach).with_context(|| input::name(path))?;
    let mut out = Vec::new();
    if args.json {
        output::json_line(&mut out, &answer.json().scanned(&answer, doubtful))?;
    } else {
        picture::write(&mut out, &answer, &coach)?;
    }
    // This drops the colours unless a terminal will show them.
    Ok(anstream::stdout().write_all(&out)?)
}

fn solve(reading: &Reading, args: &Args, coach: &Coach) -> Result<Answer> {
    let mut study = Study::new(reading.sketch.clone());
    study.sketch.cut = study.sketch.cut.union(args.sides());
    (study.trust, study.density) = (args.trust_flags, args.density);
    // A bot wants one move, and comparing the others would slow it down.
    if args.stream {
        study.guesses = 0;
    }
    Ok(Answer::new(study, reading, (!args.odds_only).then_some(coach), Dialect::Shell)?)
}
