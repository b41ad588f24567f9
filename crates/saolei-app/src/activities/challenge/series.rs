//! The rounds with one friend, and their running score.
//!
//! Each link tells the score as its sender knew it. That alone would fork when both players send a
//! rematch at once, and counting alone would miss the rounds that another browser has. Neither can
//! count a round twice, so the score is the higher of the two.

use std::cmp::Ordering;

use saolei_api::challenge::Score;

use super::rounds::{Races, award};
use crate::record::challenge::{Edge, Kept, Role};

/// Oldest first.
#[derive(Default)]
pub(super) struct Series(Vec<Kept>);

/// Whether two challenges are rounds of one series. A rematch that is sent to a group can be answered
/// by several people, whom only their names tell apart.
pub(super) fn is_shared(kept: &Kept, other: &Kept) -> bool {
    let is_round = |kept: &Kept| matches!(kept.role, Role::Received | Role::Answered);
    let names = [&kept.sender.name, &other.sender.name];
    let is_one_friend = names[0] == names[1] || names.iter().any(|name| name.is_empty());
    is_round(kept) && is_round(other) && kept.series == other.series && is_one_friend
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

fn higher(a: Score, b: Score) -> Score {
    Score { won: a.won.max(b.won), lost: a.lost.max(b.lost), drawn: a.drawn.max(b.drawn) }
}

impl Series {
    /// That of `kept`, which need not be among `all` yet.
    pub fn of(kept: &Kept, all: &[Kept]) -> Self {
        let others = all.iter().filter(|other| other.id != kept.id && is_shared(kept, other));
        let mut rounds = Vec::from_iter(others.cloned());
        rounds.insert(rounds.partition_point(|other| other.date <= kept.date), kept.clone());
        Self(rounds)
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
            told = higher(told, plus(kept.score, round.filter(|_| kept.role == Role::Received)));
        }
        higher(counted, told)
    }

    /// The last round that has been played, which is the one that a rematch follows.
    pub fn latest(&self, races: &Races) -> Option<u64> {
        self.0.iter().rfind(|kept| races.decider(kept).is_some()).map(|kept| kept.id)
    }
}
