//! A board as a choice of numbers to chord.
//!
//! The order of play does not matter. A choice costs a click for each chord, for each mine that
//! touches a chord, for each island cell that no chord touches, and for each group, where a group
//! is a connected set of chords and openings: one click starts it, and it opens the rest of itself.

mod pieces;

use saolei_rules::{Cell, Game, Tile};

pub(crate) use self::pieces::Cutter;
use crate::sets::{DisjointSets, Lists};

/// No site, chord or place.
pub(crate) const NONE: u32 = u32::MAX;

/// Eight neighbours, and for a number that is open already, the group that needs no start.
const MOST_TOUCHED: usize = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Costs a flag if a chord touches it.
    Mine,
    /// A number that touches no zero. It costs a click unless it is chorded or a chord touches it.
    Island,
    /// A whole opening. It joins all the chords that touch it.
    Opening,
    /// A cell that costs nothing more, like the rim of an opening. It matters only as a chord.
    Rim,
}

impl Kind {
    /// Whether it counts towards 3BV.
    pub fn is_unit(self) -> bool {
        matches!(self, Self::Island | Self::Opening)
    }
}

/// Something that a chord can touch.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Site {
    pub kind: Kind,
    /// For an opening, any of its cells.
    pub cell: Cell,
    /// The chord that can be made here, or [`NONE`].
    pub chord: u32,
}

/// A number that may be chorded.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Chord {
    pub site: u32,
    /// The openings, then the mines, then the numbers, then [`NONE`].
    around: [u32; MOST_TOUCHED],
    /// Where each of the three ends.
    ends: [u8; 3],
}

impl Chord {
    fn new(site: u32, touched: impl Iterator<Item = u32>, sites: &[Site]) -> Self {
        let (mut lists, mut counts) = ([[NONE; MOST_TOUCHED]; 3], [0; 3]);
        for other in touched {
            let sort = match sites[other as usize].kind {
                Kind::Opening if lists[0].contains(&other) => continue,
                Kind::Opening => 0,
                Kind::Mine => 1,
                Kind::Island | Kind::Rim => 2,
            };
            lists[sort][counts[sort]] = other;
            counts[sort] += 1;
        }
        let ends = [counts[0], counts[0] + counts[1], counts[0] + counts[1] + counts[2]];
        let mut around = [NONE; 2 * MOST_TOUCHED];
        for (list, start) in lists.iter().zip([0, ends[0], ends[1]]) {
            around[start..][..MOST_TOUCHED].copy_from_slice(list);
        }
        Self { site, around: std::array::from_fn(|i| around[i]), ends: ends.map(|end| end as u8) }
    }

    #[inline]
    pub fn openings(&self) -> &[u32] {
        &self.around[..self.ends[0].into()]
    }

    #[inline]
    pub fn mines(&self) -> &[u32] {
        &self.around[self.ends[0].into()..self.ends[1].into()]
    }

    #[inline]
    pub fn numbers(&self) -> &[u32] {
        &self.around[self.ends[1].into()..self.ends[2].into()]
    }

    /// The sites that it touches, without its own.
    #[inline]
    pub fn around(&self) -> &[u32] {
        &self.around[..self.ends[2].into()]
    }

    /// Its own site and those that it touches.
    pub fn block(&self) -> impl Iterator<Item = u32> + Clone {
        std::iter::once(self.site).chain(self.around().iter().copied())
    }

    #[inline]
    pub fn touches(&self, site: u32) -> bool {
        self.around.iter().fold(false, |found, &other| found | (other == site))
    }

    #[inline]
    pub fn shares_an_opening(&self, other: &Self) -> bool {
        self.openings().iter().any(|&opening| other.touches(opening))
    }

    /// Whether the two are in one group whenever both are made.
    #[inline]
    pub fn is_linked(&self, other: &Self) -> bool {
        self.touches(other.site) || self.shares_an_opening(other)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Graph {
    pub sites: Vec<Site>,
    pub chords: Vec<Chord>,
}

impl Graph {
    /// The graph of what is left of `game`, once any wrong flags are taken away.
    ///
    /// Open numbers need no click to start their group. They all touch one more opening, which
    /// stands for that, and whose click is not a real one.
    pub fn of(game: &Game) -> Self {
        let (field, size) = (game.minefield(), game.size());
        let index = |cell| size.index(cell) as u32;
        let site = |kind, cell| Site { kind, cell, chord: NONE };
        let mut sites = Vec::with_capacity(size.area() + 1);
        sites.extend(size.cells().map(|cell| match game.tile(cell) {
            Tile::Open(_) => site(Kind::Rim, cell),
            Tile::Flag if field.is_mine(cell) => site(Kind::Rim, cell),
            _ => site(if field.is_mine(cell) { Kind::Mine } else { Kind::Island }, cell),
        }));
        let started = sites.len() as u32;
        sites.extend(
            size.cells().find(|&cell| game.is_open(cell)).map(|at| site(Kind::Opening, at)),
        );

        let is_zero = |cell| field.number(cell) == Some(0) && !game.is_open(cell);
        let mut openings = DisjointSets::new(size.area());
        for zero in size.cells().filter(|&cell| is_zero(cell)) {
            for cell in size.block(zero) {
                sites[size.index(cell)].kind = Kind::Rim;
                if is_zero(cell) {
                    openings.join(index(zero), index(cell));
                }
            }
        }
        // The first zero stands for its opening, and nothing refers to the others.
        for zero in size.cells().filter(|&cell| is_zero(cell)) {
            sites[openings.root(index(zero)) as usize].kind = Kind::Opening;
        }
        let mut chords = Vec::new();
        let is_covered = |cell| !game.is_open(cell) && !field.is_mine(cell);
        for cell in size.cells().filter(|&cell| !field.is_mine(cell) && !is_zero(cell)) {
            if size.neighbours(cell).any(is_covered) {
                sites[size.index(cell)].chord = chords.len() as u32;
                let around = size.neighbours(cell).map(|other| openings.root(index(other)));
                let around = around.chain(game.is_open(cell).then_some(started));
                chords.push(Chord::new(index(cell), around, &sites));
            }
        }
        Self { sites, chords }
    }

    #[inline]
    pub fn site(&self, site: u32) -> Site {
        self.sites[site as usize]
    }

    #[inline]
    pub fn chord(&self, chord: u32) -> &Chord {
        &self.chords[chord as usize]
    }

    /// Where `chord` is made.
    pub fn cell(&self, chord: u32) -> Cell {
        self.site(self.chord(chord).site).cell
    }

    /// The clicks without any chord: the 3BV.
    pub fn units(&self) -> u32 {
        self.sites.iter().filter(|site| site.kind.is_unit()).count() as u32
    }

    /// The top left and bottom right corners of the box round the chords.
    pub fn corners(&self) -> (Cell, Cell) {
        let cells = (0..self.chords.len() as u32).map(|chord| self.cell(chord));
        cells.fold(
            (Cell::new(u16::MAX, u16::MAX), Cell::new(0, 0)),
            |(low, high), Cell { x, y }| {
                (Cell::new(low.x.min(x), low.y.min(y)), Cell::new(high.x.max(x), high.y.max(y)))
            },
        )
    }

    /// For each site, the chords that touch it.
    pub fn touchers(&self) -> Lists {
        let pairs = (self.chords.iter().zip(0..))
            .flat_map(|(chord, id)| chord.around().iter().map(move |&site| (site, id)));
        Lists::new(self.sites.len(), pairs)
    }
}
