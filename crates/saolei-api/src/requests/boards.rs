//! Requests for something to play.

use saolei_rules::{Cell, Level, Rng};
use saolei_solver::coach;
use saolei_solver::generate::{self, GenerateError};
use saolei_solver::{Budget, odds};

use super::{Request, request};
use crate::{Board, Error, Grade, Position, Puzzle};

request! {
    /// Makes a board that needs no guess. It fails if the level is too large or too dense, or if
    /// no such board turns up.
    NoGuess {
        /// The size and the number of mines.
        level: Level,
        /// The first click.
        start: Cell,
        /// The hardest reasoning that it must need, if that matters.
        grade: Option<Grade>,
        /// Picks the board.
        seed: u64,
    }
}

impl Request for NoGuess {
    type Reply = Board;

    fn answer(&self) -> Result<Board, Error> {
        let grade = self.grade.map(Into::into);
        board(generate::no_guess(self.level, self.start, grade, &mut Rng::new(self.seed)))
    }
}

request! {
    /// Makes the board of the day, the same for everyone. The three standard levels do not fail.
    Daily {
        /// The size and the number of mines.
        level: Level,
        /// Days since 1970-01-01.
        day: u32,
    }
}

impl Request for Daily {
    type Reply = Board;

    fn answer(&self) -> Result<Board, Error> {
        board(generate::daily(self.level, self.day))
    }
}

fn board(made: Result<generate::Board, GenerateError>) -> Result<Board, Error> {
    let made = made.map_err(|error| match error {
        GenerateError::TooLarge => Error::TooLarge { side: generate::MAX_SIDE },
        GenerateError::OffBoard(cell) => Error::OffBoard { cell },
        GenerateError::TooDense { room } => Error::TooDense { room },
        GenerateError::GradeNotReached(grade) => Error::GradeNotReached { grade: grade.into() },
        _ => Error::NoBoard,
    })?;
    Ok(Board { field: made.minefield, start: Some(made.start), grade: Some(made.grade.into()) })
}

request! {
    /// Makes a small position that calls for exactly one step, of one kind of reasoning.
    MakePuzzle {
        /// The kind.
        grade: Grade,
        /// Picks the puzzle.
        seed: u64,
    }
}

impl Request for MakePuzzle {
    type Reply = Puzzle;

    fn answer(&self) -> Result<Puzzle, Error> {
        let made = coach::puzzle(self.grade.into(), &mut Rng::new(self.seed));
        let odds = odds::exact(&made.clues, Budget::default()).map_err(|_| Error::OutOfBudget)?;
        Ok(Puzzle::of(Position::from_clues(&made.clues, &made.flags), &odds, &made.proof))
    }
}
