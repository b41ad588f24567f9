//! Games in hand, saved at every move: a head for each, and a journal of its record and entries.
//!
//! A lock says which tab owns a game. A tab that takes one over also moves it to a new journal, so
//! that a late write from its last owner can never mix with the new moves.

use super::games::game_key;
use super::{Storage, set_aside};
use crate::platform::{Access, Fault, Key, Span, Store, Transaction};
use crate::session::{Changes, Session};
use crate::stored::{Head, Stored, Unreadable};

pub(super) const HEADS: &str = "saved";

pub(super) fn journal_list(journal: u32) -> String {
    format!("journal {journal:08x}")
}

pub(super) fn head_key(journal: u32) -> Key {
    Key::Item(HEADS.to_owned(), journal)
}

fn delete(transaction: &dyn Transaction, journal: u32) -> Result<(), Fault> {
    transaction.clear(&journal_list(journal))?;
    transaction.delete(&head_key(journal))
}

/// A saved game, read back.
pub struct Saved {
    pub head: Head,
    /// It is paused if the player had paused it.
    pub session: Session,
}

pub struct Write {
    pub head: Head,
    /// Whether the head is written too. A move leaves it to the next tick, which makes clicks quicker.
    pub with_head: bool,
    /// The journals that a whole write takes the place of.
    pub replaced: Vec<u32>,
    /// The id that the game will have in the history.
    pub game: u64,
    /// The number of the entry.
    pub number: u32,
    pub changes: Changes,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Written {
    Done,
    /// The journal had gone, so the whole game must be written again.
    Missing,
    /// Another tab has taken the game over.
    Taken,
}

impl Write {
    pub(super) fn put(&self, transaction: &dyn Transaction) -> Result<(), Fault> {
        let Self { head, changes, .. } = self;
        if let Some(record) = &changes.record {
            self.replaced.iter().try_for_each(|&old| delete(transaction, old))?;
            transaction.put(&Key::Item(journal_list(head.journal), 0), record)?;
        }
        if self.with_head || changes.record.is_some() {
            transaction.put(&head_key(head.journal), &head.encode())?;
        }
        transaction.put(&Key::Item(journal_list(head.journal), self.number), &changes.entry)
    }
}

impl Storage {
    /// The heads of all saved games that this release can read. Two tabs that took a game over at
    /// one moment have each given it a journal, and the one that was written last stands.
    pub async fn heads(&self) -> Result<Vec<Head>, Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Read).await?;
        let (keys, values) =
            (transaction.keys(Span::List(HEADS)), transaction.values(Span::List(HEADS)));
        let mut heads = Vec::new();
        for (key, bytes) in keys.await?.into_iter().zip(values.await?) {
            match (Head::decode(&bytes), key) {
                (Ok(head), _) => heads.push(head),
                (Err(Unreadable::Damaged), Key::Item(_, journal)) => {
                    heads.extend(
                        self.adopt(&journal_list(journal), head_key(journal), self.platform.date())
                            .await?,
                    );
                }
                (Err(cause), _) => self.met(cause.into()),
            }
        }
        let is_outdated = |head: &Head| {
            let age = |head: &Head| (head.date, head.journal);
            heads.iter().any(|other| other.save == head.save && age(other) > age(head))
        };
        Ok(heads.iter().copied().filter(|head| !is_outdated(head)).collect())
    }

    /// Reads a journal. If it is damaged, all of it is set aside, and what can be read is given.
    pub(super) async fn read_journal(&self, list: &str) -> Result<Option<Session>, Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Read).await?;
        let (has_record, values) =
            (transaction.has(&Key::Item(list.to_owned(), 0)), transaction.values(Span::List(list)));
        // It may have moved to another tab's journal since its head was read. A tab that wrote just
        // after that leaves entries without a record.
        let (true, values) = (has_record.await?, values.await?) else { return Ok(None) };
        drop(transaction);
        let (session, fault) =
            match Session::restore(&values, self.platform.entropy(), self.platform.now()) {
                Ok((session, fault)) => (Some(session), fault),
                Err(Unreadable::Newer) => return Err(Fault::Newer),
                Err(fault) => (None, Some(fault)),
            };
        if fault.is_some() {
            self.met(Fault::Damaged);
            let transaction = self.begin(&[Store::SetAside], Access::Write).await?;
            values.iter().try_for_each(|value| set_aside(&*transaction, value))?;
            transaction.commit().await?;
        }
        Ok(session)
    }

    /// Reads the saved game of `head`. One that is of no more use is deleted.
    pub(super) async fn load(&self, head: Head) -> Result<Option<Saved>, Fault> {
        let mut session = self.read_journal(&journal_list(head.journal)).await?;
        // If storage was full when the game ended, the history may be ahead of its journal.
        if let Some(unfinished) = session.as_ref().filter(|session| !session.status().is_over())
            && self.has_ended(unfinished.facts().id).await?
        {
            session = None;
        }
        if session.is_none() {
            self.remove(&[head.journal]).await?;
        }
        Ok(session.map(|session| Saved { head, session }))
    }

    /// As [`Self::load`], with any fault left for [`Self::take_fault`].
    pub async fn load_or_report(&self, head: Head) -> Option<Saved> {
        self.load(head).await.inspect_err(|&fault| self.met(fault)).ok()?
    }

    async fn has_ended(&self, game: u64) -> Result<bool, Fault> {
        Ok(self.is_unstored(game)
            || self.begin(&[Store::Games], Access::Read).await?.has(&game_key(game)).await?)
    }

    pub async fn write(&self, write: Write) -> Result<Written, Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Write).await?;
        write.put(&*transaction)?;
        let Head { save, journal, .. } = write.head;
        let has_record = transaction.has(&Key::Item(journal_list(journal), 0));
        transaction.commit().await?;
        if has_record.await? {
            return Ok(Written::Done);
        }
        self.remove(&[journal]).await?;
        let has_moved = self.heads().await?.iter().any(|head| head.save == save);
        Ok(if has_moved || self.has_ended(write.game).await? {
            Written::Taken
        } else {
            Written::Missing
        })
    }

    /// Deletes every journal of a saved game.
    pub async fn remove_save(&self, save: u64) -> Result<(), Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Write).await?;
        let heads = transaction.values(Span::List(HEADS)).await?;
        let heads = heads.iter().filter_map(|bytes| Head::decode(bytes).ok());
        for head in heads.filter(|head| head.save == save) {
            delete(&*transaction, head.journal)?;
        }
        transaction.commit().await
    }

    pub async fn remove(&self, journals: &[u32]) -> Result<(), Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Write).await?;
        journals.iter().try_for_each(|&journal| delete(&*transaction, journal))?;
        transaction.commit().await
    }
}
