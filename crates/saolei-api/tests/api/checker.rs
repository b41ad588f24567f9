//! Checks a proof, link by link, from the visible numbers and the total alone. It shares no code
//! with the solver, and never searches: a conclusion that takes a search is a bare assertion.

use std::collections::{BTreeMap, BTreeSet};

use saolei_api::{Deduction, Link, Number, Position, Proof, Reason, Rule};
use saolei_rules::{Cell, Tile};

type Cells = BTreeSet<Cell>;
type Checked<T = ()> = Result<T, &'static str>;

fn ensure(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}

fn set(cells: &[Cell]) -> Cells {
    cells.iter().copied().collect()
}

/// Cells that hold so many mines.
struct Group {
    cells: Cells,
    mines: i64,
}

impl Group {
    fn room(&self) -> i64 {
        self.cells.len() as i64
    }
}

#[derive(Clone)]
struct Known<'a> {
    position: &'a Position,
    is_mine: BTreeMap<Cell, bool>,
}

impl Known<'_> {
    fn group(&self, cells: impl Iterator<Item = Cell>, mines: i64) -> Group {
        let mut group = Group { cells: Cells::new(), mines };
        for cell in cells.filter(|&cell| !matches!(self.position.tile(cell), Tile::Open(_))) {
            match self.is_mine.get(&cell) {
                None => _ = group.cells.insert(cell),
                Some(&mine) => group.mines -= i64::from(mine),
            }
        }
        group
    }

    fn whole_board(&self) -> Group {
        let level = self.position.level();
        self.group(level.size().cells(), level.mines().into())
    }

    /// Reads the numbers from the board, and compares that with what is said of them.
    fn read(&self, numbers: &[Number]) -> Checked<Vec<Group>> {
        let read = |number: &Number| {
            ensure(self.position.tile(number.cell) == Tile::Open(number.shows), "no such number")?;
            let around = self.position.level().size().neighbours(number.cell);
            let group = self.group(around, number.shows.into());
            ensure(group.cells == set(&number.undecided), "other cells are undecided")?;
            ensure(group.mines.max(0) == i64::from(number.needs), "it needs another number")?;
            Ok(group)
        };
        numbers.iter().map(read).collect()
    }

    fn learn(&mut self, safe: &[Cell], mines: &[Cell]) {
        self.is_mine.extend(safe.iter().map(|&cell| (cell, false)));
        self.is_mine.extend(mines.iter().map(|&cell| (cell, true)));
    }

    /// What is left of the board once `groups`, which must share no cell, have had their mines.
    fn beyond(&self, groups: &[Group]) -> Checked<Group> {
        let mut rest = self.whole_board();
        for group in groups {
            ensure(group.cells.iter().all(|cell| rest.cells.remove(cell)), "a cell counts twice")?;
            rest.mines -= group.mines;
        }
        Ok(rest)
    }

    /// The safe cells and the mines that a rule gives, or `None` at a dead end.
    fn follow(&self, rule: Rule, groups: &[Group]) -> Checked<Option<[Cells; 2]>> {
        let own = |a: &Group, b: &Group| &a.cells - &b.cells;
        let excess = |a: &Group, b: &Group| a.mines - b.mines - own(a, b).len() as i64;
        let none = Cells::new;
        match (rule, groups) {
            (Rule::Satisfied, [a]) if a.mines == 0 => Ok(Some([a.cells.clone(), none()])),
            (Rule::Full, [a]) if a.mines == a.room() => Ok(Some([none(), a.cells.clone()])),
            (Rule::Overlap, [a, b]) if excess(a, b) == 0 => Ok(Some([own(b, a), own(a, b)])),
            (Rule::TooMany, [a]) if a.mines < 0 => Ok(None),
            (Rule::TooFew, [a]) if a.mines > a.room() => Ok(None),
            (Rule::Clash, [a, b]) if excess(a, b) > 0 => Ok(None),
            (Rule::Overrun, _) if self.beyond(groups)?.mines < 0 => Ok(None),
            (Rule::Shortfall { room }, _) => {
                let rest = self.beyond(groups)?;
                ensure(
                    rest.room() == i64::from(room) && rest.mines > rest.room(),
                    "there is room",
                )?;
                Ok(None)
            }
            _ => Err("the rule does not apply"),
        }
    }

    fn walk(mut self, links: &[Link]) -> Checked<Self> {
        // What was known before each supposition that is in force, and its link.
        let mut outer: Vec<(Self, &Link)> = Vec::new();
        let mut at_dead_end = false;
        for link in links {
            ensure(at_dead_end == (link.rule == Rule::Otherwise), "no dead end, or one ignored")?;
            at_dead_end = false;
            match link.rule {
                Rule::Suppose => {
                    let [cell] = [&link.safe[..], &link.mines].concat()[..] else {
                        return Err("a supposition is about one cell");
                    };
                    ensure(self.whole_board().cells.contains(&cell), "the cell is decided")?;
                    outer.push((self.clone(), link));
                }
                Rule::Otherwise => {
                    let (before, supposed) = outer.pop().ok_or("nothing is supposed")?;
                    let opposite = link.safe == supposed.mines && link.mines == supposed.safe;
                    ensure(opposite, "that is not the opposite")?;
                    self = before;
                }
                rule => {
                    let found = self.follow(rule, &self.read(&link.numbers)?)?;
                    at_dead_end = found.is_none();
                    let said = [set(&link.safe), set(&link.mines)];
                    ensure(found.unwrap_or_default() == said, "other cells follow")?;
                }
            }
            self.learn(&link.safe, &link.mines);
        }
        ensure(outer.is_empty(), "a supposition is left standing")?;
        Ok(self)
    }

    /// Checks a step on the cells that it says it leans on, which must be known.
    fn step(&self, step: &Deduction) -> Checked {
        let mut given = Self { position: self.position, is_mine: BTreeMap::new() };
        given.learn(&step.given_safe, &step.given_mines);
        let is_known = |(cell, mine)| self.is_mine.get(cell) == Some(mine);
        ensure(given.is_mine.iter().all(is_known), "it leans on what is not proven")?;
        if let Reason::Count(tally) | Reason::CountTogether(tally) = step.reason {
            ensure(given.whole_board().mines == i64::from(tally.left), "another number is left")?;
        }
        let groups = given.read(&step.numbers)?;
        let found = match step.reason {
            Reason::Satisfied => given.follow(Rule::Satisfied, &groups)?,
            Reason::Full => given.follow(Rule::Full, &groups)?,
            Reason::Overlap { .. } => given.follow(Rule::Overlap, &groups)?,
            Reason::Count(_) => match given.beyond(&groups)? {
                rest if rest.mines == 0 => Some([rest.cells, Cells::new()]),
                rest if rest.mines == rest.room() => Some([Cells::new(), rest.cells]),
                _ => None,
            },
            _ => {
                let after = given.walk(&step.walk)?.is_mine;
                let those = |mine| after.iter().filter(move |at| *at.1 == mine).map(|at| *at.0);
                Some([those(false).collect(), those(true).collect()])
            }
        };
        let [safe, mines] = found.ok_or("nothing follows")?;
        ensure(safe.is_superset(&set(&step.safe)), "a cell is not shown to be safe")?;
        ensure(mines.is_superset(&set(&step.mines)), "a cell is not shown to be a mine")
    }
}

/// Whether `proof` shows its cell to be a mine, or else its first fault. Only the `granted` mines
/// need no proof.
pub fn check(position: &Position, granted: &[Cell], proof: &Proof) -> Checked<bool> {
    let mut known = Known { position, is_mine: BTreeMap::new() };
    known.learn(&[], granted);
    for step in &proof.steps {
        known.step(step)?;
        known.learn(&step.safe, &step.mines);
    }
    known.is_mine.get(&proof.cell).copied().ok_or("the cell is not proven")
}
