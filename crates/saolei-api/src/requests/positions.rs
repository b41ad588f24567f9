//! Requests about a position. Each fails if no layout fits it.

use saolei_rules::{BoardError, Cell, Clues, FirstClick, Minefield, Rng, Tile};
use saolei_solver::strategy::{Player, first_move};
use saolei_solver::{Budget, SolveError, coach, odds};

use super::{BUDGET, Request, request};
use crate::{Analysis, Best, Error, Guess, Hint, Moves, Odds, Position};

/// Runs `solve` on the position, or else says what is wrong with it.
pub(super) fn solved<T>(
    position: &Position,
    solve: impl FnOnce(&Clues) -> Result<T, SolveError>,
) -> Result<T, Error> {
    let cells = match position.clues().map(|clues| solve(&clues)) {
        Ok(Ok(solution)) => return Ok(solution),
        Ok(Err(SolveError::Contradictory { numbers })) => numbers,
        Ok(Err(_)) => return Err(Error::OutOfBudget),
        Err(BoardError::ImpossibleNumber { cell, .. }) => vec![cell],
        Err(_) => Vec::new(),
    };
    Err(match cells.is_empty() {
        true => Error::WrongTotal { mines: position.level().mines() },
        false => Error::Contradiction { cells },
    })
}

fn on_board<'a>(
    position: &Position,
    cells: impl IntoIterator<Item = &'a Cell>,
) -> Result<(), Error> {
    let stray = cells.into_iter().find(|&&cell| !position.level().size().contains(cell));
    stray.map_or(Ok(()), |&cell| Err(Error::OffBoard { cell }))
}

request! {
    /// Fair mode: redraws the hidden mines so that a move is safe, if it was a forced guess: no
    /// cell was provably safe, or nothing could ever have resolved it.
    ///
    /// The reply is `None` if the move deserves no rescue, or is too hard to judge.
    Rescue {
        /// What the player sees before the move.
        position: Position,
        /// The cells that the move opens directly.
        targets: Vec<Cell>,
        /// Picks the new mines.
        seed: u64,
    }
}

impl Request for Rescue {
    type Reply = Option<Minefield>;

    fn answer(&self) -> Result<Self::Reply, Error> {
        on_board(&self.position, &self.targets)?;
        solved(&self.position, |clues| {
            match coach::rescue(clues, &self.targets, &mut Rng::new(self.seed), Budget::default()) {
                Err(SolveError::OutOfBudget) => Ok(None),
                redrawn => redrawn,
            }
        })
    }
}

request! {
    /// Finds the safe cell with the simplest proof, or else the best guess.
    GiveHint {
        /// What the player sees. Flags shorten a proof, and are never taken as true.
        position: Position,
        /// The last move, to which the hint keeps close.
        near: Option<Cell>,
        /// Whether the game is in Fair mode.
        #[serde(default)]
        fair: bool,
    }
}

impl Request for GiveHint {
    type Reply = Hint;

    fn answer(&self) -> Result<Hint, Error> {
        let Self { position, near, fair } = self;
        on_board(position, near)?;
        let hint = solved(position, |clues| coach::hint(clues, &position.flags(), *near, BUDGET))?;
        let spared = *fair && matches!(hint.advice, coach::Advice::Guess(choice) if choice.exact);
        Ok(Hint { spared, ..Hint::of(&hint, position) })
    }
}

request! {
    /// Works out the chance of a mine under every covered cell.
    Analyse {
        /// What the player sees.
        position: Position,
        /// Whether to find the best move too.
        #[serde(default)]
        best: bool,
    }
}

impl Request for Analyse {
    type Reply = Analysis;

    fn answer(&self) -> Result<Analysis, Error> {
        solved(&self.position, |clues| {
            let odds = odds::estimate(clues, BUDGET)?;
            let shown = |cell| shown_odds(&odds, cell);
            let best = self.best.then(|| self.best_move(clues, &odds)).transpose()?;
            let exact = odds.is_exact();
            Ok(Analysis { odds: clues.size().cells().map(shown).collect(), exact, best })
        })
    }
}

/// The odds of `cell`, as a player is shown them.
pub(super) fn shown_odds(odds: &odds::Odds, cell: Cell) -> Odds {
    let is_far = || odds.size().neighbours(cell).all(|by| odds.get(by).is_some());
    match odds.get(cell) {
        None | Some(0.0) => Odds::Safe,
        Some(1.0) => Odds::Mine,
        Some(chance) => {
            let percent = (chance * 100.0).round().clamp(1.0, 99.0) as u8;
            match odds.is_exact() {
                false => Odds::Rough(percent),
                true if is_far() => Odds::Far(percent),
                true => Odds::Exact(percent),
            }
        }
    }
}

impl Analyse {
    fn best_move(&self, clues: &Clues, odds: &odds::Odds) -> Result<Best, SolveError> {
        let (position, mut player) = (&self.position, Player::with_budget(BUDGET));
        let is_flagged = |&cell: &Cell| position.tile(cell) == Tile::Flag;
        let Some(mut choice) = player.best(clues)? else { return Ok(Best::Finished) };
        if choice.mine_odds == 0.0 {
            return Ok(Best::Safe {
                cell: odds.safe().min_by_key(is_flagged).unwrap_or(choice.cell),
                safe: odds.safe().count() as u32,
                mines: odds.mines().count() as u32,
                win_chance: player.win_chance(clues),
            });
        }
        // A hint knows of flags, and steps round one where another guess is as good.
        if is_flagged(&choice.cell)
            && let coach::Advice::Guess(hinted) =
                coach::hint(clues, &position.flags(), None, BUDGET)?.advice
        {
            choice = hinted;
        }
        Ok(Best::Guess(Guess::of(&choice, position)))
    }
}

request! {
    /// The solver's next moves, for watching it play.
    NextMoves {
        /// What the solver sees.
        position: Position,
        /// What a first click is promised.
        #[serde(default)]
        first_click: FirstClick,
    }
}

impl Request for NextMoves {
    type Reply = Moves;

    fn answer(&self) -> Result<Moves, Error> {
        /// Of each kind, so that a huge board is not cleared in one reply.
        const MOST_MOVES: usize = 400;

        let Self { position, first_click } = self;
        solved(position, |clues| {
            if clues.numbers().as_slice().iter().all(Option::is_none) {
                let open = vec![first_move(clues.level(), *first_click)];
                return Ok(Moves { open, ..Moves::default() });
            }
            let odds = odds::estimate(clues, BUDGET)?;
            let unflagged = odds.mines().filter(|&cell| position.tile(cell) != Tile::Flag);
            let flag = unflagged.take(MOST_MOVES).collect();
            let mut open: Vec<Cell> = odds.safe().take(MOST_MOVES).collect();
            let guess =
                if open.is_empty() { Player::with_budget(BUDGET).best(clues)? } else { None };
            open.extend(guess.map(|guess| guess.cell));
            Ok(Moves { flag, open, guess: guess.map(|guess| Guess::of(&guess, position)) })
        })
    }
}
