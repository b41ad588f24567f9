//! The crate as its users see it.

mod boards;
mod checker;
mod drills;
mod habits;
mod hints;
mod losses;
mod seasons;
mod study;
mod text;
mod walks;
mod wire;
