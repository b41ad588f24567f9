//! Numbers of layouts.
//!
//! Counting only adds and multiplies numbers that are not negative, and neither type here
//! overflows or underflows where it is used. So a weight is zero exactly when no layout exists,
//! and certainty never rests on rounding.

use std::ops::{Add, AddAssign, Mul};

/// Up to this many undecided cells, every count fits an `f64`: it is below two to that power.
pub(crate) const NARROW_CELLS: u32 = 960;

pub(crate) trait Weight: Copy + Add<Output = Self> + AddAssign + Mul<Output = Self> {
    const ZERO: Self;
    const ONE: Self;
    /// The steps that one multiply and add costs.
    const COST: u64;

    /// Multiplies by zero or by a factor of moderate size.
    fn times(self, factor: f64) -> Self;
    fn is_zero(self) -> bool;
    /// The quotient by a weight that is not zero.
    fn over(self, whole: Self) -> f64;
}

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const COST: u64 = 1;

    #[inline]
    fn times(self, factor: f64) -> Self {
        self * factor
    }

    #[inline]
    fn is_zero(self) -> bool {
        self == 0.0
    }

    #[inline]
    fn over(self, whole: Self) -> f64 {
        self / whole
    }
}

/// `digits * BASE ^ power`, with `digits` zero or from 1 up to `BASE`.
///
/// The base is huge so that nearly all sums are of equal powers, and need no shift.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Wide {
    digits: f64,
    power: i32,
}

/// Two to the 256th.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    #[inline]
    fn carried(digits: f64, power: i32) -> Self {
        if digits >= BASE {
            Self { digits: digits / BASE, power: power + 1 }
        } else {
            Self { digits, power }
        }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.power == other.power {
            return Self::carried(self.digits + other.digits, self.power);
        }
        let (high, low) = if self.power > other.power { (self, other) } else { (other, self) };
        if high.power == low.power + 1 {
            Self::carried(high.digits + low.digits / BASE, high.power)
        } else {
            high
        }
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let digits = self.digits * other.digits;
        if digits == 0.0 { Self::ZERO } else { Self::carried(digits, self.power + other.power) }
    }
}

impl Weight for Wide {
    const ZERO: Self = Self { digits: 0.0, power: i32::MIN / 4 };
    const ONE: Self = Self { digits: 1.0, power: 0 };
    const COST: u64 = 1;

    #[inline]
    fn times(self, factor: f64) -> Self {
        let digits = self.digits * factor;
        if digits >= 1.0 {
            Self::carried(digits, self.power)
        } else if digits == 0.0 {
            Self::ZERO
        } else {
            Self { digits: digits * BASE, power: self.power - 1 }
        }
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, whole: Self) -> f64 {
        let shift = (self.power - whole.power).clamp(-6, 6);
        let factor = if shift < 0 { 1.0 / BASE } else { BASE };
        (0..shift.abs()).fold(self.digits / whole.digits, |quotient, _| quotient * factor)
    }
}

/// The weights of a cell being a mine and of its being clear.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Split<W> {
    pub(crate) mine: W,
    pub(crate) clear: W,
}

impl<W: Weight> Split<W> {
    pub(crate) const ZERO: Self = Self { mine: W::ZERO, clear: W::ZERO };

    /// The chance of a mine, which is 0 or 1 only when that is certain.
    #[inline]
    pub(crate) fn odds(self) -> f64 {
        if self.mine.is_zero() {
            0.0
        } else if self.clear.is_zero() {
            1.0
        } else {
            uncertain(self.mine.over(self.mine + self.clear))
        }
    }
}

/// Keeps `odds` off 0 and 1, which mean certainty.
#[inline]
pub(crate) fn uncertain(odds: f64) -> f64 {
    odds.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_beyond_a_float_are_still_not_certain() {
        let huge = (0..1000).fold(Wide::ONE, |weight, _| weight.times(1e6));
        let tiny = (0..1000).fold(Wide::ONE, |weight, _| weight.times(1e-6));
        assert!(((huge * tiny).over(Wide::ONE) - 1.0).abs() < 1e-9);
        assert!(Split { mine: tiny, clear: huge }.odds() > 0.0);
        assert!(Split { mine: huge, clear: tiny }.odds() < 1.0);
        assert_eq!(Split { mine: huge * Wide::ZERO, clear: tiny }.odds(), 0.0);
    }
}
