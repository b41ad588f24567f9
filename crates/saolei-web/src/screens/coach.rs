//! The coach's card and what it draws on the board: lessons a step at a time, and the odds.

use saolei_app::messages::{Analysis, Answer, Mark, Marked, Request, Step};
use saolei_app::position::Position;
use saolei_app::records::Mode;
use saolei_rules::{Cell, Size, Status, Tile};

use super::watch::Watch;
use crate::app::{App, Screen};
use crate::board::Face;
use crate::dom::el;
use crate::notice::announce;

pub struct Coach {
    /// Whether the card is up. It stays after its lesson is out of date, so that a board which
    /// made room for it does not move under the player's finger.
    open: bool,
    steps: Vec<Step>,
    step: usize,
    /// Whether the steps are a hint, which asking again carries on with.
    hinting: bool,
    pub shows_odds: bool,
    analysis: Analysis,
    /// Whether the solver is working on odds. One request at a time keeps a backlog from forming.
    counting: bool,
    pub(super) watch: Watch,
}

impl Coach {
    pub fn new() -> Self {
        Self {
            open: false,
            steps: Vec::new(),
            step: 0,
            hinting: false,
            shows_odds: false,
            analysis: Analysis::default(),
            counting: false,
            watch: Watch::new(),
        }
    }

    pub fn reset(&mut self) {
        self.outdate(true);
        self.counting = false;
    }

    /// Drops what was said about an earlier position. At the `end` of a game, everything stops.
    pub fn outdate(&mut self, end: bool) {
        self.analysis = Analysis::default();
        if end {
            self.close();
            self.shows_odds = false;
        } else if !self.watch.is_on() {
            self.say(Vec::new(), self.open);
        }
    }

    pub fn close(&mut self) {
        self.say(Vec::new(), false);
        self.stop_watching();
    }

    pub(super) fn say(&mut self, steps: Vec<Step>, open: bool) {
        (self.steps, self.step, self.hinting, self.open) = (steps, 0, false, open);
    }

    pub fn is_teaching(&self, steps: &[Step]) -> bool {
        self.steps == steps
    }

    /// `tile` with whatever the coach draws on it.
    pub fn face(&self, cell: Cell, size: Size, tile: Tile) -> Face {
        let marks = &self.steps.get(self.step).unwrap_or(&self.analysis.remark).marks;
        let mark = marks.iter().find(|marked| marked.0 == cell).map(|marked| marked.1);
        let odds = self.analysis.odds_at(size.index(cell), tile);
        Face { mark, odds, ..Face::plain(tile) }
    }
}

impl App {
    /// Starts a lesson at its first step.
    pub fn teach(&mut self, steps: Vec<Step>) {
        self.coach.say(steps, true);
        self.present_step();
    }

    fn present_step(&mut self) {
        let Some(step) = self.coach.steps.get(self.coach.step) else { return };
        announce(&[&step.text, " ", &step.places].concat());
        match step.marks.first() {
            // The keyboard's cursor goes to the answer, so that Enter plays it.
            Some(&Marked(cell, Mark::Safe | Mark::Guess)) => self.board.move_cursor(cell),
            Some(&Marked(cell, _)) => self.board.bring_into_view(cell),
            None => {}
        }
    }

    pub fn coach_step(&mut self, by: isize) {
        let last = self.coach.steps.len().saturating_sub(1);
        self.coach.step = self.coach.step.saturating_add_signed(by).min(last);
        self.present_step();
    }

    /// Marks the game as assisted, if it is one that help can be given on.
    pub(super) fn accept_help(&mut self) -> bool {
        let possible = !self.session.status().is_over() && !self.session.is_paused();
        if possible && !self.session.about().assisted {
            self.session.assist();
            self.save();
        }
        possible
    }

    fn position_on_show(&self) -> Position {
        match &self.screen {
            Screen::Analysis(analysis) => analysis.position.clone(),
            _ => self.position(),
        }
    }

    pub fn hint(&mut self) {
        if self.coach.hinting {
            return self.coach_step(1);
        }
        self.coach.stop_watching();
        if self.is_playing() && self.session.status() == Status::Ready {
            // Before the first click there is nothing to reason from, so this is no help to count.
            let (key, marks) = match self.session.record().start {
                Some(start) => ("hint.start", vec![Marked(start, Mark::Safe)]),
                None if self.session.is_laid() => ("hint.fixed", Vec::new()),
                None => ("hint.anywhere", Vec::new()),
            };
            return self.teach(vec![Step {
                text: self.t(key).to_owned(),
                places: String::new(),
                marks,
            }]);
        }
        if self.is_playing() && !self.accept_help() {
            return;
        }
        let fair = self.is_playing() && self.session.about().mode == Mode::Fair;
        let near = self.session.last_cell().filter(|_| self.is_playing());
        self.ask_about(
            &Request::Hint { position: self.position_on_show(), near, fair },
            |app, answer| match answer {
                // The player asked again while the solver was still starting.
                Answer::Lesson(_) if app.coach.hinting => app.coach_step(1),
                Answer::Lesson(steps) => {
                    app.teach(steps);
                    app.coach.hinting = true;
                }
                _ => {}
            },
        );
    }

    pub fn toggle_odds(&mut self) {
        self.coach.shows_odds = !self.coach.shows_odds && self.accept_help();
        self.coach.analysis = Analysis::default();
        self.refresh_odds();
    }

    pub fn refresh_odds(&mut self) {
        let analysing = matches!(self.screen, Screen::Analysis(_));
        if self.coach.counting || !(analysing || self.coach.shows_odds) {
            return;
        }
        self.coach.counting = true;
        let epoch = self.epoch;
        self.ask(
            &Request::Analyse { position: self.position_on_show(), best: analysing },
            move |app, answer| {
                app.coach.counting = false;
                match answer {
                    _ if app.epoch != epoch => app.refresh_odds(),
                    Answer::Analysis(analysis) if analysing || app.coach.shows_odds => {
                        if analysing {
                            announce(
                                &[&analysis.remark.text, " ", &analysis.remark.places].concat(),
                            );
                        }
                        app.coach.analysis = analysis;
                    }
                    Answer::Failed(why) => app.fail(&why),
                    _ => {}
                }
            },
        );
    }

    pub fn render_coach(&self) {
        let coach = &self.coach;
        let analysing = matches!(self.screen, Screen::Analysis(_));
        let shown = (coach.open && !(self.is_playing() && self.session.is_paused())) || analysing;
        if self.drawn.coach.changes_to(shown) {
            el("coach").show(shown);
        }
        if !shown {
            return;
        }
        let text = match coach.steps.get(coach.step) {
            Some(step) => &step.text,
            None if analysing => &coach.analysis.remark.text,
            None => self.t("hint.idle"),
        };
        el("coach-text").text(text);
        let count = coach.steps.len();
        el("coach-steps").show(count > 1);
        el("coach-count").text(&format!("{}/{count}", coach.step + 1));
        el("coach-back").state("aria-disabled", coach.step == 0);
        el("coach-next").state("aria-disabled", coach.step + 1 >= count);
        el("coach-last").show(count > 3).state("aria-disabled", coach.step + 1 >= count);
        el("coach-close").show(self.is_playing() && !self.session.status().is_over());
        el("watch-stop").show(coach.watch.is_on());
    }
}
