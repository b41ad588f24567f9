//! Finds where a board ends. It starts from the numbers round the anchor, and takes in one row or
//! column at a time, as long as that looks like more of the same board.

use std::collections::BTreeSet;

use saolei_rules::Size;

use crate::lattice::{Area, Side, Spot};
use crate::network::Class;
use crate::patch::{CELL, Look, Patch};
use crate::picture::{Rgb, contrast};
use crate::survey::Survey;
use crate::{blanks, groups};

/// Grounds that differ by less are of one kind: a chequerboard's two shades, or a gradient's steps.
const SAME_GROUND: u8 = 24;
/// The part of a line that must fit. A button may float over the rest.
const MOST: f32 = 0.68;
/// A border of this contrast is drawn, and is not noise.
const DRAWN: u8 = 10;
/// A frame that is thinner than this part of a cell could be the next cell's border.
const LEAST_FRAME: f32 = 0.16;
/// The search gives up at more cells than a screen can show legibly.
const MOST_CELLS: i32 = 100_000;

pub(crate) fn find(survey: &mut Survey) -> Option<Area> {
    let numbers = numbers_round_anchor(survey)?;
    let mut area = grown(survey, numbers);
    // A counter beside the board can pass for one of its numbers, and bring in a line that is not.
    for side in Side::ALL {
        let rest = area.moved(side, -1);
        if area.length(side.axis) > 3
            && numbers.edge(side).first[side.axis] == area.edge(side).first[side.axis]
            && Skin::of(survey, rest).fit(survey, rest, side) < 0.45
        {
            area = grown(survey, rest);
        }
    }
    (area.length(0).min(area.length(1)) >= 3).then_some(area)
}

/// The sides beyond which the next line was nearly taken in too.
pub(crate) fn unsure_edges(survey: &mut Survey, area: Area) -> Vec<Side> {
    let skin = Skin::of(survey, area);
    let is_unsure =
        |&side: &Side| skin.fit(survey, area, side) > 0.52 || is_out_of_step(survey, area, side);
    Side::ALL.into_iter().filter(is_unsure).collect()
}

/// Whether the line beyond this side has the colours and the borders of the one within it, although
/// the network sees no cells there. The mesh has then drifted off cells of uneven size.
pub(crate) fn is_out_of_step(survey: &mut Survey, area: Area, side: Side) -> bool {
    let edge = area.edge(side);
    let is_astride = |&spot: &Spot| {
        let within = survey.sight(spot).look;
        survey.shows(side.step(spot, 1)) && {
            let beyond = survey.sight(side.step(spot, 1));
            beyond.verdict.class == Class::Other
                && contrast(beyond.look.ground, within.ground) < 8
                && across(&beyond.look, side) >= DRAWN.max(across(&within, side) / 2)
        }
    };
    2 * edge.spots().filter(is_astride).count() > edge.size().area()
}

/// Whether the board visibly goes on past this side, in part of a cell or under a toolbar.
pub(crate) fn runs_on(survey: &mut Survey, area: Area) -> [bool; 4] {
    let skin = Skin::of(survey, area);
    Side::ALL.map(|side| {
        let edge = area.edge(side);
        let room = survey.room(edge.first, side);
        if room < 0.15 {
            return room < -0.15;
        }
        let goes_on = |&spot: &Spot| {
            let look = survey.sight(spot).look;
            let (mut centre, mut size) = (survey.mesh.centre(spot), survey.mesh.pitch);
            centre[side.axis] += side.out as f32 * 0.74 * size[side.axis];
            size[side.axis] *= 0.1;
            let strip = Patch::cut(survey.pyramid, centre, size).look();
            match skin.border(look.ground) {
                border @ 4.. => {
                    across(&strip, side) >= (border / 3).max(4)
                        && strip.borders[2 - 2 * side.axis..][..2].iter().all(|&b| b >= 3)
                }
                _ => !skin.is_open(look.ground) && contrast(look.ground, strip.ground) < 6,
            }
        };
        edge.spots().filter(goes_on).count() as f32 >= MOST * edge.length(1 - side.axis) as f32
    })
}

/// Whether the picture ends at this side without showing a frame: there is no room for one, or what
/// little there is looks like the start of more cells. A board that `is_scrolled` may pass under a
/// toolbar of its own colour, so there any amount of room needs a frame.
pub(crate) fn is_unframed(survey: &Survey, area: Area, side: Side, is_scrolled: bool) -> bool {
    let (line, room) = (area.moved(side, 1).edge(side), survey.room(area.edge(side).first, side));
    if room < LEAST_FRAME || room >= 0.75 && !is_scrolled {
        return room < LEAST_FRAME;
    }
    let some = |area: Area, count: i32| {
        let spots = area.spots().step_by(1 + (area.length(0) * area.length(1) / count) as usize);
        spots.map(|spot| Patch::cut(survey.pyramid, survey.mesh.centre(spot), survey.mesh.pitch))
    };
    let cells = Vec::from_iter(some(area.edge(side), 24).chain(some(area.moved(side, -1), 37)));
    let (inward, depth) =
        (Side { out: -side.out, ..side }, (room.min(0.25) * CELL as f32) as usize);
    let unlikeness = |beyond: Patch| {
        cells.iter().map(|cell| cell.contrast_along(&beyond, inward, depth)).fold(255.0, f32::min)
    };
    blanks::median(some(line, 16).map(unlikeness).collect()) < 7.0
}

