//! The end of a game: its place in the history, its figures, and the verdict on a loss.

use saolei_app::messages::{Answer, Request};
use saolei_app::records::stats::{Stats, daily_streak};
use saolei_app::records::{Origin, Record, Summary};
use saolei_app::text::{fixed, percent, ratio, seconds};
use saolei_rules::{Figures, Minefield, Status, greedy_zini};

use crate::app::{self, App};
use crate::dom::{self, el};
use crate::store::Entry;

/// ZiNi plays the whole board, which on a larger one than this would hold up the page.
const LARGEST_FOR_ZINI: usize = 100 * 100;

impl App {
    /// Adds `record` to the history, with any games that could not be stored before.
    pub fn store_games(&mut self, record: Option<Record>) {
        let (store, mut entries) = (self.store.clone(), std::mem::take(&mut self.saver.unstored));
        dom::spawn(async move {
            if let Some(record) = record {
                // The last move is drawn first: on a huge board the work below takes many frames.
                if record.about.level.size().area() > LARGEST_FOR_ZINI {
                    dom::drawn().await;
                }
                entries.push(Entry::new(Summary::of(&record), &record.encode()));
            }
            let stored = store.add_games(&entries).await;
            app::update(|app| {
                if stored.is_err() {
                    app.saver.unstored.append(&mut entries);
                }
                app.storage_result(stored.map(drop));
            });
            let (games, _) = store.summaries(false).await;
            app::update(|app| {
                app.history.games = games;
                if app.is_playing() && app.session.status().is_over() {
                    app.show_figures();
                }
            });
        });
    }

    /// Adds the game in hand to the history.
    pub fn archive(&mut self) {
        self.store_games(Some(self.session.record().clone()));
        let navigator = dom::window().navigator();
        if !std::mem::replace(&mut self.history.asked_to_persist, true)
            && dom::has(&navigator, "storage")
        {
            let _ = navigator.storage().persist();
        }
    }

    pub fn show_result(&mut self) {
        let won = self.session.status() == Status::Won;
        el("result-title").text(self.t(if won { "result.won" } else { "result.lost" }));
        el("result-note").clear();
        el("result-figures").clear();
        el("result-more").clear();
        if self.session.game().size().area() <= LARGEST_FOR_ZINI
            || self.history.holds(self.session.about().id)
        {
            self.show_figures();
        }
        if !won {
            self.ask_about(&Request::Verdict(self.session.record().encode()), |app, answer| {
                if let Answer::Lesson(steps) = answer {
                    app.teach(steps);
                }
            });
        }
    }

    fn show_figures(&self) {
        let (about, game) = (self.session.about(), self.session.game());
        let figures = self.session.record().figures(self.session.playback());
        let mode = about.mode_name();
        let stats =
            Stats::of(&self.history.games, about.level, mode, self.settings.statistics_since);
        let best = stats.best.first().map(|best| &best.about);
        el("result-note").text(&match (about.origin, about.unranked()) {
            (_, Some(why)) => {
                self.text.fill("result.unranked", &[("why", &self.named("unranked", why))])
            }
            _ if best.is_some_and(|best| best.id == about.id) => self.t("result.record").to_owned(),
            (Origin::Daily(_), _) => self.text.fill(
                "daily.streak",
                &[("n", &daily_streak(&self.history.games, about.level, dom::today()).0)],
            ),
            _ => String::new(),
        });
        let bbbv = match figures.bbbv_solved == figures.bbbv {
            true => figures.bbbv.to_string(),
            false => format!("{}/{}", figures.bbbv_solved, figures.bbbv),
        };
        el("result-figures").pairs(&[
            (self.t("figure.time"), seconds(about.time_ms)),
            (
                self.t("figure.best-time"),
                best.map_or_else(|| ratio(None), |best| seconds(best.time_ms)),
            ),
            (self.t("figure.score"), game.score().to_string()),
            (self.t("figure.bbbv"), bbbv),
            (self.t("figure.bbbv-per-second"), ratio(figures.bbbv_per_second())),
            (self.t("figure.clicks"), figures.clicks.total().to_string()),
            (self.t("figure.efficiency"), percent(figures.ioe())),
            (self.t("figure.played"), stats.played.to_string()),
            (self.t("figure.won"), stats.won.to_string()),
            (self.t("figure.win-rate"), percent(stats.win_rate())),
        ]);
        el("result-more").pairs(&self.expert_figures(&figures, game.minefield()));
    }

    /// The figures that competitive players look for.
    pub fn expert_figures(
        &self,
        figures: &Figures,
        field: &Minefield,
    ) -> Vec<(&'static str, String)> {
        let zini =
            (field.size().area() <= LARGEST_FOR_ZINI).then(|| greedy_zini(field).to_string());
        vec![
            (self.t("figure.left"), figures.clicks.left.to_string()),
            (self.t("figure.right"), figures.clicks.right.to_string()),
            (self.t("figure.double"), figures.clicks.double.to_string()),
            (self.t("figure.openings"), figures.openings.to_string()),
            (self.t("figure.islands"), figures.islands.to_string()),
            (self.t("figure.zini"), zini.unwrap_or_else(|| ratio(None))),
            (self.t("figure.ioe"), ratio(figures.ioe())),
            (self.t("figure.correctness"), ratio(figures.correctness())),
            (self.t("figure.throughput"), ratio(figures.throughput())),
            (self.t("figure.path"), fixed(figures.path, 0)),
            (self.t("figure.rqp"), ratio(figures.rqp())),
            (self.t("figure.stnb"), ratio(figures.stnb())),
        ]
    }
}
