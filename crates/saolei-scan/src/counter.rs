//! Reads the mine counter. A wrong count makes wrong proofs, so anything unsure is left unread.

mod lettering;
mod segments;

use crate::levels::usual_total;
use crate::network::Network;
use crate::pyramid::Pyramid;
use crate::{Face, Reading};
use lettering::Figure;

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
