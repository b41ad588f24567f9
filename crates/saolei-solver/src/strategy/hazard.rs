//! 50/50s in the making.
//!
//! Two cells side by side with one mine, a square of four with two, or a [`Chain`] are a 50/50 if
//! every cell that could tell the two ways apart is a mine. Opening one of the cells, or one of
//! those *watchers*, deals with it, so such a guess is cheaper than its odds suggest.

use super::forced::{Chain, LONGEST_CHAIN};
use super::guess_area::GuessArea;
use super::lanes::Lanes;
use crate::board::{CountingBoard, State};
use crate::count::Counter;
use crate::count::frontier::Frontier;

/// With more undecided watchers than this, a 50/50 is too unlikely to matter.
const MOST_WATCHERS: usize = 3;
const MOST_HAZARDS: usize = 64;

/// Sets of directions, as [`CountingBoard::room_towards`] takes them.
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
    /// Its cells, and then its undecided watchers.
    places: [usize; LONGEST_CHAIN + MOST_WATCHERS],
    pub(super) shape: Shape,
    cells: usize,
    len: usize,
}

impl Hazard {
    /// The cells and the undecided watchers.
    pub(super) fn places(&self) -> &[usize] {
        &self.places[..self.len]
    }

    pub(super) fn cells(&self) -> &[usize] {
        &self.places[..self.cells]
    }

    /// Roughly, the chance that this turns out to be a 50/50.
    #[inline]
    pub(super) fn chance(&self, area: &GuessArea, odds: &[Lanes]) -> Lanes {
        let class = |index: usize| usize::from(area.classes[self.places[index]]);
        let shape = match self.shape {
            Shape::Pair => exactly_one(area, odds, class(0), class(1)),
            Shape::Square => {
                let [a, b, c, d] = [class(0), class(1), class(2), class(3)];
                let rows = exactly_one(area, odds, a, b) * exactly_one(area, odds, c, d);
                let columns = exactly_one(area, odds, a, c) * exactly_one(area, odds, b, d);
                rows.max(columns) * 0.5
            }
            Shape::Chain => odds[class(0)].min(odds[class(0)].not()) * 2.0,
        };
        (self.cells..self.len).fold(shape, |chance, watcher| chance * odds[class(watcher)])
    }

    fn new(
        board: &CountingBoard,
        frontier: &Frontier,
        shape: Shape,
        cells: &[usize],
        watchers: impl IntoIterator<Item = usize>,
    ) -> Option<Self> {
        let mut hazard = Self { places: [0; _], shape, cells: cells.len(), len: cells.len() };
        hazard.places[..cells.len()].copy_from_slice(cells);
        for watcher in watchers {
            match board.state(watcher) {
                State::Mine | State::Margin => {}
                State::Open | State::Safe => return None,
                State::Undecided if hazard.places().contains(&watcher) => {}
                State::Undecided if hazard.len == cells.len() + MOST_WATCHERS => return None,
                State::Undecided => {
                    hazard.places[hazard.len] = watcher;
                    hazard.len += 1;
                }
            }
        }
        // No number may get too many mines: one for each watcher, and half for each cell.
        let watchers = &hazard.places[hazard.cells..hazard.len];
        let groups = hazard.places().iter().filter_map(|&place| frontier.group_at(place));
        let mut numbers = groups.flat_map(|group| frontier.groups[group].numbers.iter());
        let possible = numbers.all(|number| {
            let number = &frontier.numbers[number];
            let seen = |places: &[usize]| {
                places.iter().filter(|&&place| board.touches(place, number.place as usize)).count()
            };
            2 * seen(watchers) + seen(cells) <= 2 * usize::from(number.needs)
        });
        possible.then_some(hazard)
    }
}

/// Roughly, the chance of one mine in a cell of class `a` and a cell of class `b`.
#[inline(always)]
fn exactly_one(area: &GuessArea, odds: &[Lanes], a: usize, b: usize) -> Lanes {
    let apart = odds[a] * odds[b].not() + odds[b] * odds[a].not();
    match area.sizes[a] {
        // A group's count tends to be fixed, so a mine in one cell clears the other.
        size @ 2.. if a == b => {
            let most = odds[a].min(odds[a].not()) * 2.0;
            most.min(apart * (f32::from(size) / f32::from(size - 1)))
        }
        _ => apart,
    }
}

/// Lists the chains, and the other hazards whose first cell is among `places`.
pub(super) fn find(
    board: &CountingBoard,
    counter: &Counter,
    places: impl Iterator<Item = usize>,
    hazards: &mut Vec<Hazard>,
) {
    let (frontier, down) = (&counter.frontier, board.stride());
    let undecided = |place| board.state(place) == State::Undecided;
    let few = |a, before, b, after| {
        usize::from(board.room_towards(a, before) + board.room_towards(b, after)) <= MOST_WATCHERS
    };
    hazards.clear();
    for chain in Chain::all(board, counter).take(MOST_HAZARDS / 2) {
        let cells: Vec<_> = chain.places().collect();
        hazards.extend(Hazard::new(board, frontier, Shape::Chain, &cells, chain.watchers(board)));
    }
    let chains = hazards.len();
    for a in places {
        let (b, c, d) = (a + 1, a + down, a + down + 1);
        if undecided(b) && few(a, WEST, b, EAST) {
            let watchers = [a - down - 1, a - 1, c - 1, b - down + 1, b + 1, d + 1];
            hazards.extend(Hazard::new(board, frontier, Shape::Pair, &[a, b], watchers));
        }
        if undecided(c) && few(a, NORTH, c, SOUTH) {
            let watchers = [a - down - 1, a - down, b - down, c + down - 1, c + down, d + down];
            hazards.extend(Hazard::new(board, frontier, Shape::Pair, &[a, c], watchers));
        }
        if undecided(b) && undecided(c) && undecided(d) {
            let watchers = [a - down - 1, b - down + 1, c + down - 1, d + down + 1];
            let in_chain = |chain: &Hazard| [a, b, c, d].iter().all(|x| chain.cells().contains(x));
            let undecided_watchers = watchers.iter().filter(|&&watcher| undecided(watcher)).count();
            // Every stretch of untouched edge has squares with two watchers, all very unlikely.
            let touched = [a, b, c, d].iter().any(|&place| frontier.group_at(place).is_some());
            if undecided_watchers <= 1 + usize::from(touched)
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
