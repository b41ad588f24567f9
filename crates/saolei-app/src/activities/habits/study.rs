//! Makes a level's report in the background. Each game is analysed once, by a worker, and cached.

use std::collections::BTreeMap;

use saolei_api::habits::{Report, Season};
use saolei_api::wording::WordedReport;
use saolei_rules::Level;

use crate::context::{Cx, Io, Mailbox, Task};
use crate::jobs::protocol::StudyGames;
use crate::jobs::{Failure, Priority};
use crate::record::Summary;
use crate::stored::habits::{self, Studied};
use crate::text::Worded;

/// The most games that go to the worker together. Copying more would hold up a frame.
const BATCH: usize = 16;
/// The cache is written afresh once it holds this many games that are no longer wanted.
const MOST_STALE: usize = 200;

pub enum Msg {
    /// How many games have been analysed, and of how many.
    Advanced(usize, usize),
    Ended(Result<Box<Report>, Failure>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wanted {
    id: u64,
    key: u64,
}

impl Wanted {
    pub(super) fn of(game: &Summary) -> Self {
        Self { id: game.facts.id, key: habits::key(game) }
    }
}

pub struct Findings {
    /// Its moments name games by their ids.
    pub report: Report,
    /// The one report, in words.
    pub words: Worded<WordedReport>,
}

#[derive(Default)]
pub struct Study {
    /// What the findings, or the work under way, are about.
    subject: Option<(Level, Vec<Wanted>)>,
    findings: Option<Result<Findings, Failure>>,
    advanced: Option<(usize, usize)>,
    task: Task,
}

impl Study {
    pub(super) fn start(&mut self, level: Level, games: Vec<Wanted>, cx: &mut Cx<Msg>) {
        let subject = Some((level, games.clone()));
        if self.subject != subject {
            let work = study(cx.io.clone(), level, games, cx.mailbox());
            *self = Self {
                subject,
                task: cx.spawn(async { Msg::Ended(work.await) }),
                ..Self::default()
            };
        }
    }

    /// Frees the worker. Finished findings are kept, for a return from a replay.
    pub(super) fn stop(&mut self) {
        if !matches!(self.findings, Some(Ok(_))) {
            *self = Self::default();
        }
    }

    pub(super) fn update(&mut self, message: Msg) {
        match message {
            Msg::Advanced(done, all) => {
                self.advanced = self.task.is_running().then_some((done, all))
            }
            Msg::Ended(report) => {
                self.findings = Some(report.map(|report| Findings {
                    report: Report::clone(&report),
                    words: Worded::new(move |words| vec![words.coach().report(&report)]),
                }));
            }
        }
    }

    /// Nothing, while the work is under way.
    pub fn findings(&self) -> Option<&Result<Findings, Failure>> {
        self.findings.as_ref()
    }

    /// How many games have been analysed and of how many, if some were not in the cache.
    pub fn advanced(&self) -> Option<(usize, usize)> {
        self.advanced
    }
}

async fn study(
    io: Io,
    level: Level,
    games: Vec<Wanted>,
    mailbox: Mailbox<Msg>,
) -> Result<Box<Report>, Failure> {
    let cached = io.storage.habits(level).await.unwrap_or_default();
    let (mut held, mut known) = (cached.len(), BTreeMap::new());
    known.extend(cached);
    let missing = Vec::from_iter(games.iter().filter(|game| !known.contains_key(&game.key)));
    for (number, batch) in missing.chunks(BATCH).enumerate() {
        mailbox.send(Msg::Advanced(number * BATCH, missing.len()));
        let ids = Vec::from_iter(batch.iter().map(|game| game.id));
        let records = io.storage.records(&ids).await.map_err(|_| Failure::Worker)?;
        let records = records.into_iter().map(Into::into).collect();
        let studied = io.jobs.run(&StudyGames(records), Priority::Background).await?;
        let keyed = |(id, habits)| Some((batch.iter().find(|game| game.id == id)?.key, habits));
        let block: Studied = studied.into_iter().filter_map(keyed).collect();
        if !block.is_empty() {
            // Without room for them, they still serve for this visit.
            let _ = io.storage.keep_habits(level, &block, false).await;
        }
        held += block.len();
        known.extend(block);
    }
    let (mut season, mut used) = (Season::default(), Studied::new());
    for game in &games {
        if let Some(habits) = known.remove(&game.key) {
            season.add(game.id, &habits);
            used.push((game.key, habits));
        }
    }
    if held >= used.len() + MOST_STALE {
        let _ = io.storage.keep_habits(level, &used, true).await;
    }
    Ok(Box::new(season.report()))
}
