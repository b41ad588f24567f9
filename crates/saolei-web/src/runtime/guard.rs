//! Stops the second press of a double click, before anything hears of it, if what lies under the
//! pointer is no longer what the first press hit. [`Guard`] has the rule.

use std::cell::RefCell;
use std::rc::Rc;

use saolei_app::input::{Guard, Press};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

use crate::dom::{self, El, Listener, Phase};

/// What a press hit. Views reuse elements, so a button is known by what it says as well.
#[derive(PartialEq)]
struct Target(Option<El>, [Option<String>; 2]);

impl Target {
    fn of(event: &Event) -> Self {
        match El::around(event, "button, a, summary") {
            Some(button) => {
                let meaning = [button.text_content(), button.get_attribute("aria-expanded")];
                Self(Some(button), meaning)
            }
            None => Self(El::around(event, "label, select, [role=grid], dialog"), [None, None]),
        }
    }
}

#[derive(Default)]
struct State {
    guard: Guard<Target>,
    /// Whether the press under way is a finger's. Its mouse events are then only echoes.
    is_finger: bool,
    is_stopped: bool,
}

impl State {
    /// Says whether `event` is to be stopped.
    fn stops(&mut self, name: &str, event: &Event) -> bool {
        let mouse: &MouseEvent = event.unchecked_ref();
        match name {
            "keydown" => *self = Self::default(),
            "pointerdown" => {
                let pointer: &PointerEvent = event.unchecked_ref();
                self.is_finger = pointer.pointer_type() != "mouse";
                self.is_stopped =
                    self.is_finger && pointer.is_primary() && !self.allows(event, false);
            }
            "mousedown" if mouse.button() != 0 => return false,
            "mousedown" if !self.is_finger => {
                self.is_stopped = !self.allows(event, mouse.detail() > 1)
            }
            "click" => return std::mem::take(&mut self.is_stopped) && mouse.detail() > 0,
            _ => {}
        }
        self.is_stopped
    }

    fn allows(&mut self, event: &Event, is_repeat: bool) -> bool {
        let (at, time_ms) = (dom::point(event), event.time_stamp());
        self.guard.allows(Press {
            target: Target::of(event),
            at,
            time_ms,
            is_finger: self.is_finger,
            is_repeat,
        })
    }
}

pub fn listen() {
    let state = Rc::new(RefCell::new(State::default()));
    for name in ["keydown", "pointerdown", "mousedown", "click"] {
        let state = state.clone();
        let hear = move |event: Event| {
            if state.borrow_mut().stops(name, &event) {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
        };
        std::mem::forget(Listener::new(&dom::window(), name, Phase::Capture, Box::new(hear)));
    }
}
