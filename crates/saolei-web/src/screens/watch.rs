//! Watching the solver play the game in hand. It sees only what the player sees.

use saolei_app::messages::{Answer, Moves, Request};
use saolei_rules::{FirstClick, Tile};

use super::Coach;
use crate::app::{App, Screen};
use crate::dom::Timer;

const MOVE_MS: u32 = 45;
/// Long enough to read why it guesses.
const GUESS_MS: u32 = 1100;

pub struct Watch {
    /// The moves still to make, while the solver is playing.
    moves: Option<Moves>,
    timer: Timer,
}

impl Watch {
    pub fn new() -> Self {
        Self { moves: None, timer: Timer::new(|app, _| app.solver_move()) }
    }

    pub fn is_on(&self) -> bool {
        self.moves.is_some()
    }
}

impl Coach {
    pub fn stop_watching(&mut self) {
        self.watch.moves = None;
        self.watch.timer.stop();
    }
}

impl App {
    pub fn toggle_watching(&mut self) {
        if self.coach.watch.is_on() {
            return self.coach.close();
        }
        if self.session.status().is_over() {
            self.run("new");
        }
        self.play.paused = false;
        self.show_screen(Screen::Play);
        self.accept_help();
        self.coach.watch.moves = Some(Moves::default());
        self.solver_move();
    }

    fn solver_move(&mut self) {
        let Some(moves) = &mut self.coach.watch.moves else { return };
        self.coach.watch.timer.start(MOVE_MS);
        if self.session.is_paused() || self.session.is_waiting() {
            return;
        }
        let game = self.session.game();
        moves.flag.retain(|&cell| game.tile(cell) != Tile::Flag);
        moves.open.retain(|&cell| !game.is_open(cell));
        let start = self.session.record().start.filter(|&start| !game.is_open(start));
        let next = start.map(|cell| (cell, false)).or(moves.flag.last().map(|&cell| (cell, true)));
        match next.or_else(|| moves.open.pop().map(|cell| (cell, false))) {
            Some((cell, marking)) => {
                if !marking && game.tile(cell) == Tile::Flag {
                    self.play_cell(cell, true);
                }
                self.board.move_cursor(cell);
                self.play_cell(cell, marking);
            }
            None => self.ask_for_moves(),
        }
    }

    fn ask_for_moves(&mut self) {
        self.coach.watch.timer.stop();
        let (epoch, opening) = (self.epoch, self.settings.first_click == FirstClick::Opening);
        self.ask(&Request::Moves { position: self.position(), opening }, move |app, answer| {
            match answer {
                _ if !app.coach.watch.is_on() => {}
                _ if app.epoch != epoch => app.solver_move(),
                Answer::Moves(mut moves) if !moves.open.is_empty() => {
                    let remark = std::mem::take(&mut moves.remark);
                    app.coach.watch.timer.start(if remark.marks.is_empty() {
                        MOVE_MS
                    } else {
                        GUESS_MS
                    });
                    app.coach.say(vec![remark], true);
                    app.coach.watch.moves = Some(moves);
                }
                answer => {
                    app.coach.close();
                    if let Answer::Failed(why) = answer {
                        app.fail(&why);
                    }
                }
            }
        });
    }
}
