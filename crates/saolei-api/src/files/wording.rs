//! File errors and changes, as the player is told them.

use saolei_rules::{Cell, Size};

use super::{Change, FileError, LinkError, Loss, MAX_FILE_BYTES, Place, Problem};
use crate::text::seconds;
use crate::wording::Wording;

/// The keys of `files.properties`.
#[expect(dead_code, reason = "a cause finds its text by its name, which a test checks")]
mod key {
    include!(concat!(env!("OUT_DIR"), "/files.keys.rs"));
}

#[doc(hidden)]
impl Wording<'_> {
    /// How a saved file differs from the game, in whole sentences. It is empty if it does not.
    pub fn changes(&self, changes: &[Change]) -> String {
        self.join(&Vec::from_iter(changes.iter().map(|&change| self.change(change))))
    }

    fn change(&self, change: Change) -> String {
        self.say(match change {
            Change::CheatAsUpk => key::CHANGE_CHEAT_AS_UPK,
            Change::Date => key::CHANGE_DATE,
            Change::Loss(Loss::Time { written_ms }) => {
                return self.fill(key::CHANGE_TIME, &[("time", &seconds(written_ms))]);
            }
            Change::Loss(Loss::Path { written_px }) => {
                return self.count(key::CHANGE_PATH, &written_px);
            }
            Change::Loss(Loss::Effective { written }) => {
                return self.count(key::CHANGE_EFFECTIVE, &written);
            }
            Change::Loss(Loss::Start) => key::CHANGE_START,
            Change::Loss(Loss::QuestionMarks) => key::CHANGE_QUESTION_MARKS,
            Change::Loss(Loss::Name) => key::CHANGE_NAME,
            Change::Loss(Loss::EarlyClicks) => key::CHANGE_EARLY_CLICKS,
            Change::Loss(Loss::ZeroChord) => key::CHANGE_ZERO_CHORD,
            // The rest come only from converting one file into another.
            Change::Loss(_) => key::CHANGE_DETAILS,
        })
    }

    /// A clause that can follow "Could not open the file:".
    pub(crate) fn file_error(&self, error: &FileError) -> String {
        let why = self.problem(error.problem);
        match error.place {
            Some(Place::Text { line, column }) => {
                self.fill(key::FILE_AT_LINE, &[("line", &line), ("column", &column), ("why", &why)])
            }
            Some(Place::Byte(byte)) => {
                self.fill(key::FILE_AT_BYTE, &[("byte", &byte), ("why", &why)])
            }
            None => why,
        }
    }

    fn problem(&self, problem: Problem) -> String {
        match problem {
            Problem::Empty => self.say(key::FILE_EMPTY),
            Problem::TooLarge => self.count(key::FILE_TOO_LARGE, &(MAX_FILE_BYTES >> 20)),
            Problem::UnknownFormat => self.say(key::FILE_UNKNOWN),
            Problem::Format(cause) => self.say(&["cause.", cause.name()].concat()),
            Problem::RowLength { expected, found } => {
                self.mismatch(key::FILE_ROW_LENGTH, expected, found)
            }
            Problem::RowCount { expected, found } => {
                self.mismatch(key::FILE_ROW_COUNT, expected, found)
            }
            Problem::Character(character) => {
                self.fill(key::FILE_CHARACTER, &[("character", &visible(character))])
            }
            Problem::Ambiguous { symbol, meanings } => self.ambiguity(symbol, meanings),
            Problem::Size { width, height } => self.fill(
                key::FILE_SIZE,
                &[("width", &width), ("height", &height), ("side", &Size::MAX_SIDE)],
            ),
            Problem::TooManyMines { room } => self.count(key::FILE_TOO_MANY_MINES, &room),
            Problem::OffBoard(cell) => self.at(key::FILE_OFF_BOARD, cell),
            Problem::RepeatedMine(cell) => self.at(key::FILE_REPEATED_MINE, cell),
            Problem::ImpossibleNumber(cell) => self.at(key::FILE_IMPOSSIBLE_NUMBER, cell),
            Problem::Link(error) => self.link(error),
            Problem::TooLargeToWrite => self.say(key::FILE_TOO_LARGE_TO_WRITE),
            Problem::ZipDamaged => self.say(key::ZIP_DAMAGED),
            Problem::ZipTooLarge => self.say(key::ZIP_TOO_LARGE),
            Problem::ZipLocked => self.say(key::ZIP_LOCKED),
            Problem::ZipMethod => self.say(key::ZIP_METHOD),
            Problem::NoStart => self.say(key::CHALLENGE_LINK_NO_START),
            Problem::TooManyClicks => self.say(key::CHALLENGE_LINK_TOO_MANY_CLICKS),
            Problem::Other => self.say(key::FILE_UNUSABLE),
        }
    }

    fn link(&self, error: LinkError) -> String {
        match error {
            LinkError::NoBoard => self.say(key::BOARD_LINK_NO_BOARD),
            LinkError::Size => self.say(key::BOARD_LINK_SIZE),
            LinkError::Length { expected, found } if found < expected => {
                self.say(key::BOARD_LINK_CUT)
            }
            LinkError::Length { .. } => self.say(key::BOARD_LINK_LONG),
            LinkError::Digit(place) => self.count(key::BOARD_LINK_DIGIT, &place),
            LinkError::Start => self.say(key::BOARD_LINK_START),
            LinkError::StartOffBoard(cell) => self.at(key::BOARD_LINK_START_OFF_BOARD, cell),
            LinkError::StartOnMine(cell) => self.at(key::BOARD_LINK_START_ON_MINE, cell),
            _ => self.say(key::FILE_UNUSABLE),
        }
    }

    fn mismatch(&self, key: &str, expected: usize, found: usize) -> String {
        self.fill(key, &[("n", &expected), ("found", &found)])
    }

    fn at(&self, key: &str, cell: Cell) -> String {
        let [row, column] = [cell.y, cell.x].map(|index| u32::from(index) + 1);
        self.fill(key, &[("row", &row), ("column", &column)])
    }
}

/// A control character, or one that reorders the text around it, is shown by its number.
fn visible(character: char) -> String {
    let is_hidden = character.is_control() || matches!(character, '\u{2028}'..='\u{206F}');
    if is_hidden { format!("U+{:04X}", u32::from(character)) } else { character.into() }
}
