//! The shell: it knows where the page is, hands each message to its owner, and does what
//! activities may not do to each other.

mod keeping;
mod notices;
mod opening;
mod rest;

use std::rc::Rc;

use futures_util::future::join;

use crate::activities::{self, Activities, Activity, play};
use crate::context::{
    Cause, Cx, Effect, Env, Intent, Io, Mailbox, News, Notice, Offer, Outbox, Popup, Redraw,
    Shared, Task,
};
use crate::dialogs::{self, Dialog};
use crate::history::History;
use crate::input::Shortcut;
use crate::jobs::Jobs;
use crate::platform::{Fault, Note, Platform};
use crate::record::Summary;
use crate::route::{BadAddress, Route, Tab};
use crate::settings::Settings;
use crate::storage::Storage;
use crate::table;
use crate::text::{Words, t};
use keeping::Keeping;
use notices::Notices;
pub use rest::{Fetch, REST, Rest};
use rest::{Fetching, is_beyond_play};

/// The date is looked at this often, since a machine that sleeps holds timers back.
const CALENDAR_MS: u32 = 60_000;

pub enum Msg {
    Activity(activities::Msg),
    Dialog(dialogs::Msg),
    Intent(Intent),
    /// The address has changed to this, after the `#`.
    Arrived(String),
    Key(Shortcut),
    Hidden(bool),
    /// Another tab has changed a note.
    NoteChanged(Note),
    Leaving,
    DismissNotice,
    Accept(Offer),

