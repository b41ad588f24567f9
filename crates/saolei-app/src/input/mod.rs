//! From what devices and forms report to what the player meant.

mod custom;
mod mouse;
mod touch;

pub use custom::{CustomError, Field, MIN_SIDE, custom_level, most_mines, whole_number};
pub use mouse::{Modifiers, Mouse};
pub use touch::{Gesture, Touches};
