//! What happens to the window as a whole.

use std::rc::Rc;

use saolei_app::app::Msg;
use saolei_app::context::{Intent, News};
use saolei_app::input::Shortcut;
use saolei_app::platform::{File, Note};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Event, KeyboardEvent, PageTransitionEvent,
    StorageEvent,
};

use super::Runtime;
use crate::dom::{self, El, Listener, Phase};
use crate::platform::{browser, files};

type Handler = fn(&Rc<Runtime>, &Event);

pub fn listen(runtime: &Rc<Runtime>) {
    let handlers: [(&str, Handler); 11] = [
        ("saolei-crash", |runtime, _| runtime.stop()),
        ("keydown", key_down),
        ("popstate", |runtime, _| runtime.send(Msg::Arrived(runtime.address.moved()))),
        ("pagehide", |runtime, _| runtime.send(Msg::Leaving)),
        ("pageshow", shown_again),
        ("storage", note_changed),
        ("visibilitychange", |runtime, _| runtime.send(Msg::Hidden(dom::document().hidden()))),
        ("paste", paste),
        ("saolei-share", |runtime, event| {
            for picture in files::listed(&dom::property(event, "detail")) {
                runtime.send(Msg::Intent(Intent::Tell(News::Picture(Rc::new(picture)))));
            }
        }),
        ("dragover", |_, event| event.prevent_default()),
        ("drop", |runtime, event| {
            event.prevent_default();
            event
                .unchecked_ref::<DragEvent>()
                .data_transfer()
                .into_iter()
                .for_each(|data| open(runtime, &data));
        }),
    ];
    for (event, handler) in handlers {
        let runtime = runtime.clone();
        // Keys come here last, after a board or a control has had its turn.
        let phase = if event == "keydown" { Phase::Bubble } else { Phase::Capture };
        std::mem::forget(Listener::new(
            &dom::window(),
            event,
            phase,
            Box::new(move |event| handler(&runtime, &event)),
        ));
    }
}

fn key_down(runtime: &Rc<Runtime>, event: &Event) {
    let (keyboard, key) = (event.unchecked_ref::<KeyboardEvent>(), dom::key(event));
    let Some(shortcut) = Shortcut::of(&key) else { return };
    let is_in = |selector| El::around(event, selector).is_some();
    let is_for_control = match shortcut {
        Shortcut::Space => {
            is_in("button, summary, select, textarea, input:not([type=range])")
                || !runtime.has_board()
        }
        _ => key.len() == 1 && is_in("select, textarea, input:not([type]), [type=date]"),
    };
    let is_browsers = keyboard.ctrl_key() || keyboard.alt_key() || keyboard.meta_key();
    let has_dialog = runtime.app().is_none_or(|app| app.dialog().is_some());
    let is_blank = !El::root().has_attribute("data-ready");
    if is_for_control || is_browsers || has_dialog || is_blank || event.default_prevented() {
        return;
    }
    event.prevent_default();
    if !keyboard.repeat() || shortcut.repeats() {
        runtime.send(Msg::Key(shortcut));
    }
}

/// A page that was frozen for Back has missed whatever other tabs did meanwhile.
fn shown_again(_: &Rc<Runtime>, event: &Event) {
    if event.unchecked_ref::<PageTransitionEvent>().persisted() {
        let _ = dom::window().location().reload();
    }
}

fn note_changed(runtime: &Rc<Runtime>, event: &Event) {
    let key = event.unchecked_ref::<StorageEvent>().key();
    let shared = [Note::Settings, Note::Sightings, Note::Learning, Note::HistoryStamp];
    let note = shared.into_iter().find(|note| Some(note.key()) == key.as_deref());
    note.into_iter().for_each(|note| runtime.send(Msg::NoteChanged(note)));
}

fn paste(runtime: &Rc<Runtime>, event: &Event) {
    let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
    if El::around(event, "input, textarea").is_none() || data.types().includes(&"Files".into(), 0) {
        open(runtime, &data);
    }
}

/// Opens the files that were dropped or pasted, or else the text.
fn open(runtime: &Rc<Runtime>, data: &DataTransfer) {
    let (runtime, text) = (runtime.clone(), data.get_data("text").unwrap_or_default());
    let listing = JsFuture::from(browser::transferred(data));
    dom::spawn(async move {
        let mut files = listing.await.map(|list| files::listed(&list)).unwrap_or_default();
        if files.is_empty() && !text.is_empty() {
            files.push(File::holding("", text.as_bytes()));
        }
        runtime.send(Msg::Intent(Intent::OpenFiles(files)));
    });
}
