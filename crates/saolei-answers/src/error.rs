//! Why there is no answer, in the terms of whoever asked.

use std::fmt::Display;

use saolei_formats::ReadError;
use saolei_rules::{BoardError, Cell};
use serde::Serialize;

/// Why there is no answer.
#[derive(Debug, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: Kind,
    pub message: String,
    /// The numbers and trusted flags that contradict each other.
    pub cells: Vec<Cell>,
}

/// What a caller may want to tell apart. Each is an exception of its own in the packages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// An argument is of the wrong type, or is not known.
    Type,
    /// An argument is out of range, or the rules do not allow it.
    Value,
    /// A file or text does not hold what was asked for.
    Read,
    /// No layout fits a position.
    Contradiction,
    /// The work that is allowed was not enough.
    Budget,
}

impl Kind {
    pub fn because(self, message: impl Display) -> Error {
        Error { kind: self, message: message.to_string(), cells: Vec::new() }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Kind::Read.because(error)
    }
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        Kind::Value.because(error)
    }
}

/// Who is asking, which decides how a message spells what they should type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Shell,
    Python,
    JavaScript,
}

impl Dialect {
    /// `trust_flags` as `--trust-flags`, `trust_flags` or `trustFlags`.
    pub fn option(self, name: &str) -> String {
        match self {
            Self::Shell => format!("--{}", name.replace('_', "-")),
            Self::Python => name.into(),
            Self::JavaScript => {
                let mut words = name.split('_');
                let first = words.next().unwrap_or_default().to_owned();
                words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
            }
        }
    }

    /// What to run for a job that is the `command` of the program, or a `function` of the packages.
    pub fn tool(self, command: &str, function: &str) -> String {
        match self {
            Self::Shell => format!("`saolei {command}`"),
            Self::Python | Self::JavaScript => format!("{}()", self.option(function)),
        }
    }
}
