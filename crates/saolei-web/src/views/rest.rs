//! All that play does not need. `cargo xtask web` splits whatever only [`link`] can reach into a
//! download of its own.

use std::cell::Cell;

use saolei_app::app::{App, Msg, REST, Rest};
use saolei_app::dialogs::{self, Dialog};
use saolei_app::platform::Pending;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::Html;

use crate::board::Source;
use crate::ui::Ui;

pub struct Views {
    pub place: fn(&App, &Ui<Msg>) -> Html,
    pub dialog: fn(&Dialog, &Ui<dialogs::Msg>, Source) -> Html,
}

static VIEWS: Views = Views { place: super::routes::view, dialog: super::dialogs::view };

thread_local! {
    static FETCHED: Cell<Option<&'static Views>> = const { Cell::new(None) };
}

#[wasm_split(rest, fallible)]
fn link() -> Result<(&'static Rest, &'static Views), SplitLoaderError> {
    Ok((&REST, &VIEWS))
}

pub fn fetch() -> Pending<Option<&'static Rest>> {
    Box::pin(async {
        let (rest, views) = link().await.ok()?;
        FETCHED.set(Some(views));
        Some(rest)
    })
}

/// The app shows nothing that needs these before they are here.
pub fn views() -> Option<&'static Views> {
    FETCHED.get()
}
