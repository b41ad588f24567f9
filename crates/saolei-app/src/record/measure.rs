//! The figures that records are kept for, and the two styles of play that they are kept in.

use super::Summary;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Measure {
    #[default]
    Time,
    Speed,
    Ioe,
    Stnb,
}

impl Measure {
    pub const ALL: [Self; 4] = [Self::Time, Self::Speed, Self::Ioe, Self::Stnb];

    /// A time is in seconds.
    pub fn of(self, game: &Summary) -> Option<f64> {
        match self {
            Self::Time => Some(f64::from(game.facts.time_ms) / 1000.0),
            Self::Speed => game.bbbv_per_second(),
            Self::Ioe => game.efficiency(),
            Self::Stnb => game.stnb,
        }
    }

    /// Whether `game` is strictly better. Any figure is better than none.
    pub fn prefers(self, game: &Summary, other: &Summary) -> bool {
        match self {
            Self::Time => game.facts.time_ms < other.facts.time_ms,
            _ => self.of(game) > self.of(other),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Flagging,
    /// Without a single attempt to mark a cell.
    NoFlag,
}

impl Style {
    pub const ALL: [Self; 2] = [Self::Flagging, Self::NoFlag];

    pub fn of(game: &Summary) -> Self {
        if game.right_clicks == 0 { Self::NoFlag } else { Self::Flagging }
    }

    /// Its name in addresses and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flagging => "flagging",
            Self::NoFlag => "no-flag",
        }
    }
}
