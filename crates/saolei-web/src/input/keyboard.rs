//! The keyboard.

use saolei_rules::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::app::{App, Screen};
use crate::dom::{self, El};

/// Further than any board reaches.
const EDGE: i32 = 2000;
const PAGE: i32 = 10;

pub fn key_down(app: &mut App, event: &Event) {
    let keyboard: &KeyboardEvent = event.unchecked_ref();
    let key = El::from(event).property("key").as_string().unwrap_or_default().to_ascii_lowercase();
    if let Some(dialog) = dom::all("dialog[open]").pop() {
        return if key == "tab" {
            trap_focus(&dialog, keyboard)
        };
    }
    if key == "tab" {
        El::root().flag("data-keys", true);
        app.devices.pointer = None;
    }
    let typing = El::around(event, "input, select, textarea").is_some()
        && !(key.len() == 2 && key.starts_with('f'));
    let corner = keyboard.ctrl_key() && (key == "home" || key == "end");
    if typing || keyboard.alt_key() || keyboard.meta_key() || (keyboard.ctrl_key() && !corner) {
        return;
    }
    let on_control = El::around(event, "button, a, summary").is_some();
    if app.move_by_key(&key, corner) || app.act_by_key(&key, keyboard.repeat(), on_control) {
        event.prevent_default();
    }
}

/// A modal dialog lets Tab leave for the browser's own controls; this wraps it round instead.
fn trap_focus(dialog: &El, event: &KeyboardEvent) {
    let mut controls = dom::all(&format!(
        "#{} :is(button, input, select, textarea, [tabindex]):not(:disabled)",
        dialog.id()
    ));
    controls.retain(|control| control.offset_width() > 0);
    if event.shift_key() {
        controls.reverse();
    }
    if let (Some(first), Some(last)) = (controls.first(), controls.last())
        && dom::document().active_element().map(El::from).as_ref() == Some(last)
    {
        event.prevent_default();
        first.take_focus();
    }
}

impl App {
    fn use_keys(&mut self) {
        El::root().flag("data-keys", true);
        self.devices.pointer = None;
        self.board.take_focus();
    }

    fn move_by_key(&mut self, key: &str, corner: bool) -> bool {
        let by = match key {
            "arrowleft" => [-1, 0],
            "arrowright" => [1, 0],
            "arrowup" => [0, -1],
            "arrowdown" => [0, 1],
            "home" => [-EDGE, if corner { -EDGE } else { 0 }],
            "end" => [EDGE, if corner { EDGE } else { 0 }],
            "pageup" => [0, -PAGE],
            "pagedown" => [0, PAGE],
            _ => return false,
        };
        self.use_keys();
        self.board.move_cursor(self.board.layout.step(self.board.cursor, by));
        true
    }

    /// The cell under the mouse if that was used last and is over the board.
    fn pointed_cell(&self) -> Option<Cell> {
        self.board.cell_under(self.devices.pointer?)
    }

    fn act_on_cell(&mut self, pointed: Option<Cell>, marking: bool) {
        match pointed {
            Some(cell) => {
                self.board.take_focus();
                self.board.cursor = cell;
            }
            None => {
                self.use_keys();
                self.board.bring_into_view(self.board.cursor);
            }
        }
        self.activate(self.board.cursor, marking);
    }

    /// Says whether the key is ours.
    fn act_by_key(&mut self, key: &str, repeat: bool, on_control: bool) -> bool {
        self.board.measure();
        let pointed = self.pointed_cell();
        let analysing = matches!(self.screen, Screen::Analysis(_));
        if analysing && self.type_cell(key, pointed.unwrap_or(self.board.cursor)) {
            return true;
        }
        let command = match (key, &self.screen) {
            ("enter", _) if on_control => return false,
            (" ", _) if on_control && pointed.is_none() => return false,
            (" " | "p", Screen::Replay(_)) => "replay-toggle",
            (",", Screen::Replay(_)) => "replay-step:-1",
            (".", Screen::Replay(_)) => "replay-step:1",
            ("enter" | " " | "f", _) => {
                if !repeat {
                    self.act_on_cell(pointed.filter(|_| key != "enter"), key == "f");
                }
                return true;
            }
            ("f2" | "n", _) => "new",
            ("r", Screen::Play | Screen::Replay(_)) => "retry",
            ("p", Screen::Play) => "pause",
            ("h", Screen::Practice(_)) => "solution",
            ("h", Screen::Play | Screen::Analysis(_)) => "hint",
            ("o", Screen::Play) => "odds",
            ("u", Screen::Play) => "undo",
            ("f1" | "?", _) => "dialog:help",
            ("f4", _) => "dialog:statistics",
            ("+" | "=", _) => "zoom:1",
            ("-", _) => "zoom:-1",
            ("0", _) => "fit",
            ("escape", Screen::Play) => "cancel",
            ("escape", _) => "back",
            _ => return false,
        };
        if !repeat || command.starts_with("zoom") || command.starts_with("replay-step") {
            self.run(command);
        }
        true
    }
}
