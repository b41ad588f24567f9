//! Reading the files that the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use saolei_api::pictures;
use saolei_api::requests::ReadSketch;
use saolei_formats::{
    Cause, Document, Fault, MAX_FILE_BYTES, Position, ReadError, Reader, Reading, Remark, Replay,
    challenge,
};
use saolei_rules::{Cell, Sides};

use crate::output::warn;
use crate::scan;

/// Whether a challenge link, sound or not, was given in place of a file.
pub fn is_link(path: &Path) -> bool {
    let found = challenge::find(path.as_os_str().as_encoded_bytes());
    !found.is_err_and(|error| error.fault == Fault::UnknownFormat) && !path.exists()
}

/// What messages call the file. `-` is standard input.
pub fn name(path: &Path) -> String {
    match path {
        _ if path == "-" => "standard input".into(),
        _ => label(path),
    }
}

/// What results call the file. A link is too long to stand for itself.
pub fn label(path: &Path) -> String {
    if is_link(path) { "link".into() } else { path.display().to_string() }
}

/// The file's content, up to one byte past the limit.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else if is_link(path) {
        Box::new(path.as_os_str().as_encoded_bytes())
    } else {
        ensure!(!path.is_dir(), "this is a folder, not a file");
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_FILE_BYTES as u64 {
            bail!(ReadError::from(Fault::TooLarge));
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
    document_of(path, &bytes(path).with_context(|| name(path))?)
}

/// As [`document`], for a file whose `bytes` are at hand.
pub fn document_of(path: &Path, bytes: &[u8]) -> Result<Document> {
    let read = || {
        let file_name = path.to_string_lossy();
        let strict = Reader::new().read(bytes, Some(&file_name));
        let lenient = || Reader::new().lenient().read(bytes, Some(&file_name));
        let (usual, stray) = match strict {
            Err(error) if matches!(error.fault, Fault::Character(_)) => (lenient(), Some(error)),
            result => (result, None),
        };
        if let Some(position) = reread(path, bytes, &usual) {
            return Ok(position.into());
        }
        if let (Ok(_), Some(error)) = (&usual, stray) {
            warn(format_args!("{}: {error}; taking such cells as covered", name(path)));
        }
        anyhow::Ok(usual?)
    };
    read().with_context(|| name(path))
}

/// The whole position that `bytes` hold as people write them, if that is not the `usual` reading.
fn reread(path: &Path, bytes: &[u8], usual: &Result<Document, ReadError>) -> Option<Position> {
    let usual = match usual {
        Ok(Document::Position(position)) => Some(position),
        Ok(_) => return None,
        Err(_) => None,
    };
    let reading = Reader::new().read_position(bytes, None, &ReadSketch::fits).ok()?;
    let is_sound = !reading.remarks.contains(&Remark::BreaksRules);
    let position = reading.sketch.position().filter(|it| is_sound && Some(it) != usual)?;
    tell(path, &reading);
    Some(position)
}

/// Reads a file that should be a position, however it is written. `mines` replaces its total.
/// For a screenshot, it also gives the cells that may be misread.
pub fn position(
    path: &Path,
    mines: Option<u32>,
    cut: Sides,
) -> Result<(Reading, Option<Vec<Cell>>)> {
    let read = || {
        let bytes = bytes(path)?;
        if pictures::is_picture(&bytes) {
            let mut scan = pictures::scan(&bytes, None)?;
            scan::tell(path, &scan);
            scan.sketch.mines = mines.or(scan.sketch.mines);
            return Ok((scan.sketch.into(), Some(scan.doubtful)));
        }
        match Reader::new().cut(cut).read_position(&bytes, mines, &ReadSketch::fits) {
            Err(error) if error.cause == Some(Cause::NotAPosition) => {
                match saolei_formats::read(&bytes, None)? {
                    Document::Replays(_) => {
                        bail!("this is a replay, not a position: try `saolei review`")
                    }
                    _ => bail!("this is a board, not a position: try `saolei inspect`"),
                }
            }
            Err(error) if error.cause == Some(Cause::MayBeCrop) => bail!("{error} with --cut"),
            Err(error) if lacks_rows(&error) => {
                bail!("{error}: if they are a crop, name its cut sides with --cut")
            }
            result => Ok((result?, None)),
        }
    };
    read().inspect(|(reading, _)| tell(path, reading)).with_context(|| name(path))
}

fn lacks_rows(error: &ReadError) -> bool {
    matches!(error.fault, Fault::RowCount { expected, found } if (1..expected).contains(&found))
}

/// Says what had to be chosen in reading a position.
fn tell(path: &Path, reading: &Reading) {
    if !reading.remarks.is_empty() {
        let remarks = Vec::from_iter(reading.remarks.iter().map(Remark::to_string));
        warn(format_args!("{}: {}", name(path), remarks.join("; ")));
    }
}

/// The game that `--game` picks, counting from 1.
pub fn game(replays: &[Replay], number: usize) -> Result<&Replay> {
    let count = replays.len();
    (replays.get(number.wrapping_sub(1)))
        .with_context(|| format!("--game must be from 1 to {count}"))
}
