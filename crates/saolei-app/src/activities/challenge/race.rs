//! A game against a ghost, or the first game of a rematch, which has none. The desk plays it, and
//! this follows how it stands.

use std::rc::Rc;

use saolei_api::Board;
use saolei_rules::Status;

use super::pace::{Gap, Pace};
use super::rival::{Rival, edge};
use super::rounds::{self, Round};
use super::{Context, Msg};
use crate::context::{Shared, Task};
use crate::policy;
use crate::record::Origin;
use crate::record::challenge::{Edge, Entrant, Finish};
use crate::route::Step;
use crate::session::Session;
use crate::stored::Slot;

/// Measuring a game reads its whole board, so a huge one is measured less often.
const TICK_MS: u32 = 100;
const CELLS_FOR_EACH_MS: u32 = 500;

pub struct Race {
    pub rival: Rc<Rival>,
    /// The board that a new game would have.
    pub(super) board: Rc<Board>,
    is_rematch: bool,
    /// Whether the player is being asked if they mean to give up.
    pub is_wavering: bool,
    /// The game and its status, when it was last looked at.
    followed: Option<(u64, Status)>,
    /// The game and its effective clicks, when it was last measured.
    measured: Option<(u64, u32)>,
    seeming: u32,
    now_ms: u32,
    /// The result, and the 3BV of the board.
    ending: Option<(Finish, u32)>,
    ticker: Task,
}

impl Race {
    pub(super) fn new(rival: Rc<Rival>, rematch: Option<Board>) -> Self {
        let same = || Board {
            field: rival.game.recording.minefield.clone(),
            start: rival.game.start(),
            grade: None,
        };
        Self {
            is_rematch: rematch.is_some(),
            board: Rc::new(rematch.unwrap_or_else(same)),
            rival,
            is_wavering: false,
            followed: None,
            measured: None,
            seeming: 0,
            now_ms: 0,
            ending: None,
            ticker: Task::default(),
        }
    }

    pub fn step(&self) -> Step {
        if self.is_rematch { Step::Rematch } else { Step::Race }
    }

    pub fn slot(&self) -> Slot {
        let id = self.rival.kept.id;
        if self.is_rematch { Slot::Rematch(id) } else { Slot::Race(id) }
    }

    pub(super) fn new_game(&self, seed: u64) -> Session {
        Session::fixed(Board::clone(&self.board), Origin::race(self.rival.kept.id), seed)
    }

    pub(super) fn is_abreast_of(&self, session: &Session) -> bool {
        self.followed == Some((session.facts().id, session.status()))
    }

    pub(super) fn follow(&mut self, session: &Session, cx: &mut Context) {
        let (facts, status) = (session.facts(), session.status());
        self.followed = Some((facts.id, status));
        self.is_wavering &= status == Status::Playing;
        self.now_ms = session.time_at(cx.now());
        let moves = Some((facts.id, session.playback().clicks().effective));
        if std::mem::replace(&mut self.measured, moves) != moves {
            self.seeming = Pace::of(&session.record().recording).seeming_at(u32::MAX);
            self.ending = status.is_over().then(|| {
                let figures = session.playback().figures();
                let (time_ms, solved) = (facts.time_ms, figures.bbbv_solved);
                (Finish { outcome: status.into(), time_ms, solved }, figures.bbbv)
            });
        }
        let wait = TICK_MS.max(facts.level.size().area() as u32 / CELLS_FOR_EACH_MS);
        let is_live = status == Status::Playing && !self.is_rematch;
        self.ticker = if is_live { cx.after(wait, Msg::Tick) } else { Task::default() };
    }

    /// How much of the 3BV the player and the ghost have solved, as far as their open cells show.
    pub fn solved(&self) -> [u32; 2] {
        match self.seeming {
            0 => [0; 2],
            own => [own, self.rival.pace.seeming_at(self.now_ms)],
        }
    }

    pub fn gap(&self) -> Gap {
        self.rival.pace.gap(self.seeming, self.now_ms)
    }

    pub fn has_ghost_ended(&self) -> bool {
        self.seeming > 0 && self.now_ms >= self.rival.game.time_ms
    }

    /// What sets the game in hand apart from a plain first try.
    pub fn edge(&self, session: &Session, shared: &Shared) -> Edge {
        let (kept, facts) = (&self.rival.kept, session.facts());
        let count = if self.is_rematch { rounds::earlier_boards } else { rounds::earlier_tries };
        let earlier = count(kept, facts, &shared.history);
        edge(policy::link_mode(facts), earlier)
    }

    /// The player's game once it is over, and the 3BV of its board.
    pub fn result(&self, session: &Session, shared: &Shared) -> Option<(Entrant, u32)> {
        let (finish, bbbv) = self.ending?;
        Some((Entrant { name: String::new(), finish, edge: self.edge(session, shared) }, bbbv))
    }

    pub fn round(&self, shared: &Shared) -> Round {
        Round::of(&self.rival.kept, &shared.history)
    }
}
