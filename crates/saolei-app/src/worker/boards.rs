//! Boards whose 3BV is within a range.

use saolei_api::Board;
use saolei_rules::{FirstClick, Minefield, Rng, Shape};

use crate::jobs::protocol::BoardInRange;

/// How many cells may be laid in search of one board: about 200,000 Expert boards.
const SEARCH_CELLS: usize = 100_000_000;

/// Boards are only taken or passed over, so each one in the range is as likely as another.
pub fn in_range(
    &BoardInRange { level, start, rule, least, most, seed }: &BoardInRange,
) -> Option<Board> {
    let (size, mut rng) = (level.size(), Rng::new(seed));
    let rule = if level.mines() <= rule.room(size) { rule } else { FirstClick::Safe };
    let is_possible = least as usize + level.mines() as usize <= size.area();
    let tries = if is_possible { SEARCH_CELLS / size.area().max(256) } else { 0 };
    let mut fields = (0..tries).map_while(|_| Minefield::random(level, start, rule, &mut rng).ok());
    let field = fields.find(|field| (least..=most).contains(&Shape::of(field).bbbv()))?;
    Some(Board::new(field, None))
}
