//! How the player stands with the daily boards.

use std::ops::Range;

use saolei_rules::Level;

use super::History;
use crate::policy::{self, Cleared};
use crate::record::{Origin, Summary, Tier};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Streak<'a> {
    /// Days in a row that were cleared. A streak lives until a whole day is missed.
    pub days: u32,
    /// Whether the day's board has been played to an end or given up.
    pub tried: bool,
    /// The best that was made of the day's board, and the game that made it.
    pub cleared: Option<(Cleared, &'a Summary)>,
}

/// The day of a daily game.
pub(super) fn day_of(game: &Summary) -> Option<u32> {
    if let Origin::Daily { day, .. } = game.facts.origin { Some(day) } else { None }
}

impl History {
    /// The games of one daily board, oldest first.
    fn tries(&self, level: Level, day: u32) -> impl Iterator<Item = &Summary> {
        let from = &self.dailies[self.dailies.partition_point(|game| day_of(game) < Some(day))..];
        let on_day = from.iter().take_while(move |game| day_of(game) == Some(day));
        on_day.filter(move |game| game.facts.level == level)
    }

    /// The best that was made of a daily board, and the first game that made it.
    fn best_clearing(&self, level: Level, day: u32) -> Option<(Cleared, &Summary)> {
        let clearings =
            self.tries(level, day).filter_map(|game| Some((policy::cleared(game)?, game)));
        clearings.reduce(|best, next| if next.0 > best.0 { next } else { best })
    }

    /// The best that was made of the three boards of each of these days.
    pub fn cleared_on(&self, days: Range<u32>) -> Vec<[Option<Cleared>; 3]> {
        days.map(|day| Tier::STANDARD.map(|level| Some(self.best_clearing(level, day)?.0)))
            .collect()
    }

    /// The streak as it stands on `today`.
    pub fn streak(&self, level: Level, today: u32) -> Streak<'_> {
        let is_kept =
            |&day: &u32| self.best_clearing(level, day).is_some_and(|best| best.0 > Cleared::Late);
        Streak {
            days: (0..today).rev().take_while(is_kept).count() as u32 + u32::from(is_kept(&today)),
            tried: self.tries(level, today).next().is_some(),
            cleared: self.best_clearing(level, today),
        }
    }
}
