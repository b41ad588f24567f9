//! Keeping what the player has achieved in Learn.

use super::Storage;
use crate::platform::{Fault, Note};
use crate::stored::learning::Achievements;

impl Storage {
    /// What has been achieved in any tab, up to this moment.
    pub fn achievements(&self) -> Achievements {
        let mut achievements = Achievements::decode(&self.achieved.borrow());
        achievements.merge(&self.platform.read(Note::Learning).unwrap_or_default());
        achievements
    }

    /// Makes a change. If it cannot be stored, it still holds for this visit, and is in a backup.
    pub fn achieve(&self, change: impl FnOnce(&mut Achievements)) -> Result<(), Fault> {
        let mut achievements = self.achievements();
        change(&mut achievements);
        self.achieved.replace(achievements.encode());
        if achievements.is_newer {
            return Err(Fault::Newer);
        }
        let is_stored = self.platform.write(Note::Learning, &self.achieved.borrow());
        is_stored.then_some(()).ok_or(Fault::Unavailable)
    }
}
