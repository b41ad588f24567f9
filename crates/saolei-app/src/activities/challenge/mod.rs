//! Challenges: sending a game as a link, racing one, and watching two side by side. This file goes
//! from each address to its stage, and hands each message to the part that it is for.

mod duel;
mod finding;
mod invitation;
mod list;
mod meter;
mod pace;
mod picture;
mod practice;
mod race;
mod rival;
mod rounds;
mod sending;
mod series;
mod shelf;
pub mod words;

use saolei_rules::Level;

pub use duel::{Duel, Msg as DuelMsg, SPEEDS};
pub use finding::Lost;
pub use invitation::{Invitation, Msg as InvitationMsg};
pub use list::{List, Msg as ListMsg, Row, State};
pub use pace::Gap;
pub use practice::{PACES, Sparring, usual_seconds};
pub use race::{Ending, Race};
pub use rival::Rival;
pub use sending::{Kind, Msg as SendingMsg, Sending, Way};

use super::Activity;
use crate::context::{Cx, Intent, News, Task};
use crate::input::Shortcut;
use crate::record::{Known, Summary};
use crate::route::{Route, Step, Tab};
use crate::table::desk::{self, Desk};
use crate::table::{Desks, Table, desks};
use finding::Found;
use shelf::Shelf;

pub enum Msg {
    Desk(desks::Msg),
    Duel(DuelMsg),
    Invitation(InvitationMsg),
    List(ListMsg),
    Sending(SendingMsg),
    /// Asks whether to give up the race, or with `false`, takes the question back.
    Waver(bool),
    GiveUp,
    /// Goes to another try, or to another board for a rematch.
    Again(Step),
    /// Passes on the link of the player's game if nothing need be asked first, and shows it.
    Send,
    SolverLevel(Level),
    SolverPace(u32),
    /// Races the solver on a new board of this level, at this pace.
    RaceSolver(Level, u32),

    Found(Box<Result<Found, Lost>>),
    Tick,
}

#[derive(Default)]
pub enum Stage {
    #[default]
    Away,
    Loading,
    Lost(Lost),
    /// With the player's best games.
    List(Box<List>, Vec<Summary>),
    Invitation(Invitation),
    Racing(Box<Race>),
    Duel(Box<Duel>),
    Sending,
}

#[derive(Default)]
pub struct Challenge {
    stage: Stage,
    desks: Desks,
    shelf: Shelf,
    pub sparring: Sparring,
    /// The link of the game on show. It is made ahead, since a browser shares only straight after a click.
    sending: Option<Box<Sending>>,
    /// The address that has been arrived at, until the history that it depends on has been read.
    awaited: Option<Route>,
    finding: Task,
    /// Whether the race that is being found is to begin anew if it is over.
    wants_new_game: bool,
}

type Context<'a> = Cx<'a, Msg>;

