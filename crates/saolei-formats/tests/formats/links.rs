//! The start cell that a link carries.

use saolei_formats::link::{self, LinkError};
use saolei_formats::{Document, read};
use saolei_rules::{Cell, Minefield, Size};

const BOARD: &str = "b=0503&m=g01";

fn start(text: &str) -> Result<Option<Cell>, LinkError> {
    link::parse_board(text).map(|(_, start)| start)
}

#[test]
fn a_start_is_found_wherever_the_link_stands() {
    for text in [
        format!("{BOARD}&start=0201"),
        format!("start=0201&{BOARD}"),
        format!("Try https://example.org/?start=7#{BOARD}&start=0201, or start=3."),
        format!("{BOARD}&amp;START=0201&from=chat"),
        format!("{BOARD}%26start%3D0201"),
    ] {
        let Ok(Document::Board(board)) = read(text.as_bytes(), None) else { panic!("{text}") };
        assert_eq!(board.start, Some(Cell::new(2, 1)), "{text}");
    }
    assert_eq!(start(&format!("https://example.org/?start=0201#{BOARD}&restart=1")), Ok(None));
}

#[test]
fn a_start_that_cannot_be_played_is_refused() {
    for (digits, error) in [
        ("0000", LinkError::StartOnMine(Cell::new(0, 0))),
        ("0500", LinkError::StartOffBoard(Cell::new(5, 0))),
        ("0003", LinkError::StartOffBoard(Cell::new(0, 3))),
        ("02a1", LinkError::Start),
        ("65538001", LinkError::Start),
    ] {
        let text = format!("{BOARD}&start={digits}");
        assert_eq!(start(&text), Err(error));
        assert_eq!(link::parse(&text), link::parse(BOARD));
    }
}

#[test]
fn a_cut_link_never_names_another_start() {
    let field = Minefield::empty(Size::new(120, 30).unwrap());
    let text = link::write_board(&field, Some(Cell::new(101, 12)));
    assert!(text.ends_with("&start=101012"));
    for end in link::write(&field).len() + "&st".len()..text.len() {
        assert_eq!(start(&text[..end]), Err(LinkError::Start), "{end}");
    }
}
