//! Hints, verdicts and reviews.
