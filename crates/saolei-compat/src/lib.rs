//! A use of every public item of each release. If this crate does not compile, a change has broken
//! users' code: mend the change, not this. `docs/stability.md` has the policy.

// Nothing here is run, and `freeze.py` wrote it for the compiler alone.
#![allow(dead_code, deprecated, irrefutable_let_patterns, unreachable_patterns, clippy::all)]

mod v0_1 {
    mod formats;
    mod rules;
    mod solver;
}

trait Same<T> {}

impl<T> Same<T> for T {}

/// Takes exactly a `T`, where a plain `&T` would also take whatever dereferences to one.
fn is<T>(_: &impl Same<T>) {}
