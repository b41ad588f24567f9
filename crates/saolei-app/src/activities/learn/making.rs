//! Where puzzles come from: the solver, or the player's own lost games.

use saolei_api::Puzzle;
use saolei_api::requests::{FindMistake, MakePuzzle};

use crate::context::Io;
use crate::history::History;
use crate::jobs::{Failure, Priority};
use crate::record::{Outcome, Player};
use crate::route::Theme;

/// How many of the latest losses are searched for a mistake.
const LOSSES_SEARCHED: usize = 200;

/// The puzzle with this `number`, or else the one that follows the `last`.
pub async fn make(io: Io, theme: Theme, number: Option<u64>, last: Option<u64>) -> Result<Option<(u64, Puzzle)>, Failure> {
    let Theme::Graded(grade) = theme else { return mistake(&io, number, last).await };
    let seed = number.unwrap_or_else(|| io.platform.entropy() >> 32);
    Ok(Some((seed, io.jobs.run(&MakePuzzle::new(grade, seed), Priority::Waited).await?)))
}

async fn mistake(io: &Io, game: Option<u64>, last: Option<u64>) -> Result<Option<(u64, Puzzle)>, Failure> {
    let mut history = History::default();
    history.load(io.storage.summaries().await.unwrap_or_default());
    let lost = history.games().iter().rev().filter(|game| game.outcome == Outcome::Lost && game.facts.player == Player::Own);
    let mut losses = Vec::from_iter(lost.take(LOSSES_SEARCHED).map(|game| game.facts.id));
    let next = losses.iter().position(|&id| Some(id) == last).map_or(0, |place| place + 1);
    losses.rotate_left(next);
    for id in game.into_iter().chain(losses) {
        let Ok(Some(record)) = io.storage.game(id).await else { continue };
        if let Some(puzzle) = io.jobs.run(&FindMistake::new(record.recording), Priority::Waited).await? {
            return Ok(Some((id, puzzle)));
        }
    }
    Ok(None)
}
