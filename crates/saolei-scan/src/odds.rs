//! Solvers write odds on covered cells, and those of one digit could pass for numbers.

use saolei_rules::Grid;

use crate::network::Class;
use crate::patch::{Features, PATCH, UNIT};
use crate::survey::Sight;

/// Takes the digits that are much smaller than the largest for marks. Says whether there were any.
pub(crate) fn unmask_small_digits(sights: &mut Grid<Sight>) -> bool {
    let measure = |cell| match &sights[cell] {
        Sight { features: Some(features), verdict, .. }
            if matches!(verdict.class, Class::Digit(_)) =>
        {
            Some((height(features), cell))
        }
        _ => None,
    };
    let mut digits: Vec<_> = sights.size().cells().filter_map(measure).collect();
    digits.sort_unstable_by_key(|&(height, _)| std::cmp::Reverse(height));
    // The very largest may have run into a border.
    let Some(&(full, _)) = digits.get(2) else { return false };
    digits.retain(|&(height, _)| 4 * height < 3 * full);
    for &(_, cell) in &digits {
        let verdict = &mut sights[cell].verdict;
        (verdict.class, verdict.chance, verdict.runner_up) =
            (Class::Mark, 1.0, (Class::Other, 0.0));
    }
    !digits.is_empty()
}

/// The rows of ink that run through the middle of a patch without a break.
fn height(features: &Features) -> usize {
    let has_ink =
        |&y: &usize| features[y][8..16].iter().any(|pixel| f32::from(pixel[0]) > 0.4 * UNIT);
    (3..PATCH / 2).rev().take_while(has_ink).count()
        + (PATCH / 2..PATCH - 3).take_while(has_ink).count()
}
