//! A chart as data: its dots, its line and its axes.

use std::cell::Cell;
use std::rc::Rc;

use crate::platform::{DAY_MS, Platform};
use crate::record::{Kind, Summary};
use crate::route::Day;

/// Of the dots in one cell of a grid this wide and high only the last is kept: it covers the others.
const GRID: [usize; 2] = [240, 80];
const DAYS_IN_MONTH: f64 = 30.436_875;

/// What a point stands for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Subject {
    Game {
        id: u64,
        bbbv: u32,
        is_imported: bool,
    },
    /// This many games, up to its date.
    Run(usize),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    /// In Unix milliseconds, if it is known.
    pub date: Option<i64>,
    pub subject: Subject,
}

impl Point {
    pub fn of(game: &Summary, x: f64, y: f64) -> Self {
        let (facts, is_imported) = (&game.facts, game.facts.kind() == Kind::Imported);
        let subject = Subject::Game { id: facts.id, bbbv: game.bbbv, is_imported };
        Self { x, y, date: facts.dated.then_some(facts.date), subject }
    }
}

/// What an axis counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Scale {
    #[default]
    Real,
    Whole,
    /// Local days since 1 January 1970.
    Days,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    /// Each with its label, lowest first.
    pub ticks: Vec<(f64, String)>,
}

/// The least of 1, 2 and 5 times a power of ten, from `step` on, that is at least `rough`.
fn round_step(mut step: f64, rough: f64) -> f64 {
    for factor in [2.0, 2.5, 2.0].into_iter().cycle() {
        if step >= rough {
            break;
        }
        step *= factor;
    }
    step
}

