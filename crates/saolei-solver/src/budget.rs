//! Limits on work and memory that are the same on every machine.

use crate::error::Stop;

/// How much work and memory one answer may take.
///
/// A step is a few nanoseconds of work. The memory is that of the search, on top of a few dozen
/// bytes for each cell of the board. The default allows about two seconds and 400 MB.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Budget {
    pub(crate) steps: u64,
    pub(crate) bytes: u64,
}

impl Budget {
    /// For a player who is waiting: about a fifth of a second and 64 MB.
    pub const INTERACTIVE: Self = Self::new(50_000_000, 64 << 20);

    /// A budget of `steps` steps and `bytes` bytes.
    pub const fn new(steps: u64, bytes: u64) -> Self {
        Self { steps, bytes }
    }

    /// The steps allowed.
    pub const fn steps(self) -> u64 {
        self.steps
    }

    /// The bytes allowed.
    pub const fn bytes(self) -> u64 {
        self.bytes
    }

    /// Takes `steps` out of what is left.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        let left = self.steps.checked_sub(steps);
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(Stop::Budget)
    }

    /// Checks that `bytes` may be held at once. Indexes have 32 bits, which caps any budget.
    #[inline]
    pub(crate) fn hold(&self, bytes: u64) -> Result<(), Stop> {
        if bytes <= self.bytes.min(2 << 30) { Ok(()) } else { Err(Stop::Budget) }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(600_000_000, 400 << 20)
    }
}
