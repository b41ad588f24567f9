//! The checks of a sketch that need no solver.

use saolei_rules::{Cell, Grid};

use crate::{Sign, Sketch};

/// How many numbers cannot be met, by what single numbers prove, plus one if the total cannot.
/// Known mines are taken as true, and flags are not.
pub(super) fn broken(sketch: &Sketch) -> usize {
    let (size, signs) = (sketch.size(), &sketch.signs);
    let mut mines = Grid::from_fn(size, |cell| match signs[cell] {
        Sign::Covered | Sign::Flag => None,
        sign => Some(sign == Sign::Mine),
    });
    let (mut pending, mut is_done) = (Vec::from_iter(size.cells()), Grid::filled(size, false));
    let mut broken = 0;
    while let Some(cell) = pending.pop() {
        let (Sign::Number(number), false) = (signs[cell], is_done[cell]) else { continue };
        let count = |state| size.neighbours(cell).filter(|&at| mines[at] == state).count();
        let (least, number) = (count(Some(true)), usize::from(number.get()));
        let most = least + count(None) + out_of_sight(sketch, cell);
        is_done[cell] = number <= least || number >= most;
        if number < least || number > most {
            broken += 1;
        } else if is_done[cell] {
            for other in size.neighbours(cell) {
                if mines[other].is_none() {
                    mines[other] = Some(number > least);
                    pending.extend(size.neighbours(other));
                }
            }
        }
    }
    let count = |state| mines.as_slice().iter().filter(|&&it| it == state).count() as u32;
    let least = count(Some(true));
    let most = least + count(None);
    let total = sketch.mines.filter(|_| !sketch.cut.any());
    broken + usize::from(total.is_some_and(|total| !(least..=most).contains(&total)))
}

/// How many neighbours `cell` may have beyond the cut sides.
fn out_of_sight(sketch: &Sketch, cell: Cell) -> usize {
    let (size, cut) = (sketch.size(), sketch.cut);
    let span = |at: u16, length: u16, before: bool, after: bool| {
        1 + usize::from(at > 0 || before) + usize::from(at + 1 < length || after)
    };
    let across = span(cell.x, size.width(), cut.left, cut.right);
    across * span(cell.y, size.height(), cut.top, cut.bottom) - 1 - size.neighbours(cell).count()
}

/// Whether a zero at `cell` has a covered neighbour, which a game would have opened, or a flagged one.
pub(super) fn is_unopened(sketch: &Sketch, cell: Cell) -> bool {
    sketch.signs[cell] == Sign::open(0)
        && sketch
            .size()
            .neighbours(cell)
            .any(|other| matches!(sketch.signs[other], Sign::Covered | Sign::Flag))
}
