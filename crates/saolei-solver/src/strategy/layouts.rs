//! Lists every layout of a small position, for the endgame search.

use std::ops::Range;

use super::position::CountedPosition;
use crate::board::{bits, refill};
use crate::count::Counter;

/// The most cells that a layout can describe: a bit for each.
pub(super) const MOST_CELLS: usize = 64;

/// A part of a position that is a game of its own.
#[derive(Debug, Clone)]
pub(super) struct Part {
    pub(super) regions: Range<usize>,
    pub(super) with_interior: bool,
    pub(super) mines: u32,
}

/// A layout of the groups so far, and the node of the trellis that it leads to.
#[derive(Debug, Clone, Copy)]
struct Partial {
    mines: u64,
    node: u32,
    left: u32,
}

/// Two cells that touch the same numbers, and the cells that could tell them apart.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pair {
    pub(super) cells: u64,
    pub(super) watchers: u64,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Layouts {
    /// The place of each bit.
    pub(super) places: Vec<usize>,
    /// The bits of each bit's neighbours.
    pub(super) neighbours: Vec<u64>,
    /// The pairs that could well become 50/50s.
    pub(super) pairs: Vec<Pair>,
    /// The mines of each layout.
    pub(super) all: Vec<u64>,
    /// For each node, a bit for each number of mines that can follow it.
    can_follow: Vec<u128>,
    partials: Vec<Partial>,
    next: Vec<Partial>,
}

impl Layouts {
    /// Lists the layouts of `part`, which must be few. Says no if it has too many cells.
    pub(super) fn list(&mut self, position: &CountedPosition, part: &Part) -> bool {
        let CountedPosition { board, counter, .. } = position;
        let Counter { frontier, trellis, .. } = counter;
        let paths = &counter.paths[part.regions.clone()];
        let layers =
            |edges: &Range<usize>| trellis.edges[edges.clone()].chunk_by(|a, b| a.group == b.group);
        self.places.clear();
        for layer in paths.iter().flat_map(|paths| layers(&paths.edges)) {
            self.places.extend(frontier.groups[layer[0].group as usize].places.iter());
        }
        let interior = if part.with_interior { counter.rest.cells as usize } else { 0 };
        if self.places.len() + interior > MOST_CELLS {
            return false;
        }
        self.places.extend(frontier.interior(board).take(interior));
        let undecided = self.places.len();
        // A cell that is proven safe but not open yet has a number to give.
        let safe = board.proven.iter().map(|&place| place as usize);
        self.places.extend(safe.filter(|&place| board.room(place) > 0).take(MOST_CELLS + 1));
        if self.places.len() > MOST_CELLS {
            return false;
        }
        self.neighbours.clear();
        self.neighbours.extend(self.places.iter().map(|&place| {
            let others = self.places.iter().rev();
            others.fold(0, |mask, &other| mask << 1 | u64::from(board.touches(place, other)))
        }));

        self.pairs.clear();
        for a in 0..undecided {
            for b in bits(self.neighbours[a]).take_while(|&b| b < a) {
                let cells = 1 << a | 1 << b;
                let watchers = (self.neighbours[a] ^ self.neighbours[b]) & !cells;
                let alike = frontier.group_at(self.places[a]) == frontier.group_at(self.places[b]);
                if alike && watchers.count_ones() <= 3 {
                    self.pairs.push(Pair { cells, watchers });
                }
            }
        }

        refill(&mut self.can_follow, paths.last().map_or(0, |paths| paths.last + 1), 0);
        let mut counts = (2 << interior) - 1;
        for paths in paths.iter().rev() {
            self.can_follow[paths.last] = counts;
            for edge in trellis.edges[paths.edges.clone()].iter().rev() {
                self.can_follow[edge.from as usize] |=
                    self.can_follow[edge.to as usize] << edge.mines;
            }
            counts = self.can_follow[paths.first];
        }

        self.partials.clear();
        self.partials.push(Partial { mines: 0, node: 0, left: part.mines });
        let mut first_bit = 0;
        for paths in paths {
            self.partials.iter_mut().for_each(|partial| partial.node = paths.first as u32);
            for layer in layers(&paths.edges) {
                let size = u32::from(layer[0].mines + layer[0].clear);
                self.next.clear();
                for partial in &self.partials {
                    let edges = &layer[layer.partition_point(|edge| edge.from < partial.node)..];
                    for edge in edges.iter().take_while(|edge| edge.from == partial.node) {
                        let left = partial.left.checked_sub(edge.mines.into());
                        let fits = |&left: &u32| self.can_follow[edge.to as usize] >> left & 1 == 1;
                        let Some(left) = left.filter(fits) else { continue };
                        self.next.extend(choices(size, edge.mines.into()).map(|choice| Partial {
                            mines: partial.mines | choice << first_bit,
                            node: edge.to,
                            left,
                        }));
                    }
                }
                std::mem::swap(&mut self.partials, &mut self.next);
                first_bit += size;
            }
        }
        self.all.clear();
        for partial in &self.partials {
            let choices = choices(interior as u32, partial.left);
            self.all.extend(choices.map(|choice| partial.mines | choice.unbounded_shl(first_bit)));
        }
        true
    }

    /// Writes the number that each safe cell shows, not counting mines that are already known.
    pub(super) fn count_neighbours(&self, mines: u64, numbers: &mut [u8]) {
        for cell in bits(!mines & u64::MAX.unbounded_shr(64 - self.places.len() as u32)) {
            numbers[cell] = (self.neighbours[cell] & mines).count_ones() as u8;
        }
    }
}

/// Every mask of `size` bits with `count` of them set, by Gosper's method.
fn choices(size: u32, count: u32) -> impl Iterator<Item = u64> {
    let next = |&mask: &u128| {
        let raised = (mask != 0).then(|| mask + (mask & mask.wrapping_neg()))?;
        Some(raised | (raised ^ mask) >> (mask.trailing_zeros() + 2))
    };
    let masks = std::iter::successors(Some((1 << count) - 1), next);
    masks.take_while(move |mask| mask >> size == 0).map(|mask| mask as u64)
}
