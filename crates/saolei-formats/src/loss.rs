//! What a written file says differently from its source.

use std::fmt;

use crate::text::seconds;

/// Something that a format could not hold faithfully.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Loss {
    /// Only the mines of a replay were kept.
    Moves,
    /// Only the mines of a position were kept.
    Progress,
    /// The board's first click was left out.
    Start,
    /// Question marks became plain cells. The result, time and click counts are the same.
    QuestionMarks,
    /// The format takes the game time from the events, which give this other time.
    Time {
        /// The game time of the written file.
        written_ms: u32,
    },
    /// Control characters in the player's name became spaces, or spaces at its ends were dropped.
    Name,
    /// The link has a side above 100, which other programs do not read.
    LargeLink,
    /// The same befell the program's name as [`Loss::Name`] tells of the player's.
    Program,
    /// A local start time is labelled as UTC. [`StartTime::to_utc`](crate::StartTime::to_utc)
    /// avoids this where the player's time zone is known.
    LocalTime,
    /// The pointer's path differs by half a pixel or more.
    Path {
        /// The path of the written file, in pixels of a 16-pixel cell.
        written_px: u32,
    },
    /// Fewer clicks change a cell, because the one that takes a question mark away does not.
    Effective {
        /// The effective clicks of the written file.
        written: u32,
    },
    /// Minesweeper Clone's own count of right clicks, which differs from ours, was left out.
    StoredRightClicks,
    /// The file is whole, but ms-toollib will not count the clicks before the first reveal.
    EarlyClicks,
    /// The file is whole, but ms-toollib will ignore a chord on a zero that has a flag beside it.
    ZeroChord,
}

impl Loss {
    /// The losses that happened.
    pub(crate) fn among(losses: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        losses.into_iter().filter_map(|(loss, happened)| happened.then_some(loss)).collect()
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Moves => "only the board is kept: the moves, time and player are left out",
            Self::Progress => "only the mines are kept: open cells and flags are left out",
            Self::Start => "the first click is left out",
            Self::QuestionMarks => {
                "question marks are left out, but the result, time and clicks are the same"
            }
            Self::Time { written_ms } => {
                let time = seconds(written_ms);
                return write!(f, "the time becomes {time} s, counted from the first reveal");
            }
            Self::Name => "the player's name loses its control characters or outer spaces",
            Self::LargeLink => "only Saolei reads a link with a side above 100",
            Self::Program => "the program's name loses its control characters or outer spaces",
            Self::LocalTime => "the date is the player's local time, but is labelled as UTC",
            Self::Path { written_px } => return write!(f, "the path becomes {written_px} px"),
            Self::Effective { written } => {
                return write!(f, "the count of effective clicks becomes {written}");
            }
            Self::StoredRightClicks => "Minesweeper Clone's own count of right clicks is left out",
            Self::EarlyClicks => "other programs will not count the clicks before the first reveal",
            Self::ZeroChord => {
                "other programs will ignore a chord on a zero beside a flag, \
                 and may show another game from there on"
            }
        })
    }
}
