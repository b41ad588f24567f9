//! The state behind `saolei.Game`.

use pyo3::prelude::*;
use saolei_calls::Play;

use crate::arguments;
use crate::error::Result;

#[pyclass(module = "saolei._native")]
pub struct Game(Play);

#[pymethods]
impl Game {
    #[new]
    fn new(args: &str) -> Result<Self> {
        Ok(Self(Play::new(arguments(args)?)?))
    }

    fn apply(&mut self, py: Python<'_>, action: &str, x: i64, y: i64) -> Result<Vec<(u16, u16)>> {
        // Only the move that lays the mines can take long. For the others, handing the interpreter
        // to another thread would cost far more than the move.
        let opened = match self.0.status() {
            "ready" => py.detach(|| self.0.apply(action, (x, y))),
            _ => self.0.apply(action, (x, y)),
        };
        Ok(opened?.iter().map(|cell| (cell.x, cell.y)).collect())
    }

    fn status(&self) -> &'static str {
        self.0.status()
    }

    /// The width, the height and the number of mines.
    fn level(&self) -> (u16, u16, u32) {
        let level = self.0.level();
        (level.size().width(), level.size().height(), level.mines())
    }

    fn start(&self) -> Option<(u16, u16)> {
        self.0.start().map(|cell| (cell.x, cell.y))
    }

    fn rows(&self) -> Vec<String> {
        self.0.rows()
    }

    fn board(&self) -> String {
        self.0.board()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }
}
