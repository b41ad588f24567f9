//! One place to play: the game in hand, and the one that it has put aside.
//!
//! Starting another game never ends one on the spot. The game in progress is put aside, paused,
//! until the first cell of its replacement is opened. Only then is it a loss.

use saolei_rules::{Status, Tile};

use super::finding::{self, Current, Found, Owned, Source};
use super::saver::Saver;
use super::{Msg as TableMsg, Table};
use crate::context::{Cx, Effect, Intent, News, Notice, Shared, Task};
use crate::input::Shortcut;
use crate::platform::Claim;
use crate::record::{Help, Mode, Origin};
use crate::scene::{Hud, Mood, Scene};
use crate::session::Session;
use crate::stored::{Head, Slot};
use crate::text::t;

pub enum Msg {
    /// For the game in hand.
    Current(TableMsg),
    /// For the game that is saved under this name, if it is still here.
    Table(u64, TableMsg),
    Retry,
    BackToGame,
    PlayHere,
    /// Looks for the game again, after its board could not be made.
    Reopen,
    Found(Box<Found>),
}

/// What is to happen as soon as the desk has its game.
pub enum Plan {
    Replace(Box<Session>),
    /// As `Replace`, but a game in progress is shown instead, paused. The player could not see it.
    ReplaceIfIdle(Box<Session>),
    WatchSolver,
}

pub enum Seat {
    Opening(Task, Option<Plan>),
    /// The board could not be made.
    Failed,
    /// Another tab has the game. The task waits for that tab to go.
    Elsewhere(Head, Task),
    Here(Box<Table>),
}

pub struct Desk {
    source: Source,
    slot: Slot,
    seat: Seat,
    aside: Option<Box<Table>>,
    is_shown: bool,
}

type Context<'a> = Cx<'a, Msg>;

/// Does `work` on a table, with the context that brings its messages back to it.
fn at<'a>(save: u64, cx: &'a mut Context) -> Cx<'a, TableMsg> {
    cx.part(move |message| Msg::Table(save, message))
}

impl Table {
    pub(super) fn name(&self) -> u64 {
        self.saver.head().save
    }
}

impl Desk {
    pub(super) fn open(source: Source, cx: &mut Context) -> Self {
        let mut desk =
            Self { slot: source.slot(), source, seat: Seat::Failed, aside: None, is_shown: false };
        desk.update(Msg::Reopen, cx);
        desk
    }

    pub(super) fn update(&mut self, message: Msg, cx: &mut Context) {
        match (message, &mut self.seat) {
            (Msg::Current(message), Seat::Here(table)) => {
                table.update(message, &mut at(table.name(), cx))
            }
            (Msg::Table(save, message), _) => {
                match self.tables().find(|table| table.name() == save) {
                    Some(table) => table.update(message, &mut at(save, cx)),
                    None => cx.redraw_only(crate::context::Redraw::Nothing),
                }
            }
            (Msg::Retry, Seat::Here(_)) => self.retry(cx),
            (Msg::BackToGame, Seat::Here(_)) => self.go_back(cx),
            (Msg::PlayHere, &mut Seat::Elsewhere(head, _)) => {
                self.seat = Seat::Elsewhere(head, self.take_over(head, Claim::Steal, cx));
            }
            (Msg::Reopen, Seat::Failed) => {
                let found = finding::find(cx.io.clone(), self.source.clone());
                self.seat =
                    Seat::Opening(cx.spawn(async { Msg::Found(Box::new(found.await)) }), None);
            }
            (Msg::Found(found), _) => self.found(*found, cx),
            _ => {}
        }
        self.settle(cx);
    }

    fn tables(&mut self) -> impl Iterator<Item = &mut Table> {
        let current = if let Seat::Here(table) = &mut self.seat { Some(table) } else { None };
        current.into_iter().chain(&mut self.aside).map(|table| &mut **table)
    }

