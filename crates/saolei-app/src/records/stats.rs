//! Windows 7's statistics, derived from the history.

use saolei_rules::Level;

use super::{Origin, Summary};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    pub played: u32,
    pub won: u32,
    pub longest_winning: u32,
    pub longest_losing: u32,
    /// Negative while losing.
    pub streak: i32,
    /// Up to five wins, fastest first; the earlier of two equal times leads.
    pub best: Vec<Summary>,
}

impl Stats {
    /// The table for one level and mode, from a history in date order. Of the tries at one daily
    /// board, only the first counts.
    pub fn of(history: &[Summary], level: Level, mode: &str, since: i64) -> Self {
        let mut stats = Self::default();
        let mut days = Vec::new();
        for game in history
            .iter()
            .filter(|game| game.about.level == level && game.about.mode_name() == mode)
        {
            if let Origin::Daily(day) = game.about.origin {
                if days.iter().rev().any(|&seen| seen == day) {
                    continue;
                }
                days.push(day);
            }
            if game.about.date > since && game.about.unranked().is_none() {
                stats.count(game);
            }
        }
        stats
    }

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
        let place = self.best.partition_point(|best| best.about.time_ms <= game.about.time_ms);
        if place < 5 {
            self.best.insert(place, game.clone());
            self.best.truncate(5);
        }
    }

    pub fn win_rate(&self) -> Option<f64> {
        (self.played > 0).then(|| f64::from(self.won) / f64::from(self.played))
    }
}

/// How many days in a row the daily board of `level` was cleared unaided, and whether today's is
/// one of them. A streak lives until a whole day is missed.
pub fn daily_streak(history: &[Summary], level: Level, today: u32) -> (u32, bool) {
    let cleared = |game: &&Summary| game.about.level == level && game.won() && !game.about.assisted;
    let origins: Vec<Origin> = history
        .iter()
        .filter(|game| game.about.origin != Origin::Fresh)
        .filter(cleared)
        .map(|game| game.about.origin)
        .collect();
    let done = |day: &u32| origins.contains(&Origin::Daily(*day));
    ((0..today).rev().take_while(done).count() as u32 + u32::from(done(&today)), done(&today))
}
