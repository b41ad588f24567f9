//! `saolei solve --stream`: a line of JSON in, a line of JSON out.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, ensure};
use saolei_formats::{MAX_FILE_BYTES, Position, Reading};
use serde::Deserialize;

use super::{Answer, Args, json, solve};
use crate::lesson::Coach;
use crate::output;

#[derive(Deserialize)]
struct Question {
    /// Some languages write every number as `99.0`.
    mines: Option<f64>,
    rows: Vec<String>,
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
            Ok(answer) => output::json_line(&mut out, &json::of(&answer))?,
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
    let Question { mines, rows } = serde_json::from_slice(line.trim_ascii_end())
        .context(r#"expected {"mines": 99, "rows": ["..12", ...]}"#)?;
    if let Some(mines) = mines {
        ensure!(f64::from(mines as u32) == mines, "{mines} is not a possible number of mines");
    }
    let mines = args.mines.or(mines.map(|mines| mines as u32));
    let mut reading = Reading::from(Position::from_rows(&rows, mines.unwrap_or(0))?);
    reading.sketch.mines = mines;
    solve(&reading, args, coach)
}
