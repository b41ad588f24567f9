//! Slow and obvious answers that share no code with the solver, and positions to ask about.

use std::collections::{BTreeMap, HashMap};

use saolei_rules::{Cell, Clues, Level, Minefield, Rng, Size};

/// A position from rows of digits and `.`.
pub fn clues(mines: u32, rows: &[&str]) -> Clues {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let mut clues = Clues::new(Level::new(size, mines).unwrap());
    for cell in size.cells() {
        if let digit @ b'0'..=b'8' = rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] {
            clues.open(cell, digit - b'0').unwrap();
        }
    }
    clues
}

/// What `field` shows at the safe cells that `is_open` picks.
pub fn showing(field: &Minefield, mut is_open: impl FnMut(Cell) -> bool) -> Clues {
    let mut clues = Clues::new(field.level());
    for cell in field.size().cells() {
        if let Some(number) = field.number(cell).filter(|_| is_open(cell)) {
            clues.open(cell, number).unwrap();
        }
    }
    clues
}

/// A true position on a board of any shape and density, with at most `most` covered cells.
pub fn small_position(rng: &mut Rng, most: usize) -> Clues {
    loop {
        let size = Size::new(1 + rng.below(7), 1 + rng.below(5)).unwrap();
        let (density, openness) = (rng.unit() * 0.6, rng.unit());
        let field = Minefield::from_fn(size, |_| rng.unit() < density);
        let clues = showing(&field, |_| rng.unit() < openness);
        if covered(&clues).len() <= most {
            return clues;
        }
    }
}

pub fn covered(clues: &Clues) -> Vec<Cell> {
    clues.size().cells().filter(|&cell| clues.number(cell).is_none()).collect()
}

/// The covered cells next to `cell`, as bits in row order.
fn around(covered: &[Cell], cell: Cell) -> u32 {
    (0..covered.len()).filter(|&bit| covered[bit].distance(cell) == 1).map(|bit| 1 << bit).sum()
}

/// Every way to fill the covered cells that fits `numbers`, whatever the total.
pub fn fillings(clues: &Clues, numbers: impl IntoIterator<Item = Cell>) -> Vec<u32> {
    let covered = covered(clues);
    let rule = |cell| Some((around(&covered, cell), u32::from(clues.number(cell)?)));
    let rules: Vec<_> = numbers.into_iter().filter_map(rule).collect();
    let fits =
        |mines: &u32| rules.iter().all(|(cells, need)| (mines & cells).count_ones() == *need);
    (0..1 << covered.len()).filter(fits).collect()
}

/// Every layout that fits, as a bit for each covered cell.
pub fn layouts(clues: &Clues) -> Vec<u32> {
    let mut layouts = fillings(clues, clues.size().cells());
    layouts.retain(|mines| mines.count_ones() == clues.level().mines());
    layouts
}

/// Plays perfectly by trying every cell in every position, with no shortcuts.
pub struct Perfect {
    around: Vec<u32>,
    known: HashMap<Vec<u32>, usize>,
}

impl Perfect {
    pub fn new(clues: &Clues) -> Self {
        let covered = covered(clues);
        let around = covered.iter().map(|&cell| around(&covered, cell)).collect();
        Self { around, known: HashMap::new() }
    }

    /// How many of `layouts` the best strategy wins.
    pub fn wins(&mut self, layouts: &[u32]) -> usize {
        if layouts.len() == 1 {
            return 1;
        }
        if let Some(&wins) = self.known.get(layouts) {
            return wins;
        }
        let mut best = 0;
        for bit in 0..self.around.len() {
            let parts = self.parts(layouts, bit);
            if parts.iter().all(|part| part.len() < layouts.len()) {
                best = best.max(parts.iter().map(|part| self.wins(part)).sum());
            }
        }
        self.known.insert(layouts.to_vec(), best);
        best
    }

    /// How many it wins if it must start with the covered cell `bit`.
    pub fn wins_after(&mut self, layouts: &[u32], bit: usize) -> usize {
        self.parts(layouts, bit).iter().map(|part| self.wins(part)).sum()
    }

    fn parts(&self, layouts: &[u32], bit: usize) -> Vec<Vec<u32>> {
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for &mines in layouts.iter().filter(|&mines| mines >> bit & 1 == 0) {
            parts.entry((mines & self.around[bit]).count_ones()).or_default().push(mines);
        }
        parts.into_values().collect()
    }
}
