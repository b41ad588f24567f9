//! What is derived from a long history is worked out when it is first drawn, and not at every redraw.

use std::cell::RefCell;
use std::rc::Rc;

use super::History;
use crate::record::NameKey;

/// The history's revision, the player's names, and the choice.
type Basis<K> = (u32, Vec<NameKey>, K);

/// The latest `V`, which follows from the player's games and from a choice `K`.
pub struct Memo<K, V>(RefCell<Option<(Basis<K>, Rc<V>)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    pub fn get(
        &self,
        (history, names): (&History, &[NameKey]),
        choice: K,
        make: impl FnOnce() -> V,
    ) -> Rc<V> {
        let basis = (history.revision(), names.to_vec(), choice);
        let mut kept = self.0.borrow_mut();
        kept.take_if(|kept| kept.0 != basis);
        kept.get_or_insert_with(|| (basis, Rc::new(make()))).1.clone()
    }
}
