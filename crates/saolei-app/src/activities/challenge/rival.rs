//! A challenge with its games at hand.

use saolei_api::challenge::{Attempt, Challenge, Score};
use saolei_api::files::GameMode;
use saolei_rules::Shape;

use super::pace::Pace;
use super::rounds::Races;
use super::series::{Series, round};
use crate::context::Io;
use crate::policy;
use crate::record::challenge::{Edge, Entrant, Kept, Role};
use crate::record::{BoardKey, Facts, Mode, Player, Record, fingerprint};
use crate::text::{Words, t};

pub struct Rival {
    pub kept: Kept,
    /// Whether it has never been kept, so that its role is still to be found.
    pub(super) is_new: bool,
    pub game: Attempt,
    pub(super) answers: Option<Attempt>,
    /// Whether it is the next round of a series, and no answer.
    pub is_rematch: bool,
    pub is_no_guess: bool,
    pub(super) pace: Pace,
    pub(super) series: Series,
}

impl Rival {
    pub(super) fn new(kept: Kept, is_new: bool, link: Challenge) -> Self {
        let is_rematch = is_rematch(&link);
        let Challenge { game, answers, no_guess: is_no_guess, .. } = link;
        let (pace, series) = (Pace::of(&game.recording), Series::default());
        Self { kept, is_new, game, answers, is_rematch, is_no_guess, pace, series }
    }

    /// Finds the other rounds of its series.
    pub(super) fn among(self, all: &[Kept]) -> Self {
        Self { series: Series::of(&self.kept, all), ..self }
    }

    /// The score that the player's links carry on. Two other players' is not theirs.
    pub(super) fn score(&self, races: &Races) -> Score {
        if self.is_players() { self.series.score(races) } else { Score::default() }
    }

    /// Gives the score and the series to the player's answer or rematch.
    pub(super) fn carry_on(&self, link: &mut Challenge, races: &Races) {
        if self.is_players() {
            (link.score, link.raced) = (self.series.score(races), self.series.raced(races));
            link.series = Some(self.kept.series);
            link.round = link.answers.as_ref().map_or(link.round, |_| round(&self.kept, races));
        }
    }

    fn is_players(&self) -> bool {
        matches!(self.kept.role, Role::Received | Role::Answered)
    }
}

pub(super) fn is_rematch(link: &Challenge) -> bool {
    link.answers.is_none() && (link.series.is_some() || link.score != Score::default())
}

/// A link as its receiver keeps it.
pub(super) fn kept_of(link: &Challenge, code: String, io: &Io) -> Kept {
    let field = &link.game.recording.minefield;
    Kept {
        id: id_of(&code),
        date: io.platform.date(),
        role: Role::Received,
        code,
        level: field.level(),
        board: BoardKey::of(field),
        bbbv: Shape::of(field).bbbv(),
        sender: entrant(&link.game),
        answers: link.answers.as_ref().map(entrant),
        score: link.score.reversed(),
        raced: link.raced.reversed(),
        round: link.round.reversed(),
        series: link.series.unwrap_or_else(|| io.platform.entropy() as u32),
        pace: None,
        is_removed: false,
    }
}

pub(super) fn id_of(code: &str) -> u64 {
    fingerprint(code.bytes())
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
    let mut game = Attempt::new(record.recording.clone(), record.facts.time_ms, name, mode);
    game.time_ms = game.believed_ms();
    game
}

/// The first challenge that a game makes.
pub(super) fn link_of(record: &Record, name: &str) -> Challenge {
    let mut link = Challenge::new(attempt_of(record, name));
    link.no_guess |= record.facts.mode == Mode::NoGuess;
    link
}

/// Who played a game, where `own` stands for the player.
pub(super) fn player_name<'a>(facts: &'a Facts, own: &'a str, words: &'a Words) -> &'a str {
    match &facts.player {
        Player::Own => own,
        Player::Solver => words.get(t::SOLVER_NAME),
        Player::Other(name) => name,
    }
}
