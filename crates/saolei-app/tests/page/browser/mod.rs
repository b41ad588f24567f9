//! A browser without a DOM. Nothing in it happens by itself: time passes, and the database and the
//! workers answer, only when a test lets them.

mod database;
mod locks;
mod page;
mod tab;
mod workers;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::{Rc, Weak};

use futures_channel::oneshot;
use saolei_app::platform::{Note, Pending};
use saolei_rules::Rng;

pub use database::Disk;
pub use page::{HAS_REST, hold_rest};
pub use tab::Tab;
pub use workers::Health;

use database::Database;
use locks::Locks;
use page::Page;
use workers::Workers;

pub const DAY_MS: i64 = 86_400_000;
/// Noon of 31 January 2026, in UTC.
const START: i64 = 20_484 * DAY_MS + DAY_MS / 2;

/// What the tabs of one browser share.
pub struct World {
    now: Cell<u64>,
    pub utc_offset: Cell<i64>,
    rng: RefCell<Rng>,
    timers: RefCell<BTreeMap<u64, Vec<oneshot::Sender<()>>>>,
    pages: RefCell<Vec<Weak<Page>>>,
    pub notes: RefCell<BTreeMap<Note, String>>,
    pub database: Database,
    locks: Rc<Locks>,
    pub workers: Workers,
    pub downloads: RefCell<Vec<(String, Vec<u8>)>>,
    /// `None` if pages may not write to it.
    pub clipboard: RefCell<Option<String>>,
    /// What was last shared, or `None` if the system has no share sheet.
    pub share_sheet: RefCell<Option<String>>,
    pub grants_persistence: Cell<bool>,
    /// Whether the texts of a language can be fetched.
    pub is_online: Cell<bool>,
}

#[derive(Clone)]
pub struct Browser(Rc<World>);

impl Deref for Browser {
    type Target = World;

    fn deref(&self) -> &World {
        &self.0
    }
}

impl Browser {
    pub fn new() -> Self {
        Self::seeded(1)
    }

    /// The seed gives all entropy, and the order of things that a browser may do in any order.
    pub fn seeded(seed: u64) -> Self {
        Self(Rc::new(World {
            now: Cell::new(0),
            utc_offset: Cell::new(0),
            rng: RefCell::new(Rng::new(seed)),
            timers: RefCell::default(),
            pages: RefCell::default(),
            notes: RefCell::default(),
            database: Database::default(),
            locks: Rc::default(),
            workers: Workers::default(),
            downloads: RefCell::default(),
            share_sheet: RefCell::new(None),
            clipboard: RefCell::new(Some(String::new())),
            grants_persistence: Cell::new(true),
            is_online: Cell::new(true),
        }))
    }

    pub fn date(&self) -> i64 {
        START + self.now.get() as i64
    }

    pub fn today(&self) -> u32 {
        ((self.date() + self.utc_offset.get()) / DAY_MS) as u32
    }

    fn sleep(&self, ms: u32) -> Pending<()> {
        let (ring, rung) = oneshot::channel();
        self.timers.borrow_mut().entry(self.now.get() + u64::from(ms)).or_default().push(ring);
        Box::pin(async { rung.await.unwrap_or(()) })
    }

    fn next_timer(&self) -> Option<u64> {
        self.timers.borrow().keys().next().copied()
    }

    fn ring_timers(&self) -> bool {
        let is_due = self.next_timer().is_some_and(|due| due <= self.now.get());
        if is_due {
            self.timers.borrow_mut().pop_first();
        }
        is_due
    }

    fn pages(&self) -> Vec<Rc<Page>> {
        self.pages.borrow().iter().filter_map(Weak::upgrade).collect()
    }

    /// Lets everything happen that needs no time.
    pub fn settle(&self) {
        let steps: [&dyn Fn() -> bool; 4] = [
            &|| self.ring_timers(),
            &|| self.database.step(),
            &|| self.workers.step(self.utc_offset.get()),
            &|| self.pages().iter().any(|page| page.hear_of_a_note()),
        ];
        for _ in 0..1_000_000 {
            while self.pages().iter().any(|page| page.run()) {}
            let first = self.rng.borrow_mut().below(4) as usize;
            if !steps.iter().cycle().skip(first).take(4).any(|step| step()) {
                return;
            }
        }
        panic!("the page never comes to rest");
    }

    pub fn wait(&self, ms: u32) {
        let end = self.now.get() + u64::from(ms);
        self.settle();
        while self.now.get() < end {
            self.now.set(self.next_timer().map_or(end, |due| due.min(end)));
            self.settle();
        }
    }

    /// The machine sleeps, and timers ring only once it wakes.
    pub fn suspend(&self, ms: i64) {
        self.now.update(|now| now + ms as u64);
        self.settle();
    }

    /// As [`Self::suspend`], on a machine whose timers go on from where they were.
    pub fn suspend_with_timers(&self, ms: i64) {
        let timers = self.timers.take().into_iter();
        self.timers.replace(timers.map(|(due, rings)| (due + ms as u64, rings)).collect());
        self.suspend(ms);
    }

    pub fn set_disk(&self, disk: Disk) {
        self.database.disk.set(disk);
        self.settle();
    }

    pub fn set_workers(&self, health: Health) {
        self.workers.health.set(health);
        self.settle();
    }

    /// The name and contents of the latest download.
    pub fn download(&self) -> (String, Vec<u8>) {
        self.downloads.borrow_mut().pop().expect("something was downloaded")
    }
}
