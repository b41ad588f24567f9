//! Keeping challenges, and having them at hand while storage fails.

use super::Context;
use crate::context::{Intent, Io};
use crate::platform::Fault;
use crate::record::challenge::{Kept, Role};

/// What has been kept in this visit.
#[derive(Default, Clone)]
pub(super) struct Shelf(Vec<Kept>);

impl Shelf {
    pub fn keep(&mut self, kept: Kept, cx: &mut Context) {
        self.0.retain(|other| other.id != kept.id);
        self.0.push(kept.clone());
        // A game may be sent again under another name.
        let replaced = (kept.role == Role::Sent).then_some(kept.id);
        store(Some(kept), replaced, cx);
    }

    pub fn remove(&mut self, id: u64, cx: &mut Context) {
        self.0.retain(|kept| kept.id != id);
        store(None, Some(id), cx);
    }

    /// Every challenge, oldest first, and why there may be others.
    pub async fn all(self, io: &Io) -> (Vec<Kept>, Option<Fault>) {
        let stored = io.storage.challenges().await;
        let (fault, mut all) = (stored.as_ref().err().copied(), stored.unwrap_or_default());
        for kept in self.0 {
            if all.iter().all(|other| other.id != kept.id) {
                all.push(kept);
            }
        }
        all.sort_by_key(|kept| kept.date);
        (all, fault)
    }
}

fn store(added: Option<Kept>, removed: Option<u64>, cx: &mut Context) {
    let io = cx.io.clone();
    cx.detach(async move {
        if let Err(fault) = io.storage.change_challenges(added.as_slice(), removed).await {
            io.shell.send(Intent::Notify(fault.into()));
        }
    });
}
