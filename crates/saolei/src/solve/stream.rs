//! `saolei solve --stream`: a line of JSON in, a line of JSON out.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use saolei_answers::lesson::Coach;
use saolei_answers::solve::Answer;
use saolei_formats::{MAX_FILE_BYTES, Place, Position, Reading, Sign};
use saolei_rules::Sides;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Args, solve};
use crate::output;

#[derive(Deserialize)]
struct Question {
    rows: Vec<String>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Question {
    fn count<T: TryFrom<i64>>(&self, key: &str) -> Result<Option<T>> {
        let Some(value) = self.rest.get(key).filter(|it| !it.is_null()) else { return Ok(None) };
        // Some languages write every number as `99.0`.
        let whole = value.as_f64().filter(|it| it.fract() == 0.0);
        let count = whole.and_then(|it| T::try_from(it as i64).ok());
        count.map(Some).with_context(|| format!("{value} is not a possible number of mines"))
    }

    fn cut(&self) -> Result<Sides> {
        let named: Option<Vec<(&str, bool)>> = match self.rest.get("cut") {
            None | Some(Value::Null) => Some(Vec::new()),
            Some(Value::Array(names)) => {
                names.iter().map(|it| Some((it.as_str()?, true))).collect()
            }
            Some(Value::Object(sides)) => {
                sides.iter().map(|(name, it)| Some((name.as_str(), it.as_bool()?))).collect()
            }
            Some(_) => None,
        };
        let named = named.filter(|named| named.iter().all(|it| Sides::NAMES.contains(&it.0)));
        let named = named.context(r#"cut must name sides, such as ["left", "top"]"#)?;
        Ok(Sides::from_names(|side| named.contains(&(side, true))))
    }

    /// A key that may be a misspelt `mines`, which must not pass for an unknown total.
    fn stray_key(&self) -> Option<&String> {
        let has_count = ["mines", "mines_left"].iter().any(|key| self.rest.contains_key(*key));
        self.rest.keys().find(|key| !has_count && !["cut", "id"].contains(&key.as_str()))
    }
}

pub fn run(args: &Args, coach: &Coach) -> Result<()> {
    let (mut input, mut out, mut line) = (io::stdin().lock(), output::stdout(), Vec::new());
    loop {
        line.clear();
        if (&mut input).take(MAX_FILE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if line.len() > MAX_FILE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        if line.trim_ascii().is_empty() {
            continue;
        }
        match answer(&line, args, coach) {
            Ok(answer) => output::json_line(&mut out, &answer.json())?,
            Err(error) => {
                output::json_line(&mut out, &serde_json::json!({ "error": format!("{error:#}") }))?
            }
        }
        out.flush()?;
    }
}

fn answer(line: &[u8], args: &Args, coach: &Coach) -> Result<Answer> {
    ensure!(line.len() <= MAX_FILE_BYTES, "the line is longer than {} MiB", MAX_FILE_BYTES >> 20);
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    let question: Question = serde_json::from_slice(line.trim_ascii_end())
        .context(r#"expected {"mines": 99, "rows": ["..12", ...]}"#)?;
    let (mines, left) = (question.count::<u32>("mines")?, question.count::<i32>("mines_left")?);
    let (mines, cut) = (args.mines.or(mines), question.cut()?.union(args.sides()));
    if let Some(key) = question.stray_key().filter(|_| mines.is_none() && !cut.any()) {
        bail!(r#"found {key:?} but no "mines": write "mines": null if the total is not known"#);
    }
    let mut reading = match cut.any() {
        true => crop(&question.rows)?,
        false => Position::from_rows(&question.rows, mines.unwrap_or(0))?.into(),
    };
    let sketch = &mut reading.sketch;
    (sketch.mines, sketch.cut) = (mines, cut);
    if let Some(left) = left.filter(|_| mines.is_none() && !cut.any()) {
        let marks = sketch.cells(Sign::Flag).chain(sketch.cells(Sign::Mine)).count() as u32;
        let total = marks.checked_add_signed(left);
        sketch.mines = Some(total.context("mines_left and the flags add up to less than 0")?);
    }
    solve(&reading, args, coach)
}

/// A whole board refuses a number that exceeds its neighbours, so they are put in afterwards.
fn crop(rows: &[String]) -> Result<Reading> {
    let blanked =
        Vec::from_iter(rows.iter().map(|row| row.replace(|c| matches!(c, '1'..='8'), "0")));
    let mut reading = Reading::from(Position::from_rows(&blanked, 0)?);
    let chars = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.chars())));
    for cell in reading.sketch.size().cells() {
        if let Some(Place::Text { line, column }) = reading.place(cell)
            && let Some(sign @ Sign::Number(_)) = Sign::from_char(chars[line - 1][column - 1])
        {
            reading.sketch.signs[cell] = sign;
        }
    }
    Ok(reading)
}
