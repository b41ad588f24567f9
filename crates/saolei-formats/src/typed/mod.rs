//! Positions as people write them.
//!
//! A text is cut into [tables](table) of [symbols](symbol), from its [`lines`] or its
//! [`lists`]. There may be several ways to do that, and a symbol may have several meanings, so
//! the [`rules`] of the game [choose](meaning) among them.

mod header;
mod labels;
mod layout;
mod lines;
mod lists;
mod meaning;
mod rules;
mod spoilers;
mod symbol;
mod table;
mod titles;

use std::fmt;

use saolei_rules::{Cell, Level, Sides};

use self::meaning::{Judge, Verdict};
pub use self::symbol::Symbol;
use crate::codec::{mine, tatham_save};
use crate::{
    Cause, Document, Fault, Format, Place, Position, ReadError, Reader, Sign, Sketch, text,
};

/// A position, and how its text was understood.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The position.
    pub sketch: Sketch,
    /// The choices that were made, which whoever wrote the text should be told of.
    pub remarks: Vec<Remark>,
    /// The line and column of each cell, in row order, if cells have places in the text.
    places: Vec<(u32, u32)>,
}

/// A choice that was made in reading a position. It prints in English.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Remark {
    /// A symbol that people use in several ways was given one meaning.
    Meaning {
        /// The symbol.
        symbol: Symbol,
        /// What it was taken for.
        sign: Sign,
    },
    /// No meaning of the symbols obeys the rules, so the nearest was taken.
    BreaksRules,
    /// A line was taken for a title, a comment or the rule of a table.
    Skipped {
        /// The line, from 1.
        line: u32,
    },
    /// The names of the rows or columns were left out.
    Labels,
    /// The header gives the height before the width.
    HeightFirst,
    /// The total was taken from a sentence, or from a form such as `1/3`.
    Prose {
        /// The line, from 1.
        line: u32,
    },
    /// The flags and known mines were added to the mines that are left.
    Counter {
        /// Their sum.
        total: u32,
    },
    /// A line that could be a row was taken for the header.
    Header {
        /// The line, from 1.
        line: u32,
    },
    /// A line that could be the header was taken for a row.
    Row {
        /// The line, from 1.
        line: u32,
    },
    /// Numbers that count along the edge of a crop were taken for cells.
    NoLabels,
    /// The rows are smaller than the stated size, which was taken for that of the whole board.
    Crop,
    /// Some cells are hidden as spoilers, and were taken as covered.
    SpoilersCovered,
    /// Every cell is hidden as a spoiler, so what they hide was read.
    SpoilersShown,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Meaning { symbol, sign } => write!(f, "read {symbol} as {}", sign.described()),
            Self::BreaksRules => f.write_str("no meaning of the symbols obeys the rules"),
            Self::Skipped { line } => write!(f, "line {line} is not part of the board"),
            Self::Labels => f.write_str("left out the names of the rows or columns"),
            Self::HeightFirst => f.write_str("read the header as the height, then the width"),
            Self::Prose { line } => write!(f, "took the mine count from the words on line {line}"),
            Self::Counter { total } => {
                write!(f, "added the flags and known mines to the mines left, for {total} in all")
            }
            Self::Header { line } => write!(f, "read line {line} as a header, not as a row"),
            Self::Row { line } => write!(f, "read line {line} as a row, not as a header"),
            Self::NoLabels => f.write_str("read the numbers along the edge as cells, not as names"),
            Self::Crop => f.write_str("read the rows as a part of a board of the stated size"),
            Self::SpoilersCovered => f.write_str("read the spoilers as covered cells"),
            Self::SpoilersShown => f.write_str("every cell is a spoiler, so read what they hide"),
        }
    }
}

impl Reading {
    /// Where `cell` stands in the text.
    pub fn place(&self, cell: Cell) -> Option<Place> {
        let size = self.sketch.size();
        let &(line, column) = self.places.get(size.index(cell)).filter(|_| size.contains(cell))?;
        Some(Place::Text { line: line as usize, column: column as usize })
    }
}

impl From<Sketch> for Reading {
    fn from(sketch: Sketch) -> Self {
        Self { sketch, remarks: Vec::new(), places: Vec::new() }
    }
}

impl From<Position> for Reading {
    fn from(position: Position) -> Self {
        Self { sketch: (&position).into(), remarks: Vec::new(), places: position.places }
    }
}

