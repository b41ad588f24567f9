//! The small convolutional network that says what a patch shows. `trainer/` makes its weights.

use crate::patch::{Features, PATCH, UNIT};

const WEIGHTS: &[u8] = include_bytes!("weights.bin");
const CLASSES: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    /// From 0 to 9: counters need them all.
    Digit(u8),
    /// No glyph: covered, or open with no mine near.
    Blank,
    Flag,
    Mine,
    /// A question mark, a cross or odds.
    Mark,
    /// Not a cell, or not squarely one.
    Other,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Verdict {
    pub class: Class,
    pub chance: f32,
    pub runner_up: (Class, f32),
    /// How far the cell's centre is from the patch's, in cells.
    pub offset: [f32; 2],
}

impl Verdict {
    pub const PLAIN: Self =
        Self { class: Class::Blank, chance: 1.0, runner_up: (Class::Other, 0.0), offset: [0.0; 2] };

    /// The number of a cell, if that is what it surely shows.
    pub fn number(&self) -> Option<u8> {
        match self.class {
            Class::Digit(number @ 1..=8) if self.chance > 0.7 => Some(number),
            _ => None,
        }
    }
}

pub(crate) struct Network(Layer<16>, Layer<32>, Layer<48>, Layer<96>, Layer<{ CLASSES + 2 }>);

impl Network {
    pub fn load() -> Self {
        let bytes = &mut &WEIGHTS[..];
        Self(
            Layer::take(bytes, 4, 2, 3),
            Layer::take(bytes, 3, 2, 16),
            Layer::take(bytes, 3, 1, 32),
            Layer::take(bytes, 3, 1, 48),
            Layer::take(bytes, 1, 1, 96),
        )
    }

    pub fn judge(&self, features: &Features) -> Verdict {
        let values = features.as_flattened().as_flattened().iter();
        let image = Image { side: PATCH, values: values.map(|&x| f32::from(x) / UNIT).collect() };
        let image = self.1.apply(&self.0.apply(&image).rectified()).rectified();
        let image = self.3.apply(&self.2.apply(&image).rectified()).rectified();
        let outputs = self.4.apply(&image).values;

        let most = outputs[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; CLASSES] = std::array::from_fn(|class| (outputs[class] - most).exp());
        let total: f32 = odds.iter().sum();
        let [.., empty, covered, flag, mine, mark, other] = odds;
        let mut ranked: Vec<_> = (0..10).map(Class::Digit).zip(odds).collect();
        ranked.extend([(Class::Blank, empty + covered), (Class::Flag, flag), (Class::Mine, mine)]);
        ranked.extend([(Class::Mark, mark), (Class::Other, other)]);
        ranked.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
        Verdict {
            class: ranked[0].0,
            chance: ranked[0].1 / total,
            runner_up: (ranked[1].0, ranked[1].1 / total),
            offset: [outputs[CLASSES] / 10.0, outputs[CLASSES + 1] / 10.0],
        }
    }
}

/// A square of pixels in row order, each with all its channels.
struct Image {
    side: usize,
    values: Vec<f32>,
}

impl Image {
    fn rectified(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = value.max(0.0));
        self
    }
}

/// A convolution without padding, with `N` channels out.
struct Layer<const N: usize> {
    window: usize,
    stride: usize,
    channels: usize,
    biases: [f32; N],
    weights: Vec<[f32; N]>,
}

impl<const N: usize> Layer<N> {
    /// Reads each output's scale, each output's bias, and then the weights as signed bytes.
    fn take(bytes: &mut &[u8], window: usize, stride: usize, channels: usize) -> Self {
        let mut take = |length| bytes.split_off(..length).expect("the weights fit the layers");
        let [scales, biases] = [take(4 * N), take(4 * N)].map(|floats| -> [f32; N] {
            std::array::from_fn(|index| f32::from_le_bytes(floats.as_chunks().0[index]))
        });
        let scaled = |row: &[u8; N]| std::array::from_fn(|i| f32::from(row[i] as i8) * scales[i]);
        let weights =
            take(window * window * channels * N).as_chunks().0.iter().map(scaled).collect();
        Self { window, stride, channels, biases, weights }
    }

    fn apply(&self, image: &Image) -> Image {
        let side = (image.side - self.window) / self.stride + 1;
        let (mut values, run) = (Vec::with_capacity(side * side * N), self.window * self.channels);
        let mut active = vec![(0, 0.0); self.weights.len() + 1];
        for (y, x) in (0..side).flat_map(|y| (0..side).map(move |x| (y, x))) {
            // Most inputs are zero. Listing the others first avoids a branch that no one can predict.
            let mut count = 0;
            for line in 0..self.window {
                let start =
                    ((y * self.stride + line) * image.side + x * self.stride) * self.channels;
                for (index, &input) in image.values[start..][..run].iter().enumerate() {
                    active[count] = (line * run + index, input);
                    count += usize::from(input != 0.0);
                }
            }
            let mut sums = self.biases;
            for &(index, input) in &active[..count] {
                let weights = &self.weights[index];
                for output in 0..N {
                    sums[output] += input * weights[output];
                }
            }
            values.extend(sums);
        }
        Image { side, values }
    }
}
