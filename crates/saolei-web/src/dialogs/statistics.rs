//! The statistics, and the daily boards with their streaks.

use saolei_app::records::history::{LEVELS, level_name};
use saolei_app::records::stats::{Stats, daily_streak};
use saolei_app::text::{percent, seconds};

use super::local_date;
use crate::app::App;
use crate::dom::{self, el};

impl App {
    pub(super) fn open_statistics(&mut self) {
        let about = self.session.about();
        if level_name(about.level) != "custom" {
            el("statistics-level").set("value", level_name(about.level));
        }
        el("statistics-mode").set("value", about.mode_name());
        el("statistics-figures").clear();
        el("best-times").clear();
        self.load_history(false, Self::show_statistics);
    }

    pub(super) fn show_statistics(&mut self) {
        let Ok(level) = el("statistics-level").value().parse() else { return };
        let stats = Stats::of(
            &self.history.games,
            level,
            &el("statistics-mode").value(),
            self.settings.statistics_since,
        );
        el("statistics-figures").pairs(&[
            (self.t("statistics.played"), stats.played.to_string()),
            (self.t("statistics.won"), stats.won.to_string()),
            (self.t("statistics.win-rate"), percent(stats.win_rate().or(Some(0.0)))),
            (self.t("statistics.longest-winning"), stats.longest_winning.to_string()),
            (self.t("statistics.longest-losing"), stats.longest_losing.to_string()),
            (self.t("statistics.streak"), stats.streak.to_string()),
        ]);
        let list = el("best-times");
        list.clear();
        for best in &stats.best {
            let button = list
                .add("li", "")
                .add_button("", &format!("history-game:{}", best.about.id as i64));
            button.attr("title", self.t("action.replay"));
            button.add(
                "b",
                &self.text.fill("unit.seconds", &[("time", &seconds(best.about.time_ms))]),
            );
            button.add("span", &local_date(best.about.date, self.language, false));
        }
        el("no-best-times").show(stats.best.is_empty());
    }

    /// The games stay in the history; the statistics only stop counting them.
    pub fn reset_statistics(&mut self) {
        self.settings.statistics_since = dom::date();
        self.keep_settings();
        self.show_statistics();
    }

    pub(super) fn show_daily(&mut self) {
        el("daily-date").text(&local_date(dom::date(), self.language, false));
        for (name, level) in LEVELS {
            let (streak, done) = daily_streak(&self.history.games, level, dom::today());
            let state = self.t(if done { "daily.done" } else { "daily.open" });
            el(&["daily-", name].concat())
                .text(&[state, &self.text.fill("daily.streak", &[("n", &streak)])].join(" · "));
        }
    }
}
