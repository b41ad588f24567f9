//! A lesson in hand: one of its boards, with the coach beside it.

mod attempt;
mod controls;
mod slips;

use saolei_api::requests::{Analyse, GiveHint};
use saolei_api::{Analysis, Hint, Mark, Position};
use saolei_rules::{Action, Cell, Input, Status, Tile};

pub use controls::Device;

use super::course::{Exercise, Lesson, Task as Goal};
use super::tutor::{self, Tutor};
use crate::coach::Card;
use crate::context::{Cx, Effect, Intent, Redraw, Shared, Task, Tune};
use crate::input::BoardInput;
use crate::jobs::{Failure, Priority};
use crate::labels;
use crate::layout::cell_at;
use crate::route::{Learning, Route, Topic};
use crate::scene::{Face, Handling, Hud, Mood, Scene, Spotlight};
use crate::text::{Key, Value, t};
use attempt::{Attempt, Slip};
use slips::Reply;

pub enum Msg {
    Input(BoardInput),
    /// The player says that nothing is provably safe.
    CallGuess,
    /// Shows the next move and why, or the next step of that.
    Help,
    Restart,
    /// Goes on from a board that is done.
    Continue,
    Tutor(tutor::Msg),
    Analysed(Result<Analysis, Failure>),
    Hinted(Result<Hint, Failure>),
}

pub struct Sitting {
    pub lesson: &'static Lesson,
    pub board: usize,
    pub device: Device,
    attempt: Attempt,
    /// The odds of the position, by which moves are judged. Input waits while they are missing.
    odds: Option<Analysis>,
    waiting: Vec<BoardInput>,
    analysing: Task,
    hinting: Task,
    tutor: Tutor,
    /// Whether the coach is giving help that was asked for.
    is_helping: bool,
}

impl Sitting {
    pub fn new(topic: Topic, board: usize, device: Device, cx: &mut Cx<Msg>) -> Self {
        let lesson = Lesson::on(topic);
        let mut sitting = Self {
            lesson,
            board,
            device,
            attempt: Attempt::new(&lesson.exercises[board]),
            odds: None,
            waiting: Vec::new(),
            analysing: Task::default(),
            hinting: Task::default(),
            tutor: Tutor::default(),
            is_helping: false,
        };
        sitting.analyse(cx);
        sitting.introduce(cx);
        sitting
    }

