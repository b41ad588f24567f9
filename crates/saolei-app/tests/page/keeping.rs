//! Storage that is blocked, full, damaged, or may be deleted.

use saolei_app::app::Msg;
use saolei_app::context::Offer;
use saolei_app::input::Shortcut;
use saolei_app::platform::{Span, Store};
use saolei_app::record::{Help, Kind, Mode, Outcome};
use saolei_app::route::Route;
use saolei_rules::Status;

use crate::browser::{Browser, Disk, Tab};

#[test]
fn with_storage_blocked_the_visit_has_a_history_and_a_backup() {
    let browser = Browser::new();
    browser.set_disk(Disk::Blocked);
    let tab = browser.open("");
    assert!(tab.notice().starts_with("This browser is blocking storage") && tab.app().is_unsaved());
    tab.send(Msg::DismissNotice);
    tab.win();
    tab.toggle_mode(Mode::Fair);
    assert_eq!((tab.outcomes(), tab.notice()), (vec![Outcome::Won], String::new()));
    let other = Browser::seeded(2).open("");
    other.import(&[("a.saolei", &tab.back_up())]);
    assert_eq!(other.games(), tab.games());
}

#[test]
fn games_that_end_while_storage_fails_are_stored_once_it_works() {
    for disk in [Disk::Full, Disk::Closed] {
        let tab = Tab::new();
        tab.browser.set_disk(disk);
        tab.win();
        assert!(tab.notice().contains("not being saved") && tab.app().is_unsaved());
        tab.key(Shortcut::NewGame);
        tab.begin();
        tab.browser.set_disk(Disk::Sound);
        tab.wait(1500);
        assert_eq!((tab.notice(), tab.app().is_unsaved()), (String::new(), false));
        let tab = tab.crash_and_reload();
        assert_eq!((tab.status(), tab.stats(Kind::Classic)), (Status::Playing, (1, 1)));
    }
}

#[test]
fn a_finished_game_is_stored_once_there_is_room_though_nothing_more_is_played() {
    let tab = Tab::new();
    tab.browser.set_disk(Disk::Full);
    tab.win();
    tab.wait(20_000);
    tab.browser.set_disk(Disk::Sound);
    tab.wait(20_000);
    assert!(!tab.app().is_unsaved());
    assert_eq!(tab.crash_and_reload().stats(Kind::Classic), (1, 1));
}

#[test]
fn a_paused_game_that_could_not_be_saved_is_saved_as_the_page_goes() {
    let tab = Tab::new();
    tab.browser.set_disk(Disk::Full);
    tab.begin();
    tab.key(Shortcut::Pause);
    tab.browser.set_disk(Disk::Sound);
    assert_eq!(tab.reload().status(), Status::Playing);
}

#[test]
fn a_game_that_full_storage_has_refused_has_its_replay_and_goes_into_a_backup() {
    let tab = Tab::new();
    tab.browser.set_disk(Disk::Full);
    tab.win();
    tab.go(Route::Replay(tab.record().facts.id));
    assert!(tab.app().activities().replay.watching().is_some());
    let other = Browser::seeded(2).open("");
    other.import(&[("a.saolei", &tab.back_up())]);
    assert_eq!(other.outcomes(), [Outcome::Won]);
}

#[test]
fn what_full_storage_forgets_of_a_game_still_keeps_it_from_ranking() {
    for spoil in [Tab::lose, |tab: &Tab| tab.take(Help::Hint)] {
        let tab = Tab::new();
        tab.begin();
        tab.browser.set_disk(Disk::Full);
        spoil(&tab);
        let tab = tab.reload();
        tab.browser.set_disk(Disk::Sound);
        tab.win();
        assert_eq!(tab.stats(Kind::Classic), (0, 0));
    }
}

#[test]
fn a_damaged_record_is_set_aside_and_the_rest_stay() {
    let tab = Tab::new();
    for _ in 0..2 {
        tab.win();
        tab.key(Shortcut::NewGame);
    }
    let database = &tab.browser.clone().database;
    database.put(&database.entries(Span::All(Store::Games))[0].0, b"damaged");
    database.put(&database.entries(Span::List("summaries 2"))[0].0, b"so is this");
    let tab = tab.reload();
    assert_eq!(tab.outcomes(), [Outcome::Won]);
    assert_eq!(tab.notice(), "A damaged record was set aside. Your other games are safe.");
    assert_eq!(database.entries(Span::All(Store::SetAside))[0].1, b"damaged");
}

#[test]
fn a_game_whose_head_is_damaged_comes_back() {
    let tab = Tab::new();
    tab.begin();
    tab.key(Shortcut::Pause);
    let database = &tab.browser.clone().database;
    database.put(&database.entries(Span::List("saved"))[0].0, b"damaged");
    assert_eq!(tab.crash_and_reload().status(), Status::Playing);
}

#[test]
fn the_player_is_told_once_that_the_browser_may_delete_their_games() {
    let tab = Tab::new();
    tab.browser.grants_persistence.set(false);
    tab.lose();
    assert_eq!(tab.notice(), "");
    tab.key(Shortcut::NewGame);
    tab.win();
    assert_eq!(tab.app().notice().unwrap().offers, [Offer::Install, Offer::BackUp]);
    tab.send(Msg::Accept(Offer::BackUp));
    assert_eq!(tab.browser.download().0, "saolei-backup-2026-01-31.saolei");
    let tab = tab.reload();
    tab.key(Shortcut::NewGame);
    tab.win();
    assert_eq!(tab.notice(), "");
}

#[test]
fn storage_that_is_persistent_needs_no_warning() {
    let tab = Tab::new();
    tab.win();
    assert_eq!((tab.notice(), tab.settings().told_of_eviction), (String::new(), false));
}
