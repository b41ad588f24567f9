//! One element for each cell in view. Scrolling adds and removes them at the edges, and painting
//! touches only those whose face changed, so neither depends on the size of the board.

use std::collections::VecDeque;
use std::ops::Range;

use saolei_app::text::Catalog;
use saolei_rules::Cell;

use super::Face;
use crate::dom::El;

/// More cells than this opening at once are not animated, so that a flood is drawn in one frame.
const MOST_ANIMATED: usize = 200;

/// The elements for a run of rows, or of cells in a row. The second part is what each holds.
struct Run<T> {
    first: u16,
    items: VecDeque<(El, T)>,
}

impl<T> Run<T> {
    fn new() -> Self {
        Self { first: 0, items: VecDeque::new() }
    }

    /// Makes the run cover `range`, keeping the elements that it already has there.
    fn cover(&mut self, range: &Range<u16>, parent: &El, make: &dyn Fn(u16) -> (El, T)) {
        while self.first < range.start
            && let Some((element, _)) = self.items.pop_front()
        {
            element.remove();
            self.first += 1;
        }
        while self.end() > range.end
            && let Some((element, _)) = self.items.pop_back()
        {
            element.remove();
        }
        if self.items.is_empty() {
            self.first = range.start;
        }
        while self.first > range.start {
            self.first -= 1;
            let item = make(self.first);
            let _ = parent.prepend_with_node_1(&item.0);
            self.items.push_front(item);
        }
        while self.end() < range.end {
            let item = make(self.end());
            let _ = parent.append_child(&item.0);
            self.items.push_back(item);
        }
    }

    fn end(&self) -> u16 {
        self.first + self.items.len() as u16
    }
}

pub struct Cells {
    grid: El,
    rows: Run<Run<Option<Face>>>,
}

fn part(role: &str, index_name: &str, index: u16) -> El {
    let element = El::new("div");
    element
        .attr("role", role)
        .attr(index_name, &(index + 1).to_string())
        .css("--at", &index.to_string());
    element
}

impl Cells {
    pub fn new(grid: El) -> Self {
        Self { grid, rows: Run::new() }
    }

    pub fn clear(&mut self) {
        self.grid.clear();
        self.rows = Run::new();
    }

    pub fn paint(
        &mut self,
        [columns, rows]: [Range<u16>; 2],
        cursor: Cell,
        text: &Catalog,
        face: &dyn Fn(Cell) -> Face,
    ) {
        self.rows.cover(&rows, &self.grid, &|y| (part("row", "aria-rowindex", y), Run::new()));
        let mut changes = Vec::new();
        for (y, (row, cells)) in rows.clone().zip(&mut self.rows.items) {
            cells.cover(&columns, row, &|x| {
                let cell = part("gridcell", "aria-colindex", x);
                cell.attr("aria-rowindex", &(y + 1).to_string())
                    .attr("id", &cell_id(Cell::new(x, y)));
                (cell, None)
            });
            for (x, (element, shown)) in columns.clone().zip(&mut cells.items) {
                let cell = Cell::new(x, y);
                let face = Face { cursor: cell == cursor, ..face(cell) };
                if *shown != Some(face) {
                    changes.push((&*element, shown.replace(face), face));
                }
            }
        }
        let animate = changes.len() <= MOST_ANIMATED;
        for (element, old, face) in changes {
            face.draw(element, old, animate, text);
        }
        if columns.contains(&cursor.x) && rows.contains(&cursor.y) {
            self.grid.attr("aria-activedescendant", &cell_id(cursor));
        } else {
            self.grid.flag("aria-activedescendant", false);
        }
    }
}

fn cell_id(cell: Cell) -> String {
    format!("c{}-{}", cell.x, cell.y)
}
