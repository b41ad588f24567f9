//! Saved games that no tab looks after: those of version 1, and those that were left long ago.

use saolei_rules::Status;

use super::{Finished, Storage, Write};
use crate::platform::{Access, Claim, DAY_MS, Fault, Key, Note, Span, Store};
use crate::record::{Help, Origin};
use crate::stored::{Head, Slot};

const KEEP_MS: i64 = 30 * DAY_MS;

impl Storage {
    pub(super) async fn adopt_old_saves(&self) -> Result<(), Fault> {
        let transaction = self.begin(&[Store::OldSaves], Access::Read).await?;
        let (keys, dates) =
            (transaction.keys(Span::All(Store::OldSaves)), transaction.old_save_dates());
        let (keys, mut dates) = (keys.await?, dates.await?.into_iter());
        for key in keys {
            let Key::Name(_, list) = key.clone() else { continue };
            let is_own = self.platform.read(Note::OldJournal).is_some_and(|own| own == list);
            let date = dates.next().filter(|_| !is_own).unwrap_or_else(|| self.platform.date());
            if let Some(head) = self.adopt(&list, key, date).await? {
                self.set_held(head.save, is_own);
            }
        }
        Ok(())
    }

    /// Moves the game in `list` to a new journal with a new head, and deletes its `old_head`.
    pub(super) async fn adopt(
        &self,
        list: &str,
        old_head: Key,
        date: i64,
    ) -> Result<Option<Head>, Fault> {
        let write = self.read_journal(list).await?.map(|mut session| {
            let id = session.facts().id;
            let helped = self.platform.read(Note::OldHelped).unwrap_or_default();
            if helped.split(' ').any(|noted| noted == id.to_string()) {
                session.accept_help(Help::Unnamed);
            }
            let level = session.facts().level;
            let slot = match session.facts().origin {
                Origin::Daily { day, .. } => Slot::Daily(day, level),
                Origin::Shared => Slot::Linked(session.record().board()),
                Origin::Race { challenge, .. } => Slot::Race(challenge),
                _ => Slot::Ordinary,
            };
            let journal = self.platform.entropy() as u32;
            let head = Head { save: id, journal, slot, level, stage: session.stage(), date };
            let changes = session.changes(session.is_paused());
            Write { head, with_head: true, replaced: Vec::new(), game: id, number: 1, changes }
        });
        let transaction = self.begin(&[Store::Lists, Store::OldSaves], Access::Write).await?;
        // Another tab may have been quicker.
        if !transaction.has(&old_head).await? {
            return Ok(None);
        }
        transaction.delete(&old_head)?;
        transaction.clear(list)?;
        write.iter().try_for_each(|write| write.put(&*transaction))?;
        transaction.commit().await?;
        Ok(write.map(|write| write.head))
    }

    /// Drops the saved games that no tab has had for 30 days. Any that was begun goes to the
    /// history, but an ordinary game in progress waits for ever. Says whether there were any.
    ///
    /// One that cannot be dropped is left for the next visit.
    pub async fn sweep(&self) -> bool {
        let mut has_dropped = false;
        for head in self.heads().await.unwrap_or_default() {
            let waits =
                self.holds(head.save) || (head.slot == Slot::Ordinary && head.in_progress());
            if !waits && head.date <= self.platform.date() - KEEP_MS {
                has_dropped |= self.retire(head).await.is_ok();
            }
        }
        has_dropped
    }

    /// Drops a saved game, unless a tab has it. If it was begun, it goes to the history.
    pub async fn retire(&self, head: Head) -> Result<(), Fault> {
        let Some(_lock) = self.platform.lock(head.save, Claim::IfFree).await else { return Ok(()) };
        let Some(mut saved) = self.load(head).await? else { return Ok(()) };
        if saved.session.status() == Status::Playing {
            saved.session.close(head.date);
        }
        if saved.session.status() != Status::Ready {
            self.add(&[Finished::of(saved.session.record())]).await?;
        }
        self.remove_save(head.save).await
    }
}
