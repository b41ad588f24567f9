//! The page. `saolei-app` holds all of its state; this crate draws that, and lends it a browser.
//!
//! The [`runtime`] hands each message to the app and carries out its effects. [`views`] are
//! functions of the app's state, and a [`board`] draws its own cells.

mod board;
mod dom;
mod platform;
mod runtime;
mod ui;
mod views;

use wasm_bindgen::prelude::wasm_bindgen;

/// Starts the game, and says whether it could.
#[wasm_bindgen]
pub async fn start(site: platform::Site) -> bool {
    let Some(runtime) = runtime::Runtime::start(site, views::fetch_rest).await else {
        return false;
    };
    runtime.await_game().await;
    views::mount(runtime.clone());
    dom::spawn(async move { runtime.read_ahead().await });
    true
}
