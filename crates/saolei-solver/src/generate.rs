//! No-guess boards: minefields that reasoning alone clears from a given first click.
//!
//! ```
//! use saolei_rules::{Cell, Level, Rng};
//! use saolei_solver::deduce::Grade;
//! use saolei_solver::generate;
//!
//! let start = Cell::new(4, 4);
//! let board = generate::no_guess(Level::EXPERT, start, Some(Grade::Hard), &mut Rng::new(7))?;
//! assert_eq!(generate::grade(&board.minefield, start)?, Some(Grade::Hard));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clearer;
mod coin_flip;
mod repair;

use saolei_rules::{Cell, FirstClick, Level, Minefield, Rng};

use self::clearer::{Clearer, Thoroughness};
use crate::SolveError;
use crate::deduce::Grade;

/// The longest side of a no-guess board.
pub const MAX_SIDE: u16 = 250;

/// Changes whenever a seed starts to give other boards.
pub const VERSION: u32 = 1;

/// The work after which rejection gives way to repair. Deciding one cell is one unit.
const REJECTION_WORK: u64 = 2_000_000;
/// The work after which a request fails.
const TOTAL_WORK: u64 = 20_000_000;

/// A board that needs no guess.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Board {
    /// The mines.
    pub minefield: Minefield,
    /// The first click. From any other, the board may need a guess.
    pub start: Cell,
    /// The hardest reasoning that it needs when the easiest is always tried first.
    pub grade: Grade,
    /// True if mines were moved to remove guesses. Otherwise the board is a uniform draw from all
    /// those that meet the request.
    pub repaired: bool,
}

/// Why no board was made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum GenerateError {
    /// A side is longer than [`MAX_SIDE`].
    #[error("a no-guess board can be at most {MAX_SIDE}x{MAX_SIDE}: lower the width or height")]
    TooLarge,
    /// The first click is not on the board.
    #[error("the start cell {0} is off the board")]
    OffBoard(Cell),
    /// The mines leave no room for an opening at the first click.
    #[error("too many mines for a no-guess board of this size: lower them to {room} or fewer")]
    TooDense {
        /// The most mines that leave room for one.
        room: u32,
    },
    /// No-guess boards turned up, but none of the grade asked for.
    #[error(
        "found no board graded {0} with this size and mine count: ask for an easier grade or for \
         none, or make about a fifth of the cells mines"
    )]
    GradeNotReached(Grade),
    /// No no-guess board turned up within the step budget.
    #[error("found no no-guess board within the step budget: lower the mines, or change the size")]
    OutOfBudget,
    /// No-guess boards turned up, but [`no_guess_where`] was told to keep none of them.
    #[error("found no-guess boards within the step budget, but none that met the condition")]
    NoneKept,
}

/// Makes a board that needs no guess from `start`, of exactly `grade` if one is given.
///
/// The start is an opening wherever the mines leave room for one. The same arguments give the same
/// board on every platform.
///
/// # Errors
/// See [`GenerateError`]. A request that cannot be met fails in about a second.
pub fn no_guess(
    level: Level,
    start: Cell,
    grade: Option<Grade>,
    rng: &mut Rng,
) -> Result<Board, GenerateError> {
    no_guess_where(level, start, grade, rng, |_| true)
}

