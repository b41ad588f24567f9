//! A board that mounts in any element. It is shown a [`Scene`], and reports [`BoardInput`].
//! Several can be up at once, and dropping one takes away all that it added to the page.

mod cells;
mod face;
mod keys;
mod mouse;
mod touch;
mod viewport;

use std::cell::RefCell;
use std::rc::Rc;

use saolei_app::context::{Mailbox, Shared};
use saolei_app::input::{Aim, BoardInput, Mouse};
use saolei_app::layout::Zoom;
use saolei_app::scene::{Handling, Mood, Scene, Spotlight, is_sunk};
use saolei_app::text::t;
use saolei_rules::{Cell, Held};
use wasm_bindgen::prelude::*;
use web_sys::{Event, ResizeObserver};

pub use face::tile_class;
pub use keys::ZOOM_STEP;

use crate::dom::{self, El, Listener, Phase};
use cells::Cells;
use face::Look;
use touch::Fingers;
use viewport::Viewport;

/// Calls its argument with the scene to show, if there is one.
pub type Source = Rc<dyn Fn(&mut dyn FnMut(&Scene, &Shared))>;

/// How a board is joined to the rest of the page.
#[derive(Clone)]
pub struct Wiring {
    pub source: Source,
    pub inputs: Mailbox<BoardInput>,
    /// Is told when what stands above the board has changed.
    pub readouts: Mailbox<Readout>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Readout {
    pub mines_left: i64,
    pub seconds: Option<u32>,
    pub has_face: bool,
    /// Whether some of the board is out of view, or the player has zoomed it.
    pub is_zoomable: bool,
}

/// The elements that a board is given.
pub struct Host {
    /// The board goes in here.
    pub well: El,
    /// This surrounds the well, and takes some of the room. The board sets its `data-mood`.
    pub frame: El,
    /// The frame may grow as large as this.
    pub room: El,
}

pub struct Board {
    state: RefCell<State>,
    wiring: RefCell<Wiring>,
    _listeners: Vec<Listener>,
    observer: Option<(ResizeObserver, Closure<dyn Fn()>)>,
}

struct State {
    view: Viewport,
    cells: Cells,
    /// The recorded mouse pointer of a replay.
    arrow: El,
    /// What lies over the cells, and the markup that it was last given.
    overlay: (El, String),
    /// The keyboard's cell.
    cursor: Cell,
    aim: Aim,
    mouse: Mouse,
    /// The cell under a held mouse button.
    pressed: Option<Cell>,
    fingers: Fingers,
    /// What the last scene and settings said.
    handling: Handling,
    is_under_way: bool,
    hold_ms: u32,
    spotlight: Spotlight,
    mood: Option<Mood>,
    readout: Option<Readout>,
    /// What handlers have for the app, and whether they have changed what is drawn.
    inputs: Vec<BoardInput>,
    is_dirty: bool,
}

type Handler = fn(&mut State, &Event);

impl Board {
    pub fn mount(host: Host, wiring: Wiring) -> Rc<Self> {
        let room = host.room.clone();
        let view = Viewport::new(host);
        let overlay = (view.scroller.add("overlay"), String::new());
        let (window, arrow) = (dom::window(), view.scroller.add("arrow"));
        arrow.flag("hidden", true);
        let own: [(&El, &str, Handler); 4] = [
            (&view.grid, "click", State::assistive_click),
            (&view.grid, "wheel", State::wheel),
            // Without this, iOS zooms on a double tap and magnifies on a hold, whatever `touch-action` says.
            (&view.scroller, "touchstart", |_, event| event.prevent_default()),
            (&view.scroller, "scroll", State::scrolled),
        ];
        // A press that begins on the board is followed wherever it goes.
        let anywhere: [(&str, Handler); 11] = [
            ("mousedown", State::mouse_down),
            ("mousemove", State::mouse_moved),
            ("mouseup", State::mouse_up),
            ("pointerdown", State::finger_down),
            ("pointermove", State::finger_moved),
            ("pointerup", State::finger_up),
            ("pointercancel", State::finger_cancelled),
            ("touchstart", State::count_fingers),
            ("keydown", State::key_down),
            ("blur", State::blurred),
            ("resize", |state, _| state.resized()),
        ];
        let own = own.map(|(element, event, handler)| {
            (web_sys::EventTarget::clone(element), event, handler)
        });
        let all = own
            .into_iter()
            .chain(anywhere.map(|(event, handler)| (window.clone().into(), event, handler)));
        Rc::new_cyclic(|this: &std::rc::Weak<Self>| {
            let listen = |(target, event, handler): (_, &'static str, Handler)| {
                let this = this.clone();
                let hear = move |event| {
                    this.upgrade().map_or((), |board| board.act(&|state| handler(state, &event)))
                };
                Listener::new(&target, event, Phase::Capture, Box::new(hear))
            };
            let listeners = all.map(listen).collect();
            let weak = this.clone();
            let resized = Closure::<dyn Fn()>::new(move || {
                weak.upgrade().map_or((), |board| board.act(&State::resized))
            });
            let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).ok();
            observer.iter().for_each(|observer| observer.observe(&room));
            let state = State {
                cells: Cells::new(view.grid.clone()),
                fingers: Fingers::new(this.clone(), &view.well),
                view,
                arrow,
                overlay,
                cursor: Cell::default(),
                aim: Aim::default(),
                mouse: Mouse::default(),
                pressed: None,
                handling: Handling::Still,
                is_under_way: false,
                hold_ms: 0,
                spotlight: Spotlight::default(),
                mood: None,
                readout: None,
                inputs: Vec::new(),
                is_dirty: false,
            };
            let (state, wiring) = (RefCell::new(state), RefCell::new(wiring));
            Self { state, wiring, _listeners: listeners, observer: observer.zip(Some(resized)) }
        })
    }

