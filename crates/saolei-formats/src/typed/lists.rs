//! JSON, and the nested lists of other languages.
//!
//! One scanner takes them all, since a JSON parser would refuse single quotes, trailing commas and
//! NumPy's lists without any.

use saolei_rules::Sides;

use super::header::{self, Field, Header};
use super::layout;
use super::lines::{Line, check_length};
use super::symbol::{self, Symbol};
use super::table::{Draft, MOST, Row, Table, Token, place};
use crate::text::number;
use crate::{Cause, Fault, ReadError};

/// The keys that a board goes by. Without any, it is the first list.
const BOARD_KEYS: [&str; 7] = ["rows", "board", "grid", "cells", "position", "field", "map"];

const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

/// A string or a bare word, as it was written.
#[derive(Clone, Copy)]
struct Item<'a> {
    text: &'a str,
    line: u32,
    column: u32,
}

impl Item<'_> {
    fn plain(&self) -> String {
        let chars = unescape(self.text).into_iter().map(symbol::plain);
        chars.filter(|&c| !symbol::is_invisible(c)).collect()
    }

    fn token(&self) -> Result<Token, ReadError> {
        let (text, Self { line, column, .. }) = (self.plain(), *self);
        // NumPy writes a whole number as `1.`.
        let whole = text.strip_suffix('.').filter(|it| it.ends_with(|c: char| c.is_ascii_digit()));
        let symbol = Symbol::of_word(whole.unwrap_or(&text)).ok_or_else(|| {
            let foreign = text.chars().find(|&c| Symbol::of_char(c).is_none());
            Fault::Character(foreign.or(text.chars().last()).unwrap_or(' ')).at(place(line, column))
        })?;
        Ok(Token { symbol, line, column })
    }

    /// Its rows, if it is a string that draws some.
    fn lines(&self) -> Vec<Line> {
        let text = String::from_iter(unescape(self.text));
        let rows = text.trim_end_matches('\n').split('\n').take(MOST);
        rows.map(|row| Line::new(self.line, self.column, row)).collect()
    }
}

/// Undoes `\n` and `\u2b1c`, as JSON writers escape them.
fn unescape(mut text: &str) -> Vec<char> {
    let mut units = Vec::new();
    while let Some((before, after)) = text.split_once('\\') {
        units.extend(before.encode_utf16());
        let code =
            after.strip_prefix('u').and_then(|it| u16::from_str_radix(it.get(..4)?, 16).ok());
        text = match (code, after.as_bytes().first()) {
            (Some(code), _) => {
                units.push(code);
                &after[5..]
            }
            (None, Some(letter @ (b'n' | b'r'))) => {
                units.extend((*letter == b'n').then_some(u16::from(b'\n')));
                &after[1..]
            }
            _ => after,
        };
    }
    units.extend(text.encode_utf16());
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Some languages write every number as `99.0`.
fn whole(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    number(digits.trim_end_matches(".0").as_bytes()).map(|value| sign * i64::from(value))
}

/// The sides in the words of `["left"]`, `"left,top"` or `{"left": true, "top": false}`.
fn sides(items: &[Item]) -> Option<Sides> {
    let text = Vec::from_iter(items.iter().map(Item::plain)).join(" ");
    let words = Vec::from_iter(text.split([' ', ',']).filter(|word| !word.is_empty()));
    let (mut rest, mut sides) = (&words[..], Sides::default());
    while let [name, after @ ..] = rest {
        let side = Some(Sides::from_names(|side| side == *name)).filter(|side| side.any());
        (sides, rest) = match after {
            [] if words.len() == 1 && ["null", "none", "false"].contains(name) => break,
            ["false", after @ ..] => side.map(|_| (sides, after))?,
            ["true", after @ ..] | after => (sides.union(side?), after),
        };
    }
    Some(sides)
}

/// A list that holds no other, or a string that a key names.
struct List<'a> {
    key: Option<&'a str>,
    items: Vec<Item<'a>>,
}

#[derive(Default)]
struct Scan<'a> {
    header: Header,
    lists: Vec<List<'a>>,
    /// The list that is open, while it holds no other.
    open: Option<Vec<Item<'a>>>,
    /// The last word, which a `:` or `=` would make a key.
    last: Option<Item<'a>>,
    key: Option<&'a str>,
    wants_value: bool,
    /// The words so far, while the value of `cut` is open.
    cut: Option<Vec<Item<'a>>>,
    depth: usize,
    items: usize,
    fault: Option<ReadError>,
}

impl<'a> Scan<'a> {
    fn item(&mut self, item: Item<'a>) {
        self.last = Some(item);
        self.items += 1;
        if let Some(words) = &mut self.cut {
            return words.push(item);
        }
        let key = self.key.filter(|_| std::mem::take(&mut self.wants_value));
        match (key.map(str::to_ascii_lowercase), &mut self.open) {
            (Some(key), _) if key == "cut" => self.take_cut(&[item]),
            (Some(key), _) => match (Field::of_key(&key), whole(item.text)) {
                (Some(field), Some(value))
                    if self.header.set(field, value, item.line).is_some() => {}
                (Some(Field::Total | Field::Counter), _)
                    if key != "total" && !["null", "None"].contains(&item.text) =>
                {
                    self.fault = Some(Cause::NotANumber.at(place(item.line, item.column)));
                }
                _ if BOARD_KEYS.contains(&&*key) && item.text.contains("\\n") => {
                    self.lists.push(List { key: self.key, items: vec![item] });
                }
                _ => {}
            },
            (None, Some(items)) => items.push(item),
            (None, None) => {}
        }
    }

