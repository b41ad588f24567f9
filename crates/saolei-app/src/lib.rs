//! All that the page does without a DOM, so that it can be tested natively.
//!
//! [`app::App`] takes messages and answers with effects, and asks the browser for everything else
//! through [`platform::Platform`]. `docs/architecture.md` has the map.
//!
//! This crate is internal: its API may change in any release. What [`stored`] and [`settings`]
//! read may not, because players have stored it.

pub mod activities;
pub mod advice;
pub mod app;
pub mod coach;
pub mod context;
pub mod dialogs;
pub mod files;
pub mod history;
pub mod input;
pub mod jobs;
pub mod labels;
pub mod layout;
pub mod live;
pub mod platform;
pub mod policy;
pub mod record;
pub mod route;
pub mod scene;
pub mod session;
pub mod settings;
pub mod storage;
pub mod stored;
pub mod table;
pub mod text;
pub mod worker;
