//! Sorts the cells of a board into kinds, by their looks alone.

use saolei_rules::{Cell, Grid};

use super::print::Print;
use crate::survey::Sight;

/// Prints that are nearer than this are of one kind. Too many kinds do less harm than too few,
/// since two may be given the same name.
pub(super) const SAME: f32 = 0.24;
/// Something with more kinds of cell is no board.
const MOST_KINDS: usize = 40;
const COMMON_KINDS: usize = 8;

/// The commonest kind comes first.
pub(super) struct Kinds {
    pub of: Grid<usize>,
    pub counts: Vec<usize>,
    /// How unlike each two kinds are.
    pub distances: Vec<Vec<f32>>,
    /// What is seen in one cell of each kind.
    pub sights: Vec<Sight>,
}

impl Kinds {
    pub fn sort(prints: &Grid<Print>, mut sight: impl FnMut(Cell) -> Sight) -> Option<Self> {
        let size = prints.size();
        // The finest sorting that the noise allows.
        let (models, members) =
            [0.8, 1.1, 1.5].into_iter().find_map(|it| sorted(prints, it * SAME))?;
        // Most cells of a board are of a few kinds, unlike the keys of a calculator.
        let common: usize = members.iter().take(COMMON_KINDS).map(Vec::len).sum();
        if models.len() > MOST_KINDS || 4 * common < 3 * size.area() {
            return None;
        }
        let mut of = Grid::filled(size, 0);
        for (kind, cells) in members.iter().enumerate() {
            cells.iter().for_each(|&cell| of[cell] = kind);
        }
        let row = |one: &Print| models.iter().map(|other| one.distance(other)).collect();
        Some(Self {
            of,
            counts: members.iter().map(Vec::len).collect(),
            distances: models.iter().map(row).collect(),
            sights: members.iter().map(|cells| sight(cells[cells.len() / 2])).collect(),
        })
    }
}

/// The means and the cells of the kinds, if no cell is further than `radius` from its own.
fn sorted(prints: &Grid<Print>, radius: f32) -> Option<(Vec<Print>, Vec<Vec<Cell>>)> {
    let (mut models, mut members) = (Vec::new(), Vec::new());
    // The first models are single cells, which noise sets apart. Means then draw them together.
    for radius in [radius, 1.15 * SAME] {
        members = vec![Vec::new(); models.len()];
        for cell in prints.size().cells() {
            match nearest(&models, &prints[cell]) {
                Some((kind, distance)) if distance < radius => members[kind].push(cell),
                _ if models.len() == 2 * MOST_KINDS => return None,
                _ => {
                    models.push(prints[cell].clone());
                    members.push(vec![cell]);
                }
            }
        }
        (models, members) = merged(prints, members);
    }
    Some((models, members))
}

fn nearest(models: &[Print], print: &Print) -> Option<(usize, f32)> {
    models.iter().map(|model| model.distance(print)).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The groups and their means, the largest first, with those whose means are the same made one.
fn merged(prints: &Grid<Print>, mut groups: Vec<Vec<Cell>>) -> (Vec<Print>, Vec<Vec<Cell>>) {
    let by_size = |cells: &Vec<Cell>| std::cmp::Reverse(cells.len());
    let mean = |cells: &Vec<Cell>| Print::mean(cells.iter().map(|&cell| &prints[cell]));
    groups.retain(|cells| !cells.is_empty());
    groups.sort_by_key(by_size);
    let (mut models, mut kept) = (Vec::new(), Vec::<Vec<Cell>>::new());
    for cells in groups {
        let model = mean(&cells);
        match nearest(&models, &model) {
            Some((kind, distance)) if distance < SAME => kept[kind].extend(cells),
            _ => {
                models.push(model);
                kept.push(cells);
            }
        }
    }
    kept.sort_by_key(by_size);
    (kept.iter().map(mean).collect(), kept)
}
