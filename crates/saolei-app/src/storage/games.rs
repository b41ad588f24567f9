//! The history: each game's record, and the blocks of summaries that are derived from them.
//!
//! Summaries go in blocks because a browser takes far longer to fetch many small values than a few
//! large ones.

use std::rc::Rc;

use super::bin::{BIN, binned};
use super::{Storage, hex, set_aside};
use crate::platform::{Access, Fault, Key, Note, Span, Store, Transaction};
use crate::record::{Record, Summary};
use crate::stored::summaries::{self, append_block};
use crate::stored::{Stored, Unreadable};

pub(super) const HISTORY: &[Store] = &[Store::Games, Store::Lists, Store::SetAside];
const BLOCK: usize = 256;
/// How many records are read at a time.
const BATCH: usize = 200;
/// Up to this many summaries are held against the records before they are used.
const FEW: usize = 1000;
/// After decoding this many summaries, the page lets in any click that is waiting.
const SLICE: usize = 8 * FEW;
/// The latest replays that were opened without being imported, so that they survive a reload.
const OPENED: &str = "opened";
const OPENED_KEPT: u64 = 16;

/// A game for the history, with its encoded record.
#[derive(Debug, Clone)]
pub struct Finished {
    pub summary: Summary,
    pub record: Rc<[u8]>,
}

impl Finished {
    pub fn new(summary: Summary, record: &Record) -> Self {
        Self { summary, record: record.encode().into() }
    }

    pub fn of(record: &Record) -> Self {
        Self::new(Summary::of(record), record)
    }
}

pub(super) fn game_key(id: u64) -> Key {
    Key::Name(Store::Games, hex(id))
}

fn opened_key(id: u64) -> Key {
    Key::Item(OPENED.to_owned(), (id % OPENED_KEPT) as u32)
}

pub(super) fn summaries_list() -> String {
    format!("summaries {}", summaries::VERSION)
}

/// Writes `summaries` as blocks, from block number `first`.
fn write_blocks(
    transaction: &dyn Transaction,
    first: u32,
    summaries: &[Summary],
) -> Result<(), Fault> {
    let mut blocks = (first..).zip(summaries.chunks(BLOCK));
    blocks.try_for_each(|(number, block)| {
        transaction.put(&Key::Item(summaries_list(), number), &block.to_vec().encode())
    })
}

/// Adds the summaries of games that the transaction has just stored.
pub(super) async fn append_summaries(
    transaction: &dyn Transaction,
    mut added: Vec<Summary>,
) -> Result<(), Fault> {
    let mut first = transaction.count(Span::List(&summaries_list())).await? as u32;
    let last = transaction.get(&Key::Item(summaries_list(), first.wrapping_sub(1))).await?;
    if let Some(Ok(mut block)) = last.map(|last| Vec::<Summary>::decode(&last)) {
        block.append(&mut added);
        (first, added) = (first - 1, block);
    }
    write_blocks(transaction, first, &added)
}

impl Storage {
    /// Adds a game that has just ended. Until that works, it is kept in memory and tried again.
    pub fn archive(
        self: &Rc<Self>,
        game: Finished,
    ) -> impl Future<Output = Result<(), Fault>> + use<> {
        self.unstored.borrow_mut().push(game);
        let storage = self.clone();
        async move { storage.catch_up().await }
    }

    /// Whether a finished game is only in memory.
    pub fn is_unstored(&self, id: u64) -> bool {
        self.unstored.borrow().iter().any(|game| game.summary.facts.id == id)
    }

    pub fn is_behind(&self) -> bool {
        !self.unstored.borrow().is_empty()
    }

    /// Stores the finished games that are not stored yet.
    pub async fn catch_up(&self) -> Result<(), Fault> {
        let games = self.unstored.borrow().clone();
        self.add(&games).await?;
        let is_stored =
            |game: &Finished| games.iter().any(|stored| Rc::ptr_eq(&stored.record, &game.record));
        self.unstored.borrow_mut().retain(|game| !is_stored(game));
        Ok(())
    }

