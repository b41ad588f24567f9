//! From the player's input to moves, and the waits for the solver that some of them need.

use saolei_api::requests::{EfficientBoard, NoGuess, Rescue};
use saolei_api::{Board, Position};
use saolei_rules::{Action, Cell, Held, Input, Minefield, Move, Status};

use super::{Context, Msg, Table};
use crate::context::{Effect, Notice, Task, Tune};
use crate::input::{BoardInput, direct_input};
use crate::jobs::protocol::BoardInRange;
use crate::jobs::{Failure, Priority};
use crate::labels;
use crate::layout::{cell_at, centre};
use crate::record::{Known, Origin, Player, Target};
use crate::session::{Need, Reaction};
use crate::text::t;

const CUE_MS: u32 = 350;
/// Most answers come long before this, and the player never knows that there was a wait.
const STALL_MS: u32 = 300;

/// A move that waits for the solver.
pub(super) struct Wait {
    need: Need,
    /// What a board was to be picked for when it began.
    target: Option<Target>,
    _job: Task,
    /// Runs until the wait is long enough to be shown.
    patience: Option<Task>,
    pub(super) failed: bool,
}

impl Wait {
    pub(super) fn is_stalled(&self) -> bool {
        self.patience.is_none()
    }
}

impl Table {
    pub(super) fn input(&mut self, input: BoardInput, cx: &mut Context) {
        if !input.is_motion() && !self.session.is_paused() {
            self.session.hand_to(Player::Own);
        }
        // The first touch of a game starts it, whichever way the switch is set.
        let is_begun = self.session.status() != Status::Ready;
        let tap_flags = cx.settings.tap_flags;
        match input {
            BoardInput::Mouse { input, place, again } => self.mouse(input, place, again, cx),
            BoardInput::Tap(cell) => {
                self.play(cell, tap_flags && is_begun && !self.session.game().is_open(cell), cx)
            }
            BoardInput::Hold(cell) => self.play(cell, !tap_flags, cx),
            BoardInput::Open(cell) => self.play(cell, false, cx),
            BoardInput::Mark(cell) => self.play(cell, true, cx),
            BoardInput::Retract(cell) => {
                self.session.retract_mark(cell, cx.now());
                self.flags_changed(cx);
                self.save(cx);
            }
            BoardInput::Type(..) => {}
        }
    }

    fn mouse(&mut self, input: Input, place: [f64; 2], again: bool, cx: &mut Context) {
        let game = self.session.game();
        let number = cell_at(game.size(), place).filter(|&cell| game.is_open(cell));
        if input == Input::LeftDown {
            // Both halves of a double click must land on an open number, so that a hasty second
            // click on a cell that the first one opened does not chord.
            let twice = again
                && cx.settings.double_click_chord
                && self.clicked.map(|last| last.0) == number;
            self.clicked = number.map(|cell| (cell, twice));
        }
        let chords = |cell| cx.settings.single_click_chord || self.clicked == Some((cell, true));
        if input == Input::LeftUp
            && self.session.playback().held() == Held::Cell
            && number.is_some_and(chords)
        {
            self.session.input(Input::ShiftLeftDown, place, cx.now(), &cx.settings);
        }
        self.feed(input, place, cx);
    }

    pub(super) fn play(&mut self, cell: Cell, marking: bool, cx: &mut Context) {
        self.feed(direct_input(self.session.game(), cell, marking), centre(cell), cx);
    }

    fn feed(&mut self, input: Input, place: [f64; 2], cx: &mut Context) {
        let before = self.session.status();
        self.session.keep_up(cx.io.platform.date(), cx.now());
        let reaction = self.session.input(input, place, cx.now(), &cx.settings);
        self.react(reaction, before, cx);
        if self.wait.is_some() && input != Input::Move {
            self.save_soon(cx);
            self.publish(cx);
        }
    }

    fn react(&mut self, reaction: Option<Reaction>, before: Status, cx: &mut Context) {
        let game = self.session.game();
        match reaction {
            Some(Reaction::OffStart) => cx.notify(Notice::passing(t::CAVEAT_OFF_START)),
            Some(Reaction::Needs(need)) => self.wait_for(need, cx),
            Some(Reaction::Moved(Move { action, effective: true, .. })) => {
                self.moved(action, before, cx)
            }
            Some(Reaction::Moved(Move { action: Action::Chord(cell), .. }))
                if game.is_open(cell) && !game.can_chord(cell) =>
            {
                self.refused = Some((cell, cx.after(CUE_MS, Msg::CueOver)));
                cx.announce(t::SAY_REFUSED);
            }
            _ => {}
        }
    }

    fn moved(&mut self, action: Action, before: Status, cx: &mut Context) {
        self.tell_of(action, cx);
        self.save_soon(cx);
        let status = self.session.status();
        if before == Status::Ready {
            // A machine that has slept may not have looked at the calendar yet.
            self.session.begin_on(cx.io.platform.today());
        }
        if status != before && self.session.facts().origin != Origin::Fresh {
            self.absorb(cx);
        }
        self.publish(cx);
        if status.is_over() {
            self.session.close(cx.io.platform.date());
            self.end(cx);
        } else if let Action::Mark(_) = action {
            self.flags_changed(cx);
        } else {
            self.numbers_changed(cx);
        }
        if status != before {
            self.sync_clock(cx);
        }
    }

