//! What can be asked. The same request gets the same reply on every machine.

mod boards;
mod challenges;
mod clicks;
mod convert;
mod games;
mod habits;
mod positions;
mod practice;
mod study;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::boards::{Daily, MakePuzzle, NoGuess};
#[doc(hidden)]
pub use self::challenges::{PaceSolver, ReadChallenge, WriteChallenge};
#[doc(hidden)]
pub use self::clicks::CountClicks;
pub use self::clicks::{AuditClicks, EfficientBoard, FindShortest};
pub use self::games::{FindMistake, JudgeLoss, ReviewGame};
#[doc(hidden)]
pub use self::habits::{PoseDrill, TimeMoves};
pub use self::positions::{Analyse, GiveHint, NextMoves, Rescue};
#[doc(hidden)]
pub use self::practice::{Examine, MakeGuessPuzzle, PosePuzzle};
pub use self::study::{ReadSketch, Study};
use crate::Error;

/// Someone is waiting for most replies.
const BUDGET: saolei_solver::Budget = saolei_solver::Budget::INTERACTIVE;

/// A question, with the type of its reply.
pub trait Request: Serialize + DeserializeOwned {
    /// What it is answered with.
    type Reply: Serialize + DeserializeOwned;

    /// Works out the reply, within a bounded number of steps.
    ///
    /// # Errors
    /// Each request says when it fails.
    fn answer(&self) -> Result<Self::Reply, Error>;
}

/// Declares a request, and a `new` that takes its fields in order.
macro_rules! request {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$about])*
        #[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$note])* pub $field: $type,)*
        }

        impl $name {
            /// The request with these fields.
            pub fn new($($field: $type),*) -> Self {
                Self { $($field),* }
            }
        }
    };
}
pub(crate) use request;
