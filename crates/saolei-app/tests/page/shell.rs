//! Addresses, dialogs and notices.

use saolei_app::context::{Effect, Popup};
use saolei_app::dialogs::{Dialog, Msg};
use saolei_app::input::{BoardInput, Field, Shortcut};
use saolei_app::record::{Help, Kind, Mode};
use saolei_app::route::{Place, Route};
use saolei_rules::{Cell, FirstClick, Status, Tile};

use crate::browser::{Browser, Disk, HAS_REST, Health, Tab, hold_rest};
use crate::driver::link;

#[test]
fn every_place_survives_a_reload_and_back_and_forward_lead_through_them() {
    let mut tab = Tab::new();
    let mut addresses = Vec::new();
    for place in Place::ALL {
        tab.go(place.route());
        tab = tab.reload();
        assert_eq!(tab.app().route().place(), place);
        addresses.push(tab.app().route().clone());
    }
    for route in addresses.iter().rev().skip(1) {
        tab.back();
        assert_eq!(tab.app().route(), route);
    }
    tab.forward();
    assert_eq!(*tab.app().route(), Route::Daily);
}

#[test]
fn a_broken_address_is_named_and_leaves_the_game_as_it_was() {
    let tab = Tab::new();
    tab.begin();
    for (address, said) in [("b=3&m=zz", "That link is broken"), ("/x", "Saolei has no page")] {
        tab.visit(address);
        assert!(tab.notice().starts_with(said));
        assert_eq!((tab.address(), tab.status()), (String::new(), Status::Playing));
        let opened = Browser::new().open(address);
        assert!(opened.notice().starts_with(said) && opened.address().is_empty());
    }
}

#[test]
fn a_dialog_stops_the_clock_takes_the_keys_and_closes_on_back() {
    let tab = Tab::new();
    tab.begin();
    let tiles = tab.tiles();
    for popup in [Popup::Menu, Popup::Options, Popup::Help, Popup::Custom, Popup::Open] {
        tab.pop_up(popup);
        tab.wait(3000);
        tab.key(Shortcut::NewGame);
        tab.back();
        assert!(tab.app().dialog().is_none());
    }
    assert_eq!(tab.tiles(), tiles);
    tab.win_in(1);
    assert_eq!((tab.seconds(), tab.stats(Kind::Classic)), (1, (1, 1)));
}

/// Fills in Custom and presses Start. Gives the error, if there is one.
fn custom(tab: &Tab, typed: [&str; 3]) -> Option<(Field, String)> {
    tab.pop_up(Popup::Custom);
    for (field, text) in Field::ALL.into_iter().zip(typed) {
        tab.in_dialog(Msg::TypeField(field, text.into()));
    }
    tab.in_dialog(Msg::Submit);
    let app = tab.app();
    let Dialog::Custom(form) = app.dialog()? else { panic!("another dialog is open") };
    form.error(app.shared()).map(|(field, why)| (field, app.shared().words.say(&why)))
}

fn caveat(tab: &Tab) -> String {
    let app = tab.app();
    let caveat = tab.table().caveat(app.shared());
    caveat.map(|caveat| app.shared().words.say(&caveat)).unwrap_or_default()
}

#[test]
fn with_no_guess_on_custom_refuses_what_the_first_click_would() {
    let tab = Tab::new();
    assert_eq!(custom(&tab, ["300", "２", " 9 "]), None);
    tab.toggle_mode(Mode::NoGuess);
    assert!(caveat(&tab).starts_with("A no-guess board can be at most 250×250"));
    let said = "With No-guess on, Width must be a whole number from 2 to 250.";
    assert_eq!(custom(&tab, ["1,000", "1000", "9"]), Some((Field::Width, said.into())));
    assert_eq!(custom(&tab, ["9", "9", "73"]).unwrap().0, Field::Mines);
}