    pub fn rewire(&self, wiring: Wiring) {
        self.wiring.replace(wiring);
    }

    /// Changes the board's own state, then reports its inputs and draws it. An event that the board
    /// sets off itself meanwhile, as by taking the focus, is ignored.
    fn act(&self, change: &dyn Fn(&mut State)) {
        let inputs = self.state.try_borrow_mut().map(|mut state| {
            change(&mut state);
            std::mem::take(&mut state.inputs)
        });
        let (Ok(inputs), mailbox) = (inputs, self.wiring.borrow().inputs.clone()) else { return };
        inputs.into_iter().for_each(|input| mailbox.send(input));
        if self.state.borrow().is_dirty {
            self.paint();
        }
    }

    pub fn paint(&self) {
        let Wiring { source, readouts, .. } = self.wiring.borrow().clone();
        let mut changed = None;
        source(&mut |scene, shared| {
            let Ok(mut state) = self.state.try_borrow_mut() else { return };
            let readout = state.paint(scene, shared);
            changed = (state.readout.replace(readout) != Some(readout)).then_some(readout);
        });
        changed.into_iter().for_each(|readout| readouts.send(readout));
    }

    /// The frame has changed, so the room that it leaves must be measured again.
    pub fn reframe(&self) {
        self.act(&State::resized);
    }

    pub fn take_focus(&self) {
        self.act(&|state| state.view.grid.take_focus());
    }

    /// Makes the cells larger or smaller by `factor`, or else fits the board to its room.
    pub fn zoom(&self, factor: Option<f64>) {
        self.act(&|state| state.zoom(factor));
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.observer.iter().for_each(|(observer, _)| observer.disconnect());
    }
}

