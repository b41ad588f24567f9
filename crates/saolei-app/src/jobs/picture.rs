//! What the page asks of the scanner, which is a worker with a module of its own.

use saolei_api::Sketch;
use saolei_rules::{Cell, Sides, Size};
use serde::{Deserialize, Serialize};

/// Reads the board in a picture file.
#[derive(Serialize, Deserialize)]
pub struct ReadPicture {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// Where the cells are, if the player has said.
    pub grid: Option<Grid>,
}

/// Where a board's cells are in a picture.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// The top left and bottom right corners, in pixels.
    pub corners: [[f64; 2]; 2],
    pub size: Size,
}

impl Grid {
    /// The width and height of a cell.
    pub fn pitch(&self) -> [f64; 2] {
        let ([from, to], cells) = (self.corners, [self.size.width(), self.size.height()]);
        [0, 1].map(|axis| (to[axis] - from[axis]) / f64::from(cells[axis]))
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Scanned {
    /// It has too many pixels, and was not decoded.
    TooLarge,
    Damaged,
    /// The picture's width and height, and its board if it has one.
    Decoded([u32; 2], Option<Reading>),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reading {
    pub grid: Grid,
    /// The cells and the cut sides.
    pub sketch: Sketch,
    /// Those of the cut sides that may as well be the board's edges.
    pub unframed: Sides,
    /// The mines in all by the counter, if every doubtful cell proves to have been read rightly.
    pub total: Option<u32>,
    /// In row order.
    pub doubtful: Vec<Cell>,
    /// For each cell in row order, a number that it shares with those that look the same.
    pub looks: Vec<u32>,
}
