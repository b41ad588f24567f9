//! Which saved games this tab holds, so that a reload finds the same ones.

use super::{Storage, hex};
use crate::platform::{Note, Platform};

/// Written as the page goes away, before the games that it had in hand. A copy of a tab has its
/// notes, but not this word.
const LEFT: &str = "left ";

pub struct Held {
    /// The games that this tab has had, in this page or an earlier one, and has not let go of.
    saves: Vec<u64>,
    in_hand: Vec<u64>,
    /// The games that an earlier page in this tab had in hand until it went away.
    left: Vec<u64>,
    /// Whether the tab has shown the game before.
    returning: bool,
}

fn listed(saves: &[u64]) -> String {
    saves.iter().map(|&save| hex(save) + " ").collect()
}

impl Held {
    pub fn read(platform: &dyn Platform) -> Self {
        let note = platform.read(Note::Held);
        let mut lists = note.iter().flat_map(|note| note.split(LEFT)).map(|list| {
            list.split(' ').filter_map(|word| u64::from_str_radix(word, 16).ok()).collect()
        });
        let held = Self {
            saves: lists.next().unwrap_or_default(),
            in_hand: Vec::new(),
            left: lists.next().unwrap_or_default(),
            returning: note.is_some(),
        };
        platform.write(Note::Held, &listed(&held.saves));
        held
    }
}

impl Storage {
    pub fn holds(&self, save: u64) -> bool {
        self.held.borrow().saves.contains(&save)
    }

    /// Whether this tab had the game until it was reloaded, and so may take it back unasked.
    pub fn may_reclaim(&self, save: u64) -> bool {
        self.held.borrow().left.contains(&save)
    }

    /// The reload is over, so a game that another tab has taken since is that tab's.
    pub fn stop_reclaiming(&self) {
        self.held.borrow_mut().left.clear();
    }

    pub fn is_new_tab(&self) -> bool {
        !self.held.borrow().returning
    }

    pub fn set_held(&self, save: u64, is_held: bool) {
        self.set_waiting(save, None);
        let held = &mut *self.held.borrow_mut();
        for saves in [&mut held.saves, &mut held.in_hand] {
            saves.retain(|&other| other != save);
            saves.extend(is_held.then_some(save));
        }
        held.left.retain(|&other| other != save);
        self.platform.write(Note::Held, &listed(&held.saves));
    }

    pub fn leave(&self) {
        let held = self.held.borrow();
        self.platform
            .write(Note::Held, &[&listed(&held.saves), LEFT, &listed(&held.in_hand)].concat());
    }
}
