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

    /// Small digits are near the limit of what the network knows, so an unsure one is also seen
    /// from closer by.
    fn judge(&self, spot: Spot, features: &Features, look: Look) -> Verdict {
        let verdict = self.network.judge(features);
        if !matches!(verdict.class, Class::Digit(1..=8)) || verdict.chance >= SURE {
            return verdict;
        }
        let size = self.mesh.pitch.map(|pitch| 0.75 * pitch);
        let patch = Patch::cut(self.pyramid, self.mesh.centre(spot), size);
        match self.network.judge(&patch.features(look.ground)) {
            close if close.class == verdict.class && close.chance > verdict.chance => {
                Verdict { chance: close.chance, ..verdict }
            }
            _ => verdict,
        }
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
