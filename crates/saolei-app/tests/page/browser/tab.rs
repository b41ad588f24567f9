//! A tab, and what the browser's own buttons do to it.

use std::cell::Ref;
use std::rc::Rc;

use saolei_app::app::{App, Msg};
use saolei_app::context::{Effect, Redraw};
use saolei_app::dialogs;
use saolei_app::platform::Note;

use super::Browser;
use super::page::{Page, Window};

/// Dropping it kills the page without a word, as a crash does.
pub struct Tab {
    pub browser: Browser,
    pub page: Rc<Page>,
}

impl Browser {
    /// Opens a new tab at the address that ends in `fragment`.
    pub fn open(&self, fragment: &str) -> Tab {
        self.open_with(fragment, [])
    }

    /// As [`Self::open`], for a tab that has `notes` of its own from before.
    pub fn open_with<const N: usize>(&self, fragment: &str, notes: [(Note, String); N]) -> Tab {
        self.load(Window { notes: notes.into(), addresses: vec![fragment.to_owned()], place: 0 })
    }

    fn load(&self, window: Window) -> Tab {
        let tab = Tab { browser: self.clone(), page: Page::load(self, window) };
        self.wait(1);
        tab
    }
}

impl Tab {
    /// A tab at Play, in a browser that has never been to the site.
    pub fn new() -> Self {
        Browser::new().open("")
    }

    /// A slow database keeps a page from starting.
    pub fn has_started(&self) -> bool {
        self.page.app.borrow().is_some()
    }

    pub fn app(&self) -> Ref<'_, App> {
        Ref::map(self.page.app.borrow(), |app| app.as_ref().expect("the page has started"))
    }

    /// Delivers a message, and lets nothing else happen.
    pub fn post(&self, message: Msg) {
        self.page.deliver(message);
        self.page.run();
    }

    /// Delivers a message, and lets a millisecond pass.
    pub fn send(&self, message: Msg) {
        self.post(message);
        self.browser.wait(1);
    }

    pub fn address(&self) -> String {
        let window = self.page.window.borrow();
        window.addresses[window.place].clone()
    }

    /// Types an address, or follows a link.
    pub fn visit(&self, fragment: &str) {
        self.page.window.borrow_mut().push(fragment);
        self.send(Msg::Arrived(fragment.to_owned()));
    }

    pub fn back(&self) {
        match self.page.has_overlay.get() {
            true => self.send(Msg::Dialog(dialogs::Msg::Close)),
            false => self.travel(-1),
        }
    }

    pub fn forward(&self) {
        self.travel(1);
    }

    fn travel(&self, steps: isize) {
        let mut window = self.page.window.borrow_mut();
        window.place = window.place.saturating_add_signed(steps).min(window.addresses.len() - 1);
        drop(window);
        self.send(Msg::Arrived(self.address()));
    }

    pub fn set_hidden(&self, is_hidden: bool) {
        self.send(Msg::Hidden(is_hidden));
    }

    pub fn close(self) {
        self.post(Msg::Leaving);
        self.kill();
    }

    pub fn kill(self) {
        let Self { browser, page } = self;
        drop(page);
        browser.wait(1);
    }

    #[must_use]
    pub fn reload(self) -> Self {
        self.post(Msg::Leaving);
        self.crash_and_reload()
    }

    #[must_use]
    pub fn crash_and_reload(self) -> Self {
        let Self { browser, page } = self;
        let window = page.window.take();
        drop(page);
        browser.load(window)
    }

    pub fn duplicate(&self) -> Self {
        let window = self.page.window.borrow().clone();
        self.browser.load(window)
    }

    /// The sounds, announcements and moves of the focus since this was last asked.
    pub fn effects(&self) -> Vec<Effect> {
        self.page.effects.take()
    }

    /// The most that has had to be drawn again since this was last asked.
    pub fn redraw(&self) -> Redraw {
        self.page.redraw.replace(Redraw::Nothing)
    }
}
