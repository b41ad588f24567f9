//! The part of a position that a guess is chosen from, with odds that the look-ahead can vary.
//!
//! That is the whole position unless its frontier is very long. Cells with the same odds form a
//! *class*, so that new odds are written once for each class and read through
//! [`GuessArea::classes`].

use super::hazard::{self, Hazard};
use super::lanes::Lanes;
use super::position::CountedPosition;
use crate::board::{State, refill};
use crate::count::Counter;
use crate::count::ledger::Rest;

/// The most frontier cells in an area. Their layouts can then be counted in an `f32`.
pub(super) const MOST_CELLS: usize = 120;
/// A larger interior is scaled down to this, since the networks have seen none larger.
const MOST_INTERIOR: u32 = 480;

/// The class of a place that is not undecided.
pub(super) const KNOWN: u8 = 0;
pub(super) const INTERIOR: u8 = 1;
/// The interior cells next to the cell being tried.
pub(super) const REACHED: u8 = 2;
/// The frontier's groups come next, and then those that the cell being tried splits off.
pub(super) const FIRST_GROUP: u8 = 3;

/// A region of the frontier that is in the area.
#[derive(Debug, Clone)]
pub(super) struct Member {
    pub(super) region: usize,
    /// The classes of its groups, which are in the frontier's order.
    pub(super) classes: std::ops::Range<u8>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct GuessArea {
    pub(super) members: Vec<Member>,
    /// The class of each place. Undecided cells outside the area count as interior.
    pub(super) classes: Vec<u8>,
    /// The odds of each class before any cell is tried.
    pub(super) odds: Vec<f32>,
    /// The cells in each class of the frontier.
    pub(super) sizes: Vec<u8>,
    /// The places of the frontier.
    pub(super) cells: Vec<usize>,
    /// Interior cells with few undecided neighbours, such as corners.
    pub(super) nooks: Vec<usize>,
    /// Interior cells with no more undecided neighbours than a cell at the edge has.
    pub(super) rim: Vec<usize>,
    /// Interior cells that are near enough to something known to start a hazard.
    fringe: Vec<usize>,
    pub(super) hazards: Vec<Hazard>,
    pub(super) rest: Rest,
    pub(super) numbers: usize,
    /// How many layouts fit the whole position.
    pub(super) layouts: f64,
}

impl GuessArea {
    /// Takes in the regions with the safest cells, for as long as they fit. Says whether the
    /// safest cell of all is among them.
    pub(super) fn set(&mut self, position: &CountedPosition) -> bool {
        let CountedPosition { board, counter, .. } = position;
        self.layouts = counter.layouts();
        let frontier = &counter.frontier;
        self.members.clear();
        self.members
            .extend((0..frontier.regions.len()).map(|region| Member { region, classes: 0..0 }));
        self.rest = counter.rest;
        if frontier.cells as usize > MOST_CELLS {
            self.narrow(counter);
        }
        if self.rest.cells > MOST_INTERIOR || self.members.len() < frontier.regions.len() {
            let cells = self.members.iter().flat_map(|member| frontier.places(member.region));
            let expected: f64 = cells.map(|place| counter.odds_at(place)).sum();
            self.rest.cells = self.rest.cells.min(MOST_INTERIOR);
            let interior = counter.interior_odds * f64::from(self.rest.cells);
            self.rest.mines = (expected + interior + 0.5) as i32;
        }

        self.classes.clear();
        self.classes
            .extend(board.states().iter().map(|&state| u8::from(state == State::Undecided)));
        refill(&mut self.odds, FIRST_GROUP.into(), counter.interior_odds as f32);
        self.odds[usize::from(KNOWN)] = 0.0;
        refill(&mut self.sizes, FIRST_GROUP.into(), 0);
        self.cells.clear();
        self.numbers = 0;
        for member in &mut self.members {
            let (region, first) = (&frontier.regions[member.region], self.odds.len() as u8);
            for group in region.groups.clone() {
                let places = frontier.groups[group].places;
                places.iter().for_each(|place| self.classes[place] = self.odds.len() as u8);
                self.cells.extend(places.iter());
                self.odds.push(counter.group_odds[group] as f32);
                self.sizes.push(places.len());
            }
            member.classes = first..self.odds.len() as u8;
            self.numbers += region.numbers.len();
        }

        self.rim.clear();
        self.fringe.clear();
        for place in frontier.interior(board) {
            if board.room(place) <= 5 {
                self.rim.push(place);
            }
            if board.room(place) < 8 || board.room(place + board.stride() + 1) < 8 {
                self.fringe.push(place);
            }
        }
        self.nooks.clear();
        self.nooks.extend(self.rim.iter().filter(|&&place| board.room(place) <= 3).take(6));
        hazard::find(
            board,
            counter,
            self.cells.iter().chain(&self.fringe).copied(),
            &mut self.hazards,
        );
        let least = counter.group_odds.iter().copied().fold(1.0, f64::min) as f32;
        self.odds[usize::from(FIRST_GROUP)..].contains(&least)
            || self.rest.cells > 0 && self.odds[usize::from(INTERIOR)] <= least
    }

    fn narrow(&mut self, counter: &Counter) {
        let frontier = &counter.frontier;
        self.members.sort_by_cached_key(|member| {
            let odds = &counter.group_odds[frontier.regions[member.region].groups.clone()];
            odds.iter().map(|odds| odds.to_bits()).min()
        });
        let mut room = MOST_CELLS;
        self.members.retain(|member| {
            let left = room.checked_sub(frontier.places(member.region).count());
            room = left.unwrap_or(room);
            left.is_some()
        });
    }

    /// The odds of every class as they stand, in all lanes.
    pub(super) fn spread(&self, odds: &mut Vec<Lanes>) {
        odds.clear();
        odds.extend(self.odds.iter().map(|&odds| Lanes::splat(odds)));
    }
}
