//! The fewest clicks of boards. They are derived, so each version has a list of its own, which is
//! worked out from the records and never migrated.

use super::envelope::{parse, seal, unseal};
use super::{Stored, Unreadable};
use crate::record::BoardKey;

pub const VERSION: u8 = 2;

/// Boards, each with its fewest clicks if those could be proven.
pub type Block = Vec<(BoardKey, Option<u32>)>;

impl Stored for Block {
    fn encode(&self) -> Vec<u8> {
        seal(VERSION, &Vec::from_iter(self.iter().map(|&(board, fewest)| (board.0, fewest))))
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (VERSION, body) = unseal(bytes)? else { return Err(Unreadable::Damaged) };
        let stored: Vec<(u64, Option<u32>)> = parse(body)?;
        Ok(stored.into_iter().map(|(board, fewest)| (BoardKey(board), fewest)).collect())
    }
}
