//! The coach's card: a lesson that is shown a step at a time, with its marks on the board.

use std::rc::Rc;

use saolei_api::{Mark, Marked, Step};
use saolei_rules::{Cell, Tile};

use crate::context::{Effect, Env};
use crate::route::Topic;
use crate::scene::{Face, Spotlight};
use crate::text::{Phrase, Worded, Words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Back,
    Next,
    Last,
    Close,
}

/// The steps of a hint before its proof: that there is a safe move, and where to look.
pub const BEFORE_PROOF: usize = 2;

#[derive(Default)]
pub struct Coach {
    lesson: Option<Worded<Step>>,
    step: usize,
    /// What the board is to bring into view. The coach's owner may point it too.
    pub spotlight: Spotlight,
}

/// The step that is on show.
pub struct Card {
    steps: Rc<Vec<Step>>,
    pub index: usize,
    /// The lesson that teaches what the step uses.
    pub topic: Option<Topic>,
}

impl Card {
    pub fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    pub fn count(&self) -> usize {
        self.steps.len()
    }
}

impl Coach {
    /// Starts a lesson at its first step.
    pub fn teach(&mut self, env: &mut Env, lesson: impl Fn(&Words) -> Vec<Step> + 'static) {
        self.show(lesson);
        self.present(env);
    }

    /// As [`Self::teach`], but the view and the cursor stay where they are.
    pub fn tell(&mut self, env: &mut Env, lesson: impl Fn(&Words) -> Vec<Step> + 'static) {
        let spotlight = self.spotlight.clone();
        self.teach(env, lesson);
        self.spotlight = spotlight;
    }

    /// As [`Self::tell`], but nothing is announced.
    pub fn show(&mut self, lesson: impl Fn(&Words) -> Vec<Step> + 'static) {
        (self.lesson, self.step) = (Some(Worded::new(lesson)), 0);
    }

    /// Says one thing, and marks at most one cell.
    pub fn say(&mut self, env: &mut Env, phrase: impl Into<Phrase>, mark: Option<Marked>) {
        let phrase = phrase.into();
        self.teach(env, move |words| vec![Step::new(words.say(&phrase), Vec::from_iter(mark))]);
    }

    /// Replaces a hint with one for the board as it now is, as near to its end as the last had come.
    pub fn revise(&mut self, env: &mut Env, lesson: impl Fn(&Words) -> Vec<Step> + 'static) {
        let before = self.card(&env.words);
        self.show(lesson);
        let (Some(before), Some(card)) = (before, self.card(&env.words)) else { return };
        let from_end = card.count().saturating_sub(before.count() - before.index);
        self.step =
            if before.index < BEFORE_PROOF { before.index } else { from_end.max(BEFORE_PROOF) };
        if self.card(&env.words).is_some_and(|card| card.step() != before.step()) {
            self.present(env);
        }
    }

    pub fn update(&mut self, message: Msg, env: &mut Env) {
        let Some(card) = self.card(&env.words) else { return };
        self.step = match message {
            Msg::Back => card.index.saturating_sub(1),
            Msg::Next => card.index + 1,
            Msg::Last => card.count(),
            Msg::Close => return self.close(),
        };
        self.present(env);
    }

    fn present(&mut self, env: &mut Env) {
        let Some(card) = self.card(&env.words) else { return };
        let Step { text, places, marks, .. } = card.step();
        env.emit(Effect::Announce([text, " ", places].concat()));
        self.spotlight = Spotlight::on(marks.iter().map(|marked| marked.0));
        // The keyboard's cursor goes to the answer, so that Enter plays it.
        self.spotlight.moves_cursor =
            matches!(marks.first(), Some(Marked(_, Mark::Safe | Mark::Guess)));
    }

    pub fn close(&mut self) {
        self.lesson = None;
    }

    pub fn is_open(&self) -> bool {
        self.lesson.is_some()
    }

    pub fn card(&self, words: &Rc<Words>) -> Option<Card> {
        let steps = self.lesson.as_ref()?.get(words);
        let index = self.step.min(steps.len().checked_sub(1)?);
        Some(Card { index, topic: steps[index].idea.and_then(Topic::of), steps })
    }

    /// Gives a cell's face, with whatever the step on show draws on it.
    pub fn marker(&self, words: &Rc<Words>) -> impl Fn(Cell, Tile) -> Face + use<> {
        let card = self.card(words);
        move |cell, tile| {
            let marked = card
                .as_ref()
                .and_then(|card| card.step().marks.iter().find(|marked| marked.0 == cell));
            Face { mark: marked.map(|marked| marked.1), ..tile.into() }
        }
    }
}
