//! The game itself: starting one, making moves in it, and drawing it.

use saolei_app::messages::{Answer, Request};
use saolei_app::play::{Effect, Need, Session};
use saolei_app::position::Position;
use saolei_app::records::{Mode, Origin};
use saolei_rules::{Action, Cell, Input, Level, Minefield, Move, Status};

use crate::app::{App, Screen};
use crate::board::tile_name;
use crate::dom::{self, Timer};
use crate::notice::announce;
use crate::sound;
use crate::store::was_helped;

const TICK_MS: u32 = 250;
const CUE_MS: u32 = 350;

pub struct Play {
    /// Paused by the player, rather than by a hidden tab or another screen.
    pub paused: bool,
    /// After a loss, whether every number is shown.
    pub whole_board: bool,
    /// The number whose chord was just refused.
    pub(super) refused: Option<Cell>,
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
            self.session.close(dom::date(), was_helped(self.session.about().id));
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
        self.settings.mode = if self.session.about().mode == mode { Mode::Classic } else { mode };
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
        self.start(Session::play_on(record, events, dom::today(), dom::entropy(), dom::now()));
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
            Some(Effect::OffStart) => self.notify(self.t("daily.start")),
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
                    // In Fair mode only a click on a mine waits, so dropping it tells the player that.
                    if app.session.is_laid() {
                        app.session.assist();
                    }
                    app.session.stop_waiting(now);
                    app.coach.close();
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
        if self.session.is_waiting() && !self.session.is_laid() {
            self.solver.cancel();
            self.session.stop_waiting(dom::now());
            self.coach.reset();
        } else if !self.session.status().is_over() {
            self.coach.close();
        }
    }

    fn moved(&mut self, action: Action) {
        self.board.subject = action.cell();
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
            self.play.paused = false;
            self.session.close(dom::date(), was_helped(self.session.about().id));
        }
        self.saver.save_soon();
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
}
