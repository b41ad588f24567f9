//! Pictures on their way to the analysis board. The scanner itself is tested in a browser.

use std::rc::Rc;

use saolei_api::{Sides, Sketch};
use saolei_app::activities::analysis::framing::{self, Measure};
use saolei_app::activities::analysis::setup::Change;
use saolei_app::activities::analysis::{Msg, Verdict, picture};
use saolei_app::context::{Intent, News, Popup};
use saolei_app::input::{Field, Shortcut};
use saolei_app::jobs::picture::{Grid, ReadPicture, Reading, Scanned};
use saolei_app::platform::File;
use saolei_app::record::Kind;
use saolei_app::route::{Drawing, Route};
use saolei_rules::{Cell, Size, Status, Tile};

use crate::analysis::{advised, drawing, is_withheld, rows, tap};
use crate::browser::{Browser, Health, Tab};

const EXTENT: [u32; 2] = [400, 300];

/// A reading with cells of 10 pixels, in which those of one sign look alike.
fn reading(rows: &[impl AsRef<str>], total: Option<u32>, doubtful: &[Cell]) -> Reading {
    let sketch = Sketch::from_rows(rows).unwrap();
    let size = sketch.size();
    let far = [size.width(), size.height()].map(|cells| 50.0 + 10.0 * f64::from(cells));
    let looks = sketch.rows().concat().chars().map(u32::from).collect();
    let grid = Grid { corners: [[50.0; 2], far], size };
    Reading { grid, sketch, unframed: Sides::default(), total, doubtful: doubtful.to_vec(), looks }
}

fn paste_for(tab: &Tab, scanner: impl Fn(ReadPicture) -> Scanned + 'static) {
    tab.browser.workers.scanner.replace(Some(Box::new(scanner)));
    tab.drop_files(&[("image.png", b"\x89PNG\r\n\x1a\n and its pixels")]);
}

fn paste(tab: &Tab, reading: Reading) {
    paste_for(tab, move |_| Scanned::Decoded(EXTENT, Some(reading.clone())));
}

fn doubts(tab: &Tab) -> usize {
    let app = tab.app();
    let scene = app.activities().analysis.scene(app.shared());
    scene.size.cells().filter(|&cell| (scene.face)(cell).doubtful).count()
}

fn set(tab: &Tab, x: u16, y: u16, tile: Tile) {
    tap(tab, x, y);
    tab.analysis(Msg::Palette(tile));
}

fn offered(tab: &Tab) -> usize {
    tab.app().activities().analysis.pen().alike.as_ref().map_or(0, |alike| alike.cells.len())
}

fn has_picture(tab: &Tab) -> bool {
    tab.app().activities().analysis.sheet().shot.is_some()
}

fn frame(tab: &Tab, message: framing::Msg) {
    tab.analysis(Msg::Picture(picture::Msg::Frame(message)));
}

fn grid(tab: &Tab) -> Option<Grid> {
    tab.app().activities().analysis.intake().framing.as_ref().map(|framing| framing.grid)
}

#[test]
fn a_picture_is_explained_from_anywhere_and_the_game_waits() {
    let tab = Tab::new();
    tab.begin();
    tab.pop_up(Popup::Open);
    paste(&tab, reading(&["F..", "121"], Some(2), &[]));
    assert_eq!(tab.address(), "/analyse/3x2x2/f-121");
    assert_eq!(advised(&tab), Some(Verdict::Open(Cell::new(1, 0))));
    assert!(tab.app().dialog().is_none());
    tab.back();
    assert_eq!(tab.status(), Status::Playing);
    tab.win();
    assert_eq!(tab.stats(Kind::Classic), (1, 1));
}

#[test]
fn a_picture_of_the_game_waits_for_a_word() {
    let tab = Tab::new();
    tab.begin();
    let game = Drawing::from(tab.record().position_after(usize::MAX));
    paste(&tab, reading(&game.sketch.rows(), None, &[]));
    assert!(is_withheld(&tab) && advised(&tab).is_none());
}

