//! IndexedDB's ways, over [`Memory`]: transactions run in the order that they began, answer one
//! request at a time, and end as soon as the page has had its turn without asking for more.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use futures_channel::oneshot;
use futures_util::FutureExt;
use saolei_app::platform::{Access, Fault, Key, Span, Store, Stored, Transaction, ready};
use saolei_app::storage::Memory;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Disk {
    #[default]
    Sound,
    /// It answers nothing for now.
    Slow,
    /// A transaction that stores a value is undone.
    Full,
    /// The database cannot be opened.
    Closed,
    /// Nor is any note kept.
    Blocked,
}

#[derive(Default)]
pub struct Database {
    memory: Memory,
    pub(super) disk: Cell<Disk>,
    queue: RefCell<VecDeque<Rc<Queued>>>,
    running: RefCell<Option<Box<dyn Transaction>>>,
}

type Request = Box<dyn FnOnce(&dyn Transaction)>;

#[derive(Default)]
struct Queued {
    requests: RefCell<VecDeque<Request>>,
    needs_room: Cell<bool>,
    committed: RefCell<Option<oneshot::Sender<Result<(), Fault>>>>,
    has_ended: Cell<bool>,
}

fn at_once<T>(answer: Stored<T>) -> Result<T, Fault> {
    answer.now_or_never().expect("memory answers at once")
}

fn later<T: 'static>(answer: oneshot::Receiver<Result<T, Fault>>) -> Stored<T> {
    Box::pin(async { answer.await.unwrap_or(Err(Fault::Unavailable)) })
}

impl Database {
    pub fn disk(&self) -> Disk {
        self.disk.get()
    }

    pub(super) fn begin(
        &self,
        stores: &'static [Store],
        access: Access,
    ) -> Stored<Box<dyn Transaction>> {
        if matches!(self.disk(), Disk::Closed | Disk::Blocked) {
            return ready(Err(Fault::Unavailable));
        }
        let queued = Rc::<Queued>::default();
        self.queue.borrow_mut().push_back(queued.clone());
        ready(Ok(Box::new(Handle { queued, stores, access }) as Box<dyn Transaction>))
    }

    /// Answers one request or ends one transaction, and says whether there was any.
    pub(super) fn step(&self) -> bool {
        let first = self.queue.borrow().front().cloned();
        let Some(queued) = first.filter(|_| self.disk() != Disk::Slow) else { return false };
        let transaction = self.running.take().unwrap_or_else(|| self.memory.begin());
        let is_dropped = Rc::strong_count(&queued) == 2 && queued.committed.borrow().is_none();
        if let Some(request) = queued.requests.borrow_mut().pop_front().filter(|_| !is_dropped) {
            request(&*transaction);
            self.running.replace(Some(transaction));
            return true;
        }
        let result = match self.disk() {
            _ if is_dropped => Err(Fault::Unavailable),
            Disk::Full if queued.needs_room.get() => Err(Fault::Full),
            _ => at_once(transaction.commit()),
        };
        // Its page may have gone.
        let _ = queued.committed.take().map(|committed| committed.send(result));
        queued.has_ended.set(true);
        self.queue.borrow_mut().pop_front();
        true
    }

    pub fn get(&self, key: &Key) -> Option<Vec<u8>> {
        at_once(self.memory.begin().get(key)).unwrap()
    }

    pub fn entries(&self, span: Span) -> Vec<(Key, Vec<u8>)> {
        let keys = at_once(self.memory.begin().keys(span)).unwrap();
        keys.into_iter().zip(at_once(self.memory.begin().values(span)).unwrap()).collect()
    }

    /// An old save's value is its date, in little-endian order.
    pub fn put(&self, key: &Key, value: &[u8]) {
        let transaction = self.memory.begin();
        transaction.put(key, value).unwrap();
        at_once(transaction.commit()).unwrap();
    }
}

/// The page's end of a transaction. It panics where a browser would throw.
struct Handle {
    queued: Rc<Queued>,
    stores: &'static [Store],
    access: Access,
}

fn store_of(key: &Key) -> Store {
    if let Key::Name(store, _) = key { *store } else { Store::Lists }
}

impl Handle {
    fn ask<T: 'static>(
        &self,
        store: Store,
        request: impl FnOnce(&dyn Transaction) -> Stored<T> + 'static,
    ) -> Stored<T> {
        assert!(self.stores.contains(&store), "{store:?} is not among {:?}", self.stores);
        assert!(!self.queued.has_ended.get(), "the transaction has ended");
        let (sender, answer) = oneshot::channel();
        let request: Request = Box::new(|memory| drop(sender.send(at_once(request(memory)))));
        self.queued.requests.borrow_mut().push_back(request);
        later(answer)
    }

    fn ask_of<T: 'static>(
        &self,
        span: Span,
        request: fn(&dyn Transaction, Span) -> Stored<T>,
    ) -> Stored<T> {
        match span {
            Span::All(store) => self.ask(store, move |memory| request(memory, Span::All(store))),
            Span::List(list) => {
                let list = list.to_owned();
                self.ask(Store::Lists, move |memory| request(memory, Span::List(&list)))
            }
        }
    }

    fn change(
        &self,
        store: Store,
        change: impl FnOnce(&dyn Transaction) -> Result<(), Fault> + 'static,
    ) -> Result<(), Fault> {
        assert_eq!(self.access, Access::Write);
        drop(self.ask(store, |memory| ready(change(memory))));
        Ok(())
    }
}

impl Transaction for Handle {
    fn get(&self, key: &Key) -> Stored<Option<Vec<u8>>> {
        let key = key.clone();
        self.ask(store_of(&key), move |memory| memory.get(&key))
    }

    fn has(&self, key: &Key) -> Stored<bool> {
        let key = key.clone();
        self.ask(store_of(&key), move |memory| memory.has(&key))
    }

    fn values(&self, span: Span) -> Stored<Vec<Vec<u8>>> {
        self.ask_of(span, |memory, span| memory.values(span))
    }

    fn keys(&self, span: Span) -> Stored<Vec<Key>> {
        self.ask_of(span, |memory, span| memory.keys(span))
    }

    fn count(&self, span: Span) -> Stored<usize> {
        self.ask_of(span, |memory, span| memory.count(span))
    }

    fn old_save_dates(&self) -> Stored<Vec<i64>> {
        let values = self.values(Span::All(Store::OldSaves));
        let date = |bytes: Vec<u8>| i64::from_le_bytes(bytes.try_into().unwrap());
        Box::pin(async move { Ok(values.await?.into_iter().map(date).collect()) })
    }

    fn put(&self, key: &Key, value: &[u8]) -> Result<(), Fault> {
        let (key, value) = (key.clone(), value.to_vec());
        self.queued.needs_room.set(true);
        self.change(store_of(&key), move |memory| memory.put(&key, &value))
    }

    fn delete(&self, key: &Key) -> Result<(), Fault> {
        let key = key.clone();
        self.change(store_of(&key), move |memory| memory.delete(&key))
    }

    fn clear(&self, list: &str) -> Result<(), Fault> {
        let list = list.to_owned();
        self.change(Store::Lists, move |memory| memory.clear(&list))
    }

    fn commit(self: Box<Self>) -> Stored<()> {
        assert!(!self.queued.has_ended.get(), "the transaction has ended");
        let (sender, answer) = oneshot::channel();
        self.queued.committed.replace(Some(sender));
        later(answer)
    }
}
