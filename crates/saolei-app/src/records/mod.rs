//! What is kept: games, their summaries, statistics and backups. `docs/storage.md` gives the formats.

pub mod backup;
pub mod chart;
mod envelope;
pub mod history;
mod record;
pub mod stats;
pub mod wire;

pub use envelope::{Unreadable, fingerprint, open, seal};
pub use history::{Outcome, Summary};
pub use record::{About, Mode, Origin, Record};