impl Reader<'_> {
    /// Has [`Self::read_position`] take the text for a crop, which runs on past these sides and any
    /// that the text names. Numbers there may have mines out of sight, which bears on what the
    /// symbols can mean.
    pub fn cut(mut self, sides: Sides) -> Self {
        (self.cut, self.is_whole) = (sides, false);
        self
    }

    /// Has [`Self::read_position`] take the text for a whole board, whatever sides it names as cut.
    /// That can settle a symbol which would mean something else in a crop.
    pub fn whole(mut self) -> Self {
        (self.cut, self.is_whole) = (Sides::default(), true);
        self
    }

    /// Reads a position however it is written: `docs/formats.md` lists the ways. `mines` is its
    /// total, in place of any that the text gives.
    ///
    /// The rules decide what a symbol means. They are checked a number at a time, and where that
    /// leaves a choice, `fits` is asked whether any layout fits a sketch with its known mines.
    /// Without a solver, pass `&|_| true`.
    ///
    /// ```
    /// use saolei_formats::Reader;
    ///
    /// let reading = Reader::new().read_position(b".1??\n.1??\n.1??", None, &|_| true)?;
    /// assert_eq!(reading.sketch.rows(), ["01.."; 3]);
    /// assert_eq!(reading.remarks[0].to_string(), "read '.' as a zero");
    /// # Ok::<(), saolei_formats::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the text holds no position or a broken one, or is [ambiguous](Fault::Ambiguous).
    pub fn read_position(
        &self,
        bytes: &[u8],
        mines: Option<u32>,
        fits: &dyn Fn(&Sketch) -> bool,
    ) -> Result<Reading, ReadError> {
        let judge = Judge { mines, cut: self.cut, is_whole: self.is_whole, fits };
        let strict = self.read(bytes, None);
        let narrow = || text::narrow(bytes);
        let mut reading = match strict {
            Ok(Document::Position(position)) => {
                let narrow = narrow();
                let text = self.decode(&narrow);
                check_cut_lines(&text)?;
                reconsider(position.into(), &text, &judge)
            }
            Ok(other) => {
                // Rows of digits can pass for a board in hex.
                let is_hex =
                    matches!(&other, Document::Board(it) if it.format == Some(Format::Mbf));
                let verdict = is_hex.then(|| read(&self.decode(&narrow()), &judge).ok()).flatten();
                verdict.filter(|verdict| verdict.obeys).ok_or(Cause::NotAPosition)?.reading
            }
            Err(error) if matches!(error.fault, Fault::Empty | Fault::TooLarge) => {
                return Err(error);
            }
            Err(error) if error.format == Some(Format::Challenge) => return Err(error),
            Err(_) if tatham_save::is_recognised(&narrow()) => tatham_save::read(&narrow())?.into(),
            Err(error) => prefer(read(&self.decode(&narrow()), &judge), error)?,
        };
        reading.sketch.cut = reading.sketch.cut.union(self.cut);
        reading.sketch.mines = mines.or(reading.sketch.mines);
        if let Some(mines) = reading.sketch.mines.filter(|_| !reading.sketch.cut.any()) {
            Level::new(reading.sketch.size(), mines)?;
        }
        Ok(reading)
    }
}

fn read(text: &str, judge: &Judge) -> Result<Verdict, ReadError> {
    if text.contains('\0') {
        return Err(Fault::UnknownFormat.into());
    }
    check_cut_lines(text)?;
    match lists::read(text) {
        Some(draft) => judge.choose(draft?),
        None => lines::read(text, judge),
    }
}

/// Each line with its number, however lines end.
fn lines_of(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let lines = text::lines(text.as_bytes());
    lines.filter_map(|(number, line)| Some((number as u32, str::from_utf8(line).ok()?)))
}

fn check_cut_lines(text: &str) -> Result<(), ReadError> {
    match lines_of(text).find(|(_, line)| header::misnames_sides(line)) {
        Some((line, _)) => Err(Cause::CutSides.at(table::place(line, 1))),
        None => Ok(()),
    }
}

/// A loose reading or its error, unless the error of the format that was recognised tells more.
fn prefer(loose: Result<Verdict, ReadError>, strict: ReadError) -> Result<Reading, ReadError> {
    let is_headed = strict.format == Some(Format::Mine);
    match loose {
        Ok(verdict) if verdict.obeys || verdict.reading.sketch.cut.any() => Ok(verdict.reading),
        Err(error) if error.cause == Some(Cause::CutSides) => Err(error),
        Err(error) if error.cause == Some(Cause::MayBeCrop) && is_headed => Err(error),
        _ if is_headed && matches!(strict.fault, Fault::Board(_)) => Err(strict),
        Ok(verdict) => Ok(verdict.reading),
        Err(error) if matches!(error.fault, Fault::Ambiguous { .. }) => Err(error),
        Err(error) if is_headed || strict.format.is_none() => Err(error),
        Err(error) if strict.format == Some(Format::Mbf) => Err(error),
        Err(_) => Err(strict),
    }
}

/// A `.mine` file keeps its meaning, unless that breaks the rules and another does not.
fn reconsider(mut strict: Reading, text: &str, judge: &Judge) -> Reading {
    if let Some(Ok(Verdict { reading, .. })) = text.contains("||").then(|| read(text, judge))
        && reading.remarks.contains(&Remark::SpoilersCovered)
    {
        return reading;
    }
    // The format takes a line of cut sides for a comment, if it is marked as one.
    if !judge.is_whole {
        let named = lines_of(text).filter_map(|(_, line)| header::cut_sides(line));
        strict.sketch.cut = named.fold(strict.sketch.cut, Sides::union);
    }
    // Without these, only `.` stands for a covered cell, and so it can mean nothing else.
    let is_doubtful = |c| matches!(mine::plain(c), '?' | '*' | 'O' | 'H' | 'I');
    let other = text.contains(is_doubtful).then(|| read(text, judge));
    let mut sketch = strict.sketch.clone();
    (sketch.mines, sketch.cut) = (judge.mines.or(sketch.mines), sketch.cut.union(judge.cut));
    let (symbol, other) = match other {
        Some(Err(ReadError { fault: Fault::Ambiguous { symbol, .. }, .. })) => (symbol, None),
        Some(Ok(Verdict { reading, obeys: true })) if reading.sketch.signs != sketch.signs => {
            let Some(&Remark::Meaning { symbol, .. }) = reading.remarks.first() else {
                return strict;
            };
            (symbol, Some(reading))
        }
        _ => return strict,
    };
    let is_unfinished = |other: &Reading| other.sketch.cells(Sign::Covered).next().is_some();
    let obeys = || rules::broken(&sketch) == 0 && (judge.fits)(&sketch);
    match other.map(|other| is_unfinished(&other).then_some(other)) {
        Some(None) => {}
        Some(Some(other)) if !obeys() => return other,
        _ => strict
            .remarks
            .extend(symbol.in_mine_file().map(|sign| Remark::Meaning { symbol, sign })),
    }
    strict
}
