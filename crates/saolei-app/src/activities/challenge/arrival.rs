//! From an address to the stage that shows it.

use super::finding::{self, Found, Lost};
use super::invitation::{self, Invitation};
use super::practice::Ghosts;
use super::{Challenge, Context, Duel, DuelMsg, Msg, Race, Sending, Stage};
use crate::context::{Intent, News};
use crate::record::Known;
use crate::route::{Route, Step, Tab};

impl Challenge {
    pub(super) fn arrive(&mut self, route: &Route, cx: &mut Context) {
        let is_here = matches!(
            route,
            Route::Challenge(_) | Route::Challenging(..) | Route::Progress(Tab::Challenges, _)
        );
        self.desks.show(None, &mut cx.part(Msg::Desk));
        self.finding.stop();
        self.wants_new_game &= is_here;
        self.sending.take_if(|sending| *route != sending.page);
        self.stage = if is_here { Stage::Loading } else { Stage::Away };
        self.awaited = is_here.then(|| (route.clone(), false));
        if is_here && !cx.history.is_loaded() {
            cx.request(Intent::WantHistory);
        }
    }

    /// Looks up the address once the history is there. A change of circumstances before that may be a
    /// reading that failed, so it is looked up then as well, for the time being.
    pub(super) fn find_awaited(&mut self, news: &News, cx: &mut Context) {
        let route = match &mut self.awaited {
            _ if cx.history.is_loaded() => self.awaited.take().map(|awaited| awaited.0),
            Some((route, is_tried @ false)) if matches!(news, News::Circumstances) => {
                *is_tried = true;
                Some(route.clone())
            }
            _ => None,
        };
        route.into_iter().for_each(|route| self.find(route, cx));
    }

    pub(super) fn find(&mut self, route: Route, cx: &mut Context) {
        self.await_found(finding::find(route, &self.shelf, &self.desks, cx), cx);
    }

    pub(super) fn await_found(
        &mut self,
        found: impl Future<Output = Result<Found, Lost>> + 'static,
        cx: &mut Context,
    ) {
        self.finding = cx.spawn(async { Msg::Found(Box::new(found.await)) });
    }

    pub(super) fn show(&mut self, found: Found, cx: &mut Context) {
        let wants_new_game = std::mem::take(&mut self.wants_new_game);
        match found {
            Found::List(mut list) => {
                if let Stage::List(earlier, _) = &mut self.stage {
                    list.removed = earlier.removed.take();
                }
                self.stage = Stage::List(list, Ghosts::default());
            }
            Found::Link(rival, all, warning) => {
                match Invitation::of_link(*rival, &all, warning, &mut self.shelf, cx) {
                    Ok(invitation) => self.stage = Stage::Invitation(invitation),
                    Err(route) => cx.request(Intent::Redirect(route)),
                }
            }
            Found::Elsewhere(route) => cx.request(Intent::Redirect(route)),
            Found::Practice(kept, stale) => {
                let (race, is_address) =
                    (Step::Race.of(kept.id), matches!(self.stage, Stage::Loading));
                cx.request(if is_address { Intent::Redirect(race) } else { Intent::Go(race) });
                self.wants_new_game = true;
                self.shelf.keep(kept, cx);
                stale.into_iter().for_each(|id| self.shelf.remove(id, cx));
            }
            Found::Kept(rival, own) => match Duel::new(rival.clone(), own.as_deref(), cx) {
                Some(mut duel) => {
                    cx.note_sighting(rival.kept.board, 0, Known::Seen);
                    duel.update(DuelMsg::TogglePlaying, &mut cx.part(Msg::Duel));
                    let cx = &mut cx.part(Msg::Sending);
                    self.sending =
                        own.map(|own| Sending::of_game(Step::Answer, &own, Some(&rival), cx));
                    self.stage = Stage::Duel(Box::new(duel));
                }
                None => self.stage = Stage::Invitation(Invitation::new(rival, cx)),
            },
            Found::Race(rival, rematch) => {
                invitation::note_own_import(rival.kept.board, cx);
                let race = Race::new(rival, rematch);
                race.sit(&mut self.desks, wants_new_game, cx);
                self.stage = Stage::Racing(Box::new(race));
            }
            Found::Game(step, record, rival) => {
                let cx = &mut cx.part(Msg::Sending);
                self.sending
                    .get_or_insert_with(|| Sending::of_game(step, &record, rival.as_deref(), cx));
                self.stage = Stage::Sending;
            }
            Found::Sent(found) => {
                let ((sent, link, before), cx) = (*found, &mut cx.part(Msg::Sending));
                self.sending = Some(Sending::of_sent(sent, link, before.as_ref(), cx));
                self.stage = Stage::Sending;
            }
        }
        self.review(cx);
    }

    /// Brings what is on show up to the history.
    pub(super) fn review(&mut self, cx: &mut Context) {
        if let Stage::List(list, ghosts) = &mut self.stage {
            list.arrange(&cx.history);
            *ghosts = Ghosts::of(cx);
        }
        self.follow_race(false, cx);
    }
}
