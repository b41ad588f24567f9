//! Look-alike cells are the same cell: they settle each other's doubts, and are corrected together.

use saolei_rules::{Cell, Grid};

use crate::Face;
use crate::network::{Class, Verdict};
use crate::patch::{self, Features};
use crate::survey::Sight;

/// The chance at which the network is believed without more ado.
pub(crate) const SURE: f32 = 0.85;
/// Glyphs that differ by less than this are one glyph, drawn at another place or on another shade.
const ALIKE: f32 = 0.12;
/// No more than this many cells are compared with, however many kinds a picture has.
const MODELS: usize = 128;

/// From 0 for the same glyph to about 1 for unrelated ones, at the best of nine small shifts.
fn difference(one: &Features, other: &Features) -> f32 {
    let at = |(left, top): (usize, usize)| {
        let (mut apart, mut energy) = (0, 1);
        for y in 0..16 {
            let rows =
                (one[4 + y][4..20].as_flattened(), other[top + y][left..][..16].as_flattened());
            for (&a, &b) in rows.0.iter().zip(rows.1) {
                let (a, b) = (i32::from(a), i32::from(b));
                apart += (a - b) * (a - b);
                energy += a * a + b * b;
            }
        }
        apart as f32 / energy as f32
    };
    let centred = at((4, 4));
    // A shift cannot bring together glyphs that are far apart, nor matter to those that are close.
    if !(0.02..0.6).contains(&centred) {
        return centred;
    }
    (3..=5).flat_map(|x| (3..=5).map(move |y| (x, y))).map(at).fold(centred, f32::min)
}

/// Gives each unclear glyph the class of the clear ones that it matches, if they are all of one.
pub(crate) fn share_verdicts(sights: &mut Grid<Sight>) {
    let glyphs = sights.size().cells().filter(|&cell| sights[cell].features.is_some());
    let (clear, unclear): (Vec<Cell>, Vec<Cell>) =
        glyphs.partition(|&cell| sights[cell].verdict.chance >= SURE);
    for cell in unclear.into_iter().take(4 * MODELS) {
        let verdict = sights[cell].verdict;
        let nearest = |class: Class| {
            let models =
                clear.iter().filter(|&&model| sights[model].verdict.class == class).take(12);
            let pairs = models.filter_map(|&model| {
                sights[model].features.as_ref().zip(sights[cell].features.as_ref())
            });
            pairs.map(|(one, other)| difference(one, other)).fold(1.0, f32::min)
        };
        let classes = [verdict.class, verdict.runner_up.0];
        let apart = classes.map(nearest);
        let best = usize::from(apart[1] < apart[0]);
        // Overruling the network takes a closer match than agreeing with it.
        if apart[best] < [ALIKE, ALIKE / 3.0][best] && 1.5 * apart[best] < apart[1 - best] {
            let verdict = &mut sights[cell].verdict;
            (verdict.class, verdict.chance, verdict.runner_up) =
                (classes[best], SURE, (classes[1 - best], 0.0));
        }
    }
}

/// The gleam on a glassy cell can pass for a faint digit. It is none if blank cells have it too.
pub(crate) fn unmask_gleams(sights: &mut Grid<Sight>) {
    let patterned = sights.size().cells().filter(|&cell| sights[cell].features.is_some());
    let (blanks, glyphs): (Vec<Cell>, Vec<Cell>) =
        patterned.partition(|&cell| sights[cell].verdict.class == Class::Blank);
    let models = Vec::from_iter(blanks.iter().copied().step_by(1 + blanks.len() / 32));
    for cell in glyphs {
        let is_faint = sights[cell].features.as_deref().is_some_and(patch::is_faint);
        let is_alike = |&&model: &&Cell| apart(sights, cell, model) < 2.0 * ALIKE;
        // One or two such blanks may be faint digits that were missed.
        if is_faint && models.iter().filter(is_alike).nth(2).is_some() {
            sights[cell].verdict = Verdict::PLAIN;
        }
    }
}

/// Whether two cells have the same glyph or pattern.
pub(crate) fn are_alike(one: &Sight, other: &Sight) -> bool {
    let pair = one.features.as_ref().zip(other.features.as_ref());
    pair.is_some_and(|(one, other)| difference(one, other) < ALIKE)
}

/// How far apart the glyphs of two cells are.
fn apart(sights: &Grid<Sight>, one: Cell, other: Cell) -> f32 {
    let pair = sights[one].features.as_ref().zip(sights[other].features.as_ref());
    pair.map_or(1.0, |(one, other)| difference(one, other))
}

