//! Where cells are in a picture: the public lattice, and the endless mesh that the search uses.

use saolei_rules::{Cell, Size};

use crate::{Picture, ScanError};

/// Where a board's cells are, in pixels from the picture's top left corner.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Lattice {
    /// The left edge of the first column.
    pub left: f32,
    /// The top edge of the first row.
    pub top: f32,
    /// The distance from one column to the next.
    pub pitch_x: f32,
    /// The distance from one row to the next.
    pub pitch_y: f32,
    /// The number of columns.
    pub columns: u16,
    /// The number of rows.
    pub rows: u16,
}

impl Lattice {
    /// A lattice from its top left corner and its pitch, each as `[x, y]`.
    pub fn new(origin: [f32; 2], pitch: [f32; 2], columns: u16, rows: u16) -> Self {
        Self {
            left: origin[0],
            top: origin[1],
            pitch_x: pitch[0],
            pitch_y: pitch[1],
            columns,
            rows,
        }
    }

    /// Where `point` is, in cells from the top left corner, if it is on the lattice.
    pub(crate) fn locate(self, point: [f32; 2]) -> Option<[f32; 2]> {
        let (x, y) = ((point[0] - self.left) / self.pitch_x, (point[1] - self.top) / self.pitch_y);
        ((0.0..self.columns.into()).contains(&x) && (0.0..self.rows.into()).contains(&y))
            .then_some([x, y])
    }

    /// Whether the anchor of `mesh` is, near enough, one of these cells.
    pub(crate) fn has(self, mesh: Mesh) -> bool {
        let is_centred = |place: [f32; 2]| place.iter().all(|at| (at.fract() - 0.5).abs() < 0.2);
        (mesh.pitch[0] / self.pitch_x - 1.0).abs() < 0.05
            && self.locate(mesh.anchor).is_some_and(is_centred)
    }

    pub(crate) fn checked(self, picture: &Picture) -> Result<(Mesh, Area), ScanError> {
        let (origin, pitch) = ([self.left, self.top], [self.pitch_x, self.pitch_y]);
        let (counts, lengths) = ([self.columns, self.rows], [picture.width, picture.height]);
        let fits = |axis: usize| {
            let (count, length) = (f32::from(counts[axis]), lengths[axis] as f32);
            (1..=Size::MAX_SIDE).contains(&counts[axis])
                && (4.0..=length).contains(&pitch[axis])
                && (0.0..=length).contains(&(origin[axis] + pitch[axis] * count / 2.0))
        };
        if !(fits(0) && fits(1)) {
            return Err(ScanError::BadLattice);
        }
        let anchor = [0, 1].map(|axis| origin[axis] + pitch[axis] / 2.0);
        Ok((Mesh { anchor, pitch }, Area { first: [0, 0], last: counts.map(|n| i32::from(n) - 1) }))
    }
}

/// A cell of a mesh, as `[x, y]`.
pub(crate) type Spot = [i32; 2];

/// Cells without end, of which `[0, 0]` has its centre at `anchor`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Mesh {
    pub anchor: [f32; 2],
    pub pitch: [f32; 2],
}

impl Mesh {
    pub fn centre(self, spot: Spot) -> [f32; 2] {
        [0, 1].map(|axis| self.anchor[axis] + spot[axis] as f32 * self.pitch[axis])
    }

    /// Where `point` is, in cells.
    pub fn locate(self, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (point[axis] - self.anchor[axis]) / self.pitch[axis])
    }

    /// Whether enough of the cell is in a picture of these lengths to read it.
    pub fn shows(self, spot: Spot, lengths: [f32; 2]) -> bool {
        let centre = self.centre(spot);
        (0..2).all(|i| centre[i].min(lengths[i] - centre[i]) > 0.25 * self.pitch[i])
    }

    /// The mesh in which this side of `area` lies so many cells further out, and the opposite side
    /// stays.
    pub fn stretched(mut self, area: Area, side: Side, cells: f32) -> Self {
        let fixed = area.edge(Side { out: -side.out, ..side }).first[side.axis] as f32;
        let change = cells * self.pitch[side.axis] / area.length(side.axis) as f32;
        self.pitch[side.axis] += change;
        self.anchor[side.axis] -= fixed * change;
        self
    }

    pub fn lattice(self, area: Area) -> Lattice {
        let centre = self.centre(area.first);
        let origin = [0, 1].map(|axis| centre[axis] - self.pitch[axis] / 2.0);
        Lattice::new(origin, self.pitch, area.length(0) as u16, area.length(1) as u16)
    }
}

/// A side of an area: the axis that crosses it, and the step along that axis that leads out.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Side {
    pub axis: usize,
    pub out: i32,
}

impl Side {
    /// Left, right, top and bottom.
    pub const ALL: [Self; 4] = [
        Self { axis: 0, out: -1 },
        Self { axis: 0, out: 1 },
        Self { axis: 1, out: -1 },
        Self { axis: 1, out: 1 },
    ];

    pub fn index(self) -> usize {
        2 * self.axis + usize::from(self.out > 0)
    }

    /// The spot that is `steps` further out.
    pub fn step(self, mut spot: Spot, steps: i32) -> Spot {
        spot[self.axis] += self.out * steps;
        spot
    }
}

/// A rectangle of spots, ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Area {
    pub first: Spot,
    pub last: Spot,
}

impl Area {
    pub fn around(spot: Spot, reach: i32) -> Self {
        Self { first: spot.map(|at| at - reach), last: spot.map(|at| at + reach) }
    }

    pub fn length(self, axis: usize) -> i32 {
        self.last[axis] - self.first[axis] + 1
    }

    pub fn size(self) -> Size {
        Size::new(self.length(0) as u32, self.length(1) as u32).expect("an area fits a board")
    }

    /// The spot of a cell that is counted from the area's corner.
    pub fn spot(self, cell: Cell) -> Spot {
        [self.first[0] + i32::from(cell.x), self.first[1] + i32::from(cell.y)]
    }

    pub fn contains(self, spot: Spot) -> bool {
        (0..2).all(|axis| (self.first[axis]..=self.last[axis]).contains(&spot[axis]))
    }

    pub fn including(self, spot: Spot) -> Self {
        Self {
            first: [0, 1].map(|axis| self.first[axis].min(spot[axis])),
            last: [0, 1].map(|axis| self.last[axis].max(spot[axis])),
        }
    }

    /// In row order.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (self.first[1]..=self.last[1])
            .flat_map(move |y| (self.first[0]..=self.last[0]).map(move |x| [x, y]))
    }

    /// The area with `side` moved so many cells out.
    pub fn moved(mut self, side: Side, steps: i32) -> Self {
        let end = if side.out < 0 { &mut self.first } else { &mut self.last };
        *end = side.step(*end, steps);
        self
    }

    /// The outermost row or column.
    pub fn edge(self, side: Side) -> Self {
        self.moved(Side { out: -side.out, ..side }, 1 - self.length(side.axis))
    }
}
