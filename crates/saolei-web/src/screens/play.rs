//! The game itself: starting one, making moves in it, and drawing it.

use saolei_app::messages::{Answer, Mark, Request};
use saolei_app::play::{Effect, Need, Session};
use saolei_app::position::Position;
use saolei_app::records::{Mode, Origin};
use saolei_app::text::{fixed, seconds};
use saolei_rules::{Action, Cell, Held, Input, Level, Minefield, Move, Status, Tile};

use super::{GRADES, is_sunk};
use crate::app::{App, Screen};
use crate::board::{Face, tile_name};
use crate::dom::{self, Timer, el};
use crate::notice::announce;
use crate::sound;

const TICK_MS: u32 = 250;
const CUE_MS: u32 = 350;

pub struct Play {
    /// Paused by the player, rather than by a hidden tab or another screen.
    pub paused: bool,
    /// After a loss, whether every number is shown.
    pub whole_board: bool,
    /// The number whose chord was just refused.
    refused: Option<Cell>,
    cue_timer: Timer,
    ticker: Timer,
    /// The clock's whole seconds when it was last saved.
    saved_second: u32,
}

impl Play {
    pub fn new() -> Self {
        Self {
            paused: false,
            whole_board: false,
            refused: None,
            cue_timer: Timer::new(|app, _| app.play.refused = None),
            ticker: Timer::new(|app, _| app.tick()),
            saved_second: 0,
        }
    }
}

impl App {
    /// Takes up the game that the page started with.
    pub fn begin(&mut self) {
        self.play.paused = self.session.is_paused();
        self.show_screen(Screen::Play);
        if let Some(cell) = self.session.last_cell().or(self.session.record().start) {
            self.board.move_cursor(cell);
        }
        if self.session.status().is_over() {
            // The tab may have closed before the game reached the history.
            self.archive();
        }
    }

    /// Puts `session` in place of the game in hand, which counts as lost if it was in progress.
    pub fn start(&mut self, session: Session) {
        self.solver.cancel();
        self.release_input();
        if self.session.status() == Status::Playing {
            self.session.tick(dom::now());
            self.session.close(dom::date());
            self.archive();
        }
        self.session = session;
        (self.play.paused, self.play.whole_board) = (false, false);
        self.forget_link();
        self.show_screen(Screen::Play);
        self.save();
        if let Some(start) = self.session.record().start {
            self.board.move_cursor(start);
        }
    }

    pub fn new_game(&mut self, level: Level) {
        // A board from a link may have no mines, or no safe cell; a random one like it is no game.
        let playable = (1..level.size().area() as u32).contains(&level.mines());
        let level = if playable { level } else { self.settings.level };
        if level != self.settings.level {
            self.settings.level = level;
            self.keep_settings();
        }
        self.start(Session::fresh(level, self.settings.mode, dom::entropy()));
    }

    pub fn toggle_mode(&mut self, mode: Mode) {
        self.settings.mode = if self.settings.mode == mode { Mode::Classic } else { mode };
        self.keep_settings();
        self.run("new");
    }

    pub fn start_shared(&mut self, field: Minefield, start: Option<Cell>) {
        self.start(Session::fixed(field, Origin::Shared, dom::entropy()).starting_at(start));
    }

    pub fn start_daily(&mut self, level: Level) {
        let day = dom::today();
        if self.session.status() == Status::Playing
            && (self.session.about().origin, self.session.about().level)
                == (Origin::Daily(day), level)
        {
            return self.show_screen(Screen::Play);
        }
        self.ask(&Request::Daily { level, day }, move |app, answer| match answer {
            Answer::Board(board) => {
                let session = Session::fixed(board.field, Origin::Daily(day), dom::entropy());
                app.start(session.starting_at(board.start).graded(board.grade));
            }
            Answer::Failed(why) => app.fail(&why),
            _ => {}
        });
    }

