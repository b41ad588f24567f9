//! Reading the files that the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use saolei_formats::{Document, Fault, MAX_FILE_BYTES, Reader, Replay};

use crate::output::warn;

/// What messages call the file. `-` is standard input.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        ensure!(!path.is_dir(), "this is a folder, not a file");
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_FILE_BYTES as u64 {
            bail!(saolei_formats::ReadError::from(Fault::TooLarge));
        }
        Box::new(file)
    };
    // A pipe has no length to check, so stop one byte past the limit and let the reader refuse it.
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file of any format. An unknown character in a position is a covered cell, as its format
/// says, with a warning.
pub fn document(path: &Path) -> Result<Document> {
    let read = || {
        let (bytes, file_name) = (bytes(path)?, path.to_string_lossy());
        match Reader::new().read(&bytes, Some(&file_name)) {
            Err(error) if matches!(error.fault, Fault::Character(_)) => {
                let document = Reader::new().lenient().read(&bytes, Some(&file_name))?;
                warn(format_args!("{}: {error}; taking such cells as covered", name(path)));
                anyhow::Ok(document)
            }
            result => Ok(result?),
        }
    };
    read().with_context(|| name(path))
}

/// Reads a file that should be a position, where every character counts.
pub fn position(path: &Path) -> Result<saolei_formats::Position> {
    // Whatever it is called, its faults are best explained as those of a position.
    let read = || match saolei_formats::read(&bytes(path)?, Some(".mine"))? {
        Document::Position(position) => Ok(position),
        Document::Replays(_) => bail!("this is a replay, not a position: try `saolei review`"),
        Document::Board(_) => bail!("this is a board, not a position: try `saolei inspect`"),
    };
    read().with_context(|| name(path))
}

/// The game that `--game` picks, counting from 1.
pub fn game(replays: &[Replay], number: usize) -> Result<&Replay> {
    let count = replays.len();
    (replays.get(number.wrapping_sub(1)))
        .with_context(|| format!("--game must be from 1 to {count}"))
}
