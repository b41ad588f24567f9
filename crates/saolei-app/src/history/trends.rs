//! How the player's games in one category have gone over time.

use std::collections::BTreeMap;

use super::History;
use super::chart::{Axis, Plot, Point, Scale, Subject, Zone, quantile};
use crate::policy;
use crate::record::{BoardKey, Category, Kind, Measure, Style, Summary};
use crate::settings::Settings;

/// The most points on a line.
const POINTS: usize = 120;
/// The fewest games that a win rate is taken over, once there are that many.
const RATE_WINDOW: usize = 20;
/// So many imported wins in a row are taken to be from a program that saves no losses.
const WINS_ONLY: usize = 50;

/// The boards that have been solved, each with its fewest clicks if those were proven.
pub type Minima = BTreeMap<BoardKey, Option<u32>>;

/// Which of a category's games are charted, and how.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scope {
    /// The win rate has every style: a game that is lost early has had no time for a flag.
    pub style: Option<Style>,
    pub measure: Measure,
    /// Only this many of the latest wins, and the games since the first of them.
    pub latest: Option<u32>,
    /// Whether games lie at their dates, rather than one after another.
    pub by_date: bool,
    /// Whether games with help, or on a known board, are charted too.
    pub with_aided: bool,
}

/// The games to chart, oldest first.
pub struct Charted<'a> {
    games: Vec<&'a Summary>,
    pub wins: Vec<&'a Summary>,
    /// How many games of the category are charted only if aided games are asked for.
    pub aided: usize,
    scope: Scope,
    zone: Zone,
}

impl History {
    pub fn charted<'a>(
        &'a self,
        category: Category,
        scope: Scope,
        settings: &'a Settings,
        zone: Zone,
    ) -> Charted<'a> {
        let mut games = Vec::from_iter(
            self.own_by_age(settings).filter(|game| game.facts.category() == category),
        );
        let aided = games.iter().filter(|game| !policy::is_charted(&game.facts, false)).count();
        games.retain(|game| {
            policy::is_charted(&game.facts, scope.with_aided)
                && (game.facts.dated || !scope.by_date)
        });
        let is_in_style = |game: &Summary| scope.style.is_none_or(|style| style == Style::of(game));
        let mut wins =
            Vec::from_iter(games.iter().copied().filter(|game| game.won() && is_in_style(game)));
        if let Some(dropped) =
            scope.latest.and_then(|latest| wins.len().checked_sub(latest as usize + 1))
        {
            let last = games.iter().position(|game| game.facts.id == wins[dropped].facts.id);
            games.drain(..last.map_or(0, |last| last + 1));
            wins.drain(..=dropped);
        }
        Charted { games, wins, aided, scope, zone }
    }
}

/// A line through `points`: at each of some of them, `pick` of the `window` values up to it.
fn rolling(points: &[Point], window: usize, pick: fn(&mut [f64]) -> f64) -> Vec<Point> {
    let first = window.div_ceil(2).min(points.len());
    let at = |end: usize| {
        let mut values =
            Vec::from_iter(points[end.saturating_sub(window)..end].iter().map(|point| point.y));
        Point { y: pick(&mut values), subject: Subject::Run(values.len()), ..points[end - 1] }
    };
    let ends = (first.max(1)..=points.len()).rev().step_by(points.len().div_ceil(POINTS).max(1));
    Vec::from_iter(ends).into_iter().rev().map(at).collect()
}

fn median(values: &mut [f64]) -> f64 {
    quantile(values, 0.5)
}

/// How many games a rolling median is taken over, when there are this many.
pub fn window(games: usize) -> usize {
    [1000, 500, 200, 100, 50, 20, 10].into_iter().find(|window| games >= 6 * window).unwrap_or(5)
}

