//! `saolei clicks`: the fewest clicks that clear each board, and what a player's own clicks cost.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use saolei_answers::clicks::{Click, Fewest, Play, Wasted};
use saolei_clicks::Budget;
use saolei_formats::Document;
use saolei_rules::{Minefield, Recording};
use serde::Serialize;

use crate::{input, output, table, workers};

#[derive(clap::Args)]
pub struct Args {
    /// Boards or replays in any known format, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// List the moves of each solution; JSON always has them
    #[arg(long)]
    moves: bool,
    /// For a replay, also list the player's clicks that were wasted, and why
    #[arg(long)]
    audit: bool,
    /// How much work each board may take before the best answer so far is given as not proven
    #[arg(long, value_name = "N", default_value_t = Budget::default().steps())]
    steps: u64,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: workers::Threads,
}

/// Files are read until they hold this many cells and events, and then solved on all threads.
const BATCH: usize = 8 << 20;

struct Job {
    file: String,
    game: Option<usize>,
    field: Minefield,
    recording: Option<Recording>,
}

#[derive(Serialize)]
struct Answer {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
    #[serde(flatten)]
    fewest: Fewest,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut out, bar) = (output::stdout(), output::progress(args.paths.len() as u64, "boards"));
    let (mut paths, mut answers, mut failed) = (args.paths.iter(), Vec::new(), 0);
    while paths.len() > 0 {
        let (mut jobs, mut held) = (Vec::new(), 0);
        while held < BATCH
            && let Some(path) = paths.next()
        {
            match read(path) {
                Ok(found) => {
                    held += found.iter().map(Job::weight).sum::<usize>();
                    bar.inc_length(found.len() as u64 - 1);
                    jobs.extend(found);
                }
                Err(error) if args.paths.len() == 1 => return Err(error),
                Err(error) => {
                    failed += 1;
                    bar.suspend(|| output::warn(format_args!("{error:#}")));
                    bar.inc(1);
                }
            }
        }
        let solve = |index| jobs[index as usize].solve(args);
        args.threads.run(jobs.len() as u64, 16, solve, |answer| {
            bar.inc(1);
            if args.json {
                bar.suspend(|| output::json_line(&mut out, &answer).and_then(|()| out.flush()))?;
            } else {
                answers.push(answer);
            }
            Ok(())
        })?;
    }
    drop(bar);
    write_text(&mut out, &answers)?;
    out.flush()?;
    ensure!(failed == 0, "{failed} of {} files could not be used", args.paths.len());
    Ok(())
}

/// The boards of a file: one, or one for each game.
fn read(path: &Path) -> Result<Vec<Job>> {
    let file = input::label(path);
    let job = |game, field, recording| Job { file: file.clone(), game, field, recording };
    match input::document(path)? {
        Document::Replays(replays) => {
            let has_several = replays.len() > 1;
            let games = replays.into_iter().map(|replay| replay.recording).zip(1..);
            let job = |(played, game): (Recording, _)| {
                job(has_several.then_some(game), played.minefield.clone(), Some(played))
            };
            Ok(games.map(job).collect())
        }
        document => {
            let field = document.minefield().with_context(|| {
                format!("{}: this position does not show all its mines", input::name(path))
            })?;
            Ok(vec![job(None, field, None)])
        }
    }
}

impl Job {
    fn weight(&self) -> usize {
        self.field.size().area() + self.recording.as_ref().map_or(0, |played| played.events.len())
    }

    fn solve(&self, args: &Args) -> Answer {
        let budget = Budget::new(args.steps, Budget::default().bytes());
        let mut fewest = Fewest::of(&self.field, self.recording.as_ref(), args.audit, budget);
        if !args.json && !args.moves {
            fewest.moves = Vec::new();
        }
        Answer { file: self.file.clone(), game: self.game, fewest }
    }
}

fn columns(click: &Click) -> [String; 2] {
    let cell = click.cell.map(|cell| cell.to_string());
    [click.action.unwrap_or("click").into(), cell.unwrap_or_default()]
}

impl Answer {
    fn name(&self) -> String {
        self.game.map_or_else(|| self.file.clone(), |game| format!("{} #{game}", self.file))
    }

    fn row(&self) -> Vec<String> {
        let fewest = &self.fewest;
        let played =
            |play: &Play| format!("{}{}", play.played, if play.won { "" } else { " (not won)" });
        vec![
            self.name(),
            format!("{}x{}/{}", fewest.width, fewest.height, fewest.mines),
            fewest.bbbv.to_string(),
            fewest.zini.to_string(),
            fewest.clicks.to_string(),
            if fewest.proven {
                "yes".into()
            } else {
                format!("no, at least {}", fewest.lower_bound)
            },
            fewest.play.as_ref().map(played).unwrap_or_default(),
        ]
    }
}

fn write_text(out: &mut impl Write, answers: &[Answer]) -> io::Result<()> {
    if answers.is_empty() {
        return Ok(());
    }
    let played =
        if answers.iter().any(|answer| answer.fewest.play.is_some()) { "Played" } else { "" };
    let headings = ["File", "Size", "3BV", "ZiNi", "Fewest", "Proven", played];
    write_table(out, &headings, answers.iter().map(Answer::row), |column| {
        (2..5).contains(&column)
    })?;
    for answer in answers {
        let name = output::printable(&answer.name());
        if !answer.fewest.moves.is_empty() {
            writeln!(out, "\nMoves for {name}")?;
            let row = |(click, number): (&Click, u32)| {
                [number.to_string()].into_iter().chain(columns(click)).collect()
            };
            let rows = answer.fewest.moves.iter().zip(1..).map(row);
            write_table(out, &["Move", "Action", "Cell"], rows, |column| column == 0)?;
        }
        match answer.fewest.play.as_ref().and_then(|play| play.wasted.as_ref()) {
            None => {}
            Some(None) => writeln!(out, "\nThe budget is too small to audit {name}")?,
            Some(Some(wasted)) => write_wasted(out, &name, wasted)?,
        }
    }
    Ok(())
}

fn write_wasted(out: &mut impl Write, name: &str, wasted: &[Wasted]) -> io::Result<()> {
    let total: u32 = wasted.iter().map(|click| click.cost).sum();
    writeln!(out, "\nClicks wasted in {name}: {total}")?;
    let row = |wasted: &Wasted| {
        let ([action, cell], time) =
            (columns(&wasted.click), saolei_api::text::seconds(wasted.time_ms));
        vec![time, action, cell, wasted.cost.to_string(), wasted.waste.replace('-', " ")]
    };
    let headings = ["Time", "Action", "Cell", "Cost", "Why"];
    if wasted.is_empty() {
        return Ok(());
    }
    write_table(out, &headings, wasted.iter().map(row), |column| column == 0 || column == 3)
}

fn write_table(
    out: &mut impl Write,
    headings: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
    numeric: impl Fn(usize) -> bool,
) -> io::Result<()> {
    let headings = headings.iter().map(|&heading| heading.into()).collect();
    table::write(out, &[headings].into_iter().chain(rows).collect::<Vec<_>>(), numeric)
}
