//! A kept challenge. Each version is frozen: the order of fields is the format, and so are the codes.

use saolei_api::challenge::Score;
use serde::{Deserialize, Serialize};

use super::envelope::{parse, seal, unseal};
use super::{Stored, Unreadable, plain};
use crate::record::challenge::{Edge, Entrant, Finish, Kept, Role};
use crate::record::{BoardKey, Outcome};

const ROLES: [Role; 5] =
    [Role::Sent, Role::Received, Role::Answered, Role::Watched, Role::Practice];
/// Added to the code of the role.
const REMOVED: u8 = 128;
const OUTCOMES: [Outcome; 3] = [Outcome::Won, Outcome::Lost, Outcome::Abandoned];

#[derive(Serialize, Deserialize)]
struct V1 {
    id: u64,
    date: i64,
    role: u8,
    code: String,
    level: plain::Level,
    board: u64,
    bbbv: u32,
    sender: EntrantV1,
    answers: Option<EntrantV1>,
    /// Won, lost and drawn: in all, of the rounds that the sender raced, and of the link's own.
    scores: [[u32; 3]; 3],
    series: u32,
    pace: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct EntrantV1 {
    name: String,
    outcome: u8,
    time_ms: u32,
    solved: u32,
    /// From 0: none, seen, a later try, helped, forgiven. Then the number of that try, or 0.
    edge: (u8, u32),
}

fn code<T: PartialEq>(all: &[T], value: T) -> u8 {
    all.iter().position(|each| *each == value).expect("every value has a code") as u8
}

fn decoded<T: Copy>(all: &[T], code: u8) -> Result<T, Unreadable> {
    all.get(usize::from(code)).copied().ok_or(Unreadable::Damaged)
}

fn edges(number: u32) -> [Edge; 5] {
    [Edge::None, Edge::Seen, Edge::Try(number), Edge::Helped, Edge::Forgiven]
}

impl From<&Entrant> for EntrantV1 {
    fn from(Entrant { name, finish, edge }: &Entrant) -> Self {
        let number = if let Edge::Try(number) = *edge { number } else { 0 };
        Self {
            name: name.clone(),
            outcome: code(&OUTCOMES, finish.outcome),
            time_ms: finish.time_ms,
            solved: finish.solved,
            edge: (code(&edges(number), *edge), number),
        }
    }
}

impl TryFrom<EntrantV1> for Entrant {
    type Error = Unreadable;

    fn try_from(stored: EntrantV1) -> Result<Self, Unreadable> {
        let EntrantV1 { name, outcome, time_ms, solved, edge: (edge, number) } = stored;
        let finish = Finish { outcome: decoded(&OUTCOMES, outcome)?, time_ms, solved };
        Ok(Self { name, finish, edge: decoded(&edges(number), edge)? })
    }
}

impl Stored for Kept {
    fn encode(&self) -> Vec<u8> {
        let stored = V1 {
            id: self.id,
            date: self.date,
            role: code(&ROLES, self.role) | if self.is_removed { REMOVED } else { 0 },
            code: self.code.clone(),
            level: plain::from_level(self.level),
            board: self.board.0,
            bbbv: self.bbbv,
            sender: (&self.sender).into(),
            answers: self.answers.as_ref().map(Into::into),
            scores: [self.score, self.raced, self.round].map(|it| [it.won, it.lost, it.drawn]),
            series: self.series,
            pace: self.pace,
        };
        seal(1, &stored)
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let stored: V1 = match unseal(bytes)? {
            (1, body) => parse(body)?,
            _ => return Err(Unreadable::Newer),
        };
        let [score, raced, round] =
            stored.scores.map(|[won, lost, drawn]| Score { won, lost, drawn });
        Ok(Self {
            id: stored.id,
            date: stored.date,
            role: decoded(&ROLES, stored.role & !REMOVED)?,
            code: stored.code,
            level: plain::to_level(stored.level)?,
            board: BoardKey(stored.board),
            bbbv: stored.bbbv,
            sender: stored.sender.try_into()?,
            answers: stored.answers.map(TryInto::try_into).transpose()?,
            score,
            raced,
            round,
            series: stored.series,
            pace: stored.pace,
            is_removed: stored.role & REMOVED != 0,
        })
    }
}
