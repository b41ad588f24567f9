//! Finds a field of cells without knowing what any of them shows.

use std::collections::BTreeMap;

use super::MOST_CELLS;
use super::kinds::SAME;
use super::print::Print;
use crate::lattice::{Area, Mesh, Side, Spot};
use crate::patch::{CELL, Patch};
use crate::picture::contrast;
use crate::pyramid::Pyramid;
use crate::{levels, pitch};

/// The part of a line that must belong.
const MOST: f32 = 0.6;
/// Prints that are nearer than this are from one skin, if not of one kind.
const RELATED: f32 = 1.6 * SAME;
const MODELS: usize = 64;

/// The field at the anchor of `mesh`, and the sides at which its edge was a close call.
pub(super) fn find(pyramid: &Pyramid, mut mesh: Mesh) -> Option<(Mesh, Area, Vec<Side>)> {
    let (mut area, mut unsure) = (Area::around([0, 0], 3), Vec::new());
    for _ in 0..3 {
        let old = mesh;
        // A frame would pull at both measurements.
        let inner = inside(area);
        let is_wide = inner.length(0).max(inner.length(1)) >= 5;
        mesh = pitch::refined(pyramid, mesh, if is_wide { inner } else { area }, 0.012);
        mesh = centred(pyramid, mesh, inner);
        let has_moved = |spot: Spot| {
            let place = old.locate(mesh.centre(spot));
            (0..2).any(|axis| (place[axis] - spot[axis] as f32).abs() > 0.06)
        };
        if area != Area::around([0, 0], 3) && !has_moved(area.first) && !has_moved(area.last) {
            break;
        }
        let mut field = Field { pyramid, mesh, prints: BTreeMap::new(), models: Vec::new() };
        let grown = field.grown()?;
        (area, unsure) = field.settled(grown);
    }
    Some((mesh, area, unsure))
}

fn inside(area: Area) -> Area {
    Side::ALL.into_iter().fold(area, |area, side| area.moved(side, -1))
}

/// Cells differ from each other in their middles, so their edges are where they differ least.
fn centred(pyramid: &Pyramid, mesh: Mesh, inner: Area) -> Mesh {
    let step = 1 + (inner.length(0) * inner.length(1) / 100) as usize;
    let spots = inner.spots().filter(|&spot| mesh.shows(spot, pyramid.lengths())).step_by(step);
    let patches = Vec::from_iter(spots.map(|at| Patch::cut(pyramid, mesh.centre(at), mesh.pitch)));
    let mut change = [[0.0; CELL]; 2];
    for pair in patches.windows(2) {
        for (y, x) in (0..CELL).flat_map(|y| (0..CELL).map(move |x| (y, x))) {
            let differs = f32::from(contrast(pair[0].0[y + 2][x + 2], pair[1].0[y + 2][x + 2]));
            change[0][x] += differs;
            change[1][y] += differs;
        }
    }
    let anchor = [0, 1].map(|axis| {
        let near_edge = |shift: i32| -> f32 {
            let weighed = (0..).zip(change[axis]).map(|(at, change): (i32, f32)| {
                let from_middle = ((at - shift).rem_euclid(CELL as i32) as f32 - 9.5).abs() / 9.5;
                change.sqrt() * from_middle.powi(4)
            });
            weighed.sum()
        };
        // Of equal shifts, the least.
        let shifts = (0..=CELL as i32 / 2).flat_map(|shift| [shift, -shift]);
        let shift = shifts.min_by(|&a, &b| near_edge(a).total_cmp(&near_edge(b))).unwrap_or(0);
        mesh.anchor[axis] + shift as f32 / CELL as f32 * mesh.pitch[axis]
    });
    Mesh { anchor, ..mesh }
}

struct Field<'a> {
    pyramid: &'a Pyramid<'a>,
    mesh: Mesh,
    prints: BTreeMap<Spot, Print>,
    /// One cell of each kind that the field has so far.
    models: Vec<Spot>,
}

