//! The lines of the history's charts, and their axes.

use std::collections::BTreeMap;

use saolei_rules::Level;

use crate::policy;
use crate::record::{BoardKey, Kind, Summary};

/// The most points on a line. Longer histories are averaged in runs of games.
const POINTS: usize = 40;
/// The fewest games that a win rate is taken over, once there are that many.
const RATE_WINDOW: usize = 20;

/// The boards that have been solved, each with its fewest clicks if those were proven.
pub type Minima = BTreeMap<BoardKey, Option<u32>>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    /// The date of its last game, in Unix milliseconds, if that is known.
    pub date: Option<i64>,
    pub value: f64,
    /// How many games it is the mean of.
    pub games: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Charts {
    /// The levels that have games to chart. Times on two levels cannot share an axis.
    pub levels: Vec<Level>,
    pub level: Option<Level>,
    /// How many of the listed games are charted only if aided games are asked for.
    pub aided: usize,
    pub seconds: Vec<Point>,
    pub speed: Vec<Point>,
    pub win_rate: Vec<Point>,
    /// How many clicks more than the fewest each win took.
    pub spare_clicks: Vec<Point>,
}

impl Charts {
    /// Charts the `listed` games of the `chosen` level, or else of the level with the most wins.
    pub fn of(
        listed: &[&Summary],
        chosen: Option<Level>,
        with_aided: bool,
        minima: &Minima,
    ) -> Self {
        // Picked boards would bend the lines of ordinary games, so they are charted only alone.
        let is_picked = |game: &Summary| game.facts.kind() == Kind::Efficiency;
        let picked = listed.iter().all(|game| is_picked(game));
        let charted = |with_aided| {
            listed.iter().copied().filter(move |game| {
                is_picked(game) == picked && policy::is_charted(&game.facts, with_aided)
            })
        };
        let games = Vec::from_iter(charted(with_aided));
        // For each level: its wins, and the place of its latest game.
        let mut tallies: Vec<(Level, usize, usize)> = Vec::new();
        for (place, game) in games.iter().enumerate() {
            let (level, wins) = (game.facts.level, usize::from(game.won()));
            match tallies.iter_mut().find(|tally| tally.0 == level) {
                Some(tally) => (tally.1, tally.2) = (tally.1 + wins, place),
                None => tallies.push((level, wins, place)),
            }
        }
        let levels = Vec::from_iter(tallies.iter().map(|tally| tally.0));
        let usual = tallies.iter().max_by_key(|tally| (tally.1, tally.2)).map(|tally| tally.0);
        let level = chosen.filter(|level| levels.contains(level)).or(usual);
        let on_level = || games.iter().filter(|game| Some(game.facts.level) == level);
        // Other programs mostly save only wins, from which no win rate can be taken.
        let has_rate = on_level().any(|game| !game.won() || game.facts.kind() != Kind::Imported);
        let line = |window, value: &dyn Fn(&Summary) -> Option<f64>| {
            let point = |game: &&Summary| {
                let date = game.facts.dated.then_some(game.facts.date);
                Some(Point { date, value: value(game)?, games: 1 })
            };
            smooth(&Vec::from_iter(on_level().filter_map(point)), window)
        };
        Self {
            seconds: line(1, &|game| game.won().then_some(f64::from(game.facts.time_ms) / 1000.0)),
            speed: line(1, &|game| game.bbbv_per_second().filter(|_| game.won())),
            win_rate: if has_rate {
                line(RATE_WINDOW, &|game| Some(if game.won() { 100.0 } else { 0.0 }))
            } else {
                Vec::new()
            },
            spare_clicks: line(1, &|game| {
                let fewest = (*minima.get(&game.board).filter(|_| game.won())?)?;
                Some(game.clicks.saturating_sub(fewest).into())
            }),
            aided: charted(true).count() - charted(false).count(),
            levels,
            level,
        }
    }
}

/// The mean of each run of points, taken back over at least `window` of them.
fn smooth(points: &[Point], window: usize) -> Vec<Point> {
    let run = points.len().div_ceil(POINTS).max(1);
    let mean = |start: usize| {
        let end = (start + run).min(points.len());
        let span = &points[end.saturating_sub(run.max(window))..end];
        let value = span.iter().map(|point| point.value).sum::<f64>() / span.len() as f64;
        Point { date: points[end - 1].date, value, games: span.len() }
    };
    (0..points.len()).step_by(run).map(mean).collect()
}

/// Round values, evenly spaced and lowest first, that span every point.
pub fn ticks(points: &[Point]) -> Vec<f64> {
    let values = || points.iter().map(|point| point.value);
    let high = values().fold(0.0, f64::max);
    let low = values().fold(high, f64::min);
    let rough = (if high > low { high - low } else { high.max(1.0) }) / 3.0;
    let mut step = 0.01;
    for factor in [2.0, 2.5, 2.0].into_iter().cycle() {
        if step >= rough {
            break;
        }
        step *= factor;
    }
    let last = ((high / step - 1e-9).ceil() as u32).max(1);
    let first = ((low / step + 1e-9) as u32).min(last - 1);
    (first..=last).map(|tick| f64::from(tick) * step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(values: impl IntoIterator<Item = f64>) -> Vec<Point> {
        values.into_iter().map(|value| Point { date: None, value, games: 1 }).collect()
    }

    #[test]
    fn short_lines_keep_every_point_and_long_ones_are_averaged() {
        let line = points((0..120).map(f64::from));
        assert_eq!(smooth(&line[..3], 1), line[..3]);
        assert_eq!(Vec::from_iter(smooth(&line[..3], 20).iter().map(|p| p.value)), [0.0, 0.5, 1.0]);
        let long = smooth(&line, 1);
        assert_eq!((long.len(), long[39].value, long[39].games), (40, 118.0, 3));
        assert!(smooth(&[], 1).is_empty());
    }

    #[test]
    fn ticks_are_round_and_span_the_line() {
        assert_eq!(ticks(&points([35.0, 62.0])), [30.0, 40.0, 50.0, 60.0, 70.0]);
        assert_eq!(ticks(&points([100.0])), [50.0, 100.0]);
        assert_eq!(ticks(&points([0.0])), [0.0, 0.5]);
    }
}
