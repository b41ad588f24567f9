//! The player's own mistakes: which there are, when each comes back, and which way round.

use saolei_api::requests::{FindMistake, PosePuzzle};
use saolei_api::{Position, Puzzle};
use saolei_rules::{Cell, Size};

use crate::context::Io;
use crate::history::History;
use crate::jobs::{Failure, Priority};
use crate::record::{Outcome, Player};
use crate::stored::learning::Revision;

/// How many of the latest losses are searched for a new mistake.
const LOSSES_SEARCHED: usize = 200;
/// The days until a mistake comes back, by how many times running it has been solved.
const INTERVALS: [u32; 7] = [1, 3, 7, 16, 35, 80, 180];

pub fn after(revision: Revision, is_solved: bool, today: u32) -> Revision {
    let run = if is_solved { revision.run.saturating_add(1) } else { 0 };
    let days = INTERVALS[(run as usize).min(INTERVALS.len() - 1)];
    Revision { tries: revision.tries.saturating_add(1), due: today + days, run }
}

/// The mistake of the game `asked`, or else the next that is due after that of the `last`.
pub async fn find(io: &Io, asked: Option<u64>, last: Option<u64>) -> Result<Option<(u64, Puzzle)>, Failure> {
    let (achievements, mut history) = (io.storage.achievements(), History::default());
    history.load(io.storage.summaries().await.unwrap_or_default());
    let lost = history.games().iter().rev().filter(|game| game.outcome == Outcome::Lost && game.facts.player == Player::Own);
    let latest = lost.take(LOSSES_SEARCHED).map(|game| game.facts.id);
    let new = latest.filter(|&id| achievements.revision(id).tries == 0);
    let due = achievements.revised().filter(|&id| achievements.revision(id).due <= io.platform.today());
    let mut games = Vec::from_iter(due.chain(new));
    let next = games.iter().position(|&id| Some(id) == last).map_or(0, |place| place + 1);
    games.rotate_left(next);
    for id in asked.into_iter().chain(games) {
        let Ok(Some(record)) = io.storage.game(id).await else { continue };
        let request = FindMistake::new(record.recording);
        let Some(found) = io.jobs.run(&request, Priority::Waited).await? else { continue };
        let turn = Turn::nth(found.position.level().size(), achievements.revision(id).tries);
        let request = PosePuzzle::new(turn.position(&found.position), Some(turn.cell(found.proof.cell)));
        if let Some(puzzle) = io.jobs.run(&request, Priority::Waited).await? {
            return Ok(Some((id, puzzle)));
        }
    }
    Ok(None)
}

/// A way to turn or mirror a board, so that it is solved and not remembered.
#[derive(Clone, Copy)]
struct Turn {
    size: Size,
    /// A bit each for mirroring across, mirroring down and swapping the two.
    ways: u32,
}

impl Turn {
    /// Never the way that it was played, nor that of the try before. A wide board stays wide.
    fn nth(size: Size, tries: u32) -> Self {
        let others = if size.width() == size.height() { 7 } else { 3 };
        Self { size, ways: 1 + tries % others }
    }

    fn cell(self, Cell { x, y }: Cell) -> Cell {
        let x = if self.ways & 1 == 0 { x } else { self.size.width() - 1 - x };
        let y = if self.ways & 2 == 0 { y } else { self.size.height() - 1 - y };
        if self.ways & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }
    }

    fn position(self, position: &Position) -> Position {
        let mut turned = position.clone();
        self.size.cells().for_each(|cell| turned.set(self.cell(cell), position.tile(cell)));
        turned
    }
}
