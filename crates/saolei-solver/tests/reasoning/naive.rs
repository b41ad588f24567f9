//! A slow, plain solver that shares no code or method with the real one.
//!
//! Each grade asks the same question of a larger set of numbers: can this cell go the other way?

use std::collections::{BTreeMap, BTreeSet};

use saolei_rules::{Action, Cell, Clues, Game, Minefield, Status};
use saolei_solver::deduce::Grade;

/// Cells, and whether each is a mine.
pub type Known = BTreeMap<Cell, bool>;

/// These cells hold that many mines.
#[derive(Debug, Clone)]
pub struct Sum {
    pub cells: Vec<Cell>,
    pub mines: i32,
}

impl Sum {
    fn of(clues: &Clues, known: &Known, cells: impl Iterator<Item = Cell>, mines: u32) -> Self {
        let mut sum = Self { cells: Vec::new(), mines: mines as i32 };
        for cell in cells.filter(|&cell| clues.number(cell).is_none()) {
            match known.get(&cell) {
                Some(&mine) => sum.mines -= i32::from(mine),
                None => sum.cells.push(cell),
            }
        }
        sum
    }

    pub fn round(clues: &Clues, known: &Known, cell: Cell) -> Option<Self> {
        Some(Self::of(clues, known, clues.size().neighbours(cell), clues.number(cell)?.into()))
    }

    pub fn total(clues: &Clues, known: &Known) -> Self {
        Self::of(clues, known, clues.size().cells(), clues.level().mines())
    }

    fn meets(&self, other: &Self) -> bool {
        self.cells.iter().any(|cell| other.cells.contains(cell))
    }
}

