//! The drawing, the picture that it was read from, and the steps that Undo and Redo go through.

use std::rc::Rc;

use saolei_api::Position;
use saolei_rules::{Cell, Level, Tile};

use super::picture::Shot;
use crate::route::Drawing;

/// A step of the largest board takes a megabyte.
const MOST_STEPS: usize = 100;

/// All that one step of Undo brings back.
#[derive(Clone)]
pub struct Sheet {
    pub drawing: Rc<Drawing>,
    pub shot: Option<Rc<Shot>>,
    /// The cells of the picture that may have been misread, and that the player has not yet checked.
    pub doubtful: Vec<Cell>,
}

impl From<Rc<Drawing>> for Sheet {
    fn from(drawing: Rc<Drawing>) -> Self {
        Self { drawing, shot: None, doubtful: Vec::new() }
    }
}

impl Sheet {
    pub fn blank(level: Level) -> Self {
        Rc::new(Drawing::from(Position::from_fn(level, |_| Tile::Covered))).into()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.drawing.tile(cell)
    }

    pub fn draw(&mut self, cell: Cell, tile: Tile) {
        Rc::make_mut(&mut self.drawing).set(cell, tile);
        self.doubtful.retain(|&other| other != cell);
    }

    /// Puts right a cell that was misread. A total that came from the picture's counter follows
    /// the flags, since the counter leaves them out.
    pub fn correct(&mut self, cell: Cell, tile: Tile) {
        let counted = |sheet: &Self| sheet.shot.as_ref()?.total(&sheet.drawing);
        let was_counted = counted(self).is_some() && counted(self) == self.drawing.sketch.mines;
        self.draw(cell, tile);
        if was_counted {
            let total = counted(self);
            Rc::make_mut(&mut self.drawing).sketch.mines = total;
        }
    }

    /// Keeps the picture only if it still fits the drawing.
    pub fn redraw(&mut self, drawing: Drawing) {
        if drawing.size() != self.drawing.size() {
            (self.shot, self.doubtful) = Default::default();
        }
        self.doubtful.retain(|&cell| drawing.tile(cell) == self.drawing.tile(cell));
        self.drawing = Rc::new(drawing);
    }
}

pub struct Sheets {
    pub now: Sheet,
    past: Vec<Sheet>,
    future: Vec<Sheet>,
}

impl Default for Sheets {
    fn default() -> Self {
        Self { now: Sheet::blank(Level::BEGINNER), past: Vec::new(), future: Vec::new() }
    }
}

impl Sheets {
    /// Begins a step: whatever is done to the sheet from here on is undone as one.
    pub fn step(&mut self) -> &mut Sheet {
        if self.past.len() == MOST_STEPS {
            self.past.remove(0);
        }
        self.past.push(self.now.clone());
        self.future.clear();
        &mut self.now
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|sheet| std::mem::replace(&mut self.now, sheet)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|sheet| std::mem::replace(&mut self.now, sheet)));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
