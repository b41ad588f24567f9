//! What is certain in a position, the odds of the rest, and what to do next.

mod json;

use saolei_api::Findings;
use saolei_api::requests::Study;
use saolei_formats::{Reading, Remark, Sign};
use saolei_rules::Cell;
use saolei_solver::odds::Odds;
use saolei_solver::{Budget, SolveError};

pub use self::json::Json;
use crate::lesson::{Coach, list};
use crate::{Dialect, Error, Kind};

pub struct Answer {
    pub study: Study,
    pub remarks: Vec<Remark>,
    pub odds: Odds,
    pub findings: Option<Findings>,
    /// The hint in words, a line for each step.
    pub lesson: Vec<String>,
}

impl Answer {
    /// Answers a study of what was read. Without a coach, it gives only the odds.
    pub fn new(
        study: Study,
        reading: &Reading,
        coach: Option<&Coach>,
        dialect: Dialect,
    ) -> Result<Self, Error> {
        // A request has a player's patience, and a script has more.
        let budget = Budget::default();
        let solved = match coach {
            None => study.odds_within(budget).map(|odds| (None, odds)),
            Some(_) => study.answer_within(budget).map(|(findings, odds)| (Some(findings), odds)),
        };
        let (findings, odds) = solved.map_err(|error| locate(error, reading, &study, dialect))?;
        let lesson = coach.zip(findings.as_ref()).map(|(coach, found)| coach.hint(&study, found));
        let (remarks, lesson) = (reading.remarks.clone(), lesson.unwrap_or_default());
        Ok(Self { study, remarks, odds, findings, lesson })
    }

    pub fn json(&self) -> Json<'_> {
        json::of(self)
    }
}

/// Says where in the text a contradiction is, and which option may have caused it.
fn locate(error: saolei_api::Error, reading: &Reading, study: &Study, dialect: Dialect) -> Error {
    let is_number = |&cell: &Cell| matches!(reading.sketch.signs[cell], Sign::Number(_));
    match error {
        saolei_api::Error::Contradiction { cells } => {
            let places = cells.iter().take(8).filter_map(|&cell| reading.place(cell));
            let places = Vec::from_iter(places.map(|place| place.to_string())).join("; ");
            let (numbers, flags): (Vec<_>, Vec<_>) = cells.iter().copied().partition(is_number);
            let size = study.sketch.size();
            let is_on_edge = |&cell: &Cell| size.neighbours(cell).count() < 8;
            let may_be_cropped = study.sketch.mines.is_none() && numbers.iter().any(is_on_edge);
            let cause = match flags.is_empty() {
                true if may_be_cropped => format!(
                    "{}; if this is only part of a board, name the sides that run on with {}",
                    SolveError::Contradictory { numbers },
                    dialect.option("cut"),
                ),
                true => SolveError::Contradictory { numbers }.to_string(),
                false => format!(
                    "the trusted flags at {} do not fit the numbers at {}: leave out {}",
                    list(flags.into_iter()),
                    list(numbers.into_iter()),
                    dialect.option("trust_flags"),
                ),
            };
            let message = if places.is_empty() { cause } else { format!("{places}: {cause}") };
            Error { kind: Kind::Contradiction, message, cells }
        }
        saolei_api::Error::WrongTotal { mines } => {
            let trusted = if study.trust { ", with flags trusted" } else { "" };
            let error = SolveError::Contradictory { numbers: Vec::new() };
            Kind::Contradiction.because(format_args!("{error} ({mines} in all{trusted})"))
        }
        saolei_api::Error::OutOfBudget => Kind::Budget.because(error),
        other => Kind::Value.because(other),
    }
}
