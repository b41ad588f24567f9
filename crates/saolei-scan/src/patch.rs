//! A cell cut out at one fixed size, and what is measured on it.

use std::array::from_fn;
use std::ops::Range;

use crate::lattice::Side;
use crate::picture::{Rgb, contrast};
use crate::pyramid::Pyramid;

/// The pixels across a cell, and across a patch, which has a margin of two.
pub(crate) const CELL: usize = 20;
pub(crate) const PATCH: usize = 24;
/// The value in [`Features`] that the network takes as 1.
pub(crate) const UNIT: f32 = 80.0;

/// For each pixel: how far it is from the ground's colour, how much lighter, and how much redder.
pub(crate) type Features = [[[i8; 3]; PATCH]; PATCH];

/// Whether nothing in the middle stands out enough to have been scaled down to [`UNIT`].
pub(crate) fn is_faint(features: &Features) -> bool {
    features[6..18].iter().flat_map(|row| &row[6..18]).all(|pixel| f32::from(pixel[0]) < UNIT - 1.0)
}

pub(crate) struct Patch(pub [[Rgb; PATCH]; PATCH]);

/// What a cell looks like, its glyph aside.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Look {
    pub ground: Rgb,
    /// The mean colours of the three outermost lines of each side.
    rim: [[Rgb; 3]; 4],
    /// The contrast across the left, right, top and bottom sides: a line, a bevel or a gap.
    pub borders: [u8; 4],
}

impl Look {
    pub fn distance(&self, other: &Self) -> f32 {
        // A skin may be glassy, or lit from one side, so a rim is measured against its own ground.
        let shift: [i16; 3] = from_fn(|c| i16::from(self.ground[c]) - i16::from(other.ground[c]));
        let mut rim = 0;
        for (a, b) in self.rim.as_flattened().iter().zip(other.rim.as_flattened()) {
            let apart = |c: usize| (i16::from(a[c]) - i16::from(b[c]) - shift[c]).unsigned_abs();
            rim += apart(0).max(apart(1)).max(apart(2));
        }
        f32::from(rim) / 9.0 + 0.7 * f32::from(contrast(self.ground, other.ground))
    }
}

impl Patch {
    /// The cell of this size at `centre`. Beyond the picture, its last pixels are repeated.
    pub fn cut(pyramid: &Pyramid, centre: [f32; 2], size: [f32; 2]) -> Self {
        let (picture, scale) = pyramid.level_for(size[0].max(size[1]), 1.7 * CELL as f32);
        let taps = |axis: usize, length: usize| -> [(usize, usize, u32); PATCH] {
            from_fn(|index| {
                let offset = (index as f32 + 0.5 - PATCH as f32 / 2.0) / CELL as f32;
                let at = (centre[axis] + offset * size[axis]) / scale - 0.5;
                let at = at.clamp(0.0, (length - 1) as f32);
                let before = (at as usize).min(length - 1);
                (before, (before + 1).min(length - 1), (at.fract() * 256.0) as u32)
            })
        };
        // The three channels ride in one word, far enough apart that products do not collide.
        let wide = |[red, green, blue]: Rgb| {
            u64::from(red) | u64::from(green) << 20 | u64::from(blue) << 40
        };
        let blend = |a: u64, b: u64, part: u32| {
            (a * u64::from(256 - part) + b * u64::from(part) + 0x8000_0800_0080) >> 8
                & 0xFF00_0FF0_00FF
        };
        let columns = taps(0, picture.width);
        let line = |y: usize| {
            let (row, mut line) = (picture.row(y), [0; PATCH]);
            for (word, &(left, right, across)) in line.iter_mut().zip(&columns) {
                *word = blend(wide(row[left]), wide(row[right]), across);
            }
            (y, line)
        };
        let rows = taps(1, picture.height);
        let (mut pixels, mut lines) = ([[[0; 3]; PATCH]; PATCH], [(usize::MAX, [0; PATCH]); 2]);
        for (row, &(above, below, down)) in pixels.iter_mut().zip(&rows) {
            // One row of the picture often serves two of the patch.
            if lines[0].0 != above {
                lines[0] = if lines[1].0 == above { lines[1] } else { line(above) };
            }
            if lines[1].0 != below {
                lines[1] = line(below);
            }
            for (x, pixel) in row.iter_mut().enumerate() {
                let word = blend(lines[0].1[x], lines[1].1[x], down);
                *pixel = [word as u8, (word >> 20) as u8, (word >> 40) as u8];
            }
        }
        Self(pixels)
    }

