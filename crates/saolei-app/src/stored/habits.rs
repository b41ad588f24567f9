//! The analysis of games for their habits. It is derived, so each version has lists of its own,
//! which are worked out from the records and never migrated.

use saolei_api::habits::GameHabits;
use saolei_rules::Level;

use super::envelope::{parse, seal, unseal};
use super::{Stored, Unreadable};
use crate::record::Summary;

pub const VERSION: u8 = GameHabits::VERSION;

/// How many of a level's games are on its first shelf.
pub const LATEST: usize = 1000;

/// A list of a level's games. Most reports need only the latest, however many there are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Latest(Level),
    Older(Level),
}

/// Games, each under its [`key`].
pub type Studied = Vec<(u64, GameHabits)>;

/// An analysis names events, so it holds for one record: not for the same game from another format.
pub fn key(game: &Summary) -> u64 {
    game.facts.id ^ game.game_key.rotate_left(32)
}

impl Stored for Studied {
    fn encode(&self) -> Vec<u8> {
        seal(VERSION, self)
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (VERSION, body) = unseal(bytes)? else { return Err(Unreadable::Damaged) };
        parse(body)
    }
}
