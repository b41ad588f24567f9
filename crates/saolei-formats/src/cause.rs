//! The details of a fault as data, so that an interface can word them in any language.

use std::fmt;

use crate::{Fault, Place, ReadError};

/// Keeps each cause, its name and its English fault on one line.
macro_rules! causes {
    ($($cause:ident $name:literal => $fault:ident($detail:literal),)*) => {
        /// What the English text of a [`Fault::CutShort`], [`Fault::Invalid`] or
        /// [`Fault::Unsupported`] says.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Cause {
            $(
                #[doc = concat!("[`Fault::", stringify!($fault), "`]: `", $detail, "`.")]
                #[cfg_attr(feature = "serde", serde(rename = $name))]
                $cause,
            )*
        }

        impl Cause {
            /// Every cause, to check a translation against.
            pub const ALL: &[Self] = &[$(Self::$cause),*];

            /// A name that never changes, such as `cut-in-events`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$cause => $name,)*
                }
            }

            fn fault(self) -> Fault {
                match self {
                    $(Self::$cause => Fault::$fault($detail),)*
                }
            }
        }
    };
}

causes! {
    CutInHeader "cut-in-header" => CutShort("header"),
    CutBeforeBoard "cut-before-board" => CutShort("header, before Board:"),
    CutInDetails "cut-in-details" => CutShort("game details"),
    CutInResult "cut-in-result" => CutShort("result"),
    CutInProgram "cut-in-program" => CutShort("program name"),
    CutInPlayer "cut-in-player" => CutShort("player details"),
    CutInName "cut-in-name" => CutShort("player name"),
    CutInBoard "cut-in-board" => CutShort("board"),
    CutInMines "cut-in-mines" => CutShort("list of mines"),
    CutInFlags "cut-in-flags" => CutShort("opening flags"),
    CutInProperties "cut-in-properties" => CutShort("properties"),
    CutInExtensions "cut-in-extensions" => CutShort("extensions"),
    CutInEvents "cut-in-events" => CutShort("events"),
    CutInGames "cut-in-games" => CutShort("games"),
    CutInChecksum "cut-in-checksum" => CutShort("checksum"),
    CutInTrailer "cut-in-trailer" => CutShort("closing text"),
    EventCode "event-code" => Invalid("an event has an unknown code"),
    EventLine "event-line" => Invalid("expected a mouse event such as 1.250 lr (40 24)"),
    CellSize "cell-size" => Invalid("the cell size is 0"),
    SquareSize "square-size" => Invalid("SquareSize must be from 1 to 65535"),
    MineCount "mine-count" => Invalid("the board has another number of mines than the header"),
    ExtraBytes "extra-bytes" => Invalid("there are more bytes than the mine count calls for"),
    ArbiterLevel "arbiter-level" => Invalid("the level is not one of Arbiter's four"),
    RmvSignature "rmv-signature" => Invalid("the file does not begin with *rmv"),
    NotANumber "not-a-number" => Invalid("the value must be a whole number"),
    NoSize "no-size" => Invalid("the header must give Width and Height"),
    BoardRow "board-row" => Invalid("a row of the board holds only * (mine) and 0 (safe)"),
    PositionHeader "position-header" => Invalid("expected WIDTHxHEIGHTxMINES, such as 30x16x99"),
    GameId "game-id" => Invalid("expected a game ID such as 4x4:0,0,u0021"),
    Seed "seed" =>
        Invalid("a seed holds no mines: copy the game ID that is shown after the first click"),
    FirstClick "first-click" => Invalid("the first click must be COLUMN,ROW,"),
    HexDigits "hex-digits" => Invalid("expected one hex digit for every four cells"),
    ManyEvents "many-events" => Unsupported("a game of more than 8 million events"),
    ManyGames "many-games" => Unsupported("a set of more than 10,000 games"),
    LongHeader "long-header" => Unsupported("a header of more than 10,000 lines"),
    EvfVersion "evf-version" => Unsupported("an EVF version above 4"),
    EvfsVersion "evfs-version" => Unsupported("an EVFS version other than 0"),
    RmvVersion "rmv-version" => Unsupported("an RMV version other than 1 or 2"),
    CloneRelease "clone-release" => Unsupported("this release of Minesweeper Clone"),
    FreeSweeper "free-sweeper" => Unsupported("FreeSweeper's kind of AVF"),
    Recursive "recursive" => Unsupported("a game with recursive chords or flags"),
    OtherRules "other-rules" => Unsupported("a cheat or marathon game"),
    NotAPosition "not-a-position" => Invalid("this is a replay or a board, not a position"),
    SavedGame "saved-game" => Invalid("expected a line of a saved game, such as MOVE    :4:O4,2"),
    OtherPuzzle "other-puzzle" => Invalid("this saved game is of another puzzle than Mines"),
    NoMoves "no-moves" => Invalid("the game was saved before its first click"),
    TwoTotals "two-totals" => Invalid("this mine count differs from an earlier one"),
    CutSides "cut-sides" => Invalid("cut must name sides: top, right, bottom or left"),
    MayBeCrop "may-be-crop" =>
        Invalid("the rows are smaller than this size: if they are a crop, name its cut sides"),
    LongText "long-text" => Unsupported("a typed position of more than 6 million characters"),
    ChallengeCut "challenge-cut" =>
        Invalid("the challenge link is cut short: copy all of it again"),
    ChallengeAltered "challenge-altered" =>
        Invalid("the challenge link has been altered, so its checksum is wrong: copy it again"),
    ChallengeInvalid "challenge-invalid" => Invalid("the challenge link holds no possible game"),
    ChallengeVersion "challenge-version" => Unsupported("a challenge link from a later Saolei"),
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> ReadError {
        ReadError { place: Some(place), ..self.into() }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fault().fmt(f)
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause: Some(cause), ..cause.fault().into() }
    }
}