#[test]
fn doubtful_cells_do_not_hide_the_game() {
    let tab = Tab::new();
    tab.begin();
    let game = Drawing::from(tab.record().position_after(usize::MAX));
    let open = Vec::from_iter(game.size().cells().filter(|&cell| game.tile(cell) != Tile::Covered));
    let mut misread = game.clone();
    let some = &open[..11.min(open.len() / 2)];
    some.iter().for_each(|&cell| misread.set(cell, Tile::Open(8)));
    paste(&tab, reading(&misread.sketch.rows(), None, some));
    assert!(is_withheld(&tab));
    paste(&tab, reading(&game.sketch.rows(), None, &open));
    assert!(advised(&tab).is_none());
    tab.analysis(Msg::ConfirmAll);
    assert!(is_withheld(&tab));
}

#[test]
fn the_page_says_when_a_side_near_the_pictures_edge_is_taken_as_a_wall() {
    for (extent, says) in [(EXTENT, false), ([85, 300], true)] {
        let (tab, read) = (Tab::new(), reading(&["...", "121"], None, &[]));
        paste_for(&tab, move |_| Scanned::Decoded(extent, Some(read.clone())));
        assert_eq!(tab.app().activities().analysis.assumes_walls(), says);
    }
    for (address, says) in [("/analyse/9x9/-121", true), ("/analyse/9x9x10/-121", false)] {
        let tab = Browser::new().open(address);
        assert_eq!(tab.app().activities().analysis.assumes_walls(), says, "{address}");
    }
}

#[test]
fn a_number_that_was_read_as_a_flag_takes_the_total_with_it() {
    let tab = Tab::new();
    paste(&tab, reading(&["F.F.", "121."], Some(3), &[]));
    set(&tab, 0, 0, Tile::Open(3));
    assert_eq!((drawing(&tab).total(), offered(&tab)), (None, 1));
}

#[test]
fn the_move_is_on_a_doubtful_cell_only_if_no_other_is_safe() {
    let (tab, rows) = (Tab::new(), [".....", "11211"]);
    paste(&tab, reading(&rows, None, &[]));
    let Some(Verdict::Open(first)) = advised(&tab) else { panic!("a cell is safe") };
    let tab = Tab::new();
    paste(&tab, reading(&rows, None, &[first]));
    assert!(matches!(advised(&tab), Some(Verdict::Open(other)) if other != first));
}

#[test]
fn a_slip_stays_in_hand_and_a_picture_that_no_longer_fits_is_said_to_go() {
    let tab = Tab::new();
    paste(&tab, reading(&["...", "121"], None, &[]));
    set(&tab, 1, 1, Tile::Open(8));
    assert_eq!(advised(&tab), Some(Verdict::Impossible));
    tab.analysis(Msg::Palette(Tile::Open(2)));
    assert_eq!(rows(&tab), "... 121");
    tab.analysis(Msg::Setup(Change::Field(Field::Width, "4".into())));
    assert!(!has_picture(&tab) && tab.notice().contains("Undo brings it back"));
}

#[test]
fn a_side_without_a_frame_is_cut_until_the_player_says_otherwise() {
    let (tab, mut read) = (Tab::new(), reading(&["...", "11."], Some(1), &[]));
    (read.sketch.cut.left, read.unframed.left) = (true, true);
    paste(&tab, read);
    assert!(matches!(advised(&tab), Some(Verdict::Guess(_))));
    assert!(tab.app().activities().analysis.may_be_whole());
    tab.analysis(Msg::Setup(Change::Cut(Sides::default())));
    assert!(matches!(advised(&tab), Some(Verdict::Open(_))));
    assert_eq!(drawing(&tab).total(), Some(1));
}