impl State {
    fn paint(&mut self, scene: &Scene, shared: &Shared) -> Readout {
        let is_relabelled = self.cells.set_words(&shared.words);
        if is_relabelled {
            self.view.grid.attr("aria-label", shared.words.get(t::HUD_BOARD));
        }
        self.view.suit(scene.may_turn, scene.wants_room);
        if self.view.prepare(scene.size, shared.settings.cell_size, self.cursor) {
            self.cells.clear();
            self.cursor = Cell::default();
        }
        if std::mem::replace(&mut self.handling, scene.handling) != scene.handling {
            self.view.grid.flag("data-live", scene.handling != Handling::Still);
        }
        (self.hold_ms, self.is_under_way, self.is_dirty) =
            (shared.settings.hold_ms, scene.is_under_way, false);
        if !scene.spotlight.is_same(&self.spotlight) {
            self.spotlight = scene.spotlight.clone();
            self.view.show(&self.spotlight.cells);
            self.cursor = self
                .spotlight
                .cells
                .first()
                .copied()
                .filter(|_| self.spotlight.moves_cursor)
                .unwrap_or(self.cursor);
        }
        let (pressing, cursor) = (scene.pressing(self.pressed, self.touched()), self.cursor);
        self.cells.paint(self.view.in_view(), cursor, &shared.words, &|cell| {
            let face = (scene.face)(cell);
            Look { face, sunk: is_sunk(cell, face.tile, pressing), cursor: cell == cursor }
        });
        let mut markup = String::new();
        for stroke in &scene.overlay {
            markup.extend(["<path class='", stroke.class, "' d='", &stroke.path, "'/>"]);
        }
        if markup != self.overlay.1 {
            let svg = ["<svg aria-hidden='true' viewBox='0 0 100 100'>", &markup, "</svg>"];
            self.overlay.0.set_inner_html(&svg.concat());
            self.overlay.1 = markup;
        }
        if scene.pointer.is_some() || !self.arrow.hidden() {
            let pointer = scene.pointer.filter(|_| pressing.is_some());
            let [x, y] =
                self.view.layout.to_screen(pointer.map_or([0.0; 2], |pointer| pointer.place));
            let [left, right] = pointer.map_or([false; 2], |pointer| [pointer.left, pointer.right]);
            self.arrow
                .flag("hidden", pointer.is_none())
                .px("left", x)
                .px("top", y)
                .flag("data-left", left)
                .flag("data-right", right);
        }
        let is_wary =
            |mood| mood == Mood::Calm && pressing.is_some_and(|(_, held)| held != Held::Nothing);
        let mood = scene.hud.mood.map(|mood| if is_wary(mood) { Mood::Wary } else { mood });
        // It changes twice in every click, so the views are not drawn again for it.
        if std::mem::replace(&mut self.mood, mood) != mood {
            match mood {
                Some(mood) => self.view.frame.attr("data-mood", face::mood_name(mood)),
                None => self.view.frame.flag("data-mood", false),
            };
        }
        Readout {
            mines_left: scene.hud.mines_left,
            seconds: scene.hud.seconds,
            has_face: mood.is_some(),
            is_zoomable: self.view.is_zoomable(),
        }
    }

    /// Whether an event is of the layer that this board is in: a dialog, or the page under none.
    fn is_in_reach(&self, event: &Event) -> bool {
        let own = self.view.grid.closest("dialog").ok().flatten().map(El::from);
        let top = dom::document().query_selector("dialog[open]").ok().flatten().map(El::from);
        own == top && own.is_none_or(|dialog| dialog.has(event))
    }

    fn scrolled(&mut self, _: &Event) {
        self.view.scrolled();
        self.is_dirty = true;
    }

    fn resized(&mut self) {
        self.view.invalidate();
        self.is_dirty = true;
    }

    /// Lets go of every button and finger without acting, when the window loses the keyboard.
    fn blurred(&mut self, event: &Event) {
        if event.target().is_some_and(|target| target == *dom::window()) {
            self.cancel_mouse();
            self.lift_fingers();
        }
    }

    fn zoom(&mut self, factor: Option<f64>) {
        self.view
            .zoom_to(factor.map_or(Zoom::Fit, |factor| Zoom::Cell(self.view.layout.cell * factor)));
        self.is_dirty = true;
    }

    /// Changes whether keys act under the mouse or on the ring, and shows which.
    fn aim(&mut self, change: impl FnOnce(&mut Aim)) {
        let had_ring = self.aim.shows_ring();
        change(&mut self.aim);
        if self.aim.shows_ring() != had_ring {
            self.view.grid.flag("data-ring", !had_ring);
        }
    }
}
