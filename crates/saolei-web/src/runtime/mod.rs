//! Hands each message to the app, carries out the effects, and has the result drawn.
//!
//! After a panic or an exception the loader shows the crash notice, and the app takes no more messages.

mod events;
mod guard;

use std::cell::{Cell, Ref, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use js_sys::Promise;
use saolei_app::app::{App, Fetch, Msg};
use saolei_app::context::{Effect, Intent, Mailbox, Notice, Outbox, Redraw};
use saolei_app::text::t;
use wasm_bindgen::JsValue;

use crate::board::Board;
use crate::dom::{self, El};
use crate::platform::address::{self, Address};
use crate::platform::sound::Sound;
use crate::platform::{Browser, Site, browser, settled};

const GAME_PATIENCE_MS: i32 = 200;

pub struct Runtime {
    pub site: Site,
    app: RefCell<Option<App>>,
    /// Messages that came while another was being dealt with.
    queue: RefCell<VecDeque<Msg>>,
    /// Has the views drawn again.
    redraw: RefCell<Option<Box<dyn Fn()>>>,
    boards: RefCell<Vec<Weak<Board>>>,
    /// Whether the board is to take the keyboard once it is there.
    focus_wanted: Cell<bool>,
    is_stopped: Cell<bool>,
    address: Address,
    sound: RefCell<Sound>,
    announcer: El,
}

impl Runtime {
    pub async fn start(site: Site, fetch_rest: Fetch) -> Option<Rc<Self>> {
        let announcer = El::from(dom::document().body()?).add("unseen");
        announcer.attr("id", "announcer").attr("aria-live", "polite");
        let runtime = Rc::new(Self {
            site: site.clone(),
            app: RefCell::default(),
            queue: RefCell::default(),
            redraw: RefCell::default(),
            boards: RefCell::default(),
            focus_wanted: Cell::new(false),
            is_stopped: Cell::new(false),
            address: Address::new(),
            sound: RefCell::default(),
            announcer,
        });
        let fragment = address::parts().1;
        let (app, outbox) =
            App::start(Rc::new(Browser::new(site)), &fragment, runtime.mailbox(), fetch_rest)
                .await?;
        // The address or the tab may have changed during the wait.
        let now = address::parts().1;
        runtime.app.replace(Some(app));
        runtime.carry_out(outbox);
        events::listen(&runtime);
        guard::listen();
        if now != fragment {
            runtime.address.set(&now, true);
            runtime.send(Msg::Arrived(now));
        }
        runtime.send(Msg::Hidden(dom::document().hidden()));
        Some(runtime)
    }

    /// Gives Play a moment to find its game, so that the page is not first drawn without a board.
    pub async fn await_game(self: &Rc<Self>) {
        let patience = Promise::new(&mut |end, _| {
            let _ = dom::window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&end, GAME_PATIENCE_MS);
            let runtime = self.clone();
            let look = move || {
                if !runtime.app().is_some_and(|app| app.is_finding_game()) {
                    let _ = end.call0(&JsValue::UNDEFINED);
                }
            };
            look();
            self.set_redraw(Box::new(look));
        });
        settled(patience).await;
    }

    /// Reads the history once the page has been drawn, since the first result or statistics need it.
    pub async fn read_ahead(self: &Rc<Self>) {
        settled(browser::frame()).await;
        settled(browser::sleep(0)).await;
        self.send(Msg::Intent(Intent::ReadAhead));
    }

    pub fn mailbox(self: &Rc<Self>) -> Mailbox<Msg> {
        let runtime = self.clone();
        Mailbox::new(move |message| runtime.send(message))
    }

    pub fn send(self: &Rc<Self>, message: Msg) {
        if self.is_stopped.get() {
            return;
        }
        self.queue.borrow_mut().push_back(message);
        if !self.drain() {
            let runtime = self.clone();
            dom::spawn(async move {
                runtime.drain();
            });
        }
    }

    /// Stops the clock, and then everything. If the failure came in the middle of a message, the app
    /// is still borrowed, so nothing half-done is saved.
    fn stop(self: &Rc<Self>) {
        self.send(Msg::Hidden(true));
        self.is_stopped.set(true);
    }

    /// Says whether the app was free to take the messages.
    fn drain(&self) -> bool {
        loop {
            let outbox = {
                let Ok(mut app) = self.app.try_borrow_mut() else { return false };
                let Some(app) = app.as_mut() else { return false };
                let Some(message) = self.queue.borrow_mut().pop_front() else { return true };
                app.update(message)
            };
            self.carry_out(outbox);
        }
    }

    /// The app, for drawing. There is none after a crash.
    pub fn app(&self) -> Option<Ref<'_, App>> {
        Ref::filter_map(self.app.try_borrow().ok()?, Option::as_ref).ok()
    }

    fn carry_out(&self, Outbox { effects, redraw, .. }: Outbox) {
        for effect in effects {
            match effect {
                Effect::Run(task) => wasm_bindgen_futures::spawn_local(task),
                Effect::Address { fragment, in_place } => self.address.set(&fragment, in_place),
                Effect::Overlay(is_open) => self.address.set_dialog(is_open),
                Effect::Announce(text) => {
                    // A new node is spoken even when its words are the same as the last.
                    self.announcer.set_text_content(None);
                    self.announcer.add("").set_text_content(Some(&text));
                }
                Effect::Sound(tune) => self.sound.borrow_mut().play(tune),
                Effect::FocusBoard => self.focus_wanted.set(true),
                Effect::Install if browser::install() => {}
                Effect::Install => {
                    let advice = Notice::lasting(t::STORAGE_HOW_TO_INSTALL);
                    self.queue.borrow_mut().push_back(Msg::Intent(Intent::Notify(advice)));
                }
            }
        }
        match redraw {
            Redraw::Nothing => {}
            Redraw::Boards => self.boards().iter().for_each(|board| board.paint()),
            Redraw::Page => self.redraw.borrow().iter().for_each(|redraw| redraw()),
        }
    }

    pub fn set_redraw(&self, redraw: Box<dyn Fn()>) {
        self.redraw.replace(Some(redraw));
    }

    /// Has `board` painted whenever a scene may have changed, for as long as it is mounted.
    pub fn add_board(&self, board: &Rc<Board>) {
        let mut boards = self.boards.borrow_mut();
        boards.retain(|board| board.strong_count() > 0);
        boards.push(Rc::downgrade(board));
    }

    fn boards(&self) -> Vec<Rc<Board>> {
        self.boards.borrow().iter().filter_map(Weak::upgrade).collect()
    }

    pub fn want_focus(&self) {
        self.focus_wanted.set(true);
    }

    /// The views have been drawn. A board in a dialog never takes the focus unasked.
    pub fn drawn(&self) {
        let is_free = self.app().is_some_and(|app| app.dialog().is_none());
        if let Some(board) = self.boards().first().filter(|_| is_free && self.focus_wanted.take()) {
            board.take_focus();
        }
    }

    fn has_board(&self) -> bool {
        !self.boards().is_empty()
    }
}
