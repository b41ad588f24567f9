//! Leaves out a line that the picture cuts too deeply to read.

use saolei_rules::{Cell, Grid, Sides, Size};

use crate::{Face, Lattice, Reading};

/// A board keeps at least so many lines each way.
const FEWEST: u16 = 4;

/// Part of a glyph, or one under a button, is read as a doubtful covered cell, which would then be
/// advised as a move. Where the picture cuts the board, nothing false follows from leaving it out.
pub(crate) fn unreadable_lines(reading: Reading, [width, height]: [f32; 2]) -> Reading {
    let (size, Lattice { left, top, pitch_x, pitch_y, columns, rows }) =
        (reading.size(), reading.lattice);
    let origin = [left, top];
    let far_from_the_rim = Sides {
        top: top > pitch_y,
        right: left + (f32::from(columns) + 1.0) * pitch_x < width,
        bottom: top + (f32::from(rows) + 1.0) * pitch_y < height,
        left: left > pitch_x,
    };
    let cut = reading.cut.without(reading.unframed).without(far_from_the_rim);
    let drops = |is_cut: bool, is_on_side: &dyn Fn(&Cell) -> bool| {
        let is_unread = |cell: &Cell| is_on_side(cell) && reading.cells[*cell] == Face::Covered;
        u16::from(is_cut && reading.doubtful.iter().any(is_unread))
    };
    let (wide, tall) = (size.width() >= FEWEST + 2, size.height() >= FEWEST + 2);
    let left = drops(cut.left && wide, &|cell| cell.x == 0);
    let right = drops(cut.right && wide, &|cell| cell.x + 1 == size.width());
    let top = drops(cut.top && tall, &|cell| cell.y == 0);
    let bottom = drops(cut.bottom && tall, &|cell| cell.y + 1 == size.height());
    let (columns, rows) = (size.width() - left - right, size.height() - top - bottom);
    let kept = Size::new(columns.into(), rows.into()).expect("some lines are kept");

    let old = |cell: Cell| Cell::new(cell.x + left, cell.y + top);
    let moved = |cells: &[Cell]| {
        let new =
            |cell: &Cell| Some(Cell::new(cell.x.checked_sub(left)?, cell.y.checked_sub(top)?));
        cells.iter().filter_map(new).filter(|&cell| kept.contains(cell)).collect()
    };
    let origin = [origin[0] + f32::from(left) * pitch_x, origin[1] + f32::from(top) * pitch_y];
    Reading {
        lattice: Lattice::new(origin, [pitch_x, pitch_y], columns, rows),
        cells: Grid::from_fn(kept, |cell| reading.cells[old(cell)]),
        groups: Grid::from_fn(kept, |cell| reading.groups[old(cell)]),
        doubtful: moved(&reading.doubtful),
        shown_mines: moved(&reading.shown_mines),
        ..reading
    }
}
