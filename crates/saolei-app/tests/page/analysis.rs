//! The analysis board.

use saolei_api::{Mark, Position, Sides};
use saolei_app::activities::analysis::setup::Change;
use saolei_app::activities::analysis::{Msg, Verdict, advice};
use saolei_app::input::{BoardInput, Field, Shortcut};
use saolei_app::layout::centre;
use saolei_app::record::{Help, Kind};
use saolei_app::route::{Drawing, Route};
use saolei_app::storage::Stake;
use saolei_rules::{Cell, Input, Level, Size, Tile};

use crate::browser::{Browser, Disk, Health, Tab};

const ONE_TWO_ONE: &str = "/analyse/3x2x2/-121";

pub fn drawing(tab: &Tab) -> Drawing {
    tab.app().activities().analysis.drawing().clone()
}

pub fn rows(tab: &Tab) -> String {
    drawing(tab).sketch.rows().join(" ")
}

pub fn advised(tab: &Tab) -> Option<Verdict> {
    tab.app().activities().analysis.adviser().verdict()
}

pub fn tap(tab: &Tab, x: u16, y: u16) {
    tab.analysis(Msg::Input(BoardInput::Tap(Cell::new(x, y))));
}

fn set(tab: &Tab, field: Field, text: &str) {
    tab.analysis(Msg::Setup(Change::Field(field, text.into())));
}

/// What the coach says, if the drawing has been analysed.
fn verdict(tab: &Tab) -> Option<String> {
    let app = tab.app();
    app.activities()
        .analysis
        .adviser()
        .card(&app.shared().words)
        .map(|card| card.step().text.clone())
}

/// Whether the board gives anything away. A mark takes the place of a cell's odds.
fn shows_odds(tab: &Tab) -> bool {
    let app = tab.app();
    let scene = app.activities().analysis.scene(app.shared());
    let mut faces = scene.size.cells().map(|cell| (scene.face)(cell));
    faces.any(|face| face.odds.is_some() || face.mark.is_some_and(|mark| mark != Mark::Fault))
}

pub fn is_withheld(tab: &Tab) -> bool {
    tab.app().activities().analysis.adviser().is_withheld()
}

fn draw(tab: &Tab, position: &Position) {
    for cell in position.level().size().cells() {
        tab.analysis(Msg::Input(BoardInput::Type(cell, position.tile(cell))));
    }
}

#[test]
fn a_position_is_explained_unasked_and_again_at_each_stroke() {
    let tab = Browser::new().open(ONE_TWO_ONE);
    assert_eq!(advised(&tab), Some(Verdict::Open(Cell::new(1, 0))));
    assert!(verdict(&tab).unwrap().contains("1-2") && shows_odds(&tab));
    tab.analysis(Msg::Paint(true));
    tab.analysis(Msg::Palette(Tile::Open(8)));
    tap(&tab, 1, 1);
    assert_eq!(tab.address(), "/analyse/3x2x2/-181");
    assert!(!shows_odds(&tab) && advised(&tab) == Some(Verdict::Impossible));
}

#[test]
fn the_palette_says_what_the_safe_cell_showed_or_sets_a_chosen_one() {
    let tab = Browser::new().open(ONE_TWO_ONE);
    tap(&tab, 2, 0);
    assert_eq!(advised(&tab), Some(Verdict::Mine(Cell::new(2, 0))));
    tab.analysis(Msg::Palette(Tile::Flag));
    tab.analysis(Msg::Palette(Tile::Open(2)));
    assert_eq!((rows(&tab).as_str(), advised(&tab)), (".2F 121", Some(Verdict::Finished)));
}

