//! MBF and ABF: a board's size and a list of its mines, as bytes or as hex text.

use saolei_rules::Minefield;

use super::from_hex;
use crate::cursor::Cursor;
use crate::write::small_level;
use crate::{Cause, Format, ReadError, WriteError};

/// The digits of the longest list of mines.
const MAX_DIGITS: usize = 2 * (4 + 2 * u16::MAX as usize);

fn has_right_length(bytes: &[u8]) -> bool {
    matches!(bytes, &[_, _, high, low, ref mines @ ..]
        if mines.len() == 2 * usize::from(u16::from_be_bytes([high, low])))
}

fn unhex(text: &[u8]) -> Option<Vec<u8>> {
    let words = text.split(|&byte| byte.is_ascii_whitespace() || byte == b',');
    let digits = words.flat_map(|word| word.strip_prefix(b"0x").unwrap_or(word));
    let digits: Vec<u8> = digits.copied().take(MAX_DIGITS + 2).collect();
    from_hex(&digits).map(|bytes| bytes[..digits.len() / 2].to_vec()).filter(|bytes| {
        // Half a byte after a whole board is damage, not padding.
        digits.len().is_multiple_of(2) || !has_right_length(bytes)
    })
}

pub(crate) fn is_hex(text: &[u8]) -> bool {
    unhex(text).is_some_and(|bytes| has_right_length(&bytes))
}

pub(crate) fn read(bytes: &[u8], text: &[u8]) -> Result<Minefield, ReadError> {
    let decoded = if has_right_length(bytes) { None } else { unhex(text) };
    let mut file = Cursor::new(decoded.as_deref().unwrap_or(bytes));
    let field = file.minefield(0)?;
    if !file.rest().is_empty() {
        return Err(Cause::ExtraBytes.into());
    }
    Ok(field)
}

pub(crate) fn write(field: &Minefield, format: Format) -> Result<Vec<u8>, WriteError> {
    let (width, height, mines) = small_level(field, format)?;
    let mut bytes = vec![width, height];
    bytes.extend(mines.to_be_bytes());
    // Column by column, as Arbiter lists them.
    let cells = (0..width).flat_map(|x| (0..height).map(move |y| [x, y]));
    let is_mine = |&[x, y]: &[u8; 2]| field.is_mine(saolei_rules::Cell::new(x.into(), y.into()));
    bytes.extend(cells.filter(is_mine).flatten());
    Ok(bytes)
}
