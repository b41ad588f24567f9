//! What `browser.js` and the loader give the page.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::DataTransfer;

#[wasm_bindgen(module = "/src/platform/browser.js")]
extern "C" {
    pub fn sleep(ms: u32) -> Promise;
    pub fn frame() -> Promise;
    pub fn persist() -> Promise;
    pub fn copy(text: &str) -> Promise;
    pub fn share(text: &str) -> Promise;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(js_name = savePicture)]
    pub fn save_picture(name: &str, src: &str);
    pub fn download(name: &str, parts: &Array);
    pub fn transferred(data: &DataTransfer) -> Promise;
    pub fn pasted() -> Promise;
    #[wasm_bindgen(js_name = pictureAddress)]
    pub fn picture_address(bytes: &[u8]) -> String;
    pub fn install() -> bool;
    pub fn vibrate(ms: u32);
    #[wasm_bindgen(js_name = isTouched)]
    pub fn is_touched() -> bool;
    #[wasm_bindgen(js_name = namePart)]
    pub fn name_part(tag: &str, date: f64, weekday: bool) -> String;
    #[wasm_bindgen(js_name = formatDate)]
    pub fn format_date(tag: &str, date: f64, with_time: bool, utc: bool) -> String;

    pub type LockRequest;
    pub fn lock(name: &str, if_available: bool, steal: bool) -> LockRequest;
    #[wasm_bindgen(method, getter)]
    pub fn granted(this: &LockRequest) -> Promise;
    #[wasm_bindgen(method, getter)]
    pub fn stolen(this: &LockRequest) -> Promise;
    #[wasm_bindgen(method)]
    pub fn release(this: &LockRequest);
}

#[wasm_bindgen]
extern "C" {
    /// What the build knows of the site. `loader.js` makes it.
    #[derive(Clone)]
    pub type Site;
    /// The address of the worker's script.
    #[wasm_bindgen(method, getter)]
    pub fn worker(this: &Site) -> String;
    /// The address of the script of the worker that reads pictures.
    #[wasm_bindgen(method, getter)]
    pub fn scanner(this: &Site) -> String;
    /// English comes first.
    #[wasm_bindgen(method, getter)]
    pub fn languages(this: &Site) -> Vec<Language>;
    /// Fetches a language's texts: the `whole` of them, or those that play needs.
    #[wasm_bindgen(method)]
    pub fn texts(this: &Site, language: &Language, whole: bool) -> Promise;
    /// Puts what is outside the app into a language: the manifest, and the crash notice's three texts.
    #[wasm_bindgen(method)]
    pub fn translate(this: &Site, tag: &str, title: &str, text: &str, button: &str);

    pub type Language;
    /// The name of its folder.
    #[wasm_bindgen(method, getter)]
    pub fn code(this: &Language) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Language) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn tag(this: &Language) -> String;
}
