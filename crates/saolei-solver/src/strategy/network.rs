//! The small neural networks that judge guesses, and the arithmetic that they need.
//!
//! Nothing here calls the system's maths library, whose last digits differ between platforms.

/// A stored weight is a little-endian `i16`, in these units.
pub(super) const UNIT: f32 = 1.0 / 2048.0;

/// `IN` inputs, hidden layers of `A` and `B` rectified units, and one output, which also has a
/// direct weight on each input. The first input is always 1, and stands in for a bias.
#[derive(Debug, Clone)]
pub(super) struct Network<const IN: usize, const A: usize, const B: usize> {
    pub(super) weights: Vec<f32>,
}

impl<const IN: usize, const A: usize, const B: usize> Network<IN, A, B> {
    /// Where the weights of the second layer, the output and the direct path start, and the end.
    pub(super) const SECOND: usize = IN * A;
    pub(super) const OUTPUT: usize = Self::SECOND + A * B;
    pub(super) const DIRECT: usize = Self::OUTPUT + B;
    pub(super) const LEN: usize = Self::DIRECT + IN;

    pub(super) fn new(stored: &[u8]) -> Self {
        let weights = stored.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut weights: Vec<_> = weights.map(|weight| f32::from(weight) * UNIT).collect();
        weights.resize(Self::LEN, 0.0);
        Self { weights }
    }

    #[inline]
    pub(super) fn judge(&self, inputs: &[f32; IN]) -> f32 {
        self.trace(inputs).2
    }

    /// The values of both hidden layers, and the output.
    #[inline]
    pub(super) fn trace(&self, inputs: &[f32; IN]) -> ([f32; A], [f32; B], f32) {
        let weights = &self.weights[..Self::LEN];
        let first: [f32; A] = layer(inputs, &weights[..Self::SECOND]);
        let second: [f32; B] = layer(&first, &weights[Self::SECOND..Self::OUTPUT]);
        let output = dot(&second, &weights[Self::OUTPUT..Self::DIRECT]);
        (first, second, output + dot(inputs, &weights[Self::DIRECT..]))
    }
}

#[inline(always)]
fn layer<const OUT: usize>(inputs: &[f32], weights: &[f32]) -> [f32; OUT] {
    let mut sums = [0.0; OUT];
    for (&input, row) in inputs.iter().zip(weights.as_chunks::<OUT>().0) {
        for unit in 0..OUT {
            sums[unit] += input * row[unit];
        }
    }
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

/// The lengths must be multiples of four.
#[inline(always)]
pub(super) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        for lane in 0..4 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

/// The win chance that the judge's output stands for: half of `e` to that power, closely enough.
#[inline]
pub(super) fn win_chance(output: f32) -> f32 {
    let small = f64::from(output.clamp(-20.0, 1.0)) / 64.0;
    (0..6).fold(1.0 + small + small * small / 2.0, |power, _| power * power) as f32 / 2.0
}

/// The base-2 logarithm of a positive number, to within 0.01.
#[inline]
pub(super) fn log2(value: f64) -> f32 {
    let (bits, one) = (value.to_bits(), 1u64 << 52);
    let fraction = (bits % one) as f32 / one as f32;
    (bits >> 52) as f32 - 1023.0 + fraction + 0.3466 * fraction * (1.0 - fraction)
}
