//! Perfect play by search, once few layouts are left.
//!
//! A position is the set of layouts that still fit, and its value is how many of them the best
//! strategy wins. Opening a cell drops those with a mine there and splits the rest by its number.
//! A search is told the `target` that it has to beat, and gives up as soon as it cannot.

use std::ops::Range;

use super::layouts::{Layouts, MOST_CELLS};
use crate::board::{bits, refill};
use crate::count::sweep::scramble;

/// What a mine shows, in a row of numbers.
const MINE: u8 = 0x10;
/// Rows are worked on in blocks of this many cells.
const BLOCK: usize = 16;

/// What is known of a set's value.
#[derive(Debug, Clone, Copy, Default)]
struct Entry {
    hash: u64,
    search: u32,
    most: u16,
    exact: bool,
}

/// What each cell does across a set of layouts.
struct Survey {
    /// The cells that are safe in all.
    safe: u64,
    /// The cells that are mines in all.
    mined: u64,
    /// The cells that can show more than one number.
    live: u64,
    /// In how many each cell is a mine.
    mines: [u16; MOST_CELLS],
}

/// The result of a whole search.
#[derive(Debug, Clone, Copy)]
pub(super) struct Solution {
    /// The best cell to guess, unless none is needed now.
    pub(super) place: Option<usize>,
    pub(super) win_chance: f64,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Endgame {
    pub(super) layouts: Layouts,
    /// A row for each layout: what each cell shows.
    rows: Vec<[u8; BLOCK]>,
    blocks: usize,
    hashes: Vec<u64>,
    /// The sets on the path being searched, as indexes of layouts.
    stack: Vec<u16>,
    table: Vec<Entry>,
    /// Entries from other searches are ignored, so that no answer depends on an earlier one.
    search: u32,
    steps_left: i64,
    best_cell: Option<usize>,
    /// The most guesses tried in a position.
    breadth: usize,
    /// How many neighbours each cell has. Among equally safe cells, fewer is better.
    rooms: Vec<u8>,
}

impl Endgame {
    /// Searches the listed layouts in full, or gives up after about `steps`.
    pub(super) fn solve(&mut self, steps: u64) -> Option<Solution> {
        let count = self.prepare(steps, MOST_CELLS)?;
        let wins = self.expand(0..count, 0);
        (self.steps_left >= 0).then(|| Solution {
            place: self.best_cell.map(|cell| self.layouts.places[cell]),
            win_chance: f64::from(wins) / count as f64,
        })
    }

    /// The best of `places` if later guesses are chosen from only the `breadth` safest cells. That
    /// reaches positions far too large to solve. When `steps` run out, it is the best so far.
    pub(super) fn skim(
        &mut self,
        places: impl Iterator<Item = usize>,
        breadth: usize,
        steps: u64,
    ) -> Option<usize> {
        let (count, mut best, mut most) = (self.prepare(steps, breadth)?, None, 0);
        for place in places {
            let cell = self.layouts.places.iter().position(|&other| other == place)?;
            let wins = self.open(0..count, cell, most).0;
            if wins > most && self.steps_left >= 0 {
                (best, most) = (Some(place), wins);
            }
        }
        best
    }

    /// Puts all layouts on the stack, and returns how many they are.
    fn prepare(&mut self, steps: u64, breadth: usize) -> Option<usize> {
        let count = u16::try_from(self.layouts.all.len()).ok()?;
        self.blocks = self.layouts.places.len().div_ceil(BLOCK).max(1);
        refill(&mut self.rows, usize::from(count) * self.blocks, [MINE; BLOCK]);
        for (row, &mines) in self.rows.chunks_exact_mut(self.blocks).zip(&self.layouts.all) {
            self.layouts.count_neighbours(mines, row.as_flattened_mut());
        }
        self.hashes.extend((self.hashes.len() as u64..count.into()).map(scramble));
        self.search = self.search.wrapping_add(1);
        if self.table.is_empty() || self.search == 0 {
            refill(&mut self.table, 1 << 15, Entry::default());
        }
        self.rooms.clear();
        self.rooms.extend(self.layouts.neighbours.iter().map(|around| around.count_ones() as u8));
        self.stack.clear();
        self.stack.extend(0..count);
        (self.steps_left, self.breadth, self.best_cell) = (steps as i64, breadth, None);
        Some(count.into())
    }

    /// The value of `set` if that is above `target`, and otherwise a bound that is not.
    #[inline]
    fn value(&mut self, set: Range<usize>, target: i32) -> i32 {
        match self.stack[set.clone()] {
            [_] => return 1,
            [a, b] => return 1 + i32::from(self.can_tell_apart(a, b)),
            _ => {}
        }
        let hashes = self.stack[set.clone()].iter().map(|&layout| self.hashes[usize::from(layout)]);
        let hash = hashes.fold(0, u64::wrapping_add);
        let slot = hash as usize & (self.table.len() - 1);
        let entry = self.table[slot];
        let known = entry.hash == hash && entry.search == self.search;
        if known && (entry.exact || i32::from(entry.most) <= target) {
            return entry.most.into();
        }
        let most = self.expand(set, target);
        self.table[slot] =
            Entry { hash, search: self.search, most: most as u16, exact: most > target };
        most
    }

