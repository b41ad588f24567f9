//! A use of every public item of each release. If this crate does not compile, a change has broken
//! users' code: mend the change, not this. `docs/stability.md` has the policy.

// Nothing here is run, and `freeze.py` wrote it for the compiler alone.
#![allow(unused, deprecated, irrefutable_let_patterns, clippy::all)]

mod v0_1 {
    mod formats;
    mod rules;
    mod solver;
}

/// What it added.
#[rustfmt::skip]
mod v0_1_1 {
    mod bare {
        mod clicks;
        mod formats;
        mod rules;
        mod scan;
        mod solver;
    }

    #[cfg(feature = "full")]
    mod full {
        mod api;
        mod clicks;
        mod formats;
        mod rules;
        mod scan;
        mod solver;

        use saolei_api::{Error, Request};

        fn answer<R: Request>(request: &R) -> Result<impl serde::Serialize + serde::de::DeserializeOwned, Error> {
            request.answer()
        }

        #[derive(serde::Serialize, serde::Deserialize)]
        struct UsersOwn;

        impl Request for UsersOwn {
            type Reply = ();

            fn answer(&self) -> Result<(), Error> {
                Ok(())
            }
        }
    }
}

trait Same<T> {}

impl<T> Same<T> for T {}

/// Takes exactly a `T`, where a plain `&T` would also take whatever dereferences to one.
fn is<T>(_: &impl Same<T>) {}
