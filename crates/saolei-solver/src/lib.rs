//! An exact Minesweeper solver: reasons, odds, guessing and no-guess boards.

pub mod coach;
pub mod deduce;
pub mod generate;
