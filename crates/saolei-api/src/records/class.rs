//! Which games are compared with each other.

use saolei_rules::Level;

use super::Scored;
use crate::files::GameMode;

/// The name that a level goes by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    /// 9x9 or 8x8.
    Beginner,
    /// 16x16.
    Intermediate,
    /// 30x16.
    Expert,
    /// Any other.
    Custom,
}

impl Tier {
    /// Every tier.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Intermediate, Self::Expert, Self::Custom];
    /// The usual level of each of the first three.
    pub const STANDARD: [Level; 3] = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT];

    /// That of a level.
    pub fn of(level: Level) -> Self {
        match level {
            Level::BEGINNER | Level::BEGINNER_8X8 => Self::Beginner,
            Level::INTERMEDIATE => Self::Intermediate,
            Level::EXPERT => Self::Expert,
            _ => Self::Custom,
        }
    }

    /// Its name in addresses and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
            Self::Custom => "custom",
        }
    }
}

/// The rules that have records of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// The mines lie at random, and stay there.
    Classic,
    /// The board needs no guess.
    NoGuess,
    /// A forced guess is safe.
    Fair,
}

impl Rules {
    /// All of them.
    pub const ALL: [Self; 3] = [Self::Classic, Self::NoGuess, Self::Fair];

    /// Their name in addresses and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::NoGuess => "no-guess",
            Self::Fair => "fair",
        }
    }

    /// Those of a file's game, unless its mines moved in some other way.
    pub fn of(mode: GameMode) -> Option<Self> {
        // EVF has two codes for a no-guess board.
        const STRICT_NO_GUESS: GameMode = GameMode::from_code(6);
        match mode {
            GameMode::STANDARD | GameMode::WINDOWS_7 | GameMode::DENSITY => Some(Self::Classic),
            GameMode::NO_GUESS | STRICT_NO_GUESS => Some(Self::NoGuess),
            GameMode::FAIR => Some(Self::Fair),
            _ => is_aided(mode).then_some(Self::Classic),
        }
    }
}

/// Whether a file says that its player had help or knew the board. Such a game sets no record, and
/// shows no habit.
pub fn is_aided(mode: GameMode) -> bool {
    matches!(mode, GameMode::CHEAT | GameMode::UPK)
}

/// A way of playing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// With a right click, or any other attempt to mark a cell.
    Flagging,
    /// Without one.
    NoFlag,
}

impl Style {
    /// Both styles.
    pub const ALL: [Self; 2] = [Self::Flagging, Self::NoFlag];

    /// That of a game.
    pub fn of(game: &impl Scored) -> Self {
        if game.score().right_clicks == 0 { Self::NoFlag } else { Self::Flagging }
    }

    /// Its name in addresses and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flagging => "flagging",
            Self::NoFlag => "no-flag",
        }
    }
}
