//! Requests about where the time of games went. None of them fails.

use saolei_rules::{Cell, Recording};
use saolei_solver::{coach, odds};

use super::{BUDGET, Request, request};
use crate::habits::{Technique, Timing, Topic, charges};
use crate::{Drill, Error, Position, Puzzle};

/// How far from its move the area of a drill reaches.
const DRILL_REACH: u16 = 2;
/// How many of a game's moments are tried for a drill.
const DRILL_TRIES: usize = 8;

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
    /// no such moment makes one: for a technique, no safe cell of the area may need less.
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
        let timing = Timing::of(&self.recording);
        let mut moments = charges(&timing);
        moments.retain(|charge| charge.topic == self.topic && self.topic.has_drill());
        moments.sort_by(|one, other| other.cost_ms.total_cmp(&one.cost_ms));
        Ok(moments.iter().take(DRILL_TRIES).find_map(|charge| {
            let made = timing.moves.iter().find(|made| made.event == charge.event)?;
            let centre =
                if self.topic == Topic::Overlooked { made.at_hand? } else { made.action.cell() };
            let (puzzle, area) = self.pose(made.event, centre)?;
            Some(Drill { puzzle, area, event: made.event, took_ms: made.took.total_ms() as u32 })
        }))
    }
}

impl PoseDrill {
    /// The position before `event` as a puzzle, and the covered cells round `answer` to answer in.
    fn pose(&self, event: usize, answer: Cell) -> Option<(Puzzle, Vec<Cell>)> {
        let centre = off_centre(answer, event);
        let mut playback = self.recording.start();
        self.recording.events[..event].iter().for_each(|&event| _ = playback.feed(event));
        let (game, clues) = (playback.game(), playback.game().clues());
        let odds = odds::exact(&clues, BUDGET).ok()?;
        let flags = Vec::from_iter(game.flags().filter(|&flag| odds.is_mine(flag)));
        let is_search = self.topic == Topic::Search;
        let is_offered = |&cell: &Cell| {
            (is_search || cell.distance(centre) <= DRILL_REACH)
                && !game.is_open(cell)
                && !flags.contains(&cell)
        };
        let area = Vec::from_iter(game.size().cells().filter(is_offered));
        let mut safe = Vec::from_iter(area.iter().copied().filter(|&cell| odds.is_safe(cell)));
        // A blind click must be wrong more often than right.
        if 2 * safe.len() >= area.len() {
            return None;
        }
        safe.retain(|cell| cell.distance(centre) <= DRILL_REACH);
        let proofs =
            safe.iter().filter_map(|&cell| coach::why(&clues, &flags, cell, BUDGET).ok()?);
        let proof = proofs.min_by_key(|proof| {
            (proof.grade(), proof.cell.distance(answer), proof.shown().count())
        })?;
        if let Topic::Technique(technique) = self.topic
            && technique != Technique::NeedlessGuess
            && technique.grade() != Some(proof.grade())
        {
            return None;
        }
        Some((
            Puzzle::of(Position::from_clues(&clues, &flags), &odds, &proof),
            if is_search { Vec::new() } else { area },
        ))
    }
}

/// A cell at or beside `cell`, so that the middle of the area does not give the answer away.
fn off_centre(cell: Cell, seed: usize) -> Cell {
    let shift = |at: u16, by: usize| (at + (by % 3) as u16).saturating_sub(1);
    Cell::new(shift(cell.x, seed), shift(cell.y, seed / 3))
}
