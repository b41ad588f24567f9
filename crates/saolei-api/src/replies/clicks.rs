//! The fewest clicks that clear a board, for a player who knows its mines.

pub use saolei_clicks::{Audit, AuditedClick, Waste};
use saolei_rules::Action;
use serde::{Deserialize, Serialize};

/// The length of the shortest solution that was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Minimum {
    /// Reveals, flags and chords together.
    pub clicks: u32,
    /// Whether it is proven that no fewer will do.
    pub proven: bool,
}

/// The shortest solution that was found.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shortest {
    /// Its length.
    pub minimum: Minimum,
    /// Its moves, from a fully covered board.
    pub moves: Vec<Action>,
}
