//! The course, as data. A test has the solver confirm each answer, and the idea that it needs.

mod basics;
mod drawing;
mod guessing;
mod patterns;
mod shapes;
mod speed;

pub use drawing::Drawing;

use crate::route::Topic;
use crate::stored::learning::Achievements;
use crate::text::{Key, t};

pub struct Chapter {
    pub title: Key,
    pub lessons: &'static [Lesson],
}

pub struct Lesson {
    pub topic: Topic,
    pub title: Key,
    /// What it teaches, in a sentence to remember.
    pub rule: Key,
    pub exercises: &'static [Exercise],
}

/// One board of a lesson.
pub struct Exercise {
    pub goal: Goal,
    pub text: Key,
    /// See [`Drawing`].
    pub rows: &'static [&'static str],
}

/// What is to be done with an exercise's targets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The mines are shown. Open a cell that will show this number.
    Shows(u8),
    /// Open those that are safe, and flag those that are mines.
    Find,
    /// The same, opening only by chords.
    Chord,
    /// The same, with the flag and the chord in one movement if there is a mouse.
    OneAndAHalf,
    /// Open them, without placing a flag.
    Flagless,
    /// Win the game.
    Clear,
    /// Open them, or say that a guess is needed if there are none.
    Decide,
    /// Choose one: they have the lowest odds.
    Safest,
    /// Choose one: they make up a 50/50.
    FiftyFifty,
    /// Open one: they are sure to be empty.
    Opening,
}

pub static CHAPTERS: [Chapter; 5] = [
    Chapter { title: t::CHAPTER_BASICS, lessons: basics::LESSONS },
    Chapter { title: t::CHAPTER_PATTERNS, lessons: patterns::LESSONS },
    Chapter { title: t::CHAPTER_SHAPES, lessons: shapes::LESSONS },
    Chapter { title: t::CHAPTER_GUESSING, lessons: guessing::LESSONS },
    Chapter { title: t::CHAPTER_SPEED, lessons: speed::LESSONS },
];

/// The lessons whose first board is a picture of a pattern.
pub const PATTERNS: [Topic; 12] = [
    Topic::FindMine,
    Topic::FindSafe,
    Topic::OneOne,
    Topic::OneTwo,
    Topic::OneTwoOne,
    Topic::OneTwoTwoOne,
    Topic::KnownMines,
    Topic::Corners,
    Topic::Holes,
    Topic::Triangles,
    Topic::Chains,
    Topic::FiftyFifty,
];

pub fn lessons() -> impl Iterator<Item = &'static Lesson> {
    CHAPTERS.iter().flat_map(|chapter| chapter.lessons)
}

/// The first lesson that is still to be finished.
pub fn next_lesson(achievements: &Achievements) -> Option<&'static Lesson> {
    lessons().find(|lesson| lesson.next_board(achievements).is_some())
}

impl Lesson {
    pub fn on(topic: Topic) -> &'static Self {
        lessons().find(|lesson| lesson.topic == topic).expect("every topic has a lesson")
    }

    /// Whether each board has been done.
    pub fn done(&self, achievements: &Achievements) -> impl Iterator<Item = bool> {
        (0..self.exercises.len()).map(|board| achievements.has_done(self.topic.name(), board))
    }

    pub fn next_board(&self, achievements: &Achievements) -> Option<usize> {
        self.done(achievements).position(|is_done| !is_done)
    }
}

impl Goal {
    /// Whether one target is enough.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Shows(_) | Self::Safest | Self::FiftyFifty | Self::Opening)
    }
}
