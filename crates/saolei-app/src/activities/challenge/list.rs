//! Every challenge as it stands, and taking one off the list.

use saolei_api::challenge::Score;

use super::Context;
use super::finding::Running;
use super::rounds::Races;
use super::series::Series;
use super::shelf::Shelf;
use crate::context::{Notice, Task};
use crate::history::History;
use crate::record::Summary;
use crate::record::challenge::{Entrant, Kept, Role};
use crate::route::Step;
use crate::table::Desks;
use crate::text::t;

pub enum Msg {
    Remove(u64),
    PutBack,
    /// What is being played, in any tab, as this challenge is about to be removed.
    Checked(u64, Running),
}

#[derive(Debug, Clone, PartialEq)]
pub enum State {
    /// It has been sent, and no answer has been opened here.
    Unanswered,
    Unraced,
    /// The clock of its race or its rematch is running.
    UnderWay(Step),
    /// With the game on the player's side that decided it.
    Decided(Entrant),
    /// As `Decided`, but this game has been played for its rematch, and is still to be sent.
    Unsent(Entrant, u64),
}

pub struct Row {
    pub kept: Kept,
    pub state: State,
    /// The running score, on the newest row of a series.
    pub score: Option<Score>,
    /// For a rematch that has been sent, the name of the friend that it is for.
    pub friend: Option<String>,
}

pub struct List {
    /// Oldest first.
    all: Vec<Kept>,
    running: Running,
    /// Newest first.
    pub rows: Vec<Row>,
    /// What was last taken off the list.
    pub removed: Option<Kept>,
    checking: Vec<Task>,
}

impl List {
    pub(super) fn new(all: Vec<Kept>, running: Running) -> Self {
        Self { all, running, rows: Vec::new(), removed: None, checking: Vec::new() }
    }

    pub(super) fn update(
        &mut self,
        message: Msg,
        desks: &Desks,
        shelf: &mut Shelf,
        cx: &mut Context,
    ) {
        match message {
            Msg::Remove(id) => {
                let running = Running::find(desks, &cx.io);
                let checked = async move { Msg::Checked(id, running.await) };
                self.checking.retain(Task::is_running);
                self.checking.push(cx.part(super::Msg::List).spawn(checked));
            }
            Msg::Checked(id, running) => {
                // A game could not be finished without its challenge.
                if running.step(id).is_some() {
                    cx.notify(Notice::passing(t::CHALLENGE_REMOVE_RUNNING));
                } else if let Some(kept) = self.all.extract_if(.., |kept| kept.id == id).last() {
                    self.removed = Some(kept);
                    shelf.remove(id, cx);
                }
                self.running = running;
            }
            Msg::PutBack => {
                let Some(kept) = self.removed.take() else { return };
                let place = self.all.partition_point(|other| other.date <= kept.date);
                self.all.insert(place, kept.clone());
                shelf.keep(kept, cx);
            }
        }
        self.arrange(&cx.history);
    }

    pub(super) fn arrange(&mut self, history: &History) {
        let (all, races) = (&self.all, Races::of(history));
        let row = |kept: &Kept| {
            let state = match (kept.role, self.running.step(kept.id), races.decider(kept)) {
                (Role::Sent, ..) if all.iter().any(|other| other.is_answer_to(kept)) => {
                    return None;
                }
                (Role::Sent, ..) => State::Unanswered,
                (_, Some(step), _) => State::UnderWay(step),
                (.., Some(own)) => match unsent_rematch(kept, all, &races) {
                    Some(game) => State::Unsent(own, game),
                    None => State::Decided(own),
                },
                _ => State::Unraced,
            };
            let series = (kept.role != Role::Sent).then(|| Series::of(kept, all));
            let score = series.filter(|it| it.ends_with(kept)).map(|it| it.score(&races));
            let friend = round_before(kept, all).map(|round| round.sender.name.clone());
            Some(Row { kept: kept.clone(), state, score, friend })
        };
        self.rows = all.iter().rev().filter_map(row).collect();
    }
}

/// For a rematch that has been sent, the last round with the friend that it is for.
pub(super) fn round_before<'a>(sent: &Kept, all: &'a [Kept]) -> Option<&'a Kept> {
    let rounds = if sent.role == Role::Sent { all } else { &[] };
    rounds.iter().rfind(|other| other.role != Role::Sent && other.series == sent.series)
}

/// The last game for the rematch of a round, unless one has gone out.
fn unsent_rematch(round: &Kept, all: &[Kept], races: &Races) -> Option<u64> {
    let is_out = |game: &Summary| all.iter().any(|other| other.board == game.board);
    let last = races.games(round, true).last().filter(|game| game.facts.deleted.is_none())?;
    (!races.games(round, true).any(is_out)).then_some(last.facts.id)
}
