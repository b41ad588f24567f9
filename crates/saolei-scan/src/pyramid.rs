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
    let (mut bytes, mut sums) = (vec![0; 3 * width * height], vec![0_u16; 6 * width]);
    for (y, row) in bytes.chunks_exact_mut(3 * width).enumerate() {
        let (upper, lower) = (picture.row(2 * y), picture.row(2 * y + 1));
        for ((sum, &a), &b) in sums.iter_mut().zip(upper.as_flattened()).zip(lower.as_flattened()) {
            *sum = u16::from(a) + u16::from(b);
        }
        for (pixel, pair) in row.as_chunks_mut().0.iter_mut().zip(sums.as_chunks::<6>().0) {
            *pixel = [0, 1, 2].map(|channel| ((pair[channel] + pair[channel + 3] + 2) / 4) as u8);
        }
    }
    Picture::from_rgb(width, height, bytes)
}
