//! The crate as its users see it.

mod boards;
mod checker;
mod habits;
mod hints;
mod losses;
mod study;
mod text;
mod walks;
mod wire;
