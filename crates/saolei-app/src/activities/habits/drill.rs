//! A round of positions from the player's own games, at the moments when a topic cost them most.

use std::rc::Rc;

use saolei_api::habits::Topic;
use saolei_api::requests::{Examine, PoseDrill};
use saolei_api::{Finding, Mark, Marked, Position};
use saolei_rules::{Cell, Level, Rng, Tile};

use crate::coach::{self, Card, Coach};
use crate::context::{Cx, Effect, Io, Redraw, Shared, Task};
use crate::input::BoardInput;
use crate::jobs::{Failure, Priority};
use crate::scene::{Handling, Hud, Scene, Spotlight, Stroke};
use crate::text::{Phrase, t};

/// The most positions in a round.
pub const ROUND: usize = 10;
/// Games are taken in random order within runs of this many, the latest run first.
const SHUFFLED: usize = 100;

pub enum Msg {
    Input(BoardInput),
    /// Goes to the next position, or begins another round.
    Next,
    /// Shows the solution, or its next step.
    Explain,
    Coach(coach::Msg),
    /// The next position, and how many games have been tried.
    Found(Result<Option<(usize, Box<Posed>)>, Failure>),
    Examined(Result<Finding, Failure>),
}

pub struct Posed {
    /// The id of its game.
    pub game: u64,
    pub source: Rc<saolei_api::Drill>,
    /// With the flags that the player has put on it since.
    position: Position,
}

pub struct Drill {
    pub level: Level,
    pub topic: Topic,
    games: Rc<[u64]>,
    tried: usize,
    posed: Option<Box<Posed>>,
    /// When it was put on show.
    since: f64,
    /// For each position that has been answered, how long a right first answer took.
    answers: Vec<Option<u32>>,
    is_answered: bool,
    is_explaining: bool,
    pub has_failed: bool,
    coach: Coach,
    finding: Task,
    asking: Task,
}

impl Drill {
    pub(super) fn new(level: Level, topic: Topic, mut games: Vec<u64>, cx: &mut Cx<Msg>) -> Self {
        let mut rng = Rng::new(cx.entropy());
        games.chunks_mut(SHUFFLED).for_each(|run| _ = rng.choose(run, run.len()));
        let mut drill = Self {
            level,
            topic,
            games: games.into(),
            tried: 0,
            posed: None,
            since: 0.0,
            answers: Vec::new(),
            is_answered: false,
            is_explaining: false,
            has_failed: false,
            coach: Coach::default(),
            finding: Task::default(),
            asking: Task::default(),
        };
        drill.find(cx);
        drill
    }

    pub(super) fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Input(_) | Msg::Next | Msg::Explain if self.is_finding() => {
                cx.redraw_only(Redraw::Nothing)
            }
            Msg::Input(input) if input.is_motion() => cx.redraw_only(Redraw::Nothing),
            Msg::Input(BoardInput::Open(_)) if self.last_answer().is_some() => self.next(cx),
            Msg::Input(input) => self.input(input, cx),
            Msg::Next => self.next(cx),
            Msg::Explain => self.explain(cx),
            Msg::Coach(message) => self.coach.update(message, cx),
            Msg::Found(found) => {
                self.has_failed = found.is_err();
                self.pose(found.ok().flatten(), cx);
            }
            Msg::Examined(Ok(finding)) => {
                self.coach.tell(cx, move |words| words.coach().objection(&finding, false))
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
        if let Some([first, last]) = self.frame() {
            self.coach.spotlight = Spotlight { moves_cursor: true, ..Spotlight::on([first, last]) };
            cx.announce(t::drill_area(first.y + 1, last.y + 1, first.x + 1, last.x + 1));
        } else if self.posed.is_some() {
            cx.announce(t::DRILL_TASK_ANYWHERE);
        }
        cx.emit(Effect::FocusBoard);
    }

