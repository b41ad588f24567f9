//! A game against a ghost, or the first game of a rematch, which has none. The desk plays it, and
//! this follows how it stands, without ever reading the whole board in a click's way.

use std::rc::Rc;

use saolei_api::Board;
use saolei_api::challenge::Score;
use saolei_rules::Status;

use super::meter::Meter;
use super::pace::Gap;
use super::rival::{Rival, edge};
use super::rounds::{self, Races};
use super::shelf::Shelf;
use super::{Context, Msg};
use crate::context::{Intent, Redraw, Task};
use crate::policy;
use crate::record::challenge::{Edge, Entrant, Role};
use crate::record::{Known, Origin};
use crate::route::Step;
use crate::session::Session;
use crate::stored::Slot;
use crate::table::desk::Plan;
use crate::table::{Desks, Source};

const TICK_MS: u32 = 100;
/// How many newly opened cells are measured with a click: all that an Expert board has. The rest of
/// a larger flood is measured in slices, with time for input between them.
const CELLS_AT_A_CLICK: usize = 480;
const CELLS_IN_A_SLICE: usize = 10_000;
const SLICE_GAP_MS: u32 = 8;

/// A game that is over, once the history has it.
pub struct Ending {
    pub id: u64,
    pub own: Entrant,
    pub bbbv: u32,
    /// The try that decided the round, if this is a later one.
    pub first: Option<Entrant>,
}

pub struct Race {
    pub rival: Rc<Rival>,
    /// The board that a new game would have.
    board: Rc<Board>,
    is_rematch: bool,
    /// Whether the player is being asked if they mean to give up.
    pub is_wavering: bool,
    /// The game in hand, its status and its effective clicks, when it was last looked at.
    followed: Option<(u64, Status, u32)>,
    /// A rematch has none.
    meter: Option<Meter>,
    now_ms: u32,
    /// Whether the challenge has not been kept since this game began.
    is_unsecured: bool,
    /// The revision of the history that the next three were read from.
    revision: Option<u32>,
    earlier: u32,
    pub score: Score,
    pub ending: Option<Ending>,
    ticker: Task,
}