    /// Gives up what another tab has taken, and counts the game that a begun one has replaced.
    fn settle(&mut self, cx: &mut Context) {
        if let Some(taken) = self.aside.take_if(|aside| aside.saver.is_taken) {
            cx.io.storage.set_held(taken.name(), false);
        }
        match &self.seat {
            Seat::Here(table) if table.saver.is_taken => {
                let head = table.saver.head();
                cx.io.storage.set_held(head.save, false);
                self.seat = Seat::Elsewhere(head, self.take_over(head, Claim::Wait, cx));
            }
            Seat::Here(table) if table.session.status() != Status::Ready => {
                if let Some(aside) = self.aside.take() {
                    let cx = &mut at(aside.name(), cx);
                    aside.discard(cx);
                }
            }
            _ => {}
        }
    }

    fn take_over(&self, head: Head, claim: Claim, cx: &mut Context) -> Task {
        let found = finding::take_over(cx.io.clone(), self.source.clone(), head.save, claim);
        cx.spawn(async { Msg::Found(Box::new(found.await)) })
    }

    fn found(&mut self, Found { current, aside }: Found, cx: &mut Context) {
        let plan = if let Seat::Opening(_, plan) = &mut self.seat { plan.take() } else { None };
        if let Some(owned) = aside.filter(|_| self.aside.is_none()) {
            let mut table = self.resume(*owned, cx);
            Self::put_aside(&mut table, cx);
            self.aside = Some(table);
        }
        self.seat = match current {
            Current::Owned(owned) => Seat::Here(self.resume(*owned, cx)),
            Current::Elsewhere(head) => {
                Seat::Elsewhere(head, self.take_over(head, Claim::Wait, cx))
            }
            Current::New(Some((board, origin))) => {
                Seat::Here(self.begin(Session::fixed(board, origin, cx.entropy()), cx))
            }
            Current::New(None) => Seat::Here(
                self.begin(Session::fresh(cx.settings.level, cx.settings.mode, cx.entropy()), cx),
            ),
            Current::Failed(failure) => {
                cx.notify(failure.into());
                Seat::Failed
            }
        };
        self.attend(cx);
        plan.into_iter().for_each(|plan| self.carry_out(plan, cx));
    }

    fn resume(&self, Owned(saved, lock): Owned, cx: &mut Context) -> Box<Table> {
        let cx = &mut at(saved.head.save, cx);
        let saver = Saver::new(
            saved.head.save,
            self.slot,
            &saved.session,
            Some((lock, saved.head.journal)),
            cx,
        );
        Box::new(Table::new(saved.session, saver, cx))
    }

    fn begin(&self, session: Session, cx: &mut Context) -> Box<Table> {
        let save = session.facts().id;
        let cx = &mut at(save, cx);
        let saver = Saver::new(save, self.slot, &session, None, cx);
        Box::new(Table::new(session, saver, cx))
    }

    pub(super) fn carry_out(&mut self, plan: Plan, cx: &mut Context) {
        match (plan, &mut self.seat) {
            (plan, Seat::Opening(_, later)) => *later = Some(plan),
            (Plan::ReplaceIfIdle(_), Seat::Here(table))
                if table.session.status() == Status::Playing =>
            {
                (table.paused, table.is_unexpected) = (table.session.situation().may_pause(), true);
                self.attend(cx);
            }
            (Plan::Replace(session) | Plan::ReplaceIfIdle(session), _) => {
                self.replace(*session, cx)
            }
            // Its first cell would end a game that the player has not given up.
            (Plan::WatchSolver, _) if self.aside.is_some() => {
                cx.notify(Notice::passing(t::ASIDE_NO_SOLVER))
            }
            (Plan::WatchSolver, _) => {
                if self.table().is_none_or(|table| table.session.status().is_over()) {
                    self.replace(
                        Session::fresh(cx.settings.level, cx.settings.mode, cx.entropy()),
                        cx,
                    );
                }
                self.update(Msg::Current(TableMsg::Ask(Help::Solver)), cx);
            }
        }
    }

    fn put_aside(table: &mut Table, cx: &mut Context) {
        let cx = &mut at(table.name(), cx);
        table.saver.is_aside = true;
        table.leave(cx);
        table.save(cx);
    }

    /// A game that another tab has is left to that tab.
    fn replace(&mut self, session: Session, cx: &mut Context) {
        match std::mem::replace(&mut self.seat, Seat::Failed) {
            Seat::Here(mut table) if table.session.situation().may_pause() => {
                Self::put_aside(&mut table, cx);
                self.aside = Some(table);
            }
            Seat::Here(table) => {
                let cx = &mut at(table.name(), cx);
                table.discard(cx);
            }
            _ => {}
        }
        self.seat = Seat::Here(self.begin(session, cx));
        self.attend(cx);
        self.settle(cx);
        cx.emit(Effect::FocusBoard);
    }

