//! Says at which sides a board that has been read ends, is cut, or may be either.

use saolei_rules::{Cell, Grid, Sides};

use crate::lattice::{Area, Side};
use crate::survey::Survey;
use crate::{Face, Reading, clashes, extent, levels};

pub(crate) struct Ends {
    /// As in [`Reading`](crate::Reading), as are the next two.
    pub cut: Sides,
    pub unframed: Sides,
    pub presumed: Sides,
    /// Where the picture cuts the board, in the order of [`Side::ALL`].
    pub runs_on: [bool; 4],
    /// The numbers that break the rules even so.
    pub clashes: Vec<Cell>,
}

/// Whether the picture has no room for another line beyond each side.
pub(crate) fn flush(survey: &Survey, area: Area) -> [bool; 4] {
    Side::ALL.map(|side| survey.room(area.edge(side).first, side) < 1.0)
}

/// `runs_on` has the sides at which the board is seen to go on.
pub(crate) fn find(survey: &Survey, area: Area, faces: &Grid<Face>, runs_on: [bool; 4]) -> Ends {
    let unframed = |runs_on: [bool; 4]| {
        // A board that is wider than a phone's screen is scrolled, and may go on under a toolbar.
        let [width, height] = survey.pyramid.lengths();
        let is_zoomed = (runs_on[0] || runs_on[1]) && height > 1.7 * width;
        Side::ALL.map(|side| {
            (is_zoomed && side.axis == 1)
                || extent::is_unframed(survey, area, side, runs_on.contains(&true))
        })
    };
    // A crop can follow a cell's edge exactly, and then only the numbers tell that there is more.
    // Where a frame seems to show, it takes two of them.
    let (mut runs_on, mut clashes) = (runs_on, clashes::find(faces, runs_on));
    let mut hidden = runs_on;
    if !clashes.is_empty() {
        let (is_flush, is_open) = (flush(survey, area), unframed(runs_on));
        let least = |side: usize| is_open[side].then_some(1).or(is_flush[side].then_some(2));
        runs_on = needed(faces, runs_on, least);
        let is_open = unframed(runs_on);
        runs_on = needed(faces, runs_on, |side| is_open[side].then_some(1));
        clashes = clashes::find(faces, runs_on);
        // A number that still clashes stays in doubt. But it may be right, and the frame a toolbar.
        hidden = needed(faces, runs_on, |side| Some(if is_flush[side] { 1 } else { 2 }));
    }
    let sides = |[left, right, top, bottom]: [bool; 4]| Sides { top, right, bottom, left };
    let cut = sides(hidden);
    let mut unframed = sides(unframed(runs_on)).without(cut);
    let is_whole = !cut.any() && is_usual_level(faces, unframed);
    let presumed = if is_whole { std::mem::take(&mut unframed) } else { Sides::default() };
    Ends { cut: cut.union(unframed), unframed, presumed, runs_on, clashes }
}

/// `cut`, with each side at which a wall would make at `least` so many more numbers clash.
fn needed(faces: &Grid<Face>, cut: [bool; 4], least: impl Fn(usize) -> Option<usize>) -> [bool; 4] {
    let mut wider = [0, 1, 2, 3].map(|side| cut[side] || least(side).is_some());
    let mut clashes = clashes::find(faces, wider).len();
    for side in (0..4).filter(|&side| !cut[side]) {
        let Some(least) = least(side) else { continue };
        wider[side] = false;
        match clashes::find(faces, wider).len() {
            more if more >= clashes + least => wider[side] = true,
            more => clashes = more,
        }
    }
    wider
}

/// On a board of a usual size, the counter tells whether it is that level, and so whole.
pub(crate) fn heed_counter(reading: &mut Reading) {
    let Some(total) = reading.total_mines() else { return };
    let (unframed, none) = (reading.unframed.union(reading.presumed), Sides::default());
    let is_usual = levels::usual_total(reading.size()) == Some(total.cast_signed());
    (reading.cut, reading.presumed) = if is_usual { (none, unframed) } else { (unframed, none) };
    reading.unframed = reading.cut;
}

/// Whether a board that shows no frame on some sides is far likelier to be a usual level than a crop.
fn is_usual_level(faces: &Grid<Face>, unframed: Sides) -> bool {
    let size = faces.size();
    let is_alike = unframed.left && unframed.right && unframed.bottom;
    if levels::is_telling(size) {
        // Intermediate is the size of a part of Expert, which has a frame along its length.
        let is_square = size.width() == size.height();
        return if is_square { is_alike } else { unframed.left == unframed.right };
    }
    let Some(total) = levels::usual_total(size) else { return false };
    // A crop may well have the size of Beginner, but seldom also no frame round it, so few mines,
    // and open cells along its edges of which none needs a mine beyond.
    let numbers = size.cells().filter_map(|cell| match faces[cell] {
        Face::Open(number) => Some((cell, usize::from(number))),
        _ => None,
    });
    let on_edge = numbers.clone().filter(|&(cell, _)| size.neighbours(cell).count() < 8).count();
    let covered =
        |cell| size.neighbours(cell).filter(|&near| !matches!(faces[near], Face::Open(_)));
    let (mut taken, mut mines) = (Vec::new(), 0);
    for (cell, number) in numbers {
        if covered(cell).all(|near| !taken.contains(&near)) {
            taken.extend(covered(cell));
            mines += number;
        }
    }
    mines as i32 <= total && is_alike && on_edge >= 8
}
