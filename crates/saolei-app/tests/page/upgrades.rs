//! What earlier releases stored is taken up, and what later ones stored is left alone.

use saolei_app::context::Intent;
use saolei_app::input::Shortcut;
use saolei_app::platform::{Key, Note, Span, Store};
use saolei_app::record::{Help, Outcome, Record, fingerprint};
use saolei_app::route::Route;
use saolei_app::stored::Stored;
use saolei_app::stored::backup::SIGNATURE;
use saolei_app::table::Veil;
use saolei_rules::{Cell, Status, Tile};

use crate::browser::{Browser, DAY_MS, Tab};

const NEWER: &str = "Some of your data was saved by a newer version";

fn old(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// `value` with other bytes at `place`, and a sound checksum.
fn resealed(value: &[u8], place: usize, bytes: &[u8]) -> Vec<u8> {
    let mut value = value[..value.len() - 4].to_vec();
    value.splice(place..=place, bytes.iter().copied());
    value.extend((fingerprint(value.iter().copied()) as u32).to_le_bytes());
    value
}

pub fn newer(value: &[u8]) -> Vec<u8> {
    resealed(value, 0, &[200])
}

/// Stores the sample saved game, as the game `id`.
fn put_old_save(browser: &Browser, name: &str, id: u8, age_ms: i64) {
    let database = &browser.database;
    let record = resealed(&old("journal-0.bin"), 1, &[id]);
    database.put(&Key::Item(name.into(), 0), &record);
    database.put(&Key::Item(name.into(), 1), &old("journal-1.bin"));
    database
        .put(&Key::Name(Store::OldSaves, name.into()), &(browser.date() - age_ms).to_le_bytes());
}

#[test]
fn an_old_saved_game_comes_back_as_it_was() {
    let browser = Browser::new();
    browser.suspend(400 * DAY_MS);
    put_old_save(&browser, "one", 77, DAY_MS);
    browser.notes.borrow_mut().insert(Note::OldHelped, "5 77".into());
    let tab = browser.open("").reload();
    assert_eq!((tab.table().veil(), tab.seconds()), (Some(Veil::Paused), 1));
    tab.key(Shortcut::Pause);
    assert_eq!(tab.tile(Cell::new(0, 0)), Tile::Question);
    assert_eq!(tab.record().facts.help, Some(Help::Unnamed));
    assert_eq!(browser.database.entries(Span::All(Store::OldSaves)), []);
    assert_eq!(browser.database.entries(Span::List("one")), []);
}

#[test]
fn a_tab_takes_up_its_own_old_game_and_a_new_tab_the_latest() {
    for (own, id) in [("", 2), ("older", 1)] {
        let browser = Browser::new();
        browser.suspend(400 * DAY_MS);
        put_old_save(&browser, "later", 2, 1000);
        put_old_save(&browser, "older", 1, 9000);
        let tab = browser.open_with("", [(Note::OldJournal, own.into())]);
        assert_eq!((tab.record().facts.id, tab.status()), (id, Status::Playing));
        assert_eq!(browser.database.entries(Span::List("saved")).len(), 2);
    }
}

#[test]
fn an_old_history_and_an_old_backup_are_whole() {
    let (browser, key) = (Browser::new(), Key::Name(Store::Games, format!("{:016x}", 77)));
    browser.database.put(&key, &old("record.bin"));
    let (upgraded, restored) = (browser.open(""), Tab::new());
    restored.import(&[("old.saolei", &old("backup.saolei"))]);
    assert_eq!(restored.settings().player, "扫雷 = Saolei");
    for tab in [upgraded, restored] {
        assert_eq!(tab.outcomes(), [Outcome::Lost]);
        tab.go(Route::Replay(77));
        let app = tab.app();
        let watched = app.activities().replay.watching().unwrap().record();
        assert_eq!(Ok(&**watched), Record::decode(&old("record.bin")).as_ref());
    }
}

#[test]
fn a_newer_record_is_left_alone_and_the_rest_are_listed() {
    let tab = Tab::new();
    tab.win();
    let (key, value) = (Key::Name(Store::Games, format!("{:016x}", 77)), newer(&old("record.bin")));
    tab.browser.database.put(&key, &value);
    assert_eq!(tab.outcomes(), [Outcome::Won]);
    assert!(tab.notice().starts_with(NEWER));
    tab.go(Route::Replay(77));
    tab.intend(Intent::BackUp);
    assert!(tab.notice().starts_with(NEWER) && tab.browser.downloads.borrow().is_empty());
    assert_eq!(tab.browser.database.get(&key), Some(value));
}

#[test]
fn a_saved_game_with_any_newer_part_is_left_alone() {
    for part in 0..3 {
        let browser = Browser::new();
        let tab = browser.open("/daily/2026-01-31/beginner");
        tab.begin();
        tab.close();
        let mut saved = browser.database.entries(Span::List("saved"));
        let Key::Item(_, journal) = saved[0].0 else { panic!("a head is in a list") };
        saved.extend(browser.database.entries(Span::List(&format!("journal {journal:08x}"))));
        saved[part].1 = newer(&saved[part].1);
        browser.database.put(&saved[part].0, &saved[part].1);

        browser.suspend(40 * DAY_MS);
        let tab = browser.open("/daily/2026-01-31/beginner");
        assert!(tab.notice().starts_with(NEWER));
        tab.win();
        tab.key(Shortcut::Retry);
        assert!(saved.iter().all(|(key, value)| browser.database.get(key).as_ref() == Some(value)));
        assert_eq!(browser.database.entries(Span::All(Store::SetAside)), []);
    }
}

#[test]
fn newer_settings_sightings_and_summaries_are_left_alone() {
    let browser = Browser::new();
    let (settings, sighting) = ("version=2\nsound=on\n", "ab 0 dreamt");
    let summaries = Key::Item("summaries 3".into(), 0);
    browser.notes.borrow_mut().insert(Note::Settings, settings.into());
    browser.notes.borrow_mut().insert(Note::Sightings, sighting.into());
    browser.database.put(&summaries, b"later");
    let tab = browser.open("/daily/2026-01-31/beginner");
    assert!(tab.notice().starts_with(NEWER) && tab.settings().sound);
    tab.set(|settings| settings.flowers = true);
    tab.win();
    assert_eq!(browser.notes.borrow()[&Note::Settings], settings);
    assert!(browser.notes.borrow()[&Note::Sightings].ends_with(sighting));
    assert_eq!(browser.database.get(&summaries).unwrap(), b"later");
}

#[test]
fn a_backup_with_a_newer_header_or_record_changes_nothing() {
    let backup = old("backup.saolei");
    let frame_at = |start: usize| {
        let length = u32::from_le_bytes(backup[start..start + 4].try_into().unwrap());
        start + 4..start + 4 + length as usize
    };
    let header = frame_at(SIGNATURE.len());
    for frame in [frame_at(header.end), header] {
        let (tab, mut file) = (Tab::new(), backup.clone());
        file.splice(frame.clone(), newer(&backup[frame]));
        tab.import(&[("new.saolei", &file)]);
        assert!(tab.notice().starts_with("That backup is from a newer version"));
        assert_eq!((tab.games(), tab.settings().player), (vec![], String::new()));
    }
}
