//! Gives each kind of cell a face, so that the whole is as like a real game as can be.
//!
//! A naming has a cost, which is roughly the negative logarithm of its chance: numbers that break
//! the rules or are unlikely where they stand, and unlike kinds that share a face. From a few
//! starts, the faces are changed and exchanged for as long as that lowers the cost.

use saolei_rules::{Cell, Grid};

use super::kinds::{Kinds, SAME};
use crate::groups::SURE;
use crate::network::Class;
use crate::picture::contrast;
use crate::survey::Sight;
use crate::{Face, clashes};

#[rustfmt::skip]
const FACES: [Face; 11] = {
    use Face::{Covered, Flag, Open};
    [Open(0), Open(1), Open(2), Open(3), Open(4), Open(5), Open(6), Open(7), Open(8), Covered, Flag]
};
/// The chance that a covered cell beside a number is a mine.
const DENSITY: f32 = 0.4;
/// The costs of a number that breaks the rules, of one more face in use, of an empty cell, of a
/// flag, and of a flag or an open cell with no open cell beside it.
const CLASH: f32 = 8.0;
const NEW_FACE: f32 = 1.5;
const EMPTY: f32 = 0.4;
const FLAG: f32 = 1.2;
const ASTRAY: f32 = 3.0;
/// The cost for each cell and unit of distance of sharing a face with an unlike kind.
const UNLIKE: f32 = 14.0;
/// How far a flag is from the other kinds, at least.
const DISTINCT: f32 = 0.65;
/// A kind is unsure if another face for it costs less than this much more.
const MARGIN: f32 = 3.0;
/// A real game costs less than this for each cell.
const LIKELY: f32 = 1.5;
const STARTS: usize = 6;

pub(super) struct Names {
    /// By kind, as is the next.
    pub faces: Vec<Face>,
    pub is_unsure: Vec<bool>,
}

/// `None` if even the best naming is unlike any real game.
pub(super) fn best(kinds: &Kinds, cut: [bool; 4]) -> Option<Names> {
    let judge = Judge::new(kinds, cut);
    let limit = LIKELY * kinds.of.size().area() as f32;
    let mut starts = Vec::from_iter((0..kinds.counts.len().min(4)).flat_map(|it| judge.starts(it)));
    starts.sort_by(|a, b| a.0.total_cmp(&b.0));
    let hopeful = starts.into_iter().take(STARTS).filter(|start| start.0 < 3.0 * limit);
    // Following the rules is the slow part, and only adds to a cost.
    let mut rough = Vec::from_iter(hopeful.map(|start| judge.descend(start.1, 0.0)));
    rough.retain(|end| end.0 < limit);
    rough.sort_by(|a, b| a.0.total_cmp(&b.0));
    rough.dedup_by(|a, b| a.1 == b.1);
    let mut ends = Vec::from_iter(rough.into_iter().map(|end| judge.descend(end.1, f32::MAX)));
    ends.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (cost, faces) = ends.first().filter(|end| end.0 < limit)?.clone();
    let mut is_unsure = vec![false; faces.len()];
    let near = judge.steps(&faces, cost + MARGIN).into_iter().map(|step| step.1);
    let near = near.filter(|other| judge.cost(other, cost + MARGIN) < cost + MARGIN);
    let far = ends.into_iter().filter(|end| end.0 < cost + MARGIN).map(|end| end.1);
    for other in near.chain(far) {
        (0..faces.len()).for_each(|kind| is_unsure[kind] |= other[kind] != faces[kind]);
    }
    Some(Names { faces, is_unsure })
}

