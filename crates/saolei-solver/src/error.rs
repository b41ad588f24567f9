//! Why a position has no answer.

use saolei_rules::Cell;

/// A position that cannot be, or one that is too hard. Needing a guess is not an error.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum SolveError {
    /// No layout of the mines fits the position.
    #[error("{}", contradiction(numbers))]
    Contradictory {
        /// A small set of numbers that cannot all be right, in row order. It is empty if the
        /// numbers agree with each other, and only the total mine count is wrong.
        numbers: Vec<Cell>,
    },
    /// The [`Budget`](crate::Budget) ran out first.
    #[error("the position is too hard to solve within the budget")]
    OutOfBudget,
}

fn contradiction(numbers: &[Cell]) -> String {
    const SHOWN: usize = 8;
    let cells: Vec<_> = numbers.iter().take(SHOWN).map(Cell::to_string).collect();
    let cells = cells.join(", ");
    match numbers.len() {
        0 => "the total number of mines does not fit the numbers on the board".to_owned(),
        1 => format!("the number at {cells} has too few covered neighbours"),
        2..=SHOWN => format!("the numbers at {cells} contradict each other"),
        all => format!("the numbers at {cells} and {} more contradict each other", all - SHOWN),
    }
}

/// Why a count stopped. Finding the numbers at fault is costly, so it is left to the public edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The numbers contradict each other.
    Numbers,
    /// The numbers agree, but not with the total mine count.
    Total,
    /// The budget ran out.
    Budget,
}
