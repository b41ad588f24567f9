//! `saolei solve --stream`: a line of JSON in, a line of JSON out.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, ensure};
use saolei_formats::{MAX_FILE_BYTES, Position};
use serde::Deserialize;
use serde_json::json;

use super::{Answer, solve};
use crate::lesson::Coach;
use crate::output;

#[derive(Deserialize)]
struct Question {
    /// Some languages write every number as `99.0`.
    mines: f64,
    rows: Vec<String>,
}

pub fn run(coach: Option<&Coach>) -> Result<()> {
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
        match answer(&line, coach) {
            Ok(answer) => output::json_line(&mut out, &answer.json())?,
            Err(error) => output::json_line(&mut out, &json!({ "error": format!("{error:#}") }))?,
        }
        out.flush()?;
    }
}

fn answer(line: &[u8], coach: Option<&Coach>) -> Result<Answer> {
    ensure!(line.len() <= MAX_FILE_BYTES, "the line is longer than {} MiB", MAX_FILE_BYTES >> 20);
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    let Question { mines, rows } = serde_json::from_slice(line.trim_ascii_end())
        .context(r#"expected {"mines": 99, "rows": ["..12", ...]}"#)?;
    ensure!(f64::from(mines as u32) == mines, "{mines} is not a possible number of mines");
    solve(&Position::from_rows(&rows, mines as u32)?, coach)
}
