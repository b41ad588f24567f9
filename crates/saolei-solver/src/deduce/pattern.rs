//! Names the patterns that players know.

use saolei_rules::Cell;

use super::{Number, Pattern, PatternKind};

/// The pattern that an overlap is part of. `read` gives the number at any open cell.
pub(crate) fn name(
    more: &Number,
    fewer: &Number,
    read: impl Fn(Cell) -> Option<Number>,
) -> Option<Pattern> {
    let (from, to) = (fewer.cell, more.cell);
    if from.x.abs_diff(to.x) + from.y.abs_diff(to.y) != 1 || fewer.needs != 1 {
        return None;
    }
    let along = |steps: u16| {
        let go = |from: u16, to: u16| from.wrapping_add(to.wrapping_sub(from).wrapping_mul(steps));
        Cell::new(go(from.x, to.x), go(from.y, to.y))
    };
    let across = |cell: &Cell| if from.y == to.y { cell.y } else { cell.x };
    let wall = across(more.undecided.first()?);
    let faces_wall = |number: &Number| number.undecided.iter().all(|cell| across(cell) == wall);
    let runs = |needs: &[u8]| {
        (0..).zip(needs).all(|(steps, &needs)| {
            read(along(steps)).is_some_and(|number| number.needs == needs && faces_wall(&number))
        })
    };
    let (kind, length) = match more.needs {
        1 => (PatternKind::OneOne, 2),
        2 if runs(&[1, 2, 1]) => (PatternKind::OneTwoOne, 3),
        2 if runs(&[1, 2, 2, 1]) => (PatternKind::OneTwoTwoOne, 4),
        2 => (PatternKind::OneTwo, 2),
        _ => return None,
    };
    let mut cells: Vec<_> = (0..length).map(along).collect();
    if to < from {
        cells.reverse();
    }
    Some(Pattern { kind, cells })
}
