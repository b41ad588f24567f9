//! Boards as PTTACG strings, `b=SIZE&m=MINES`, which fit in a page address.
//!
//! Other programs take sides up to 100. Longer ones, up to 1,000, use the same syntax here: the
//! first half of the size's digits is the width and the second half the height.
//!
//! ```
//! use saolei_formats::link;
//!
//! let field = link::parse("https://example.org/#b=0503&m=g01")?;
//! assert_eq!(field.to_string(), "*....\n.....\n....*");
//! assert_eq!(link::write(&field), "b=0503&m=g01");
//! # Ok::<(), link::LinkError>(())
//! ```

use saolei_rules::{Level, Minefield, Size};

use crate::text::percent_decode;

/// The sizes that `b=1`, `b=2` and `b=3` stand for.
const STANDARD: [Size; 3] =
    [Level::BEGINNER.size(), Level::INTERMEDIATE.size(), Level::EXPERT.size()];
const DIGITS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";
const CELLS_PER_DIGIT: usize = 5;

/// Why a text is not a board link.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// There is no `b=` parameter, so it is not meant as a board.
    #[error("the link holds no board: expected b=SIZE&m=MINES")]
    NoBoard,
    /// The `b` parameter is not a size.
    #[error("b= must be 1, 2, 3, or a width and a height from 1 to 1000, such as 4005 for 40x5")]
    Size,
    /// The `m` parameter is too short or too long, as when a link was cut off.
    #[error("m= has {found} digits, but a board of this size needs {expected}")]
    Length {
        /// The digits that the size calls for.
        expected: usize,
        /// The digits in the link.
        found: usize,
    },
    /// The `m` parameter holds something other than the cells of the board.
    #[error("digit {0} of m= is not valid")]
    Digit(usize),
}

/// Finds the board in `text`, which may be a whole address. Other parameters are ignored.
///
/// # Errors
/// If there is no board in it, or a broken one.
pub fn parse(text: &str) -> Result<Minefield, LinkError> {
    let text = percent_decode(text.as_bytes());
    let size = size(parameter(&text, b'b').ok_or(LinkError::NoBoard)?).ok_or(LinkError::Size)?;
    let was_cut = || matches!(text.trim_ascii_end(), [.., b'&'] | [.., b'&', b'm']);
    let Some(digits) = parameter(&text, b'm').or_else(|| was_cut().then_some(&[])) else {
        return Ok(Minefield::empty(size));
    };
    let expected = size.area().div_ceil(CELLS_PER_DIGIT);
    if digits.len() != expected {
        return Err(LinkError::Length { expected, found: digits.len() });
    }
    let mut values = Vec::with_capacity(expected);
    for &digit in digits {
        values
            .push(char::from(digit).to_digit(32).ok_or(LinkError::Digit(values.len() + 1))? as u8);
    }
    let is_mine = |index: usize| values[index / CELLS_PER_DIGIT] & bit(index) != 0;
    if (size.area()..expected * CELLS_PER_DIGIT).any(is_mine) {
        return Err(LinkError::Digit(expected));
    }
    Ok(Minefield::from_fn(size, |cell| is_mine(size.index(cell))))
}

/// The string for `field`, to put after the `#` of an address. Every board has one.
pub fn write(field: &Minefield) -> String {
    let size = field.size();
    let mut text = match STANDARD.iter().position(|&standard| standard == size) {
        Some(index) => format!("b={}&m=", index + 1),
        None => {
            let (width, height) = (size.width(), size.height());
            let digits = width.max(height).max(10).ilog10() as usize + 1;
            format!("b={width:0digits$}{height:0digits$}&m=")
        }
    };
    let mut values = vec![0; size.area().div_ceil(CELLS_PER_DIGIT)];
    for index in field.mines().map(|cell| size.index(cell)) {
        values[index / CELLS_PER_DIGIT] |= bit(index);
    }
    text.extend(values.into_iter().map(|value| char::from(DIGITS[usize::from(value)])));
    text
}

fn bit(index: usize) -> u8 {
    0x10 >> (index % CELLS_PER_DIGIT)
}

/// The value of the last parameter called `name`: the one after the `#`, if there are two. It ends
/// at punctuation, so a link may stand in a sentence.
fn parameter(text: &[u8], name: u8) -> Option<&[u8]> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let at = (1..text.len()).rev().find(|&at| {
        text[at] == b'='
            && text[at - 1].to_ascii_lowercase() == name
            && !text[..at - 1].last().is_some_and(is_word)
    })?;
    text[at + 1..].split(|byte| !is_word(byte)).next()
}

fn size(digits: &[u8]) -> Option<Size> {
    if let [digit @ b'1'..=b'3'] = digits {
        return Some(STANDARD[usize::from(digit - b'1')]);
    }
    let (width, height) = digits.split_at(digits.len() / 2);
    Size::new(crate::text::number(width)?, crate::text::number(height)?).ok()
}
