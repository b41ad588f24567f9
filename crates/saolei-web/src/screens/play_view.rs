//! Drawing the game in hand, with its controls.

use saolei_app::messages::Mark;
use saolei_app::text::{fixed, percent, ratio, seconds};
use saolei_rules::{Held, Status, Tile};

use super::{GRADES, is_sunk};
use crate::app::App;
use crate::board::Face;
use crate::dom::el;

impl App {
    /// What kind of game this is, in a line.
    fn caption(&self) -> String {
        let about = self.session.about();
        let mut parts = vec![self.level_label(about.level)];
        parts.extend(
            (about.mode_name() != "classic")
                .then(|| self.named("mode", about.mode_name()).to_owned()),
        );
        parts.extend(
            about
                .grade
                .and_then(|grade| GRADES.get(usize::from(grade)))
                .map(|grade| self.named("grade", grade).to_owned()),
        );
        parts.extend(
            about
                .unranked()
                .filter(|&why| why != "custom")
                .map(|why| self.named("unranked", why).to_owned()),
        );
        parts.join(" · ")
    }

    fn render_controls(&self) {
        let session = &self.session;
        let (about, status) = (session.about(), session.status());
        let (paused, searching) =
            (session.is_paused(), session.is_waiting() && status == Status::Ready);
        let (play, odds) = (&self.play, self.coach.shows_odds);
        let state = [
            paused,
            searching,
            play.paused,
            play.whole_board,
            session.can_undo(),
            odds,
            about.assisted,
        ];
        if !self.drawn.controls.changes_to((status, state)) {
            return;
        }
        el("status").text(&match status {
            _ if paused => self.t("status.paused").to_owned(),
            Status::Ready => self.t("status.ready").to_owned(),
            Status::Playing => self.t("status.playing").to_owned(),
            Status::Won => self.text.fill("status.won", &[("time", &seconds(about.time_ms))]),
            Status::Lost => self.text.fill("status.lost", &[("time", &seconds(about.time_ms))]),
        });
        el("caption").text(&self.caption());
        el("veil").show(paused || searching).flag("data-searching", searching);
        el("veil-text").text(self.t(if searching { "veil.searching" } else { "veil.paused" }));
        el("veil-button").text(self.t(if searching { "action.cancel" } else { "action.resume" }));
        el("veil-button").attr("data-do", if searching { "cancel" } else { "pause" });
        el("main").flag("data-over", status.is_over());
        el("pause").enable(status == Status::Playing).state("aria-pressed", play.paused);
        el("undo").enable(session.can_undo());
        el("hint").enable(!status.is_over() && !paused);
        el("odds").enable(!status.is_over() && !paused).state("aria-pressed", odds);
        el("tap-digs").state("aria-pressed", !self.settings.tap_flags);
        el("tap-flags").state("aria-pressed", self.settings.tap_flags);
        el("whole-board").show(status == Status::Lost).state("aria-pressed", play.whole_board);
        el("go-back").show(status == Status::Lost);
        el("live").show(self.settings.live_figures);
    }

    pub fn render_play(&mut self) {
        let session = &self.session;
        let (about, game, status, paused) =
            (session.about(), session.game(), session.status(), session.is_paused());
        let touched = self.touched_cell().filter(|_| !status.is_over());
        self.render_hud(session.playback(), about.level.mines(), about.time_ms, touched.is_some());
        self.render_controls();
        if self.settings.live_figures {
            self.render_live_figures();
        }

        let (held, pressed) = match touched {
            Some(cell) => (if game.is_open(cell) { Held::Block } else { Held::Cell }, touched),
            None => (session.playback().held(), self.devices.pressed),
        };
        let start = session.record().start.filter(|_| status == Status::Ready);
        let (play, coach) = (&self.play, &self.coach);
        self.board.paint(&self.text, &|cell| {
            let tile = game.tile(cell);
            match game.minefield().number(cell) {
                _ if paused => Face::plain(Tile::Covered),
                Some(number)
                    if play.whole_board && matches!(tile, Tile::Covered | Tile::Question) =>
                {
                    Face { unplayed: true, ..Face::plain(Tile::Open(number)) }
                }
                _ => {
                    let face = coach.face(cell, game.size(), tile);
                    let mark = face.mark.or((start == Some(cell)).then_some(Mark::Start));
                    Face {
                        sunk: is_sunk(cell, tile, held, pressed),
                        refused: play.refused == Some(cell),
                        mark,
                        ..face
                    }
                }
            }
        });
    }

    /// Only figures that tell nothing about covered cells; even solved 3BV would.
    fn render_live_figures(&self) {
        let (playback, time_ms) = (self.session.playback(), self.session.about().time_ms);
        let clicks = playback.clicks();
        let per = |count: u32, whole: f64| (whole > 0.0).then(|| f64::from(count) / whole);
        el("live").pairs(&[
            (self.t("figure.left"), clicks.left.to_string()),
            (self.t("figure.right"), clicks.right.to_string()),
            (self.t("figure.double"), clicks.double.to_string()),
            (
                self.t("figure.clicks-per-second"),
                ratio(per(clicks.total(), f64::from(time_ms) / 1000.0)),
            ),
            (self.t("figure.correctness"), percent(per(clicks.effective, clicks.total().into()))),
            (self.t("figure.path"), fixed(playback.path(), 0)),
        ]);
    }
}
