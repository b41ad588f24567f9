//! A deletion that can still be undone. Its games stay stored as they were until it is final.

use super::envelope::{parse, seal, unseal};
use super::{Stored, Unreadable};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deletion {
    /// When it was made, in Unix milliseconds.
    pub date: i64,
    /// How many games the player saw go. The ids also have the hidden copies of those.
    pub games: u32,
    pub ids: Vec<u64>,
}

impl Stored for Deletion {
    fn encode(&self) -> Vec<u8> {
        seal(2, &(self.date, self.games, &self.ids))
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (2, body) = unseal(bytes)? else { return Err(Unreadable::Newer) };
        parse(body).map(|(date, games, ids)| Self { date, games, ids })
    }
}
