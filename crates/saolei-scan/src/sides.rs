//! Says at which sides a board that has been read ends, is cut, or may be either.

use saolei_rules::{Cell, Grid, Sides};

use crate::lattice::{Area, Side};
use crate::survey::Survey;
use crate::{Face, clashes, counter, extent};

pub(crate) struct Ends {
    /// As in [`Reading`](crate::Reading), as are the next two.
    pub cut: Sides,
    pub unframed: Sides,
    pub presumed: Sides,
    /// Where the board surely goes on, in the order of [`Side::ALL`].
    pub runs_on: [bool; 4],
    /// The numbers that break the rules even so.
    pub clashes: Vec<Cell>,
}

/// Whether the picture has no room for another line beyond each side.
pub(crate) fn flush(survey: &Survey, area: Area) -> [bool; 4] {
    Side::ALL.map(|side| survey.room(area.edge(side).first, side) < 1.0)
}

/// `runs_on` has the sides at which the board is seen to go on.
pub(crate) fn find(
    survey: &Survey,
    area: Area,
    faces: &Grid<Face>,
    mut runs_on: [bool; 4],
) -> Ends {
    let mut clashes = clashes::find(faces, runs_on);
    // A crop can follow a cell's edge exactly, and then only the numbers tell that there is more.
    if !clashes.is_empty() {
        let is_flush = flush(survey, area);
        let mut wider = [0, 1, 2, 3].map(|side| runs_on[side] || is_flush[side]);
        clashes = clashes::find(faces, wider);
        for side in (0..4).filter(|&side| is_flush[side] && !runs_on[side]) {
            wider[side] = false;
            wider[side] = clashes::find(faces, wider).len() > clashes.len();
        }
        runs_on = wider;
    }
    let sides = |[left, right, top, bottom]: [bool; 4]| Sides { top, right, bottom, left };
    let cut = sides(runs_on);
    // A board that is wider than a phone's screen is scrolled, and may go on under a toolbar.
    let [width, height] = survey.pyramid.lengths();
    let is_zoomed = (cut.left || cut.right) && height > 1.7 * width;
    let mut unframed = sides(Side::ALL.map(|side| {
        let may_be_hidden = is_zoomed && side.axis == 1;
        !runs_on[side.index()]
            && (may_be_hidden || extent::is_unframed(survey, area, side, cut.any()))
    }));
    let is_whole = !cut.any() && is_usual_level(faces, unframed);
    let presumed = if is_whole { std::mem::take(&mut unframed) } else { Sides::default() };
    Ends { cut: cut.union(unframed), unframed, presumed, runs_on, clashes }
}

/// Whether a board that shows no frame on some sides is far likelier to be a usual level than a crop.
fn is_usual_level(faces: &Grid<Face>, unframed: Sides) -> bool {
    let size = faces.size();
    if counter::is_telling(size) {
        // One that is framed on its left or its right alone may be half of Expert.
        return unframed.left == unframed.right;
    }
    let Some(total) = counter::usual_total(size) else { return false };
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
    let is_alike = unframed.left && unframed.right && unframed.bottom;
    mines as i32 <= total && is_alike && on_edge >= 8
}
