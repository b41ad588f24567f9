//! Short forms of the browser calls that the page makes everywhere.
//!
//! Text only ever enters the page as text content or as an attribute value, never as markup.

use std::cell::Cell;
use std::future::Future;
use std::pin::Pin;

use js_sys::{Date, Function, Promise, Reflect};
use saolei_app::text::fixed;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AddEventListenerOptions, Document, Event, EventTarget, HtmlElement, Storage, Window,
};

use crate::app::{self, App};

thread_local! {
    static DOCUMENT: Document = window().document().unwrap_throw();
}

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    DOCUMENT.with(Document::clone)
}

pub fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// An element of the page. Changes that a browser cannot refuse return nothing.
#[derive(Clone, PartialEq)]
pub struct El(HtmlElement);

impl std::ops::Deref for El {
    type Target = HtmlElement;

    fn deref(&self) -> &HtmlElement {
        &self.0
    }
}

/// The element with this id, which `index.html` must have.
pub fn el(id: &str) -> El {
    El::from(DOCUMENT.with(|document| document.get_element_by_id(id)).expect_throw(id))
}

pub fn all(selector: &str) -> Vec<El> {
    let list = document().query_selector_all(selector).unwrap_throw();
    (0..list.length()).filter_map(|i| list.item(i)).map(El::from).collect()
}

impl El {
    pub fn from(value: impl Into<JsValue>) -> Self {
        Self(value.into().unchecked_into())
    }

    pub fn root() -> Self {
        Self::from(document().document_element().unwrap_throw())
    }

    pub fn new(tag: &str) -> Self {
        Self::from(document().create_element(tag).unwrap_throw())
    }

    /// The nearest element that matches `selector`, from an event's target upwards.
    pub fn around(event: &Event, selector: &str) -> Option<Self> {
        event.target()?.dyn_into::<web_sys::Element>().ok()?.closest(selector).ok()?.map(Self::from)
    }

    /// Appends a new element that holds `text`.
    pub fn add(&self, tag: &str, text: &str) -> Self {
        let child = Self::new(tag);
        child.set_text_content(Some(text));
        let _ = self.append_child(&child);
        child
    }

    /// Appends a button that runs `command`.
    pub fn add_button(&self, text: &str, command: &str) -> Self {
        let button = self.add("button", text);
        button.attr("type", "button").attr("data-do", command);
        button
    }

    /// Replaces the contents of a description list.
    pub fn pairs(&self, pairs: &[(&str, String)]) {
        self.clear();
        for (name, value) in pairs {
            let pair = self.add("div", "");
            pair.add("dt", name);
            pair.add("dd", value);
        }
    }

    pub fn clear(&self) -> &Self {
        self.set_text_content(None);
        self
    }

    /// Unchanged text is left alone, so that live regions do not repeat themselves.
    pub fn text(&self, text: &str) -> &Self {
        if self.text_content().as_deref() != Some(text) {
            self.set_text_content(Some(text));
        }
        self
    }

    pub fn get(&self, name: &str) -> String {
        self.get_attribute(name).unwrap_or_default()
    }

    pub fn attr(&self, name: &str, value: &str) -> &Self {
        if self.get_attribute(name).as_deref() != Some(value) {
            let _ = self.set_attribute(name, value);
        }
        self
    }

    /// Sets an ARIA state.
    pub fn state(&self, name: &str, on: bool) -> &Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    pub fn flag(&self, name: &str, on: bool) -> &Self {
        let _ = self.toggle_attribute_with_force(name, on);
        self
    }

    pub fn show(&self, shown: bool) -> &Self {
        self.flag("hidden", !shown)
    }

    pub fn enable(&self, enabled: bool) -> &Self {
        self.flag("disabled", !enabled)
    }

    pub fn css(&self, property: &str, value: &str) -> &Self {
        let _ = self.style().set_property(property, value);
        self
    }

    pub fn px(&self, property: &str, pixels: f64) -> &Self {
        self.css(property, &(fixed(pixels, 5) + "px"))
    }

