//! `saolei solve`: what is certain in a position, the odds of the rest, and what to do next.

mod json;
mod picture;
mod stream;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::builder::PossibleValuesParser;
use saolei_api::requests::Study;
use saolei_api::{Error, Findings};
use saolei_formats::{Reading, Remark, Sign};
use saolei_rules::{Cell, Sides};
use saolei_solver::odds::Odds;
use saolei_solver::{Budget, SolveError};

use crate::lesson::Coach;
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
    /// The sides past which the board runs on, such as left,top
    #[arg(long, value_name = "SIDES", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(Sides::NAMES))]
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

struct Answer {
    study: Study,
    remarks: Vec<Remark>,
    odds: Odds,
    findings: Option<Findings>,
    /// The hint in words, a line for each step.
    lesson: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let coach = Coach::new();
    let Some(path) = &args.file else { return stream::run(args, &coach) };
    let (reading, doubtful) = input::position(path, args.mines, args.sides())?;
    let answer = solve(&reading, args, &coach).with_context(|| input::name(path))?;
    let mut out = Vec::new();
    if args.json {
        output::json_line(&mut out, &json::of(&answer).scanned(&answer, doubtful))?;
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
    // A request has a player's patience, and a script has more.
    let budget = Budget::default();
    let solved = match args.odds_only {
        true => study.odds_within(budget).map(|odds| (None, odds)),
        false => study.answer_within(budget).map(|(findings, odds)| (Some(findings), odds)),
    };
    let (findings, odds) = solved.map_err(|error| locate(error, reading, &study))?;
    let lesson = findings.as_ref().map_or_else(Vec::new, |findings| coach.hint(&study, findings));
    Ok(Answer { study, remarks: reading.remarks.clone(), odds, findings, lesson })
}

/// Says where in the text a contradiction is, and which option may have caused it.
fn locate(error: Error, reading: &Reading, study: &Study) -> anyhow::Error {
    let is_number = |&cell: &Cell| matches!(reading.sketch.signs[cell], Sign::Number(_));
    match error {
        Error::Contradiction { cells } => {
            let places = cells.iter().take(8).filter_map(|&cell| reading.place(cell));
            let places = Vec::from_iter(places.map(|place| place.to_string())).join("; ");
            let (numbers, flags): (Vec<_>, Vec<_>) = cells.into_iter().partition(is_number);
            let size = study.sketch.size();
            let is_on_edge = |&cell: &Cell| size.neighbours(cell).count() < 8;
            let may_be_cropped = study.sketch.mines.is_none() && numbers.iter().any(is_on_edge);
            let error = match flags.is_empty() {
                true if may_be_cropped => anyhow!(
                    "{}; if this is only part of a board, name the sides that run on with --cut",
                    SolveError::Contradictory { numbers }
                ),
                true => anyhow!(SolveError::Contradictory { numbers }),
                false => anyhow!(
                    "the trusted flags at {} do not fit the numbers at {}: leave out --trust-flags",
                    output::list(flags.into_iter()),
                    output::list(numbers.into_iter()),
                ),
            };
            if places.is_empty() { error } else { error.context(places) }
        }
        Error::WrongTotal { mines } => {
            let trusted = if study.trust { ", with flags trusted" } else { "" };
            let error = SolveError::Contradictory { numbers: Vec::new() };
            anyhow!("{error} ({mines} in all{trusted})")
        }
        other => other.into(),
    }
}
