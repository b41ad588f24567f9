//! The page. Its markup is `assets/index.html`; this crate fills it in and answers its events.
//!
//! All state is in one [`app::App`]. Each event changes it and then calls `render`, which touches
//! only what differs.

mod app;
mod board;
mod commands;
mod dialogs;
mod dom;
mod files;
mod hud;
mod input;
mod notice;
mod preferences;
mod screens;
mod sound;
mod store;
mod worker;

use wasm_bindgen::prelude::wasm_bindgen;

/// Starts the game. `worker_url` is the script that runs the solver.
#[wasm_bindgen]
pub fn start(worker_url: String) {
    dom::spawn(app::start(worker_url));
}
