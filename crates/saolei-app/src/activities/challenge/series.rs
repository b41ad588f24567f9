//! The rounds with one friend, and their running score.
//!
//! Only the player who races a round knows how it went. So a score has two parts, the rounds that each
//! has raced, and each part grows in one place. Of any two accounts of a part, the one with more
//! rounds is then the later, however links cross or are lost.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use saolei_api::challenge::Score;

use super::rounds::{Races, award};
use crate::record::challenge::{Kept, Role};

/// Oldest first.
#[derive(Default)]
pub(super) struct Series(Vec<Kept>);

pub(super) fn is_round(kept: &Kept) -> bool {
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

fn each(a: Score, b: Score, join: fn(u32, u32) -> u32) -> Score {
    Score { won: join(a.won, b.won), lost: join(a.lost, b.lost), drawn: join(a.drawn, b.drawn) }
}

fn plus(a: Score, b: Score) -> Score {
    each(a, b, u32::saturating_add)
}

/// What the player's first try at a challenge adds to their score.
pub(super) fn round(kept: &Kept, races: &Races) -> Score {
    let own = races.decider(kept).filter(|_| kept.role == Role::Received);
    let order = own.and_then(|own| award(&own, &kept.sender));
    let [won, lost, drawn] =
        [Ordering::Greater, Ordering::Less, Ordering::Equal].map(|it| u32::from(order == Some(it)));
    Score { won, lost, drawn }
}

fn rounds(score: Score) -> u64 {
    u64::from(score.won) + u64::from(score.lost) + u64::from(score.drawn)
}

/// The second, unless the first has more rounds.
fn fuller(a: Score, b: Score) -> Score {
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

    /// Whether `kept` is the last of its rounds on the list.
    pub fn ends_with(&self, kept: &Kept) -> bool {
        self.0.iter().rfind(|it| !it.is_removed).is_some_and(|last| last.id == kept.id)
    }

    pub fn begins_with(&self, kept: &Kept) -> bool {
        self.0.first().is_some_and(|first| first.id == kept.id)
    }

    /// How many rounds `kept` was the first to tell of, which the friend raced and sent no game of.
    pub fn unanswered(&self, kept: &Kept) -> usize {
        let earlier = self.0.iter().take_while(|it| it.id != kept.id);
        let (known, told) =
            (earlier.map(|it| rounds(it.raced)).max().unwrap_or(0), rounds(kept.raced));
        let is_news =
            |it: &&Kept| rounds(it.round) > 0 && (known + 1..=told).contains(&rounds(it.raced));
        let answered = BTreeSet::from_iter(self.0.iter().filter(is_news).map(|it| it.board.0));
        usize::try_from(told.saturating_sub(known))
            .unwrap_or(usize::MAX)
            .saturating_sub(answered.len())
    }

    /// From the player's side.
    pub fn score(&self, races: &Races) -> Score {
        let theirs = |most, kept: &Kept| fuller(kept.raced, most);
        plus(self.raced(races), self.scored().fold(Score::default(), theirs))
    }

    /// The rounds that the player has raced. This browser may have more of them than the friend has
    /// heard of, or fewer, if the player has another.
    pub fn raced(&self, races: &Races) -> Score {
        let ([mut counted, mut told], mut boards) = ([Score::default(); 2], Vec::new());
        for kept in self.scored() {
            let is_first = races.decider(kept).is_some() && !boards.contains(&kept.board);
            boards.extend(is_first.then_some(kept.board));
            let round = if is_first { round(kept, races) } else { Score::default() };
            counted = plus(counted, round);
            told = fuller(plus(each(kept.score, kept.raced, u32::saturating_sub), round), told);
        }
        fuller(told, counted)
    }

    /// A link of the player's own has a score, but it is not one against its sender.
    fn scored(&self) -> impl Iterator<Item = &Kept> {
        self.0.iter().filter(|kept| kept.role != Role::Practice)
    }

    /// The last round that has been played, which is the one that a rematch follows.
    pub fn latest(&self, races: &Races) -> Option<u64> {
        self.0.iter().rfind(|kept| races.decider(kept).is_some()).map(|kept| kept.id)
    }
}
