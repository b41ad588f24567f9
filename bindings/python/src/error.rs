//! The engine's errors as Python's exceptions.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::{PyErr, import_exception};
use saolei_calls::{Error, Kind};

import_exception!(saolei._errors, BudgetError);
import_exception!(saolei._errors, ContradictionError);
import_exception!(saolei._errors, ReadError);

pub type Result<T> = std::result::Result<T, Exception>;

/// Lets `?` raise an error of the engine.
pub struct Exception(PyErr);

impl From<Error> for Exception {
    fn from(Error { kind, message, cells }: Error) -> Self {
        Self(match kind {
            Kind::Type => PyTypeError::new_err(message),
            Kind::Value => PyValueError::new_err(message),
            Kind::Read => ReadError::new_err(message),
            Kind::Budget => BudgetError::new_err(message),
            Kind::Contradiction => {
                let cells = Vec::from_iter(cells.iter().map(|cell| (cell.x, cell.y)));
                ContradictionError::new_err((message, cells))
            }
        })
    }
}

impl From<PyErr> for Exception {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Exception> for PyErr {
    fn from(exception: Exception) -> Self {
        exception.0
    }
}