impl Field<'_> {
    /// From the anchor outwards, a line at a time.
    fn grown(&mut self) -> Option<Area> {
        let mut near = Area::around([0, 0], 0).spots().chain(Area::around([0, 0], 1).spots());
        let start = near.find(|&spot| self.shows(spot) && self.is_spread(spot))?;
        let mut area = Area::around(start, 0);
        self.learn(area);
        loop {
            let before = area;
            for side in Side::ALL {
                let line = area.moved(side, 1).edge(side);
                let belonging = line.spots().filter(|&spot| self.belongs(spot)).count();
                if belonging as f32 >= MOST * line.length(1 - side.axis) as f32 {
                    area = area.moved(side, 1);
                    self.learn(line);
                }
            }
            if area.length(0) * area.length(1) > MOST_CELLS
                || area.length(0).max(area.length(1)) > 250
            {
                return None;
            }
            if area == before {
                return (area.length(0).min(area.length(1)) >= 4).then_some(area);
            }
        }
    }

    /// A frame may reach into the outermost cells, or pass for them. Where a line is neither clearly
    /// in nor out, the size of a usual level decides, or else the side is given as a close call.
    fn settled(&mut self, area: Area) -> (Area, Vec<Side>) {
        self.models.clear();
        self.learn(inside(area));
        let mut is_mostly = |line: Area, within: f32| {
            let alike = line.spots().filter(|&at| self.shows(at) && self.has_model(at, within));
            2 * alike.count() > line.size().area()
        };
        let mut moves = Vec::new();
        for side in Side::ALL {
            if !is_mostly(area.edge(side), 1.3 * SAME) {
                moves.push((side, -1));
            } else if is_mostly(area.moved(side, 1).edge(side), 2.1 * SAME) {
                moves.push((side, 1));
            }
        }
        let chosen = |bits: usize| {
            let moves = moves.iter().enumerate().filter(move |(index, _)| bits >> index & 1 == 1);
            moves.map(|(_, &step)| step)
        };
        let moved = |bits| chosen(bits).fold(area, |area, (side, steps)| area.moved(side, steps));
        let all = (1 << moves.len()) - 1;
        let usual = (0..=all).find(|&bits| levels::usual_total(moved(bits).size()).is_some());
        let (area, unsure) = match usual {
            Some(bits) if levels::is_telling(moved(bits).size()) => (moved(bits), 0),
            // The small levels are only a line apart.
            Some(bits) => (moved(bits), bits),
            None => (area, all),
        };
        (area, chosen(unsure).map(|(side, _)| side).collect())
    }

    fn shows(&self, spot: Spot) -> bool {
        self.mesh.shows(spot, self.pyramid.lengths())
    }

    fn print(&mut self, spot: Spot) -> &Print {
        self.prints.entry(spot).or_insert_with(|| Print::at(self.pyramid, self.mesh, spot))
    }

    fn distance(&mut self, one: Spot, other: Spot) -> f32 {
        self.print(one);
        self.print(other);
        self.prints[&one].distance(&self.prints[&other])
    }

    fn has_model(&mut self, spot: Spot, within: f32) -> bool {
        (0..self.models.len()).any(|model| self.distance(self.models[model], spot) < within)
    }

    fn learn(&mut self, line: Area) {
        for spot in line.spots() {
            if self.models.len() < MODELS && !self.has_model(spot, 1.4 * SAME) {
                self.models.push(spot);
            }
        }
    }

    /// Whether a drawing is repeated in another row and column. A fence repeats only along itself.
    fn is_spread(&mut self, spot: Spot) -> bool {
        let mut others =
            Area::around(spot, 2).spots().filter(|at| at[0] != spot[0] && at[1] != spot[1]);
        others.any(|other| self.shows(other) && self.distance(spot, other) < 1.4 * SAME)
    }

    fn belongs(&mut self, spot: Spot) -> bool {
        self.shows(spot)
            && (self.has_model(spot, RELATED)
                || !self.print(spot).is_plain() && self.is_spread(spot))
    }
}
