//! The game being played, and a game being watched.

mod clock;
mod journal;
mod session;
mod viewer;

pub use journal::Save;
pub use session::{Effect, Need, Session};
pub use viewer::Viewer;
