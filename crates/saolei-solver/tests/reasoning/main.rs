//! Deduction, no-guess boards and the coach, checked against a naive solver.

mod deduce;
mod fair;
mod generate;
mod hint;
mod naive;
mod positions;
mod review;
mod techniques;
mod unavoidable;
