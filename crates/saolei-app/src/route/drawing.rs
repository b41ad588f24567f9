//! A position in an address, with what is assumed of it: `3x3x2/hhh-121-000`.
//!
//! After the width, height and mines come the rows, with `h` for a covered cell, `f` for a flag, `m`
//! for a known mine and `s` for a safe cell whose number is not known. Covered cells at the end of a
//! row, and covered rows at the end, are left out. `0(12)` is a run. The mines are left out if their
//! total is not known. After the rows may come `/cut-top-left`, `/density-16`, `/trust-flags`
//! and `/doubtful-0-4`, whose cells are counted from 0 in row order.

use std::ops::Range;

use saolei_api::requests::Study;
use saolei_api::{Position, Sides, Sign, Sketch};
use saolei_rules::{Cell, Level, Size, Tile};

/// Shorter runs are easier to read written out.
const SHORTEST_RUN: usize = 9;

/// What is on the analysis board.
#[derive(Debug, Clone, PartialEq)]
pub struct Drawing {
    pub sketch: Sketch,
    /// The percentage of cells that are taken to be mines, where no total settles that.
    pub density: u8,
    pub trusts_flags: bool,
    /// The cells that may have been misread in a picture and are not yet checked, in row order.
    pub doubtful: Vec<Cell>,
}

impl From<Sketch> for Drawing {
    fn from(sketch: Sketch) -> Self {
        Self { sketch, density: Study::DENSITY, trusts_flags: false, doubtful: Vec::new() }
    }
}

impl From<Position> for Drawing {
    fn from(position: Position) -> Self {
        let mut sketch = Sketch::from_fn(position.level().size(), |cell| sign(position.tile(cell)));
        sketch.mines = Some(position.level().mines());
        sketch.into()
    }
}

fn sign(tile: Tile) -> Sign {
    match tile {
        Tile::Open(number) => Sign::open(number),
        Tile::Flag => Sign::Flag,
        Tile::Mine => Sign::Mine,
        Tile::Question => Sign::Safe,
        _ => Sign::Covered,
    }
}

impl Drawing {
    pub const DENSITIES: Range<u8> = 1..100;

    pub fn size(&self) -> Size {
        self.sketch.size()
    }

    /// A cell off the board looks covered, and a safe one without its number has a question mark.
    pub fn tile(&self, cell: Cell) -> Tile {
        match self.sketch.signs.get(cell) {
            Some(Sign::Number(count)) => Tile::Open(count.get()),
            Some(Sign::Flag) => Tile::Flag,
            Some(Sign::Mine) => Tile::Mine,
            Some(Sign::Safe) => Tile::Question,
            _ => Tile::Covered,
        }
    }

    pub fn doubts(&self, cell: Cell) -> bool {
        self.doubt_of(cell).is_some()
    }

    fn doubt_of(&self, cell: Cell) -> Option<usize> {
        self.doubtful.binary_search_by_key(&(cell.y, cell.x), |other| (other.y, other.x)).ok()
    }

