//! What the history says of a challenge: the player's tries, who won, and the running score.

use std::cmp::Ordering;

use saolei_api::challenge::Score;
use saolei_rules::Level;

use super::PACES;
use super::rival::{Rival, edge};
use crate::context::Shared;
use crate::history::History;
use crate::policy;
use crate::record::challenge::{Edge, Entrant, Finish, Kept, Role};
use crate::record::{Facts, Origin, Player, Summary};
use crate::route::RANKED_LEVELS;

/// The races and rematches that were played for a challenge, oldest first. Deleting one does not undo it.
pub(super) fn games_for(id: u64, history: &History) -> impl Iterator<Item = &Summary> {
    let is_for = move |game: &&Summary| matches!(game.facts.origin, Origin::Race { challenge, .. } if challenge == id);
    history.with_deleted().filter(is_for)
}

pub(super) fn tries<'a>(kept: &'a Kept, history: &'a History) -> impl Iterator<Item = &'a Summary> {
    games_for(kept.id, history).filter(|game| game.board == kept.board)
}

/// How many tries came before this one, which may not be in the history yet.
pub(super) fn earlier_tries(kept: &Kept, facts: &Facts, history: &History) -> u32 {
    tries(kept, history).take_while(|game| game.facts.id != facts.id).count() as u32
}

/// How many boards the player began for a rematch before that of this game.
pub(super) fn earlier_boards(kept: &Kept, facts: &Facts, history: &History) -> u32 {
    let rematches = games_for(kept.id, history).filter(|game| game.board != kept.board);
    rematches.take_while(|game| game.facts.id != facts.id).count() as u32
}

/// A game of the player's on the board of `kept`.
pub(super) fn own_try(kept: &Kept, facts: &Facts, finish: Finish, history: &History) -> Entrant {
    let edge = edge(policy::link_mode(facts), earlier_tries(kept, facts, history));
    Entrant { name: String::new(), finish, edge }
}

/// The stored game that is this one of a link's.
fn stored<'a>(kept: &Kept, game: &Entrant, history: &'a History) -> Option<&'a Summary> {
    history.with_deleted().find(|own| own.board == kept.board && Finish::from(*own) == game.finish)
}

/// What a link that has not been opened before is to the player.
pub(super) fn role_of(kept: &Kept, shared: &Shared) -> Role {
    let (history, own_name) = (&shared.history, &shared.settings.player);
    let is_own = |game: &Summary| game.facts.player == Player::Own;
    match &kept.answers {
        Some(answered) if stored(kept, answered, history).is_some() => Role::Answered,
        // The player may have sent it from another device.
        Some(answered) if !own_name.is_empty() && answered.name == *own_name => Role::Answered,
        Some(_) => Role::Watched,
        None if stored(kept, &kept.sender, history).is_some_and(is_own) => Role::Practice,
        None => Role::Received,
    }
}

/// The challenge that a link answers, if it is the player's own answer.
pub(super) fn answered_here(Rival { kept, .. }: &Rival, history: &History) -> Option<u64> {
    kept.answers.as_ref()?;
    match stored(kept, &kept.sender, history)?.facts.origin {
        Origin::Race { challenge, .. } => Some(challenge),
        _ => None,
    }
}

/// A challenge as it stands.
#[derive(Debug, Clone, PartialEq)]
pub struct Round {
    /// The game on the player's side that decided it, once there is one.
    pub own: Option<Entrant>,
    /// From the player's side, with this round if it counted.
    pub score: Score,
}

impl Round {
    pub fn of(kept: &Kept, history: &History) -> Self {
        let first = tries(kept, history).next();
        Self::with_first(kept, first.map(|game| own_try(kept, &game.facts, game.into(), history)))
    }

    /// As [`Self::of`], where the `latest` try may not be in the history yet.
    pub(super) fn with_latest(kept: &Kept, latest: &Entrant, history: &History) -> Self {
        match tries(kept, history).next() {
            Some(_) => Self::of(kept, history),
            None => Self::with_first(kept, Some(latest.clone())),
        }
    }

    fn with_first(kept: &Kept, first: Option<Entrant>) -> Self {
        let mut score = kept.score;
        match (kept.role, first) {
            (Role::Answered | Role::Watched, _) => Self { own: kept.answers.clone(), score },
            (Role::Received, Some(own)) if [own.edge, kept.sender.edge] == [Edge::None; 2] => {
                let rounds = match policy::race_order(own.finish, kept.sender.finish) {
                    Ordering::Greater => &mut score.won,
                    Ordering::Less => &mut score.lost,
                    Ordering::Equal => &mut score.drawn,
                };
                *rounds = rounds.saturating_add(1);
                Self { own: Some(own), score }
            }
            (_, own) => Self { own, score },
        }
    }
}

fn own_wins(level: Level, shared: &Shared) -> impl Iterator<Item = &Summary> {
    shared.history.games().iter().filter(move |game| {
        let is_own = policy::is_own(&game.facts, &shared.settings.own_names);
        game.facts.level == level && game.won() && is_own && policy::is_charted(&game.facts, false)
    })
}

/// The player's fastest unaided win at each level that has one.
pub fn best_games(shared: &Shared) -> Vec<&Summary> {
    let best = |&level| own_wins(level, shared).min_by_key(|game| game.facts.time_ms);
    RANKED_LEVELS.iter().filter_map(best).collect()
}

/// The pace on offer that is nearest to that of the player's latest win.
pub fn usual_pace(level: Level, shared: &Shared) -> u32 {
    let own = own_wins(level, shared).last().and_then(Summary::bbbv_per_second).unwrap_or(0.5);
    let nearest = PACES.into_iter().min_by_key(|pace| pace.abs_diff((own * 100.0) as u32));
    nearest.unwrap_or(PACES[0])
}
