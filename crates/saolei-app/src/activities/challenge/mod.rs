//! Challenges: sending a game as a link, racing one, and watching two side by side.

mod duel;
mod finding;
mod pace;
mod picture;
mod race;
mod rival;
mod rounds;
mod sending;
mod words;

use std::rc::Rc;

use saolei_api::challenge::Attempt;
use saolei_api::requests::PaceSolver;
use saolei_rules::Level;

pub use duel::{Duel, Msg as DuelMsg, SPEEDS};
pub use pace::Gap;
pub use race::Race;
pub use rival::Rival;
pub use rounds::{Round, best_games, usual_pace};
pub use sending::{Kind, Msg as SendingMsg, Sending, Way};
pub use words::{edge, finish, name, score, verdict};

use super::Activity;
use crate::context::{Cx, Intent, News, Notice, Redraw, Shared, Task};
use crate::input::Shortcut;
use crate::jobs::{Failure, Priority};
use crate::record::challenge::{Kept, Role};
use crate::record::{Known, Tier};
use crate::route::{Route, Step, Tab};
use crate::table::desk::{self, Plan};
use crate::table::{Desks, Source, Table, desks};
use crate::text::{Key, Value, t};
use finding::{Found, Lost};

/// The solver's paces on offer, in 3BV for each 100 seconds.
pub const PACES: [u32; 10] = [25, 50, 75, 100, 150, 200, 250, 300, 400, 500];

pub enum Msg {
    Desk(desks::Msg),
    Duel(DuelMsg),
    Sending(SendingMsg),
    /// Takes up the invitation on show.
    Accept,
    /// Watches an answer to a game that this browser does not have.
    Watch,
    /// Asks whether to give up the race, or with `false`, takes the question back.
    Waver(bool),
    GiveUp,
    /// Goes to another try, or to another board for a rematch.
    Again(Step),
    /// Passes on the link of the player's game if nothing need be asked first, and shows it.
    Send,
    Remove(u64),
    PutBack,
    SolverLevel(Level),
    SolverPace(u32),
    RaceSolver,

    Found(Box<Result<Found, Lost>>),
    Paced(Result<Attempt, Failure>),
    Tick,
}

#[derive(Default)]
pub enum Stage {
    #[default]
    Away,
    Loading,
    /// This browser has no such game or challenge.
    Missing,
    /// With why the link could not be read, as a clause.
    Unreadable(Value),
    /// With why the game makes no challenge, or the board for a rematch could not be made.
    Failed(Value),
    /// Latest first.
    List(Vec<Kept>),
    /// With whether the player has seen something of the board.
    Invitation(Rc<Rival>, bool),
    Racing(Box<Race>),
    Duel(Box<Duel>),
    Sending,
}

