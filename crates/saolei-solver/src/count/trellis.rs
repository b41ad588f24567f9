//! Every way to fill a region, as the paths through a layered graph.
//!
//! There is a layer of nodes between each stage and the next. A node is a [`Key`]: partial layouts
//! that leave the half-finished numbers lacking the same have the same future, and share it.

use std::ops::Range;

use super::sweep::{Key, Stage};
use super::weight::{Split, Weight};
use crate::Budget;
use crate::board::refill;
use crate::error::Stop;

/// The top bit of every slot.
const GUARDS: Key = Key::MAX / 15 * 8;
/// Up to this many nodes, scanning a layer beats hashing.
const SCANNED: usize = 12;

/// `CHOOSE[n][k]` is the number of ways to put `k` mines in `n` cells.
pub(crate) const CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[0; 9]; 9];
    let mut i = 0;
    while i < 81 {
        let (n, k) = (i / 9, i % 9);
        if k <= n {
            table[n][k] = if k == 0 { 1 } else { table[n - 1][k - 1] + table[n - 1][k] };
        }
        i += 1;
    }
    table
};

/// A run of weights in a shared buffer, one for each number of mines from `low` to `high`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Run {
    pub(crate) low: u32,
    pub(crate) high: u32,
    pub(crate) start: u32,
}

impl Run {
    #[inline]
    pub(crate) fn len(self) -> usize {
        (self.high - self.low) as usize + 1
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }

    /// Where the weight for `mines` is, if the run has one.
    #[inline]
    pub(crate) fn index(self, mines: u32) -> Option<usize> {
        (self.low..=self.high).contains(&mines).then(|| (self.start + mines - self.low) as usize)
    }
}

/// Putting `mines` mines in a group.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
    pub(crate) group: u32,
    pub(crate) mines: u8,
    pub(crate) clear: u8,
    pub(crate) ways: u8,
}

/// One region's part of a [`Trellis`].
#[derive(Debug, Clone)]
pub(crate) struct Paths {
    pub(crate) first: usize,
    pub(crate) last: usize,
    /// In the order of the stages.
    pub(crate) edges: Range<usize>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Trellis {
    /// The mines that can lie on the way to each node.
    pub(crate) nodes: Vec<Run>,
    pub(crate) edges: Vec<Edge>,
    /// How many weights the nodes need.
    pub(crate) weights: usize,
    /// How many multiplications one pass makes.
    pub(crate) work: u64,
    keys: Vec<Key>,
    next_keys: Vec<Key>,
    table: Vec<u32>,
    renumbered: Vec<u32>,
}

impl Trellis {
    pub(crate) fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.nodes.reserve(128);
        self.edges.reserve(128);
        self.keys.reserve(16);
        self.next_keys.reserve(16);
        (self.weights, self.work) = (0, 0);
    }

    /// The memory that the graph takes, allowing for buffers that double as they grow.
    pub(crate) fn bytes(&self) -> u64 {
        (self.nodes.len() as u64 * 16 + self.edges.len() as u64 * 16 + self.keys.len() as u64 * 96)
            * 3
            / 2
    }

    /// Adds the graph of one region, without its dead ends.
    pub(crate) fn add(&mut self, stages: &[Stage], budget: &mut Budget) -> Result<Paths, Stop> {
        let (first, first_edge) = (self.nodes.len(), self.edges.len());
        self.grow(stages, budget)?;
        self.prune(first, first_edge)?;
        Ok(Paths { first, last: self.nodes.len() - 1, edges: first_edge..self.edges.len() })
    }

    /// Becomes the graph of `stages`, which may end in several nodes, and leaves dead ends in.
    pub(crate) fn rebuild(&mut self, stages: &[Stage], budget: &mut Budget) -> Result<Paths, Stop> {
        self.clear();
        self.grow(stages, budget)?;
        for node in &mut self.nodes {
            node.start = self.weights as u32;
            self.weights += node.len();
        }
        budget.spend(self.weights as u64 * 4)?;
        Ok(Paths { first: 0, last: self.nodes.len() - 1, edges: 0..self.edges.len() })
    }

