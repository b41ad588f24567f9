//! Learn: the course, the patterns, puzzles and the rush.

pub mod course;
pub mod lesson;
pub mod puzzles;
pub mod tutor;

use saolei_api::Mark;
use saolei_rules::Cell;

use super::Activity;
use crate::coach;
use crate::context::{Cx, Effect, Env, Intent, News, Shared, Tune};
use crate::input::Shortcut;
use crate::route::{Learning, Route, Topic};
use crate::scene::Scene;
use crate::stored::learning::Achievements;
use crate::text::Key;
use course::Lesson;
use lesson::{Device, Sitting};
use puzzles::Practice;
use puzzles::rush::{self, Rush};

pub enum Msg {
    Lesson(lesson::Msg),
    Practice(puzzles::Msg),
    Rush(rush::Msg),
}

/// What is on show.
#[derive(Default)]
pub enum Screen {
    /// Another place is.
    #[default]
    None,
    Home,
    Patterns,
    Lesson(Box<Sitting>),
    Practice(Box<Practice>),
    Rush(Box<Rush>),
}

#[derive(Default)]
pub struct Learn {
    screen: Screen,
    /// What was last used on a lesson's board.
    device: Option<Device>,
    /// The rush whose misses are being studied.
    rush: Option<Box<Rush>>,
}

/// Stores an achievement, and tells the player if that fails.
fn achieve(env: &mut Env, change: impl FnOnce(&mut Achievements)) {
    if let Err(fault) = env.io.storage.achieve(change) {
        env.notify(fault.into());
    }
}

/// Hands a new board the keyboard, and tells a screen reader its task and where its rings are.
fn set_board(task: &[Key], rings: &[Cell], env: &mut Env) {
    let (wording, texts) = (env.words.coach(), task.iter().map(|&key| env.words.get(key).into()));
    let step = wording.remark(wording.join(&Vec::from_iter(texts)), &[(Mark::Clue, rings)]);
    let said = wording.join(&[step.text, step.places]);
    env.emit(Effect::Announce(said));
    env.emit(Effect::FocusBoard);
}

fn sound(tune: Tune, env: &mut Env) {
    if env.settings.sound {
        env.emit(Effect::Sound(tune));
    }
}

impl Activity for Learn {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match (message, &mut self.screen) {
            (Msg::Lesson(message), Screen::Lesson(sitting)) => {
                sitting.update(message, &mut cx.part(Msg::Lesson));
                self.device = Some(sitting.device);
            }
            (Msg::Practice(message), Screen::Practice(practice)) => {
                practice.update(message, &mut cx.part(Msg::Practice))
            }
            (Msg::Rush(message), Screen::Rush(rush)) => {
                rush.update(message, &mut cx.part(Msg::Rush))
            }
            _ => {}
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        let News::Arrived(route) = news else { return };
        let ended = match std::mem::take(&mut self.screen) {
            Screen::Rush(rush) => Some(rush).filter(|rush| rush.is_over),
            _ => self.rush.take(),
        };
        self.screen = match *route {
            Route::Learn => Screen::Home,
            Route::Learning(Learning::Patterns) => Screen::Patterns,
            Route::Learning(Learning::Lesson(topic, board)) => self.sit(topic, board, cx),
            Route::Learning(Learning::Puzzle(theme, number)) => {
                self.rush = ended;
                Screen::Practice(Box::new(Practice::new(
                    theme,
                    number,
                    &mut cx.part(Msg::Practice),
                )))
            }
            Route::Learning(Learning::Rush) => Screen::Rush(ended.unwrap_or_default()),
            _ => Screen::None,
        };
    }

    fn key(&mut self, key: Shortcut, cx: &mut Cx<Msg>) -> bool {
        let message = match (key, &self.screen) {
            (_, Screen::None | Screen::Home) => return false,
            // A stray key does not end a rush.
            (Shortcut::NewGame | Shortcut::Escape, Screen::Rush(rush)) if rush.is_under_way() => {
                return true;
            }
            (Shortcut::Escape, Screen::Lesson(sitting)) if sitting.card(cx).is_some() => {
                Msg::Lesson(lesson::Msg::Tutor(tutor::Msg::Coach(coach::Msg::Close)))
            }
            (Shortcut::Escape, _) => {
                cx.request(Intent::Go(Route::Learn));
                return true;
            }
            (Shortcut::NewGame, Screen::Lesson(_)) => Msg::Lesson(lesson::Msg::Continue),
            (Shortcut::Retry, Screen::Lesson(_)) => Msg::Lesson(lesson::Msg::Restart),
            (Shortcut::Hint, Screen::Lesson(_)) => Msg::Lesson(lesson::Msg::Help),
            (Shortcut::NewGame, Screen::Practice(_)) => Msg::Practice(puzzles::Msg::Next),
            (Shortcut::Hint, Screen::Practice(_)) => Msg::Practice(puzzles::Msg::Explain),
            (Shortcut::NewGame, Screen::Rush(_)) => Msg::Rush(rush::Msg::Start),
            _ => return false,
        };
        self.update(message, cx);
        true
    }
}

impl Learn {
    fn sit(&self, topic: Topic, asked: Option<usize>, cx: &mut Cx<Msg>) -> Screen {
        cx.change_settings(&|settings| settings.offer_lessons = false);
        let lesson = Lesson::on(topic);
        let board = asked.filter(|&board| board < lesson.exercises.len());
        let board = board.or_else(|| lesson.next_board(&cx.io.storage.achievements())).unwrap_or(0);
        if Some(board) != asked {
            cx.request(Intent::Settle(Route::Learning(Learning::Lesson(topic, Some(board)))));
        }
        let usual = if cx.io.platform.is_touched() { Device::Finger } else { Device::Mouse };
        let device = self.device.unwrap_or(usual);
        Screen::Lesson(Box::new(Sitting::new(topic, board, device, &mut cx.part(Msg::Lesson))))
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Option<Scene<'a>> {
        match &self.screen {
            Screen::Lesson(sitting) => Some(sitting.scene(shared)),
            Screen::Practice(practice) => practice.scene(shared),
            Screen::Rush(rush) => rush.scene(shared),
            Screen::None | Screen::Home | Screen::Patterns => None,
        }
    }
}
