//! How much of a board a reading is, so that the search can choose among several or refuse all.

use saolei_rules::{Cell, Grid, Sides};

use crate::lattice::{Area, Mesh, Side};
use crate::network::Class;
use crate::survey::Sight;
use crate::{Face, Reading, clashes};

pub(crate) struct Board {
    pub reading: Reading,
    pub score: f32,
    /// Whether its numbers were named by the rules, and not by the network.
    pub is_deciphered: bool,
    pub numbers: usize,
    /// Numbers that break the rules.
    pub clashes: usize,
    /// Cells that show nothing that a cell should.
    strays: usize,
    /// Blank cells with a border on every side.
    tiles: usize,
    /// How much speaks against the cells as they were read: their doubts, and the numbers that the
    /// flags gainsay.
    pub faults: usize,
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
        Self::scored(reading, [numbers, flags, strays, tiles], clashes)
    }

    pub fn deciphered(reading: Reading, numbers: usize, clashes: usize) -> Self {
        let flags = reading.count(Face::Flag);
        Self { is_deciphered: true, ..Self::scored(reading, [numbers, flags, 0, 0], clashes) }
    }

    fn scored(
        reading: Reading,
        [numbers, flags, strays, tiles]: [usize; 4],
        clashes: usize,
    ) -> Self {
        let score = numbers as f32
            + 0.5 * flags.min(numbers) as f32
            + 0.02 * reading.size().area().min(500) as f32
            - 1.5 * clashes as f32
            - 0.2 * reading.doubtful.len() as f32;
        let Reading { cells, cut, doubtful, .. } = &reading;
        let cut = [cut.left, cut.right, cut.top, cut.bottom];
        let faults = doubtful.len() + clashes::find_trusting_flags(cells, cut).len();
        Self { reading, score, is_deciphered: false, numbers, clashes, strays, tiles, faults }
    }

    /// Marks the lines along these sides as doubtful, on a board that was read in `area`. At a side
    /// that is seen to be cut, a line more or less does no harm.
    pub fn doubt(&mut self, area: Area, sides: Vec<Side>) {
        let Reading { doubtful, cut, unframed, .. } = &mut self.reading;
        let Sides { top, right, bottom, left } = cut.without(*unframed);
        let edges = sides.into_iter().filter(|side| ![left, right, top, bottom][side.index()]);
        let lines = edges.map(|side| area.edge(side));
        for spot in lines.flat_map(Area::spots) {
            let [x, y] = [0, 1].map(|axis| (spot[axis] - area.first[axis]) as u16);
            doubtful.push(Cell::new(x, y));
        }
        doubtful.sort_unstable_by_key(|cell| (cell.y, cell.x));
        doubtful.dedup();
    }

    /// Whether the two differ only in which covered cells have flags.
    pub fn has_numbers_of(&self, other: &Self) -> bool {
        let mut pairs = self.reading.cells.as_slice().iter().zip(other.reading.cells.as_slice());
        pairs.all(|pair| {
            pair.0 == pair.1 || !matches!(pair, (Face::Open(_), _) | (_, Face::Open(_)))
        })
    }

    /// Takes back the few flags that the network was sure of in `seen`, if that has the same cells.
    /// The rules cannot tell a player's wrong flag from a covered cell.
    pub fn keep_flags_of(&mut self, seen: &Self) {
        let Reading { cells, doubtful, .. } = &seen.reading;
        if cells.size() != self.reading.size() {
            return;
        }
        let is_lost = |&cell: &Cell| {
            cells[cell] == Face::Flag
                && self.reading.cells[cell] == Face::Covered
                && !doubtful.contains(&cell)
        };
        let lost = Vec::from_iter(cells.size().cells().filter(is_lost));
        if lost.len() <= 3 + self.numbers / 16 {
            lost.into_iter().for_each(|cell| self.reading.cells[cell] = Face::Flag);
        }
    }

    /// Whether `other` would overrule numbers that the network has read and that obey the rules,
    /// although it has not named many more.
    pub fn stands_against(&self, other: &Self) -> bool {
        let (Reading { cells, doubtful, .. }, named) = (&self.reading, &other.reading.cells);
        let is_gainsaid = |cell: Cell| match (cells[cell], named[cell]) {
            (seen @ Face::Open(1..), named) | (seen @ Face::Flag, named @ Face::Open(_)) => {
                seen != named && !doubtful.contains(&cell)
            }
            _ => false,
        };
        !self.is_deciphered
            && (self.is_sound() || self.clashes + self.strays + doubtful.len() == 0)
            && 2 * self.numbers >= other.numbers
            && (cells.size() != named.size() || cells.size().cells().any(is_gainsaid))
    }

    /// Whether it is small enough to have been read, with doubts, at a pitch that is a little off.
    pub fn may_be_askew(&self) -> bool {
        let size = self.reading.size();
        !self.is_deciphered
            && !self.reading.doubtful.is_empty()
            && size.width().min(size.height()) <= 12
    }

    /// Whether so much speaks against the reading that the network cannot know this skin.
    pub fn is_troubled(&self) -> bool {
        self.faults >= 2 + self.numbers / 16
    }

    /// Text, tables and calendars have digits in rows too, but those do not obey the rules. With too
    /// few numbers to check, only a sizeable field of tiles will do.
    pub fn is_plausible(&self) -> bool {
        let size = self.reading.size();
        let (area, side) = (size.area(), size.width().min(size.height()));
        let is_tiled = side >= 5 && area >= 48 && 2 * self.tiles > area && 25 * self.strays <= area;
        let is_legal = self.numbers >= 3
            && 4 * self.clashes <= self.numbers
            && 2 * self.strays <= self.numbers;
        // The pieces of another game, scattered on its grid, can all pass for one high number.
        let is_low = |face: &Face| matches!(face, Face::Open(..=3));
        (is_tiled && self.clashes <= 1 || is_legal)
            && (self.numbers < 6 || self.reading.cells.as_slice().iter().any(is_low))
    }

    /// Whether it has enough numbers, and few enough faults, that its lattice must be right.
    pub fn is_sound(&self) -> bool {
        self.numbers >= 8 && 8 * (self.clashes + self.strays) <= self.numbers
    }

    /// Whether a seed is no more than this board again, or a pattern within its cells.
    pub fn explains(&self, seed: Mesh) -> bool {
        let lattice = self.reading.lattice;
        let misfit = |pitch: f32, own: f32| (0.02..0.15).contains(&(pitch / own - 1.0).abs());
        let may_be_truer = self.may_be_askew()
            && (misfit(seed.pitch[0], lattice.pitch_x) || misfit(seed.pitch[1], lattice.pitch_y));
        self.is_sound() && lattice.locate(seed.anchor).is_some() && !may_be_truer
    }
}
