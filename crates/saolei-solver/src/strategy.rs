//! Which cell to open next.

use saolei_rules::{Cell, Clues, FirstClick, Level};

use crate::board::{Board, Kind};
use crate::count::Counter;
use crate::error::Stop;
use crate::odds::{explain, guesswork};
use crate::{Budget, SolveError};

/// A cell to open.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The cell.
    pub cell: Cell,
    /// The chance that it is a mine, which is 0 only if it is proven safe.
    pub mine_odds: f64,
    /// Whether `mine_odds` is exact, and not an estimate.
    pub exact: bool,
    /// The chance of winning with perfect play, if the rest of the game could be searched.
    pub win_chance: Option<f64>,
}

/// Chooses moves. It keeps its buffers between calls, but an answer depends on the position alone.
#[derive(Debug, Clone, Default)]
pub struct Player {
    budget: Budget,
    pub(crate) board: Board,
    counter: Counter,
}

impl Player {
    /// A player with the default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// A player that falls back on an estimate when the exact odds cost more than `budget`.
    pub fn with_budget(budget: Budget) -> Self {
        Self { budget, ..Self::default() }
    }

    /// A safe cell if there is one, and otherwise the best guess. It is `None` when only mines are
    /// left covered.
    ///
    /// # Errors
    /// [`SolveError::Contradictory`] if no layout fits the position.
    pub fn best(&mut self, clues: &Clues) -> Result<Option<Choice>, SolveError> {
        self.board.load(clues);
        self.choose().map_err(|stop| explain(stop, clues, self.budget))
    }

    /// The chance of winning with perfect play, if the rest of the game can be searched.
    pub fn win_chance(&mut self, clues: &Clues) -> Option<f64> {
        self.best(clues).ok()?.map_or(Some(1.0), |choice| choice.win_chance)
    }

    pub(crate) fn choose(&mut self) -> Result<Option<Choice>, Stop> {
        let Self { board, counter, budget } = self;
        let exact = guesswork::solve_or_estimate(counter, board, *budget)?;
        counter.settle(board);
        let safe = board.spots(Kind::Safe).next().map(|spot| (spot, 0.0));
        let rank = |&spot: &usize| (counter.odds_at(spot).to_bits(), board.room(spot));
        let guess = || board.spots(Kind::Unknown).min_by_key(rank);
        let best = safe.or_else(|| guess().map(|spot| (spot, counter.odds_at(spot))));
        Ok(best.map(|(spot, mine_odds)| Choice {
            cell: board.cell(spot),
            mine_odds,
            exact,
            win_chance: None,
        }))
    }
}

/// Where to click first: a corner if only that cell is promised to be safe, and a little way in
/// from one if an opening is.
pub fn first_move(level: Level, rule: FirstClick) -> Cell {
    let inset = |side: u16| match rule {
        FirstClick::Safe => 0,
        FirstClick::Opening => ((side - 1) / 2).min(if side < 16 { 2 } else { 3 }),
    };
    Cell::new(inset(level.size().width()), inset(level.size().height()))
}