/// The box round the numbers that are joined to the anchor.
fn numbers_round_anchor(survey: &mut Survey) -> Option<Area> {
    let start = Area::around([0, 0], 0)
        .spots()
        .chain(Area::around([0, 0], 1).spots())
        .find(|&spot| survey.shows(spot))?;
    let (mut area, mut seen, mut queue) = (Area::around(start, 0), BTreeSet::new(), vec![start]);
    while let Some(spot) = queue.pop() {
        for next in Area::around(spot, 1).spots() {
            if seen.insert(next)
                && survey.shows(next)
                && is_within_limits(area.including(next))
                && survey.sight(next).verdict.number().is_some()
            {
                area = area.including(next);
                queue.push(next);
            }
        }
    }
    Some(area)
}

fn is_within_limits(area: Area) -> bool {
    area.length(0).max(area.length(1)) <= Size::MAX_SIDE.into()
        && area.length(0) * area.length(1) <= MOST_CELLS
}

fn grown(survey: &mut Survey, mut area: Area) -> Area {
    let mut skin = Skin::of(survey, area);
    loop {
        let fits = Side::ALL.map(|side| skin.fit(survey, area, side));
        let best = fits.into_iter().fold(MOST, f32::max);
        // Of equally good sides take the longest, whose evidence is the surest.
        let sides = Side::ALL.into_iter().filter(|side| fits[side.index()] >= best);
        let Some(side) = sides.min_by_key(|side| area.length(side.axis)) else { return area };
        area = area.moved(side, 1);
        skin.learn(survey, area, area.edge(side));
    }
}

/// The stronger of the two borders that part a cell from its neighbours in a line along `side`.
/// A frame has neither, however much it looks like a cell in other ways.
fn across(look: &Look, side: Side) -> u8 {
    let first = 2 - 2 * side.axis;
    look.borders[first].max(look.borders[first + 1])
}

/// What the cells found so far look like.
#[derive(Default)]
struct Skin {
    kinds: Vec<Kind>,
}

/// The cells with about one ground colour.
struct Kind {
    ground: Rgb,
    numbers: u32,
    others: u32,
    /// How many borders between two such cells have each contrast, the strongest counted together.
    borders: [u32; 64],
}

impl Skin {
    fn of(survey: &mut Survey, area: Area) -> Self {
        let mut skin = Self::default();
        skin.learn(survey, area, area);
        skin
    }

    fn learn(&mut self, survey: &mut Survey, board: Area, new: Area) {
        for spot in new.spots() {
            let sight = survey.sight(spot);
            let (look, verdict) = (sight.look, sight.verdict);
            if verdict.class == Class::Other {
                continue;
            }
            let known = self.kinds.iter().position(|kind| contrast(kind.ground, look.ground) < 8);
            let index = known.unwrap_or(self.kinds.len());
            if known.is_none() {
                if index == 256 {
                    continue;
                }
                self.kinds.push(Kind {
                    ground: look.ground,
                    numbers: 0,
                    others: 0,
                    borders: [0; 64],
                });
            }
            let kind = &mut self.kinds[index];
            *(if verdict.number().is_some() { &mut kind.numbers } else { &mut kind.others }) += 1;
            for side in Side::ALL.into_iter().filter(|side| board.contains(side.step(spot, 1))) {
                if contrast(survey.sight(side.step(spot, 1)).look.ground, look.ground) < SAME_GROUND
                {
                    kind.borders[usize::from(look.borders[side.index()].min(63))] += 1;
                }
            }
        }
    }

    fn like(&self, ground: Rgb) -> impl Iterator<Item = &Kind> + Clone {
        self.kinds.iter().filter(move |kind| contrast(kind.ground, ground) < SAME_GROUND)
    }

    fn is_open(&self, ground: Rgb) -> bool {
        self.like(ground).any(|kind| kind.numbers > 0)
    }

    /// The contrast that three in four borders between cells of this ground reach. It is 0 where
    /// the skin merges them, or none has been seen.
    fn border(&self, ground: Rgb) -> u8 {
        self.border_quantile(ground, 25)
    }