    /// The median colour of a ring that lies inside most borders and outside most glyphs.
    fn ground(&self) -> Rgb {
        let (mut rings, mut count) = ([[0; 112]; 3], 0);
        for (y, row) in self.0[4..20].iter().enumerate() {
            let (left, right) = if (2..14).contains(&y) { (6, 18) } else { (12, 12) };
            for &[red, green, blue] in row[4..left].iter().chain(&row[right..20]) {
                (rings[0][count], rings[1][count], rings[2][count]) = (red, green, blue);
                count += 1;
            }
        }
        // Finding it a bit at a time has no branches, and compares many bytes at once.
        let median = |ring: &[u8; 112]| {
            (0..8).rev().fold(0_u8, |median, bit| {
                let higher = median | 1 << bit;
                let below: u8 = ring.iter().map(|&value| u8::from(value < higher)).sum();
                if below <= 56 { higher } else { median }
            })
        };
        [median(&rings[0]), median(&rings[1]), median(&rings[2])]
    }

    /// Whether the middle is all of one colour, so that it can hold no glyph.
    pub fn is_plain(&self) -> bool {
        self.is_plain_within(6..18)
    }

    /// Whether the very middle is, which a flag or a 7 crosses.
    pub fn has_plain_core(&self) -> bool {
        self.is_plain_within(8..16)
    }

    fn is_plain_within(&self, lines: Range<usize>) -> bool {
        let middle = self.0[PATCH / 2][PATCH / 2];
        let is_plain = |&pixel: &Rgb| contrast(pixel, middle) < 10;
        self.0[lines.clone()].iter().all(|row| row[lines.clone()].iter().all(is_plain))
    }

    pub fn look(&self) -> Look {
        // The mean colour along each side, from the patch's edge inwards.
        let mut profiles = [[[0; 3]; 6]; 4];
        for (side, profile) in profiles.iter_mut().enumerate() {
            for (depth, mean) in profile.iter_mut().enumerate() {
                let across = if side % 2 == 0 { depth } else { PATCH - 1 - depth };
                let mut sum = [0_u16; 3];
                for along in 7..17 {
                    let pixel =
                        if side < 2 { self.0[along][across] } else { self.0[across][along] };
                    sum.iter_mut().zip(pixel).for_each(|(sum, value)| *sum += u16::from(value));
                }
                *mean = [(sum[0] / 10) as u8, (sum[1] / 10) as u8, (sum[2] / 10) as u8];
            }
        }
        let range = |profile: [Rgb; 6]| {
            let end = |pick: fn(u8, u8) -> u8| {
                from_fn(|c| profile.iter().map(|p| p[c]).fold(profile[0][c], pick))
            };
            contrast(end(u8::min), end(u8::max))
        };
        Look {
            ground: self.ground(),
            rim: profiles.map(|profile| [profile[2], profile[3], profile[4]]),
            borders: profiles.map(range),
        }
    }

    /// The network's input. It must agree with `features` in the trainer.
    pub fn features(&self, ground: Rgb) -> Features {
        let mut planes = [[[0_i16; 3]; PATCH]; PATCH];
        for (plane, pixel) in planes.as_flattened_mut().iter_mut().zip(self.0.as_flattened()) {
            let change = |channel: usize| i16::from(pixel[channel]) - i16::from(ground[channel]);
            let (red, green, blue) = (change(0), change(1), change(2));
            let size = red.abs() + 2 * green.abs() + blue.abs();
            *plane = [size, red + 2 * green + blue, 2 * (red - green)];
        }
        let middle = planes[6..18].iter().flat_map(|row| &row[6..18]);
        let most = middle.map(|pixel| pixel[0]).fold(4 * 32, i16::max);
        let gain = (UNIT as i32 * 4096 / i32::from(most)) as i16;
        let mut features = [[[0; 3]; PATCH]; PATCH];
        let values = planes.as_flattened().as_flattened();
        for (feature, &value) in
            features.as_flattened_mut().as_flattened_mut().iter_mut().zip(values)
        {
            let scaled = ((i32::from(value) * i32::from(gain) + 2048) >> 12) as i16;
            *feature = scaled.clamp(-120, 120) as i8;
        }
        features
    }

    /// The mean contrast with `other` over the `depth` lines of the cell that lie along `side`.
    pub fn contrast_along(&self, other: &Self, side: Side, depth: usize) -> f32 {
        let mut sum = 0;
        for line in 2..2 + depth {
            let across = if side.out < 0 { line } else { PATCH - 1 - line };
            for along in 2..2 + CELL {
                let (x, y) = if side.axis == 0 { (across, along) } else { (along, across) };
                sum += u32::from(contrast(self.0[y][x], other.0[y][x]));
            }
        }
        sum as f32 / (depth * CELL) as f32
    }
}
