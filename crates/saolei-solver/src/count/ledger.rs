//! Weighs the regions against each other and against the interior, by the total mine count.
//!
//! Regions are joined two at a time into a tree, so that thousands of them need little memory.
//! Going up gives the ways to put each number of mines inside a subtree, and coming down the ways
//! to put the rest outside it.

use saolei_rules::Rng;

use super::trellis::{Paths, Run, Trellis};
use super::weight::{Split, Weight};
use crate::Budget;
use crate::board::refill;
use crate::error::Stop;

/// The undecided cells that touch no number, and the mines that they share with the frontier.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Rest {
    pub(crate) cells: u32,
    pub(crate) mines: i32,
}

impl Rest {
    /// Writes the ways to fill the interior when the frontier holds `low` mines, `low + 1`, and so
    /// on, as multiples of the first that is not zero. Returns the interior's mines in that one.
    pub(crate) fn ways<W: Weight>(self, low: u32, ways: &mut [W]) -> u32 {
        let most = (self.mines - low as i32).min(self.cells as i32);
        let mut weight = W::ONE;
        for (extra, way) in ways.iter_mut().enumerate() {
            let mines = self.mines - low as i32 - extra as i32;
            *way = W::ZERO;
            if (0..=most).contains(&mines) {
                *way = weight;
                weight = weight.times(f64::from(mines) / f64::from(self.cells as i32 - mines + 1));
            }
        }
        most.max(0) as u32
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Ledger<W> {
    /// The ways to reach each node of the trellis, or to fill each subtree.
    pub(crate) before: Vec<W>,
    /// The ways to fill in everything else.
    after: Vec<W>,
    /// Leaves, one for each region and an empty one, then joins: join `i` is of `2i` and `2i + 1`.
    tree: Vec<Run>,
    splits: Vec<Split<W>>,
    /// The layouts, in units of the ways to put `unit` mines in the interior.
    pub(crate) total: W,
    pub(crate) unit: u32,
}

impl<W: Weight> Default for Ledger<W> {
    fn default() -> Self {
        let (before, after, tree, splits) = Default::default();
        Self { before, after, tree, splits, total: W::ZERO, unit: 0 }
    }
}

impl<W: Weight> Ledger<W> {
    /// Counts the layouts.
    pub(crate) fn count(
        &mut self,
        trellis: &Trellis,
        regions: &[Paths],
        rest: Rest,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.tree.clear();
        self.tree.reserve(regions.len() * 2 + 1);
        self.tree.extend(regions.iter().map(|paths| trellis.nodes[paths.last]));
        self.tree.push(Run { low: 0, high: 0, start: trellis.weights as u32 });
        let (mut weights, mut work) = (trellis.weights + 1, trellis.work);
        for join in 0..regions.len() {
            let (a, b) = (self.tree[2 * join], self.tree[2 * join + 1]);
            let run = Run { low: a.low + b.low, high: a.high + b.high, start: weights as u32 };
            self.tree.push(run);
            weights += run.len();
            work += a.len() as u64 * b.len() as u64;
        }
        budget.hold(trellis.bytes() + weights as u64 * 2 * size_of::<W>() as u64)?;
        budget.spend(work * 3 * W::COST)?;

        refill(&mut self.before, weights, W::ZERO);
        refill(&mut self.after, weights, W::ZERO);
        regions.iter().for_each(|paths| trellis.forward(paths, &mut self.before));
        self.before[trellis.weights] = W::ONE;
        for (a, b, joined) in joins(&self.tree) {
            let (parts, sums) = self.before.split_at_mut(joined.start as usize);
            for (extra, &left) in parts[a.range()].iter().enumerate() {
                for (sum, &right) in sums[extra..].iter_mut().zip(&parts[b.range()]) {
                    *sum += left * right;
                }
            }
        }
        let root = self.root();
        self.unit = rest.ways(root.low, &mut self.after[root.range()]);
        self.total = root.range().fold(W::ZERO, |sum, i| sum + self.before[i] * self.after[i]);
        if self.total.is_zero() { Err(Stop::Total) } else { Ok(()) }
    }

    /// After [`Self::count`], fills in each group's `odds` and returns the interior's.
    pub(crate) fn odds(
        &mut self,
        trellis: &Trellis,
        regions: &[Paths],
        rest: Rest,
        odds: &mut [f64],
    ) -> f64 {
        for (a, b, joined) in joins(&self.tree).rev() {
            for (part, sibling) in [(a, b), (b, a)] {
                for (extra, at) in part.range().enumerate() {
                    let outside = &self.after[joined.start as usize + extra..];
                    let pairs = self.before[sibling.range()].iter().zip(outside);
                    self.after[at] = pairs.fold(W::ZERO, |sum, (&x, &y)| sum + x * y);
                }
            }
        }
        refill(&mut self.splits, odds.len(), Split::ZERO);
        for paths in regions {
            trellis.backward(paths, &self.before, &mut self.after, &mut self.splits);
        }
        odds.iter_mut().zip(&self.splits).for_each(|(odds, split)| *odds = split.odds());

        let (root, mut interior) = (self.root(), Split::<W>::ZERO);
        for (at, frontier) in root.range().zip(root.low as i32..) {
            let (weight, mines) = (self.before[at] * self.after[at], rest.mines - frontier);
            if !weight.is_zero() {
                interior.mine += weight.times(mines.into());
                interior.clear += weight.times((rest.cells as i32 - mines).into());
            }
        }
        interior.odds()
    }

    /// After [`Self::count`], draws a layout uniformly, as the mines in each group.
    pub(crate) fn draw(
        &self,
        trellis: &Trellis,
        regions: &[Paths],
        rng: &mut Rng,
        groups: &mut [u8],
    ) {
        let root = self.root();
        let weight = |run: Run, mines| run.index(mines).map_or(W::ZERO, |i| self.before[i]);
        let totals = root.range().map(|i| self.before[i] * self.after[i]);
        let mut shares = vec![0; self.tree.len()];
        shares[self.tree.len() - 1] = root.low + pick(totals, rng) as u32;
        for (join, (a, b, _)) in joins(&self.tree).enumerate().rev() {
            let both = shares[regions.len() + 1 + join];
            let splits = (a.low..=a.high.min(both)).map(|m| weight(a, m) * weight(b, both - m));
            shares[2 * join] = a.low + pick(splits, rng) as u32;
            shares[2 * join + 1] = both - shares[2 * join];
        }
        for (paths, mut mines) in regions.iter().zip(shares) {
            let mut node = paths.last as u32;
            let edges = &trellis.edges[paths.edges.clone()];
            for layer in edges.chunk_by(|a, b| a.group == b.group).rev() {
                let ways = layer.iter().map(|edge| match mines.checked_sub(edge.mines.into()) {
                    Some(earlier) if edge.to == node => {
                        weight(trellis.nodes[edge.from as usize], earlier).times(edge.ways.into())
                    }
                    _ => W::ZERO,
                });
                let edge = layer[pick(ways, rng)];
                groups[edge.group as usize] = edge.mines;
                (node, mines) = (edge.from, mines - u32::from(edge.mines));
            }
        }
    }

    fn root(&self) -> Run {
        self.tree[self.tree.len() - 1]
    }
}

/// The two parts and the whole of each join, from the leaves up.
fn joins(
    tree: &[Run],
) -> impl DoubleEndedIterator<Item = (Run, Run, Run)> + ExactSizeIterator + '_ {
    let count = tree.len() / 2;
    (0..count).map(move |join| (tree[2 * join], tree[2 * join + 1], tree[count + 1 + join]))
}

/// Draws an index in proportion to `weights`. Rounding never lands it on a zero.
fn pick<W: Weight>(weights: impl Iterator<Item = W> + Clone, rng: &mut Rng) -> usize {
    let total = weights.clone().fold(W::ZERO, W::add);
    let (mut left, mut picked) = (rng.unit(), 0);
    for (index, weight) in weights.enumerate().filter(|(_, weight)| !weight.is_zero()) {
        picked = index;
        left -= weight.over(total);
        if left < 0.0 {
            break;
        }
    }
    picked
}
