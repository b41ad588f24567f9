//! The games, in any tab, that have had no help and can still be spoiled.

use saolei_api::Position;
use saolei_rules::{Cell, Level, Size, Status, Tile};

use super::Storage;
use super::saves::journal_list;
use crate::record::BoardKey;
use crate::session::Session;
use crate::stored::Stage;

/// A larger game never ranks, and would take too long to read at each stroke of a drawing.
const LARGEST: usize = 50 * 50;
/// A part with fewer numbers is a pattern that many games have.
const FEWEST_NUMBERS: usize = 5;
/// What a wrong number counts against a part. Each further number that it has makes up for 2.
const SLIP: usize = 12;
/// Fewer open cells than this may well be the same in another game of the same size.
const FEW_OPEN: usize = 8;

#[derive(Debug, Clone, PartialEq)]
pub struct Stake {
    pub board: BoardKey,
    pub position: Position,
    /// Whether the game would rank or is a race, so that the player must be told before it is spoiled.
    pub ranks: bool,
}

impl Stake {
    fn of(session: &Session) -> Option<Self> {
        let (facts, ranks) = (session.facts(), session.situation().is_at_stake());
        let is_unaided = session.status() == Status::Playing && !facts.was_helped();
        let ranks = ranks
            || (is_unaided
                && session.situation().is_race()
                && facts.level.size().area() <= LARGEST);
        (ranks || (is_unaided && facts.level.size().area() <= LARGEST)).then(|| Self {
            ranks,
            board: session.record().board(),
            position: Position::of(session.game(), facts.level),
        })
    }

    /// Whether `drawing` is of this game, or of a part of it, allowing for slips. A phone may
    /// have drawn the game with its rows as columns. The `doubtful` cells, in row order, cannot
    /// hide the game: it is looked for both without them and with them as they were read.
    pub fn is_shown_by(&self, drawing: &Position, doubtful: &[Cell]) -> bool {
        let size = self.position.level().size();
        let turned = Size::new(size.height().into(), size.width().into())
            .and_then(|size| Level::new(size, 0))
            .expect("a turned board is a board");
        let turned = Position::from_fn(turned, |at| self.position.tile(Cell::new(at.y, at.x)));
        let shows = |is_sure: &dyn Fn(&Cell) -> bool| {
            [&self.position, &turned]
                .iter()
                .any(|game| is_whole(game, drawing, is_sure) || is_part(game, drawing, is_sure))
        };
        let place = |cell: &Cell| (cell.y, cell.x);
        let is_sure = |cell: &Cell| doubtful.binary_search_by_key(&place(cell), place).is_err();
        shows(&is_sure) || (!doubtful.is_empty() && shows(&|_| true))
    }
}

/// Whether `drawing` has the size of `game`, and half its open cells or more. If those are few,
/// it must not have many others.
fn is_whole(game: &Position, drawing: &Position, is_sure: &dyn Fn(&Cell) -> bool) -> bool {
    let size = game.level().size();
    let (mut open, mut same, mut different, mut extra) = (0, 0, 0, 0);
    for cell in size.cells().filter(|cell| size == drawing.level().size() && is_sure(cell)) {
        open += usize::from(matches!(game.tile(cell), Tile::Open(_)));
        match (game.tile(cell), drawing.tile(cell)) {
            (Tile::Open(number), Tile::Open(drawn)) if drawn == number => same += 1,
            (Tile::Open(_), Tile::Open(_)) => different += 1,
            (_, Tile::Open(_)) => extra += 1,
            _ => {}
        }
    }
    same > 0 && same * 2 >= open && different * 8 <= same && (same >= FEW_OPEN || extra <= same)
}

/// Whether the open cells of `drawing`, and the covered ones beside them, are somewhere in `game`.
fn is_part(game: &Position, drawing: &Position, is_sure: &dyn Fn(&Cell) -> bool) -> bool {
    let (board, size) = (game.level().size(), drawing.level().size());
    let is_open = |cell: &Cell| matches!(drawing.tile(*cell), Tile::Open(_)) && is_sure(cell);
    let open = Vec::from_iter(size.cells().filter(is_open).take(2 * LARGEST));
    let numbers = open.iter().filter(|&&cell| drawing.tile(cell) != Tile::Open(0)).count();
    if numbers < FEWEST_NUMBERS || open.len() == 2 * LARGEST {
        return false;
    }
    let is_rim = |cell: &Cell| {
        !is_open(cell) && is_sure(cell) && size.neighbours(*cell).any(|by| is_open(&by))
    };
    let telling = [&open[..], &Vec::from_iter(size.cells().filter(is_rim))].concat();
    // A picture may have been read with a row too many on any side.
    let shifts = |axis: fn(&Cell) -> u16, side: u16| {
        let places = || open.iter().map(|cell| i32::from(axis(cell)));
        -1 - places().min().unwrap_or(0)..=i32::from(side) - places().max().unwrap_or(0)
    };
    let fits = |dx: i32, dy: i32| {
        let misfit = |&cell: &Cell| {
            // A place before the first wraps round to one far past the last, which looks covered.
            let at = Cell::new((i32::from(cell.x) + dx) as u16, (i32::from(cell.y) + dy) as u16);
            match (drawing.tile(cell), game.tile(at)) {
                (drawn @ Tile::Open(_), real) if drawn != real => SLIP,
                // The game may have moved on since.
                (Tile::Covered | Tile::Flag, Tile::Open(_)) => 1,
                _ => 0,
            }
        };
        let allowance = 2 * (numbers - FEWEST_NUMBERS);
        telling.iter().map(misfit).try_fold(allowance, usize::checked_sub).is_some()
    };
    let (across, mut down) = (shifts(|at| at.x, board.width()), shifts(|at| at.y, board.height()));
    down.any(|dy| across.clone().any(|dx| fits(dx, dy)))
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
