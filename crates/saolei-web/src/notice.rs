//! Messages: a passing note, a lasting warning, and what a screen reader hears.

use crate::app::App;
use crate::dom::{Timer, el};
use crate::store::Fault;

pub struct Notices {
    timer: Timer,
    /// The storage fault that the player has been told of, so that it is not told at every move.
    fault: Option<Fault>,
}

impl Notices {
    pub fn new() -> Self {
        Self { timer: Timer::new(|app, _| app.dismiss_notice()), fault: None }
    }
}

impl App {
    fn show_notice(&mut self, text: &str) {
        self.notices.timer.stop();
        // Only what is inside a modal dialog can be seen and reached while it is open.
        let host = crate::dom::all("dialog[open]").pop().unwrap_or_else(|| el("notices"));
        let notice = el("notice");
        let _ = host.append_child(&notice);
        notice.show(true);
        el("notice-text").text(text);
    }

    /// Shows `text` for a few seconds.
    pub fn notify(&mut self, text: &str) {
        self.show_notice(text);
        self.notices.timer.start(4000 + 40 * text.len() as u32);
    }

    /// Shows `text` until it is dismissed or replaced.
    pub fn warn(&mut self, text: &str) {
        self.show_notice(text);
    }

    /// Reports a failure of the worker. One that gives no reason means that it could not run.
    pub fn fail(&mut self, why: &str) {
        self.warn(if why.is_empty() { self.t("error.worker") } else { why });
    }

    pub fn dismiss_notice(&mut self) {
        el("notice").show(false);
        el("notice-text").clear();
    }

    pub fn describe_fault(&self, fault: Fault) -> &'static str {
        match fault {
            Fault::Unavailable => self.t("storage.unavailable"),
            Fault::Full => self.t("storage.full"),
            Fault::Newer => self.t("storage.newer"),
            Fault::Damaged => self.t("storage.damaged"),
        }
    }

    pub fn storage_fault(&mut self, fault: Fault) {
        if self.notices.fault.replace(fault) != Some(fault) {
            self.warn(self.describe_fault(fault));
        }
    }

    /// Says whether the last write of the game worked.
    pub fn storage_result(&mut self, result: Result<(), Fault>) {
        el("unsaved").show(result.is_err() || !self.saver.unstored.is_empty());
        match result {
            Err(fault) => self.storage_fault(fault),
            Ok(()) => self.devices.idle = true,
        }
    }
}

/// Tells a screen reader. A new node is spoken even when its words are the same as the last.
pub fn announce(text: &str) {
    el("announcer").clear().add("p", text);
}
