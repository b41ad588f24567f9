//! Fetching what an address stands for, from storage and the worker.

use std::rc::Rc;

use saolei_api::Board;
use saolei_api::challenge::{self, Challenge};
use saolei_api::requests::{Daily, NoGuess, ReadChallenge};
use saolei_rules::{Cell, FirstClick, Level, Minefield, Rng};

use super::list::{self, List};
use super::practice;
use super::rival::{Rival, id_of, kept_of, link_of, player_name};
use super::rounds::Races;
use super::series::Series;
use super::shelf::Shelf;
use crate::context::{Intent, Io, Shared};
use crate::jobs::{Failure, Priority};
use crate::platform::Fault;
use crate::record::challenge::{Kept, Role};
use crate::record::{BoardKey, Origin, Record, Tier};
use crate::route::{Route, Step};
use crate::stored::{Head, Slot};
use crate::table::Desks;
use crate::table::desk::Desk;
use crate::text::{Key, Phrase, Value, t};

pub enum Found {
    List(Box<List>),
    /// With every kept challenge, and a warning if its board is that of a game which would rank.
    Link(Box<Rival>, Vec<Kept>, Option<Key>),
    /// The address has been overtaken by this one.
    Elsewhere(Route),
    /// A challenge that the player has set for themselves, and the old ones that make room for it.
    Practice(Kept, Vec<u64>),
    /// With the player's latest try.
    Kept(Rc<Rival>, Option<Box<Record>>),
    /// With a new board, if it is a rematch.
    Race(Rc<Rival>, Option<Board>),
    /// A game to send by this step, with the challenge that it was played for.
    Game(Step, Box<Record>, Option<Rc<Rival>>),
    /// A link that has been sent, with the round before it if it is a rematch.
    Sent(Box<(Kept, Challenge, Option<Kept>)>),
}

pub enum Lost {
    /// This browser has no such game or challenge.
    Missing,
    /// With why the link could not be read, as a clause.
    Unreadable(Value),
    /// With why the game makes no challenge, or a board could not be made.
    Failed(Value),
}

/// The games whose clocks are running, in any tab.
pub struct Running(Vec<Slot>);

impl Running {
    pub(super) fn find(desks: &Desks, io: &Io) -> impl Future<Output = Self> + use<> {
        // This tab knows its own games best, and storage may be failing.
        let here = desks.all().iter().filter(|desk| desk.table().is_some());
        let known = Vec::from_iter(here.clone().map(Desk::slot));
        let mut slots = Vec::from_iter(here.filter(|desk| desk.is_playing()).map(Desk::slot));
        let storage = io.storage.clone();
        async move {
            let heads = storage.heads().await.unwrap_or_default();
            let saved = heads.into_iter().filter(Head::in_progress).map(|head| head.slot);
            slots.extend(saved.filter(|slot| !known.contains(slot)));
            Self(slots)
        }
    }

    fn has(&self, slot: Slot) -> bool {
        self.0.contains(&slot)
    }

    /// The page of the game that is being played for a challenge.
    pub(super) fn step(&self, id: u64) -> Option<Step> {
        let steps = [(Slot::Race(id), Step::Race), (Slot::Rematch(id), Step::Rematch)];
        steps.into_iter().find(|(slot, _)| self.has(*slot)).map(|(_, step)| step)
    }
}

impl From<Fault> for Lost {
    fn from(fault: Fault) -> Self {
        Self::Failed(Phrase::from(fault).into())
    }
}

impl From<Failure> for Lost {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(error @ saolei_api::Error::File(_)) => {
                Self::Failed(t::challenge_unfit(Value::Error(error)).into())
            }
            other => Self::Failed(other.into()),
        }
    }
}

