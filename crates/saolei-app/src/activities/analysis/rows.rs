//! The drawing as rows of text, which can be typed.

use saolei_api::{Sign, Sketch};
use saolei_rules::{Cell, Size};

use crate::route::Drawing;

/// `drawing` with the cells of `text`, if that is written as the field writes it. A row that is still
/// being typed is short, so the rest of it is covered. The total holds only for the same size.
/// A blank may mean a zero, so text with one is left to the reader of files.
pub fn read(text: &str, drawing: &Drawing) -> Option<Drawing> {
    let signs = |row: &str| row.chars().map(|c| Sign::from_char(c.to_ascii_uppercase())).collect();
    let rows: Vec<Vec<Sign>> =
        text.trim_matches(['\r', '\n']).lines().map(signs).collect::<Option<_>>()?;
    let width = rows.iter().map(Vec::len).max()?;
    let size = Size::new(width.try_into().ok()?, rows.len().try_into().ok()?).ok()?;
    let sign = |cell: Cell| rows[usize::from(cell.y)].get(usize::from(cell.x)).copied();
    let mut sketch = Sketch::from_fn(size, |cell| sign(cell).unwrap_or(Sign::Covered));
    sketch.mines = drawing.sketch.mines.filter(|_| size == drawing.size());
    sketch.cut = drawing.sketch.cut;
    Some(drawing.with_sketch(sketch))
}

/// `drawing` with the cells of `sketch`, which was written in another notation. If that has the same
/// size, and gives no total, the total stays too.
pub fn adopt(mut sketch: Sketch, drawing: &Drawing) -> Drawing {
    if sketch.size() == drawing.size() && sketch.mines.is_none() {
        sketch.mines = drawing.sketch.mines;
    }
    drawing.with_sketch(sketch)
}
