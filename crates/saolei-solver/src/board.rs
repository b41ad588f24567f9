//! The solver's two working copies of a position, and the words that they share.
//!
//! - [`CountingBoard`] serves odds, guesses and simulation, which ask *what* is certain. It draws
//!   every one-number conclusion at once and forgets why, and is laid out to be copied and scanned.
//! - [`ReasoningBoard`] serves proofs, grades and no-guess boards, which ask *why*, and by how hard
//!   a step. It offers one conclusion at a time, and is laid out for looks at a few cells.
//!
//! One board for both would make the look-ahead, where a simulation spends its time, copy queues
//! and masks that only a proof reads.
//!
//! On both, a cell is at a [`Place`], and is *undecided* until it is *decided* to be safe or a
//! mine. A number *needs* the mines that it still lacks, and is *live* while it has undecided
//! neighbours.

mod counting;
mod reasoning;

pub(crate) use self::counting::CountingBoard;
pub(crate) use self::reasoning::{Facts, Finding, Pending, ReasoningBoard, directions, ones};

/// A cell's index in a board's arrays. They have a margin all round, so that every cell has its
/// neighbours at fixed offsets. The two boards' margins differ, so a place belongs to one of them.
pub(crate) type Place = usize;

/// What is known of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Undecided,
    /// Proven safe, but its number has not been seen.
    Safe,
    Mine,
    Open,
    Margin,
}

/// The bits set in each byte. Baseline x86-64 has no instruction for it.
const ONES: [u8; 256] = {
    let mut ones = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        ones[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    ones
};

/// The indexes of the set bits of `mask`, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Makes `buffer` hold `len` copies of `value`, keeping its memory.
#[inline]
pub(crate) fn refill<T: Clone>(buffer: &mut Vec<T>, len: usize, value: T) {
    buffer.clear();
    buffer.resize(len, value);
}
