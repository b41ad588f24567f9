//! Game IDs of Simon Tatham's Mines, such as `4x4:0,0,u0021`.

use saolei_rules::{BoardError, Cell, Minefield, Size};
use sha1_smol::Sha1;

use super::{from_bitmap, from_hex};
use crate::text::{number, percent_decode};
use crate::{Cause, ReadError};

/// The width, the height, and the rest of the ID from its `:` or `#`. The ID is the whole text, or
/// what follows the `#` of an address.
fn split(text: &[u8]) -> Option<(u32, u32, &[u8])> {
    fn side(text: &mut &[u8]) -> Option<u32> {
        let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        number(text.split_off(..length)?)
    }
    let fragment = text.splitn(2, |&byte| byte == b'#').nth(1);
    [text].into_iter().chain(fragment).find_map(|id| {
        let mut id = id.trim_ascii();
        let width = side(&mut id)?;
        id.split_off_first().filter(|byte| byte.eq_ignore_ascii_case(&b'x'))?;
        let height = side(&mut id)?;
        let options = id.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        matches!(id.get(options)?, b':' | b'#').then(|| (width, height, &id[options..]))
    })
}

pub(crate) fn is_recognised(text: &[u8]) -> bool {
    split(&percent_decode(text)).is_some()
}

pub(crate) fn read(text: &[u8]) -> Result<(Minefield, Option<Cell>), ReadError> {
    let mut text = percent_decode(text);
    text.make_ascii_lowercase();
    let (width, height, rest) = split(&text).ok_or(Cause::GameId)?;
    let size = Size::new(width, height)?;
    let Some(description) = rest.strip_prefix(b":").filter(|rest| !rest.starts_with(b"r")) else {
        return Err(Cause::Seed.into());
    };
    let parts: Vec<&[u8]> = description.splitn(3, |&byte| byte == b',').collect();
    let place = |digits: &[u8]| u16::try_from(number(digits.trim_ascii())?).ok();
    let (start, layout) = match parts[..] {
        [layout] => (None, layout),
        [x, y, layout] if let (Some(x), Some(y)) = (place(x), place(y)) => {
            (Some(Cell::new(x, y)), layout)
        }
        _ => return Err(Cause::FirstClick.into()),
    };
    if let Some(start) = start.filter(|&start| !size.contains(start)) {
        return Err(BoardError::OffBoard(start).into());
    }
    let (is_masked, digits) = match layout.trim_ascii() {
        [kind @ (b'm' | b'u'), digits @ ..] => (*kind == b'm', digits),
        digits => (false, digits),
    };
    let digits: Vec<u8> = digits.iter().copied().filter(|b| !b.is_ascii_whitespace()).collect();
    if digits.len() < size.area().div_ceil(4) {
        return Err(Cause::CutInBoard.into());
    }
    let mut bitmap = from_hex(&digits)
        .filter(|_| digits.len() == size.area().div_ceil(4))
        .ok_or(Cause::HexDigits)?;
    if is_masked {
        unmask(&mut bitmap, size.area());
    }
    Ok((from_bitmap(size, &bitmap), start))
}

/// Each half of the bitmap is masked with hashes of the other.
fn unmask(bitmap: &mut [u8], cells: usize) {
    let spare_bits = bitmap.len() * 8 - cells;
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    mask(second, first);
    second[second.len() - 1] &= 0xFF << spare_bits;
    mask(first, second);
}

fn mask(bytes: &mut [u8], seed: &[u8]) {
    let seeded = Sha1::from(seed);
    for (counter, chunk) in bytes.chunks_mut(20).enumerate() {
        let mut hash = seeded.clone();
        hash.update(counter.to_string().as_bytes());
        chunk.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
    }
}
