//! Games that are never lost, which measure a strategy with far less noise than real ones.
//!
//! When a guess would hit a mine, the hidden mines are redrawn so that it does not. The game then
//! scores the product of its guesses' safeties, whose mean is the win rate. A redraw moves as few
//! mines as it can, so that two strategies on the same board keep meeting the same troubles.

use std::hash::{DefaultHasher, Hash, Hasher};

use saolei_rules::{Clues, FirstClick, Level, Minefield, Rng};

use super::TrainingError;
use crate::Budget;
use crate::board::CountingBoard;
use crate::count::Counter;
use crate::count::sweep::scramble;
use crate::error::Stop;
use crate::simulate::open_safe_cells;
use crate::strategy::lookahead::Trial;
use crate::strategy::position::CountedPosition;
use crate::strategy::{Basis, Guess, Player, first_move};

pub(super) type Rules = (Level, FirstClick);

/// Some of a number's luck is shared by the games compared, and cancels anyway.
pub(super) const LUCK_SHARE: f64 = 0.75;

/// The largest level, which keeps the depth of [`Deal::finish`] within a thread's stack.
pub(super) const MOST_CELLS: usize = 2500;

/// Plays game number `game` of `seed`, and gives an estimate of the win rate.
pub fn score_of_game(
    player: &mut Player,
    rules: Rules,
    seed: u64,
    game: u64,
) -> Result<f64, TrainingError> {
    Ok(Deal::new(player, rules, seed, game)?.finish(player, &mut Vec::new())?)
}

/// One game's hidden side.
#[derive(Clone)]
pub(super) struct Deal {
    pub(super) field: Minefield,
    seed: u64,
}

impl Deal {
    /// Lays the mines, and makes the first click for `player`.
    pub(super) fn new(
        player: &mut Player,
        (level, rule): Rules,
        seed: u64,
        game: u64,
    ) -> Result<Self, TrainingError> {
        if level.size().area() > MOST_CELLS {
            return Err(TrainingError::TooLarge);
        }
        let (start, board) = (first_move(level, rule), &mut player.position.board);
        let field = Minefield::random(level, start, rule, &mut Rng::with_stream(seed, game))?;
        board.load(&Clues::new(level));
        board.decide(board.place(start), false);
        Ok(Self { field, seed: scramble(seed ^ scramble(game)) })
    }

    /// Draws new mines that fit `position`.
    pub(super) fn fitting(position: &CountedPosition, rng: &mut Rng) -> Result<Self, Stop> {
        let mut board = position.board.clone();
        let mines = Counter::default().draw(&mut board, rng, Budget::default())?;
        let field = Minefield::new(board.size(), mines.into_iter().map(|place| board.cell(place)));
        Ok(Self { field: field.expect("the mines are distinct"), seed: rng.next_u64() })
    }

    /// Makes the guess at `place` survive. Returns the mines among its undecided neighbours.
    pub(super) fn survive(
        &mut self,
        board: &mut CountingBoard,
        counter: &Counter,
        place: usize,
    ) -> Result<usize, Stop> {
        board.decide(place, false);
        if self.field.is_mine(board.cell(place)) {
            self.redraw(board.clone(), counter, place)?;
        }
        Ok(board
            .undecided_around(place)
            .filter(|&other| self.field.is_mine(board.cell(other)))
            .count())
    }

    /// Draws new mines uniformly, then keeps what it can of the old: given how many mines they
    /// hold, the interior and the regions away from `place` are uniform already.
    fn redraw(
        &mut self,
        mut board: CountingBoard,
        counter: &Counter,
        place: usize,
    ) -> Result<(), Stop> {
        let frontier = &counter.frontier;
        let mut rng =
            Rng::with_stream(self.seed, scramble(board.undecided().into()) ^ place as u64);
        let was_mine = |board: &CountingBoard, place| self.field.is_mine(board.cell(place));
        let mut interior: Vec<_> = frontier.interior(&board).collect();
        let mut is_mine = vec![false; board.place_count()];
        let drawn = Counter::default().draw(&mut board, &mut rng, Budget::default());
        drawn?.into_iter().for_each(|mine| is_mine[mine] = true);

        for places in (0..frontier.regions.len()).map(|region| frontier.places(region)) {
            let old = places.clone().filter(|&other| was_mine(&board, other)).count();
            let new = places.clone().filter(|&other| is_mine[other]).count();
            if old == new && places.clone().all(|other| other != place) {
                places.for_each(|other| is_mine[other] = was_mine(&board, other));
            }
        }
        let (cells, mines) =
            (interior.len(), interior.iter().filter(|&&cell| is_mine[cell]).count());
        rng.choose(&mut interior, cells);
        interior.sort_by_key(|&other| !was_mine(&board, other));
        interior.iter().enumerate().for_each(|(rank, &other)| is_mine[other] = rank < mines);
        self.field = Minefield::from_fn(board.size(), |cell| is_mine[board.place(cell)]);
        Ok(())
    }

    /// Plays on to the end and returns the score, less the luck that the judge saw in each guess's
    /// number, which is zero on average. `seen` holds the scores of this game's other branches.
    pub(super) fn finish(
        &mut self,
        player: &mut Player,
        seen: &mut Vec<(u64, f64)>,
    ) -> Result<f64, Stop> {
        open_safe_cells(player, &self.field);
        let mut hasher = DefaultHasher::new();
        let states: Vec<_> =
            player.position.board.states().iter().map(|&state| state as u8).collect();
        (states, &self.field).hash(&mut hasher);
        let hash = hasher.finish();
        if let Some(&(_, score)) = seen.iter().find(|entry| entry.0 == hash) {
            return Ok(score);
        }
        let score = match player.guess() {
            None => 1.0,
            Some(Guess { basis: Basis::Endgame(chance), .. }) => chance,
            Some(Guess { place, basis }) => {
                let position = &mut player.position;
                let safety = 1.0 - position.odds_at(place);
                let lane = self.survive(&mut position.board, &position.counter, place)?;
                let trial = player.lookahead.trials.first().filter(|_| basis == Basis::Lookahead);
                let luck = f64::from(trial.map_or(0.0, |trial| trial.luck(lane)));
                safety * (self.finish(player, seen)? - luck * LUCK_SHARE)
            }
        };
        seen.push((hash, score));
        Ok(score)
    }
}

impl Trial {
    /// How much better than the average the number in `lane` is.
    pub(super) fn luck(&self, lane: usize) -> f32 {
        let judged = self.chances.get(lane).is_some_and(|&chance| chance > 0.0);
        if judged { self.wins[lane] - self.worth() / self.safety } else { 0.0 }
    }
}
