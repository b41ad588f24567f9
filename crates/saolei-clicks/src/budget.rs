//! Limits on work and memory that are the same on every machine.

use std::fmt;

use saolei_rules::Minefield;

/// How much one answer may take.
///
/// A step is a few nanoseconds of work. Reading the board and writing the moves come on top, and
/// take time and memory in proportion to its area. The default allows a few seconds and 256 MiB.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Budget {
    steps: u64,
    bytes: u64,
}

impl Budget {
    /// For a player who is waiting: about half a second and 64 MiB.
    pub const INTERACTIVE: Self = Self::new(100_000_000, 64 << 20);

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
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(1_000_000_000, 256 << 20)
    }
}

/// The answer needs more steps or memory than the budget allows, or more than any budget could.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfBudget;

impl fmt::Display for OutOfBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search for the fewest clicks ran out of its budget")
    }
}

impl std::error::Error for OutOfBudget {}

/// Counts work against a budget.
pub(crate) struct Meter {
    spent: u64,
    limit: u64,
    bytes: u64,
}

impl Meter {
    pub fn new(budget: Budget) -> Self {
        // The cap keeps every index within 32 bits, and every allocation within wasm's memory.
        Self { spent: 0, limit: budget.steps, bytes: budget.bytes.min(2 << 30) }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn left(&self) -> u64 {
        self.limit - self.spent
    }

    pub fn spend(&mut self, steps: u64) -> Result<(), OutOfBudget> {
        let fits = steps <= self.left();
        self.spent += steps.min(self.left());
        fits.then_some(()).ok_or(OutOfBudget)
    }

    /// Pays for reading `field`. One reading is free, so this is for callers that make many.
    pub fn read(&mut self, field: &Minefield) -> Result<(), OutOfBudget> {
        self.spend(1000 + 200 * field.size().area() as u64)
    }

    /// Checks that `bytes` may be held at once.
    pub fn hold(&self, bytes: u64) -> Result<(), OutOfBudget> {
        (bytes <= self.bytes).then_some(()).ok_or(OutOfBudget)
    }

    /// Runs `work` with at most `steps` of the steps that are left.
    pub fn ration<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = self.spent + steps.min(self.left());
        let result = work(self);
        self.limit = limit;
        result
    }
}
