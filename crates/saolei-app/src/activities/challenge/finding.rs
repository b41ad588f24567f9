//! Fetching what an address stands for, from storage and the worker.

use std::rc::Rc;

use saolei_api::Board;
use saolei_api::challenge::{self, Attempt, Challenge};
use saolei_api::files::GameMode;
use saolei_api::requests::{Daily, NoGuess, ReadChallenge, WriteChallenge};
use saolei_rules::{Cell, FirstClick, Minefield, Rng};

use super::rival::{Rival, attempt_of, player_name};
use super::rounds;
use crate::context::{Io, Shared};
use crate::jobs::{Failure, Priority};
use crate::platform::Fault;
use crate::record::challenge::{Kept, Role};
use crate::record::{BoardKey, Origin, Record, Tier};
use crate::route::{Route, Step};
use crate::stored::Slot;
use crate::text::{Key, Phrase, Value, t};

pub enum Found {
    List(Vec<Kept>),
    /// With a warning, if its board is that of a game which would rank.
    Link(Box<Rival>, Option<Key>),
    /// The link of a race whose clock is running.
    UnderWay(u64),
    /// A challenge that the player has set for themselves.
    Practice(Kept),
    /// With the player's latest try.
    Kept(Rc<Rival>, Option<Box<Record>>),
    /// With a new board, if it is a rematch.
    Race(Rc<Rival>, Option<Board>),
    /// A game to send, with the challenge that it was played for.
    Game(Box<Record>, Option<Rc<Rival>>),
}

pub enum Lost {
    Missing,
    Unreadable(Value),
    Failed(Value),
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

/// `recent` holds the challenges that storage may not have yet.
pub fn find(
    route: Route,
    recent: Vec<Kept>,
    shared: &Shared,
) -> impl Future<Output = Result<Found, Lost>> + use<> {
    let (io, words) = (shared.io.clone(), shared.words.clone());
    let races = match route {
        Route::Challenging(Step::Show, id) => {
            Vec::from_iter(rounds::games_for(id, &shared.history).map(|it| (it.board, it.facts.id)))
        }
        _ => Vec::new(),
    };
    async move {
        let stored = io.storage.challenges().await;
        let fault = stored.as_ref().err().copied();
        let missing = || fault.map_or(Lost::Missing, Lost::from);
        let mut all = stored.unwrap_or_default();
        for kept in recent {
            if all.iter().all(|other| other.id != kept.id) {
                all.push(kept);
            }
        }
        let kept = |id| all.iter().find(|kept| kept.id == id && kept.role != Role::Sent);
        let rival = async |id| revive(&io, kept(id).ok_or_else(missing)?).await.map(Rc::new);
        let game = async |id| io.storage.game(id).await?.ok_or(Lost::Missing);
        Ok(match route {
            Route::Challenge(text) => {
                let mut rival = open(&io, &text).await?;
                if let Some(kept) = kept(rival.kept.id) {
                    (rival.kept, rival.is_new) = (kept.clone(), false);
                }
                let (heads, slot) = (io.storage.heads().await, Slot::Race(rival.kept.id));
                if !rival.is_new
                    && heads.iter().flatten().any(|head| head.slot == slot && head.in_progress())
                {
                    return Ok(Found::UnderWay(rival.kept.id));
                }
                let warning = stake(&io, &rival).await;
                Found::Link(Box::new(rival), warning)
            }
            Route::Challenging(Step::Send, id) => {
                let record = game(id).await?;
                let rival = match record.facts.origin {
                    Origin::Race { challenge, .. } if kept(challenge).is_some() => {
                        Some(rival(challenge).await?)
                    }
                    _ => None,
                };
                Found::Game(Box::new(record), rival)
            }
            Route::Challenging(Step::Ghost, id) => {
                let record = game(id).await?;
                let name = player_name(&record.facts, words.get(t::CHALLENGE_OWN_GHOST), &words);
                practice(io.clone(), attempt_of(&record, name)).await?
            }
            Route::Challenging(Step::Show, id) => {
                let rival = rival(id).await?;
                let own = match races.iter().rfind(|race| race.0 == rival.kept.board) {
                    Some(latest) => io.storage.game(latest.1).await?.map(Box::new),
                    None => None,
                };
                Found::Kept(rival, own)
            }
            Route::Challenging(Step::Race, id) => Found::Race(rival(id).await?, None),
            Route::Challenging(Step::Rematch, id) => {
                let rival = rival(id).await?;
                let board = board_like(&io, &rival).await?;
                Found::Race(rival, Some(board))
            }
            _ if fault.is_some() && all.is_empty() => return Err(missing()),
            _ => {
                all.reverse();
                all.sort_by_key(|kept| std::cmp::Reverse(kept.date));
                Found::List(all)
            }
        })
    }
}

async fn read(io: &Io, text: &str) -> Result<Challenge, Lost> {
    let request = ReadChallenge::new(challenge::address("", text));
    io.jobs.run(&request, Priority::Advice).await.map_err(|failure| match failure {
        Failure::Refused(error) => Lost::Unreadable(Value::Error(error)),
        Failure::Worker => failure.into(),
    })
}

/// The challenge in what follows the `#/challenge/` of an address.
async fn open(io: &Io, text: &str) -> Result<Rival, Lost> {
    let link = read(io, text).await?;
    let code = challenge::find(challenge::address("", text)).unwrap_or_default();
    Ok(Rival::of_link(link, code, io.platform.date()))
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

async fn revive(io: &Io, kept: &Kept) -> Result<Rival, Lost> {
    Ok(Rival { is_new: false, ..Rival::new(kept.clone(), read(io, &kept.code).await?) })
}

pub async fn practice(io: Io, game: Attempt) -> Result<Found, Lost> {
    let link = Challenge::new(game);
    let code = io.jobs.run(&WriteChallenge::new(link.clone()), Priority::Advice).await?;
    let kept = Rival::of_link(link, code, io.platform.date()).kept;
    Ok(Found::Practice(Kept { role: Role::Practice, ..kept }))
}

/// A new board of the same level as a challenge's, which needs no guess if that one needed none.
async fn board_like(io: &Io, Rival { game, answers, .. }: &Rival) -> Result<Board, Lost> {
    let (level, seed) = (game.recording.minefield.level(), io.platform.entropy());
    let start = Cell::new(level.size().width() / 2, level.size().height() / 2);
    // A mark on one game takes the place of its mode.
    if answers.iter().chain([game]).any(|game| game.mode == GameMode::NO_GUESS) {
        return Ok(io.jobs.run(&NoGuess::new(level, start, None, seed), Priority::Waited).await?);
    }
    let lay = |rule| Minefield::random(level, start, rule, &mut Rng::new(seed));
    let field = lay(FirstClick::Opening).or_else(|_| lay(FirstClick::Safe));
    Ok(Board { field: field.expect("the board had a safe cell"), start: Some(start), grade: None })
}
