//! Boards in the page's address.

use saolei_app::records::Origin;
use saolei_formats::link;
use saolei_rules::Minefield;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::app::{self, App};
use crate::dom::{self, el};

/// The page's address, and the part after any `#`.
fn address() -> (String, String) {
    let href = dom::window().location().href().unwrap_or_default();
    let (page, fragment) = href.split_once('#').unwrap_or((&href, ""));
    (page.to_owned(), fragment.to_owned())
}

pub fn linked_board() -> Option<Minefield> {
    // The format lets the mines be left out, but in an address that means it was cut short.
    let fragment = address().1;
    link::parse(&fragment).ok().filter(|_| fragment.to_ascii_lowercase().contains("m="))
}

/// Makes the browser's Back button lead to the game instead of away from the page. Any link is
/// dropped first, or going back to it later would open that board again.
pub fn add_way_back() {
    let Ok(history) = dom::window().history() else { return };
    if !history.state().is_ok_and(|state| state.is_truthy()) {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address().0));
        let _ = history.push_state(&JsValue::TRUE, "");
    }
}

impl App {
    /// Opens the board in the address, unless it is the one in hand, as it is after a reload.
    pub fn open_link(&mut self) {
        if !address().1.contains('=') {
            return;
        }
        match linked_board() {
            Some(field)
                if self.holds_link(&field) && self.session.about().origin != Origin::Fresh => {}
            Some(field) => {
                self.dismiss_notice();
                self.start_shared(field, None);
            }
            None => {
                self.warn(self.t("error.link"));
                self.forget_link();
            }
        }
    }

    fn holds_link(&self, field: &Minefield) -> bool {
        field == self.session.game().minefield()
    }

    /// Takes a link to any other board out of the address, so that a reload does not go back to it.
    pub fn forget_link(&self) {
        let (page, fragment) = address();
        if !fragment.is_empty() && !linked_board().is_some_and(|field| self.holds_link(&field)) {
            let _ = dom::window().history().and_then(|history| {
                history.replace_state_with_url(&JsValue::NULL, "", Some(&page))
            });
        }
    }

    pub fn copy_link(&mut self) {
        let board = link::write(&self.record_on_show().recording.minefield);
        let link = [address().0, board].join("#");
        el("link-text").set("value", link.as_str());
        let navigator = dom::window().navigator();
        let copy = dom::has(&navigator, "clipboard")
            .then(|| JsFuture::from(navigator.clipboard().write_text(&link)));
        dom::spawn(async move {
            let copied = match copy {
                Some(copy) => copy.await.is_ok(),
                None => false,
            };
            app::update(|app| {
                if copied { app.notify(app.t("share.copied")) } else { app.open_dialog("link") }
            });
        });
    }
}
