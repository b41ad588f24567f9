//! `saolei convert`: one file into another format.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use saolei_formats::{Document, Format, WriteError};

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
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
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
    let written = saolei_formats::write(&document, format).map_err(|error| match error {
        WriteError::NotOneGame(_) => anyhow!("{from}: {error}: pick it with --game"),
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
    written.losses.iter().for_each(|loss| output::warn(format_args!("{to}: {loss}")));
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