impl Activity for Challenge {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Context) {
        match (message, &mut self.stage) {
            (Msg::Desk(message), _) => {
                self.desks.update(message, &mut cx.part(Msg::Desk));
                self.follow_race(false, cx);
            }
            (Msg::Tick, _) => self.follow_race(true, cx),
            (Msg::Duel(message), Stage::Duel(duel)) => {
                duel.update(message, &mut cx.part(Msg::Duel))
            }
            (Msg::Invitation(message), Stage::Invitation(invitation)) => {
                invitation.update(message, &mut self.shelf, cx)
            }
            (Msg::List(message), Stage::List(list, _)) => {
                list.update(message, &self.desks, &mut self.shelf, cx)
            }
            (Msg::Sending(message), _) => self.update_sending(message, cx),
            (Msg::Waver(is_wavering), Stage::Racing(race)) => race.is_wavering = is_wavering,
            (Msg::GiveUp, Stage::Racing(race))
                if self.desks.shown().is_some_and(Desk::is_playing) =>
            {
                let (slot, step, id) = (race.slot(), race.step(), race.rival.kept.id);
                // Another try takes its place, and so it goes to the history as unfinished.
                self.desks.update((slot, desk::Msg::Retry), &mut cx.part(Msg::Desk));
                match step {
                    Step::Rematch => self.again(step, cx),
                    _ => cx.request(Intent::Go(Step::Show.of(id))),
                }
            }
            (Msg::Again(step), _) => self.again(step, cx),
            (Msg::Send, _) => self.send(cx),
            (Msg::SolverLevel(level), _) => self.sparring.level = Some(level),
            (Msg::SolverPace(pace), _) => self.sparring.pace = Some(pace),
            (Msg::RaceSolver(level, pace), _) => {
                let kept = practice::against_solver(level, pace, cx);
                self.await_found(async { Ok(Found::Practice(kept.await?)) }, cx);
            }
            (Msg::Found(found), _) => {
                cx.io.storage.take_fault().into_iter().for_each(|fault| cx.notify(fault.into()));
                match *found {
                    Ok(found) => self.show(found, cx),
                    Err(lost) => self.stage = Stage::Lost(lost),
                }
            }
            _ => {}
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        match news {
            News::Arrived(route) => self.arrive(route, cx),
            _ => self.desks.hear(news, &mut cx.part(Msg::Desk)),
        }
        match (news, &self.stage) {
            (News::Circumstances, _) => self.review(cx),
            // A link from a chat opens in another tab.
            (News::Attention, Stage::List(..)) if cx.attended => {
                self.find(Tab::Challenges.route(), cx)
            }
            _ => {}
        }
        if cx.history.is_loaded() || matches!(news, News::Circumstances) {
            self.awaited.take().into_iter().for_each(|route| self.find(route, cx));
        }
    }

    fn key(&mut self, key: Shortcut, cx: &mut Context) -> bool {
        match (key, &self.stage) {
            (Shortcut::Space | Shortcut::Pause, Stage::Duel(_)) => {
                self.update(Msg::Duel(DuelMsg::TogglePlaying), cx)
            }
            // A slip of the finger must not cost the one try that counts.
            (Shortcut::NewGame | Shortcut::Retry, Stage::Racing(race)) if race.ending.is_none() => {
            }
            (Shortcut::NewGame, Stage::Racing(race)) if let Some(pace) = race.rival.kept.pace => {
                self.update(Msg::RaceSolver(race.rival.kept.level, pace), cx)
            }
            (Shortcut::NewGame | Shortcut::Retry, Stage::Racing(race)) => {
                self.again(race.step(), cx)
            }
            _ => return self.desks.key(key, &mut cx.part(Msg::Desk)),
        }
        true
    }
}

impl Challenge {
    fn arrive(&mut self, route: &Route, cx: &mut Context) {
        let is_here = matches!(
            route,
            Route::Challenge(_) | Route::Challenging(..) | Route::Progress(Tab::Challenges, _)
        );
        self.desks.show(None, &mut cx.part(Msg::Desk));
        self.finding.stop();
        self.wants_new_game &= is_here;
        self.sending.take_if(|sending| *route != Step::Send.of(sending.game()));
        self.stage = if is_here { Stage::Loading } else { Stage::Away };
        self.awaited = is_here.then(|| route.clone());
        if is_here && !cx.history.is_loaded() {
            cx.request(Intent::ReadHistory);
        }
    }

    fn find(&mut self, route: Route, cx: &mut Context) {
        self.await_found(finding::find(route, &self.shelf, &self.desks, cx), cx);
    }

    fn await_found(
        &mut self,
        found: impl Future<Output = Result<Found, Lost>> + 'static,
        cx: &mut Context,
    ) {
        self.finding = cx.spawn(async { Msg::Found(Box::new(found.await)) });
    }

