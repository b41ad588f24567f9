//! The saved game: a whole record, then small entries that each add the input since the last.
//! Saving a move therefore costs the same on any board.

use saolei_rules::{Event, Status};
use serde::{Deserialize, Serialize};

use super::Session;
use crate::records::{Record, Unreadable, open, seal, wire};

#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(with = "wire")]
    events: Vec<Event>,
    time_ms: u32,
    date: i64,
    assisted: bool,
    paused: bool,
}

/// What to write to bring the saved game up to date.
pub struct Save {
    /// If present, the journal starts again with this record.
    pub record: Option<Vec<u8>>,
    pub entry: Vec<u8>,
    /// Whether the entry brings new input. If not, it may overwrite a last entry that brought none.
    pub has_events: bool,
}

impl Session {
    /// `paused` is whether the game should come back paused.
    pub fn save(&mut self, paused: bool) -> Save {
        let (about, all) = (&self.record.about, &self.record.recording.events);
        let saved = self.saved.replace(all.len());
        let events = all[saved.unwrap_or(all.len())..].to_vec();
        Save {
            record: saved.is_none().then(|| self.record.encode()),
            has_events: !events.is_empty(),
            entry: seal(&Entry {
                events,
                time_ms: about.time_ms,
                date: about.date,
                assisted: about.assisted,
                paused,
            }),
        }
    }

    /// Makes the next save a whole one, as when storage has lost the journal.
    pub fn forget_saves(&mut self) {
        self.saved = None;
    }

    /// Reads a journal back. A damaged entry ends it early, and is reported beside the game so far.
    pub fn restore(
        journal: &[Vec<u8>],
        seed: u64,
        now: f64,
    ) -> Result<(Self, Option<Unreadable>), Unreadable> {
        let (record, entries) = journal.split_first().ok_or(Unreadable::Damaged)?;
        let mut record = Record::decode(record)?;
        let mut paused = false;
        let read = entries.iter().try_for_each(|bytes| {
            let entry: Entry = open(bytes)?;
            record.recording.events.extend(entry.events);
            (record.about.time_ms, record.about.date) = (entry.time_ms, entry.date);
            (record.about.assisted, paused) = (entry.assisted, entry.paused);
            Ok(())
        });
        if read == Err(Unreadable::Newer) {
            return Err(Unreadable::Newer);
        }
        let mut session = Self::resume(record, seed, now);
        if session.status() == Status::Ready {
            // Another tab may hold it too, and from here the two would be different games.
            session.record.about.id = seed;
        }
        session.set_paused(paused, now);
        Ok((session, read.err()))
    }
}
