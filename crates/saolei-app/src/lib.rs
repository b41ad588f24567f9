//! All that the page does without a DOM, so that it can be tested natively.
//!
//! This crate is internal: its API may change in any release. The formats in [`records`] and
//! [`settings`] may not, because players have stored them.

pub mod coach;
pub mod input;
pub mod layout;
pub mod messages;
pub mod play;
pub mod position;
pub mod records;
pub mod settings;
pub mod text;
pub mod worker;