    fn border_quantile(&self, ground: Rgb, percent: u32) -> u8 {
        let mut counts = [0; 64];
        for kind in self.like(ground) {
            counts.iter_mut().zip(kind.borders).for_each(|(sum, count)| *sum += count);
        }
        let (total, mut below) = (counts.iter().sum::<u32>(), 0);
        let reached = counts.iter().position(|count| {
            below += count;
            100 * below > percent * total
        });
        reached.unwrap_or(0) as u8
    }

    /// How well the line beyond this side would do as part of the board, up to 1.
    fn fit(&self, survey: &mut Survey, area: Area, side: Side) -> f32 {
        let line = area.moved(side, 1).edge(side);
        if !survey.shows(line.first) || !is_within_limits(area.moved(side, 1)) {
            return 0.0;
        }
        let is_needed = needs_more(survey, area, side);
        let fit = |spot| self.cell_fit(survey, area, side, spot, is_needed);
        line.spots().map(fit).sum::<f32>() / line.length(1 - side.axis) as f32
    }

    fn cell_fit(
        &self,
        survey: &mut Survey,
        area: Area,
        side: Side,
        spot: Spot,
        is_needed: bool,
    ) -> f32 {
        let sight = survey.sight(spot).clone();
        let (look, verdict) = (sight.look, sight.verdict);
        // A face that the network does not know is still a face, if it is repeated from the board.
        let is_repeated = |survey: &mut Survey| {
            let along = Side { axis: 1 - side.axis, out: 1 };
            let near = [side.step(spot, -1), along.step(spot, 1), along.step(spot, -1)];
            look.borders.iter().all(|&border| border >= DRAWN)
                && near.iter().any(|&near| groups::are_alike(&sight, survey.sight(near)))
        };
        let is_familiar = self.like(look.ground).next().is_some();
        match verdict.class {
            Class::Digit(1..=8) | Class::Flag if verdict.chance > 0.7 => return 1.0,
            Class::Blank => {}
            _ if is_repeated(survey) => {}
            Class::Other if verdict.chance > 0.8 => return 0.0,
            _ if !is_familiar => return 0.5,
            _ => {}
        }
        let border = self.border(look.ground);
        let is_boxed = Side::ALL
            .iter()
            .all(|&side| look.borders[side.index()] >= DRAWN || survey.room(spot, side) < 0.1);
        if is_boxed && across(&look, side) >= border / 4 {
            return if is_familiar { 1.0 } else { 0.9 };
        }
        // With no borders to go by, use the rules: an empty cell never touches a covered one.
        let is_open = self.is_open(look.ground);
        let clashes =
            Area::around(spot, 1).spots().filter(|&near| area.contains(near)).any(|near| {
                let near = survey.sight(near);
                let differs = contrast(near.look.ground, look.ground) >= 2 * SAME_GROUND;
                differs
                    && (near.verdict.class == Class::Blank
                        || (is_open && near.verdict.class == Class::Flag))
            });
        // A frame may part the board from a page of the same colour.
        let inward = Side { out: -side.out, ..side };
        let is_fenced = contrast(survey.sight(inward.step(spot, 1)).look.ground, look.ground)
            < SAME_GROUND
            && look.borders[inward.index()] / 2 > self.border_quantile(look.ground, 90) + 12;
        let is_familiar = is_familiar
            && (border >= 4
                || self.like(look.ground).any(|kind| contrast(kind.ground, look.ground) < 14));
        // Open cells may have the colour of covered ones and far fainter lines.
        let within = survey.sight(inward.step(spot, 1)).look;
        let mut least = border / 4 + u8::from(border >= 4);
        if contrast(within.ground, look.ground) < 8 {
            least = least.min((across(&within, side) / 2).max(6));
        }
        match () {
            _ if clashes => -0.5,
            _ if is_fenced => 0.2,
            _ if is_familiar && across(&look, side) >= least => 0.95,
            _ if !is_familiar && is_needed => 0.8,
            _ => 0.0,
        }
    }
}

/// Whether a number on this side has too few cells near it for its mines, unless the board goes on.
fn needs_more(survey: &mut Survey, area: Area, side: Side) -> bool {
    area.edge(side).spots().any(|spot| {
        let sight = survey.sight(spot);
        let (ground, Some(number)) = (sight.look.ground, sight.verdict.number()) else {
            return false;
        };
        let beyond = area.moved(side, 1).edge(side);
        let could_hold_a_mine = |&near: &Spot| {
            if !area.contains(near) {
                // The picture may cut the board at the next side.
                return !survey.shows(near);
            }
            let near = survey.sight(near);
            let is_empty = near.verdict.class == Class::Blank
                && contrast(near.look.ground, ground) < SAME_GROUND;
            near.verdict.number().is_none() && !is_empty
        };
        let block = Area::around(spot, 1).spots().filter(|&near| !beyond.contains(near));
        block.filter(could_hold_a_mine).count() < number.into()
    })
}