    /// Stores all of `games` or none. One whose id is there already is left out: the first ending stands.
    pub async fn add(&self, games: &[Finished]) -> Result<(), Fault> {
        let transaction = self.begin(HISTORY, Access::Write).await?;
        let ask = |game: &Finished| transaction.has(&game_key(game.summary.facts.id));
        let (requests, mut added) = (Vec::from_iter(games.iter().map(ask)), Vec::<Summary>::new());
        for (game, is_stored) in games.iter().zip(requests) {
            let id = game.summary.facts.id;
            if !is_stored.await? && added.iter().all(|other| other.facts.id != id) {
                transaction.put(&game_key(id), &game.record)?;
                added.push(game.summary.clone());
            }
        }
        if added.is_empty() {
            return Ok(());
        }
        append_summaries(&*transaction, added).await?;
        self.commit_history(transaction).await
    }

    pub(super) async fn commit_history(
        &self,
        transaction: Box<dyn Transaction>,
    ) -> Result<(), Fault> {
        transaction.commit().await?;
        self.platform.write(Note::HistoryStamp, &hex(self.platform.entropy()));
        Ok(())
    }

    /// Every stored game's summary, in no order. Those in the bin are marked as deleted.
    ///
    /// A browser counts records by walking them all, so with many, that is left to [`Self::is_in_step`].
    pub async fn summaries(&self) -> Result<Vec<Summary>, Fault> {
        let transaction = self.begin(&[Store::Games, Store::Lists], Access::Read).await?;
        let (bin, blocks) = (
            transaction.values(Span::List(BIN)),
            transaction.values(Span::List(&summaries_list())),
        );
        let (deleted, blocks) = (binned(&bin.await?), blocks.await?);
        let (mut summaries, mut is_sound) =
            (Vec::with_capacity(blocks.len() * BLOCK), !self.is_out_of_step.take());
        for block in &blocks {
            let slice = summaries.len() / SLICE;
            is_sound &= append_block(block, &mut summaries).is_ok();
            if summaries.len() / SLICE > slice {
                self.platform.sleep(0).await;
            }
        }
        // After a pause the transaction is over, but then there are more than a few.
        if is_sound && summaries.len() > FEW {
            self.unchecked.set(Some(summaries.len()));
        } else if !is_sound || transaction.count(Span::All(Store::Games)).await? != summaries.len()
        {
            summaries = self.reconcile(summaries, &blocks).await?;
        }
        for game in
            summaries.iter_mut().filter(|game| deleted.binary_search(&game.facts.id).is_ok())
        {
            game.facts.deleted = Some(game.outcome);
        }
        Ok(summaries)
    }

    /// Whether there are as many records as the summaries that were last read. If not, the next
    /// reading mends that.
    pub async fn is_in_step(&self) -> bool {
        if let Some(summaries) = self.unchecked.take()
            && let Ok(transaction) = self.begin(&[Store::Games], Access::Read).await
            && transaction
                .count(Span::All(Store::Games))
                .await
                .is_ok_and(|count| count != summaries)
        {
            self.is_out_of_step.set(true);
            return false;
        }
        true
    }

    /// Brings the summaries into step with the records: after an upgrade, after damage, and when
    /// another release has added games. A game that is added meanwhile is found the next time.
    async fn reconcile(
        &self,
        mut summaries: Vec<Summary>,
        blocks: &[Vec<u8>],
    ) -> Result<Vec<Summary>, Fault> {
        let mut keys = self.game_keys().await?;
        let (mut summarised, before) = (vec![false; keys.len()], summaries.len());
        summaries.retain(|game| {
            let place = keys.binary_search(&game_key(game.facts.id));
            place.is_ok_and(|place| !std::mem::replace(&mut summarised[place], true))
        });
        let mut summarised = summarised.into_iter();
        keys.retain(|_| summarised.next() == Some(false));
        let (kept, mut damaged) = (summaries.len(), Vec::new());
        self.scan(&keys, &mut |key, bytes| match Record::decode(&bytes) {
            Ok(record) => summaries.push(Summary::of(&record)),
            Err(Unreadable::Newer) => self.met(Fault::Newer),
            Err(Unreadable::Damaged) => damaged.push((key.clone(), bytes)),
        })
        .await?;
        if kept < before || kept < summaries.len() || !damaged.is_empty() {
            // Full storage must not hide the history.
            self.rewrite(blocks, &summaries, kept, &damaged)
                .await
                .unwrap_or_else(|fault| self.met(fault));
        }
        Ok(summaries)
    }

