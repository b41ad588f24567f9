//! Challenges: sending a game as a link, racing one, and watching two side by side. This file hands
//! each message to the part that it is for.

mod arrival;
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
pub use practice::{Ghosts, PACES, Sparring, usual_seconds};
pub use race::{Ending, Race};
pub use rival::Rival;
pub use sending::{Kind, Msg as SendingMsg, Sending, TYPED_NAME, Way};

use super::Activity;
use crate::context::{Cx, Intent, News, Task};
use crate::input::Shortcut;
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
    /// Says that one of the two games on show was the player's, on another device.
    Claim,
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
    List(Box<List>, Ghosts),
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
    /// The address that has been arrived at, until the history that it depends on has been read,
    /// and whether it has been looked up without.
    awaited: Option<(Route, bool)>,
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
            (Msg::Claim, Stage::Duel(duel)) => {
                let id = duel.rival.kept.id;
                invitation::claim(&duel.rival.kept, &mut self.shelf, cx);
                self.find(Step::Show.of(id), cx);
            }
            (Msg::SolverLevel(level), _) => self.sparring.level = Some(level),
            (Msg::SolverPace(pace), _) => self.sparring.pace = Some(pace),
            (Msg::RaceSolver(level, pace), _) => {
                self.await_found(finding::solver(level, pace, &self.shelf, &self.desks, cx), cx)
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
        self.find_awaited(news, cx);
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
            let (record, cx) = (session.record(), &mut cx.part(Msg::Sending));
            self.sending = Some(Sending::of_game(Step::Answer, record, Some(&race.rival), cx));
        }
    }

    fn update_sending(&mut self, message: SendingMsg, cx: &mut Context) {
        let Some(sending) = &mut self.sending else { return };
        if let Some(sent) = sending.update(message, &mut cx.part(Msg::Sending)) {
            // A game may be sent again under another name.
            self.shelf.replace(sent, cx);
        }
    }

    fn send(&mut self, cx: &mut Context) {
        let Some(sending) = &self.sending else { return };
        cx.request(Intent::Go(sending.page.clone()));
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
