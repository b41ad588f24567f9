//! Where the player's time goes: a report on their games of one level, and drills from them.

mod address;
mod cache;
pub mod drill;
mod study;

use std::cmp::Reverse;
use std::rc::Rc;

use saolei_api::habits::GameHabits;
use saolei_rules::Level;

pub use address::{Address, Period};
use drill::Drill;
pub use study::{Findings, Study};

use super::Activity;
use crate::context::{Cx, Intent, News, Notice, Shared};
use crate::input::Shortcut;
use crate::platform::DAY_MS;
use crate::policy;
use crate::record::{Outcome, Style, Summary};
use crate::route::{Route, Tab};
use crate::text::t;

pub enum Msg {
    /// Tries again after the worker has failed.
    Retry,
    Study(study::Msg),
    Drill(drill::Msg),
}

#[derive(Default)]
pub struct Habits {
    is_shown: bool,
    /// What is asked for, unless it is left to the level that has been played most.
    address: Option<Address>,
    /// The levels that have games, most played first.
    levels: Vec<Level>,
    study: Study,
    drill: Option<Box<Drill>>,
}

impl Activity for Habits {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match (message, &mut self.drill) {
            (Msg::Retry, _) => {
                (self.study, self.drill) = Default::default();
                self.look(cx);
            }
            (Msg::Study(message), _) => self.study.update(message),
            (Msg::Drill(message), Some(drill)) => drill.update(message, &mut cx.part(Msg::Drill)),
            (Msg::Drill(_), None) => {}
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        match news {
            News::Arrived(route) => self.arrive(route, cx),
            // This follows each reading of the history.
            News::Circumstances => self.look(cx),
            _ => {}
        }
    }

    fn key(&mut self, key: Shortcut, cx: &mut Cx<Msg>) -> bool {
        let Some(drill) = &mut self.drill else { return false };
        match key {
            Shortcut::NewGame => drill.update(drill::Msg::Next, &mut cx.part(Msg::Drill)),
            Shortcut::Hint => drill.update(drill::Msg::Explain, &mut cx.part(Msg::Drill)),
            Shortcut::Escape => cx.request(Intent::Go(drill.address.route(None))),
            _ => return false,
        }
        true
    }
}

/// The games that habits are drawn from, latest first.
fn games(shared: &Shared) -> impl Iterator<Item = &Summary> {
    shared.history.own_by_age(&shared.settings).rev().filter(|game| {
        let is_restart = GameHabits::is_restart(game.outcome != Outcome::Abandoned, game.clicks);
        policy::shows_habits(&game.facts) && !is_restart
    })
}

/// Those of one level, each with whether the address takes it in.
fn choose(address: Address, shared: &Shared) -> Rc<[cache::Game]> {
    let Address { level, rules, style, period, .. } = address;
    let (now, mut chosen) = (shared.io.platform.date(), 0);
    let game = |game: &Summary| {
        let is_chosen = style.is_none_or(|style| style == Style::of(game))
            && rules.is_none_or(|rules| rules == game.facts.rules())
            && match period {
                Period::Games(most) => chosen < usize::from(most),
                Period::Days(days) => {
                    game.facts.dated && game.facts.date > now - i64::from(days) * DAY_MS
                }
                Period::All => true,
            };
        chosen += usize::from(is_chosen);
        cache::Game::new(game, is_chosen)
    };
    games(shared).filter(|game| game.facts.level == level).map(game).collect()
}

impl Habits {
    fn arrive(&mut self, route: &Route, cx: &mut Cx<Msg>) {
        self.study.stop();
        let Route::Progress(Tab::Habits, detail) = route else {
            // A drill waits while its game is being watched.
            self.drill.take_if(|_| !matches!(route, Route::Lens(..)));
            return (self.is_shown, self.address) = (false, None);
        };
        (self.is_shown, self.address) = (true, Address::parse(detail));
        self.drill.take_if(|drill| self.address != Some(drill.address));
        if self.address.is_none() && !detail.trim_matches('/').is_empty() {
            cx.request(Intent::Redirect(Tab::Habits.route()));
            cx.notify(Notice::lasting(t::FAULT_ADDRESS));
        }
        self.look(cx);
    }

    fn look(&mut self, cx: &mut Cx<Msg>) {
        if !self.is_shown || !cx.history.is_loaded() {
            return;
        }
        let mut played: Vec<(Level, u64)> = Vec::new();
        for Summary { facts, .. } in games(cx) {
            match played.iter_mut().find(|level| level.0 == facts.level) {
                Some(level) => level.1 += u64::from(facts.time_ms),
                None => played.push((facts.level, facts.time_ms.into())),
            }
        }
        played.sort_by_key(|level| Reverse(level.1));
        self.levels = played.into_iter().map(|level| level.0).collect();
        let Some(address) = self.address() else { return };
        match address.drill {
            Some(_) if self.drill.is_some() => {}
            Some(topic) => {
                let games = choose(address, cx);
                self.drill =
                    Some(Box::new(Drill::new(address, topic, games, &mut cx.part(Msg::Drill))));
            }
            None => self.study.start(address.level, choose(address, cx), &mut cx.part(Msg::Study)),
        }
    }

    /// What is on show, unless there are no games at all.
    pub fn address(&self) -> Option<Address> {
        self.address.or(self.levels.first().copied().map(Address::new))
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn drill(&self) -> Option<&Drill> {
        self.drill.as_deref()
    }
}
