//! Saving the game at every move, and holding the lock that makes it this tab's.

use saolei_rules::Status;

use super::{Context, Msg, Table};
use crate::context::{Intent, Task};
use crate::platform::{Claim, Fault, Lock};
use crate::session::Session;
use crate::storage::{Finished, Write, Written};
use crate::stored::{Head, Slot, Stage};

/// How long after a write has failed it is tried again, if no move comes first.
const RETRY_MS: u32 = 10_000;

pub(super) struct Saver {
    /// As it was last written.
    head: Head,
    /// The journal that the game was read from, until a save has replaced it.
    inherited: Option<u32>,
    /// The number of the next entry.
    next: u32,
    /// The wait for the browser to draw the move that is to be saved.
    soon: Option<Task>,
    /// Writes go one at a time, so that none can build on one that failed. This holds whether
    /// another is due after the one under way.
    writing: Option<bool>,
    /// The wait to try again, if the last write failed.
    retry: Option<Task>,
    lock: Task,
    pub(super) saved_second: u32,
    pub(super) is_aside: bool,
    pub(super) is_taken: bool,
}

impl Saver {
    /// For the game that is saved as `save`. One that was read back has its lock and its journal.
    pub(super) fn new(
        save: u64,
        slot: Slot,
        session: &Session,
        found: Option<(Lock, u32)>,
        cx: &mut Context,
    ) -> Self {
        let (lock, inherited) = found.unzip();
        let lock = lock.map_or_else(
            || cx.io.platform.lock(save, Claim::IfFree),
            |lock| crate::platform::ready(Some(lock)),
        );
        cx.io.storage.set_held(save, true);
        let (journal, level) = (cx.entropy() as u32, session.facts().level);
        Self {
            head: Head { save, journal, slot, level, stage: session.stage(), date: 0 },
            inherited,
            next: 1,
            soon: None,
            writing: None,
            retry: None,
            lock: cx.spawn(async {
                if let Some(stolen) = lock.await {
                    stolen.await;
                }
                Msg::Taken
            }),
            saved_second: 0,
            is_aside: false,
            is_taken: false,
        }
    }

    pub(super) fn head(&self) -> Head {
        self.head
    }

    /// Whether the game might come back, here or in another tab, from an earlier moment than this.
    pub(super) fn is_behind(&self) -> bool {
        self.writing.is_some() || self.retry.is_some() || self.is_taken
    }
}

impl Table {
    /// Saves in a task of its own, so that the browser can draw the move first.
    pub(super) fn save_soon(&mut self, cx: &mut Context) {
        self.saver.soon.get_or_insert_with(|| cx.after(0, Msg::SaveDue));
    }

    /// Writes what has changed since the last save.
    pub(super) fn save(&mut self, cx: &mut Context) {
        self.saver.soon = None;
        match &mut self.saver.writing {
            Some(due) => *due = true,
            None => self.write(cx),
        }
    }

    /// Saves without waiting for a write that is under way, as when the page is going away.
    ///
    /// It deletes nothing, because WebKit may carry out a dying page's deletes and drop its puts. If
    /// it cannot build on the last write, it starts another journal, which outdates the old one.
    pub(super) fn flush(&mut self, cx: &mut Context) {
        if self.saver.soon.take().is_some() || self.saver.is_behind() || self.ticker.is_running() {
            let mut date = cx.io.platform.date();
            if self.saver.is_behind() {
                self.session.forget_saves();
                self.saver.head.journal = cx.entropy() as u32;
                date = date.max(self.saver.head.date + 1);
            }
            self.write_at(date, Vec::new(), cx);
            self.publish(cx);
        }
    }

    fn write(&mut self, cx: &mut Context) {
        let replaced = [self.saver.head.journal].into_iter().chain(self.saver.inherited).collect();
        self.write_at(cx.io.platform.date(), replaced, cx);
    }

    fn write_at(&mut self, date: i64, replaced: Vec<u32>, cx: &mut Context) {
        let saver = &mut self.saver;
        if saver.is_taken {
            return;
        }
        saver.saved_second = self.session.tick(cx.now()) / 1000;
        let changes = self.session.changes(self.paused);
        let stage = match self.session.stage() {
            Stage::Playing if saver.is_aside => Stage::Aside,
            stage => stage,
        };
        let with_head = stage != saver.head.stage || !changes.has_events;
        saver.head = Head { stage, date: date.max(saver.head.date), ..saver.head };
        let number = if changes.record.is_some() { 1 } else { saver.next };
        (saver.next, saver.writing) = (number + u32::from(changes.has_events), Some(false));
        let write = Write {
            head: saver.head,
            with_head,
            replaced,
            game: self.session.facts().id,
            number,
            changes,
        };
        let (storage, mailbox) = (cx.io.storage.clone(), cx.mailbox());
        cx.detach(async move { mailbox.send(Msg::Saved(storage.write(write).await)) });
    }

    pub(super) fn saved(&mut self, written: Result<Written, Fault>, cx: &mut Context) {
        let due = self.saver.writing.take() == Some(true);
        self.saver.retry = written.is_err().then(|| cx.after(RETRY_MS, Msg::SaveDue));
        cx.request(Intent::Stored(written.map(drop)));
        match written {
            Ok(Written::Done) => self.saver.inherited = None,
            Ok(Written::Taken) => self.saver.is_taken = true,
            Ok(Written::Missing) | Err(_) => self.session.forget_saves(),
        }
        self.publish(cx);
        if due || written == Ok(Written::Missing) {
            self.write(cx);
        }
    }

    /// Ends the life of the saved game. One in progress goes to the history, as a loss.
    pub(super) fn discard(mut self, cx: &mut Context) {
        if self.session.status() == Status::Playing {
            self.session.close(cx.io.platform.date());
            cx.request(Intent::Archive(Finished::of(self.session.record())));
        }
        self.archive(cx);
        self.publish(cx);
        let Saver { head, lock, .. } = self.saver;
        let (io, was_begun) = (cx.io.clone(), self.session.status() != Status::Ready);
        io.storage.set_held(head.save, false);
        cx.detach(async move {
            // Until the history has the game, its journal is the only copy that would outlive the tab.
            while was_begun && io.storage.catch_up().await.is_err() {
                io.platform.sleep(RETRY_MS).await;
            }
            // One that stays is found to have ended, or is swept.
            let _ = io.storage.remove_save(head.save).await;
            drop(lock);
        });
    }
}
