//! Serialises the cells of a proof, which may reach one past the top or left of a crop. A format for
//! people has -1 there, in place of the number that it wraps round to.

use saolei_rules::Cell;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) fn serialize<S: Serializer>(cells: &[Cell], output: S) -> Result<S::Ok, S::Error> {
    if !output.is_human_readable() {
        return cells.serialize(output);
    }
    output.collect_seq(cells.iter().map(|cell| cell.signed()))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Cell>, D::Error> {
    if !input.is_human_readable() {
        return Vec::deserialize(input);
    }
    let cell = |(x, y): (i16, i16)| Cell::new(x.cast_unsigned(), y.cast_unsigned());
    Ok(Vec::deserialize(input)?.into_iter().map(cell).collect())
}
