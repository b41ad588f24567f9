//! The backup file: a signature, then frames that each start with their length.
//!
//! The first frame is a [`Header`]; the records follow exactly as they are stored. The file can be
//! a gigabyte, so it is read through a callback, a frame at a time.

use std::ops::Range;

use super::envelope::{parse, seal, unseal};
use super::{Unreadable, v1, v2};

pub const SIGNATURE: &[u8] = b"Saolei backup\n";
pub const MAX_BYTES: u32 = 1 << 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Unreadable(Unreadable),
}

impl From<Unreadable> for BackupError {
    fn from(cause: Unreadable) -> Self {
        Self::Unreadable(cause)
    }
}

/// What goes before a frame of `length` bytes.
pub fn frame_prefix(length: u32) -> [u8; 4] {
    length.to_le_bytes()
}

/// The start of a backup.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Header {
    pub games: u32,
    /// Frames after the games, holding damaged values that were set aside.
    pub set_aside: u32,
    pub settings: String,
    pub learning: String,
    /// Each as it is stored.
    pub challenges: Vec<Vec<u8>>,
}

impl Header {
    /// Version 3 is version 2 and then the challenges.
    fn of((earlier, challenges): (v2::BackupHeader, Vec<Vec<u8>>)) -> Self {
        let v2::BackupHeader { games, set_aside, settings, learning } = earlier;
        Self { games, set_aside, settings, learning, challenges }
    }

    /// The start of the file, up to the first game, in the earliest version that holds it all.
    pub fn encode(&self) -> Vec<u8> {
        let Self { games, set_aside, settings, learning, challenges } = self.clone();
        let earlier = v2::BackupHeader { games, set_aside, settings, learning };
        let sealed =
            if challenges.is_empty() { seal(2, &earlier) } else { seal(3, &(earlier, challenges)) };
        [SIGNATURE, &frame_prefix(sealed.len() as u32), &sealed].concat()
    }
}

pub struct Reader<F> {
    bytes: F,
    /// The part that is still to be read.
    rest: Range<u32>,
}

impl<F: Fn(Range<u32>) -> Vec<u8>> Reader<F> {
    /// Opens a file of `length` bytes, any part of which `bytes` can give.
    pub fn open(length: u32, bytes: F) -> Result<(Self, Header), BackupError> {
        let start = SIGNATURE.len() as u32;
        if length < start || bytes(0..start) != SIGNATURE {
            return Err(BackupError::NotABackup);
        }
        let mut reader = Self { bytes, rest: start..length };
        let frame = reader.frame()?;
        let header = Header::of(match unseal(&(reader.bytes)(frame))? {
            (1, body) => (parse::<v1::BackupHeader>(body)?.into(), Vec::new()),
            (2, body) => (parse(body)?, Vec::new()),
            (3, body) => parse(body)?,
            _ => return Err(Unreadable::Newer.into()),
        });
        Ok((reader, header))
    }

    fn take(&mut self, length: u32) -> Result<Range<u32>, Unreadable> {
        let end = self
            .rest
            .start
            .checked_add(length)
            .filter(|&end| end <= self.rest.end)
            .ok_or(Unreadable::Damaged)?;
        Ok(std::mem::replace(&mut self.rest.start, end)..end)
    }

    /// Where the next frame lies.
    pub fn frame(&mut self) -> Result<Range<u32>, Unreadable> {
        let prefix = self.take(4)?;
        self.take(u32::from_le_bytes(
            (self.bytes)(prefix).try_into().map_err(|_| Unreadable::Damaged)?,
        ))
    }

    /// Checks that nothing is left over.
    pub fn finish(self) -> Result<(), Unreadable> {
        if self.rest.is_empty() { Ok(()) } else { Err(Unreadable::Damaged) }
    }
}