    fn take_cut(&mut self, words: &[Item]) {
        match sides(words) {
            Some(sides) => self.header.cut = self.header.cut.union(sides),
            None => {
                self.fault = words.first().map(|it| Cause::CutSides.at(place(it.line, it.column)))
            }
        }
    }

    fn mark(&mut self, c: char) {
        let is_cut = self.wants_value && self.key.is_some_and(|it| it.eq_ignore_ascii_case("cut"));
        match c {
            '[' | '{' | '(' if is_cut => {
                (self.cut, self.wants_value) = (Some(Vec::new()), false);
                self.depth += 1;
            }
            ']' | '}' | ')' if self.cut.is_some() => {
                let words = self.cut.take().unwrap_or_default();
                self.take_cut(&words);
                self.depth -= 1;
            }
            '[' | '{' if self.cut.is_some() => self.fault = Some(Cause::CutSides.into()),
            _ if self.cut.is_some() => {}
            '[' | '{' => {
                (self.open, self.wants_value) = (Some(Vec::new()), false);
                self.depth += 1;
            }
            ']' | '}' => {
                let items = self.open.take().filter(|items| !items.is_empty());
                self.lists.extend(items.map(|items| List { key: self.key, items }));
                self.depth = self.depth.saturating_sub(1);
            }
            ':' | '=' => {
                (self.key, self.wants_value) = (self.last.take().map(|item| item.text), true);
                self.open = None;
            }
            _ => {}
        }
    }
}

fn scan(text: &str) -> Option<Scan<'_>> {
    let is_mark = |c: char| c.is_whitespace() || "[]{}(),:=;`".contains(c);
    let mut scan = Scan::default();
    for (line, text) in crate::text::lines(text.as_bytes()) {
        let (mut rest, mut column) = (str::from_utf8(text).ok()?, 1);
        if let Some(sides) = header::cut_sides(rest).filter(|_| !rest.contains(BRACKETS)) {
            scan.header.cut = scan.header.cut.union(sides);
            continue;
        }
        // Looking for one from each of many opening quotes would take the square of their number.
        let last_closer = rest.rfind(['”', '’']).map_or(usize::MAX, |at| rest.len() - at);
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            let closer = match first {
                '"' | '\'' => after.split_once(first),
                '“' | '‘' if last_closer <= after.len() => after.split_once(['”', '’']),
                _ => None,
            };
            let item = |text, skipped| Item { text, line: line as u32, column: column + skipped };
            let next = if let Some((string, next)) = closer {
                scan.item(item(string, 1));
                next
            } else if is_mark(first) {
                scan.mark(first);
                after
            } else {
                let (word, next) = rest.split_at(rest.find(is_mark).unwrap_or(rest.len()));
                scan.item(item(word, 0));
                next
            };
            column += rest[..rest.len() - next.len()].chars().count() as u32;
            rest = next;
            if scan.items > MOST * MOST / 2 {
                return None;
            }
        }
    }
    Some(scan)
}

/// What the text says, unless it is not made of lists.
pub(super) fn read(text: &str) -> Option<Result<Draft, ReadError>> {
    let starts_list = |line: &str| {
        let line = line.trim_start();
        line.starts_with(['[', '{'])
            || line.contains("[[")
            || line.trim_end().ends_with(['[', '{'])
            || line.contains("= [")
    };
    // In `[1][2]`, each bracket holds a cell.
    let has_cells = text.contains("][") && !text.contains("[[") && !text.contains(',');
    let Scan { header, lists, depth, fault, .. } =
        (text.lines().any(starts_list) && !has_cells).then(|| scan(text))??;
    let is = |list: &List, keys: &[&str]| {
        list.key.is_some_and(|key| keys.iter().any(|known| known.eq_ignore_ascii_case(key)))
    };
    let key = lists.iter().find(|list| is(list, &BOARD_KEYS)).or(lists.first())?.key;
    let rows: Vec<&[Item]> = lists.iter().filter(|it| it.key == key).map(|it| &*it.items).collect();
    if let Some(fault) = fault.or((depth > 0).then(|| Cause::CutInBoard.into())) {
        return Some(Err(fault));
    }

    let cells = |rows: &mut dyn Iterator<Item = &[Item]>| {
        let row = |items: &[Item]| {
            let tokens = items.iter().take(MOST).map(Item::token).collect::<Result<_, _>>()?;
            Ok(Row { line: items[0].line, tokens })
        };
        rows.take(MOST).map(row).collect::<Result<_, ReadError>>().map(Table::new)
    };
    let area =
        header.width.zip(header.height).map(|(w, h)| (w as usize, u64::from(w) * u64::from(h)));
    let tables = match (&rows[..], area) {
        ([flat], Some((width, area))) if flat.len() as u64 == area => {
            vec![cells(&mut flat.chunks(width))]
        }
        // One list by itself holds whole rows.
        ([strings], _) if !text.contains("[[") || strings.iter().any(|it| it.token().is_err()) => {
            if let Err(error) = check_length(strings.iter().map(|it| it.text)) {
                return Some(Err(error));
            }
            let lines = strings.iter().take(MOST).flat_map(Item::lines).take(MOST).collect();
            layout::tables(lines, header.width.is_some())
        }
        _ => vec![cells(&mut rows.iter().copied())],
    };
    Some(Ok(Draft { header, tables, remarks: Vec::new() }))
}
