//! The games behind `saolei.gym`: many boards of one kind, each stepped by one click in one call.

use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use saolei_calls::Recipe;
use saolei_rules::{Action, Cell, Clues, Game, Level, Status};
use saolei_solver::{Budget, odds};

use crate::arguments;
use crate::error::Result;

/// What a covered cell looks like. An open one shows its number.
const COVERED: u8 = 9;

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

#[derive(Clone, Default)]
struct Slot {
    seed: u64,
    /// Which board of the seed is in play.
    index: u64,
    /// There is none until the first click lays the mines.
    game: Option<Game>,
    steps: usize,
    is_over: bool,
}

impl Slot {
    fn begin(&mut self, seed: u64, index: u64, view: &mut [u8]) {
        *self = Self { seed, index, ..Self::default() };
        view.fill(COVERED);
    }

    fn click(&mut self, cell: Cell, view: &mut [u8]) -> Outcome {
        let game = self.game.as_mut().expect("the mines are laid before a click");
        let has_opened = game.apply(Action::Reveal(cell));
        for &cell in game.just_opened() {
            view[game.size().index(cell)] = game.minefield().number(cell).unwrap_or(COVERED);
        }
        self.steps += 1;
        // Only a policy that clicks open cells can last this long.
        self.is_over = game.status().is_over() || self.steps >= view.len();
        match game.status() {
            Status::Won => Outcome::Win,
            Status::Lost => Outcome::Loss,
            _ if has_opened => Outcome::Safe,
            _ => Outcome::Repeat,
        }
    }
}

#[pyclass(module = "saolei._native")]
#[derive(Clone)]
pub struct Batch {
    recipe: Recipe,
    slots: Vec<Slot>,
    /// What each board shows, one after another.
    views: Vec<u8>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python<'_>, args: &str, count: usize) -> Result<Self> {
        let mut args = arguments(args)?;
        let recipe = saolei_calls::recipe(&mut args)?;
        args.finish()?;
        // The centre leaves the least room, so a kind that cannot be made fails here.
        let size = recipe.level.size();
        py.detach(|| recipe.draw(Cell::new(size.width() / 2, size.height() / 2), 0, 0))?;

        let (mut slots, mut views) = (Vec::new(), Vec::new());
        let cells = count.saturating_mul(size.area());
        (slots.try_reserve_exact(count).and(views.try_reserve_exact(cells)))
            .map_err(|_| PyMemoryError::new_err(format!("{count} boards do not fit in memory")))?;
        slots.resize(count, Slot::default());
        views.resize(cells, COVERED);
        Ok(Self { recipe, slots, views })
    }

    /// The height, the width and the number of mines.
    fn level(&self) -> (u16, u16, u32) {
        let level = self.recipe.level;
        (level.size().height(), level.size().width(), level.mines())
    }

    /// Begins the first board of each new seed, and the next board where there is none.
    fn reset(&mut self, seeds: Vec<Option<u64>>) {
        let views = self.views.chunks_mut(self.recipe.level.size().area());
        for ((slot, view), seed) in self.slots.iter_mut().zip(views).zip(seeds) {
            match seed {
                Some(seed) => slot.begin(seed, 0, view),
                None => slot.begin(slot.seed, slot.index + 1, view),
            }
        }
    }

    /// Takes an `int64` for each board. Gives its outcome, and whether its game is over, in a byte
    /// each. After an error, no board has moved.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> Result<Bound<'py, PyByteArray>> {
        let outcomes = py.detach(|| self.advance(actions.as_chunks().0))?;
        Ok(PyByteArray::new(py, outcomes.as_flattened()))
    }

    fn views<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &self.views)
    }

    /// A `float32` for each cell, which is 0 where it is open, and for each board whether those
    /// are exact.
    fn odds<'py>(&self, py: Python<'py>) -> (Bound<'py, PyByteArray>, Bound<'py, PyByteArray>) {
        let (chances, exact) = py.detach(|| {
            let mut chances = Vec::with_capacity(self.views.len());
            let label = |slot| label(slot, self.recipe.level, &mut chances).into();
            let exact: Vec<u8> = self.slots.iter().map(label).collect();
            (chances, exact)
        });
        (PyByteArray::new(py, chances.as_flattened()), PyByteArray::new(py, &exact))
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        let _ = memo;
        self.clone()
    }
}

impl Batch {
    fn advance(&mut self, actions: &[[u8; 8]]) -> Result<Vec<[u8; 2]>> {
        let size = self.recipe.level.size();
        // All that can fail comes first.
        let mut moves = Vec::with_capacity(self.slots.len());
        for (slot, &action) in self.slots.iter().zip(actions) {
            let action = i64::from_ne_bytes(action);
            if slot.is_over {
                moves.push(None);
                continue;
            }
            let Some(index) = usize::try_from(action).ok().filter(|&it| it < size.area()) else {
                let last = size.area() - 1;
                let message = format!("an action must be from 0 to {last}, not {action}");
                return Err(PyValueError::new_err(message).into());
            };
            let cell = size.cell(index);
            let draw = || self.recipe.draw(cell, slot.seed, slot.index).map(|board| board.field);
            moves.push(Some((cell, slot.game.is_none().then(draw).transpose()?)));
        }

        let boards = self.slots.iter_mut().zip(self.views.chunks_mut(size.area()));
        let step = boards.zip(moves).map(|((slot, view), planned)| {
            let outcome = match planned {
                Some((cell, field)) => {
                    if let Some(field) = field {
                        slot.game = Some(Game::new(field));
                    }
                    slot.click(cell, view)
                }
                None => {
                    slot.begin(slot.seed, slot.index + 1, view);
                    Outcome::Reset
                }
            };
            [outcome as u8, slot.is_over.into()]
        });
        Ok(step.collect())
    }
}

/// Adds the odds of one board to `chances`, and says whether they are exact.
fn label(slot: &Slot, level: Level, chances: &mut Vec<[u8; 4]>) -> bool {
    let clues = slot.game.as_ref().map_or_else(|| Clues::new(level), Game::clues);
    let odds = odds::estimate(&clues, Budget::default()).expect("the true mines fit the position");
    let chance = |cell| (odds.get(cell).unwrap_or(0.0) as f32).to_ne_bytes();
    chances.extend(level.size().cells().map(chance));
    odds.is_exact()
}
