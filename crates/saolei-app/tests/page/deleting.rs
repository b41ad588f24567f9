//! Deleting games, and taking that back.

use saolei_app::activities::progress::{Msg, deleting};
use saolei_app::input::Shortcut;
use saolei_app::platform::{Span, Store};
use saolei_app::record::{Category, Kind, Record};
use saolei_app::route::Route;
use saolei_app::stored::Stored;
use saolei_rules::Level;

use crate::browser::{Browser, DAY_MS, Disk, Tab};
use crate::season::{best_time, import, listed, mei, win};

fn delete_listed(tab: &Tab, detail: &str) {
    listed(tab, detail);
    tab.progress(Msg::DeleteListed);
}

fn undoable(tab: &Tab) -> Option<(u32, u32)> {
    tab.app().activities().progress.deleting().latest()
}

fn undo(tab: &Tab) {
    tab.progress(Msg::Deleting(deleting::Msg::Undo(undoable(tab).unwrap().0)));
}

fn finalise(tab: &Tab) {
    tab.progress(Msg::Deleting(deleting::Msg::Finalise));
}

/// How many events each stored record has.
fn stored(tab: &Tab) -> Vec<usize> {
    let records = tab.browser.database.entries(Span::All(Store::Games));
    records.iter().map(|(_, bytes)| Record::decode(bytes).unwrap().recording.events.len()).collect()
}

/// Windows 7's figures, and the best times.
fn statistics(tab: &Tab) -> ([u32; 4], i32, Vec<u32>) {
    tab.games();
    let app = tab.app();
    let stats = app.shared().history.stats(Category::new(Level::BEGINNER, Kind::Classic), 0);
    let best = stats.best.iter().map(|game| game.facts.time_ms / 1000).collect();
    ([stats.played, stats.won, stats.longest_winning, stats.longest_losing], stats.streak, best)
}

#[test]
fn a_damaged_deletion_is_set_aside_with_a_message() {
    let tab = mei(&[win(0, 5), win(1, 6)]);
    tab.progress(Msg::Delete(tab.games()[0].facts.id));
    let database = &tab.browser.database;
    let (key, mut value) = database.entries(Span::List("bin")).remove(0);
    value[2] ^= 1;
    database.put(&key, &value);
    let tab = tab.browser.open("/progress/history");
    assert!(tab.notice().starts_with("A damaged record was set aside"), "{}", tab.notice());
    assert_eq!((tab.games().len(), database.entries(Span::List("bin"))), (2, vec![]));
    assert_eq!(database.entries(Span::All(Store::SetAside)).len(), 1);
}

#[test]
fn deletions_are_undone_last_first_in_any_tab_and_after_a_reload() {
    let tab = mei(&[win(0, 5), win(1, 6), win(2, 7)]);
    let other = tab.browser.open("/progress/history");
    tab.progress(Msg::Delete(tab.games()[0].facts.id));
    assert_eq!(best_time(&other), Some(6));
    delete_listed(&tab, "all/all/time=6..");
    let tab = tab.reload();
    assert_eq!((listed(&tab, ""), undoable(&tab).unwrap().1), (vec![], 2));
    undo(&other);
    assert_eq!((listed(&tab, ""), undoable(&tab).unwrap().1), (vec![7, 6], 1));
    let number = undoable(&tab).unwrap().0;
    undo(&tab);
    assert_eq!((best_time(&other), undoable(&other)), (Some(5), None));
    other.progress(Msg::Deleting(deleting::Msg::Undo(number)));
    assert_eq!(other.notice(), "That deletion has been undone or made final already.");
}

#[test]
fn a_deletion_is_final_after_a_day() {
    let tab = mei(&[win(0, 5), win(1, 6), win(2, 7)]);
    delete_listed(&tab, "all/all/time=5");
    tab.browser.suspend(DAY_MS / 2);
    delete_listed(&tab, "all/all/time=6");
    tab.browser.suspend(DAY_MS / 2);
    let tab = tab.reload();
    assert_eq!(stored(&tab).len(), 2);
    undo(&tab);
    assert_eq!((listed(&tab, ""), undoable(&tab)), (vec![7, 6], None));
}