fn label(value: f64) -> String {
    saolei_api::text::fixed(value, 2).trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl Axis {
    /// From one round value to another, round `low` and `high`.
    pub fn round(low: f64, high: f64, scale: Scale) -> Self {
        let rough = if high > low { high - low } else { high.max(1.0) } / 6.0;
        let step = round_step(if scale == Scale::Real { 0.01 } else { 1.0 }, rough);
        let last = ((high / step - 1e-9).ceil() as u32).max(1);
        let first = ((low / step + 1e-9) as u32).min(last - 1);
        let [low, high] = [first, last].map(|tick| f64::from(tick) * step);
        let ticks = (first..=last).map(|tick| f64::from(tick) * step);
        Self { low, high, ticks: ticks.map(|tick| (tick, label(tick))).collect() }
    }

    /// From just before `low` to just after `high`, with a few round values or dates between.
    pub fn tight(low: f64, high: f64, scale: Scale) -> Self {
        let margin = ((high - low) / 50.0).max(0.5);
        let (low, high) = if scale == Scale::Days && high - low < 2.0 {
            (low.floor(), high.floor() + 1.0)
        } else {
            (low - margin, high + margin)
        };
        let multiples = |step: f64| {
            ((low / step) as u32..=(high / step) as u32).map(move |n| f64::from(n) * step)
        };
        let mut ticks: Vec<_> = match scale {
            Scale::Days if high - low > 90.0 => {
                let rough = (high - low) / DAYS_IN_MONTH / 4.0;
                let months = [1.0, 2.0, 3.0, 6.0].into_iter().find(|&months| months >= rough);
                let (months, length) =
                    months.map_or((12.0 * round_step(1.0, rough / 12.0), 4), |months| (months, 7));
                let first = |near: f64| Day(Day(near as u32 + 15).month().start);
                let days = multiples(months * DAYS_IN_MONTH).map(first);
                days.map(|day| (day.0.into(), day.to_string()[..length].to_owned())).collect()
            }
            Scale::Days => {
                let days = multiples(((high - low) / 3.0).ceil());
                days.map(|day| (day, Day(day as u32).to_string())).collect()
            }
            _ => multiples(round_step(1.0, (high - low) / 6.0))
                .map(|tick| (tick, label(tick)))
                .collect(),
        };
        ticks.retain(|tick| (low..=high).contains(&tick.0));
        Self { low, high, ticks }
    }

    /// How far along it `value` is, from 0 to 1. What is past an end is at that end.
    pub fn share(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    /// Games, from left to right, but for those that others cover.
    pub dots: Vec<Point>,
    pub line: Vec<Point>,
    /// How many games there were to be drawn as dots.
    pub games: usize,
    /// How many of them are too high for the axis, and so are drawn at its top.
    pub beyond: usize,
}

/// The value that this `share` of `values` lies below. There must be some.
pub fn quantile(values: &mut [f64], share: f64) -> f64 {
    let place = share * (values.len() - 1) as f64;
    let (_, &mut below, above) = values.select_nth_unstable_by(place as usize, f64::total_cmp);
    let above = above.iter().copied().reduce(f64::min).unwrap_or(below);
    below + (above - below) * place.fract()
}

impl Plot {
    /// The dots and the line must each run from left to right.
    pub fn new(mut dots: Vec<Point>, line: Vec<Point>, [across, up]: [Scale; 2]) -> Self {
        let span = |of: fn(&Point) -> f64| {
            let values = dots.iter().chain(&line).map(of);
            values.fold((f64::MAX, 0.0), |(low, high), value| (value.min(low), value.max(high)))
        };
        let ((left, right), (bottom, mut top)) = (span(|point| point.x), span(|point| point.y));
        if left == f64::MAX {
            return Self::default();
        }
        // One game that was left running must not flatten all the others.
        if dots.len() >= 20 {
            let mut values = Vec::from_iter(dots.iter().map(|dot| dot.y));
            let [low, high] = [0.1, 0.9].map(|share| quantile(&mut values, share));
            let fence = line.iter().map(|point| point.y).fold(high + 2.0 * (high - low), f64::max);
            if high > low && top > fence {
                top = values.into_iter().filter(|&value| value <= fence).fold(high, f64::max);
                top = line.iter().map(|point| point.y).fold(top, f64::max);
            }
        }
        let (x, y) = (Axis::tight(left, right, across), Axis::round(bottom, top, up));
        let (games, beyond) = (dots.len(), dots.iter().filter(|dot| dot.y > y.high + 1e-9).count());
        let mut is_taken = vec![false; (GRID[0] + 1) * (GRID[1] + 1)];
        dots.reverse();
        dots.retain(|dot| {
            let [column, row] = [x.share(dot.x) * GRID[0] as f64, y.share(dot.y) * GRID[1] as f64];
            let is_covered = std::mem::replace(
                &mut is_taken[row as usize * (GRID[0] + 1) + column as usize],
                true,
            );
            !is_covered || games <= GRID[0]
        });
        dots.reverse();
        Self { x, y, dots, line, games, beyond }
    }

    /// The points that can be pointed at.
    pub fn points(&self) -> &[Point] {
        if self.dots.is_empty() { &self.line } else { &self.dots }
    }

    /// The place among [`Self::points`] of the one nearest to a spot, which is in pixels from the
    /// top left corner of a chart of this `size`. On a bare line, only the distance across counts.
    pub fn nearest(&self, [x, y]: [f64; 2], [width, height]: [f64; 2]) -> Option<usize> {
        let distance = |point: &Point| {
            let (dx, dy) =
                (self.x.share(point.x) * width - x, (1.0 - self.y.share(point.y)) * height - y);
            dx * dx + if self.dots.is_empty() { 0.0 } else { dy * dy }
        };
        let distances = self.points().iter().map(distance).enumerate();
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|nearest| nearest.0)
    }
}

/// The player's time zone. Asking the browser is slow, so the games of a quarter of a day share an answer.
pub struct Zone {
    platform: Rc<dyn Platform>,
    /// The quarter that was last asked about, and its offset.
    last: Cell<Option<(i64, i64)>>,
}

impl Zone {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        Self { platform, last: Cell::new(None) }
    }

    /// A Unix time as local days since 1 January 1970, within the years that have four digits.
    pub fn days(&self, date: i64) -> f64 {
        let quarter = date / (DAY_MS / 4);
        let last = self.last.get().filter(|last| last.0 == quarter);
        let offset = last.map_or_else(|| self.platform.utc_offset_at(date), |last| last.1);
        self.last.set(Some((quarter, offset)));
        (date.saturating_add(offset) as f64 / DAY_MS as f64).clamp(0.0, 2_900_000.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: &Axis) -> String {
        Vec::from_iter(axis.ticks.iter().map(|tick| tick.1.as_str())).join(" ")
    }

    fn dots(values: impl IntoIterator<Item = f64>) -> Vec<Point> {
        let dot =
            |(y, x): (f64, u32)| Point { x: x.into(), y, date: None, subject: Subject::Run(1) };
        values.into_iter().zip(1..).map(dot).collect()
    }

    #[test]
    fn ticks_are_round_and_span_the_values() {
        let round = |low, high, scale| labels(&Axis::round(low, high, scale));
        assert_eq!(round(35.0, 62.0, Scale::Real), "35 40 45 50 55 60 65");
        assert_eq!(round(0.81, 0.97, Scale::Real), "0.8 0.85 0.9 0.95 1");
        assert_eq!(round(100.0, 100.0, Scale::Real), "80 100");
        assert_eq!(round(0.0, 0.0, Scale::Whole), "0 1");
    }

    #[test]
    fn dates_are_marked_by_day_month_or_year() {
        let between = |first, last| {
            let [low, high] = [first, last].map(|day| f64::from(Day::parse(day).unwrap().0) + 0.5);
            labels(&Axis::tight(low, high, Scale::Days))
        };
        assert_eq!(between("2026-01-31", "2026-01-31"), "2026-01-31 2026-02-01");
        assert_eq!(between("2026-01-20", "2026-11-20"), "2026-04 2026-07 2026-10");
        assert_eq!(between("2019-11-01", "2022-09-01"), "2020 2021 2022");
    }

    #[test]
    fn a_stray_game_is_drawn_at_the_top_and_covered_dots_are_left_out() {
        let values = (0..50_000).map(|n| if n == 7 { 9000.0 } else { f64::from(50 + n % 21) });
        let plot = Plot::new(dots(values), Vec::new(), [Scale::Whole, Scale::Real]);
        assert_eq!((plot.y.high, plot.beyond, plot.games), (70.0, 1, 50_000));
        assert!((4000..6000).contains(&plot.dots.len()), "{}", plot.dots.len());
    }

    #[test]
    fn the_nearest_dot_is_found_as_it_is_drawn() {
        let plot = Plot::new(dots([10.0, 20.0, 10.0]), Vec::new(), [Scale::Whole, Scale::Real]);
        let nearest = [[120.0, 0.0], [120.0, 100.0], [300.0, 90.0]]
            .map(|at| plot.nearest(at, [300.0, 100.0]));
        assert_eq!(nearest, [Some(1), Some(0), Some(2)]);
    }
}
