//! `saolei._native`, which the Python files in `saolei/` give its public shape.
//!
//! Arrays cross as `bytearray`s, which NumPy takes over without a copy. So the module is not built
//! against NumPy, and one wheel serves every version of it.

mod batch;
mod error;
mod field;
mod game;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyByteArray;
use saolei_calls::{Args, Dialect};

use self::error::Result;

fn arguments(json: &str) -> saolei_calls::Result<Args> {
    Args::new(json.as_bytes(), Dialect::Python)
}

#[pyfunction]
fn call(py: Python<'_>, name: &str, args: &str, file: &[u8]) -> Result<String> {
    Ok(py.detach(|| saolei_calls::call(name, arguments(args)?, file))?)
}

/// A `float64` for each cell in row order, which is NaN where it is open.
#[pyfunction]
fn odds(py: Python<'_>, rows: Vec<PyBackedStr>, mines: u32) -> Result<Bound<'_, PyByteArray>> {
    let odds = py.detach(|| saolei_calls::odds(&rows, mines, Dialect::Python))?;
    Ok(PyByteArray::new_with(py, odds.size().area() * size_of::<f64>(), |bytes| {
        for (slot, cell) in bytes.as_chunks_mut().0.iter_mut().zip(odds.size().cells()) {
            *slot = odds.get(cell).unwrap_or(f64::NAN).to_ne_bytes();
        }
        Ok(())
    })?)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{batch::Batch, call, game::Game, odds};

    #[pymodule_export]
    const MAX_FILE_BYTES: usize = saolei_formats::MAX_FILE_BYTES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
