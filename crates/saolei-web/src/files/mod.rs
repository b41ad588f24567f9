//! What comes into and goes out of the page: files, pasted text and links.

mod export;
mod import;
mod link;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event, File, FileList, HtmlInputElement};

use crate::app::App;
use crate::dom::{self, El, el};
pub use link::{add_way_back, linked_board};

fn listed(list: Option<FileList>) -> Vec<File> {
    list.map_or_else(Vec::new, |list| (0..list.length()).filter_map(|i| list.get(i)).collect())
}

/// The files of a picker, which is then emptied so that the same file can be picked again.
fn picked(id: &str) -> Vec<File> {
    let input = el(id);
    let files = listed(input.unchecked_ref::<HtmlInputElement>().files());
    input.set("value", "");
    files
}

fn paste(app: &mut App, event: &Event) {
    let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
    let (files, text) = (listed(data.files()), data.get_data("text").unwrap_or_default());
    if !files.is_empty() {
        app.open_files(files, false);
    } else if El::around(event, "input, textarea").is_none() && !text.is_empty() {
        app.open_text(&text);
    }
}

pub fn listen() {
    let window = dom::window();
    dom::on(&el("open-picker"), "change", |app, _| app.open_files(picked("open-picker"), false));
    dom::on(&el("import-picker"), "change", |app, _| app.open_files(picked("import-picker"), true));
    dom::on(&el("restore-picker"), "change", |app, _| {
        picked("restore-picker").into_iter().for_each(|file| app.restore(file))
    });
    dom::on(&window, "paste", paste);
    dom::on(&window, "dragover", |_, event| event.prevent_default());
    dom::on(&window, "drop", |app, event| {
        event.prevent_default();
        app.open_files(
            listed(
                event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files()),
            ),
            false,
        );
    });
}
