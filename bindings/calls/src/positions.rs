//! Reading and solving positions.

use saolei_answers::read::{self, Seen};
use saolei_answers::solve::{self, Answer};
use saolei_api::requests::Study;
use saolei_formats::{Fault, Reading, Sketch};
use saolei_rules::{Cell, Clues, Sides};
use saolei_solver::odds::Odds;
use saolei_solver::{Budget, SolveError};
use serde::Serialize;

use crate::{Args, COACH, Dialect, Kind, Result, json};

#[derive(Serialize)]
struct Position<'a> {
    rows: Vec<String>,
    mines: Option<u32>,
    cut: Vec<&'static str>,
    doubtful: &'a [Cell],
    notes: &'a [String],
}

impl<'a> Position<'a> {
    fn of(seen: &'a Seen) -> Self {
        let sketch = &seen.reading.sketch;
        Self {
            rows: sketch.rows(),
            mines: sketch.mines,
            cut: sketch.cut.names().collect(),
            doubtful: seen.doubtful.as_deref().unwrap_or_default(),
            notes: &seen.notes,
        }
    }
}

/// Rows come from a program, so nothing in them is guessed at.
fn from_rows(rows: &[impl AsRef<str>], mines: Option<u32>, cut: Sides) -> Result<Reading> {
    let mut sketch = Sketch::from_rows(rows).map_err(|error| match error.fault {
        Fault::Character(_) => Kind::Read.because(format_args!(
            "{error}: rows hold 0 to 8, . (covered), F, M and S; for other signs, join them into \
             one string with a line for each"
        )),
        _ => error.into(),
    })?;
    (sketch.mines, sketch.cut) = (mines, cut);
    Ok(sketch.into())
}

/// Takes the position that `rows` give, or else reads `file`.
fn seen(args: &mut Args, file: &[u8]) -> Result<Seen> {
    let mines = args.take("mines", "a whole number from 0")?;
    let sides = |names: Vec<String>| {
        let are_sides = names.iter().all(|name| Sides::NAMES.contains(&name.as_str()));
        are_sides.then(|| Sides::from_names(|side| names.iter().any(|name| name == side)))
    };
    let cut = args.take_as("cut", "a list of top, right, bottom or left", sides)?;
    match args.rows()? {
        Some(rows) => Ok(from_rows(&rows, mines, cut.unwrap_or_default())?.into()),
        None => read::position(file, mines, cut, args.dialect),
    }
}

pub fn position(mut args: Args, file: &[u8]) -> Result<String> {
    let seen = seen(&mut args, file)?;
    args.finish()?;
    Ok(json(&Position::of(&seen)))
}

pub fn solve(mut args: Args, file: &[u8]) -> Result<String> {
    #[derive(Serialize)]
    struct Solution<'a> {
        position: Position<'a>,
        #[serde(flatten)]
        answer: solve::Json<'a>,
    }

    let (seen, dialect) = (seen(&mut args, file)?, args.dialect);
    seen.check_legible(dialect)?;
    let mut study = Study::new(seen.reading.sketch.clone());
    let percent =
        |share: f64| (0.01..=0.99).contains(&share).then(|| (share * 100.0).round() as u8);
    study.density = args.take_as("density", "from 0.01 to 0.99", percent)?.unwrap_or(study.density);
    study.trust = args.flag("trust_flags")?;
    study.guesses = args.take("guesses", "a whole number from 0 to 255")?.unwrap_or(0);
    args.finish()?;
    let answer = Answer::new(study, &seen.reading, Some(&COACH), dialect)?;
    Ok(json(&Solution { position: Position::of(&seen), answer: answer.json() }))
}

/// [`odds`] for a position of any form, as rows with `null` for an open cell.
pub fn odds_table(mut args: Args, file: &[u8]) -> Result<String> {
    let (seen, dialect) = (seen(&mut args, file)?, args.dialect);
    args.finish()?;
    seen.check_legible(dialect)?;
    let sketch = seen.reading.sketch;
    if sketch.cut.any() {
        return Err(
            Kind::Value.because("odds() needs a whole board: solve() takes one that is cut")
        );
    }
    let no_total =
        || Kind::Value.because("odds() needs the number of mines: solve() can do without");
    let odds = odds(&sketch.rows(), sketch.mines.ok_or_else(no_total)?, dialect)?;
    let cells = Vec::from_iter(odds.size().cells().map(|cell| odds.get(cell)));
    Ok(json(&Vec::from_iter(cells.chunks(odds.size().width().into()))))
}

/// The exact odds of a whole board, and never an estimate.
pub fn odds(rows: &[impl AsRef<str>], mines: u32, dialect: Dialect) -> Result<Odds> {
    let count = |clues| saolei_solver::odds::exact(&clues, Budget::default());
    let odds = match Clues::from_rows(rows, mines).map(count) {
        Ok(Ok(odds)) => Some(odds),
        Ok(Err(SolveError::OutOfBudget)) => None,
        // A study is a little slower, but it reads every sign and words every fault.
        _ => {
            let reading = from_rows(rows, Some(mines), Sides::default())?;
            Some(Answer::new(Study::new(reading.sketch.clone()), &reading, None, dialect)?.odds)
        }
    };
    let too_hard = "the position is too hard for exact odds: solve() gives an estimate";
    odds.filter(Odds::is_exact).ok_or_else(|| Kind::Budget.because(too_hard))
}
