//! Finds the marks in a picture: connected pixels that are all darker, or all lighter, than their
//! surroundings. On a board they are digits, flags, faces and bevels, whatever the skin.

use crate::picture::{Picture, luma};

/// A pixel is compared with the mean of the square that reaches this far from it.
const REACH: usize = 5;
const WINDOW: usize = 2 * REACH + 1;
const LARGEST: u32 = 96;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Blob {
    /// The bounding box, with `end` just beyond it.
    pub start: [u32; 2],
    pub end: [u32; 2],
    pub area: u32,
    pub is_dark: bool,
}

impl Blob {
    pub fn length(&self, axis: usize) -> u32 {
        self.end[axis] - self.start[axis]
    }

    pub fn centre(&self) -> [f32; 2] {
        [0, 1].map(|axis| (self.start[axis] + self.end[axis]) as f32 / 2.0)
    }

    pub fn resembles(&self, other: &Self) -> bool {
        let near = |a: u32, b: u32, slack, part| a.abs_diff(b) <= slack + a.max(b) / part;
        self.is_dark == other.is_dark
            && near(self.length(0), other.length(0), 1, 8)
            && near(self.length(1), other.length(1), 1, 12)
            && near(self.area, other.area, 3, 4)
    }

    fn absorb(&mut self, other: Self) {
        self.start = [0, 1].map(|axis| self.start[axis].min(other.start[axis]));
        self.end = [0, 1].map(|axis| self.end[axis].max(other.end[axis]));
        self.area += other.area;
    }

    fn could_fill_a_cell(&self) -> bool {
        let (width, height) = (self.length(0), self.length(1));
        (5..=LARGEST).contains(&height) && height <= 7 * width && 2 * width <= 3 * height
    }
}

struct Run {
    start: u32,
    end: u32,
    is_dark: bool,
    blob: usize,
}

/// The blobs that stand out by more than `threshold`, and have a shape that a cell could hold.
pub(crate) fn find(picture: &Picture, threshold: u8) -> Vec<Blob> {
    joined(picture, threshold, 0)
}

/// The same, if pixels that meet at a corner are joined, as in the thin strokes of type.
pub(crate) fn letters(picture: &Picture, threshold: u8) -> Vec<Blob> {
    joined(picture, threshold, 1)
}

fn joined(picture: &Picture, threshold: u8, reach: u32) -> Vec<Blob> {
    let (mut blobs, mut parents) = (Vec::<Blob>::new(), Vec::new());
    let (mut above, mut runs) = (Vec::<Run>::new(), Vec::new());
    for_each_row(picture, threshold, |y, signs| {
        let (mut x, mut first_above) = (0, 0);
        while x < signs.len() {
            if signs[x..].first_chunk() == Some(&[0; 8]) {
                x += 8;
                continue;
            }
            let (sign, start) = (signs[x], x as u32);
            x += signs[x..].iter().take_while(|&&other| other == sign).count();
            if sign == 0 {
                continue;
            }
            let (end, is_dark) = (x as u32, sign < 0);
            let piece = Blob { start: [start, y], end: [end, y + 1], area: end - start, is_dark };
            first_above +=
                above[first_above..].iter().take_while(|run| run.end + reach <= start).count();
            let touching = above[first_above..].iter().take_while(|run| run.start < end + reach);
            let mut joined = None;
            for run in touching.filter(|run| run.is_dark == is_dark) {
                let other = root(&mut parents, run.blob);
                let blob = *joined.get_or_insert(other);
                if blob != other {
                    parents[other] = blob;
                    let other = blobs[other];
                    blobs[blob].absorb(other);
                }
            }
            match joined {
                Some(blob) => blobs[blob].absorb(piece),
                None => {
                    parents.push(blobs.len());
                    blobs.push(piece);
                }
            }
            runs.push(Run { start, end, is_dark, blob: joined.unwrap_or(blobs.len() - 1) });
        }
        std::mem::swap(&mut above, &mut runs);
        runs.clear();
    });
    let whole = blobs.into_iter().enumerate().filter(|&(index, _)| parents[index] == index);
    whole.map(|(_, blob)| blob).filter(Blob::could_fill_a_cell).collect()
}

fn root(parents: &mut [usize], mut blob: usize) -> usize {
    while parents[blob] != blob {
        parents[blob] = parents[parents[blob]];
        blob = parents[blob];
    }
    blob
}

/// Gives each row as -1 where it is dark, 1 where it is light, and 0 elsewhere.
fn for_each_row(picture: &Picture, threshold: u8, mut visit: impl FnMut(u32, &[i8])) {
    let (width, height) = (picture.width, picture.height);
    let mut grey = Vec::with_capacity(width * height);
    (0..height).for_each(|y| grey.extend(picture.row(y).iter().map(|&pixel| luma(pixel))));
    let row = |y: usize| &grey[y.saturating_sub(REACH).min(height - 1) * width..][..width];
    // Sums of a window's column, with the end ones repeated. A whole window's sum fits in an i16.
    let mut columns = vec![0_i16; width + 2 * REACH];
    for y in 0..WINDOW {
        columns[REACH..].iter_mut().zip(row(y)).for_each(|(sum, &new)| *sum += i16::from(new));
    }
    let (mut signs, mut sums) = (vec![0; width], vec![0_i16; width]);
    let count = (WINDOW * WINDOW) as i16;
    let margin = i16::from(threshold) * count;
    for y in 0..height {
        let (first, last) = (columns[REACH], columns[REACH + width - 1]);
        columns[..REACH].fill(first);
        columns[REACH + width..].fill(last);
        sums.fill(0);
        for shift in 0..WINDOW {
            sums.iter_mut().zip(&columns[shift..]).for_each(|(sum, column)| *sum += column);
        }
        for ((sign, &value), sum) in signs.iter_mut().zip(row(y + REACH)).zip(&sums) {
            let excess = i16::from(value) * count - sum;
            *sign = i8::from(excess > margin) - i8::from(excess < -margin);
        }
        visit(y as u32, &signs);
        for ((sum, &old), &new) in columns[REACH..].iter_mut().zip(row(y)).zip(row(y + WINDOW)) {
            *sum += i16::from(new) - i16::from(old);
        }
    }
}