    /// Replaces the `blocks` that were read. If they have changed since, as by a game or a deletion,
    /// they only gain what they lack of the summaries after the first `kept`, which were slow to derive.
    async fn rewrite(
        &self,
        blocks: &[Vec<u8>],
        summaries: &[Summary],
        kept: usize,
        damaged: &[(Key, Vec<u8>)],
    ) -> Result<(), Fault> {
        let transaction = self.begin(HISTORY, Access::Write).await?;
        for (key, bytes) in damaged {
            self.remove_damaged(&*transaction, key, bytes)?;
        }
        let present = transaction.values(Span::List(&summaries_list())).await?;
        if present == blocks {
            transaction.clear(&summaries_list())?;
            write_blocks(&*transaction, 0, summaries)?;
        } else {
            let mut listed = Vec::new();
            present.iter().for_each(|block| append_block(block, &mut listed).unwrap_or(()));
            let mut ids = Vec::from_iter(listed.iter().map(|game| game.facts.id));
            ids.sort_unstable();
            let mut derived = summaries[kept..].to_vec();
            derived.retain(|game| ids.binary_search(&game.facts.id).is_err());
            append_summaries(&*transaction, derived).await?;
        }
        transaction.commit().await
    }

    pub(super) fn remove_damaged(
        &self,
        transaction: &dyn Transaction,
        key: &Key,
        bytes: &[u8],
    ) -> Result<(), Fault> {
        self.met(Fault::Damaged);
        set_aside(transaction, bytes)?;
        transaction.delete(key)
    }

    pub(super) async fn game_keys(&self) -> Result<Vec<Key>, Fault> {
        self.begin(&[Store::Games], Access::Read).await?.keys(Span::All(Store::Games)).await
    }

    /// Shows `visit` the record under each key, a batch at a time, so that moves are saved meanwhile.
    pub(super) async fn scan(
        &self,
        keys: &[Key],
        visit: &mut dyn FnMut(&Key, Vec<u8>),
    ) -> Result<(), Fault> {
        for batch in keys.chunks(BATCH) {
            let transaction = self.begin(&[Store::Games], Access::Read).await?;
            let requests = Vec::from_iter(batch.iter().map(|key| transaction.get(key)));
            for (key, request) in batch.iter().zip(requests) {
                request.await?.into_iter().for_each(|bytes| visit(key, bytes));
            }
        }
        Ok(())
    }

    /// The encoded records of those of these games that are stored, in the order asked for.
    pub async fn records(&self, ids: &[u64]) -> Result<Vec<Vec<u8>>, Fault> {
        let mut records = Vec::new();
        for batch in ids.chunks(BATCH) {
            let transaction = self.begin(&[Store::Games], Access::Read).await?;
            let requests = Vec::from_iter(batch.iter().map(|&id| transaction.get(&game_key(id))));
            for (&id, request) in batch.iter().zip(requests) {
                records.extend(request.await?.or_else(|| {
                    let unstored = self.unstored.borrow();
                    Some(unstored.iter().find(|game| game.summary.facts.id == id)?.record.to_vec())
                }));
            }
        }
        Ok(records)
    }

    /// A game from the history, or one that was lately opened from a file.
    pub async fn game(&self, id: u64) -> Result<Option<Record>, Fault> {
        let at_hand = self
            .unstored
            .borrow()
            .iter()
            .chain(&*self.opened.borrow())
            .find(|game| game.summary.facts.id == id)
            .cloned();
        if let Some(game) = at_hand {
            return Ok(Record::decode(&game.record).ok());
        }
        let transaction = self.begin(&[Store::Games, Store::Lists], Access::Read).await?;
        let Some(bytes) = transaction.get(&game_key(id)).await? else {
            let opened = transaction.get(&opened_key(id)).await?;
            return Ok(opened
                .and_then(|bytes| Record::decode(&bytes).ok())
                .filter(|record| record.facts.id == id));
        };
        let record = Record::decode(&bytes);
        if record == Err(Unreadable::Damaged) {
            let transaction = self.begin(HISTORY, Access::Write).await?;
            self.remove_damaged(&*transaction, &game_key(id), &bytes)?;
            self.commit_history(transaction).await?;
        }
        Ok(Some(record?).filter(|record| record.facts.deleted.is_none()))
    }

    /// Keeps a replay that has been opened, so that its address leads to it.
    pub async fn keep_opened(&self, game: &Finished) {
        self.opened.replace(Some(game.clone()));
        // Without room it can still be watched, until a reload.
        if let Ok(transaction) = self.begin(&[Store::Lists], Access::Write).await
            && transaction.put(&opened_key(game.summary.facts.id), &game.record).is_ok()
        {
            let _ = transaction.commit().await;
        }
    }
}
