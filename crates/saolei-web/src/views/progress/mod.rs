//! Progress: the statistics and the history.

mod charts;
mod history;
mod statistics;

pub use history::view as history;
pub use statistics::view as statistics;
