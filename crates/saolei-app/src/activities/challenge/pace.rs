//! How much of its board a game had solved at each moment.

use saolei_rules::{Progress, Recording, Shape};

use super::meter::Meter;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Point {
    time_ms: u32,
    solved: u32,
    /// What the [`Meter`] read.
    seeming: u32,
}

/// A point for each move that opened something.
#[derive(Debug, Clone, Default)]
pub struct Pace(Vec<Point>);

/// Where the player is in a race.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// The other game took this many milliseconds longer to get as far.
    Ahead(u32),
    Level,
    /// The other game got further this many milliseconds ago.
    Behind(u32),
    /// The other game never got as far.
    Beyond,
}

impl Pace {
    pub fn of(recording: &Recording) -> Self {
        let (shape, mut playback) = (Shape::of(&recording.minefield), recording.start());
        let (mut progress, mut points) = (Progress::new(&shape), Vec::new());
        let mut meter = Meter::new(recording.minefield.size(), shape.bbbv());
        for &event in &recording.events {
            let is_effective = playback.feed(event).is_some_and(|made| made.effective);
            let (game, time_ms) = (playback.game(), playback.time_ms());
            if is_effective && !game.just_opened().is_empty() {
                game.just_opened().iter().for_each(|&cell| progress.open(cell));
                meter.note(game.just_opened());
                meter.work(game, usize::MAX);
                points.push(Point { time_ms, solved: progress.solved(), seeming: meter.reading() });
            }
        }
        Self(points)
    }

    fn at(&self, time_ms: u32) -> Point {
        let done = self.0.partition_point(|point| point.time_ms <= time_ms);
        self.0[..done].last().copied().unwrap_or_default()
    }

    pub fn solved_at(&self, time_ms: u32) -> u32 {
        self.at(time_ms).solved
    }

    pub fn seeming_at(&self, time_ms: u32) -> u32 {
        self.at(time_ms).seeming
    }

    /// The moments at which something was opened.
    pub fn times(&self) -> impl Iterator<Item = u32> {
        self.0.iter().map(|point| point.time_ms)
    }

    /// Where a player who seems to have solved `own` after `now_ms` stands against this game.
    pub fn gap(&self, own: u32, now_ms: u32) -> Gap {
        let reached = |count| {
            self.0.get(self.0.partition_point(|point| point.seeming < count)).map(|it| it.time_ms)
        };
        match (reached(own), reached(own + 1)) {
            (None, _) => Gap::Beyond,
            (Some(then), _) if then > now_ms => Gap::Ahead(then - now_ms),
            (_, Some(then)) if then <= now_ms => Gap::Behind(now_ms - then),
            _ => Gap::Level,
        }
    }
}

#[cfg(test)]
mod tests {
    use saolei_rules::{Event, Input};

    use super::*;

    /// A game on one row, with a click each second in each of these columns.
    fn pace(row: &str, columns: &[i32]) -> Pace {
        let click = |(&x, second): (&i32, u32)| Event {
            time_ms: second * 1000,
            input: Input::Reveal,
            x: x * 16,
            y: 0,
        };
        Pace::of(&Recording::new(
            row.parse().unwrap(),
            columns.iter().zip(0..).map(click).collect(),
        ))
    }

    #[test]
    fn what_is_shown_does_not_tell_whether_a_zero_is_next_to_a_number() {
        // The same 1 is opened in both, but only in the first is a zero beside it.
        let [rim, island] = [".*...*..", ".*..*..."].map(|row| pace(row, &[0, 2]));
        assert_eq!([rim.solved_at(1000), island.solved_at(1000)], [1, 2]);
        assert_eq!([rim.seeming_at(1000), island.seeming_at(1000)], [2, 2]);
        let won = pace(".*...*..", &[0, 2, 3, 7]);
        assert_eq!((won.seeming_at(2000), won.seeming_at(3000), won.solved_at(3000)), (2, 3, 3));
    }

    #[test]
    fn only_a_win_fills_the_bar() {
        let (ghost, own) = (pace(".*...", &[0, 4]), pace(".*...", &[0, 2]));
        assert_eq!(ghost.gap(own.seeming_at(5000), 5000), Gap::Behind(4000));
    }

    #[test]
    fn the_gap_is_the_time_to_the_same_point() {
        let ghost = pace(".*.*.*.*.", &[0, 2, 4]);
        let gaps = [(2, 400), (2, 1500), (1, 1700), (4, 100)].map(|(own, ms)| ghost.gap(own, ms));
        assert_eq!(gaps, [Gap::Ahead(600), Gap::Level, Gap::Behind(700), Gap::Beyond]);
    }
}
