//! A round of positions from the player's own games, at the moments when a topic cost them most.

use std::rc::Rc;

use saolei_api::habits::{self, Goal, Topic};
use saolei_api::requests::{Examine, PoseDrill};
use saolei_api::{Finding, Position};
use saolei_rules::{Cell, Input, Rng, Tile};

use super::Address;
use super::cache::{self, Game};
use crate::coach::{self, Card, Coach};
use crate::context::{Cx, Effect, Io, Redraw, Shared, Task};
use crate::input::BoardInput;
use crate::jobs::{Failure, Priority};
use crate::scene::{Handling, Hud, Scene, Spotlight, Stroke};
use crate::text::t;

/// The most positions in a round.
pub const ROUND: usize = 10;
/// Games are taken in random order within runs of this many, the latest run first.
const SHUFFLED: usize = 100;
/// A click this soon after a right answer is the rest of that click, and does not go on.
const SAME_CLICK_MS: f64 = 400.0;
/// A zoomed board shows this many cells round the frame too, since their numbers bear on it.
const BESIDE: u16 = 2;

pub enum Msg {
    Input(BoardInput),
    /// Goes to the next position, or begins another round.
    Next,
    /// Shows the solution, or its next step.
    Explain,
    Coach(coach::Msg),
    /// The games in which the topic may have come up, latest first.
    Listed(Vec<u64>),
    /// The next position, and how many games have been tried.
    Found(Result<Option<(usize, Box<Posed>)>, Failure>),
    Examined(Result<Finding, Failure>),
}

pub struct Posed {
    /// The id of its game.
    pub game: u64,
    pub source: Rc<habits::Drill>,
    /// With the flags that the player has put on it since.
    position: Position,
}

/// A position that was solved at the first try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solved {
    pub ms: u32,
    /// How long the move took in the game, if the task was that move.
    pub then_ms: Option<u32>,
}

pub struct Drill {
    pub address: Address,
    pub topic: Topic,
    games: Rc<[u64]>,
    tried: usize,
    posed: Option<Box<Posed>>,
    /// When it was put on show.
    since: f64,
    /// One for each position that has been answered.
    answers: Vec<Option<Solved>>,
    is_answered: bool,
    is_explaining: bool,
    pub has_failed: bool,
    coach: Coach,
    finding: Task,
    asking: Task,
}

impl Drill {
    pub(super) fn new(address: Address, topic: Topic, games: Rc<[Game]>, cx: &mut Cx<Msg>) -> Self {
        let listing = list(cx.io.clone(), address, topic, games);
        Self {
            address,
            topic,
            games: Rc::default(),
            tried: 0,
            posed: None,
            since: 0.0,
            answers: Vec::new(),
            is_answered: false,
            is_explaining: false,
            has_failed: false,
            coach: Coach::default(),
            finding: cx.spawn(async { Msg::Listed(listing.await) }),
            asking: Task::default(),
        }
    }