/// The namings one step away: one kind has another face, two faces are exchanged throughout, or a
/// number is put in.
fn changes(faces: &[Face]) -> impl Iterator<Item = Vec<Face>> {
    let single = (0..faces.len()).flat_map(move |kind| {
        FACES.into_iter().filter(move |&face| face != faces[kind]).map(move |face| {
            let mut changed = faces.to_vec();
            changed[kind] = face;
            changed
        })
    });
    let pairs = (0..FACES.len()).flat_map(|a| (0..a).map(move |b| (FACES[a], FACES[b])));
    let exchanged = pairs.filter(|(a, b)| faces.contains(a) || faces.contains(b)).map(|(a, b)| {
        let exchange = |&face: &Face| match face {
            _ if face == a => b,
            _ if face == b => a,
            _ => face,
        };
        faces.iter().map(exchange).collect()
    });
    // A kind that shared its number takes the next, and the higher ones make way.
    let inserted = (0..faces.len()).filter_map(|kind| {
        let Face::Open(number @ 1..) = faces[kind] else { return None };
        let raised = |(other, &face): (usize, &Face)| match face {
            Face::Open(it @ ..8) if it > number || other == kind => Face::Open(it + 1),
            _ => face,
        };
        Some(faces.iter().enumerate().map(raised).collect())
    });
    single.chain(exchanged).chain(inserted)
}

/// Cells of one kind that have the same kinds round them, and so cost the same.
struct Setting {
    kind: usize,
    neighbours: Vec<usize>,
    /// How many more neighbours lie past a cut side.
    unseen: usize,
    count: f32,
}

struct Judge<'a> {
    kinds: &'a Kinds,
    cut: [bool; 4],
    settings: Vec<Setting>,
    /// For each kind, the settings whose cost depends on its face.
    touched: Vec<Vec<usize>>,
    /// For each kind, the commoner ones, the most like it first.
    commoner: Vec<Vec<usize>>,
    /// Whether blank cells come in two clearly different colours.
    has_two_grounds: bool,
    /// The cost of so many mines, by covered neighbours, by unseen neighbours.
    surprise: [[[f32; 9]; 9]; 9],
}

