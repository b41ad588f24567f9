//! Which games are compared with each other.

use saolei_api::records::Rules;
use saolei_rules::Level;

use super::{Facts, Kind, Measure, Mode, Origin};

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

    /// What its games are played for.
    pub fn measure(self) -> Measure {
        if self.kind == Kind::Efficiency { Measure::Ioe } else { Measure::Time }
    }
}

impl From<Rules> for Mode {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Classic => Self::Classic,
            Rules::NoGuess => Self::NoGuess,
            Rules::Fair => Self::Fair,
        }
    }
}

impl Facts {
    /// The rules that its guesses are under.
    pub fn rules(&self) -> Rules {
        match self.mode {
            Mode::NoGuess => Rules::NoGuess,
            Mode::Fair => Rules::Fair,
            Mode::Classic | Mode::Efficiency | Mode::Bbbv => Rules::Classic,
        }
    }

    /// An imported game goes with those played here by the same rules, if there are any such.
    pub fn category(&self) -> Category {
        let kind = match self.origin {
            Origin::Imported(mode) => {
                Rules::of(mode).map_or(Kind::Imported, |rules| Mode::from(rules).into())
            }
            _ => self.kind(),
        };
        Category { level: self.level, kind, target: self.target }
    }
}
