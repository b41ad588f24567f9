//! What every activity may read, and the only ways in which it can reach beyond its own state.

mod intent;
mod task;

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use futures_channel::oneshot;

pub use intent::{Cause, Effect, Intent, News, Notice, Offer, Popup, Redraw, Tune};
pub use task::{Mailbox, Task};

use crate::advice::{Adviser, Reader};
use crate::history::History;
use crate::jobs::protocol::Work;
use crate::jobs::{Failure, Jobs, Priority};
use crate::platform::{Fault, Note, Platform};
use crate::record::{BoardKey, Known, NameKey};
use crate::route::Route;
use crate::settings::Settings;
use crate::storage::Storage;
use crate::stored::sightings::Sightings;
use crate::text::{Phrase, Words};

/// The ways out to the browser, for a task to take with it.
#[derive(Clone)]
pub struct Io {
    pub platform: Rc<dyn Platform>,
    pub jobs: Rc<Jobs>,
    pub storage: Rc<Storage>,
    /// Reaches the shell from a task.
    pub shell: Mailbox<Intent>,
}

/// What is common to all activities. They see it through [`Cx`], which lets them only read it.
pub struct Shared {
    pub io: Io,
    pub settings: Settings,
    pub words: Rc<Words>,
    pub history: History,
    /// Whether the player can see the page: its tab is in front, and no dialog is over it.
    pub attended: bool,
    /// Whether an ordinary game is in progress.
    pub game_waiting: bool,
    /// The place before this one, if the player came from one.
    pub came_from: Option<Route>,
}

impl Shared {
    /// What the player's games depend on: the history, and which names in it are theirs.
    pub fn games(&self) -> (&History, &[NameKey]) {
        (&self.history, &self.settings.own_names)
    }
}

/// What one message has led to.
#[derive(Default)]
pub struct Outbox {
    pub effects: Vec<Effect>,
    pub intents: Vec<Intent>,
    pub redraw: Redraw,
}

pub struct Env {
    pub(crate) shared: Shared,
    pub(crate) outbox: Outbox,
    sightings: Sightings,
}

impl Deref for Env {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.shared
    }
}

impl Env {
    pub(crate) fn new(shared: Shared) -> Self {
        Self { shared, outbox: Outbox::default(), sightings: Sightings::default() }
    }

    pub fn now(&self) -> f64 {
        self.io.platform.now()
    }

    pub fn entropy(&self) -> u64 {
        self.io.platform.entropy()
    }

    pub fn emit(&mut self, effect: Effect) {
        self.outbox.effects.push(effect);
    }

    /// Asks the shell for something, once this message has been dealt with.
    pub fn request(&mut self, intent: Intent) {
        self.outbox.intents.push(intent);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.request(Intent::Notify(notice));
    }

    /// Tells a screen reader.
    pub fn announce(&mut self, phrase: impl Into<Phrase>) {
        self.emit(Effect::Announce(self.words.say(&phrase.into())));
    }

    /// Says that this message changed no more than `redraw` covers.
    pub fn redraw_only(&mut self, redraw: Redraw) {
        self.outbox.redraw = redraw;
    }

    /// Runs `work` to its end, whatever becomes of the activity.
    pub fn detach(&mut self, work: impl Future<Output = ()> + 'static) {
        self.emit(Effect::Run(Box::pin(work)));
    }

    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.shared.settings);
        if self.settings != before {
            self.request(Intent::SettingsChanged(Box::new(before)));
            if self
                .settings
                .encode()
                .is_some_and(|text| !self.io.platform.write(Note::Settings, &text))
            {
                self.request(Intent::Stored(Err(Fault::Unavailable)));
            }
        }
    }

    /// Fetches the solver for jobs of this priority, and with it the adviser, before they are needed.
    pub(crate) fn warm_up(&mut self, priority: Priority) {
        self.io.jobs.warm_up(priority);
        self.request(Intent::FetchRest);
    }

    pub fn set_game_waiting(&mut self, waiting: bool) {
        self.shared.game_waiting = waiting;
    }

    /// What has been seen of which boards, in any tab, up to this moment.
    pub fn sightings(&mut self) -> &Sightings {
        self.sightings.merge(&self.io.platform.read(Note::Sightings).unwrap_or_default());
        &self.sightings
    }

    /// Notes that the player has seen something of `board`, in the game `id`, or 0 for none.
    pub fn note_sighting(&mut self, board: BoardKey, id: u64, known: Known) {
        self.sightings();
        if self.sightings.add(board, id, known) {
            self.io.platform.write(Note::Sightings, &self.sightings.0);
        }
    }
}

/// The [`Env`], with a way back to one activity, or one part of it, whose messages are `M`.
pub struct Cx<'a, M> {
    env: &'a mut Env,
    mailbox: Mailbox<M>,
}

impl<M> Deref for Cx<'_, M> {
    type Target = Env;

    fn deref(&self) -> &Env {
        self.env
    }
}

impl<M> DerefMut for Cx<'_, M> {
    fn deref_mut(&mut self) -> &mut Env {
        self.env
    }
}

impl<'a, M: 'static> Cx<'a, M> {
    pub(crate) fn new(env: &'a mut Env, mailbox: Mailbox<M>) -> Self {
        Self { env, mailbox }
    }

    /// The context of a part, whose messages `wrap` turns into ours.
    pub fn part<N>(&mut self, wrap: impl Fn(N) -> M + 'static) -> Cx<'_, N> {
        Cx { env: self.env, mailbox: self.mailbox.map(wrap) }
    }

    pub fn mailbox(&self) -> Mailbox<M> {
        self.mailbox.clone()
    }

    /// Runs `work`, and sends the message that it ends with, unless the task is dropped first.
    pub fn spawn(&mut self, work: impl Future<Output = M> + 'static) -> Task {
        let (task, run) = Task::new(Box::pin(work), self.mailbox());
        self.emit(Effect::Run(run));
        task
    }

    pub fn after(&mut self, ms: u32, message: M) -> Task {
        let sleep = self.io.platform.sleep(ms);
        self.spawn(async {
            sleep.await;
            message
        })
    }

    /// Sends `message` at the next frame, or after `hidden_ms` while there are no frames to be seen.
    pub fn next_frame(&mut self, hidden_ms: u32, message: M) -> Task {
        let platform = &self.io.platform;
        let frame = if self.attended { platform.frame() } else { platform.sleep(hidden_ms) };
        self.spawn(async {
            frame.await;
            message
        })
    }

    /// Sends a job to a worker. Dropping the task cancels the job.
    pub fn ask<W: Work + 'static>(
        &mut self,
        work: &W,
        priority: Priority,
        then: fn(Result<W::Reply, Failure>) -> M,
    ) -> Task {
        let reply = self.io.jobs.run(work, priority);
        self.spawn(async move { then(reply.await) })
    }

    /// As [`Self::ask`], for an answer that the adviser's `reader` is to read.
    pub(crate) fn consult<T: 'static>(
        &mut self,
        work: &impl Work,
        priority: Priority,
        reader: fn(&Adviser) -> Reader<T>,
        then: fn(Result<T, Failure>) -> M,
    ) -> Task {
        let (jobs, (sender, adviser)) = (self.io.jobs.clone(), oneshot::channel());
        let running = jobs.start(work, priority);
        self.request(Intent::Summon(sender));
        self.spawn(async move {
            let answer = running.answer().await;
            if answer.is_missing() {
                return then(Err(Failure::Worker));
            }
            then(adviser.await.map_or_else(|_| Err(jobs.fail()), |adviser| reader(adviser)(answer)))
        })
    }
}
