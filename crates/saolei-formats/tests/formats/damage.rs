//! Files that are cut short, corrupted, oversized or that lie about their length.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use saolei_formats::{Document, Fault, Format, MAX_FILE_BYTES, read, write};

use crate::{fixture, fixtures, replays, seeded};

/// A cut file must be refused, or hold an unfinished game, or have lost nothing that is read.
pub(crate) fn check_cuts(name: &str, bytes: &[u8], lengths: impl Iterator<Item = usize>) {
    let whole = read(bytes, Some(name)).unwrap();
    for length in lengths {
        let Ok(cut) = read(&bytes[..length], Some(name)) else { continue };
        let same_game = |index: usize| {
            let (cut, whole) = (&replays(&cut)[index], &replays(&whole)[index]);
            cut.figures() == whole.figures() && cut.player == whole.player
        };
        let is_fine = match (whole.format().unwrap(), replays(&cut)) {
            // The list of mines that opens the oldest layout is a whole board file.
            (Format::Mvf, []) => cut.minefield() == whole.minefield(),
            (Format::Rawvf | Format::Mvf, [game]) => {
                !game.recording.play().game().status().is_over() || same_game(0)
            }
            (Format::Evfs, games @ [_, ..]) => (0..games.len()).all(same_game),
            (Format::Avf, [_]) => same_game(0) && bytes.len() - length < 50,
            // A link without `m` is a board without mines.
            (Format::Pttacg, _) if cut != whole => !bytes[..length].windows(2).any(|w| w == b"&m"),
            _ => cut == whole && bytes[length..].trim_ascii().is_empty(),
        };
        assert!(is_fine, "{name} cut to {length} of {} bytes", bytes.len());
    }
}

#[test]
fn no_cut_passes_for_another_game() {
    for (name, bytes) in fixtures() {
        check_cuts(&name, &bytes, 0..bytes.len());
    }
}

#[test]
fn errors_name_the_cause() {
    let message = |bytes: &[u8], name| read(bytes, name).unwrap_err().to_string();
    let mut unknown_code = fixture("v2.evf");
    let last = unknown_code.len() - 1;
    unknown_code[last] = 77;
    for (found, expected) in [
        (message(b"", Some("a.avf")), "the file is empty"),
        (message(b"\xEF\xBB\xBF \r\n", None), "the file is empty"),
        (message(b"Let a=2 and b=1.", None), "not a replay, board or position in any known format"),
        (
            message(&fixture("v1.rmv")[..200], None),
            "the file is cut short in its events (read as RMV)",
        ),
        (
            message(b"\x08\x08\xFF\xFF\0\0", Some("a.mbf")),
            "the file is cut short in its list of mines (read as MBF)",
        ),
        (
            message(b"\x08\x08\0\x02\0\0\0\0", Some("a.mbf")),
            "the mine at [0, 0] is listed twice (read as MBF)",
        ),
        (
            message(b"\x08\x08\0\x01\x08\0", Some("a.mbf")),
            "cell [8, 0] is off the board (read as MBF)",
        ),
        (
            message(&unknown_code, Some("a.evf")),
            &format!("byte {last}: an event has an unknown code (read as EVF)"),
        ),
    ] {
        assert_eq!(found, expected);
    }
}

#[test]
fn absurd_sizes_are_refused() {
    assert_eq!(read(&vec![0; MAX_FILE_BYTES + 1], None).unwrap_err().fault, Fault::TooLarge);
    for text in [
        "99999999999x99999999999x1\n.",
        "1001x1x0\n.",
        "Width: 4000000000\nHeight: 4000000000\nBoard:\n0",
        "60000x60000:u00",
        "b=99999999&m=0",
    ] {
        let message = read(text.as_bytes(), None).unwrap_err().to_string();
        assert!(message.contains("1 to 1000"), "{text}: {message}");
    }
}

#[test]
fn floods_of_games_and_events_are_refused() {
    let set = fixture("two.evfs");
    let games = [&set[..3], &set[3..].repeat(5001)].concat();
    // Each of these records is a press and a release.
    let mut events = fixture("v2.evf");
    events.pop();
    events.extend([8, 0, 0, 0, 0, 0, 0, 0].repeat(1 << 22));
    for (bytes, name) in [(games, "a.evfs"), (events, "a.evf")] {
        assert!(read(&bytes, Some(name)).unwrap_err().to_string().contains("more than"), "{name}");
    }
}

#[test]
fn games_with_other_rules_are_refused() {
    let mut recursive = fixture("v4.evf");
    recursive[9] = 11;
    let cheat = [b"Mode: CHEAT\n", &fixture("game.rawvf")[..]].concat();
    for (bytes, name) in [(recursive, "a.evf"), (cheat, "a.rawvf")] {
        assert!(matches!(read(&bytes, Some(name)).unwrap_err().fault, Fault::Unsupported(_)));
    }
}

/// Whatever was read can be written, and comes back with the same mines.
fn check_written(document: &Document) {
    for format in [Format::Evf, Format::Rawvf, Format::Mbf, Format::Pttacg, Format::Mine] {
        if let Ok(written) = write(document, format) {
            let again = read(&written.bytes, Some(&format!("a.{}", format.name()))).unwrap();
            assert_eq!(again.minefield(), document.minefield());
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn corrupted_files_are_read_or_refused(
        (name, mut bytes) in select(fixtures()),
        edits in prop::collection::vec(
            (any::<Index>(), prop_oneof![any::<u8>(), Just(0), Just(255)], 0..6), 1..5),
        is_named: bool,
    ) {
        for (index, byte, kind) in edits {
            let at = index.index(bytes.len());
            match kind {
                0 => bytes.insert(at, byte),
                1 => _ = bytes.remove(at),
                _ => bytes[at] = byte,
            }
        }
        match read(&bytes, is_named.then_some(&name)) {
            Ok(document) => check_written(&document),
            Err(error) => {
                prop_assert!(!error.to_string().contains(char::is_control));
                let is_english = matches!(
                    error.fault, Fault::CutShort(_) | Fault::Invalid(_) | Fault::Unsupported(_));
                let cause = error.cause.map(|cause| cause.to_string());
                prop_assert_eq!(cause, is_english.then(|| error.fault.to_string()));
            }
        }
    }
}
