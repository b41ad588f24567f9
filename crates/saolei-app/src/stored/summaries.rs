//! A block of summaries. A long history is read whole, so this form is made to be read quickly:
//! what games have in common is listed once, and the rest is in rows of one width.

use super::current::{Coded, decoded};
use super::envelope::{parse, seal, unseal};
use super::{Stored, Unreadable, v2};
use crate::record::{BoardKey, Facts, Summary};

/// The version of summary blocks. They are derived, so each version has a list of its own, which
/// is made from the records and never migrated.
pub const VERSION: u8 = 2;

const ROW: usize = 63;

/// The kinds of game, as facts whose id, date and time are 0; and the rows.
type Block<'a> = (Vec<v2::Facts>, &'a serde_bytes::Bytes);

impl Stored for Vec<Summary> {
    fn encode(&self) -> Vec<u8> {
        let (mut kinds, mut rows) = (Vec::new(), Vec::with_capacity(self.len() * ROW));
        for game in self {
            let kind = Facts { id: 0, date: 0, time_ms: 0, ..game.facts.clone() };
            let place = kinds.iter().rposition(|other| *other == kind).unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            });
            write_row(&mut rows, u16::try_from(place).expect("a block is short"), game);
        }
        let block: Block = (kinds.iter().map(Into::into).collect(), rows[..].into());
        seal(VERSION, &block)
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut games = Vec::new();
        append_block(bytes, &mut games).map(|()| games)
    }
}

/// Adds the block's summaries to `games`, or none of them.
pub fn append_block(bytes: &[u8], games: &mut Vec<Summary>) -> Result<(), Unreadable> {
    let (VERSION, body) = unseal(bytes)? else { return Err(Unreadable::Damaged) };
    let (stored, rows): Block = parse(body)?;
    let mut kinds = Vec::new();
    for kind in stored {
        kinds.push(Facts::try_from(kind)?);
    }
    let ((rows, []), before) = (rows.as_chunks(), games.len()) else {
        return Err(Unreadable::Damaged);
    };
    let read = rows.iter().try_for_each(|row| read_row(row, &kinds, games));
    read.inspect_err(|_| games.truncate(before))
}

fn write_row(rows: &mut Vec<u8>, kind: u16, game: &Summary) {
    let fields: [&[u8]; _] = [
        &kind.to_le_bytes(),
        &[game.outcome.code()],
        &game.facts.id.to_le_bytes(),
        &game.facts.date.to_le_bytes(),
        &game.facts.time_ms.to_le_bytes(),
        &game.bbbv.to_le_bytes(),
        &game.bbbv_solved.to_le_bytes(),
        &game.clicks.to_le_bytes(),
        &game.right_clicks.to_le_bytes(),
        &game.stnb.unwrap_or(f64::NAN).to_le_bytes(),
        &game.board.0.to_le_bytes(),
        &game.game_key.to_le_bytes(),
    ];
    fields.iter().for_each(|field| rows.extend_from_slice(field));
}

fn read_row(row: &[u8; ROW], kinds: &[Facts], games: &mut Vec<Summary>) -> Result<(), Unreadable> {
    let row = &mut &row[..];
    let kind = kinds.get(usize::from(u16::from_le_bytes(take(row)))).ok_or(Unreadable::Damaged)?;
    games.push(Summary {
        outcome: decoded(u8::from_le_bytes(take(row)))?,
        facts: Facts {
            id: u64::from_le_bytes(take(row)),
            date: i64::from_le_bytes(take(row)),
            time_ms: u32::from_le_bytes(take(row)),
            ..kind.clone()
        },
        bbbv: u32::from_le_bytes(take(row)),
        bbbv_solved: u32::from_le_bytes(take(row)),
        clicks: u32::from_le_bytes(take(row)),
        right_clicks: u32::from_le_bytes(take(row)),
        stnb: Some(f64::from_le_bytes(take(row))).filter(|stnb| !stnb.is_nan()),
        board: BoardKey(u64::from_le_bytes(take(row))),
        game_key: u64::from_le_bytes(take(row)),
    });
    Ok(())
}

/// The page is compiled for size, which would otherwise make a call of each load.
#[inline(always)]
fn take<const N: usize>(row: &mut &[u8]) -> [u8; N] {
    let (field, rest) = row.split_first_chunk().expect("a row has room for its fields");
    *row = rest;
    *field
}

#[cfg(test)]
mod tests {
    use saolei_rules::Level;

    use super::*;
    use crate::record::{Mode, Origin};

    #[test]
    fn a_block_with_one_bad_row_adds_nothing() {
        let kind = Facts::new(0, Level::BEGINNER, Mode::Classic, Origin::Fresh);
        let append = |rows: &[u8]| {
            let (block, mut games): (Block, _) = ((vec![(&kind).into()], rows.into()), Vec::new());
            (append_block(&seal(VERSION, &block), &mut games), games.len())
        };
        let mut rows = [0; 2 * ROW];
        assert_eq!(append(&rows), (Ok(()), 2));
        assert_eq!(append(&rows[1..]), (Err(Unreadable::Damaged), 0));
        // The second row names facts that the block lacks.
        rows[ROW] = 1;
        assert_eq!(append(&rows), (Err(Unreadable::Damaged), 0));
    }
}
