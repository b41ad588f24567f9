//! Where the player's time goes: a report on their latest games of one level, and drills from them.

mod address;
pub mod drill;
mod study;

use std::cmp::Reverse;

use saolei_rules::Level;

pub use address::Address;
use drill::Drill;
pub use study::{Findings, Study};

use super::Activity;
use crate::context::{Cx, Intent, News, Notice, Shared};
use crate::input::Shortcut;
use crate::policy;
use crate::record::Summary;
use crate::route::{Route, Tab};
use crate::text::t;

/// How many of a level's latest games are looked at. Older ones say little of today's habits.
pub const LATEST: usize = 1000;

pub enum Msg {
    /// Tries again after the worker has failed.
    Retry,
    Study(study::Msg),
    Drill(drill::Msg),
}

#[derive(Default)]
pub struct Habits {
    /// What is asked for, while the tab is on show.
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
            Shortcut::Escape => cx.request(Intent::Go(Address::report(drill.level))),
            _ => return false,
        }
        true
    }
}

/// The games that habits are drawn from, latest first.
fn games(shared: &Shared) -> impl Iterator<Item = &Summary> {
    shared.history.own(&shared.settings).rev().filter(|game| policy::shows_habits(&game.facts))
}

impl Habits {
    fn arrive(&mut self, route: &Route, cx: &mut Cx<Msg>) {
        self.study.stop();
        let Route::Progress(Tab::Habits, detail) = route else {
            // A drill waits while its game is being watched.
            self.drill.take_if(|_| !matches!(route, Route::Lens(..)));
            return self.address = None;
        };
        self.address = Address::parse(detail);
        let asked = self.address.and_then(|address| address.level.zip(address.drill));
        self.drill.take_if(|drill| asked != Some((drill.level, drill.topic)));
        if self.address.is_none() {
            cx.request(Intent::Redirect(Tab::Habits.route()));
            cx.notify(Notice::lasting(t::FAULT_ADDRESS));
        }
        self.look(cx);
    }

    fn look(&mut self, cx: &mut Cx<Msg>) {
        let Some(address) = self.address.filter(|_| cx.history.is_loaded()) else { return };
        let mut played: Vec<(Level, u64)> = Vec::new();
        for Summary { facts, .. } in games(cx) {
            match played.iter_mut().find(|level| level.0 == facts.level) {
                Some(level) => level.1 += u64::from(facts.time_ms),
                None => played.push((facts.level, facts.time_ms.into())),
            }
        }
        played.sort_by_key(|level| Reverse(level.1));
        self.levels = played.into_iter().map(|level| level.0).collect();
        let Some(level) = self.level() else { return };
        let games = games(cx).filter(|game| game.facts.level == level).take(LATEST);
        match address.drill {
            Some(_) if self.drill.is_some() => {}
            Some(topic) => {
                let ids = games.map(|game| game.facts.id).collect();
                self.drill =
                    Some(Box::new(Drill::new(level, topic, ids, &mut cx.part(Msg::Drill))));
            }
            None => {
                let games = games.map(study::Wanted::of).collect();
                self.study.start(level, games, &mut cx.part(Msg::Study));
            }
        }
    }

    /// The level on show, unless there are no games at all.
    pub fn level(&self) -> Option<Level> {
        self.address?.level.or(self.levels.first().copied())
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
