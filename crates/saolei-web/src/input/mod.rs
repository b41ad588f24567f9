//! Listens to the mouse, touch, the keyboard and the window.

mod keyboard;
mod mouse;
mod touch;

use saolei_app::input::{Mouse, Touches};
use saolei_rules::Cell;
use web_sys::ResizeObserver;

use crate::app::App;
use crate::dom::{self, Timer, el};

pub struct Devices {
    mouse: Mouse,
    /// Where the mouse is in the window, while it is the device that was used last.
    pointer: Option<[f64; 2]>,
    /// The cell under a held mouse button.
    pub pressed: Option<Cell>,
    /// The open number that the left button last went down on, and whether it did so twice running.
    clicked: Option<(Cell, bool)>,
    touches: Touches,
    /// The place on the board that a drag holds, and the cell size when it took hold.
    grip: ([f64; 2], f64),
    hold_timer: Timer,
    /// Set by a handler that changed nothing visible, to skip drawing.
    pub idle: bool,
}

impl Devices {
    pub fn new() -> Self {
        Self {
            mouse: Mouse::default(),
            pointer: None,
            pressed: None,
            clicked: None,
            touches: Touches::default(),
            grip: ([0.0; 2], 0.0),
            hold_timer: Timer::new(touch::hold_elapsed),
            idle: false,
        }
    }
}

pub fn listen() {
    mouse::listen();
    touch::listen();
    let window = dom::window();
    dom::on(&window, "keydown", keyboard::key_down);
    dom::on(&window, "blur", |app, _| app.release_input());
    dom::on(&dom::document(), "visibilitychange", |app, _| app.sync_pause());
    dom::on(&window, "pagehide", |app, _| app.save_before_leaving());
    dom::on(&window, "popstate", |app, _| {
        if !app.is_playing() {
            app.run("back");
        }
    });
    dom::on(&window, "hashchange", |app, _| app.open_link());
    dom::on(&el("scroller"), "scroll", |app, _| app.board.scrolled());
    let resized: dom::Handler = |app, _| app.board.invalidate_layout();
    dom::on(&window, "resize", resized);
    if let Ok(observer) = ResizeObserver::new(&dom::callback(resized)) {
        observer.observe(&el("table"));
        observer.observe(&el("side"));
    }
}

impl App {
    /// Lets go of every button and finger without acting.
    pub fn release_input(&mut self) {
        self.cancel_mouse();
        self.devices.touches = Touches::default();
        el("touch-cue").set_class_name("");
    }

    /// The cell under a finger that may yet tap or hold.
    pub fn touched_cell(&self) -> Option<Cell> {
        self.board.cell_under(self.devices.touches.resting()?)
    }
}