#[test]
fn a_picture_that_is_mostly_in_doubt_shows_no_advice_until_it_is_checked() {
    let (tab, all) = (Tab::new(), Vec::from_iter(Size::new(4, 3).unwrap().cells()));
    paste(&tab, reading(&["....", "1211", "0000"], None, &all));
    let advises = || {
        let app = tab.app();
        let scene = app.activities().analysis.scene(app.shared());
        all.iter().any(|&cell| (scene.face)(cell).mark.is_some())
    };
    assert!(!advises());
    tab.analysis(Msg::ConfirmAll);
    assert!(advises());
}

#[test]
fn one_tap_corrects_a_doubtful_cell_and_another_its_look_alikes() {
    let tab = Tab::new();
    paste(&tab, reading(&["...", "727"], None, &[Cell::new(0, 1)]));
    assert_eq!((doubts(&tab), advised(&tab)), (1, Some(Verdict::Impossible)));
    tab.analysis(Msg::Palette(Tile::Open(1)));
    assert_eq!((rows(&tab).as_str(), doubts(&tab)), ("... 127", 1));
    tab.analysis(Msg::CorrectAlike);
    assert_eq!((rows(&tab).as_str(), doubts(&tab)), ("... 121", 0));
    tab.analysis(Msg::Undo);
    tab.analysis(Msg::Undo);
    assert_eq!((rows(&tab).as_str(), doubts(&tab)), ("... 727", 1));
}

#[test]
fn confirming_a_cell_confirms_those_that_look_the_same() {
    let tab = Tab::new();
    paste(&tab, reading(&["...", "121"], None, &[0, 1, 2].map(|x| Cell::new(x, 1))));
    tab.analysis(Msg::Check);
    tab.analysis(Msg::Palette(Tile::Open(1)));
    assert_eq!(doubts(&tab), 1);
    tab.analysis(Msg::ConfirmAll);
    assert_eq!(doubts(&tab), 0);
}

#[test]
fn confirming_a_covered_cell_leaves_the_edge_in_doubt() {
    let tab = Tab::new();
    let doubtful = [(0, 0), (1, 0), (2, 0), (1, 1)].map(|(x, y)| Cell::new(x, y));
    paste(&tab, reading(&["...", "...", "121"], None, &doubtful));
    tab.analysis(Msg::Check);
    tab.analysis(Msg::Palette(Tile::Covered));
    assert_eq!(drawing(&tab).doubtful, doubtful[1..3]);
}

#[test]
fn placing_or_removing_a_flag_leaves_the_total_and_the_other_flags() {
    let tab = Tab::new();
    paste(&tab, reading(&["FF..", "121."], Some(3), &[]));
    for (x, tile) in [(1, Tile::Covered), (2, Tile::Flag)] {
        set(&tab, x, 0, tile);
        assert_eq!((drawing(&tab).total(), offered(&tab)), (Some(3), 0));
    }
}

#[test]
fn the_total_waits_for_the_doubts_and_follows_their_corrections_aloud() {
    let tab = Tab::new();
    let read = reading(&["FF..", "121."], Some(3), &[Cell::new(1, 0)]);
    paste(&tab, read.clone());
    assert_eq!(drawing(&tab).total(), None);
    tab.analysis(Msg::Check);
    tab.analysis(Msg::Palette(Tile::Covered));
    assert!(drawing(&tab).total() == Some(2) && tab.notice().ends_with("is now 2."));
    tab.analysis(Msg::CorrectAlike);
    assert!(drawing(&tab).total() == Some(1) && tab.notice().ends_with("is now 1."));

    paste(&tab, read.clone());
    tab.analysis(Msg::ConfirmAll);
    assert_eq!(tab.address(), "/analyse/4x2x3/ff-121");
    set(&tab, 0, 1, Tile::Flag);
    assert!(drawing(&tab).total().is_none() && tab.notice().contains("now unknown"));

    paste(&tab, read);
    tab.analysis(Msg::Setup(Change::Field(Field::Mines, "4".into())));
    tab.analysis(Msg::ConfirmAll);
    assert_eq!(drawing(&tab).total(), Some(4));
}

