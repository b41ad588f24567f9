//! Reads the classic counter: red seven-segment digits on black, above the board's left half.

use std::ops::Range;

use crate::Lattice;
use crate::picture::{Picture, Rgb};
use crate::pyramid::Pyramid;

/// The lit segments of 0 to 9, as bits in the order of `SEGMENTS`.
const DIGITS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];
const MINUS: u8 = 0x40;
/// Where each segment is in a digit's box: clockwise from the top, and then the middle one.
const SEGMENTS: [[Range<f32>; 2]; 7] = [
    [0.42..0.58, 0.02..0.2],
    [0.66..0.95, 0.24..0.34],
    [0.66..0.95, 0.66..0.76],
    [0.42..0.58, 0.8..0.98],
    [0.05..0.34, 0.66..0.76],
    [0.05..0.34, 0.24..0.34],
    [0.42..0.58, 0.42..0.58],
];
/// A digit's width over its height.
const SHAPE: f32 = 0.56;

pub(crate) fn read(pyramid: &Pyramid, lattice: Lattice) -> Option<i32> {
    let (picture, scale) = pyramid.level_for(lattice.pitch_y, 48.0);
    let (left, top, pitch) = (lattice.left / scale, lattice.top / scale, lattice.pitch_y / scale);
    let middle = left + f32::from(lattice.columns) * lattice.pitch_x / scale / 2.0;
    let columns = (left - pitch) as usize..(middle as usize).min(picture.width);
    let rows = (top - 5.0 * pitch) as usize..(top as usize).min(picture.height);
    let mut panels = panels(picture, columns, rows, pitch).into_iter();
    panels.find_map(|[columns, rows]| number(picture, columns, rows))
}

/// How brightly a pixel is lit in red.
fn glow([red, green, blue]: Rgb) -> f32 {
    f32::from(red.saturating_sub(green.max(blue)))
}

/// Rectangles of black and red, of about a counter's size, from the left.
fn panels(
    picture: &Picture,
    columns: Range<usize>,
    rows: Range<usize>,
    pitch: f32,
) -> Vec<[Range<usize>; 2]> {
    let is_panel = |x: usize, y: usize| picture.row(y)[x][1].max(picture.row(y)[x][2]) < 80;
    let tall_run = |x: usize| {
        let mut end = rows.end;
        while end > rows.start {
            let length = (rows.start..end).rev().take_while(|&y| is_panel(x, y)).count();
            if (0.8 * pitch..3.0 * pitch).contains(&(length as f32)) {
                return Some(end - length..end);
            }
            end = end.saturating_sub(length + 1);
        }
        None
    };
    let runs: Vec<_> = columns.map(|x| (x, tall_run(x))).collect();
    let spans = runs.chunk_by(|a, b| a.1.is_some() == b.1.is_some());
    let panel = |span: &[(usize, Option<Range<usize>>)]| {
        Some([span[0].0..span[0].0 + span.len(), span[span.len() / 2].1.clone()?])
    };
    spans.filter_map(panel).collect()
}

/// The number on a panel, if every segment is clearly lit or clearly not.
fn number(picture: &Picture, columns: Range<usize>, rows: Range<usize>) -> Option<i32> {
    let brightest = |y: usize| {
        picture.row(y)[columns.clone()].iter().map(|&pixel| glow(pixel)).fold(0.0, f32::max)
    };
    let count = (columns.len() as f32 / rows.len() as f32 / SHAPE).round() as usize;
    if !(3..=5).contains(&count) || rows.clone().map(brightest).fold(0.0, f32::max) < 120.0 {
        return None;
    }
    // A wide black margin is no part of the digits' boxes.
    let margin = rows.clone().take_while(|&y| brightest(y) < 40.0).count() as f32;
    let margin = (margin - rows.len() as f32 / 23.0).clamp(0.0, rows.len() as f32 / 6.0);
    let width = (columns.len() as f32 - 2.0 * margin) / count as f32;
    let height = rows.len() as f32 - 2.0 * margin;
    let level = |digit: usize, segment: usize| {
        let pixels = |start: f32, length: f32, part: &Range<f32>| {
            (start + part.start * length) as usize..=(start + part.end * length - 0.01) as usize
        };
        let xs = pixels(
            columns.start as f32 + margin + digit as f32 * width,
            width,
            &SEGMENTS[segment][0],
        );
        let ys = pixels(rows.start as f32 + margin, height, &SEGMENTS[segment][1]);
        // Some skins dither the unlit segments, so take the mean along one, and the most across it.
        let lies_flat = segment.is_multiple_of(3);
        let (along, across) = if lies_flat { (xs, ys) } else { (ys, xs) };
        let at = |a: usize, b: usize| {
            glow(if lies_flat { picture.row(b)[a] } else { picture.row(a)[b] })
        };
        let mean = |b| along.clone().map(|a| at(a, b)).sum::<f32>() / along.clone().count() as f32;
        across.map(mean).fold(0.0, f32::max)
    };
    let levels: Vec<[f32; 7]> =
        (0..count).map(|digit| std::array::from_fn(|segment| level(digit, segment))).collect();
    let full = levels.as_flattened().iter().copied().fold(0.0, f32::max);
    if levels.as_flattened().iter().any(|level| (0.55..0.65).contains(&(level / full))) {
        return None;
    }
    let (mut sign, mut value) = (1, None);
    for levels in levels {
        match (
            levels.iter().rev().fold(0, |bits, &level| bits << 1 | u8::from(level > 0.6 * full)),
            value,
        ) {
            (0, None) => {}
            (MINUS, None | Some(0)) => (sign, value) = (-1, None),
            (bits, _) => {
                value = Some(
                    10 * value.unwrap_or(0)
                        + DIGITS.iter().position(|&digit| digit == bits)? as i32,
                )
            }
        }
    }
    Some(sign * value?)
}