    /// Draws `tile` at `cell`, unless that is off the board. It is then no longer in doubt.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.size().contains(cell) {
            self.sketch.signs[cell] = sign(tile);
        }
        if let Some(place) = self.doubt_of(cell) {
            self.doubtful.remove(place);
        }
    }

    /// A board of `size` with these cells, of which the same is assumed.
    pub fn redrawn(&self, size: Size, tile: impl Fn(Cell) -> Tile) -> Self {
        let mut sketch = Sketch::from_fn(size, |cell| sign(tile(cell)));
        (sketch.mines, sketch.cut) = (self.sketch.mines, self.sketch.cut);
        self.with_sketch(sketch)
    }

    /// `sketch` with this density and trust, and with the doubts of the cells that it leaves as they are.
    pub fn with_sketch(&self, sketch: Sketch) -> Self {
        let mut doubtful = self.doubtful.clone();
        doubtful.retain(|&cell| sketch.signs.get(cell) == self.sketch.signs.get(cell));
        Self { sketch, doubtful, ..*self }
    }

    /// The total, unless it is unknown, or of no use because mines may be out of sight.
    pub fn total(&self) -> Option<u32> {
        self.sketch.mines.filter(|_| !self.sketch.cut.any())
    }

    /// How many flags and known mines there are.
    pub fn marks(&self) -> u32 {
        let signs = self.sketch.signs.as_slice().iter();
        signs.filter(|sign| matches!(sign, Sign::Flag | Sign::Mine)).count() as u32
    }

    /// Whether no cell is open, so that there is nothing to reason from.
    pub fn is_blank(&self) -> bool {
        !self.sketch.signs.as_slice().iter().any(|sign| matches!(sign, Sign::Number(_)))
    }

    pub(super) fn write(&self) -> String {
        let mut text = format!("{}x{}", self.size().width(), self.size().height());
        if let Some(total) = self.sketch.mines {
            text += &format!("x{total}");
        }
        text = self.write_rows(text + "/");
        for (place, side) in self.sketch.cut.names().enumerate() {
            text.extend([if place == 0 { "/cut-" } else { "-" }, side]);
        }
        if self.density != Study::DENSITY {
            text += &format!("/density-{}", self.density);
        }
        text.extend(self.trusts_flags.then_some("/trust-flags"));
        for (place, &cell) in self.doubtful.iter().enumerate() {
            text += if place == 0 { "/doubtful-" } else { "-" };
            text += &self.size().index(cell).to_string();
        }
        text
    }

    fn write_rows(&self, mut text: String) -> String {
        for row in self.sketch.signs.as_slice().chunks(self.size().width().into()) {
            let end =
                row.iter().rposition(|&sign| sign != Sign::Covered).map_or(0, |last| last + 1);
            for run in row[..end].chunk_by(Sign::eq) {
                let symbol = match run[0] {
                    Sign::Covered => 'h',
                    other => other.to_char().to_ascii_lowercase(),
                };
                match run.len() {
                    length @ SHORTEST_RUN.. => text += &format!("{symbol}({length})"),
                    _ => text.extend(run.iter().map(|_| symbol)),
                }
            }
            text.push('-');
        }
        text.trim_end_matches(['-', '/']).to_owned()
    }

    pub(super) fn parse(level: &str, parts: &[&str]) -> Option<Self> {
        let mut numbers = level.splitn(3, 'x').map(|number| number.parse::<u32>().ok());
        let size = Size::new(numbers.next()??, numbers.next()??).ok()?;
        let mut drawing = Self::from(Sketch::from_fn(size, |_| Sign::Covered));
        if let Some(total) = numbers.next() {
            drawing.sketch.mines = Some(total?);
        }
        for (place, &part) in parts.iter().enumerate() {
            if let Some(sides) = part.strip_prefix("cut-") {
                drawing.sketch.cut =
                    Sides::from_names(|name| sides.split('-').any(|side| side == name));
                (drawing.sketch.cut.names().count() == sides.split('-').count()).then_some(())?;
            } else if let Some(percent) = part.strip_prefix("density-") {
                drawing.density = percent.parse().ok().filter(|n| Self::DENSITIES.contains(n))?;
            } else if let Some(places) = part.strip_prefix("doubtful-") {
                let places: Vec<usize> =
                    places.split('-').map(|place| place.parse().ok()).collect::<Option<_>>()?;
                let is_listed = |&cell: &Cell| places.binary_search(&size.index(cell)).is_ok();
                drawing.doubtful = size.cells().filter(is_listed).collect();
                (places.is_sorted() && drawing.doubtful.len() == places.len()).then_some(())?;
            } else if part == "trust-flags" {
                drawing.trusts_flags = true;
            } else {
                drawing.parse_rows(part).filter(|()| place == 0)?;
            }
        }
        drawing.has_room().then_some(drawing)
    }

    /// Whether the total fits on the board.
    pub fn has_room(&self) -> bool {
        Level::new(self.size(), self.total().unwrap_or(0)).is_ok()
    }

    fn parse_rows(&mut self, rows: &str) -> Option<()> {
        let size = self.size();
        for (y, mut row) in rows.split('-').enumerate() {
            let mut x = 0;
            while !row.is_empty() {
                let (symbol, rest) = row.split_at_checked(1)?;
                let sign = match symbol.as_bytes()[0] {
                    b'h' => Sign::Covered,
                    other => Sign::from_char(other.to_ascii_uppercase().into())?,
                };
                let (count, rest) =
                    rest.strip_prefix('(').map_or(Some(("1", rest)), |run| run.split_once(')'))?;
                for _ in 0..count.parse::<u16>().ok()? {
                    let cell = Cell::new(x, y.try_into().ok()?);
                    self.sketch.signs[size.contains(cell).then_some(cell)?] = sign;
                    x += 1;
                }
                row = rest;
            }
        }
        Some(())
    }
}
