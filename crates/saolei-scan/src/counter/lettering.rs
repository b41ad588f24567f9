//! Reads the numbers that stand in plain type just above and below a board.

use crate::blobs::{self, Blob};
use crate::network::{Class, Network};
use crate::patch::Patch;
use crate::pyramid::Pyramid;
use crate::{Lattice, Picture};

/// How far from the board to look, in cells.
const REACH: f32 = 2.5;
/// How many words are read in each band, the tallest first.
const WORDS: usize = 10;

pub(crate) fn numbers(pyramid: &Pyramid, network: &Network, lattice: Lattice) -> Vec<i32> {
    let (picture, scale) = pyramid.level_for(lattice.pitch_y, 64.0);
    let (left, top, pitch) = (lattice.left / scale, lattice.top / scale, lattice.pitch_y / scale);
    let right = left + f32::from(lattice.columns) * lattice.pitch_x / scale;
    let bottom = top + f32::from(lattice.rows) * pitch;
    let mut numbers = Vec::new();
    for [top, bottom] in [[top - REACH * pitch, top], [bottom, bottom + REACH * pitch]] {
        let Some(band) = crop(picture, [left - pitch, top], [right + pitch, bottom]) else {
            continue;
        };
        let mut words = words(blobs::find(&band, 24), 0.25 * pitch);
        words.retain(|word| word.len() <= 3);
        words.sort_by_key(|word| std::cmp::Reverse(word[0].length(1)));
        numbers.extend(words.iter().take(WORDS).filter_map(|word| {
            word.iter().try_fold(0, |value, blob| Some(10 * value + digit(&band, network, blob)?))
        }));
    }
    numbers
}

fn crop(picture: &Picture, start: [f32; 2], end: [f32; 2]) -> Option<Picture> {
    let columns = start[0] as usize..(end[0] as usize).min(picture.width);
    let rows = start[1] as usize..(end[1] as usize).min(picture.height);
    (!columns.is_empty() && !rows.is_empty()).then(|| {
        let lines = Vec::from_iter(rows.map(|y| picture.row(y)[columns.clone()].as_flattened()));
        Picture::from_rgb(columns.len(), lines.len(), lines.concat())
    })
}

/// Runs of upright blobs of one height that stand side by side.
fn words(mut blobs: Vec<Blob>, least_height: f32) -> Vec<Vec<Blob>> {
    blobs.retain(|blob| {
        blob.length(1) as f32 >= least_height.max(7.0) && blob.length(0) <= blob.length(1)
    });
    blobs.sort_by_key(|blob| blob.start[0]);
    blobs.truncate(1000);
    let mut words: Vec<Vec<Blob>> = Vec::new();
    for blob in blobs {
        let (height, slack) = (blob.length(1), 1 + blob.length(1) / 8);
        let follows = |last: &Blob| {
            last.is_dark == blob.is_dark
                && last.start[1].abs_diff(blob.start[1]).max(last.end[1].abs_diff(blob.end[1]))
                    <= slack
                && blob.start[0].abs_diff(last.end[0]) <= height / 2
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
