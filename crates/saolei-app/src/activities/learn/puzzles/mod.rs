//! Puzzles, one after another, each picked to suit the player's rating.

mod making;
mod mistakes;
mod posed;
mod rating;
pub mod rush;

use saolei_api::{Mark, Odds};
use saolei_rules::Cell;

pub use posed::describe;

use super::tutor::{self, Claim, Tutor};
use crate::coach::Card;
use crate::context::{Cx, Intent, Redraw, Shared, Task, Tune};
use crate::input::BoardInput;
use crate::jobs::Failure;
use crate::route::{Learning, Route, Theme};
use crate::scene::Scene;
use crate::text::{Key, Phrase, t};
use making::{Made, Question};
use mistakes::Blameless;
use posed::Posed;

pub enum Msg {
    Input(BoardInput),
    Next,
    /// Shows the solution, or its next step.
    Explain,
    Tutor(tutor::Msg),
    Made(Result<Option<Made>, Failure>),
}

/// What the first answer to a puzzle led to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Consequence {
    /// The rating changed by this much.
    Rated(i64),
    /// The mistake comes back in this many days.
    Scheduled(u32),
    /// The puzzle was reached by its address, so it may have been seen before.
    Unrated,
}

pub struct Practice {
    pub theme: Theme,
    posed: Option<Posed>,
    making: Task,
    tutor: Tutor,
    /// Whether the puzzle was picked for the player.
    is_fresh: bool,
    /// What came of it, once it has been solved, missed or explained.
    consequence: Option<Consequence>,
    is_solved: bool,
    /// Whether the last puzzle could not be made.
    pub has_failed: bool,
    blameless: Blameless,
    /// Puzzles solved at the first try, in a row.
    pub streak: u32,
}

impl Practice {
    pub fn new(theme: Theme, number: Option<u64>, cx: &mut Cx<Msg>) -> Self {
        let mut practice = Self {
            theme,
            posed: None,
            making: Task::default(),
            tutor: Tutor::default(),
            is_fresh: false,
            consequence: None,
            is_solved: false,
            has_failed: false,
            blameless: Blameless::default(),
            streak: 0,
        };
        practice.make(number, cx);
        practice
    }

