//! Adding files to the history: replays, zips of them, and backups.
//!
//! Small files go in batches, and three are under way at once: one is being read from the disk, one
//! is with the worker, and one is being stored.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use saolei_api::files::{is_litter, is_zip};

use super::Msg;
use crate::context::{Io, Mailbox};
use crate::files::{self, Sort};
use crate::jobs::protocol::{Contents, FileRead, ReadFile, ReadFiles};
use crate::jobs::{Failure, Priority, Report, Running};
use crate::platform::{Bytes, File, Pending};
use crate::storage::{Finished, RestoreError, Restored};
use crate::stored::Unreadable;
use crate::stored::backup::BackupError;
use crate::text::{Key, Phrase, Value, t};

/// Files are read, and games are stored, this many at a time.
const BATCH: usize = 50;
/// A file above this is read alone, and only once it is known to be within the limit for its sort.
const SMALL: u64 = 1 << 20;
/// A zip is given up once the worker has died on this many of its files in a row.
const MOST_DEATHS: u32 = 3;
/// The count of a zip's files, until the worker has reported on one.
const UNKNOWN: u32 = u32::MAX;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    pub known: usize,
    pub failed: usize,
}

/// The games in storage, whichever format they came in and whoever's they are.
#[derive(Default)]
struct Stock {
    keys: BTreeSet<u64>,
    /// The keys of those that are here only unchecked. Their files are stored once more, to stand in their place.
    unchecked: BTreeSet<u64>,
    /// The ids of those that have been deleted, and could be brought back.
    binned: BTreeSet<u64>,
}

struct Import {
    io: Io,
    files: Rc<[File]>,
    mailbox: Mailbox<Msg>,
    stock: Option<Stock>,
    /// The job that is with the worker, and its files.
    reading: Option<(Running, Vec<Loaded>)>,
    batch: Vec<Finished>,
    /// There is none while every file has been a backup, which speaks for itself.
    tally: Option<Tally>,
}

/// A file's place, and its contents.
type Loaded = (usize, Bytes);

/// The places of some files, and the reading of each, which is under way if the file is small.
type Fetch = (Range<usize>, Vec<Pending<Option<Bytes>>>);

fn fetch(files: &[File], from: usize) -> Fetch {
    let small = files[from..].iter().take(BATCH).take_while(|file| file.size <= SMALL);
    let reads = Vec::from_iter(small.map(|file| (file.read)(file.size as u32)));
    (from..files.len().min(from + reads.len().max(1)), reads)
}

async fn contents(
    file: &File,
    read: Option<Pending<Option<Bytes>>>,
    only_backups: bool,
) -> Result<(Sort, Bytes), Key> {
    let as_wanted = |sort| if only_backups { Sort::Backup } else { sort };
    let Some(read) = read else {
        let sort = as_wanted(files::sort(file).await?);
        return Ok((sort, files::contents(file, sort).await?));
    };
    let bytes = read.await.ok_or(t::FAULT_FILE_READ)?;
    Ok((as_wanted(Sort::of(&bytes(0..Sort::telling_length(file)))), bytes))
}

pub async fn run(
    io: Io,
    files: Rc<[File]>,
    only_backups: bool,
    mailbox: Mailbox<Msg>,
) -> Option<Tally> {
    let mut import = Import {
        io,
        files: files.clone(),
        mailbox,
        stock: None,
        reading: None,
        batch: Vec::new(),
        tally: None,
    };
    let mut next = fetch(&files, 0);
    while !next.0.is_empty() {
        let after = fetch(&files, next.0.end);
        let (places, reads) = std::mem::replace(&mut next, after);
        let (mut reads, mut loaded) = (reads.into_iter(), Vec::new());
        for (place, file) in places.clone().zip(&files[places]) {
            match contents(file, reads.next(), only_backups).await {
                _ if files.len() > 1 && is_litter(&file.name) => {}
                Ok((Sort::Backup, bytes)) => {
                    import.read(std::mem::take(&mut loaded)).await;
                    import.finish().await;
                    import.mailbox.send(Msg::Restored(import.restore(place, &bytes).await));
                    import.stock = None;
                }
                Ok((_, bytes)) => loaded.push((place, bytes)),
                Err(why) if only_backups => {
                    import.mailbox.send(Msg::Restored(Err(files::refusal(&file.name, why))))
                }
                Err(why) => import.refuse(&file.name, why.into()),
            }
        }
        import.read(loaded).await;
    }
    import.finish().await;
    import.tally
}

impl Import {
    fn tally(&mut self) -> &mut Tally {
        self.tally.get_or_insert_default()
    }

    /// The file at `place` is in hand, and `done` of its `total` parts are behind.
    fn advance(&self, place: usize, done: u32, total: u32) {
        let share =
            (place as f64 + f64::from(done) / f64::from(total.max(1))) / self.files.len() as f64;
        self.mailbox.send(Msg::Advanced(share, self.tally.map_or(0, |tally| tally.added)));
    }

    fn refuse(&mut self, name: &str, why: Value) {
        self.tally().failed += 1;
        self.mailbox.send(Msg::Refused(files::refusal(name, why)));
    }

    /// Gives the worker these files, but for the first `skipped` parts of the first.
    fn start(&self, loaded: &[Loaded], skipped: u32) -> Running {
        let date = self.io.platform.date();
        let file = |(place, bytes): &Loaded| {
            let File { name, size, .. } = &self.files[*place];
            ReadFile { name: name.clone(), bytes: bytes(0..*size as u32), date }
        };
        let files = loaded.iter().map(file).collect();
        self.io.jobs.start(&ReadFiles { files, skipped }, Priority::Files)
    }

