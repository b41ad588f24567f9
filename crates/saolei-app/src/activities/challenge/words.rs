//! How names, results and scores are put.

use std::cmp::Ordering;

use saolei_api::challenge::Score;
use saolei_api::text::{percent, seconds};

use crate::policy;
use crate::record::Outcome;
use crate::record::challenge::{Edge, Finish};
use crate::text::{Key, Phrase, Value, t};

const LONGEST_NAME: usize = 24;

/// A name from a link, without what could reorder the sentence round it or push it off the page.
pub fn name(written: &str, unnamed: Key) -> Value {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    let shown = written.replace(is_hidden, " ");
    let mut letters = shown.trim().chars();
    match (String::from_iter(letters.by_ref().take(LONGEST_NAME)), letters.next()) {
        (start, _) if start.is_empty() => unnamed.into(),
        (whole, None) => whole.into(),
        (start, Some(_)) => (start + "…").into(),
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

pub fn edge(edge: Edge) -> Option<Phrase> {
    Some(match edge {
        Edge::None => return None,
        Edge::Seen => t::CHALLENGE_EDGE_SEEN.into(),
        Edge::Try(2) => t::CHALLENGE_EDGE_SECOND.into(),
        Edge::Try(number) => t::challenge_edge_try(number),
        Edge::Helped => t::CHALLENGE_EDGE_HELPED.into(),
        Edge::Forgiven => t::CHALLENGE_EDGE_FORGIVEN.into(),
    })
}

/// Who won, and by what. The first side is the player's, unless it has a name.
pub fn verdict(own: Finish, own_name: Option<Value>, other: Finish, name: Value) -> [Phrase; 2] {
    let winner = match (policy::race_order(own, other), own_name) {
        (Ordering::Equal, _) => {
            return [t::CHALLENGE_DRAW, t::CHALLENGE_MARGIN_NONE].map(Into::into);
        }
        (Ordering::Greater, None) => t::CHALLENGE_YOU_WIN.into(),
        (Ordering::Greater, Some(name)) => t::challenge_wins(name),
        (Ordering::Less, _) => t::challenge_wins(name),
    };
    let margin = match [own, other].map(|finish| finish.outcome == Outcome::Won) {
        [true, true] => t::challenge_margin_time(seconds(own.time_ms.abs_diff(other.time_ms))),
        [false, false] => t::challenge_margin_solved(own.solved.abs_diff(other.solved)),
        _ => t::CHALLENGE_MARGIN_CLEARED.into(),
    };
    [winner, margin]
}

/// The running score, once there is one.
pub fn score(Score { won, lost, drawn }: Score, own: Value, other: Value) -> Option<Phrase> {
    match (won, lost, drawn) {
        (0, 0, 0) => None,
        (_, _, 0) => Some(t::challenge_score(own, won, lost, other)),
        _ => Some(t::challenge_score_drawn(own, won, lost, other, drawn)),
    }
}
