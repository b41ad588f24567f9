//! A short summary of each game, so that statistics and lists need not read whole records.
//!
//! Summaries are derived from records, and can always be rebuilt from them. They are stored in
//! blocks, because a browser takes far longer to fetch many small values than a few large ones.

use saolei_rules::{Figures, Level, Status};
use serde::{Deserialize, Serialize};

use super::{About, Mode, Origin, Record};

/// Summaries to a stored block.
pub const BLOCK: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
    /// Left unfinished. It counts as a loss.
    Abandoned,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Abandoned => "abandoned",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub about: About,
    pub outcome: Outcome,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: u32,
}

impl Summary {
    pub fn new(about: About, status: Status, figures: &Figures) -> Self {
        let outcome = match status {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Ready | Status::Playing => Outcome::Abandoned,
        };
        Self {
            about,
            outcome,
            bbbv: figures.bbbv,
            bbbv_solved: figures.bbbv_solved,
            clicks: figures.clicks.total(),
        }
    }

    pub fn of(record: &Record) -> Self {
        let end = record.recording.play();
        Self::new(record.about.clone(), end.game().status(), &end.figures())
    }

    pub fn won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.about.time_ms > 0)
            .then(|| f64::from(self.bbbv_solved) * 1000.0 / f64::from(self.about.time_ms))
    }

    /// Whether this should take the place of a stored game with the same id. The first ending
    /// stands, except that one tab may finish a game that another tab walked away from.
    pub fn supersedes(&self, stored: &Self) -> bool {
        stored.outcome == Outcome::Abandoned && self.outcome != Outcome::Abandoned
    }
}

/// Each game once, oldest first, from summaries in the order that they were stored.
pub fn in_order(stored: Vec<Summary>) -> Vec<Summary> {
    // Sorting plain keys is quicker than sorting summaries, and one kind of sort is a smaller download.
    let mut keys: Vec<(i64, usize)> =
        stored.iter().enumerate().map(|(i, game)| (game.about.id as i64, i)).collect();
    keys.sort_unstable();
    let last_of_each = keys.chunk_by(|a, b| a.0 == b.0).filter_map(<[_]>::last);
    let mut keys: Vec<(i64, usize)> =
        last_of_each.map(|&(_, i)| (stored[i].about.date, i)).collect();
    keys.sort_unstable();
    keys.iter().map(|&(_, i)| stored[i].clone()).collect()
}

/// The three standard levels, with the names that the page uses for them.
pub const LEVELS: [(&str, Level); 3] = [
    ("beginner", Level::BEGINNER),
    ("intermediate", Level::INTERMEDIATE),
    ("expert", Level::EXPERT),
];

pub fn level_name(level: Level) -> &'static str {
    LEVELS.iter().find(|named| named.1 == level).map_or("custom", |named| named.0)
}

impl About {
    /// The name of the statistics table, and the history filter, that games of this kind go under.
    pub fn mode_name(&self) -> &'static str {
        match (self.origin, self.mode) {
            (Origin::Daily(_), _) => "daily",
            (Origin::Imported, _) => "imported",
            (_, Mode::Classic) => "classic",
            (_, Mode::NoGuess) => "no-guess",
            (_, Mode::Fair) => "fair",
        }
    }

    /// Why the game is left out of the statistics, if it is.
    pub fn unranked(&self) -> Option<&'static str> {
        match self.origin {
            Origin::Imported => Some("imported"),
            Origin::Retried => Some("retried"),
            Origin::Shared => Some("shared"),
            _ if self.assisted => Some("assisted"),
            _ => (level_name(self.level) == "custom").then_some("custom"),
        }
    }

    /// Whether it passes the history's filters, where `all` lets everything through.
    pub fn matches(&self, level: &str, mode: &str) -> bool {
        ["all", level_name(self.level)].contains(&level)
            && ["all", self.mode_name()].contains(&mode)
    }
}
