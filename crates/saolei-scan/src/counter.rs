//! Reads the mine counter. A wrong count makes wrong proofs, so anything unsure is left unread.

mod lettering;
mod segments;

use saolei_rules::Size;

use crate::network::Network;
use crate::pyramid::Pyramid;
use crate::{Face, Reading};
use lettering::Figure;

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

/// Whether this is the size of a usual level, and too large to come about by chance.
pub(crate) fn is_telling(size: Size) -> bool {
    usual_total(size).is_some_and(|mines| mines > 10)
}

pub(crate) fn read(pyramid: &Pyramid, network: &Network, reading: &Reading) -> Option<i32> {
    // Where the left side is cut, the leftmost display may be the clock.
    if reading.cut.left && !reading.unframed.left {
        return None;
    }
    segments::read(pyramid, reading.lattice).or_else(|| {
        let is_whole = reading.cut == reading.unframed;
        let mut figures =
            is_whole.then(|| lettering::figures(pyramid, network, reading.lattice))?;
        figures.find_map(|figure| mines_left(figure, reading))
    })
}

/// A figure in plain type may be the time, a score or a date. It is taken for the counter only if
/// the board bears it out.
fn mines_left(figure: Figure, reading: &Reading) -> Option<i32> {
    let (flags, area) = (reading.count(Face::Flag) as i32, reading.size().area() as i32);
    match figure {
        // Any stroke or ring passes for a 1 or a 0.
        Figure::Number(left) => {
            (left > 1 && usual_total(reading.size()) == Some(left + flags)).then_some(left)
        }
        // The flags, or the mines left, out of the total.
        Figure::Fraction(part, total) => {
            let is_likely = total >= flags && (area / 14..=area / 3).contains(&total);
            (is_likely && [flags, total - flags].contains(&part)).then_some(total - flags)
        }
    }
}
