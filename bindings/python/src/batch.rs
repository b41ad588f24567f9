//! The games behind `saolei.gym`: many boards of one kind, each stepped by one click in one call.

use std::time::{Duration, Instant};

use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes};
use saolei_calls::{Error, Recipe, json};
use saolei_rules::{Cell, Clues, Level, Rng};
use saolei_solver::{Budget, odds};

use crate::arguments;
use crate::error::Result;
use crate::field::{self, COVERED, Dealer};

type Bytes<'py> = Bound<'py, PyByteArray>;

/// What a step did. `gym.py` looks up the reward by it.
#[derive(Clone, Copy)]
enum Outcome {
    Win,
    Loss,
    Safe,
    Repeat,
    /// The game was over, so the step began the next one.
    Reset,
}

/// The game on one board. A pickle holds it as a `dict`.
#[derive(Clone, Default, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
struct Slot {
    seed: u64,
    /// Which board of the seed is in play.
    index: u64,
    /// The first click, once it is made.
    start: u32,
    steps: u32,
    opened: u32,
    is_over: bool,
}

impl Slot {
    fn begin(&mut self, seed: u64, index: u64, board: &mut [u8]) {
        *self = Self { seed, index, ..Self::default() };
        board.fill(COVERED);
    }
}

/// Lets Ctrl-C in between the boards of a long call, which has released the interpreter.
struct Signals(Instant);

impl Signals {
    fn new() -> Self {
        Self(Instant::now())
    }

    fn check(&mut self) -> PyResult<()> {
        // Taking the interpreter back can mean a wait for another thread.
        if self.0.elapsed() > Duration::from_millis(100) {
            Python::attach(|py| py.check_signals())?;
            *self = Self::new();
        }
        Ok(())
    }
}

#[pyclass(module = "saolei._native")]
pub struct Batch {
    recipe: Recipe,
    /// The steps after which a game is cut short.
    limit: u32,
    slots: Vec<Slot>,
    /// The [cells](field) of each board, one after another.
    cells: Vec<u8>,
    dealer: Dealer,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python<'_>, args: &str, count: usize, limit: u32) -> Result<Self> {
        let mut args = arguments(args)?;
        let recipe = saolei_calls::recipe(&mut args)?;
        args.finish()?;
        // The centre leaves the least room, so a kind that cannot be made fails here.
        let size = recipe.level.size();
        py.detach(|| recipe.draw(Cell::new(size.width() / 2, size.height() / 2), 0, 0))?;

        let (mut slots, mut cells) = (Vec::new(), Vec::new());
        let length = count.saturating_mul(size.area());
        (slots.try_reserve_exact(count).and(cells.try_reserve_exact(length)))
            .map_err(|_| PyMemoryError::new_err(format!("{count} boards do not fit in memory")))?;
        slots.resize(count, Slot::default());
        cells.resize(length, COVERED);
        Ok(Self { dealer: Dealer::new(recipe.level), recipe, limit, slots, cells })
    }

    /// The height, the width and the number of mines.
    fn level(&self) -> (u16, u16, u32) {
        let level = self.recipe.level;
        (level.size().height(), level.size().width(), level.mines())
    }

    /// For each of the `chosen`, begins the first board of its new seed, or else its next board.
    fn reset(&mut self, seeds: Vec<Option<u64>>, chosen: Vec<bool>) {
        let boards = self.cells.chunks_mut(self.recipe.level.size().area());
        let games = self.slots.iter_mut().zip(boards).zip(seeds).zip(chosen);
        for (((slot, board), seed), _) in games.filter(|(_, is_chosen)| *is_chosen) {
            match seed {
                Some(seed) => slot.begin(seed, 0, board),
                None => slot.begin(slot.seed, slot.index + 1, board),
            }
        }
    }

    /// Takes an `int64` for each board. Gives each one's outcome, and then whether each was
    /// truncated, in a byte apiece. After an error, no board has moved.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> Result<Bytes<'py>> {
        let results = py.detach(|| {
            let actions = actions.as_chunks().0.iter().map(|&action| i64::from_ne_bytes(action));
            self.prepare(actions.clone()).map(|()| self.advance(actions))
        })?;
        Ok(PyByteArray::new(py, &results))
    }

    /// What each cell shows, in a byte.
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        PyByteArray::new_with(py, self.cells.len(), |bytes| {
            bytes.iter_mut().zip(&self.cells).for_each(|(byte, &cell)| *byte = field::shown(cell));
            Ok(())
        })
    }

    /// A `float32` for each cell, which is 0 where it is open, and for each board whether those
    /// are exact.
    fn odds<'py>(&self, py: Python<'py>) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let (chances, exact) = py.detach(|| {
            let mut chances = Vec::with_capacity(self.cells.len());
            let (level, mut signals) = (self.recipe.level, Signals::new());
            let label = |board| signals.check().map(|()| label(board, level, &mut chances).into());
            let exact: PyResult<Vec<u8>> =
                self.cells.chunks(level.size().area()).map(label).collect();
            exact.map(|exact| (chances, exact))
        })?;
        Ok((PyByteArray::new(py, chances.as_flattened()), PyByteArray::new(py, &exact)))
    }

    /// The boards in JSON, with `null` for one whose mines are not laid.
    fn boards(&self, py: Python<'_>) -> Result<String> {
        let mut signals = Signals::new();
        let board = |slot: &Slot| {
            signals.check()?;
            let start = self.recipe.level.size().cell(slot.start as usize);
            let draw = || Ok(self.recipe.draw(start, slot.seed, slot.index)?.json());
            (slot.steps > 0).then(draw).transpose()
        };
        py.detach(|| Ok(json(&self.slots.iter().map(board).collect::<Result<Vec<_>>>()?)))
    }

    fn save<'py>(&self, py: Python<'py>) -> (Vec<Slot>, Bound<'py, PyBytes>) {
        (self.slots.clone(), PyBytes::new(py, &self.cells))
    }

    /// Takes what `save` gave for a batch that was made alike.
    fn restore(&mut self, slots: Vec<Slot>, cells: &[u8]) -> PyResult<()> {
        if (slots.len(), cells.len()) != (self.slots.len(), self.cells.len()) {
            return Err(PyValueError::new_err("these are not the boards of this environment"));
        }
        (self.slots, self.cells) = (slots, cells.to_vec());
        Ok(())
    }
}

