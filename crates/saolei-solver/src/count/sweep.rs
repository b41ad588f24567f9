//! Chooses the order in which a region's groups are filled in.
//!
//! A number is *half-finished* from its first group to its last, and the work of counting grows
//! exponentially with how many are half-finished at once. Each has a four-bit *slot* in a key.

use super::frontier::{Frontier, Region};
use crate::Budget;
use crate::board::refill;
use crate::error::Stop;

/// What the half-finished numbers still lack, a slot each. That is at most 7, which leaves the top
/// bit of each slot free to catch a borrow.
pub(crate) type Key = u128;

/// The slots for numbers. One more is kept for a cell that the look-ahead opens.
pub(crate) const SLOTS: u32 = Key::BITS / 4 - 1;

/// A region with more groups than this is worth a search for a good order.
const SMALL: usize = 48;

/// Filling in one group.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Stage {
    /// The needs of the numbers that start here.
    pub(crate) starts: Key,
    /// A 1 in the slot of each number that the group touches.
    pub(crate) touches: Key,
    /// The cells that each number has left afterwards.
    pub(crate) room: Key,
    pub(crate) group: u32,
    pub(crate) size: u8,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Sweep {
    /// The stages of the regions planned so far, each region's in the place of its groups.
    pub(crate) stages: Vec<Stage>,
    order: Vec<u32>,
    best: Vec<u32>,
    placed: Vec<bool>,
    /// For each number, its cells that are not in the order yet.
    left: Vec<u8>,
    slots: Vec<u8>,
    half_finished: Vec<u32>,
}

impl Sweep {
    pub(crate) fn reset(&mut self, frontier: &Frontier) {
        refill(&mut self.stages, frontier.groups.len(), Stage::default());
        refill(&mut self.placed, frontier.groups.len(), false);
        refill(&mut self.left, frontier.numbers.len(), 0);
        refill(&mut self.slots, frontier.numbers.len(), 0);
        self.order.reserve(SMALL);
        self.half_finished.reserve(SLOTS as usize);
    }

    /// Writes the stages of `region`.
    pub(crate) fn plan(
        &mut self,
        frontier: &Frontier,
        region: &Region,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let (groups, numbers) = (region.groups.len(), region.numbers.len() as u64);
        let mut cost = self.walk(frontier, region, region.numbers.end - 1, 0, u64::MAX);
        if groups > SMALL {
            std::mem::swap(&mut self.order, &mut self.best);
            // Searching stops once it has cost about as much as it could still save.
            let (mut attempt, price) = (0, groups as u64 * 40);
            while attempt < 200 && (attempt + 1) * price < (cost / 4).min(budget.steps / 8) {
                attempt += 1;
                let start = region.numbers.start + (scramble(attempt) % numbers) as usize;
                let found = self.walk(frontier, region, start, attempt, cost);
                if found < cost {
                    cost = found;
                    std::mem::swap(&mut self.order, &mut self.best);
                }
            }
            budget.spend((attempt + 1) * price)?;
            std::mem::swap(&mut self.order, &mut self.best);
        }
        if cost == u64::MAX {
            return Err(Stop::Budget);
        }
        self.assign_slots(frontier, region);
        Ok(())
    }

    /// Orders the groups greedily from the number `start`, always finishing the number that starts
    /// the fewest others. Returns a guess at the cost of counting, or `u64::MAX` above `limit`.
    fn walk(
        &mut self,
        frontier: &Frontier,
        region: &Region,
        start: usize,
        salt: u64,
        limit: u64,
    ) -> u64 {
        self.order.clear();
        self.half_finished.clear();
        self.placed[region.groups.clone()].fill(false);
        region.numbers.clone().for_each(|n| self.left[n] = frontier.numbers[n].room);
        let (mut next, mut cost) = (Some(start), 0);
        while let Some(number) = next {
            for index in frontier.numbers[number].groups.iter() {
                if std::mem::replace(&mut self.placed[index], true) {
                    continue;
                }
                self.order.push(index as u32);
                let group = &frontier.groups[index];
                for other in group.numbers.iter() {
                    if self.left[other] == frontier.numbers[other].room {
                        self.half_finished.push(other as u32);
                    }
                    self.left[other] -= group.places.len();
                }
                let width = self.half_finished.len();
                self.half_finished.retain(|&other| self.left[other as usize] > 0);
                if width > SLOTS as usize || cost >= limit {
                    return u64::MAX;
                }
                // Neighbouring numbers share cells, so each adds less than a bit to the states.
                cost += 16 << (width * 3 / 4);
            }
            let choices = self.half_finished.iter().map(|&other| other as usize);
            next = if region.groups.len() <= SMALL {
                choices.min_by_key(|&other| self.left[other])
            } else {
                choices.min_by_key(|&other| self.growth(frontier, other, salt))
            };
        }
        cost
    }

    /// Ranks finishing `number` next: by how many more numbers that leaves half-finished, give or
    /// take some chance that is alike for numbers near each other.
    fn growth(&self, frontier: &Frontier, number: usize, salt: u64) -> u64 {
        // At most 25 numbers share a cell with this one.
        let (mut met, mut count) = ([(0, 0); 25], 0);
        for group in frontier.numbers[number].groups.iter().filter(|&group| !self.placed[group]) {
            let group = &frontier.groups[group];
            for other in group.numbers.iter() {
                let at = met[..count].iter().take_while(|entry| entry.0 != other).count();
                count = count.max(at + 1);
                met[at] = (other, met[at].1 + group.places.len());
            }
        }
        let growth = met[..count].iter().fold(25, |growth, &(other, cells)| {
            let left = self.left[other];
            growth + u64::from(left == frontier.numbers[other].room) - u64::from(left == cells)
        });
        growth * 16 + scramble(salt << 32 | (number as u64 / 16)) % (16 << (salt % 3))
    }

    fn assign_slots(&mut self, frontier: &Frontier, region: &Region) {
        region.numbers.clone().for_each(|n| self.left[n] = frontier.numbers[n].room);
        let (mut taken, mut room): (u32, Key) = (0, 0);
        for (stage, &index) in self.stages[region.groups.clone()].iter_mut().zip(&self.order) {
            let group = &frontier.groups[index as usize];
            let size = group.places.len();
            let (mut starts, mut touches, mut freed) = (0, 0, 0);
            for other in group.numbers.iter() {
                let number = &frontier.numbers[other];
                if self.left[other] == number.room {
                    let slot = taken.trailing_ones();
                    taken |= 1 << slot;
                    self.slots[other] = slot as u8;
                    starts |= Key::from(number.needs) << (slot * 4);
                    room += Key::from(number.room) << (slot * 4);
                }
                touches |= 1 << (self.slots[other] * 4);
                self.left[other] -= size;
                freed |= u32::from(self.left[other] == 0) << self.slots[other];
            }
            taken &= !freed;
            room -= touches * Key::from(size);
            *stage = Stage { starts, touches, room, group: index, size };
        }
    }
}

/// Mixes the bits of `value`, as the last step of SplitMix64 does.
#[inline]
pub(crate) fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}