#[test]
fn a_drag_paints_every_cell_on_its_way_and_is_undone_as_one() {
    let tab = Browser::new().open("/analyse/4x2x1");
    tap(&tab, 0, 1);
    for (input, x) in [(Input::LeftDown, 0), (Input::Move, 2), (Input::Move, 3), (Input::LeftUp, 3)]
    {
        let place = centre(Cell::new(x, 1));
        tab.analysis(Msg::Input(BoardInput::Mouse { input, place, again: false }));
    }
    tab.wait(1000);
    assert_eq!(tab.address(), "/analyse/4x2x1/-1111");
    tab.key(Shortcut::Undo);
    assert_eq!(tab.address(), "/analyse/4x2x1/-1");
    tab.analysis(Msg::Redo);
    assert_eq!(rows(&tab), ".... 1111");
}

#[test]
fn rows_are_typed_in_any_notation_and_undone_as_one() {
    let tab = Browser::new().open(ONE_TWO_ONE);
    tab.analysis(Msg::ToggleRows);
    for (text, address) in [
        ("f..\n12", "/analyse/3x2x2/f-12"),
        ("f...\n12", "/analyse/4x2/f-12"),
        ("| ? | ? |\n| 1 | 1 |", "/analyse/2x2/-11"),
        ("what is this", "/analyse/2x2/-11"),
    ] {
        tab.analysis(Msg::TypeRows(text.into()));
        assert_eq!(tab.address(), address);
    }
    assert!(tab.app().activities().analysis.rows().unwrap().1.is_some());
    tab.analysis(Msg::Undo);
    assert_eq!(tab.address(), ONE_TWO_ONE);
}

#[test]
fn typed_rows_are_read_as_the_crop_that_the_sides_say() {
    let tab = Browser::new().open("/analyse/3x3");
    tab.analysis(Msg::ToggleRows);
    tab.analysis(Msg::TypeRows("30x16x99\n4#\n##".into()));
    assert_eq!(tab.address(), "/analyse/3x3");
    tab.analysis(Msg::Setup(Change::Cut(Sides::ALL)));
    assert_eq!(tab.address(), "/analyse/2x2x99/4/cut-top-right-bottom-left");
}

#[test]
fn a_pasted_crop_is_known_by_its_size_or_offered_by_its_numbers() {
    let tab = Tab::new();
    tab.drop_files(&[("", b"30x16, 99 mines\n4#\n##")]);
    assert_eq!(tab.address(), "/analyse/2x2x99/4/cut-top-right-bottom-left");
    assert!(tab.notice().contains("a part of the board"), "{}", tab.notice());
    tab.drop_files(&[("", b"4#\n##")]);
    assert!(tab.app().activities().analysis.may_be_crop());
}

#[test]
fn blanks_in_typed_rows_shift_nothing_and_what_is_assumed_stays() {
    let tab = Browser::new().open("/analyse/4x3x2/density-16/trust-flags");
    tab.analysis(Msg::ToggleRows);
    for text in [".....", "  1.\n112.\n...."] {
        tab.analysis(Msg::TypeRows(text.into()));
    }
    assert_eq!(tab.address(), "/analyse/4x3x2/001-112/density-16/trust-flags");
}

#[test]
fn a_late_answer_is_not_taken_for_the_cell_chosen_since() {
    let tab = Browser::new().open("/analyse/5x2/-121");
    let before = advised(&tab);
    tab.browser.set_workers(Health::STALLED);
    tab.analysis(Msg::Setup(Change::Density("16".into())));
    tab.analysis(Msg::Choose(Cell::new(4, 0)));
    tab.browser.set_workers(Health::Sound);
    tab.wait(100);
    assert_eq!(advised(&tab), before);

    let proven = Browser::new().open("/analyse/5x2/-121");
    tap(&proven, 0, 0);
    let findings = proven.app().activities().analysis.adviser().findings().unwrap().clone();
    assert!(findings.proof.is_some());
    let late = advice::Msg::Studied(Some(Cell::new(0, 0)), Ok(Box::new(findings)));
    tab.analysis(Msg::Advice(late));
    assert_eq!(advised(&tab), before);
}

