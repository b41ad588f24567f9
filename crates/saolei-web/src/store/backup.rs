//! Writing the whole history to a backup, and merging one back in.

use js_sys::{Array, Uint8Array};
use saolei_app::records::Unreadable;
use saolei_app::records::backup::{BackupError, Header, Reader, frame_prefix};
use wasm_bindgen::{JsCast, JsValue};

use super::games::{add, scan};
use super::{Entry, Fault, GAMES, SET_ASIDE, Store, result, results, value};
use crate::dom;

/// How long checking may run before the page gets a turn.
const SLICE_MS: f64 = 30.0;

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

pub struct Restored {
    pub added: usize,
    pub total: usize,
    /// The backup's settings, if there was no history here for them to belong to.
    pub settings: Option<String>,
}

fn push_frame(parts: &Array, frame: &JsValue) {
    parts.push(&value(&frame_prefix(frame.unchecked_ref::<Uint8Array>().length())));
    parts.push(frame);
}

impl Store {
    /// The parts of a backup file. Every record is checked on the way, so that the file is sure to
    /// restore. It only reads, since full storage is the very time for a backup.
    pub async fn back_up(&self, settings: String, unstored: &[Entry]) -> Result<Array, Fault> {
        let transaction = self.read(&[GAMES, SET_ASIDE])?;
        let mut set_aside = results(transaction.store(SET_ASIDE)?.get_all()).await?;
        let (parts, mut newer) = (Array::of1(&JsValue::NULL), false);
        scan(&transaction, &mut |_, stored, record| match record {
            Ok(_) => push_frame(&parts, &stored),
            Err(Unreadable::Damaged) => set_aside.push(stored),
            Err(Unreadable::Newer) => newer = true,
        })
        .await?;
        if newer {
            return Err(Fault::Newer);
        }
        unstored.iter().for_each(|entry| push_frame(&parts, &entry.1));
        let games = parts.length() / 2;
        set_aside
            .iter()
            .filter(|value| value.is_instance_of::<Uint8Array>())
            .for_each(|value| push_frame(&parts, value));
        parts.set(
            0,
            value(&Header { games, set_aside: parts.length() / 2 - games, settings }.encode()),
        );
        Ok(parts)
    }

    /// Checks the whole of `file`, then adds its games in one transaction.
    pub async fn restore(
        &self,
        file: &Uint8Array,
        progress: fn(u32, u32),
    ) -> Result<Restored, RestoreError> {
        let (mut reader, header) =
            Reader::open(file.length(), |part| file.subarray(part.start, part.end).to_vec())
                .map_err(RestoreError::File)?;
        let mut entries = Vec::new();
        let mut slice_start = dom::now();
        for done in 0..header.games {
            let (summary, part) = reader.game()?;
            entries.push(Entry(summary, file.slice(part.start, part.end).into()));
            if dom::now() - slice_start > SLICE_MS {
                progress(done, header.games);
                dom::sleep(0).await;
                slice_start = dom::now();
            }
        }
        let set_aside: Vec<_> =
            (0..header.set_aside).map(|_| reader.frame()).collect::<Result<_, _>>()?;
        reader.finish()?;

        let transaction = self.write_history()?;
        let was_empty = result(transaction.store(GAMES)?.count()).await? == 0;
        let added = add(&transaction, &entries).await?;
        set_aside
            .iter()
            .try_for_each(|part| transaction.set_aside(&file.slice(part.start, part.end)))?;
        transaction.commit().await?;
        Ok(Restored { added, total: entries.len(), settings: was_empty.then_some(header.settings) })
    }
}
