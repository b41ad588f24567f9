//! How the player stands with the daily boards of one level.

use std::ops::Range;

use saolei_rules::Level;

use super::History;
use crate::policy::{self, Cleared};
use crate::record::{Origin, Summary, Tier};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streak<'a> {
    /// Days in a row that were cleared. A streak lives until a whole day is missed.
    pub days: u32,
    /// Whether the day's board has been played to an end or given up.
    pub tried: bool,
    /// The best that was made of the day's board, and the game that made it.
    pub cleared: Option<(Cleared, &'a Summary)>,
}

impl History {
    /// The best that was made of the three boards of each of these days.
    pub fn cleared_on(&self, days: Range<u32>) -> Vec<[Option<Cleared>; 3]> {
        let mut best = vec![[None; 3]; days.len()];
        for game in self.games() {
            if let Origin::Daily { day, .. } = game.facts.origin
                && days.contains(&day)
                && let Some(level) =
                    Tier::STANDARD.iter().position(|&level| level == game.facts.level)
            {
                let board = &mut best[(day - days.start) as usize][level];
                *board = policy::cleared(game).max(*board);
            }
        }
        best
    }

    /// The streak as it stands on `today`.
    pub fn streak(&self, level: Level, today: u32) -> Streak<'_> {
        let (mut streak, mut kept) = (Streak::default(), Vec::new());
        for game in self.games().iter().filter(|game| game.facts.level == level) {
            let Origin::Daily { day, .. } = game.facts.origin else { continue };
            let cleared = policy::cleared(game);
            kept.extend((cleared > Some(Cleared::Late)).then_some(day));
            streak.tried |= day == today;
            if day == today && cleared > streak.cleared.map(|best| best.0) {
                streak.cleared = cleared.map(|cleared| (cleared, game));
            }
        }
        let is_kept = |day: &u32| kept.iter().rev().any(|kept| kept == day);
        streak.days =
            (0..today).rev().take_while(is_kept).count() as u32 + u32::from(is_kept(&today));
        streak
    }
}