    fn show(&mut self, found: Found, cx: &mut Context) {
        let wants_new_game = std::mem::take(&mut self.wants_new_game);
        match found {
            Found::List(mut list) => {
                if let Stage::List(earlier, _) = &mut self.stage {
                    list.removed = earlier.removed.take();
                }
                self.stage = Stage::List(list, Vec::new());
            }
            Found::Link(rival, all, warning) => {
                match Invitation::of_link(*rival, &all, warning, &mut self.shelf, cx) {
                    Ok(invitation) => self.stage = Stage::Invitation(invitation),
                    Err(route) => cx.request(Intent::Redirect(route)),
                }
            }
            Found::Elsewhere(route) => cx.request(Intent::Redirect(route)),
            Found::Practice(kept) => {
                let (race, is_address) =
                    (Step::Race.of(kept.id), matches!(self.stage, Stage::Loading));
                cx.request(if is_address { Intent::Redirect(race) } else { Intent::Go(race) });
                self.wants_new_game = true;
                self.shelf.keep(kept, cx);
            }
            Found::Kept(rival, own) => match Duel::new(rival.clone(), own.as_deref(), cx) {
                Some(mut duel) => {
                    cx.note_sighting(rival.kept.board, 0, Known::Seen);
                    duel.update(DuelMsg::TogglePlaying, &mut cx.part(Msg::Duel));
                    let cx = &mut cx.part(Msg::Sending);
                    self.sending = own.map(|own| Sending::new(&own, Some(&rival), cx).into());
                    self.stage = Stage::Duel(Box::new(duel));
                }
                None => self.stage = Stage::Invitation(Invitation::new(rival, cx)),
            },
            Found::Race(rival, rematch) => {
                let race = Race::new(rival, rematch);
                race.sit(&mut self.desks, wants_new_game, cx);
                self.stage = Stage::Racing(Box::new(race));
            }
            Found::Game(record, rival) => {
                let cx = &mut cx.part(Msg::Sending);
                self.sending
                    .get_or_insert_with(|| Sending::new(&record, rival.as_deref(), cx).into());
                self.stage = Stage::Sending;
            }
        }
        self.review(cx);
    }

    /// Brings what is on show up to the history.
    fn review(&mut self, cx: &mut Context) {
        if let Stage::List(list, best) = &mut self.stage {
            list.arrange(&cx.history);
            *best = practice::best_games(cx);
        }
        self.follow_race(false, cx);
    }

    fn again(&mut self, step: Step, cx: &mut Context) {
        let (id, is_there) = match &self.stage {
            Stage::Racing(race) => (race.rival.kept.id, race.step() == step),
            Stage::Duel(duel) => (duel.rival.kept.id, false),
            _ => return,
        };
        // A rematch that has been played is shown again, since a second board would be marked.
        self.wants_new_game = is_there || step == Step::Race;
        if is_there { self.find(step.of(id), cx) } else { cx.request(Intent::Go(step.of(id))) }
    }

    fn follow_race(&mut self, is_tick: bool, cx: &mut Context) {
        let Stage::Racing(race) = &mut self.stage else { return };
        let session = self.desks.shown().and_then(Desk::table).map(Table::session);
        let has_ended = race.follow(session, is_tick, &mut self.shelf, cx);
        self.sending.take_if(|_| race.ending.is_none());
        if let Some(session) = session.filter(|_| has_ended) {
            let at_sending = &mut cx.part(Msg::Sending);
            self.sending =
                Some(Sending::new(session.record(), Some(&race.rival), at_sending).into());
            if race.step() == Step::Rematch {
                // It is listed from the moment that it ends, so that it can be sent later.
                self.update_sending(SendingMsg::Pass(Way::ByHand), cx);
            }
        }
    }

    fn update_sending(&mut self, message: SendingMsg, cx: &mut Context) {
        let Some(sending) = &mut self.sending else { return };
        if let Some(sent) = sending.update(message, &mut cx.part(Msg::Sending)) {
            self.shelf.keep(sent, cx);
        }
    }

    fn send(&mut self, cx: &mut Context) {
        let Some(sending) = &self.sending else { return };
        cx.request(Intent::Go(Step::Send.of(sending.game())));
        let way = if sending.needs_no_word(cx) { Way::Share } else { Way::ByHand };
        self.update_sending(SendingMsg::Pass(way), cx);
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn desks(&self) -> &Desks {
        &self.desks
    }

    pub fn sending(&self) -> Option<&Sending> {
        self.sending.as_deref()
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let Stage::Duel(duel) = &self.stage { Some(duel) } else { None }
    }
}
