//! A lesson in hand: one of its boards, with the coach beside it.

mod attempt;
mod controls;
mod slips;

use saolei_api::requests::Analyse;
use saolei_api::{Analysis, Mark, Position, Step};
use saolei_rules::{Action, Input, Status, Tile};

pub use controls::Device;

use super::course::{Exercise, Goal, Lesson};
use super::tutor::{self, Claim, Tutor};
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
    tutor: Tutor,
    /// Whether this is the last board, and all of them have been done.
    pub is_complete: bool,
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
            tutor: Tutor::default(),
            is_complete: false,
        };
        sitting.analyse(cx);
        sitting.introduce(cx);
        sitting
    }

    fn introduce(&mut self, cx: &mut Cx<Msg>) {
        let drawing = &self.attempt.drawing;
        super::set_board(
            &[vec![self.exercise().text], self.instructions()].concat(),
            &drawing.rings,
            cx,
        );
        if let Some(cell) = drawing.start.or(drawing.rings.first().copied()) {
            self.tutor.coach.spotlight = Spotlight::cursor(cell);
        }
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Input(BoardInput::Open(_)) | Msg::Continue if self.is_done() => {
                cx.request(Intent::Go(self.next()))
            }
            Msg::Restart => *self = Self::new(self.lesson.topic, self.board, self.device, cx),
            Msg::Tutor(message) => self.tutor.update(message, &mut cx.part(Msg::Tutor)),
            Msg::Analysed(Ok(odds)) => {
                self.odds = Some(odds);
                self.catch_up(cx);
            }
            Msg::Analysed(Err(failure)) => {
                self.waiting.clear();
                cx.notify(failure.into());
            }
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
        }
    }

    fn position(&self) -> Position {
        Position::of(self.attempt.game(), self.attempt.game().minefield().level())
    }

    fn analyse(&mut self, cx: &mut Cx<Msg>) {
        self.odds = None;
        self.analysing =
            cx.ask(&Analyse::new(self.position(), false), Priority::Move, Msg::Analysed);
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
                Err(slip) => match slips::reply(slip, &self.attempt, odds) {
                    Reply::Say(text, marks) => self.tutor.say(cx, text, marks),
                    Reply::Examine(cell, claim) => {
                        self.tutor.object(self.position(), cell, claim, &mut cx.part(Msg::Tutor))
                    }
                },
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

    fn moved(&mut self, action: Action, cx: &mut Cx<Msg>) {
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
        let more = self.still_to_do().into_iter();
        let said = more.fold(said, |said, more| t::tile_with(said, more).into());
        let said = cx.words.value(&said);
        cx.emit(Effect::Announce(said));
        super::sound(tune, cx);
        if self.attempt.was_beside_the_point(action) {
            self.tutor.say(cx, t::LESSON_ALSO_RIGHT.into(), Vec::new());
        }
        if tune == Tune::Open {
            self.analyse(cx);
        }
    }

    fn finish(&mut self, cx: &mut Cx<Msg>) {
        self.tutor.close();
        super::achieve(cx, |all| all.finish(self.lesson.topic.name(), self.board));
        let to_do = self.lesson.next_board(&cx.io.storage.achievements());
        self.is_complete = self.is_last() && to_do.is_none();
        super::sound(if self.is_complete { Tune::Win } else { Tune::Open }, cx);
        let onward = (self.device == Device::Keys).then_some(t::HOW_CONTINUE_KEYS);
        let said = [self.praise()].into_iter().chain(self.morals()).chain(onward);
        let said = cx.words.coach().join(&Vec::from_iter(said.map(|key| cx.words.get(key).into())));
        cx.emit(Effect::Announce(said));
    }

    fn help(&mut self, cx: &mut Cx<Msg>) {
        if self.tutor.goes_on(cx) {
            return;
        }
        let (attempt, position) = (&self.attempt, self.position());
        let targets = attempt.drawing.targets.clone();
        let (text, mark) = match attempt.goal {
            Goal::Shows(_) => (t::HELP_SHOWS, Mark::Safe),
            Goal::Safest => (t::HELP_SAFEST, Mark::Guess),
            Goal::FiftyFifty => (t::HELP_FIFTY_FIFTY, Mark::Shaded),
            Goal::Opening => (t::HELP_OPENING, Mark::Safe),
            Goal::Decide if targets.is_empty() => (t::HELP_STUCK, Mark::Shaded),
            _ if attempt.game().status() == Status::Ready => (t::DAILY_START, Mark::Start),
            _ => {
                let (near, cx) = (attempt.game().just_opened().first(), &mut cx.part(Msg::Tutor));
                return match attempt.next_target() {
                    Some(cell) => self.tutor.prove(position, cell, cx),
                    None => self.tutor.hint(position, near.copied(), cx),
                };
            }
        };
        let cells = attempt.drawing.start.map_or(targets, |start| vec![start]);
        self.tutor.say(cx, text.into(), vec![(mark, cells)]);
    }

    pub fn exercise(&self) -> &'static Exercise {
        &self.lesson.exercises[self.board]
    }

    pub fn instructions(&self) -> Vec<Key> {
        self.device.instructions(self.attempt.goal, self.attempt.drawing.has_flagging)
    }

    /// How many flags and safe cells are left, unless that would give the answer away.
    pub fn still_to_do(&self) -> Vec<Value> {
        if self.attempt.goal.is_choice() || self.attempt.goal == Goal::Decide {
            return Vec::new();
        }
        let [mines, safe] =
            [Claim::Mine, Claim::Safe].map(|claim| self.attempt.left(claim).count());
        let parts = [(mines, t::lesson_to_flag(mines)), (safe, t::lesson_to_open(safe))];
        parts.into_iter().filter(|part| part.0 > 0).map(|part| part.1.into()).collect()
    }

    pub fn is_done(&self) -> bool {
        self.attempt.is_done()
    }

    fn is_last(&self) -> bool {
        self.board + 1 == self.lesson.exercises.len()
    }

    pub fn praise(&self) -> Key {
        if self.is_complete { t::LESSON_FINISHED } else { t::LESSON_RIGHT }
    }

    /// What there is to add once the board is done.
    pub fn morals(&self) -> Vec<Key> {
        let Attempt { goal, drawing, made_one_and_a_half, .. } = &self.attempt;
        let own = match goal {
            Goal::OneAndAHalf if self.device == Device::Mouse && !made_one_and_a_half => {
                Some(t::LESSON_TWO_CLICKS)
            }
            Goal::Shows(1..) => Some(t::LESSON_SHOWS),
            Goal::Safest => Some(t::LESSON_ODDS_SHOWN),
            Goal::Decide if drawing.targets.is_empty() => Some(t::LESSON_WAS_STUCK),
            Goal::FiftyFifty => Some(t::HELP_FIFTY_FIFTY),
            _ => None,
        };
        own.into_iter().chain(self.is_last().then_some(self.lesson.rule)).collect()
    }

    /// Where the course goes on from this board.
    pub fn next(&self) -> Route {
        let board = |topic, board| Route::Learning(Learning::Lesson(topic, Some(board)));
        match self.is_last() {
            false => board(self.lesson.topic, self.board + 1),
            true if !self.is_complete => Route::lesson(self.lesson.topic),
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
        let (Attempt { goal, drawing, .. }, game) = (&self.attempt, self.attempt.game());
        let (marked, is_done) = (self.tutor.coach.marker(&shared.words), self.is_done());
        let is_guess = matches!(goal, Goal::Safest | Goal::FiftyFifty | Goal::Decide);
        let odds = self.odds.as_ref().filter(|_| {
            is_done && is_guess && (*goal != Goal::Decide || drawing.targets.is_empty())
        });
        // The board's own rings give way to a step that points at numbers itself.
        let points = |step: &Step| {
            step.marks.iter().any(|marked| matches!(game.tile(marked.0), Tile::Open(_)))
        };
        let has_rings = !self.card(shared).is_some_and(|card| points(card.step()));
        let face = move |cell| {
            let is_shown = matches!(goal, Goal::Shows(_)) && game.minefield().is_mine(cell);
            let tile = if is_shown { Tile::Mine } else { game.tile(cell) };
            let own = match () {
                () if drawing.start == Some(cell) && !game.is_open(cell) => Some(Mark::Start),
                () if odds.is_some() => drawing.targets.contains(&cell).then_some(Mark::Clue),
                () => (has_rings && drawing.rings.contains(&cell)).then_some(Mark::Clue),
            };
            let odds = odds.and_then(|odds| odds.odds_at(game.size().index(cell), tile));
            Face { mark: marked(cell, tile).mark.or(own), odds, ..tile.into() }
        };
        let held = self.attempt.held();
        let mut hud = Hud::of(game, held, game.minefield().level().mines(), None);
        hud.mood = if is_done { Some(Mood::Won) } else { hud.mood };
        Scene {
            held,
            handling: Handling::Play {
                hold_digs: false,
                click_chords: shared.settings.single_click_chord,
            },
            spotlight: self.tutor.coach.spotlight.clone(),
            ..Scene::new(game.size(), hud, face)
        }
    }
}
