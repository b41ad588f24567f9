//! The pages of a challenge that only this browser has. A link that can be sent is a route of its own.

use super::Route;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// The link that makes a first challenge of a stored game.
    Send,
    /// The link that sends a race or a rematch back to the friend that it was played for.
    Answer,
    /// Makes a stored game into a challenge for the player.
    Ghost,
    /// A kept challenge: its invitation, both games once there are two, or the link that was sent.
    Show,
    Race,
    /// The player's game on a new board, for the next round.
    Rematch,
}

impl Step {
    pub const ALL: [Self; 6] =
        [Self::Send, Self::Answer, Self::Ghost, Self::Show, Self::Race, Self::Rematch];

    /// Its name in addresses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Send => "send",
            Self::Answer => "answer",
            Self::Ghost => "ghost",
            Self::Show => "show",
            Self::Race => "race",
            Self::Rematch => "rematch",
        }
    }

    /// This step, for the stored game or the kept challenge `id`.
    pub fn of(self, id: u64) -> Route {
        Route::Challenging(self, id)
    }
}
