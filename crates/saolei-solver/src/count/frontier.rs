//! Sorts the undecided cells that touch numbers into groups and regions.
//!
//! A *group* is the cells that touch exactly the same numbers, so that only how many of them are
//! mines matters. A *region* is the groups that numbers link together.

use std::ops::Range;

use crate::board::{CountingBoard, State, refill};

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
    pub(crate) place: u32,
    /// The mines that it lacks.
    pub(crate) needs: u8,
    /// Its undecided neighbours.
    pub(crate) room: u8,
    pub(crate) groups: Few,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Group {
    pub(crate) places: Few,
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
    /// The index of the number or group at each place.
    index: Vec<u32>,
    seeds: Vec<u32>,
}

impl Frontier {
    /// Finds the frontier of a board on which the one-number rule has nothing left to do.
    pub(crate) fn survey(&mut self, board: &CountingBoard) {
        let mut seeds = std::mem::take(&mut self.seeds);
        seeds.reserve(64);
        board.live_numbers(&mut seeds);
        refill(&mut self.index, board.place_count(), NONE);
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
                self.group_round(board, self.numbers[next].place as usize);
                next += 1;
            }
            let (numbers, groups) = (first_number..next, first_group..self.groups.len());
            self.regions.push(Region { numbers, groups });
        }
        self.seeds = seeds;
    }

    /// The group of the undecided cell at `place`, or `None` in the interior.
    #[inline]
    pub(crate) fn group_at(&self, place: usize) -> Option<usize> {
        let index = self.index[place];
        (index != NONE).then_some(index as usize)
    }

    /// The undecided cells that touch no number, in row order.
    pub(crate) fn interior<'a>(
        &'a self,
        board: &'a CountingBoard,
    ) -> impl Iterator<Item = usize> + 'a {
        board.places(State::Undecided).filter(|&place| self.index[place] == NONE)
    }

    /// The places of the cells of `region`.
    pub(crate) fn places(&self, region: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        self.groups[self.regions[region].groups.clone()]
            .iter()
            .flat_map(|group| group.places.iter())
    }

    #[inline]
    fn number_at(&mut self, board: &CountingBoard, place: usize) -> usize {
        if self.index[place] == NONE {
            self.index[place] = self.numbers.len() as u32;
            let (needs, room) = (board.needs(place), board.room(place));
            self.numbers.push(Number { place: place as u32, needs, room, groups: Few::default() });
        }
        self.index[place] as usize
    }

    /// Groups the cells round a number that no earlier number has reached. The cells of a group
    /// share all their numbers, so they are always met together.
    fn group_round(&mut self, board: &CountingBoard, centre: usize) {
        let first = self.groups.len();
        for place in board.undecided_around(centre) {
            if self.index[place] != NONE {
                continue;
            }
            let around = board.neighbours(place);
            let open =
                (0..8).fold(0, |m, d| m | u64::from(board.state(around[d]) == State::Open) << d);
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
                self.groups.push(Group { places: Few::default(), numbers });
            }
            self.groups[group].places.push(place);
            self.index[place] = group as u32;
            self.cells += 1;
        }
    }
}