    fn introduce(&mut self, cx: &mut Cx<Msg>) {
        let drawing = &self.attempt.drawing;
        let texts = [self.exercise().text, self.instruction()].map(|key| cx.words.get(key).into());
        let start = Vec::from_iter(drawing.start);
        let (wording, marks) = (cx.words.coach(), [(Mark::Clue, &drawing.rings[..])]);
        let step = wording.remark(wording.join(&texts), &marks);
        cx.emit(Effect::Announce([step.text, step.places].join(" ")));
        if let Some(&cell) = start.first().or(drawing.rings.first()) {
            self.tutor.coach.spotlight = Spotlight::cursor(cell);
        }
        cx.emit(Effect::FocusBoard);
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Input(BoardInput::Open(_)) | Msg::Continue if self.is_done() => {
                cx.request(Intent::Go(self.next()))
            }
            Msg::Restart => *self = Self::new(self.lesson.topic, self.board, self.device, cx),
            Msg::Tutor(message) => self.tutor.update(message, &mut cx.part(Msg::Tutor)),
            _ if self.is_done() => cx.redraw_only(Redraw::Nothing),
            Msg::Continue => {}
            Msg::Input(input) => {
                self.device = Device::of(input).unwrap_or(self.device);
                if input.is_motion() {
                    cx.redraw_only(Redraw::Nothing);
                } else {
                    self.waiting.push(input);
                    self.catch_up(cx);
                }
            }
            Msg::CallGuess if self.attempt.call_guess() => self.finish(cx),
            Msg::CallGuess => self.tutor.say(cx, t::SLIP_NOT_STUCK.into(), Vec::new()),
            Msg::Help => self.help(cx),
            Msg::Analysed(Ok(odds)) => {
                self.odds = Some(odds);
                self.catch_up(cx);
            }
            Msg::Hinted(Ok(hint)) => self.tutor.coach.teach(cx, move |words| words.coach().hint(&hint)),
            Msg::Analysed(Err(failure)) | Msg::Hinted(Err(failure)) => {
                (self.waiting, self.is_helping) = (Vec::new(), false);
                cx.notify(failure.into());
            }
        }
    }

    fn position(&self) -> Position {
        Position::of(self.attempt.game(), self.attempt.game().minefield().level())
    }

    fn analyse(&mut self, cx: &mut Cx<Msg>) {
        self.odds = None;
        self.analysing = cx.ask(&Analyse::new(self.position(), false), Priority::Move, Msg::Analysed);
    }

    fn catch_up(&mut self, cx: &mut Cx<Msg>) {
        if self.odds.is_none() && !self.analysing.is_running() {
            self.analyse(cx);
        }
        while !self.waiting.is_empty()
            && !self.is_done()
            && let Some(odds) = &self.odds
        {
            let input = self.waiting.remove(0);
            let input = if cx.settings.single_click_chord { self.as_chord(input) } else { input };
            match self.attempt.input(input, odds) {
                Ok(action) => action.into_iter().for_each(|action| self.moved(action, cx)),
                // Until chords are taught, a tap on a number is not meant as one.
                Err(Slip::Mismatch(_)) if self.lesson.topic < Topic::Chords => {}
                Err(slip) => {
                    let reply = slips::reply(slip, &self.attempt, odds);
                    self.object(reply, cx);
                }
            }
        }
    }

    /// A left click on a number, as the chord that the player has chosen it to be.
    fn as_chord(&self, input: BoardInput) -> BoardInput {
        let game = self.attempt.game();
        match input {
            BoardInput::Mouse { input: Input::LeftDown, place, .. }
                if cell_at(game.size(), place).is_some_and(|cell| game.is_open(cell)) =>
            {
                BoardInput::Mouse { input: Input::LeftDown, place, again: true }
            }
            other => other,
        }
    }

    fn object(&mut self, reply: Reply, cx: &mut Cx<Msg>) {
        (self.hinting, self.is_helping) = (Task::default(), false);
        match reply {
            Reply::Say(text, marks) => self.tutor.say(cx, text, marks),
            Reply::Examine(cell, as_flag) => {
                self.tutor.object(self.position(), cell, as_flag, &mut cx.part(Msg::Tutor))
            }
        }
    }

    fn moved(&mut self, action: Action, cx: &mut Cx<Msg>) {
        (self.hinting, self.is_helping) = (Task::default(), false);
        self.tutor.close();
        if self.is_done() {
            return self.finish(cx);
        }
        let game = self.attempt.game();
        let (tune, said) = match (action, game.just_opened().len()) {
            (Action::Mark(cell), _) => (Tune::Mark, labels::tile(game.tile(cell))),
            (Action::Reveal(cell), 1) => (Tune::Open, labels::tile(game.tile(cell))),
            (_, opened) => (Tune::Open, t::say_opened(opened).into()),
        };
        let said = [said].into_iter().chain(self.still_to_do()).map(|part| cx.words.value(&part));
        let said = Vec::from_iter(said).join(", ");
        cx.emit(Effect::Announce(said));
        super::sound(tune, cx);
        if tune == Tune::Open {
            self.analyse(cx);
        }
    }

    fn finish(&mut self, cx: &mut Cx<Msg>) {
        self.tutor.close();
        super::achieve(cx, |all| all.finish(self.lesson.topic.name(), self.board));
        super::sound(if self.is_last() { Tune::Win } else { Tune::Open }, cx);
        let onward = (self.device == Device::Keys).then_some(t::HOW_CONTINUE_KEYS);
        let said = [self.praise()].into_iter().chain(self.moral()).chain(onward);
        let said = Vec::from_iter(said.map(|key| cx.words.get(key))).join(" ");
        cx.emit(Effect::Announce(said));
    }

    fn help(&mut self, cx: &mut Cx<Msg>) {
        if std::mem::replace(&mut self.is_helping, true) {
            return self.tutor.coach.update(crate::coach::Msg::Next, cx);
        }
        let (attempt, position) = (&self.attempt, self.position());
        let targets = attempt.drawing.targets.clone();
        let (text, mark) = match attempt.task {
            Goal::Shows(_) => (t::HELP_SHOWS, Mark::Safe),
            Goal::Safest => (t::HELP_SAFEST, Mark::Guess),
            Goal::FiftyFifty => (t::HELP_FIFTY_FIFTY, Mark::Shaded),
            Goal::Opening => (t::HELP_OPENING, Mark::Safe),
            Goal::Decide if targets.is_empty() => (t::HELP_STUCK, Mark::Shaded),
            _ if attempt.game().status() == Status::Ready => (t::DAILY_START, Mark::Start),
            _ => {
                let left = Vec::from_iter(attempt.left(true).chain(attempt.left(false)));
                // A target may wait on a number that another will show.
                let is_certain = |&&cell: &&Cell| self.odds.as_ref().is_some_and(|odds| {
                    let odds = odds.odds.get(position.level().size().index(cell));
                    matches!(odds, Some(saolei_api::Odds::Safe | saolei_api::Odds::Mine))
                });
                match left.iter().find(is_certain) {
                    Some(&cell) => self.tutor.prove(position, cell, &mut cx.part(Msg::Tutor)),
                    None => {
                        let near = attempt.game().just_opened().first().copied();
                        let request = GiveHint::new(position, near, false);
                        self.hinting = cx.ask(&request, Priority::Advice, Msg::Hinted);
                    }
                }
                return;
            }
        };
        let cells = attempt.drawing.start.map_or(targets, |start| vec![start]);
        self.tutor.say(cx, text.into(), vec![(mark, cells)]);
    }

    pub fn exercise(&self) -> &'static Exercise {
        &self.lesson.exercises[self.board]
    }

    pub fn instruction(&self) -> Key {
        let Exercise { task, rows, .. } = *self.exercise();
        self.device.instruction(task, rows.iter().any(|row| row.contains(['x', 'W', 'S'])))
    }

    /// How many flags and safe cells are left, unless that would give the answer away.
    pub fn still_to_do(&self) -> Vec<Value> {
        if self.attempt.task.is_choice() || self.attempt.task == Goal::Decide {
            return Vec::new();
        }
        let [mines, safe] = [true, false].map(|mines| self.attempt.left(mines).count());
        let parts = [(mines, t::lesson_to_flag(mines)), (safe, t::lesson_to_open(safe))];
        parts.into_iter().filter(|part| part.0 > 0).map(|part| part.1.into()).collect()
    }

    pub fn is_done(&self) -> bool {
        self.attempt.is_done()
    }

    pub fn is_last(&self) -> bool {
        self.board + 1 == self.lesson.exercises.len()
    }

    pub fn praise(&self) -> Key {
        if self.is_last() { t::LESSON_FINISHED } else { t::LESSON_RIGHT }
    }

    /// What there is to add once the board is done.
    pub fn moral(&self) -> Option<Key> {
        match self.attempt.task {
            Goal::OneAndAHalf if self.device == Device::Mouse && !self.attempt.made_one_and_a_half => {
                Some(t::LESSON_TWO_CLICKS)
            }
            _ if self.is_last() => Some(self.lesson.rule),
            Goal::Safest => Some(t::LESSON_ODDS_SHOWN),
            Goal::Decide if self.attempt.drawing.targets.is_empty() => Some(t::LESSON_WAS_STUCK),
            Goal::FiftyFifty => Some(t::HELP_FIFTY_FIFTY),
            _ => None,
        }
    }

    /// Where the course goes on from this board.
    pub fn next(&self) -> Route {
        let board = |topic, board| Route::Learning(Learning::Lesson(topic, Some(board)));
        match self.is_last() {
            false => board(self.lesson.topic, self.board + 1),
            true => self.lesson.topic.next().map_or(Route::Learn, |topic| board(topic, 0)),
        }
    }

    pub fn card(&self, shared: &Shared) -> Option<Card> {
        // A link to another lesson would lead the player away from this one.
        let mut card = self.tutor.coach.card(&shared.words)?;
        card.topic = None;
        Some(card)
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Scene<'a> {
        let (Attempt { task, drawing, .. }, game) = (&self.attempt, self.attempt.game());
        let (marked, is_done) = (self.tutor.coach.marker(&shared.words), self.is_done());
        let is_guess = matches!(task, Goal::Safest | Goal::FiftyFifty | Goal::Decide);
        let odds = self.odds.as_ref().filter(|_| {
            is_done && is_guess && (*task != Goal::Decide || drawing.targets.is_empty())
        });
        let face = move |cell| {
            let is_shown = matches!(task, Goal::Shows(_)) && game.minefield().is_mine(cell);
            let tile = if is_shown { Tile::Mine } else { game.tile(cell) };
            let own = match () {
                () if drawing.start == Some(cell) && !game.is_open(cell) => Some(Mark::Start),
                () if odds.is_some() => drawing.targets.contains(&cell).then_some(Mark::Clue),
                () => drawing.rings.contains(&cell).then_some(Mark::Clue),
            };
            let odds = odds.and_then(|odds| odds.odds_at(game.size().index(cell), tile));
            match self.tutor.coach.is_open() {
                true => marked(cell, tile),
                false => Face { mark: own, odds, ..tile.into() },
            }
        };
        let held = self.attempt.held();
        let mut hud = Hud::of(game, held, game.minefield().level().mines(), None);
        hud.mood = if is_done { Some(Mood::Won) } else { hud.mood };
        Scene {
            held,
            handling: Handling::Play { hold_digs: false, click_chords: shared.settings.single_click_chord },
            spotlight: self.tutor.coach.spotlight.clone(),
            ..Scene::new(game.size(), hud, face)
        }
    }
}