#[test]
fn one_open_cell_does_not_make_every_board_of_its_size_the_game() {
    let tab = Tab::new();
    tab.begin();
    let ones = |count| {
        let tile = |at: Cell| if at.y == 0 && at.x < count { Tile::Open(1) } else { Tile::Covered };
        Position::from_fn(Level::BEGINNER, tile)
    };
    let stake = Stake { board: tab.record().board(), position: ones(1), ranks: true };
    assert!(stake.is_shown_by(&ones(1), &[]) && !stake.is_shown_by(&ones(4), &[]));
}

#[test]
fn pasted_text_needs_no_header_and_its_reading_is_told() {
    let tab = Tab::new();
    tab.drop_files(&[("", b"```\n..1??\n..1??\n..1??\n```")]);
    assert_eq!(tab.address(), "/analyse/5x3/001-001-001");
    assert!(tab.notice().contains("as a zero"), "{}", tab.notice());
}

#[test]
fn what_is_assumed_changes_the_answer_and_is_in_the_address() {
    let tab = Browser::new().open("/analyse/3x2x1/-11");
    set(&tab, Field::Mines, "");
    assert!(matches!(advised(&tab), Some(Verdict::Open(_))));
    tab.analysis(Msg::Setup(Change::Cut(Sides { left: true, ..Sides::default() })));
    tab.analysis(Msg::Setup(Change::Density("16%".into())));
    assert!(matches!(advised(&tab), Some(Verdict::Guess(_))));
    assert!(tab.app().activities().analysis.adviser().guesses().len() > 1);
    tab.analysis(Msg::Input(BoardInput::Mark(Cell::new(0, 0))));
    assert!(matches!(advised(&tab), Some(Verdict::Guess(_))));
    tab.analysis(Msg::Setup(Change::TrustFlags(true)));
    let tab = tab.reload();
    assert_eq!(tab.address(), "/analyse/3x2/f-11/cut-left/density-16/trust-flags");
    assert!(matches!(advised(&tab), Some(Verdict::Open(_))));
}

#[test]
fn a_drawing_survives_leaving_a_reload_and_a_change_of_width() {
    let tab = Browser::new().open("/analyse");
    tab.analysis(Msg::Input(BoardInput::Type(Cell::new(8, 8), Tile::Open(2))));
    let drawn = drawing(&tab);
    tab.go(Route::Play);
    let tab = tab.reload();
    tab.go(Route::Analyse(None));
    let tab = tab.reload();
    assert_eq!(drawing(&tab), drawn);
    for width in ["5", "４", "12", "9"] {
        set(&tab, Field::Width, width);
    }
    assert_eq!(drawing(&tab), drawn);
    set(&tab, Field::Mines, "82");
    assert!(tab.notice().starts_with("Width and height must be") && drawing(&tab) == drawn);
}

#[test]
fn back_undoes_clear() {
    let tab = Browser::new().open(ONE_TWO_ONE);
    tab.analysis(Msg::Clear);
    assert_eq!(tab.address(), "/analyse/3x2x2");
    tab.back();
    assert_eq!(drawing(&tab).tile(Cell::new(1, 1)), Tile::Open(2));
}

#[test]
fn a_saved_position_opens_as_it_was() {
    for address in [ONE_TWO_ONE, "/analyse/3x2/-121", "/analyse/3x2x3/msf-121/cut-top-left"] {
        let tab = Browser::new().open(address);
        tab.analysis(Msg::Save);
        let ((name, file), other) = (tab.browser.download(), Tab::new());
        other.drop_files(&[(&name, &file)]);
        assert_eq!(other.address(), address);
    }
}

