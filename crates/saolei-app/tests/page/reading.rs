//! The history is read as the page starts, while games go on here and in other tabs.

use futures_util::future::join;
use saolei_app::activities::progress::Msg;
use saolei_app::platform::{Key, Span, Store};
use saolei_app::record::{Facts, Mode, Origin, Record, Summary};
use saolei_app::storage::Finished;
use saolei_app::stored::Stored;
use saolei_rules::Level;

use crate::browser::{Browser, Disk, Tab};
use crate::season::{SPRING, win};

const SUMMARIES: Span = Span::List("summaries 2");

fn record(id: u64) -> Record {
    let facts = Facts {
        date: SPRING + id as i64,
        time_ms: 9000,
        ..Facts::new(id, Level::BEGINNER, Mode::Classic, Origin::Fresh)
    };
    Record { facts, start: None, recording: win(0, 9).recording() }
}

/// Adds a game without its summary, as an earlier release does.
fn store(browser: &Browser, id: u64) {
    browser.database.put(&Key::Name(Store::Games, format!("{id:016x}")), &record(id).encode());
}

fn upgraded(games: u64) -> Browser {
    let browser = Browser::new();
    (1..=games).for_each(|id| store(&browser, id));
    browser
}

/// How many games the tab has, without being asked to read them.
fn known(tab: &Tab) -> usize {
    tab.app().shared().history.games().len()
}

fn summarised(browser: &Browser) -> usize {
    let blocks = browser.database.entries(SUMMARIES);
    blocks.iter().map(|(_, block)| Vec::<Summary>::decode(block).unwrap().len()).sum()
}

#[test]
fn a_history_of_several_slices_is_whole_even_if_its_last_block_is_damaged() {
    let browser = upgraded(8300);
    let tab = browser.open("");
    tab.wait(100);
    assert_eq!((known(&tab), summarised(&browser)), (8300, 8300));
    let (last, _) = browser.database.entries(SUMMARIES).pop().unwrap();
    browser.database.put(&last, b"damaged");
    let tab = tab.reload();
    tab.wait(100);
    assert_eq!((known(&tab), summarised(&browser)), (8300, 8300));
}

#[test]
fn a_deletion_in_another_tab_during_the_first_reading_is_heard() {
    let browser = upgraded(3);
    let other = browser.open("/progress/history");
    other.wait(100);
    // Records without summaries make the reading long.
    (4..=40).for_each(|id| store(&browser, id));
    let tab = browser.open("");
    browser.set_disk(Disk::Slow);
    tab.wait(100);
    other.progress(Msg::Delete(1));
    browser.set_disk(Disk::Sound);
    assert_eq!(known(&tab), 39);
}

#[test]
fn summaries_that_were_derived_while_a_game_was_added_are_stored_once() {
    let browser = upgraded(300);
    let tab = browser.open("");
    let (storage, game) = (tab.app().shared().io.storage.clone(), [Finished::of(&record(301))]);
    tab.page.spawn(Box::pin(async move {
        let (read, added) = join(storage.summaries(), storage.add(&game)).await;
        assert_eq!((read.unwrap().len(), added), (301, Ok(())));
    }));
    browser.settle();
    assert_eq!(summarised(&browser), 301);
}

#[test]
fn damage_that_the_first_reading_met_is_still_told_of_in_the_next_place() {
    let browser = upgraded(1);
    browser.database.put(&Key::Name(Store::Games, format!("{:016x}", 2)), b"damaged");
    let tab = browser.open("");
    tab.wait(100);
    tab.visit("/progress/history");
    assert!(tab.notice().starts_with("A damaged record was set aside"), "{}", tab.notice());
}

#[test]
fn each_visit_finds_the_games_that_the_first_release_has_added() {
    let browser = upgraded(1);
    let tab = browser.open("");
    tab.wait(100);
    tab.visit("/progress");
    store(&browser, 2);
    tab.visit("");
    tab.visit("/progress");
    assert_eq!(known(&tab), 2);
}

#[test]
fn a_long_history_is_shown_at_once_and_then_held_against_the_records() {
    let browser = upgraded(1100);
    let tab = browser.open("/progress");
    assert_eq!(tab.games().len(), 1100);
    store(&browser, 1101);
    assert_eq!(known(&tab.reload()), 1101);
}
