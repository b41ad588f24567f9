//! Guesses that cannot be avoided, drawn by shape and checked against a list of all layouts.

use std::collections::{BTreeMap, BTreeSet};

use saolei_rules::{Cell, Clues};
use saolei_solver::Budget;
use saolei_solver::coach::{self, Pocket};

use crate::positions::{clues, covered, games};

fn pocket(clues: &Clues, cell: Cell) -> Option<Pocket> {
    coach::unavoidable(clues, cell, Budget::default()).unwrap()
}

#[test]
fn pockets_of_every_shape_are_found() {
    // Each has the corner cell in it. The last two values are its size, and if it is a 50/50.
    let shapes: [(&str, u32, &[&str], _); 7] = [
        ("pair", 1, &[".10", ".10"], Some((2, true))),
        ("box", 3, &["..1", "..2", "12."], Some((4, true))),
        ("chain", 9, &[".4.4.4.", ".......", "2333332"], Some((4, true))),
        ("pair that only the count knows of", 3, &["..2", "..2"], Some((2, true))),
        ("one in three", 1, &["..", ".1"], Some((3, false))),
        ("pair that a safe cell will settle", 1, &[".1.."], None),
        ("pair that another guess may settle", 2, &[".1...."], None),
    ];
    for (name, mines, rows, expected) in shapes {
        let found = pocket(&clues(mines, rows), Cell::new(0, 0));
        assert_eq!(found.map(|at| (at.cells.len(), at.is_fifty_fifty)), expected, "{name}");
    }
}

/// Every layout of a small position, with a bit for each covered cell.
struct Layouts {
    all: BTreeSet<u32>,
    /// For each cell of the board, its own bit if it is covered, and its neighbours' bits.
    views: Vec<(u32, u32)>,
}

impl Layouts {
    fn of(clues: &Clues, covered: &[Cell]) -> Self {
        let bits = |cell: Cell, distance| -> u32 {
            let near = covered.iter().zip(0..).filter(|(at, _)| at.distance(cell) == distance);
            near.map(|(_, bit)| 1 << bit).sum()
        };
        let cells = clues.size().cells();
        let views: Vec<_> = cells.clone().map(|cell| (bits(cell, 0), bits(cell, 1))).collect();
        let fits = |&layout: &u32| {
            layout.count_ones() == clues.level().mines()
                && cells.clone().zip(&views).all(|(cell, view)| {
                    clues
                        .number(cell)
                        .is_none_or(|n| (layout & view.1).count_ones() == u32::from(n))
                })
        };
        Self { all: (0..1 << covered.len()).filter(fits).collect(), views }
    }

    /// The ways in which mines lie in `set`, if swapping them never changes a number outside it.
    fn sealed(&self, set: u32) -> Option<usize> {
        let ways: BTreeSet<u32> = self.all.iter().map(|layout| layout & set).collect();
        let is_unseen = |layout: u32, other: u32| {
            let mut outside = self.views.iter().filter(|view| view.0 & (set | layout) == 0);
            self.all.contains(&other)
                && outside
                    .all(|view| (layout & view.1).count_ones() == (other & view.1).count_ones())
        };
        let swaps = |&layout: &u32| ways.iter().all(|way| is_unseen(layout, layout & !set | way));
        self.all.iter().all(swaps).then_some(ways.len())
    }
}

#[test]
fn every_pocket_is_sealed_and_every_sealed_fifty_fifty_is_found() {
    let mut seen = BTreeMap::new();
    for game in games(700) {
        let (clues, covered) = (game.clues(), covered(&game));
        if covered.len() > 15 {
            continue;
        }
        let layouts = Layouts::of(&clues, &covered);
        let first = layouts.all.first().unwrap();
        for (&cell, bit) in covered.iter().zip(0..) {
            let found = pocket(&clues, cell);
            let flips = layouts.all.iter().map(|layout| layout ^ first);
            let mut flips = flips.filter(|set| set >> bit & 1 == 1);
            let is_fifty_fifty = flips.any(|set| layouts.sealed(set) == Some(2));
            let said = found.as_ref().is_some_and(|pocket| pocket.is_fifty_fifty);
            assert_eq!(said, is_fifty_fifty, "{cell} in\n{clues}\n{}", clues.level());
            if let Some(Pocket { cells, .. }) = found {
                let members = covered.iter().zip(0..).filter(|(at, _)| cells.contains(at));
                let ways = layouts.sealed(members.map(|(_, bit)| 1 << bit).sum());
                assert!(ways >= Some(2), "{cells:?} in\n{clues}\n{}", clues.level());
                *seen.entry((said, cells.len() > 2)).or_insert(0) += 1;
            }
        }
    }
    assert!(seen.len() == 3 && seen.values().all(|&count| count >= 20), "{seen:?}");
}
