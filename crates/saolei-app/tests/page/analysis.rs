//! The analysis board.

use saolei_api::Position;
use saolei_app::activities::analysis::Msg;
use saolei_app::input::{BoardInput, Field, Shortcut};
use saolei_app::record::{Help, Kind};
use saolei_app::route::Route;
use saolei_rules::{Cell, Tile};

use crate::browser::{Browser, Disk, Tab};

const ONE_TWO_ONE: &str = "/analyse/3x2x2/-121";

fn drawing(tab: &Tab) -> Position {
    tab.app().activities().analysis.position().clone()
}

/// What the coach says, if the drawing has been analysed.
fn verdict(tab: &Tab) -> Option<String> {
    let app = tab.app();
    app.activities().analysis.card(app.shared()).map(|card| card.step().text.clone())
}

fn shows_odds(tab: &Tab) -> bool {
    let app = tab.app();
    let scene = app.activities().analysis.scene(app.shared());
    scene.size.cells().any(|cell| (scene.face)(cell).odds.is_some())
}

fn is_withheld(tab: &Tab) -> bool {
    tab.app().activities().analysis.is_withheld()
}

fn draw(tab: &Tab, position: &Position) {
    for cell in position.level().size().cells() {
        tab.analysis(Msg::Input(BoardInput::Type(cell, position.tile(cell))));
    }
}

#[test]
fn a_drawing_is_analysed_at_each_stroke_and_explained_on_request() {
    let tab = Browser::new().open(ONE_TWO_ONE);
    let summary = verdict(&tab).unwrap();
    assert!(shows_odds(&tab));
    tab.key(Shortcut::Hint);
    assert_ne!(verdict(&tab).unwrap(), summary);
    tab.analysis(Msg::Brush(Tile::Open(8)));
    tab.analysis(Msg::Input(BoardInput::Tap(Cell::new(1, 1))));
    assert_eq!(tab.address(), "/analyse/3x2x2/-181");
    assert!(!shows_odds(&tab) && verdict(&tab).unwrap() != summary);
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
        tab.analysis(Msg::Resize(Field::Width, width.into()));
    }
    assert_eq!(drawing(&tab), drawn);
    tab.analysis(Msg::Resize(Field::Mines, "82".into()));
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
    let tab = Browser::new().open(ONE_TWO_ONE);
    tab.analysis(Msg::Save);
    let ((name, file), other) = (tab.browser.download(), Tab::new());
    other.drop_files(&[(&name, &file)]);
    assert_eq!(other.address(), ONE_TWO_ONE);
}

#[test]
fn analysing_an_unrelated_position_is_no_help() {
    let (tab, other) = (Tab::new(), Browser::seeded(2).open(""));
    other.begin();
    tab.go_to_daily();
    tab.begin();
    let unrelated = Some(other.record().position_after(usize::MAX).into());
    for route in [Route::Analyse(None), Route::Analyse(unrelated)] {
        tab.go(route);
        assert!(shows_odds(&tab));
    }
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
            beside.analysis(Msg::Insist);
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
    tab.go(Route::Analyse(Some(position.into())));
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
    tab.go(Route::Analyse(Some(position.into())));
    assert!(shows_odds(&tab));
    tab.back();
    tab.win();
    assert_eq!(tab.remarks(), ["Not ranked: assisted"]);
}
