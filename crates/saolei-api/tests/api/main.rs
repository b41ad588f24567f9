//! The crate as its users see it.

mod boards;
mod hints;
mod losses;
mod study;
mod text;
mod wire;
