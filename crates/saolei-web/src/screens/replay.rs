//! The replay viewer, with the solver's review on its timeline.

use saolei_app::layout::cell_at;
use saolei_app::messages::{Answer, Judged, Mark, Note, Request, Review};
use saolei_app::play::Viewer;
use saolei_app::records::Record;
use saolei_app::text::{fixed, ratio, seconds};
use saolei_rules::Status;

use super::is_sunk;
use crate::app::{self, App, Screen};
use crate::board::Face;
use crate::dialogs::local_date;
use crate::dom::{self, el};
use crate::store::note_help;

/// The width and height of the chart's coordinates.
const CHART: [f64; 2] = [1000.0, 100.0];
/// The most moments that are listed below the chart.
const MOST_LISTED: usize = 100;

pub struct Replay {
    pub viewer: Viewer,
    review: Review,
    /// While it plays: the real time of the last frame, and the game time then.
    running: Option<(f64, f64)>,
}

impl Replay {
    fn chart_x(&self, ms: u32) -> String {
        fixed(f64::from(ms) / f64::from(self.viewer.duration().max(1)) * CHART[0], 1)
    }
}

fn kind_name(kind: Judged) -> &'static str {
    match kind {
        Judged::Proven => "proven",
        Judged::Forced => "forced",
        Judged::Needless => "needless",
        Judged::Unknown => "unknown",
        Judged::Hesitation => "hesitation",
    }
}

impl App {
    fn replay(&mut self) -> Option<&mut Replay> {
        if let Screen::Replay(replay) = &mut self.screen { Some(replay) } else { None }
    }

    pub fn show_replay(&mut self, record: Record) {
        // Seeing the mines of a game that is still in hand, here or in another tab, is help.
        note_help(record.about.id);
        if record.recording.minefield == *self.session.game().minefield() {
            self.session.assist();
        }
        let replay =
            Replay { viewer: Viewer::new(record), review: Review::default(), running: None };
        self.show_screen(Screen::Replay(Box::new(replay)));
        self.toggle_replay();
        el("replay-toggle").take_focus();
    }

    pub fn refresh_replay(&mut self) {
        let Screen::Replay(replay) = &self.screen else { return };
        let (record, figures) = (replay.viewer.record(), replay.viewer.figures());
        let about = &record.about;
        el("replay-player").text(if about.player.is_empty() {
            self.t("replay.title")
        } else {
            &about.player
        });
        el("replay-facts").text(
            &[self.level_label(about.level), local_date(about.date, self.language, false)]
                .join(" · "),
        );
        let mut pairs = vec![
            (self.t("figure.time"), seconds(about.time_ms)),
            (self.t("figure.bbbv"), format!("{}/{}", figures.bbbv_solved, figures.bbbv)),
            (self.t("figure.bbbv-per-second"), ratio(figures.bbbv_per_second())),
        ];
        pairs.append(&mut self.expert_figures(figures, &record.recording.minefield));
        el("replay-figures").pairs(&pairs);
        el("replay-seek").attr("max", &replay.viewer.duration().to_string());
        let mut line = format!("M0 {}", CHART[1] as u32);
        for (ms, solved) in replay.viewer.progress() {
            let y = CHART[1] * (1.0 - f64::from(solved) / f64::from(figures.bbbv.max(1)));
            line += &format!("H{}V{}", replay.chart_x(ms), fixed(y, 1));
        }
        el("replay-line").attr("d", &format!("{line}H{}V{}z", CHART[0] as u32, CHART[1] as u32));
        self.show_review();
        self.ask_about(&Request::Review(record.encode()), |app, answer| {
            if let (Answer::Review(review), Some(replay)) = (answer, app.replay()) {
                replay.review = review;
                app.show_review();
            }
        });
    }

    fn show_review(&self) {
        let Screen::Replay(replay) = &self.screen else { return };
        let Review { summary, notes } = &replay.review;
        el("review-summary").text(if summary.is_empty() {
            self.t("replay.reviewing")
        } else {
            summary
        });
        let time = |note: &Note| replay.viewer.time_of(note.event as usize);
        // Each kind has a shape of its own: a tick, a diamond, a triangle.
        for (kind, shape) in [
            (Judged::Proven, " 8h4v24h-4z"),
            (Judged::Forced, " 0l20 20-20 20-20-20z"),
            (Judged::Needless, " 2l22 36h-44z"),
        ] {
            let marks = notes
                .iter()
                .filter(|note| note.kind == kind)
                .map(|note| ["M", &replay.chart_x(time(note)), shape].concat());
            el(&["marks-", kind_name(kind)].concat()).attr("d", &marks.collect::<String>());
        }
        let list = el("review-notes");
        list.clear();
        let notable = notes.iter().enumerate().filter(|note| note.1.kind != Judged::Proven);
        let mut order: Vec<(i64, usize)> =
            notable.map(|(i, note)| (note.event.into(), i)).collect();
        order.sort_unstable();
        for (i, note) in order.iter().take(MOST_LISTED).map(|&(_, i)| (i, &notes[i])) {
            let button = list.add("li", "").add_button("", &format!("replay-note:{i}"));
            button.set_class_name(kind_name(note.kind));
            button.add("b", &fixed(f64::from(time(note)) / 1000.0, 1));
            button.add("span", &note.remark.text);
        }
    }

