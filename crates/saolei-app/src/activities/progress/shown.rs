//! What the views may know of Progress.

use std::rc::Rc;

use saolei_rules::Level;

use super::address::{Choice, Listing};
use super::{Deleting, Measuring, Naming, PAGE, Progress};
use crate::context::Shared;
use crate::history::activity::Year;
use crate::history::chart::{Plot, Point, Scale, Zone};
use crate::history::list::Column;
use crate::history::records::{Bests, Records};
use crate::history::trends::Charted;
use crate::history::{Memo, Stats};
use crate::policy;
use crate::record::{Category, Kind, Style, Summary, Tier};
use crate::route::{Day, RANKED_KINDS, RANKED_LEVELS, Tab};
use crate::text::Phrase;

/// Records, with the charts of them.
pub struct Hall {
    pub records: Records,
    /// How many of the wins were imported, and how many of those are unchecked.
    pub imported: usize,
    pub unchecked: usize,
    pub steps: Rc<Plot>,
    pub by_bbbv: Rc<Plot>,
}

pub struct Trends {
    pub wins: Rc<Plot>,
    /// The median of the latest wins, that of as many before them, and how many that is.
    pub change: Option<(f64, Option<f64>, usize)>,
    pub time_by_bbbv: Rc<Plot>,
    pub win_rate: Rc<Plot>,
    pub rate_leaves_out_imports: bool,
    /// How many games are charted only if aided games are asked for.
    pub aided: usize,
}

#[derive(Default)]
pub(super) struct Memos {
    latest: Memo<(Tab, i64), Option<Category>>,
    stats: Memo<(Category, i64), Stats>,
    categories: Memo<(), Vec<Category>>,
    bests: Memo<(), Vec<(Category, Bests)>>,
    hall: Memo<(Category, Option<Style>), Hall>,
    trends: Memo<Choice, Trends>,
    spare_clicks: Memo<(Choice, usize), Plot>,
    year: Memo<Option<Day>, Option<Year>>,
    list: Memo<Listing, Vec<usize>>,
}

fn zone(shared: &Shared) -> Zone {
    Zone::new(shared.io.platform.clone())
}

pub(super) fn charted(Choice { category, scope }: Choice, shared: &Shared) -> Charted<'_> {
    shared.history.charted(category, scope, &shared.settings, zone(shared))
}

/// Whether a tab has anything to say of a category.
pub(super) fn has_table(tab: Tab, category: Category) -> bool {
    tab == Tab::Trends
        || (Tier::of(category.level) != Tier::Custom && category.kind != Kind::Imported)
}

impl Progress {
    /// What a tab shows when the address names nothing: the table of the latest game that is in one.
    pub fn usual_table(&self, tab: Tab, shared: &Shared) -> Category {
        let (history, settings) = (&shared.history, &shared.settings);
        let since = settings.statistics_since;
        let latest = self.memos.latest.get(shared.games(), (tab, since), || {
            let latest = match tab {
                Tab::Statistics => {
                    history.games().iter().rfind(|game| policy::counts(&game.facts, since))
                }
                _ => history.record_wins(settings).next_back(),
            };
            let any = || history.own(settings).next_back().filter(|_| tab == Tab::Trends);
            latest.or_else(any).map(|game| game.facts.category())
        });
        let level = Some(settings.level)
            .filter(|level| RANKED_LEVELS.contains(level))
            .unwrap_or(settings.beginner());
        let next = Category {
            level,
            kind: settings.mode.into(),
            target: settings.target(settings.mode, level),
        };
        latest.unwrap_or(next)
    }

    pub fn choice(&self, shared: &Shared) -> Choice {
        self.choice.unwrap_or_else(|| {
            Choice::new(self.usual_table(self.tab.unwrap_or(Tab::Statistics), shared))
        })
    }

    /// The levels to choose from, and the categories of the `chosen` one's level.
    pub fn categories(&self, chosen: Category, shared: &Shared) -> (Vec<Level>, Vec<Category>) {
        fn add<T: PartialEq>(all: &mut Vec<T>, one: T) {
            if !all.contains(&one) {
                all.push(one);
            }
        }
        let played = self.memos.categories.get(shared.games(), (), || {
            let own = shared
                .history
                .with_deleted()
                .filter(|game| policy::is_own(&game.facts, &shared.settings.own_names));
            let mut all = Vec::new();
            own.for_each(|game| add(&mut all, game.facts.category()));
            all
        });
        let mut levels = RANKED_LEVELS.to_vec();
        let mut modes = Vec::from(RANKED_KINDS.map(|kind| Category::new(chosen.level, kind)));
        let tab = self.tab.unwrap_or(Tab::Statistics);
        for &category in
            played.iter().filter(|&&category| has_table(tab, category)).chain([&chosen])
        {
            add(&mut levels, category.level);
            if category.level == chosen.level {
                add(&mut modes, category);
            }
        }
        (levels, modes)
    }

