//! The records and habits of one level, in memory that does not grow with its games.

use std::collections::BTreeMap;

use saolei_api::habits::{Moment, Report, Season};
use saolei_formats::{Mode, StartTime};
use saolei_rules::{Figures, Level, Recording};

use super::sources::Game;

/// How often the games that are in no moment any more are let go.
const TIDY_EVERY: u64 = 16;

/// A kind of record.
pub struct Measure {
    /// Its field in JSON.
    pub field: &'static str,
    pub label: &'static str,
    /// Whether it is a time in milliseconds, of which less is better.
    pub is_time: bool,
    of: fn(&Figures) -> Option<f64>,
}

const MEASURES: [Measure; 6] = [
    Measure {
        field: "time_ms",
        label: "Time",
        is_time: true,
        of: |game| Some(game.time_ms.into()),
    },
    Measure {
        field: "flagging_time_ms",
        label: "With flags",
        is_time: true,
        of: |game| (game.clicks.right > 0).then_some(game.time_ms.into()),
    },
    Measure {
        field: "no_flag_time_ms",
        label: "Without flags",
        is_time: true,
        of: |game| (game.clicks.right == 0).then_some(game.time_ms.into()),
    },
    Measure {
        field: "bbbv_per_second",
        label: "3BV/s",
        is_time: false,
        of: Figures::bbbv_per_second,
    },
    Measure { field: "ioe", label: "IOE", is_time: false, of: Figures::ioe },
    Measure { field: "stnb", label: "STNB", is_time: false, of: Figures::stnb },
];

/// A record, and the game that set it.
pub struct Best {
    pub value: f64,
    pub game: String,
    pub start: Option<StartTime>,
}

impl Measure {
    pub fn show(&self, value: f64) -> String {
        if self.is_time { format!("{:.3} s", value / 1000.0) } else { format!("{value:.3}") }
    }
}

pub struct Totals {
    pub level: Level,
    pub games: u64,
    pub wins: u64,
    /// Copies of games that were counted already.
    pub repeats: u64,
    /// Games that were not classic ones without help. They set no record.
    pub unranked: u64,
    bests: [Option<Best>; MEASURES.len()],
    /// Each dated win that was the fastest so far, by its start in Unix milliseconds.
    pub falls: BTreeMap<u64, Best>,
    season: Season,
    /// The games that moments may name, by their number in the season.
    kept: BTreeMap<u64, (String, Recording)>,
}

impl Totals {
    pub fn new(level: Level) -> Self {
        let (bests, falls, season, kept) = Default::default();
        Self { level, games: 0, wins: 0, repeats: 0, unranked: 0, bests, falls, season, kept }
    }

    pub fn add(&mut self, game: Game) {
        self.games += 1;
        self.wins += u64::from(game.is_won);
        if ![Mode::STANDARD, Mode::WINDOWS_7, Mode::DENSITY].contains(&game.replay.mode) {
            self.unranked += 1;
        } else if game.is_won {
            self.rank(&game);
        }
        // Moves that were hinted or remembered say nothing of the player's reasoning.
        if [Mode::CHEAT, Mode::UPK].contains(&game.replay.mode) {
            return;
        }
        self.season.add(self.games, &game.habits);
        self.kept.insert(self.games, (game.name, game.replay.recording));
        if self.games.is_multiple_of(TIDY_EVERY) {
            let lines = self.season.report().lines;
            let is_named =
                |number| lines.iter().flat_map(|line| &line.moments).any(|it| it.game == number);
            self.kept.retain(|&number, _| is_named(number));
        }
    }

    fn rank(&mut self, game: &Game) {
        let set = |value| Best { value, game: game.name.clone(), start: game.replay.start };
        for (measure, best) in MEASURES.iter().zip(&mut self.bests) {
            let beats = |&value: &f64| {
                best.as_ref().is_none_or(|best| {
                    if measure.is_time { value < best.value } else { value > best.value }
                })
            };
            if let Some(value) = (measure.of)(&game.figures).filter(beats) {
                *best = Some(set(value));
            }
        }
        // Files come in any order, so a game can also undo the later records that it beats.
        let (Some(start), time) = (game.replay.start, f64::from(game.figures.time_ms)) else {
            return;
        };
        if self
            .falls
            .range(..=start.unix_ms())
            .next_back()
            .is_none_or(|(_, best)| time < best.value)
        {
            self.falls.retain(|&at, best| at < start.unix_ms() || best.value < time);
            self.falls.insert(start.unix_ms(), set(time));
        }
    }
}

/// A level's part of the report.
pub struct Chapter {
    pub totals: Totals,
    pub report: Report,
}

impl Chapter {
    pub fn new(totals: Totals) -> Self {
        Self { report: totals.season.report(), totals }
    }

    pub fn tier(&self) -> &'static str {
        match self.totals.level {
            Level::BEGINNER | Level::BEGINNER_8X8 => "beginner",
            Level::INTERMEDIATE => "intermediate",
            Level::EXPERT => "expert",
            _ => "custom",
        }
    }

    /// Such as `Expert, 30x16/99`.
    pub fn title(&self) -> String {
        let (initial, rest) = self.tier().split_at(1);
        format!("{}{rest}, {}", initial.to_uppercase(), self.totals.level)
    }

    /// What was counted, and what was not.
    pub fn count(&self) -> String {
        let Totals { games, repeats, unranked, .. } = self.totals;
        let mut text =
            format!("{games} game{}, {} won.", if games == 1 { "" } else { "s" }, self.totals.wins);
        if unranked > 0 {
            text += &format!(" Not classic or not unaided, and so in no record: {unranked}.");
        }
        if repeats > 0 {
            text += &format!(" Copies left out: {repeats}.");
        }
        text
    }

    /// Every kind of record, with the best if there is one. The first is the time.
    pub fn records(&self) -> impl Iterator<Item = (&Measure, Option<&Best>)> {
        MEASURES.iter().zip(self.totals.bests.iter().map(Option::as_ref))
    }

    /// The name and the recording of a moment's game.
    pub fn game(&self, moment: &Moment) -> &(String, Recording) {
        &self.totals.kept[&moment.game]
    }
}

/// The day on which a game began, such as `2022-08-31`.
pub fn day(start: Option<StartTime>) -> String {
    start.map(|start| start.to_string().chars().take(10).collect()).unwrap_or_default()
}
