//! The exact search: decides the chords one by one, and keeps each state that could still be best.

mod frontier;
mod layer;
mod prune;
mod rivals;
mod table;

use self::frontier::Frontier;
use self::layer::{Builder, Layer};
use self::prune::Pruner;
use crate::budget::{Meter, OutOfBudget};
use crate::graph::Graph;
use crate::order;

/// A choice of chords that no other beats.
pub(crate) struct Best {
    pub chords: Vec<u32>,
    /// How many clicks fewer it takes than chording nothing.
    pub saving: u32,
}

pub(crate) fn solve(graph: &Graph, meter: &mut Meter) -> Result<Best, OutOfBudget> {
    let order = order::choose(graph, meter)?;
    let mut frontier = Frontier::new(graph, &order);
    let mut layer = Layer::first();
    let (mut builder, mut pruner) = (Builder::default(), Pruner::default());
    let mut origins: Vec<Vec<u32>> = Vec::with_capacity(order.len());
    let (mut units, mut fewest_states, mut origin_bytes, mut layer_bytes) = (0, 1, 0, 0);
    for &chord in &order {
        // Buffers are reused, so they stay as large as the largest layer made them.
        layer_bytes = layer.bytes().max(layer_bytes);
        meter.hold(origin_bytes + layer_bytes)?;
        meter.spend(150 + 20 * layer.states.len() as u64)?;
        let step = frontier.advance(chord)?;
        units += step.due.count_ones();
        builder.advance(&mut layer, &step, &frontier);
        // Pruning costs more than building, so it waits until there is much to prune.
        fewest_states = layer.states.len().min(fewest_states);
        if 5 * layer.states.len() >= 9 * fewest_states {
            pruner.prune(&mut layer, &frontier, meter)?;
            fewest_states = layer.states.len();
        }
        origins.push(layer.states.iter().map(|state| state.origin).collect());
        origin_bytes += 40 + 4 * layer.states.len() as u64;
    }
    // The frontier is empty now, so there is one state.
    let (mut chords, mut index) = (Vec::new(), 0);
    for (&chord, origins) in order.iter().zip(&origins).rev() {
        let origin = origins[index];
        chords.extend((origin % 2 == 1).then_some(chord));
        index = origin as usize / 2;
    }
    Ok(Best { chords, saving: units - layer.states[0].clicks })
}
