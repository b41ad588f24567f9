//! The part of the app that play does not need. Its code is a download of its own, which is fetched
//! when first wanted, so nothing may call into it but through [`Rest`].

use std::rc::Rc;

use futures_util::future::join;

use super::{App, Msg, opening};
use crate::activities::{self, Activities};
use crate::advice::{ADVISER, Adviser};
use crate::context::{Cause, Cx, Env, Intent, News, Notice, Popup, Task};
use crate::dialogs::{self, Dialog};
use crate::input::Shortcut;
use crate::platform::{File, Note, Pending, Platform};
use crate::route::{Place, Route};
use crate::settings::Settings;
use crate::text::{Words, t};

/// After waiting this long for the download, the player is told what holds things up.
const PATIENCE_MS: u32 = 2000;

type ActivityCx<'a, 'b> = &'a mut Cx<'b, activities::Msg>;

pub struct Rest {
    pub(super) update: fn(&mut Activities, activities::Msg, ActivityCx),
    pub(super) hear: fn(&mut Activities, &News, ActivityCx),
    pub(super) key: fn(&mut Activities, Shortcut, ActivityCx) -> bool,
    pub(super) open_dialog: fn(Popup, &Env) -> Dialog,
    pub(super) update_dialog: fn(&mut Dialog, dialogs::Msg, &mut Env) -> bool,
    pub(super) open_files: fn(Vec<File>, &mut Env),
    pub(super) back_up: fn(&mut Env),
    pub(super) adviser: Adviser,
}

/// Whatever names this has all of its code linked in.
pub static REST: Rest = Rest {
    update: Activities::update,
    hear: Activities::hear,
    key: Activities::key,
    open_dialog: Dialog::new,
    update_dialog: Dialog::update,
    open_files: opening::open,
    back_up: opening::back_up,
    adviser: ADVISER,
};

/// Fetches [`REST`], or fails to.
pub type Fetch = fn() -> Pending<Option<&'static Rest>>;

/// Fetches [`REST`], and the texts that it adds.
pub(super) fn with_words(
    fetch: Fetch,
    platform: &dyn Platform,
    settings: &Settings,
) -> Pending<Option<(&'static Rest, Words)>> {
    let both = join(fetch(), platform.words(&settings.language, true));
    Box::pin(async {
        let (rest, words) = both.await;
        rest.zip(words)
    })
}

pub(super) struct Fetching {
    pub(super) rest: Option<&'static Rest>,
    fetch: Fetch,
    /// What is to be done once it is here.
    parked: Vec<Intent>,
    task: Task,
    patience: Task,
}

impl Fetching {
    pub(super) fn new(fetch: Fetch, rest: Option<&'static Rest>) -> Self {
        Self { rest, fetch, parked: Vec::new(), task: Task::default(), patience: Task::default() }
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.task.is_running()
    }

    /// The player has gone somewhere else, and no longer wants a place or dialog that is on its way.
    /// Says whether the address was already that of such a place.
    pub(super) fn move_on(&mut self) -> bool {
        let had_address = self.parked.iter().any(|intent| matches!(intent, Intent::Redirect(_)));
        self.parked.retain(|intent| {
            matches!(intent, Intent::OpenFiles(_) | Intent::BackUp | Intent::Summon(_))
        });
        had_address
    }
}

pub(super) fn is_beyond_play(route: &Route) -> bool {
    route.place() != Place::Play
}

impl App {
    /// Keeps `intent` until the rest of the app is here.
    pub(super) fn park(&mut self, intent: Intent) {
        // A long history takes as long to read as the code does to come, so the two go side by side.
        if let Intent::Go(route) | Intent::Redirect(route) = &intent
            && matches!(route.place(), Place::Progress | Place::Daily)
        {
            self.read_ahead();
        }
        self.fetching.parked.push(intent);
        self.fetching.patience = self.cx().after(PATIENCE_MS, Msg::FetchIsSlow);
        self.want_rest();
    }

    /// Only a player who has been here before has games to look at, and the code in the browser's cache.
    pub(super) fn prepare_places(&mut self) {
        if self.env.io.platform.read(Note::HistoryStamp).is_some() {
            self.want_rest();
        }
        self.read_ahead();
    }

    pub(super) fn want_rest(&mut self) {
        if self.fetching.rest.is_none() && !self.fetching.is_under_way() {
            self.fetch_rest();
        }
    }

    pub(super) fn tell_of_slow_fetch(&mut self) {
        let is_wanted = |intent: &Intent| match intent {
            Intent::Summon(sender) => !sender.is_canceled(),
            _ => true,
        };
        if self.fetching.parked.iter().any(is_wanted) && self.notice().is_none() {
            self.env.notify(Notice { cause: Cause::Download, ..Notice::lasting(t::FAULT_SLOW) });
        }
    }

    pub(super) fn fetch_rest(&mut self) {
        let fetched = with_words(self.fetching.fetch, &*self.env.io.platform, &self.env.settings);
        self.fetching.task = self.cx().spawn(async { Msg::Fetched(fetched.await) });
    }

    pub(super) fn fetched(&mut self, fetched: Option<(&'static Rest, Words)>) {
        let parked = std::mem::take(&mut self.fetching.parked);
        self.fetching.patience.stop();
        self.notices.end(Cause::Download);
        // Whoever wanted only the adviser tells of a failure in their own way.
        let is_awaited = parked.iter().any(|intent| !matches!(intent, Intent::Summon(_)));
        if let Some((rest, words)) = fetched {
            (self.fetching.rest, self.env.shared.words) = (Some(rest), Rc::new(words));
            self.translating.stop();
            self.notices.end(Cause::Language);
            if is_awaited {
                self.notices.end(Cause::Here);
            }
            parked.into_iter().for_each(|intent| self.env.request(intent));
        } else if is_awaited {
            self.set_address(true);
            self.env.notify(Notice::lasting(t::FAULT_DOWNLOAD));
        }
    }
}
