//! All that a report needs of one game, in a few hundred bytes.

use saolei_rules::Recording;
use serde::{Deserialize, Serialize};

use super::costs::{attended, charges, took};
use super::{Split, Timing, Topic};

/// One game's share of a [`Season`](super::Season).
///
/// It is made to be cached. Its meaning holds for one [`VERSION`](Self::VERSION), so keep that
/// with it, and work it out again when that changes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameHabits {
    pub(super) time: Split,
    pub(super) away_ms: u64,
    pub(super) is_won: bool,
    pub(super) cleared: u16,
    pub(super) overlooked: u32,
    pub(super) entries: Vec<Entry>,
}

/// What one topic came to in one game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    /// The topic's index.
    pub(super) topic: u8,
    pub(super) count: u32,
    pub(super) cost_ms: i64,
    /// The dearest time that it came up: the cost, the event, and when the wait for it began.
    pub(super) worst: (u32, u32, u32),
    /// For a technique, what each move took.
    pub(super) times_ms: Vec<u32>,
}

impl GameHabits {
    /// It changes whenever the method or the encoding does.
    pub const VERSION: u8 = 3;

    /// Analyses a game. The work is bounded: on a huge board, late guesses may go unjudged.
    pub fn of(recording: &Recording) -> Self {
        let timing = Timing::of(recording);
        let mut topics = vec![(Entry::default(), 0.0); Topic::COUNT];
        for charge in charges(&timing) {
            let Some(index) = charge.topic.index() else { continue };
            let (entry, cost_ms) = &mut topics[index];
            entry.count += 1;
            entry.worst =
                entry.worst.max((charge.cost_ms as u32, charge.event as u32, charge.time_ms));
            *cost_ms += charge.cost_ms;
        }
        for made in &timing.moves {
            if let Some(index) = made.technique.and_then(|used| Topic::Technique(used).index()) {
                topics[index].0.times_ms.push(took(made) as u32);
            }
        }
        let entries = (0..).zip(topics).filter(|(_, (entry, _))| entry.count > 0);
        let entries = entries.map(|(topic, (entry, cost))| Entry {
            topic,
            cost_ms: f64::round(cost) as i64,
            ..entry
        });
        let (time, away_ms) = attended(&timing);
        Self {
            time,
            away_ms,
            is_won: timing.is_won,
            cleared: timing.cleared,
            overlooked: timing.overlooked,
            entries: entries.collect(),
        }
    }

    /// Whether a game with so many `clicks` was given up as soon as it was begun. Speed players do
    /// that all day, and such games would crowd the others out of a period, so callers leave them out.
    pub fn is_restart(is_finished: bool, clicks: u32) -> bool {
        !is_finished && clicks < 10
    }

    /// Whether a topic came up.
    pub fn has(&self, topic: Topic) -> bool {
        self.entries.iter().any(|entry| Some(entry.topic.into()) == topic.index())
    }
}
