//! Requests about where the time of games went. None of them fails.

use saolei_rules::Recording;

use super::{Request, request};
use crate::Error;
use crate::habits::{Drill, Timing, Topic, pose};

request! {
    /// Says how long each move of a game took, and what it needed.
    TimeMoves {
        /// The game.
        recording: Recording,
    }
}

impl Request for TimeMoves {
    type Reply = Timing;

    fn answer(&self) -> Result<Timing, Error> {
        Ok(Timing::of(&self.recording))
    }
}

request! {
    /// Makes a puzzle of the moment of a game at which a topic cost most. The reply is `None` if
    /// no such moment makes a fair one.
    PoseDrill {
        /// The game.
        recording: Recording,
        /// What to practise.
        topic: Topic,
    }
}

impl Request for PoseDrill {
    type Reply = Option<Drill>;

    fn answer(&self) -> Result<Self::Reply, Error> {
        Ok(pose(&self.recording, self.topic))
    }
}