#[derive(Default)]
pub struct Challenge {
    stage: Stage,
    desks: Desks,
    /// The link of the game on show. It is made ahead, since a browser shares only straight after a click.
    sending: Option<Box<Sending>>,
    /// The address that has been arrived at, until the history that it depends on has been read.
    awaited: Option<Route>,
    finding: Task,
    /// Whether the race that is being found is to begin anew if it is over.
    wants_new_game: bool,
    /// What has been kept in this visit, in case storage has failed to.
    recent: Vec<Kept>,
    /// What was last taken off the list, until the player leaves it.
    pub removed: Option<Kept>,
    solver_level: Option<Level>,
    solver_pace: Option<u32>,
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
            (Msg::Sending(message), _) => self.update_sending(message, cx),
            (Msg::Accept, Stage::Invitation(rival, _)) => {
                let kept = rival.kept.clone();
                let kept = match kept.role {
                    Role::Watched => {
                        Kept { role: Role::Received, score: Default::default(), ..kept }
                    }
                    _ => kept,
                };
                cx.request(Intent::Go(Step::Race.of(kept.id)));
                self.keep(kept, cx);
            }
            (Msg::Watch, Stage::Invitation(rival, _)) => {
                let kept = rival.kept.clone();
                cx.request(Intent::Redirect(Step::Show.of(kept.id)));
                self.keep(kept, cx);
            }
            (Msg::Waver(is_wavering), Stage::Racing(race)) => race.is_wavering = is_wavering,
            (Msg::GiveUp, Stage::Racing(race)) => {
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
            (Msg::Remove(id), Stage::List(all)) => {
                self.removed = all.extract_if(.., |kept| kept.id == id).last();
                self.recent.retain(|kept| kept.id != id);
                store(None, Some(id), cx);
            }
            (Msg::PutBack, Stage::List(all)) => {
                if let Some(kept) = self.removed.take() {
                    all.insert(all.partition_point(|other| other.date > kept.date), kept.clone());
                    self.keep(kept, cx);
                }
            }
            (Msg::SolverLevel(level), _) => self.solver_level = Some(level),
            (Msg::SolverPace(pace), _) => self.solver_pace = Some(pace),
            (Msg::RaceSolver, _) => {
                let (level, pace) = self.solver(cx);
                let request = PaceSolver::new(level, pace, cx.entropy());
                self.finding = cx.ask(&request, Priority::Waited, Msg::Paced);
            }
            (Msg::Paced(Ok(mut game)), _) => {
                game.player = cx.words.get(t::SOLVER_NAME).into();
                let found = finding::practice(cx.io.clone(), game);
                self.finding = cx.spawn(async { Msg::Found(Box::new(found.await)) });
            }
            (Msg::Paced(Err(failure)), _) => cx.notify(failure.into()),
            (Msg::Found(found), _) => {
                cx.io.storage.take_fault().into_iter().for_each(|fault| cx.notify(fault.into()));
                match *found {
                    Ok(found) => self.show(found, cx),
                    Err(lost) => self.stage = lost.into(),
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
        if cx.history.is_loaded() || matches!(news, News::Circumstances) {
            self.awaited.take().into_iter().for_each(|route| self.find(route, cx));
        }
    }

    fn key(&mut self, key: Shortcut, cx: &mut Context) -> bool {
        let is_over = self.table().is_some_and(|table| table.session().status().is_over());
        match (key, &mut self.stage) {
            (Shortcut::Space | Shortcut::Pause, Stage::Duel(_)) => {
                self.update(Msg::Duel(DuelMsg::TogglePlaying), cx)
            }
            // A slip of the finger must not cost the one try that counts.
            (Shortcut::NewGame | Shortcut::Retry, Stage::Racing(race)) => {
                let step = race.step();
                if is_over {
                    self.again(step, cx);
                }
            }
            _ => return self.desks.key(key, &mut cx.part(Msg::Desk)),
        }
        true
    }
}

impl From<Lost> for Stage {
    fn from(lost: Lost) -> Self {
        match lost {
            Lost::Missing => Self::Missing,
            Lost::Unreadable(why) => Self::Unreadable(why),
            Lost::Failed(why) => Self::Failed(why),
        }
    }
}

fn store(added: Option<Kept>, removed: Option<u64>, cx: &mut Context) {
    let io = cx.io.clone();
    cx.detach(async move {
        if let Err(fault) = io.storage.change_challenges(added.as_slice(), removed).await {
            io.shell.send(Intent::Notify(fault.into()));
        }
    });
}

impl Challenge {
    fn arrive(&mut self, route: &Route, cx: &mut Context) {
        let is_here = matches!(
            route,
            Route::Challenge(_) | Route::Challenging(..) | Route::Progress(Tab::Challenges, _)
        );
        self.desks.show(None, &mut cx.part(Msg::Desk));
        self.finding.stop();
        self.removed = None;
        self.wants_new_game &= is_here;
        self.sending.take_if(|sending| *route != Step::Send.of(sending.game()));
        self.stage = if is_here { Stage::Loading } else { Stage::Away };
        self.awaited = is_here.then(|| route.clone());
        if is_here && !cx.history.is_loaded() {
            cx.request(Intent::ReadHistory);
        }
    }

    fn find(&mut self, route: Route, cx: &mut Context) {
        let found = finding::find(route, self.recent.clone(), cx);
        self.finding = cx.spawn(async { Msg::Found(Box::new(found.await)) });
    }

    fn show(&mut self, found: Found, cx: &mut Context) {
        match found {
            Found::List(all) => self.stage = Stage::List(all),
            Found::Link(rival, warning) => self.receive(*rival, warning, cx),
            Found::UnderWay(id) => cx.request(Intent::Redirect(Step::Race.of(id))),
            Found::Practice(kept) => {
                let race = Step::Race.of(kept.id);
                let is_listed = matches!(self.stage, Stage::List(_));
                cx.request(if is_listed { Intent::Go(race) } else { Intent::Redirect(race) });
                self.wants_new_game = true;
                self.keep(kept, cx);
            }
            Found::Kept(rival, own) => match Duel::new(rival.clone(), own.as_deref(), cx) {
                Some(mut duel) => {
                    cx.note_sighting(rival.kept.board, 0, Known::Seen);
                    duel.update(DuelMsg::TogglePlaying, &mut cx.part(Msg::Duel));
                    let cx = &mut cx.part(Msg::Sending);
                    self.sending = own.map(|own| Sending::new(&own, Some(&rival), cx).into());
                    self.stage = Stage::Duel(Box::new(duel));
                }
                None => self.invite(rival, cx),
            },
            Found::Race(rival, rematch) => self.begin(Race::new(rival, rematch), cx),
            Found::Game(record, rival) => {
                let cx = &mut cx.part(Msg::Sending);
                self.sending
                    .get_or_insert_with(|| Sending::new(&record, rival.as_deref(), cx).into());
                self.stage = Stage::Sending;
            }
        }
    }

    /// A link has been opened. It stays in the address until the player acts on it, so that it can
    /// still be taken to another browser.
    fn receive(&mut self, mut rival: Rival, warning: Option<Key>, cx: &mut Context) {
        if let Some(race) = rounds::answered_here(&rival, &cx.history) {
            return cx.request(Intent::Redirect(Step::Show.of(race)));
        }
        if rival.is_new {
            rival.kept.role = rounds::role_of(&rival.kept, cx);
        }
        let kept = &rival.kept;
        if matches!(kept.role, Role::Received | Role::Answered) {
            self.keep(kept.clone(), cx);
        }
        let is_raced = rounds::tries(kept, &cx.history).next().is_some();
        if is_raced || kept.role == Role::Answered || (kept.role == Role::Watched && !rival.is_new)
        {
            return cx.request(Intent::Redirect(Step::Show.of(kept.id)));
        }
        self.invite(Rc::new(rival), cx);
        if let (Stage::Invitation(_, false), Some(warning)) = (&self.stage, warning) {
            cx.notify(Notice::lasting(warning));
        }
    }

    fn invite(&mut self, rival: Rc<Rival>, cx: &mut Context) {
        let board = rival.kept.board;
        let known = cx.sightings().known(board, 0, Known::Nothing).max(cx.history.known(board, 0));
        // A race that is under way has shown its own cells, which is no edge.
        self.stage = Stage::Invitation(rival, known > Known::Played);
    }

    fn keep(&mut self, kept: Kept, cx: &mut Context) {
        self.recent.retain(|other| other.id != kept.id);
        self.recent.push(kept.clone());
        // A game may be sent again under another name.
        let replaced = (kept.role == Role::Sent).then_some(kept.id);
        store(Some(kept), replaced, cx);
    }

    fn begin(&mut self, race: Race, cx: &mut Context) {
        let (session, at_desk) = (race.new_game(cx.entropy()), &mut cx.part(Msg::Desk));
        self.desks.show(
            Some(Source::Race(race.slot(), race.board.clone(), session.facts().origin)),
            at_desk,
        );
        if std::mem::take(&mut self.wants_new_game) {
            self.desks.carry_out(Plan::ReplaceIfIdle(Box::new(session)), at_desk);
        }
        self.stage = Stage::Racing(Box::new(race));
        self.follow_race(true, cx);
    }

    fn again(&mut self, step: Step, cx: &mut Context) {
        let (id, is_there) = match &self.stage {
            Stage::Racing(race) => (race.rival.kept.id, race.step() == step),
            Stage::Duel(duel) => (duel.rival.kept.id, false),
            _ => return,
        };
        // A rematch that has been played is shown again, since a second board would not score.
        self.wants_new_game = is_there || step == Step::Race;
        if is_there { self.find(step.of(id), cx) } else { cx.request(Intent::Go(step.of(id))) }
    }

    /// Keeps the race up with its game. Between ticks that is left undone, so that no click waits for it.
    fn follow_race(&mut self, is_tick: bool, cx: &mut Context) {
        let (Stage::Racing(race), Some(table)) =
            (&mut self.stage, self.desks.shown().and_then(desk::Desk::table))
        else {
            return;
        };
        let session = table.session();
        if !is_tick && race.is_abreast_of(session) {
            return;
        }
        race.follow(session, cx);
        cx.redraw_only(Redraw::Page);
        self.sending = session.status().is_over().then(|| {
            Sending::new(session.record(), Some(&race.rival), &mut cx.part(Msg::Sending)).into()
        });
        if race.step() == Step::Rematch {
            // It is listed from the moment that it ends, so that it can be sent later.
            self.update_sending(SendingMsg::Pass(Way::ByHand), cx);
        }
    }

    fn update_sending(&mut self, message: SendingMsg, cx: &mut Context) {
        let Some(sending) = &mut self.sending else { return };
        if let Some(sent) = sending.update(message, &mut cx.part(Msg::Sending)) {
            self.keep(sent, cx);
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

    pub fn table(&self) -> Option<&Table> {
        self.desks.shown()?.table()
    }

    pub fn sending(&self) -> Option<&Sending> {
        self.sending.as_deref()
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let Stage::Duel(duel) = &self.stage { Some(duel) } else { None }
    }

    /// The level and the pace for a race against the solver.
    pub fn solver(&self, shared: &Shared) -> (Level, u32) {
        let usual = Some(shared.settings.level).filter(|it| Tier::STANDARD.contains(it));
        let level = self.solver_level.or(usual).unwrap_or(Level::BEGINNER);
        (level, self.solver_pace.unwrap_or_else(|| usual_pace(level, shared)))
    }
}
