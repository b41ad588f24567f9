//! Medians of any number of times, in bounded memory.

/// How many times fell in each bin. A bin holds the times that agree in three significant digits.
#[derive(Debug, Clone, Default)]
pub(super) struct Times {
    bins: Vec<u64>,
    total_ms: u64,
}

/// The bins from each power of ten to the next, past the first thousand.
const DECADE: usize = 900;

fn bin(mut ms: u32) -> usize {
    let mut skipped = 0;
    while ms >= 1000 {
        (ms, skipped) = (ms / 10, skipped + DECADE);
    }
    skipped + ms as usize
}

/// The shortest time in a bin.
fn floor(bin: usize) -> u32 {
    let decades = bin.saturating_sub(100) / DECADE;
    (bin - decades * DECADE) as u32 * 10u32.pow(decades as u32)
}

impl Times {
    pub(super) fn add(&mut self, ms: u32) {
        let bin = bin(ms);
        self.bins.resize(self.bins.len().max(bin + 1), 0);
        self.bins[bin] += 1;
        self.total_ms += u64::from(ms);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.bins.resize(self.bins.len().max(other.bins.len()), 0);
        self.bins.iter_mut().zip(&other.bins).for_each(|(bin, more)| *bin += more);
        self.total_ms += other.total_ms;
    }

    pub(super) fn count(&self) -> u64 {
        self.bins.iter().sum()
    }

    pub(super) fn total_ms(&self) -> u64 {
        self.total_ms
    }

    pub(super) fn median_ms(&self) -> Option<u32> {
        let nth = |mut place: u64| {
            let is_past =
                |&count: &u64| place.checked_sub(count).map(|rest| place = rest).is_none();
            self.bins.iter().position(is_past).map(floor)
        };
        let count = self.count();
        Some(nth(count.checked_sub(1)? / 2)?.midpoint(nth(count / 2)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_median_keeps_three_digits() {
        let median = |all: &[u32]| {
            let mut times = Times::default();
            all.iter().for_each(|&ms| times.add(ms));
            times.median_ms()
        };
        assert_eq!(median(&[]), None);
        assert_eq!(median(&[999, 0, 5000]), Some(999));
        assert_eq!(median(&[100, 200, 300, 90_000]), Some(250));
        let alone = [1000, 1239, 9999, 10_000, 65_432, u32::MAX].map(|ms| median(&[ms]).unwrap());
        assert_eq!(alone, [1000, 1230, 9990, 10_000, 65_400, 4_290_000_000]);
    }
}
