//! The history: filters, charts and the list of games.

use saolei_app::records::Summary;
use saolei_app::records::chart::{Point, comparable, lines};
use saolei_app::text::{fixed, ratio, seconds};

use super::local_date;
use crate::app::{self, App};
use crate::dom::{self, el};

const PAGE: usize = 30;
/// The width and height of a chart's coordinates.
const CHART: [f64; 2] = [200.0, 60.0];

#[derive(Default)]
pub struct HistoryView {
    /// Every game, oldest first, as last read from storage.
    pub games: Vec<Summary>,
    pub asked_to_persist: bool,
    listed: usize,
}

fn span([from, to]: [String; 2]) -> String {
    if from == to { from } else { [from, to].join(" – ") }
}

impl HistoryView {
    pub fn holds(&self, id: u64) -> bool {
        self.games.iter().rev().any(|game| game.about.id == id)
    }

    /// The games that pass the filters.
    pub fn filtered(&self) -> Vec<&Summary> {
        let (level, mode) = (el("history-level").value(), el("history-mode").value());
        self.games.iter().filter(|game| game.about.matches(&level, &mode)).collect()
    }
}

impl App {
    /// Reads the summaries afresh, since another tab may have added some, and calls `then`.
    pub fn load_history(&self, thorough: bool, then: fn(&mut App)) {
        let store = self.store.clone();
        dom::spawn(async move {
            let (games, fault) = store.summaries(thorough).await;
            app::update(|app| {
                app.history.games = games;
                fault.into_iter().for_each(|fault| app.warn(app.describe_fault(fault)));
                then(app);
            });
        });
    }

    pub fn open_history(&mut self) {
        self.load_history(true, Self::filter_history);
    }

    pub(super) fn filter_history(&mut self) {
        let games = self.history.filtered();
        el("history-count").text(&self.text.fill("history.count", &[("n", &games.len())]));
        el("history-body").show(!games.is_empty());
        let charted = comparable(&games);
        el("charts-level").text(
            &charted.last().map(|game| self.level_label(game.about.level)).unwrap_or_default(),
        );
        for ((name, decimals), points) in
            [("time", 1), ("speed", 2), ("rate", 0)].into_iter().zip(lines(&charted))
        {
            self.draw_chart(name, decimals, &points);
        }
        self.history.listed = 0;
        el("history-rows").clear();
        self.show_more_history();
    }

    fn draw_chart(&self, name: &str, decimals: u32, points: &[Point]) {
        let part = |part: &str| el(&["chart-", name, part].concat());
        let (low, high) = points
            .iter()
            .fold((f64::MAX, 0.0f64), |(low, high), point| (low.min(point.1), high.max(point.1)));
        let share = |value: f64, range: f64| if range > 0.0 { value / range } else { 0.5 };
        let mut path = String::new();
        for (i, point) in points.iter().enumerate() {
            let x = share(i as f64, points.len() as f64 - 1.0) * CHART[0];
            let y = (1.0 - share(point.1 - low, high - low)) * CHART[1];
            path += &format!("{}{} {}h0", if i == 0 { "M" } else { "L" }, fixed(x, 1), fixed(y, 1));
        }
        part("-line").attr("d", &path);
        let (range, dates) = match (points.first(), points.last()) {
            (Some(first), Some(last)) => (
                span([low, high].map(|value| fixed(value, decimals))),
                span([first.0, last.0].map(|date| local_date(date, self.language, false))),
            ),
            _ => (String::new(), self.t("history.no-wins").to_owned()),
        };
        part("-range").text(&range);
        part("-dates").text(&dates);
    }

    pub fn show_more_history(&mut self) {
        let games = self.history.filtered();
        let rows = el("history-rows");
        for game in games.iter().rev().skip(self.history.listed).take(PAGE) {
            let (about, row) = (&game.about, rows.add("tr", ""));
            let date = local_date(about.date, self.language, true);
            row.add("td", "")
                .add_button(&date, &format!("history-game:{}", about.id as i64))
                .attr("title", self.t("action.replay"));
            let kind = match about.unranked().filter(|&why| why != "custom") {
                _ if !about.player.is_empty() => &about.player,
                Some(why) => self.named("unranked", why),
                None => self.named("mode", about.mode_name()),
            };
            row.add("td", &self.level_label(about.level)).add("small", kind);
            let outcome = game.outcome.name();
            row.add("td", self.named("outcome", outcome)).set_class_name(outcome);
            row.add("td", &seconds(about.time_ms));
            row.add("td", &ratio(game.bbbv_per_second()));
        }
        el("history-more").show(games.len() > self.history.listed + PAGE);
        self.history.listed += PAGE;
    }

    pub fn show_stored_game(&mut self, id: u64) {
        let store = self.store.clone();
        dom::spawn(async move {
            let record = store.game(id).await;
            app::update(|app| match record {
                Ok(record) => app.show_replay(record),
                Err(fault) => {
                    app.warn(app.describe_fault(fault));
                    app.open_history();
                }
            });
        });
    }
}