    /// The nodes of the last layer, with their keys.
    pub(crate) fn finals(&self) -> impl Iterator<Item = (Key, Run)> + '_ {
        self.keys
            .iter()
            .copied()
            .zip(self.nodes[self.nodes.len() - self.keys.len()..].iter().copied())
    }

    fn grow(&mut self, stages: &[Stage], budget: &mut Budget) -> Result<(), Stop> {
        let (first, first_edge) = (self.nodes.len(), self.edges.len());
        self.nodes.push(Run { low: 0, high: 0, start: 0 });
        self.keys.clear();
        self.keys.push(0);
        let added = stages.iter().try_for_each(|stage| {
            budget.spend(self.keys.len() as u64 * u64::from(stage.size + 1) * 4)?;
            budget.hold(self.bytes())?;
            self.add_layer(stage);
            if self.keys.is_empty() { Err(Stop::Numbers) } else { Ok(()) }
        });
        if added.is_err() {
            self.nodes.truncate(first);
            self.edges.truncate(first_edge);
        }
        added
    }

    #[inline]
    fn add_layer(&mut self, stage: &Stage) {
        let next_layer = self.nodes.len();
        let layer = next_layer - self.keys.len();
        let hashed = self.keys.len() > SCANNED;
        if hashed {
            let most = self.keys.len() * usize::from(stage.size + 1);
            refill(&mut self.table, (most + most / 2).next_power_of_two(), u32::MAX);
        }
        self.next_keys.clear();
        for (index, &key) in self.keys.iter().enumerate() {
            let from = self.nodes[layer + index];
            let mut guarded = (key + stage.starts) | GUARDS;
            for mines in 0..=stage.size {
                if guarded & GUARDS != GUARDS {
                    break; // A number has too many mines.
                }
                let key = guarded ^ GUARDS;
                guarded = guarded.wrapping_sub(stage.touches);
                if ((stage.room | GUARDS) - key) & GUARDS != GUARDS {
                    continue; // A number can no longer get enough.
                }
                let at = if hashed {
                    find_hashed(&mut self.table, &self.next_keys, key)
                } else {
                    self.next_keys.iter().take_while(|&&other| other != key).count()
                };
                let (low, high) = (from.low + u32::from(mines), from.high + u32::from(mines));
                if let Some(to) = self.nodes.get_mut(next_layer + at) {
                    (to.low, to.high) = (to.low.min(low), to.high.max(high));
                } else {
                    self.next_keys.push(key);
                    self.nodes.push(Run { low, high, start: 0 });
                }
                self.edges.push(Edge {
                    from: (layer + index) as u32,
                    to: (next_layer + at) as u32,
                    group: stage.group,
                    mines,
                    clear: stage.size - mines,
                    ways: CHOOSE[usize::from(stage.size)][usize::from(mines)],
                });
            }
        }
        std::mem::swap(&mut self.keys, &mut self.next_keys);
    }

    /// Drops what does not lead to the last node, and gives the other nodes their runs.
    fn prune(&mut self, first: usize, first_edge: usize) -> Result<(), Stop> {
        const DEAD: u32 = u32::MAX;
        let count = self.nodes.len() - first;
        refill(&mut self.renumbered, count, DEAD);
        let renumbered = &mut self.renumbered[..];
        renumbered[count - 1] = 0;
        for edge in self.edges[first_edge..].iter().rev() {
            renumbered[edge.from as usize - first] &= renumbered[edge.to as usize - first];
        }
        let (mut kept, mut weights) = (first, self.weights as u64);
        for (index, number) in renumbered.iter_mut().enumerate() {
            let (node, alive) = (self.nodes[first + index], *number != DEAD);
            self.nodes[kept] = Run { start: weights as u32, ..node };
            *number |= kept as u32;
            kept += usize::from(alive);
            weights += if alive { node.len() as u64 } else { 0 };
        }
        self.nodes.truncate(kept);
        kept = first_edge;
        for index in first_edge..self.edges.len() {
            let edge = self.edges[index];
            let [from, to] = [edge.from, edge.to].map(|node| renumbered[node as usize - first]);
            self.edges[kept] = Edge { from, to, ..edge };
            kept += usize::from(to != DEAD);
        }
        self.edges.truncate(kept);
        let lengths = self.edges[first_edge..].iter().map(|e| self.nodes[e.from as usize].len());
        self.work += lengths.map(|len| len as u64).sum::<u64>();
        self.weights = i32::try_from(weights).map_err(|_| Stop::Budget)? as usize;
        Ok(())
    }

    /// The indexes of the weights at an edge's start, and of those that they feed at its end.
    #[inline]
    pub(crate) fn ends(&self, edge: &Edge) -> (Range<usize>, usize) {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        (from.range(), (to.start + from.low + u32::from(edge.mines) - to.low) as usize)
    }

    /// Counts the ways to reach each node with each number of mines.
    pub(crate) fn forward<W: Weight>(&self, paths: &Paths, before: &mut [W]) {
        before[self.nodes[paths.first].start as usize] = W::ONE;
        for edge in &self.edges[paths.edges.clone()] {
            let (from, to) = self.ends(edge);
            let (earlier, later) = before.split_at_mut(to);
            for (sum, &weight) in later.iter_mut().zip(&earlier[from]) {
                *sum += weight.times(edge.ways.into());
            }
        }
    }

    /// Given the weight of all that follows the last node, finds that for every other node, and
    /// from both sides of each edge, how often the cells of each group are mines.
    pub(crate) fn backward<W: Weight>(
        &self,
        paths: &Paths,
        before: &[W],
        after: &mut [W],
        splits: &mut [Split<W>],
    ) {
        for edge in self.edges[paths.edges.clone()].iter().rev() {
            let (from, to) = self.ends(edge);
            let (earlier, later) = after.split_at_mut(to);
            let mut through = W::ZERO;
            let sums = earlier[from.clone()].iter_mut().zip(&before[from]);
            for ((sum, &before), &weight) in sums.zip(&*later) {
                let weight = weight.times(edge.ways.into());
                *sum += weight;
                through += before * weight;
            }
            let split = &mut splits[edge.group as usize];
            split.mine += through.times(edge.mines.into());
            split.clear += through.times(edge.clear.into());
        }
    }
}

/// The index of `key` in `keys`, or the next free index, which is then entered in `table`.
#[inline]
fn find_hashed(table: &mut [u32], keys: &[Key], key: Key) -> usize {
    let folded = key as u64 ^ ((key >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    let hash = (folded ^ folded >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mut slot = (hash >> (64 - table.len().trailing_zeros())) as usize;
    loop {
        match keys.get(table[slot] as usize) {
            Some(&other) if other == key => return table[slot] as usize,
            Some(_) => slot = (slot + 1) & (table.len() - 1),
            None => {
                table[slot] = keys.len() as u32;
                return keys.len();
            }
        }
    }
}
