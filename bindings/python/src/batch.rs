//! The games behind `saolei.gym`: many boards of one kind, each stepped by one click in one call.

use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use saolei_calls::Recipe;
use saolei_rules::{Cell, Clues, Level, Rng, Size};
use saolei_solver::{Budget, odds};

use crate::arguments;
use crate::error::Result;
use crate::field::{COVERED, Field, Scratch};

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

#[derive(Clone)]
struct Slot {
    seed: u64,
    /// Which board of the seed is in play.
    index: u64,
    /// It is that of the last game until the first click lays the mines.
    field: Field,
    steps: usize,
    is_over: bool,
}

impl Slot {
    fn begin(&mut self, seed: u64, index: u64, view: &mut [u8]) {
        (self.seed, self.index, self.steps, self.is_over) = (seed, index, 0, false);
        view.fill(COVERED);
    }

    fn click(
        &mut self,
        size: Size,
        index: usize,
        view: &mut [u8],
        scratch: &mut Scratch,
    ) -> Outcome {
        let cell = size.cell(index);
        let outcome = if view[index] != COVERED {
            Outcome::Repeat
        } else if self.field.is_mine(cell) {
            Outcome::Loss
        } else {
            self.field.open(cell, view, scratch);
            if self.field.is_cleared() { Outcome::Win } else { Outcome::Safe }
        };
        self.steps += 1;
        // Only a policy that clicks open cells can take as many steps as there are cells.
        self.is_over = matches!(outcome, Outcome::Win | Outcome::Loss) || self.steps >= view.len();
        outcome
    }
}

#[pyclass(module = "saolei._native")]
#[derive(Clone)]
pub struct Batch {
    recipe: Recipe,
    slots: Vec<Slot>,
    /// What each board shows, one after another.
    views: Vec<u8>,
    scratch: Scratch,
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
        let field = Field::new(size);
        slots.resize(count, Slot { seed: 0, index: 0, field, steps: 0, is_over: false });
        views.resize(cells, COVERED);
        Ok(Self { recipe, slots, views, scratch: Scratch::new(size) })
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
            let level = self.recipe.level;
            let label = |view| label(view, level, &mut chances).into();
            let exact: Vec<u8> = self.views.chunks(level.size().area()).map(label).collect();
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
        let Self { recipe, slots, views, scratch } = self;
        let actions = actions.iter().map(|&action| i64::from_ne_bytes(action));
        // All that can fail comes first. Mines that are laid in vain are laid again.
        for (slot, action) in slots.iter_mut().zip(actions.clone()).filter(|it| !it.0.is_over) {
            let Some(index) = usize::try_from(action).ok().filter(|&it| it < size.area()) else {
                let last = size.area() - 1;
                let message = format!("an action must be from 0 to {last}, not {action}");
                return Err(PyValueError::new_err(message).into());
            };
            if slot.steps == 0 && recipe.no_guess {
                slot.field.copy(&recipe.draw(size.cell(index), slot.seed, slot.index)?.field);
            }
        }

        let boards = slots.iter_mut().zip(views.chunks_mut(size.area()));
        let step = boards.zip(actions).map(|((slot, view), action)| {
            let outcome = if slot.is_over {
                slot.begin(slot.seed, slot.index + 1, view);
                Outcome::Reset
            } else {
                let index = action as usize;
                if slot.steps == 0 && !recipe.no_guess {
                    let rng = &mut Rng::with_stream(slot.seed, slot.index);
                    slot.field.deal(
                        recipe.level,
                        size.cell(index),
                        recipe.first_click,
                        rng,
                        scratch,
                    );
                }
                slot.click(size, index, view, scratch)
            };
            [outcome as u8, slot.is_over.into()]
        });
        Ok(step.collect())
    }
}

/// Adds the odds of one board to `chances`, and says whether they are exact.
fn label(view: &[u8], level: Level, chances: &mut Vec<[u8; 4]>) -> bool {
    const FITS: &str = "the true mines fit the position";
    let mut clues = Clues::new(level);
    for (cell, &number) in level.size().cells().zip(view).filter(|it| *it.1 != COVERED) {
        clues.open(cell, number).expect(FITS);
    }
    let odds = odds::estimate(&clues, Budget::default()).expect(FITS);
    let chance = |cell| (odds.get(cell).unwrap_or(0.0) as f32).to_ne_bytes();
    chances.extend(level.size().cells().map(chance));
    odds.is_exact()
}
