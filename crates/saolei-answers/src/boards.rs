//! Ordinary and no-guess boards, made to order.

use std::ops::RangeInclusive;

use saolei_formats::link;
use saolei_rules::{BoardError, Cell, FirstClick, Level, Minefield, Rng, Shape};
use saolei_solver::deduce::Grade;
use saolei_solver::generate::{GenerateError, no_guess_where};
use saolei_solver::strategy::first_move;
use serde::Serialize;

use crate::{Dialect, Error, Kind};

/// How many cells may be laid in search of one ordinary board with the right 3BV.
const SEARCH_CELLS: usize = 100_000_000;

/// What kind of board to make.
#[derive(Debug, Clone)]
pub struct Recipe {
    pub level: Level,
    /// Without one, the first click is an opening if the mines leave room.
    pub first_click: Option<FirstClick>,
    pub no_guess: bool,
    pub difficulty: Option<Grade>,
    pub bbbv: Option<RangeInclusive<u32>>,
    pub dialect: Dialect,
}

#[derive(Debug, Clone)]
pub struct Board {
    pub field: Minefield,
    pub start: Option<Cell>,
    /// The grade of a no-guess board.
    pub difficulty: Option<Grade>,
    pub repaired: bool,
    /// The seed that it was made from, unless it was read.
    pub seed: Option<u64>,
    /// Which board of that seed it is, from 0.
    pub index: Option<u64>,
}

impl Recipe {
    /// The first click unless another is chosen: the centre, or under a rule, the solver's.
    pub fn usual_start(&self) -> Cell {
        let size = self.level.size();
        match self.first_click {
            Some(rule) => first_move(self.level, rule),
            None => Cell::new(size.width() / 2, size.height() / 2),
        }
    }

    /// Draws board `index` of `seed`. Each has a stream of its own, as each game of `simulate` has.
    pub fn draw(&self, start: Cell, seed: u64, index: u64) -> Result<Board, Error> {
        let (level, size) = (self.level, self.level.size());
        if !size.contains(start) {
            return Err(BoardError::OffBoard(start).into());
        }
        let (mines, room) = (level.mines(), (size.area() - size.block(start).count()) as u32);
        let roomiest = if mines <= room { FirstClick::Opening } else { FirstClick::Safe };
        let rule = self.first_click.unwrap_or(roomiest);
        if rule == FirstClick::Opening && mines > room {
            return Err(BoardError::TooManyMines { mines, room }.into());
        }

        let (mut tries, mut lowest, mut highest) = (0, u32::MAX, 0);
        let mut is_in_range = |field: &Minefield| {
            self.bbbv.as_ref().is_none_or(|range| {
                let bbbv = Shape::of(field).bbbv();
                (tries, lowest, highest) = (tries + 1, lowest.min(bbbv), highest.max(bbbv));
                range.contains(&bbbv)
            })
        };
        let rng = &mut Rng::with_stream(seed, index);
        let plain = |field| Board {
            seed: Some(seed),
            index: Some(index),
            ..Board::new(field, Some(start))
        };
        if self.no_guess {
            match no_guess_where(level, start, self.difficulty, rng, is_in_range) {
                Ok(made) => {
                    let (difficulty, repaired) = (Some(made.grade), made.repaired);
                    return Ok(Board { difficulty, repaired, ..plain(made.minefield) });
                }
                Err(GenerateError::NoneKept) => {}
                Err(error @ (GenerateError::TooLarge | GenerateError::TooDense { .. })) => {
                    return Err(Kind::Value.because(error));
                }
                Err(error) => return Err(Kind::Budget.because(error)),
            }
        } else {
            // However small a board is, drawing it has a cost.
            for _ in 0..SEARCH_CELLS / size.area().max(64) {
                let field = Minefield::random(level, start, rule, rng)?;
                if is_in_range(&field) {
                    return Ok(plain(field));
                }
            }
        }
        Err(Kind::Budget.because(format_args!(
            "found no board with a 3BV in that range: the {tries} that the budget allowed ran \
             from {lowest} to {highest}; widen {}, or change the size",
            self.dialect.option("bbbv")
        )))
    }
}

#[derive(Serialize)]
pub struct Json {
    width: u16,
    height: u16,
    mines: u32,
    start: Option<Cell>,
    rows: Vec<String>,
    bbbv: u32,
    difficulty: Option<&'static str>,
    repaired: bool,
    seed: Option<u64>,
    index: Option<u64>,
    link: String,
}

impl Board {
    /// A board that was read, and not made.
    pub fn new(field: Minefield, start: Option<Cell>) -> Self {
        Self { field, start, difficulty: None, repaired: false, seed: None, index: None }
    }

    pub fn json(&self) -> Json {
        let Self { ref field, start, difficulty, repaired, seed, index } = *self;
        // A link's start is where a player is told to click, which a random board has no use for.
        let is_random = seed.is_some() && difficulty.is_none();
        Json {
            width: field.size().width(),
            height: field.size().height(),
            mines: field.level().mines(),
            start,
            rows: field.to_string().lines().map(String::from).collect(),
            bbbv: Shape::of(field).bbbv(),
            difficulty: difficulty.map(Grade::name),
            repaired,
            seed,
            index,
            link: link::write_board(field, start.filter(|_| !is_random)),
        }
    }
}