#[test]
fn a_board_too_crowded_for_an_opening_says_so() {
    let tab = Tab::new();
    tab.set(|settings| settings.first_click = FirstClick::Safe);
    assert_eq!((custom(&tab, ["9", "9", "76"]), caveat(&tab)), (None, String::new()));
    tab.set(|settings| settings.first_click = FirstClick::Opening);
    assert!(caveat(&tab).starts_with("These mines leave no room for an opening"));
    tab.click(Cell::new(4, 4));
    assert_eq!((tab.mines().len(), tab.record().facts.first_click), (76, Some(FirstClick::Safe)));
}

#[test]
fn focus_goes_to_the_board_after_play_again_resume_and_customs_start() {
    let tab = Tab::new();
    let is_focused = || tab.effects().iter().any(|effect| matches!(effect, Effect::FocusBoard));
    tab.key(Shortcut::NewGame);
    assert!(is_focused());
    tab.begin();
    tab.key(Shortcut::Pause);
    assert!(!is_focused());
    tab.key(Shortcut::Pause);
    assert!(is_focused());
    custom(&tab, ["9", "9", "20"]);
    assert!(is_focused());
}

#[test]
fn the_example_in_help_is_a_board_of_its_own() {
    let tab = Tab::new();
    tab.key(Shortcut::Help);
    let mine = Cell::new(1, 0);
    for (message, tile) in [
        (Msg::Example(BoardInput::Tap(mine)), Tile::Exploded),
        (Msg::RestartExample, Tile::Covered),
    ] {
        tab.in_dialog(message);
        let app = tab.app();
        let Some(Dialog::Help(example)) = app.dialog() else { panic!("Help is not open") };
        assert_eq!((example.scene().face)(mine).tile, tile);
    }
    assert_eq!((tab.status(), tab.games()), (Status::Ready, vec![]));
}

#[test]
fn the_open_dialog_stays_for_bad_text_and_closes_for_good() {
    let tab = Tab::new();
    tab.pop_up(Popup::Open);
    let board = link(&["*..", "..."]);
    for (text, is_refused) in [("hello", true), (&board, false)] {
        tab.in_dialog(Msg::TypeText(text.into()));
        tab.in_dialog(Msg::Submit);
        assert_eq!(tab.notice().starts_with("Could not open the pasted text"), is_refused);
        assert_eq!(tab.app().dialog().is_some(), is_refused);
    }
    assert_eq!(tab.address(), board);
}

#[test]
fn a_notice_ends_with_its_cause() {
    let tab = Tab::new();
    tab.begin();
    tab.browser.set_workers(Health::Failing);
    tab.take(Help::Hint);
    tab.wait(60_000);
    assert!(tab.notice().starts_with("The solver could not run"));
    tab.browser.set_workers(Health::Sound);
    tab.take(Help::Hint);
    assert_eq!(tab.notice(), "");

    tab.visit("/x");
    tab.go(Route::Learn);
    assert_eq!(tab.notice(), "");
    tab.go(Route::Play);
    tab.copy_link();
    tab.wait(6000);
    assert_eq!(tab.notice(), "");
}

#[test]
fn a_notice_about_one_game_does_not_stay_for_the_next() {
    let tab = Tab::new();
    tab.toggle_mode(Mode::NoGuess);
    tab.choose_level("300x2/9".parse().unwrap());
    tab.click(Cell::new(0, 0));
    assert!(tab.notice().contains("250"), "{}", tab.notice());
    tab.toggle_mode(Mode::NoGuess);
    assert_eq!(tab.notice(), "");
}

#[test]
fn failing_storage_is_told_of_once_and_not_at_every_move() {
    let tab = Tab::new();
    tab.browser.set_disk(Disk::Full);
    tab.begin();
    tab.go(Route::Learn);
    assert!(tab.notice().starts_with("Storage is full"));
    tab.send(saolei_app::app::Msg::DismissNotice);
    tab.go(Route::Play);
    tab.win();
    assert_eq!((tab.notice(), tab.app().is_unsaved()), (String::new(), true));
}

