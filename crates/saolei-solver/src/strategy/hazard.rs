//! 50/50s in the making.
//!
//! Two cells side by side with one mine, a square of four with two, or a [`Chain`] are a 50/50 if every cell
//! that could tell the two ways apart is a mine. Opening one of the cells, or one of those
//! *watchers*, deals with it, so such a guess is cheaper than its odds suggest.

use super::forced::{Chain, LONGEST_CHAIN};
use super::lanes::Lanes;
use super::scene::Scene;
use crate::board::{Board, Kind};
use crate::count::Counter;
use crate::count::frontier::Frontier;

/// With more unknown watchers than this, a 50/50 is too unlikely to matter.
const MOST_WATCHERS: usize = 3;
const MOST_HAZARDS: usize = 64;

/// Sets of directions, as [`Board::room_towards`] takes them.
const NORTH: u8 = 0b0000_0111;
const WEST: u8 = 0b0010_1001;
const EAST: u8 = 0b1001_0100;
const SOUTH: u8 = 0b1110_0000;

#[derive(Debug, Clone, Copy)]
pub(super) enum Shape {
    Pair,
    Square,
    Chain,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Hazard {
    /// Its cells, and then its unknown watchers.
    spots: [usize; LONGEST_CHAIN + MOST_WATCHERS],
    pub(super) shape: Shape,
    cells: usize,
    len: usize,
}

impl Hazard {
    /// The cells and the unknown watchers.
    pub(super) fn spots(&self) -> &[usize] {
        &self.spots[..self.len]
    }

    pub(super) fn cells(&self) -> &[usize] {
        &self.spots[..self.cells]
    }

    /// Roughly, the chance that this turns out to be a 50/50.
    #[inline]
    pub(super) fn chance(&self, scene: &Scene, odds: &[Lanes]) -> Lanes {
        let class = |index: usize| usize::from(scene.classes[self.spots[index]]);
        let shape = match self.shape {
            Shape::Pair => exactly_one(scene, odds, class(0), class(1)),
            Shape::Square => {
                let [a, b, c, d] = [class(0), class(1), class(2), class(3)];
                let rows = exactly_one(scene, odds, a, b) * exactly_one(scene, odds, c, d);
                let columns = exactly_one(scene, odds, a, c) * exactly_one(scene, odds, b, d);
                rows.max(columns) * 0.5
            }
            Shape::Chain => odds[class(0)].min(odds[class(0)].not()) * 2.0,
        };
        (self.cells..self.len).fold(shape, |chance, watcher| chance * odds[class(watcher)])
    }

    fn new(
        board: &Board,
        frontier: &Frontier,
        shape: Shape,
        cells: &[usize],
        watchers: impl IntoIterator<Item = usize>,
    ) -> Option<Self> {
        let mut hazard = Self { spots: [0; _], shape, cells: cells.len(), len: cells.len() };
        hazard.spots[..cells.len()].copy_from_slice(cells);
        for watcher in watchers {
            match board.kind(watcher) {
                Kind::Mine | Kind::Border => {}
                Kind::Open | Kind::Safe => return None,
                Kind::Unknown if hazard.spots().contains(&watcher) => {}
                Kind::Unknown if hazard.len == cells.len() + MOST_WATCHERS => return None,
                Kind::Unknown => {
                    hazard.spots[hazard.len] = watcher;
                    hazard.len += 1;
                }
            }
        }
        // No number may get too many mines: one for each watcher, and half for each cell.
        let watchers = &hazard.spots[hazard.cells..hazard.len];
        let groups = hazard.spots().iter().filter_map(|&spot| frontier.group_at(spot));
        let mut numbers = groups.flat_map(|group| frontier.groups[group].numbers.iter());
        let possible = numbers.all(|number| {
            let number = &frontier.numbers[number];
            let seen = |spots: &[usize]| {
                spots.iter().filter(|&&spot| board.touches(spot, number.spot as usize)).count()
            };
            2 * seen(watchers) + seen(cells) <= 2 * usize::from(number.need)
        });
        possible.then_some(hazard)
    }
}

/// Roughly, the chance of one mine in a cell of class `a` and a cell of class `b`.
#[inline(always)]
fn exactly_one(scene: &Scene, odds: &[Lanes], a: usize, b: usize) -> Lanes {
    let apart = odds[a] * odds[b].not() + odds[b] * odds[a].not();
    match scene.sizes[a] {
        // A group's count tends to be fixed, so a mine in one cell clears the other.
        size @ 2.. if a == b => {
            let most = odds[a].min(odds[a].not()) * 2.0;
            most.min(apart * (f32::from(size) / f32::from(size - 1)))
        }
        _ => apart,
    }
}

/// Lists the chains, and the other hazards whose first cell is among `spots`.
pub(super) fn find(
    board: &Board,
    counter: &Counter,
    spots: impl Iterator<Item = usize>,
    hazards: &mut Vec<Hazard>,
) {
    let (frontier, down) = (&counter.frontier, board.stride());
    let unknown = |spot| board.kind(spot) == Kind::Unknown;
    let few = |a, before, b, after| {
        usize::from(board.room_towards(a, before) + board.room_towards(b, after)) <= MOST_WATCHERS
    };
    hazards.clear();
    for chain in Chain::all(board, counter).take(MOST_HAZARDS / 2) {
        let cells: Vec<_> = chain.spots().collect();
        hazards.extend(Hazard::new(board, frontier, Shape::Chain, &cells, chain.watchers(board)));
    }
    let chains = hazards.len();
    for a in spots {
        let (b, c, d) = (a + 1, a + down, a + down + 1);
        if unknown(b) && few(a, WEST, b, EAST) {
            let watchers = [a - down - 1, a - 1, c - 1, b - down + 1, b + 1, d + 1];
            hazards.extend(Hazard::new(board, frontier, Shape::Pair, &[a, b], watchers));
        }
        if unknown(c) && few(a, NORTH, c, SOUTH) {
            let watchers = [a - down - 1, a - down, b - down, c + down - 1, c + down, d + down];
            hazards.extend(Hazard::new(board, frontier, Shape::Pair, &[a, c], watchers));
        }
        if unknown(b) && unknown(c) && unknown(d) {
            let watchers = [a - down - 1, b - down + 1, c + down - 1, d + down + 1];
            let in_chain = |chain: &Hazard| [a, b, c, d].iter().all(|x| chain.cells().contains(x));
            let unknown_watchers = watchers.iter().filter(|&&watcher| unknown(watcher)).count();
            // Every stretch of untouched edge has squares with two watchers, all very unlikely.
            let touched = [a, b, c, d].iter().any(|&spot| frontier.group_at(spot).is_some());
            if unknown_watchers <= 1 + usize::from(touched)
                && !hazards[..chains].iter().any(in_chain)
            {
                hazards.extend(Hazard::new(
                    board,
                    frontier,
                    Shape::Square,
                    &[a, b, c, d],
                    watchers,
                ));
            }
        }
        if hazards.len() >= MOST_HAZARDS {
            break;
        }
    }
}
