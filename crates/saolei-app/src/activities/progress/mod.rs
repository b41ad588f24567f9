//! Progress: the statistics, and the history with its charts, imports and backups.

pub mod address;
mod import;
mod minima;

use std::rc::Rc;

use saolei_rules::Level;

use super::Activity;
use crate::context::{Cause, Cx, Intent, News, Notice, Offer, Shared, Task};
use crate::files;
use crate::history::Filter;
use crate::jobs::protocol::WriteTable;
use crate::platform::File;
use crate::record::{Kind, Mode, Summary};
use crate::route::{RANKED_LEVELS, Route, Tab};
use crate::storage::Restored;
use crate::stored::Stored;
use crate::text::{Phrase, t};
use import::Tally;
pub use minima::Measuring;

/// How many more games are listed at a time.
const PAGE: usize = 30;

pub enum Msg {
    ShowMore,
    ChartLevel(Level),
    ChartAided(bool),
    ExportTable,
    Import(Vec<File>),
    /// Restores a backup, and refuses anything else.
    Restore(Vec<File>),
    CancelImport,
    DismissErrors,

    /// How far the import has come, as a share of all of it.
    Advanced(f64),
    Refused(Phrase),
    Restored(Result<Restored, Phrase>),
    Imported(Option<Tally>),
    Minima(minima::Msg),
}

#[derive(Default)]
pub struct Progress {
    table: Option<(Level, Kind)>,
    filter: Filter,
    /// Whether the history is on show.
    is_listing: bool,
    measuring: Measuring,
    /// How many more than the first page of games are listed.
    more: usize,
    chart_level: Option<Level>,
    chart_aided: bool,
    /// Imports under way, and how far the latest has come.
    importing: Vec<Task>,
    share: f64,
    errors: Vec<Phrase>,
}

impl Activity for Progress {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::ShowMore => self.more += PAGE,
            Msg::ChartLevel(level) => self.chart_level = Some(level),
            Msg::ChartAided(aided) => self.chart_aided = aided,
            Msg::ExportTable => {
                let games: Vec<Summary> = cx.history.filtered(self.filter).into_iter().cloned().collect();
                let name = files::dated_name(&cx.io, "history", "csv");
                files::export(cx, name, &WriteTable(games.encode()));
            }
            Msg::Import(files) => self.import(files.into(), false, cx),
            Msg::Restore(files) => self.import(files.into(), true, cx),
            Msg::CancelImport => {
                self.importing.clear();
                cx.request(Intent::ReadHistory);
            }
            Msg::DismissErrors => self.errors.clear(),
            Msg::Minima(message) => self.measuring.update(message, self.filter, self.chart_level, &mut cx.part(Msg::Minima)),
            Msg::Advanced(share) => self.share = share,
            Msg::Refused(why) => self.errors.push(why),
            Msg::Restored(Ok(restored)) => restored_settings(restored, cx),
            Msg::Restored(Err(why)) => cx.notify(Notice::lasting(why)),
            Msg::Imported(tally) => {
                self.importing.retain(Task::is_running);
                cx.request(Intent::ReadHistory);
                if let Some(Tally { added, known, failed }) = tally {
                    cx.notify(Notice { cause: Cause::Lasting, ..Notice::passing(t::import_done(added, known, failed)) });
                }
            }
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        if let News::Arrived(route) = news {
            self.is_listing = matches!(route, Route::Progress(Tab::History, _));
            self.measuring.stop();
        }
        match news {
            // This follows each reading of the history.
            News::Circumstances if self.is_listing => self.measuring.start(&mut cx.part(Msg::Minima)),
            News::Arrived(Route::Progress(tab, detail)) => {
                if self.arrive(*tab, detail).is_none() {
                    cx.request(Intent::Redirect(tab.route()));
                    cx.notify(Notice::lasting(t::FAULT_ADDRESS));
                }
                cx.request(Intent::ReadHistory);
            }
            News::Import(files) => self.import(files.clone(), false, cx),
            _ => {}
        }
    }
}

/// A backup's settings are taken if there was no history for the present ones to belong to, and
/// offered if there was.
fn restored_settings(Restored { added, total, was_empty, settings, learning }: Restored, cx: &mut Cx<Msg>) {
    let (known, merged) = (total - added, cx.settings.with_choices_of(&settings));
    let notice = if merged == cx.settings || cx.settings.is_newer() {
        Notice::passing(t::restore_done(added, known))
    } else if was_empty {
        cx.change_settings(&|settings| *settings = merged.clone());
        Notice::passing(t::restore_done_with_settings(added, known))
    } else {
        Notice { offers: vec![Offer::UseSettings(Box::new(settings))], ..Notice::lasting(t::restore_done_offer(added, known)) }
    };
    let text = match learning {
        Some(Ok(())) => t::restore_with_learning(notice.text).into(),
        Some(Err(fault)) => return cx.notify(fault.into()),
        None => notice.text,
    };
    cx.notify(Notice { text, cause: Cause::Lasting, ..notice });
}

impl Progress {
    /// Gives nothing if the address makes no sense.
    fn arrive(&mut self, tab: Tab, detail: &str) -> Option<()> {
        if tab == Tab::Statistics {
            self.table = address::table(detail)?;
        } else if tab == Tab::History && std::mem::replace(&mut self.filter, address::filter(detail)?) != self.filter {
            (self.more, self.chart_level) = (0, None);
        }
        Some(())
    }

    pub fn table(&self) -> Option<(Level, Kind)> {
        self.table
    }

    pub fn filter(&self) -> Filter {
        self.filter
    }

    fn import(&mut self, files: Rc<[File]>, only_backups: bool, cx: &mut Cx<Msg>) {
        if files.is_empty() {
            return;
        }
        // No filter may hide what is about to be added.
        cx.request(Intent::Go(Tab::History.route()));
        if self.importing.is_empty() {
            (self.errors, self.share) = (Vec::new(), 0.0);
        }
        let import = import::run(cx.io.clone(), files, only_backups, cx.mailbox());
        self.importing.push(cx.spawn(async { Msg::Imported(import.await) }));
    }

    /// The statistics table to show when the address names none: that of the latest game with one.
    pub fn usual_table(shared: &Shared) -> (Level, Kind) {
        let latest = shared.history.games().iter().rfind(|game| crate::policy::counts(&game.facts, shared.settings.statistics_since));
        let level = Some(shared.settings.level).filter(|level| RANKED_LEVELS.contains(level)).unwrap_or(Level::BEGINNER);
        let kind = match shared.settings.mode {
            Mode::Classic => Kind::Classic,
            Mode::NoGuess => Kind::NoGuess,
            Mode::Fair => Kind::Fair,
            Mode::Efficiency => Kind::Efficiency,
        };
        latest.map_or((level, kind), |game| (game.facts.level, game.facts.kind()))
    }

    pub fn listed(&self) -> usize {
        PAGE + self.more
    }

    pub fn measuring(&self) -> &Measuring {
        &self.measuring
    }

    pub fn chart_choice(&self) -> (Option<Level>, bool) {
        (self.chart_level, self.chart_aided)
    }

    /// How far an import has come, if one is under way.
    pub fn importing(&self) -> Option<f64> {
        (!self.importing.is_empty()).then_some(self.share)
    }

    pub fn errors(&self) -> &[Phrase] {
        &self.errors
    }
}