#[test]
fn a_language_that_cannot_be_fetched_is_told_of_until_one_can() {
    let tab = Tab::new();
    tab.browser.is_online.set(false);
    tab.set(|settings| settings.language = "zh".into());
    assert!(tab.notice().starts_with("That language could not be loaded"));
    tab.browser.is_online.set(true);
    tab.set(|settings| settings.language = "en".into());
    assert_eq!(tab.notice(), "");
}

#[test]
fn a_hint_whose_wording_cannot_be_fetched_costs_nothing_and_comes_at_the_next_try() {
    let tab = Tab::new();
    tab.begin();
    HAS_REST.set(false);
    tab.take(Help::Hint);
    assert!(tab.notice().contains("solver"), "{}", tab.notice());
    assert_eq!(tab.table().session().facts().help, None);
    HAS_REST.set(true);
    tab.take(Help::Hint);
    assert_eq!(tab.table().session().facts().help, Some(Help::Hint));
    assert_eq!(tab.notice(), "");
}

#[test]
fn a_hint_whose_wording_is_late_is_shown_only_if_the_board_is_still_the_same() {
    for moves_on in [false, true] {
        let (tab, held) = (Tab::new(), hold_rest());
        tab.begin();
        tab.take(Help::Hint);
        assert_eq!(tab.table().session().facts().help, None);
        if moves_on {
            tab.step();
        }
        drop(held);
        tab.wait(1);
        assert_eq!(tab.table().session().facts().help, (!moves_on).then_some(Help::Hint));
    }
}

#[test]
fn a_slow_download_is_told_of_while_something_waits_for_it() {
    for moves_on in [false, true] {
        let (tab, held) = (Tab::new(), hold_rest());
        tab.begin();
        tab.take(Help::Hint);
        tab.wait(1000);
        assert_eq!(tab.notice(), "");
        if moves_on {
            tab.step();
        }
        tab.wait(1500);
        assert_eq!(tab.notice().contains("still downloading"), !moves_on);
        drop(held);
        tab.wait(1);
        assert_eq!(tab.notice(), "");
    }
}

#[test]
fn the_history_is_read_while_the_code_that_shows_it_is_on_its_way() {
    let (tab, _held) = (Tab::new(), hold_rest());
    tab.go(Route::Learn);
    assert!(!tab.app().shared().history.is_loaded());
    tab.key(Shortcut::Statistics);
    assert!(tab.app().shared().history.is_loaded());
    assert_eq!(tab.app().route(), &Route::Play);
}

#[test]
fn a_verdict_whose_wording_cannot_be_fetched_can_be_asked_for_again() {
    let tab = Tab::new();
    tab.begin();
    HAS_REST.set(false);
    tab.lose();
    assert!(tab.table().is_unjudged());
    HAS_REST.set(true);
    tab.at_table(saolei_app::table::Msg::TryAgain);
    assert!(!tab.table().is_unjudged() && tab.table().cause().is_some());
}

#[test]
fn a_new_game_takes_back_the_address_of_a_place_that_is_still_on_its_way() {
    let (tab, held) = (Tab::new(), hold_rest());
    tab.visit(&Route::Learn.to_string());
    tab.key(Shortcut::NewGame);
    drop(held);
    tab.wait(1);
    assert_eq!((tab.address(), tab.app().route().place()), (String::new(), Place::Play));
}

#[test]
fn a_place_that_cannot_be_fetched_leaves_the_game_playing_and_opens_at_the_next_try() {
    let tab = Tab::new();
    tab.begin();
    HAS_REST.set(false);
    tab.visit(&Route::Learn.to_string());
    assert!(tab.notice().starts_with("That part of Saolei could not be loaded"));
    assert_eq!((tab.address(), tab.table().veil()), (String::new(), None));
    HAS_REST.set(true);
    tab.go(Route::Learn);
    assert_eq!((tab.app().route().place(), tab.notice()), (Place::Learn, String::new()));
}
