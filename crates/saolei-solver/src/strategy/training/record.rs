//! Forks: positions from self-play in which several guesses were each played out on the same board.
//!
//! What happens far from the guess is common to the branches, so their differences show which
//! guess is better with far less noise than separate games would. A record holds positions, and
//! so outlives changes to the networks' inputs.

use saolei_rules::{Cell, Clues, FirstClick, Level, Rng, Size};

use super::selfplay::{Deal, LUCK_SHARE, Rules};
use super::{Effort, TrainingError};
use crate::Budget;
use crate::board::State;
use crate::error::Stop;
use crate::simulate::open_safe_cells;
use crate::strategy::lookahead::Trial;
use crate::strategy::position::CountedPosition;
use crate::strategy::{Basis, Guess, Player};

const COVERED: u8 = 9;
/// The most branches of a fork, and how much worse than the best a guess may seem and be one.
const BRANCHES: usize = 5;
const REACH: f32 = 0.035;
/// The endgame search takes over below this many layouts, so there is nothing to learn there.
const FEW_LAYOUTS: f64 = 400.0;

/// With fewer undecided cells than this, games are quick to finish, so a fork gets several deals.
const LATE: u32 = 130;
const LATE_DEALS: usize = 4;

/// A position, and how each of several guesses turned out.
pub struct Fork {
    pub(super) clues: Clues,
    /// The chance of living to see this position.
    pub(super) alive: f32,
    pub(super) branches: Vec<Branch>,
}

pub(super) struct Branch {
    pub(super) cell: Cell,
    /// The mines found among its undecided neighbours, and how lucky that seemed.
    pub(super) lane: u8,
    pub(super) luck: f32,
    /// The score of the rest of the game.
    pub(super) score: f32,
}

/// Makes forks by self-play.
pub struct Recorder {
    player: Player,
    seed: u64,
    rng: Rng,
}

impl Recorder {
    /// Branches are many, so `player` is set to play them quickly.
    pub fn new(mut player: Player, seed: u64) -> Self {
        player.effort = Effort {
            layouts: 100.0,
            skimmed: 0.0,
            tries: 6,
            margin: 3.5,
            contenders: 0,
            ..player.effort
        };
        Self { player, seed, rng: Rng::new(seed) }
    }

    /// Plays game number `game`, and gives its forks as [`Fork::read`] takes them.
    pub fn play(&mut self, game: u64) -> Result<Vec<u8>, TrainingError> {
        let mut bytes = Vec::new();
        let deal = Deal::new(&mut self.player, rules_of(game), self.seed, game)?;
        play(&mut self.player, deal, &mut self.rng, &mut bytes)?;
        Ok(bytes)
    }
}

/// Mostly classic Expert, with enough of other levels for the networks to serve those too.
fn rules_of(game: u64) -> Rules {
    let custom = |level: &str| level.parse().expect("it is a level");
    match game % 16 {
        0 | 1 => (Level::EXPERT, FirstClick::Opening),
        2 | 3 => (Level::INTERMEDIATE, FirstClick::Safe),
        4..=6 => (Level::BEGINNER, FirstClick::Safe),
        7 if game % 128 == 7 => (custom("20x20/100"), FirstClick::Safe),
        7 if game % 32 == 7 => (custom("10x10/24"), FirstClick::Opening),
        _ => (Level::EXPERT, FirstClick::Safe),
    }
}

