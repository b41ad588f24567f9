//! A live game as a journal: a whole record, then small entries that each add the input since the last.

use saolei_rules::Status;

use super::Session;
use crate::record::Record;
use crate::stored::{Entry, Stage, Stored, Unreadable};

/// What to write to bring the saved game up to date.
pub struct Changes {
    /// If present, the journal starts again with this record.
    pub record: Option<Vec<u8>>,
    pub entry: Vec<u8>,
    /// Whether the entry brings new input. If not, the next one may overwrite it.
    pub has_events: bool,
}

impl Session {
    /// `paused` is whether the game should come back paused.
    pub fn changes(&mut self, paused: bool) -> Changes {
        let all = &self.record.recording.events;
        let saved = self.saved.replace(all.len());
        let events = all[saved.unwrap_or(all.len())..].to_vec();
        // That a click is waiting shows that it hit a mine, so a reload must not take it back.
        let waiting =
            self.waiting.iter().chain(&self.backlog).copied().filter(|_| self.is_laid()).collect();
        Changes {
            record: saved.is_none().then(|| self.record.encode()),
            has_events: !events.is_empty(),
            entry: Entry { events, waiting, facts: self.record.facts.clone(), paused }.encode(),
        }
    }

    /// Makes the next save a whole one, as when storage has lost the journal.
    pub fn forget_saves(&mut self) {
        self.saved = None;
    }

    pub fn stage(&self) -> Stage {
        match self.status() {
            Status::Ready => Stage::Ready,
            Status::Playing => Stage::Playing,
            Status::Won | Status::Lost => Stage::Over,
        }
    }

    /// Reads a journal back. A damaged entry ends it early, and is reported beside the game so far.
    /// Call [`Self::catch_up`] next.
    pub fn restore(
        journal: &[Vec<u8>],
        seed: u64,
        now: f64,
    ) -> Result<(Self, Option<Unreadable>), Unreadable> {
        let (record, entries) = journal.split_first().ok_or(Unreadable::Damaged)?;
        let mut record = Record::decode(record)?;
        let (mut paused, mut waiting) = (false, Vec::new());
        let read = entries.iter().try_for_each(|bytes| {
            let entry = Entry::decode(bytes, &record.facts)?;
            record.recording.events.extend(entry.events);
            (record.facts, paused, waiting) = (entry.facts, entry.paused, entry.waiting);
            Ok(())
        });
        if read == Err(Unreadable::Newer) {
            return Err(Unreadable::Newer);
        }
        let mut session = Self::resume(record, waiting, seed, now);
        if session.status() == Status::Ready {
            // Another tab may have had it too, and from here the two would be different games.
            session.record.facts.id = seed;
        }
        session.set_paused(paused, now);
        Ok((session, read.err()))
    }
}
