//! A database that lasts as long as the page.

use std::cell::RefCell;
use std::rc::Rc;

use crate::platform::{Fault, Key, Span, Stored, Transaction, ready};

/// In the order of their keys. A tree would be quicker for many, but is a larger download for all.
type Values = Vec<(Key, Vec<u8>)>;

fn find(values: &Values, key: &Key) -> Result<usize, usize> {
    values.binary_search_by(|value| value.0.cmp(key))
}

/// Every request is answered at once, so no two transactions overlap.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Values>>);

impl Memory {
    pub fn begin(&self) -> Box<dyn Transaction> {
        Box::new(Changes { memory: self.clone(), undo: RefCell::default() })
    }
}

struct Changes {
    memory: Memory,
    /// What each changed key held before.
    undo: RefCell<Vec<(Key, Option<Vec<u8>>)>>,
}

impl Changes {
    fn within(&self, span: Span) -> Vec<Key> {
        let is_within = |key: &&Key| match (span, key) {
            (Span::All(wanted), Key::Name(store, _)) => *store == wanted,
            (Span::List(wanted), Key::Item(list, _)) => list == wanted,
            _ => false,
        };
        self.memory.0.borrow().iter().map(|value| &value.0).filter(is_within).cloned().collect()
    }

    fn set(&self, key: Key, value: Option<Vec<u8>>) -> Option<Vec<u8>> {
        let mut values = self.memory.0.borrow_mut();
        let place = find(&values, &key);
        let old = place.ok().map(|place| values.remove(place).1);
        if let Some(value) = value {
            values.insert(place.unwrap_or_else(|place| place), (key, value));
        }
        old
    }

    fn value(&self, key: &Key) -> Option<Vec<u8>> {
        let values = self.memory.0.borrow();
        Some(values[find(&values, key).ok()?].1.clone())
    }

    fn change(&self, key: &Key, value: Option<Vec<u8>>) -> Result<(), Fault> {
        self.undo.borrow_mut().push((key.clone(), self.set(key.clone(), value)));
        Ok(())
    }
}

impl Transaction for Changes {
    fn get(&self, key: &Key) -> Stored<Option<Vec<u8>>> {
        ready(Ok(self.value(key)))
    }

    fn has(&self, key: &Key) -> Stored<bool> {
        ready(Ok(find(&self.memory.0.borrow(), key).is_ok()))
    }

    fn values(&self, span: Span) -> Stored<Vec<Vec<u8>>> {
        ready(Ok(self.within(span).iter().filter_map(|key| self.value(key)).collect()))
    }

    fn keys(&self, span: Span) -> Stored<Vec<Key>> {
        ready(Ok(self.within(span)))
    }

    fn count(&self, span: Span) -> Stored<usize> {
        ready(Ok(self.within(span).len()))
    }

    fn old_save_dates(&self) -> Stored<Vec<i64>> {
        ready(Ok(Vec::new()))
    }

    fn put(&self, key: &Key, value: &[u8]) -> Result<(), Fault> {
        self.change(key, Some(value.to_vec()))
    }

    fn delete(&self, key: &Key) -> Result<(), Fault> {
        self.change(key, None)
    }

    fn clear(&self, list: &str) -> Result<(), Fault> {
        self.within(Span::List(list)).iter().try_for_each(|key| self.delete(key))
    }

    fn commit(self: Box<Self>) -> Stored<()> {
        self.undo.take();
        ready(Ok(()))
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        for (key, value) in self.undo.take().into_iter().rev() {
            self.set(key, value);
        }
    }
}
