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
    Ended(Result<Box<Reports>, Failure>),
}

/// That of all the games, and those of the earlier and the later half of the dated ones.
type Reports = (Report, [Report; 2]);

pub struct Findings {
    /// Its moments name games by their ids.
    pub report: Report,
    /// The one report, in words.
    pub words: Worded<WordedReport>,
    /// The halves, if each has enough play to be compared.
    pub halves: Option<[Report; 2]>,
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
                self.findings =
                    Some(report.map(|reports| *reports).map(|(report, halves)| Findings {
                        report: report.clone(),
                        halves: halves.iter().all(Report::is_enough).then_some(halves),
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
) -> Result<Box<Reports>, Failure> {
    let dated = games.iter().filter(|game| game.is_chosen && game.is_dated);
    let mut places = Vec::from_iter(dated.map(|game| game.id as i64).zip(0usize..));
    places.sort_unstable();
    let (mut season, mut halves) = <(Season, [Season; 2])>::default();
    let add = &mut |id, habits: &GameHabits| {
        season.add(id, habits);
        if let Ok(at) = places.binary_search_by_key(&(id as i64), |place| place.0) {
            halves[usize::from(places[at].1 < places.len() / 2)].add(id, habits);
        }
    };
    let missing = cache::read(&io, level, &games, add).await;
    let advance = |done| mailbox.send(Msg::Advanced(done, missing.len()));
    cache::fill(&io, &missing, add, &advance).await?;
    Ok(Box::new((season.report(), halves.each_ref().map(Season::report))))
}
