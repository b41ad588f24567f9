//! The drawing in a cell, without the shade that it stands on and the noise of compression.

use std::array::from_fn;

use crate::lattice::{Mesh, Spot};
use crate::patch::{CELL, Patch};
use crate::picture::{Rgb, contrast};
use crate::pyramid::Pyramid;

/// The pixels across a print, which leaves out the rim that neighbours and frames reach into.
const SIDE: usize = 16;
/// A print with less energy shows no drawing.
const PLAIN: f32 = 0.7;

/// How much each line of a print counts: less towards the rim.
const WINDOW: [f32; SIDE] =
    [0.2, 0.5, 0.85, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.85, 0.5, 0.2];

type Pixels = [[[f32; 3]; CELL]; CELL];

#[derive(Clone)]
pub(super) struct Print {
    detail: Box<[f32; 3 * SIDE * SIDE]>,
    /// The root mean square of `detail`.
    energy: f32,
    /// The colour of a cell whose middle has no drawing.
    shade: Option<Rgb>,
}

impl Print {
    pub fn at(pyramid: &Pyramid, mesh: Mesh, spot: Spot) -> Self {
        let patch = Patch::cut(pyramid, mesh.centre(spot), mesh.pitch);
        let fine = blurred(&from_fn(|y| from_fn(|x| patch.0[y + 2][x + 2].map(f32::from))), 1);
        let coarse = blurred(&blurred(&fine, 1), 2);
        let mut detail = Box::new([0.0; 3 * SIDE * SIDE]);
        for (y, row) in detail.chunks_exact_mut(3 * SIDE).enumerate() {
            let [fine, coarse] = [&fine, &coarse].map(|pixels| pixels[y + 2][2..].as_flattened());
            for (index, value) in row.iter_mut().enumerate() {
                *value = (fine[index] - coarse[index]) * WINDOW[y] * WINDOW[index / 3];
            }
        }
        let print = Self::new(detail, Some(patch.0[CELL / 2][CELL / 2]));
        Self { shade: print.shade.filter(|_| print.is_plain() || patch.is_plain()), ..print }
    }

    fn new(detail: Box<[f32; 3 * SIDE * SIDE]>, shade: Option<Rgb>) -> Self {
        Self { energy: apart(&detail, &[0.0; _]), detail, shade }
    }

    /// The mean of some prints, of which there must be one.
    pub fn mean<'a>(prints: impl Iterator<Item = &'a Self>) -> Self {
        let (mut sum, mut count, mut shade) = (Box::new([0.0; _]), 0.0, None);
        for print in prints {
            sum.iter_mut().zip(print.detail.iter()).for_each(|(sum, value)| *sum += value);
            (count, shade) = (count + 1.0, shade.or(print.shade));
        }
        sum.iter_mut().for_each(|sum| *sum /= count);
        Self::new(sum, shade)
    }

    pub fn is_plain(&self) -> bool {
        self.energy < PLAIN
    }

    /// From 0 for the same drawing to about 1 for unrelated ones. Plain cells go by their colour.
    pub fn distance(&self, other: &Self) -> f32 {
        // Faint drawings are measured as if they were stronger, since noise is not fainter on them.
        let scale = self.energy.max(other.energy).hypot(3.5);
        let drawn = apart(&self.detail, &other.detail) / scale;
        let shades = self.shade.zip(other.shade).map_or(0, |(one, other)| contrast(one, other));
        drawn.max((f32::from(shades) / 60.0).min(1.0))
    }
}

/// The root mean square of the differences. Sixteen sums are kept so that they are added at once.
fn apart(one: &[f32; 3 * SIDE * SIDE], other: &[f32; 3 * SIDE * SIDE]) -> f32 {
    let mut sums = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += (one[lane] - other[lane]) * (one[lane] - other[lane]);
        }
    }
    (sums.iter().sum::<f32>() / one.len() as f32).sqrt()
}

/// Each pixel mixed with those `reach` away from it, down and then across.
fn blurred(pixels: &Pixels, reach: usize) -> Pixels {
    let ends = |at: usize| (at.saturating_sub(reach), (at + reach).min(CELL - 1));
    let mut result = *pixels;
    for (y, row) in result.iter_mut().enumerate() {
        let (above, below) = (pixels[ends(y).0].as_flattened(), pixels[ends(y).1].as_flattened());
        for (value, (above, below)) in
            row.as_flattened_mut().iter_mut().zip(above.iter().zip(below))
        {
            *value = 2.0 * *value + above + below;
        }
        let line = *row;
        for (x, pixel) in row.iter_mut().enumerate() {
            let (left, right) = (line[ends(x).0], line[ends(x).1]);
            for channel in 0..3 {
                pixel[channel] = (2.0 * pixel[channel] + left[channel] + right[channel]) / 16.0;
            }
        }
    }
    result
}
