//! Adding files to the history: replays, zips of them, and backups.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Msg;
use crate::context::{Io, Mailbox};
use crate::files::{self, Sort};
use crate::jobs::Report;
use crate::jobs::protocol::{Contents, FileRead};
use crate::platform::File;
use crate::storage::{Finished, RestoreError, Restored};
use crate::stored::Unreadable;
use crate::stored::backup::BackupError;
use crate::text::{Phrase, Value, t};

/// Games are stored this many at a time, since each transaction waits for the disk.
const BATCH: usize = 50;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    pub known: usize,
    pub failed: usize,
}

struct Import {
    io: Io,
    mailbox: Mailbox<Msg>,
    /// The games that the history has, whichever format they came in and whoever's they are.
    known: Option<BTreeSet<u64>>,
    batch: Vec<Finished>,
    tally: Tally,
    /// The file in hand, and how many there are.
    place: (usize, usize),
}

/// Gives the tally, unless every file was a backup, which speaks for itself.
pub async fn run(io: Io, files: Rc<[File]>, only_backups: bool, mailbox: Mailbox<Msg>) -> Option<Tally> {
    let mut import = Import { io, mailbox, known: None, batch: Vec::new(), tally: Tally::default(), place: (0, files.len()) };
    let mut has_tally = false;
    for file in files.iter() {
        match files::sort(file).await {
            Ok(sort) if sort == Sort::Backup || only_backups => {
                import.store().await;
                import.mailbox.send(Msg::Restored(import.restore(file).await));
                import.known = None;
            }
            sort => {
                has_tally = true;
                if let Err(why) = import.read(file, sort).await {
                    import.refuse(&file.name, why);
                }
            }
        }
        import.place.0 += 1;
    }
    import.store().await;
    has_tally.then_some(import.tally)
}

impl Import {
    fn advance(&self, done: u32, total: u32) {
        let share = (self.place.0 as f64 + f64::from(done) / f64::from(total.max(1))) / self.place.1 as f64;
        self.mailbox.send(Msg::Advanced(share));
    }

    fn refuse(&mut self, name: &str, why: Value) {
        self.tally.failed += 1;
        self.mailbox.send(Msg::Refused(files::refusal(name, why)));
    }

    async fn read(&mut self, file: &File, sort: Result<Sort, crate::text::Key>) -> Result<(), Value> {
        let mut job = files::read(&self.io, file, sort?).await?;
        loop {
            let FileRead { name, progress, contents } = match job.next().await {
                Report::Progress(read) => read,
                Report::Done(done) => return Ok(done?),
            };
            match contents {
                Ok(Contents::Games(summaries, records)) => self.add(files::games(&summaries, records)).await,
                Ok(_) => self.refuse(&name, t::IMPORT_NOT_A_REPLAY.into()),
                Err(error) => self.refuse(&name, Value::Error(error)),
            }
            self.advance(progress.0, progress.1);
        }
    }

    async fn add(&mut self, games: impl Iterator<Item = Finished>) {
        if self.known.is_none() {
            let mut keys = BTreeSet::new();
            keys.extend(self.io.storage.summaries().await.iter().flatten().map(|game| game.game_key));
            self.known = Some(keys);
        }
        for game in games {
            match self.known.get_or_insert_default().insert(game.summary.game_key) {
                true => self.batch.push(game),
                false => self.tally.known += 1,
            }
        }
        if self.batch.len() >= BATCH {
            self.store().await;
        }
    }

    async fn store(&mut self) {
        let batch = std::mem::take(&mut self.batch);
        if batch.is_empty() || self.io.storage.add(&batch).await.is_ok() {
            self.tally.added += batch.len();
        } else {
            self.tally.failed += batch.len();
            self.mailbox.send(Msg::Refused(t::import_not_stored(batch.len())));
        }
    }

    async fn restore(&self, file: &File) -> Result<Restored, Phrase> {
        let bytes = files::contents(file, Sort::Backup).await.map_err(|why| files::refusal(&file.name, why))?;
        let restored = self.io.storage.restore(file.size as u32, &bytes, &|done, total| self.advance(done, total)).await;
        restored.map_err(|error| match error {
            RestoreError::Storage(fault) => fault.into(),
            RestoreError::File(BackupError::NotABackup) => t::RESTORE_NOT_A_BACKUP.into(),
            RestoreError::File(BackupError::Unreadable(Unreadable::Damaged)) => t::RESTORE_DAMAGED.into(),
            RestoreError::File(BackupError::Unreadable(Unreadable::Newer)) => t::RESTORE_NEWER.into(),
        })
    }
}
