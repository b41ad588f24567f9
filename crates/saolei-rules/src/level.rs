//! What a player chooses before a game: the size, the mine count and the first-click rule.

use std::fmt;
use std::str::FromStr;

use crate::{BoardError, Cell, Size};

/// A board size with a number of mines that fits on it.
///
/// It parses from `beginner`, `intermediate`, `expert` or `WxH/M`, and prints as `WxH/M`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Level {
    pub(crate) size: Size,
    pub(crate) mines: u32,
}

impl Level {
    /// 9x9 with 10 mines.
    pub const BEGINNER: Self = Self { size: Size { width: 9, height: 9 }, mines: 10 };
    /// 8x8 with 10 mines: Beginner as competitive players have it.
    pub const BEGINNER_8X8: Self = Self { size: Size { width: 8, height: 8 }, mines: 10 };
    /// 16x16 with 40 mines.
    pub const INTERMEDIATE: Self = Self { size: Size { width: 16, height: 16 }, mines: 40 };
    /// 30x16 with 99 mines.
    pub const EXPERT: Self = Self { size: Size { width: 30, height: 16 }, mines: 99 };

    /// Checks a mine count against a size.
    ///
    /// # Errors
    /// [`BoardError::TooManyMines`] if there are more mines than cells.
    pub fn new(size: Size, mines: u32) -> Result<Self, BoardError> {
        let room = size.area() as u32;
        if mines <= room {
            Ok(Self { size, mines })
        } else {
            Err(BoardError::TooManyMines { mines, room })
        }
    }

    /// The board's size.
    #[inline]
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    #[inline]
    pub const fn mines(self) -> u32 {
        self.mines
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.size, self.mines)
    }
}

impl FromStr for Level {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let number = |text: &str| text.trim().parse().map_err(|_| BoardError::NotALevel);
        match text.trim().to_ascii_lowercase().as_str() {
            "beginner" => Ok(Self::BEGINNER),
            "intermediate" => Ok(Self::INTERMEDIATE),
            "expert" => Ok(Self::EXPERT),
            custom => {
                let (sides, mines) = custom.split_once('/').ok_or(BoardError::NotALevel)?;
                let (width, height) = sides.split_once(['x', '×']).ok_or(BoardError::NotALevel)?;
                Self::new(Size::new(number(width)?, number(height)?)?, number(mines)?)
            }
        }
    }
}

/// What the first click is promised.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum FirstClick {
    /// The cell and its neighbours are clear, as in Windows 7.
    #[default]
    Opening,
    /// Only the cell is clear, as in Windows XP.
    Safe,
}

impl FirstClick {
    /// Whether a first click on `start` keeps `cell` free of mines.
    #[inline]
    pub fn clears(self, start: Cell, cell: Cell) -> bool {
        start.distance(cell) <= u16::from(self == Self::Opening)
    }

    /// The most mines that fit on a board of `size` wherever the first click falls.
    pub fn room(self, size: Size) -> u32 {
        let cleared = match self {
            Self::Opening => size.width.min(3) * size.height.min(3),
            Self::Safe => 1,
        };
        size.area() as u32 - u32::from(cleared)
    }
}
