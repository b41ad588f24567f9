//! Deduction with reasons.
