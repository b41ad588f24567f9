//! Windows 7's statistics, derived from the history.

use saolei_rules::Level;

use super::History;
use crate::policy;
use crate::record::{Kind, Summary};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats<'a> {
    pub played: u32,
    pub won: u32,
    pub longest_winning: u32,
    pub longest_losing: u32,
    /// Negative while losing.
    pub streak: i32,
    /// Up to five wins, best first; the earlier of two equals leads.
    pub best: Vec<&'a Summary>,
}

impl History {
    /// The table for one level and kind of game, which was last reset at `since`.
    pub fn stats(&self, level: Level, kind: Kind, since: i64) -> Stats<'_> {
        let mut stats = Stats::default();
        for game in self.games() {
            let facts = &game.facts;
            if facts.level == level && facts.kind() == kind && policy::counts(facts, since) {
                stats.count(game);
            }
        }
        stats
    }
}

impl<'a> Stats<'a> {
    fn count(&mut self, game: &'a Summary) {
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
        if place < 5 {
            self.best.insert(place, game);
            self.best.truncate(5);
        }
    }

    pub fn win_rate(&self) -> Option<f64> {
        (self.played > 0).then(|| f64::from(self.won) / f64::from(self.played))
    }
}
