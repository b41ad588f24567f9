//! Daily: a no-guess board for each level and day, the same for everyone.

mod share;

use saolei_rules::Level;

use super::Activity;
use crate::context::{Cx, Intent, News, Notice, Task};
use crate::input::Shortcut;
use crate::route::{Day, Route};
use crate::stored::{Head, Slot};
use crate::table::{Desks, Source, desks};
use crate::text::t;

pub enum Msg {
    Desk(desks::Msg),
    /// Turns the calendar to the month of this day.
    Month(Day),
    Share(Day),
    Heads(Vec<Head>),
}

#[derive(Default)]
pub struct Daily {
    desks: Desks,
    /// The day whose boards are listed, unless that is today.
    day: Option<Day>,
    /// A day of the month that the calendar has been turned to.
    month: Option<Day>,
    /// The boards with a game in progress, in any tab.
    unfinished: Vec<(Day, Level)>,
    looking: Task,
}

impl Activity for Daily {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Desk(message) => self.desks.update(message, &mut cx.part(Msg::Desk)),
            Msg::Month(day) => self.month = Some(day),
            Msg::Share(day) => share::pass_on(day, cx),
            Msg::Heads(heads) => {
                let board = |head: Head| {
                    if let Slot::Daily(day, level) = head.slot {
                        Some((Day(day), level))
                    } else {
                        None
                    }
                };
                self.unfinished =
                    heads.into_iter().filter(Head::in_progress).filter_map(board).collect();
            }
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        let News::Arrived(route) = news else {
            return self.desks.hear(news, &mut cx.part(Msg::Desk));
        };
        let source = match *route {
            Route::DailyBoard(day, _) | Route::DailyDay(day) if day.0 > cx.io.platform.today() => {
                cx.request(Intent::Redirect(Route::Daily));
                cx.notify(Notice::lasting(t::DAILY_NOT_YET));
                None
            }
            Route::DailyBoard(day, level) => Some(Source::Daily(day, level)),
            _ => None,
        };
        (self.day, self.month) =
            (if let Route::DailyDay(day) = *route { Some(day) } else { None }, None);
        let is_list = self.day.is_some() || *route == Route::Daily;
        if source.is_some() || is_list {
            cx.request(Intent::WantHistory);
        }
        self.desks.show(source, &mut cx.part(Msg::Desk));
        if is_list {
            let storage = cx.io.storage.clone();
            self.looking =
                cx.spawn(async move { Msg::Heads(storage.heads().await.unwrap_or_default()) });
        }
    }

    fn key(&mut self, key: Shortcut, cx: &mut Cx<Msg>) -> bool {
        self.desks.key(key, &mut cx.part(Msg::Desk))
    }
}

impl Daily {
    pub fn desks(&self) -> &Desks {
        &self.desks
    }

    pub fn day(&self) -> Option<Day> {
        self.day
    }

    pub fn month(&self) -> Option<Day> {
        self.month
    }

    pub fn unfinished(&self) -> &[(Day, Level)] {
        &self.unfinished
    }
}
