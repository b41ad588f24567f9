//! Play: the ordinary game, and boards from links, which never replace it.

use std::rc::Rc;

use saolei_rules::{Level, Status};

use super::Activity;
use crate::context::{Cx, Intent, News, Notice, Redraw, Shared, Task};
use crate::input::Shortcut;
use crate::record::{BoardKey, Facts, Mode, Origin, Player, Record};
use crate::route::Route;
use crate::session::Session;
use crate::stored::{Slot, Stage};
use crate::table::desk::{self, Desk, Plan};
use crate::table::{self, Desks, Source, desks};
use crate::text::t;

/// With "restart on a loss", the mine is on show until there has been no click for this long.
const RESTART_MS: u32 = 500;
/// Nobody reacts to the new board sooner than this, so such a click was meant for the old one.
const REACTION_MS: f64 = 250.0;

pub enum Msg {
    Desk(desks::Msg),
    /// Switches a mode on or off, which starts a new game.
    ToggleMode(Mode),
    /// Whether storage holds an ordinary game in progress.
    Waiting(bool),
    /// Whether the linked board is that of a game which would rank.
    AtStake(bool),
    /// The game with this id was lost a moment ago.
    Restart(u64),
}

#[derive(Default)]
pub struct Play {
    desks: Desks,
    /// The look at storage that arriving has started.
    looking: Task,
    restarting: Task,
    /// Until this time, a press is a late one for the game that was lost.
    deaf_until: f64,
    /// The size of Beginner when the player last looked away from the board, as to the options.
    beginner: Option<Level>,
}

impl Activity for Play {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Desk(message) => {
                let is_click = matches!(&message.1,
                    desk::Msg::Current(table::Msg::Input(input)) if !input.is_motion());
                if is_click && cx.now() < self.deaf_until {
                    return cx.redraw_only(Redraw::Nothing);
                }
                let may_restart = cx.settings.restart_on_loss
                    && (self.desks.shown().is_some_and(Desk::is_playing)
                        || (is_click && self.restarting.is_running()));
                self.desks.update(message, &mut cx.part(Msg::Desk));
                if may_restart && let Some(id) = self.lost() {
                    self.restarting = cx.after(RESTART_MS, Msg::Restart(id));
                }
            }
            Msg::Restart(id) if cx.attended && self.lost() == Some(id) => {
                self.deaf_until = cx.now() + REACTION_MS;
                self.new_game(None, self.mode(cx), Plan::Replace, cx)
            }
            Msg::Restart(_) => cx.redraw_only(Redraw::Nothing),
            Msg::ToggleMode(mode) => {
                let mode = if self.mode(cx) == mode { Mode::Classic } else { mode };
                self.new_game(None, mode, Plan::Replace, cx);
            }
            Msg::Waiting(waiting) => cx.set_game_waiting(waiting),
            Msg::AtStake(true) => cx.notify(Notice::lasting(t::STAKE_LINK)),
            Msg::AtStake(false) => cx.redraw_only(Redraw::Nothing),
        }
        self.note_waiting(cx);
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        match news {
            News::Arrived(route) => self.arrive(route, cx),
            // The face or a key, pressed anywhere else, must not cost the game that waits here.
            News::NewGame(None)
                if self.desks.shown().is_none_or(|desk| desk.slot() != Slot::Ordinary) =>
            {
                self.new_game(None, self.mode(cx), Plan::ReplaceIfIdle, cx);
            }
            News::NewGame(level) => self.new_game(*level, self.mode(cx), Plan::Replace, cx),
            News::WatchSolver => self.carry_out(Source::Ordinary, Plan::WatchSolver, cx),
            News::PlayOn(record, events) => self.play_on(record, *events, cx),
            _ => self.desks.hear(news, &mut cx.part(Msg::Desk)),
        }
        if let News::Attention = news {
            self.follow_beginner(cx);
        }
        self.note_waiting(cx);
    }

    fn key(&mut self, key: Shortcut, cx: &mut Cx<Msg>) -> bool {
        // On a linked board, a stray digit would put aside an ordinary game that is out of sight.
        if let (Shortcut::Level(place), Some(Slot::Ordinary)) =
            (key, self.desks.shown().map(Desk::slot))
        {
            let level = cx.settings.levels()[usize::from(place)];
            cx.request(Intent::Tell(News::NewGame(Some(level))));
            return true;
        }
        self.desks.key(key, &mut cx.part(Msg::Desk))
    }
}

