//! The moves of a walk, on just the cells and numbers that one step reads.

use saolei_rules::Cell;

use super::Rule;
use crate::deduce::{Number, Reason};

/// Some of the step's cells, or some of its numbers. Nobody follows a walk over more than fit.
pub(super) type Set = u128;

/// The most work for one step's walk, in numbers read: a few tens of milliseconds.
const WORK: u64 = 4_000_000;

pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        index
    })
}

fn len(set: Set) -> i32 {
    set.count_ones() as i32
}

/// What is taken to be known of the cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) safe: Set,
    pub(super) mines: Set,
}

impl Layout {
    pub(super) fn with(cells: Set, mine: bool) -> Self {
        if mine { Self { safe: 0, mines: cells } } else { Self { safe: cells, mines: 0 } }
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self { safe: self.safe | other.safe, mines: self.mines | other.mines }
    }

    pub(super) fn opposite(self) -> Self {
        Self { safe: self.mines, mines: self.safe }
    }

    pub(super) fn decided(self) -> Set {
        self.safe | self.mines
    }
}

/// Where to look next. What it gives depends on what is known by then.
#[derive(Debug, Clone)]
pub(super) enum Move {
    One(usize),
    /// The number that needs more, and the one that needs fewer.
    Two(usize, usize),
    Count,
    Case(Case),
}

/// A supposition about one cell, and the moves that bring it to a dead end.
#[derive(Debug, Clone)]
pub(super) struct Case {
    pub(super) supposed: Layout,
    pub(super) moves: Vec<Move>,
}

/// What a move gives, by which rule and from which numbers.
pub(super) enum Effect {
    Nothing,
    Finds(Rule, Set, Layout),
    DeadEnd(Rule, Set),
}

pub(super) struct Rules<'a> {
    /// In row order.
    cells: Vec<Cell>,
    numbers: Vec<&'a Number>,
    /// The cells beside each number.
    pub(super) beside: Vec<Set>,
    /// The mines and the safe cells that are left, if the step counts them.
    left: Option<(i32, i32)>,
    work: std::cell::Cell<u64>,
}

impl<'a> Rules<'a> {
    /// The rules of `reason`, over the cells beside its numbers and the `wanted` ones.
    pub(super) fn of(reason: &'a Reason, wanted: &[Cell]) -> Option<Self> {
        let numbers = reason.numbers();
        let in_order = |mut cells: Vec<Cell>| {
            cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
            cells.dedup();
            cells
        };
        let touched = in_order(numbers.iter().flat_map(|at| &at.undecided).copied().collect());
        let left = match *reason {
            Reason::CountTogether { mines_left, elsewhere, .. } => {
                let mines = mines_left as i32;
                Some((mines, touched.len() as i32 + elsewhere as i32 - mines))
            }
            _ => None,
        };
        let cells = in_order([&touched, wanted].concat());
        if cells.len().max(numbers.len()) > Set::BITS as usize {
            return None;
        }
        let mut rules = Self { cells, numbers, beside: Vec::new(), left, work: WORK.into() };
        rules.beside = rules.numbers.iter().map(|number| rules.set(&number.undecided)).collect();
        Some(rules)
    }

    pub(super) fn set(&self, cells: &[Cell]) -> Set {
        self.cells.iter().rev().fold(0, |set, cell| set << 1 | Set::from(cells.contains(cell)))
    }

    pub(super) fn cells(&self, set: Set) -> Vec<Cell> {
        members(set).map(|index| self.cells[index]).collect()
    }

    /// The `numbers` as they stand, in the step's order.
    pub(super) fn read(&self, known: Layout, numbers: Set) -> Vec<Number> {
        let read = |index| {
            let (needs, undecided) = self.stands(known, index);
            let Number { cell, shows, .. } = *self.numbers[index];
            Number { cell, shows, needs: needs.max(0) as u8, undecided: self.cells(undecided) }
        };
        members(numbers).map(read).collect()
    }

    /// Whether the search must stop. Moves still give the same, so that a walk can be told.
    pub(super) fn is_spent(&self) -> bool {
        self.work.get() == 0
    }

    /// What a number still needs, and among which cells.
    fn stands(&self, known: Layout, number: usize) -> (i32, Set) {
        self.work.set(self.work.get().saturating_sub(1));
        let beside = self.beside[number];
        (
            i32::from(self.numbers[number].needs) - len(beside & known.mines),
            beside & !known.decided(),
        )
    }

    pub(super) fn apply(&self, known: Layout, made: &Move) -> Effect {
        match *made {
            Move::One(number) => self.one(known, number),
            Move::Two(more, fewer) => self.two(known, more, fewer),
            Move::Count => self.count(known),
            Move::Case(Case { supposed, ref moves }) => {
                let is_open = supposed.decided() & known.decided() == 0;
                match is_open && self.dead_ends(known.and(supposed), moves) {
                    true => Effect::Finds(Rule::Otherwise, 0, supposed.opposite()),
                    false => Effect::Nothing,
                }
            }
        }
    }

