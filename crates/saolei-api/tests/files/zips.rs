//! Zips that are whole, damaged, too large, or that lie.

use std::io::Write;

use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use saolei_api::files::{MAX_FILE_BYTES, Problem, Zip, is_zip};

use crate::{SHANGHAI, fixture, problem};

/// Where a file's record in the list has each field.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const PACKED_SIZE: usize = 20;
const SIZE: usize = 24;

fn zip(files: &[(&[u8], &[u8])], method: CompressionMethod) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for &(name, bytes) in files {
        let file = archive.new_file(EntryPath::verbatim(name)).compression_method(method);
        let (mut entry, config) = file.start().unwrap();
        let mut counter = config.wrap(std::io::sink());
        counter.write_all(bytes).unwrap();
        match method {
            CompressionMethod::STORE => entry.write_all(bytes),
            _ => entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 6)),
        }
        .unwrap();
        entry.finish(counter.finish().unwrap().1).unwrap();
    }
    archive.finish().unwrap()
}

/// A zip of `count` files of zeros, whose list has `value` in `field` for each.
fn lying(count: usize, field: usize, value: &[u8]) -> Vec<u8> {
    let mut bytes = zip(&vec![(&b"a"[..], &[0; 9000][..]); count], CompressionMethod::DEFLATE);
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"PK\x01\x02") {
            bytes[at + field..][..value.len()].copy_from_slice(value);
        }
    }
    bytes
}

#[test]
fn files_come_out_whole_and_litter_does_not() {
    let game = fixture("v4.evf");
    for method in [CompressionMethod::STORE, CompressionMethod::DEFLATE] {
        let files: [(&[u8], &[u8]); 9] = [
            (b"2024\\", b""),
            ("2024/高级.evf".as_bytes(), &game),
            (b"__MACOSX/2024/a.evf", b"x"),
            (b"2024/._a.evf", b"x"),
            (b".DS_Store", b"x"),
            (b"2024/README.md", b"x"),
            (b"2024/Thumbs.db", b"x"),
            (b"\xB8\xDF", &game),
            (b"2024\\empty", b""),
        ];
        let bytes = zip(&files, method);
        assert!(is_zip(&bytes) && !is_zip(&game));
        let zip = Zip::open_with(bytes, &SHANGHAI).unwrap();
        let found = Vec::from_iter((0..zip.len()).map(|index| zip.entry(index)));
        let expected = [("2024/高级.evf", &game[..]), ("[B8, DF]", &game), ("2024/empty", &[])];
        assert_eq!(found, expected.map(|(name, bytes)| (name.into(), Ok(bytes.into()))));
    }
    let nothing = zip(&[], CompressionMethod::STORE);
    assert!(is_zip(&nothing) && Zip::open(nothing).unwrap().is_empty());
}

#[test]
fn a_file_that_cannot_be_unpacked_says_why() {
    for (field, value, expected) in [
        (SIZE, &10u32.to_le_bytes()[..], Problem::ZipDamaged),
        (SIZE, &9001u32.to_le_bytes(), Problem::ZipDamaged),
        (SIZE, &(MAX_FILE_BYTES as u32 + 1).to_le_bytes(), Problem::TooLarge),
        (FLAGS, &[9], Problem::ZipLocked),
        (METHOD, &[14], Problem::ZipMethod),
    ] {
        assert_eq!(problem(Zip::open(lying(1, field, value)).unwrap().entry(0).1), expected);
    }
}

#[test]
fn the_limits_hold_to_the_last_file() {
    let largest = (MAX_FILE_BYTES as u32).to_le_bytes();
    assert_eq!(Zip::open(lying(32, SIZE, &largest)).unwrap().len(), 32);
    assert_eq!(problem(Zip::open(lying(33, SIZE, &largest))), Problem::ZipTooLarge);
    assert_eq!(problem(Zip::open(lying(9, PACKED_SIZE, &[0, 1]))), Problem::ZipDamaged);

    let many = |count| zip(&vec![(&b"a"[..], &b""[..]); count], CompressionMethod::STORE);
    assert_eq!(Zip::open(many(100_000)).unwrap().len(), 100_000);
    assert_eq!(problem(Zip::open(many(100_001))), Problem::ZipTooLarge);
}

#[test]
fn damage_never_passes_for_another_file() {
    let game = fixture("v4.evf");
    for method in [CompressionMethod::STORE, CompressionMethod::DEFLATE] {
        let whole = zip(&[(b"a.evf", &game)], method);
        for at in 0..whole.len() {
            assert_eq!(problem(Zip::open(whole[..at].into())), Problem::ZipDamaged);
            for flip in [1, 255] {
                let mut bytes = whole.clone();
                bytes[at] ^= flip;
                let Ok(zip) = Zip::open(bytes) else { continue };
                let mut found = (0..zip.len()).filter_map(|index| zip.entry(index).1.ok());
                assert!(found.all(|bytes| bytes == game), "{at}");
            }
        }
    }
}