impl Play {
    fn arrive(&mut self, route: &Route, cx: &mut Cx<Msg>) {
        let source = match route {
            Route::Play => Some(Source::Ordinary),
            Route::Board(board) => Some(Source::Link(board.clone())),
            _ => None,
        };
        self.desks.show(source, &mut cx.part(Msg::Desk));
        let is_open = self.desks.get(Slot::Ordinary).is_some();
        let linked =
            if let Route::Board(board) = route { Some(BoardKey::of(&board.field)) } else { None };
        let (storage, mailbox) = (cx.io.storage.clone(), cx.mailbox());
        self.looking = cx.spawn(async move {
            if !is_open {
                let heads = storage.heads().await.unwrap_or_default();
                mailbox.send(Msg::Waiting(
                    heads
                        .iter()
                        .any(|head| head.slot == Slot::Ordinary && head.stage == Stage::Playing),
                ));
            }
            Msg::AtStake(match linked {
                Some(board) => storage.is_at_stake(board).await,
                None => false,
            })
        });
    }

    fn note_waiting(&self, cx: &mut Cx<Msg>) {
        if let Some(desk) = self.desks.get(Slot::Ordinary) {
            cx.set_game_waiting(desk.is_playing());
        }
    }

    fn carry_out(&mut self, source: Source, plan: Plan, cx: &mut Cx<Msg>) {
        cx.request(Intent::Go(if let Source::Link(board) = &source {
            Route::Board(board.clone())
        } else {
            Route::Play
        }));
        let cx = &mut cx.part(Msg::Desk);
        self.desks.show(Some(source), cx);
        self.desks.carry_out(plan, cx);
    }

    /// Another tab may have changed the stored level and mode, so the game in hand comes first.
    fn in_hand(&self) -> Option<&Facts> {
        Some(self.desks.get(Slot::Ordinary)?.table()?.session().facts())
    }

    /// A Beginner board that is on show takes the size that has been chosen, unless it is being played.
    fn follow_beginner(&mut self, cx: &mut Cx<Msg>) {
        let chosen = cx.settings.beginner();
        let before = self.beginner.replace(chosen).filter(|&before| before != chosen);
        let is_idle = self
            .desks
            .shown()
            .is_some_and(|desk| desk.slot() == Slot::Ordinary && !desk.is_playing());
        if cx.attended
            && is_idle
            && before.is_some()
            && before == self.in_hand().map(|facts| facts.level)
        {
            self.new_game(Some(chosen), self.mode(cx), Plan::Replace, cx);
        }
    }

    /// The id of the game on show, if the player lost it unaided on a new board.
    fn lost(&self) -> Option<u64> {
        let session = self.desks.shown()?.table()?.session();
        let facts = session.facts();
        let is_plain =
            facts.origin == Origin::Fresh && facts.player == Player::Own && facts.help.is_none();
        (session.status() == Status::Lost && is_plain).then_some(facts.id)
    }

    /// The mode of the ordinary game in hand, which is also that of the next.
    pub fn mode(&self, shared: &Shared) -> Mode {
        self.in_hand()
            .filter(|facts| facts.origin == Origin::Fresh)
            .map_or(shared.settings.mode, |facts| facts.mode)
    }

    fn new_game(
        &mut self,
        level: Option<Level>,
        mode: Mode,
        plan: fn(Box<Session>) -> Plan,
        cx: &mut Cx<Msg>,
    ) {
        let is_playable = |level: &Level| (1..level.size().area() as u32).contains(&level.mines());
        let level = level
            .or(self.in_hand().map(|facts| facts.level).filter(is_playable))
            .unwrap_or(cx.settings.level);
        cx.change_settings(&|settings| (settings.level, settings.mode) = (level, mode));
        let session = Session::fresh(level, mode, cx.entropy());
        self.carry_out(Source::Ordinary, plan(Box::new(session)), cx);
    }

    fn play_on(&mut self, record: &Record, events: usize, cx: &mut Cx<Msg>) {
        let session = Session::play_on(record, events, Origin::Retried, cx.entropy(), cx.now());
        self.carry_out(Source::Link(Rc::new(record.link())), Plan::Replace(Box::new(session)), cx);
    }

    pub fn desks(&self) -> &Desks {
        &self.desks
    }
}
