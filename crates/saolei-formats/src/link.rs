//! Boards as PTTACG strings, `b=SIZE&m=MINES`, which fit in a page address.
//!
//! Other programs take sides up to 100. Longer ones, up to 1,000, use the same syntax here: the
//! first half of the size's digits is the width and the second half the height.
//!
//! A board that must be begun on one cell adds `&start=COLUMNROW`, which other programs ignore.
//!
//! ```
//! use saolei_formats::link;
//!
//! let field = link::parse("https://example.org/#b=0503&m=g01")?;
//! assert_eq!(field.to_string(), "*....\n.....\n....*");
//! assert_eq!(link::write(&field), "b=0503&m=g01");
//! # Ok::<(), link::LinkError>(())
//! ```

use saolei_rules::{Cell, Level, Minefield, Size};

use crate::text::{number, percent_decode};

/// The sizes that `b=1`, `b=2` and `b=3` stand for.
const STANDARD: [Size; 3] =
    [Level::BEGINNER.size(), Level::INTERMEDIATE.size(), Level::EXPERT.size()];
const DIGITS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";
const CELLS_PER_DIGIT: usize = 5;
const START: &str = "&start";

/// Why a text is not a board link.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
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
    /// The `start` parameter is not a column and a row, as when a link was cut off.
    #[error("start= must be a column and a row, each as long as a side in b=, such as 0402")]
    Start,
    /// The start is not on the board.
    #[error("the start cell {0} is off the board")]
    StartOffBoard(Cell),
    /// The start is a mine.
    #[error("the start cell {0} is a mine")]
    StartOnMine(Cell),
}

/// Finds the board in `text`, which may be a whole address. Other parameters are ignored.
///
/// # Errors
/// If there is no board in it, or a broken one.
pub fn parse(text: &str) -> Result<Minefield, LinkError> {
    minefield(&percent_decode(text.as_bytes()))
}

/// Finds the board in `text` as [`parse`] does, and its start cell if the link names one.
///
/// ```
/// use saolei_formats::link;
/// use saolei_rules::Cell;
///
/// let (field, start) = link::parse_board("b=0503&m=g01&start=0201")?;
/// assert_eq!(start, Some(Cell::new(2, 1)));
/// assert_eq!(link::write_board(&field, start), "b=0503&m=g01&start=0201");
/// # Ok::<(), link::LinkError>(())
/// ```
///
/// # Errors
/// As for [`parse`], or if the start is broken, off the board or on a mine.
pub fn parse_board(text: &str) -> Result<(Minefield, Option<Cell>), LinkError> {
    let text = percent_decode(text.as_bytes());
    let field = minefield(&text)?;
    match start(&text, field.size())? {
        Some(cell) if !field.size().contains(cell) => Err(LinkError::StartOffBoard(cell)),
        Some(cell) if field.is_mine(cell) => Err(LinkError::StartOnMine(cell)),
        start => Ok((field, start)),
    }
}

/// As [`parse_board`], for a text in which mail or a terminal may have broken the link.
pub(crate) fn parse_wrapped(text: &str) -> Result<(Minefield, Option<Cell>), LinkError> {
    unwrapped(text).map_or_else(|| parse_board(text), Ok)
}

/// The board of a link that runs over several lines. Its length is fixed by its size, so a line too
/// many or too few makes no board.
pub(crate) fn unwrapped(text: &str) -> Option<(Minefield, Option<Cell>)> {
    /// How many lines that follow the link may have been taken for more of it.
    const STRAY_LINES: usize = 4;
    /// Five times the link of the largest board.
    const LONGEST: usize = 1 << 20;
    let (mut joined, mut ends) = (String::new(), Vec::new());
    for line in text.split(['\n', '\r']) {
        let line = line.trim_start_matches(['>', ' ', '\t']).trim_end().trim_end_matches('\\');
        // Words before the link must not run into its first parameter.
        if ["b=", "B="].iter().any(|start| line.starts_with(start)) {
            joined.push(' ');
        }
        joined.push_str(line);
        if joined.len() > LONGEST {
            return None;
        }
        if !line.is_empty() {
            ends.push(joined.len());
        }
    }
    let has_mines = |link: &&str| parameter(link.as_bytes(), b"m").is_some();
    let links = ends.iter().skip(1).rev().take(STRAY_LINES + 1).map(|&end| &joined[..end]);
    links.filter(has_mines).find_map(|link| parse_board(link).ok())
}

fn minefield(text: &[u8]) -> Result<Minefield, LinkError> {
    let size = size(parameter(text, b"b").ok_or(LinkError::NoBoard)?).ok_or(LinkError::Size)?;
    let was_cut = || matches!(text.trim_ascii_end(), [.., b'&'] | [.., b'&', b'm']);
    let Some(digits) = parameter(text, b"m").or_else(|| was_cut().then_some(&[])) else {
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

/// The start has a fixed length, so that a link which was cut inside it names no other cell.
fn start(text: &[u8], size: Size) -> Result<Option<Cell>, LinkError> {
    // The rest of an address may have a `start` of its own, so only the board's neighbours count.
    let mut queries = text.rsplit(|byte| matches!(byte, b'#' | b'?') || byte.is_ascii_whitespace());
    let query = queries.find(|query| parameter(query, b"b").is_some()).unwrap_or_default();
    let Some(digits) = parameter(query, b"start") else {
        let was_cut = (3..=START.len()).any(|end| query.ends_with(&START.as_bytes()[..end]));
        return if was_cut { Err(LinkError::Start) } else { Ok(None) };
    };
    let place = |digits: &[u8]| {
        let place = number(digits).filter(|_| digits.len() == side_digits(size));
        place.map(|place| place as u16).ok_or(LinkError::Start)
    };
    let (x, y) = digits.split_at(digits.len() / 2);
    Ok(Some(Cell::new(place(x)?, place(y)?)))
}

/// The string for `field`, to put after the `#` of an address. Every board has one.
pub fn write(field: &Minefield) -> String {
    let size = field.size();
    let mut text = match STANDARD.iter().position(|&standard| standard == size) {
        Some(index) => format!("b={}&m=", index + 1),
        None => {
            let (width, height) = (size.width(), size.height());
            let digits = side_digits(size);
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

/// The string for `field` as [`write()`] gives it, and the cell to begin on, which must be safe.
pub fn write_board(field: &Minefield, start: Option<Cell>) -> String {
    let (text, digits) = (write(field), side_digits(field.size()));
    match start {
        Some(Cell { x, y }) => format!("{text}{START}={x:0digits$}{y:0digits$}"),
        None => text,
    }
}

/// The length to which each side, and each half of the start, is padded.
fn side_digits(size: Size) -> usize {
    size.width().max(size.height()).max(10).ilog10() as usize + 1
}

fn bit(index: usize) -> u8 {
    0x10 >> (index % CELLS_PER_DIGIT)
}

/// The value of the last parameter called `name`: the one after the `#`, if there are two. It ends
/// at punctuation, so a link may stand in a sentence.
fn parameter<'a>(text: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let at = (name.len()..text.len()).rev().find(|&at| {
        text[at] == b'='
            && text[at - name.len()..at].eq_ignore_ascii_case(name)
            && !text[..at - name.len()].last().is_some_and(is_word)
    })?;
    text[at + 1..].split(|byte| !is_word(byte)).next()
}

fn size(digits: &[u8]) -> Option<Size> {
    if let [digit @ b'1'..=b'3'] = digits {
        return Some(STANDARD[usize::from(digit - b'1')]);
    }
    let (width, height) = digits.split_at(digits.len() / 2);
    Size::new(number(width)?, number(height)?).ok()
}
