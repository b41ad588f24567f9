//! What the page needs of a browser. `saolei-web` has the real thing, and the tests have a model.

use std::ops::Range;
use std::pin::Pin;

use crate::stored::Unreadable;
use crate::text::Words;

pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

pub fn ready<T: 'static>(value: T) -> Pending<T> {
    Box::pin(std::future::ready(value))
}

pub trait Platform {
    /// Monotonic milliseconds.
    fn now(&self) -> f64;
    /// Unix milliseconds.
    fn date(&self) -> i64;
    /// Local time minus UTC, in milliseconds, at a Unix time.
    fn utc_offset_at(&self, date: i64) -> i64;
    fn entropy(&self) -> u64;
    /// Even for 0 ms, this lets the browser draw and take input.
    fn sleep(&self, ms: u32) -> Pending<()>;
    /// Waits for the next frame, or not at all in a hidden tab.
    fn frame(&self) -> Pending<()>;

    fn read(&self, note: Note) -> Option<String>;
    /// Says whether it was stored.
    fn write(&self, note: Note, text: &str) -> bool;
    fn begin(&self, stores: &'static [Store], access: Access) -> Stored<Box<dyn Transaction>>;
    /// Asks the browser not to delete our data, and says whether it agreed.
    fn persist(&self) -> Pending<bool>;
    /// Takes a saved game's lock, which all tabs share. `None` means that another tab has it.
    fn lock(&self, save: u64, claim: Claim) -> Pending<Option<Lock>>;

    /// Starts a worker. `inbox` gets each of its messages, and `None` if it fails.
    fn worker(&self, program: Program, inbox: Box<dyn Fn(Option<Vec<u8>>)>) -> Box<dyn Worker>;
    /// The texts of a language, or of the browser's own if there is none by that name. Unless they
    /// are wanted `whole`, those that only [`crate::app::Rest`] says may be left out.
    fn words(&self, language: &str, whole: bool) -> Pending<Option<Words>>;
    /// Whether the device is mainly worked by finger.
    fn is_touched(&self) -> bool;
    /// The page's address, up to the `#`.
    fn home(&self) -> String;
    /// Says whether the text reached the clipboard.
    fn copy(&self, text: &str) -> Pending<bool>;
    /// Says whether the system's share sheet was shown with the text.
    fn share(&self, text: &str) -> Pending<bool>;
    fn download(&self) -> Box<dyn Download>;
}

pub(crate) const DAY_MS: i64 = 86_400_000;

impl dyn Platform {
    pub fn utc_offset(&self) -> i64 {
        self.utc_offset_at(self.date())
    }

    /// The local date, as days since 1 January 1970.
    pub fn today(&self) -> u32 {
        ((self.date() + self.utc_offset()) / DAY_MS) as u32
    }

    pub fn ms_to_midnight(&self) -> u32 {
        (DAY_MS - (self.date() + self.utc_offset()).rem_euclid(DAY_MS)) as u32
    }
}

/// A short text that can be read and written at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    Settings,
    Sightings,
    /// The address of the last drawing on the analysis board.
    Drawing,
    /// The same, while this tab shows it with a picture, which a reload loses.
    Pictured,
    /// What the player has achieved in Learn.
    Learning,
    /// Changes whenever the history does, which tells the other tabs.
    HistoryStamp,
    /// Version 1's list of the games that had help.
    OldHelped,
    /// The saved games that this tab holds.
    Held,
    /// Version 1's name for this tab's saved game.
    OldJournal,
}

