//! A Minesweeper solver and coach, as requests and replies that can cross any boundary.
//!
//! ```
//! use saolei_api::requests::GiveHint;
//! use saolei_api::{Advice, Position, Request};
//! use saolei_rules::Cell;
//!
//! let position: Position = serde_json::from_str(r#"{"mines": 2, "rows": ["...", "121"]}"#)?;
//! let hint = GiveHint::new(position, None, false).answer()?;
//! let Advice::Safe(proof) = &hint.advice else { panic!("a 1-2-1 has a safe cell") };
//! assert_eq!(proof.cell, Cell::new(1, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [Requests](requests), replies and [errors](Error) are plain data, and work in formats that
//! describe themselves, such as JSON, and in those that do not, such as postcard. No reply holds a
//! sentence: [`wording`] puts it into words last, in a language from [`text`]. A program that only
//! words replies does not link the solver.
//!
//! What these pages leave out is public only for Saolei's own page and program, and may change in
//! any release.

mod error;
mod file_error;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod habits;
#[cfg(feature = "scan")]
pub mod pictures;
mod position;
#[doc(hidden)]
pub mod records;
mod replies;
pub mod requests;
pub mod text;
pub mod wording;

#[doc(hidden)]
pub use saolei_formats::challenge;
pub use saolei_formats::{Count, Remark, Sign, Sketch, Symbol};
pub use saolei_rules::Sides;

pub use self::error::Error;
pub use self::file_error::{FileError, Problem};
pub use self::position::Position;
pub use self::replies::*;
pub use self::requests::Request;
pub use self::wording::{Mark, Marked, Step};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
