//! Works out the fewest clicks of the charted wins, in the background, while their chart is on show.

use std::collections::BTreeSet;

use saolei_api::requests::CountClicks;

use super::address::Choice;
use super::shown::charted;
use crate::context::{Cx, Io, Mailbox, Task};
use crate::history::trends::Minima;
use crate::jobs::{Failure, Priority};
use crate::policy;
use crate::record::{BoardKey, Record};
use crate::stored::Stored;
use crate::stored::minima::Block;

/// The most games that go to the worker together.
const BATCH: usize = 50;
/// Only this many of the latest wins are worked out, which takes seconds. Those that once were stay.
pub const LATEST: usize = 2000;
/// Drawing a long history takes several frames, so it is not done after every batch.
const REPORT_MS: f64 = 1000.0;

pub enum Msg {
    /// What the cache holds.
    Read(Block),
    /// More boards, and how many games are left.
    Solved(Block, usize),
    Ended(Result<(), Failure>),
}

#[derive(Default)]
pub struct Measuring {
    known: Minima,
    left: usize,
    failed: bool,
    /// Whether the history has changed since the work under way was listed.
    is_stale: bool,
    task: Task,
}

impl Measuring {
    /// Begins with the cache, which another tab may have added to.
    pub(super) fn start(&mut self, cx: &mut Cx<Msg>) {
        // Stopping would end the worker and lose its batch.
        self.is_stale = self.left > 0;
        if self.is_stale {
            return;
        }
        let storage = cx.io.storage.clone();
        self.failed = false;
        self.task = cx.spawn(async move { Msg::Read(storage.minima().await.unwrap_or_default()) });
    }

    pub(super) fn stop(&mut self) {
        self.task.stop();
        self.left = 0;
    }

    pub(super) fn update(&mut self, message: Msg, choice: Choice, cx: &mut Cx<Msg>) {
        match message {
            Msg::Read(block) => {
                self.known.extend(block);
                let mut queued = BTreeSet::new();
                let wins = charted(choice, cx).wins.into_iter().rev().take(LATEST).filter(|game| {
                    policy::has_minimum(&game.facts)
                        && !self.known.contains_key(&game.board)
                        && queued.insert(game.board)
                });
                let wanted = Vec::from_iter(wins.map(|game| game.facts.id));
                self.left = wanted.len();
                if self.left > 0 {
                    let work = solve(cx.io.clone(), wanted, cx.mailbox());
                    self.task = cx.spawn(async { Msg::Ended(work.await) });
                }
            }
            Msg::Solved(block, left) => {
                self.known.extend(block);
                self.left = left;
            }
            Msg::Ended(result) => {
                (self.left, self.failed) = (0, result.is_err());
                if self.is_stale && !self.failed {
                    self.start(cx);
                }
            }
        }
    }

    pub fn known(&self) -> &Minima {
        &self.known
    }

    /// How many wins are still to be worked out.
    pub fn left(&self) -> usize {
        self.left
    }

    pub fn has_failed(&self) -> bool {
        self.failed
    }
}

async fn solve(io: Io, games: Vec<u64>, mailbox: Mailbox<Msg>) -> Result<(), Failure> {
    let (mut left, mut news, mut reported) = (games.len(), Block::new(), f64::MIN);
    for batch in games.chunks(BATCH) {
        let records = io.storage.records(batch).await.unwrap_or_default();
        let fields = records
            .iter()
            .filter_map(|bytes| Some(Record::decode(bytes).ok()?.recording.minefield));
        let fields = Vec::from_iter(fields);
        let boards = Vec::from_iter(fields.iter().map(BoardKey::of));
        let minima = io.jobs.run(&CountClicks::new(fields), Priority::Background).await?;
        let fewest = minima.iter().map(|minimum| minimum.proven.then_some(minimum.clicks));
        let block = Block::from_iter(boards.into_iter().zip(fewest));
        news.extend(&block);
        // Without room for them, they still serve for this visit.
        let _ = io.storage.add_minima(block).await;
        left -= batch.len();
        if left == 0 || io.platform.now() - reported >= REPORT_MS {
            reported = io.platform.now();
            mailbox.send(Msg::Solved(std::mem::take(&mut news), left));
        }
    }
    Ok(())
}
