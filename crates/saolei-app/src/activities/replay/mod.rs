//! A stored game, played back with the solver's review on its timeline.

mod clicks;
mod odds;
mod viewer;
mod watching;

use std::rc::Rc;

use saolei_api::habits::Timing;
use saolei_api::{Finding, Hint, Review};

pub use clicks::{Clicks, waste_label, waste_sign};
pub use viewer::Viewer;
pub use watching::{Moment, SPEEDS, Watching};

use super::Activity;
use crate::coach;
use crate::context::{Cx, Intent, News, Task};
use crate::input::Shortcut;
use crate::jobs::Failure;
use crate::platform::Fault;
use crate::record::{Kind, Known, Record};
use crate::route::{Lens, Route, Tab};

pub enum Msg {
    TogglePlaying,
    /// Goes to the next move, or the one before.
    Step {
        forwards: bool,
    },
    /// Goes to this many milliseconds into the game.
    Seek(u32),
    /// In percent.
    Speed(u32),
    /// Goes to just before the move of this note.
    ShowNote(usize),
    /// Goes to just after this many moves of a shortest solution.
    SeekMove(usize),
    /// Goes to the wait for the click at this event.
    ShowWait(usize),
    ShowTrail(bool),
    ShowOdds(bool),
    /// Looks at the game for its time or its clicks, or else for its moves.
    Look(Option<Lens>),
    /// Goes to just after the click with this index.
    ShowClick(usize),
    /// Shows only the clicks with this kind of waste, or else all that had any.
    OnlyWaste(Option<saolei_api::Waste>),
    Coach(coach::Msg),
    PlayBoard,
    PlayOn,
    Analyse,
    /// Watches the replay of a board that is being played, which unranks that game.
    Insist,
    /// The game, and whether its board is that of a game which would rank.
    Loaded(Result<Option<(Box<Record>, bool)>, Fault>),
    Frame,
    Reviewed(Result<Review, Failure>),
    Hinted(Result<Hint, Failure>),
    Timed(Result<Timing, Failure>),
    Examined(Result<Finding, Failure>),
    Odds(odds::Msg),
    Clicks(clicks::Msg),
}

#[derive(Default)]
pub enum Stage {
    #[default]
    Away,
    Loading(Task),
    /// This browser has no such game.
    Missing,
    /// It would show the mines of a ranked game in progress, so it waits for the player's word.
    Withheld(Box<Record>),
    Watching(Box<Watching>),
}

#[derive(Default)]
pub struct Replay {
    stage: Stage,
    /// Where closing it leads.
    back: Route,
    /// How the address asks for the game to be looked at.
    lens: Option<Lens>,
}

impl Activity for Replay {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match (message, &mut self.stage) {
            (Msg::Loaded(Ok(Some((record, true)))), _) => self.stage = Stage::Withheld(record),
            (Msg::Loaded(Ok(Some((record, false)))), _) => self.watch(*record, false, cx),
            (Msg::Loaded(missing), _) => {
                missing.err().into_iter().for_each(|fault| cx.notify(fault.into()));
                self.stage = Stage::Missing;
            }
            (Msg::Insist, Stage::Withheld(record)) => {
                let record = Record::clone(record);
                self.watch(record, true, cx);
            }
            (message, Stage::Watching(watching)) => watching.update(message, cx),
            _ => {}
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        let News::Arrived(route) = news else { return };
        let id;
        (id, self.lens) = match *route {
            Route::Replay(id) => (id, None),
            Route::Lens(id, lens) => (id, Some(lens)),
            _ => return self.stage = Stage::Away,
        };
        match &cx.came_from {
            Some(Route::Replay(_) | Route::Lens(..) | Route::Analyse(_)) => {}
            from => self.back = from.clone().unwrap_or(Tab::History.route()),
        }
        let storage = cx.io.storage.clone();
        self.stage = Stage::Loading(cx.spawn(async move {
            Msg::Loaded(match storage.game(id).await {
                Ok(Some(record)) => {
                    // The player's own earlier game on a board has made its mark on the later one already.
                    let spoils = record.facts.kind() == Kind::Imported
                        && storage.is_at_stake(record.board()).await;
                    Ok(Some((Box::new(record), spoils)))
                }
                missing => missing.map(|_| None),
            })
        }));
    }

    fn key(&mut self, key: Shortcut, cx: &mut Cx<Msg>) -> bool {
        match key {
            _ if matches!(self.stage, Stage::Away) => return false,
            Shortcut::Space | Shortcut::Pause => self.update(Msg::TogglePlaying, cx),
            Shortcut::Earlier | Shortcut::Later => {
                self.update(Msg::Step { forwards: key == Shortcut::Later }, cx)
            }
            Shortcut::Odds => {
                self.update(Msg::ShowOdds(!self.watching().is_some_and(Watching::shows_odds)), cx)
            }
            Shortcut::Retry => self.update(Msg::PlayBoard, cx),
            Shortcut::Escape => cx.request(Intent::Go(self.back.clone())),
            _ => return false,
        }
        true
    }
}

impl Replay {
    fn watch(&mut self, record: Record, spoils: bool, cx: &mut Cx<Msg>) {
        if spoils || record.facts.kind() == Kind::Imported {
            cx.note_sighting(record.board(), 0, Known::Seen);
        }
        self.stage = Stage::Watching(Box::new(Watching::new(Rc::new(record), self.lens, cx)));
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn watching(&self) -> Option<&Watching> {
        if let Stage::Watching(watching) = &self.stage { Some(watching) } else { None }
    }

    pub fn back(&self) -> &Route {
        &self.back
    }
}
