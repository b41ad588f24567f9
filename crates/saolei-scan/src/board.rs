//! How much of a board a reading is, so that the search can choose among several or refuse all.

use saolei_rules::Grid;

use crate::Reading;
use crate::lattice::Mesh;
use crate::network::Class;
use crate::survey::Sight;

pub(crate) struct Board {
    pub reading: Reading,
    pub score: f32,
    numbers: usize,
    /// Numbers that break the rules.
    pub clashes: usize,
    /// Cells that show nothing that a cell should.
    strays: usize,
    /// Blank cells with a border on every side.
    tiles: usize,
}

impl Board {
    pub fn new(reading: Reading, sights: &Grid<Sight>, clashes: usize) -> Self {
        let count = |is_wanted: fn(&Sight) -> bool| {
            sights.as_slice().iter().filter(|sight| is_wanted(sight)).count()
        };
        let numbers = count(|sight| sight.verdict.number().is_some());
        let flags = count(|sight| sight.verdict.class == Class::Flag);
        let strays = count(|sight| matches!(sight.verdict.class, Class::Other | Class::Digit(9)));
        let tiles = count(|sight| {
            sight.verdict.class == Class::Blank
                && sight.look.borders.iter().all(|&border| border > 2)
        });
        let score = numbers as f32
            + 0.5 * flags.min(numbers) as f32
            + 0.02 * reading.size().area().min(500) as f32
            - 1.5 * clashes as f32
            - 0.2 * reading.doubtful.len() as f32;
        Self { reading, score, numbers, clashes, strays, tiles }
    }

    /// Text, tables and calendars have digits in rows too, but those do not obey the rules. With too
    /// few numbers to check, only a sizeable field of tiles will do.
    pub fn is_plausible(&self) -> bool {
        let size = self.reading.size();
        let (area, side) = (size.area(), size.width().min(size.height()));
        let is_tiled = side >= 5 && area >= 48 && 2 * self.tiles > area && 25 * self.strays <= area;
        (is_tiled && self.clashes <= 1)
            || (self.numbers >= 3
                && 4 * self.clashes <= self.numbers
                && 2 * self.strays <= self.numbers)
    }

    /// Whether it has enough numbers, and few enough faults, that its lattice must be right.
    pub fn is_sound(&self) -> bool {
        self.numbers >= 8 && 8 * (self.clashes + self.strays) <= self.numbers
    }

    /// Whether a seed is no more than this board again, or a pattern within its cells.
    pub fn explains(&self, seed: Mesh) -> bool {
        self.is_sound() && self.reading.lattice.locate(seed.anchor).is_some()
    }
}
