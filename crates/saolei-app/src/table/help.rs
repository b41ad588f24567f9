//! Hints, odds and undo. Help counts from the moment that it is shown, and never without a warning.

use saolei_api::requests::{Analyse, GiveHint};
use saolei_api::{Analysis, Mark, Marked};

use super::solver::Solver;
use super::{Context, Msg, Table};
use crate::advice::Telling;
use crate::coach;
use crate::context::{Effect, Intent, Task};
use crate::jobs::{Failure, Priority};
use crate::policy::Price;
use crate::record::{Help, Mode, Player};
use crate::route::Route;
use crate::text::t;

/// On a larger board, copying the position for each move would slow the game.
const LARGEST_FORESEEN: usize = 100 * 100;

#[derive(Default)]
pub(super) struct Helping {
    /// The help that would unrank the game, and waits for the player's word.
    pub(super) warning: Option<Help>,
    /// Whether the player has given that word in this game.
    consented: bool,
    hint: Option<Hinting>,
    /// Once the player has wanted a hint, the next is worked out after every move. A browser holds
    /// a worker's answer back until it has drawn the key press, which takes far longer than solving.
    foreseen: Option<(Task, Option<Telling>)>,
    pub(super) odds: Option<Odds>,
    pub(super) solver: Option<Solver>,
}

struct Hinting {
    _job: Task,
    /// The presses of Hint since it was asked for, or `None` once it is on show.
    presses: Option<u8>,
}

pub(super) struct Odds {
    _job: Task,
    pub(super) analysis: Option<Analysis>,
}

impl Helping {
    pub(super) fn dismiss(&mut self) {
        (self.warning, self.hint, self.solver) = (None, None, None);
    }

    /// Drops the help that has been asked for and not yet given.
    pub(super) fn withdraw(&mut self) {
        (self.warning, self.solver) = (None, None);
        self.hint.take_if(|hinting| hinting.presses.is_some());
        self.odds.take_if(|odds| odds.analysis.is_none());
    }

    pub(super) fn stop_solver(&mut self) {
        self.solver = None;
    }
}

impl Table {
    pub(super) fn ask(&mut self, help: Help, cx: &mut Context) {
        let is_answer = self.helping.warning.take() == Some(help);
        self.helping.consented |= is_answer;
        match (help, self.session.situation().price(help)) {
            (Help::Odds, _) if self.helping.odds.is_some() => self.helping.odds = None,
            (Help::Solver, _) if self.helping.solver.is_some() => self.cancel(cx),
            (_, Price::Refused) => {}
            (Help::Analysis, Price::Nothing) => cx.request(Intent::Go(Route::Analyse(None))),
            (_, Price::Nothing) => self.advise_first_click(cx),
            (_, Price::Ranking) if cx.settings.warn_before_help && !self.helping.consented => {
                self.helping.warning = Some(help);
                self.coach.close();
                cx.announce(t::WARNING_UNRANKS);
                self.foresee(help == Help::Hint, cx);
            }
            (_, Price::Free | Price::Ranking) => self.give(help, cx),
        }
        if is_answer && help != Help::Analysis {
            cx.emit(Effect::FocusBoard);
        }
    }

    fn advise_first_click(&mut self, cx: &mut Context) {
        match self.session.record().start {
            Some(start) => self.coach.say(cx, t::TIP_START, Some(Marked(start, Mark::Safe))),
            None if self.session.is_laid() => self.coach.say(cx, t::TIP_FIXED, None),
            None => self.coach.say(cx, t::TIP_ANYWHERE, None),
        }
    }

    fn give(&mut self, help: Help, cx: &mut Context) {
        match (help, &mut self.helping.hint) {
            (Help::Hint, Some(Hinting { presses: Some(presses), .. })) => {
                *presses = presses.saturating_add(1)
            }
            (Help::Hint, Some(_)) => self.coach.update(coach::Msg::Next, cx),
            (Help::Hint, None) => {
                self.helping.stop_solver();
                match self.helping.foreseen.get_or_insert_default().1.clone() {
                    Some(hint) => self.show_hint(hint, Some(0), cx),
                    None => self.ask_for_hint(Some(0), cx),
                }
            }
            (Help::Odds, _) => self.ask_for_odds(cx),
            (Help::Undo, _) => self.undo(cx),
            (Help::Solver, _) => self.start_solver(cx),
            (Help::Analysis | Help::Unnamed, _) => {
                self.accept(help, cx);
                let position = self.session.record().position_after(usize::MAX);
                cx.request(Intent::Go(Route::analysis(position)));
            }
        }
    }

