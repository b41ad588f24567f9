//! Learn: short puzzles in which to find a safe cell.

mod making;

use std::rc::Rc;

use saolei_api::{Grade, Mark, Marked, Position, Puzzle};
use saolei_rules::{Cell, Tile};

use super::Activity;
use crate::coach::{self, Card, Coach};
use crate::context::{Cx, Effect, Intent, News, Redraw, Shared, Task};
use crate::input::{BoardInput, Shortcut};
use crate::jobs::Failure;
use crate::route::{Route, Theme};
use crate::scene::{Handling, Hud, Scene};
use crate::text::{Key, t};

pub enum Msg {
    Input(BoardInput),
    Next,
    /// Shows the solution, or its next step.
    Explain,
    Coach(coach::Msg),
    /// The puzzle and its number, if there is one to be had.
    Made(Result<Option<(u64, Puzzle)>, Failure>),
}

#[derive(Default)]
pub struct Learn {
    /// The kind of puzzle on show.
    theme: Option<Theme>,
    posed: Option<Posed>,
    making: Option<Task>,
    coach: Coach,
    /// Puzzles solved at the first try, in a row.
    streak: u32,
}

struct Posed {
    theme: Theme,
    number: u64,
    puzzle: Rc<Puzzle>,
    /// With the player's own flags.
    position: Position,
    /// Whether it has been solved, missed or explained.
    tried: bool,
    explaining: bool,
}

/// A theme's name, and what its puzzles ask.
pub fn describe(theme: Theme) -> (Key, Key) {
    match theme {
        Theme::Graded(Grade::Easy) => (t::PRACTICE_EASY, t::PRACTICE_TASK_EASY),
        Theme::Graded(Grade::Medium) => (t::PRACTICE_MEDIUM, t::PRACTICE_TASK_MEDIUM),
        Theme::Graded(Grade::Hard) => (t::PRACTICE_HARD, t::PRACTICE_TASK_HARD),
        Theme::Graded(Grade::Expert) => (t::PRACTICE_EXPERT, t::PRACTICE_TASK_EXPERT),
        Theme::Mistakes => (t::PRACTICE_MISTAKES, t::PRACTICE_TASK_MISTAKES),
    }
}

impl Activity for Learn {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Input(input) => match self.posed.as_ref().and_then(|posed| input.pick(posed.position.level().size())) {
                Some((cell, marking)) => self.answer(cell, marking, cx),
                None => cx.redraw_only(Redraw::Nothing),
            },
            Msg::Next => self.make(None, cx),
            Msg::Explain => self.explain(cx),
            Msg::Coach(message) => self.coach.update(message, cx),
            Msg::Made(made) => {
                (self.making, self.posed) = (None, None);
                match made {
                    Ok(made) => made.into_iter().for_each(|(number, puzzle)| self.pose(number, puzzle, cx)),
                    Err(failure) => cx.notify(failure.into()),
                }
            }
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        let News::Arrived(route) = news else { return };
        (self.theme, self.making) = (None, None);
        if let Route::Puzzle(theme, number) = *route {
            self.theme = Some(theme);
            self.posed.take_if(|posed| (posed.theme, Some(posed.number)) != (theme, number));
            if self.posed.is_none() {
                self.make(number, cx);
            }
        }
    }

    fn key(&mut self, key: Shortcut, cx: &mut Cx<Msg>) -> bool {
        match key {
            _ if self.theme.is_none() => return false,
            Shortcut::NewGame => self.update(Msg::Next, cx),
            Shortcut::Hint => self.update(Msg::Explain, cx),
            Shortcut::Escape => cx.request(Intent::Go(Route::Learn)),
            _ => return false,
        }
        true
    }
}

impl Learn {
    fn make(&mut self, number: Option<u64>, cx: &mut Cx<Msg>) {
        let Some(theme) = self.theme else { return };
        let made = making::make(cx.io.clone(), theme, number, self.posed.as_ref().map(|posed| posed.number));
        self.making = Some(cx.spawn(async { Msg::Made(made.await) }));
    }

    fn pose(&mut self, number: u64, puzzle: Puzzle, cx: &mut Cx<Msg>) {
        let Some(theme) = self.theme else { return };
        let position = puzzle.position.clone();
        self.posed = Some(Posed { theme, number, puzzle: Rc::new(puzzle), position, tried: false, explaining: false });
        self.coach.say(cx, describe(theme).1, None);
        cx.request(Intent::Settle(Route::Puzzle(theme, Some(number))));
        cx.emit(Effect::FocusBoard);
    }

    fn answer(&mut self, cell: Cell, marking: bool, cx: &mut Cx<Msg>) {
        let Some(posed) = &mut self.posed else { return };
        let (verdict, mark) = match () {
            () if marking => return posed.position.toggle_flag(cell),
            () if posed.position.tile(cell) != Tile::Covered => return,
            () if posed.puzzle.safe.contains(&cell) => (t::PRACTICE_RIGHT, Mark::Safe),
            () if posed.puzzle.mines.contains(&cell) => (t::PRACTICE_MINE, Mark::Mine),
            () => (t::PRACTICE_UNPROVEN, Mark::Fault),
        };
        if !std::mem::replace(&mut posed.tried, true) {
            self.streak = if mark == Mark::Safe { self.streak + 1 } else { 0 };
        }
        posed.explaining = false;
        self.coach.say(cx, verdict, Some(Marked(cell, mark)));
    }

    fn explain(&mut self, cx: &mut Cx<Msg>) {
        let Some(posed) = &mut self.posed else { return };
        if !std::mem::replace(&mut posed.tried, true) {
            self.streak = 0;
        }
        if std::mem::replace(&mut posed.explaining, true) {
            return self.coach.update(coach::Msg::Next, cx);
        }
        // The solution counts the flags that the puzzle came with.
        posed.position = posed.puzzle.position.clone();
        let puzzle = posed.puzzle.clone();
        self.coach.teach(cx, move |words| words.coach().solution(&puzzle));
    }

    pub fn theme(&self) -> Option<Theme> {
        self.theme
    }

    pub fn is_making(&self) -> bool {
        self.making.is_some()
    }

    pub fn streak(&self) -> u32 {
        self.streak
    }

    pub fn card(&self, shared: &Shared) -> Option<Card> {
        self.posed.as_ref().and_then(|_| self.coach.card(&shared.words))
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Option<Scene<'a>> {
        let (position, marked) = (&self.posed.as_ref()?.position, self.coach.marker(&shared.words));
        let scene = Scene::new(position.level().size(), Hud::of_position(position), move |cell| marked(cell, position.tile(cell)));
        Some(Scene { handling: Handling::PLAIN, spotlight: self.coach.spotlight.clone(), ..scene })
    }
}
