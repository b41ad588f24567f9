//! What activities ask of the shell and of the browser, and what the shell tells them.

use std::rc::Rc;

use futures_channel::oneshot::Sender;
use saolei_rules::Level;

use crate::advice::Adviser;
use crate::jobs::Failure;
use crate::platform::{Fault, File, Pending};
use crate::record::Record;
use crate::route::Route;
use crate::settings::Settings;
use crate::storage::Finished;
use crate::text::{Phrase, Value, t};

/// Something for the browser to do.
pub enum Effect {
    Run(Pending<()>),
    /// Adds an address to the tab's history, or puts it in `place` of the present one.
    Address {
        fragment: String,
        in_place: bool,
    },
    /// A dialog has opened or closed. While one is open, Back is to close it.
    Overlay(bool),
    Announce(String),
    Sound(Tune),
    FocusBoard,
    /// Offers to install the page as an app.
    Install,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tune {
    Open,
    Flood,
    Mark,
    Win,
    Lose,
}

/// How much a message may have changed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    Nothing,
    /// Only what a [`crate::scene::Scene`] shows.
    Boards,
    #[default]
    Page,
}

/// Something for the shell to do, which may concern another activity.
pub enum Intent {
    Go(Route),
    /// Changes the address without adding to the tab's history, and without arriving anew.
    Settle(Route),
    /// Goes elsewhere in place of the present address.
    Redirect(Route),
    Open(Popup),
    Notify(Notice),
    /// Tells every activity.
    Tell(News),
    /// Opens one file as whatever it holds, or imports several.
    OpenFiles(Vec<File>),
    BackUp,
    /// Fetches the code that play does not need, before anything waits for it.
    FetchRest,
    /// Fetches the adviser, if need be. The sender is dropped if that fails.
    Summon(Sender<&'static Adviser>),
    CopyLink(Rc<Record>),
    Archive(Finished),
    /// Reads the history, which has changed.
    ReadHistory,
    /// Reads the history, and fetches the code that shows it, before anything waits for them.
    ReadAhead,
    /// Reads the history for a place that shows it, unless it has just been read ahead.
    WantHistory,
    /// How the latest write went.
    Stored(Result<(), Fault>),
    ChangeSettings(Box<dyn Fn(&mut Settings)>),
    /// They were these before.
    SettingsChanged(Box<Settings>),
}

#[derive(Clone)]
pub enum Popup {
    Menu,
    Options,
    Help,
    Custom,
    /// The range of 3BV for this level.
    Range(Level),
    Open,
    Download(Rc<Record>),
    /// A link that could not be copied.
    Link(String),
    ConfirmReset,
}

/// What every activity is told. Each acts on what concerns it.
#[derive(Clone)]
pub enum News {
    /// The page is now at this address.
    Arrived(Route),
    /// [`super::Shared::attended`] has changed.
    Attention,
    /// Another tab has seen something of a board or learnt something, or the date has changed.
    Circumstances,
    /// The page is going away, and there will be no chance to wait for anything.
    Leaving,
    /// The player wants a new ordinary game, of this level or else the usual one.
    NewGame(Option<Level>),
    /// The player wants to watch the solver play the ordinary game.
    WatchSolver,
    /// The player wants to play the board of a replay, from after this many of its events.
    PlayOn(Rc<Record>, usize),
    Import(Rc<[File]>),
    /// The player has brought a picture of a board.
    Picture(Rc<File>),
}

/// A message for the player.
#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    pub text: Value,
    /// Whether it stays until it is dismissed, or until its cause has gone.
    pub lasting: bool,
    pub cause: Cause,
    pub offers: Vec<Offer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// Something that was done at this place, or in this dialog.
    Here,
    Worker,
    /// The texts of the chosen language could not be had.
    Language,
    /// The player is waiting for a download.
    Download,
    /// A write failed.
    Writing,
    /// Something that is true wherever the player goes.
    Lasting,
}

/// A button on a notice.
#[derive(Debug, Clone, PartialEq)]
pub enum Offer {
    BackUp,
    Install,
    UseSettings(Box<Settings>),
}

impl Notice {
    /// It shows for a few seconds.
    pub fn passing(text: impl Into<Value>) -> Self {
        Self { text: text.into(), lasting: false, cause: Cause::Here, offers: Vec::new() }
    }

    pub fn lasting(text: impl Into<Value>) -> Self {
        Self { lasting: true, ..Self::passing(text) }
    }
}

impl From<Failure> for Value {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Worker => t::FAULT_WORKER.into(),
            Failure::Refused(error) => Self::Error(error),
        }
    }
}

impl From<Failure> for Notice {
    fn from(failure: Failure) -> Self {
        let cause = if failure == Failure::Worker { Cause::Worker } else { Cause::Here };
        Self { cause, ..Self::lasting(failure) }
    }
}

impl From<Fault> for Phrase {
    fn from(fault: Fault) -> Self {
        Self::from(match fault {
            Fault::Unavailable => t::STORAGE_UNAVAILABLE,
            Fault::Full => t::STORAGE_FULL,
            Fault::Newer => t::STORAGE_NEWER,
            Fault::Damaged => t::STORAGE_DAMAGED,
        })
    }
}

impl From<Fault> for Notice {
    fn from(fault: Fault) -> Self {
        Self { cause: Cause::Lasting, ..Self::lasting(Phrase::from(fault)) }
    }
}