    pub(super) fn dead_ends(&self, mut known: Layout, moves: &[Move]) -> bool {
        moves.iter().any(|made| {
            let effect = self.apply(known, made);
            if let Effect::Finds(_, _, found) = effect {
                known = known.and(found);
            }
            matches!(effect, Effect::DeadEnd(..))
        })
    }

    fn one(&self, known: Layout, number: usize) -> Effect {
        let ((needs, cells), read) = (self.stands(known, number), 1 << number);
        match needs {
            ..0 => Effect::DeadEnd(Rule::TooMany, read),
            _ if needs > len(cells) => Effect::DeadEnd(Rule::TooFew, read),
            _ if cells == 0 => Effect::Nothing,
            0 => Effect::Finds(Rule::Satisfied, read, Layout::with(cells, false)),
            _ if needs == len(cells) => Effect::Finds(Rule::Full, read, Layout::with(cells, true)),
            _ => Effect::Nothing,
        }
    }

    fn two(&self, known: Layout, more: usize, fewer: usize) -> Effect {
        let [(needs, cells), (allows, theirs)] = [more, fewer].map(|at| self.stands(known, at));
        // What one number shows alone is not told as a comparison.
        if !((1..len(cells)).contains(&needs) && (1..len(theirs)).contains(&allows)) {
            return Effect::Nothing;
        }
        let found = Layout { mines: cells & !theirs, safe: theirs & !cells };
        let read = 1 << more | 1 << fewer;
        match needs - allows - len(found.mines) {
            1.. => Effect::DeadEnd(Rule::Clash, read),
            0 if found.decided() != 0 => Effect::Finds(Rule::Overlap, read, found),
            _ => Effect::Nothing,
        }
    }

    fn count(&self, known: Layout) -> Effect {
        let Some((mines, safe)) = self.left else { return Effect::Nothing };
        let (mines, safe) = (mines - len(known.mines), safe - len(known.safe));
        let standing: Vec<_> = (0..self.beside.len()).map(|at| self.stands(known, at)).collect();
        if standing.iter().any(|&(needs, cells)| !(0..=len(cells)).contains(&needs)) {
            return Effect::Nothing;
        }
        for (left, of_mines) in [(mines, true), (safe, false)] {
            let worth = |&(needs, cells): &(i32, Set)| match of_mines {
                true => (needs, cells),
                // A number that needs nothing is told as satisfied, not added up as a 0.
                false => (if needs == 0 { 0 } else { len(cells) - needs }, cells),
            };
            let items: Vec<_> = standing.iter().map(worth).collect();
            let all = items.iter().rev().fold(0, |set, item| set << 1 | Set::from(item.0 > 0));
            let mut tries = MOST_TRIES;
            let (sum, read) = if left < 0 { (0, 0) } else { most(&items, all, &mut tries) };
            self.work.set(self.work.get().saturating_sub(8 * (MOST_TRIES - tries)));
            if sum > left {
                let taken: i32 = members(read).map(|at| len(items[at].1)).sum();
                let room = (mines + safe - taken) as u32;
                let rule = if of_mines { Rule::Overrun } else { Rule::Shortfall { room } };
                return Effect::DeadEnd(rule, read);
            }
        }
        Effect::Nothing
    }
}

/// After this many, [`most`] settles for the first numbers that fit.
const MOST_TRIES: u64 = 500;

/// The `allowed` numbers that share no cell and are worth the most, and their worth.
fn most(items: &[(i32, Set)], allowed: Set, tries: &mut u64) -> (i32, Set) {
    let Some(first) = members(allowed).next() else { return (0, 0) };
    *tries = tries.saturating_sub(1);
    let touching = |cells: Set| {
        members(allowed).filter(|&at| items[at].1 & cells != 0).fold(0, |set, at| set | 1 << at)
    };
    let (worth, cells) = items[first];
    let clashing: Set = touching(cells);
    // Groups that are apart are settled apart, or their choices would multiply.
    let (mut group, mut grown) = (0, clashing);
    while grown != group {
        group = grown;
        grown = touching(members(group).fold(0, |cells, at| cells | items[at].1));
    }
    let (sum, chosen) = most(items, group & !clashing, tries);
    let mut best = (sum + worth, chosen | 1 << first);
    if *tries > 0 {
        let without = most(items, group & !(1 << first), tries);
        best = if without.0 > best.0 { without } else { best };
    }
    let rest = most(items, allowed & !group, tries);
    (best.0 + rest.0, best.1 | rest.1)
}
