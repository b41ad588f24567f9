//! Takes a step over many numbers apart into links that a person can check one at a time.
//!
//! A walk supposes the opposite of what is to be shown, follows that from number to number, and
//! ends where a number or the mine count cannot be met. Where nothing more follows, it makes a
//! further supposition inside the first.

mod rules;
mod search;

use saolei_rules::Cell;

use self::rules::{Case, Effect, Layout, Move, Rules};
use super::{Deduction, Number};

/// One link of a [walk](Deduction::walk).
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Link {
    /// What it does.
    pub rule: Rule,
    /// The numbers that it reads, as they stand under the suppositions in force.
    pub numbers: Vec<Number>,
    /// The cells that it takes to be safe from here on, in row order.
    pub safe: Vec<Cell>,
    /// The cells that it takes to be mines from here on, in row order.
    pub mines: Vec<Cell>,
}

/// What a [`Link`] does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Rule {
    /// Supposes that one cell is safe, or is a mine.
    Suppose,
    /// The number has all its mines, so its other neighbours are safe.
    Satisfied,
    /// The number needs all its undecided neighbours.
    Full,
    /// As [`Reason::Overlap`](super::Reason::Overlap), with `more` first.
    Overlap,
    /// A dead end: the number touches more mines than it shows.
    TooMany,
    /// A dead end: the number needs more mines than it has undecided neighbours.
    TooFew,
    /// A dead end: the first number needs more than its own cells and the second one's needs.
    Clash,
    /// A dead end: the numbers, if any, share no cell and need more mines than are left.
    Overrun,
    /// A dead end: the numbers, if any, share no cell, and what they need leaves more mines than
    /// the other cells can hold.
    Shortfall {
        /// How many undecided cells touch none of the numbers.
        room: u32,
    },
    /// Follows each dead end. It drops the last supposition and all that came of it, and takes
    /// its cell to be the opposite.
    Otherwise,
}

impl Deduction {
    /// Proves `cells`, which must be among the step's conclusions, by supposing the opposite of
    /// each. A later cell may lean on an earlier one, so the shortest walk comes first.
    ///
    /// The answer is `None` if a cell is not a conclusion, or if the cases are too many to follow.
    ///
    /// ```
    /// use saolei_rules::{Cell, Clues};
    /// use saolei_solver::Budget;
    /// use saolei_solver::deduce::{self, Rule};
    ///
    /// let mut clues = Clues::new("3x2/2".parse()?);
    /// for (x, number) in [(0, 1), (1, 2), (2, 1)] {
    ///     clues.open(Cell::new(x, 1), number)?;
    /// }
    /// let step = &deduce::certain(&clues, Budget::default())?.steps[0];
    /// let walk = step.walk(&step.mines).expect("two numbers make few cases");
    /// assert_eq!((walk[0].rule, &walk[0].safe), (Rule::Suppose, &step.mines));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn walk(&self, cells: &[Cell]) -> Option<Vec<Link>> {
        let rules = Rules::of(&self.reason, cells)?;
        let mut wanted = Vec::new();
        for cell in cells {
            let is_mine = self.mines.contains(cell);
            (is_mine || self.safe.contains(cell)).then_some(())?;
            wanted.push(Layout::with(rules.set(&[*cell]), !is_mine));
        }
        let (mut known, mut links) = (Layout::default(), Vec::new());
        while !wanted.is_empty() {
            let case = search::shortest(&rules, known, &wanted)?;
            wanted.retain(|&other| other != case.supposed);
            tell(&rules, known, &case, &mut links);
            known = known.and(case.supposed.opposite());
        }
        Some(links)
    }
}

/// Adds the links of `case`, from its supposition to what holds instead.
fn tell(rules: &Rules, known: Layout, case: &Case, links: &mut Vec<Link>) {
    let link = |rule, numbers, Layout { safe, mines }| Link {
        rule,
        numbers,
        safe: rules.cells(safe),
        mines: rules.cells(mines),
    };
    links.push(link(Rule::Suppose, Vec::new(), case.supposed));
    let mut known = known.and(case.supposed);
    for made in &case.moves {
        let (rule, read, found) = match (made, rules.apply(known, made)) {
            (_, Effect::Nothing) => continue,
            (Move::Case(inner), _) => {
                tell(rules, known, inner, links);
                known = known.and(inner.supposed.opposite());
                continue;
            }
            (_, Effect::Finds(rule, read, found)) => (rule, read, Some(found)),
            (_, Effect::DeadEnd(rule, read)) => (rule, read, None),
        };
        let mut numbers = rules.read(known, read);
        if matches!(made, Move::Two(more, fewer) if more > fewer) {
            numbers.reverse();
        }
        links.push(link(rule, numbers, found.unwrap_or_default()));
        let Some(found) = found else { break };
        known = known.and(found);
    }
    links.push(link(Rule::Otherwise, Vec::new(), case.supposed.opposite()));
}
