//! What the page and its workers say to each other. Both ends ship together, so none of it is versioned.

use saolei_api::files::{Format, Written};
use saolei_api::habits::GameHabits;
use saolei_api::{Board, Error, Position, Reading, Request, requests};
use saolei_rules::{Cell, FirstClick, Level};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::picture::{ReadPicture, Scanned};

/// A job, with the type of its reply.
pub trait Work: Serialize + DeserializeOwned {
    const KIND: Kind;
    type Reply: Serialize + DeserializeOwned;
}

macro_rules! kinds {
    (requests: $($request:ident),+; own: $($own:ident -> $reply:ty),+) => {
        #[derive(Debug, Clone, Copy, Serialize, Deserialize)]
        pub enum Kind {
            $($request,)+
            $($own,)+
        }

        $(impl Work for requests::$request {
            const KIND: Kind = Kind::$request;
            type Reply = <Self as Request>::Reply;
        })+

        $(impl Work for $own {
            const KIND: Kind = Kind::$own;
            type Reply = $reply;
        })+

        /// Answers a job that is one of `saolei-api`'s requests.
        pub fn answer_request(kind: Kind, body: &[u8]) -> Option<Vec<u8>> {
            match kind {
                $(Kind::$request => Some(encode(&decode::<requests::$request>(body)?.answer())),)+
                _ => None,
            }
        }
    };
}

kinds! {
    requests: NoGuess, Daily, Rescue, GiveHint, Analyse, NextMoves, JudgeLoss, ReviewGame, MakePuzzle, FindMistake,
        Examine, PosePuzzle, MakeGuessPuzzle, Study, ReadSketch, FindShortest, CountClicks, AuditClicks,
        EfficientBoard, WriteChallenge, ReadChallenge, PaceSolver, TimeMoves, PoseDrill;
    own: ReadFile -> (), WriteGame -> Written, WritePosition -> Written, WriteRows -> ByteBuf,
        ReadFiles -> (), BoardInRange -> Option<Board>,
        StudyGames -> Vec<(u64, GameHabits)>, ReadPicture -> Scanned, DrawQr -> Option<Qr>
}

/// Reads a file, or each file of a zip, and reports each as a [`FileRead`].
#[derive(Serialize, Deserialize)]
pub struct ReadFile {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// The present, for replays that have no date.
    pub date: i64,
}

/// As [`ReadFile`] for each. A report comes after the place of its file.
#[derive(Serialize, Deserialize)]
pub struct ReadFiles {
    pub files: Vec<ReadFile>,
    /// If the first is a zip, how many of its files to pass over.
    pub skipped: u32,
}

#[derive(Serialize, Deserialize)]
pub struct FileRead {
    pub name: String,
    /// How many files of the job are done, and how many there are.
    pub progress: (u32, u32),
    pub contents: Result<Contents, Error>,
}

#[derive(Serialize, Deserialize)]
pub enum Contents {
    /// An encoded block of summaries, and the encoded record of each.
    Games(Vec<u8>, Vec<ByteBuf>),
    Board(Board),
    Position(Reading),
}

#[derive(Serialize, Deserialize)]
pub struct WriteGame {
    pub record: Vec<u8>,
    pub format: Format,
    /// The name for the player's own games, and for the solver's.
    pub own_name: String,
    pub solver_name: String,
}

#[derive(Serialize, Deserialize)]
pub struct WritePosition(pub Position);

/// Writes games as CSV.
#[derive(Serialize, Deserialize)]
pub struct WriteRows {
    pub with_header: bool,
    /// An encoded block of summaries.
    pub games: Vec<u8>,
    /// The encoded records that could be had, in the same order.
    pub records: Vec<ByteBuf>,
    /// The fewest clicks of each game, where those are known.
    pub minima: Vec<Option<u32>>,
    pub own_names: Vec<u64>,
}

/// Makes a random board whose 3BV is from `least` to `most`, if one turns up.
#[derive(Serialize, Deserialize)]
pub struct BoardInRange {
    pub level: Level,
    pub start: Cell,
    pub rule: FirstClick,
    pub least: u32,
    pub most: u32,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub struct DrawQr(pub String);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Qr {
    /// In modules, with the margin.
    pub side: u32,
    /// The dark modules, as an SVG path to be stroked one module wide.
    pub path: String,
}

/// Analyses encoded records for their habits. Each comes back under its id.
#[derive(Serialize, Deserialize)]
pub struct StudyGames(pub Vec<ByteBuf>);

/// Goes before the body of a request.
#[derive(Serialize, Deserialize)]
pub struct Asking {
    pub job: u32,
    pub kind: Kind,
}

/// Goes before the body of an answer. All but the `last` are reports of progress.
#[derive(Serialize, Deserialize)]
pub struct Answering {
    pub job: u32,
    pub last: bool,
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::new()).expect("our types always serialise")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A message's heading and its body.
pub fn split<T: DeserializeOwned>(message: &[u8]) -> Option<(T, &[u8])> {
    postcard::take_from_bytes(message).ok()
}
