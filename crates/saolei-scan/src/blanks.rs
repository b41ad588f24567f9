//! Tells covered cells from empty ones. No look means either in every skin, so the board decides.
//!
//! An empty cell never touches a covered one, so each region of blank cells is all one or all the
//! other. A region that a number needs for its mines shows what covered looks like here, and the
//! cells of the numbers show what open looks like.

use saolei_rules::{Cell, Grid};

use crate::network::Class;
use crate::patch::Look;
use crate::survey::Sight;
use crate::{Face, clashes};

/// Looks that are nearer than this are the same.
const SAME: f32 = 9.0;
/// How many unclear regions are put to the rules.
const TRIALS: usize = 24;

/// Some of the ways in which one kind of cell looks.
pub(crate) struct Palette(Vec<Look>);

impl Palette {
    pub fn of(sights: &Grid<Sight>, cells: &[Cell]) -> Self {
        let mut palette = Self(Vec::new());
        for &cell in cells.iter().step_by(1 + cells.len() / 400) {
            if palette.0.len() < 64 && palette.distance(&sights[cell].look) > 2.0 {
                palette.0.push(sights[cell].look);
            }
        }
        palette
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn distance(&self, look: &Look) -> f32 {
        self.0.iter().map(|other| other.distance(look)).fold(500.0, f32::min)
    }

    fn typical_distance(&self, sights: &Grid<Sight>, cells: &[Cell]) -> f32 {
        let some = cells.iter().step_by(1 + cells.len() / 40);
        median(some.map(|&cell| self.distance(&sights[cell].look)).collect())
    }
}

pub(crate) fn median(mut values: Vec<f32>) -> f32 {
    values.sort_unstable_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// Opens the empty cells among the blanks, which `faces` has as covered, and adds to `doubtful`.
/// Gives what covered cells look like.
pub(crate) fn settle(
    sights: &Grid<Sight>,
    cut: [bool; 4],
    faces: &mut Grid<Face>,
    doubtful: &mut Grid<bool>,
) -> Palette {
    let size = sights.size();
    let numbers: Vec<Cell> =
        size.cells().filter(|&cell| matches!(faces[cell], Face::Open(_))).collect();
    let (regions, region_of) = regions(sights);
    let open = Palette::of(sights, &ordinary(sights, &numbers));
    let from_open: Vec<f32> =
        regions.iter().map(|cells| open.typical_distance(sights, cells)).collect();

    // One misread number must not make an opening the model of a covered cell.
    let mut needed = needed_regions(faces, cut, &region_of);
    let usual = median(needed.iter().map(|&region| from_open[region]).collect());
    needed.retain(|&region| from_open[region] > (0.3 * usual).max(2.5));
    needed.sort_unstable();
    let needed = models(sights, &regions, &from_open, &needed);
    let models = needed.iter().flat_map(|&region| &regions[region]).copied();
    let models: Vec<Cell> =
        models.filter(|&cell| open.distance(&sights[cell].look) > 0.3 * usual).collect();
    let covered = Palette::of(sights, &models);
    if numbers.is_empty() {
        return covered;
    }

    let (mut unclear, mut empty) = (Vec::new(), Vec::new());
    for (region, cells) in
        regions.iter().enumerate().filter(|(region, _)| needed.binary_search(region).is_err())
    {
        let (from_covered, from_open) =
            (covered.typical_distance(sights, cells), from_open[region]);
        if from_open < SAME && 2.0 * from_open < from_covered {
            empty.extend(cells);
        } else if from_covered >= SAME || 2.0 * from_covered > from_open {
            unclear.push((cells, from_covered, from_open));
        }
    }
    empty.iter().for_each(|&cell| faces[cell] = Face::Open(0));
    // The largest first: a large region that the numbers can do without is no accident.
    unclear.sort_by_key(|(cells, ..)| std::cmp::Reverse(cells.len()));
    let known_clashes = if unclear.is_empty() { 0 } else { clashes::find(faces, cut).len() };
    for (trial, (cells, from_covered, from_open)) in unclear.into_iter().enumerate() {
        let from_empty = from_open.min(Palette::of(sights, &empty).typical_distance(sights, cells));
        let ratio = (from_covered + 2.0) / (from_empty + 2.0);
        let is_first_opening = empty.is_empty()
            && from_covered >= SAME
            && ratio > if cells.len() > 3 { 0.25 } else { 0.6 };
        let mut is_empty = is_first_opening || ratio > 1.0;
        let is_unsure = (0.6..1.6).contains(&ratio) && !(is_first_opening && cells.len() > 3);
        if is_empty {
            cells.iter().for_each(|&cell| faces[cell] = Face::Open(0));
            // A region that is plainly like the open cells is not covered for one misread number.
            let is_plain = ratio > 1.6 && cells.len() > 3 && !covered.is_empty();
            if trial < TRIALS && !is_plain && clashes::find(faces, cut).len() > known_clashes {
                cells.iter().for_each(|&cell| faces[cell] = Face::Covered);
                is_empty = false;
            }
        }
        if is_unsure && (is_empty || ratio <= 1.0) {
            cells.iter().for_each(|&cell| doubtful[cell] = true);
        }
        if is_empty {
            empty.extend(cells);
        }
    }

    // A region is mixed while an opening is still being drawn, and in a position that was made up.
    for &cell in regions.iter().flatten() {
        let (from_covered, from_open) =
            (covered.distance(&sights[cell].look), open.distance(&sights[cell].look));
        let is_plainly = |near: f32, far: f32| near < SAME / 2.0 && far > 2.0 * SAME;
        match faces[cell] {
            Face::Covered if !models.is_empty() && is_plainly(from_open, from_covered) => {
                (faces[cell], doubtful[cell]) = (Face::Open(0), true);
            }
            Face::Open(_) if is_plainly(from_covered, from_open) => {
                (faces[cell], doubtful[cell]) = (Face::Covered, true)
            }
            _ => {}
        }
    }
    covered
}

/// The regions, in order, that show what covered looks like. `needed` names each of them once for
/// every number that needs it.
fn models(
    sights: &Grid<Sight>,
    regions: &[Vec<Cell>],
    from_open: &[f32],
    needed: &[usize],
) -> Vec<usize> {
    let votes = Vec::from_iter(needed.chunk_by(usize::eq).map(|same| (same[0], same.len())));
    let Some(&(surest, most)) = votes.iter().max_by_key(|vote| vote.1) else {
        // A wall of numbers between two regions could have its mines in either.
        let by_distance = |&a: &usize, &b: &usize| from_open[a].total_cmp(&from_open[b]);
        let ends =
            (0..regions.len()).min_by(by_distance).zip((0..regions.len()).max_by(by_distance));
        let far = ends.filter(|&(near, far)| from_open[far] > 2.0 * (from_open[near] + SAME));
        return far.map(|ends| ends.1).into_iter().collect();
    };
    let covered = Palette::of(sights, &regions[surest]);
    let is_outvoted = |&(region, votes): &(usize, usize)| {
        let apart = covered.typical_distance(sights, &regions[region]);
        3 * votes <= most && apart > (1.5 * from_open[region]).max(2.0 * SAME)
    };
    votes.into_iter().filter(|vote| !is_outvoted(vote)).map(|vote| vote.0).collect()
}

/// The numbers whose cells look like a fair share of the others. One flag that is misread as a digit
/// must not become a model of an open cell.
fn ordinary(sights: &Grid<Sight>, numbers: &[Cell]) -> Vec<Cell> {
    let some: Vec<Cell> = numbers.iter().copied().step_by(1 + numbers.len() / 40).collect();
    let is_ordinary = |&cell: &Cell| {
        let is_alike =
            |&&other: &&Cell| sights[cell].look.distance(&sights[other].look) < 2.0 * SAME;
        sights[cell].verdict.chance > 0.7 && 6 * some.iter().filter(is_alike).count() >= some.len()
    };
    let ordinary: Vec<Cell> = numbers.iter().copied().filter(is_ordinary).collect();
    if ordinary.is_empty() { some } else { ordinary }
}

/// The connected regions of blank cells, and the one that each cell is in.
fn regions(sights: &Grid<Sight>) -> (Vec<Vec<Cell>>, Grid<Option<usize>>) {
    let size = sights.size();
    let (mut regions, mut region_of) = (Vec::new(), Grid::filled(size, None));
    for start in size.cells() {
        let (mut cells, mut queue) = (Vec::new(), vec![start]);
        while let Some(cell) = queue.pop() {
            if sights[cell].verdict.class == Class::Blank && region_of[cell].is_none() {
                region_of[cell] = Some(regions.len());
                cells.push(cell);
                queue.extend(size.neighbours(cell));
            }
        }
        if !cells.is_empty() {
            regions.push(cells);
        }
    }
    (regions, region_of)
}

/// A region for each time that a number cannot do without it, or a flag touches it.
fn needed_regions(
    faces: &Grid<Face>,
    cut: [bool; 4],
    region_of: &Grid<Option<usize>>,
) -> Vec<usize> {
    let (size, mut needed) = (faces.size(), Vec::new());
    for cell in size.cells() {
        let is_at =
            [cell.x == 0, cell.x + 1 == size.width(), cell.y == 0, cell.y + 1 == size.height()];
        let is_at_cut = (0..4).any(|side| is_at[side] && cut[side]);
        let mut near: Vec<usize> =
            size.neighbours(cell).filter_map(|near| region_of[near]).collect();
        near.sort_unstable();
        near.dedup();
        needed.extend(near.into_iter().filter(|&region| match faces[cell] {
            Face::Open(number) if !is_at_cut => {
                let is_other = |&near: &Cell| {
                    !matches!(faces[near], Face::Open(_)) && region_of[near] != Some(region)
                };
                size.neighbours(cell).filter(is_other).count() < number.into()
            }
            face => face == Face::Flag,
        }));
    }
    needed
}
