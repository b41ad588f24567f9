//! The drawing, the picture that it was read from, and the steps that Undo and Redo go through.

use std::rc::Rc;

use saolei_api::Position;
use saolei_rules::{Cell, Level, Tile};

use super::picture::Shot;
use crate::route::Drawing;

/// A step of the largest board takes a megabyte.
const MOST_STEPS: usize = 100;
/// Earlier steps keep their drawing and lose their picture, whose file may take 64 MiB.
const MOST_PAST_PICTURES: usize = 2;

/// What a picture's counter says of the total.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Count {
    /// There is no counter, or the player has set the total or the size.
    Unused,
    /// It holds once no cell is in doubt.
    Gives(u32),
    /// A flag was misread without a doubt, so others may have been.
    Void,
}

/// All that one step of Undo brings back.
#[derive(Clone)]
pub struct Sheet {
    pub drawing: Rc<Drawing>,
    pub shot: Option<Rc<Shot>>,
    pub(super) count: Count,
}

impl From<Rc<Drawing>> for Sheet {
    fn from(drawing: Rc<Drawing>) -> Self {
        Self { drawing, shot: None, count: Count::Unused }
    }
}

impl Sheet {
    pub fn blank(level: Level) -> Self {
        Rc::new(Drawing::from(Position::from_fn(level, |_| Tile::Covered))).into()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.drawing.tile(cell)
    }

    /// Whether every cell is still as it was read in a picture.
    pub fn is_as_read(&self) -> bool {
        self.shot.as_ref().is_some_and(|it| it.reading.sketch.signs == self.drawing.sketch.signs)
    }

    /// To change a doubtful cell is to correct it. Any other change is the player's own.
    pub fn draw(&mut self, cell: Cell, tile: Tile) {
        if self.drawing.doubts(cell) {
            return self.correct(cell, tile);
        }
        let read = self.shot.as_ref().filter(|shot| shot.agrees(&self.drawing, cell));
        let was_misread =
            read.is_some() && matches!((self.tile(cell), tile), (Tile::Open(_), Tile::Flag));
        if was_misread {
            self.void_count();
        }
        Rc::make_mut(&mut self.drawing).set(cell, tile);
    }

    pub(super) fn void_count(&mut self) {
        if self.count != Count::Unused {
            self.count = Count::Void;
        }
    }

    /// Puts right a doubtful cell, or one that looks like it.
    pub(super) fn correct(&mut self, cell: Cell, tile: Tile) {
        self.count = self.count.corrected(self.tile(cell), tile);
        Rc::make_mut(&mut self.drawing).set(cell, tile);
    }

    pub(super) fn confirm_all(&mut self) {
        Rc::make_mut(&mut self.drawing).doubtful.clear();
    }

    /// Brings the total into line with the counter, and says whether that changed it.
    pub(super) fn settle_total(&mut self) -> bool {
        let total = match self.count {
            Count::Unused => return false,
            Count::Gives(total) if self.drawing.doubtful.is_empty() => {
                Level::new(self.drawing.size(), total).ok().map(Level::mines)
            }
            _ => None,
        };
        let changes = total != self.drawing.sketch.mines;
        if changes {
            Rc::make_mut(&mut self.drawing).sketch.mines = total;
        }
        changes
    }

    /// Keeps the picture only if it still fits the drawing.
    pub fn redraw(&mut self, drawing: Drawing) {
        if drawing.size() != self.drawing.size() {
            (self.shot, self.count) = (None, Count::Unused);
        } else if drawing.sketch.mines != self.drawing.sketch.mines {
            self.count = Count::Unused;
        }
        for &cell in &self.drawing.doubtful {
            self.count = self.count.corrected(self.drawing.tile(cell), drawing.tile(cell));
        }
        self.drawing = Rc::new(drawing);
    }
}

impl Count {
    /// The counter leaves the flags out, so each that was misread moves the total.
    fn corrected(self, read: Tile, real: Tile) -> Self {
        let Self::Gives(total) = self else { return self };
        let flags = |tile| i32::from(tile == Tile::Flag);
        total.checked_add_signed(flags(real) - flags(read)).map_or(Self::Void, Self::Gives)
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
        self.drop_old_pictures();
        &mut self.now
    }

    fn drop_old_pictures(&mut self) {
        let mut kept = Vec::new();
        for sheet in self.past.iter_mut().rev() {
            match sheet.shot.as_ref().map(Rc::as_ptr).filter(|shot| !kept.contains(shot)) {
                Some(shot) if kept.len() < MOST_PAST_PICTURES => kept.push(shot),
                Some(_) => sheet.shot = None,
                None => {}
            }
        }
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
