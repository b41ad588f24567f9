//! The rules of Minesweeper: boards, moves, mouse handling and the figures that players quote.
//!
//! ```
//! use saolei_rules::{Action, Cell, FirstClick, Game, Level, Minefield, Rng, Tile};
//!
//! let start = Cell::new(4, 4);
//! let field = Minefield::random(Level::EXPERT, start, FirstClick::Opening, &mut Rng::new(7))?;
//! let mut game = Game::new(field);
//! game.apply(Action::Reveal(start));
//! assert_eq!(game.tile(start), Tile::Open(0));
//! # Ok::<(), saolei_rules::BoardError>(())
//! ```
//!
//! The crate reads no clock, file or entropy: times and seeds arrive as arguments.
//!
//! With the `serde` feature, cells, sizes, levels, minefields, clues, tiles, actions, recordings and
//! figures can be serialised. They are checked on the way in, as their constructors check them.

mod buttons;
mod clues;
mod error;
mod figures;
mod game;
mod grid;
mod level;
mod minefield;
mod parse;
mod playback;
mod rng;
#[cfg(feature = "serde")]
mod serial;
mod shape;
mod sides;
mod zini;

pub use buttons::{Held, Input};
pub use clues::Clues;
pub use error::BoardError;
pub use figures::{Clicks, Figures};
pub use game::{Action, Game, Status, Tile};
pub use grid::{Cell, Grid, Size};
pub use level::{FirstClick, Level};
pub use minefield::Minefield;
pub use parse::ParseError;
pub use playback::{Event, Move, Playback, Recording};
pub use rng::Rng;
pub use shape::{Progress, Shape};
pub use sides::Sides;
pub use zini::{greedy_moves, greedy_zini};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
