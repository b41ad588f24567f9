//! The message on show. It goes when it is dismissed, and no later than its cause does.

use super::{App, Msg};
use crate::context::{Cause, Effect, Intent, Notice, Offer, Redraw, Task};
use crate::text::t;

/// A passing notice shows for this long, and a little more for each character.
const SHORTEST_MS: u32 = 4000;
const MS_PER_CHARACTER: u32 = 50;

#[derive(Default)]
pub struct Notices(Option<(Notice, Task)>);

impl Notices {
    pub fn dismiss(&mut self) {
        self.0 = None;
    }

    /// Says whether there was one of this cause.
    pub fn end(&mut self, cause: Cause) -> bool {
        self.0.take_if(|shown| shown.0.cause == cause).is_some()
    }

    /// The player has gone to another place, or into or out of a dialog.
    pub fn move_on(&mut self) {
        self.end(Cause::Here);
        self.end(Cause::Worker);
        self.end(Cause::Download);
    }
}

impl App {
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.0.as_ref().map(|shown| &shown.0)
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        let ms = SHORTEST_MS + MS_PER_CHARACTER * self.env.words.value(&notice.text).len() as u32;
        let timer =
            if notice.lasting { Task::default() } else { self.cx().after(ms, Msg::DismissNotice) };
        self.notices.0 = Some((notice, timer));
        self.env.redraw_only(Redraw::Page);
    }

    /// Shows what storage has met, and ends a notice of a worker that now runs.
    pub(super) fn review_notice(&mut self) {
        if let Some(fault) = self.env.io.storage.take_fault() {
            self.report(fault);
        }
        if !self.env.io.jobs.is_failing() && self.notices.end(Cause::Worker) {
            self.env.redraw_only(Redraw::Page);
        }
    }

    pub(super) fn accept(&mut self, offer: Offer) {
        self.notices.dismiss();
        match offer {
            Offer::BackUp => self.env.request(Intent::BackUp),
            Offer::Install => self.env.emit(Effect::Install),
            Offer::UseSettings(chosen) => {
                self.env.change_settings(&|settings| *settings = settings.with_choices_of(&chosen));
                self.env.notify(Notice::passing(t::RESTORE_SETTINGS_TAKEN));
            }
        }
    }
}
