//! Pictures on their way to the analysis board. The scanner itself is tested in a browser.

use saolei_api::Sketch;
use saolei_app::activities::analysis::framing::{self, Measure};
use saolei_app::activities::analysis::{Msg, Verdict, picture};
use saolei_app::context::Popup;
use saolei_app::input::Shortcut;
use saolei_app::jobs::picture::{Grid, ReadPicture, Reading, Scanned};
use saolei_app::record::Kind;
use saolei_app::route::{Drawing, Route};
use saolei_rules::{Cell, Size, Status, Tile};

use crate::analysis::{advised, drawing, is_withheld, rows, tap};
use crate::browser::{Health, Tab};

const EXTENT: [u32; 2] = [400, 300];

/// A reading with cells of 10 pixels, in which those of one sign look alike.
fn reading(rows: &[impl AsRef<str>], mines_left: Option<i32>, doubtful: &[Cell]) -> Reading {
    let sketch = Sketch::from_rows(rows).unwrap();
    let size = sketch.size();
    let far = [size.width(), size.height()].map(|cells| 50.0 + 10.0 * f64::from(cells));
    let looks = sketch.rows().concat().chars().map(u32::from).collect();
    let grid = Grid { corners: [[50.0; 2], far], size };
    Reading { grid, sketch, mines_left, doubtful: doubtful.to_vec(), looks }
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
    paste(&tab, reading(&["F..", "121"], Some(1), &[]));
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
fn the_counter_of_a_crop_gives_no_total() {
    let (tab, mut crop) = (Tab::new(), reading(&["...", "121"], Some(2), &[]));
    crop.sketch.cut.top = true;
    paste(&tab, crop);
    assert_eq!(tab.address(), "/analyse/3x2/-121/cut-top");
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
    tab.analysis(Msg::Palette(Tile::Open(1)));
    assert_eq!(doubts(&tab), 1);
    tab.analysis(Msg::ConfirmAll);
    assert_eq!(doubts(&tab), 0);
}

#[test]
fn the_total_follows_a_misread_flag_but_not_a_new_one() {
    let tab = Tab::new();
    paste(&tab, reading(&["F...", "121."], Some(2), &[]));
    for (x, tile) in [(0, Tile::Covered), (2, Tile::Flag)] {
        tap(&tab, x, 0);
        tab.analysis(Msg::Palette(tile));
        assert_eq!(drawing(&tab).total(), Some(2));
    }
    assert!(tab.app().activities().analysis.pen().alike.is_none());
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
}
