//! A challenge as it is kept. The player's tries at it are in the history.

use saolei_api::challenge::{Attempt, Score};
use saolei_rules::Level;

use super::{BoardKey, Outcome, Summary};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The player's game, which has been sent to someone.
    Sent,
    /// Someone's game, for the player to race.
    Received,
    /// Someone's answer to a game of the player's.
    Answered,
    /// Someone's answer to a game that this browser does not have.
    Watched,
    /// A stored game or the solver's, for the player to race. It has no score.
    Practice,
}

/// How far a game got, and how soon.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Finish {
    pub outcome: Outcome,
    pub time_ms: u32,
    pub solved: u32,
}

impl From<&Summary> for Finish {
    fn from(game: &Summary) -> Self {
        Self { outcome: game.outcome, time_ms: game.facts.time_ms, solved: game.bbbv_solved }
    }
}

impl From<&Attempt> for Finish {
    fn from(game: &Attempt) -> Self {
        let end = game.recording.play();
        let (outcome, solved) = (end.game().status().into(), end.figures().bbbv_solved);
        Self { outcome, time_ms: game.time_ms, solved }
    }
}

/// What sets a game apart from a plain first try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    None,
    /// The board was known, or nothing shows that it was not.
    Seen,
    /// It was this try, counted from 1.
    Try(u32),
    Helped,
    /// It was in a mode that moves mines from under a guess, as a race does not.
    Forgiven,
}

/// One player's game, in brief.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entrant {
    /// As it was written, which may be empty.
    pub name: String,
    pub finish: Finish,
    pub edge: Edge,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Kept {
    /// It is made from the code, or for a game that was sent, from the id of the game.
    pub id: u64,
    /// When it was sent or first opened, in Unix milliseconds.
    pub date: i64,
    pub role: Role,
    /// The code of its link.
    pub code: String,
    pub level: Level,
    pub board: BoardKey,
    pub bbbv: u32,
    pub sender: Entrant,
    /// In an answer, the game that it answers.
    pub answers: Option<Entrant>,
    /// As the link gave it, but from the player's side.
    pub score: Score,
    /// Those rounds of it in which the link's sender was the one who raced.
    pub raced: Score,
    /// What an answer's own round added to it.
    pub round: Score,
    /// The same in all the rounds that share a score.
    pub series: u32,
    /// If the game is the solver's, the 3BV that it solves in 100 seconds.
    pub pace: Option<u32>,
    /// Whether it has been taken off the list, and is kept only because a score rests on it.
    pub is_removed: bool,
}

impl Kept {
    /// Whether this is an answer to a game that the player has `sent`.
    pub fn is_answer_to(&self, sent: &Self) -> bool {
        let is_its_game = |game: &Entrant| game.finish == sent.sender.finish;
        sent.role == Role::Sent
            && self.board == sent.board
            && self.answers.as_ref().is_some_and(is_its_game)
    }
}
