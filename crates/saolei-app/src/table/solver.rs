//! Watching the solver play the game in hand. It sees only what the player sees.

use saolei_api::requests::NextMoves;
use saolei_rules::{Cell, Status, Tile};

use super::{Context, Msg, Table};
use crate::advice::Turn;
use crate::context::Task;
use crate::jobs::{Failure, Priority};
use crate::record::{Help, Player};
use crate::scene::Spotlight;

const MOVE_MS: u32 = 45;
/// Long enough to read why it guesses.
const GUESS_MS: u32 = 1100;

#[derive(Default)]
pub(super) struct Solver {
    /// The moves still to make.
    flag: Vec<Cell>,
    open: Vec<Cell>,
    /// The wait for the next move, or for more of them.
    next: Task,
}

impl Table {
    pub(super) fn start_solver(&mut self, cx: &mut Context) {
        self.helping.dismiss();
        self.paused = false;
        self.sync_clock(cx);
        self.ask_for_moves(cx);
    }

    fn ask_for_moves(&mut self, cx: &mut Context) {
        let job = cx.consult(
            &NextMoves::new(self.position(), cx.settings.first_click),
            Priority::Advice,
            |adviser| adviser.moves,
            Msg::SolverMoves,
        );
        self.helping.solver = Some(Solver { next: job, ..Solver::default() });
    }

    pub(super) fn solver_moves(&mut self, moves: Result<Turn, Failure>, cx: &mut Context) {
        let moves = match moves {
            Ok(moves) if !moves.open.is_empty() => moves,
            other => {
                other.err().into_iter().for_each(|failure| cx.notify(failure.into()));
                return self.cancel(cx);
            }
        };
        // With no cell open, the solver has nothing to tell until it moves.
        if self.session.status() != Status::Ready {
            self.accept(Help::Solver, cx);
        }
        let start = self.session.record().start.filter(|_| self.session.status() == Status::Ready);
        self.helping.solver = Some(Solver {
            flag: moves.flag,
            open: start.map_or(moves.open, |start| vec![start]),
            next: cx.after(if moves.is_guess { GUESS_MS } else { MOVE_MS }, Msg::SolverDue),
        });
        self.coach.show(move |words| (moves.telling)(words));
    }

    pub(super) fn solver_move(&mut self, cx: &mut Context) {
        let Some(solver) = &mut self.helping.solver else { return };
        solver.next = cx.after(MOVE_MS, Msg::SolverDue);
        if self.session.is_paused() || self.session.is_waiting() || !self.in_sight {
            return;
        }
        let game = self.session.game();
        solver.flag.retain(|&cell| game.tile(cell) != Tile::Flag);
        solver.open.retain(|&cell| !game.is_open(cell));
        let (cell, marking) = match (solver.flag.last(), solver.open.last()) {
            (Some(&mine), _) => (mine, true),
            // A flag of the player's must come off a safe cell first.
            (None, Some(&cell)) => (cell, game.tile(cell) == Tile::Flag),
            (None, None) => return self.ask_for_moves(cx),
        };
        self.coach.spotlight = Spotlight::cursor(cell);
        self.accept(Help::Solver, cx);
        self.session.hand_to(Player::Solver);
        self.play(cell, marking, cx);
    }
}
