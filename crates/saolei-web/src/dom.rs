//! Short forms of the browser calls that the board and the runtime make. Views need none of them.

use js_sys::Reflect;
use saolei_api::text::fixed;
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Document, Element, Event, EventTarget, HtmlElement, Window,
};

/// A point or a size, in CSS pixels.
pub type Point = [f64; 2];

thread_local! {
    static DOCUMENT: Document = window().document().unwrap_throw();
}

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    DOCUMENT.with(Document::clone)
}

pub fn property(of: &JsValue, name: &str) -> JsValue {
    Reflect::get(of, &name.into()).unwrap_or_default()
}

#[wasm_bindgen]
extern "C" {
    /// An event of the mouse or a finger. `web-sys` would round its place to whole pixels.
    type Pointed;

    #[wasm_bindgen(method, getter = clientX)]
    fn x(this: &Pointed) -> f64;
    #[wasm_bindgen(method, getter = clientY)]
    fn y(this: &Pointed) -> f64;
}

/// Where an event happened in the window.
pub fn point(event: &Event) -> Point {
    let event: &Pointed = event.unchecked_ref();
    [event.x(), event.y()].map(|at| if at.is_nan() { 0.0 } else { at })
}

/// The browser's name for a key, in lower case. Autofill sends key events that have none.
pub fn key(event: &Event) -> String {
    property(event, "key").as_string().unwrap_or_default().to_ascii_lowercase()
}

/// An element. Changes that a browser cannot refuse return nothing.
#[derive(Clone, PartialEq)]
pub struct El(HtmlElement);

impl std::ops::Deref for El {
    type Target = HtmlElement;

    fn deref(&self) -> &HtmlElement {
        &self.0
    }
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

    /// A copy, without the children.
    pub fn copy(&self) -> Self {
        Self::from(self.clone_node().unwrap_throw())
    }

    /// Appends a new `div` of this class.
    pub fn add(&self, class: &str) -> Self {
        let child = Self::new("div");
        child.set_class_name(class);
        let _ = self.append_child(&child);
        child
    }

    /// The nearest element that matches `selector`, from an event's target upwards.
    pub fn around(event: &Event, selector: &str) -> Option<Self> {
        event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?.map(Self::from)
    }

    /// Whether an event happened on this element or inside it.
    pub fn has(&self, event: &Event) -> bool {
        self.contains(event.target().as_ref().and_then(JsCast::dyn_ref))
    }

    pub fn attr(&self, name: &str, value: &str) -> &Self {
        let _ = self.set_attribute(name, value);
        self
    }

    pub fn flag(&self, name: &str, on: bool) -> &Self {
        let _ = self.toggle_attribute_with_force(name, on);
        self
    }

    pub fn css(&self, property: &str, value: &str) -> &Self {
        let _ = self.style().set_property(property, value);
        self
    }

    pub fn px(&self, property: &str, pixels: f64) -> &Self {
        self.css(property, &(fixed(pixels, 5) + "px"))
    }

    /// Takes the keyboard, without the jump that focusing a large element can cause.
    pub fn take_focus(&self) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = self.focus_with_options(&options);
    }

    /// The top left corner and the size, in the window.
    pub fn rect(&self) -> (Point, Point) {
        let rect = self.get_bounding_client_rect();
        ([rect.left(), rect.top()], [rect.width(), rect.height()])
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// On the event's way down to its target.
    Capture,
    Bubble,
}

/// Listens until it is dropped.
pub struct Listener {
    target: EventTarget,
    event: &'static str,
    phase: Phase,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(
        target: &EventTarget,
        event: &'static str,
        phase: Phase,
        handler: Box<dyn Fn(Event)>,
    ) -> Self {
        let (handler, options) = (Closure::wrap(handler), AddEventListenerOptions::new());
        options.set_passive(false);
        options.set_capture(phase == Phase::Capture);
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            event,
            handler.as_ref().unchecked_ref(),
            &options,
        );
        Self { target: target.clone(), event, phase, handler }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let (handler, capture) =
            (self.handler.as_ref().unchecked_ref(), self.phase == Phase::Capture);
        let _ =
            self.target.remove_event_listener_with_callback_and_bool(self.event, handler, capture);
    }
}

/// Runs a future. Boxing it first keeps one copy of the spawning code in the download.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: saolei_app::platform::Pending<()> = Box::pin(task);
    wasm_bindgen_futures::spawn_local(task);
}
