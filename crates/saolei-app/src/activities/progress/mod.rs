//! Progress: the statistics, records and trends, and the history with what goes in and out of it.

pub mod address;
pub mod deleting;
mod export;
mod import;
pub mod minima;
pub mod naming;
mod shown;

use std::rc::Rc;

use super::Activity;
use crate::context::{Cause, Cx, Intent, News, Notice, Offer, Redraw, Task};
use crate::history::list::Column;
use crate::platform::File;
use crate::route::{Day, Place, Route, Tab};
use crate::storage::Restored;
use crate::text::{Phrase, t};
use address::{Choice, Listing};
use deleting::Deleting;
use import::Tally;
use minima::Measuring;
use naming::Naming;
pub use shown::{Hall, Trends};

/// How many more games are listed at a time.
const PAGE: usize = 30;
/// An import reports every file, but is drawn only this often.
const REDRAW_MS: f64 = 150.0;

pub enum Msg {
    ShowMore,
    ShowRanges(bool),
    /// What has been typed as the least (0) or the most (1) of a column.
    Bound(Column, usize, String),
    /// Turns the calendar to the year of this day.
    Year(Day),
    Delete(u64),
    DeleteListed,
    Deleting(deleting::Msg),
    Naming(naming::Msg),
    ExportTable,
    CancelExport,
    Import(Vec<File>),
    /// Restores a backup, and refuses anything else.
    Restore(Vec<File>),
    CancelImport,
    DismissErrors,

    /// How far the import has come, as a share of all of it, and how many games it has stored.
    Advanced(f64, usize),
    Refused(Phrase),
    Restored(Result<Restored, Phrase>),
    Imported(Option<Tally>),
    Exporting(f64),
    Exported(Result<(), Notice>),
    Minima(minima::Msg),
}

#[derive(Default)]
pub struct Progress {
    /// The tab on show.
    tab: Option<Tab>,
    /// What was last chosen in Statistics, Records or Trends, since the player came to Progress.
    choice: Option<Choice>,
    year: Option<Day>,
    listing: Listing,
    /// How many more than the first page of games are listed.
    more: usize,
    shows_ranges: bool,
    bad_bound: Option<(Column, usize)>,
    measuring: Measuring,
    deleting: Deleting,
    naming: Naming,
    /// Imports under way, how far the latest has come, and when that was last drawn.
    importing: Vec<Task>,
    imported: (f64, usize),
    drawn: f64,
    errors: Vec<Phrase>,
    exporting: Task,
    exported: f64,
    memos: shown::Memos,
}

impl Activity for Progress {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::ShowMore => self.more += PAGE,
            Msg::ShowRanges(shows) => self.shows_ranges = shows,
            Msg::Bound(column, end, text) => self.bound(column, end, text.trim(), cx),
            Msg::Year(day) => self.year = Some(day),
            Msg::Delete(id) => {
                let place = cx.history.games().iter().rposition(|game| game.facts.id == id);
                self.deleting.delete(place.as_slice(), &mut cx.part(Msg::Deleting));
            }
            Msg::DeleteListed => self.deleting.delete(&self.list(cx), &mut cx.part(Msg::Deleting)),
            Msg::Deleting(message) => self.deleting.update(message, &mut cx.part(Msg::Deleting)),
            Msg::Naming(message) => {
                self.naming.update(message, cx);
                self.look(cx);
            }
            Msg::ExportTable => self.export(cx),
            Msg::CancelExport => self.exporting.stop(),
            Msg::Exporting(share) => self.exported = share,
            Msg::Exported(result) => result.unwrap_or_else(|notice| cx.notify(notice)),
            Msg::Import(files) => self.import(files.into(), false, cx),
            Msg::Restore(files) => self.import(files.into(), true, cx),
            Msg::CancelImport => {
                self.importing.clear();
                cx.request(Intent::ReadHistory);
                cx.notify(Notice::passing(t::IMPORT_CANCELLED));
            }
            Msg::DismissErrors => self.errors.clear(),
            Msg::Minima(message) => {
                self.measuring.update(message, self.choice(cx), &mut cx.part(Msg::Minima))
            }
            Msg::Advanced(share, added) => {
                self.imported = (share, added);
                self.redraw_seldom(cx);
            }
            Msg::Refused(why) => {
                self.errors.push(why);
                self.redraw_seldom(cx);
            }
            Msg::Restored(Ok(restored)) => restored_settings(restored, cx),
            Msg::Restored(Err(why)) => cx.notify(Notice::lasting(why)),
            Msg::Imported(tally) => {
                self.importing.retain(Task::is_running);
                cx.request(Intent::ReadHistory);
                if let Some(Tally { added, known, failed }) = tally {
                    cx.notify(Notice {
                        cause: Cause::Lasting,
                        ..Notice::passing(t::import_done(added, known, failed))
                    });
                }
            }
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        match news {
            News::Arrived(route) => self.arrive(route, cx),
            // This follows each reading of the history.
            News::Circumstances => self.look(cx),
            News::Import(files) => self.import(files.clone(), false, cx),
            _ => {}
        }
    }
}

