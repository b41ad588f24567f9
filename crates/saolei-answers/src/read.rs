//! From a file's bytes to what it holds, with notes on what had to be chosen in reading it.

use saolei_api::requests::{ReadSketch, Study};
use saolei_formats::{Cause, Document, Fault, Position, ReadError, Reader, Reading, Remark};
use saolei_rules::{Cell, Sides};

use crate::{Dialect, Error, Kind};

/// Reads a file of any format. An unknown character in a position is a covered cell, as its format
/// says, with a note.
pub fn document(bytes: &[u8], file_name: &str) -> Result<(Document, Option<String>), ReadError> {
    let strict = Reader::new().read(bytes, Some(file_name));
    let lenient = || Reader::new().lenient().read(bytes, Some(file_name));
    let (usual, stray) = match strict {
        Err(error) if matches!(error.fault, Fault::Character(_)) => (lenient(), Some(error)),
        result => (result, None),
    };
    if let Some((position, note)) = reread(bytes, &usual) {
        return Ok((position.into(), note));
    }
    Ok((usual?, stray.map(|error| format!("{error}; taking such cells as covered"))))
}

/// The whole position that `bytes` hold as people write them, if that is not the `usual` reading.
fn reread(bytes: &[u8], usual: &Result<Document, ReadError>) -> Option<(Position, Option<String>)> {
    let usual = match usual {
        Ok(Document::Position(position)) => Some(position),
        Ok(_) => return None,
        Err(_) => None,
    };
    let reading = Reader::new().read_position(bytes, None, &ReadSketch::fits).ok()?;
    let is_sound = !reading.remarks.contains(&Remark::BreaksRules);
    let position = reading.sketch.position().filter(|it| is_sound && Some(it) != usual)?;
    Some((position, note(&reading)))
}

/// What had to be chosen in reading a position.
fn note(reading: &Reading) -> Option<String> {
    let remarks = Vec::from_iter(reading.remarks.iter().map(Remark::to_string));
    (!remarks.is_empty()).then(|| remarks.join("; "))
}

/// A position, and how far to trust the reading of it.
pub struct Seen {
    pub reading: Reading,
    /// For a screenshot, the cells that may be misread.
    pub doubtful: Option<Vec<Cell>>,
    pub notes: Vec<String>,
}

impl Seen {
    /// Refuses a screenshot of which so much is in doubt that advice would mislead.
    pub fn check_legible(&self, dialect: Dialect) -> Result<(), Error> {
        let (sketch, doubtful) = (&self.reading.sketch, self.doubtful.as_deref().unwrap_or(&[]));
        if !Study::is_illegible(sketch, doubtful) {
            return Ok(());
        }
        Err(Kind::Read.because(format!(
            "the picture is too hard to read, with {} of {} cells in doubt: get its rows with {}, \
             correct them, and solve those",
            doubtful.len(),
            sketch.size().area(),
            dialect.tool("scan", "read_position"),
        )))
    }
}

impl From<Reading> for Seen {
    fn from(reading: Reading) -> Self {
        Self { notes: Vec::from_iter(note(&reading)), reading, doubtful: None }
    }
}

/// Reads a file that should be a position, however it is written. `mines` replaces its total.
///
/// Sides that are `named` as cut take the place of those at which a screenshot only may be cut. They
/// add to those that a text names, unless they are none.
pub fn position(
    bytes: &[u8],
    mines: Option<u32>,
    named: Option<Sides>,
    dialect: Dialect,
) -> Result<Seen, Error> {
    let cut = named.unwrap_or_default();
    #[cfg(feature = "scan")]
    if saolei_api::pictures::is_picture(bytes) {
        let scan = saolei_api::pictures::scan(bytes, None);
        let mut scan = scan.map_err(|error| Kind::Read.because(error))?;
        let walls = Vec::from_iter(scan.unframed.without(cut).names()).join(", ");
        if named.is_some() {
            scan.sketch.cut = scan.sketch.cut.without(std::mem::take(&mut scan.unframed));
            scan.presumed = Sides::default();
        }
        let mut notes = scan_notes(&scan);
        if cut.any() && !walls.is_empty() {
            notes.push(format!("these sides show no frame, but were not named as cut: {walls}"));
        }
        if scan.unframed.any() {
            let sides = Vec::from_iter(scan.unframed.names()).join(", ");
            let seen = Vec::from_iter(scan.sketch.cut.without(scan.unframed).names());
            let remedy = match dialect {
                Dialect::Shell if seen.is_empty() => "use --cut none".into(),
                Dialect::Shell => format!("use --cut {}", seen.join(",")),
                _ => format!("read it with cut={seen:?}"),
            };
            notes.push(format!(
                "these sides show no frame, so the board may run on past them: {sides}; if it does not, {remedy}"
            ));
        }
        scan.sketch.mines = mines.or(scan.sketch.mines);
        scan.sketch.cut = scan.sketch.cut.union(cut);
        return Ok(Seen { reading: scan.sketch.into(), doubtful: Some(scan.doubtful), notes });
    }
    let reader = if named == Some(Sides::default()) {
        Reader::new().whole()
    } else {
        Reader::new().cut(cut)
    };
    let error = match reader.read_position(bytes, mines, &ReadSketch::fits) {
        Ok(reading) => return Ok(reading.into()),
        Err(error) => error,
    };
    let cut = dialect.option("cut");
    Err(Kind::Read.because(match error.cause {
        Some(Cause::NotAPosition) => {
            let (what, tool) = match saolei_formats::read(bytes, None)? {
                Document::Replays(_) => ("replay", dialect.tool("review", "read_replays")),
                _ => ("board", dialect.tool("inspect", "read_board")),
            };
            format!("this is a {what}, not a position: try {tool}")
        }
        Some(Cause::MayBeCrop) => format!("{error} with {cut}"),
        _ if matches!(error.fault, Fault::Ambiguous { .. }) && named.is_none() => {
            format!("{error}; {cut} or {} may settle it", dialect.option("mines"))
        }
        _ if lacks_rows(&error) => {
            format!("{error}: if they are a crop, name its cut sides with {cut}")
        }
        _ => error.to_string(),
    }))
}

fn lacks_rows(error: &ReadError) -> bool {
    matches!(error.fault, Fault::RowCount { expected, found } if (1..expected).contains(&found))
}

/// What a person should know before trusting the reading of a screenshot.
#[cfg(feature = "scan")]
pub fn scan_notes(scan: &saolei_api::pictures::Scan) -> Vec<String> {
    let notes = [
        (&scan.doubtful, "check these cells, which may be misread"),
        (&scan.shown_mines, "these cells show mines, and are taken as flags"),
    ];
    let note = |(cells, what): (&Vec<Cell>, _)| {
        let list = crate::lesson::list(cells.iter().copied());
        (!cells.is_empty()).then(|| format!("{what}: {list}"))
    };
    let presumed = scan.presumed.any().then(|| {
        let sides = Vec::from_iter(scan.presumed.names()).join(", ");
        format!(
            "the board has a usual size, so it is taken to end where it shows no frame: {sides}"
        )
    });
    notes.into_iter().filter_map(note).chain(presumed).collect()
}
