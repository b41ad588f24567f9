//! The mouse. Mouse events are used rather than pointer events, which do not report a second button.

use saolei_app::input::Modifiers;
use saolei_app::layout::{Zoom, cell_at};
use saolei_rules::{Cell, Held, Input};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, WheelEvent};

use crate::app::App;
use crate::dom::{self, El, el};

pub(super) fn point(event: &Event) -> [f64; 2] {
    let event = El::from(event);
    ["clientX", "clientY"].map(|name| event.property(name).as_f64().unwrap_or(0.0))
}

pub fn listen() {
    let (window, board) = (dom::window(), el("board"));
    dom::on(&window, "mousedown", down);
    dom::on(&window, "mouseup", up);
    dom::on(&window, "mousemove", moved);
    dom::on(&el("frame"), "contextmenu auxclick dragstart", |_, event| event.prevent_default());
    dom::on(&board, "click", assistive_click);
    dom::on(&board, "wheel", wheel);
}

fn down(app: &mut App, event: &Event) {
    let mouse: &MouseEvent = event.unchecked_ref();
    if El::around(event, "#board").is_none() && !app.devices.mouse.is_down() {
        return;
    }
    // This also stops autoscroll and the selection of text.
    event.prevent_default();
    let (at, button) = (point(event), mouse.button());
    app.devices.pointer = Some(at);
    El::root().flag("data-keys", false);
    app.board.take_focus();
    app.board.measure();
    let cell = app.board.cell_under(at);
    app.board.cursor = cell.unwrap_or(app.board.cursor);
    if !app.is_playing() {
        cell.into_iter().for_each(|cell| app.activate(cell, button == 2 || mouse.ctrl_key()));
        return;
    }
    if button == 0 {
        // Both halves of a double click must land on an open number, so that a hasty second click
        // on a cell that the first one opened does not chord.
        let again =
            |cell| mouse.detail() >= 2 && app.devices.clicked.is_some_and(|last| last.0 == cell);
        app.devices.clicked =
            cell.filter(|&cell| app.session.game().is_open(cell)).map(|cell| (cell, again(cell)));
    }
    if let Some(input) = app
        .devices
        .mouse
        .press(button, Modifiers { shift: mouse.shift_key(), control: mouse.ctrl_key() })
    {
        app.mouse_input(input, at);
    }
}

fn up(app: &mut App, event: &Event) {
    let Some(input) = app.devices.mouse.release(event.unchecked_ref::<MouseEvent>().button())
    else {
        return;
    };
    let at = point(event);
    if input == Input::LeftUp && app.board.cell_under(at).is_some_and(|cell| app.click_chords(cell))
    {
        app.mouse_input(Input::ShiftLeftDown, at);
    }
    app.mouse_input(input, at);
}

fn moved(app: &mut App, event: &Event) {
    let at = point(event);
    app.devices.pointer = Some(at);
    if app.devices.mouse.lost_a_release(event.unchecked_ref::<MouseEvent>().buttons()) {
        return app.cancel_mouse();
    }
    let before = app.devices.pressed;
    if app.is_playing() {
        app.mouse_input(Input::Move, at);
    }
    app.devices.idle = before == app.devices.pressed;
}

/// A screen reader or a switch device clicks a cell without pressing a button first.
fn assistive_click(app: &mut App, event: &Event) {
    match El::around(event, "[role=gridcell]")
        .filter(|_| event.unchecked_ref::<MouseEvent>().detail() == 0)
    {
        Some(element) => {
            let index = |name| element.get(name).parse::<u32>().map_or(0, |index| index as u16 - 1);
            app.board.cursor = Cell::new(index("aria-colindex"), index("aria-rowindex"));
            app.tap(app.board.cursor, false);
        }
        None => app.devices.idle = true,
    }
}

/// Ctrl with the wheel, or a trackpad's pinch, zooms a board that scrolls. Over any other board it
/// zooms the page as usual.
fn wheel(app: &mut App, event: &Event) {
    let wheel: &WheelEvent = event.unchecked_ref();
    if wheel.ctrl_key() && (app.board.layout.scrolls() || app.board.zoom() != Zoom::Auto) {
        event.prevent_default();
        let (at, cell) = (point(event), app.board.layout.cell);
        let step = (cell * (wheel.delta_y().abs() / 100.0).min(0.2)).max(1.0);
        app.board.hold(app.board.place(at), at, Zoom::Cell(cell - step.copysign(wheel.delta_y())));
    }
}

impl App {
    fn click_chords(&self, cell: Cell) -> bool {
        let wanted = self.settings.single_click_chord || self.devices.clicked == Some((cell, true));
        wanted && self.session.playback().held() == Held::Cell && self.session.game().is_open(cell)
    }

    fn mouse_input(&mut self, input: Input, at: [f64; 2]) {
        let place = self.board.visible_place(at);
        self.devices.pressed =
            cell_at(self.board.layout.size, place).filter(|_| self.devices.mouse.is_down());
        self.play_input(input, place);
    }

    pub(super) fn cancel_mouse(&mut self) {
        if let Some(input) = self.devices.mouse.cancel() {
            self.mouse_input(input, self.devices.pointer.unwrap_or_default());
        }
    }
}
