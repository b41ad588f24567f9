//! A challenge with its games at hand.

use saolei_api::challenge::{Attempt, Challenge};
use saolei_api::files::GameMode;
use saolei_rules::Shape;

use super::pace::Pace;
use crate::policy;
use crate::record::challenge::{Edge, Entrant, Kept, Role};
use crate::record::{BoardKey, Facts, Player, Record, fingerprint};
use crate::text::{Words, t};

pub struct Rival {
    pub kept: Kept,
    /// Whether it has never been kept, so that its role is still to be found.
    pub(super) is_new: bool,
    pub game: Attempt,
    pub(super) answers: Option<Attempt>,
    pub(super) pace: Pace,
}

impl Rival {
    pub(super) fn new(kept: Kept, Challenge { game, answers, .. }: Challenge) -> Self {
        Self { kept, is_new: true, pace: Pace::of(&game.recording), game, answers }
    }

    pub(super) fn of_link(link: Challenge, code: String, date: i64) -> Self {
        Self::new(kept_of(&link, code, date), link)
    }
}

/// A link as its receiver keeps it.
pub(super) fn kept_of(link: &Challenge, code: String, date: i64) -> Kept {
    let field = &link.game.recording.minefield;
    Kept {
        id: fingerprint(code.bytes()),
        date,
        role: Role::Received,
        code,
        level: field.level(),
        board: BoardKey::of(field),
        bbbv: Shape::of(field).bbbv(),
        sender: entrant(&link.game),
        answers: link.answers.as_ref().map(entrant),
        score: link.score.reversed(),
    }
}

pub(super) fn entrant(game: &Attempt) -> Entrant {
    Entrant {
        name: game.player.clone(),
        finish: game.into(),
        edge: edge(game.mode, game.earlier_tries),
    }
}

pub(super) fn edge(mode: GameMode, earlier_tries: u32) -> Edge {
    match (mode, earlier_tries) {
        (GameMode::CHEAT, _) => Edge::Helped,
        (_, 1..) => Edge::Try(earlier_tries.saturating_add(1)),
        (GameMode::UPK, 0) => Edge::Seen,
        _ if (GameMode::KABOOM.code()..=GameMode::FORGIVING.code()).contains(&mode.code()) => {
            Edge::Forgiven
        }
        _ => Edge::None,
    }
}

pub(super) fn attempt_of(record: &Record, name: &str) -> Attempt {
    let mode = policy::link_mode(&record.facts);
    Attempt::new(record.recording.clone(), record.facts.time_ms, name, mode)
}

/// Who played a game, where `own` stands for the player.
pub(super) fn player_name<'a>(facts: &'a Facts, own: &'a str, words: &'a Words) -> &'a str {
    match &facts.player {
        Player::Own => own,
        Player::Solver => words.get(t::SOLVER_NAME),
        Player::Other(name) => name,
    }
}
