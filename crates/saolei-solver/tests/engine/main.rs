//! Odds, guessing and simulation, checked against brute force and reference values.

mod brute;
mod large;
mod odds;
mod play;
mod reference;
mod study;
