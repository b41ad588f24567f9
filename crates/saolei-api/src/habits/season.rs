//! Adds games up. The moves of one game are not independent, so every interval is over games.

use std::cmp::Reverse;

use super::clock::WHOLE_BOARD;
use super::estimate::{Z_ADVICE, Z_INTERVAL, standard_error, student};
use super::median::Times;
use super::{Estimate, GameHabits, Line, Moment, Pace, Report, Split, Topic};
use crate::Grade;

/// A topic that came up in fewer games has no interval.
const FEWEST_WITH_TOPIC: u64 = 5;
/// A topic that costs a smaller share of the time, or less a board, is no advice, however sure.
const LEAST_SHARE: f64 = 0.005;
const LEAST_MS: f64 = 50.0;
const MOST_ADVICE: usize = 3;
const MOST_MOMENTS: usize = 3;

/// Any number of games of one level, added up in memory that does not grow with them.
#[derive(Debug, Clone, Default)]
pub struct Season {
    games: u64,
    wins: u64,
    /// The sum of the share of its board that each game cleared, and that of its square.
    boards: (f64, f64),
    time: Split,
    away_ms: u64,
    overlooked: u64,
    topics: [Sums; Topic::COUNT],
}

/// Sums over games, of one topic's count and cost in each.
#[derive(Debug, Clone, Default)]
struct Sums {
    games: u64,
    count: u64,
    cost: f64,
    count_squared: f64,
    count_by_cost: f64,
    boards_by_cost: f64,
    /// Its cost times that of each topic, itself included.
    cost_by_cost: [f64; Topic::COUNT],
    times: Times,
    moments: Vec<Moment>,
}

impl Season {
    /// Adds a game, under a number by which [moments](Moment) will name it.
    pub fn add(&mut self, number: u64, game: &GameHabits) {
        self.games += 1;
        self.wins += u64::from(game.is_won);
        let board = f64::from(game.cleared) / f64::from(WHOLE_BOARD);
        self.boards = (self.boards.0 + board, self.boards.1 + board * board);
        self.time += game.time;
        self.away_ms += game.away_ms;
        self.overlooked += u64::from(game.overlooked);
        let entries = game.entries.iter().filter(|entry| usize::from(entry.topic) < Topic::COUNT);
        for entry in entries.clone() {
            let sums = &mut self.topics[usize::from(entry.topic)];
            let (count, cost) = (f64::from(entry.count), entry.cost_ms as f64);
            sums.games += 1;
            sums.count += u64::from(entry.count);
            sums.cost += cost;
            sums.count_squared += count * count;
            sums.count_by_cost += count * cost;
            sums.boards_by_cost += board * cost;
            for other in entries.clone() {
                sums.cost_by_cost[usize::from(other.topic)] += cost * other.cost_ms as f64;
            }
            entry.times_ms.iter().for_each(|&ms| sums.times.add(ms));
            if let (cost_ms @ 1.., event, time_ms) = entry.worst {
                sums.moments.push(Moment { game: number, event: event as usize, time_ms, cost_ms });
                sums.moments.sort_by_key(|moment| (Reverse(moment.cost_ms), moment.game));
                sums.moments.truncate(MOST_MOMENTS);
            }
        }
    }

    /// Whether a report would now have a moment from the game of this number. If not, no later
    /// report will.
    pub fn has_moment_in(&self, game: u64) -> bool {
        self.topics.iter().flat_map(|sums| &sums.moments).any(|moment| moment.game == game)
    }

    /// What the games so far show.
    pub fn report(&self) -> Report {
        let lines = Topic::all().zip(0..).filter(|&(_, index)| self.topics[index].count > 0);
        let lines = Vec::from_iter(lines.map(|(topic, index)| self.line(topic, index)));
        let mut ranked = Vec::from_iter(lines.iter().filter(|line| line.topic.is_advisable()));
        ranked.sort_by_key(|line| Reverse(line.per_board.ms as i64));
        let ranked =
            Vec::from_iter(ranked.into_iter().map(|line| (line.topic, line.is_established)));
        let advice = advise(&ranked);
        let others = ranked.iter().map(|line| line.0);
        let may_match = |lead: Topic, other: Topic| other != lead && !self.is_dearer(lead, other);
        let is_rival = |&other: &Topic| {
            !advice.contains(&other) && advice.iter().any(|&advised| may_match(advised, other))
        };
        Report {
            games: self.games,
            wins: self.wins,
            boards: self.boards(),
            time: self.time,
            away_ms: self.away_ms,
            reasoning: Grade::ALL
                .map(Some)
                .into_iter()
                .chain([None])
                .map(|grade| (grade, self.pace(grade)))
                .collect(),
            overlooked: self.overlooked,
            has_clear_lead: advice
                .first()
                .is_some_and(|&lead| !others.clone().any(|other| may_match(lead, other))),
            rivals: others.filter(is_rival).collect(),
            advice,
            lines,
        }
    }

