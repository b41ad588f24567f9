//! The text formats, as people type, paste and save them.

use saolei_formats::link::{self, LinkError};
use saolei_formats::{Document, Place, Position, Reader, read};
use saolei_rules::{Cell, Minefield, Rng, Size};

use crate::{fixture, replays};

fn position(text: &str) -> Position {
    match read(text.as_bytes(), None) {
        Ok(Document::Position(position)) => position,
        other => panic!("{text:?} gave {other:?}"),
    }
}

#[test]
fn text_files_read_alike_however_they_are_saved() {
    for name in ["position.mine", "game.rawvf", "hex.abf", "link.pttacg", "masked.tatham"] {
        let text = String::from_utf8_lossy(&fixture(name)).replace("\r\n", "\n");
        let utf16 =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let variants: [Vec<u8>; 9] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', " \t\n\n  ").into(),
            format!("\u{FEFF}{text}").into(),
            format!("\n\n{text}\n\n").into(),
            text.trim_end().into(),
            utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
        ];
        let expected = read(text.as_bytes(), None).unwrap();
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(read(variant, None).as_ref(), Ok(&expected), "{name}, variant {index}");
        }
    }
}

#[test]
fn positions_read_alike_however_they_are_typed() {
    let expected = position("4x2x3\n1FHM\nHHH2\n");
    assert_eq!(expected.clues.to_string(), "1...\n...2");
    assert_eq!(
        (&expected.flags[..], &expected.known_mines[..]),
        (&[Cell::new(1, 0)][..], &[Cell::new(3, 0)][..])
    );
    for text in [
        "4X2X3\n1f.m\nhhh2",
        "4 x 2 x 3\n1 F . ?\n. . . 2",
        "# from a forum\n4×2/3  my move\n1\tO\tI\t*\n…2",
        "4x2x3,,,\n1,F,H,M\n,,,\nH;H;H;2\n\u{1A}",
        "４ｘ２ｘ３\n１Ｆ。？\n。\u{3000}。\u{A0}。２",
    ] {
        assert_eq!(position(text), expected, "{text}");
    }
}

#[test]
fn a_fault_in_a_position_names_its_line_and_column() {
    for (text, expected) in [
        ("3x2x1\n...\n\n. .\n", "line 4, column 4: expected 3 cells in this row, but found 2"),
        (
            "3x2x1\r\n. . . 1 1\r\n...",
            "line 2, column 7: expected 3 cells in this row, but found 5",
        ),
        ("3x2x1\n...\n.。x", "line 3, column 3: 'x' is not a cell"),
        ("3x2x1\n...\n.\x1b.", "line 3, column 2: '\\u{1b}' is not a cell"),
        ("3x2x1\n..4\n...", "line 2, column 3: cell [2, 0] cannot show 4"),
        ("3x3x1\n...\n.9.\n...", "line 3, column 2: cell [1, 1] cannot show 9"),
        ("3x2x1\n...", "line 3, column 1: expected 2 rows, but found 1"),
        ("3x1x1\n...\n...\n...", "line 3, column 1: expected 1 rows, but found 3"),
        ("\n3x2x7\n...\n...", "line 2, column 1: 7 mines do not fit"),
        ("...\n.1.", "line 1, column 1: expected WIDTHxHEIGHTxMINES"),
    ] {
        let message = read(text.as_bytes(), Some("a.mine")).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
    let place = position("2x1x1\n\n . 1").place(Cell::new(1, 0));
    assert_eq!(place, Some(Place::Text { line: 3, column: 4 }));
}

#[test]
fn a_lenient_reader_takes_unknown_characters_for_covered_cells() {
    assert_eq!(Reader::new().lenient().read(b"2x1x1\n1x", None), Ok(position("2x1x1\n1.").into()));
}

#[test]
fn a_position_is_a_board_only_if_its_marks_add_up_and_fit() {
    assert_eq!(position("3x1x1\nF1.").minefield().unwrap().to_string(), "*..");
    assert_eq!(position("3x1x2\nF1.").minefield(), None);
    assert_eq!(position("3x1x1\nF.1").minefield(), None);
}

#[test]
fn links_hold_every_size() {
    let mut rng = Rng::new(5);
    for (width, height, start) in [
        (9, 9, "b=1&"),
        (16, 16, "b=2&"),
        (30, 16, "b=3&"),
        (1, 1, "b=0101&"),
        (40, 5, "b=4005&"),
        (7, 100, "b=007100&"),
        (1000, 3, "b=10000003&"),
        (1000, 1000, "b=10001000&"),
    ] {
        let field = Minefield::from_fn(Size::new(width, height).unwrap(), |_| rng.below(3) == 0);
        let text = link::write(&field);
        assert!(text.starts_with(start), "{width}x{height}");
        assert!(link::parse(&text) == Ok(field), "{width}x{height}");
    }
}

#[test]
fn links_are_found_in_any_surroundings() {
    for text in [
        "b=53&m=g01",
        "m=G01&B=0503",
        "https://example.org/?b=1&tab=2#b=0503&m=g01&item=x",
        "Try (https://example.org/#b=0503&amp;m=g01).",
        "https://example.org/%23b%3D0503%26m%3Dg01",
    ] {
        assert_eq!(link::parse(text).unwrap().to_string(), "*....\n.....\n....*", "{text}");
    }
    assert_eq!(link::parse("b=93"), Ok(Minefield::empty(Size::new(9, 3).unwrap())));
}

#[test]
fn broken_links_say_why() {
    for (text, error) in [
        ("https://example.org/#tab=1", LinkError::NoBoard),
        ("b=4&m=0", LinkError::Size),
        ("b=0500&m=", LinkError::Size),
        ("b=0503&m=g0", LinkError::Length { expected: 3, found: 2 }),
        ("b=0503&m", LinkError::Length { expected: 3, found: 0 }),
        ("b=0503&m=gz1", LinkError::Digit(2)),
        ("b=0202&m=1", LinkError::Digit(1)),
    ] {
        assert_eq!(link::parse(text), Err(error), "{text}");
    }
}

#[test]
fn a_seed_is_refused_with_advice() {
    for id in ["9x9n10#12345", "9x9:r10,u,0a1b", "https://example.org/mines.html#9x9n10%2312"] {
        let message = read(id.as_bytes(), None).unwrap_err().to_string();
        assert!(message.contains("after the first click"), "{id}: {message}");
    }
}

#[test]
fn rawvf_options_change_the_rules() {
    let game = |header: &str, events: &str| {
        let text = format!("Width: 4\nHeight: 1\n{header}\nBoard:\n0*00\n{events}");
        read(text.as_bytes(), None).map(|document| replays(&document)[0].figures())
    };
    let clicks = "0.00 lc (40 0)\n0.00 lr (40 0)\n0.10 rc (20 0)\n0.10 rr (20 0)\n0.2 lc (40 0)\n0.29 lr (40 0)";
    let plain = game("", clicks).unwrap();
    assert_eq!((plain.time_ms, plain.clicks.left, plain.clicks.double), (290, 2, 0));
    let chorded = game("superclick: ON", clicks).unwrap();
    assert_eq!((chorded.clicks.left, chorded.clicks.double, chorded.clicks.effective), (1, 1, 3));
    // With larger cells, the first click is on the mine.
    assert_eq!(game("SquareSize: 24", clicks).unwrap().time_ms, 0);
    let error = game("", "0.00 lc (40\n0.00 lr (40 0)").unwrap_err();
    assert_eq!(error.place, Some(Place::Text { line: 6, column: 1 }));
}
