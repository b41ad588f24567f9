//! Keeping the history, and telling the player when it is not being kept.

use super::{App, Msg};
use crate::context::{Cause, Intent, News, Notice, Offer, Task};
use crate::platform::Fault;
use crate::record::{Kind, Summary};
use crate::storage::Finished;
use crate::text::t;

/// With this many games of their own, or one win, a player has something to lose.
const WORTH_KEEPING: usize = 3;
/// A reading of the history that began ahead of a visit serves it, if it began this lately.
const FRESH_MS: f64 = 500.0;

#[derive(Default)]
pub struct Keeping {
    /// When the page started, in Unix milliseconds.
    began: i64,
    reading: Task,
    /// Until when the next visit needs no reading of its own.
    fresh_until: f64,
    /// Whether the history has changed since the reading under way began.
    is_stale: bool,
    /// Why the last write failed. The player is told once, and not at every move.
    failing: Option<Fault>,
    catching_up: Task,
    /// The browser's answer on keeping our data, once it has been asked.
    persistent: Option<bool>,
    asking: Task,
}

impl App {
    /// Whether some of what the player has done would not outlive the tab.
    pub fn is_unsaved(&self) -> bool {
        self.keeping.failing.is_some() || self.env.io.storage.refusal().is_some()
    }

    pub(super) fn begin_keeping(&mut self) {
        self.keeping.began = self.env.io.platform.date();
        let storage = self.env.io.storage.clone();
        if let Some(fault) =
            storage.refusal().or(self.env.settings.is_newer().then_some(Fault::Newer))
        {
            self.env.notify(fault.into());
        }
        let shell = self.env.io.shell.clone();
        self.env.detach(async move {
            if storage.sweep().await {
                shell.send(Intent::ReadHistory);
            }
        });
    }

    /// Another tab has written to the history. Even the first reading may have begun before that.
    pub(super) fn history_changed(&mut self) {
        if self.env.history.is_loaded() || self.keeping.reading.is_running() {
            self.read_history();
        }
    }

    pub(super) fn read_ahead(&mut self) {
        self.want_history();
        self.keeping.fresh_until = self.env.now() + FRESH_MS;
    }

    /// A tab of the first release does not say when it adds a game, so each visit to a place reads anew.
    pub(super) fn want_history(&mut self) {
        let fresh_until = std::mem::take(&mut self.keeping.fresh_until);
        let is_fresh = self.env.history.is_loaded() && self.env.now() < fresh_until;
        if !is_fresh && !self.keeping.reading.is_running() {
            self.read_history();
        }
    }

    pub(super) fn read_history(&mut self) {
        self.keeping.is_stale = self.keeping.reading.is_running();
        if !self.keeping.is_stale {
            let storage = self.env.io.storage.clone();
            self.keeping.reading =
                self.cx().spawn(async move { Msg::HistoryRead(storage.summaries().await) });
        }
    }

    pub(super) fn history_read(&mut self, summaries: Result<Vec<Summary>, Fault>) {
        match summaries {
            Ok(summaries) => self.env.shared.history.load(summaries),
            Err(fault) => self.report(fault),
        }
        self.tell(&News::Circumstances);
        self.warn_of_eviction();
        if self.keeping.is_stale {
            return self.read_history();
        }
        let io = self.env.io.clone();
        self.env.detach(async move {
            if !io.storage.is_in_step().await {
                io.shell.send(Intent::ReadHistory);
            }
        });
    }

    pub(super) fn archive(&mut self, game: Finished) {
        // A result that comes back after a reload is no occasion for a browser's prompt.
        let has_just_ended = game.summary.facts.date >= self.keeping.began;
        self.env.shared.history.add(game.summary.clone());
        let (stored, shell) = (self.env.io.storage.archive(game), self.env.io.shell.clone());
        self.env.detach(async move { shell.send(Intent::Stored(stored.await)) });
        if !self.env.history.is_loaded() {
            self.read_history();
        }
        if has_just_ended && self.keeping.persistent.is_none() && !self.keeping.asking.is_running()
        {
            let answer = self.env.io.platform.persist();
            self.keeping.asking = self.cx().spawn(async { Msg::Persisted(answer.await) });
        }
        self.warn_of_eviction();
    }

    /// Tells of a fault that was met in reading.
    pub(super) fn report(&mut self, fault: Fault) {
        match fault {
            Fault::Unavailable | Fault::Full => self.stored(Err(fault)),
            // The reading may have been for a place that the player has yet to arrive at.
            Fault::Newer | Fault::Damaged => {
                self.env.notify(Notice { cause: Cause::Lasting, ..fault.into() })
            }
        }
    }

    pub(super) fn stored(&mut self, result: Result<(), Fault>) {
        let storage = self.env.io.storage.clone();
        match (result, self.keeping.failing) {
            _ if storage.refusal().is_some() => return,
            (Err(fault), told) if told != Some(fault) => {
                self.notify(Notice { cause: Cause::Writing, ..fault.into() })
            }
            (Ok(()), Some(_)) if storage.is_behind() => {
                if !self.keeping.catching_up.is_running() {
                    self.keeping.catching_up = self.cx().spawn(async move {
                        Msg::Intent(Intent::Stored(storage.catch_up().await))
                    });
                }
                return;
            }
            (Ok(()), Some(_)) => {
                self.notices.end(Cause::Writing);
                self.env.request(Intent::ReadHistory);
            }
            _ => {}
        }
        self.keeping.failing = result.err();
    }

    pub(super) fn persisted(&mut self, granted: bool) {
        self.keeping.persistent = Some(granted);
        self.warn_of_eviction();
    }

    /// Says once that the browser may delete the history, when there is something to lose.
    fn warn_of_eviction(&mut self) {
        if self.keeping.persistent != Some(false)
            || self.env.settings.told_of_eviction
            || self.is_unsaved()
            || self.notice().is_some()
        {
            return;
        }
        let ranked = || {
            self.env
                .history
                .games()
                .iter()
                .filter(|game| crate::policy::unranked(&game.facts).is_none())
        };
        let own =
            self.env.history.games().iter().filter(|game| game.facts.kind() != Kind::Imported);
        if own.count() >= WORTH_KEEPING || ranked().any(Summary::won) {
            self.env.change_settings(&|settings| settings.told_of_eviction = true);
            self.env.notify(Notice {
                cause: Cause::Lasting,
                offers: vec![Offer::Install, Offer::BackUp],
                ..Notice::lasting(t::STORAGE_EVICTION)
            });
        }
    }
}