    /// The address of the puzzle on show.
    pub fn address(&self) -> Learning {
        Learning::Puzzle(self.theme, self.posed.as_ref().map(|posed| posed.made.number))
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Input(_) | Msg::Explain if self.is_making() => cx.redraw_only(Redraw::Nothing),
            Msg::Input(BoardInput::Open(_)) if self.is_solved => self.make(None, cx),
            Msg::Input(input) if input.is_motion() => cx.redraw_only(Redraw::Nothing),
            Msg::Input(input) => {
                if let Some(cell) = self.posed.as_mut().and_then(|posed| posed.input(input)) {
                    self.answer(cell, cx);
                }
            }
            Msg::Next => self.make(None, cx),
            Msg::Explain => self.explain(cx),
            Msg::Tutor(message) => self.tutor.update(message, &mut cx.part(Msg::Tutor)),
            Msg::Made(Ok(made)) => self.pose(made, cx),
            Msg::Made(Err(failure)) => {
                (self.posed, self.has_failed) = (None, true);
                cx.notify(failure.into());
            }
        }
    }

    fn make(&mut self, number: Option<u64>, cx: &mut Cx<Msg>) {
        let (io, theme, blameless) = (cx.io.clone(), self.theme, self.blameless.clone());
        let last = self.posed.as_ref().map(|posed| posed.made.number);
        (self.is_fresh, self.has_failed) = (number.is_none(), false);
        self.making = cx.spawn(async move {
            Msg::Made(match (theme, number) {
                (Theme::Mistakes, _) => making::mistake(&io, number, last, &blameless).await,
                (_, Some(number)) => making::numbered(&io, theme, number).await,
                (_, None) => {
                    making::fitting(&io, theme, io.storage.achievements().rating.points).await
                }
            })
        });
    }

    fn pose(&mut self, made: Option<Made>, cx: &mut Cx<Msg>) {
        (self.posed, self.tutor) = (made.map(Posed::new), Tutor::default());
        (self.consequence, self.is_solved) = (None, false);
        cx.request(Intent::Settle(Route::Learning(self.address())));
        self.posed.iter().for_each(|posed| posed.introduce(self.theme, cx));
    }

    fn answer(&mut self, cell: Cell, cx: &mut Cx<Msg>) {
        let Some(is_right) = self.posed.as_ref().and_then(|posed| posed.made.question.judge(cell))
        else {
            return self.tutor.say(cx, t::PRACTICE_NOT_A_CHOICE.into(), Vec::new());
        };
        self.record(is_right, cx);
        let Some(posed) = &mut self.posed else { return };
        self.is_solved |= is_right;
        if is_right {
            super::sound(Tune::Open, cx);
        }
        match &posed.made.question {
            Question::Safe(_) if is_right => {
                self.tutor.say(cx, t::PRACTICE_RIGHT.into(), vec![(Mark::Safe, vec![cell])])
            }
            Question::Safe(_) => {
                self.tutor.object(posed.restore(), cell, Claim::Safe, &mut cx.part(Msg::Tutor))
            }
            Question::Guess(_) => self.show_guess(Some(cell), cx),
        }
    }

    /// Counts the first answer to a puzzle, and no other.
    fn record(&mut self, is_right: bool, cx: &mut Cx<Msg>) {
        let Some(Posed { made, .. }) = self.posed.as_ref().filter(|_| self.consequence.is_none())
        else {
            return;
        };
        let (today, mut consequence) = (cx.io.platform.today(), Consequence::Unrated);
        super::achieve(cx, |all| {
            let (revision, before) = (all.revision(made.number), all.rating);
            if self.theme == Theme::Mistakes {
                // Solving it again before its day shows nothing new.
                if revision.due <= today || !is_right {
                    all.revise(made.number, mistakes::after(revision, is_right, today));
                }
                consequence = Consequence::Scheduled(all.revision(made.number).due - today);
            } else if self.is_fresh {
                all.rating = rating::after(before, made.difficulty, is_right);
                consequence =
                    Consequence::Rated(i64::from(all.rating.points) - i64::from(before.points));
            }
        });
        (self.consequence, self.streak) =
            (Some(consequence), if is_right { self.streak + 1 } else { 0 });
    }

    fn show_guess(&mut self, chosen: Option<Cell>, cx: &mut Cx<Msg>) {
        let Some(Question::Guess(puzzle)) = self.posed.as_ref().map(|posed| &posed.made.question)
        else {
            return;
        };
        let (best, lowest) = puzzle.choices[0];
        let text: Phrase = match puzzle.choices.iter().find(|choice| Some(choice.0) == chosen) {
            Some(&(_, risk)) if risk > lowest => t::practice_guess_wrong(risk, lowest),
            Some(_) => t::practice_guess_right(lowest),
            None => t::practice_guess_shown(lowest),
        };
        let is_far = matches!(
            puzzle.analysis.odds[puzzle.position.level().size().index(best)],
            Odds::Far(_)
        );
        let text = if is_far { t::practice_why_far(text) } else { t::practice_why_near(text) };
        self.is_solved = true;
        self.tutor.say(cx, text, vec![(Mark::Guess, vec![best])]);
    }

    fn explain(&mut self, cx: &mut Cx<Msg>) {
        self.record(false, cx);
        let Some(posed) = self.posed.as_mut().filter(|_| !self.tutor.goes_on(cx)) else { return };
        posed.restore();
        let Question::Safe(puzzle) = &posed.made.question else { return self.show_guess(None, cx) };
        let puzzle = puzzle.clone();
        self.tutor.teach(cx, move |words| words.coach().solution(&puzzle));
    }

    pub fn is_making(&self) -> bool {
        self.making.is_running()
    }

    /// What the puzzle on show asks.
    pub fn task(&self) -> Option<Key> {
        Some(self.posed.as_ref()?.task(self.theme))
    }

    /// What came of the puzzle, and its difficulty, which would be a clue any earlier.
    pub fn result(&self) -> Option<(Consequence, u32)> {
        self.consequence.zip(self.posed.as_ref().map(|posed| posed.made.difficulty))
    }

    pub fn card(&self, shared: &Shared) -> Option<Card> {
        self.tutor.coach.card(&shared.words)
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Option<Scene<'a>> {
        Some(self.posed.as_ref()?.scene(&self.tutor.coach, self.consequence.is_some(), shared))
    }
}
