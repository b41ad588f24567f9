//! Reading a position in a screenshot. It needs the feature `scan`.

use saolei_formats::{Sign, Sketch};
use saolei_rules::{Cell, Sides};
use saolei_scan::{Face, Picture, Reading};
pub use saolei_scan::{Lattice, ScanError, is_picture};
use serde::{Deserialize, Serialize};

/// What was read in a screenshot.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scan {
    /// The position, for a [`Study`](crate::requests::Study). It has a total only if the board may
    /// be whole, its counter was read and no cell is doubtful.
    pub sketch: Sketch,
    /// Those of the sketch's cut sides that may as well be the board's edges: the picture ends with
    /// the cells there, and shows no frame.
    pub unframed: Sides,
    /// The sides that show no frame either, but are taken for the board's edges because it has the
    /// size of a usual level.
    pub presumed: Sides,
    /// What the mine counter shows, if it could be read.
    pub mines_left: Option<i32>,
    /// The cells that a person should check.
    pub doubtful: Vec<Cell>,
    /// The cells that show a mine, as after a loss. They are flags in the sketch.
    pub shown_mines: Vec<Cell>,
    /// A number for each cell in row order, which is the same for cells that look alike.
    pub groups: Vec<u32>,
    /// Where the cells are in the picture.
    pub lattice: Lattice,
}

/// Reads a PNG, JPEG or WebP file. Without a `lattice`, it finds the board by itself.
///
/// # Errors
/// If the file cannot be decoded, is too large or shows no board, or the lattice is impossible.
pub fn scan(bytes: &[u8], lattice: Option<Lattice>) -> Result<Scan, ScanError> {
    let picture = Picture::decode(bytes)?;
    let reading = match lattice {
        Some(lattice) => saolei_scan::scan_grid(&picture, lattice),
        None => saolei_scan::scan(&picture),
    };
    reading.map(Scan::from)
}

impl From<Reading> for Scan {
    fn from(reading: Reading) -> Self {
        let mut sketch = Sketch::from_fn(reading.size(), |cell| match reading.cells[cell] {
            Face::Open(number) => Sign::open(number),
            Face::Flag => Sign::Flag,
            _ => Sign::Covered,
        });
        sketch.mines = reading.total_mines();
        sketch.cut = reading.cut;
        let groups = reading.groups.as_slice().to_vec();
        let Reading { unframed, presumed, mines_left, doubtful, shown_mines, lattice, .. } =
            reading;
        Self { sketch, unframed, presumed, mines_left, doubtful, shown_mines, groups, lattice }
    }
}
