//! Looks at the cells of one mesh as they are asked for, and at each only once.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::groups::SURE;
use crate::lattice::{Mesh, Side, Spot};
use crate::network::{Class, Network, Verdict};
use crate::patch::{Features, Look, Patch};
use crate::pyramid::Pyramid;

/// How many different glyphs are remembered, so that the network need not see their twins.
const REMEMBERED: usize = 256;

/// What was seen at a spot.
#[derive(Clone)]
pub(crate) struct Sight {
    pub look: Look,
    pub verdict: Verdict,
    /// `None` for a plain cell.
    pub features: Option<Rc<Features>>,
}

pub(crate) struct Survey<'a> {
    pub pyramid: &'a Pyramid<'a>,
    network: &'a Network,
    pub mesh: Mesh,
    sights: BTreeMap<Spot, Sight>,
    judged: Vec<(Rc<Features>, Verdict)>,
}

impl<'a> Survey<'a> {
    pub fn new(pyramid: &'a Pyramid, network: &'a Network, mesh: Mesh) -> Self {
        Self { pyramid, network, mesh, sights: BTreeMap::new(), judged: Vec::new() }
    }

    /// A fresh survey of the same picture.
    pub fn on(&self, mesh: Mesh) -> Self {
        Self::new(self.pyramid, self.network, mesh)
    }

    pub fn sight(&mut self, spot: Spot) -> &Sight {
        if !self.sights.contains_key(&spot) {
            let sight = self.examine(spot);
            self.sights.insert(spot, sight);
        }
        &self.sights[&spot]
    }

    /// The network's verdict even on a plain cell, where it judges by the borders.
    pub fn full_verdict(&self, spot: Spot) -> Verdict {
        let patch = Patch::cut(self.pyramid, self.mesh.centre(spot), self.mesh.pitch);
        self.network.judge(&patch.features(patch.look().ground))
    }

    /// How far the picture goes on beyond this side of `spot`, in cells. Below 0 it cuts the cell.
    pub fn room(&self, spot: Spot, side: Side) -> f32 {
        let (centre, length) =
            (self.mesh.centre(spot)[side.axis], self.pyramid.lengths()[side.axis]);
        (if side.out < 0 { centre } else { length - centre }) / self.mesh.pitch[side.axis] - 0.5
    }

    /// Whether enough of the cell is in the picture to read it.
    pub fn shows(&self, spot: Spot) -> bool {
        self.mesh.shows(spot, self.pyramid.lengths())
    }

    /// An unsure glyph gets a second look: squarely, if it seems off centre, and from closer by,
    /// since small digits are near the limit of what the network knows.
    fn judge(&self, spot: Spot, features: &Features, look: Look) -> Verdict {
        let (mut verdict, pitch) = (self.network.judge(features), self.mesh.pitch);
        let look_at = |offset: [f32; 2], zoom: f32| {
            let centre = [0, 1].map(|i| self.mesh.centre(spot)[i] + offset[i] * pitch[i]);
            let patch = Patch::cut(self.pyramid, centre, pitch.map(|pitch| zoom * pitch));
            self.network.judge(&patch.features(look.ground))
        };
        let is_glyph = |verdict: &Verdict| matches!(verdict.class, Class::Digit(1..) | Class::Flag);
        if is_glyph(&verdict) && verdict.offset.iter().any(|offset| offset.abs() > 0.1) {
            let square = look_at(verdict.offset, 1.0);
            if is_glyph(&square) && square.chance > verdict.chance {
                verdict = Verdict { offset: verdict.offset, ..square };
            }
        }
        if matches!(verdict.class, Class::Digit(1..=8)) && verdict.chance < SURE {
            let close = look_at([0.0; 2], 0.75);
            if close.class == verdict.class {
                verdict.chance = verdict.chance.max(close.chance);
            }
        }
        verdict
    }

    fn examine(&mut self, spot: Spot) -> Sight {
        let patch = Patch::cut(self.pyramid, self.mesh.centre(spot), self.mesh.pitch);
        let look = patch.look();
        if patch.is_plain() {
            return Sight { look, verdict: Verdict::PLAIN, features: None };
        }
        let features = patch.features(look.ground);
        let (features, verdict) =
            match self.judged.iter().find(|seen| are_twins(&seen.0, &features)) {
                Some(twin) => twin.clone(),
                None => {
                    let new = (Rc::new(features), self.judge(spot, &features, look));
                    if self.judged.len() < REMEMBERED {
                        self.judged.push(new.clone());
                    }
                    new
                }
            };
        // The corner of a neighbour's outline can pass for a flag or a 7, but leaves the middle empty.
        if matches!(verdict.class, Class::Flag | Class::Mine | Class::Digit(7))
            && patch.has_plain_core()
        {
            return Sight { look, verdict: Verdict::PLAIN, features: None };
        }
        Sight { look, verdict, features: Some(features) }
    }
}

fn are_twins(one: &Features, other: &Features) -> bool {
    // From the middle row, where unlike glyphs part soonest.
    (12..20).chain(4..12).all(|y| {
        let pairs = one[y][4..20].as_flattened().iter().zip(other[y][4..20].as_flattened());
        pairs.fold(0, |most, (a, b)| a.abs_diff(*b).max(most)) < 18
    })
}