    fn input(&mut self, input: BoardInput, cx: &mut Cx<Msg>) {
        let Some((posed, (cell, is_mark))) = self.posed.as_mut().zip(input.pick(self.level.size()))
        else {
            return;
        };
        if is_mark {
            return posed.position.toggle_flag(cell);
        }
        if posed.position.tile(cell) != Tile::Covered {
            return;
        }
        let drill = posed.source.clone();
        self.is_explaining = false;
        self.asking.stop();
        if !drill.area.is_empty() && !drill.area.contains(&cell) {
            self.remark(t::DRILL_OUTSIDE.into(), None, cx);
        } else if drill.puzzle.safe.contains(&cell) {
            self.record(Some((cx.now() - self.since) as u32));
            self.remark(t::PRACTICE_RIGHT.into(), Some(Marked(cell, Mark::Safe)), cx);
        } else {
            self.restore();
            self.asking = cx.ask(
                &Examine::new(drill.puzzle.position.clone(), cell),
                Priority::Advice,
                Msg::Examined,
            );
        }
    }

    /// Says something without moving the board, which would slide from under a finger.
    fn remark(&mut self, text: Phrase, mark: Option<Marked>, cx: &mut Cx<Msg>) {
        let spotlight = self.coach.spotlight.clone();
        self.coach.say(cx, text, mark);
        self.coach.spotlight = spotlight;
    }

    fn explain(&mut self, cx: &mut Cx<Msg>) {
        let Some(drill) = self.posed.as_ref().map(|posed| posed.source.clone()) else { return };
        if std::mem::replace(&mut self.is_explaining, true) && self.coach.is_open() {
            return self.coach.update(coach::Msg::Next, cx);
        }
        self.restore();
        self.asking.stop();
        self.coach.teach(cx, move |words| words.coach().proof(&drill.puzzle.proof));
    }

    /// Counts a miss, and takes the player's flags off, since explanations count the position's own.
    fn restore(&mut self) {
        self.record(None);
        self.posed
            .iter_mut()
            .for_each(|posed| posed.position = posed.source.puzzle.position.clone());
    }

    /// Counts the first answer to a position, and no other.
    fn record(&mut self, answer: Option<u32>) {
        if !std::mem::replace(&mut self.is_answered, true) {
            self.answers.push(answer);
        }
    }

    /// The top left and bottom right of the cells to choose from, unless any may be chosen.
    pub fn frame(&self) -> Option<[Cell; 2]> {
        let area = &self.posed.as_ref()?.source.area;
        let columns = area.iter().map(|cell| cell.x);
        Some([
            Cell::new(columns.clone().min()?, area.first()?.y),
            Cell::new(columns.max()?, area.last()?.y),
        ])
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

    pub fn answers(&self) -> &[Option<u32>] {
        &self.answers
    }

    /// How long the position on show took, if it was solved at the first try.
    pub fn last_answer(&self) -> Option<u32> {
        self.answers.last().copied().flatten().filter(|_| self.is_answered && self.posed.is_some())
    }

    pub fn card(&self, shared: &Shared) -> Option<Card> {
        self.coach.card(&shared.words)
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Option<Scene<'a>> {
        let (position, marked) = (&self.posed.as_ref()?.position, self.coach.marker(&shared.words));
        let frame = self.frame().map(|[first, last]| {
            let ([left, top], [right, bottom]) = (Stroke::centre(first), Stroke::centre(last));
            format!("M{} {}H{}V{}H{0}z", left - 50, top - 50, right + 50, bottom + 50)
        });
        let face = move |cell| marked(cell, position.tile(cell));
        Some(Scene {
            handling: Handling::PLAIN,
            spotlight: self.coach.spotlight.clone(),
            overlay: frame
                .into_iter()
                .flat_map(|path| Stroke::outlined("drill-area", path))
                .collect(),
            ..Scene::new(self.level.size(), Hud::of_position(position), face)
        })
    }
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
            let position = drill.puzzle.position.clone();
            return Ok(Some((
                place + 1,
                Box::new(Posed { game, source: Rc::new(drill), position }),
            )));
        }
    }
    Ok(None)
}
