//! `saolei solve`: what is certain in a position, the odds of the rest, and what to do next.

mod picture;
mod stream;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use saolei_api::{Advice, Hint, Proof};
use saolei_formats::Position;
use saolei_rules::Cell;
use saolei_solver::odds::{self, Odds};
use saolei_solver::{Budget, SolveError, coach};
use serde::Serialize;

use crate::lesson::Coach;
use crate::{input, output};

#[derive(clap::Args)]
pub struct Args {
    /// A position in .mine text, or - for standard input
    #[arg(required_unless_present = "stream", conflicts_with = "stream")]
    file: Option<PathBuf>,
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

struct Answer {
    odds: Odds,
    hint: Option<Hint>,
    /// The hint in words, a line for each step.
    lesson: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let coach = (!args.odds_only).then(Coach::new);
    let Some(path) = &args.file else { return stream::run(coach.as_ref()) };
    let position = input::position(path)?;
    let answer = solve(&position, coach.as_ref()).with_context(|| input::name(path))?;
    let mut out = Vec::new();
    if args.json {
        output::json_line(&mut out, &answer.json())?;
    } else {
        picture::write(&mut out, &position, &answer)?;
    }
    // This drops the colours unless a terminal will show them.
    Ok(anstream::stdout().write_all(&out)?)
}

/// Without a coach, it gives only the odds.
fn solve(position: &Position, coach: Option<&Coach>) -> Result<Answer> {
    let (clues, budget) = (&position.clues, Budget::default());
    let locate = |error: SolveError| match &error {
        SolveError::Contradictory { numbers } if !numbers.is_empty() => {
            let places = numbers.iter().take(8).filter_map(|&cell| position.place(cell));
            anyhow!("{}: {error}", places.map(|p| p.to_string()).collect::<Vec<_>>().join("; "))
        }
        _ => error.into(),
    };
    let odds = odds::estimate(clues, budget).map_err(locate)?;
    let Some(coach) = coach else { return Ok(Answer { odds, hint: None, lesson: Vec::new() }) };
    // The request for a hint has a player's patience, and a script has more.
    let hint = coach::hint(clues, &position.flags, None, budget).map_err(locate)?;
    let hint = Hint::of(&hint, &saolei_api::Position::from_clues(clues, &position.flags));
    Ok(Answer { odds, lesson: coach.hint(&hint), hint: Some(hint) })
}

#[derive(Serialize)]
struct Json<'a> {
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    #[serde(flatten)]
    advice: Option<AdviceJson<'a>>,
}

#[derive(Serialize)]
struct AdviceJson<'a> {
    best: Option<[u16; 2]>,
    hint: String,
    win_chance: Option<f64>,
    wrong_flags: Vec<[u16; 2]>,
    proof: Option<&'a Proof>,
    wrong_flag_proofs: &'a [Proof],
}

impl Answer {
    /// The cell to open next, and the chance of winning from it where that is known.
    fn best(&self) -> Option<(Cell, Option<f64>)> {
        match &self.hint.as_ref()?.advice {
            Advice::Safe(proof) => Some((proof.cell, None)),
            Advice::Guess(choice) => Some((choice.cell, choice.win_chance)),
            Advice::Finished => None,
        }
    }

    fn json(&self) -> Json<'_> {
        let (odds, size) = (&self.odds, self.odds.size());
        let row = |y| (0..size.width()).map(|x| odds.get(Cell::new(x, y))).collect();
        Json {
            exact: odds.is_exact(),
            probabilities: (0..size.height()).map(row).collect(),
            safe: odds.safe().map(output::pair).collect(),
            mines: odds.mines().map(output::pair).collect(),
            advice: self.hint.as_ref().map(|hint| AdviceJson {
                best: self.best().map(|(cell, _)| output::pair(cell)),
                hint: self.lesson.join("\n"),
                win_chance: self.best().and_then(|(_, chance)| chance),
                wrong_flags: hint
                    .wrong_flags
                    .iter()
                    .map(|proof| output::pair(proof.cell))
                    .collect(),
                proof: match &hint.advice {
                    Advice::Safe(proof) => Some(proof),
                    Advice::Guess(_) | Advice::Finished => None,
                },
                wrong_flag_proofs: &hint.wrong_flags,
            }),
        }
    }
}