    pub(super) fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Input(_) | Msg::Next | Msg::Explain if self.is_finding() => {
                cx.redraw_only(Redraw::Nothing)
            }
            Msg::Input(input) if input.is_motion() => cx.redraw_only(Redraw::Nothing),
            Msg::Input(input) => self.input(input, cx),
            Msg::Next => self.next(cx),
            Msg::Explain => self.explain(cx),
            Msg::Coach(message) => self.coach.update(message, cx),
            Msg::Listed(mut games) => {
                let mut rng = Rng::new(cx.entropy());
                games.chunks_mut(SHUFFLED).for_each(|run| _ = rng.choose(run, run.len()));
                self.games = games.into();
                self.find(cx);
            }
            Msg::Found(found) => {
                self.has_failed = found.is_err();
                self.pose(found.ok().flatten(), cx);
            }
            Msg::Examined(Ok(finding)) => {
                let cell = match &finding {
                    Finding::Safe(proof) | Finding::Mine(proof) => proof.cell,
                    Finding::Unsure(unsure) => unsure.cell,
                };
                self.object(cell, Some(finding), cx);
            }
            Msg::Examined(Err(failure)) => cx.notify(failure.into()),
        }
    }

    fn next(&mut self, cx: &mut Cx<Msg>) {
        if self.posed.is_none() {
            // Another round goes on through the games, and starts again once they are used up.
            self.tried = if self.tried < self.games.len() { self.tried } else { 0 };
            self.answers.clear();
            return self.find(cx);
        }
        self.record(None);
        if self.answers.len() < ROUND { self.find(cx) } else { self.posed = None }
    }

    fn find(&mut self, cx: &mut Cx<Msg>) {
        let search = search(cx.io.clone(), self.games.clone(), self.tried, self.topic);
        self.finding = cx.spawn(async { Msg::Found(search.await) });
    }

    fn pose(&mut self, found: Option<(usize, Box<Posed>)>, cx: &mut Cx<Msg>) {
        let (tried, posed) = found.unzip();
        (self.tried, self.posed) = (tried.unwrap_or(self.games.len()), posed);
        (self.since, self.is_answered, self.is_explaining) = (cx.now(), false, false);
        self.coach.close();
        self.asking.stop();
        if let Some(posed) = &self.posed {
            let mut told = vec![cx.words.coach().drill_task(&posed.source)];
            if let Some([first, last]) = posed.source.frame {
                let size = self.address.level.size();
                let before =
                    Cell::new(first.x.saturating_sub(BESIDE), first.y.saturating_sub(BESIDE));
                let after = Cell::new(
                    (last.x + BESIDE).min(size.width() - 1),
                    (last.y + BESIDE).min(size.height() - 1),
                );
                self.coach.spotlight =
                    Spotlight { moves_cursor: true, ..Spotlight::on([first, last, before, after]) };
                told.push(cx.words.say(&t::drill_area(
                    first.y + 1,
                    last.y + 1,
                    first.x + 1,
                    last.x + 1,
                )));
            }
            let told = cx.words.coach().join(&told);
            cx.emit(Effect::Announce(told));
        }
        cx.emit(Effect::FocusBoard);
    }

    fn input(&mut self, mut input: BoardInput, cx: &mut Cx<Msg>) {
        if let BoardInput::Mouse { input: button @ Input::MiddleDown, .. } = &mut input {
            *button = Input::LeftDown;
        }
        let (picked, elapsed) = (input.pick(self.address.level.size()), cx.now() - self.since);
        if let Some(solved) = self.last_answer().filter(|_| self.goes_on_at_a_click()) {
            let is_key = matches!(input, BoardInput::Open(_));
            if picked.is_some() && (is_key || elapsed > f64::from(solved.ms) + SAME_CLICK_MS) {
                self.next(cx);
            }
            return;
        }
        let Some((posed, (cell, is_mark))) = self.posed.as_mut().zip(picked) else { return };
        let drill = posed.source.clone();
        let (is_covered, tile) =
            (drill.position.tile(cell) == Tile::Covered, posed.position.tile(cell));
        let is_answer = match drill.goal {
            Goal::Chord(_) => matches!(tile, Tile::Open(1..)),
            Goal::Mine(_) | Goal::Flag { .. } => is_covered,
            _ if is_mark => return posed.position.toggle_flag(cell),
            Goal::SafeAtOnce(_) => true,
            Goal::Safe(_) | Goal::Guess { .. } => tile == Tile::Covered,
        };
        if !is_answer {
            return;
        }
        self.is_explaining = false;
        self.asking.stop();
        // The coach only tells, since a board that moved would slide from under a finger.
        if !drill.frames(cell) {
            self.coach.tell(cx, |words| {
                vec![words.coach().remark(words.get(t::DRILL_OUTSIDE).into(), &[])]
            });
        } else if drill.right.contains(&cell) && tile != Tile::Flag {
            self.record(Some(Solved { ms: elapsed as u32, then_ms: drill.took_ms }));
            self.coach.tell(cx, move |words| vec![words.coach().drill_praise(&drill, cell)]);
        } else if tile == Tile::Covered && is_covered {
            self.restore();
            let request = Examine::new(drill.position.clone(), cell);
            self.asking = cx.ask(&request, Priority::Advice, Msg::Examined);
        } else {
            self.restore();
            self.object(cell, None, cx);
        }
    }

    fn object(&mut self, cell: Cell, finding: Option<Finding>, cx: &mut Cx<Msg>) {
        let Some(drill) = self.posed.as_ref().map(|posed| posed.source.clone()) else { return };
        self.coach
            .tell(cx, move |words| words.coach().drill_objection(&drill, cell, finding.as_ref()));
    }

    fn explain(&mut self, cx: &mut Cx<Msg>) {
        let Some(drill) = self.posed.as_ref().map(|posed| posed.source.clone()) else { return };
        if std::mem::replace(&mut self.is_explaining, true) && self.coach.is_open() {
            return self.coach.update(coach::Msg::Next, cx);
        }
        self.restore();
        self.asking.stop();
        self.coach.teach(cx, move |words| words.coach().drill_solution(&drill));
    }

    /// Counts a miss, and takes the player's flags off, since explanations count the position's own.
    fn restore(&mut self) {
        self.record(None);
        self.posed.iter_mut().for_each(|posed| posed.position = posed.source.position.clone());
    }

    /// Counts the first answer to a position, and no other.
    fn record(&mut self, answer: Option<Solved>) {
        if !std::mem::replace(&mut self.is_answered, true) {
            self.answers.push(answer);
        }
    }

    pub fn posed(&self) -> Option<&Posed> {
        self.posed.as_deref()
    }

    pub fn is_finding(&self) -> bool {
        self.finding.is_running()
    }

    pub fn is_answered(&self) -> bool {
        self.is_answered
    }

    pub fn answers(&self) -> &[Option<Solved>] {
        &self.answers
    }

    /// How long the position on show took, if it was solved at the first try.
    pub fn last_answer(&self) -> Option<Solved> {
        self.answers.last().copied().flatten().filter(|_| self.is_answered && self.posed.is_some())
    }

    pub fn goes_on_at_a_click(&self) -> bool {
        self.last_answer().is_some() && !self.is_explaining
    }

    pub fn card(&self, shared: &Shared) -> Option<Card> {
        self.coach.card(&shared.words)
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Option<Scene<'a>> {
        let Posed { position, source, .. } = self.posed()?;
        let marked = self.coach.marker(&shared.words);
        let frame = source.frame.map(|[first, last]| {
            let ([left, top], [right, bottom]) = (Stroke::centre(first), Stroke::centre(last));
            format!("M{} {}H{}V{}H{0}z", left - 50, top - 50, right + 50, bottom + 50)
        });
        let face = move |cell| marked(cell, position.tile(cell));
        Some(Scene {
            handling: Handling::PLAIN,
            wants_room: true,
            spotlight: self.coach.spotlight.clone(),
            overlay: frame
                .into_iter()
                .flat_map(|path| Stroke::outlined("drill-area", path))
                .collect(),
            ..Scene::new(self.address.level.size(), Hud::of_position(position), face)
        })
    }
}

