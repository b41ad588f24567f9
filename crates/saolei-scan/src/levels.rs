//! The usual levels, whose sizes are evidence of where a board ends.

use saolei_rules::Size;

/// The sides and mines of the usual levels, Google's among them.
const LEVELS: [([u16; 2], i32); 7] = [
    ([8, 8], 10),
    ([9, 9], 10),
    ([8, 10], 10),
    ([16, 16], 40),
    ([14, 18], 40),
    ([16, 30], 99),
    ([20, 24], 99),
];

/// The mines of the usual level that has this size, either way round.
pub(crate) fn usual_total(size: Size) -> Option<i32> {
    let sides = [size.width().min(size.height()), size.width().max(size.height())];
    LEVELS.iter().find(|level| level.0 == sides).map(|level| level.1)
}

/// Whether this is the size of a usual level, and too large to come about by chance.
pub(crate) fn is_telling(size: Size) -> bool {
    usual_total(size).is_some_and(|mines| mines > 10)
}