#[test]
fn opening_a_cell_offers_its_look_alikes_unless_the_coach_advised_it() {
    for (x, offers) in [(1, 0), (0, 2)] {
        let tab = Tab::new();
        paste(&tab, reading(&["...", "121"], None, &[]));
        set(&tab, x, 0, Tile::Open(2));
        assert_eq!(offered(&tab), offers);
    }
}

#[test]
fn doubts_last_as_long_as_the_reading() {
    let tab = Tab::new();
    paste(&tab, reading(&["...", "121"], None, &[Cell::new(0, 0), Cell::new(2, 1)]));
    assert_eq!(doubts(&Browser::new().open(&tab.address())), 2);
    for (width, left) in [("4", 2), ("2", 1), ("3", 2)] {
        tab.analysis(Msg::Setup(Change::Field(Field::Width, width.into())));
        assert_eq!(doubts(&tab), left);
    }
    tab.analysis(Msg::Clear);
    assert_eq!(doubts(&tab), 0);
    tab.back();
    let tab = tab.reload();
    assert_eq!((tab.address().as_str(), doubts(&tab)), ("/analyse/3x2/-121/doubtful-0-5", 2));
    for places in ["6", "1-1", "2-1", ""] {
        assert!(Route::parse(&format!("/analyse/3x2/-121/doubtful-{places}")).is_err());
    }
}

#[test]
fn a_row_that_is_too_long_for_a_keystroke_loses_nothing() {
    let tab = Tab::new();
    paste(&tab, reading(&["...", "121"], Some(2), &[Cell::new(2, 1)]));
    tab.analysis(Msg::ToggleRows);
    for text in ["f...\n121", "f..\n121"] {
        tab.analysis(Msg::TypeRows(text.into()));
    }
    assert!(has_picture(&tab) && doubts(&tab) == 1);
    tab.analysis(Msg::ConfirmAll);
    assert_eq!(tab.address(), "/analyse/3x2x2/f-121");
}

#[test]
fn undo_keeps_every_drawing_but_only_the_last_pictures() {
    let tab = Tab::new();
    for total in 1..=5 {
        paste(&tab, reading(&["...", "121"], Some(total), &[]));
    }
    for total in (1..=5).rev() {
        assert_eq!((drawing(&tab).total(), has_picture(&tab)), (Some(total), total > 2));
        tab.analysis(Msg::Undo);
    }
}

#[test]
fn a_shared_picture_that_was_lost_is_reported() {
    let tab = Browser::new().open("/analyse");
    tab.intend(Intent::Tell(News::Picture(Rc::new(File::holding("", b"")))));
    assert!(tab.notice().starts_with("The shared picture did not arrive"), "{}", tab.notice());
}

#[test]
fn a_picture_without_a_board_is_framed_by_hand() {
    let tab = Tab::new();
    paste_for(&tab, |request| {
        let read = |grid| Reading { grid, ..reading(&["...", "121"], None, &[]) };
        Scanned::Decoded(EXTENT, request.grid.map(read))
    });
    frame(&tab, framing::Msg::Type(Measure::Cells { axis: 0 }, "3".into()));
    frame(&tab, framing::Msg::Type(Measure::Cells { axis: 1 }, "2".into()));
    frame(&tab, framing::Msg::Type(Measure::Edge { corner: 1, axis: 0 }, "4000".into()));
    assert!(tab.notice().starts_with("The grid must lie on the picture"));
    frame(&tab, framing::Msg::Grab([100.0, 70.0]));
    frame(&tab, framing::Msg::Drag([0.0, 50.0]));
    let placed = Grid { corners: [[10.0, 40.0], [290.0, 240.0]], size: Size::new(3, 2).unwrap() };
    assert_eq!(grid(&tab), Some(placed));
    tab.analysis(Msg::Picture(picture::Msg::ReadAgain));
    assert_eq!((grid(&tab), rows(&tab).as_str()), (None, "... 121"));
}

