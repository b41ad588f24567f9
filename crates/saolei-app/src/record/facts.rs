//! How a game came about, who played it, and what they knew.

use saolei_api::Grade;
use saolei_api::files::GameMode;
use saolei_rules::{FirstClick, Level};

use super::{Outcome, Target};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Classic,
    NoGuess,
    Fair,
    /// The board was picked because it can be cleared in few clicks for its 3BV.
    Efficiency,
    /// The board was picked for its 3BV.
    Bbbv,
}

impl Mode {
    /// Whether a worker must find its board.
    pub fn is_searched(self) -> bool {
        !matches!(self, Self::Classic | Self::Fair)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Mines laid for this game, after its first click.
    Fresh,
    /// The daily board of `day`, counted from 1 January 1970. It is `late` if begun after that day.
    Daily { day: u32, late: bool },
    /// The board of an earlier game.
    Retried,
    /// A board from a link or a file.
    Shared,
    /// A replay from a file, with the mode that the file gave.
    Imported(GameMode),
    /// A race or a rematch, for the kept `challenge`. Its clock runs from the Unix time `began`.
    Race { challenge: u64, began: i64 },
}

impl Origin {
    /// A race that has not begun.
    pub fn race(challenge: u64) -> Self {
        Self::Race { challenge, began: 0 }
    }
}

/// Who made the last move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Player {
    Own,
    Solver,
    /// The name in an imported file, which may be empty.
    Other(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Hint,
    Odds,
    Undo,
    Solver,
    /// The game's own position, on the analysis board.
    Analysis,
    /// A file or a version 1 record says that there was help, but not which.
    Unnamed,
}

/// What the player knew of the board from outside this game, least first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Known {
    #[default]
    Nothing,
    /// Some of its cells, from another try.
    Played,
    /// All of its mines.
    Seen,
    /// What the solver said of it.
    Helped,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Facts {
    pub id: u64,
    /// When the game ended, in Unix milliseconds. If it is not `dated`, when it was imported.
    pub date: i64,
    pub dated: bool,
    pub level: Level,
    pub mode: Mode,
    /// What its board was picked for, once it has been.
    pub target: Option<Target>,
    pub origin: Origin,
    pub player: Player,
    /// The first help that this game had.
    pub help: Option<Help>,
    pub known: Known,
    /// The rule that the mines were laid by, if they were laid here at random and it was recorded.
    pub first_click: Option<FirstClick>,
    pub grade: Option<Grade>,
    /// The clock at each pause, if pauses were recorded.
    pub pauses: Option<Vec<u32>>,
    /// Whether it came from a backup whose statistics had been reset since it was played.
    pub before_reset: bool,
    /// If it has been deleted, how it ended, which its record may no longer show.
    pub deleted: Option<Outcome>,
    pub time_ms: u32,
}

impl Facts {
    /// A game that the player is about to begin.
    pub fn new(id: u64, level: Level, mode: Mode, origin: Origin) -> Self {
        Self {
            id,
            date: 0,
            dated: true,
            level,
            mode,
            target: None,
            origin,
            player: Player::Own,
            help: None,
            known: Known::Nothing,
            first_click: None,
            grade: None,
            pauses: Some(Vec::new()),
            before_reset: false,
            deleted: None,
            time_ms: 0,
        }
    }

    pub fn kind(&self) -> Kind {
        match self.origin {
            Origin::Daily { .. } => Kind::Daily,
            Origin::Imported(_) => Kind::Imported,
            _ => self.mode.into(),
        }
    }

    /// Whether the solver had a part in it, now or in an earlier look at its board.
    pub fn was_helped(&self) -> bool {
        self.help.is_some() || self.known == Known::Helped
    }
}

/// The statistics table, and the history filter, that a game goes under.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Classic,
    NoGuess,
    Fair,
    Efficiency,
    Bbbv,
    Daily,
    Imported,
}

impl From<Mode> for Kind {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::NoGuess => Self::NoGuess,
            Mode::Fair => Self::Fair,
            Mode::Efficiency => Self::Efficiency,
            Mode::Bbbv => Self::Bbbv,
        }
    }
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::NoGuess,
        Self::Fair,
        Self::Efficiency,
        Self::Bbbv,
        Self::Daily,
        Self::Imported,
    ];

    /// Its name in addresses and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::NoGuess => "no-guess",
            Self::Fair => "fair",
            Self::Efficiency => "efficiency",
            Self::Bbbv => "3bv",
            Self::Daily => "daily",
            Self::Imported => "imported",
        }
    }
}
