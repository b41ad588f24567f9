//! A game in hand, with all that goes with it: its clock, its saving, the coach and its result.
//!
//! Play, Daily and races each keep their games on [`Desks`], so none can replace another's.

pub mod desk;
pub mod desks;
mod ending;
mod finding;
mod help;
mod moves;
mod saver;
mod shown;
mod solver;

use saolei_api::{Analysis, Board, Minimum};
use saolei_rules::{Cell, Minefield, Status};

pub use desks::Desks;
pub use ending::Standing;
pub use finding::{Source, latest_game};
pub use shown::Veil;

use crate::advice::{Judgement, Telling, Turn};
use crate::coach::{self, Coach};
use crate::context::{Cx, Effect, Intent, Popup, Redraw, Task};
use crate::input::{BoardInput, Shortcut};
use crate::jobs::{Failure, Priority};
use crate::platform::Fault;
use crate::record::{Help, Known, Mode, Origin};
use crate::scene::Spotlight;
use crate::session::Session;
use crate::storage::Written;
use ending::Ending;
use help::Helping;
use moves::Wait;
use saver::Saver;

const TICK_MS: u32 = 250;

pub enum Msg {
    Input(BoardInput),
    TogglePause,
    /// Asks for help, or says yes to what the same request has just warned of.
    Ask(Help),
    Coach(coach::Msg),
    /// Closes the coach or its warning, or gives up the search for a board.
    Cancel,
    /// Asks again for what the worker failed to give.
    TryAgain,
    ToggleWholeBoard,
    CopyLink,
    Download,

    Tick,
    CueOver,
    Stalled,
    Found(Result<Board, Failure>),
    /// A board with its target, if one turned up.
    Picked(Result<Option<Board>, Failure>),
    Rescued(Result<Option<Minefield>, Failure>),
    Hinted(Result<Telling, Failure>),
    Foreseen(Result<Telling, Failure>),
    Counted(Result<Analysis, Failure>),
    SolverDue,
    SolverMoves(Result<Turn, Failure>),
    Drawn,
    Judged(Result<Option<Judgement>, Failure>),
    Measured(Result<Vec<Minimum>, Failure>),
    SaveDue,
    Saved(Result<Written, Fault>),
    /// Another tab has taken the game.
    Taken,
}

pub struct Table {
    session: Session,
    saver: Saver,
    /// Paused by the player, rather than by being out of sight.
    paused: bool,
    /// Whether it is paused because the player asked for a new game and was shown this one.
    is_unexpected: bool,
    in_sight: bool,
    ticker: Task,
    /// The number whose chord was just refused.
    refused: Option<(Cell, Task)>,
    /// The open number that the left button last went down on, and whether it did so twice running.
    clicked: Option<(Cell, bool)>,
    wait: Option<Wait>,
    coach: Coach,
    helping: Helping,
    ending: Option<Ending>,
    /// The most that other tabs have been told was seen of the board in this game.
    published: Known,
}

type Context<'a> = Cx<'a, Msg>;

impl Table {
    /// Takes up a game, which is out of sight until [`Self::set_in_sight`].
    fn new(session: Session, saver: Saver, cx: &mut Context) -> Self {
        let mut table = Self {
            paused: session.is_paused(),
            session,
            saver,
            is_unexpected: false,
            in_sight: false,
            ticker: Task::default(),
            refused: None,
            clicked: None,
            wait: None,
            coach: Coach::default(),
            helping: Helping::default(),
            ending: None,
            published: Known::Nothing,
        };
        if let Some(cell) = table.session.last_cell().or(table.session.record().start) {
            table.coach.spotlight = Spotlight::cursor(cell);
        }
        if table.session.status().is_over() {
            // The tab may have closed before the game reached the history.
            table.end(cx);
        }
        let facts = table.session.facts();
        match (facts.origin, facts.mode) {
            (Origin::Fresh, mode) if mode.is_searched() => cx.warm_up(Priority::Waited),
            (Origin::Fresh, Mode::Fair) => cx.warm_up(Priority::Move),
            _ => {}
        }
        table.catch_up(cx);
        table.absorb(cx);
        table.save(cx);
        table
    }

    fn update(&mut self, message: Msg, cx: &mut Context) {
        let least = match message {
            Msg::Input(input) if input.is_motion() => {
                self.input(input, cx);
                return cx.redraw_only(Redraw::Nothing);
            }
            Msg::SaveDue | Msg::Saved(_) | Msg::Foreseen(_) => Redraw::Nothing,
            // Live figures follow at the next tick, so that they cost a click nothing.
            Msg::Tick if cx.settings.live_figures => Redraw::Page,
            Msg::Input(_) | Msg::Tick | Msg::CueOver => Redraw::Boards,
            _ => Redraw::Page,
        };
        let before = self.outline();
        match message {
            Msg::Input(input) => self.input(input, cx),
            Msg::TogglePause => self.toggle_pause(cx),
            Msg::Ask(help) => self.ask(help, cx),
            Msg::Coach(coach::Msg::Close) | Msg::Cancel => self.cancel(cx),
            Msg::Coach(message) => self.coach.update(message, cx),
            Msg::TryAgain => self.try_again(cx),
            Msg::ToggleWholeBoard => self.ending.iter_mut().for_each(Ending::toggle_whole_board),
            Msg::CopyLink => self.pass_on(Intent::CopyLink, cx),
            Msg::Download => self.pass_on(|record| Intent::Open(Popup::Download(record)), cx),
            Msg::Tick => self.tick(cx),
            Msg::CueOver => self.refused = None,
            Msg::Stalled => self.stall(cx),
            Msg::Found(board) => self.found(board, cx),
            Msg::Picked(board) => self.picked(board, cx),
            Msg::Rescued(field) => self.rescued(field, cx),
            Msg::Hinted(hint) => self.hinted(hint, cx),
            Msg::Foreseen(hint) => self.foreseen(hint.ok()),
            Msg::Counted(analysis) => self.counted(analysis, cx),
            Msg::SolverDue => self.solver_move(cx),
            Msg::SolverMoves(moves) => self.solver_moves(moves, cx),
            Msg::Drawn => self.archive(cx),
            Msg::Judged(loss) => self.judged(loss, cx),
            Msg::Measured(minima) => self.measured(minima),
            Msg::SaveDue => self.save(cx),
            Msg::Saved(written) => self.saved(written, cx),
            Msg::Taken => {
                self.saver.is_taken = true;
                self.publish(cx);
            }
        }
        // Most clicks change only the board, and are quicker for leaving the panel alone.
        if self.outline() == before {
            cx.redraw_only(least);
        }
    }

