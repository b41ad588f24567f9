//! A puzzle on the board.

use saolei_api::{Grade, Mark, Position};
use saolei_rules::{Cell, Tile};

use super::making::{Made, Question};
use crate::activities::learn::set_board;
use crate::coach::Coach;
use crate::context::{Env, Shared};
use crate::input::BoardInput;
use crate::route::Theme;
use crate::scene::{Face, Handling, Hud, Scene};
use crate::text::{Key, t};

/// A theme's name, and what its puzzles ask.
pub fn describe(theme: Theme) -> (Key, Key) {
    match theme {
        Theme::Mixed => (t::PRACTICE_MIXED, t::PRACTICE_TASK_MIXED),
        Theme::Graded(Grade::Easy) => (t::PRACTICE_EASY, t::PRACTICE_TASK_EASY),
        Theme::Graded(Grade::Medium) => (t::PRACTICE_MEDIUM, t::PRACTICE_TASK_MEDIUM),
        Theme::Graded(Grade::Hard) => (t::PRACTICE_HARD, t::PRACTICE_TASK_HARD),
        Theme::Graded(Grade::Expert) => (t::PRACTICE_EXPERT, t::PRACTICE_TASK_EXPERT),
        Theme::Guess => (t::PRACTICE_GUESS, t::PRACTICE_TASK_GUESS),
        Theme::Mistakes => (t::PRACTICE_MISTAKES, t::PRACTICE_TASK_MISTAKES),
    }
}

pub struct Posed {
    pub made: Made,
    /// With the player's own flags.
    position: Position,
}

impl Posed {
    pub fn new(made: Made) -> Self {
        Self { position: made.question.position().clone(), made }
    }

    /// What it asks, when it was set under the theme `asked`. A mixed one keeps its kind to itself.
    pub fn task(&self, asked: Theme) -> Key {
        describe(if self.made.theme == Theme::Guess { Theme::Guess } else { asked }).1
    }

    pub fn introduce(&self, asked: Theme, env: &mut Env) {
        set_board(&[self.task(asked)], &self.choices(), env);
    }

    /// The cells to choose from, if only some may be.
    fn choices(&self) -> Vec<Cell> {
        let Question::Guess(puzzle) = &self.made.question else { return Vec::new() };
        // In row order, since the safest comes first.
        let is_offered = |&cell: &Cell| puzzle.choices.iter().any(|choice| choice.0 == cell);
        self.position.level().size().cells().filter(is_offered).collect()
    }

    /// Takes a flag, or gives the covered cell that was chosen.
    pub fn input(&mut self, input: BoardInput) -> Option<Cell> {
        let (cell, marking) = input.pick(self.position.level().size())?;
        if marking {
            self.position.toggle_flag(cell);
        }
        (!marking && self.position.tile(cell) == Tile::Covered).then_some(cell)
    }

    /// Takes the player's flags off, since explanations count those that the puzzle came with.
    pub fn restore(&mut self) -> Position {
        self.position = self.made.question.position().clone();
        self.position.clone()
    }

    pub fn scene<'a>(&'a self, coach: &Coach, shows_odds: bool, shared: &Shared) -> Scene<'a> {
        let (size, marked) = (self.position.level().size(), coach.marker(&shared.words));
        let face = move |cell| {
            let face = marked(cell, self.position.tile(cell));
            let Question::Guess(puzzle) = &self.made.question else { return face };
            let ring = self.made.question.judge(cell).map(|_| Mark::Clue);
            let odds = puzzle.analysis.odds_at(size.index(cell), face.tile).filter(|_| shows_odds);
            Face { mark: face.mark.or(ring), odds, ..face }
        };
        let scene = Scene::new(size, Hud::of_position(&self.position), face);
        Scene { handling: Handling::PLAIN, spotlight: coach.spotlight.clone(), ..scene }
    }
}
