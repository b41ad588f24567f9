//! The names of the formats.

use std::fmt;

/// A file format. It prints as players write it, such as `EVF`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Format {
    /// A Minesweeper Arbiter replay.
    Avf,
    /// A Viennasweeper replay.
    Rmv,
    /// A Minesweeper Clone replay.
    Mvf,
    /// A Metasweeper replay.
    Evf,
    /// Several EVF replays in one file.
    Evfs,
    /// A replay as text.
    Rawvf,
    /// A board, as bytes or hex text.
    Mbf,
    /// Arbiter's name for the MBF layout.
    Abf,
    /// A board as `b=...&m=...`.
    Pttacg,
    /// A game ID of Simon Tatham's Mines.
    Tatham,
    /// A position as text.
    Mine,
    /// A [challenge link](crate::challenge), which holds a replay.
    Challenge,
}

impl Format {
    pub(crate) const ALL: [Self; 12] = [
        Self::Avf,
        Self::Rmv,
        Self::Mvf,
        Self::Evf,
        Self::Evfs,
        Self::Rawvf,
        Self::Mbf,
        Self::Abf,
        Self::Pttacg,
        Self::Tatham,
        Self::Mine,
        Self::Challenge,
    ];

    /// The name in lower case, which is also the file extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avf => "avf",
            Self::Rmv => "rmv",
            Self::Mvf => "mvf",
            Self::Evf => "evf",
            Self::Evfs => "evfs",
            Self::Rawvf => "rawvf",
            Self::Mbf => "mbf",
            Self::Abf => "abf",
            Self::Pttacg => "pttacg",
            Self::Tatham => "tatham",
            Self::Mine => "mine",
            Self::Challenge => "challenge",
        }
    }

    /// The format that a file's extension stands for, in either letter case.
    pub fn from_file_name(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(extension))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tatham => f.write_str("Tatham game ID"),
            Self::Mine => f.write_str(".mine"),
            Self::Challenge => f.write_str("challenge link"),
            _ => f.write_str(&self.name().to_ascii_uppercase()),
        }
    }
}
