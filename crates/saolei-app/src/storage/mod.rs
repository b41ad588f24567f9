//! What is kept in the browser's database, and how it is kept safe. See `docs/storage.md`.

mod backup;
mod bin;
mod challenges;
mod games;
mod habits;
mod held;
mod learning;
mod memory;
mod minima;
mod saves;
mod stakes;
mod tidy;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub use backup::{RestoreError, Restored};
pub use games::Finished;
pub use memory::Memory;
pub use saves::{Saved, Write, Written};
pub use stakes::Stake;

use crate::platform::{Access, Fault, Key, Platform, Store, Transaction};
use crate::record::fingerprint;

pub struct Storage {
    platform: Rc<dyn Platform>,
    /// Stands in for a database that the browser refused, so that the visit has a history at least.
    stand_in: Option<(Memory, Fault)>,
    /// Finished games that are not stored yet.
    unstored: RefCell<Vec<Finished>>,
    /// This tab's games that are at stake, each with its name, as they were when they were left.
    waiting: RefCell<Vec<(u64, Stake)>>,
    /// The replay that was last opened from a file.
    opened: RefCell<Option<Finished>>,
    held: RefCell<held::Held>,
    /// What this tab last tried to store of Learn.
    achieved: RefCell<String>,
    /// How many summaries were last read, until that has been held against the records.
    unchecked: Cell<Option<usize>>,
    /// Whether the summaries are known not to be those of the records.
    is_out_of_step: Cell<bool>,
    /// The worst that was met while reading, until the player has been told.
    fault: Cell<Option<Fault>>,
}

impl Storage {
    /// Opens the database, and brings what an earlier version saved there up to date.
    pub async fn open(platform: Rc<dyn Platform>) -> Self {
        let refusal = platform.begin(&[Store::Lists], Access::Read).await.err();
        let storage = Self {
            held: RefCell::new(held::Held::read(&*platform)),
            platform,
            stand_in: refusal.map(|fault| (Memory::default(), fault)),
            unstored: RefCell::default(),
            waiting: RefCell::default(),
            opened: RefCell::default(),
            achieved: RefCell::default(),
            unchecked: Cell::new(None),
            is_out_of_step: Cell::new(false),
            fault: Cell::new(None),
        };
        if let Err(fault) = storage.adopt_old_saves().await {
            storage.met(fault);
        }
        storage
    }

    /// Why nothing outlasts this visit, if that is so.
    pub fn refusal(&self) -> Option<Fault> {
        self.stand_in.as_ref().map(|stand_in| stand_in.1)
    }

    /// What has been found damaged or newer since this was last asked.
    pub fn take_fault(&self) -> Option<Fault> {
        self.fault.take()
    }

    fn met(&self, fault: Fault) {
        self.fault.set(Some(fault));
    }

    async fn begin(
        &self,
        stores: &'static [Store],
        access: Access,
    ) -> Result<Box<dyn Transaction>, Fault> {
        match &self.stand_in {
            Some((memory, _)) => Ok(memory.begin()),
            None => self.platform.begin(stores, access).await,
        }
    }
}

fn hex(id: u64) -> String {
    format!("{id:016x}")
}

/// Keeps a damaged value where nothing will read it. The same value is kept only once.
fn set_aside(transaction: &dyn Transaction, value: &[u8]) -> Result<(), Fault> {
    transaction.put(&Key::Name(Store::SetAside, hex(fingerprint(value.iter().copied()))), value)
}