    /// All that the panel shows and that a move can change.
    fn outline(&self) -> impl PartialEq + use<> {
        let (session, facts) = (&self.session, self.session.facts());
        let help = (
            self.coach.is_open(),
            self.warning(),
            self.may(Help::Undo),
            facts.help,
            facts.player.clone(),
        );
        (session.status(), self.veil(), help, self.saver.is_taken)
    }

    fn shortcut(key: Shortcut) -> Option<Msg> {
        Some(match key {
            Shortcut::Pause => Msg::TogglePause,
            Shortcut::Hint => Msg::Ask(Help::Hint),
            Shortcut::Odds => Msg::Ask(Help::Odds),
            Shortcut::Undo => Msg::Ask(Help::Undo),
            Shortcut::Escape => Msg::Cancel,
            _ => return None,
        })
    }

    fn cancel(&mut self, cx: &mut Context) {
        if self.wait.is_some() && !self.session.is_laid() {
            self.stop_searching(cx);
        } else if !self.session.status().is_over() {
            self.helping.dismiss();
            self.coach.close();
            cx.emit(Effect::FocusBoard);
        }
    }

    fn toggle_pause(&mut self, cx: &mut Context) {
        self.is_unexpected = false;
        self.paused = !self.paused && self.session.situation().may_pause();
        if !self.paused {
            cx.emit(Effect::FocusBoard);
        }
        self.sync_clock(cx);
    }

    fn set_in_sight(&mut self, in_sight: bool, cx: &mut Context) {
        if !std::mem::replace(&mut self.in_sight, in_sight) && in_sight {
            self.absorb(cx);
        }
        self.sync_clock(cx);
    }

    /// The player has gone to another place or another game.
    fn leave(&mut self, cx: &mut Context) {
        self.helping.withdraw();
        self.stop_searching(cx);
        self.set_in_sight(false, cx);
        cx.io.storage.set_waiting(self.name(), Some(&self.session));
    }

    /// Stops the clock while the player has paused it or cannot see the game, and runs it otherwise.
    fn sync_clock(&mut self, cx: &mut Context) {
        let stopped =
            self.paused || !self.in_sight || self.wait.as_ref().is_some_and(Wait::is_stalled);
        if self.session.situation().may_pause() && stopped != self.session.is_paused() {
            self.session.set_paused(stopped, cx.now());
            self.save(cx);
        }
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.session.status() != Status::Playing || self.session.is_paused() {
            return self.ticker.stop();
        }
        self.session.keep_up(cx.io.platform.date(), cx.now());
        let elapsed = self.session.tick(cx.now());
        self.ticker = cx.after(TICK_MS - elapsed % TICK_MS, Msg::Tick);
        if self.saver.saved_second != elapsed / 1000 {
            self.save(cx);
        }
    }

    /// Takes in the date, and what the player has seen of this board in other games and tabs.
    fn absorb(&mut self, cx: &mut Context) {
        if self.ending.is_some() || !self.session.is_laid() {
            return;
        }
        self.session.note_day(cx.io.platform.today());
        let (board, id) = (self.session.record().board(), self.session.facts().id);
        // A game that has only just ended does not account for an earlier sight of its mines.
        let own = match self.shown() {
            Known::Seen if self.session.status().is_over() => Known::Played,
            shown => shown,
        };
        let sighted = cx.sightings().known(board, id, own);
        let is_open_to_all = self.session.facts().origin != Origin::Fresh;
        self.session.learn(if is_open_to_all {
            sighted.max(cx.history.known(board, id))
        } else {
            sighted
        });
    }

    /// What this game has shown of its board.
    fn shown(&self) -> Known {
        match self.session.status() {
            _ if self.session.facts().help.is_some() => Known::Helped,
            Status::Ready => Known::Nothing,
            // That a click is waiting shows that it hit a mine.
            Status::Playing if !self.session.is_waiting() => Known::Played,
            _ => Known::Seen,
        }
    }

    /// Tells other games what this one has shown of its board. No other can have a fresh board, but
    /// this one may come back from a save that was made before.
    fn publish(&mut self, cx: &mut Context) {
        let (facts, known) = (self.session.facts(), self.shown());
        let matters =
            facts.origin != Origin::Fresh || (known > Known::Played && self.saver.is_behind());
        if matters && known > self.published && self.session.is_laid() {
            self.published = known;
            cx.note_sighting(self.session.record().board(), facts.id, known);
        }
    }
}
