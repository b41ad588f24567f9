//! A report on habits, as sentences and tables that any front end can lay out.

use super::{Mark, Step, Wording};
use crate::habits::{
    Downfall, Estimate, LONGEST_MOVE_MS, Line, Report, Split, Technique, TimedMove, Topic,
};
use crate::text::{fixed, percent};

/// The keys of `habits.properties`.
mod key {
    include!(concat!(env!("OUT_DIR"), "/habits.keys.rs"));
}

/// This many rivals are named, and the rest are counted.
const MOST_RIVALS: usize = 3;

/// The name, meaning and remedy of each of [`Topic::all`].
const TOPICS: [(&str, &str, Option<&str>); Topic::COUNT] = [
    (key::TOPIC_ONE_NUMBER_NAME, key::TOPIC_ONE_NUMBER_MEANS, None),
    (key::TOPIC_1_1_NAME, key::TOPIC_1_1_MEANS, Some(key::TOPIC_1_1_REMEDY)),
    (key::TOPIC_1_2_NAME, key::TOPIC_1_2_MEANS, Some(key::TOPIC_1_2_REMEDY)),
    (key::TOPIC_1_2_1_NAME, key::TOPIC_1_2_1_MEANS, Some(key::TOPIC_1_2_1_REMEDY)),
    (key::TOPIC_1_2_2_1_NAME, key::TOPIC_1_2_2_1_MEANS, Some(key::TOPIC_1_2_2_1_REMEDY)),
    (
        key::TOPIC_REDUCED_1_1_NAME,
        key::TOPIC_REDUCED_1_1_MEANS,
        Some(key::TOPIC_REDUCED_1_1_REMEDY),
    ),
    (
        key::TOPIC_REDUCED_1_2_NAME,
        key::TOPIC_REDUCED_1_2_MEANS,
        Some(key::TOPIC_REDUCED_1_2_REMEDY),
    ),
    (key::TOPIC_HOLE_NAME, key::TOPIC_HOLE_MEANS, Some(key::TOPIC_HOLE_REMEDY)),
    (key::TOPIC_TRIANGLE_NAME, key::TOPIC_TRIANGLE_MEANS, Some(key::TOPIC_TRIANGLE_REMEDY)),
    (key::TOPIC_PAIR_NAME, key::TOPIC_PAIR_MEANS, Some(key::TOPIC_PAIR_REMEDY)),
    (key::TOPIC_SEQUENCE_NAME, key::TOPIC_SEQUENCE_MEANS, Some(key::TOPIC_SEQUENCE_REMEDY)),
    (key::TOPIC_CHAIN_NAME, key::TOPIC_CHAIN_MEANS, Some(key::TOPIC_CHAIN_REMEDY)),
    (key::TOPIC_COUNT_NAME, key::TOPIC_COUNT_MEANS, Some(key::TOPIC_COUNT_REMEDY)),
    (
        key::TOPIC_FORCED_GUESS_NAME,
        key::TOPIC_FORCED_GUESS_MEANS,
        Some(key::TOPIC_FORCED_GUESS_REMEDY),
    ),
    (
        key::TOPIC_NEEDLESS_GUESS_NAME,
        key::TOPIC_NEEDLESS_GUESS_MEANS,
        Some(key::TOPIC_NEEDLESS_GUESS_REMEDY),
    ),
    (key::TOPIC_SEARCH_NAME, key::TOPIC_SEARCH_MEANS, Some(key::TOPIC_SEARCH_REMEDY)),
    (key::TOPIC_OVERLOOKED_NAME, key::TOPIC_OVERLOOKED_MEANS, Some(key::TOPIC_OVERLOOKED_REMEDY)),
    (key::TOPIC_IDLE_CLICK_NAME, key::TOPIC_IDLE_CLICK_MEANS, Some(key::TOPIC_IDLE_CLICK_REMEDY)),
    (
        key::TOPIC_EMPTY_CHORD_NAME,
        key::TOPIC_EMPTY_CHORD_MEANS,
        Some(key::TOPIC_EMPTY_CHORD_REMEDY),
    ),
    (
        key::TOPIC_UNUSED_FLAG_NAME,
        key::TOPIC_UNUSED_FLAG_MEANS,
        Some(key::TOPIC_UNUSED_FLAG_REMEDY),
    ),
    (
        key::TOPIC_REMOVED_FLAG_NAME,
        key::TOPIC_REMOVED_FLAG_MEANS,
        Some(key::TOPIC_REMOVED_FLAG_REMEDY),
    ),
    (
        key::TOPIC_LOST_TO_KNOWN_MINE_NAME,
        key::TOPIC_LOST_TO_KNOWN_MINE_MEANS,
        Some(key::TOPIC_LOST_TO_KNOWN_MINE_REMEDY),
    ),
    (
        key::TOPIC_LOST_TO_WRONG_FLAG_NAME,
        key::TOPIC_LOST_TO_WRONG_FLAG_MEANS,
        Some(key::TOPIC_LOST_TO_WRONG_FLAG_REMEDY),
    ),
    (
        key::TOPIC_LOST_TO_NEEDLESS_GUESS_NAME,
        key::TOPIC_LOST_TO_NEEDLESS_GUESS_MEANS,
        Some(key::TOPIC_LOST_TO_NEEDLESS_GUESS_REMEDY),
    ),
    (
        key::TOPIC_LOST_TO_RISKY_GUESS_NAME,
        key::TOPIC_LOST_TO_RISKY_GUESS_MEANS,
        Some(key::TOPIC_LOST_TO_RISKY_GUESS_REMEDY),
    ),
    (key::TOPIC_LOST_TO_BAD_LUCK_NAME, key::TOPIC_LOST_TO_BAD_LUCK_MEANS, None),
    (key::TOPIC_LOST_UNJUDGED_NAME, key::TOPIC_LOST_UNJUDGED_MEANS, None),
];

