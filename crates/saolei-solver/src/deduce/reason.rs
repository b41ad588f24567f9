//! Reasons as data, with all that it takes to put one into words and draw it on the board.

use std::fmt;
use std::str::FromStr;

use saolei_rules::Cell;

/// A kind of reasoning, from the easiest to the hardest. It prints and parses in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Grade {
    /// One number.
    Easy,
    /// Two numbers that share cells.
    Medium,
    /// Three or more numbers together.
    Hard,
    /// The total mine count.
    Expert,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The grade's name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no [`Grade`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium, hard or expert")]
#[non_exhaustive]
pub struct NotAGrade;

impl FromStr for Grade {
    type Err = NotAGrade;

    fn from_str(text: &str) -> Result<Self, NotAGrade> {
        let named = |grade: &Self| text.trim().eq_ignore_ascii_case(grade.name());
        Self::ALL.into_iter().find(named).ok_or(NotAGrade)
    }
}

/// One step of a proof. Every list of cells is in row order.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Deduction {
    /// The cells that it proves safe.
    pub safe: Vec<Cell>,
    /// The cells that it proves to be mines.
    pub mines: Vec<Cell>,
    /// Why.
    pub reason: Reason,
    /// The covered cells, proven safe by earlier steps, that it leans on.
    pub given_safe: Vec<Cell>,
    /// The mines, proven by earlier steps, that it leans on.
    pub given_mines: Vec<Cell>,
}

impl Deduction {
    /// Replaces every cell that it names.
    pub(crate) fn move_cells(&mut self, to: impl Fn(Cell) -> Cell) {
        let Self { safe, mines, reason, given_safe, given_mines } = self;
        let mut lists = vec![safe, mines, given_safe, given_mines];
        let numbers = match reason {
            Reason::Satisfied { number } | Reason::Full { number } => vec![number],
            Reason::Overlap { more, fewer, shared, pattern } => {
                lists.push(shared);
                lists.extend(pattern.as_mut().map(|pattern| &mut pattern.cells));
                vec![more, fewer]
            }
            Reason::Together { numbers }
            | Reason::Count { numbers, .. }
            | Reason::CountTogether { numbers, .. } => numbers.iter_mut().collect(),
        };
        for Number { cell, undecided, .. } in numbers {
            *cell = to(*cell);
            lists.push(undecided);
        }
        lists.into_iter().flatten().for_each(|cell| *cell = to(*cell));
    }
}

/// An open number, as it stands when a step reads it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Number {
    /// Where it is.
    pub cell: Cell,
    /// What it shows.
    pub shows: u8,
    /// What it shows, less the mines already proven beside it.
    pub needs: u8,
    /// Its covered neighbours that no earlier step has decided. They hold `needs` mines.
    pub undecided: Vec<Cell>,
}

/// Why a step holds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// The number has all its mines, so its other neighbours are safe.
    Satisfied {
        /// It needs no more.
        number: Number,
    },
    /// The number needs as many mines as it has undecided neighbours, so they are all mines.
    Full {
        /// It has no cell to spare.
        number: Number,
    },
    /// Two numbers share cells, which hold exactly `fewer.needs` mines.
    ///
    /// They can hold no more, because of `fewer`, so the cells that only `more` touches are mines.
    /// They must hold that many, because of `more`, so the cells that only `fewer` touches are
    /// safe. One of those two sets may be empty.
    Overlap {
        /// The number whose own cells are mines.
        more: Number,
        /// The number whose own cells are safe.
        fewer: Number,
        /// The undecided cells that both touch.
        shared: Vec<Cell>,
        /// The well-known pattern that this is, if any.
        pattern: Option<Pattern>,
    },
    /// Every way to satisfy these numbers at once agrees on the cells.
    Together {
        /// Three or more, of which none is spare.
        numbers: Vec<Number>,
    },
    /// These numbers share no cell, so their needs add up. Either they take all the mines that are
    /// left, and every other cell is safe; or the rest just fill the other cells.
    Count {
        /// The total, less the mines already proven.
        mines_left: u32,
        /// None at all when no mine is left, or no safe cell.
        numbers: Vec<Number>,
    },
    /// Every way to satisfy these numbers that uses exactly the mines left agrees on the cells.
    CountTogether {
        /// The total, less the mines already proven.
        mines_left: u32,
        /// All the numbers that still have undecided neighbours.
        numbers: Vec<Number>,
        /// How many undecided cells touch none of them.
        elsewhere: u32,
    },
}

impl Reason {
    /// The kind of reasoning.
    pub fn grade(&self) -> Grade {
        match self {
            Self::Satisfied { .. } | Self::Full { .. } => Grade::Easy,
            Self::Overlap { .. } => Grade::Medium,
            Self::Together { .. } => Grade::Hard,
            Self::Count { .. } | Self::CountTogether { .. } => Grade::Expert,
        }
    }

    /// The numbers to look at.
    pub fn numbers(&self) -> Vec<&Number> {
        match self {
            Self::Satisfied { number } | Self::Full { number } => vec![number],
            Self::Overlap { more, fewer, .. } => vec![more, fewer],
            Self::Together { numbers }
            | Self::Count { numbers, .. }
            | Self::CountTogether { numbers, .. } => numbers.iter().collect(),
        }
    }
}

/// A well-known row of numbers along a wall of covered cells.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Pattern {
    /// Its name, which goes by what the numbers still need: a 2-3 with one proven mine beside
    /// both is a 1-2.
    pub kind: PatternKind,
    /// Its numbers, in row order.
    pub cells: Vec<Cell>,
}

/// The name of a [`Pattern`]. It prints as players write it: `1-2-1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum PatternKind {
    /// 1-1.
    OneOne,
    /// 1-2.
    OneTwo,
    /// 1-2-1.
    OneTwoOne,
    /// 1-2-2-1.
    OneTwoTwoOne,
}

impl fmt::Display for PatternKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        })
    }
}
