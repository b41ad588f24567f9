//! The size and the mine count, as titles, first lines and keys give them.
//!
//! People also speak of mines and sizes when they ask their question. A wrong total proves wrong
//! things, where a missing one only proves less, so a line in doubt gives nothing.

use saolei_rules::Sides;

use crate::text::number;

/// What a text says about its board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) width: Option<u32>,
    pub(super) height: Option<u32>,
    pub(super) mines: Option<u32>,
    /// What the counter shows: the mines less the flags.
    pub(super) mines_left: Option<i64>,
    pub(super) cut: Sides,
    /// The line that gave the size.
    pub(super) line: u32,
    /// A line that gave a second, different count.
    pub(super) clash: Option<u32>,
}

/// What a number can be said to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Width,
    Height,
    /// The total, unless a word beside it makes it the counter.
    Mines,
    Total,
    Counter,
}

/// How much a line said.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// It is a header and nothing else.
    Header,
    /// It gave a size or a total, but could be read otherwise.
    Prose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Number(i64),
    Name(Field),
    /// The `x` of `30x16`.
    By,
    Slash,
    /// The end of a clause.
    Stop,
    /// A word that no header has.
    Other,
}

/// The words of headers. The last ones add nothing.
const WORDS: [(&str, Option<Piece>); 7] = [
    ("width w cols columns wide 宽度 宽 寬 列", Some(Piece::Name(Field::Width))),
    ("height h rows high tall 高度 高 行", Some(Piece::Name(Field::Height))),
    ("mines mine minecount bombs bomb 地雷 炸弹 雷", Some(Piece::Name(Field::Mines))),
    ("total 总共 一共 总 總 共", Some(Piece::Name(Field::Total))),
    (
        "left remaining remain remains go counter unflagged 剩余 剩餘 剩下 还剩 還剩 还有 還有 剩",
        Some(Piece::Name(Field::Counter)),
    ),
    ("x by", Some(Piece::By)),
    (
        "with in of to and all board grid size count number num minesweeper beginner intermediate \
         expert custom 个 個 颗 顆 枚 有 数量 数 數 大小 尺寸 扫雷 掃雷 初级 中级 高级 自定义",
        None,
    ),
];

/// The keys of objects, in lower case and without `_` or `-`.
const KEYS: [(&str, Field); 4] = [
    ("width w cols columns 宽 列", Field::Width),
    ("height h rows 高 行", Field::Height),
    (
        "mines mine minecount minescount nmines nummines numberofmines totalmines minestotal total \
         bombs bombcount numbombs totalbombs 雷 雷数",
        Field::Total,
    ),
    (
        "minesleft minesremaining remainingmines minecounter bombsleft bombsremaining 剩余雷数",
        Field::Counter,
    ),
];

/// No header has more pieces, so the rest of a line is not searched.
const MOST_PIECES: usize = 200;

/// The word that `text` begins with, and its length. Chinese has no spaces to end it.
fn word(text: &str) -> (Option<Piece>, usize) {
    let latin = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    let is_next =
        |word: &str| if latin > 0 { word == &text[..latin] } else { text.starts_with(word) };
    let known = WORDS.iter().flat_map(|it| it.0.split(' ').map(|word| (it.1, word)));
    let longest = known.filter(|it| is_next(it.1)).max_by_key(|it| it.1.len());
    let unknown = latin.max(text.chars().next().map_or(0, char::len_utf8));
    longest.map_or((Some(Piece::Other), unknown), |(piece, word)| (piece, word.len()))
}

