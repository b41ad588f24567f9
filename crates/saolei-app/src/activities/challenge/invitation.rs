//! What a link is to the player who opens it, and taking it up.

use std::rc::Rc;

use saolei_api::challenge::Score;

use super::rival::Rival;
use super::rounds::Races;
use super::shelf::Shelf;
use super::{Context, TYPED_NAME, words};
use crate::context::{Intent, Notice, Shared};
use crate::history::History;
use crate::record::challenge::{Entrant, Finish, Kept, Role};
use crate::record::{BoardKey, Known, Origin, Player, Summary};
use crate::route::{Route, Step};
use crate::text::Key;

pub enum Msg {
    Accept,
    /// Watches an answer to someone else's game.
    Watch,
    /// Says that the game which is answered was the player's, on another device.
    Claim,
}

pub struct Invitation {
    pub rival: Rc<Rival>,
    /// What the player has seen of the board.
    known: Known,
    pub score: Score,
}

impl Invitation {
    pub(super) fn new(rival: Rc<Rival>, cx: &mut Context) -> Self {
        let board = rival.kept.board;
        note_own_import(board, cx);
        let known = cx.sightings().known(board, 0, Known::Nothing).max(cx.history.known(board, 0));
        let score = rival.series.score(&Races::of(&cx.history));
        Self { rival, known, score }
    }

    /// Takes in a link, which stays in the address until the player acts on it, so that it can still
    /// be taken to another browser. One that there is nothing to ask about gives where it leads.
    pub(super) fn of_link(
        mut rival: Rival,
        all: &[Kept],
        warning: Option<Key>,
        shelf: &mut Shelf,
        cx: &mut Context,
    ) -> Result<Self, Route> {
        if let Some(challenge) = answered_here(&rival.kept, &cx.history) {
            return Err(Step::Show.of(challenge));
        }
        if rival.is_new {
            rival.kept.role = role_of(&rival.kept, all, cx);
        }
        if std::mem::take(&mut rival.kept.is_removed) {
            shelf.list(&rival.kept, cx);
        }
        let kept = &rival.kept;
        // Without the history, a link may be taken for a friend's that is the player's own.
        if kept.role == Role::Answered || (kept.role == Role::Received && cx.history.is_loaded()) {
            shelf.keep(kept.clone(), cx);
        }
        if kept.role != Role::Watched && Races::of(&cx.history).decider(kept).is_some() {
            return Err(Step::Show.of(kept.id));
        }
        let invitation = Self::new(Rc::new(rival.among(all)), cx);
        // A game on a board whose mines have been seen has no rank left to lose.
        if let Some(warning) = warning.filter(|_| invitation.known <= Known::Played) {
            cx.notify(Notice::lasting(warning));
        }
        Ok(invitation)
    }

    pub(super) fn update(&self, message: Msg, shelf: &mut Shelf, cx: &mut Context) {
        let kept = &self.rival.kept;
        cx.request(match message {
            Msg::Accept => Intent::Go(Step::Race.of(kept.id)),
            Msg::Watch | Msg::Claim => Intent::Redirect(Step::Show.of(kept.id)),
        });
        match (message, kept.role) {
            (Msg::Accept, Role::Watched) => {
                let ([score, raced, round], series) = (Default::default(), cx.entropy() as u32);
                let role = Role::Received;
                shelf.replace(Kept { role, score, raced, round, series, ..kept.clone() }, cx)
            }
            (Msg::Claim, Role::Watched) => claim(kept, shelf, cx),
            _ => shelf.keep(kept.clone(), cx),
        }
    }

    pub fn is_seen(&self) -> bool {
        self.known != Known::Nothing
    }

    /// Whether the player has opened a link that they made.
    pub fn is_own_link(&self) -> bool {
        self.rival.is_new && self.rival.kept.role == Role::Practice
    }
}

/// Says that the game which `watched` answers was the player's, so that its score goes on here.
pub(super) fn claim(watched: &Kept, shelf: &mut Shelf, cx: &mut Context) {
    let Some(own) = watched.answers.as_ref().filter(|_| watched.role == Role::Watched) else {
        return;
    };
    if cx.settings.player.is_empty() {
        let name = String::from_iter(words::plain_name(&own.name).chars().take(TYPED_NAME));
        cx.change_settings(&|settings| settings.player.clone_from(&name));
    }
    shelf.replace(Kept { role: Role::Answered, ..watched.clone() }, cx);
}

/// The player knows a board that they played in another program, though nothing here has shown it.
pub(super) fn note_own_import(board: BoardKey, cx: &mut Context) {
    let is_it =
        |game: &Summary| game.board == board && matches!(game.facts.origin, Origin::Imported(_));
    if cx.history.own(&cx.settings).any(is_it) {
        cx.note_sighting(board, 0, Known::Seen);
    }
}

/// The stored game that is this one of a link's.
fn stored<'a>(kept: &Kept, game: &Entrant, history: &'a History) -> Option<&'a Summary> {
    history.with_deleted().find(|own| own.board == kept.board && Finish::from(*own) == game.finish)
}

/// What a link that has not been opened before is to the player.
fn role_of(kept: &Kept, all: &[Kept], shared: &Shared) -> Role {
    let (history, own_name) = (&shared.history, &shared.settings.player);
    let is_own = |game: &Summary| game.facts.player == Player::Own;
    let is_this_link = |sent: &Kept| sent.role == Role::Sent && sent.code == kept.code;
    match &kept.answers {
        Some(_) if all.iter().any(|sent| kept.is_answer_to(sent)) => Role::Answered,
        Some(answered) if stored(kept, answered, history).is_some() => Role::Answered,
        // The player may have sent it from another device.
        Some(answered) if !own_name.is_empty() && answered.name == *own_name => Role::Answered,
        Some(_) => Role::Watched,
        None if stored(kept, &kept.sender, history).is_some_and(is_own) => Role::Practice,
        None if all.iter().any(is_this_link) => Role::Practice,
        None => Role::Received,
    }
}

/// The challenge that a link answers, if it is the player's own answer.
fn answered_here(kept: &Kept, history: &History) -> Option<u64> {
    kept.answers.as_ref()?;
    match stored(kept, &kept.sender, history)?.facts.origin {
        Origin::Race { challenge, .. } => Some(challenge),
        _ => None,
    }
}