    pub fn toggle_replay(&mut self) {
        let Some(replay) = self.replay() else { return };
        if replay.running.take().is_some() {
            return;
        }
        if replay.viewer.at_end() {
            replay.viewer.seek_position(0);
        }
        let started = dom::now();
        replay.running = Some((started, replay.viewer.elapsed().into()));
        self.coach.close();
        dom::spawn(async move {
            // The loop ends once it is not the one that last moved the replay on.
            let mut last = Some(started);
            while let Some(previous) = last.take() {
                dom::animation_frame().await;
                app::update(|app| last = app.advance_replay(previous));
            }
        });
    }

    fn advance_replay(&mut self, previous: f64) -> Option<f64> {
        let speed = f64::from(el("replay-speed").value().parse().unwrap_or(100u32)) / 100.0;
        let replay = self.replay()?;
        let (now, (_, game_time)) =
            (dom::now(), replay.running.filter(|running| running.0 == previous)?);
        let game_time = game_time + (now - previous).min(250.0) * speed;
        replay.viewer.seek(game_time as u32);
        replay.running = (!replay.viewer.at_end()).then_some((now, game_time));
        let (pointer, running) = (replay.viewer.pointer(), replay.running);
        if let Some(cell) = pointer.and_then(|place| cell_at(self.board.layout.size, place)) {
            self.board.bring_into_view(cell);
        }
        running.map(|running| running.0)
    }

    pub fn seek_replay(&mut self, ms: u32) {
        let Some(replay) = self.replay() else { return };
        replay.viewer.seek(ms);
        replay.running = replay.running.map(|(now, _)| (now, ms.into()));
        self.coach.close();
    }

    pub fn step_replay(&mut self, forwards: bool) {
        let Some(replay) = self.replay() else { return };
        replay.running = None;
        replay.viewer.step(forwards);
        let position = replay.viewer.position();
        let note = replay.review.notes.iter().find(|note| note.event as usize + 1 == position);
        match note.map(|note| note.remark.clone()) {
            Some(remark) => self.teach(vec![remark]),
            None => self.coach.say(Vec::new(), false),
        }
    }

    /// Goes to just before a noted move.
    pub fn show_note(&mut self, index: usize) {
        let Some(replay) = self.replay() else { return };
        let Some(note) = replay.review.notes.get(index).cloned() else { return };
        replay.running = None;
        replay.viewer.seek_position(note.event as usize);
        let position = replay.viewer.record().position_after(note.event as usize);
        let near = note.remark.marks.last().map(|marked| marked.0);
        let mut steps = vec![note.remark];
        self.teach(steps.clone());
        if note.kind != Judged::Needless {
            return;
        }
        // Show the safe move that was on offer, and why.
        self.ask(&Request::Hint { position, near, fair: false }, move |app, answer| {
            if let (Answer::Lesson(hint), true) = (answer, app.coach.is_teaching(&steps)) {
                steps[0].marks.retain(|marked| marked.1 != Mark::Safe);
                steps[0].marks.extend(hint.last().and_then(|last| last.marks.first()));
                steps.extend(hint.into_iter().skip(2));
                app.teach(steps);
            }
        });
    }

    pub fn render_replay(&mut self) {
        let Screen::Replay(replay) = &self.screen else { return };
        let (viewer, playback) = (&replay.viewer, replay.viewer.playback());
        let (game, elapsed) = (playback.game(), viewer.elapsed());
        self.render_hud(playback, game.minefield().level().mines(), elapsed, false);
        let toggle = self.t(if replay.running.is_some() { "action.pause" } else { "action.play" });
        el("replay-toggle")
            .flag("data-running", replay.running.is_some())
            .attr("aria-label", toggle)
            .attr("title", toggle);
        el("replay-time").text(&fixed(f64::from(elapsed) / 1000.0, 2));
        el("replay-seek")
            .set("value", elapsed)
            .attr("aria-valuetext", &(elapsed / 1000).to_string());
        el("replay-head").attr("d", &format!("M{} 0v{}", replay.chart_x(elapsed), CHART[1] as u32));
        el("play-on").enable(game.status() != Status::Won);

        let (pointer, coach) = (viewer.pointer(), &self.coach);
        let pressed = pointer.and_then(|place| cell_at(game.size(), place));
        self.board.paint(&self.text, &|cell| {
            let tile = game.tile(cell);
            Face {
                sunk: is_sunk(cell, tile, playback.held(), pressed),
                ..coach.face(cell, game.size(), tile)
            }
        });
        let [x, y] = self.board.layout.to_screen(pointer.unwrap_or_default());
        let [left, right] = viewer.buttons();
        el("pointer")
            .show(pressed.is_some())
            .px("left", x)
            .px("top", y)
            .flag("data-left", left)
            .flag("data-right", right);
    }
}
