//! Reading the files that the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use saolei_answers::{Dialect, read};
use saolei_formats::{Document, Fault, MAX_FILE_BYTES, ReadError, Reading, Replay, challenge};
use saolei_rules::{Cell, Sides};

use crate::output::warn;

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
        let is_address =
            ["http:", "https:"].iter().any(|it| path.starts_with(it)) && !path.exists();
        ensure!(!is_address, "this address is no whole challenge link, and nothing is downloaded");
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

/// Reads a file of any format.
pub fn document(path: &Path) -> Result<Document> {
    document_of(path, &bytes(path).with_context(|| name(path))?)
}

/// As [`document`], for a file whose `bytes` are at hand.
pub fn document_of(path: &Path, bytes: &[u8]) -> Result<Document> {
    let read = read::document(bytes, &path.to_string_lossy());
    let (document, note) = read.with_context(|| name(path))?;
    tell(path, note);
    Ok(document)
}

/// Reads a file that should be a position, however it is written. `mines` replaces its total.
/// For a screenshot, it also gives the cells that may be misread, and fails if those are too many.
pub fn position(
    path: &Path,
    mines: Option<u32>,
    cut: Option<Sides>,
) -> Result<(Reading, Option<Vec<Cell>>)> {
    let read = || {
        let seen = read::position(&bytes(path)?, mines, cut, Dialect::Shell)?;
        seen.check_legible(Dialect::Shell)?;
        anyhow::Ok(seen)
    };
    let seen = read().with_context(|| name(path))?;
    tell(path, seen.notes);
    Ok((seen.reading, seen.doubtful))
}

/// Says what had to be chosen in reading a file.
pub fn tell(path: &Path, notes: impl IntoIterator<Item = String>) {
    notes.into_iter().for_each(|note| warn(format_args!("{}: {note}", name(path))));
}

/// The game that `--game` picks, counting from 1.
pub fn game(replays: &[Replay], number: usize) -> Result<&Replay> {
    let count = replays.len();
    (replays.get(number.wrapping_sub(1)))
        .with_context(|| format!("--game must be from 1 to {count}"))
}
