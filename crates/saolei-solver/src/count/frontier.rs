//! Sorts the unknown cells that touch numbers into groups and regions.
//!
//! A *group* is the cells that touch exactly the same numbers, so that only how many of them are
//! mines matters. A *region* is the groups that numbers link together.

use std::ops::Range;

use crate::board::{Board, Kind, refill};

const NONE: u32 = u32::MAX;

/// Up to eight indexes, held inline.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Few {
    items: [u32; 8],
    len: u8,
}

impl Few {
    #[inline]
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u32;
        self.len += 1;
    }

    #[inline]
    pub(crate) fn len(&self) -> u8 {
        self.len
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.items[..usize::from(self.len)].iter().map(|&item| item as usize)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Number {
    pub(crate) spot: u32,
    /// The mines that it lacks.
    pub(crate) need: u8,
    /// Its unknown neighbours.
    pub(crate) room: u8,
    pub(crate) groups: Few,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Group {
    pub(crate) spots: Few,
    pub(crate) numbers: Few,
}

#[derive(Debug, Clone)]
pub(crate) struct Region {
    pub(crate) numbers: Range<usize>,
    pub(crate) groups: Range<usize>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Frontier {
    /// Each region's are in breadth-first order, so its last lies at a far end.
    pub(crate) numbers: Vec<Number>,
    pub(crate) groups: Vec<Group>,
    pub(crate) regions: Vec<Region>,
    /// How many cells the groups hold.
    pub(crate) cells: u32,
    /// The index of the number or group at each spot.
    index: Vec<u32>,
    seeds: Vec<u32>,
}

impl Frontier {
    /// Finds the frontier of a board on which the one-number rule has nothing left to do.
    pub(crate) fn survey(&mut self, board: &Board) {
        let mut seeds = std::mem::take(&mut self.seeds);
        seeds.reserve(64);
        board.live_numbers(&mut seeds);
        refill(&mut self.index, board.spot_count(), NONE);
        self.numbers.clear();
        self.groups.clear();
        self.regions.clear();
        self.numbers.reserve(seeds.len());
        self.groups.reserve(seeds.len() * 2);
        self.cells = 0;
        for &seed in &seeds {
            if self.index[seed as usize] != NONE {
                continue;
            }
            let (first_number, first_group) = (self.numbers.len(), self.groups.len());
            let mut next = self.number_at(board, seed as usize);
            while next < self.numbers.len() {
                self.group_round(board, self.numbers[next].spot as usize);
                next += 1;
            }
            let (numbers, groups) = (first_number..next, first_group..self.groups.len());
            self.regions.push(Region { numbers, groups });
        }
        self.seeds = seeds;
    }

    /// The group of the unknown cell at `spot`, or `None` in the interior.
    #[inline]
    pub(crate) fn group_at(&self, spot: usize) -> Option<usize> {
        let index = self.index[spot];
        (index != NONE).then_some(index as usize)
    }

    /// The unknown cells that touch no number, in row order.
    pub(crate) fn interior<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = usize> + 'a {
        board.spots(Kind::Unknown).filter(|&spot| self.index[spot] == NONE)
    }

    /// The spots of the cells of `region`.
    pub(crate) fn spots(&self, region: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        self.groups[self.regions[region].groups.clone()].iter().flat_map(|group| group.spots.iter())
    }

    #[inline]
    fn number_at(&mut self, board: &Board, spot: usize) -> usize {
        if self.index[spot] == NONE {
            self.index[spot] = self.numbers.len() as u32;
            let (need, room) = (board.need(spot), board.room(spot));
            self.numbers.push(Number { spot: spot as u32, need, room, groups: Few::default() });
        }
        self.index[spot] as usize
    }

    /// Groups the cells round a number that no earlier number has reached. The cells of a group
    /// share all their numbers, so they are always met together.
    fn group_round(&mut self, board: &Board, centre: usize) {
        let first = self.groups.len();
        for spot in board.unknown_around(centre) {
            if self.index[spot] != NONE {
                continue;
            }
            let around = board.neighbours(spot);
            let open =
                (0..8).fold(0, |m, d| m | u64::from(board.kind(around[d]) == Kind::Open) << d);
            let mut numbers = Few::default();
            for direction in crate::board::bits(open) {
                numbers.push(self.number_at(board, around[direction]));
            }
            let same = |group: &Group| {
                group.numbers.len == numbers.len && group.numbers.items == numbers.items
            };
            let group = first + self.groups[first..].iter().take_while(|g| !same(g)).count();
            if group == self.groups.len() {
                numbers.iter().for_each(|number| self.numbers[number].groups.push(group));
                self.groups.push(Group { spots: Few::default(), numbers });
            }
            self.groups[group].spots.push(spot);
            self.index[spot] = group as u32;
            self.cells += 1;
        }
    }
}
