//! From what devices and forms report to what the player meant.

mod aim;
mod custom;
mod guard;
mod mouse;
mod touch;

use saolei_rules::{Cell, Event, Game, Input, Recording, Size, Tile};

pub use aim::Aim;
pub use custom::{CustomError, Field, Rules, custom_level, most_mines, whole_number};
pub use guard::{Guard, Press};
pub use mouse::{Modifiers, Mouse};
pub use touch::{Gesture, Touches};

use crate::layout::{cell_at, centre};

/// What a board view reports.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BoardInput {
    /// At a place in fractional cell coordinates. `again` marks the second press of a double click.
    Mouse {
        input: Input,
        place: [f64; 2],
        again: bool,
    },
    Tap(Cell),
    Hold(Cell),
    /// What passed for a hold was a very slow drag.
    Retract(Cell),
    /// The key that opens or chords.
    Open(Cell),
    /// The key that marks.
    Mark(Cell),
    /// A key that draws.
    Type(Cell, Tile),
}

impl BoardInput {
    /// For a board that is not a game: the cell that was chosen, and whether as for a flag.
    pub fn pick(self, size: Size) -> Option<(Cell, bool)> {
        match self {
            Self::Mouse { input: Input::LeftDown | Input::ShiftLeftDown, place, .. } => {
                Some((cell_at(size, place)?, false))
            }
            Self::Mouse { input: Input::RightDown | Input::Mark, place, .. } => {
                Some((cell_at(size, place)?, true))
            }
            Self::Tap(cell) | Self::Open(cell) => Some((cell, false)),
            Self::Hold(cell) | Self::Retract(cell) | Self::Mark(cell) => Some((cell, true)),
            Self::Mouse { .. } | Self::Type(..) => None,
        }
    }

    /// For a small game that is not recorded: the event for a `Playback` with classic cells.
    pub fn event(self, game: &Game) -> Option<Event> {
        let (input, place) = match self {
            Self::Mouse { input: Input::LeftDown, place, again: true } => {
                (Input::ShiftLeftDown, place)
            }
            Self::Mouse { input, place, .. } => (input, place),
            other => {
                let (cell, marking) = other.pick(game.size())?;
                (direct_input(game, cell, marking), centre(cell))
            }
        };
        let [x, y] =
            place.map(|cells| (cells * f64::from(Recording::CLASSIC_CELL.get())).floor() as i32);
        Some(Event { time_ms: 0, input, x, y })
    }

    /// Whether it is only the mouse passing over.
    pub fn is_motion(self) -> bool {
        matches!(self, Self::Mouse { input: Input::Move, .. })
    }
}

/// What a key or a finger does to `cell`: it marks it, or else opens it, or chords if it is open.
pub fn direct_input(game: &Game, cell: Cell, marking: bool) -> Input {
    match (marking, game.is_open(cell)) {
        (true, _) => Input::Mark,
        (false, true) => Input::Chord,
        (false, false) => Input::Reveal,
    }
}

/// A key that is not about one cell. Each activity gives it a meaning, or none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shortcut {
    NewGame,
    Retry,
    /// A new game at the first, second or third level, from 0.
    Level(u8),
    Pause,
    Hint,
    Odds,
    Undo,
    Help,
    Statistics,
    Escape,
    Space,
    Earlier,
    Later,
}

impl Shortcut {
    /// `key` is the browser's name for it, in lower case.
    pub fn of(key: &str) -> Option<Self> {
        Some(match key {
            "f2" | "n" => Self::NewGame,
            "1" | "2" | "3" => Self::Level(key.as_bytes()[0] - b'1'),
            "r" => Self::Retry,
            "p" => Self::Pause,
            "h" => Self::Hint,
            "o" => Self::Odds,
            "u" => Self::Undo,
            "f1" | "?" => Self::Help,
            "f4" => Self::Statistics,
            "escape" => Self::Escape,
            " " => Self::Space,
            "," => Self::Earlier,
            "." => Self::Later,
            _ => return None,
        })
    }

    /// Whether holding the key down repeats it.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Earlier | Self::Later)
    }
}

type Point = [f64; 2];

fn distance(a: Point, b: Point) -> f64 {
    let (dx, dy) = (a[0] - b[0], a[1] - b[1]);
    (dx * dx + dy * dy).sqrt()
}