fn pieces(line: &str) -> Vec<Piece> {
    let (mut at, mut pieces) = (0, Vec::new());
    while let Some(first) = line[at..].chars().next() {
        if pieces.len() == MOST_PIECES {
            pieces.push(Piece::Other);
            break;
        }
        let (before, rest) = line.split_at(at);
        let (piece, length) = match first {
            '0'..='9' => {
                let length = rest.bytes().take_while(u8::is_ascii_digit).count();
                let value = i64::from(number(&rest.as_bytes()[..length]).unwrap_or(u32::MAX));
                let is_hyphen = |it: &str| it.ends_with(|c: char| c.is_ascii_alphanumeric());
                let is_negative = before.strip_suffix('-').is_some_and(|it| !is_hyphen(it));
                (Some(Piece::Number(if is_negative { -value } else { value })), length)
            }
            '*' if before.trim_end().ends_with(|c: char| c.is_ascii_digit()) => {
                (Some(Piece::By), 1)
            }
            '/' if !pieces.is_empty() => (Some(Piece::Slash), 1),
            ',' | ';' | '(' | ')' => (Some(Piece::Stop), 1),
            '?' => (Some(Piece::Other), 1),
            _ if first.is_alphabetic() => word(rest),
            _ => (None, first.len_utf8()),
        };
        at += length;
        match (pieces.last_mut(), piece) {
            (Some(Piece::Name(last)), Some(Piece::Name(next))) if last.and(next).is_some() => {
                *last = last.and(next).unwrap_or(next);
            }
            _ => pieces.extend(piece),
        }
    }
    pieces
}

/// The sides in a line such as `cut: top, left`, which may be marked as a comment.
pub(super) fn cut_sides(line: &str) -> Option<Sides> {
    let rest = after_cut(line)?;
    let names = words(&rest);
    (!names.is_empty() && names.iter().all(|name| is_cut_word(name)))
        .then(|| Sides::from_names(|side| names.contains(&side)))
}

/// Whether a line sets out to name cut sides, and has a word that is none. To pass over it would
/// leave a wall where the writer said that there is none. Lists have their own check.
pub(super) fn misnames_sides(line: &str) -> bool {
    let Some(rest) = after_cut(line) else { return false };
    let names = words(&rest);
    rest.trim_start().starts_with([':', '=', '：'])
        && !rest.contains(['[', '{', '('])
        && (names.len() == 1 || names.iter().any(|name| Sides::NAMES.contains(name)))
        && !names.iter().all(|name| is_cut_word(name) || ["null", "false"].contains(name))
}

/// The rest, in lower case, of a line whose first word is `cut`.
fn after_cut(line: &str) -> Option<String> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || "#/\u{FEFF}".contains(c));
    let (key, rest) = line.split_at_checked(3)?;
    (key.eq_ignore_ascii_case("cut") && !rest.starts_with(char::is_alphanumeric))
        .then(|| rest.to_ascii_lowercase())
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn is_cut_word(word: &str) -> bool {
    Sides::NAMES.contains(&word) || ["and", "none"].contains(&word)
}

impl Field {
    /// What the key of an object names.
    pub(super) fn of_key(key: &str) -> Option<Self> {
        let key = key.replace(['_', '-', ' '], "");
        KEYS.iter().find(|it| it.0.split(' ').any(|known| known == key)).map(|it| it.1)
    }

    /// What two words name together, as in `mines left`.
    fn and(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Mines, it @ (Self::Total | Self::Counter))
            | (it @ (Self::Total | Self::Counter), Self::Mines) => Some(it),
            _ => None,
        }
    }
}

impl Header {
    /// Takes in one value, unless it is one that the field cannot have.
    pub(super) fn set(&mut self, field: Field, value: i64, line: u32) -> Option<()> {
        let count = u32::try_from(value).ok();
        let clashes = match field {
            Field::Width | Field::Height => {
                let side = if field == Field::Width { &mut self.width } else { &mut self.height };
                (*side, self.line) = (Some(count?), line);
                false
            }
            Field::Mines | Field::Total => {
                self.mines.replace(count?).is_some_and(|it| Some(it) != count)
            }
            Field::Counter => self.mines_left.replace(value).is_some_and(|it| it != value),
        };
        self.clash = self.clash.or(clashes.then_some(line));
        Some(())
    }