    /// Plays the board on show again, from its start or from the moment that a replay has reached.
    pub fn play_on(&mut self, from_here: bool) {
        let (record, events) = match &self.screen {
            Screen::Replay(replay) if from_here => {
                (replay.viewer.record(), replay.viewer.playable_position())
            }
            Screen::Replay(replay) => (replay.viewer.record(), 0),
            _ if self.session.is_laid() => (self.session.record(), 0),
            _ => return self.run("new"),
        };
        self.start(Session::play_on(record, events, dom::entropy(), dom::now()));
    }

    pub fn toggle_pause(&mut self) {
        self.play.paused = !self.play.paused && self.session.status() == Status::Playing;
        self.sync_pause();
    }

    /// Stops the clock while the player has paused it or cannot see the game, and runs it otherwise.
    pub fn sync_pause(&mut self) {
        let paused = self.play.paused || !self.is_playing() || dom::document().hidden();
        if paused != self.session.is_paused() && self.session.status() == Status::Playing {
            self.release_input();
            self.session.set_paused(paused, dom::now());
            self.save();
        }
        self.play.ticker.start(0);
    }

    fn tick(&mut self) {
        if self.session.status() != Status::Playing || self.session.is_paused() {
            return;
        }
        let elapsed = self.session.tick(dom::now());
        self.play.ticker.start(TICK_MS - elapsed % TICK_MS);
        if std::mem::replace(&mut self.play.saved_second, elapsed / 1000) != elapsed / 1000 {
            self.save();
        } else {
            self.devices.idle = !self.settings.live_figures;
        }
    }

    pub fn play_input(&mut self, input: Input, place: [f64; 2]) {
        let effect = self.session.input(input, place, dom::now(), &self.settings);
        self.follow(effect);
    }

    /// Marks `cell`, or else opens it, or chords if it is open.
    pub fn play_cell(&mut self, cell: Cell, marking: bool) {
        let action = match (marking, self.session.game().is_open(cell)) {
            (true, _) => Action::Mark(cell),
            (false, true) => Action::Chord(cell),
            (false, false) => Action::Reveal(cell),
        };
        let effect = self.session.act(action, dom::now(), &self.settings);
        self.follow(effect);
    }

    fn follow(&mut self, effect: Option<Effect>) {
        match effect {
            Some(Effect::Needs(need)) => self.meet(need),
            Some(Effect::Moved(Move { action, effective: true, .. })) => self.moved(action),
            Some(Effect::Moved(Move { action: Action::Chord(cell), .. }))
                if self.session.game().is_open(cell) && !self.session.game().can_chord(cell) =>
            {
                self.play.refused = Some(cell);
                self.play.cue_timer.start(CUE_MS);
                announce(self.t("say.refused"));
            }
            _ => {}
        }
    }

    fn meet(&mut self, need: Need) {
        let seed = dom::entropy();
        let request = match need {
            Need::Board(start) => Request::NoGuess {
                level: self.session.about().level,
                start,
                grade: self.settings.grade,
                seed,
            },
            Need::Rescue(targets) => Request::Rescue { position: self.position(), targets, seed },
        };
        self.ask(&request, |app, answer| {
            let now = dom::now();
            match answer {
                Answer::Board(board) if !app.session.is_laid() => {
                    let effect =
                        app.session.board_found(board.field, board.start, board.grade, now);
                    app.follow(effect);
                }
                Answer::Failed(why) => {
                    app.session.stop_waiting(now);
                    app.fail(&why);
                }
                answer => {
                    let field =
                        if let Answer::Board(board) = answer { Some(board.field) } else { None };
                    let effect = app.session.rescued(field, now);
                    app.follow(effect);
                }
            }
            while let Some(effect) = app.session.catch_up(now, &app.settings) {
                app.follow(Some(effect));
            }
            app.sync_pause();
        });
    }