/// What a move needed, to end a sentence, for each technique. Those come first in [`Topic::all`].
const NEEDS: [&str; 15] = [
    key::HABITS_NEEDS_ONE_NUMBER,
    key::HABITS_NEEDS_1_1,
    key::HABITS_NEEDS_1_2,
    key::HABITS_NEEDS_1_2_1,
    key::HABITS_NEEDS_1_2_2_1,
    key::HABITS_NEEDS_REDUCED_1_1,
    key::HABITS_NEEDS_REDUCED_1_2,
    key::HABITS_NEEDS_HOLE,
    key::HABITS_NEEDS_TRIANGLE,
    key::HABITS_NEEDS_PAIR,
    key::HABITS_NEEDS_SEQUENCE,
    key::HABITS_NEEDS_CHAIN,
    key::HABITS_NEEDS_COUNT,
    key::HABITS_NEEDS_FORCED_GUESS,
    key::HABITS_NEEDS_NEEDLESS_GUESS,
];

/// A [`Report`] in words.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct WordedReport {
    /// What the advice rests on and how sure its order is, or why there is none.
    pub verdict: String,
    /// One for each of [`Report::advised`].
    pub tips: Vec<Tip>,
    /// What else may cost as much. It may be empty.
    pub doubt: String,
    /// Thinking, moving and clicking.
    pub parts: [Part; 3],
    /// How much time breaks took, which those leave out. It is empty if there were none.
    pub breaks: String,
    /// Reasoning; searching and wasted clicks; and losses.
    pub tables: Vec<Table>,
}

/// A piece of advice.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tip {
    /// The topic's name.
    pub title: String,
    /// What it costs a board.
    pub cost: String,
    /// What the topic is, and the figures behind that cost.
    pub evidence: String,
    /// What to do about it.
    pub remedy: String,
}

/// One part of the time.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// Its name.
    pub name: String,
    /// What counts as it.
    pub meaning: String,
    /// How much of it a board takes.
    pub per_board: String,
    /// Its share of the time, from 0 to 1.
    pub share: f64,
}

/// Some topics, with their figures.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// Its heading.
    pub title: String,
    /// How to read it, or why it has no rows.
    pub note: String,
    /// The heading of the names, and then of each figure. The last is the cost a board.
    pub columns: Vec<String>,
    /// Each topic with its name and figures, dearest first.
    pub rows: Vec<(Topic, Vec<String>)>,
}