    /// Reads a line of only two or three numbers, such as `30x16x99`, `30x16` or `30,16,99`.
    pub(super) fn bare(text: &str, line: u32) -> Option<Self> {
        let parts = text.split(|c| " \t,;|x*/\"'".contains(c)).filter(|part| !part.is_empty());
        let value = |part: &str| {
            let is_digits = part.bytes().all(|byte| byte.is_ascii_digit());
            is_digits.then(|| number(part.as_bytes()).unwrap_or(u32::MAX))
        };
        let (width, height, mines) = match Vec::from_iter(parts.take(4).map(value))[..] {
            [width, height] => (width?, height?, None),
            [width, height, mines] => (width?, height?, Some(mines?)),
            _ => return None,
        };
        Some(Self { width: Some(width), height: Some(height), mines, line, ..Self::default() })
    }

    /// Takes in what a line of words says, such as `9x9, 10 mines`, if it says anything.
    pub(super) fn learn(&mut self, text: &str, line: u32) -> Option<Source> {
        if let Some(sides) = cut_sides(text) {
            self.cut = self.cut.union(sides);
            return Some(Source::Header);
        }
        let pieces = pieces(text);
        let (header, source) = (self.with_clauses(&pieces, line))
            .or_else(|| Some((self.with_sentence(&pieces, line)?, Source::Prose)))?;
        *self = header;
        Some(source)
    }

    /// Reads a line in which every word names a number, and every number is named.
    fn with_clauses(mut self, pieces: &[Piece], line: u32) -> Option<(Self, Source)> {
        use Piece::{By, Name, Number, Slash, Stop};
        let (mut rest, mut source) = (pieces, None);
        while !rest.is_empty() {
            let (field, value, used) = match *rest {
                [Stop | By | Slash, ..] => {
                    rest = &rest[1..];
                    continue;
                }
                [Number(width), By, Number(height), ref after @ ..] => {
                    self.set(Field::Width, width, line)?;
                    self.set(Field::Height, height, line)?;
                    match *after {
                        [By | Slash | Stop, Number(mines)]
                        | [By | Slash, Number(mines), Stop, ..] => (Field::Total, mines, 5),
                        [Number(mines)] => (Field::Total, mines, 4),
                        _ => (Field::Height, height, 3),
                    }
                }
                // Games show the flags, or the mines left, out of the total.
                [Name(Field::Mines | Field::Counter), Number(part), Slash, Number(all)]
                | [Number(part), Slash, Number(all), Name(Field::Mines | Field::Counter)]
                    if part <= all =>
                {
                    source = Some(Source::Prose);
                    (Field::Total, all, 4)
                }
                [Name(one), Number(value), Name(other)]
                | [Name(one), Number(value), Name(other), Stop, ..] => (one.and(other)?, value, 3),
                [Name(field), Number(value), ..] | [Number(value), Name(field), ..] => {
                    (field, value, 2)
                }
                _ => return None,
            };
            self.set(field, value, line)?;
            (rest, source) = (&rest[used..], source.or(Some(Source::Header)));
        }
        Some((self, source?))
    }

    /// Reads a size with its total, such as `9x9 with 10 mines`, from among other words.
    fn with_sentence(mut self, pieces: &[Piece], line: u32) -> Option<Self> {
        use Piece::{By, Name, Number, Slash, Stop};
        let pieces = Vec::from_iter(pieces.iter().copied().filter(|&piece| piece != Stop));
        let level = |at: usize| match pieces[at..] {
            [Number(w), By, Number(h), Number(mines), Name(Field::Mines | Field::Total), ..] => {
                Some([w, h, mines])
            }
            [Number(w), By, Number(h), By | Slash, Number(mines), ..] if at == 0 => {
                Some([w, h, mines])
            }
            _ => None,
        };
        // Anything narrower is the name of a pattern.
        let [width, height, mines] =
            (0..pieces.len()).filter_map(level).find(|it| it[0].min(it[1]) > 2)?;
        self.set(Field::Width, width, line)?;
        self.set(Field::Height, height, line)?;
        self.set(Field::Total, mines, line)?;
        Some(self)
    }
}
