//! The kinds of game that replay files tell apart.

use std::fmt;

use crate::{Cause, ReadError};

/// A kind of game, as RMV and EVF number them. It prints as a word, such as `no-guess`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mode(u16);

impl Mode {
    /// A random board with a safe first click.
    pub const STANDARD: Self = Self(0);
    /// The player knew the board beforehand ("unfair prior knowledge").
    pub const UPK: Self = Self(1);
    /// The player had help.
    pub const CHEAT: Self = Self(2);
    /// A board of unusual density.
    pub const DENSITY: Self = Self(3);
    /// A random board whose first click is an opening.
    pub const WINDOWS_7: Self = Self(4);
    /// A board that needs no guess.
    pub const NO_GUESS: Self = Self(5);
    /// A forced guess is safe, and a needless one loses.
    pub const KABOOM: Self = Self(7);
    /// A forced guess is safe, and a needless one takes its chance.
    pub const FAIR: Self = Self(8);
    /// Mines move to forgive any guess.
    pub const FORGIVING: Self = Self(10);
    const OTHER: Self = Self(u16::MAX);

    /// The mode that EVF gives this number, whether or not it has a name here.
    pub const fn from_code(code: u16) -> Self {
        Self(code)
    }

    /// The number that EVF gives this mode.
    pub const fn code(self) -> u16 {
        self.0
    }

    /// The mode that a file names, unless it would replay as some other game under our rules.
    pub(crate) fn playable(code: u16) -> Result<Self, ReadError> {
        if (11..=16).contains(&code) { Err(Cause::Recursive.into()) } else { Ok(Self(code)) }
    }

    pub(crate) fn from_name(name: &[u8]) -> Self {
        let is_named = |mode: &Self| mode.name().as_bytes().eq_ignore_ascii_case(name);
        if name.is_empty() || name.eq_ignore_ascii_case(b"classic") {
            return Self::STANDARD;
        }
        [0, 1, 2, 3, 4, 5, 7, 8, 10].map(Self).into_iter().find(is_named).unwrap_or(Self::OTHER)
    }

    pub(crate) fn name(self) -> &'static str {
        match self.0 {
            0 => "standard",
            1 => "upk",
            2 => "cheat",
            3 => "density",
            4 => "windows-7",
            5 | 6 => "no-guess",
            7 => "kaboom",
            8 => "fair",
            9 | 10 => "forgiving",
            _ => "other",
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
