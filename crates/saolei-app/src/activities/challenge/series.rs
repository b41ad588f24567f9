//! The rounds with one friend, and their running score.
//!
//! Each link tells the score as its sender knew it. That alone would fork when both players send a
//! rematch at once, and counting alone would miss the rounds that another browser has. So the score
//! is whichever of them has the most rounds. They are never mixed, since they may differ on a round.

use std::cmp::Ordering;

use saolei_api::challenge::Score;

use super::rounds::{Races, award};
use crate::record::challenge::{Edge, Kept, Role};

/// Oldest first.
#[derive(Default)]
pub(super) struct Series(Vec<Kept>);

fn is_round(kept: &Kept) -> bool {
    matches!(kept.role, Role::Received | Role::Answered)
}

/// Whether two rounds of one series are with the same friend. A rematch that is sent to a group can
/// be answered by several people, whom only their names tell apart. A friend may give theirs late,
/// but is not the one who answered the same board without a name.
fn is_one_friend(kept: &Kept, other: &Kept, rounds: &[&Kept]) -> bool {
    let [name, other_name] = [&kept.sender.name, &other.sender.name];
    let boards = |name| rounds.iter().filter(move |it| it.sender.name == name).map(|it| it.board);
    let have_met = || boards(&**name).any(|board| boards(other_name).any(|it| it == board));
    name == other_name || ((name.is_empty() || other_name.is_empty()) && !have_met())
}

fn plus(mut score: Score, round: Option<Ordering>) -> Score {
    let rounds = match round {
        Some(Ordering::Greater) => &mut score.won,
        Some(Ordering::Less) => &mut score.lost,
        Some(Ordering::Equal) => &mut score.drawn,
        None => return score,
    };
    *rounds = rounds.saturating_add(1);
    score
}

/// The second, unless the first has more rounds.
fn fuller(a: Score, b: Score) -> Score {
    let rounds = |it: Score| u64::from(it.won) + u64::from(it.lost) + u64::from(it.drawn);
    if rounds(a) > rounds(b) { a } else { b }
}

impl Series {
    /// That of `kept`, which is the newest if it is not among `all` yet.
    pub fn of(kept: &Kept, all: &[Kept]) -> Self {
        let is_akin = |other: &&Kept| {
            other.series == kept.series && other.id != kept.id && is_round(kept) && is_round(other)
        };
        let mut rounds = Vec::from_iter(all.iter().filter(is_akin));
        let listed = all.iter().position(|other| other.id == kept.id).unwrap_or(all.len());
        rounds.insert(all[..listed].iter().filter(is_akin).count(), kept);
        let shared = rounds.iter().filter(|other| is_one_friend(kept, other, &rounds));
        Self(shared.map(|&round| round.clone()).collect())
    }

    pub fn ends_with(&self, kept: &Kept) -> bool {
        self.0.last().is_some_and(|last| last.id == kept.id)
    }

    /// From the player's side.
    pub fn score(&self, races: &Races) -> Score {
        let (mut counted, mut told, mut boards) = (Score::default(), Score::default(), Vec::new());
        for kept in &self.0 {
            // Such an answer may be a later try, which does not show how the first went.
            let is_hidden = matches!(kept.sender.edge, Edge::Try(_) | Edge::Helped);
            let own = match kept.role {
                Role::Received => races.decider(kept),
                Role::Answered if !is_hidden => races.decider(kept),
                _ => None,
            };
            let own = own.filter(|_| !boards.contains(&kept.board));
            boards.extend(own.as_ref().map(|_| kept.board));
            let round = own.and_then(|own| award(&own, &kept.sender));
            counted = plus(counted, round);
            // The score in an answer has its round already.
            told = fuller(told, plus(kept.score, round.filter(|_| kept.role == Role::Received)));
        }
        fuller(told, counted)
    }

    /// The last round that has been played, which is the one that a rematch follows.
    pub fn latest(&self, races: &Races) -> Option<u64> {
        self.0.iter().rfind(|kept| races.decider(kept).is_some()).map(|kept| kept.id)
    }
}
