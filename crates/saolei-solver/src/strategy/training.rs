//! What the `saolei-trainer` program needs of the strategy's insides: self-play, forks and fitting.
//!
//! **This is not part of the crate's stable interface.** It exists only with the feature
//! `unstable-training`, and changes whenever the strategy does. It reads no file or clock and
//! prints nothing: that is the program's part.

mod fit;
mod lessons;
mod record;
mod selfplay;

use saolei_rules::BoardError;

pub use self::fit::Plan;
pub use self::lessons::{fit_judge, fit_ranker, score_of_choice};
pub use self::record::{Fork, Recorder};
pub use self::selfplay::score_of_game;
use super::Player;
pub use super::effort::Effort;
use super::network::Network;
use crate::error::Stop;

/// Why training or measuring could not go on.
#[derive(Debug, thiserror::Error)]
pub enum TrainingError {
    /// The mines do not fit.
    #[error(transparent)]
    Level(#[from] BoardError),
    /// Self-play takes a stack frame for each guess.
    #[error("self-play needs a level of at most {} cells", selfplay::MOST_CELLS)]
    TooLarge,
    /// A position could not be counted within the budget.
    #[error("a position is too hard to count; try a level with fewer mines")]
    TooHard,
    /// The bytes are cut short, or describe no true position.
    #[error("this is not a whole record of forks")]
    Damaged,
    /// There is nothing to learn from.
    #[error("the records hold no forks")]
    NoForks,
    /// The weights are those of another network.
    #[error("expected {expected} bytes of weights, found {found}")]
    Weights {
        /// The length of this network's weights.
        expected: usize,
        /// The length given.
        found: usize,
    },
    /// A weight grew past what can be stored.
    #[error("the weights diverged; try a lower rate")]
    Diverged,
}

impl From<Stop> for TrainingError {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Budget => Self::TooHard,
            Stop::Numbers | Stop::Total => Self::Damaged,
        }
    }
}

/// How far a fit has come.
#[derive(Debug, Clone)]
pub enum Progress {
    /// One pass through the examples is done.
    Epoch {
        /// Which, from 0.
        epoch: usize,
        /// The mean loss.
        loss: f64,
        /// How many examples there are.
        examples: usize,
    },
    /// How the judge does on forks that it has not learnt from, before fitting and after.
    Checked {
        /// The mean loss.
        loss: f64,
        /// What its choices gain over the recorded player's, for each fork.
        gain: Mean,
        /// How its view of a position changes with the next move.
        drift: Mean,
    },
}

/// The mean of some chances. It prints in percent, with its 95% interval.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    /// Counts one more value.
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    /// The root of the mean square.
    pub fn spread(&self) -> f64 {
        (self.squares / self.count.max(1.0)).sqrt()
    }
}

impl std::fmt::Display for Mean {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let count = self.count.max(1.0);
        let mean = self.sum / count;
        let error = ((self.squares / count - mean * mean).max(0.0) / count).sqrt();
        write!(f, "{:.4}% ± {:.4}", mean * 100.0, error * 196.0)
    }
}

/// The settings of `player`, to change.
pub fn effort(player: &mut Player) -> &mut Effort {
    &mut player.effort
}

/// Gives `player` the judge that [`fit_judge`] made.
pub fn set_judge(player: &mut Player, weights: &[u8]) -> Result<(), TrainingError> {
    load(weights).map(|judge| player.lookahead.judge = judge)
}

/// Gives `player` the ranker that [`fit_ranker`] made.
pub fn set_ranker(player: &mut Player, weights: &[u8]) -> Result<(), TrainingError> {
    load(weights).map(|ranker| player.lookahead.ranker = ranker)
}

fn load<const IN: usize, const A: usize, const B: usize>(
    weights: &[u8],
) -> Result<Network<IN, A, B>, TrainingError> {
    let (expected, found) = (Network::<IN, A, B>::LEN * size_of::<i16>(), weights.len());
    if found != expected {
        return Err(TrainingError::Weights { expected, found });
    }
    Ok(Network::new(weights))
}