#[test]
fn a_grid_that_was_found_grows_by_whole_cells() {
    let tab = Tab::new();
    paste(&tab, reading(&["...", "121"], None, &[]));
    tab.analysis(Msg::AdjustGrid);
    frame(&tab, framing::Msg::Grab([50.0, 50.0]));
    frame(&tab, framing::Msg::Drag([32.0, 52.0]));
    let grown = Grid { corners: [[30.0, 50.0], [80.0, 70.0]], size: Size::new(5, 2).unwrap() };
    assert_eq!(grid(&tab), Some(grown));
    tab.key(Shortcut::Escape);
    assert_eq!((grid(&tab), rows(&tab).as_str()), (None, "... 121"));
}

#[test]
fn back_closes_the_grid_and_keeps_the_picture() {
    let tab = Tab::new();
    paste(&tab, reading(&["...", "121"], None, &[]));
    let address = tab.address();
    tab.analysis(Msg::AdjustGrid);
    tab.back();
    assert!(grid(&tab).is_none() && has_picture(&tab) && advised(&tab).is_some());
    paste_for(&tab, |_| Scanned::Decoded(EXTENT, None));
    assert!(grid(&tab).is_some());
    tab.back();
    assert_eq!((grid(&tab), tab.address()), (None, address.clone()));
    tab.analysis(Msg::AdjustGrid);
    tab.key(Shortcut::Escape);
    assert_eq!(tab.address(), address);
    tab.analysis(Msg::AdjustGrid);
    paste(&tab, reading(&["...", "111"], None, &[]));
    assert_eq!(tab.address(), "/analyse/3x2/-111");
}

#[test]
fn a_reload_says_once_that_the_picture_is_gone() {
    let tab = Tab::new();
    paste(&tab, reading(&["...", "121"], None, &[]));
    let tab = tab.reload();
    assert!(tab.notice().starts_with("Pictures are never stored"), "{}", tab.notice());
    assert_eq!(tab.reload().notice(), "");
}

#[test]
fn the_palette_stays_on_the_move_until_the_player_asks_to_check() {
    let (tab, doubtful) = (Tab::new(), Cell::new(2, 1));
    paste(&tab, reading(&["...", "121"], None, &[doubtful]));
    let subject = || tab.app().activities().analysis.subject();
    assert_eq!(subject(), Some(Cell::new(1, 0)));
    tab.analysis(Msg::Check);
    assert_eq!(subject(), Some(doubtful));
    tab.key(Shortcut::Escape);
    assert_eq!(subject(), Some(Cell::new(1, 0)));
}

#[test]
fn a_picture_that_cannot_be_read_says_why_and_leaves_the_drawing() {
    let tab = Tab::new();
    paste(&tab, reading(&["...", "121"], None, &[]));
    for (reply, why) in [(Scanned::TooLarge, "50 megapixels"), (Scanned::Damaged, "damaged")] {
        paste_for(&tab, move |_| reply.clone());
        assert!(tab.notice().contains(why) && rows(&tab) == "... 121");
    }
    tab.browser.set_workers(Health::Failing);
    paste_for(&tab, |_| Scanned::Damaged);
    assert!(tab.notice().starts_with("The reader of pictures could not run"));
}

#[test]
fn leaving_gives_up_a_picture_that_is_being_read() {
    let tab = Tab::new();
    tab.browser.set_workers(Health::STALLED);
    paste(&tab, reading(&["...", "121"], None, &[]));
    tab.go(Route::Play);
    tab.browser.set_workers(Health::Sound);
    tab.wait(100);
    assert_eq!(tab.address(), "");
    assert!(!tab.app().activities().analysis.intake().is_reading());
    tab.go(Route::Analyse(None));
    assert!(drawing(&tab).is_blank() && !has_picture(&tab));
}
