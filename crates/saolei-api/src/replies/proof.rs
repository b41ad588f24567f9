//! Proofs, with all that it takes to word them and draw them.

use saolei_rules::Cell;
use serde::{Deserialize, Serialize};

use crate::{Grade, Link};

/// A proof with more steps than this, plain mines aside, is hard however easy each step is.
const MOST_EASY_STEPS: usize = 3;

/// Why one cell is safe, or is a mine.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proof {
    /// The cell.
    pub cell: Cell,
    /// The steps in order, of which the last proves the cell. Those that serve only to prove mines
    /// that the player has flagged are left out.
    pub steps: Vec<Deduction>,
}

impl Proof {
    /// The hardest reasoning among the steps.
    pub fn grade(&self) -> Grade {
        self.steps.iter().map(|step| step.reason.grade()).max().unwrap_or(Grade::Easy)
    }

    /// Whether it compares three numbers or more, counts the mines, or runs long.
    pub fn is_hard(&self) -> bool {
        let steps = self.steps.iter().filter(|step| !step.is_plain());
        self.grade() >= Grade::Hard || steps.count() > MOST_EASY_STEPS
    }
}

/// One step of a proof. Every list of cells is in row order. In a [crop](crate::Findings) it may
/// hold cells that are out of sight.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deduction {
    /// The cells that it proves safe.
    #[serde(with = "super::reach")]
    pub safe: Vec<Cell>,
    /// The cells that it proves to be mines.
    #[serde(with = "super::reach")]
    pub mines: Vec<Cell>,
    /// Why.
    pub reason: Reason,
    /// The numbers that it reads.
    pub numbers: Vec<Number>,
    /// The covered cells, already proven safe, that it leans on.
    #[serde(with = "super::reach")]
    pub given_safe: Vec<Cell>,
    /// The mines, already proven, that it leans on.
    #[serde(with = "super::reach")]
    pub given_mines: Vec<Cell>,
    /// The cases of a [`Reason::Together`] or a [`Reason::CountTogether`]: for each cell that it
    /// proves, the opposite is supposed and followed to a dead end. It is empty for other reasons,
    /// and where the cases are too many to follow.
    pub walk: Vec<Link>,
}

impl Deduction {
    /// Whether it reads one number that touches no more covered cells than it shows.
    pub fn is_plain(&self) -> bool {
        matches!(self.reason, Reason::Full) && self.given_safe.len() + self.given_mines.len() == 0
    }
}

/// An open number, as it stands when a step reads it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Number {
    /// Where it is.
    pub cell: Cell,
    /// What it shows.
    pub shows: u8,
    /// What it shows, less the mines already proven beside it.
    pub needs: u8,
    /// Its covered neighbours that no earlier step has decided. They hold `needs` mines.
    #[serde(with = "super::reach")]
    pub undecided: Vec<Cell>,
}

/// Why a step holds, given its [numbers](Deduction::numbers).
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The one number has all its mines, so its other neighbours are safe.
    Satisfied,
    /// The one number needs as many mines as it has undecided neighbours.
    Full,
    /// The cells that two numbers share hold all that the second needs. So the first one's own
    /// cells are mines, and the second one's are safe.
    #[non_exhaustive]
    Overlap {
        /// The undecided cells that both touch.
        #[serde(with = "super::reach")]
        shared: Vec<Cell>,
        /// What players call it, such as `1-2-1`. The name goes by what the numbers still need.
        pattern: Option<String>,
    },
    /// Every way to satisfy the numbers at once agrees on the cells.
    Together,
    /// The numbers, if any, share no cell, so their needs add up. Either they take all the mines
    /// that are left, or the rest just fill the other cells.
    Count(Tally),
    /// Every way to satisfy the numbers with exactly the mines that are left agrees on the cells.
    CountTogether(Tally),
}

impl Reason {
    /// The kind of reasoning.
    pub fn grade(&self) -> Grade {
        match self {
            Self::Satisfied | Self::Full => Grade::Easy,
            Self::Overlap { .. } => Grade::Medium,
            Self::Together => Grade::Hard,
            Self::Count(_) | Self::CountTogether(_) => Grade::Expert,
        }
    }
}

/// How the mines that are left follow from the counter: `left = counter - unflagged + unproven`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// What the player's counter shows: the total, less the flags.
    pub counter: i32,
    /// The proven mines that have no flag.
    pub unflagged: u32,
    /// The flags that are not on proven mines.
    pub unproven: u32,
    /// The total, less the proven mines.
    pub left: u32,
}
