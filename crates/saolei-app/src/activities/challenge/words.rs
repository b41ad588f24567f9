//! How names, results and scores are put.

use std::cmp::Ordering;

use saolei_api::challenge::Score;
use saolei_api::text::{percent, seconds};

use super::rounds;
use crate::policy;
use crate::record::Outcome;
use crate::record::challenge::{Edge, Entrant, Finish, Kept, Role};
use crate::text::{Key, Phrase, Value, t};

const LONGEST_NAME: usize = 24;

/// A name from a link, without what could reorder the text round it. One that shows nothing is empty.
pub(super) fn plain_name(written: &str) -> String {
    let is_steering = |c: char| {
        c.is_control()
            || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}')
            || matches!(c, '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    let is_blank = |c: char| {
        c.is_whitespace()
            || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200D}' | '\u{2060}'..='\u{2064}' | '\u{FEFF}')
            || matches!(c, '\u{115F}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{FFA0}')
    };
    written.replace(is_steering, " ").trim_matches(is_blank).into()
}

/// A name from a link, made fit to stand in a sentence.
pub fn name(written: &str, unnamed: Key) -> Value {
    let plain = plain_name(written);
    let mut letters = plain.chars();
    let mut shown = String::from_iter(letters.by_ref().take(LONGEST_NAME));
    shown.extend(letters.next().map(|_| '…'));
    let runs_leftwards = |c: char| {
        matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
            || matches!(c, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
    };
    match () {
        () if shown.is_empty() => unnamed.into(),
        // Unless it is isolated, a score that follows it is drawn the wrong way round.
        () if shown.contains(runs_leftwards) => ["\u{2068}", &shown, "\u{2069}"].concat().into(),
        () => shown.into(),
    }
}

/// The share of a board that a game solved. Only a win is all of it.
fn share(finish: Finish, bbbv: u32) -> String {
    percent(Some((f64::from(finish.solved) / f64::from(bbbv.max(1))).min(0.99)))
}

/// A result in a few words.
pub fn finish(finish: Finish, bbbv: u32) -> Phrase {
    match finish.outcome {
        Outcome::Won => t::unit_seconds(seconds(finish.time_ms)),
        Outcome::Lost => t::challenge_finish_lost(share(finish, bbbv)),
        Outcome::Abandoned => t::challenge_finish_stopped(share(finish, bbbv)),
    }
}

/// A result to be beaten, where there is little room.
pub fn goal(game: Finish, bbbv: u32) -> Phrase {
    match game.outcome {
        Outcome::Won => finish(game, bbbv),
        _ => t::challenge_reached(share(game, bbbv)),
    }
}

/// The mark of a game. One that `sets_board` for the other to race has a new board at each try.
pub fn edge(edge: Edge, sets_board: bool) -> Option<Phrase> {
    Some(match edge {
        Edge::None => return None,
        Edge::Try(2) if sets_board => t::CHALLENGE_EDGE_SECOND_BOARD.into(),
        Edge::Try(number) if sets_board => t::challenge_edge_board(number),
        Edge::Seen => t::CHALLENGE_EDGE_SEEN.into(),
        Edge::Try(2) => t::CHALLENGE_EDGE_SECOND.into(),
        Edge::Try(number) => t::challenge_edge_try(number),
        Edge::Helped => t::CHALLENGE_EDGE_HELPED.into(),
        Edge::Forgiven => t::CHALLENGE_EDGE_FORGIVEN.into(),
    })
}

pub fn sender_edge(kept: &Kept) -> Option<Phrase> {
    edge(kept.sender.edge, kept.answers.is_none())
}

/// The mark of the game on the player's side of a challenge.
pub fn own_edge(kept: &Kept, own: &Entrant) -> Option<Phrase> {
    edge(own.edge, is_answer(kept))
}

fn is_answer(kept: &Kept) -> bool {
    matches!(kept.role, Role::Answered | Role::Watched)
}

/// The name of a challenge's sender, to begin a sentence or stand alone.
pub fn sender(kept: &Kept) -> Value {
    let unnamed = match kept.role {
        Role::Received | Role::Answered => t::CHALLENGE_FRIEND,
        Role::Watched => t::CHALLENGE_PLAYER_SECOND,
        _ => t::CHALLENGE_PLAYER,
    };
    name(&kept.sender.name, unnamed)
}

/// The name on the player's side of a challenge, if that is someone else's.
pub fn stranger(kept: &Kept) -> Option<Value> {
    let other = kept.answers.as_ref().filter(|_| kept.role == Role::Watched)?;
    Some(name(&other.name, t::CHALLENGE_PLAYER_FIRST))
}

pub fn own_name(kept: &Kept) -> Value {
    stranger(kept).unwrap_or(t::CHALLENGE_YOU.into())
}

/// How two games compare. Only one that takes the round is said to win.
pub struct Verdict {
    /// From the player's side.
    pub order: Ordering,
    pub lead: Phrase,
    pub margin: Phrase,
    /// Why the score does not follow from these two games.
    pub caveat: Option<Phrase>,
    /// Whether `order` is how the round went.
    pub is_decisive: bool,
    /// Whether it is of a first try that is not one of the two games. The margin then says so.
    pub is_by_first: bool,
}

impl Verdict {
    /// Of the `own` game against the sender's. `first` is the player's first try, if this is not it.
    pub fn of(kept: &Kept, own: &Entrant, first: Option<&Entrant>) -> Self {
        let (other, is_answer) = (&kept.sender, is_answer(kept));
        let first = first.filter(|_| kept.role != Role::Practice);
        let own = first.unwrap_or(own);
        let award = rounds::award(own, other);
        // An answer says how its round went, which its game does not show if it is a later try.
        let told = (kept.round != Score::default()).then(|| kept.round.won.cmp(&kept.round.lost));
        let is_later = matches!(other.edge, Edge::Try(_)) || (told.is_some() && told != award);
        let by_first = told.filter(|_| is_answer && is_later);
        let is_later_board = matches!(if is_answer { own } else { other }.edge, Edge::Try(_));
        let (caveat, is_decisive) = match award {
            _ if kept.role == Role::Practice => (None, true),
            _ if is_answer && is_later => {
                (Some(t::challenge_their_first(sender(kept))), by_first.is_some())
            }
            None if is_later_board => (Some(t::CHALLENGE_UNSCORED_BOARD.into()), false),
            None => (Some(t::CHALLENGE_UNSCORED.into()), false),
            Some(_) => (first.map(|_| t::CHALLENGE_TERM_FIRST.into()), true),
        };
        let (own, other) = (own.finish, other.finish);
        let order = by_first.unwrap_or(policy::race_order(own, other));
        let winner = if order == Ordering::Less { Some(sender(kept)) } else { stranger(kept) };
        let lead = match (winner, is_decisive) {
            _ if order == Ordering::Equal => t::CHALLENGE_DRAW.into(),
            (None, true) => t::CHALLENGE_YOU_WIN.into(),
            (Some(name), true) => t::challenge_wins(name),
            (None, false) => t::CHALLENGE_YOU_DID_BETTER.into(),
            (Some(name), false) => t::challenge_did_better(name),
        };
        let margin = match [own, other].map(|finish| finish.outcome == Outcome::Won) {
            _ if first.is_some() => t::challenge_margin_own_first(finish(own, kept.bbbv)),
            _ if by_first.is_some() => t::challenge_margin_first(sender(kept)),
            _ if order == Ordering::Equal => t::CHALLENGE_MARGIN_NONE.into(),
            [true, true] => t::challenge_margin_time(seconds(own.time_ms.abs_diff(other.time_ms))),
            [false, false] => t::challenge_margin_solved(own.solved.abs_diff(other.solved)),
            _ => t::CHALLENGE_MARGIN_CLEARED.into(),
        };
        let is_by_first = first.is_some() || by_first.is_some();
        Self { order, lead, margin, caveat, is_decisive, is_by_first }
    }
}

/// The running score, once there is one.
pub fn score(Score { won, lost, drawn }: Score, own: Value, other: Value) -> Option<Phrase> {
    match (won, lost, drawn) {
        (0, 0, 0) => None,
        (_, _, 0) => Some(t::challenge_score(own, won, lost, other)),
        _ => Some(t::challenge_score_drawn(own, won, lost, other, drawn)),
    }
}
