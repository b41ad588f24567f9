//! Finds equal entries while a layer is built.

use crate::graph::NONE;

/// A hash table of indexes into a list that the caller holds. The standard one would need owned
/// keys, and hashing is much of the sweep's work.
#[derive(Default)]
pub(super) struct Table {
    slots: Vec<u32>,
    shift: u32,
}

/// Stirs `word` into `hash`. The high bits are the good ones.
#[inline]
pub(super) fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(26) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

impl Table {
    /// Empties the table, and makes room for `count` entries.
    pub fn reset(&mut self, count: usize) {
        let size = (2 * count).next_power_of_two().max(2);
        self.slots.clear();
        self.slots.resize(size, NONE);
        self.shift = 64 - size.trailing_zeros();
    }

    /// The index that `is_equal` accepts. If there is none, `new` is filed and returned.
    #[inline]
    pub fn find_or_file(&mut self, hash: u64, new: u32, is_equal: impl Fn(u32) -> bool) -> u32 {
        let mut slot = (hash >> self.shift) as usize;
        loop {
            match self.slots[slot] {
                NONE => {
                    self.slots[slot] = new;
                    return new;
                }
                index if is_equal(index) => return index,
                _ => slot = (slot + 1) & (self.slots.len() - 1),
            }
        }
    }
}