    pub fn set(&self, property: &str, value: impl Into<JsValue>) -> &Self {
        let _ = Reflect::set(self, &property.into(), &value.into());
        self
    }

    pub fn property(&self, name: &str) -> JsValue {
        Reflect::get(self, &name.into()).unwrap_or_default()
    }

    /// The value of a form control.
    pub fn value(&self) -> String {
        self.property("value").as_string().unwrap_or_default()
    }

    pub fn take_focus(&self) {
        let _ = self.focus();
    }

    /// The top left corner and the size, in the window.
    pub fn rect(&self) -> ([f64; 2], [f64; 2]) {
        let rect = self.get_bounding_client_rect();
        ([rect.left(), rect.top()], [rect.width(), rect.height()])
    }
}

/// What a part of the page last showed, so that drawing it can be skipped until that changes.
pub struct Shown<T>(Cell<Option<T>>);

impl<T> Default for Shown<T> {
    fn default() -> Self {
        Self(Cell::new(None))
    }
}

impl<T: Copy + PartialEq> Shown<T> {
    pub fn changes_to(&self, value: T) -> bool {
        self.0.replace(Some(value)) != Some(value)
    }
}

pub type Handler = fn(&mut App, &Event);

/// A function for the browser to call with an event.
pub fn callback(handler: Handler) -> Function {
    let call = move |event: Event| app::update(|app| handler(app, &event));
    Closure::<dyn Fn(Event)>::new(call).into_js_value().unchecked_into()
}

/// Listens for the life of the page to each of the space-separated `events`.
pub fn on(target: &EventTarget, events: &str, handler: Handler) {
    let (callback, options) = (callback(handler), AddEventListenerOptions::new());
    options.set_passive(false);
    for event in events.split(' ') {
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            event, &callback, &options,
        );
    }
}

/// A timeout that can be started again or stopped.
pub struct Timer {
    callback: Function,
    id: Option<i32>,
}

impl Timer {
    pub fn new(handler: Handler) -> Self {
        Self { callback: callback(handler), id: None }
    }

    pub fn start(&mut self, ms: u32) {
        self.stop();
        self.id = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&self.callback, ms as i32)
            .ok();
    }

    pub fn stop(&mut self) {
        if let Some(id) = self.id.take() {
            window().clear_timeout_with_handle(id);
        }
    }
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    // Boxing first keeps one copy of the spawning code in the download.
    let task: Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    wasm_bindgen_futures::spawn_local(task);
}

/// A future that `setup` settles, through its resolve and reject functions.
pub fn promise(setup: &mut dyn FnMut(Function, Function)) -> JsFuture {
    let mut setup = |resolve, reject| setup(resolve, reject);
    JsFuture::from(Promise::new(&mut setup))
}

/// Even for 0 ms, this lets the browser draw and take input in the middle of long work.
pub async fn sleep(ms: i32) {
    let _ = promise(&mut |resolve, _| {
        drop(window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ms))
    })
    .await;
}

pub async fn animation_frame() {
    let _ = promise(&mut |resolve, _| drop(window().request_animation_frame(&resolve))).await;
}

/// Waits until the browser has drawn what the page has done so far.
pub async fn drawn() {
    // The first callback comes before that frame is drawn, and the second after.
    for _ in 0..2 {
        if !document().hidden() {
            animation_frame().await;
        }
    }
}

/// Monotonic milliseconds.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Unix milliseconds.
pub fn date() -> i64 {
    Date::now() as i64
}

/// The local date, as days since 1 January 1970.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / 1440.0) as u32
}

pub fn entropy() -> u64 {
    let mut bytes = [0; 8];
    window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .unwrap_throw();
    u64::from_le_bytes(bytes)
}

/// Whether the browser has a feature that some lack, or that needs a secure address.
pub fn has(object: &JsValue, feature: &str) -> bool {
    Reflect::has(object, &feature.into()).unwrap_or(false)
}
