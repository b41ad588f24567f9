//! What a season shows.

use serde::{Deserialize, Serialize};

use super::{Estimate, Split, Topic};
use crate::Grade;

/// Where the time of some games went, and what is most worth working on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// How many games there were.
    pub games: u64,
    /// How many were won.
    pub wins: u64,
    /// How many full boards they add up to, and at least one. A game that ended early is the share
    /// of its 3BV that it cleared, so a player's quick losses do not water their costs down.
    pub boards: f64,
    /// The time of all of them, in which no wait counts as more than 30 s.
    pub time: Split,
    /// What that leaves out.
    pub away_ms: u64,
    /// The moves of each grade, easiest first, and then the guesses.
    pub reasoning: Vec<(Option<Grade>, Pace)>,
    /// Each topic that came up, in the order of [`Topic::all`].
    pub lines: Vec<Line>,
    /// How often the player went five cells or more from a cell that one number showed to be safe.
    pub overlooked: u64,
    /// The dearest of the topics that are [established](Line::is_established): at most three. A
    /// second kind of loss is among them only if no other topic is left out for it.
    pub advice: Vec<Topic>,
    /// Whether the first of those is clearly dearer than every other topic.
    pub has_clear_lead: bool,
    /// The other topics that may well be as dear as one of those, dearest first.
    pub rivals: Vec<Topic>,
}

impl Report {
    /// With fewer games than this, there is no advice.
    pub const FEWEST_GAMES: u64 = 10;
    /// Nor is there with less play than this.
    pub const LEAST_PLAY_MS: u64 = 30_000;

    pub(super) fn suffices(games: u64, time: Split) -> bool {
        games >= Self::FEWEST_GAMES && time.total_ms() >= Self::LEAST_PLAY_MS
    }

    /// Whether there is enough play for advice.
    pub fn is_enough(&self) -> bool {
        Self::suffices(self.games, self.time)
    }

    /// The line of a topic, if it came up.
    pub fn line(&self, topic: Topic) -> Option<&Line> {
        self.lines.iter().find(|line| line.topic == topic)
    }

    /// The lines of [`Report::advice`], dearest first.
    pub fn advised(&self) -> impl Iterator<Item = &Line> {
        self.advice.iter().filter_map(|&topic| self.line(topic))
    }

    /// For drawing: the low end, the mean and the high end of a line's cost a board, from 0 to 1 on
    /// a scale that all the lines share.
    pub fn bar(&self, line: &Line) -> [f64; 3] {
        let end = |line: &Line, side: f64| {
            line.per_board.ms + side * line.per_board.margin_ms.unwrap_or(0.0)
        };
        let scale = self.lines.iter().map(|line| end(line, 1.0)).fold(1.0, f64::max);
        [-1.0, 0.0, 1.0].map(|side| end(line, side).max(0.0) / scale)
    }

    /// How many games were lost. The rest were won or left unfinished.
    pub fn losses(&self) -> u64 {
        self.lines
            .iter()
            .filter(|line| matches!(line.topic, Topic::Loss(_)))
            .map(|line| line.count)
            .sum()
    }

    /// How many games were neither won nor lost.
    pub fn unfinished(&self) -> u64 {
        self.games.saturating_sub(self.wins + self.losses())
    }
}

/// How long some moves took, each from the move before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pace {
    /// How many there were.
    pub moves: u64,
    /// The median, to three significant digits, if there were any.
    pub median_ms: Option<u32>,
    /// All of them together.
    pub total_ms: u64,
}

/// What one topic came to.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// The topic.
    pub topic: Topic,
    /// How often it came up.
    pub count: u64,
    /// In how many games.
    pub games: u64,
    /// For a technique, how long its moves took.
    pub pace: Option<Pace>,
    /// What it cost each time.
    pub each: Estimate,
    /// What it cost for each of [`Report::boards`], counting the games without it.
    pub per_board: Estimate,
    /// Whether it can be worked on, and its cost is neither trifling nor likely to be chance.
    pub is_established: bool,
    /// The dearest times that it came up, dearest first: at most three, from different games.
    pub moments: Vec<Moment>,
}

/// A moment of a game that is worth another look.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Moment {
    /// The number that the game was [added](super::Season::add) under.
    pub game: u64,
    /// The index of the click's event. For an overlooked cell, it is the move that left it.
    pub event: usize,
    /// When the wait for that click began, since the game's first.
    pub time_ms: u32,
    /// What it cost.
    pub cost_ms: u32,
}
