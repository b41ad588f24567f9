//! Every challenge as it stands, and taking one off the list.

use std::collections::BTreeMap;

use saolei_api::challenge::Score;

use super::Context;
use super::finding::Running;
use super::rounds::Races;
use super::series::{self, Series};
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
    /// It has been sent, and the friend's score includes it, but their game has not come. With the
    /// player's game, if this is a rematch and the history has it.
    Counted(Option<u64>),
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
    /// For a rematch that has been sent or a challenge that is counted, the name of the friend.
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
                } else if let Some(kept) =
                    self.all.extract_if(.., |it| it.id == id && !it.is_removed).last()
                {
                    if bears_on_a_score(&kept, &self.all, &Races::of(&cx.history)) {
                        self.put(Kept { is_removed: true, ..kept.clone() }, shelf, cx);
                    } else {
                        shelf.remove(id, cx);
                    }
                    self.removed = Some(kept);
                }
                self.running = running;
            }
            Msg::PutBack => {
                let Some(kept) = self.removed.take() else { return };
                self.put(kept, shelf, cx);
            }
        }
        self.arrange(&cx.history);
    }

    fn put(&mut self, kept: Kept, shelf: &mut Shelf, cx: &mut Context) {
        self.all.retain(|other| other.id != kept.id);
        let place = self.all.partition_point(|other| other.date <= kept.date);
        self.all.insert(place, kept.clone());
        shelf.replace(kept, cx);
    }

    pub(super) fn arrange(&mut self, history: &History) {
        let (all, races) = (&self.all, Races::of(history));
        let counted = counted(all);
        let row = |kept: &Kept| {
            let (before, teller) = (round_before(kept, all), counted.get(&kept.id).copied());
            let state = match (kept.role, self.running.step(kept.id), races.decider(kept)) {
                (_, None, _) if kept.is_removed => return None,
                (Role::Sent, ..) if is_answered(kept, all) => return None,
                (Role::Sent, ..) if teller.is_some() => {
                    let mut games = history.games().iter().filter(|_| before.is_some());
                    State::Counted(games.find(|it| it.board == kept.board).map(|it| it.facts.id))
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
            let friend = teller.or(before).map(|round| round.sender.name.clone());
            Some(Row { kept: kept.clone(), state, score, friend })
        };
        self.rows = all.iter().rev().filter_map(row).collect();
    }
}

fn is_answered(sent: &Kept, all: &[Kept]) -> bool {
    all.iter().any(|other| other.is_answer_to(sent))
}

fn bears_on_a_score(kept: &Kept, all: &[Kept], races: &Races) -> bool {
    match kept.role {
        Role::Answered => true,
        Role::Received => kept.score != Score::default() || races.decider(kept).is_some(),
        Role::Sent => round_before(kept, all).is_some(),
        Role::Watched | Role::Practice => false,
    }
}

/// What has been sent and raced but not answered, by its id, with the round whose score told of it.
/// A link says how many games its sender has raced, and not which, so they are taken to be the latest.
fn counted(all: &[Kept]) -> BTreeMap<u64, &Kept> {
    let mut counted = BTreeMap::new();
    for (place, round) in all.iter().enumerate().filter(|(_, it)| series::is_round(it)) {
        let series = Series::of(round, all);
        let sent = all[..place].iter().rev().filter(|it| it.role == Role::Sent);
        let mut games = Vec::from_iter(sent.clone().filter(|it| it.series == round.series));
        if series.begins_with(round) {
            // A first challenge names no series, so it is known only if there is no other like it.
            let is_like = |it: &&Kept| it.level == round.level && round_before(it, all).is_none();
            let firsts = Vec::from_iter(sent.filter(is_like).take(2));
            games.extend(firsts.first().filter(|_| firsts.len() == 1));
        }
        games.retain(|it| !counted.contains_key(&it.id) && !is_answered(it, all));
        counted.extend(games.iter().take(series.unanswered(round)).map(|it| (it.id, round)));
    }
    counted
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
