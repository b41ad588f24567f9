//! The game in hand, saved at every move.
//!
//! Each tab writes a journal of its own, so two tabs never mix their moves. A tab that resumes a
//! game takes it over: its first save starts a new journal and deletes the one that it read. If
//! that one's tab is still open, its next save finds the journal gone and writes it out again.

use js_sys::Array;
use saolei_app::play::Session;
use saolei_app::records::Unreadable;
use saolei_rules::{Minefield, Status};
use wasm_bindgen::prelude::*;
use web_sys::{IdbKeyRange, MessageChannel, Storage};

use super::{
    Entry, Fault, JOURNALS, SAVES, SET_ASIDE, Store, Transaction, bytes, id_key, note_help, result,
    results, value,
};
use crate::app::{self, App};
use crate::dom;

/// In session storage, which belongs to one tab and survives a reload: the tab's journal.
const TAB_KEY: &str = "saolei.journal";
/// A saved game that is not in progress is dropped after this long in a closed tab.
const KEEP_IDLE_MS: f64 = 30.0 * 86_400_000.0;

pub struct Saver {
    journal: JsValue,
    /// The journal that this tab's game was read from, until the first save replaces it.
    inherited: Option<JsValue>,
    /// The number of the next entry.
    next: u32,
    /// Whether the stored head says that the game is in progress.
    in_progress: bool,
    /// Whether a move is waiting to be saved. A message then starts the save, since timers can be
    /// held back in a tab that has just been hidden.
    due: bool,
    channel: MessageChannel,
    /// Finished games that could not be stored yet.
    pub unstored: Vec<Entry>,
}

fn tab_storage() -> Option<Storage> {
    dom::window().session_storage().ok()?
}

fn entry_key(journal: &JsValue, number: impl Into<JsValue>) -> JsValue {
    Array::of2(journal, &number.into()).into()
}

fn whole(journal: &JsValue) -> Result<IdbKeyRange, JsValue> {
    IdbKeyRange::bound(&entry_key(journal, 0), &entry_key(journal, f64::INFINITY))
}

fn delete(transaction: &Transaction, journal: &JsValue) -> Result<(), Fault> {
    transaction.store(JOURNALS)?.delete(whole(journal)?.as_ref())?;
    transaction.store(SAVES)?.delete(journal)?;
    Ok(())
}

/// Whether a journal is this tab's own, whether its game is in progress, and when it was written.
type Rank = (bool, bool, f64);

/// The journals that could be resumed. Those of no more use are deleted.
async fn candidates(transaction: &Transaction) -> Result<Vec<(Rank, JsValue)>, Fault> {
    let own = tab_storage().and_then(|storage| storage.get_item(TAB_KEY).ok()?);
    let saves = transaction.store(SAVES)?;
    let journals = results(saves.get_all_keys()).await?;
    let mut found = Vec::new();
    for (journal, head) in journals.into_iter().zip(results(saves.get_all()).await?) {
        let head = head.dyn_into::<Array>().unwrap_or_default();
        let rank = (
            journal.as_string() == own,
            head.get(0).is_truthy(),
            head.get(1).as_f64().unwrap_or(f64::MAX),
        );
        let idle = !rank.0 && !rank.1 && rank.2 < dom::date() as f64 - KEEP_IDLE_MS;
        // A tab that closed just after its game was taken over leaves entries without a record.
        if idle
            || result(transaction.store(JOURNALS)?.get_key(&entry_key(&journal, 0)))
                .await?
                .is_undefined()
        {
            delete(transaction, &journal)?;
        } else {
            found.push((rank, journal));
        }
    }
    Ok(found)
}

fn take_best(candidates: &mut Vec<(Rank, JsValue)>) -> Option<(Rank, JsValue)> {
    let best = (0..candidates.len())
        .reduce(|a, b| if candidates[b].0 > candidates[a].0 { b } else { a })?;
    Some(candidates.swap_remove(best))
}

impl Saver {
    /// Reads the saved game, and anything about it that the player should be told. `linked` is the
    /// board in the address.
    pub async fn load(
        store: &Store,
        linked: Option<Minefield>,
    ) -> (Self, Option<Session>, Option<Fault>) {
        let channel = MessageChannel::new().unwrap_throw();
        channel.port1().set_onmessage(Some(&dom::callback(|app, _| {
            app.devices.idle = true;
            if app.saver.due {
                app.save();
            }
        })));
        let mut saver = Self {
            journal: id_key(dom::entropy()),
            inherited: None,
            next: 1,
            in_progress: false,
            due: false,
            channel,
            unstored: Vec::new(),
        };
        let (session, fault) =
            saver.read(store, linked).await.unwrap_or_else(|fault| (None, Some(fault)));
        (saver, session, fault)
    }

