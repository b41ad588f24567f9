//! The history: each game's record, and the blocks of summaries that are derived from them.

use saolei_app::records::history::{BLOCK, in_order};
use saolei_app::records::{Outcome, Record, Summary, Unreadable, open, seal};
use wasm_bindgen::JsValue;
use web_sys::{IdbKeyRange, IdbObjectStore};

use super::{
    Fault, GAMES, SET_ASIDE, SUMMARIES, Store, Transaction, bytes, id_key, result, results, value,
};

/// How many records are read at a time.
const BATCH: u32 = 100;

type Decoded = Result<Record, Unreadable>;

/// A game to store: its summary, and its encoded record as a `Uint8Array`.
#[derive(Clone)]
pub struct Entry(pub Summary, pub JsValue);

impl Entry {
    pub fn new(summary: Summary, record: &[u8]) -> Self {
        Self(summary, value(record))
    }
}

async fn read_summaries(transaction: &Transaction) -> Result<Vec<Summary>, Fault> {
    let mut stored = Vec::new();
    for block in results(transaction.store(SUMMARIES)?.get_all()).await? {
        stored.append(&mut open(&bytes(&block))?);
    }
    Ok(in_order(stored))
}

/// Writes `summaries` as blocks, from block number `first`.
fn write_blocks(store: &IdbObjectStore, first: u32, summaries: &[Summary]) -> Result<(), Fault> {
    for (number, block) in (first..).zip(summaries.chunks(BLOCK)) {
        store.put_with_key(&value(&seal(&block)), &number.into())?;
    }
    Ok(())
}

/// Adds the games that are not there yet, and says how many that was.
pub(super) async fn add(transaction: &Transaction, entries: &[Entry]) -> Result<usize, Fault> {
    let (games, blocks) = (transaction.store(GAMES)?, transaction.store(SUMMARIES)?);
    let lookups: Result<Vec<_>, _> =
        entries.iter().map(|entry| games.get_key(&id_key(entry.0.about.id))).collect();
    // Requests finish in order, so the look-ups are done when this is.
    let last = results(blocks.get_all_keys())
        .await?
        .last()
        .and_then(JsValue::as_f64)
        .map(|last| last as u32);
    let mut abandoned: Option<Vec<Summary>> = None;
    let mut added = Vec::new();
    for (Entry(summary, record), lookup) in entries.iter().zip(lookups?) {
        if !lookup.result()?.is_undefined() {
            if abandoned.is_none() {
                let all = read_summaries(transaction).await.unwrap_or_default();
                abandoned = Some(
                    all.into_iter().filter(|game| game.outcome == Outcome::Abandoned).collect(),
                );
            }
            if !abandoned
                .iter()
                .flatten()
                .any(|stored| stored.about.id == summary.about.id && summary.supersedes(stored))
            {
                continue;
            }
        }
        games.put_with_key(record, &id_key(summary.about.id))?;
        added.push(summary.clone());
    }
    let count = added.len();
    match last {
        _ if count == 0 => {}
        None => write_blocks(&blocks, 0, &added)?,
        Some(last) => {
            match open::<Vec<Summary>>(&bytes(&result(blocks.get(&last.into())).await?)) {
                Ok(mut block) => {
                    block.append(&mut added);
                    write_blocks(&blocks, last, &block)?;
                }
                Err(_) => write_blocks(&blocks, last + 1, &added)?,
            }
        }
    }
    Ok(count)
}

/// Shows `visit` each record's key, its stored value and what that reads as.
pub(super) async fn scan(
    transaction: &Transaction,
    visit: &mut dyn FnMut(&JsValue, JsValue, Decoded),
) -> Result<(), Fault> {
    let games = transaction.store(GAMES)?;
    for keys in results(games.get_all_keys()).await?.chunks(BATCH as usize) {
        let range = IdbKeyRange::lower_bound(&keys[0])?;
        for (key, stored) in
            keys.iter().zip(results(games.get_all_with_key_and_limit(&range, BATCH)).await?)
        {
            let record = Record::decode(&bytes(&stored));
            visit(key, stored, record);
        }
    }
    Ok(())
}

impl Store {
    pub(super) fn write_history(&self) -> Result<Transaction, Fault> {
        self.write(&[GAMES, SUMMARIES, SET_ASIDE])
    }

    /// Stores all of `entries` or none, and says how many were new.
    pub async fn add_games(&self, entries: &[Entry]) -> Result<usize, Fault> {
        let transaction = self.write_history()?;
        let added = add(&transaction, entries).await?;
        transaction.commit().await.map(|()| added)
    }

    /// Every game's summary, oldest first, and anything that the player should be told.
    /// `thorough` also checks their number against the records, which takes longer.
    pub async fn summaries(&self, thorough: bool) -> (Vec<Summary>, Option<Fault>) {
        self.try_summaries(thorough).await.unwrap_or_else(|fault| (Vec::new(), Some(fault)))
    }

    async fn try_summaries(&self, thorough: bool) -> Result<(Vec<Summary>, Option<Fault>), Fault> {
        let transaction = self.read(&[GAMES, SUMMARIES])?;
        match read_summaries(&transaction).await {
            Ok(games)
                if !thorough || result(transaction.store(GAMES)?.count()).await? == games.len() =>
            {
                Ok((games, None))
            }
            Ok(_) | Err(Fault::Damaged) => self.repair().await,
            Err(fault) => Err(fault),
        }
    }

    /// Sets aside the records that are damaged, and writes the summaries afresh.
    async fn repair(&self) -> Result<(Vec<Summary>, Option<Fault>), Fault> {
        let transaction = self.write_history()?;
        let (mut summaries, mut damaged, mut fault) = (Vec::new(), Vec::new(), None);
        scan(&transaction, &mut |key, stored, record| match record {
            Ok(record) => summaries.push(Summary::of(&record)),
            Err(Unreadable::Newer) => fault = Some(Fault::Newer),
            Err(Unreadable::Damaged) => damaged.push((key.clone(), stored)),
        })
        .await?;
        for (key, stored) in &damaged {
            transaction.set_aside(stored)?;
            transaction.store(GAMES)?.delete(key)?;
            fault = fault.or(Some(Fault::Damaged));
        }
        let blocks = transaction.store(SUMMARIES)?;
        blocks.clear()?;
        write_blocks(&blocks, 0, &summaries)?;
        Ok((in_order(summaries), transaction.commit().await.err().or(fault)))
    }

    pub async fn game(&self, id: u64) -> Result<Record, Fault> {
        let stored = result(self.read(&[GAMES])?.store(GAMES)?.get(&id_key(id))).await?;
        let record = Record::decode(&bytes(&stored));
        if record == Err(Unreadable::Damaged) {
            self.repair().await?;
        }
        Ok(record?)
    }
}