/// As [`no_guess`], but it goes on until `keep` accepts a minefield, within the same step budget.
///
/// # Errors
/// As for [`no_guess`], and [`GenerateError::NoneKept`].
pub fn no_guess_where(
    level: Level,
    start: Cell,
    grade: Option<Grade>,
    rng: &mut Rng,
    mut keep: impl FnMut(&Minefield) -> bool,
) -> Result<Board, GenerateError> {
    let (size, mines) = (level.size(), level.mines());
    if size.width().max(size.height()) > MAX_SIDE {
        return Err(GenerateError::TooLarge);
    }
    if !size.contains(start) {
        return Err(GenerateError::OffBoard(start));
    }
    let (area, block) = (size.area() as u32, size.block(start).count() as u32);
    let room = area - block;
    let rule = if mines <= room { FirstClick::Opening } else { FirstClick::Safe };
    // A lone number decides nothing, unless it wins at once or it touches every mine.
    if rule == FirstClick::Safe && mines + 1 != area && mines >= block {
        return Err(GenerateError::TooDense { room });
    }

    let mut clearer = Clearer::new(level, start);
    let free = size.cells().filter(|&cell| !rule.clears(start, cell));
    let mut free: Vec<_> = free.map(|cell| clearer.board.place(cell)).collect();
    let hardest = grade.unwrap_or(Grade::Expert);
    let rejection_work = match rule {
        FirstClick::Safe => TOTAL_WORK,
        FirstClick::Opening if suits_rejection(level) => REJECTION_WORK,
        FirstClick::Opening => 0,
    };
    let (mut missed_grade, mut was_refused) = (None, false);
    while clearer.work < TOTAL_WORK {
        let laid = rng.choose(&mut free, mines as usize);
        clearer.lay(laid);
        let (found, repaired) = if clearer.work >= rejection_work {
            repair::repair(&mut clearer, &free, grade, rng)
        } else if coin_flip::is_among(&clearer, laid) {
            continue;
        } else {
            clearer.restart();
            (clearer.clear(hardest, Thoroughness::Thorough).unwrap_or(None), false)
        };
        match found {
            Some(found) if grade.is_some_and(|grade| grade != found) => missed_grade = grade,
            Some(grade) => {
                let minefield = clearer.minefield();
                if keep(&minefield) {
                    return Ok(Board { minefield, start, grade, repaired });
                }
                was_refused = true;
                // A board that its first click clears must use up the budget too.
                clearer.work += u64::from(area);
            }
            None => {}
        }
    }
    Err(match (missed_grade, rule) {
        _ if was_refused => GenerateError::NoneKept,
        (Some(grade), _) => GenerateError::GradeNotReached(grade),
        (None, FirstClick::Safe) => GenerateError::TooDense { room },
        (None, FirstClick::Opening) => GenerateError::OutOfBudget,
    })
}

/// Whether enough random boards need no guess for rejection to be worth a try.
fn suits_rejection(level: Level) -> bool {
    let area = level.size().area() as u32;
    let percent = match area {
        0..=36 => 100,
        37..=144 => 35,
        145..=1000 => 25,
        1001..=2500 => 21,
        _ => 18,
    };
    level.mines() * 100 <= area * percent
}

/// The hardest reasoning that clearing `minefield` from `start` needs, when the easiest is always
/// tried first. `None` if it needs a guess, or `start` is not a safe cell.
///
/// # Errors
/// [`SolveError::OutOfBudget`] if the answer takes too much work.
pub fn grade(minefield: &Minefield, start: Cell) -> Result<Option<Grade>, SolveError> {
    if minefield.number(start).is_none() {
        return Ok(None);
    }
    let mut clearer = Clearer::new(minefield.level(), start);
    let mines: Vec<_> = minefield.mines().map(|cell| clearer.board.place(cell)).collect();
    clearer.lay(&mines);
    clearer.restart();
    clearer.clear(Grade::Expert, Thoroughness::Thorough)
}

/// The board of the day, the same for everyone. `day` counts from 1970-01-01.
///
/// For the three standard levels it is the same in every release.
///
/// # Errors
/// As for [`no_guess`]; the three standard levels do not fail.
pub fn daily(level: Level, day: u32) -> Result<Board, GenerateError> {
    let size = level.size();
    let stream = u64::from(size.width()) << 48 | u64::from(size.height()) << 32;
    let seed = u64::from_le_bytes(*b"\0\0\0\0days") | u64::from(day);
    let mut rng = Rng::with_stream(seed, stream | u64::from(level.mines()));
    // Off the edge, the opening is at least nine cells.
    let mut inside = |side: u16| match side {
        0..3 => 0,
        _ => 1 + rng.below(u32::from(side) - 2) as u16,
    };
    let start = Cell::new(inside(size.width()), inside(size.height()));
    no_guess(level, start, None, &mut rng)
}
