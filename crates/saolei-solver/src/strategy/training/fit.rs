//! Fits a network by gradient descent.

use saolei_rules::Rng;

use super::{Progress, TrainingError};
use crate::strategy::network::{Network, UNIT, dot};

const BATCH: usize = 128;
/// The pull of each weight towards zero.
const DECAY: f32 = 0.03;

/// How to fit a network.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    /// The passes through the examples.
    pub epochs: usize,
    /// The learning rate at the start. It falls evenly to nothing.
    pub rate: f32,
    /// Whether to start from random weights.
    pub fresh: bool,
}

/// The Adam optimiser.
pub(super) struct Learner<const IN: usize, const A: usize, const B: usize> {
    pub(super) network: Network<IN, A, B>,
    /// The network learns on inputs less this, which is much quicker when it is near their mean.
    centre: [f32; IN],
    slope: Vec<f32>,
    moments: Vec<(f32, f32)>,
    updates: i32,
    rng: Rng,
}

impl<const IN: usize, const A: usize, const B: usize> Learner<IN, A, B> {
    pub(super) fn new(mut network: Network<IN, A, B>, centre: [f32; IN], plan: &Plan) -> Self {
        let (len, mut rng) = (network.weights.len(), Rng::new(0));
        if plan.fresh {
            network.weights.fill_with(|| (rng.unit() as f32 - 0.5) * 0.4);
            network.weights[Network::<IN, A, B>::OUTPUT..].iter_mut().for_each(|w| *w *= 0.1);
        } else {
            shift(&mut network, &centre, 1.0);
        }
        Self {
            network,
            centre,
            slope: vec![0.0; len],
            moments: vec![(0.0, 0.0); len],
            updates: 0,
            rng,
        }
    }

    /// Adds the gradient for one example, where `error` is the loss's slope at the output.
    pub(super) fn learn(
        &mut self,
        inputs: &[f32; IN],
        hidden: &([f32; A], [f32; B], f32),
        error: f32,
    ) {
        let (first, second, _) = hidden;
        let (_, later) = self.network.weights.split_at(IN * A);
        let (second_weights, output_weights) = later.split_at(A * B);
        let at_second: [f32; B] =
            std::array::from_fn(|b| if second[b] > 0.0 { error * output_weights[b] } else { 0.0 });
        let at_first: [f32; A] = std::array::from_fn(|a| {
            dot(&second_weights[a * B..][..B], &at_second) * f32::from(first[a] > 0.0)
        });
        let (first_slope, later) = self.slope.split_at_mut(IN * A);
        let (second_slope, later) = later.split_at_mut(A * B);
        let (output_slope, direct_slope) = later.split_at_mut(B);
        add_products(first_slope, inputs, &at_first);
        add_products(second_slope, first, &at_second);
        add_products(output_slope, &[error], second);
        add_products(direct_slope, &[error], inputs);
    }

    fn update(&mut self, plan: &Plan, done: f32) {
        self.updates += 1;
        let rate = plan.rate * (1.0 - done) * (1.0 - 0.999f32.powi(self.updates)).sqrt();
        let weights = self.network.weights.iter_mut().zip(&mut self.slope);
        for ((weight, slope), (mean, square)) in weights.zip(&mut self.moments) {
            // The tiny term keeps a dead unit's moments out of the slow subnormal range.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
            *weight = weight.clamp(-7.9, 7.9);
        }
    }

    /// Goes once through `examples` in random order, and reports the mean of what `learn` returns.
    pub(super) fn epoch<T>(
        &mut self,
        examples: &mut [T],
        plan: &Plan,
        epoch: usize,
        mut learn: impl FnMut(&mut Self, &T) -> f32,
    ) -> Progress {
        let (count, mut loss) = (examples.len(), 0.0);
        for (index, batch) in self.rng.choose(examples, count).chunks(BATCH).enumerate() {
            loss += batch.iter().map(|example| f64::from(learn(self, example))).sum::<f64>();
            let done = (epoch as f32 + (index * BATCH) as f32 / count as f32) / plan.epochs as f32;
            self.update(plan, done);
        }
        Progress::Epoch { epoch, loss: loss / count as f64, examples: count }
    }

    /// The network for inputs as they come.
    pub(super) fn learnt(&self) -> Network<IN, A, B> {
        let mut network = self.network.clone();
        shift(&mut network, &self.centre, -1.0);
        network
    }

    pub(super) fn stored(&self) -> Result<Vec<u8>, TrainingError> {
        let mut bytes = Vec::new();
        for weight in self.learnt().weights {
            let whole = (weight / UNIT).round();
            if !(f32::from(i16::MIN)..=f32::from(i16::MAX)).contains(&whole) {
                return Err(TrainingError::Diverged);
            }
            bytes.extend((whole as i16).to_le_bytes());
        }
        Ok(bytes)
    }
}

/// Changes the biases to make up for `sign` times `centre` being taken off the inputs.
fn shift<const IN: usize, const A: usize, const B: usize>(
    network: &mut Network<IN, A, B>,
    centre: &[f32; IN],
    sign: f32,
) {
    let (weights, direct) = (&mut network.weights, Network::<IN, A, B>::DIRECT);
    for (input, offset) in centre.iter().enumerate().skip(1) {
        (0..A).for_each(|unit| weights[unit] += sign * offset * weights[input * A + unit]);
        weights[direct] += sign * offset * weights[direct + input];
    }
}

fn add_products<const N: usize>(sums: &mut [f32], rows: &[f32], columns: &[f32; N]) {
    for (sums, row) in sums.as_chunks_mut::<N>().0.iter_mut().zip(rows) {
        sums.iter_mut().zip(columns).for_each(|(sum, column)| *sum += row * column);
    }
}
