//! Work that goes on between messages.

use std::rc::Rc;

use futures_util::future::{AbortHandle, Abortable};

use crate::platform::Pending;

/// Takes messages for their owner.
pub struct Mailbox<M>(Rc<dyn Fn(M)>);

impl<M> Clone for Mailbox<M> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<M: 'static> Mailbox<M> {
    pub fn new(deliver: impl Fn(M) + 'static) -> Self {
        Self(Rc::new(deliver))
    }

    pub fn send(&self, message: M) {
        (self.0)(message);
    }

    pub fn map<N>(&self, wrap: impl Fn(N) -> M + 'static) -> Mailbox<N> {
        let deliver = self.0.clone();
        Mailbox(Rc::new(move |message| deliver(wrap(message))))
    }
}

/// Dropping a task stops its work, so an answer about an earlier state can never arrive.
#[derive(Default)]
#[must_use = "dropping a task stops it"]
pub struct Task(Option<AbortHandle>);

impl Task {
    /// The task, and the future that must be run for it.
    pub(super) fn new<M: 'static>(work: Pending<M>, mailbox: Mailbox<M>) -> (Self, Pending<()>) {
        let (handle, registration) = AbortHandle::new_pair();
        let own_handle = handle.clone();
        let deliver: Pending<()> = Box::pin(async move {
            let message = work.await;
            own_handle.abort();
            mailbox.send(message);
        });
        (
            Self(Some(handle)),
            Box::pin(async { Abortable::new(deliver, registration).await.unwrap_or(()) }),
        )
    }

    /// Whether its message is still to come.
    pub fn is_running(&self) -> bool {
        self.0.as_ref().is_some_and(|handle| !handle.is_aborted())
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.iter().for_each(AbortHandle::abort);
    }
}
