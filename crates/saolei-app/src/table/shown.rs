//! What a view may know of a table.

use saolei_api::Mark;
use saolei_api::text::seconds;
use saolei_rules::{FirstClick, Status, Tile};

use super::Table;
use crate::coach::Card;
use crate::context::Shared;
use crate::input::Rules;
use crate::policy::Price;
use crate::record::{Help, Mode, Origin, Player};
use crate::scene::{Face, Handling, Hud, Scene};
use crate::session::Session;
use crate::text::{Phrase, t};

/// Why the board is hidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Veil {
    Paused,
    /// The player asked for a new game from another place, where this one could not be seen.
    Unexpected,
    /// A dialog is open, or the tab is hidden.
    OutOfSight,
    Searching,
    /// A board with a chosen efficiency or 3BV is being looked for.
    Picking,
    /// Fair mode is waiting for the solver.
    Checking,
    CheckFailed,
}

impl Table {
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn veil(&self) -> Option<Veil> {
        match self.wait.as_ref().filter(|wait| wait.is_stalled()) {
            Some(_) if matches!(self.session.facts().mode, Mode::Efficiency | Mode::Bbbv) => {
                Some(Veil::Picking)
            }
            Some(_) if !self.session.is_laid() => Some(Veil::Searching),
            Some(wait) => Some(if wait.failed { Veil::CheckFailed } else { Veil::Checking }),
            None if self.paused && self.is_unexpected => Some(Veil::Unexpected),
            None if self.paused => Some(Veil::Paused),
            None => self.session.is_paused().then_some(Veil::OutOfSight),
        }
    }

    /// Other programs rely on how this begins, in English.
    pub fn status(&self) -> Phrase {
        let facts = self.session.facts();
        match self.session.status() {
            _ if self.session.is_paused() => t::STATUS_PAUSED.into(),
            Status::Ready => t::STATUS_READY.into(),
            Status::Playing => t::STATUS_PLAYING.into(),
            Status::Won if facts.player == Player::Solver => {
                t::status_won_by_solver(seconds(facts.time_ms))
            }
            Status::Won => t::status_won(seconds(facts.time_ms)),
            Status::Lost => t::status_lost(seconds(facts.time_ms)),
        }
    }

    pub fn may(&self, help: Help) -> bool {
        self.session.situation().price(help) != Price::Refused
    }

    /// The help that would unrank the game, and waits for the player's word.
    pub fn warning(&self) -> Option<Help> {
        self.helping.warning
    }

    pub fn shows_odds(&self) -> bool {
        self.helping.odds.is_some()
    }

    pub fn is_solver_playing(&self) -> bool {
        self.helping.solver.is_some()
    }

    pub fn shows_whole_board(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.whole_board)
    }

    /// Whether the worker failed to give the verdict on a loss.
    pub fn is_unjudged(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.unjudged)
    }

    pub fn card(&self, shared: &Shared) -> Option<Card> {
        self.coach.card(&shared.words).filter(|_| !self.session.is_paused())
    }

    /// What the player should know before the first click.
    pub fn caveat(&self, shared: &Shared) -> Option<Phrase> {
        let (level, mode) = (self.session.facts().level, self.session.facts().mode);
        let rules =
            Rules { first_click: shared.settings.first_click, no_guess: mode == Mode::NoGuess };
        let (size, is_crowded) = (level.size(), level.mines() > rules.room(level.size()));
        match () {
            () if self.session.status() != Status::Ready => None,
            () if self.session.record().start.is_some() => Some(t::CAVEAT_START.into()),
            () if self.session.facts().origin == Origin::Shared => Some(t::CAVEAT_FIXED.into()),
            () if self.session.is_laid() => None,
            () if size.width().max(size.height()) > rules.longest_side() => {
                Some(t::caveat_too_large(rules.longest_side()))
            }
            () if is_crowded && rules.no_guess => Some(t::caveat_too_dense(rules.room(size))),
            () if is_crowded && rules.first_click == FirstClick::Opening => {
                Some(t::CAVEAT_NO_OPENING.into())
            }
            () => None,
        }
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Scene<'a> {
        let (session, settings) = (&self.session, &shared.settings);
        let (game, facts, held) = (session.game(), session.facts(), session.playback().held());
        let hud =
            Hud::of(game, held, facts.level.mines(), settings.show_clock.then_some(facts.time_ms));
        let start = session.record().start.filter(|_| session.status() == Status::Ready);
        let is_proving = self.card(shared).is_some_and(|card| card.index > 0);
        let before =
            self.ending.as_ref().and_then(|ending| ending.before.as_ref()).filter(|_| is_proving);
        let analysis = self.helping.odds.as_ref().and_then(|odds| odds.analysis.as_ref());
        let (marked, whole_board) = (self.coach.marker(&shared.words), self.shows_whole_board());
        let face = move |cell| match (
            before.map_or_else(|| game.tile(cell), |before| before.tile(cell)),
            whole_board,
        ) {
            _ if session.is_paused() => Tile::Covered.into(),
            (Tile::Covered | Tile::Question, true) if before.is_none() => Face {
                unplayed: true,
                ..game.minefield().number(cell).map_or(Tile::Mine, Tile::Open).into()
            },
            (tile, _) => {
                let face = marked(cell, tile);
                Face {
                    mark: face.mark.or((start == Some(cell)).then_some(Mark::Start)),
                    odds: analysis
                        .and_then(|analysis| analysis.odds_at(game.size().index(cell), tile)),
                    refused: self.refused.as_ref().is_some_and(|refused| refused.0 == cell),
                    ..face
                }
            }
        };
        let is_live = !session.status().is_over() && !session.is_paused();
        let click_chords =
            settings.single_click_chord || self.clicked.is_some_and(|clicked| clicked.1);
        Scene {
            held,
            handling: if is_live {
                Handling::Play { hold_digs: settings.tap_flags, click_chords }
            } else {
                Handling::Still
            },
            is_under_way: session.status() == Status::Playing,
            spotlight: self.coach.spotlight.clone(),
            ..Scene::new(game.size(), hud, face)
        }
    }
}
