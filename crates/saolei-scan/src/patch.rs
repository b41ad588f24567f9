//! A cell cut out at one fixed size, and what is measured on it.

use std::array::from_fn;

use crate::picture::{Rgb, contrast};
use crate::pyramid::Pyramid;

/// The pixels across a cell, and across a patch, which has a margin of two.
pub(crate) const CELL: usize = 20;
pub(crate) const PATCH: usize = 24;
/// The value in [`Features`] that the network takes as 1.
pub(crate) const UNIT: f32 = 80.0;

/// For each pixel: how far it is from the ground's colour, how much lighter, and how much redder.
pub(crate) type Features = [[[i8; 3]; PATCH]; PATCH];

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
        let rims = self.rim.as_flattened().iter().zip(other.rim.as_flattened());
        let rim: u32 = rims.map(|(&a, &b)| u32::from(contrast(a, b))).sum();
        rim as f32 / 12.0 + f32::from(contrast(self.ground, other.ground))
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
        Self(taps(1, picture.height).map(|(above, below, down)| {
            let (above, below) = (picture.row(above), picture.row(below));
            columns.map(|(left, right, across)| {
                let along = |row: &[Rgb]| blend(wide(row[left]), wide(row[right]), across);
                let word = blend(along(above), along(below), down);
                [word as u8, (word >> 20) as u8, (word >> 40) as u8]
            })
        }))
    }

    /// The median colour of a ring that lies inside most borders and outside most glyphs.
    fn ground(&self) -> Rgb {
        from_fn(|channel| {
            let (mut ring, mut count) = ([0; 112], 0);
            for y in 4..20 {
                for x in (4..20).filter(|x| !(6..18).contains(x) || !(6..18).contains(&y)) {
                    ring[count] = self.0[y][x][channel];
                    count += 1;
                }
            }
            *ring.select_nth_unstable(count / 2).1
        })
    }

    /// Whether the middle is all of one colour, so that it can hold no glyph.
    pub fn is_plain(&self) -> bool {
        let middle = self.0[PATCH / 2][PATCH / 2];
        self.0[6..18].iter().all(|row| row[6..18].iter().all(|&pixel| contrast(pixel, middle) < 10))
    }

    pub fn look(&self) -> Look {
        // The mean colour along each side, from the patch's edge inwards.
        let profiles: [[Rgb; 6]; 4] = from_fn(|side| {
            from_fn(|depth| {
                let across = if side % 2 == 0 { depth } else { PATCH - 1 - depth };
                let mut sum = [0_u16; 3];
                for along in 7..17 {
                    let pixel =
                        if side < 2 { self.0[along][across] } else { self.0[across][along] };
                    sum = from_fn(|channel| sum[channel] + u16::from(pixel[channel]));
                }
                sum.map(|sum| (sum / 10) as u8)
            })
        });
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
        let planes = self.0.map(|row| {
            row.map(|pixel| {
                let [red, green, blue] = from_fn(|c| i32::from(pixel[c]) - i32::from(ground[c]));
                [
                    red.abs() + 2 * green.abs() + blue.abs(),
                    red + 2 * green + blue,
                    2 * (red - green),
                ]
            })
        });
        let middle = planes[6..18].iter().flat_map(|row| &row[6..18]);
        let gain = (UNIT as i32 * 4096) / middle.map(|pixel| pixel[0]).fold(4 * 32, i32::max);
        let scaled = |value: i32| ((value * gain + 2048) >> 12).clamp(-120, 120) as i8;
        planes.map(|row| row.map(|pixel| pixel.map(scaled)))
    }
}
