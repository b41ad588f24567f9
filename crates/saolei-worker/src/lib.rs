//! The solver and the file readers, as a WebAssembly module that the page loads only when needed.

use js_sys::Date;
use saolei_app::worker::{self, Host};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::TextDecoder;

/// Answers one of the page's requests.
#[wasm_bindgen]
pub fn respond(request: &[u8]) -> Vec<u8> {
    let host = Host {
        gbk: &|bytes| TextDecoder::new_with_label("gbk").ok()?.decode_with_u8_array(bytes).ok(),
        utc_offset: &|date| -Date::new(&(date as f64).into()).get_timezone_offset() as i32,
    };
    worker::respond(request, &host)
}
