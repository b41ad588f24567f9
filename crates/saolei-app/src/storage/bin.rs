//! Deleting games. A deletion first only names them, in one small write that any tab can undo.
//!
//! Once it is final, an imported game is gone. One that was played here leaves its facts, its board
//! and its outcome under its id: the statistics stay true, and no tab can file that game again.

use saolei_rules::Input;

use super::Storage;
use super::games::{HISTORY, append_summaries, game_key, summaries_list};
use crate::platform::{Access, Fault, Key, Span, Store, Transaction};
use crate::record::{Kind, Origin, Record, Summary};
use crate::stored::bin::Deletion;
use crate::stored::{Stored, Unreadable};

pub(super) const BIN: &str = "bin";
/// How many games are erased in one transaction, for which the saving of moves must wait.
const BATCH: usize = 1000;

fn key(number: u32) -> Key {
    Key::Item(BIN.to_owned(), number)
}

/// The ids in these deletions, sorted. One that cannot be read deletes nothing.
pub(super) fn binned(deletions: &[Vec<u8>]) -> Vec<u64> {
    let mut ids = Vec::new();
    for bytes in deletions {
        ids.append(&mut Deletion::decode(bytes).map(|deletion| deletion.ids).unwrap_or_default());
    }
    ids.sort_unstable();
    ids
}

async fn entries(transaction: &dyn Transaction) -> Result<Vec<(u32, Vec<u8>)>, Fault> {
    let (keys, values) = (transaction.keys(Span::List(BIN)), transaction.values(Span::List(BIN)));
    let read = |(key, bytes): (Key, Vec<u8>)| match key {
        Key::Item(_, number) => Some((number, bytes)),
        Key::Name(..) => None,
    };
    Ok(keys.await?.into_iter().zip(values.await?).filter_map(read).collect())
}

async fn deletions(transaction: &dyn Transaction) -> Result<Vec<(u32, Deletion)>, Fault> {
    let read = |(number, bytes): (u32, Vec<u8>)| Some((number, Deletion::decode(&bytes).ok()?));
    Ok(entries(transaction).await?.into_iter().filter_map(read).collect())
}

/// Takes these games, whose ids are sorted, out of every deletion.
pub(super) async fn release(transaction: &dyn Transaction, ids: &[u64]) -> Result<(), Fault> {
    for (number, mut deletion) in deletions(transaction).await? {
        let before = deletion.ids.len();
        deletion.ids.retain(|id| ids.binary_search(id).is_err());
        deletion.games = deletion.games.min(deletion.ids.len() as u32);
        match deletion.ids.len() {
            0 => transaction.delete(&key(number))?,
            left if left < before => transaction.put(&key(number), &deletion.encode())?,
            _ => {}
        }
    }
    Ok(())
}

/// Takes the summaries of these games, whose ids are sorted, out of their blocks, and gives them.
pub(super) async fn take_summaries(
    transaction: &dyn Transaction,
    ids: &[u64],
) -> Result<Vec<Summary>, Fault> {
    let (list, mut taken) = (summaries_list(), Vec::new());
    let (keys, blocks) =
        (transaction.keys(Span::List(&list)), transaction.values(Span::List(&list)));
    for (key, bytes) in keys.await?.iter().zip(blocks.await?) {
        let (mut block, before) = (Vec::<Summary>::decode(&bytes).unwrap_or_default(), taken.len());
        taken.extend(block.extract_if(.., |game| ids.binary_search(&game.facts.id).is_ok()));
        if taken.len() > before {
            transaction.put(key, &block.encode())?;
        }
    }
    Ok(taken)
}

/// What is kept of a deleted game. A race keeps its clicks, since they decided its round.
pub(super) fn remains(mut record: Record) -> Option<Record> {
    (record.facts.kind() != Kind::Imported).then(|| {
        record.facts.deleted = Some(Summary::of(&record).outcome);
        let is_race = matches!(record.facts.origin, Origin::Race { .. });
        record.recording.events.retain(|event| is_race && event.input != Input::Move);
        record
    })
}

/// The ids of those of these games that were imported, sorted.
fn imported_ids(games: &[Summary]) -> Vec<u64> {
    let imported = games.iter().filter(|game| game.facts.kind() == Kind::Imported);
    let mut ids = Vec::from_iter(imported.map(|game| game.facts.id));
    ids.sort_unstable();
    ids
}

