//! A zip that stays where it is, and is read a piece at a time.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Mutex, PoisonError};

use rawzip::{RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipLocator};
use saolei_formats::Reader;

use super::{File, List, MAX_FILE_BYTES, Problem};

pub(super) type Archive = ZipArchive<Box<dyn ReaderAt + Send + Sync>>;

/// Lets several threads take turns with a source.
struct Shared<R>(Mutex<R>);

impl<R: Read + Seek> ReaderAt for Shared<R> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        // Each read begins with a seek, so one that panicked has left nothing wrong behind.
        let mut source = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        source.seek(SeekFrom::Start(offset))?;
        source.read(buffer)
    }
}

fn damaged<E>(_: E) -> Problem {
    Problem::ZipDamaged
}

pub(super) fn open(
    mut source: impl Read + Seek + Send + 'static,
) -> Result<(Archive, Vec<File>), Problem> {
    let length = source.seek(SeekFrom::End(0)).map_err(damaged)?;
    let source: Box<dyn ReaderAt + Send + Sync> = Box::new(Shared(Mutex::new(source)));
    let (mut buffer, mut list) =
        (vec![0; RECOMMENDED_BUFFER_SIZE], List::new(length, Reader::new()));
    let archive =
        ZipLocator::new().locate_in_reader(source, &mut buffer, length).map_err(damaged)?;
    let mut records = archive.entries(&mut buffer);
    while let Some(record) = records.next_entry().map_err(damaged)? {
        list.add(&record)?;
    }
    Ok((archive, list.files))
}

/// A file's bytes as the zip has them. Packing never doubles a file, so any more are left unread.
pub(super) fn packed(
    archive: &Archive,
    place: ZipArchiveEntryWayfinder,
) -> Result<Vec<u8>, Problem> {
    let (entry, mut bytes) = (archive.get_entry(place).map_err(damaged)?, Vec::new());
    entry.reader().take(2 * MAX_FILE_BYTES as u64).read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}
