//! One load of the page: its platform, and the runtime that carries out its effects.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::future::poll_fn;
use std::rc::Rc;

use futures_channel::oneshot;
use futures_executor::{LocalPool, LocalSpawner};
use futures_util::task::LocalSpawn;
use saolei_api::text::Catalog;
use saolei_app::app::{App, Msg, REST, Rest};
use saolei_app::context::{Effect, Intent, Mailbox, Outbox, Redraw};
use saolei_app::platform::{
    Access, Claim, Download, Lock, Note, Pending, Platform, Program, Store, Stored, Transaction,
    Worker, ready,
};
use saolei_app::text::Words;

use super::{Browser, Disk};

thread_local! {
    /// Whether the rest of the app can be fetched.
    pub static HAS_REST: Cell<bool> = const { Cell::new(true) };
    /// If it is set, the next fetch of the rest waits for this.
    static GATE: Cell<Option<oneshot::Receiver<()>>> = const { Cell::new(None) };
}

/// Holds up the next fetch of the rest of the app, until what this gives is dropped.
pub fn hold_rest() -> oneshot::Sender<()> {
    let (sender, receiver) = oneshot::channel();
    GATE.set(Some(receiver));
    sender
}

fn fetch() -> Pending<Option<&'static Rest>> {
    let gate = GATE.take();
    Box::pin(async {
        if let Some(gate) = gate {
            _ = gate.await;
        }
        HAS_REST.get().then_some(&REST)
    })
}

/// What a tab keeps through a reload.
#[derive(Clone, Default)]
pub struct Window {
    pub notes: BTreeMap<Note, String>,
    /// The addresses that Back and Forward lead through, and the place of the present one.
    pub addresses: Vec<String>,
    pub place: usize,
}

impl Window {
    pub fn push(&mut self, fragment: &str) {
        self.addresses.truncate(self.place + 1);
        self.place = self.addresses.len();
        self.addresses.push(fragment.to_owned());
    }
}

pub struct Page {
    pub window: Rc<RefCell<Window>>,
    pub app: RefCell<Option<App>>,
    pool: RefCell<LocalPool>,
    spawner: LocalSpawner,
    has_run: Rc<Cell<bool>>,
    changed_notes: RefCell<VecDeque<Note>>,
    pub has_overlay: Cell<bool>,
    /// Sounds, announcements and the like, which only a test looks at.
    pub effects: RefCell<Vec<Effect>>,
    /// The most that any message has asked for, since a test last took this.
    pub redraw: Cell<Redraw>,
}

impl Page {
    pub fn load(browser: &Browser, window: Window) -> Rc<Self> {
        let (fragment, pool) = (window.addresses[window.place].clone(), LocalPool::new());
        let page = Rc::new(Self {
            window: Rc::new(window.into()),
            app: RefCell::default(),
            spawner: pool.spawner(),
            pool: pool.into(),
            has_run: Rc::default(),
            changed_notes: RefCell::default(),
            has_overlay: Cell::new(false),
            effects: RefCell::default(),
            redraw: Cell::default(),
        });
        browser.pages.borrow_mut().push(Rc::downgrade(&page));
        let platform = Rc::new(Headless { browser: browser.clone(), window: page.window.clone() });
        let (receiver, owner) = (Rc::downgrade(&page), Rc::downgrade(&page));
        let mailbox = Mailbox::new(move |message| receiver.upgrade().unwrap().deliver(message));
        let browser = browser.clone();
        page.spawn(Box::pin(async move {
            let (app, outbox) =
                App::start(platform, &fragment, mailbox, fetch).await.expect("it starts");
            let page = owner.upgrade().unwrap();
            page.app.replace(Some(app));
            page.carry_out(outbox);
            let first_frame = browser.sleep(16);
            drop(page);
            first_frame.await;
            owner.upgrade().unwrap().deliver(Msg::Intent(Intent::ReadAhead));
        }));
        page
    }

    pub fn deliver(&self, message: Msg) {
        let outbox = self.app.borrow_mut().as_mut().map(|app| app.update(message));
        outbox.into_iter().for_each(|outbox| self.carry_out(outbox));
    }

    fn carry_out(&self, outbox: Outbox) {
        self.redraw.update(|redraw| redraw.max(outbox.redraw));
        let window = &mut *self.window.borrow_mut();
        for effect in outbox.effects {
            match effect {
                Effect::Run(work) => self.spawn(work),
                Effect::Address { fragment, in_place: false } => window.push(&fragment),
                Effect::Address { fragment, .. } => window.addresses[window.place] = fragment,
                Effect::Overlay(is_open) => self.has_overlay.set(is_open),
                other => self.effects.borrow_mut().push(other),
            }
        }
    }