impl Race {
    pub(super) fn new(rival: Rc<Rival>, rematch: Option<Board>) -> Self {
        let same = || Board::new(rival.game.recording.minefield.clone(), rival.game.start());
        Self {
            is_rematch: rematch.is_some(),
            board: Rc::new(rematch.unwrap_or_else(same)),
            rival,
            is_wavering: false,
            followed: None,
            meter: None,
            now_ms: 0,
            is_unsecured: false,
            revision: None,
            earlier: 0,
            score: Score::default(),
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

    /// Shows its desk, with the saved game unless that is over and the player `wants_new_game`.
    pub(super) fn sit(&self, desks: &mut Desks, wants_new_game: bool, cx: &mut Context) {
        let (origin, cx) = (Origin::race(self.rival.kept.id), &mut cx.part(Msg::Desk));
        desks.show(Some(Source::Race(self.slot(), self.board.clone(), origin)), cx);
        if wants_new_game {
            let session = Session::fixed(Board::clone(&self.board), origin, cx.entropy());
            desks.carry_out(Plan::ReplaceIfIdle(Box::new(session)), cx);
        }
    }

    /// Keeps up with the game in hand, if there is one, after any message. Says whether it has a
    /// new ending.
    pub(super) fn follow(
        &mut self,
        session: Option<&Session>,
        is_tick: bool,
        shelf: &mut Shelf,
        cx: &mut Context,
    ) -> bool {
        let Some(session) = session else {
            (self.followed, self.ending) = (None, None);
            return false;
        };
        let (id, status, game) = (session.facts().id, session.status(), session.game());
        let moves = session.playback().clicks().effective;
        let before = self.followed.replace((id, status, moves)).filter(|before| before.0 == id);
        match (before, &mut self.meter) {
            (None, _) => self.take_up(session, cx),
            (Some((.., earlier)), Some(meter)) if earlier != moves => {
                meter.note(game.just_opened());
                meter.work(game, CELLS_AT_A_CLICK);
            }
            (_, Some(meter)) if is_tick => meter.work(game, CELLS_IN_A_SLICE),
            _ => {}
        }
        let has_changed = before.is_none_or(|before| before.1 != status);
        let revision = Some(cx.history.revision());
        let is_stale = std::mem::replace(&mut self.revision, revision) != revision;
        if is_stale || (has_changed && status.is_over()) {
            self.review(session, cx);
        }
        if has_changed || is_stale {
            self.is_wavering &= status == Status::Playing;
            cx.redraw_only(Redraw::Page);
        }
        // Another tab may have removed the challenge while its race had not begun.
        if is_tick && std::mem::take(&mut self.is_unsecured) {
            shelf.list(&self.rival.kept, cx);
        }
        let is_behind = self.meter.as_ref().is_some_and(Meter::is_behind);
        if has_changed || is_tick {
            self.now_ms = session.time_at(cx.now());
            self.ticker = match status {
                Status::Playing if is_behind => cx.after(SLICE_GAP_MS, Msg::Tick),
                Status::Playing if !self.is_rematch || self.is_unsecured => {
                    cx.after(TICK_MS, Msg::Tick)
                }
                _ => Task::default(),
            };
        }
        if is_tick && is_behind && !is_stale {
            cx.redraw_only(Redraw::Nothing);
        }
        // The game reaches the history once the message that files it has been dealt with.
        if status.is_over() && self.ending.is_none() && !is_tick {
            self.ticker = cx.spawn(async { Msg::Tick });
        }
        (is_stale || has_changed) && self.ending.is_some()
    }

    /// Starts on a game that is new here, which may have been begun before a reload or in another tab.
    fn take_up(&mut self, session: &Session, cx: &mut Context) {
        let (game, kept) = (session.game(), &self.rival.kept);
        (self.revision, self.is_unsecured) = (None, true);
        self.meter = (!self.is_rematch).then(|| Meter::new(game.size(), kept.bbbv));
        if let Some(meter) = self.meter.as_mut().filter(|_| game.status() == Status::Playing) {
            meter.note(&Vec::from_iter(game.size().cells().filter(|&cell| game.is_open(cell))));
            meter.work(game, CELLS_IN_A_SLICE);
        }
        // The board may be known from a try in another tab, which this one has not heard of.
        if session.facts().known != Known::Nothing && kept.role == Role::Received {
            cx.request(Intent::ReadHistory);
        }
    }

    fn review(&mut self, session: &Session, cx: &Context) {
        let (kept, races, id) = (&self.rival.kept, Races::of(&cx.history), session.facts().id);
        self.earlier = races.earlier(kept, self.is_rematch, id);
        self.score = self.rival.score(&races);
        let filed = races.games(kept, self.is_rematch).find(|game| game.facts.id == id);
        self.ending = filed.filter(|_| session.status().is_over()).map(|game| Ending {
            id,
            own: rounds::own(game, self.earlier),
            bbbv: game.bbbv,
            first: races.decider(kept).filter(|_| self.earlier > 0),
        });
    }

    fn seeming(&self) -> u32 {
        self.meter.as_ref().map_or(0, Meter::reading)
    }

    /// How much of the 3BV the player and the ghost have solved, as far as their open cells show.
    pub fn solved(&self) -> [u32; 2] {
        match self.seeming() {
            0 => [0; 2],
            own => [own, self.rival.pace.seeming_at(self.now_ms)],
        }
    }

    pub fn gap(&self) -> Gap {
        match self.seeming() {
            0 => Gap::Level,
            own => self.rival.pace.gap(own, self.now_ms),
        }
    }

    pub fn has_ghost_ended(&self) -> bool {
        self.seeming() > 0 && self.now_ms >= self.rival.game.time_ms
    }

    /// What sets the game in hand apart from a plain first try.
    pub fn edge(&self, session: &Session) -> Edge {
        edge(policy::link_mode(session.facts()), self.earlier)
    }
}
