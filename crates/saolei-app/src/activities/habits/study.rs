//! Makes a level's report in the background. Each game is analysed once, by a worker, and cached.

use std::rc::Rc;

use saolei_api::habits::{GameHabits, Report, Season};
use saolei_api::wording::WordedReport;
use saolei_rules::Level;

use super::cache::{self, Game};
use crate::context::{Cx, Io, Mailbox, Task};
use crate::jobs::Failure;
use crate::text::Worded;

pub enum Msg {
    /// How many games have been analysed, and of how many.
    Advanced(usize, usize),
    Ended(Result<Box<Report>, Failure>),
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
    subject: Option<(Level, Rc<[Game]>)>,
    findings: Option<Result<Findings, Failure>>,
    advanced: Option<(usize, usize)>,
    task: Task,
}

impl Study {
    pub(super) fn start(&mut self, level: Level, games: Rc<[Game]>, cx: &mut Cx<Msg>) {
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
    games: Rc<[Game]>,
    mailbox: Mailbox<Msg>,
) -> Result<Box<Report>, Failure> {
    let mut season = Season::default();
    let add = &mut |id, habits: &GameHabits| season.add(id, habits);
    let missing = cache::read(&io, level, &games, add).await;
    let advance = |done| mailbox.send(Msg::Advanced(done, missing.len()));
    cache::fill(&io, &missing, add, &advance).await?;
    Ok(Box::new(season.report()))
}
