//! The lines of the history's charts.

use super::{Origin, Summary};

/// The most points on a line. Longer histories are averaged in runs of games.
const POINTS: usize = 60;
/// The fewest games that a win rate is taken over, once there are that many.
const RATE_WINDOW: usize = 20;

/// A value at a date in Unix milliseconds.
pub type Point = (i64, f64);

/// The mean of each run of points, taken back over at least `window` of them.
fn smooth(points: &[Point], window: usize) -> Vec<Point> {
    let run = points.len().div_ceil(POINTS).max(1);
    let mean = |start: usize| {
        let end = (start + run).min(points.len());
        let span = &points[end.saturating_sub(run.max(window))..end];
        (points[end - 1].0, span.iter().map(|point| point.1).sum::<f64>() / span.len() as f64)
    };
    (0..points.len()).step_by(run).map(mean).collect()
}

/// The games that can share a chart: the player's own if there are any, on the latest one's level.
pub fn comparable<'a>(games: &[&'a Summary]) -> Vec<&'a Summary> {
    let kind = |game: &Summary| (game.about.origin == Origin::Imported, game.about.level);
    let latest = games.iter().rfind(|game| !kind(game).0).or(games.last()).map(|game| kind(game));
    games.iter().copied().filter(|game| Some(kind(game)) == latest).collect()
}

/// The seconds and the 3BV/s of wins, and the win percentage, for games in date order.
pub fn lines(games: &[&Summary]) -> [Vec<Point>; 3] {
    let line = |window, value: fn(&Summary) -> Option<f64>| {
        smooth(
            &games
                .iter()
                .filter_map(|game| Some((game.about.date, value(game)?)))
                .collect::<Vec<_>>(),
            window,
        )
    };
    [
        line(1, |game| game.won().then_some(f64::from(game.about.time_ms) / 1000.0)),
        line(1, |game| game.bbbv_per_second().filter(|_| game.won())),
        line(RATE_WINDOW, |game| Some(if game.won() { 100.0 } else { 0.0 })),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_lines_keep_every_point_and_long_ones_are_averaged() {
        let points: Vec<Point> = (0..120).map(|i| (i, i as f64)).collect();
        assert_eq!(smooth(&points[..3], 1), points[..3]);
        assert_eq!(smooth(&points[..3], 20), [(0, 0.0), (1, 0.5), (2, 1.0)]);
        let long = smooth(&points, 1);
        assert_eq!((long.len(), long[59]), (60, (119, 118.5)));
        assert!(smooth(&[], 1).is_empty());
    }
}