    pub fn stats(&self, category: Category, shared: &Shared) -> Rc<Stats> {
        let since = shared.settings.statistics_since;
        self.memos
            .stats
            .get(shared.games(), (category, since), || shared.history.stats(category, since))
    }

    pub fn bests(&self, shared: &Shared) -> Rc<Vec<(Category, Bests)>> {
        self.memos.bests.get(shared.games(), (), || shared.history.bests(3, &shared.settings))
    }

    pub fn hall(&self, shared: &Shared) -> Rc<Hall> {
        let (Choice { category, scope }, zone) = (self.choice(shared), zone(shared));
        self.memos.hall.get(shared.games(), (category, scope.style), || {
            let measure = category.measure();
            let (mut records, mut imported, mut unchecked) =
                (Records::new(measure, scope.style), 0, 0);
            let wins = shared.history.record_wins(&shared.settings);
            for game in wins.filter(|game| game.facts.category() == category) {
                records.add(game);
                imported += usize::from(game.facts.kind() == Kind::Imported);
                unchecked += usize::from(game.is_unchecked());
            }
            let point =
                |game: &Summary, x| Point::of(game, x, measure.of(game).unwrap_or_default());
            let dots = Vec::from_iter(
                records.steps.iter().map(|game| point(game, zone.days(game.facts.date))),
            );
            // A record stands until the next one, so the line is a staircase.
            let stairs = dots
                .windows(2)
                .flat_map(|pair| [pair[0], Point { x: pair[1].x, ..pair[0] }, pair[1]])
                .collect();
            let by_bbbv =
                records.by_bbbv.iter().map(|(&bbbv, best)| point(&best.0, bbbv.into())).collect();
            Hall {
                steps: Plot::new(dots, stairs, [Scale::Days, Scale::Real]).into(),
                by_bbbv: Plot::new(by_bbbv, Vec::new(), [Scale::Whole, Scale::Real]).into(),
                records,
                imported,
                unchecked,
            }
        })
    }

    pub fn trends(&self, shared: &Shared) -> Rc<Trends> {
        let choice = self.choice(shared);
        self.memos.trends.get(shared.games(), choice, || {
            let charted = charted(choice, shared);
            let (win_rate, rate_leaves_out_imports) = charted.win_rate();
            Trends {
                wins: charted.wins().into(),
                change: charted.change(),
                time_by_bbbv: charted.time_by_bbbv().into(),
                win_rate: win_rate.into(),
                rate_leaves_out_imports,
                aided: charted.aided,
            }
        })
    }

    pub fn spare_clicks(&self, shared: &Shared) -> Rc<Plot> {
        let (choice, minima) = (self.choice(shared), self.measuring.known());
        self.memos.spare_clicks.get(shared.games(), (choice, minima.len()), || {
            charted(choice, shared).spare_clicks(minima)
        })
    }

    pub fn year(&self, shared: &Shared) -> Rc<Option<Year>> {
        let year = || shared.history.year(self.year, &shared.settings, &zone(shared));
        self.memos.year.get(shared.games(), self.year, year)
    }

    pub fn listing(&self) -> Listing {
        self.listing
    }

    /// The places in the history of the games that pass the filter, in order.
    pub fn list(&self, shared: &Shared) -> Rc<Vec<usize>> {
        let Listing { filter, order } = self.listing;
        let list = || shared.history.list(&filter, order, &shared.settings, &zone(shared));
        self.memos.list.get(shared.games(), self.listing, list)
    }

    /// How many of them are shown.
    pub fn listed(&self) -> usize {
        PAGE + self.more
    }

    /// The end of a range that was last typed, if it could not be read.
    pub fn bad_bound(&self) -> Option<(Column, usize)> {
        self.bad_bound
    }

    pub fn shows_ranges(&self) -> bool {
        self.shows_ranges
    }

    pub fn measuring(&self) -> &Measuring {
        &self.measuring
    }

    pub fn deleting(&self) -> &Deleting {
        &self.deleting
    }

    pub fn naming(&self) -> &Naming {
        &self.naming
    }

    /// How far an import has come, if one is under way, and how many games it has stored.
    pub fn importing(&self) -> Option<(f64, usize)> {
        (!self.importing.is_empty()).then_some(self.imported)
    }

    /// How far the writing of the spreadsheet has come, if it is under way.
    pub fn exporting(&self) -> Option<f64> {
        self.exporting.is_running().then_some(self.exported)
    }

    pub fn errors(&self) -> &[Phrase] {
        &self.errors
    }
}
