//! Each game's analysis, from the cache if it is there and else from a worker.

use std::collections::BTreeMap;

use saolei_api::habits::GameHabits;
use saolei_rules::Level;

use crate::context::Io;
use crate::jobs::protocol::StudyGames;
use crate::jobs::{Failure, Priority};
use crate::record::Summary;
use crate::stored::Stored;
use crate::stored::habits::{self, LATEST, Shelf, Studied};

/// The most games that go to the worker together. Copying more would hold up a frame.
const BATCH: usize = 16;
/// After reading this many games from the cache, the page is given a turn.
const IN_ONE_GO: usize = 1024;
/// A shelf is written afresh once it holds this many games that no longer belong there.
const MOST_STALE: usize = 200;

/// One of the games that habits are drawn from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Game {
    pub id: u64,
    key: u64,
    /// Whether it is in the period, the mode and the style that are being looked at.
    pub is_chosen: bool,
    pub is_dated: bool,
}

impl Game {
    pub(super) fn new(game: &Summary, is_chosen: bool) -> Self {
        Self { id: game.facts.id, key: habits::key(game), is_chosen, is_dated: game.facts.dated }
    }
}

/// Is shown a game's id and its analysis.
type Visitor<'a> = &'a mut dyn FnMut(u64, &GameHabits);

/// Shows `visit` each chosen game that is in the cache, and gives those that are not. The `games`
/// are all of the level's, latest first.
pub(super) async fn read(
    io: &Io,
    level: Level,
    games: &[Game],
    visit: Visitor<'_>,
) -> Vec<(Shelf, Game)> {
    let (latest, older) = games.split_at(games.len().min(LATEST));
    let mut missing = Vec::new();
    for (shelf, games) in [(Shelf::Latest(level), latest), (Shelf::Older(level), older)] {
        if games.iter().any(|game| game.is_chosen) {
            let is_found = read_shelf(io, shelf, games, visit).await;
            let left = games.iter().zip(is_found).filter(|(game, found)| game.is_chosen && !found);
            missing.extend(left.map(|(&game, _)| (shelf, game)));
        }
    }
    missing
}

/// Says of each game whether it was there.
async fn read_shelf(io: &Io, shelf: Shelf, games: &[Game], visit: Visitor<'_>) -> Vec<bool> {
    let mut blocks = io.storage.habits(shelf).await.unwrap_or_default();
    let places = BTreeMap::from_iter(games.iter().map(|game| game.key).zip(0usize..));
    let (mut is_found, mut stale, mut read) = (vec![false; games.len()], 0, 0);
    for block in &mut blocks {
        let mut studied = Studied::decode(block).unwrap_or_default();
        let held = studied.len();
        studied.retain(|(key, habits)| {
            let place = places.get(key).filter(|&&at| !std::mem::replace(&mut is_found[at], true));
            if let Some(game) = place.map(|&at| games[at]).filter(|game| game.is_chosen) {
                visit(game.id, habits);
            }
            place.is_some()
        });
        if studied.is_empty() || studied.len() < held {
            *block = if studied.is_empty() { Vec::new() } else { studied.encode() };
        }
        (stale, read) = (stale + held - studied.len(), read + held);
        if read >= IN_ONE_GO {
            read = 0;
            io.platform.sleep(0).await;
        }
    }
    if stale >= MOST_STALE {
        blocks.retain(|block| !block.is_empty());
        let _ = io.storage.keep_habits(shelf, &blocks, true).await;
    }
    is_found
}

/// Has a worker analyse the games, caches them, and shows each to `visit`. Before each batch,
/// `advance` is told how many are behind.
pub(super) async fn fill(
    io: &Io,
    missing: &[(Shelf, Game)],
    visit: Visitor<'_>,
    advance: &dyn Fn(usize),
) -> Result<(), Failure> {
    let mut done = 0;
    for batch in missing.chunk_by(|a, b| a.0 == b.0).flat_map(|shelf| shelf.chunks(BATCH)) {
        advance(done);
        done += batch.len();
        let ids = Vec::from_iter(batch.iter().map(|(_, game)| game.id));
        let mut block = Studied::new();
        for (id, habits) in analyse(io, &ids).await? {
            visit(id, &habits);
            let game = batch.iter().find(|(_, game)| game.id == id);
            block.extend(game.map(|(_, game)| (game.key, habits)));
        }
        if !block.is_empty() {
            // Without room for them, they still serve for this visit.
            let _ = io.storage.keep_habits(batch[0].0, &[block.encode()], false).await;
        }
    }
    Ok(())
}

/// A game that the worker dies of is left out, and costs no other its place.
async fn analyse(io: &Io, ids: &[u64]) -> Result<Vec<(u64, GameHabits)>, Failure> {
    let run = async |ids: &[u64]| {
        let records = io.storage.records(ids).await.map_err(|_| Failure::Worker)?;
        let job = StudyGames(records.into_iter().map(Into::into).collect());
        Ok(io.jobs.run(&job, Priority::Background).await)
    };
    if let Ok(studied) = run(ids).await? {
        return Ok(studied);
    }
    // This fails too if no worker can be had.
    let mut studied = run(&[]).await??;
    for &id in ids {
        studied.extend(run(&[id]).await?.unwrap_or_default());
    }
    Ok(studied)
}
