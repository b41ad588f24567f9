//! What people write for a cell, and what it can mean.

use std::fmt;

use crate::Sign;
use crate::codec::mine;

/// What stands for one cell in a text. It prints in quotes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Symbol {
    /// A space, an empty field or a `null`.
    Blank,
    /// A character. A letter is in lower case.
    Character(char),
    /// A number that no cell can show, such as -1.
    Code(i8),
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("a blank"),
            Self::Character(c) => write!(f, "{c:?}"),
            Self::Code(code) => write!(f, "'{code}'"),
        }
    }
}

pub(super) const ZERO: Sign = Sign::open(0);

/// The meanings that a symbol often has, and those that it has only if the rules demand it.
pub(super) type Meanings = (&'static [Sign], &'static [Sign]);

static NUMBERS: [Sign; 9] = {
    let (mut numbers, mut number) = ([ZERO; 9], 0);
    while number < 9 {
        numbers[number] = Sign::open(number as u8);
        number += 1;
    }
    numbers
};

/// The words of spreadsheets and programs, and chat's names for emoji.
const WORDS: [(&str, char); 8] = [
    ("null none nil nan na empty blank", ' '),
    ("covered hidden closed unknown unopened", 'h'),
    ("flag flagged triangular_flag_on_post", 'f'),
    ("mine bomb boom", 'm'),
    ("white_large_square", '⬜'),
    ("black_large_square", '⬛'),
    ("blue_square", '🟦'),
    ("question grey_question", '❓'),
];
const DIGITS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/// Undoes letter case, and the decoration of digits and dashes.
pub(super) fn plain(c: char) -> char {
    let digit = |first: char| char::from(b'1' + (u32::from(c) - u32::from(first)) as u8);
    match c {
        '①'..='⑧' => digit('①'),
        '❶'..='❽' => digit('❶'),
        '⓪' => '0',
        '‐'..='—' | '−' => '-',
        '•' | '∙' | '⋅' | '・' => '.',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' => '|',
        '、' => ',',
        _ if c.is_whitespace() && c != '\t' => ' ',
        _ => mine::plain(c).to_ascii_lowercase(),
    }
}

/// Whether `c` takes no room: it makes a keycap or an emoji, escapes Markdown, or is a leftover.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}' | '\u{200B}'..='\u{200F}' | '\u{2060}')
        || matches!(c, '\u{FEFF}' | '\u{1A}' | '\\' | '`')
}

/// The character that a word stands for.
pub(super) fn named(word: &str) -> Option<char> {
    let digit = (b'0'..).zip(DIGITS).find(|digit| digit.1 == word).map(|digit| digit.0.into());
    digit.or_else(|| Some(WORDS.iter().find(|it| it.0.split(' ').any(|name| name == word))?.1))
}

impl Symbol {
    /// The symbol that a [plain] character is.
    pub(super) fn of_char(c: char) -> Option<Self> {
        let symbol = match c {
            ' ' => Self::Blank,
            '9' => Self::Code(9),
            _ => Self::Character(c),
        };
        (symbol.meanings() != (&[], &[])).then_some(symbol)
    }

    /// The symbol that a whole field of [plain] characters is.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        let word = word.trim_matches([' ', '\t', '"', '\'']);
        let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
        let word = bold.filter(|word| !word.is_empty()).unwrap_or(word);
        let mut chars = word.chars();
        if let (first, None) = (chars.next(), chars.next()) {
            return Self::of_char(first.unwrap_or(' '));
        }
        // Programs write whole numbers as 1.0 too.
        let whole = word.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|b| b == b'0'));
        let has_zeros = |whole: &(&str, &str)| !whole.1.is_empty();
        match whole.filter(has_zeros).map_or(word, |whole| whole.0) {
            "-1" => Some(Self::Code(-1)),
            "-2" => Some(Self::Code(-2)),
            "-3" => Some(Self::Code(-3)),
            "10" => Some(Self::Code(10)),
            "11" => Some(Self::Code(11)),
            digit if digit.len() == 1 && digit.as_bytes()[0].is_ascii_digit() => {
                Self::of_word(digit)
            }
            word => Self::of_char(named(word)?),
        }
    }

    pub(super) fn meanings(self) -> Meanings {
        use Sign::{Covered, Flag, Mine, Safe};
        match self {
            Self::Blank => (&[ZERO], &[Covered]),
            Self::Code(-1) => (&[Covered, Mine], &[]),
            Self::Code(-2 | -3) => (&[Covered], &[Flag]),
            // 10 and 11 are as ms-toollib has them.
            Self::Code(9 | 10) => (&[], &[Covered]),
            Self::Code(_) => (&[], &[Flag]),
            Self::Character(c) => match c {
                '0'..='8' => (std::slice::from_ref(&NUMBERS[c as usize - '0' as usize]), &[]),
                '.' | '-' | '_' => (&[Covered, ZERO], &[]),
                '⬜' | '⬛' | '◻' | '◼' | '◽' | '◾' | '□' | '▫' | '☐' | '░' | '口' | '🔲'
                | '🔳' | '🟦' | '🟩' | '🟫' | '🟨' | '🟧' | '🟪' => {
                    (&[Covered, ZERO], &[])
                }
                'h' | 'i' | 'u' | '#' | '■' | '▪' | '█' | '▓' | '▒' | '❓' | '❔' => {
                    (&[Covered], &[])
                }
                '?' | 'x' => (&[Covered, Mine], &[]),
                'e' => (&[Covered], &[ZERO]),
                'o' => (&[Covered, ZERO], &[Flag]),
                'b' => (&[Mine, ZERO], &[]),
                '*' | '@' => (&[Mine], &[Covered]),
                'f' | 'p' | '!' | '🚩' | '⚑' | '⚐' | '⛳' | '🏴' | '🏳' | '旗' => {
                    (&[Flag], &[])
                }
                'm' | '💣' | '💥' | '雷' => (&[Mine], &[]),
                's' | '✓' | '✔' | '✅' => (&[Safe], &[]),
                _ => (&[], &[]),
            },
        }
    }

    /// What it means in a `.mine` file, if other texts use it for something else.
    pub(super) fn in_mine_file(self) -> Option<Sign> {
        match self {
            Self::Character('.') => Some(Sign::Covered),
            Self::Character('?' | '*') => Some(Sign::Mine),
            Self::Character('o') => Some(Sign::Flag),
            _ => None,
        }
    }
}
