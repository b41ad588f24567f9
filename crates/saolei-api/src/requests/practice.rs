//! Requests for lessons and puzzles.

use saolei_rules::{Action, Cell, Clues, FirstClick, Game, Level, Minefield, Rng, Size, Tile};
use saolei_solver::strategy::Player;
use saolei_solver::{SolveError, coach, odds};

use super::positions::solved;
use super::{Analyse, BUDGET, Request, request};
use crate::{Error, Finding, GuessPuzzle, Odds, Position, Proof, Puzzle, Unsure};

/// How far from a cell its examples reach. It takes in all of a small board.
const EXAMPLE_REACH: u16 = 6;
/// How many layouts are drawn in search of one with a mine in the cell.
const EXAMPLE_DRAWS: usize = 100;
/// By how many points each choice of a guess is riskier than the one before.
const CHOICE_GAP: u8 = 8;

request! {
    /// Says whether one cell is safe, a mine or uncertain, and why. It fails if the cell is not a
    /// covered one, or if no layout fits.
    Examine {
        /// What the player sees.
        position: Position,
        /// The cell.
        cell: Cell,
    }
}

impl Request for Examine {
    type Reply = Finding;

    fn answer(&self) -> Result<Finding, Error> {
        let (position, cell) = (&self.position, self.cell);
        let finding = solved(position, |clues| {
            let Some(mine_odds) = odds::exact(clues, BUDGET)?.get(cell) else { return Ok(None) };
            Ok(Some(match coach::why(clues, &position.flags(), cell, BUDGET)? {
                Some(proof) if mine_odds == 0.0 => Finding::Safe(Proof::of(&proof, position)),
                Some(proof) => Finding::Mine(Proof::of(&proof, position)),
                None => Finding::Unsure(self.unsure(clues, mine_odds)?),
            }))
        })?;
        finding.ok_or(Error::OffBoard { cell })
    }
}

impl Examine {
    fn unsure(&self, clues: &Clues, mine_odds: f64) -> Result<Unsure, SolveError> {
        let (cell, mut rng) = (self.cell, Rng::new(0));
        let is_far = |cell| clues.size().neighbours(cell).all(|by| clues.number(by).is_none());
        let is_shown = |&mine: &Cell| {
            mine.distance(cell) <= EXAMPLE_REACH
                && !is_far(mine)
                && self.position.tile(mine) != Tile::Flag
        };
        let example = |field: Minefield| field.mines().filter(is_shown).collect();
        let mut unsure =
            Unsure { cell, mine_odds, far: is_far(cell), if_mine: None, if_safe: None };
        if !unsure.far {
            unsure.if_safe = odds::sample(clues, &[cell], &mut rng, BUDGET)?.map(example);
            let draws = (0..EXAMPLE_DRAWS)
                .map_while(|_| odds::sample(clues, &[], &mut rng, BUDGET).ok()?);
            unsure.if_mine = { draws }.find(|field| field.is_mine(cell)).map(example);
        }
        Ok(unsure)
    }
}

request! {
    /// Makes a puzzle of a position, with its proven flags alone. The reply is `None` if no cell is
    /// provably safe, and it fails if no layout fits.
    PosePuzzle {
        /// The position.
        position: Position,
        /// A cell to which the solution keeps close.
        near: Option<Cell>,
    }
}

impl Request for PosePuzzle {
    type Reply = Option<Puzzle>;

    fn answer(&self) -> Result<Self::Reply, Error> {
        solved(&self.position, |clues| {
            let (odds, mut flags) = (odds::exact(clues, BUDGET)?, self.position.flags());
            flags.retain(|&flag| odds.is_mine(flag));
            Ok(match coach::hint(clues, &flags, self.near, BUDGET)?.advice {
                coach::Advice::Safe(proof) => {
                    Some(Puzzle::of(Position::from_clues(clues, &flags), &odds, &proof))
                }
                _ => None,
            })
        })
    }
}

request! {
    /// Makes a small position in which a guess is needed, and the safest is also the best.
    MakeGuessPuzzle {
        /// Picks the puzzle.
        seed: u64,
    }
}

impl Request for MakeGuessPuzzle {
    type Reply = GuessPuzzle;

    fn answer(&self) -> Result<GuessPuzzle, Error> {
        let level = Size::new(7, 6).and_then(|size| Level::new(size, 9)).expect("it is valid");
        let mut rng = Rng::new(self.seed);
        loop {
            let start = Cell::new(rng.below(7) as u16, rng.below(6) as u16);
            let field = Minefield::random(level, start, FirstClick::Opening, &mut rng);
            let stuck = play_until_stuck(field.expect("there is room for an opening"), start);
            if let Some(puzzle) = stuck.and_then(|position| pose_guess(position, &mut rng)) {
                return Ok(puzzle);
            }
        }
    }
}

/// The position once nothing is provably safe, with its proven mines flagged.
fn play_until_stuck(field: Minefield, start: Cell) -> Option<Position> {
    let mut game = Game::new(field);
    game.apply(Action::Reveal(start));
    while !game.status().is_over() {
        let odds = odds::exact(&game.clues(), BUDGET).ok()?;
        if odds.needs_guess() {
            return Some(Position::from_clues(&game.clues(), &Vec::from_iter(odds.mines())));
        }
        odds.safe().for_each(|cell| _ = game.apply(Action::Reveal(cell)));
    }
    None
}

fn pose_guess(position: Position, rng: &mut Rng) -> Option<GuessPuzzle> {
    let best = Player::with_budget(BUDGET).best(&position.clues().ok()?).ok()??.cell;
    let analysis = Analyse::new(position.clone(), false).answer().ok()?;
    let risk = |(cell, odds): (Cell, &Odds)| match *odds {
        Odds::Exact(percent) | Odds::Far(percent) => Some((cell, percent)),
        _ => None,
    };
    let risks =
        Vec::from_iter(position.level().size().cells().zip(&analysis.odds).filter_map(risk));
    let lowest = risks.iter().map(|risk| risk.1).min()?;
    let mut choices = vec![*risks.iter().find(|&&risk| risk == (best, lowest))?];
    while let [.., (_, last)] = choices[..]
        && choices.len() < 3
    {
        let riskier = || risks.iter().filter(|risk| risk.1 >= last + CHOICE_GAP);
        let next = riskier().map(|risk| risk.1).min()?;
        let alike = Vec::from_iter(riskier().filter(|risk| risk.1 == next));
        choices.push(*alike[rng.below(alike.len() as u32) as usize]);
    }
    Some(GuessPuzzle { position, choices, analysis })
}
