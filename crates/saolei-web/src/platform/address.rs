//! The address and the tab's history.
//!
//! An open dialog has an entry of its own, so that Back closes it. Closing it any other way leaves
//! that entry spent, to be used for whatever comes next, or else skipped by Back. Going back at
//! once would race with the player's next step.

use std::cell::{Cell, RefCell};

use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::History;

use crate::dom;

/// The page's address, and the part after any `#`.
pub fn parts() -> (String, String) {
    let href = dom::window().location().href().unwrap_or_default();
    let (page, fragment) = href.split_once('#').unwrap_or((&href, ""));
    (page.to_owned(), fragment.to_owned())
}

fn history() -> History {
    dom::window().history().unwrap_throw()
}

/// If the present entry is a dialog's, the fragment that it was added over.
fn fragment_beneath() -> Option<String> {
    history().state().ok()?.as_string()
}

/// A browser may refuse, as Safari does after many changes in a row. The page works on regardless.
fn write(fragment: &str, in_place: bool, beneath: Option<String>) {
    let url = [parts().0.as_str(), if fragment.is_empty() { "" } else { "#" }, fragment].concat();
    let state = beneath.map_or(JsValue::NULL, JsValue::from);
    let _ = match in_place {
        true => history().replace_state_with_url(&state, "", Some(&url)),
        false => history().push_state_with_url(&state, "", Some(&url)),
    };
}

#[derive(Default)]
pub struct Address {
    has_dialog: Cell<bool>,
    /// If the present entry is a dialog's: the fragment beneath it, and its own.
    dialog_entry: RefCell<Option<(String, String)>>,
}

impl Address {
    pub fn new() -> Self {
        let address = Self::default();
        address.look();
        address
    }

    /// Notes where the tab is now, and gives what [`Self::dialog_entry`] was.
    fn look(&self) -> Option<(String, String)> {
        self.dialog_entry.replace(fragment_beneath().map(|beneath| (beneath, parts().1)))
    }

    pub fn set(&self, fragment: &str, in_place: bool) {
        let beneath = fragment_beneath();
        write(fragment, in_place || beneath.is_some(), beneath.filter(|_| in_place));
        self.look();
    }

    pub fn set_dialog(&self, is_open: bool) {
        self.has_dialog.set(is_open);
        if is_open && fragment_beneath().is_none() {
            write(&parts().1, false, Some(parts().1));
            self.look();
        }
    }

    /// The tab has moved in its history. Gives the fragment that it has come to.
    pub fn moved(&self) -> String {
        let fragment = parts().1;
        match self.look() {
            Some((beneath, latest)) if beneath == fragment && fragment_beneath().is_none() => {
                // The two entries are one place, which may have changed its address meanwhile.
                write(&latest, true, None);
                if !self.has_dialog.get() {
                    let _ = history().back();
                }
                latest
            }
            _ => fragment,
        }
    }
}
