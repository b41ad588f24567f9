//! The picture at full size, half size and so on, so that large cells cost no more than small ones.

use std::borrow::Cow;

use crate::Picture;

pub(crate) struct Pyramid<'a> {
    pub levels: Vec<Cow<'a, Picture>>,
}

impl<'a> Pyramid<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let mut levels = vec![Cow::Borrowed(picture)];
        while let Some(last) = levels.last().filter(|last| last.width.min(last.height) >= 96) {
            levels.push(Cow::Owned(halved(last)));
        }
        Self { levels }
    }

    /// The full picture's width and height.
    pub fn lengths(&self) -> [f32; 2] {
        [self.levels[0].width as f32, self.levels[0].height as f32]
    }

    /// The largest level at which `length` is under `pixels`, and how many times smaller it is.
    pub fn level_for(&self, length: f32, pixels: f32) -> (&Picture, f32) {
        let last = self.levels.len() - 1;
        let level = (0..last).find(|level| length < pixels * (1 << level) as f32).unwrap_or(last);
        (&self.levels[level], (1 << level) as f32)
    }
}

fn halved(picture: &Picture) -> Picture {
    let (width, height) = (picture.width / 2, picture.height / 2);
    let (mut bytes, mut means) = (vec![0; 3 * width * height], vec![0; 6 * width]);
    for (y, row) in bytes.chunks_exact_mut(3 * width).enumerate() {
        let [upper, lower] = [2 * y, 2 * y + 1].map(|y| picture.row(y).as_flattened());
        // Averaging at every pixel and keeping every other is quicker, as it is done many at a time.
        let (left, right) = (upper.iter().zip(lower), upper[3..].iter().zip(&lower[3..]));
        for (mean, ((&a, &b), (&c, &d))) in means.iter_mut().zip(left.zip(right)) {
            *mean = ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8;
        }
        for (pixel, pair) in row.as_chunks_mut::<3>().0.iter_mut().zip(means.as_chunks::<6>().0) {
            pixel.copy_from_slice(&pair[..3]);
        }
    }
    Picture::from_rgb(width, height, bytes)
}
