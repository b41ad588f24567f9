//! Measures the pitch to a small part of a pixel, as the period that best explains the edges.

use std::f32::consts::TAU;

use crate::lattice::{Area, Mesh};
use crate::picture::luma;
use crate::pyramid::Pyramid;

/// No one edge, such as a window's, may outweigh the many faint ones of a board.
const STRONGEST_EDGE: u8 = 48;

/// `mesh` with the pitch, within `range` of its own, that best fits the picture in `area`.
pub(crate) fn refined(pyramid: &Pyramid, mesh: Mesh, area: Area, range: f32) -> Mesh {
    let (picture, scale) = pyramid.level_for(mesh.pitch[0].min(mesh.pitch[1]), 40.0);
    let [columns, rows] = [(0, picture.width), (1, picture.height)].map(|(axis, length)| {
        let at = |spot, shift: f32| {
            let at = (mesh.centre(spot)[axis] + shift * mesh.pitch[axis]) / scale;
            (at as usize).min(length - 1)
        };
        at(area.first, -0.4)..at(area.last, 0.4)
    });
    let mut edges = [vec![0_u32; columns.len()], vec![0_u32; rows.len()]];
    let grey = |y| -> Vec<u8> {
        picture.row(y)[columns.start..=columns.end].iter().map(|&pixel| luma(pixel)).collect()
    };
    let edge = |a: &u8, b: &u8| u32::from(a.abs_diff(*b).min(STRONGEST_EDGE));
    let mut row = grey(rows.start);
    for (index, y) in rows.enumerate() {
        let below = grey(y + 1);
        edges[0]
            .iter_mut()
            .zip(row.iter().zip(&row[1..]))
            .for_each(|(sum, (a, b))| *sum += edge(a, b));
        edges[1][index] = row.iter().zip(&below).map(|(a, b)| edge(a, b)).sum();
        row = below;
    }

    let steps = (range * 12.0 * area.length(0).max(area.length(1)) as f32).clamp(6.0, 24.0) as i32;
    let peak = |axes: &[usize], around: f32| {
        let score = |pitch: f32| axes.iter().map(|&axis| power(&edges[axis], pitch / scale)).sum();
        let best = |around: f32, step: f32, steps: i32| {
            let pitches = (-steps..=steps).map(|count| around * (1.0 + count as f32 * step));
            let better = |a: (f32, f32), b: (f32, f32)| if b.1 > a.1 { b } else { a };
            pitches.map(|pitch| (pitch, score(pitch))).fold((around, 0.0), better)
        };
        let step = range / steps as f32;
        best(best(around, step, steps).0, step / 5.0, 3)
    };
    let apart = [0, 1].map(|axis| peak(&[axis], mesh.pitch[axis]));
    // Cells are square unless that fits clearly worse, so the longer side steadies the shorter.
    if (mesh.pitch[0] / mesh.pitch[1] - 1.0).abs() < 2.0 * range {
        let (pitch, score) = peak(&[0, 1], (mesh.pitch[0] + mesh.pitch[1]) / 2.0);
        if score > 0.85 * (apart[0].1 + apart[1].1) {
            return Mesh { pitch: [pitch; 2], ..mesh };
        }
    }
    Mesh { pitch: apart.map(|(pitch, _)| pitch), ..mesh }
}

/// How much of `profile` repeats with this period: the power of its first harmonics.
fn power(profile: &[u32], period: f32) -> f32 {
    const HARMONICS: usize = 8;
    let mean = profile.iter().map(|&value| value as f32).sum::<f32>() / profile.len().max(1) as f32;
    let turns: [f32; HARMONICS] = std::array::from_fn(|k| TAU * (k + 1) as f32 / period);
    let (cos, sin) = (turns.map(f32::cos), turns.map(f32::sin));
    let (mut real, mut imaginary) = ([0.0_f32; HARMONICS], [0.0_f32; HARMONICS]);
    for &value in profile {
        for k in 0..HARMONICS {
            (real[k], imaginary[k]) = (
                real[k] * cos[k] - imaginary[k] * sin[k] + value as f32 - mean,
                real[k] * sin[k] + imaginary[k] * cos[k],
            );
        }
    }
    let resolved = ((period / 2.5) as usize).clamp(1, HARMONICS);
    (0..resolved).map(|k| real[k] * real[k] + imaginary[k] * imaginary[k]).sum()
}
