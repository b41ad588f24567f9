//! What the history says of a challenge: the player's tries at it, and who won the round.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::rival::edge;
use crate::history::History;
use crate::policy;
use crate::record::challenge::{Edge, Entrant, Kept, Role};
use crate::record::{Origin, Summary};

/// The player's races and rematches by their challenge, oldest first. Deleting one does not undo it.
pub(super) struct Races(BTreeMap<u64, Vec<Summary>>);

impl Races {
    pub fn of(history: &History) -> Self {
        let mut races = BTreeMap::<_, Vec<_>>::new();
        for game in history.with_deleted() {
            if let Origin::Race { challenge, .. } = game.facts.origin {
                races.entry(challenge).or_default().push(game.clone());
            }
        }
        Self(races)
    }

    /// The games on the board of a challenge, or with `is_rematch`, those for its next round, which
    /// never has the same board.
    pub fn games(&self, kept: &Kept, is_rematch: bool) -> impl Iterator<Item = &Summary> {
        let games = self.0.get(&kept.id).into_iter().flatten();
        games.filter(move |game| (game.board != kept.board) == is_rematch)
    }

    /// How many of those came before the game `id`, which may not be among them yet.
    pub fn earlier(&self, kept: &Kept, is_rematch: bool, id: u64) -> u32 {
        self.games(kept, is_rematch).take_while(|game| game.facts.id != id).count() as u32
    }

    /// The game on the player's side that decided a round, once there is one.
    pub fn decider(&self, kept: &Kept) -> Option<Entrant> {
        match kept.role {
            Role::Answered | Role::Watched => kept.answers.clone(),
            _ => self.games(kept, false).next().map(|first| own(first, 0)),
        }
    }
}

/// A game of the player's, which had `earlier` tries before it.
pub(super) fn own(game: &Summary, earlier: u32) -> Entrant {
    let edge = edge(policy::link_mode(&game.facts), earlier);
    Entrant { name: String::new(), finish: game.into(), edge }
}

/// How a round went for the `own` side, if it counts. A mark is an advantage, so a marked game can
/// lose a round, and where it does better the round is void.
pub(super) fn award(own: &Entrant, other: &Entrant) -> Option<Ordering> {
    let order = policy::race_order(own.finish, other.finish);
    let gains = [(own, Ordering::Less), (other, Ordering::Greater)];
    gains.iter().all(|(game, loss)| game.edge == Edge::None || order == *loss).then_some(order)
}