/// A backup's settings are taken if there was no history for the present ones to belong to, and
/// offered if there was.
fn restored_settings(
    Restored { added, total, was_empty, settings, learning }: Restored,
    cx: &mut Cx<Msg>,
) {
    cx.change_settings(&|here| naming::adopt(&settings, here));
    let (known, merged) = (total - added, cx.settings.with_choices_of(&settings));
    let notice = if merged == cx.settings || cx.settings.is_newer() {
        Notice::passing(t::restore_done(added, known))
    } else if was_empty {
        cx.change_settings(&|settings| *settings = merged.clone());
        Notice::passing(t::restore_done_with_settings(added, known))
    } else {
        Notice {
            offers: vec![Offer::UseSettings(Box::new(settings))],
            ..Notice::lasting(t::restore_done_offer(added, known))
        }
    };
    let text = match learning {
        Some(Ok(())) => t::restore_with_learning(notice.text).into(),
        Some(Err(fault)) => return cx.notify(fault.into()),
        None => notice.text,
    };
    cx.notify(Notice { text, cause: Cause::Lasting, ..notice });
}

impl Progress {
    fn arrive(&mut self, route: &Route, cx: &mut Cx<Msg>) {
        let was_here = self.tab.take().is_some();
        self.measuring.stop();
        self.deleting.stop_asking();
        self.bad_bound = None;
        if route.place() != Place::Progress {
            (self.choice, self.year) = (None, None);
            self.naming.close();
            self.naming.has_claimed = false;
        }
        let &Route::Progress(tab, ref detail) = route else { return };
        self.tab = Some(tab);
        if self.read(tab, detail, cx).is_none() {
            cx.request(Intent::Redirect(tab.route()));
            cx.notify(Notice::lasting(t::FAULT_ADDRESS));
        }
        if cx.history.is_loaded() {
            self.look(cx);
        }
        // A long history takes a moment to read, so it is not read for each tab.
        if !was_here || !cx.history.is_loaded() {
            cx.request(Intent::WantHistory);
        }
    }

    /// Takes what the address says, or gives nothing if that makes no sense.
    fn read(&mut self, tab: Tab, detail: &str, cx: &mut Cx<Msg>) -> Option<()> {
        if tab == Tab::History {
            let before = std::mem::replace(&mut self.listing, Listing::parse(detail)?);
            self.more = if before == self.listing { self.more } else { 0 };
            self.shows_ranges |= self.listing.filter.ranges != [[None; 2]; 7];
        } else if [Tab::Statistics, Tab::Records, Tab::Trends].contains(&tab) {
            let fits = |choice: &Choice| shown::has_table(tab, choice.category);
            // The level and the mode go with the player from one tab to the next.
            let kept = self.choice.take().map(|choice| Choice::new(choice.category)).filter(fits);
            self.choice =
                if detail.is_empty() { kept } else { Some(Choice::parse(detail).filter(fits)?) };
            if let Some(choice) = kept.filter(|_| detail.is_empty()) {
                cx.request(Intent::Settle(choice.route(tab)));
            }
        }
        Some(())
    }

    /// Looks at what storage holds for the tab on show, beyond the games.
    fn look(&mut self, cx: &mut Cx<Msg>) {
        if self.tab == Some(Tab::Trends) {
            self.measuring.start(&mut cx.part(Msg::Minima));
        }
        if self.tab.is_some() {
            self.deleting.look(&mut cx.part(Msg::Deleting));
        }
    }

    fn bound(&mut self, column: Column, end: usize, text: &str, cx: &mut Cx<Msg>) {
        let (mut listing, bound) = (self.listing, column.read_bound(text));
        self.bad_bound = (bound.is_none() && !text.is_empty()).then_some((column, end));
        if self.bad_bound.is_none() {
            listing.filter.ranges[column as usize][end] = bound;
            cx.request(Intent::Redirect(listing.route()));
        }
    }

    fn redraw_seldom(&mut self, cx: &mut Cx<Msg>) {
        if self.tab.is_some() && cx.now() - self.drawn >= REDRAW_MS {
            self.drawn = cx.now();
        } else {
            cx.redraw_only(Redraw::Nothing);
        }
    }

    /// Writes the listed games, oldest first.
    fn export(&mut self, cx: &mut Cx<Msg>) {
        let mut is_listed = vec![false; cx.history.games().len()];
        self.list(cx).iter().for_each(|&place| is_listed[place] = true);
        let games = cx
            .history
            .games()
            .iter()
            .zip(is_listed)
            .filter(|game| game.1)
            .map(|game| game.0.clone());
        let export = export::run(
            cx.io.clone(),
            games.collect(),
            cx.settings.own_names.clone(),
            cx.mailbox(),
        );
        (self.exporting, self.exported) = (cx.spawn(async { Msg::Exported(export.await) }), 0.0);
    }

    fn import(&mut self, files: Rc<[File]>, only_backups: bool, cx: &mut Cx<Msg>) {
        if files.is_empty() {
            return;
        }
        // No filter may hide what is about to be added.
        cx.request(Intent::Go(Tab::History.route()));
        if self.importing.is_empty() {
            (self.errors, self.imported) = Default::default();
        }
        let import = import::run(cx.io.clone(), files, only_backups, cx.mailbox());
        self.importing.push(cx.spawn(async { Msg::Imported(import.await) }));
    }
}
