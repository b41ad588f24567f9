//! Translations.
//!
//! A language is a folder of `locales/`, whose files hold `key = text` lines with `{name}` for
//! values. A key may have a twin for each [`Plural`] category, which the value named `n` picks.
//!
//! ```
//! use saolei_api::text::{Catalog, Plural};
//!
//! let source = "left = {n} mines are left.\nleft.one = One mine is left.";
//! let catalog = Catalog::parse(source, |n| if n == 1 { Plural::One } else { Plural::Other });
//! assert_eq!(catalog.fill("left", &[("n", &3)]), "3 mines are left.");
//! assert_eq!(catalog.fill("left", &[("n", &1)]), "One mine is left.");
//! ```

#[cfg(feature = "bundled")]
mod bundled;
mod catalog;
mod numbers;
mod syntax;

pub use self::catalog::{Catalog, Plural, Values};
#[doc(hidden)]
pub use self::numbers::{chance, fixed, percent, ratio, seconds};
