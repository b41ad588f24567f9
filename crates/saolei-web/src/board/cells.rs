//! One element for each cell in view. Scrolling adds and removes them at the edges, and painting
//! touches only those whose look changed, so neither depends on the size of the board.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use saolei_app::scene::Face;
use saolei_app::text::{Words, t};
use saolei_rules::Cell;

use super::face::Look;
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
    fn cover(&mut self, range: &Range<u16>, parent: Option<&El>, make: &dyn Fn(u16) -> (El, T)) {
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
            let _ = parent.map(|parent| parent.prepend_with_node_1(&item.0));
            self.items.push_front(item);
        }
        while self.end() < range.end {
            let item = make(self.end());
            let _ = parent.map(|parent| parent.append_child(&item.0));
            self.items.push_back(item);
        }
    }

    fn get(&self, index: u16) -> Option<&(El, T)> {
        self.items.get(index.checked_sub(self.first)?.into())
    }

    fn end(&self) -> u16 {
        self.first + self.items.len() as u16
    }
}

pub struct Cells {
    grid: El,
    rows: Run<Run<Option<Look>>>,
    /// An element for each column in view. A copy of one is quicker than a new element.
    patterns: Run<()>,
    /// Keeps the ids of this board's cells apart from every other board's.
    number: u32,
    /// The tag of the labels' language.
    language: String,
    /// The cell that a screen reader is told is the active one.
    active: Option<Cell>,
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
        static MOUNTED: AtomicU32 = AtomicU32::new(0);
        Self {
            grid,
            rows: Run::new(),
            patterns: Run::new(),
            number: MOUNTED.fetch_add(1, Ordering::Relaxed),
            language: String::new(),
            active: None,
        }
    }

    pub fn clear(&mut self) {
        self.grid.set_text_content(None);
        (self.rows, self.active) = (Run::new(), None);
        self.grid.flag("aria-activedescendant", false);
    }

    /// Says whether the language is a new one.
    pub fn set_words(&mut self, words: &Words) -> bool {
        let is_new = self.language != words.get(t::LANGUAGE_TAG);
        if is_new {
            words.get(t::LANGUAGE_TAG).clone_into(&mut self.language);
            self.clear();
        }
        is_new
    }

    /// What a cell in view was last drawn as.
    pub fn face(&self, cell: Cell) -> Option<Face> {
        Some(self.rows.get(cell.y)?.1.get(cell.x)?.1?.face)
    }

    pub fn paint(
        &mut self,
        [columns, rows]: [Range<u16>; 2],
        cursor: Cell,
        words: &Words,
        look: &dyn Fn(Cell) -> Look,
    ) {
        let row = |y| (part("row", "aria-rowindex", y), Run::new());
        self.rows.cover(&rows, Some(&self.grid), &row);
        self.patterns.cover(&columns, None, &|x| (part("gridcell", "aria-colindex", x), ()));
        let mut changes = Vec::new();
        for (y, (row, cells)) in rows.clone().zip(&mut self.rows.items) {
            cells.cover(&columns, Some(row), &|x| {
                let cell = self.patterns.items[usize::from(x - columns.start)].0.copy();
                cell.attr("aria-rowindex", &(y + 1).to_string());
                (cell, None)
            });
            for (x, (element, shown)) in columns.clone().zip(&mut cells.items) {
                let look = look(Cell::new(x, y));
                if *shown != Some(look) {
                    changes.push((&*element, shown.replace(look), look));
                }
            }
        }
        let animate = changes.len() <= MOST_ANIMATED;
        for (element, old, look) in changes {
            look.draw(element, old, animate, words);
        }
        self.activate(cursor);
    }

    /// Tells a screen reader which cell has the cursor. Only such a cell needs an id.
    fn activate(&mut self, cursor: Cell) {
        let element = self.rows.get(cursor.y).and_then(|row| row.1.get(cursor.x));
        let active = element.map(|_| cursor);
        if std::mem::replace(&mut self.active, active) == active {
            return;
        }
        if let Some((element, _)) = element {
            let id = format!("c{}-{}-{}", self.number, cursor.x, cursor.y);
            element.set_id(&id);
            self.grid.attr("aria-activedescendant", &id);
        } else {
            self.grid.flag("aria-activedescendant", false);
        }
    }
}
