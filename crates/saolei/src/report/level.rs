//! The records and habits of one level, in memory that does not grow with its games.

use std::collections::BTreeMap;

use saolei_api::habits::{Moment, Report, Season};
use saolei_api::records::{self, Measure, Records, Rules, Score, Scored, Style, Tier};
use saolei_formats::StartTime;
use saolei_rules::{Level, Recording};

use super::sources::Game;

/// A record that is reported, under its field in JSON and its label.
pub struct Row {
    pub field: &'static str,
    pub label: &'static str,
    pub measure: Measure,
    style: Option<Style>,
}

const ROWS: [Row; 6] = [
    Row::new("time_ms", "Time", Measure::Time, None),
    Row::new("flagging_time_ms", "With flags", Measure::Time, Some(Style::Flagging)),
    Row::new("no_flag_time_ms", "Without flags", Measure::Time, Some(Style::NoFlag)),
    Row::new("bbbv_per_second", "3BV/s", Measure::Speed, None),
    Row::new("ioe", "IOE", Measure::Ioe, None),
    Row::new("stnb", "STNB", Measure::Stnb, None),
];

impl Row {
    const fn new(
        field: &'static str,
        label: &'static str,
        measure: Measure,
        style: Option<Style>,
    ) -> Self {
        Self { field, label, measure, style }
    }

    pub fn show(&self, win: &Win) -> String {
        let unit = if self.measure == Measure::Time { " s" } else { "" };
        format!("{:.3}{unit}", self.measure.of(win).unwrap_or_default())
    }
}

#[derive(Clone)]
pub struct Win {
    pub score: Score,
    pub game: String,
    pub start: Option<StartTime>,
}

impl Scored for Win {
    fn score(&self) -> Score {
        self.score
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
    pub records: Records<Win>,
    season: Season,
    /// The games that moments name, by their number in the season.
    kept: BTreeMap<u64, (String, Option<Recording>)>,
}

impl Totals {
    pub fn new(level: Level) -> Self {
        let (records, (season, kept)) = (Records::new(Measure::Time, None), Default::default());
        Self { level, games: 0, wins: 0, repeats: 0, unranked: 0, records, season, kept }
    }

    pub fn add(&mut self, game: Game) {
        self.games += 1;
        self.wins += u64::from(game.is_won);
        let is_aided = records::is_aided(game.mode);
        if is_aided || Rules::of(game.mode) != Some(Rules::Classic) {
            self.unranked += 1;
        } else if game.is_won {
            let date = game.start.map(|start| start.unix_ms() as i64);
            let score = Score::new(&game.figures, date);
            self.records.add(&Win { score, game: game.name.clone(), start: game.start });
        }
        if is_aided {
            return;
        }
        self.season.add(self.games, &game.habits);
        if self.season.has_moment_in(self.games) {
            self.kept.retain(|&number, _| self.season.has_moment_in(number));
            self.kept.insert(self.games, (game.name, game.recording));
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
        Tier::of(self.totals.level).name()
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

    /// Every kind of record, with the win that holds it if any does.
    pub fn records(&self) -> impl Iterator<Item = (&Row, Option<&Win>)> {
        let records = &self.totals.records;
        ROWS.iter().map(|row| {
            (row, row.style.map_or(&records.all, |style| records.in_style(style)).by(row.measure))
        })
    }

    /// The name of a moment's game, and its recording if the report has pictures.
    pub fn game(&self, moment: &Moment) -> &(String, Option<Recording>) {
        &self.totals.kept[&moment.game]
    }
}

/// The day on which a game began, such as `2022-08-31`.
pub fn day(start: Option<StartTime>) -> String {
    start.map(|start| start.to_string().chars().take(10).collect()).unwrap_or_default()
}
