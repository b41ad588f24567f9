//! The games that were played lately.
//!
//! JavaScript cannot say in time that a game is done with: finalisers wait for the event loop,
//! which a bot never reaches. So this forgets games by itself, and JavaScript, which keeps each
//! one's moves, starts it again if it is still wanted.

use std::collections::BTreeMap;
use std::mem;

use saolei_calls::Play;

/// A game is kept until games of this many cells in all have been used since: 8,000 of Expert.
const MOST_CELLS: usize = 4_000_000;
/// What a game takes besides its cells.
const LEAST_CELLS: usize = 200;

#[derive(Default)]
pub struct Games {
    recent: BTreeMap<u64, Play>,
    /// The cells of those.
    cells: usize,
    /// What was `recent` when it was last full.
    older: BTreeMap<u64, Play>,
}

impl Games {
    pub fn insert(&mut self, id: u64, play: Play) {
        if self.cells >= MOST_CELLS {
            (self.older, self.cells) = (mem::take(&mut self.recent), 0);
        }
        self.cells += play.level().size().area().max(LEAST_CELLS);
        self.recent.insert(id, play);
    }

    pub fn get(&mut self, id: u64) -> Option<&mut Play> {
        if let Some(play) = self.older.remove(&id) {
            self.insert(id, play);
        }
        self.recent.get_mut(&id)
    }
}