    /// Tells the ear what a move did.
    fn tell_of(&self, action: Action, cx: &mut Context) {
        let game = self.session.game();
        let (opened, tile) = (game.just_opened().len(), labels::tile(game.tile(action.cell())));
        let mines_left =
            i64::from(self.session.facts().level.mines()) - i64::from(game.flag_count());
        let (tune, said) = match (game.status(), action) {
            // The status speaks of the end.
            (Status::Won, _) => (Tune::Win, "".into()),
            (Status::Lost, _) => (Tune::Lose, "".into()),
            (_, Action::Mark(_)) => (Tune::Mark, t::say_marked(tile, mines_left).into()),
            (_, Action::Reveal(_)) if opened == 1 => (Tune::Open, tile),
            _ => (if opened > 8 { Tune::Flood } else { Tune::Open }, t::say_opened(opened).into()),
        };
        let said = cx.words.value(&said);
        cx.emit(Effect::Announce(said));
        if cx.settings.sound {
            cx.emit(Effect::Sound(tune));
        }
    }

    pub(super) fn position(&self) -> Position {
        Position::of(self.session.game(), self.session.facts().level)
    }

    fn target(&self, cx: &Context) -> Option<Target> {
        cx.settings.target(self.session.facts().mode, self.session.facts().level)
    }

    fn wait_for(&mut self, need: Need, cx: &mut Context) {
        let (level, target) = (self.session.facts().level, self.target(cx));
        let job = match need.clone() {
            Need::Board(start) if let Some(Target::Efficiency(percent)) = target => {
                let request = EfficientBoard::new(level, start, percent, cx.entropy());
                cx.ask(&request, Priority::Waited, Msg::Picked)
            }
            Need::Board(start) if let Some(Target::Bbbv(least, most)) = target => {
                let (rule, seed) = (cx.settings.first_click, cx.entropy());
                cx.ask(
                    &BoardInRange { level, start, rule, least, most, seed },
                    Priority::Waited,
                    Msg::Picked,
                )
            }
            Need::Board(start) => {
                let request = NoGuess::new(level, start, cx.settings.grade, cx.entropy());
                cx.ask(&request, Priority::Waited, Msg::Found)
            }
            Need::Rescue(targets) => {
                // The seed is the game's, so that a reload asks the same question again.
                let seed = self
                    .session
                    .facts()
                    .id
                    .wrapping_add(self.session.record().recording.events.len() as u64);
                cx.ask(&Rescue::new(self.position(), targets, seed), Priority::Move, Msg::Rescued)
            }
        };
        let patience = self.wait.is_none().then(|| cx.after(STALL_MS, Msg::Stalled));
        self.wait = Some(Wait { need, target, _job: job, patience, failed: false });
    }

    pub(super) fn stall(&mut self, cx: &mut Context) {
        self.wait.iter_mut().for_each(|wait| wait.patience = None);
        self.sync_clock(cx);
    }

    pub(super) fn try_again(&mut self, cx: &mut Context) {
        match self.wait.as_ref().map(|wait| wait.need.clone()) {
            Some(need) => self.wait_for(need, cx),
            None => {
                self.judge(cx);
                self.measure(cx);
            }
        }
    }

    pub(super) fn stop_searching(&mut self, cx: &mut Context) {
        if self.wait.take_if(|wait| matches!(wait.need, Need::Board(_))).is_some() {
            self.session.stop_searching(cx.now());
            self.helping.stop_solver();
        }
    }

    pub(super) fn found(&mut self, board: Result<Board, Failure>, cx: &mut Context) {
        match board {
            Ok(board) => {
                let reaction = self.session.board_found(board, cx.now());
                self.carry_on(reaction, Status::Ready, cx);
            }
            Err(failure) => {
                self.stop_searching(cx);
                cx.notify(failure.into());
            }
        }
    }

    pub(super) fn picked(&mut self, board: Result<Option<Board>, Failure>, cx: &mut Context) {
        let target = self.target(cx);
        if self.wait.as_ref().is_some_and(|wait| wait.target != target) {
            return self.try_again(cx);
        }
        match board.transpose() {
            Some(board) => {
                self.session.aim_at(target);
                self.found(board, cx);
            }
            None => {
                self.stop_searching(cx);
                let percent = cx.settings.efficiency;
                cx.notify(Notice::passing(match target {
                    Some(Target::Bbbv(least, most)) => t::bbbv_no_board(least, most),
                    _ => t::efficiency_no_board(percent),
                }));
            }
        }
    }

    pub(super) fn rescued(&mut self, field: Result<Option<Minefield>, Failure>, cx: &mut Context) {
        if field == Err(Failure::Worker) {
            // The click stands, and so must wait until it can be judged.
            self.wait.iter_mut().for_each(|wait| wait.failed = true);
            return self.stall(cx);
        }
        let field = field.ok().flatten();
        let is_redrawn = field.is_some();
        let reaction = self.session.rescued(field, cx.now());
        if is_redrawn {
            // It is another board now, which this game may have reached once before a reload.
            self.published = Known::Nothing;
            self.absorb(cx);
        }
        self.carry_on(reaction, Status::Playing, cx);
    }

    fn carry_on(&mut self, reaction: Option<Reaction>, before: Status, cx: &mut Context) {
        self.wait = None;
        self.react(reaction, before, cx);
        self.catch_up(cx);
        self.sync_clock(cx);
    }

    /// Plays the input that came while the game waited.
    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        while let before = self.session.status()
            && let Some(reaction) = self.session.catch_up(cx.now(), &cx.settings)
        {
            self.react(Some(reaction), before, cx);
        }
    }
}
