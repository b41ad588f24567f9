//! Which cell to open next.
//!
//! A safe cell always comes first. Failing that, the first of these that applies is the guess:
//!
//! 1. A 50/50 that nothing can ever resolve, since its number may help elsewhere.
//! 2. The perfect move in a small enclosed region, or in the whole position if few layouts fit it.
//! 3. The cell with the best chance of winning, as judged by looking ahead with a small neural
//!    network that was trained by self-play.

mod effort;
mod endgame;
mod forced;
mod guess_area;
mod hazard;
mod lanes;
mod layouts;
mod lookahead;
mod network;
mod outlook;
mod position;
mod probe;
mod shortlist;
#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub mod training;

use saolei_rules::{Cell, Clues, FirstClick, Level};

use self::effort::Effort;
use self::endgame::{Endgame, Solution};
use self::layouts::Part;
use self::lookahead::Lookahead;
use self::position::CountedPosition;
use crate::board::State;
use crate::error::Stop;
use crate::odds::explain;
use crate::{Budget, SolveError};

/// A cell to open.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

/// The most layouts searched when the win chance is all that is asked for.
const ANALYSED: f64 = 1500.0;

/// A guess, and what it rests on.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) place: usize,
    basis: Basis,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Basis {
    Unavoidable,
    /// The search of an enclosed region.
    Enclosure,
    /// The search of the whole position, with the chance of winning.
    Endgame(f64),
    /// A narrow search of the whole position.
    Skim,
    Lookahead,
    /// The odds alone.
    Safest,
}

/// Chooses moves. It keeps its buffers between calls, but an answer depends on the position alone.
#[derive(Debug, Clone, Default)]
pub struct Player {
    budget: Budget,
    effort: Effort,
    pub(crate) position: CountedPosition,
    endgame: Endgame,
    lookahead: Lookahead,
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
        self.position.board.load(clues);
        self.best_on_board().map_err(|stop| explain(stop, clues, self.budget))
    }

    /// As [`Self::best`], for the board that is loaded.
    pub(crate) fn best_on_board(&mut self) -> Result<Option<Choice>, Stop> {
        self.deduce()?;
        let safe = self.position.board.places(State::Safe).next();
        let guess = if safe.is_none() { self.guess() } else { None };
        let Some(place) = safe.or(guess.map(|guess| guess.place)) else { return Ok(None) };
        let (cell, mine_odds) = (self.position.board.cell(place), self.position.odds_at(place));
        let exact = self.position.exact;
        let win_chance = match guess.map(|guess| guess.basis) {
            Some(Basis::Endgame(chance)) => Some(chance),
            Some(Basis::Skim | Basis::Lookahead | Basis::Safest) => None,
            Some(Basis::Unavoidable | Basis::Enclosure) | None => self.chance(self.effort.layouts),
        };
        Ok(Some(Choice { cell, mine_odds, exact, win_chance }))
    }

    /// The chance of winning with perfect play, if the rest of the game can be searched. It
    /// reaches somewhat earlier in the game than [`Choice::win_chance`] does.
    pub fn win_chance(&mut self, clues: &Clues) -> Option<f64> {
        self.position.board.load(clues);
        self.win_chance_on_board()
    }

    /// As [`Self::win_chance`], for the board that is loaded.
    pub(crate) fn win_chance_on_board(&mut self) -> Option<f64> {
        self.deduce().ok()?;
        self.chance(ANALYSED)
    }

    /// Marks every certain cell on the board.
    pub(crate) fn deduce(&mut self) -> Result<(), Stop> {
        self.position.deduce(self.budget)
    }

    /// After [`Self::deduce`] has found no safe cell, the best guess, unless the game is won.
    pub(crate) fn guess(&mut self) -> Option<Guess> {
        if self.position.board.undecided() == 0 {
            return None;
        }
        let reasoned = if self.position.exact { self.reasoned_guess() } else { None };
        let CountedPosition { board, counter, .. } = &self.position;
        reasoned.or_else(|| {
            let rank = |&place: &usize| (counter.odds_at(place).to_bits(), board.room(place));
            let place = board.places(State::Undecided).min_by_key(rank)?;
            Some(Guess { place, basis: Basis::Safest })
        })
    }

    fn reasoned_guess(&mut self) -> Option<Guess> {
        if let Some(place) = forced::unavoidable(&self.position.board, &self.position.counter) {
            return Some(Guess { place, basis: Basis::Unavoidable });
        }
        if let Some(place) = self.search_enclosure() {
            return Some(Guess { place, basis: Basis::Enclosure });
        }
        if let Some(Solution { place: Some(place), win_chance }) = self.search(self.effort.layouts)
        {
            return Some(Guess { place, basis: Basis::Endgame(win_chance) });
        }
        let skim = self.list_whole(self.effort.skimmed);
        let effort =
            Effort { contenders: if skim { 0 } else { self.effort.contenders }, ..self.effort };
        let place = self.lookahead.choose(&self.position, &effort)?;
        if skim && self.lookahead.trials.len() > 1 {
            let finalists =
                self.lookahead.trials.iter().take(effort.finalists).map(|trial| trial.place);
            if let Some(place) = self.endgame.skim(finalists, effort.breadth, effort.steps) {
                return Some(Guess { place, basis: Basis::Skim });
            }
        }
        Some(Guess { place, basis: Basis::Lookahead })
    }

    /// The best move in the first region that is a small game of its own, and not the whole game.
    fn search_enclosure(&mut self) -> Option<usize> {
        let CountedPosition { board, counter, .. } = &self.position;
        if counter.paths.len() == 1 && counter.rest.cells == 0 {
            return None;
        }
        let part = (0..counter.paths.len()).find_map(|region| {
            let (mines, layouts) = counter.fixed_count(region)?;
            let part = Part { regions: region..region + 1, with_interior: false, mines };
            (layouts <= self.effort.layouts && forced::is_enclosed(board, counter, region))
                .then_some(part)
        })?;
        let listed = self.endgame.layouts.list(&self.position, &part);
        listed.then(|| self.endgame.solve(self.effort.steps))??.place
    }

    /// Solves the whole position, if at most `most` layouts fit it.
    fn search(&mut self, most: f64) -> Option<Solution> {
        self.list_whole(most).then(|| self.endgame.solve(self.effort.steps))?
    }

    /// Lists the layouts of the whole position for the endgame, if there are at most `most`.
    fn list_whole(&mut self, most: f64) -> bool {
        let counter = &self.position.counter;
        let (regions, mines) = (0..counter.paths.len(), counter.rest.mines as u32);
        let whole = Part { regions, with_interior: true, mines };
        counter.layouts() < most + 0.5 && self.endgame.layouts.list(&self.position, &whole)
    }

    /// After [`Self::deduce`], the chance of winning, whether or not there are safe cells.
    fn chance(&mut self, most: f64) -> Option<f64> {
        if !self.position.exact || self.position.counter.layouts() > most + 0.5 {
            return None;
        }
        self.position.solve(self.budget).ok()?;
        Some(self.search(most)?.win_chance)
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
