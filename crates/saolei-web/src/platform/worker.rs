//! The page's end of a Web Worker.

use std::rc::Rc;

use js_sys::Uint8Array;
use saolei_app::platform::Worker;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WorkerOptions, WorkerType};

use crate::dom::{self, Listener, Phase};

type Inbox = dyn Fn(Option<Vec<u8>>);

pub struct WebWorker {
    running: Option<(web_sys::Worker, [Listener; 2])>,
    inbox: Rc<Inbox>,
}

impl WebWorker {
    pub fn start(url: &str, inbox: Box<Inbox>) -> Self {
        let (inbox, options) = (Rc::<Inbox>::from(inbox), WorkerOptions::new());
        options.set_type(WorkerType::Module);
        let running = web_sys::Worker::new_with_options(url, &options).ok().map(|worker| {
            let listeners = ["message", "error"].map(|event| {
                let inbox = inbox.clone();
                let receive = move |event: Event| {
                    // The app reports the failure, so it is no crash of the page.
                    event.prevent_default();
                    inbox(
                        event
                            .unchecked_ref::<MessageEvent>()
                            .data()
                            .dyn_ref::<Uint8Array>()
                            .map(Uint8Array::to_vec),
                    );
                };
                Listener::new(&worker, event, Phase::Bubble, Box::new(receive))
            });
            (worker, listeners)
        });
        Self { running, inbox }
    }
}

impl Worker for WebWorker {
    fn post(&self, message: &[u8]) {
        if self
            .running
            .as_ref()
            .is_none_or(|(worker, _)| worker.post_message(&Uint8Array::from(message)).is_err())
        {
            let inbox = self.inbox.clone();
            dom::spawn(async move { inbox(None) });
        }
    }
}

impl Drop for WebWorker {
    fn drop(&mut self) {
        self.running.iter().for_each(|(worker, _)| worker.terminate());
    }
}
