//! Finds the few kept states that might beat a new one, 128 at a time.
//!
//! A rival needs a click of lead for each bit of `paid` that it lacks. The states are stored
//! sideways, a word for each slot, so that counting those bits is a ripple of word operations.

use crate::sets::bits;

const WORDS: usize = 2;
const LANES: usize = 64 * WORDS;

/// One bit for each state of a block.
type Lanes = [u64; WORDS];

/// A slot that every state has, which pads a list of slots to an even length.
const PADDING: u8 = 64;

/// The set bits of a state's `paid`.
pub(super) struct Slots {
    slots: [u8; 64],
    count: usize,
}

impl Slots {
    #[inline]
    pub fn of(paid: u64) -> Self {
        let mut list = Self { slots: [PADDING; 64], count: 0 };
        for slot in bits(paid) {
            list.slots[list.count] = slot as u8;
            list.count += 1;
        }
        list
    }

    #[inline]
    fn pairs(&self) -> &[[u8; 2]] {
        &self.slots.as_chunks().0[..self.count.div_ceil(2)]
    }
}

struct Block {
    paid: [Lanes; 65],
    /// The three binary digits of 7 less each state's lead. A lead above 7 counts as 7.
    counter: [Lanes; 3],
    filled: Lanes,
}

impl Block {
    const EMPTY: Self = {
        let mut paid = [[0; WORDS]; 65];
        paid[PADDING as usize] = [!0; WORDS];
        Self { paid, counter: [[!0; WORDS]; 3], filled: [0; WORDS] }
    };

    /// The states whose counters do not overflow when one is added for each slot that they lack.
    #[inline]
    fn survivors(&self, slots: &Slots) -> Lanes {
        let ([mut ones, mut twos, mut fours], mut alive) = (self.counter, self.filled);
        for &[a, b] in slots.pairs() {
            let (a, b) = (self.paid[usize::from(a)], self.paid[usize::from(b)]);
            for word in 0..WORDS {
                let lacks_one = a[word] ^ b[word];
                let two = !(a[word] | b[word]) | lacks_one & ones[word];
                let four = two & twos[word];
                alive[word] &= !(four & fours[word]);
                ones[word] ^= lacks_one;
                twos[word] ^= two;
                fours[word] ^= four;
            }
        }
        alive
    }
}

/// The kept states, numbered as they are added. They must be added in order of clicks.
#[derive(Default)]
pub(super) struct Rivals {
    blocks: Vec<Block>,
    count: usize,
}

impl Rivals {
    pub fn clear(&mut self) {
        self.blocks.clear();
        self.count = 0;
    }

    /// Adds a state, which has no lead yet.
    #[inline]
    pub fn add(&mut self, slots: &Slots) {
        let (block, lane) = (self.count / LANES, self.count % LANES);
        if lane == 0 {
            self.blocks.push(Block::EMPTY);
        }
        let (block, word, bit) = (&mut self.blocks[block], lane / 64, 1 << (lane % 64));
        block.filled[word] |= bit;
        for &slot in slots.pairs().as_flattened() {
            block.paid[usize::from(slot)][word] |= bit;
        }
        self.count += 1;
    }

    /// Gives every state one more click of lead.
    pub fn extend_leads(&mut self) {
        for Block { counter: [ones, twos, fours], filled, .. } in &mut self.blocks {
            for word in 0..WORDS {
                let one = (ones[word] | twos[word] | fours[word]) & filled[word];
                ones[word] ^= one;
                let two = one & ones[word];
                twos[word] ^= two;
                fours[word] ^= two & twos[word];
            }
        }
    }

    /// Whether `wins` accepts any of the states whose lead covers what they lack of `slots`.
    /// It adds the blocks and the states that it looks at to `looks`.
    #[inline]
    pub fn any(&self, slots: &Slots, looks: &mut u64, wins: impl Fn(usize) -> bool) -> bool {
        for (number, block) in self.blocks.iter().enumerate() {
            *looks += 1;
            for (word, lanes) in block.survivors(slots).into_iter().enumerate() {
                for lane in bits(lanes) {
                    *looks += 1;
                    if wins(number * LANES + word * 64 + lane) {
                        return true;
                    }
                }
            }
        }
        false
    }
}
