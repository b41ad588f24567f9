//! Between other programs' files and games, boards and positions.
//!
//! ```
//! use saolei_api::files::{self, Contents, Host};
//!
//! let host = Host { gbk: &|_| None, utc_offset: &|_| 0 };
//! let Contents::Board(board) = files::read(b"b=0503&m=g01&start=0201", "", &host)? else {
//!     panic!("a link holds a board")
//! };
//! assert_eq!(board.start, Some(saolei_rules::Cell::new(2, 1)));
//! # Ok::<(), saolei_api::Error>(())
//! ```
//!
//! What is written comes back the same, or the difference is a [`Change`].

mod key;
mod read;
mod wording;
mod write;
mod zip;

use saolei_rules::Recording;
use serde::{Deserialize, Serialize};

pub use saolei_formats::link::LinkError;
pub use saolei_formats::{Cause, Loss, MAX_FILE_BYTES, Mode as GameMode, Place};

pub use self::key::game_key;
pub use self::read::{Contents, Host, read};
pub use self::write::{Change, Format, Written, write_position, write_replay};
pub use self::zip::{Zip, is_litter, is_zip};
pub use crate::{FileError, Problem};

/// A played game, with what a file says about it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replay {
    /// The mines and the input.
    pub recording: Recording,
    /// The game time. That of an unfinished game may run on past its last event.
    pub time_ms: u32,
    /// The player's name, which may be empty. Escape it before showing it.
    pub player: String,
    /// When the game began, in Unix milliseconds, if that is known.
    pub started: Option<i64>,
    /// The kind of game.
    pub mode: GameMode,
}

impl Replay {
    /// A replay of these parts.
    pub fn new(
        recording: Recording,
        time_ms: u32,
        player: impl Into<String>,
        started: Option<i64>,
        mode: GameMode,
    ) -> Self {
        Self { recording, time_ms, player: player.into(), started, mode }
    }
}