/// Takes a pattern that many cells share for the skin's own face, if it makes no sense as a glyph:
/// the network is unsure of it, or it would be flags where no number calls for any.
/// Gives those of the cells that may instead be numbers that the network cannot read.
pub(crate) fn unmask_textures(sights: &mut Grid<Sight>) -> Vec<Cell> {
    let (size, mut faces) = (sights.size(), Vec::new());
    let is_suspect = |&cell: &Cell| match sights[cell].verdict.class {
        Class::Digit(_) => false,
        Class::Blank => sights[cell].verdict.chance < SURE,
        _ => true,
    };
    let mut suspects: Vec<Cell> = size.cells().filter(is_suspect).collect();
    for _ in 0..8 {
        let Some(&model) = suspects.get(suspects.len() / 2) else { break };
        let is_alike =
            |cell: &mut Cell| *cell == model || apart(sights, model, *cell) < 2.0 * ALIKE;
        let group: Vec<Cell> = suspects.extract_if(.., is_alike).collect();
        let class = |cell: Cell| sights[cell].verdict.class;
        let is_called_for = |&&cell: &&Cell| {
            let has_room = |at: Cell, number: u8| {
                size.neighbours(at).filter(|&near| class(near) == class(cell)).count()
                    <= number.into()
            };
            let mut numbers = size
                .neighbours(cell)
                .filter_map(|at| Some((at, sights[at].verdict.number()?)))
                .peekable();
            match class(cell) {
                // After a loss, mines show far from any number.
                Class::Flag => numbers.peek().is_some() && numbers.all(|(at, n)| has_room(at, n)),
                Class::Mine => numbers.all(|(at, n)| has_room(at, n)),
                _ => false,
            }
        };
        let has_blanks =
            size.cells().filter(|&cell| class(cell) == Class::Blank).count() > 3 * group.len();
        let is_mostly_flags =
            2 * group.iter().filter(|&&cell| class(cell) == Class::Flag).count() > group.len();
        if group.len() >= 6
            && 3 * group.iter().filter(is_called_for).count() < group.len()
            && !(is_mostly_flags && has_blanks)
        {
            group.iter().for_each(|&cell| sights[cell].verdict = Verdict::PLAIN);
            faces.extend(group);
        }
    }
    // Numbers that obey the rules vouch for the rest. Without them, all cells must look the same.
    let numbers = sights.as_slice().iter().filter(|it| it.verdict.number().is_some()).count();
    let Some(&model) = faces.first().filter(|_| 10 * numbers < faces.len()) else {
        return Vec::new();
    };
    let is_unlike = |&cell: &Cell| {
        sights[cell].verdict.class == Class::Blank && apart(sights, model, cell) > 4.0 * ALIKE
    };
    if size.cells().filter(is_unlike).count() < 3 { Vec::new() } else { faces }
}

/// A skin has one flag, so one that is unlike most of the others may be a highlight or a pointer.
pub(crate) fn doubt_odd_flags(sights: &mut Grid<Sight>) {
    let flags: Vec<Cell> =
        sights.size().cells().filter(|&cell| sights[cell].verdict.class == Class::Flag).collect();
    let models: Vec<Cell> = flags.iter().copied().step_by(1 + flags.len() / 8).collect();
    for &cell in flags.iter().filter(|_| flags.len() >= 4) {
        let mut others = models.iter().filter(|&&model| model != cell);
        if others.all(|&model| apart(sights, cell, model) > 3.0 * ALIKE) {
            // Flags are only opinions, so covered is the reading that can do no harm.
            let verdict = &mut sights[cell].verdict;
            (verdict.class, verdict.chance, verdict.runner_up) =
                (Class::Mark, 0.5, (Class::Flag, 0.5));
        }
    }
}

/// Numbers the groups of cells that were read alike and look alike, from 0 in row order.
pub(crate) fn number(sights: &Grid<Sight>, faces: &Grid<Face>) -> Grid<u32> {
    let (mut models, mut count) = (Vec::<Cell>::new(), 0);
    Grid::from_fn(sights.size(), |cell| {
        let is_alike = |&model: &Cell| {
            let (one, other) = (&sights[cell], &sights[model]);
            let is_same_reading =
                faces[cell] == faces[model] && one.verdict.class == other.verdict.class;
            is_same_reading
                && match (&one.features, &other.features) {
                    (Some(a), Some(b)) if one.verdict.class != Class::Blank => {
                        difference(a, b) < ALIKE
                    }
                    _ => one.look.distance(&other.look) < 45.0,
                }
        };
        models.iter().position(is_alike).map_or_else(
            || {
                if models.len() < MODELS {
                    models.push(cell);
                }
                count += 1;
                count - 1
            },
            |group| group as u32,
        )
    })
}
