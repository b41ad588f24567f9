//! Reads pictures that the tests draw, in lettering and skins that the network never saw.

mod boards;
mod draw;
#[cfg(feature = "decode")]
mod files;
mod refusals;
