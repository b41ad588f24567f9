//! Fingers and pens. A finger anywhere on the screen is counted, since any second one makes a gesture.

use std::rc::Weak;

use saolei_app::input::{BoardInput, Gesture, Touches};
use saolei_app::layout::Zoom;
use saolei_app::scene::Handling;
use saolei_rules::{Cell, Input, Tile};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent, TouchEvent};

use super::{Board, State};
use crate::dom::{self, El, Point};
use crate::platform::{self, browser};

const VIBRATION_MS: u32 = 25;
/// The button on the side of a pen, which is its right click.
const BARREL: i16 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Cue {
    None,
    Waiting,
    Marked,
    Dug,
}

pub struct Fingers {
    touches: Touches,
    /// The place on the board that a drag holds, and the cell size when it took hold.
    grip: (Point, f64),
    /// Counts the waits for a hold. Only the latest counts.
    waits: u32,
    board: Weak<Board>,
    /// The ring that grows round a held finger.
    cue: El,
    shown: Cue,
}

impl Fingers {
    pub fn new(board: Weak<Board>, parent: &El) -> Self {
        Self {
            touches: Touches::default(),
            grip: ([0.0; 2], 0.0),
            waits: 0,
            board,
            cue: parent.add("touch-cue"),
            shown: Cue::None,
        }
    }

    fn show_cue(&mut self, cue: Cue) {
        self.shown = cue;
        self.cue.attr("data-state", ["", "waiting", "done", "dug"][cue as usize]);
    }
}

impl Drop for Fingers {
    fn drop(&mut self) {
        self.cue.remove();
    }
}

fn finger(event: &Event) -> Option<i32> {
    let event: &PointerEvent = event.unchecked_ref();
    (event.pointer_type() != "mouse").then(|| event.pointer_id())
}

impl State {
    pub(super) fn finger_down(&mut self, event: &Event) {
        let Some(id) = finger(event).filter(|_| self.is_in_reach(event)) else { return };
        if event.unchecked_ref::<PointerEvent>().is_primary() {
            self.cancel_mouse();
            self.lift_fingers();
        }
        let (at, on_board) = (dom::point(event), self.view.scroller.has(event));
        if on_board {
            // No mouse events follow, and the touch outlives its cell if that scrolls out of view.
            event.prevent_default();
            let _ = self.view.scroller.set_pointer_capture(id);
        }
        El::root().flag("data-touch", true);
        self.aim(|aim| aim.pressed(None));
        self.view.measure();
        let button = event.unchecked_ref::<PointerEvent>().button();
        if let Some(cell) = self.view.cell_under(at).filter(|_| on_board && button == BARREL) {
            self.report(cell, BoardInput::Mark);
        }
        self.fingers.touches.down(id, at, on_board && button == 0);
        self.take_grip();
        self.await_hold();
        self.fingers
            .cue
            .px("left", at[0])
            .px("top", at[1])
            .css("--hold", &format!("{}ms", self.hold_ms));
        self.fingers.show_cue(if self.holdable().is_some() { Cue::Waiting } else { Cue::None });
        self.is_dirty = true;
    }

    /// A finger that the browser has taken for scrolling is no longer a pointer, but is still down.
    pub(super) fn count_fingers(&mut self, event: &Event) {
        if event.dyn_ref::<TouchEvent>().is_some_and(|event| event.touches().length() > 1) {
            self.fingers.touches.spoil();
            self.fingers.show_cue(Cue::None);
            self.is_dirty = true;
        }
    }

    pub(super) fn finger_moved(&mut self, event: &Event) {
        let rested = self.fingers.touches.resting();
        match finger(event).and_then(|id| self.fingers.touches.moved(id, dom::point(event))) {
            Some(Gesture::Drag { at, .. })
                if self.handling == Handling::PAINT && self.fingers.touches.is_alone() =>
            {
                self.fingers.show_cue(Cue::None);
                if let Some(start) = rested {
                    self.report_mouse(Input::LeftDown, start, false);
                }
                self.report_mouse(Input::Move, at, false);
            }
            Some(Gesture::Drag { at, scale }) => {
                self.fingers.show_cue(Cue::None);
                let (place, cell) = self.fingers.grip;
                self.view.hold(
                    place,
                    at,
                    if scale == 1.0 { self.view.zoom() } else { Zoom::Cell(cell * scale) },
                );
                self.is_dirty = true;
            }
            Some(Gesture::Crept) => self.await_hold(),
            Some(Gesture::Retract) => self.report(self.cursor, BoardInput::Retract),
            _ => {}
        }
    }

    pub(super) fn finger_up(&mut self, event: &Event) {
        let Some(id) = finger(event) else { return };
        if let Some(gesture @ (Gesture::Tap(at) | Gesture::Hold(at))) =
            self.fingers.touches.up(id, dom::point(event))
            && let Some(cell) = self.view.cell_under(at)
        {
            self.report(
                cell,
                if gesture == Gesture::Tap(at) { BoardInput::Tap } else { BoardInput::Hold },
            );
        }
        self.finger_gone();
    }

    pub(super) fn finger_cancelled(&mut self, event: &Event) {
        match finger(event) {
            Some(id) => self.fingers.touches.cancel(id),
            None => self.cancel_mouse(),
        }
        self.finger_gone();
    }

    pub(super) fn lift_fingers(&mut self) {
        self.fingers.touches = Touches::default();
        self.finger_gone();
    }

    fn finger_gone(&mut self) {
        self.take_grip();
        if self.fingers.shown == Cue::Waiting {
            self.fingers.show_cue(Cue::None);
        }
        self.is_dirty = true;
    }

    fn take_grip(&mut self) {
        self.fingers.grip = (self.view.place(self.fingers.touches.anchor()), self.view.layout.cell);
    }

    /// The cell under a finger that may yet tap or hold.
    pub(super) fn touched(&self) -> Option<Cell> {
        self.view.cell_under(self.fingers.touches.resting()?)
    }

    /// A hold on a number has no meaning of its own in a game, so a slow tap there still chords.
    fn holdable(&self) -> Option<Cell> {
        self.touched().filter(|&cell| match self.handling {
            Handling::Still => false,
            Handling::Play { .. } => {
                !matches!(self.cells.face(cell).map(|face| face.tile), Some(Tile::Open(_)))
            }
            Handling::Draw { .. } => true,
        })
    }

    fn await_hold(&mut self) {
        self.fingers.waits += 1;
        let (wait, board) = (self.fingers.waits, self.fingers.board.clone());
        let elapsed = platform::settled(browser::sleep(self.hold_ms.clamp(100, 2000)));
        dom::spawn(async move {
            elapsed.await;
            board
                .upgrade()
                .into_iter()
                .for_each(|board| board.act(&|state| state.hold_elapsed(wait)));
        });
    }

    fn hold_elapsed(&mut self, wait: u32) {
        let Some(cell) = self.holdable().filter(|_| wait == self.fingers.waits) else { return };
        let digs = matches!(self.handling, Handling::Play { hold_digs: true, .. });
        if self.fingers.touches.hold_elapsed(!digs).is_some() {
            self.report(cell, BoardInput::Hold);
        }
        self.fingers.show_cue(if digs { Cue::Dug } else { Cue::Marked });
        browser::vibrate(VIBRATION_MS);
        self.is_dirty = true;
    }
}
