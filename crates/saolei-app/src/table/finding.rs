//! Finding the saved game that belongs on a desk, and getting its lock.

use std::rc::Rc;

use saolei_api::Board;
use saolei_api::requests::Daily;
use saolei_rules::Level;

use crate::context::Io;
use crate::jobs::{Failure, Priority};
use crate::platform::{Claim, Lock};
use crate::record::{BoardKey, Origin};
use crate::route::{Day, Route, Step};
use crate::storage::Saved;
use crate::stored::{Head, Slot, Stage};

/// Where a desk's games come from.
#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    Ordinary,
    Link(Rc<Board>),
    Daily(Day, Level),
    /// A race or a rematch, on this board unless one is saved.
    Race(Slot, Rc<Board>, Origin),
}

impl Source {
    pub fn slot(&self) -> Slot {
        match self {
            Self::Ordinary => Slot::Ordinary,
            Self::Link(board) => Slot::Linked(BoardKey::of(&board.field)),
            Self::Daily(day, level) => Slot::Daily(day.0, *level),
            Self::Race(slot, ..) => *slot,
        }
    }
}

/// A saved game that this tab now owns.
pub struct Owned(pub Saved, pub Lock);

pub enum Current {
    Owned(Box<Owned>),
    /// Another tab has it.
    Elsewhere(Head),
    /// None is saved. The game to begin is on this board, or else on a random one.
    New(Option<(Board, Origin)>),
    Failed(Failure),
}

pub struct Found {
    pub current: Current,
    pub aside: Option<Box<Owned>>,
}

/// Reads a game whose lock has been won. Its last owner may have moved it to another journal, and
/// may do so yet while it is being read.
async fn read(io: &Io, save: u64, lock: Lock) -> Option<Box<Owned>> {
    let mut tried = None;
    loop {
        let head = io.storage.heads().await.ok()?.into_iter().find(|head| head.save == save)?;
        if tried.replace(head.journal) == Some(head.journal) {
            return None;
        }
        if let Some(saved) = io.storage.load_or_report(head).await {
            return Some(Box::new(Owned(saved, lock)));
        }
    }
}

async fn claim(io: &Io, head: Head) -> Option<Lock> {
    let claim = if io.storage.may_reclaim(head.save) { Claim::Steal } else { Claim::IfFree };
    io.platform.lock(head.save, claim).await
}

/// Takes the best of `heads`: this tab's own, or else the latest in progress, or else the latest.
fn take_best(io: &Io, heads: &mut Vec<Head>, aside: bool) -> Option<Head> {
    let rank = |head: &Head| (io.storage.holds(head.save), head.in_progress(), head.date);
    let wanted = heads.iter().enumerate().filter(|(_, head)| (head.stage == Stage::Aside) == aside);
    let (best, _) = wanted.max_by_key(|(_, head)| rank(head))?;
    Some(heads.swap_remove(best))
}

pub async fn find(io: Io, source: Source) -> Found {
    let (slot, mut heads) = (source.slot(), io.storage.heads().await.unwrap_or_default());
    heads.retain(|head| head.slot == slot);
    let current = loop {
        let Some(head) = take_best(&io, &mut heads, false) else {
            break first_game(&io, &source).await;
        };
        match claim(&io, head).await {
            Some(lock) => match read(&io, head.save, lock).await {
                Some(owned) => break Current::Owned(owned),
                None => continue,
            },
            // A daily board or a race has one first try, so there can be only one game of it.
            None if head.in_progress() || !matches!(slot, Slot::Ordinary | Slot::Linked(_)) => {
                break Current::Elsewhere(head);
            }
            None => {}
        }
    };
    let has_room = match &current {
        Current::Owned(owned) => owned.0.head.stage == Stage::Ready,
        other => matches!(other, Current::New(_)),
    };
    let mut aside = None;
    if let Some(head) =
        take_best(&io, &mut heads, true).filter(|head| has_room || io.storage.holds(head.save))
        && !matches!(current, Current::Elsewhere(_) | Current::Failed(_))
        && let Some(lock) = claim(&io, head).await
    {
        aside = read(&io, head.save, lock).await;
    }
    Found { current, aside }
}

/// Gets a game that another tab has. If that tab has finished with it, this finds the next best.
pub async fn take_over(io: Io, source: Source, save: u64, claim: Claim) -> Found {
    if let Some(lock) = io.platform.lock(save, claim).await
        && let Some(owned) = read(&io, save, lock).await
    {
        return Found { current: Current::Owned(owned), aside: None };
    }
    find(io, source).await
}

async fn first_game(io: &Io, source: &Source) -> Current {
    match source {
        Source::Ordinary => Current::New(None),
        Source::Link(board) => Current::New(Some((Board::clone(board), Origin::Shared))),
        Source::Race(_, board, origin) => Current::New(Some((Board::clone(board), *origin))),
        Source::Daily(Day(day), level) => {
            match io.jobs.run(&Daily::new(*level, *day), Priority::Waited).await {
                Ok(board) => Current::New(Some((board, Origin::Daily { day: *day, late: false }))),
                Err(failure) => Current::Failed(failure),
            }
        }
    }
}

/// Where the game that was played last is, for a visit that names no place. An ordinary game in
/// progress comes first, since it has no address of its own to be found by.
pub async fn latest_game(io: &Io) -> Option<Route> {
    let heads = io.storage.heads().await.ok()?;
    let is_waiting = |head: &Head| head.slot == Slot::Ordinary && head.in_progress();
    let latest = heads
        .into_iter()
        .max_by_key(|head| (is_waiting(head), head.date))
        .filter(Head::in_progress)?;
    match latest.slot {
        Slot::Ordinary => None,
        Slot::Daily(day, level) => Some(Route::DailyBoard(Day(day), level)),
        Slot::Race(id) => Some(Step::Race.of(id)),
        Slot::Rematch(id) => Some(Step::Rematch.of(id)),
        Slot::Linked(_) => Some(Route::Board(Rc::new(
            io.storage.load_or_report(latest).await?.session.record().link(),
        ))),
    }
}