pub(super) fn find(
    route: Route,
    shelf: &Shelf,
    desks: &Desks,
    shared: &Shared,
) -> impl Future<Output = Result<Found, Lost>> + use<> {
    let (io, words, shelf) = (shared.io.clone(), shared.words.clone(), shelf.clone());
    let (races, running) = (Races::of(&shared.history), Running::find(desks, &io));
    async move {
        let ((all, fault), running) = (shelf.all(&io).await, running.await);
        let find = |id| all.iter().find(|kept| kept.id == id && kept.role != Role::Sent);
        let kept = async |id| match (find(id), fault) {
            (Some(kept), _) => Ok(kept),
            (None, Some(fault)) => Err(fault.into()),
            (None, None) => Err(orphan(&io, id).await),
        };
        let revive = async |kept: &Kept| {
            let link = read(&io, &kept.code).await?;
            Ok::<_, Lost>(Rc::new(Rival::new(kept.clone(), false, link).among(&all)))
        };
        let game = async |id| io.storage.game(id).await?.ok_or(Lost::Missing);
        Ok(match route {
            Route::Challenge(text) => {
                let link = read(&io, &text).await?;
                let code = challenge::find(challenge::address("", &text)).unwrap_or_default();
                let rival = match find(id_of(&code)) {
                    Some(kept) if running.has(Slot::Race(kept.id)) => {
                        return Ok(Found::Elsewhere(Step::Race.of(kept.id)));
                    }
                    Some(kept) => Rival::new(kept.clone(), false, link),
                    None => Rival::new(kept_of(&link, code, &io), true, link),
                };
                let warning = stake(&io, &rival).await;
                Found::Link(Box::new(rival), all, warning)
            }
            Route::Challenging(step @ (Step::Send | Step::Answer), id) => {
                let record = game(id).await?;
                let rival = match record.facts.origin {
                    Origin::Race { challenge, .. } if let Some(kept) = find(challenge) => {
                        Some(revive(kept).await?)
                    }
                    _ => None,
                };
                Found::Game(step, Box::new(record), rival)
            }
            Route::Challenging(Step::Ghost, id) => {
                let record = game(id).await?;
                let name = player_name(&record.facts, words.get(t::CHALLENGE_OWN_GHOST), &words);
                let kept = practice::against(&io, link_of(&record, name)).await?;
                let stale = practice::stale(&kept, &all, &running);
                Found::Practice(kept, stale)
            }
            Route::Challenging(Step::Show, id)
                if let Some(sent) = all.iter().find(|it| it.id == id && it.role == Role::Sent) =>
            {
                let (link, before) = (read(&io, &sent.code).await?, list::round_before(sent, &all));
                Found::Sent(Box::new((sent.clone(), link, before.cloned())))
            }
            Route::Challenging(Step::Show, id) => {
                let kept = kept(id).await?;
                let own = match races.games(kept, false).last() {
                    Some(latest) => io.storage.game(latest.facts.id).await?.map(Box::new),
                    None if running.has(Slot::Race(id)) => {
                        return Ok(Found::Elsewhere(Step::Race.of(id)));
                    }
                    None => None,
                };
                Found::Kept(revive(kept).await?, own)
            }
            Route::Challenging(Step::Race, id) => Found::Race(revive(kept(id).await?).await?, None),
            Route::Challenging(Step::Rematch, id) => {
                let kept = kept(id).await?;
                // Each round has one rematch, or an old round would give a free second board.
                let latest = Series::of(kept, &all).latest(&races).unwrap_or(id);
                let is_running = running.has(Slot::Rematch(id));
                if latest != id && !is_running {
                    return Ok(Found::Elsewhere(Step::Rematch.of(latest)));
                }
                let rival = revive(kept).await?;
                // A game whose clock is running has its board, and must not wait for a search.
                let board = next_board(&io, kept, rival.is_no_guess && !is_running).await?;
                Found::Race(rival, Some(board))
            }
            _ => match fault.filter(|&fault| all.is_empty() && fault != Fault::Newer) {
                Some(fault) => return Err(fault.into()),
                None => Found::List(Box::new(List::new(all, running))),
            },
        })
    }
}

/// A race against the solver on a new board.
pub(super) fn solver(
    level: Level,
    pace: u32,
    shelf: &Shelf,
    desks: &Desks,
    shared: &Shared,
) -> impl Future<Output = Result<Found, Lost>> + use<> {
    let (io, shelf) = (shared.io.clone(), shelf.clone());
    let (kept, running) =
        (practice::against_solver(level, pace, shared), Running::find(desks, &io));
    async move {
        let kept = kept.await?;
        let stale = practice::stale(&kept, &shelf.all(&io).await.0, &running.await);
        Ok(Found::Practice(kept, stale))
    }
}

/// Sends to the history any saved game of a challenge that has gone, since it cannot be played on.
async fn orphan(io: &Io, id: u64) -> Lost {
    for head in io.storage.heads().await.unwrap_or_default() {
        if [Slot::Race(id), Slot::Rematch(id)].contains(&head.slot)
            && io.storage.retire(head).await.is_ok()
        {
            io.shell.send(Intent::ReadHistory);
        }
    }
    Lost::Missing
}

async fn read(io: &Io, text: &str) -> Result<Challenge, Lost> {
    let request = ReadChallenge::new(challenge::address("", text));
    io.jobs.run(&request, Priority::Advice).await.map_err(|failure| match failure {
        Failure::Refused(error) => Lost::Unreadable(Value::Error(error)),
        Failure::Worker => failure.into(),
    })
}

async fn stake(io: &Io, Rival { kept, .. }: &Rival) -> Option<Key> {
    if io.storage.is_at_stake(kept.board).await {
        return Some(t::CHALLENGE_AT_STAKE);
    }
    let level = Tier::STANDARD.into_iter().find(|&level| level == kept.level)?;
    let daily =
        io.jobs.run(&Daily::new(level, io.platform.today()), Priority::Advice).await.ok()?;
    (BoardKey::of(&daily.field) == kept.board).then_some(t::CHALLENGE_IS_DAILY)
}

/// A board for the rematch of a round, of the same level. The history tells the two games apart by
/// their boards, and a tiny level has few of those.
async fn next_board(io: &Io, round: &Kept, is_no_guess: bool) -> Result<Board, Lost> {
    const DRAWS: u32 = 64;
    let (level, size) = (round.level, round.level.size());
    let rng = &mut Rng::new(io.platform.entropy());
    let mut start = Cell::new(size.width() / 2, size.height() / 2);
    for _ in 0..DRAWS {
        let board = if is_no_guess {
            let request = NoGuess::new(level, start, None, io.platform.entropy());
            io.jobs.run(&request, Priority::Waited).await?
        } else {
            let mut lay = |rule| Minefield::random(level, start, rule, rng);
            let field = lay(FirstClick::Opening).or_else(|_| lay(FirstClick::Safe));
            Board::new(field.expect("the board had a safe cell"), Some(start))
        };
        if BoardKey::of(&board.field) != round.board {
            return Ok(board);
        }
        start = size.cell(rng.below(size.area() as u32) as usize);
    }
    Err(Lost::Failed(t::CHALLENGE_ONE_BOARD.into()))
}