/// The ids of the chosen games, but for those in which the cache says that `topic` never came up.
async fn list(io: Io, address: Address, topic: Topic, games: Rc<[Game]>) -> Vec<u64> {
    let mut without = Vec::new();
    let note =
        &mut |id, game: &habits::GameHabits| without.extend((!game.has(topic)).then_some(id));
    cache::read(&io, address.level, &games, note).await;
    without.sort_unstable();
    let chosen = games.iter().filter(|game| game.is_chosen).map(|game| game.id);
    chosen.filter(|id| without.binary_search(id).is_err()).collect()
}

/// The first position that the games from `from` on give, and how many have been tried by then.
async fn search(
    io: Io,
    games: Rc<[u64]>,
    from: usize,
    topic: Topic,
) -> Result<Option<(usize, Box<Posed>)>, Failure> {
    for (place, &game) in games.iter().enumerate().skip(from) {
        let Ok(Some(record)) = io.storage.game(game).await else { continue };
        if let Some(drill) =
            io.jobs.run(&PoseDrill::new(record.recording, topic), Priority::Waited).await?
        {
            let position = drill.position.clone();
            return Ok(Some((
                place + 1,
                Box::new(Posed { game, source: Rc::new(drill), position }),
            )));
        }
    }
    Ok(None)
}