#[test]
fn analysing_an_unrelated_position_is_no_help() {
    let (tab, other) = (Tab::new(), Browser::seeded(2).open(""));
    other.begin();
    tab.go_to_daily();
    tab.begin();
    tab.go(Route::Analyse(None));
    assert!(!is_withheld(&tab));
    tab.go(Route::analysis(other.record().position_after(usize::MAX)));
    assert!(shows_odds(&tab));
    tab.drop_files(&[("", b"3x2x2\nHHH\n121\n")]);
    assert_eq!((tab.address().as_str(), shows_odds(&tab)), (ONE_TWO_ONE, true));
    tab.go_to_daily();
    tab.win();
    assert_eq!(tab.stats(Kind::Daily), (1, 1));
}

#[test]
fn a_copy_of_the_games_position_waits_for_a_word_and_then_unranks_it() {
    for (insists, stats) in [(false, (1, 1)), (true, (0, 0))] {
        let browser = Browser::new();
        let (tab, beside) = (browser.open(""), browser.open("/analyse"));
        tab.begin();
        draw(&beside, &tab.record().position_after(usize::MAX));
        assert!(is_withheld(&beside) && !shows_odds(&beside));
        beside.key(Shortcut::Hint);
        assert_eq!(verdict(&beside), None);
        if insists {
            beside.analysis(Msg::Advice(advice::Msg::Insist));
            assert!(shows_odds(&beside.reload()));
        }
        tab.win();
        assert_eq!(tab.stats(Kind::Classic), stats);
    }
}

#[test]
fn a_game_that_could_not_be_saved_is_guarded_too() {
    let tab = Tab::new();
    tab.browser.set_disk(Disk::Full);
    tab.begin();
    let position = tab.record().position_after(usize::MAX);
    tab.go(Route::analysis(position));
    assert!(is_withheld(&tab) && !shows_odds(&tab));
}

#[test]
fn analysing_from_the_game_asks_only_once() {
    for disk in [Disk::Sound, Disk::Full] {
        let tab = Tab::new();
        tab.begin();
        tab.browser.set_disk(disk);
        tab.take(Help::Analysis);
        assert!(shows_odds(&tab));
    }
}

#[test]
fn a_copy_of_a_game_that_does_not_rank_is_help_without_a_question() {
    let tab = Browser::new().open("/daily/2026-01-30/beginner");
    tab.begin();
    let position = tab.record().position_after(usize::MAX);
    tab.go(Route::analysis(position));
    assert!(shows_odds(&tab));
    tab.back();
    tab.win();
    assert_eq!(tab.remarks(), ["Not ranked: assisted"]);
}

#[test]
fn a_crop_of_the_game_is_guarded_without_its_total_and_when_turned() {
    let tab = Tab::new();
    tab.choose_level(Level::EXPERT);
    tab.begin();
    (0..30).for_each(|_| tab.step());
    let game = Drawing::from(tab.record().position_after(usize::MAX));
    let straight: fn(Cell) -> Cell = |at| Cell::new(at.x + 1, at.y + 1);
    for place in [straight, |at| Cell::new(at.y + 1, at.x + 1)] {
        let mut crop = game.redrawn(Size::new(9, 7).unwrap(), |cell| game.tile(place(cell)));
        crop.sketch.mines = None;
        tab.go(Route::analysis(crop));
        assert!(is_withheld(&tab), "{}", rows(&tab));
    }
}

#[test]
fn a_crop_of_another_game_is_not_taken_for_this_one() {
    let played = |seed| {
        let tab = Browser::seeded(seed).open("");
        tab.choose_level(Level::EXPERT);
        tab.begin();
        (0..60).for_each(|_| tab.step());
        tab
    };
    let (tab, other) = (played(1), Drawing::from(played(2).record().position_after(usize::MAX)));
    for shift in 0..24 {
        let mut crop =
            other.redrawn(Size::new(6, 6).unwrap(), |at| other.tile(Cell::new(at.x + shift, at.y)));
        crop.sketch.mines = None;
        tab.go(Route::analysis(crop));
        assert!(!is_withheld(&tab), "{}", rows(&tab));
    }
}
