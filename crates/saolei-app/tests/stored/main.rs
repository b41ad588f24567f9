//! What a release stored opens in every later one. The fixtures are never rewritten.

mod challenges;
mod v1;
mod v2;

use saolei_app::stored::backup::{BackupError, Header, Reader};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A backup's header and its frames.
fn read_backup(bytes: &[u8]) -> Result<(Header, Vec<Vec<u8>>), BackupError> {
    let part = |part: std::ops::Range<u32>| bytes[part.start as usize..part.end as usize].to_vec();
    let (mut reader, header) = Reader::open(bytes.len() as u32, part)?;
    let frames = (0..header.games + header.set_aside).map(|_| reader.frame().map(part));
    let frames = frames.collect::<Result<_, _>>()?;
    reader.finish()?;
    Ok((header, frames))
}

#[test]
fn a_backup_opens_whole_or_not_at_all() {
    for bytes in ["v1/backup.saolei", "v2/backup.saolei", "v2/backup-learning.saolei"].map(fixture)
    {
        assert!(read_backup(&bytes).is_ok());
        assert!((0..bytes.len()).all(|length| read_backup(&bytes[..length]).is_err()));
        assert!(read_backup(&[&bytes[..], &[0]].concat()).is_err());
    }
}
