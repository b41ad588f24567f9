//! One game, read from every format and version.

use saolei_formats::{Document, Format, read};
use saolei_rules::{Cell, Status};

use crate::{fixture, fixtures, replays};

const BOARD: &str =
    "*.*.....\n........\n........\n........\n........\n........\n.....***\n****.*..";

#[test]
fn every_fixture_holds_the_same_game() {
    assert_eq!(fixtures().len(), 23);
    for (name, bytes) in fixtures() {
        let document = read(&bytes, Some(&name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(document.format(), Format::from_file_name(&name));
        assert_eq!(document.minefield().unwrap().to_string(), BOARD, "{name}");
        for replay in replays(&document) {
            let figures = replay.figures();
            let clicks = (figures.clicks.left, figures.clicks.right, figures.clicks.double);
            assert_eq!((figures.time_ms, figures.bbbv, clicks), (2500, 5, (4, 2, 2)), "{name}");
            assert_eq!(replay.recording.play().game().status(), Status::Won, "{name}");
            assert!(replay.recording.events.is_sorted_by_key(|event| event.time_ms), "{name}");
        }
    }
}

#[test]
#[cfg(feature = "gbk")]
fn names_versions_and_dates_are_read() {
    let (local, utc) = (Some("2024-02-29T12:34:56.000"), Some("2024-02-29T12:34:56.000Z"));
    let (chinese, latin) = ("扫雷者", "Zoë Müller");
    for (name, version, player, start) in [
        ("standard.avf", "0.52.3", chinese, local),
        ("custom.avf", "0.52.3", latin, local),
        ("v1.rmv", "1", chinese, utc),
        ("v2.rmv", "2", chinese, utc),
        ("v075.mvf", "0.96 or earlier", "", None),
        ("v076.mvf", "0.96 or earlier", latin, None),
        ("v096.mvf", "0.96 or earlier", latin, None),
        ("v097.mvf", "0.97 beta", latin, local),
        ("v2006.mvf", "2006 release 1", latin, local),
        ("v2007.mvf", "2007 release 1", latin, local),
        ("v0.evf", "0.0", chinese, utc),
        ("v3.evf", "0.3", chinese, utc),
        ("v4.evf", "0.4", chinese, utc),
        ("two.evfs", "0", chinese, utc),
        ("game.rawvf", "Rev5", chinese, local),
    ] {
        let document = read(&fixture(name), Some(name)).unwrap();
        let replay = &replays(&document)[0];
        assert_eq!(replays(&document).len(), if name == "two.evfs" { 2 } else { 1 });
        assert_eq!((replay.version.as_deref(), &*replay.player), (Some(version), player), "{name}");
        assert_eq!(replay.start.map(|start| start.to_string()).as_deref(), start, "{name}");
    }
}

#[test]
fn a_caller_can_decode_gbk() {
    let decode = |bytes: &[u8]| Some(format!("{bytes:02x?}"));
    let document =
        saolei_formats::Reader::new().gbk(&decode).read(&fixture("v1.rmv"), None).unwrap();
    assert_eq!(replays(&document)[0].player, "[c9, a8, c0, d7, d5, df]");
}

/// The RMV 1 fixture with another name of the same length, and with `flag` as a fifth property.
fn rmv_with(name: &[u8; 6], flag: Option<u8>) -> Vec<u8> {
    let mut bytes = fixture("v1.rmv");
    let at = bytes.windows(6).rposition(|old| old == b"\xC9\xA8\xC0\xD7\xD5\xDF").unwrap();
    bytes[at..at + 6].copy_from_slice(name);
    let sizes = bytes[10..22].chunks(2).map(|size| u16::from_be_bytes([size[0], size[1]]));
    let end = 28 + usize::from(sizes.sum::<u16>());
    bytes.splice(end..end, flag);
    bytes[21] += u8::from(flag.is_some());
    bytes
}

#[test]
#[cfg(feature = "gbk")]
fn rmv_says_whether_its_name_is_utf8() {
    let (either, cut) = (b"\xD0\xA1\xD0\xB4ab", b"Zo\xC3\xAB \xC3");
    for (name, flag, player) in [
        (either, None, "Сдab"),
        (either, Some(1), "Сдab"),
        (either, Some(0), "小写ab"),
        (cut, None, "ZoÃ« Ã"),
        (cut, Some(1), "Zoë \u{FFFD}"),
    ] {
        assert_eq!(replays(&read(&rmv_with(name, flag), None).unwrap())[0].player, player);
    }
}

#[test]
fn a_game_id_gives_its_first_click() {
    for name in ["masked.tatham", "plain.tatham"] {
        let Ok(Document::Board(board)) = read(&fixture(name), None) else { panic!("{name}") };
        assert_eq!(board.start, Some(Cell::new(4, 3)));
    }
}

#[test]
fn the_extension_does_not_matter() {
    fixtures().iter().for_each(|(name, bytes)| check_extensions(name, bytes));
}

pub(crate) fn check_extensions(name: &str, bytes: &[u8]) {
    let expected = read(bytes, Some(name)).unwrap();
    let others = "avf RMV mvf evf Evfs rawvf mbf abf pttacg tatham mine txt".split(' ');
    for other in others.map(|extension| Some(format!("game.{extension}"))).chain([None]) {
        let found = read(bytes, other.as_deref());
        let found = found.unwrap_or_else(|error| panic!("{name} as {other:?}: {error}"));
        // MBF and ABF differ in nothing but their extension.
        let is_list = |format| matches!(format, Some(Format::Mbf | Format::Abf));
        let same_list = is_list(found.format()) && found.minefield() == expected.minefield();
        assert!(
            found == expected || (is_list(expected.format()) && same_list),
            "{name} as {other:?}"
        );
    }
}
