//! Zip archives, unpacked one file at a time.

#[cfg(feature = "seek")]
mod seekable;

use std::borrow::Cow;
use std::fmt;

use crc::{CRC_32_ISO_HDLC, Crc};
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{
    CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipFileHeaderRecord, ZipSliceArchive,
};
use saolei_formats::Reader;

use super::{Host, MAX_FILE_BYTES, Problem};
use crate::Error;

/// Its table is a sixteenth of the size of rawzip's own, which a web page would have to download.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Whether `bytes` begin as a zip does. Four of them are enough.
pub fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// The files of a zip, without its folders, any README and the litter of macOS and Windows.
///
/// No file is unpacked past the size that it claims, so a false claim cannot get round a limit.
pub struct Zip {
    archive: Archive,
    files: Vec<File>,
}

enum Archive {
    Whole(ZipSliceArchive<Vec<u8>>),
    #[cfg(feature = "seek")]
    Seekable(seekable::Archive),
}

struct File {
    name: String,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    crc: u32,
    is_locked: bool,
}

/// The files of a zip as its list is read, kept within the limits.
struct List<'a> {
    files: Vec<File>,
    /// The bytes of the zip that no file has claimed.
    unclaimed: u64,
    unpacked: u64,
    reader: Reader<'a>,
}

impl<'a> List<'a> {
    fn new(length: u64, reader: Reader<'a>) -> Self {
        Self { files: Vec::new(), unclaimed: length, unpacked: 0, reader }
    }

    fn add(&mut self, record: &ZipFileHeaderRecord) -> Result<(), Problem> {
        let name = self.reader.decode(record.file_path().as_bytes()).replace('\\', "/");
        if is_litter(&name) {
            return Ok(());
        }
        // Files that share their data could take far longer to unpack than their sizes show.
        let packed = record.compressed_size_hint();
        self.unclaimed = self.unclaimed.checked_sub(packed).ok_or(Problem::ZipDamaged)?;
        // A file above its own limit is never unpacked, and need not cost the player the rest.
        let size = record.uncompressed_size_hint();
        self.unpacked += if size > MAX_FILE_BYTES as u64 { 0 } else { size };
        if self.files.len() == Zip::MAX_FILES || self.unpacked > Zip::MAX_BYTES {
            return Err(Problem::ZipTooLarge);
        }
        self.files.push(File {
            name,
            place: record.wayfinder(),
            method: record.compression_method(),
            crc: record.crc32(),
            is_locked: record.flags().is_encrypted(),
        });
        Ok(())
    }
}

impl Zip {
    /// The most files that a zip may hold.
    pub const MAX_FILES: usize = 100_000;
    /// The most that they may unpack to: 2 GiB.
    pub const MAX_BYTES: u64 = 2 << 30;

    /// Reads the list of files. Chinese names from Windows need [`Zip::open_with`].
    ///
    /// # Errors
    /// [`Error::File`], if the list is damaged or past a limit.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Error> {
        Ok(Self::list(bytes, Reader::new())?)
    }

    /// As [`Zip::open`], with names in GBK decoded by `host`.
    ///
    /// # Errors
    /// As for [`Zip::open`].
    pub fn open_with(bytes: Vec<u8>, host: &Host) -> Result<Self, Error> {
        Ok(Self::list(bytes, Reader::new().gbk(host.gbk))?)
    }

    /// As [`Zip::open`], but only the list and the file in hand are ever in memory.
    ///
    /// # Errors
    /// As for [`Zip::open`]. A source that fails counts as damaged.
    #[cfg(feature = "seek")]
    pub fn open_seekable(
        source: impl std::io::Read + std::io::Seek + Send + 'static,
    ) -> Result<Self, Error> {
        let (archive, files) = seekable::open(source)?;
        Ok(Self { archive: Archive::Seekable(archive), files })
    }

    fn list(bytes: Vec<u8>, reader: Reader) -> Result<Self, Problem> {
        let mut list = List::new(bytes.len() as u64, reader);
        let archive = ZipArchive::from_slice(bytes).map_err(|_| Problem::ZipDamaged)?;
        for record in archive.entries() {
            list.add(&record.map_err(|_| Problem::ZipDamaged)?)?;
        }
        Ok(Self { archive: Archive::Whole(archive), files: list.files })
    }

    /// How many files there are.
    pub fn len(&self) -> usize {
        self.files.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// The path of a file within the zip, and its content. An error concerns that file alone.
    ///
    /// # Panics
    /// If `index` is not below [`Zip::len`].
    pub fn entry(&self, index: usize) -> (String, Result<Vec<u8>, Error>) {
        let file = &self.files[index];
        (file.name.clone(), self.unpack(file).map_err(Error::from))
    }

    fn unpack(&self, file: &File) -> Result<Vec<u8>, Problem> {
        let size = usize::try_from(file.place.uncompressed_size_hint()).ok();
        let size = size.filter(|&size| size <= MAX_FILE_BYTES).ok_or(Problem::TooLarge)?;
        let packed: Cow<[u8]> = match &self.archive {
            Archive::Whole(archive) => {
                archive.get_entry(file.place).map_err(|_| Problem::ZipDamaged)?.data().into()
            }
            #[cfg(feature = "seek")]
            Archive::Seekable(archive) => seekable::packed(archive, file.place)?.into(),
        };
        let bytes: Cow<[u8]> = match file.method {
            _ if file.is_locked => return Err(Problem::ZipLocked),
            CompressionMethod::STORE => packed,
            CompressionMethod::DEFLATE => decompress_to_vec_with_limit(&packed, size + 1)
                .map_err(|_| Problem::ZipDamaged)?
                .into(),
            _ => return Err(Problem::ZipMethod),
        };
        let is_whole = bytes.len() == size && CRC.checksum(&bytes) == file.crc;
        is_whole.then(|| bytes.into_owned()).ok_or(Problem::ZipDamaged)
    }
}

impl fmt::Debug for Zip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.files.iter().map(|file| &file.name)).finish()
    }
}

/// Whether a path is a folder, a README, or a file that a file manager left in a folder.
pub fn is_litter(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    path.split('/').any(|folder| folder == "__MACOSX")
        || name.starts_with("._")
        || name.split('.').next().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"))
        || ["", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}
