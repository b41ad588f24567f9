//! `saolei convert`: one file into another format.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use saolei_formats::{Document, Format, Loss, WriteError};

use crate::{input, output};

#[derive(clap::Args)]
pub struct Args {
    /// A replay, board or position in any known format, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .evf, .rawvf, .mbf, .abf, .mine, or .pttacg or .txt for a link
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Which game of an EVFS file to take, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// The player's time zone, such as +08:00, to turn a local start time into UTC
    #[arg(long, value_name = "OFFSET", allow_hyphen_values = true, value_parser = parse_offset)]
    utc_offset: Option<i32>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

/// Minutes ahead of UTC, from `+08:00`, `-0330` or `8`.
fn parse_offset(text: &str) -> Result<i32, &'static str> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let parts = digits.split_once(':').or(digits.split_at_checked(2).filter(|_| digits.len() == 4));
    let (hours, minutes) = parts.unwrap_or((digits, "0"));
    match (hours.parse::<u8>(), minutes.parse::<u8>()) {
        (Ok(hours @ ..=14), Ok(minutes @ ..60)) => {
            Ok(sign * (i32::from(hours) * 60 + i32::from(minutes)))
        }
        _ => Err("expected up to 14 hours ahead of UTC or behind it, such as +08:00 or -03:30"),
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (from, to) = (input::name(&args.input), args.output.display().to_string());
    let is_text = to.to_ascii_lowercase().ends_with(".txt");
    let Some(format) = Format::from_file_name(&to).or(is_text.then_some(Format::Pttacg)) else {
        bail!("{to}: the extension must be .evf, .rawvf, .mbf, .abf, .mine, .pttacg or .txt");
    };
    let mut document = input::document(&args.input)?;
    if let (Document::Replays(replays), Some(number)) = (&document, args.game) {
        document = input::game(replays, number).context(from.clone())?.clone().into();
    }
    if let (Document::Replays(replays), Some(minutes)) = (&mut document, args.utc_offset) {
        for start in replays.iter_mut().filter_map(|replay| replay.start.as_mut()) {
            *start = start.to_utc(minutes).unwrap_or(*start);
        }
    }
    let written = saolei_formats::write(&document, format).map_err(|error| match error {
        WriteError::NotOneGame(_) => anyhow!("{from}: {error}: pick it with --game"),
        WriteError::ReadOnly(Format::Challenge) => anyhow!("{to}: `saolei share` writes these"),
        WriteError::ReadOnly(_) => anyhow!("{to}: {error}"),
        _ => anyhow!("{from}: {error}"),
    })?;
    let save = if args.force { replace } else { create };
    match save(&args.output, &written.bytes) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists && !args.force => {
            bail!("{to}: the file exists already; add --force to replace it");
        }
        saved => saved.context(to.clone())?,
    }
    for loss in written.losses {
        let advice = if loss == Loss::LocalTime { "; --utc-offset converts it" } else { "" };
        output::warn(format_args!("{to}: {loss}{advice}"));
    }
    Ok(())
}

/// Writes a new file, or leaves none.
fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(bytes);
    written.inspect_err(|_| _ = fs::remove_file(path))
}

/// Swaps in a whole file, so that a full disk cannot cost the old one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_file_name(format!(".saolei-{}.part", std::process::id()));
    create(&draft, bytes)?;
    fs::rename(&draft, path).inspect_err(|_| _ = fs::remove_file(&draft))
}