    pub fn spawn(&self, mut work: Pending<()>) {
        let has_run = self.has_run.clone();
        let watched = poll_fn(move |context| {
            has_run.set(true);
            work.as_mut().poll(context)
        });
        self.spawner.spawn_local_obj(Box::new(watched).into()).unwrap();
    }

    /// Runs its tasks, and says whether any had something to do.
    pub fn run(&self) -> bool {
        self.pool.borrow_mut().run_until_stalled();
        self.has_run.take()
    }

    pub fn hear_of_a_note(&self) -> bool {
        let note = self.changed_notes.borrow_mut().pop_front();
        note.map(|note| self.deliver(Msg::NoteChanged(note))).is_some()
    }
}

struct Headless {
    browser: Browser,
    window: Rc<RefCell<Window>>,
}

impl Headless {
    fn is_blocked(&self) -> bool {
        self.browser.database.disk() == Disk::Blocked
    }
}

impl Platform for Headless {
    fn now(&self) -> f64 {
        self.browser.now.get() as f64
    }

    fn date(&self) -> i64 {
        self.browser.date()
    }

    fn utc_offset_at(&self, _date: i64) -> i64 {
        self.browser.utc_offset.get()
    }

    fn entropy(&self) -> u64 {
        self.browser.rng.borrow_mut().next_u64()
    }

    fn sleep(&self, ms: u32) -> Pending<()> {
        self.browser.sleep(ms)
    }

    fn frame(&self) -> Pending<()> {
        self.browser.sleep(16)
    }

    fn read(&self, note: Note) -> Option<String> {
        match note.is_per_tab() {
            _ if self.is_blocked() => None,
            true => self.window.borrow().notes.get(&note).cloned(),
            false => self.browser.notes.borrow().get(&note).cloned(),
        }
    }

    fn write(&self, note: Note, text: &str) -> bool {
        if self.is_blocked() {
            return false;
        }
        if note.is_per_tab() {
            self.window.borrow_mut().notes.insert(note, text.into());
        } else if self.browser.notes.borrow_mut().insert(note, text.into()).as_deref() != Some(text)
        {
            let mut others = self.browser.pages();
            others.retain(|page| !Rc::ptr_eq(&page.window, &self.window));
            others.iter().for_each(|page| page.changed_notes.borrow_mut().push_back(note));
        }
        true
    }

    fn begin(&self, stores: &'static [Store], access: Access) -> Stored<Box<dyn Transaction>> {
        self.browser.database.begin(stores, access)
    }

    fn persist(&self) -> Pending<bool> {
        ready(self.browser.grants_persistence.get())
    }

    fn lock(&self, save: u64, claim: Claim) -> Pending<Option<Lock>> {
        self.browser.locks.claim(save, claim)
    }

    fn worker(&self, program: Program, inbox: Box<dyn Fn(Option<Vec<u8>>)>) -> Box<dyn Worker> {
        self.browser.workers.start(program, inbox)
    }

    fn words(&self, language: &str, _whole: bool) -> Pending<Option<Words>> {
        thread_local! {
            /// Reading them takes longer than all the rest of opening a tab.
            static CATALOGS: RefCell<BTreeMap<String, Rc<Catalog>>> = RefCell::default();
        }
        let read = || Catalog::bundled(language).or_else(|| Catalog::bundled("en")).unwrap().into();
        let catalog =
            CATALOGS.with_borrow_mut(|all| all.entry(language.into()).or_insert_with(read).clone());
        ready(self.browser.is_online.get().then(|| Words::new(catalog)))
    }

    fn is_touched(&self) -> bool {
        false
    }

    fn home(&self) -> String {
        "https://saolei.example/".to_owned()
    }

    fn share(&self, text: &str) -> Pending<bool> {
        let mut sheet = self.browser.share_sheet.borrow_mut();
        ready(sheet.as_mut().map(|held| text.clone_into(held)).is_some())
    }

    fn copy(&self, text: &str) -> Pending<bool> {
        let mut clipboard = self.browser.clipboard.borrow_mut();
        ready(clipboard.as_mut().map(|held| text.clone_into(held)).is_some())
    }

    fn download(&self) -> Box<dyn Download> {
        Box::new(Saving(self.browser.clone(), Vec::new()))
    }
}

struct Saving(Browser, Vec<u8>);

impl Download for Saving {
    fn push(&mut self, bytes: &[u8]) {
        self.1.extend(bytes);
    }

    fn finish(self: Box<Self>, name: &str, start: &[u8]) {
        self.0.downloads.borrow_mut().push((name.to_owned(), [start, &self.1].concat()));
    }
}
