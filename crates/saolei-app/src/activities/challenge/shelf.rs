//! Keeping challenges, and having them at hand while storage fails.

use std::cell::Cell;
use std::rc::Rc;

use super::Context;
use crate::context::{Intent, Io};
use crate::platform::Fault;
use crate::record::challenge::Kept;

/// What has been kept in this visit, and whether storage has taken it.
#[derive(Default, Clone)]
pub(super) struct Shelf(Vec<(Kept, Rc<Cell<bool>>)>);

impl Shelf {
    /// One that storage has under the same id stays as it is.
    pub fn keep(&mut self, kept: Kept, cx: &mut Context) {
        self.change(Some(kept), None, cx);
    }

    pub fn replace(&mut self, kept: Kept, cx: &mut Context) {
        let id = kept.id;
        self.change(Some(kept), Some(id), cx);
    }

    /// Puts it on the list, though it may have been taken off.
    pub fn list(&mut self, kept: &Kept, cx: &mut Context) {
        self.replace(Kept { is_removed: false, ..kept.clone() }, cx);
    }

    pub fn remove(&mut self, id: u64, cx: &mut Context) {
        self.change(None, Some(id), cx);
    }

    fn change(&mut self, added: Option<Kept>, removed: Option<u64>, cx: &mut Context) {
        let (io, is_stored) = (cx.io.clone(), Rc::new(Cell::new(false)));
        let id = added.as_ref().map(|kept| kept.id).or(removed);
        self.0.retain(|(other, _)| Some(other.id) != id);
        self.0.extend(added.clone().map(|kept| (kept, is_stored.clone())));
        cx.detach(async move {
            match io.storage.change_challenges(added.as_slice(), removed).await {
                Ok(()) => is_stored.set(true),
                Err(fault) => io.shell.send(Intent::Notify(fault.into())),
            }
        });
    }

    /// Every challenge, oldest first, and why there may be others.
    pub async fn all(self, io: &Io) -> (Vec<Kept>, Option<Fault>) {
        let here = Vec::from_iter(self.0.into_iter().map(|(kept, it)| (kept, it.get())));
        let stored = io.storage.challenges().await;
        let is_read = stored.is_ok();
        let (mut all, fault) = stored.unwrap_or_else(|fault| (Vec::new(), Some(fault)));
        // One that was stored and is there no longer has been removed in another tab.
        for (kept, _) in here.into_iter().filter(|(_, is_stored)| !is_stored || !is_read) {
            match all.iter_mut().find(|other| other.id == kept.id) {
                Some(other) => *other = kept,
                None => all.push(kept),
            }
        }
        all.sort_by_key(|kept| kept.date);
        (all, fault)
    }
}
