//! Where puzzles come from: the solver, or the player's own lost games.

use std::rc::Rc;

use saolei_api::requests::{MakeGuessPuzzle, MakePuzzle};
use saolei_api::{GuessPuzzle, Position, Puzzle};
use saolei_rules::Cell;

use super::mistakes::{self, Blameless};
use super::rating;
use crate::context::Io;
use crate::jobs::{Failure, Priority};
use crate::route::Theme;

/// How many puzzles are made, of which the one nearest to the wanted difficulty is set.
const CANDIDATES: usize = 4;
/// A mixed puzzle's number is its seed, then its theme's place in [`Theme::RATED`] in these bits.
const THEME_BITS: u32 = 4;

pub enum Question {
    Safe(Rc<Puzzle>),
    Guess(GuessPuzzle),
}

pub struct Made {
    /// With the theme that it was asked for, this makes it again.
    pub number: u64,
    /// Its own theme, which is never mixed.
    pub theme: Theme,
    pub question: Question,
    pub difficulty: u32,
}

impl Question {
    pub fn position(&self) -> &Position {
        match self {
            Self::Safe(puzzle) => &puzzle.position,
            Self::Guess(puzzle) => &puzzle.position,
        }
    }

    /// Whether `cell` is the right answer, if it is an answer at all.
    pub fn judge(&self, cell: Cell) -> Option<bool> {
        match self {
            Self::Safe(puzzle) => Some(puzzle.safe.contains(&cell)),
            Self::Guess(puzzle) => {
                puzzle.choices.iter().position(|choice| choice.0 == cell).map(|place| place == 0)
            }
        }
    }
}

/// The solver's puzzle that an address names.
pub async fn numbered(io: &Io, theme: Theme, number: u64) -> Result<Option<Made>, Failure> {
    let (theme, seed) = match theme {
        Theme::Mixed => match Theme::RATED.get((number % (1 << THEME_BITS)) as usize) {
            Some(&theme) => (theme, number >> THEME_BITS),
            None => return Ok(None),
        },
        _ => (theme, number),
    };
    let (difficulty, question) = match theme {
        Theme::Graded(grade) => {
            let puzzle = io.jobs.run(&MakePuzzle::new(grade, seed), Priority::Waited).await?;
            (rating::of_puzzle(&puzzle), Question::Safe(Rc::new(puzzle)))
        }
        Theme::Guess => {
            let puzzle = io.jobs.run(&MakeGuessPuzzle::new(seed), Priority::Waited).await?;
            (rating::of_guess(&puzzle), Question::Guess(puzzle))
        }
        Theme::Mixed | Theme::Mistakes => return Ok(None),
    };
    Ok(Some(Made { number, theme, question, difficulty }))
}

/// A new puzzle of about this difficulty.
pub async fn fitting(io: &Io, theme: Theme, points: u32) -> Result<Option<Made>, Failure> {
    let mut made = Vec::new();
    for _ in 0..CANDIDATES {
        let (entropy, near) = (io.platform.entropy(), rating::themes_near(points));
        let (seed, kind) = (entropy >> 32, near[entropy as u16 as usize % near.len()]);
        let place = Theme::RATED.iter().position(|&rated| rated == kind).unwrap_or_default();
        let number = if theme == Theme::Mixed { seed << THEME_BITS | place as u64 } else { seed };
        made.extend(numbered(io, theme, number).await?);
    }
    Ok(made.into_iter().min_by_key(|made| made.difficulty.abs_diff(points)))
}

/// The mistake of the game `asked`, or else the next that is due after that of the `last`.
pub async fn mistake(
    io: &Io,
    asked: Option<u64>,
    last: Option<u64>,
    blameless: &Blameless,
) -> Result<Option<Made>, Failure> {
    Ok(mistakes::find(io, asked, last, blameless).await?.map(|(number, puzzle)| Made {
        number,
        theme: Theme::Mistakes,
        difficulty: rating::of_puzzle(&puzzle),
        question: Question::Safe(Rc::new(puzzle)),
    }))
}
