//! The page's end of a Web Worker. It starts on first use and answers in order.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Function, Uint8Array};
use saolei_app::messages::{Answer, Request};
use saolei_app::text::Language;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WorkerOptions, WorkerType};

use crate::app::{self, App};
use crate::dom;

type Listener = Closure<dyn Fn(Event)>;
type Then = Box<dyn FnOnce(&mut App, Answer)>;

#[derive(Clone)]
pub struct Worker(Rc<RefCell<State>>);

struct State {
    url: String,
    running: Option<(web_sys::Worker, Listener)>,
    /// For each request that is not yet answered, the function that takes its answer.
    waiting: Vec<Function>,
}

impl Worker {
    pub fn new(url: &str) -> Self {
        Self(Rc::new(RefCell::new(State {
            url: url.to_owned(),
            running: None,
            waiting: Vec::new(),
        })))
    }

    /// Starts the worker, if it is not running, so that its first answer comes sooner.
    pub fn warm_up(&self) {
        let mut state = self.0.borrow_mut();
        if state.running.is_some() {
            return;
        }
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let Ok(worker) = web_sys::Worker::new_with_options(&state.url, &options) else { return };
        let this = self.clone();
        let listener = Listener::new(move |event: Event| this.receive(&event));
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        state.running = Some((worker, listener));
    }

    fn receive(&self, event: &Event) {
        let data = event.unchecked_ref::<MessageEvent>().data();
        if data.is_instance_of::<Uint8Array>() && !self.0.borrow().waiting.is_empty() {
            let resolve = self.0.borrow_mut().waiting.remove(0);
            let _ = resolve.call1(&JsValue::NULL, &data);
        } else {
            self.stop(&JsValue::FALSE);
        }
    }

    /// Ends the worker, and gives `outcome` to all who wait: null if cancelled, false if it failed.
    fn stop(&self, outcome: &JsValue) {
        let mut state = self.0.borrow_mut();
        if let Some((worker, _)) = &state.running {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        state.running = None;
        for resolve in std::mem::take(&mut state.waiting) {
            let _ = resolve.call1(&JsValue::NULL, outcome);
        }
    }

    /// Drops every request that is not yet answered.
    pub fn cancel(&self) {
        if !self.0.borrow().waiting.is_empty() {
            self.stop(&JsValue::NULL);
        }
    }

    /// Sends `request` at once. The future gives `None` if it is cancelled.
    pub fn ask(
        &self,
        request: &Request,
        language: Language,
    ) -> impl Future<Output = Option<Answer>> + use<> {
        self.warm_up();
        let message = Uint8Array::from(request.encode(language).as_slice());
        let reply = dom::promise(&mut |resolve, _| self.0.borrow_mut().waiting.push(resolve));
        let sent =
            self.0.borrow().running.as_ref().map(|(worker, _)| worker.post_message(&message));
        if sent != Some(Ok(())) {
            self.stop(&JsValue::FALSE);
        }
        async move {
            let reply = reply.await.ok().filter(|reply| !reply.is_null())?;
            let answer =
                reply.dyn_ref::<Uint8Array>().and_then(|bytes| Answer::decode(&bytes.to_vec()));
            Some(answer.unwrap_or(Answer::Failed(String::new())))
        }
    }

    pub fn ask_then(&self, request: &Request, language: Language, then: Then) {
        let answer = self.ask(request, language);
        dom::spawn(async move {
            if let Some(answer) = answer.await {
                app::update(|app| then(app, answer));
            }
        });
    }
}
