//! The ways to cut the lines of a board into cells: by a separator, by spaces, or by position.

use super::Symbol;
use super::lines::{Line, is_gap};
use super::table::{MOST, Row, Table, Token, place};
use crate::{Fault, ReadError};

/// An indent this deep is that of a block of code, and no column of zeros.
const CODE_INDENT: usize = 4;

type Chars<'a> = &'a [(u32, char)];

/// The likeliest first. With a stated size, it is that which tells blank cells from margins.
pub(super) fn tables(mut lines: Vec<Line>, has_size: bool) -> Vec<Result<Table, ReadError>> {
    let has_frame = unframe(&mut lines);
    let is_used = |&c: &char| lines.iter().any(|line| line.has(c) && !line.is_blank());
    let separator = ['|', ';', ',', '\t'].into_iter().find(is_used);
    let by_fields = separator.map(|separator| fields(&lines, separator));
    let spaced = || words(&lines).or_else(|_| run_together(&lines));
    match by_fields {
        Some(Ok(table)) => {
            // A spreadsheet may have empty margins.
            let mut trimmed = Table { is_guess: true, ..table.clone() };
            trimmed.trim(0, 0);
            vec![Ok(table), Ok(trimmed)]
        }
        Some(Err(error)) => vec![spaced().map_err(|_| error)],
        None => {
            let spaced = spaced();
            let is_spaced = spaced.as_ref().is_ok_and(Table::is_even);
            let with_blanks = drawn(&lines).map(|table| match has_size {
                true => vec![Table { is_guess: is_spaced || !table.shows_blanks(), ..table }],
                false => margins(table, is_spaced, has_frame),
            });
            with_blanks.into_iter().flatten().map(Ok).chain([spaced]).collect()
        }
    }
}

/// The ways to take the spaces round a drawing that has no stated size.
fn margins(mut table: Table, is_spaced: bool, has_frame: bool) -> Vec<Table> {
    table.shed(0, |row| row.tokens.is_empty());
    let (filled, shows_blanks) = (table.filled(), table.shows_blanks());
    let trimmed = |width, is_guess| {
        let mut table = Table { is_guess, ..table.clone() };
        table.trim(width, 0);
        table
    };
    let indented = (1..CODE_INDENT).contains(&filled.start).then(|| trimmed(filled.end, true));
    let bare = trimmed(0, is_spaced || !shows_blanks);
    // Spaces that make every line equally long were typed as cells.
    let is_whole =
        has_frame || table.is_even() && (shows_blanks || !is_spaced || table.has_blank_row());
    let whole = is_whole.then_some(Table { is_guess: true, ..table });
    whole.into_iter().chain(indented).chain([bare]).collect()
}

/// Removes the pipes round the rows of a table, and says whether there were any. A pipe on one
/// side only, with spaces beyond it, parts off a blank cell instead.
fn unframe(lines: &mut Vec<Line>) -> bool {
    let rows = || lines.iter().map(Line::text).filter(|text| !text.trim().is_empty());
    let is_framed = rows().all(|text| text.trim().starts_with('|') && text.trim().ends_with('|'));
    let left = is_framed || rows().all(|text| text.starts_with('|'));
    let right = is_framed || rows().all(|text| text.ends_with('|'));
    lines.retain(|line| line.has('|') || !(left || right));
    for Line { chars, .. } in lines {
        if let Some(at) = chars.iter().rposition(|it| it.1 == '|').filter(|_| right) {
            chars.truncate(at);
        }
        if let Some(at) = chars.iter().position(|it| it.1 == '|').filter(|_| left) {
            chars.drain(..=at);
        }
    }
    left || right
}

fn token(line: &Line, field: Chars, column: u32) -> Result<Token, ReadError> {
    let filled = field.iter().filter(|it| !is_gap(it.1));
    let column = filled.clone().next().map_or(column, |it| it.0);
    match Symbol::of_word(&String::from_iter(field.iter().map(|it| it.1))) {
        Some(symbol) => Ok(Token { symbol, line: line.number, column }),
        None => {
            let foreign = filled.clone().find(|it| Symbol::of_char(it.1).is_none());
            let &(column, c) = foreign.or(filled.clone().next_back()).unwrap_or(&(column, ' '));
            Err(Fault::Character(c).at(place(line.number, column)))
        }
    }
}

fn letter(line: &Line, &(column, c): &(u32, char)) -> Result<Token, ReadError> {
    let symbol =
        Symbol::of_char(c).ok_or_else(|| Fault::Character(c).at(place(line.number, column)))?;
    Ok(Token { symbol, line: line.number, column })
}

fn table<'a, T: Iterator<Item = Result<Token, ReadError>>>(
    lines: impl Iterator<Item = &'a Line>,
    tokens: impl Fn(&'a Line) -> T,
) -> Result<Table, ReadError> {
    let row = |line: &'a Line| {
        Ok(Row {
            line: line.number,
            tokens: tokens(line).take(MOST).collect::<Result<_, ReadError>>()?,
        })
    };
    lines.map(row).collect::<Result<_, ReadError>>().map(Table::new)
}

fn fields(lines: &[Line], separator: char) -> Result<Table, ReadError> {
    table(lines.iter().filter(|line| line.has(separator) || !line.is_blank()), |line| {
        let mut next = 0;
        line.chars.split(move |it| it.1 == separator).map(move |field| {
            let column = line.chars.get(next).or(line.chars.last()).map_or(1, |it| it.0);
            next += field.len() + 1;
            token(line, field, column)
        })
    })
}

/// Cells with spaces between, which may be longer than a character.
fn words(lines: &[Line]) -> Result<Table, ReadError> {
    if lines.iter().all(|line| line.words().count() < 2) {
        return Err(Fault::UnknownFormat.into());
    }
    let filled = lines.iter().filter(|line| !line.is_blank());
    table(filled, |line| line.words().map(move |word| token(line, word, 1)))
}

/// A character for each cell, whatever gaps there are.
fn run_together(lines: &[Line]) -> Result<Table, ReadError> {
    let filled = lines.iter().filter(|line| !line.is_blank());
    table(filled, |line| line.words().flatten().map(move |it| letter(line, it)))
}

/// A cell every so many characters, so that a space can be one.
fn drawn(lines: &[Line]) -> Result<Table, ReadError> {
    fn filled(line: &Line) -> impl Iterator<Item = usize> {
        line.chars.iter().enumerate().filter(|(_, it)| it.1 != ' ').map(|(at, _)| at)
    }
    let first = lines.iter().flat_map(filled).min().unwrap_or(0);
    let stride = lines.iter().flat_map(filled).fold(0, |stride, at| gcd(stride, at - first)).max(1);
    let table = table(lines.iter(), |line| {
        line.chars.iter().skip(first % stride).step_by(stride).map(move |it| letter(line, it))
    });
    table.map(|table| Table { is_drawn: true, ..table })
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
