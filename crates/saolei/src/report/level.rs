//! The records and habits of one level, in memory that does not grow with its games.

use std::collections::BTreeMap;

use saolei_api::habits::{GameHabits, Moment, Report, Season};
use saolei_api::records::{self, Measure, Records, Rules, Score, Scored, Style, Tier};
use saolei_formats::StartTime;
use saolei_rules::{Level, Recording, Status};

use super::place::Place;
use super::sources::Game;

/// Each measure, with its field in JSON and its label.
pub const MEASURES: [(Measure, &str, &str); 4] = [
    (Measure::Time, "time_ms", "Time"),
    (Measure::Speed, "bbbv_per_second", "3BV/s"),
    (Measure::Ioe, "ioe", "IOE"),
    (Measure::Stnb, "stnb", "STNB"),
];

/// Each style, with its field in JSON and its label.
pub const STYLES: [(Style, &str, &str); 2] =
    [(Style::Flagging, "flagging", "Flagging"), (Style::NoFlag, "no_flag", "No-flag")];

/// A record as it is printed, or a dash for none.
pub fn show(measure: Measure, best: Option<&Win>) -> String {
    let unit = if measure == Measure::Time { " s" } else { "" };
    let decimals = if measure == Measure::Stnb { 2 } else { 3 };
    best.and_then(|win| measure.of(win))
        .map_or("–".into(), |value| format!("{value:.decimals$}{unit}"))
}

#[derive(Clone)]
pub struct Win {
    pub score: Score,
    pub place: Place,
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
    /// Games with help, on a known board or under unknown rules. They are only counted.
    pub unranked: u64,
    /// Games that were given up at once, which are only counted too.
    pub restarts: u64,
    /// For each of [`Rules::ALL`].
    pub records: [Records<Win>; 3],
    season: Season,
    /// The games that moments name, by their number in the season.
    kept: BTreeMap<u64, (Place, Option<Recording>)>,
}

impl Totals {
    pub fn new(level: Level) -> Self {
        let records = Rules::ALL.map(|_| Records::new(Measure::Time, None));
        let (games, wins, repeats, unranked, restarts, season, kept) = Default::default();
        Self { level, games, wins, repeats, unranked, restarts, records, season, kept }
    }

    pub fn add(&mut self, game: Game) {
        self.games += 1;
        self.wins += u64::from(game.status == Status::Won);
        let Some(rules) = Rules::of(game.mode).filter(|_| !records::is_aided(game.mode)) else {
            return self.unranked += 1;
        };
        if GameHabits::is_restart(game.status.is_over(), game.figures.clicks.total()) {
            return self.restarts += 1;
        }
        if game.status == Status::Won {
            let date = game.start.map(|start| start.unix_ms() as i64);
            let (score, place) = (Score::new(&game.figures, date), game.place.clone());
            self.records[rules as usize].add(&Win { score, place, start: game.start });
        }
        self.season.add(self.games, &game.habits);
        if self.season.has_moment_in(self.games) {
            self.kept.retain(|&number, _| self.season.has_moment_in(number));
            self.kept.insert(self.games, (game.place, game.recording));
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
        let Totals { games, repeats, unranked, restarts, .. } = self.totals;
        let mut text =
            format!("{games} game{}, {} won.", if games == 1 { "" } else { "s" }, self.totals.wins);
        if unranked > 0 {
            text +=
                &format!(" Left out below, for help, a known board or unknown rules: {unranked}.");
        }
        if restarts > 0 {
            text += &format!(" Restarts, left out below: {restarts}.");
        }
        if repeats > 0 {
            text += &format!(" Copies left out: {repeats}.");
        }
        text
    }

    /// The records of each mode that has a win, with what follows "Records" in a heading.
    pub fn records(&self) -> impl Iterator<Item = (&str, &Records<Win>)> {
        let tables = ["", ", no-guess", ", Fair"].into_iter().zip(&self.totals.records);
        tables.filter(|(_, records)| records.all.wins > 0)
    }

    /// Where a moment's game is, and its recording if the report has pictures.
    pub fn game(&self, moment: &Moment) -> &(Place, Option<Recording>) {
        &self.totals.kept[&moment.game]
    }
}

/// The day on which a game began, such as `2022-08-31`.
pub fn day(start: Option<StartTime>) -> String {
    start.map(|start| start.to_string().chars().take(10).collect()).unwrap_or_default()
}
