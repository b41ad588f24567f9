//! Which games are compared with each other.

use saolei_rules::Level;

use super::{Facts, Kind, Origin};

/// What a board was picked for. Its player knew that, and it is not a board like any other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    /// It allows at least this efficiency, in percent.
    Efficiency(u32),
    /// Its 3BV is from the first to the second.
    Bbbv(u32, u32),
}

/// A table of statistics and records.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Category {
    pub level: Level,
    pub kind: Kind,
    pub target: Option<Target>,
}

impl Category {
    pub fn new(level: Level, kind: Kind) -> Self {
        Self { level, kind, target: None }
    }
}

impl Facts {
    /// An imported game goes with those played here by the same rules, if there are any such.
    pub fn category(&self) -> Category {
        let kind = match self.origin {
            Origin::Imported(mode) => match mode.code() {
                0..=4 => Kind::Classic,
                5 | 6 => Kind::NoGuess,
                8 => Kind::Fair,
                _ => Kind::Imported,
            },
            _ => self.kind(),
        };
        Category { level: self.level, kind, target: self.target }
    }
}