    fn expand(&mut self, set: Range<usize>, target: i32) -> i32 {
        let count = set.len() as i32;
        self.steps_left -= i64::from(count) + 20;
        if self.steps_left < 0 {
            return 0;
        }
        let survey = self.survey(set.clone());
        if let Some(cell) = bits(survey.safe & survey.live).next() {
            return self.open(set, cell, target).0;
        }
        if let Some(cell) = self.unavoidable(set.clone(), &survey) {
            self.best_cell = if set.start == 0 { Some(cell) } else { self.best_cell };
            return self.open(set, cell, target).0;
        }
        // A cell that can show only one number teaches nothing, so it can always wait. If all are
        // like that, no two layouts can be told apart.
        let (mut untried, mut best, mut bound) = (survey.live, 1, 1);
        for _ in 0..self.breadth {
            let rank =
                |&cell: &usize| u32::from(survey.mines[cell]) << 4 | u32::from(self.rooms[cell]);
            let Some(cell) = bits(untried).min_by_key(rank) else { break };
            let survivors = count - i32::from(survey.mines[cell]);
            if survivors <= best.max(target) {
                bound = bound.max(survivors);
                break;
            }
            let (wins, riskier) = self.open(set.clone(), cell, best.max(target));
            // A cell that is a mine whenever this one is can be no better.
            untried &= !riskier;
            bound = bound.max(wins);
            if wins > best.max(target) {
                best = wins;
                if set.start == 0 {
                    self.best_cell = Some(cell);
                }
            }
        }
        if set.start == 0 && self.best_cell.is_none() {
            let cells = (0..self.layouts.places.len()).filter(|&cell| survey.safe >> cell & 1 == 0);
            self.best_cell = cells.min_by_key(|&cell| survey.mines[cell]);
        }
        bound
    }

    /// A cell that is safe or in a 50/50 that nothing can resolve, and so is best opened now.
    fn unavoidable(&self, set: Range<usize>, survey: &Survey) -> Option<usize> {
        let certain = survey.safe | survey.mined;
        let layouts = self.stack[set].iter().map(|&layout| self.layouts.all[usize::from(layout)]);
        let pair = self.layouts.pairs.iter().find(|pair| {
            (pair.watchers & !survey.mined) | (pair.cells & certain) == 0
                && layouts.clone().all(|mines| mines & pair.cells != pair.cells)
        })?;
        bits(pair.cells).next()
    }

    /// The value of opening `cell`, as for [`Self::value`], and the mines that go with one there.
    fn open(&mut self, set: Range<usize>, cell: usize, target: i32) -> (i32, u64) {
        self.steps_left -= set.len() as i64 + 10;
        let (numbers, width) = (self.rows.as_flattened(), self.blocks * BLOCK);
        let shown = |layout: u16| usize::from(numbers[usize::from(layout) * width + cell].min(9));
        let mut sizes = [0; 10];
        self.stack[set.clone()].iter().for_each(|&layout| sizes[shown(layout)] += 1);
        let base = self.stack.len();
        let (mut ends, mut next, mut present) = ([0; 10], base, 0);
        for number in 0..10 {
            ends[number] = next;
            next += sizes[number];
            present |= u64::from(sizes[number] > 0) << number;
        }
        self.stack.resize(next, 0);
        for index in set.clone() {
            let layout = self.stack[index];
            let end = &mut ends[shown(layout)];
            self.stack[*end] = layout;
            *end += 1;
        }
        let lost = self.stack[ends[8]..].iter();
        let riskier =
            lost.fold(u64::MAX, |all, &layout| all & self.layouts.all[usize::from(layout)]);

        let mut most = (set.len() - sizes[9]) as i32;
        present &= 0x1FF;
        while let Some(number) = bits(present).min_by_key(|&number| sizes[number]) {
            present &= !(1 << number);
            most -= sizes[number] as i32;
            most += self.value(ends[number] - sizes[number]..ends[number], target - most);
            if most <= target {
                break;
            }
        }
        self.stack.truncate(base);
        (most, riskier)
    }

    fn survey(&self, set: Range<usize>) -> Survey {
        let mut survey = Survey { safe: 0, mined: 0, live: 0, mines: [0; MOST_CELLS] };
        let set = &self.stack[set];
        for block in 0..self.blocks {
            let (mut least, mut most, mut mines) = ([MINE; BLOCK], [0; BLOCK], [0; BLOCK]);
            for &layout in set {
                let row = &self.rows[usize::from(layout) * self.blocks + block];
                for cell in 0..BLOCK {
                    least[cell] = least[cell].min(row[cell]);
                    most[cell] = most[cell].max(row[cell] % MINE);
                    mines[cell] += u16::from(row[cell] / MINE);
                }
            }
            survey.live |= mask(|cell| least[cell] < most[cell]) << (block * BLOCK);
            survey.mined |= mask(|cell| least[cell] == MINE) << (block * BLOCK);
            survey.safe |= mask(|cell| mines[cell] == 0) << (block * BLOCK);
            survey.mines[block * BLOCK..][..BLOCK].copy_from_slice(&mines);
        }
        survey
    }

    /// Whether a cell that is safe in both layouts shows a different number in each.
    fn can_tell_apart(&self, a: u16, b: u16) -> bool {
        let row = |layout: u16| &self.rows[usize::from(layout) * self.blocks..][..self.blocks];
        let differs = |(a, b): (&[u8; BLOCK], &[u8; BLOCK])| {
            (0..BLOCK).fold(false, |any, i| any | ((a[i] != b[i]) & (a[i] | b[i] < MINE)))
        };
        row(a).iter().zip(row(b)).any(differs)
    }
}

/// A bit for each cell of a block that passes `test`.
#[inline(always)]
fn mask(test: impl Fn(usize) -> bool) -> u64 {
    let bytes: [u8; BLOCK] = std::array::from_fn(|cell| test(cell).into());
    // The product gathers the low bit of each byte into the top byte.
    let gather = |half: [u8; 8]| u64::from_le_bytes(half).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let halves = bytes.as_chunks().0;
    gather(halves[0]) | gather(halves[1]) << 8
}
