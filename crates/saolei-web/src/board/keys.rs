//! The keys that are about cells. Any other goes on to the page.

use saolei_app::input::{Aim, BoardInput};
use saolei_app::scene::Handling;
use saolei_rules::{Cell, Tile};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::State;
use crate::dom::{self, El};

/// Further than any board reaches.
const EDGE: i32 = 2000;
const PAGE: i32 = 10;
pub const ZOOM_STEP: f64 = 1.25;

/// How far right and down the screen a key moves the cursor.
fn movement(key: &str, to_corner: bool) -> Option<[i32; 2]> {
    Some(match key {
        "arrowleft" => [-1, 0],
        "arrowright" => [1, 0],
        "arrowup" => [0, -1],
        "arrowdown" => [0, 1],
        "home" => [-EDGE, if to_corner { -EDGE } else { 0 }],
        "end" => [EDGE, if to_corner { EDGE } else { 0 }],
        "pageup" => [0, -PAGE],
        "pagedown" => [0, PAGE],
        _ => return None,
    })
}

fn typed_tile(key: &str) -> Option<Tile> {
    match key.as_bytes() {
        [digit @ b'0'..=b'8'] => Some(Tile::Open(digit - b'0')),
        b"f" => Some(Tile::Flag),
        b"." | b"backspace" | b"delete" => Some(Tile::Covered),
        _ => None,
    }
}

impl State {
    pub(super) fn key_down(&mut self, event: &Event) {
        let (keyboard, key) = (event.unchecked_ref::<KeyboardEvent>(), dom::key(event));
        if key == "tab" {
            return self.aim(Aim::use_ring);
        }
        let to_corner = keyboard.ctrl_key() && (key == "home" || key == "end");
        let is_browsers =
            keyboard.alt_key() || keyboard.meta_key() || (keyboard.ctrl_key() && !to_corner);
        // In a dialog the keys also scroll, so a board there has them only while it has the focus.
        let is_aside = El::around(event, "dialog").is_some() && !self.view.grid.has(event);
        if is_browsers
            || is_aside
            || !self.is_in_reach(event)
            || El::around(event, "input, select, textarea").is_some()
        {
            return;
        }
        if self.take_key(&key, to_corner, keyboard) {
            event.prevent_default();
            self.is_dirty = true;
        }
    }

    /// Says whether the key is the board's.
    fn take_key(&mut self, key: &str, to_corner: bool, event: &KeyboardEvent) -> bool {
        if let Some(by) = movement(key, to_corner) {
            self.cursor = self.view.layout.step(self.cursor, by);
            self.use_ring();
            return true;
        }
        self.view.measure();
        let pointed = self.aim.pointer().and_then(|at| self.view.cell_under(at));
        let on_control = El::around(event, "button, a, summary").is_some();
        match (key, typed_tile(key).filter(|_| matches!(self.handling, Handling::Draw { .. }))) {
            (_, Some(tile)) => self.type_tile(pointed, tile, key == "backspace"),
            ("+" | "=", _) => self.zoom(Some(ZOOM_STEP)),
            ("-", _) => self.zoom(Some(1.0 / ZOOM_STEP)),
            ("0", _) => self.zoom(None),
            _ if self.handling == Handling::Still => return false,
            ("enter", _) if on_control => return false,
            (" ", _) if on_control && pointed.is_none() => return false,
            ("enter" | " " | "f", _) if event.repeat() => {}
            ("enter" | " ", _) => self.act_on_highlight(pointed, &BoardInput::Open),
            ("f", _) => self.act_on_highlight(pointed, &BoardInput::Mark),
            _ => return false,
        }
        true
    }

    /// Draws a cell and moves along the row, or else back, as typing does in a text.
    fn type_tile(&mut self, pointed: Option<Cell>, tile: Tile, backwards: bool) {
        let size = self.view.layout.size;
        let along =
            |cell, by| size.cell(size.index(cell).saturating_add_signed(by).min(size.area() - 1));
        let cell = pointed.unwrap_or(along(self.cursor, -isize::from(backwards)));
        self.report(cell, |cell| BoardInput::Type(cell, tile));
        self.cursor = along(cell, isize::from(!backwards));
        self.use_ring();
    }

    fn use_ring(&mut self) {
        self.aim(Aim::use_ring);
        self.view.grid.take_focus();
        self.view.show(&[self.cursor]);
    }

    /// Acts on the cell under the mouse, or else on the ring's. If nothing marks the cursor, the
    /// key only shows the ring, unless there is as yet nothing to lose.
    fn act_on_highlight(&mut self, pointed: Option<Cell>, input: &dyn Fn(Cell) -> BoardInput) {
        let is_marked = self.cells.face(self.cursor).is_some_and(|face| face.mark.is_some());
        let is_blind =
            pointed.is_none() && !self.aim.shows_ring() && !is_marked && self.is_under_way;
        match pointed {
            Some(_) => self.view.grid.take_focus(),
            None => self.use_ring(),
        }
        if !is_blind {
            self.report(pointed.unwrap_or(self.cursor), input);
        }
    }
}
