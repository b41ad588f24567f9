//! Web Locks.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use futures_channel::oneshot;
use saolei_app::platform::{Claim, Lock, Pending, ready};

/// The claims on each lock. The first holds it.
#[derive(Default)]
pub struct Locks {
    claims: RefCell<BTreeMap<u64, VecDeque<Claimant>>>,
    last_ticket: Cell<u32>,
}

/// Dropping either sender is the signal.
struct Claimant {
    ticket: u32,
    waiting: Option<oneshot::Sender<()>>,
    _holding: oneshot::Sender<()>,
}

/// Dropping it withdraws the claim.
struct Ticket(Rc<Locks>, u64, u32);

impl Locks {
    pub fn claim(self: &Rc<Self>, name: u64, claim: Claim) -> Pending<Option<Lock>> {
        let mut claims = self.claims.borrow_mut();
        let queue = claims.entry(name).or_default();
        self.last_ticket.update(|ticket| ticket + 1);
        let ((waiting, granted), (_holding, stolen)) = (oneshot::channel(), oneshot::channel());
        let claimant =
            Claimant { ticket: self.last_ticket.get(), waiting: Some(waiting), _holding };
        match (claim, queue.front_mut()) {
            (Claim::IfFree, Some(_)) => return ready(None),
            (Claim::Steal, Some(holder)) => *holder = claimant,
            _ => queue.push_back(claimant),
        }
        queue[0].waiting = None;
        let ticket = Ticket(self.clone(), name, self.last_ticket.get());
        Box::pin(async {
            let _ = granted.await;
            let lock: Lock = Box::pin(async {
                let _ = stolen.await;
                drop(ticket);
            });
            Some(lock)
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut claims = self.0.claims.borrow_mut();
        let queue = claims.entry(self.1).or_default();
        queue.retain(|claimant| claimant.ticket != self.2);
        queue.iter_mut().take(1).for_each(|holder| holder.waiting = None);
    }
}
