//! What a click, a drag and the palette do to the cells.

use saolei_rules::{Cell, Input, Tile};

use super::advice::Adviser;
use super::sheets::{Sheet, Sheets};
use crate::input::BoardInput;
use crate::layout::cell_at;

/// What an input came to.
#[derive(PartialEq)]
pub enum Outcome {
    Nothing,
    Chose,
    Drew,
    /// It drew, and more of the same stroke may follow at once.
    Dragged,
}

/// An offer to correct the cells that look like one that has just been corrected.
pub struct Alike {
    pub cells: Vec<Cell>,
    pub tile: Tile,
    /// Whether that one was in doubt, so that the total follows these too.
    was_doubtful: bool,
}

pub struct Pen {
    /// Whether a click draws the brush, or else chooses a cell for the palette to set.
    pub paints: bool,
    pub brush: Tile,
    pub chosen: Option<Cell>,
    pub alike: Option<Alike>,
    /// The cell that was set last, which may have been a slip.
    pub last: Option<Cell>,
    /// Where a drag has got to, and what it draws.
    stroke: Option<(Cell, Tile)>,
}

impl Pen {
    pub const fn new(paints: bool) -> Self {
        Self { paints, brush: Tile::Open(1), chosen: None, alike: None, last: None, stroke: None }
    }

    /// Forgets the cells that it was about.
    pub fn lift(&mut self) {
        (self.chosen, self.alike, self.last, self.stroke) = Default::default();
    }

    pub(super) fn input(
        &mut self,
        input: BoardInput,
        sheets: &mut Sheets,
        adviser: &Adviser,
    ) -> Outcome {
        let size = sheets.now.drawing.size();
        match (input, input.pick(size)) {
            (BoardInput::Type(cell, tile), _) => self.set(cell, tile, sheets, adviser),
            (BoardInput::Mouse { input: Input::Move, place, .. }, _) => {
                return cell_at(size, place).map_or(Outcome::Nothing, |to| self.drag(to, sheets));
            }
            (_, None) => {
                self.stroke = None;
                return Outcome::Nothing;
            }
            (_, Some((cell, false))) if !self.paints => {
                (self.chosen, self.alike) =
                    (Some(cell).filter(|_| self.chosen != Some(cell)), None);
                return Outcome::Chose;
            }
            (_, Some((cell, marking))) => {
                let tile = if marking { Tile::Flag } else { self.brush };
                self.set(
                    cell,
                    if sheets.now.tile(cell) == tile { Tile::Covered } else { tile },
                    sheets,
                    adviser,
                );
                self.stroke = Some((cell, tile));
            }
        }
        Outcome::Drew
    }

    /// Draws every cell on the way, since a quick hand skips some. That includes the first, which
    /// the press may have rubbed out.
    fn drag(&mut self, to: Cell, sheets: &mut Sheets) -> Outcome {
        let Some((from, tile)) = self.stroke.filter(|stroke| stroke.0 != to) else {
            return Outcome::Nothing;
        };
        let steps = u32::from(from.distance(to));
        for step in 0..=steps {
            let between = |a: u16, b: u16| {
                (u32::from(a) * (steps - step) + u32::from(b) * step + steps / 2) / steps
            };
            sheets
                .now
                .draw(Cell::new(between(from.x, to.x) as u16, between(from.y, to.y) as u16), tile);
        }
        (self.stroke, self.alike) = (Some((to, tile)), None);
        Outcome::Dragged
    }

    /// Sets one cell, as a step of its own.
    pub(super) fn set(&mut self, cell: Cell, tile: Tile, sheets: &mut Sheets, adviser: &Adviser) {
        self.lift();
        self.last = Some(cell);
        let sheet = sheets.step();
        let (old, was_doubtful) = (sheet.tile(cell), sheet.drawing.doubts(cell));
        // Marking, unflagging, and opening a cell on the coach's advice are the game going on.
        let is_move = !was_doubtful
            && match (old, tile) {
                (Tile::Covered | Tile::Flag, Tile::Open(_)) => adviser.would_open(cell),
                (Tile::Covered | Tile::Flag, _) => true,
                _ => false,
            };
        let shot = sheet.shot.clone().filter(|shot| !is_move && shot.agrees(&sheet.drawing, cell));
        sheet.draw(cell, tile);
        let Some(shot) = shot else { return };
        if old == Tile::Flag && !was_doubtful {
            sheet.void_count();
        }
        let mut cells =
            Vec::from_iter(shot.look_alikes(cell).filter(|&other| sheet.tile(other) == old));
        if tile == old {
            // To confirm one is to confirm all that look the same. But a plain cell at the edge
            // may be in doubt as to whether it is a cell at all, which its look cannot settle.
            let size = sheet.drawing.size();
            let is_plain = matches!(tile, Tile::Covered | Tile::Open(0));
            cells.retain(|&other| !is_plain || size.neighbours(other).count() == 8);
            cells.into_iter().for_each(|other| sheet.draw(other, tile));
        } else if !cells.is_empty() {
            self.alike = Some(Alike { cells, tile, was_doubtful });
        }
    }

    pub(super) fn correct_alike(&mut self, sheets: &mut Sheets) {
        if let Some(Alike { cells, tile, was_doubtful }) = self.alike.take() {
            let (sheet, set) =
                (sheets.step(), if was_doubtful { Sheet::correct } else { Sheet::draw });
            cells.into_iter().for_each(|cell| set(sheet, cell, tile));
        }
    }
}
