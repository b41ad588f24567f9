//! What the page and the solver's worker say to each other.
//!
//! Answers come ready to show, in the player's language, so that the page carries neither the
//! solver nor its sentences. Both ends ship together, so none of this is versioned.

use saolei_rules::{Cell, Level, Minefield, Tile};
use serde::{Deserialize, Serialize};

use crate::position::Position;
use crate::records::{Summary, wire};
use crate::text::Language;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Request {
    NoGuess {
        #[serde(with = "wire")]
        level: Level,
        #[serde(with = "wire")]
        start: Cell,
        grade: Option<u8>,
        seed: u64,
    },
    Daily {
        #[serde(with = "wire")]
        level: Level,
        day: u32,
    },
    Rescue {
        position: Position,
        #[serde(with = "wire")]
        targets: Vec<Cell>,
        seed: u64,
    },
    Hint {
        position: Position,
        #[serde(with = "wire")]
        near: Option<Cell>,
        fair: bool,
    },
    /// The odds, and if `best` is set the best move too.
    Analyse {
        position: Position,
        best: bool,
    },
    /// The solver's next moves. `opening` is whether a first click is promised one.
    Moves {
        position: Position,
        opening: bool,
    },
    /// Why the game in this record was lost.
    Verdict(Vec<u8>),
    Review(Vec<u8>),
    Puzzle {
        grade: u8,
        seed: u64,
    },
    /// A puzzle from the mistake that lost the game in this record.
    Mistake(Vec<u8>),
    /// `date` is for replays that have none.
    Read {
        name: String,
        bytes: Vec<u8>,
        date: i64,
    },
    /// Writes a record in the format that has this file extension.
    Export {
        record: Vec<u8>,
        extension: String,
        player: String,
    },
    ExportPosition(Position),
    Csv(Vec<Summary>),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Answer {
    /// Why the request failed, for the player to read.
    Failed(String),
    /// There is no such thing: no rescue, or no puzzle.
    Nothing,
    Board(Board),
    Lesson(Vec<Step>),
    Analysis(Analysis),
    Moves(Moves),
    Review(Review),
    Puzzle(Puzzle),
    /// Each game's summary and encoded record.
    Games(Vec<(Summary, Vec<u8>)>),
    Position(Position),
    /// `warning` says what the format could not hold, and is empty if it held everything.
    File {
        bytes: Vec<u8>,
        warning: String,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Board {
    #[serde(with = "wire")]
    pub field: Minefield,
    #[serde(with = "wire")]
    pub start: Option<Cell>,
    pub grade: Option<u8>,
}

/// How the coach points at a cell. Each has a shape of its own, so none relies on colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// A number to look at.
    Clue,
    /// The numbers that a sentence calls A and B.
    A,
    B,
    /// A cell in the region that a sentence speaks of.
    Shaded,
    /// A mine that an earlier step proved.
    Known,
    /// A safe cell that an earlier step proved.
    Cleared,
    Safe,
    Mine,
    Guess,
    /// A wrong flag, or a number that cannot be right.
    Fault,
    /// Where a no-guess board starts.
    Start,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marked(#[serde(with = "wire")] pub Cell, pub Mark);

/// One thing that the coach says, and what it draws meanwhile.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub text: String,
    /// Where the marks are, in words, for those who cannot see them.
    pub places: String,
    /// The first mark is the one to bring into view. Where a cell has two, the earlier shows.
    pub marks: Vec<Marked>,
}

/// The chance of a mine, in percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Odds {
    Safe,
    Mine,
    Exact(u8),
    /// Exact, for a cell that touches no number.
    Far(u8),
    Rough(u8),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Analysis {
    /// For each cell in row order. It is empty if the numbers contradict each other.
    pub odds: Vec<Odds>,
    pub remark: Step,
}

impl Analysis {
    pub fn odds_at(&self, index: usize, tile: Tile) -> Option<Odds> {
        self.odds
            .get(index)
            .copied()
            .filter(|_| matches!(tile, Tile::Covered | Tile::Question | Tile::Flag))
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Moves {
    #[serde(with = "wire")]
    pub flag: Vec<Cell>,
    #[serde(with = "wire")]
    pub open: Vec<Cell>,
    pub remark: Step,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judged {
    Proven,
    Forced,
    Needless,
    Unknown,
    Hesitation,
}

/// A moment on a replay's timeline.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Note {
    pub event: u32,
    pub kind: Judged,
    pub remark: Step,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Review {
    pub summary: String,
    /// The moves in order, then the longest hesitations.
    pub notes: Vec<Note>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Puzzle {
    pub position: Position,
    #[serde(with = "wire")]
    pub safe: Vec<Cell>,
    #[serde(with = "wire")]
    pub mines: Vec<Cell>,
    pub solution: Vec<Step>,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, Vec::new()).expect("our types always serialise")
}

impl Request {
    pub fn encode(&self, language: Language) -> Vec<u8> {
        encode(&(language, self))
    }
}

impl Answer {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