/// Splits sums into connected groups, each in an order that keeps neighbours close.
fn groups(mut sums: Vec<Sum>) -> Vec<Vec<Sum>> {
    let mut groups = Vec::new();
    while let Some(first) = sums.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(sum) = group.get(next).cloned() {
            group.extend(sums.extract_if(.., |other| other.meets(&sum)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}

fn cells_of(sums: &[Sum]) -> Vec<Cell> {
    let mut seen = BTreeSet::new();
    sums.iter().flat_map(|sum| &sum.cells).copied().filter(|&cell| seen.insert(cell)).collect()
}

/// Whether some layout meets `sums` and `total`, with `cell` a mine or not as `mine` says.
pub fn is_possible(sums: &[Sum], total: Option<&Sum>, cell: Cell, mine: bool) -> bool {
    let cells = cells_of(sums);
    let mut room: Vec<_> = sums.iter().map(|sum| sum.cells.len() as i32).collect();
    // What each sum still needs, and how many mines are laid (if that matters).
    let mut states = BTreeSet::from([(sums.iter().map(|sum| sum.mines).collect::<Vec<_>>(), 0)]);
    for &next in &cells {
        let touched: Vec<_> = (0..sums.len()).filter(|&i| sums[i].cells.contains(&next)).collect();
        touched.iter().for_each(|&i| room[i] -= 1);
        let mut after = BTreeSet::new();
        for (needs, laid) in &states {
            for value in (0..2).filter(|&value| next != cell || value == i32::from(mine)) {
                if touched.iter().all(|&i| (0..=room[i]).contains(&(needs[i] - value))) {
                    let mut needs = needs.clone();
                    touched.iter().for_each(|&i| needs[i] -= value);
                    after.insert((needs, if total.is_some() { laid + value } else { 0 }));
                }
            }
        }
        states = after;
    }
    let Some(total) = total else { return !states.is_empty() };
    let outside = !cells.contains(&cell);
    let spare = (total.cells.len() - cells.len() - usize::from(outside)) as i32;
    let mines = total.mines - i32::from(outside && mine);
    states.iter().any(|(_, laid)| (0..=spare).contains(&(mines - laid)))
}

fn forced(sums: &[Sum], total: Option<&Sum>) -> Known {
    let cells = total.map_or_else(|| cells_of(sums), |total| total.cells.clone());
    let both = cells.into_iter().flat_map(|cell| [(cell, false), (cell, true)]);
    both.filter(|&(cell, mine)| !is_possible(sums, total, cell, !mine)).collect()
}

/// All that one step of exactly this kind proves.
pub fn step(clues: &Clues, known: &Known, grade: Grade) -> Known {
    let sums = clues.size().cells().filter_map(|cell| Sum::round(clues, known, cell));
    let sums: Vec<_> = sums.filter(|sum| !sum.cells.is_empty()).collect();
    match grade {
        Grade::Easy => (sums.iter())
            .filter(|sum| sum.mines == 0 || sum.mines == sum.cells.len() as i32)
            .flat_map(|sum| sum.cells.iter().map(|&cell| (cell, sum.mines > 0)))
            .collect(),
        Grade::Medium => (0..sums.len())
            .flat_map(|i| (0..i).map(move |j| (i, j)))
            .filter(|&(i, j)| sums[i].meets(&sums[j]))
            .flat_map(|(i, j)| forced_by_two(&sums[i], &sums[j]))
            .collect(),
        Grade::Hard => groups(sums).iter().flat_map(|group| forced(group, None)).collect(),
        Grade::Expert => forced(&groups(sums).concat(), Some(&Sum::total(clues, known))),
    }
}

/// Tries every count of mines in the shared cells.
fn forced_by_two(one: &Sum, other: &Sum) -> Known {
    let part = |of: &Sum, with: &Sum, inside: bool| -> Vec<Cell> {
        of.cells.iter().copied().filter(|cell| with.cells.contains(cell) == inside).collect()
    };
    let parts = [part(one, other, true), part(one, other, false), part(other, one, false)];
    let splits: Vec<_> = (0..=4)
        .map(|shared| [shared, one.mines - shared, other.mines - shared])
        .filter(|split| (0..3).all(|i| (0..=parts[i].len() as i32).contains(&split[i])))
        .collect();
    let mut known = Known::new();
    for (i, cells) in parts.iter().enumerate() {
        for (count, mine) in [(0, false), (cells.len() as i32, true)] {
            if splits.iter().all(|split| split[i] == count) {
                known.extend(cells.iter().map(|&cell| (cell, mine)));
            }
        }
    }
    known
}

/// The easiest step, up to `limit`, that proves anything new.
fn easiest_step(clues: &Clues, known: &Known, limit: Grade) -> Option<(Grade, Known)> {
    let grades = Grade::ALL.into_iter().filter(|&grade| grade <= limit);
    grades.map(|grade| (grade, step(clues, known, grade))).find(|(_, new)| !new.is_empty())
}

/// All that reasoning up to `limit` proves without opening a cell.
pub fn certain(clues: &Clues, limit: Grade) -> Known {
    let mut known = Known::new();
    while let Some((_, new)) = easiest_step(clues, &known, limit) {
        known.extend(new);
    }
    known
}

/// The easiest reasoning that proves some cell safe.
pub fn grade_of_position(clues: &Clues) -> Option<Grade> {
    Grade::ALL.into_iter().find(|&grade| certain(clues, grade).values().any(|&mine| !mine))
}

/// Plays the board, easiest step first. `None` if it takes a guess.
pub fn grade_of_board(field: &Minefield, start: Cell) -> Option<Grade> {
    let mut game = Game::new(field.clone());
    game.apply(Action::Reveal(start));
    let (mut known, mut hardest) = (Known::new(), Grade::Easy);
    while game.status() == Status::Playing {
        let (grade, new) = easiest_step(&game.clues(), &known, Grade::Expert)?;
        hardest = hardest.max(grade);
        for (&cell, _) in new.iter().filter(|(_, mine)| !**mine) {
            game.apply(Action::Reveal(cell));
        }
        known.extend(new);
    }
    (game.status() == Status::Won).then_some(hardest)
}
