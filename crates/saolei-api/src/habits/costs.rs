//! What each move, wasted click and loss of one game cost.
//!
//! A move is measured against the same game's moves from one number, so that a slow day or a year
//! of progress moves both alike. The yardstick is a mean, so with the times dealt out at random
//! every cost averages zero.

use std::ops::Range;

use saolei_rules::Action;

use super::clock::{CLOSE, FAR};
use super::{Split, Technique, TimedMove, Timing, Topic};

/// A longer wait is a break. It counts as this long in the time, and says nothing of its move.
pub(crate) const LONGEST_MOVE_MS: u64 = 30_000;
/// A move that opens this many cells leaves something to read.
const MUCH_NEWS: u32 = 6;
/// The place of chords among the actions, after reveals and flags.
const CHORD: usize = 2;

/// One time that a topic came up.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Charge {
    pub(crate) topic: Topic,
    /// The event to look at. For an overlooked cell, it is the move that left it.
    pub(crate) event: usize,
    /// When the wait for that event began.
    pub(crate) time_ms: u32,
    /// It is negative for a move that was quicker than its like.
    pub(crate) cost_ms: f64,
}

/// A game's time with each break cut short, and how much that leaves out.
pub(super) fn attended(timing: &Timing) -> (Split, u64) {
    let mut last = timing.time.thinking_ms;
    let mut away_ms = 0;
    for Split { thinking_ms, moving_ms, clicking_ms } in timing.moves.iter().map(|made| made.took) {
        last -= thinking_ms;
        let excess = (thinking_ms + moving_ms + clicking_ms).saturating_sub(LONGEST_MOVE_MS);
        away_ms += excess.min(thinking_ms);
    }
    // An unfinished game may run on after its last move.
    away_ms += last.saturating_sub(LONGEST_MOVE_MS);
    (Split { thinking_ms: timing.time.thinking_ms - away_ms, ..timing.time }, away_ms)
}

/// Mean times of the moves from one number, by likeness.
#[derive(Default)]
struct Yardstick {
    /// The count and the total, by distance, by news and by action.
    kinds: [[[(u32, u64); 3]; 2]; 4],
}

fn likeness(made: &TimedMove) -> (usize, usize, usize) {
    let distance = match made.distance {
        0..=1 => 0,
        2 => 1,
        3..FAR => 2,
        FAR.. => 3,
    };
    let action = match made.action {
        Action::Reveal(_) => 0,
        Action::Mark(_) => 1,
        Action::Chord(_) => CHORD,
    };
    (distance, usize::from(made.news >= MUCH_NEWS), action)
}

pub(super) fn took(made: &TimedMove) -> u64 {
    made.took.total_ms().min(LONGEST_MOVE_MS)
}

/// Whether a move can be a yardstick.
fn is_plain(made: &TimedMove) -> bool {
    made.technique == Some(Technique::OneNumber) && !is_break(made)
}

fn is_break(made: &TimedMove) -> bool {
    made.took.total_ms() > LONGEST_MOVE_MS
}

fn mean(kinds: impl IntoIterator<Item = (u32, u64)>) -> Option<f64> {
    let (count, total) =
        kinds.into_iter().fold((0, 0), |sum, kind| (sum.0 + kind.0, sum.1 + kind.1));
    (count > 0).then(|| total as f64 / f64::from(count))
}

impl Yardstick {
    fn of(moves: &[TimedMove]) -> Self {
        let mut yardstick = Self::default();
        for made in moves.iter().filter(|made| is_plain(made)) {
            let (distance, news, action) = likeness(made);
            let kind = &mut yardstick.kinds[distance][news][action];
            *kind = (kind.0 + 1, kind.1 + took(made));
        }
        yardstick
    }

    /// What such a move takes when one number is enough. A single like move makes a noisy yardstick,
    /// which many games make up for, but unlike ones make a biased one, which they do not. A chord is
    /// so much quicker than any other move that the two are mixed last.
    fn usual(&self, (distance, news, action): (usize, usize, usize)) -> Option<f64> {
        let (as_far, all) = (&self.kinds[distance], self.kinds.as_flattened());
        let akin = if action == CHORD { CHORD..CHORD + 1 } else { 0..CHORD };
        let among = |kinds: &[[(u32, u64); 3]], actions: Range<usize>| {
            mean(kinds.iter().flat_map(|kind| &kind[actions.clone()]).copied())
        };
        mean([as_far[news][action]])
            .or_else(|| among(&as_far[news..=news], akin.clone()))
            .or_else(|| among(as_far, akin.clone()))
            .or_else(|| among(all, akin))
            .or_else(|| among(all, 0..CHORD + 1))
    }
}

/// The count and the total thinking of the moves close by from one number, by news and by action.
/// A chord after its flag takes no thought, and so says nothing of a far move of another kind.
fn thought_close_by(timing: &Timing) -> [[(u32, u64); 3]; 2] {
    let mut kinds = [[(0, 0); 3]; 2];
    // Without a pointer, thinking cannot be told from moving.
    let is_like = |made: &&TimedMove| is_plain(made) && made.distance <= CLOSE;
    for made in timing.moves.iter().filter(is_like).filter(|_| timing.time.moving_ms > 0) {
        let (_, news, action) = likeness(made);
        let kind = &mut kinds[news][action];
        *kind = (kind.0 + 1, kind.1 + made.took.thinking_ms);
    }
    kinds
}

/// Every charge of a game. No time is charged to more than one of technique, search and trip.
pub(crate) fn charges(timing: &Timing) -> Vec<Charge> {
    let (yardstick, mut charges) = (Yardstick::of(&timing.moves), Vec::new());
    let thought_close_by = thought_close_by(timing);
    let at = |made: &TimedMove, topic, cost_ms| {
        let time_ms = made.time_ms.saturating_sub(made.took.total_ms() as u32);
        Charge { topic, event: made.event, time_ms, cost_ms }
    };
    for made in &timing.moves {
        let Some(technique) = made.technique else { continue };
        if is_break(made) {
            charges.push(at(made, Topic::Technique(technique), 0.0));
            continue;
        }
        let (like, took) = (likeness(made), took(made) as f64);
        let usual =
            yardstick.usual(like).filter(|_| technique != Technique::OneNumber).unwrap_or(took);
        charges.push(at(made, Topic::Technique(technique), took - usual));
        if let Some(left) = made.returns_for {
            let close_by = yardstick.usual((1, like.1, like.2)).unwrap_or(usual);
            charges.push(at(&timing.moves[left], Topic::Overlooked, usual - close_by));
        } else if let (Technique::OneNumber, FAR.., Some(close_by)) =
            (technique, made.distance, mean([thought_close_by[like.1][like.2]]))
        {
            charges.push(at(made, Topic::Search, made.took.thinking_ms as f64 - close_by));
        }
    }
    charges.extend(timing.wasted.iter().map(|click| Charge {
        topic: Topic::Waste(click.waste),
        event: click.event,
        time_ms: click.time_ms,
        cost_ms: click.took_ms as f64,
    }));
    if let Some((how, event)) = timing.loss {
        let (topic, cost_ms) =
            (Topic::Loss(how), timing.moves.iter().map(took).sum::<u64>() as f64);
        let at_once = Charge { topic, event, time_ms: 0, cost_ms };
        charges.push(timing.moves.last().map_or(at_once, |fatal| at(fatal, topic, cost_ms)));
    }
    charges
}