    /// Gives the worker these files, and meanwhile takes what it made of those before them.
    async fn read(&mut self, loaded: Vec<Loaded>) {
        let job = (!loaded.is_empty()).then(|| {
            self.tally();
            (self.start(&loaded, 0), loaded)
        });
        let Some((mut job, loaded)) = std::mem::replace(&mut self.reading, job) else { return };
        // The job's files; those that are not behind; and how many parts the first of those has
        // behind and in all, if it is a zip that has been begun.
        let (mut given, mut unread, mut parts) = (&loaded[..], &loaded[..], None);
        let mut deaths = 0;
        loop {
            match job.next::<(usize, FileRead)>().await {
                Report::Progress((index, FileRead { name, progress, contents })) => {
                    self.take(&name, contents).await;
                    self.advance(given[index].0, progress.0, progress.1);
                    parts = Some(progress).filter(|(done, total)| done < total);
                    (unread, deaths) = (&given[index + usize::from(parts.is_none())..], 0);
                }
                Report::Done(Ok(())) => return,
                Report::Done(Err(failure)) => {
                    let Some((place, bytes)) = unread.first() else { return };
                    let files = self.files.clone();
                    if !self.has_worker().await {
                        return unread.iter().for_each(|(place, _)| {
                            self.refuse(&files[*place].name, failure.clone().into())
                        });
                    }
                    // The worker died of the part that came next, so another goes on after that.
                    let File { name, size, .. } = &files[*place];
                    let is_zip = is_zip(&bytes(0..(*size).min(8) as u32));
                    let (done, total) = parts.unwrap_or((0, if is_zip { UNKNOWN } else { 1 }));
                    let number = done + 1;
                    let why = match is_zip {
                        true => t::import_deadly_part(number),
                        false => t::IMPORT_DEADLY.into(),
                    };
                    self.refuse(name, why.into());
                    deaths += 1;
                    parts = Some((number, total)).filter(|_| number < total);
                    if parts.take_if(|_| deaths == MOST_DEATHS).is_some() {
                        self.refuse(name, t::import_given_up(number).into());
                        if total != UNKNOWN {
                            self.tally().failed += (total - number - 1) as usize;
                        }
                    }
                    if parts.is_none() {
                        (unread, deaths) = (&unread[1..], 0);
                    }
                    (job, given) = (self.start(unread, parts.map_or(0, |parts| parts.0)), unread);
                }
            }
        }
    }

    /// Whether a worker can be had at all.
    async fn has_worker(&self) -> bool {
        !matches!(self.start(&[], 0).next::<()>().await, Report::Done(Err(Failure::Worker)))
    }

    async fn take(&mut self, name: &str, contents: Result<Contents, saolei_api::Error>) {
        match contents {
            Ok(Contents::Games(summaries, records)) => {
                self.add(files::games(&summaries, records)).await
            }
            Ok(_) => self.refuse(name, t::IMPORT_NOT_A_REPLAY.into()),
            Err(error) => self.refuse(name, Value::Error(error)),
        }
    }

    async fn finish(&mut self) {
        self.read(Vec::new()).await;
        self.store().await;
    }

    async fn add(&mut self, games: impl Iterator<Item = Finished>) {
        if self.stock.is_none() {
            let mut stock = Stock::default();
            for game in self.io.storage.summaries().await.iter().flatten() {
                match game.facts.deleted {
                    Some(_) => stock.binned.insert(game.facts.id),
                    None if game.is_unchecked() => stock.unchecked.insert(game.game_key),
                    None => stock.keys.insert(game.game_key),
                };
            }
            self.stock = Some(stock);
        }
        for game in games {
            match self.stock.get_or_insert_default().keys.insert(game.summary.game_key) {
                true => self.batch.push(game),
                false => self.tally().known += 1,
            }
        }
        if self.batch.len() >= BATCH {
            self.store().await;
        }
    }

    async fn store(&mut self) {
        let batch = std::mem::take(&mut self.batch);
        if batch.is_empty() {
            return;
        }
        let (storage, stock) = (&self.io.storage, self.stock.get_or_insert_default());
        let binned = Vec::from_iter(
            batch.iter().map(|game| game.summary.facts.id).filter(|id| stock.binned.contains(id)),
        );
        if (binned.is_empty() || storage.bring_back(binned).await.is_ok())
            && storage.add(&batch).await.is_ok()
        {
            let is_known = |game: &&Finished| stock.unchecked.contains(&game.summary.game_key);
            let known = batch.iter().filter(is_known).count();
            self.tally().known += known;
            self.tally().added += batch.len() - known;
        } else {
            self.tally().failed += batch.len();
            self.mailbox.send(Msg::Refused(t::import_not_stored(batch.len())));
        }
    }

    async fn restore(&self, place: usize, bytes: &Bytes) -> Result<Restored, Phrase> {
        let length = self.files[place].size as u32;
        let restored = self
            .io
            .storage
            .restore(length, bytes, &|done, total| self.advance(place, done, total))
            .await;
        restored.map_err(|error| match error {
            RestoreError::Storage(fault) => fault.into(),
            RestoreError::File(BackupError::NotABackup) => t::RESTORE_NOT_A_BACKUP.into(),
            RestoreError::File(BackupError::Unreadable(Unreadable::Damaged)) => {
                t::RESTORE_DAMAGED.into()
            }
            RestoreError::File(BackupError::Unreadable(Unreadable::Newer)) => {
                t::RESTORE_NEWER.into()
            }
        })
    }
}