    pub fn cancel_solver(&mut self) {
        if self.session.is_waiting() {
            self.solver.cancel();
            self.session.stop_waiting(dom::now());
            self.coach.reset();
        } else if !self.session.status().is_over() {
            self.coach.close();
        }
    }

    fn moved(&mut self, action: Action) {
        let game = self.session.game();
        let (opened, status) = (game.just_opened().len(), game.status());
        let name = tile_name(game.tile(action.cell()), &self.text);
        let (tune, said) = match (status, action) {
            (Status::Won, _) => (sound::WIN, String::new()),
            (Status::Lost, _) => (sound::LOSE, String::new()),
            (_, Action::Mark(_)) => (
                sound::MARK,
                self.text.fill("say.marked", &[("tile", &name), ("n", &self.mines_left())]),
            ),
            (_, Action::Reveal(_)) if opened == 1 => (sound::OPEN, name.to_owned()),
            _ => (
                if opened > 8 { sound::FLOOD } else { sound::OPEN },
                self.text.fill("say.opened", &[("n", &opened)]),
            ),
        };
        announce(&said);
        if self.settings.sound {
            self.sound.play(&tune);
        }
        if status.is_over() {
            self.session.close(dom::date());
        }
        self.save();
        if status.is_over() {
            self.archive();
        }
        if !matches!(action, Action::Mark(_)) {
            self.position_changed();
        }
    }

    fn position_changed(&mut self) {
        self.epoch += 1;
        self.play.ticker.start(TICK_MS - self.session.about().time_ms % TICK_MS);
        self.coach.outdate(self.session.status().is_over());
        self.refresh_play();
    }

    pub fn undo(&mut self) {
        self.release_input();
        if self.session.undo(dom::now()) {
            self.play.whole_board = false;
            self.coach.stop_watching();
            self.save();
            self.position_changed();
            announce(self.t("say.undone"));
        }
    }

    pub fn refresh_play(&mut self) {
        if self.session.status().is_over() {
            self.show_result();
        } else {
            self.refresh_odds();
        }
        if self.session.about().origin == Origin::Fresh
            && self.session.about().mode != Mode::Classic
        {
            self.solver.warm_up();
        }
    }

    pub fn position(&self) -> Position {
        Position::of(self.session.game(), self.session.about().level)
    }

    fn mines_left(&self) -> i64 {
        i64::from(self.session.about().level.mines()) - i64::from(self.session.game().flag_count())
    }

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

    pub fn render_play(&mut self) {
        let session = &self.session;
        let (about, game, status) = (session.about(), session.game(), session.status());
        let (paused, searching) =
            (session.is_paused(), session.is_waiting() && status == Status::Ready);
        let touched = self.touched_cell().filter(|_| !status.is_over());
        self.render_hud(session.playback(), about.level.mines(), about.time_ms, touched.is_some());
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
        el("pause").enable(status == Status::Playing).state("aria-pressed", self.play.paused);
        el("undo").enable(session.can_undo());
        el("hint").enable(!status.is_over() && !paused);
        el("odds")
            .enable(!status.is_over() && !paused)
            .state("aria-pressed", self.coach.shows_odds);
        el("tap-digs").state("aria-pressed", !self.settings.tap_flags);
        el("tap-flags").state("aria-pressed", self.settings.tap_flags);
        el("whole-board").show(status == Status::Lost).state("aria-pressed", self.play.whole_board);
        el("go-back").show(status == Status::Lost);
        if el("live")
            .show(self.settings.live_figures && !status.is_over())
            .get_attribute("hidden")
            .is_none()
        {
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
                saolei_app::text::ratio(per(clicks.total(), f64::from(time_ms) / 1000.0)),
            ),
            (
                self.t("figure.correctness"),
                saolei_app::text::percent(per(clicks.effective, clicks.total().into())),
            ),
            (self.t("figure.path"), fixed(playback.path(), 0)),
        ]);
    }
}
