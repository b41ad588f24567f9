//! The mouse. Mouse events are used rather than pointer events, which do not report a second button.

use saolei_app::input::{BoardInput, Modifiers};
use saolei_app::layout::{Zoom, cell_at};
use saolei_app::scene::Handling;
use saolei_rules::{Cell, Input};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, WheelEvent};

use super::State;
use crate::dom::{self, El, Point};

impl State {
    pub(super) fn mouse_down(&mut self, event: &Event) {
        if !self.view.grid.has(event) && !self.mouse.is_down() {
            return;
        }
        // This also stops autoscroll and the selection of text.
        event.prevent_default();
        let (mouse, at) = (event.unchecked_ref::<MouseEvent>(), dom::point(event));
        self.aim(|aim| aim.pressed(Some(at)));
        self.view.grid.take_focus();
        self.view.measure();
        self.cursor = self.view.cell_under(at).unwrap_or(self.cursor);
        self.is_dirty = true;
        let keys = Modifiers { shift: mouse.shift_key(), control: mouse.ctrl_key() };
        if self.handling != Handling::Still
            && let Some(input) = self.mouse.press(mouse.button(), keys)
        {
            self.report_mouse(input, at, mouse.detail() >= 2);
        }
    }

    pub(super) fn mouse_up(&mut self, event: &Event) {
        for input in self.mouse.release(event.unchecked_ref::<MouseEvent>().button()) {
            self.report_mouse(input, dom::point(event), false);
        }
    }

    pub(super) fn mouse_moved(&mut self, event: &Event) {
        let at = dom::point(event);
        self.aim(|aim| aim.mouse_moved(at));
        if self.mouse.lost_a_release(event.unchecked_ref::<MouseEvent>().buttons()) {
            self.cancel_mouse();
        } else if matches!(self.handling, Handling::Play { .. })
            || (self.handling == Handling::PAINT && self.mouse.is_down())
        {
            self.report_mouse(Input::Move, at, false);
        }
    }

    pub(super) fn cancel_mouse(&mut self) {
        if let Some(input) = self.mouse.cancel() {
            self.report_mouse(input, self.aim.pointer().unwrap_or_default(), false);
        }
    }

    pub(super) fn report_mouse(&mut self, input: Input, at: Point, again: bool) {
        let place = self.view.visible_place(at);
        let pressed = cell_at(self.view.layout.size, place).filter(|_| self.mouse.is_down());
        self.is_dirty |= std::mem::replace(&mut self.pressed, pressed) != pressed;
        self.inputs.push(BoardInput::Mouse { input, place, again });
    }

    /// A screen reader or a switch device clicks a cell without pressing a button first.
    pub(super) fn assistive_click(&mut self, event: &Event) {
        let is_assistive = event.unchecked_ref::<MouseEvent>().detail() == 0;
        let Some(element) = El::around(event, "[role=gridcell]").filter(|_| is_assistive) else {
            return;
        };
        let index = |name| element.get_attribute(name)?.parse::<u16>().ok()?.checked_sub(1);
        if let Some((x, y)) = index("aria-colindex").zip(index("aria-rowindex")) {
            self.report(Cell::new(x, y), BoardInput::Tap);
        }
    }

    /// Ctrl with the wheel, or a trackpad's pinch, zooms a board that scrolls. Over any other board it
    /// zooms the page as usual.
    pub(super) fn wheel(&mut self, event: &Event) {
        let wheel: &WheelEvent = event.unchecked_ref();
        if wheel.ctrl_key() && self.view.is_zoomable() {
            event.prevent_default();
            let (at, cell) = (dom::point(event), self.view.layout.cell);
            let step = (cell * (wheel.delta_y().abs() / 100.0).min(0.2)).max(1.0);
            self.view.hold(
                self.view.place(at),
                at,
                Zoom::Cell(cell - step.copysign(wheel.delta_y())),
            );
            self.is_dirty = true;
        }
    }

    /// Reports an input on `cell`, and moves the cursor there.
    pub(super) fn report(&mut self, cell: Cell, input: impl FnOnce(Cell) -> BoardInput) {
        (self.cursor, self.is_dirty) = (cell, true);
        if self.handling != Handling::Still {
            self.inputs.push(input(cell));
        }
    }
}
