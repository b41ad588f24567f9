//! The statistics and the history.

use saolei_app::activities::progress::Msg;
use saolei_app::context::Popup;
use saolei_app::input::Shortcut;
use saolei_app::record::{Category, Kind, Mode};
use saolei_app::route::{self, Route};
use saolei_rules::Level;

use crate::browser::Tab;

#[test]
fn the_worked_example_comes_out_as_it_is_written() {
    let tab = Tab::new();
    for seconds in [40, 35, 0, 0, 0, 50] {
        tab.key(Shortcut::NewGame);
        if seconds > 0 { tab.win_in(seconds) } else { tab.lose() }
    }
    tab.key(Shortcut::Statistics);
    let tab = tab.reload();
    let app = tab.app();
    let stats = app.shared().history.stats(Category::new(Level::BEGINNER, Kind::Classic), 0);
    assert_eq!((stats.played, stats.won, stats.win_rate()), (6, 3, Some(0.5)));
    assert_eq!((stats.longest_winning, stats.longest_losing, stats.streak), (2, 3, 1));
    assert!(stats.best.iter().map(|best| best.facts.time_ms / 1000).eq([35, 40, 50]));
}

#[test]
fn a_reset_asks_first_and_keeps_the_games() {
    let tab = Tab::new();
    tab.win();
    tab.pop_up(Popup::ConfirmReset);
    tab.back();
    assert_eq!(tab.stats(Kind::Classic), (1, 1));
    tab.reset_statistics();
    tab.key(Shortcut::NewGame);
    tab.lose();
    assert_eq!((tab.stats(Kind::Classic), tab.games().len()), ((1, 0), 2));
}

#[test]
fn the_statistics_open_on_the_table_of_the_latest_game() {
    let tab = Tab::new();
    tab.toggle_mode(Mode::Fair);
    assert_eq!(
        tab.app().activities().progress.usual_table(route::Tab::Statistics, tab.app().shared()),
        Category::new(Level::BEGINNER, Kind::Fair)
    );
    tab.go_to_daily();
    tab.win();
    assert_eq!(
        tab.app().activities().progress.usual_table(route::Tab::Statistics, tab.app().shared()),
        Category::new(Level::BEGINNER, Kind::Daily)
    );
}

#[test]
fn the_list_is_as_it_was_after_a_replay_and_starts_again_for_another_filter() {
    let tab = Tab::new();
    tab.lose();
    tab.visit("/progress/history");
    tab.progress(Msg::ShowMore);
    tab.go(Route::Replay(tab.games()[0].facts.id));
    tab.back();
    assert_eq!(tab.app().activities().progress.listed(), 60);
    tab.visit("/progress/history/expert");
    assert_eq!(tab.app().activities().progress.listed(), 30);
}

#[test]
fn the_spreadsheet_has_the_listed_games_with_local_dates() {
    let tab = Tab::new();
    tab.browser.utc_offset.set(13 * 3_600_000);
    tab.lose();
    tab.key(Shortcut::Retry);
    tab.win();
    tab.choose_level(Level::EXPERT);
    tab.lose();
    tab.visit("/progress/history/beginner");
    tab.progress(Msg::ExportTable);
    let (name, table) = tab.browser.download();
    let table = String::from_utf8(table).unwrap();
    let rows = Vec::from_iter(table.lines().skip(1));
    assert_eq!((name.as_str(), rows.len()), ("saolei-history-2026-02-01.csv", 2));
    assert!(rows[0].starts_with("2026-02-01 01:00:00,beginner,9,9,10,classic,,lost,"));
    assert!(rows[1].contains(",classic,retried,won,1."));
}