impl Note {
    pub fn key(self) -> &'static str {
        match self {
            Self::Settings => "saolei.settings",
            Self::Sightings => "saolei.sightings",
            Self::Drawing => "saolei.drawing",
            Self::Pictured => "saolei.pictured",
            Self::Learning => "saolei.learning",
            Self::HistoryStamp => "saolei.history",
            Self::OldHelped => "saolei.helped",
            Self::Held => "saolei.held",
            Self::OldJournal => "saolei.journal",
        }
    }

    /// Whether each tab has its own.
    pub fn is_per_tab(self) -> bool {
        matches!(self, Self::Held | Self::Pictured | Self::OldJournal)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Unavailable,
    Full,
    /// A later release wrote the data, so this one leaves it alone.
    Newer,
    /// Something was damaged, and has been set aside.
    Damaged,
}

impl From<Unreadable> for Fault {
    fn from(cause: Unreadable) -> Self {
        match cause {
            Unreadable::Damaged => Self::Damaged,
            Unreadable::Newer => Self::Newer,
        }
    }
}

/// An answer from the database.
pub type Stored<T> = Pending<Result<T, Fault>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    Games,
    /// Numbered values under a name.
    Lists,
    SetAside,
    /// Version 1's index of saved games.
    OldSaves,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Name(Store, String),
    /// One value of a list.
    Item(String, u32),
}

/// Which values to read or delete together.
#[derive(Debug, Clone, Copy)]
pub enum Span<'a> {
    All(Store),
    List(&'a str),
}

/// All or nothing: dropped without [`Self::commit`], it is undone. A request is made when it is
/// called, not when it is awaited. Awaiting anything else in between lets the transaction end.
pub trait Transaction {
    /// Anything stored that is not bytes reads as no bytes, and so as damaged.
    fn get(&self, key: &Key) -> Stored<Option<Vec<u8>>>;
    fn has(&self, key: &Key) -> Stored<bool>;
    /// In the order of their keys.
    fn values(&self, span: Span) -> Stored<Vec<Vec<u8>>>;
    fn keys(&self, span: Span) -> Stored<Vec<Key>>;
    fn count(&self, span: Span) -> Stored<usize>;
    /// When each of version 1's saved games was written, in the order of their keys.
    fn old_save_dates(&self) -> Stored<Vec<i64>>;
    fn put(&self, key: &Key, value: &[u8]) -> Result<(), Fault>;
    fn delete(&self, key: &Key) -> Result<(), Fault>;
    fn clear(&self, list: &str) -> Result<(), Fault>;
    /// Commits at once, without waiting for results, so that the write survives a closing tab.
    fn commit(self: Box<Self>) -> Stored<()>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    IfFree,
    /// Wait until its holder lets go or is gone.
    Wait,
    Steal,
}

/// A lock is held for as long as this lives. It completes when another tab steals the lock.
pub type Lock = Pending<()>;

/// What a worker runs. Each is a download of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Solver,
    /// The reader of pictures.
    Scanner,
}

/// Dropping it ends the worker.
pub trait Worker {
    fn post(&self, message: &[u8]);
}

/// A file that is being put together, outside the page's own memory.
pub trait Download {
    fn push(&mut self, bytes: &[u8]);
    /// Hands it to the player, with `start` before all that was pushed.
    fn finish(self: Box<Self>, name: &str, start: &[u8]);
}

/// Gives any part of what has been read of a file.
pub type Bytes = Box<dyn Fn(Range<u32>) -> Vec<u8>>;

/// A file that the player has picked, dropped or pasted.
pub struct File {
    /// Empty for pasted text.
    pub name: String,
    pub size: u64,
    /// Reads this many bytes from its start.
    pub read: Box<dyn Fn(u32) -> Pending<Option<Bytes>>>,
}

impl File {
    pub fn holding(name: &str, bytes: &[u8]) -> Self {
        let bytes: std::rc::Rc<[u8]> = bytes.into();
        let size = bytes.len() as u64;
        let read = move |_| {
            let bytes = bytes.clone();
            let part: Bytes =
                Box::new(move |part| bytes[part.start as usize..part.end as usize].to_vec());
            ready(Some(part))
        };
        Self { name: name.to_owned(), size, read: Box::new(read) }
    }
}