    fn go_back(&mut self, cx: &mut Context) {
        let Some(mut table) = self.aside.take() else { return };
        (table.saver.is_aside, table.paused) = (false, false);
        let facts = table.session.facts();
        if let (Origin::Fresh, level, mode) = (facts.origin, facts.level, facts.mode) {
            cx.change_settings(&|settings| (settings.level, settings.mode) = (level, mode));
        }
        if let Seat::Here(unbegun) = std::mem::replace(&mut self.seat, Seat::Here(table)) {
            let cx = &mut at(unbegun.name(), cx);
            unbegun.discard(cx);
        }
        self.attend(cx);
        cx.emit(Effect::FocusBoard);
    }

    fn retry(&mut self, cx: &mut Context) {
        let Some(earlier) =
            self.table().map(Table::session).filter(|session| session.status() != Status::Ready)
        else {
            return;
        };
        // A daily board stays one, so that clearing it keeps the streak, and a race stays a race.
        let origin = Some(earlier.facts().origin)
            .filter(|origin| matches!(origin, Origin::Daily { .. } | Origin::Race { .. }));
        let session = Session::play_on(
            earlier.record(),
            0,
            origin.unwrap_or(Origin::Retried),
            cx.entropy(),
            cx.now(),
        );
        if earlier.facts().mode == Mode::Fair {
            cx.notify(Notice::passing(t::RETRY_NOT_FAIR));
        }
        self.replace(session, cx);
    }

    /// Runs the clock if the player can see the game, and stops it if not.
    fn attend(&mut self, cx: &mut Context) {
        if let Seat::Here(table) = &mut self.seat {
            let (in_sight, cx) = (self.is_shown && cx.attended, &mut at(table.name(), cx));
            if self.is_shown { table.set_in_sight(in_sight, cx) } else { table.leave(cx) }
        }
    }

    pub(super) fn set_shown(&mut self, is_shown: bool, cx: &mut Context) {
        self.is_shown = is_shown;
        self.attend(cx);
    }

    pub(super) fn hear(&mut self, news: &News, cx: &mut Context) {
        match news {
            News::Attention => self.attend(cx),
            News::Circumstances => {
                self.tables().for_each(|table| table.absorb(&mut at(table.name(), cx)))
            }
            News::Leaving => self.tables().for_each(|table| table.flush(&mut at(table.name(), cx))),
            _ => {}
        }
    }

    /// Says whether the key means anything here.
    pub(super) fn key(&mut self, key: Shortcut, cx: &mut Context) -> bool {
        match (key, Table::shortcut(key)) {
            (Shortcut::Retry, _) => self.update(Msg::Retry, cx),
            (Shortcut::NewGame, _) => cx.request(Intent::Tell(News::NewGame(None))),
            (_, Some(message)) => self.update(Msg::Current(message), cx),
            (_, None) => return false,
        }
        true
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn seat(&self) -> &Seat {
        &self.seat
    }

    pub fn table(&self) -> Option<&Table> {
        if let Seat::Here(table) = &self.seat { Some(table) } else { None }
    }

    pub fn aside(&self) -> Option<&Table> {
        self.aside.as_deref()
    }

    pub fn is_playing(&self) -> bool {
        self.table().is_some_and(|table| table.session.status() == Status::Playing)
    }

    /// There is none until it is known which board the desk has.
    pub fn scene<'a>(&'a self, shared: &Shared) -> Option<Scene<'a>> {
        let level = match (&self.seat, self.slot) {
            (Seat::Here(table), _) => return Some(table.scene(shared)),
            (Seat::Elsewhere(head, _), _) => head.level,
            (Seat::Failed, Slot::Daily(_, level)) => level,
            _ => return None,
        };
        let hud =
            Hud { mines_left: level.mines().into(), mood: Some(Mood::Calm), seconds: Some(0) };
        Some(Scene::new(level.size(), hud, |_| Tile::Covered.into()))
    }
}
