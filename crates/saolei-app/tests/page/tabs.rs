//! One tab owns a game.

use saolei_app::input::Shortcut;
use saolei_app::platform::Span;
use saolei_app::record::{Kind, Outcome};
use saolei_app::route::Route;
use saolei_app::table::desk;
use saolei_rules::{Level, Status, Tile};

use crate::browser::{Browser, Disk, Tab};

/// A tab with a game in progress, and a second tab.
fn two_tabs(seed: u64) -> (Tab, Tab) {
    let first = Browser::seeded(seed).open("");
    first.begin();
    let second = first.browser.open("");
    (first, second)
}

#[test]
fn a_second_tab_shows_that_the_game_is_open_elsewhere() {
    let (first, second) = two_tabs(1);
    for other in [second, first.duplicate(), first.duplicate().reload()] {
        assert!(other.is_elsewhere() && other.tiles().iter().all(|&tile| tile == Tile::Covered));
        other.click(first.mines()[0]);
    }
    assert_eq!(first.status(), Status::Playing);
}

#[test]
fn the_latest_position_stands_whichever_tab_is_closed() {
    let (first, second) = two_tabs(1);
    second.press(desk::Msg::PlayHere);
    assert!(first.is_elsewhere());
    second.step();
    let (tiles, browser) = (second.tiles(), first.browser.clone());
    second.close();
    assert_eq!(first.tiles(), tiles);
    first.close();
    assert_eq!(browser.open("").tiles(), tiles);
}

#[test]
fn a_game_passes_without_a_question_when_its_owner_crashes() {
    let (first, second) = two_tabs(1);
    first.step();
    let tiles = first.tiles();
    first.kill();
    assert_eq!(second.tiles(), tiles);
}

#[test]
fn a_reloaded_tab_keeps_its_game_from_one_that_waits() {
    for seed in 0..20 {
        let (first, second) = two_tabs(seed);
        let first = first.reload();
        first.step();
        assert!(second.is_elsewhere());
        assert_eq!(first.browser.database.entries(Span::List("saved")).len(), 1);
    }
}

#[test]
fn a_tab_that_was_reloaded_elsewhere_does_not_take_a_game_back_unasked() {
    let (first, second) = two_tabs(1);
    first.go(Route::Learn);
    let first = first.reload();
    second.step();
    first.go(Route::Play);
    assert!(first.is_elsewhere() && !second.is_elsewhere());
}

#[test]
fn a_game_won_in_one_tab_cannot_be_finished_again_in_the_other() {
    let (first, second) = two_tabs(1);
    second.press(desk::Msg::PlayHere);
    second.win_in(5);
    first.press(desk::Msg::PlayHere);
    assert_eq!((first.status(), first.seconds()), (Status::Won, 5));
    assert_eq!(
        (first.remarks(), first.stats(Kind::Classic)),
        (vec!["New best time".into()], (1, 1))
    );
}

#[test]
fn another_level_in_a_second_tab_is_a_game_of_its_own() {
    let (first, second) = two_tabs(1);
    second.choose_level(Level::EXPERT);
    second.begin();
    let (first, second) = (first.reload(), second.reload());
    assert_eq!((second.record().facts.level, second.outcomes()), (Level::EXPERT, vec![]));
    first.win();
    first.key(Shortcut::NewGame);
    assert_eq!(
        (first.record().facts.level, second.stats(Kind::Classic)),
        (Level::BEGINNER, (1, 1))
    );
}

#[test]
fn mines_that_a_retry_shows_in_one_tab_win_nothing_in_the_other() {
    let (first, second) = two_tabs(1);
    second.key(Shortcut::Retry);
    assert!(second.is_elsewhere());
    second.press(desk::Msg::PlayHere);
    second.key(Shortcut::Retry);
    second.lose();
    first.press(desk::Msg::PlayHere);
    assert_ne!(first.status(), Status::Playing);
    assert_eq!(first.outcomes(), [Outcome::Abandoned, Outcome::Lost]);
}

#[test]
fn a_game_that_is_put_aside_can_be_played_in_another_tab() {
    let (first, second) = two_tabs(1);
    first.key(Shortcut::NewGame);
    second.press(desk::Msg::PlayHere);
    assert!(!first.has_aside());
    first.begin();
    second.win();
    assert_eq!(first.outcomes(), [Outcome::Won]);
}

#[test]
fn a_loss_that_was_too_slow_to_be_saved_still_keeps_the_game_from_ranking() {
    let (first, second) = two_tabs(1);
    first.browser.set_disk(Disk::Slow);
    first.flag(first.mines()[1]);
    first.lose();
    first.kill();
    second.browser.set_disk(Disk::Sound);
    second.win();
    assert_eq!(second.stats(Kind::Classic), (0, 0));
}

#[test]
fn options_and_results_reach_the_other_tab() {
    let (first, second) = two_tabs(1);
    second.visit("/progress");
    first.set(|settings| settings.language = "zh".into());
    second.set(|settings| settings.sound = true);
    first.win();
    assert_eq!(second.app().shared().history.games().len(), 1);
    assert_eq!((first.settings(), first.settings().sound), (second.settings(), true));
    second.visit("/nowhere");
    assert!(!second.notice().is_ascii());
}

#[test]
fn a_tab_that_is_slow_to_start_has_the_options_as_they_are_by_then() {
    let first = Tab::new();
    first.browser.set_disk(Disk::Slow);
    let second = first.browser.open("");
    first.set(|settings| settings.sound = true);
    first.browser.set_disk(Disk::Sound);
    assert!(second.settings().sound);
}