    HistoryRead(Result<Vec<Summary>, Fault>),
    Persisted(bool),
    Translated(Option<Words>),
    Fetched(Option<(&'static Rest, Words)>),
    FetchIsSlow,
    LookAtCalendar,
}

pub struct App {
    env: Env,
    mailbox: Mailbox<Msg>,
    route: Route,
    activities: Activities,
    dialog: Option<Dialog>,
    notices: Notices,
    keeping: Keeping,
    fetching: Fetching,
    is_hidden: bool,
    today: u32,
    calendar: Task,
    translating: Task,
}

fn stored_settings(platform: &dyn Platform) -> Settings {
    platform.read(Note::Settings).map_or_else(Settings::of_newcomer, |text| Settings::decode(&text))
}

impl App {
    /// Starts the page at the address that ends in `fragment`. Its tasks send to `mailbox`. There is
    /// no page if its texts, or the code for that address, cannot be had.
    pub async fn start(
        platform: Rc<dyn Platform>,
        fragment: &str,
        mailbox: Mailbox<Msg>,
        fetch: Fetch,
    ) -> Option<(Self, Outbox)> {
        let settings = stored_settings(&*platform);
        let (words, storage) =
            join(platform.words(&settings.language, false), Storage::open(platform.clone())).await;
        let (jobs, shell) = (Rc::new(Jobs::new(platform.clone())), mailbox.map(Msg::Intent));
        let io = Io { platform, jobs, storage: Rc::new(storage), shell };
        let given = Route::parse(fragment);
        let route = match given.clone() {
            Ok(route) if route != Route::Play || !io.storage.is_new_tab() => route,
            _ => table::latest_game(&io).await.unwrap_or_default(),
        };
        let (rest, words) = match is_beyond_play(&route) {
            true => rest::with_words(fetch, &*io.platform, &settings).await.unzip(),
            false => (None, words),
        };
        let (words, history) = (Rc::new(words?), History::default());
        let mut app = Self {
            today: io.platform.today(),
            env: Env::new(Shared {
                io,
                settings,
                words,
                history,
                attended: true,
                game_waiting: false,
                came_from: None,
            }),
            mailbox,
            route,
            activities: Activities::default(),
            dialog: None,
            notices: Notices::default(),
            keeping: Keeping::default(),
            fetching: Fetching::new(fetch, rest),
            is_hidden: false,
            calendar: Task::default(),
            translating: Task::default(),
        };
        // Another tab may have changed them while this one was starting.
        app.note_changed(Note::Settings);
        if given.as_ref() != Ok(&app.route) {
            app.set_address(true);
        }
        app.tell(&News::Arrived(app.route.clone()));
        app.begin_keeping();
        given.err().into_iter().for_each(|bad| app.refuse_address(bad));
        let outbox = app.update(Msg::LookAtCalendar);
        Some((app, Outbox { redraw: Redraw::Page, ..outbox }))
    }

    pub fn update(&mut self, message: Msg) -> Outbox {
        let had_dialog = self.dialog.is_some();
        self.take(message);
        loop {
            let attended = !self.is_hidden && self.dialog.is_none();
            if std::mem::replace(&mut self.env.shared.attended, attended) != attended {
                self.tell(&News::Attention);
            }
            self.review_notice();
            match std::mem::take(&mut self.env.outbox.intents) {
                intents if intents.is_empty() => break,
                intents => intents.into_iter().for_each(|intent| self.fulfil(intent)),
            }
        }
        if had_dialog != self.dialog.is_some() {
            self.env.emit(Effect::Overlay(!had_dialog));
        }
        std::mem::take(&mut self.env.outbox)
    }

    fn take(&mut self, message: Msg) {
        let rest = self.fetching.rest;
        match message {
            Msg::Activity(activities::Msg::Play(message)) => {
                let (play, mut cx) = self.play();
                play.update(message, &mut cx);
            }
            Msg::Activity(message) => {
                let (all, mut cx) = self.all();
                if let Some(rest) = rest {
                    (rest.update)(all, message, &mut cx);
                }
            }
            Msg::Dialog(message) => {
                let open = rest.zip(self.dialog.as_mut());
                if open.is_some_and(|(rest, dialog)| {
                    !(rest.update_dialog)(dialog, message, &mut self.env)
                }) {
                    self.set_dialog(None);
                }
            }
            Msg::Intent(intent) => self.env.request(intent),
            Msg::Arrived(fragment) => {
                self.fetching.move_on();
                self.set_dialog(None);
                match Route::parse(&fragment) {
                    Ok(route) if route == self.route => {}
                    Ok(route) if rest.is_none() && is_beyond_play(&route) => {
                        self.park(Intent::Redirect(route))
                    }
                    Ok(route) => self.arrive(route),
                    Err(bad) => {
                        self.set_address(true);
                        self.refuse_address(bad);
                    }
                }
            }
            Msg::Key(key) => self.key(key),
            Msg::Hidden(is_hidden) => {
                self.is_hidden = is_hidden;
                self.look_at_calendar();
            }
            Msg::NoteChanged(note) => self.note_changed(note),
            Msg::Leaving => {
                self.tell(&News::Leaving);
                self.env.io.storage.leave();
            }
            Msg::DismissNotice => self.notices.dismiss(),
            Msg::Accept(offer) => self.accept(offer),
            Msg::HistoryRead(summaries) => self.history_read(summaries),
            Msg::Persisted(granted) => self.persisted(granted),
            Msg::Translated(Some(words)) => {
                self.env.shared.words = Rc::new(words);
                self.notices.end(Cause::Language);
            }
            Msg::Translated(None) => self
                .env
                .notify(Notice { cause: Cause::Language, ..Notice::lasting(t::FAULT_LANGUAGE) }),
            Msg::Fetched(rest) => self.fetched(rest),
            Msg::FetchIsSlow => self.tell_of_slow_fetch(),
            Msg::LookAtCalendar => {
                self.env.redraw_only(Redraw::Nothing);
                self.look_at_calendar();
            }
        }
    }

    fn fulfil(&mut self, intent: Intent) {
        if !matches!(intent, Intent::Stored(_) | Intent::FetchRest | Intent::Summon(_)) {
            self.env.redraw_only(Redraw::Page);
        }
        match (intent, self.fetching.rest) {
            (Intent::Go(route), None) if is_beyond_play(&route) => self.park(Intent::Go(route)),
            (Intent::Go(route), _) => self.go(route, false),
            (Intent::Redirect(route), _) => self.go(route, true),
            (Intent::Settle(route), _) => {
                self.route = route;
                self.set_address(true);
            }
            (Intent::Open(popup), Some(rest)) => {
                self.set_dialog(Some((rest.open_dialog)(popup, &self.env)))
            }
            (Intent::OpenFiles(files), Some(rest)) => (rest.open_files)(files, &mut self.env),
            (Intent::BackUp, Some(rest)) => (rest.back_up)(&mut self.env),
            // A job that has been cancelled no longer listens.
            (Intent::Summon(sender), Some(rest)) => sender.send(&rest.adviser).unwrap_or(()),
            (
                intent @ (Intent::Open(_)
                | Intent::OpenFiles(_)
                | Intent::BackUp
                | Intent::Summon(_)),
                None,
            ) => self.park(intent),
            (Intent::FetchRest, _) => self.want_rest(),
            (Intent::Notify(notice), _) => self.notify(notice),
            (Intent::Tell(news), _) => self.tell(&news),
            (Intent::CopyLink(record), _) => opening::copy_link(&record, &mut self.env),
            (Intent::Archive(game), _) => self.archive(game),
            (Intent::ReadHistory, _) => self.read_history(),
            (Intent::ReadAhead, _) => self.prepare_places(),
            (Intent::WantHistory, _) => self.want_history(),
            (Intent::Stored(result), _) => self.stored(result),
            (Intent::ChangeSettings(change), _) => self.env.change_settings(&change),
            (Intent::SettingsChanged(before), _) => self.settings_changed(&before),
        }
    }

    fn cx(&mut self) -> Cx<'_, Msg> {
        Cx::new(&mut self.env, self.mailbox.clone())
    }

    fn all(&mut self) -> (&mut Activities, Cx<'_, activities::Msg>) {
        (&mut self.activities, Cx::new(&mut self.env, self.mailbox.map(Msg::Activity)))
    }

    /// The one activity that is there before the rest has been fetched.
    fn play(&mut self) -> (&mut play::Play, Cx<'_, play::Msg>) {
        let mailbox = self.mailbox.map(|message| Msg::Activity(activities::Msg::Play(message)));
        (&mut self.activities.play, Cx::new(&mut self.env, mailbox))
    }

    fn tell(&mut self, news: &News) {
        if let Some(rest) = self.fetching.rest {
            let (all, mut cx) = self.all();
            (rest.hear)(all, news, &mut cx);
        } else {
            let (play, mut cx) = self.play();
            play.hear(news, &mut cx);
        }
        self.env.redraw_only(Redraw::Page);
    }

    /// Says whether the activity on show has a meaning for the key.
    fn offer_key(&mut self, key: Shortcut) -> bool {
        if let Some(rest) = self.fetching.rest {
            let (all, mut cx) = self.all();
            (rest.key)(all, key, &mut cx)
        } else {
            let (play, mut cx) = self.play();
            play.key(key, &mut cx)
        }
    }

    fn key(&mut self, key: Shortcut) {
        let is_taken = self.dialog.is_some() || self.offer_key(key);
        let cx = &mut self.env;
        match key {
            _ if is_taken => {}
            Shortcut::NewGame => cx.request(Intent::Tell(News::NewGame(None))),
            Shortcut::Help => cx.request(Intent::Open(Popup::Help)),
            Shortcut::Statistics => cx.request(Intent::Go(Tab::Statistics.route())),
            _ => {}
        }
    }

    fn go(&mut self, route: Route, in_place: bool) {
        if self.fetching.move_on() {
            self.set_address(true);
        }
        self.set_dialog(None);
        // A new game comes to the same place afresh.
        self.notices.move_on();
        if route != self.route {
            self.arrive(route);
            self.set_address(in_place);
        }
    }

    fn arrive(&mut self, route: Route) {
        self.env.shared.came_from = Some(std::mem::replace(&mut self.route, route.clone()));
        self.env.io.storage.stop_reclaiming();
        self.notices.move_on();
        self.tell(&News::Arrived(route));
    }

    fn set_address(&mut self, in_place: bool) {
        self.env.emit(Effect::Address { fragment: self.route.to_string(), in_place });
    }

    fn refuse_address(&mut self, bad: BadAddress) {
        self.env.notify(Notice::lasting(if bad == BadAddress::Link {
            t::FAULT_LINK
        } else {
            t::FAULT_ADDRESS
        }));
    }

    fn set_dialog(&mut self, dialog: Option<Dialog>) {
        if std::mem::replace(&mut self.dialog, dialog).is_some() || self.dialog.is_some() {
            self.notices.move_on();
        }
    }

    fn note_changed(&mut self, note: Note) {
        match note {
            // Following the other tab keeps this one from writing old values back.
            Note::Settings => {
                let settings = stored_settings(&*self.env.io.platform);
                let before = std::mem::replace(&mut self.env.shared.settings, settings);
                self.settings_changed(&before);
            }
            Note::Sightings | Note::Learning => self.tell(&News::Circumstances),
            Note::HistoryStamp => self.history_changed(),
            _ => {}
        }
    }

    fn settings_changed(&mut self, before: &Settings) {
        if self.env.settings.language != before.language {
            let whole = self.fetching.rest.is_some();
            let words = self.env.io.platform.words(&self.env.settings.language, whole);
            self.translating = self.cx().spawn(async { Msg::Translated(words.await) });
            if self.fetching.is_under_way() {
                self.fetch_rest();
            }
        }
    }

    fn look_at_calendar(&mut self) {
        let platform = self.env.io.platform.clone();
        if std::mem::replace(&mut self.today, platform.today()) != platform.today() {
            self.tell(&News::Circumstances);
        }
        self.calendar =
            self.cx().after(platform.ms_to_midnight().min(CALENDAR_MS), Msg::LookAtCalendar);
    }

    pub fn shared(&self) -> &Shared {
        &self.env
    }

    /// Whether Play is on show, and is still looking for its saved game.
    pub fn is_finding_game(&self) -> bool {
        let desk = self.activities.play.desks().shown();
        desk.is_some_and(|desk| matches!(desk.seat(), table::desk::Seat::Opening(..)))
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn activities(&self) -> &Activities {
        &self.activities
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }
}
