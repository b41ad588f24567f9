//! A binary range coder whose digits are those of a link, and the adaptive models that feed it.
//!
//! Links are kept for ever, so every detail here is part of the format. That is also why it is not
//! a library's, whose output may change from one release to the next.

pub(super) const RADIX: u64 = 62;
/// The coder works on this many digits at a time.
const WINDOW: usize = 8;
const TOP: u64 = RADIX.pow(WINDOW as u32);
const BOTTOM: u64 = TOP / RADIX;

/// Either direction. Each method writes the value that it is given, or ignores it and reads one, and
/// returns the value in both cases. So a layout is stated once, and the two cannot disagree.
pub(super) trait Coder {
    /// A choice that is `false` in `falses` cases of `total`. It must not be an impossible one.
    fn choice(&mut self, value: bool, falses: u32, total: u32) -> bool;

    /// One of `count` values that are equally likely.
    fn uniform(&mut self, value: u32, count: u32) -> u32 {
        let (mut low, mut count) = (0, count);
        while count > 1 {
            let half = count / 2;
            (low, count) = match self.choice(value >= low + half, half, count) {
                true => (low + half, count - half),
                false => (low, half),
            };
        }
        low
    }
}

/// The part of `range` that stands for `false`.
fn split(range: u64, falses: u32, total: u32) -> u64 {
    if falses == total { range } else { range / u64::from(total) * u64::from(falses) }
}

pub(super) struct Encoder {
    digits: Vec<u8>,
    low: u64,
    range: u64,
}

impl Encoder {
    pub(super) fn new() -> Self {
        Self { digits: Vec::new(), low: 0, range: TOP }
    }

    fn raise(&mut self, by: u64) {
        self.low += by;
        if self.low >= TOP {
            self.low -= TOP;
            for digit in self.digits.iter_mut().rev() {
                *digit = (*digit + 1) % RADIX as u8;
                if *digit != 0 {
                    break;
                }
            }
        }
    }

    /// One more digit, and the zeros that a reader takes to follow it, fall within the range.
    pub(super) fn finish(mut self) -> Vec<u8> {
        self.raise(BOTTOM - 1);
        self.digits.push((self.low / BOTTOM) as u8);
        self.digits
    }
}

impl Coder for Encoder {
    fn choice(&mut self, value: bool, falses: u32, total: u32) -> bool {
        let split = split(self.range, falses, total);
        if value {
            self.raise(split);
        }
        self.range = if value { self.range - split } else { split };
        assert!(self.range > 0, "an impossible choice was written");
        while self.range < BOTTOM {
            self.digits.push((self.low / BOTTOM) as u8);
            (self.low, self.range) = (self.low % BOTTOM * RADIX, self.range * RADIX);
        }
        value
    }
}

pub(super) struct Decoder<'a> {
    digits: &'a [u8],
    taken: usize,
    /// How far into the range the digits point.
    offset: u64,
    range: u64,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(digits: &'a [u8]) -> Self {
        let mut decoder = Self { digits, taken: 0, offset: 0, range: 1 };
        (0..WINDOW).for_each(|_| decoder.take());
        decoder
    }

    fn take(&mut self) {
        let digit = self.digits.get(self.taken).copied().unwrap_or(0);
        (self.offset, self.range) = (self.offset * RADIX + u64::from(digit), self.range * RADIX);
        self.taken += 1;
    }

    /// How many digits are left over, or `None` if more was read than they hold.
    pub(super) fn spare(&self) -> Option<usize> {
        (self.digits.len() + WINDOW - 1).checked_sub(self.taken)
    }
}

impl Coder for Decoder<'_> {
    fn choice(&mut self, _: bool, falses: u32, total: u32) -> bool {
        let split = split(self.range, falses, total);
        let value = self.offset >= split;
        if value {
            self.offset -= split;
        }
        self.range = if value { self.range - split } else { split };
        while self.range < BOTTOM {
            self.take();
        }
        value
    }
}

/// Values of `BITS` bits, each as likely as it has been so far.
pub(super) struct Symbols<const BITS: u32> {
    /// How often each choice of the tree went each way. The root is at 1.
    counts: Vec<[u32; 2]>,
}

impl<const BITS: u32> Default for Symbols<BITS> {
    fn default() -> Self {
        Self { counts: vec![[0; 2]; 1 << BITS] }
    }
}

impl<const BITS: u32> Symbols<BITS> {
    /// Counts are halved at this sum. No choice is then ever free, so a short code cannot be endless.
    const MEMORY: u32 = 256;

    pub(super) fn code(&mut self, coder: &mut impl Coder, value: u32) -> u32 {
        let mut node = 1;
        for place in (0..BITS).rev() {
            let counts = &mut self.counts[node];
            let [falses, trues] = counts.map(|count| 2 * count + 1);
            let bit = usize::from(coder.choice(value >> place & 1 == 1, falses, falses + trues));
            counts[bit] += 1;
            if counts[0] + counts[1] == Self::MEMORY {
                *counts = counts.map(|count| count / 2);
            }
            node = 2 * node + bit;
        }
        node as u32 - (1 << BITS)
    }
}

/// Numbers up to `u32::MAX - 1`: the length in bits of the next higher number, which is learnt, and
/// then its lower bits as they are.
#[derive(Default)]
pub(super) struct Numbers(Symbols<5>);

impl Numbers {
    pub(super) fn code(&mut self, coder: &mut impl Coder, value: u32) -> u32 {
        let value = value.saturating_add(1);
        let floor = 1 << self.0.code(coder, value.ilog2());
        floor - 1 + coder.uniform(value.wrapping_sub(floor), floor)
    }
}