/// Plays a game, and writes a fork for each guess that is in doubt.
fn play(
    player: &mut Player,
    mut deal: Deal,
    rng: &mut Rng,
    bytes: &mut Vec<u8>,
) -> Result<(), Stop> {
    let (mut alive, mut seen) = (1.0, Vec::new());
    loop {
        open_safe_cells(player, &deal.field);
        let Some(Guess { place, basis }) = player.guess() else { return Ok(()) };
        if player.position.counter.layouts() < FEW_LAYOUTS {
            return Ok(());
        }
        let mut trials = player.lookahead.trials.clone();
        let best = trials.first().map_or(0.0, |best| best.worth());
        trials.retain(|trial| trial.worth() > best * (1.0 - REACH * (0.5 + rng.unit() as f32)));
        trials.truncate(BRANCHES);
        if basis == Basis::Lookahead && trials.len() > 1 {
            let position = player.position.clone();
            let mut clues = Clues::new(deal.field.level());
            for cell in position.board.places(State::Open).map(|place| position.board.cell(place)) {
                clues
                    .open(cell, deal.field.number(cell).expect("an open cell is safe"))
                    .expect("a true number is possible");
            }
            let late = position.board.undecided() < LATE;
            let mut deals = vec![deal.clone()];
            for _ in 1..if late { LATE_DEALS } else { 1 } {
                deals.push(Deal::fitting(&position, rng)?);
            }
            let branch = |trial: &Trial| {
                let (mut total, mut last) = (0.0, (0, 0.0));
                for mut deal in deals.iter().cloned() {
                    let board = &mut player.position.board;
                    board.copy(&position.board);
                    let lane = deal.survive(board, &position.counter, trial.place)?;
                    last = (lane as u8, deal.finish(player, &mut seen)? as f32);
                    total += last.1 - trial.luck(lane) * LUCK_SHARE as f32;
                }
                let luck = (last.1 - total / deals.len() as f32) / LUCK_SHARE as f32;
                Ok(Branch {
                    cell: position.board.cell(trial.place),
                    lane: last.0,
                    luck,
                    score: last.1,
                })
            };
            let branches = trials.iter().map(branch).collect::<Result<_, Stop>>()?;
            Fork { clues, alive, branches }.write(bytes);
            player.position.board.copy(&position.board);
            player.position.counter = position.counter;
        }
        alive *= 1.0 - player.position.odds_at(place) as f32;
        deal.survive(&mut player.position.board, &player.position.counter, place)?;
    }
}

impl Fork {
    fn write(&self, bytes: &mut Vec<u8>) {
        let (size, mines) = (self.clues.size(), self.clues.level().mines() as u16);
        let head = [size.width(), size.height(), mines, self.branches.len() as u16];
        bytes.extend(head.map(|value| u8::try_from(value).expect("a small level")));
        bytes.extend(self.alive.to_le_bytes());
        bytes.extend(self.clues.numbers().as_slice().iter().map(|n| n.unwrap_or(COVERED)));
        for Branch { cell, lane, luck, score } in &self.branches {
            bytes.extend([cell.x as u8, cell.y as u8, *lane]);
            bytes.extend([luck, score].into_iter().flat_map(|value| value.to_le_bytes()));
        }
    }

    /// The level of its game.
    pub fn level(&self) -> Level {
        self.clues.level()
    }

    /// Takes the next fork off `bytes`, and checks that a game could have led to it.
    pub fn read(bytes: &mut &[u8]) -> Result<Self, TrainingError> {
        let fork = Self::decode(bytes).ok_or(TrainingError::Damaged)?;
        let mut position = CountedPosition::default();
        position.board.load(&fork.clues);
        position.solve(Budget::default())?;
        let board = &position.board;
        let is_guess = |&Branch { cell, luck, score, .. }: &Branch| {
            board.size().contains(cell)
                && board.state(board.place(cell)) == State::Undecided
                && (luck + score).is_finite()
        };
        let is_true = (2..=BRANCHES).contains(&fork.branches.len())
            && (0.0..=1.0).contains(&fork.alive)
            && board.proven.is_empty()
            && fork.branches.iter().all(is_guess);
        if is_true { Ok(fork) } else { Err(TrainingError::Damaged) }
    }

    fn decode(bytes: &mut &[u8]) -> Option<Self> {
        let float =
            |bytes: &mut &[u8]| Some(f32::from_le_bytes(*bytes.split_off(..4)?.as_array()?));
        let [width, height, mines, branches] = *bytes.split_off(..4)?.as_array()?;
        let (size, alive) = (Size::new(width.into(), height.into()).ok()?, float(bytes)?);
        let mut clues = Clues::new(Level::new(size, mines.into()).ok()?);
        for (cell, &number) in size.cells().zip(bytes.split_off(..size.area())?) {
            if number != COVERED {
                clues.open(cell, number).ok()?;
            }
        }
        let branch = |_| {
            let [x, y, lane] = *bytes.split_off(..3)?.as_array()?;
            let cell = Cell::new(x.into(), y.into());
            Some(Branch { cell, lane, luck: float(bytes)?, score: float(bytes)? })
        };
        Some(Self { clues, alive, branches: (0..branches).map(branch).collect::<Option<_>>()? })
    }
}