#[doc(hidden)]
impl Wording<'_> {
    /// The name of a topic, and a sentence that says what it is.
    pub fn topic(&self, topic: Topic) -> (String, String) {
        let keys = topic.index().map(|index| TOPICS[index]);
        keys.map(|(name, meaning, _)| (self.say(name), self.say(meaning))).unwrap_or_default()
    }

    /// A whole report.
    pub fn report(&self, report: &Report) -> WordedReport {
        WordedReport {
            verdict: match report.wins < report.games && report.is_enough() {
                true => self.join(&[
                    self.habits_verdict(report),
                    self.fill(key::HABITS_BOARDS, &[("boards", &fixed(report.boards, 1))]),
                ]),
                false => self.habits_verdict(report),
            },
            tips: report.advised().map(|line| self.tip(line, report)).collect(),
            doubt: self.rivals(&report.rivals),
            parts: self.split(report.time, report.boards),
            breaks: match report.away_ms {
                0 => String::new(),
                ms => self.fill(
                    key::HABITS_BREAKS,
                    &[("longest", &(LONGEST_MOVE_MS / 1000)), ("away", &self.duration(ms as f64))],
                ),
            },
            tables: vec![
                self.reasoning_table(report),
                self.hand_table(report),
                self.loss_table(report),
            ],
        }
    }

    /// How the earlier and the later half of a report's games differ: the cost in each of every topic
    /// that is advised, and then any advice that only the later half gives, which may be empty.
    pub fn halves(&self, report: &Report, [earlier, later]: &[Report; 2]) -> (Vec<String>, String) {
        let costs = report.advice.iter().map(|&topic| {
            let [before, now] = [earlier, later].map(|half| {
                half.line(topic).map_or(self.duration(0.0), |line| self.estimate(line.per_board))
            });
            self.fill(
                key::HABITS_CHANGE,
                &[("n", &later.games), ("now", &now), ("before", &before)],
            )
        });
        let new = later.advice.iter().filter(|topic| !report.advice.contains(topic));
        let new = Vec::from_iter(new.map(|&topic| self.named(topic)));
        if new.is_empty() {
            return (costs.collect(), String::new());
        }
        let topics = self.chain(key::HABITS_RIVALS_JOIN, &new);
        (
            costs.collect(),
            self.fill(key::HABITS_LATELY, &[("n", &later.games), ("topics", &topics)]),
        )
    }

    /// Thinking, moving and clicking, as parts of the `time` of some `boards`.
    pub fn split(&self, time: Split, boards: f64) -> [Part; 3] {
        let part = |name, meaning, ms: u64| Part {
            name: self.say(name),
            meaning: self.say(meaning),
            per_board: self.a_board(&self.duration(ms as f64 / boards)),
            share: ms as f64 / time.total_ms().max(1) as f64,
        };
        [
            part(key::HABITS_THINKING, key::HABITS_THINKING_MEANS, time.thinking_ms),
            part(key::HABITS_MOVING, key::HABITS_MOVING_MEANS, time.moving_ms),
            part(key::HABITS_CLICKING, key::HABITS_CLICKING_MEANS, time.clicking_ms),
        ]
    }

    /// The wait before a move: what the move needed, and what else was on offer.
    pub fn pause(&self, made: &TimedMove) -> Step {
        let took = self.duration(made.took.total_ms() as f64);
        let needs = made.technique.and_then(|used| NEEDS.get(Topic::Technique(used).index()?));
        let waited = match needs.map(|key| self.say(key)) {
            Some(needed) => self.fill(key::HABITS_PAUSE, &[("took", &took), ("needed", &needed)]),
            None => self.fill(key::HABITS_PAUSE_UNJUDGED, &[("took", &took)]),
        };
        let offer = match (made.at_hand, made.easy_cells) {
            (Some(_), _) => self.say(key::HABITS_OFFER_AT_HAND),
            (None, 0) => self.say(key::HABITS_OFFER_NONE),
            (None, cells) => self.count(key::HABITS_OFFER_ELSEWHERE, &cells),
        };
        let played = Some(made.action.cell()).filter(|&cell| Some(cell) != made.at_hand);
        self.step(
            &[waited, offer],
            &[(Mark::Clue, played.as_slice()), (Mark::Safe, made.at_hand.as_slice())],
        )
    }

    fn habits_verdict(&self, report: &Report) -> String {
        let games = &report.games;
        match report.advice.len() {
            0 if *games < Report::FEWEST_GAMES => {
                self.fill(key::HABITS_TOO_FEW, &[("n", games), ("least", &Report::FEWEST_GAMES)])
            }
            0 if !report.is_enough() => {
                let [time, least] = [report.time.total_ms(), Report::LEAST_PLAY_MS];
                let (time, least) = (self.duration(time as f64), least / 1000);
                self.fill(key::HABITS_TOO_SHORT, &[("time", &time), ("least", &least)])
            }
            0 => self.count(key::HABITS_NOTHING, games),
            1 if report.has_clear_lead => self.count(key::HABITS_BASIS_SINGLE, games),
            1 => self.count(key::HABITS_BASIS_SINGLE_UNSURE, games),
            _ => {
                let lead = if report.has_clear_lead {
                    key::HABITS_LEAD_CLEAR
                } else {
                    key::HABITS_LEAD_UNSURE
                };
                self.join(&[self.count(key::HABITS_BASIS, games), self.say(lead)])
            }
        }
    }

    /// A topic's name, as it stands within a sentence.
    fn named(&self, topic: Topic) -> String {
        self.fill(key::HABITS_NAMED, &[("name", &self.topic(topic).0)])
    }

    fn rivals(&self, rivals: &[Topic]) -> String {
        if rivals.is_empty() {
            return String::new();
        }
        let names = rivals.iter().take(MOST_RIVALS).map(|&topic| self.named(topic));
        let topics = self.chain(key::HABITS_RIVALS_JOIN, &Vec::from_iter(names));
        match rivals.len().saturating_sub(MOST_RIVALS) {
            0 => self.fill(key::HABITS_RIVALS, &[("topics", &topics)]),
            more => self.fill(key::HABITS_RIVALS_MANY, &[("topics", &topics), ("n", &more)]),
        }
    }

    fn tip(&self, line: &Line, report: &Report) -> Tip {
        let figures = match line.topic {
            Topic::Technique(_) => key::HABITS_EVIDENCE_TECHNIQUE,
            Topic::Search => key::HABITS_EVIDENCE_SEARCH,
            Topic::Overlooked => key::HABITS_EVIDENCE_OVERLOOKED,
            Topic::Waste(_) => key::HABITS_EVIDENCE_WASTE,
            Topic::Loss(_) => key::HABITS_EVIDENCE_LOSS,
        };
        let figures =
            self.fill(figures, &[("n", &line.count), ("each", &self.duration(line.each.ms))]);
        let share = line.per_board.ms * report.boards / report.time.total_ms().max(1) as f64;
        let share =
            self.fill(key::HABITS_EVIDENCE_SHARE, &[("share", &(fixed(share * 100.0, 1) + "%"))]);
        let (title, meaning) = self.topic(line.topic);
        let remedy = line.topic.index().and_then(|index| TOPICS[index].2);
        Tip {
            title,
            cost: self.a_board(&self.estimate(line.per_board)),
            evidence: self.join(&[meaning, figures, share]),
            remedy: remedy.map(|key| self.say(key)).unwrap_or_default(),
        }
    }

    fn reasoning_table(&self, report: &Report) -> Table {
        let columns = [
            key::HABITS_COLUMN_NEEDED,
            key::HABITS_COLUMN_MOVES,
            key::HABITS_COLUMN_MEDIAN,
            key::HABITS_COLUMN_EXTRA,
        ];
        self.table(
            key::HABITS_REASONING,
            self.say(key::HABITS_REASONING_NOTE),
            &columns,
            report,
            &|line| {
                let median = self.duration(line.pace?.median_ms?.into());
                Some(vec![median, self.cost(line, line.each)])
            },
        )
    }

    fn hand_table(&self, report: &Report) -> Table {
        let note = match report.overlooked {
            0 => self.say(key::HABITS_HAND_NOTE_NONE),
            times => self.count(key::HABITS_HAND_NOTE, &times),
        };
        let columns = [key::HABITS_COLUMN_HABIT, key::HABITS_COLUMN_TIMES, key::HABITS_COLUMN_EACH];
        self.table(key::HABITS_HAND, note, &columns, report, &|line| {
            matches!(line.topic, Topic::Search | Topic::Overlooked | Topic::Waste(_))
                .then(|| vec![self.estimate(line.each)])
        })
    }

    fn loss_table(&self, report: &Report) -> Table {
        let unlucky = report.line(Topic::Loss(Downfall::BadLuck)).map_or(0, |line| line.count);
        let losses = report.losses();
        let note = match losses {
            0 => self.say(key::HABITS_LOSSES_NONE),
            _ => self.fill(key::HABITS_LOSSES_NOTE, &[("n", &losses), ("unlucky", &unlucky)]),
        };
        let note = match report.unfinished() {
            0 => note,
            games => self.join(&[note, self.count(key::HABITS_UNFINISHED, &games)]),
        };
        let columns =
            [key::HABITS_COLUMN_CAUSE, key::HABITS_COLUMN_GAMES, key::HABITS_COLUMN_SHARE];
        self.table(key::HABITS_LOSSES, note, &columns, report, &|line| {
            matches!(line.topic, Topic::Loss(_))
                .then(|| vec![percent(Some(line.count as f64 / losses as f64))])
        })
    }

    /// A table of the lines that `figures` takes. Those go between the count and the cost a board.
    fn table(
        &self,
        title: &str,
        note: String,
        columns: &[&str],
        report: &Report,
        figures: &dyn Fn(&Line) -> Option<Vec<String>>,
    ) -> Table {
        let mut lines = Vec::from_iter(&report.lines);
        lines.sort_by_key(|line| (!is_yardstick(line), -line.per_board.ms as i64));
        let row = |line: &Line| {
            let start = vec![self.topic(line.topic).0, line.count.to_string()];
            Some((
                line.topic,
                [start, figures(line)?, vec![self.cost(line, line.per_board)]].concat(),
            ))
        };
        let columns =
            columns.iter().chain([&key::HABITS_COLUMN_PER_BOARD]).map(|key| self.say(key));
        Table {
            title: self.say(title),
            note,
            columns: columns.collect(),
            rows: lines.into_iter().filter_map(row).collect(),
        }
    }

    fn cost(&self, line: &Line, estimate: Estimate) -> String {
        if is_yardstick(line) { "–".to_owned() } else { self.estimate(estimate) }
    }

    fn estimate(&self, estimate: Estimate) -> String {
        let Some(margin_ms) = estimate.margin_ms else { return self.duration(estimate.ms) };
        // A margin that rounds to nothing would claim certainty.
        let decimals = decimals(estimate.ms);
        let decimals = decimals
            + u32::from(margin_ms * f64::from(10u32.pow(decimals)) < 500.0 && margin_ms > 0.0);
        let [seconds, margin] = [estimate.ms, margin_ms].map(|ms| fixed(ms / 1000.0, decimals));
        self.fill(key::HABITS_SECONDS_WITHIN, &[("seconds", &seconds), ("margin", &margin)])
    }

    fn duration(&self, ms: f64) -> String {
        self.fill(key::HABITS_SECONDS, &[("seconds", &fixed(ms / 1000.0, decimals(ms)))])
    }

    fn a_board(&self, cost: &str) -> String {
        self.fill(key::HABITS_A_BOARD, &[("cost", &cost)])
    }
}

fn is_yardstick(line: &Line) -> bool {
    line.topic == Topic::Technique(Technique::OneNumber)
}

fn decimals(ms: f64) -> u32 {
    if ms.abs() < 10_000.0 { 2 } else { 1 }
}