    /// Saves in a task of its own, so that the browser can draw the move first.
    pub fn save_soon(&mut self) {
        self.due = true;
        let _ = self.channel.port2().post_message(&JsValue::NULL);
    }

    async fn read(
        &mut self,
        store: &Store,
        linked: Option<Minefield>,
    ) -> Result<(Option<Session>, Option<Fault>), Fault> {
        let transaction = store.write(&[SAVES, JOURNALS, SET_ASIDE])?;
        let mut candidates = candidates(&transaction).await?;
        let (mut session, mut fault) = (None, None);
        while let Some(((own, ..), journal)) = take_best(&mut candidates) {
            let values =
                results(transaction.store(JOURNALS)?.get_all_with_key(whole(&journal)?.as_ref()))
                    .await?;
            let read = match Session::restore(
                &Vec::from_iter(values.iter().map(bytes)),
                dom::entropy(),
                dom::now(),
            ) {
                Ok((session, fault)) => (Some(session), fault),
                Err(Unreadable::Newer) => return Err(Fault::Newer),
                Err(fault) => (None, Some(fault)),
            };
            // A new tab on a link leaves every other game for the tab that has it, or for next time.
            if !own
                && linked.is_some()
                && linked.as_ref() != read.0.as_ref().map(|session| session.game().minefield())
            {
                continue;
            }
            (session, fault) = read;
            if fault.is_some() {
                values.iter().try_for_each(|value| transaction.set_aside(value))?;
            }
            self.inherited = Some(journal);
            break;
        }
        drop(transaction.commit());
        Ok((session, fault.map(Fault::from)))
    }
}

impl App {
    /// Writes what has changed in the game since the last save.
    pub fn save(&mut self) {
        self.saver.due = false;
        if self.session.about().assisted {
            note_help(self.session.about().id);
        }
        if let Err(fault) = self.write_journal() {
            self.session.forget_saves();
            self.storage_result(Err(fault));
        }
    }

    /// The whole game is written, because there will be no chance to notice a takeover.
    pub fn save_before_leaving(&mut self) {
        if self.saver.due {
            self.session.forget_saves();
            self.save();
        }
    }

    fn write_journal(&mut self) -> Result<(), Fault> {
        let transaction = self.store.write(&[SAVES, JOURNALS])?;
        let (journals, saver) = (transaction.store(JOURNALS)?, &mut self.saver);
        self.session.tick(dom::now());
        let save = self.session.save(self.play.paused);
        if let Some(record) = &save.record {
            for old in [Some(&saver.journal), saver.inherited.as_ref()].into_iter().flatten() {
                delete(&transaction, old)?;
            }
            journals.put_with_key(&value(record), &entry_key(&saver.journal, 0))?;
            saver.next = 1;
            if let (Some(storage), Some(journal)) = (tab_storage(), saver.journal.as_string()) {
                let _ = storage.set_item(TAB_KEY, &journal);
            }
        }
        journals.put_with_key(&value(&save.entry), &entry_key(&saver.journal, saver.next))?;
        saver.next += u32::from(save.has_events);
        // A move leaves the head's date to the next tick of the clock, which makes clicks quicker.
        let in_progress = self.session.status() == Status::Playing;
        if std::mem::replace(&mut saver.in_progress, in_progress) != in_progress || !save.has_events
        {
            let head = Array::of2(&in_progress.into(), &(dom::date() as f64).into());
            transaction.store(SAVES)?.put_with_key(&head, &saver.journal)?;
        }
        let start = journals.get_key(&entry_key(&saver.journal, 0))?;
        let outcome = transaction.commit();
        dom::spawn(async move {
            let outcome = outcome.await;
            app::update(|app| {
                let taken_over =
                    outcome.is_ok() && start.result().is_ok_and(|key| key.is_undefined());
                if outcome.is_err() || taken_over {
                    app.session.forget_saves();
                } else {
                    app.saver.inherited = None;
                }
                if taken_over {
                    app.save();
                }
                if outcome.is_ok() && !app.saver.unstored.is_empty() {
                    app.store_games(None);
                } else {
                    app.storage_result(outcome);
                }
            });
        });
        Ok(())
    }
}