impl<'a> Judge<'a> {
    fn new(kinds: &'a Kinds, cut: [bool; 4]) -> Self {
        let size = kinds.of.size();
        let setting = |cell: Cell| {
            let is_at =
                [cell.x == 0, cell.x + 1 == size.width(), cell.y == 0, cell.y + 1 == size.height()];
            let span =
                |sides: [usize; 2]| 3 - sides.iter().filter(|&&i| is_at[i] && !cut[i]).count();
            let mut neighbours = Vec::from_iter(size.neighbours(cell).map(|near| kinds.of[near]));
            neighbours.sort_unstable();
            let unseen = span([0, 1]) * span([2, 3]) - 1 - neighbours.len();
            (kinds.of[cell], neighbours, unseen)
        };
        let mut all = Vec::from_iter(size.cells().map(setting));
        all.sort_unstable();
        let settings = all.chunk_by(|a, b| a == b).map(|same| {
            let (kind, neighbours, unseen) = same[0].clone();
            Setting { kind, neighbours, unseen, count: same.len() as f32 }
        });
        let surprise = std::array::from_fn(|unseen| {
            std::array::from_fn(|covered| {
                let mut chances = [1.0_f32, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
                for index in 0..unseen + covered {
                    let density = if index < unseen { DENSITY / 2.0 } else { DENSITY };
                    for mines in (0..9).rev() {
                        let fewer = if mines > 0 { chances[mines - 1] } else { 0.0 };
                        chances[mines] += density * (fewer - chances[mines]);
                    }
                }
                chances.map(|chance| (-chance.ln()).min(CLASH))
            })
        });
        let (settings, all) = (Vec::from_iter(settings), 0..kinds.counts.len());
        let touched = all.clone().map(|kind| {
            let has = |it: &Setting| it.kind == kind || it.neighbours.contains(&kind);
            (0..settings.len()).filter(|&index| has(&settings[index])).collect()
        });
        let commoner = all.map(|kind| {
            let (mut others, apart) = (Vec::from_iter(0..kind), &kinds.distances[kind]);
            others.sort_by(|&a, &b| apart[a].total_cmp(&apart[b]));
            others
        });
        let (touched, commoner) = (touched.collect(), commoner.collect());
        let blanks = kinds.sights.iter().filter(|sight| sight.verdict.class == Class::Blank);
        let mut grounds = blanks.take(4).map(|sight| sight.look.ground);
        let has_two_grounds =
            grounds.next().is_some_and(|first| grounds.any(|other| contrast(first, other) > 48));
        Self { kinds, cut, settings, touched, commoner, has_two_grounds, surprise }
    }

    /// First namings in which this kind is the covered one, with no flags or some other kind as the
    /// flag. The rest are zeros if they touch neither, and else numbers, the commonest the lowest.
    fn starts(&self, covered: usize) -> Vec<(f32, Vec<Face>)> {
        let Kinds { counts, distances, .. } = self.kinds;
        let start = |flag: usize| {
            // A kind that is near a commoner one is most often that one, with something behind it.
            let mut leaders = Vec::from_iter(0..counts.len());
            for kind in (0..counts.len()).filter(|&kind| kind != flag && kind != covered) {
                let apart = &distances[kind];
                let reach = if 20 * counts[kind] < counts[0] { 2.5 * SAME } else { 1.4 * SAME };
                let nearest = (0..kind).min_by(|&a, &b| apart[a].total_cmp(&apart[b]));
                let leader = nearest.filter(|&other| apart[other] < reach);
                leaders[kind] = leader.map_or(kind, |other| leaders[other]);
            }
            let mut touching = vec![0.0; counts.len()];
            for Setting { kind, neighbours, count, .. } in &self.settings {
                if neighbours.iter().any(|&near| [flag, covered].contains(&leaders[near])) {
                    touching[*kind] += count;
                }
            }
            let (mut faces, mut highest) = (Vec::new(), 0);
            for (kind, &leader) in leaders.iter().enumerate() {
                faces.push(match () {
                    _ if leader < kind => faces[leader],
                    _ if kind == covered => Face::Covered,
                    _ if kind == flag => Face::Flag,
                    _ if 4.0 * touching[kind] < counts[kind] as f32 => Face::Open(0),
                    _ => {
                        highest = (highest + 1).min(8);
                        Face::Open(highest)
                    }
                });
            }
            (self.cost(&faces, 0.0), faces)
        };
        let mut starts = Vec::from_iter((0..counts.len().min(10)).map(start));
        starts.sort_by(|a, b| a.0.total_cmp(&b.0));
        starts.truncate(3);
        starts
    }

    /// The cheapest naming that steps lead to, with `limit` as for [`Self::cost`].
    fn descend(&self, mut faces: Vec<Face>, limit: f32) -> (f32, Vec<Face>) {
        let mut cost = self.cost(&faces, limit);
        for _ in 0..24 {
            let mut steps = self.steps(&faces, cost);
            steps.sort_by(|a, b| a.0.total_cmp(&b.0));
            let full = |(_, other): (f32, Vec<Face>)| (self.cost(&other, cost.min(limit)), other);
            match steps.into_iter().take(40).map(full).find(|step| step.0 < cost) {
                Some(step) => (cost, faces) = step,
                None => break,
            }
        }
        (cost, faces)
    }

    /// The namings one step away that cost less than `limit` before the rules are followed.
    fn steps(&self, faces: &[Face], limit: f32) -> Vec<(f32, Vec<Face>)> {
        let place = |index: usize, faces: &[Face]| self.place(&self.settings[index], faces);
        let places = Vec::from_iter((0..self.settings.len()).map(|index| place(index, faces)));
        let sum: f32 = places.iter().sum();
        let step = |other: Vec<Face>| {
            let mut changed = (0..faces.len()).filter(|&kind| other[kind] != faces[kind]);
            let cost: f32 = match (changed.next(), changed.next()) {
                (Some(kind), None) => {
                    let changes =
                        self.touched[kind].iter().map(|&it| place(it, &other) - places[it]);
                    sum + changes.sum::<f32>()
                }
                _ => (0..places.len()).map(|index| place(index, &other)).sum(),
            };
            let cost = (cost < limit).then(|| cost + self.looks(&other))?;
            (cost < limit).then_some((cost, other))
        };
        changes(faces).filter_map(step).collect()
    }

    /// The cost of a naming. Past `limit` it is only known to be at least that, which saves
    /// following the rules.
    fn cost(&self, faces: &[Face], limit: f32) -> f32 {
        let places = self.settings.iter().map(|it| self.place(it, faces));
        let cost = places.sum::<f32>() + self.looks(faces);
        if cost >= limit {
            return cost;
        }
        let cells = Grid::from_fn(self.kinds.of.size(), |cell| faces[self.kinds.of[cell]]);
        cost + CLASH * clashes::find_trusting_flags(&cells, self.cut).len() as f32
    }

    /// The cost of a face among its neighbours.
    fn place(&self, setting: &Setting, faces: &[Face]) -> f32 {
        let face = faces[setting.kind];
        if face == Face::Covered {
            return 0.0;
        }
        let (mut covered, mut flags) = (0, 0);
        for &near in &setting.neighbours {
            covered += usize::from(faces[near] == Face::Covered);
            flags += usize::from(faces[near] == Face::Flag);
        }
        let astray = if covered + flags == setting.neighbours.len() { ASTRAY } else { 0.0 };
        let cost = match face {
            Face::Covered => 0.0,
            Face::Flag => FLAG + astray,
            // An empty cell opens all its neighbours.
            Face::Open(0) if covered + flags > 0 => CLASH,
            Face::Open(0) => EMPTY,
            Face::Open(number) => {
                let mines = usize::from(number).checked_sub(flags);
                astray + mines.map_or(CLASH, |mines| self.surprise[setting.unseen][covered][mines])
            }
        };
        cost * setting.count
    }

    /// The cost of what the kinds look like, given their faces.
    fn looks(&self, faces: &[Face]) -> f32 {
        let is_number = |face: Face| matches!(face, Face::Open(1..));
        let cost = |kind: usize| {
            let (face, distances) = (faces[kind], &self.kinds.distances[kind]);
            let nearest = |is_wanted: &dyn Fn(Face) -> bool| {
                let mut commoner = self.commoner[kind].iter();
                commoner.find(|&&other| is_wanted(faces[other])).map(|&other| distances[other])
            };
            let count = self.kinds.counts[kind] as f32;
            let shared = nearest(&|other| other == face);
            // A skin's numbers are more like each other than like its other cells, and its flag is
            // like no other cell.
            let estranged = match face {
                Face::Open(1..) => (nearest(&is_number).zip(nearest(&|other| !is_number(other))))
                    .map_or(0.0, |(numbers, rest)| numbers - rest - 0.1),
                Face::Flag => DISTINCT - nearest(&|other| other != face).unwrap_or(1.0),
                _ => 0.0,
            };
            let Sight { verdict, features, .. } = &self.kinds.sights[kind];
            // A cell that differs from the covered ones only at its rim or in its gleam may be a
            // mine, but is no flag.
            let is_bare = face == Face::Flag
                && (features.is_none() || verdict.class == Class::Blank && verdict.chance >= SURE);
            let is_gainsaid = match verdict.class {
                Class::Digit(digit) => face != Face::Open(digit),
                Class::Flag | Class::Mine => face != Face::Flag,
                Class::Blank => !matches!(face, Face::Covered | Face::Open(0)),
                Class::Mark => face != Face::Covered,
                Class::Other => false,
            };
            shared.map_or(NEW_FACE, |distance| count * UNLIKE * (distance - SAME).max(0.0))
                + count.sqrt() * UNLIKE * estranged.max(0.0)
                + if is_bare { count * CLASH } else { 0.0 }
                + if is_gainsaid { verdict.chance.powi(4) } else { 0.0 }
        };
        (0..faces.len()).map(cost).sum::<f32>() + self.grounds(faces)
    }

    /// Empty cells and covered ones can often change places within the rules. But it is the empty
    /// ones that have the colour under the numbers.
    fn grounds(&self, faces: &[Face]) -> f32 {
        let ground = |is_wanted: fn(&Face) -> bool| {
            faces.iter().position(is_wanted).map(|kind| self.kinds.sights[kind].look.ground)
        };
        let Some(open) = ground(|face| matches!(face, Face::Open(1..))) else { return 0.0 };
        let cost = |(kind, &face): (usize, &Face)| {
            let apart = contrast(self.kinds.sights[kind].look.ground, open);
            let is_odd = match face {
                Face::Covered => apart < 16 && self.has_two_grounds,
                Face::Open(0) => apart > 48 && self.has_two_grounds,
                _ => false,
            };
            if is_odd { self.kinds.counts[kind] as f32 } else { 0.0 }
        };
        faces.iter().enumerate().map(cost).sum()
    }
}
