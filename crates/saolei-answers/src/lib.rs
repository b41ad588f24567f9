//! The answers that Saolei gives to scripts, written once so that the command line, Python and
//! JavaScript say the same.
//!
//! They are the replies of `saolei-api`, with a script's budget and in the JSON of `docs/cli.md`.
//! That JSON is stable. This crate's Rust API is internal, and may change in any release.

pub mod boards;
pub mod clicks;
mod error;
pub mod facts;
pub mod lesson;
pub mod read;
pub mod review;
pub mod solve;

pub use self::error::{Dialect, Error, Kind};
