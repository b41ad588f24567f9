//! Reads the mine counter. A wrong count makes wrong proofs, so anything unsure is left unread.

mod lettering;
mod segments;

use saolei_rules::Size;

use crate::network::Network;
use crate::pyramid::Pyramid;
use crate::{Face, Reading};

/// The sides and mines of the usual levels, Google's among them.
const LEVELS: [([u16; 2], i32); 7] = [
    ([8, 8], 10),
    ([9, 9], 10),
    ([8, 10], 10),
    ([16, 16], 40),
    ([14, 18], 40),
    ([16, 30], 99),
    ([20, 24], 99),
];

/// The mines of the usual level that has this size, either way round.
pub(crate) fn usual_total(size: Size) -> Option<i32> {
    let sides = [size.width().min(size.height()), size.width().max(size.height())];
    LEVELS.iter().find(|level| level.0 == sides).map(|level| level.1)
}

pub(crate) fn read(pyramid: &Pyramid, network: &Network, reading: &Reading) -> Option<i32> {
    // Where the left side is cut, the leftmost display may be the clock.
    if reading.cut.left && !reading.unframed.left {
        return None;
    }
    segments::read(pyramid, reading.lattice).or_else(|| {
        // A number in plain type may be the time, the total or the flags. It is taken for the
        // counter only if it is just what a usual level would show.
        let mines = usual_total(reading.size()).filter(|_| !reading.cut.any())?;
        let flags = reading.cells.as_slice().iter().filter(|&&face| face == Face::Flag).count();
        // Any stroke or ring passes for a 1 or a 0.
        let left = Some(mines - flags as i32).filter(|&left| left > 1)?;
        lettering::numbers(pyramid, network, reading.lattice).contains(&left).then_some(left)
    })
}
