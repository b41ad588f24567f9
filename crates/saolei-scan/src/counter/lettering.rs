//! Reads the numbers that stand in plain type above, below and beside a board.

use crate::blobs::{self, Blob};
use crate::network::{Class, Network};
use crate::patch::Patch;
use crate::picture::contrast;
use crate::pyramid::Pyramid;
use crate::{Lattice, Picture};

/// How far from the board to look, in cells: above it, below it and to its right.
const REACH: [f32; 3] = [5.0, 3.5, 6.0];
/// How many words are read in each band, the tallest first.
const WORDS: usize = 16;
const LONGEST_WORD: usize = 7;

/// A number, or two with a slash between them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    Number(i32),
    Fraction(i32, i32),
}

/// Each band is read only once its figures are asked for.
pub(super) fn figures<'a>(
    pyramid: &'a Pyramid,
    network: &'a Network,
    lattice: Lattice,
) -> impl Iterator<Item = Figure> + 'a {
    let (picture, scale) = pyramid.level_for(lattice.pitch_y, 80.0);
    let (left, top, pitch) = (lattice.left / scale, lattice.top / scale, lattice.pitch_y / scale);
    let right = left + f32::from(lattice.columns) * lattice.pitch_x / scale;
    let bottom = top + f32::from(lattice.rows) * pitch;
    let [above, below, beside] = REACH.map(|cells| cells * pitch);
    let bands = [
        ([left - pitch, top - above], [right + pitch, top]),
        ([left - pitch, bottom], [right + pitch, bottom + below]),
        ([right, top], [right + beside, bottom]),
    ];
    bands.into_iter().filter_map(|(start, end)| crop(picture, start, end)).flat_map(move |band| {
        // Small type runs together, unless only its strongest pixels are taken. Those of a
        // thin stroke may meet only at their corners.
        [24, 64].into_iter().flat_map(move |threshold| {
            let find = if threshold == 24 { blobs::find } else { blobs::letters };
            let mut words = words(&band, find(&band, threshold), 0.12 * pitch);
            words.retain(|word| word.len() <= LONGEST_WORD);
            words.sort_by_key(|word| std::cmp::Reverse(word[0].length(1)));
            Vec::from_iter(words.iter().take(WORDS).filter_map(|word| figure(&band, network, word)))
        })
    })
}

fn figure(band: &Picture, network: &Network, word: &[Blob]) -> Option<Figure> {
    let number = |blobs: &[Blob]| {
        let value = |value, blob| Some(10 * value + digit(band, network, blob)?);
        (1..=3).contains(&blobs.len()).then(|| blobs.iter().try_fold(0, value))?
    };
    Some(match word.iter().position(|blob| is_slash(band, blob)) {
        Some(at) => Figure::Fraction(number(&word[..at])?, number(&word[at + 1..])?),
        None => Figure::Number(number(word)?),
    })
}

/// Whether the ink of each row lies on the rising diagonal of the blob's box.
fn is_slash(band: &Picture, blob: &Blob) -> bool {
    let ([left, top], [right, bottom]) =
        (blob.start.map(|at| at as usize), blob.end.map(|at| at as usize));
    let (width, height) = ((right - left) as f32, (bottom - top) as f32);
    let ground = band.row(top.saturating_sub(1))[left.saturating_sub(1)];
    let is_on_line = |y: usize| {
        let inks = Vec::from_iter(band.row(y)[left..right].iter().map(|&it| contrast(it, ground)));
        let strongest = inks.iter().copied().max().unwrap_or(0);
        let line = width * (1.0 - ((y - top) as f32 + 0.5) / height);
        let mut inked = inks.iter().enumerate().filter(|(_, ink)| **ink > strongest / 2);
        inked.all(|(x, _)| (x as f32 + 0.5 - line).abs() < 0.9 + 0.1 * height)
    };
    (0.25 * height..0.7 * height).contains(&width) && (top..bottom).all(is_on_line)
}

fn crop(picture: &Picture, start: [f32; 2], end: [f32; 2]) -> Option<Picture> {
    let columns = start[0] as usize..(end[0] as usize).min(picture.width);
    let rows = start[1] as usize..(end[1] as usize).min(picture.height);
    (!columns.is_empty() && !rows.is_empty()).then(|| {
        let lines = Vec::from_iter(rows.map(|y| picture.row(y)[columns.clone()].as_flattened()));
        Picture::from_rgb(columns.len(), lines.len(), lines.concat())
    })
}

/// Runs of upright blobs of one height that stand side by side. A slash may be taller, and spaced.
fn words(band: &Picture, mut blobs: Vec<Blob>, least_height: f32) -> Vec<Vec<Blob>> {
    blobs.retain(|blob| blob.length(1) as f32 >= least_height.max(7.0));
    blobs.truncate(1000);
    // Two small digits may touch.
    let parts = |blob: Blob| {
        let middle = blob.start[0].midpoint(blob.end[0]);
        let halves = [
            Blob { end: [middle, blob.end[1]], ..blob },
            Blob { start: [middle, blob.start[1]], ..blob },
        ];
        if 5 * blob.length(0) > 6 * blob.length(1) { halves.to_vec() } else { vec![blob] }
    };
    let mut blobs = Vec::from_iter(blobs.into_iter().flat_map(parts));
    blobs.sort_by_key(|blob| blob.start[0]);
    let mut words: Vec<Vec<Blob>> = Vec::new();
    for blob in blobs {
        let height = blob.length(1);
        let follows = |last: &Blob| {
            let step = last.start[1].abs_diff(blob.start[1]).max(last.end[1].abs_diff(blob.end[1]));
            let gap = blob.start[0].abs_diff(last.end[0]);
            last.is_dark == blob.is_dark
                && (step <= 1 + height / 8 && gap <= height / 2
                    || step <= 1 + height / 4
                        && gap <= height
                        && (is_slash(band, last) || is_slash(band, &blob)))
        };
        match words.iter_mut().find(|word| word.last().is_some_and(follows)) {
            Some(word) => word.push(blob),
            None => words.push(vec![blob]),
        }
    }
    words
}

/// Shows the network a blob alone on its ground, as if it stood in a cell.
fn digit(band: &Picture, network: &Network, blob: &Blob) -> Option<i32> {
    let [left, top] = blob.start.map(|at| (at as usize).saturating_sub(1));
    let (right, bottom) =
        ((blob.end[0] as usize).min(band.width - 1), (blob.end[1] as usize).min(band.height - 1));
    let (ground, margin) = (band.row(top)[left], 1);
    let (width, height) = (right - left + 1 + 2 * margin, bottom - top + 1 + 2 * margin);
    let mut pixels = vec![ground; width * height];
    for y in top..=bottom {
        pixels[(y - top + margin) * width + margin..][..=right - left]
            .copy_from_slice(&band.row(y)[left..=right]);
    }
    let alone = Picture::from_rgb(width, height, pixels.into_flattened());
    let (centre, cell) = ([width as f32 / 2.0, height as f32 / 2.0], blob.length(1) as f32 / 0.6);
    let patch = Patch::cut(&Pyramid::new(&alone), centre, [cell; 2]);
    let verdict = network.judge(&patch.features(ground));
    match verdict.class {
        Class::Digit(digit) if verdict.chance > 0.8 => Some(digit.into()),
        _ => None,
    }
}