    pub(super) fn accept(&mut self, help: Help, cx: &mut Context) {
        if self.session.facts().help.is_none() {
            self.session.accept_help(help);
            self.publish(cx);
            self.save(cx);
        }
    }

    fn seek_hint(
        &self,
        priority: Priority,
        then: fn(Result<Telling, Failure>) -> Msg,
        cx: &mut Context,
    ) -> Task {
        let is_fair = self.session.facts().mode == Mode::Fair;
        let request = GiveHint::new(self.position(), self.session.last_cell(), is_fair);
        cx.consult(&request, priority, |adviser| adviser.hint, then)
    }

    /// Asks for the hint on the board as it now is, if hints are `wanted` or have been. It is no
    /// help until it is shown.
    fn foresee(&mut self, wanted: bool, cx: &mut Context) {
        if (wanted || self.helping.foreseen.is_some())
            && self.session.game().size().area() <= LARGEST_FORESEEN
        {
            self.helping.foreseen =
                Some((self.seek_hint(Priority::Foresight, Msg::Foreseen, cx), None));
        }
    }

    pub(super) fn foreseen(&mut self, hint: Option<Telling>) {
        match (&mut self.helping.foreseen, hint) {
            (Some(foreseen), Some(hint)) => foreseen.1 = Some(hint),
            // Offline, every move would try to fetch the solver again.
            (foreseen, _) => *foreseen = None,
        }
    }

    fn ask_for_hint(&mut self, presses: Option<u8>, cx: &mut Context) {
        let job = self.seek_hint(Priority::Advice, Msg::Hinted, cx);
        self.helping.hint = Some(Hinting { _job: job, presses });
    }

    pub(super) fn hinted(&mut self, hint: Result<Telling, Failure>, cx: &mut Context) {
        match (hint, self.helping.hint.take()) {
            (Ok(hint), hinting) => {
                self.show_hint(hint, hinting.and_then(|hinting| hinting.presses), cx)
            }
            (Err(failure), _) => {
                self.coach.close();
                cx.notify(failure.into());
            }
        }
    }

    fn show_hint(&mut self, hint: Telling, presses: Option<u8>, cx: &mut Context) {
        self.helping.hint = Some(Hinting { _job: Task::default(), presses: None });
        self.accept(Help::Hint, cx);
        let lesson = move |words: &crate::text::Words| hint(words);
        match presses {
            Some(presses) => {
                self.coach.teach(cx, lesson);
                (0..presses).for_each(|_| self.coach.update(coach::Msg::Next, cx));
            }
            None => self.coach.revise(cx, lesson),
        }
    }

    fn ask_for_odds(&mut self, cx: &mut Context) {
        let job = cx.ask(&Analyse::new(self.position(), false), Priority::Advice, Msg::Counted);
        self.helping.odds = Some(Odds { _job: job, analysis: None });
    }

    pub(super) fn counted(&mut self, analysis: Result<Analysis, Failure>, cx: &mut Context) {
        match analysis {
            Ok(analysis) => {
                self.accept(Help::Odds, cx);
                self.helping
                    .odds
                    .iter_mut()
                    .for_each(|odds| odds.analysis = Some(analysis.clone()));
            }
            Err(failure) => {
                self.helping.odds = None;
                cx.notify(failure.into());
            }
        }
    }

    /// A hint speaks of flags, so it follows them.
    pub(super) fn flags_changed(&mut self, cx: &mut Context) {
        if let Some(presses) = self.helping.hint.as_ref().map(|hinting| hinting.presses) {
            self.ask_for_hint(presses, cx);
        }
        self.foresee(false, cx);
    }

    /// Drops what was said of the position before.
    pub(super) fn numbers_changed(&mut self, cx: &mut Context) {
        (self.helping.warning, self.helping.hint) = (None, None);
        // A move of the player's own takes the game back from the solver.
        if self.helping.solver.is_none() || self.session.facts().player == Player::Own {
            self.helping.stop_solver();
            self.coach.close();
        }
        if self.helping.odds.is_some() {
            self.ask_for_odds(cx);
        }
        self.foresee(false, cx);
    }

    fn undo(&mut self, cx: &mut Context) {
        self.archive(cx);
        // What follows a loss is another game.
        if self.ending.take().is_some() {
            self.session.begin_on(cx.io.platform.today());
        }
        self.session.undo(cx.now());
        self.helping.stop_solver();
        self.publish(cx);
        self.numbers_changed(cx);
        self.sync_clock(cx);
        self.save(cx);
        cx.announce(t::SAY_UNDONE);
        cx.emit(Effect::FocusBoard);
    }
}