    fn boards(&self) -> f64 {
        self.boards.0.max(1.0)
    }

    fn line(&self, topic: Topic, index: usize) -> Line {
        let sums = &self.topics[index];
        let (games, count, squares) =
            (self.games as f64, sums.count as f64, sums.cost_by_cost[index]);
        let (per_board, each) = (sums.cost / self.boards(), sums.cost / count);
        // The error of a ratio is that of what it leaves unexplained in each game.
        let unexplained =
            squares - 2.0 * each * sums.count_by_cost + each * each * sums.count_squared;
        let error_of_each =
            standard_error(sums.games, 0.0, unexplained) * sums.games as f64 / count;
        let unexplained =
            squares - 2.0 * per_board * sums.boards_by_cost + per_board * per_board * self.boards.1;
        let error = standard_error(self.games, sums.cost - per_board * self.boards.0, unexplained)
            * (games / self.boards());
        // A game without the topic says nothing of how its cost varies.
        let quantile = |z| (sums.games >= FEWEST_WITH_TOPIC).then(|| student(z, sums.games - 1));
        // A difference in time is doubted for its sign, and what always costs for how often it comes.
        let (cost, doubt) = match topic {
            Topic::Waste(_) | Topic::Loss(_) => {
                (sums.cost / games, standard_error(self.games, sums.cost, squares))
            }
            _ => (each, error_of_each),
        };
        Line {
            topic,
            count: sums.count,
            games: sums.games,
            pace: matches!(topic, Topic::Technique(_)).then(|| pace(&sums.times)),
            each: Estimate { ms: each, margin_ms: quantile(Z_INTERVAL).map(|t| t * error_of_each) },
            per_board: Estimate {
                ms: per_board,
                margin_ms: quantile(Z_INTERVAL).map(|t| t * error),
            },
            is_established: topic.is_advisable()
                && Report::suffices(self.games, self.time)
                && sums.cost >= LEAST_SHARE * self.time.total_ms() as f64
                && per_board >= LEAST_MS
                && quantile(Z_ADVICE).is_some_and(|t| cost > t * doubt),
            moments: sums.moments.clone(),
        }
    }

    /// Whether one topic clearly costs more than another, comparing them game by game.
    fn is_dearer(&self, one: Topic, other: Topic) -> bool {
        let Some((one, other)) = one.index().zip(other.index()) else { return false };
        let (ones, others) = (&self.topics[one], &self.topics[other]);
        let lead = ones.cost - others.cost;
        let squares =
            ones.cost_by_cost[one] - 2.0 * ones.cost_by_cost[other] + others.cost_by_cost[other];
        let quantile = student(Z_INTERVAL, ones.games - 1);
        lead / self.games as f64 > quantile * standard_error(self.games, lead, squares)
    }

    fn pace(&self, grade: Option<Grade>) -> Pace {
        let (grade, mut times) = (grade.map(|grade| grade as usize), Times::default());
        for (topic, sums) in Topic::all().zip(&self.topics) {
            if matches!(topic, Topic::Technique(used) if used.grade().map(|grade| grade as usize) == grade)
            {
                times.merge(&sums.times);
            }
        }
        pace(&times)
    }
}

/// The dearest topics that are established. A loss costs a whole game, so the kinds of loss would
/// take every place between them: all but the dearest get only a place that is left over.
fn advise(ranked: &[(Topic, bool)]) -> Vec<Topic> {
    let mut advice = Vec::from_iter(ranked.iter().filter(|line| line.1).map(|line| line.0));
    let is_loss = |topic: &Topic| matches!(topic, Topic::Loss(_));
    while advice.len() > MOST_ADVICE {
        let spare = advice.iter().rposition(is_loss).filter(|&at| advice[..at].iter().any(is_loss));
        advice.remove(spare.unwrap_or(advice.len() - 1));
    }
    advice
}

fn pace(times: &Times) -> Pace {
    Pace { moves: times.count(), median_ms: times.median_ms(), total_ms: times.total_ms() }
}
