//! Placing the grid on a picture by hand.

use std::rc::Rc;

use saolei_rules::{Level, Size};

use super::picture::Picture;
use crate::context::{Env, Notice, Redraw};
use crate::input::whole_number;
use crate::jobs::picture::Grid;
use crate::text::t;

/// In pixels of the picture. Nothing could be read in a smaller cell.
const SMALLEST_CELL: f64 = 4.0;

/// A place in the picture, in pixels.
type Point = [f64; 2];

/// A number of the grid that can be typed. An axis is 0 for across and 1 for down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Cells { axis: usize },
    Edge { corner: usize, axis: usize },
}

pub enum Msg {
    /// Takes hold of the nearer corner, which then moves as the pointer does and so is never
    /// hidden under a finger.
    Grab(Point),
    Drag(Point),
    Release,
    Type(Measure, String),
    KeepPitch(bool),
}

pub struct Framing {
    pub picture: Rc<Picture>,
    pub grid: Grid,
    /// Whether the reader had found a board.
    pub was_found: bool,
    /// Whether the cells keep their size, so that an edge moves by whole rows and columns.
    pub keeps_pitch: bool,
    /// The corner and the size of the part of the picture that is on show.
    pub window: [Point; 2],
    /// The corner that is held, and how far it is from the pointer.
    held: Option<(usize, Point)>,
}

impl Framing {
    pub(super) fn new(picture: Rc<Picture>, found: Option<Grid>) -> Self {
        let extent = picture.extent.map(f64::from);
        let reach = extent[0].min(extent[1]) * 0.3;
        let corners = [-reach, reach].map(|by| extent.map(|side| side / 2.0 + by));
        let grid = found.unwrap_or(Grid { corners, size: Level::BEGINNER.size() });
        let (was_found, window) = (found.is_some(), [[0.0; 2], extent]);
        let mut framing =
            Self { picture, grid, was_found, keeps_pitch: was_found, window, held: None };
        framing.follow_grid();
        framing
    }

    /// Shows a grid that was found close up, with room to grow. It holds still under a finger.
    fn follow_grid(&mut self) {
        let ([from, to], extent) = (self.grid.corners, self.picture.extent.map(f64::from));
        for axis in (0..2).filter(|_| self.was_found && self.held.is_none()) {
            let room = (to[axis] - from[axis]).abs() * 0.15 + 2.0 * self.grid.pitch()[axis].abs();
            let start = (from[axis] - room).max(0.0).min(extent[axis] - 1.0);
            self.window[0][axis] = start;
            self.window[1][axis] = ((to[axis] + room).min(extent[axis]) - start).max(1.0);
        }
    }

    pub fn value(&self, measure: Measure) -> u32 {
        match measure {
            Measure::Cells { axis } => self.cells()[axis],
            Measure::Edge { corner, axis } => self.grid.corners[corner][axis].round() as u32,
        }
    }

    fn cells(&self) -> [u32; 2] {
        [self.grid.size.width(), self.grid.size.height()].map(u32::from)
    }

    pub(super) fn update(&mut self, message: Msg, env: &mut Env) {
        self.apply(message, env);
        self.follow_grid();
    }

    fn apply(&mut self, message: Msg, env: &mut Env) {
        match (message, self.held) {
            (Msg::Grab(at), _) => {
                let offsets =
                    self.grid.corners.map(|corner| [corner[0] - at[0], corner[1] - at[1]]);
                let [first, last] = offsets.map(|[x, y]| x * x + y * y);
                let corner = usize::from(last < first);
                self.held = Some((corner, offsets[corner]));
            }
            (Msg::Drag(at), Some((corner, offset))) => {
                for axis in [0, 1] {
                    let to = (at[axis] + offset[axis]).clamp(0.0, self.picture.extent[axis].into());
                    self.move_edge(corner, axis, to);
                }
            }
            (Msg::Drag(_), None) => env.redraw_only(Redraw::Nothing),
            (Msg::Release, _) => self.held = None,
            (Msg::Type(measure, text), _) => {
                if whole_number(&text).and_then(|number| self.set(measure, number)).is_none() {
                    env.notify(Notice::passing(t::FRAME_MISFIT));
                }
            }
            (Msg::KeepPitch(keeps), _) => self.keeps_pitch = keeps,
        }
    }

    fn set(&mut self, measure: Measure, number: u32) -> Option<()> {
        let ([from, to], pitch) = (self.grid.corners, self.grid.pitch());
        match measure {
            Measure::Edge { corner, axis } => self.move_edge(corner, axis, number.into()),
            Measure::Cells { axis } if self.keeps_pitch => {
                self.place(axis, [from[axis], from[axis] + f64::from(number) * pitch[axis]], number)
            }
            Measure::Cells { axis } => self.place(axis, [from[axis], to[axis]], number),
        }
    }

    fn move_edge(&mut self, corner: usize, axis: usize, to: f64) -> Option<()> {
        let (mut edges, mut cells) =
            (self.grid.corners.map(|corner| corner[axis]), self.cells()[axis]);
        edges[corner] = to;
        if self.keeps_pitch {
            let pitch = self.grid.pitch()[axis];
            cells = ((edges[1] - edges[0]) / pitch).round() as u32;
            edges[corner] = edges[1 - corner] + f64::from(cells) * [-pitch, pitch][corner];
        }
        self.place(axis, edges, cells)
    }

    /// Puts `count` cells between two edges, unless they would be too small or off the picture.
    fn place(&mut self, axis: usize, [from, to]: [f64; 2], count: u32) -> Option<()> {
        let (mut cells, pitch) = (self.cells(), (to - from) / f64::from(count));
        cells[axis] = count;
        // A crop may have only half of its outer cells.
        let is_inside =
            from >= -pitch / 2.0 && to <= f64::from(self.picture.extent[axis]) + pitch / 2.0;
        self.grid.size =
            Size::new(cells[0], cells[1]).ok().filter(|_| is_inside && pitch >= SMALLEST_CELL)?;
        (self.grid.corners[0][axis], self.grid.corners[1][axis]) = (from, to);
        Some(())
    }
}