impl Charted<'_> {
    fn across(&self) -> Scale {
        if self.scope.by_date { Scale::Days } else { Scale::Whole }
    }

    fn points(&self, games: &[&Summary], value: &dyn Fn(&Summary) -> Option<f64>) -> Vec<Point> {
        let point = |(game, number): (&&Summary, u32)| {
            let x =
                if self.scope.by_date { self.zone.days(game.facts.date) } else { number.into() };
            Some(Point::of(game, x, value(game)?))
        };
        games.iter().zip(1..).filter_map(point).collect()
    }

    fn under_median(&self, up: Scale, value: &dyn Fn(&Summary) -> Option<f64>) -> Plot {
        let dots = self.points(&self.wins, value);
        let line = rolling(&dots, window(dots.len()), median);
        Plot::new(dots, line, [self.across(), up])
    }

    /// Each win by the chosen measure, under a rolling median.
    pub fn wins(&self) -> Plot {
        self.under_median(Scale::Real, &|game| self.scope.measure.of(game))
    }

    /// The median by the chosen measure of the latest dated wins, of as many before them, and how many that is.
    pub fn change(&self) -> Option<(f64, Option<f64>, usize)> {
        let dated = self.wins.iter().filter(|game| game.facts.dated);
        let mut values = Vec::from_iter(dated.filter_map(|game| self.scope.measure.of(game)));
        let run = window(values.len()).min(values.len());
        let mut runs = values.rchunks_exact_mut(run.max(1)).map(median);
        Some((runs.next()?, runs.next(), run))
    }

    /// How many clicks more than the fewest each win took, where that is known.
    pub fn spare_clicks(&self, minima: &Minima) -> Plot {
        self.under_median(Scale::Whole, &|game| {
            Some(game.clicks.saturating_sub((*minima.get(&game.board)?)?).into())
        })
    }

    /// Each win's time against its 3BV. The line joins the medians of bands of 3BV.
    pub fn time_by_bbbv(&self) -> Plot {
        let mut order =
            Vec::from_iter(self.wins.iter().map(|game| i64::from(game.bbbv)).zip(0usize..));
        order.sort_unstable();
        let dot = |game: &Summary| {
            Point::of(game, game.bbbv.into(), f64::from(game.facts.time_ms) / 1000.0)
        };
        let dots = Vec::from_iter(order.iter().map(|key| dot(self.wins[key.1])));
        let middle = |band: &[Point]| {
            let of = |value: fn(&Point) -> f64| median(&mut Vec::from_iter(band.iter().map(value)));
            Point {
                x: of(|dot| dot.x),
                y: of(|dot| dot.y),
                date: None,
                subject: Subject::Run(band.len()),
            }
        };
        let bands = (dots.len() / 15).clamp(1, 12);
        let band =
            |index: usize| &dots[index * dots.len() / bands..(index + 1) * dots.len() / bands];
        let line = (0..bands).filter(|_| bands > 1).map(band).map(middle).collect();
        Plot::new(dots, line, [Scale::Whole, Scale::Real])
    }

    /// The rolling share of games that were won, in percent, and whether any imported ones are left
    /// out of it. Most programs save only wins, so a long run of those is, and so are all the others
    /// unless one in ten is a loss.
    pub fn win_rate(&self) -> (Plot, bool) {
        let is_imported = |&place: &usize| self.games[place].facts.kind() == Kind::Imported;
        let is_won = |&place: &usize| self.games[place].won();
        let imported = Vec::from_iter((0..self.games.len()).filter(is_imported));
        let runs = imported.chunk_by(|one, next| is_won(one) && is_won(next));
        let mut kept = Vec::from_iter(runs.filter(|run| run.len() < WINS_ONLY).flatten().copied());
        if kept.iter().filter(|place| !is_won(place)).count() * 10 < kept.len() {
            kept.clear();
        }
        let counts = |place: &usize| !is_imported(place) || kept.binary_search(place).is_ok();
        let games = Vec::from_iter((0..self.games.len()).filter(counts).map(|at| self.games[at]));
        let leaves_out = games.len() < self.games.len();
        let points = self.points(&games, &|game| Some(if game.won() { 100.0 } else { 0.0 }));
        let mean = |values: &mut [f64]| values.iter().sum::<f64>() / values.len() as f64;
        let line = rolling(&points, window(points.len()).max(RATE_WINDOW), mean);
        let is_flat = !line.is_empty() && line.iter().all(|point| point.y == line[0].y);
        let mut plot = Plot::new(Vec::new(), line, [self.across(), Scale::Whole]);
        if is_flat {
            plot.y = Axis::round(0.0, 100.0, Scale::Whole);
        }
        (plot, leaves_out)
    }
}