#[test]
fn the_statistics_stay_as_they_were_here_and_in_a_backup() {
    let tab = Tab::new();
    for seconds in [4, 3, 0, 0, 0, 5] {
        tab.key(Shortcut::NewGame);
        if seconds > 0 { tab.win_in(seconds) } else { tab.lose() }
    }
    let (counts, whole) = (([6, 3, 2, 3], 1), tab.back_up());
    delete_listed(&tab, "all/all/lost");
    delete_listed(&tab, "all/all/time=3..3.9");
    for is_final in [false, true] {
        let restored = Browser::seeded(2).open("");
        restored.import(&[("a.saolei", &tab.back_up())]);
        assert!(restored.notice().ends_with("Games added: 2. Already here: 0."));
        for tab in [&tab, &restored] {
            assert_eq!((statistics(tab), tab.games().len()), ((counts.0, counts.1, vec![4, 5]), 2));
        }
        assert_eq!(
            stored(&tab).iter().filter(|&&events| events == 0).count(),
            if is_final { 4 } else { 0 }
        );
        finalise(&tab);
    }
    tab.import(&[("whole.saolei", &whole)]);
    assert_eq!((statistics(&tab), tab.games().len()), ((counts.0, counts.1, vec![3, 4, 5]), 6));
}

#[test]
fn a_deleted_game_that_is_still_on_the_table_is_not_filed_again() {
    let tab = Tab::new();
    tab.go_to_daily();
    tab.win();
    delete_listed(&tab, "");
    finalise(&tab);
    let tab = tab.reload();
    tab.go_to_daily();
    assert_eq!((tab.games(), tab.stats(Kind::Daily)), (vec![], (1, 1)));
    assert_eq!(tab.app().shared().history.streak(Level::BEGINNER, tab.browser.today()).days, 1);
    tab.go(Route::Replay(tab.record().facts.id));
    assert!(tab.app().activities().replay.watching().is_none());
}

#[test]
fn a_deleted_file_can_be_imported_again() {
    for is_final in [false, true] {
        let tab = mei(&[win(0, 5), win(1, 6)]);
        delete_listed(&tab, "");
        if is_final {
            finalise(&tab);
        }
        import(&tab, &[win(0, 5)]);
        assert_eq!(tab.notice(), "Games added: 1. Already here: 0. Files not read: 0.");
        finalise(&tab);
        assert_eq!((listed(&tab, ""), stored(&tab).len()), (vec![5], 1));
    }
}

#[test]
fn a_hidden_copy_goes_with_its_game() {
    let (phone, tab) = (Browser::seeded(2).open(""), Tab::new());
    phone.win();
    tab.import(&[("a.evf", &phone.export(phone.record(), saolei_api::files::Format::Evf))]);
    tab.import(&[("phone.saolei", &phone.back_up())]);
    delete_listed(&tab, "");
    assert_eq!((tab.games(), undoable(&tab).unwrap().1), (vec![], 1));
}

#[test]
fn a_bin_can_be_emptied_when_storage_has_filled_since() {
    let tab = mei(&[win(0, 5), win(1, 6)]);
    delete_listed(&tab, "all/all/time=5");
    tab.browser.set_disk(Disk::Full);
    finalise(&tab);
    assert_eq!((listed(&tab, ""), stored(&tab).len(), undoable(&tab)), (vec![6], 1, None));
}

#[test]
fn a_deleted_loss_comes_back_from_a_backup_counting_as_it_did() {
    let (tab, other) = (Tab::new(), Browser::seeded(2).open(""));
    tab.lose();
    other.import(&[("a.saolei", &tab.back_up())]);
    other.wait(60_000);
    other.reset_statistics();
    delete_listed(&tab, "");
    tab.import(&[("b.saolei", &other.back_up())]);
    assert_eq!((tab.games().len(), tab.stats(Kind::Classic)), (1, (1, 0)));
}

#[test]
fn full_storage_asks_before_it_deletes_without_an_undo() {
    let tab = mei(&[win(0, 5), win(1, 6)]);
    tab.browser.set_disk(Disk::Full);
    delete_listed(&tab, "all/all/time=5");
    assert_eq!(
        (tab.app().activities().progress.deleting().no_room(), stored(&tab).len()),
        (Some(1), 2)
    );
    finalise(&tab);
    assert_eq!((listed(&tab, ""), stored(&tab).len()), (vec![6], 1));
}
