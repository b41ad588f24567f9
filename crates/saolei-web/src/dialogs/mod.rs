//! The dialogs. Opening or closing one never touches the game.

mod custom;
mod history;
mod statistics;

use js_sys::{Date, Object, Reflect};
use saolei_app::text::Language;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::app::App;
use crate::dom::{self, El, all, el};
pub use history::HistoryView;

pub fn listen() {
    dom::on(&el("custom-form"), "input", |app, _| app.show_custom_limits());
    dom::on(&el("custom-form"), "submit", |app, event| {
        event.prevent_default();
        app.start_custom();
    });
    dom::on(&el("paste-form"), "submit", |app, event| {
        event.prevent_default();
        app.open_text(&el("paste-text").value());
    });
    dom::on(&el("statistics"), "change", |app, _| app.show_statistics());
    dom::on(&el("history-filters"), "change", |app, _| app.filter_history());
    dom::on(&el("analysis-size"), "change", |app, _| app.resize_analysis());
    dom::on(&el("replay-seek"), "input", |app, _| {
        app.seek_replay(el("replay-seek").value().parse().unwrap_or(0))
    });
    for dialog in all("dialog") {
        // The event comes late, when the dialog may be open again with a new message in it.
        dom::on(&dialog, "close", |app, event| {
            if El::around(event, "dialog:not([open])")
                .is_some_and(|dialog| dialog.contains(Some(&el("notice"))))
            {
                app.dismiss_notice();
            }
        });
    }
}

fn show(id: &str) {
    let _ = el(id).unchecked_ref::<HtmlDialogElement>().show_modal();
}

fn close(dialog: &El) {
    dialog.unchecked_ref::<HtmlDialogElement>().close();
}

pub fn close_all() {
    all("dialog[open]").iter().for_each(close);
}

pub fn close_top() {
    all("dialog[open]").last().into_iter().for_each(close);
}

/// A Unix time in the player's time zone and language.
pub fn local_date(date: i64, language: Language, with_time: bool) -> String {
    let options = Object::new();
    let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    if with_time {
        let _ = Reflect::set(&options, &"timeStyle".into(), &"short".into());
    }
    // The browser's own region sets the order of day and month, if it is of this language.
    let own = dom::window()
        .navigator()
        .language()
        .filter(|tag| tag.starts_with(&language.tag()[..2]) && !tag.contains('@'));
    Date::new(&(date as f64).into())
        .to_locale_string(own.as_deref().unwrap_or(language.tag()), &options)
        .into()
}

impl App {
    pub fn open_dialog(&mut self, name: &str) {
        self.release_input();
        close_all();
        match name {
            "custom-dialog" => self.fill_custom(),
            "statistics" => self.open_statistics(),
            "history" => self.open_history(),
            "daily" => self.load_history(false, Self::show_daily),
            _ => {}
        }
        show(name);
    }

    /// Asks, on top of any dialog that is open, whether to run `command`. The texts' keys start with `topic`.
    pub fn confirm(&mut self, topic: &str, command: &str) {
        self.release_input();
        el("confirm-title").text(self.named(topic, "title"));
        el("confirm-text").text(self.named(topic, "text"));
        el("confirm-button")
            .text(self.named(topic, "button"))
            .attr("data-do", &["confirmed:", command].concat());
        show("confirm");
    }
}