impl Batch {
    /// Does all of a step that can fail. Mines that are laid in vain are laid again.
    fn prepare(&mut self, actions: impl Iterator<Item = i64>) -> Result<()> {
        let Self { recipe, slots, cells, dealer, .. } = self;
        let size = recipe.level.size();
        let mut signals = Signals::new();
        let games = slots.iter().zip(cells.chunks_mut(size.area())).zip(actions).enumerate();
        for (at, ((slot, board), action)) in games.filter(|(_, ((slot, _), _))| !slot.is_over) {
            let Some(index) = usize::try_from(action).ok().filter(|&it| it < size.area()) else {
                let last = size.area() - 1;
                let message = format!("an action must be from 0 to {last}, not {action}");
                return Err(PyValueError::new_err(message).into());
            };
            if recipe.no_guess && slot.steps == 0 {
                signals.check()?;
                let named = |error: Error| {
                    error
                        .kind
                        .because(format_args!("board {at}: {error}; a reset gives it another"))
                };
                let made = recipe.draw(size.cell(index), slot.seed, slot.index).map_err(named)?;
                dealer.copy(&made.field, board);
            }
        }
        Ok(())
    }

    fn advance(&mut self, actions: impl Iterator<Item = i64>) -> Vec<u8> {
        let Self { recipe, limit, slots, cells, dealer } = self;
        let size = recipe.level.size();
        let area = size.area() as u32;
        let mut results = vec![0; 2 * slots.len()];
        let (outcomes, truncated) = results.split_at_mut(slots.len());
        let games = slots.iter_mut().zip(cells.chunks_mut(size.area())).zip(actions);
        for (at, ((slot, board), action)) in games.enumerate() {
            if slot.is_over {
                slot.begin(slot.seed, slot.index + 1, board);
                outcomes[at] = Outcome::Reset as u8;
                continue;
            }
            let index = action as usize;
            if slot.steps == 0 {
                slot.start = index as u32;
                if !recipe.no_guess {
                    let rng = &mut Rng::with_stream(slot.seed, slot.index);
                    dealer.deal(size.cell(index), recipe.first_click, rng, board);
                }
            }
            let outcome = match board[index] {
                cell if field::is_open(cell) => Outcome::Repeat,
                cell if field::is_mine(cell) => Outcome::Loss,
                _ => {
                    slot.opened += dealer.open(index, board);
                    let is_cleared = slot.opened + recipe.level.mines() == area;
                    if is_cleared { Outcome::Win } else { Outcome::Safe }
                }
            };
            slot.steps += 1;
            let has_ended = matches!(outcome, Outcome::Win | Outcome::Loss);
            // Only a policy that clicks open cells can take as many steps as there are cells. The
            // caller's limit counts even on the last step of a game, as Gymnasium's `TimeLimit` does.
            let is_cut = slot.steps >= *limit || (slot.steps >= area && !has_ended);
            slot.is_over = has_ended || is_cut;
            (outcomes[at], truncated[at]) = (outcome as u8, is_cut.into());
        }
        results
    }
}

/// Adds the odds of one board to `chances`, and says whether they are exact.
fn label(board: &[u8], level: Level, chances: &mut Vec<[u8; 4]>) -> bool {
    const FITS: &str = "the true mines fit the position";
    let mut clues = Clues::new(level);
    for (cell, &number) in level.size().cells().zip(board).filter(|it| field::is_open(*it.1)) {
        clues.open(cell, number).expect(FITS);
    }
    let odds = odds::estimate(&clues, Budget::default()).expect(FITS);
    let chance = |cell| (odds.get(cell).unwrap_or(0.0) as f32).to_ne_bytes();
    chances.extend(level.size().cells().map(chance));
    odds.is_exact()
}
