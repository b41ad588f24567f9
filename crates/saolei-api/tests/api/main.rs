//! The crate as its users see it.

mod text;
mod wire;
