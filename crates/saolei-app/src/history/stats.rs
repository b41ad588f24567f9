//! Windows 7's statistics, derived from the history.

use super::History;
use crate::policy;
use crate::record::{Category, Summary};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Stats {
    pub played: u32,
    pub won: u32,
    pub longest_winning: u32,
    pub longest_losing: u32,
    /// Negative while losing.
    pub streak: i32,
    /// Up to five wins that have not been deleted, best first; the earlier of two equals leads.
    pub best: Vec<Summary>,
}

impl History {
    /// The table for one category, which was last reset at `since`.
    pub fn stats(&self, category: Category, since: i64) -> Stats {
        let mut stats = Stats::default();
        for game in self.with_deleted() {
            let facts = &game.facts;
            if facts.category() == category && policy::counts(facts, since) {
                stats.count(game);
            }
        }
        stats
    }
}

impl Stats {
    fn count(&mut self, game: &Summary) {
        self.played += 1;
        if !game.won() {
            self.streak = self.streak.min(0) - 1;
            self.longest_losing = self.longest_losing.max(self.streak.unsigned_abs());
            return;
        }
        self.won += 1;
        self.streak = self.streak.max(0) + 1;
        self.longest_winning = self.longest_winning.max(self.streak.unsigned_abs());
        let place = self.best.partition_point(|best| !policy::beats(game, best));
        if place < 5 && game.facts.deleted.is_none() {
            self.best.insert(place, game.clone());
            self.best.truncate(5);
        }
    }

    pub fn win_rate(&self) -> Option<f64> {
        (self.played > 0).then(|| f64::from(self.won) / f64::from(self.played))
    }
}
