//! Readers and writers for the replay, board and position files of Minesweeper programs.
//!
//! ```
//! use saolei_formats::{Format, read, write};
//!
//! let document = read(b"b=0503&m=g01", None)?;
//! assert_eq!(document.minefield().unwrap().to_string(), "*....\n.....\n....*");
//!
//! let written = write(&document, Format::Mbf)?;
//! assert_eq!(written.bytes, [5, 3, 0, 2, 0, 0, 4, 2]);
//! assert!(written.losses.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! No input makes a reader panic, and memory grows with a file's real length, never with a count
//! that it claims. `docs/formats.md` lists the formats.

mod cause;
pub mod challenge;
mod codec;
mod csv;
mod cursor;
mod document;
mod error;
mod format;
pub mod link;
mod loss;
mod mode;
mod mouse;
mod parse;
mod position;
mod read;
mod replay;
mod sketch;
mod start_time;
mod text;
mod typed;
mod write;

pub use cause::Cause;
pub use csv::csv_field;
pub use document::{Board, Document};
pub use error::{Fault, Place, ReadError};
pub use format::Format;
pub use loss::Loss;
pub use mode::Mode;
pub use parse::ParseError;
pub use position::Position;
pub use read::{MAX_FILE_BYTES, Reader, read};
pub use replay::Replay;
pub use sketch::{Count, Sign, Sketch};
pub use start_time::StartTime;
pub use typed::{Reading, Remark, Symbol};
pub use write::{WriteError, Written, write};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
