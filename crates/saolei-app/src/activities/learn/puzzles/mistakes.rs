//! The player's own mistakes: which there are, when each comes back, and which way round.

use std::cell::RefCell;
use std::rc::Rc;

use saolei_api::requests::{FindMistake, PosePuzzle};
use saolei_api::{Position, Puzzle};
use saolei_rules::{Cell, Size};

use crate::context::{Intent, Io};
use crate::history::History;
use crate::jobs::{Failure, Priority};
use crate::record::{Kind, Outcome, Player, Summary};
use crate::stored::learning::Revision;

/// How many of the latest losses are searched for a new mistake.
const LOSSES_SEARCHED: usize = 200;
/// The days until a mistake comes back, by how many times running it has been solved.
const INTERVALS: [u32; 7] = [1, 3, 7, 16, 35, 80, 180];

/// The lost games that have been searched in vain, such as those lost to a forced guess.
pub type Blameless = Rc<RefCell<Vec<u64>>>;

pub fn after(revision: Revision, is_solved: bool, today: u32) -> Revision {
    let run = if is_solved { revision.run.saturating_add(1) } else { 0 };
    let days = INTERVALS[(run as usize).min(INTERVALS.len() - 1)];
    Revision { tries: revision.tries.saturating_add(1), due: today + days, run }
}

/// The mistake of the game `asked`, or else the next that is due after that of the `last`.
pub async fn find(
    io: &Io,
    asked: Option<u64>,
    last: Option<u64>,
    blameless: &Blameless,
) -> Result<Option<(u64, Puzzle)>, Failure> {
    let (achievements, mut history) = (io.storage.achievements(), History::default());
    match io.storage.summaries().await {
        Ok(summaries) => history.load(summaries),
        Err(fault) => io.shell.send(Intent::Notify(fault.into())),
    }
    // Anyone else's game could show a board that the player has yet to play.
    let is_own_loss = |game: &&Summary| {
        game.outcome == Outcome::Lost
            && game.facts.player == Player::Own
            && game.facts.kind() != Kind::Imported
    };
    let losses =
        Vec::from_iter(history.games().iter().rev().filter(is_own_loss).map(|game| game.facts.id));
    let new = losses
        .iter()
        .copied()
        .take(LOSSES_SEARCHED)
        .filter(|&id| achievements.revision(id).tries == 0);
    let mut games = Vec::from_iter(achievements.due(io.platform.today()).chain(new));
    let next = games.iter().position(|&id| Some(id) == last).map_or(0, |place| place + 1);
    games.rotate_left(next);
    for id in asked
        .into_iter()
        .chain(games)
        .filter(|id| losses.contains(id) && !blameless.borrow().contains(id))
    {
        match pose(io, id, achievements.revision(id).tries).await {
            Ok(Some(puzzle)) => return Ok(Some((id, puzzle))),
            Err(Failure::Worker) => return Err(Failure::Worker),
            Ok(None) | Err(Failure::Refused(_)) => blameless.borrow_mut().push(id),
        }
    }
    Ok(None)
}

async fn pose(io: &Io, game: u64, tries: u32) -> Result<Option<Puzzle>, Failure> {
    let Ok(Some(record)) = io.storage.game(game).await else { return Ok(None) };
    let request = FindMistake::new(record.recording);
    let Some(found) = io.jobs.run(&request, Priority::Waited).await? else { return Ok(None) };
    let turn = Turn::nth(found.position.level().size(), tries);
    let request =
        PosePuzzle::new(turn.position(&found.position), Some(turn.cell(found.proof.cell)));
    io.jobs.run(&request, Priority::Waited).await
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
