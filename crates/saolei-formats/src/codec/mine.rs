//! `.mine` positions, as JSMinesweeper writes them and as people type them.

use saolei_rules::{BoardError, Cell, Clues, Level, Size};

use crate::position::Mark;
use crate::text::{self, number};
use crate::{Cause, Fault, Place, Position, ReadError};

type Line<'a> = (usize, &'a str);

/// Undoes what Chinese input methods and letter case do to a character.
pub(crate) fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8).to_ascii_uppercase(),
        '。' | '·' => '.',
        '×' => 'X',
        _ => c.to_ascii_uppercase(),
    }
}

/// Whether `c` only parts cells, or is an invisible leftover of an editor.
fn is_gap(c: char) -> bool {
    c.is_whitespace()
        || matches!(plain(c), ',' | ';' | '|' | '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}')
}

/// The cells of a row with their columns. Word processors turn three dots into an ellipsis.
fn cells(row: &str) -> impl Iterator<Item = (usize, char)> {
    (1..).zip(row.chars()).filter(|&(_, c)| !is_gap(c)).flat_map(|(column, c)| match c {
        '…' => std::iter::repeat_n((column, '.'), 3),
        _ => std::iter::repeat_n((column, c), 1),
    })
}

/// The lines that are not blank, from the first that is not a comment.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text::lines(text.as_bytes())
        .filter_map(|(line, text)| Some((line, str::from_utf8(text).ok()?)))
        .filter(|(_, text)| !text.chars().all(is_gap))
        .skip_while(|(_, text)| ["#", "//"].iter().any(|mark| text.trim_start().starts_with(mark)))
}

/// The width, height and mine count of `30x16x99` or `30x16/99`. A remark may follow a space.
fn header(line: &str) -> Option<[u32; 3]> {
    let mut chars = line.chars().map(plain).peekable();
    let mut numbers = [0; 3];
    for (index, value) in numbers.iter_mut().enumerate() {
        while chars.next_if(|&c| is_gap(c)).is_some() {}
        if index > 0 {
            chars.next_if(|c| matches!(c, 'X' | '*' | '/'))?;
            while chars.next_if(|&c| is_gap(c)).is_some() {}
        }
        let digits: String = std::iter::from_fn(|| chars.next_if(char::is_ascii_digit)).collect();
        digits.chars().next()?;
        *value = number(digits.as_bytes()).unwrap_or(u32::MAX);
    }
    chars.next().is_none_or(is_gap).then_some(numbers)
}

pub(crate) fn is_recognised(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| header(line).is_some())
}

pub(crate) fn read(text: &str, lenient: bool) -> Result<Position, ReadError> {
    let mut lines = lines(text);
    let (line, first) = lines.next().ok_or(Fault::Empty)?;
    let place = Place::Text { line, column: 1 };
    let [width, height, mines] = header(first).ok_or(Cause::PositionHeader.at(place))?;
    let level = level(width, height, mines).map_err(|error| Fault::from(error).at(place))?;
    let start = start(first).filter(|&cell| level.size().contains(cell));
    Ok(Position { start, ..rows(lines, line, level, lenient)? })
}

/// The cell in a remark such as `start 4,2`.
fn start(header: &str) -> Option<Cell> {
    let header: String = header.chars().map(plain).collect();
    let words = header.split(is_gap).filter(|word| !word.is_empty());
    let mut places = words.skip_while(|&word| word != "START").skip(1).map(str::parse);
    Some(Cell::new(places.next()?.ok()?, places.next()?.ok()?))
}

pub(crate) fn from_rows(text: &[&str], mines: u32) -> Result<Position, ReadError> {
    let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    let width = text.first().map_or(0, |row| cells(row).count());
    let level = level(count(width), count(text.len()), mines)?;
    rows((1..).zip(text.iter().copied()), 0, level, false)
}

fn level(width: u32, height: u32, mines: u32) -> Result<Level, BoardError> {
    Level::new(Size::new(width, height)?, mines)
}

/// Reads the rows that follow line `last_line`.
fn rows<'a>(
    mut lines: impl Iterator<Item = Line<'a>>,
    mut last_line: usize,
    level: Level,
    lenient: bool,
) -> Result<Position, ReadError> {
    let (width, height) = (level.size().width(), level.size().height());
    let mut position = Position::new(Clues::new(level));
    let row_count = |found, line| {
        Fault::RowCount { expected: height.into(), found }.at(Place::Text { line, column: 1 })
    };
    for y in 0..height {
        let (line, row) = lines.next().ok_or_else(|| row_count(y.into(), last_line + 1))?;
        last_line = line;
        let at = |column| Place::Text { line, column };
        let (mut cells, mut found) = (cells(row), 0);
        for (x, (column, c)) in (0..width).zip(&mut cells) {
            read_cell(&mut position, Cell::new(x, y), c, lenient).map_err(|f| f.at(at(column)))?;
            position.places.push((line as u32, column as u32));
            found += 1;
        }
        let expected = width.into();
        if let Some((column, _)) = cells.next() {
            return Err(
                Fault::RowLength { expected, found: found + 1 + cells.count() }.at(at(column))
            );
        }
        if found < expected {
            return Err(Fault::RowLength { expected, found }.at(at(row
                .trim_end()
                .chars()
                .count()
                + 1)));
        }
    }
    match lines.next() {
        Some((line, _)) => Err(row_count(usize::from(height) + 1 + lines.count(), line)),
        None => Ok(position),
    }
}

fn read_cell(position: &mut Position, cell: Cell, c: char, lenient: bool) -> Result<(), Fault> {
    match plain(c) {
        digit @ '0'..='9' => position.clues.open(cell, digit as u8 - b'0')?,
        '.' | 'H' | 'I' => {}
        'F' | 'O' => position.flags.push(cell),
        '?' | 'M' | '*' => position.known_mines.push(cell),
        _ if lenient => {}
        _ => return Err(Fault::Character(c)),
    }
    Ok(())
}

pub(crate) fn write(position: &Position) -> Vec<u8> {
    let (level, marks) = (position.clues.level(), position.marks());
    let mut text = format!("{}x{}\n", level.size(), level.mines()).into_bytes();
    for cell in level.size().cells() {
        text.push(match (position.clues.number(cell), marks[cell]) {
            (Some(number), _) => b'0' + number,
            (None, Mark::None) => b'H',
            (None, Mark::Flag) => b'F',
            (None, Mark::Mine) => b'M',
        });
        text.extend((cell.x + 1 == level.size().width()).then_some(b'\n'));
    }
    text
}
