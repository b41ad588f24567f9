//! The solver and the file readers, as a WebAssembly module that the page loads only when needed.

use js_sys::{Date, Function, Uint8Array};
use saolei_app::worker::{self, Host};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::TextDecoder;

/// Does one of the page's jobs, and calls `post` with each message for the page. Says whether the
/// request was understood.
#[wasm_bindgen]
pub fn respond(request: &[u8], post: &Function) -> bool {
    let host = Host {
        gbk: &|bytes| TextDecoder::new_with_label("gbk").ok()?.decode_with_u8_array(bytes).ok(),
        utc_offset: &|date| -Date::new(&(date as f64).into()).get_timezone_offset() as i32,
    };
    let post = |message: &[u8]| drop(post.call1(&JsValue::NULL, &Uint8Array::from(message)));
    worker::respond(request, &host, &post).is_some()
}