/// Deletes these games, whose ids are sorted, for good.
async fn erase(transaction: &dyn Transaction, ids: &[u64]) -> Result<(), Fault> {
    let imported = imported_ids(&take_summaries(transaction, ids).await?);
    let (mut requests, mut kept) = (Vec::new(), Vec::new());
    for &id in ids {
        match imported.binary_search(&id).is_ok() {
            true => transaction.delete(&game_key(id))?,
            false => requests.push((game_key(id), transaction.get(&game_key(id)))),
        }
    }
    for (key, request) in requests {
        let Some(Ok(record)) = request.await?.map(|bytes| Record::decode(&bytes)) else { continue };
        match remains(record) {
            Some(record) => {
                transaction.put(&key, &record.encode())?;
                kept.push(Summary::of(&record));
            }
            None => transaction.delete(&key)?,
        }
    }
    append_summaries(transaction, kept).await?;
    release(transaction, ids).await
}

impl Storage {
    /// The deletions that can be undone, each with its number, in no order.
    pub async fn bin(&self) -> Result<Vec<(u32, Deletion)>, Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Read).await?;
        let (mut sound, mut damaged) = (Vec::new(), Vec::new());
        for (number, bytes) in entries(&*transaction).await? {
            match Deletion::decode(&bytes) {
                Ok(deletion) => sound.push((number, deletion)),
                Err(Unreadable::Newer) => self.met(Fault::Newer),
                Err(Unreadable::Damaged) => damaged.push((number, bytes)),
            }
        }
        for (number, bytes) in damaged {
            let transaction = self.begin(HISTORY, Access::Write).await?;
            self.remove_damaged(&*transaction, &key(number), &bytes)?;
            transaction.commit().await?;
        }
        Ok(sound)
    }

    pub async fn delete(&self, deletion: &Deletion) -> Result<(), Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Write).await?;
        transaction.put(&key(self.platform.entropy() as u32), &deletion.encode())?;
        self.commit_history(transaction).await
    }

    /// Says whether the deletion was still there to be undone.
    pub async fn undo_deletion(&self, number: u32) -> Result<bool, Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Write).await?;
        let was_there = transaction.has(&key(number)).await?;
        transaction.delete(&key(number))?;
        self.commit_history(transaction).await.map(|()| was_there)
    }

    /// Takes these games out of the bin.
    pub async fn bring_back(&self, mut ids: Vec<u64>) -> Result<(), Fault> {
        ids.sort_unstable();
        let transaction = self.begin(&[Store::Lists], Access::Write).await?;
        release(&*transaction, &ids).await?;
        self.commit_history(transaction).await
    }

    /// Makes the deletions up to `date` final.
    pub async fn empty_bin(&self, date: i64) -> Result<(), Fault> {
        match self.erase_due(date).await {
            Err(Fault::Full) => {
                self.drop_due_imports(date).await?;
                self.erase_due(date).await
            }
            done => done,
        }
    }

    /// Makes room without writing anything, by removing the imported games that are due.
    async fn drop_due_imports(&self, date: i64) -> Result<(), Fault> {
        let imported = imported_ids(&self.summaries().await?);
        let transaction = self.begin(HISTORY, Access::Write).await?;
        for (number, deletion) in
            deletions(&*transaction).await?.into_iter().filter(|each| each.1.date <= date)
        {
            let gone =
                Vec::from_iter(deletion.ids.iter().filter(|id| imported.binary_search(id).is_ok()));
            gone.iter().try_for_each(|&&id| transaction.delete(&game_key(id)))?;
            if gone.len() == deletion.ids.len() {
                transaction.delete(&key(number))?;
            }
        }
        self.commit_history(transaction).await?;
        self.is_out_of_step.set(true);
        Ok(())
    }

    /// Each batch looks at the bin afresh, so that what another tab has brought back meanwhile stays.
    async fn erase_due(&self, date: i64) -> Result<(), Fault> {
        loop {
            let transaction = self.begin(HISTORY, Access::Write).await?;
            let due =
                deletions(&*transaction).await?.into_iter().filter(|each| each.1.date <= date);
            let mut ids = Vec::from_iter(due.flat_map(|each| each.1.ids).take(BATCH));
            if ids.is_empty() {
                return Ok(());
            }
            ids.sort_unstable();
            ids.dedup();
            erase(&*transaction, &ids).await?;
            self.commit_history(transaction).await?;
        }
    }

    /// Deletes games at once, for when there is no room for a deletion. The `imported` ones go
    /// first, since that writes nothing, and makes room for what the `others` leave.
    pub async fn erase(&self, imported: &[u64], mut others: Vec<u64>) -> Result<(), Fault> {
        let transaction = self.begin(&[Store::Games], Access::Write).await?;
        imported.iter().try_for_each(|&id| transaction.delete(&game_key(id)))?;
        self.commit_history(transaction).await?;
        self.is_out_of_step.set(true);
        others.sort_unstable();
        for batch in others.chunks(BATCH) {
            let transaction = self.begin(HISTORY, Access::Write).await?;
            erase(&*transaction, batch).await?;
            self.commit_history(transaction).await?;
        }
        Ok(())
    }
}
