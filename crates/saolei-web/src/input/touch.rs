//! Fingers and pens.

use saolei_app::input::Gesture;
use saolei_app::layout::Zoom;
use saolei_rules::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::mouse::point;
use crate::app::App;
use crate::dom::{self, El, el};

pub fn listen() {
    dom::on(&el("well"), "pointerdown", down);
    dom::on(&dom::window(), "pointermove", moved);
    dom::on(&dom::window(), "pointerup pointercancel", up);
    // Without this, iOS zooms on a double tap and magnifies on a hold, whatever `touch-action` says.
    dom::on(&el("scroller"), "touchstart", |app, event| {
        event.prevent_default();
        app.devices.idle = true;
    });
    // A second finger spoils a tap wherever it lands.
    dom::on(&dom::window(), "pointerdown", |app, event| match finger(event) {
        Some(_) if app.devices.touches.is_active() && El::around(event, "#well").is_none() => {
            down(app, event)
        }
        _ => app.devices.idle = true,
    });
}

fn finger(event: &Event) -> Option<i32> {
    let event: &PointerEvent = event.unchecked_ref();
    (event.pointer_type() != "mouse").then(|| event.pointer_id())
}

fn down(app: &mut App, event: &Event) {
    let Some(id) = finger(event)
        .filter(|_| app.devices.touches.is_active() || El::around(event, "#veil").is_none())
    else {
        app.devices.idle = true;
        return;
    };
    // No mouse events follow, and the touch outlives its cell if that scrolls out of view.
    event.prevent_default();
    let _ = el("well").set_pointer_capture(id);
    if event.unchecked_ref::<PointerEvent>().is_primary() {
        app.release_input();
    }
    El::root().flag("data-touch", true).flag("data-keys", false);
    let at = point(event);
    app.devices.pointer = None;
    app.board.measure();
    app.devices.touches.down(id, at);
    app.take_grip();
    app.await_hold();
    let waits = app.is_playing() && app.touched_cell().is_some_and(|cell| app.can_touch(cell));
    let cue = el("touch-cue");
    cue.px("left", at[0]).px("top", at[1]).css("--hold", &format!("{}ms", app.settings.hold_ms));
    cue.set_class_name(if waits { "waiting" } else { "" });
}

fn moved(app: &mut App, event: &Event) {
    match finger(event).and_then(|id| app.devices.touches.moved(id, point(event))) {
        Some(Gesture::Drag { at, scale }) => {
            el("touch-cue").set_class_name("");
            let (place, cell) = app.devices.grip;
            app.board.hold(
                place,
                at,
                if scale == 1.0 { app.board.zoom() } else { Zoom::Cell(cell * scale) },
            );
        }
        Some(Gesture::Crept) => app.await_hold(),
        Some(Gesture::Retract) if app.is_playing() => {
            app.session.retract_mark(app.board.cursor, dom::now());
            app.save();
        }
        _ => app.devices.idle = true,
    }
}

fn up(app: &mut App, event: &Event) {
    let cancelled = event.type_() == "pointercancel";
    let Some(id) = finger(event) else {
        app.devices.idle = !cancelled;
        return if cancelled {
            app.release_input()
        };
    };
    if cancelled {
        app.devices.touches.cancel(id);
    } else if let Some(gesture @ (Gesture::Tap(at) | Gesture::Hold(at))) =
        app.devices.touches.up(id, point(event))
    {
        app.board
            .cell_under(at)
            .into_iter()
            .for_each(|cell| app.tap(cell, gesture == Gesture::Hold(at)));
    }
    app.take_grip();
    let _ = el("touch-cue").class_list().remove_1("waiting");
}

pub fn hold_elapsed(app: &mut App, _: &Event) {
    // A hold on a number has no meaning of its own, so a slow tap there still chords.
    let Some(cell) = app.touched_cell().filter(|&cell| !app.is_playing() || app.can_touch(cell))
    else {
        return;
    };
    if app.devices.touches.hold_elapsed(app.is_playing() && !app.settings.tap_flags).is_some() {
        app.tap(cell, true);
    }
    el("touch-cue").set_class_name(if app.settings.tap_flags { "done dug" } else { "done" });
    let navigator = dom::window().navigator();
    if dom::has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(25);
    }
}

impl App {
    fn await_hold(&mut self) {
        self.devices.hold_timer.start(self.settings.hold_ms.clamp(100, 2000));
    }

    fn take_grip(&mut self) {
        self.devices.grip =
            (self.board.place(self.devices.touches.anchor()), self.board.layout.cell);
    }

    fn can_touch(&self, cell: Cell) -> bool {
        !self.session.status().is_over() && !self.session.game().is_open(cell)
    }

    /// A tap or a hold, which the dig and flag switch swaps. On a number, either chords.
    pub(super) fn tap(&mut self, cell: Cell, held: bool) {
        self.board.cursor = cell;
        let marking = if self.is_playing() {
            self.can_touch(cell) && held != self.settings.tap_flags
        } else {
            held
        };
        self.activate(cell, marking);
    }
}
