//! The size and the mine count, as titles, first lines and keys give them.

use crate::Sides;
use crate::text::number;

/// What a text says about its board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) width: Option<u32>,
    pub(super) height: Option<u32>,
    pub(super) mines: Option<u32>,
    /// What the counter shows: the mines less the flags.
    pub(super) mines_left: Option<u32>,
    pub(super) cut: Sides,
    /// The line that gave the size.
    pub(super) line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece<'a> {
    Number(u32),
    Word(&'a str),
    /// The `x` of `30x16`.
    By,
    /// A `:` or `=`, which ties a word to the number after it.
    Is,
}

/// Only so much of a line is searched, since no header is longer.
const MOST_PIECES: usize = 200;

fn pieces(line: &str) -> Vec<Piece<'_>> {
    let kind = |c: char| (c.is_ascii_digit(), c.is_alphabetic() || c == '_');
    let (mut rest, mut pieces) = (line, Vec::new());
    while let Some(first) = rest.chars().next().filter(|_| pieces.len() < MOST_PIECES) {
        let run = rest.find(|c| kind(c) != kind(first)).unwrap_or(rest.len());
        let (text, after) =
            rest.split_at(if kind(first) == (false, false) { first.len_utf8() } else { run });
        rest = after;
        pieces.extend(match (kind(first), text) {
            ((true, _), _) => Some(Piece::Number(number(text.as_bytes()).unwrap_or(u32::MAX))),
            (_, "x" | "*" | "by") => Some(Piece::By),
            (_, ":" | "=") => Some(Piece::Is),
            ((_, true), _) => Some(Piece::Word(text)),
            _ => None,
        });
    }
    pieces
}

impl Header {
    /// The value that a key or a word names.
    pub(super) fn field(&mut self, name: &str) -> Option<&mut Option<u32>> {
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        let is_mines = has(&["mine", "bomb", "雷"]) && !has(&["sweep", "扫雷", "掃雷"]);
        match name {
            "width" | "w" | "cols" | "columns" | "wide" | "宽" | "列" => Some(&mut self.width),
            "height" | "h" | "rows" | "high" | "高" | "行" => Some(&mut self.height),
            _ if is_mines && has(&["left", "remain", "剩"]) => Some(&mut self.mines_left),
            _ => (is_mines || name == "total").then_some(&mut self.mines),
        }
    }

    /// Reads a line of only two or three numbers, such as `30x16x99`, `30x16` or `30,16,99`.
    pub(super) fn bare(self, text: &str, line: u32) -> Option<Self> {
        let is_allowed = |c: char| c.is_ascii_digit() || " \t,;|x*/\"'".contains(c);
        let mut pieces = pieces(text);
        pieces.retain(|&piece| piece != Piece::By);
        let (width, height, mines) = match pieces[..] {
            [Piece::Number(width), Piece::Number(height)] => (width, height, self.mines),
            [Piece::Number(w), Piece::Number(h), Piece::Number(mines)] => (w, h, Some(mines)),
            _ => return None,
        };
        let header = Self { width: Some(width), height: Some(height), mines, line, ..self };
        text.chars().all(is_allowed).then_some(header)
    }

    /// Takes in what a line of words says, such as `9x9, 10 mines`. Says whether there was anything.
    pub(super) fn learn(&mut self, text: &str, line: u32) -> bool {
        use Piece::{By, Is, Number, Word};
        let (before, pieces) = (*self, pieces(text));
        let is_counter = pieces.iter().any(|it| matches!(it, Word("left" | "remaining" | "剩余")));
        let mut rest = &pieces[..];
        while !rest.is_empty() {
            let mut set = |name: &str, value: u32| {
                let is_left = is_counter && name.contains("mine");
                self.field(if is_left { "mines_left" } else { name }).map(|it| *it = Some(value))
            };
            let used = match *rest {
                [Number(width), By, Number(height), ref after @ ..] => {
                    (self.width, self.height) = (Some(width), Some(height));
                    match *after {
                        [By, Number(mines), ..] | [Number(mines)] => self.mines = Some(mines),
                        _ => {}
                    }
                    3
                }
                [Word(name), Is, Number(value), ..] if set(name, value).is_some() => 3,
                [Word(name), Word("left" | "remaining" | "count"), Is, Number(value), ..]
                    if set(name, value).is_some() =>
                {
                    4
                }
                [Number(_), Word(_), Is, Number(_), ..] => 1,
                [Word(name), Number(value), ..] | [Number(value), Word(name), ..]
                    if set(name, value).is_some() =>
                {
                    2
                }
                _ => 1,
            };
            rest = &rest[used..];
        }
        if (self.width, self.height) != (before.width, before.height) {
            self.line = line;
        }
        *self != before
    }
}
