//! The games, in any tab, that have had no help and can still be spoiled.

use saolei_api::Position;
use saolei_rules::{Status, Tile};

use super::Storage;
use super::saves::journal_list;
use crate::record::BoardKey;
use crate::session::Session;
use crate::stored::Stage;

/// A larger game never ranks, and would take too long to read at each stroke of a drawing.
const LARGEST: usize = 50 * 50;

#[derive(Debug, Clone, PartialEq)]
pub struct Stake {
    pub board: BoardKey,
    pub position: Position,
    /// Whether the game would rank, so that the player must be told before it is spoiled.
    pub ranks: bool,
}

impl Stake {
    fn of(session: &Session) -> Option<Self> {
        let (facts, ranks) = (session.facts(), session.situation().is_at_stake());
        let is_unaided = session.status() == Status::Playing && !facts.was_helped();
        (ranks || (is_unaided && facts.level.size().area() <= LARGEST)).then(|| Self {
            ranks,
            board: session.record().board(),
            position: Position::of(session.game(), facts.level),
        })
    }

    /// Whether `drawing` is of this game: it has half its open cells or more, allowing for slips.
    pub fn is_shown_by(&self, drawing: &Position) -> bool {
        let size = self.position.level().size();
        let (mut open, mut same, mut different) = (0, 0, 0);
        for cell in size.cells().filter(|_| size == drawing.level().size()) {
            let Tile::Open(number) = self.position.tile(cell) else { continue };
            open += 1;
            match drawing.tile(cell) {
                Tile::Open(drawn) if drawn == number => same += 1,
                Tile::Open(_) => different += 1,
                _ => {}
            }
        }
        same > 0 && same * 2 >= open && different * 8 <= same
    }
}

impl Storage {
    /// Notes how the game `save` was left, in case storage fails, or with `None`, that it has gone.
    pub fn set_waiting(&self, save: u64, session: Option<&Session>) {
        let mut waiting = self.waiting.borrow_mut();
        waiting.retain(|other| other.0 != save);
        waiting.extend(session.and_then(Stake::of).map(|stake| (save, stake)));
    }

    /// Whether a game that would rank has this board.
    pub async fn is_at_stake(&self, board: BoardKey) -> bool {
        self.stakes().await.iter().any(|stake| stake.ranks && stake.board == board)
    }

    pub async fn stakes(&self) -> Vec<Stake> {
        let mut stakes = Vec::new();
        for head in self.heads().await.unwrap_or_default() {
            if head.stage == Stage::Over || head.level.size().area() > LARGEST {
                continue;
            }
            let session = self.read_journal(&journal_list(head.journal)).await.ok().flatten();
            stakes.extend(session.as_ref().and_then(Stake::of));
        }
        stakes.extend(self.waiting.borrow().iter().map(|waiting| waiting.1.clone()));
        stakes
    }
}
