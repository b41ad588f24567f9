//! Writing the whole history to a backup, and merging one back in.

use super::bin::{BIN, binned, release, remains, take_summaries};
use super::games::{HISTORY, append_summaries, game_key};
use super::{Storage, set_aside};
use crate::platform::{Access, Bytes, Fault, Span, Store};
use crate::record::challenge::Kept;
use crate::record::{Record, Summary};
use crate::settings::Settings;
use crate::stored::backup::{BackupError, Header, Reader, frame_prefix};
use crate::stored::learning::Achievements;
use crate::stored::{Stored, Unreadable};

/// How long checking may run before the page gets a turn.
const SLICE_MS: f64 = 30.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RestoreError {
    File(BackupError),
    Storage(Fault),
}

impl From<Unreadable> for RestoreError {
    fn from(cause: Unreadable) -> Self {
        Self::File(cause.into())
    }
}

impl From<Fault> for RestoreError {
    fn from(fault: Fault) -> Self {
        Self::Storage(fault)
    }
}

#[derive(Debug, Clone)]
pub struct Restored {
    pub added: usize,
    pub total: usize,
    /// Whether there was no history here before.
    pub was_empty: bool,
    pub settings: Settings,
    /// If it added to the progress in Learn, whether that was stored.
    pub learning: Option<Result<(), Fault>>,
}

impl Storage {
    /// Downloads a backup. Every record is checked on the way, so that the file is sure to restore.
    /// It only reads, since full storage is the very time for a backup.
    pub async fn back_up(&self, name: &str, settings: &Settings) -> Result<(), Fault> {
        let (mut file, unstored) = (self.platform.download(), self.unstored.borrow().clone());
        let mut push =
            |frame: &[u8]| file.push(&[&frame_prefix(frame.len() as u32), frame].concat());
        let mut damaged = self
            .begin(&[Store::SetAside], Access::Read)
            .await?
            .values(Span::All(Store::SetAside))
            .await?;
        let bin = self.begin(&[Store::Lists], Access::Read).await?.values(Span::List(BIN)).await?;
        let deleted = binned(&bin);
        let (keys, mut games, mut newer) = (self.game_keys().await?, 0, false);
        self.scan(&keys, &mut |_, bytes| match Record::decode(&bytes) {
            Ok(record) if deleted.binary_search(&record.facts.id).is_ok() => {
                if let Some(remains) = remains(record) {
                    push(&remains.encode());
                    games += 1;
                }
            }
            Ok(_) => {
                push(&bytes);
                games += 1;
            }
            Err(Unreadable::Damaged) => damaged.push(bytes),
            Err(Unreadable::Newer) => newer = true,
        })
        .await?;
        let mut challenges = Vec::new();
        for value in self.challenge_values().await? {
            match Kept::decode(&value) {
                Ok(_) => challenges.push(value),
                Err(Unreadable::Damaged) => damaged.push(value),
                Err(Unreadable::Newer) => newer = true,
            }
        }
        let achievements = self.achievements();
        if newer || achievements.is_newer {
            return Err(Fault::Newer);
        }
        for game in unstored
            .iter()
            .filter(|game| keys.binary_search(&game_key(game.summary.facts.id)).is_err())
        {
            push(&game.record);
            games += 1;
        }
        damaged.iter().for_each(|value| push(value));
        let settings = settings.encode().unwrap_or_default();
        let (set_aside, learning) = (damaged.len() as u32, achievements.encode());
        file.finish(name, &Header { games, set_aside, settings, learning, challenges }.encode());
        Ok(())
    }

    /// Checks the whole of a file of `length` bytes, then adds its games in one transaction. Those
    /// that have been deleted here come back.
    pub async fn restore(
        &self,
        length: u32,
        bytes: &Bytes,
        progress: &dyn Fn(u32, u32),
    ) -> Result<Restored, RestoreError> {
        let (mut reader, header) = Reader::open(length, bytes).map_err(RestoreError::File)?;
        let settings = Settings::decode(&header.settings);
        if Achievements::decode(&header.learning).is_newer {
            return Err(Unreadable::Newer.into());
        }
        let challenges: Vec<_> =
            header.challenges.iter().map(|value| Kept::decode(value)).collect::<Result<_, _>>()?;
        let (mut games, mut slice_start) = (Vec::new(), self.platform.now());
        for done in 0..header.games {
            let frame = reader.frame()?;
            games.push((Summary::of(&Record::decode(&bytes(frame.clone()))?), frame));
            if self.platform.now() - slice_start > SLICE_MS {
                progress(done, header.games);
                self.platform.sleep(0).await;
                slice_start = self.platform.now();
            }
        }
        let damaged: Vec<_> =
            (0..header.set_aside).map(|_| reader.frame()).collect::<Result<_, _>>()?;
        reader.finish()?;

        let is_whole = |game: &Summary| game.facts.deleted.is_none();
        let deleted = self.summaries().await?.into_iter().filter(|game| !is_whole(game));
        let mut were_reset = std::collections::BTreeMap::new();
        were_reset.extend(deleted.map(|game| (game.facts.id, game.facts.before_reset)));
        let whole = || games.iter().map(|game| &game.0).filter(|game| is_whole(game));
        let mut revived = Vec::from_iter(
            whole().map(|game| game.facts.id).filter(|id| were_reset.contains_key(id)),
        );
        revived.sort_unstable();
        let total = whole().count();

        let transaction = self.begin(HISTORY, Access::Write).await?;
        if !revived.is_empty() {
            take_summaries(&*transaction, &revived).await?;
            release(&*transaction, &revived).await?;
        }
        let here = transaction.keys(Span::All(Store::Games)).await?;
        let (mut added, mut ids) = (Vec::new(), std::collections::BTreeSet::new());
        for (mut summary, frame) in games {
            let (key, mut record) = (game_key(summary.facts.id), bytes(frame));
            let is_here = here.binary_search(&key).is_ok()
                && revived.binary_search(&summary.facts.id).is_err();
            if is_here || !ids.insert(summary.facts.id) {
                continue;
            }
            // A reset goes with the games that it was made over, whatever was played here.
            // One that was deleted here counts as it did, or deleting would change the statistics.
            let is_reset =
                summary.facts.before_reset || summary.facts.date <= settings.statistics_since;
            let is_reset = were_reset.get(&summary.facts.id).copied().unwrap_or(is_reset);
            if std::mem::replace(&mut summary.facts.before_reset, is_reset) != is_reset {
                record =
                    Record { facts: summary.facts.clone(), ..Record::decode(&record)? }.encode();
            }
            transaction.put(&key, &record)?;
            added.push(summary);
        }
        let (count, was_empty) =
            (added.iter().filter(|game| is_whole(game)).count(), here.is_empty());
        append_summaries(&*transaction, added).await?;
        damaged.into_iter().try_for_each(|frame| set_aside(&*transaction, &bytes(frame)))?;
        super::challenges::change(&*transaction, &challenges, None).await?;
        self.commit_history(transaction).await?;
        let before = self.achievements();
        let learnt = self.achieve(|achievements| achievements.merge(&header.learning));
        let learning = (self.achievements() != before).then_some(learnt);
        Ok(Restored { added: count, total, was_empty, settings, learning })
    }
}
