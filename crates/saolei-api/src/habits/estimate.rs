//! Means with their uncertainty.

use serde::{Deserialize, Serialize};

/// The normal quantile of a 95% interval.
pub(super) const Z_INTERVAL: f64 = 1.96;
/// The normal quantile that is passed by chance 5% / 24 of the time. Since 24 topics are tried, a
/// difference in time that is only noise becomes advice in at most 5% of reports.
pub(super) const Z_ADVICE: f64 = 2.866;

/// A mean time, as far as some games show it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub ms: f64,
    /// Half the width of its 95% interval, unless too few games had any part in it.
    pub margin_ms: Option<f64>,
}

/// Student's quantile for the normal quantile `z`, by the Cornish-Fisher expansion. From four
/// degrees of freedom up it is within 1%.
pub(super) fn student(z: f64, freedom: u64) -> f64 {
    let (square, freedom) = (z * z, freedom as f64);
    let polynomial = |terms: &[f64]| terms.iter().fold(0.0, |sum, term| sum * square + term) * z;
    let terms = [
        polynomial(&[79.0, 776.0, 1482.0, -1920.0, -945.0]) / 92160.0,
        polynomial(&[3.0, 19.0, 17.0, -15.0]) / 384.0,
        polynomial(&[5.0, 16.0, 3.0]) / 96.0,
        polynomial(&[1.0, 1.0]) / 4.0,
    ];
    z + terms.iter().fold(0.0, |sum, term| (sum + term) / freedom)
}

/// The standard error of the mean of `count` values, given their sum and that of their squares.
pub(super) fn standard_error(count: u64, sum: f64, squares: f64) -> f64 {
    let count = count as f64;
    ((squares - sum * sum / count).max(0.0) / (count * (count - 1.0))).sqrt()
}

#[cfg(test)]
mod tests {
    use super::super::Topic;
    use super::*;

    #[test]
    fn quantiles_match_the_tables() {
        for (z, freedom, table) in
            [(1.96, 4, 2.776), (1.96, 30, 2.042), (2.807, 4, 5.598), (2.807, 9, 3.690)]
        {
            assert!((student(z, freedom) / table - 1.0).abs() < 0.01, "{z} with {freedom}");
        }
        assert_eq!(Topic::all().filter(|topic| topic.is_advisable()).count(), 24, "see Z_ADVICE");
    }
}
