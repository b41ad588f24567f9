//! Where a game was found.

use std::fmt;

use serde::Serialize;

/// It prints as `all.zip/2022/set.evfs #7`.
#[derive(Debug, Clone, Serialize)]
pub struct Place {
    pub file: String,
    /// Its path within that, if that is a zip.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<String>,
    /// Its number, from 1, if its file has several games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<usize>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.entry.iter().try_for_each(|entry| write!(f, "/{entry}"))?;
        self.game.iter().try_for_each(|game| write!(f, " #{game}"))
    }
}
