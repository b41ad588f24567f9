//! What goes out comes back the same, and whatever comes in finds its place.

use std::io::Write;

use saolei_api::files::{Format, GameMode, write_replay};
use saolei_app::activities::progress;
use saolei_app::app::Msg;
use saolei_app::context::{Intent, Offer};
use saolei_app::dialogs::Dialog;
use saolei_app::input::Shortcut;
use saolei_app::platform::File;
use saolei_app::record::{Category, Help, Kind, Mode, NameKey, Outcome, Player, Record};
use saolei_app::route::Route;
use saolei_rules::{FirstClick, Level};

use crate::browser::{Browser, Disk, Tab};
use crate::driver::read_replay;
use crate::records::charted_wins;

/// A replay of someone else's win.
pub fn friends_win(seed: u64, level: Level) -> Vec<u8> {
    let tab = Browser::seeded(100 + seed).open("");
    tab.set(|settings| settings.player = "Mei".into());
    tab.choose_level(level);
    tab.win();
    tab.export(tab.record(), Format::Evf)
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for &(name, bytes) in files {
        let (mut entry, config) = archive.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).unwrap();
        let (_, written) = writer.finish().unwrap();
        entry.finish(written).unwrap();
    }
    archive.finish().unwrap()
}

fn watched(tab: &Tab) -> Record {
    Record::clone(tab.app().activities().replay.watching().unwrap().record())
}

pub fn errors(tab: &Tab) -> Vec<String> {
    let app = tab.app();
    app.activities().progress.errors().iter().map(|error| app.shared().words.say(error)).collect()
}

#[test]
fn an_abandoned_game_has_one_time_everywhere() {
    let tab = Tab::new();
    tab.begin();
    tab.wait(4000);
    tab.step();
    tab.wait(4000);
    tab.key(Shortcut::NewGame);
    tab.wait(9000);
    tab.begin();
    let facts = tab.games().remove(0).facts;
    assert_eq!(facts.time_ms / 1000, 8);
    tab.go(Route::Replay(facts.id));
    let figures = tab.app().activities().replay.watching().unwrap().figures().to_vec();
    assert_eq!(figures[0].value, saolei_api::text::seconds(facts.time_ms));
    for format in [Format::Evf, Format::Rawvf] {
        let other = Browser::seeded(2).open("");
        other.import(&[("game", &tab.export(watched(&tab), format))]);
        let game = other.games().remove(0);
        assert_eq!((game.outcome, game.facts.time_ms), (Outcome::Abandoned, facts.time_ms));
    }
}

#[test]
fn a_game_is_exported_with_its_mode_and_keeps_it_when_opened_and_exported_again() {
    let games: [(fn(&Tab), _); 6] = [
        (|_| {}, GameMode::WINDOWS_7),
        (|tab| tab.set(|settings| settings.first_click = FirstClick::Safe), GameMode::STANDARD),
        (|tab| tab.toggle_mode(Mode::Fair), GameMode::FAIR),
        (Tab::go_to_daily, GameMode::NO_GUESS),
        (
            |tab| {
                tab.begin();
                tab.take(Help::Hint);
            },
            GameMode::CHEAT,
        ),
        (
            |tab| {
                tab.go_to_daily();
                tab.lose();
                tab.key(Shortcut::Retry);
            },
            GameMode::UPK,
        ),
    ];
    for (prepare, mode) in games {
        let tab = Tab::new();
        prepare(&tab);
        tab.win();
        let file = tab.export(tab.record(), Format::Evf);
        tab.drop_files(&[("game.evf", &file)]);
        let again = tab.export(watched(&tab), Format::Evf);
        assert_eq!([&file, &again].map(|file| read_replay(file).mode), [mode; 2]);
    }
}

#[test]
fn an_export_follows_what_the_history_knows_of_the_board() {
    let (phone, tab) = (Browser::seeded(2).open(""), Tab::new());
    phone.go_to_daily();
    phone.lose();
    tab.go_to_daily();
    tab.win_in(5);
    let record = tab.record();
    tab.import(&[("phone.saolei", &phone.back_up())]);
    assert_eq!(read_replay(&tab.export(record, Format::Evf)).mode, GameMode::UPK);
}

#[test]
fn ones_own_export_and_one_game_in_two_formats_are_one_row() {
    let tab = Tab::new();
    tab.begin();
    tab.take(Help::Hint);
    tab.win();
    let [evf, rawvf] = [Format::Evf, Format::Rawvf].map(|format| tab.export(tab.record(), format));
    let other = Browser::seeded(2).open("");
    for (tab, said) in [(tab, "0. Already here: 2"), (other, "1. Already here: 1")] {
        tab.import(&[("a.evf", &evf), ("a.rawvf", &rawvf)]);
        assert_eq!(tab.notice(), format!("Games added: {said}. Files not read: 0."));
        assert!(matches!(&tab.games()[..], [game] if game.facts.was_helped()));
    }
}

#[test]
fn a_backup_does_not_add_a_second_row_for_a_game_that_came_as_a_file() {
    let (phone, tab) = (Browser::seeded(2).open(""), Tab::new());
    phone.win();
    tab.import(&[("a.evf", &phone.export(phone.record(), Format::Evf))]);
    let with_import = tab.back_up();
    tab.import(&[("phone.saolei", &phone.back_up())]);
    phone.import(&[("desk.saolei", &with_import)]);
    for tab in [tab, phone] {
        assert_eq!((tab.games().len(), tab.stats(Kind::Classic)), (1, (1, 1)));
    }
}

#[test]
fn eight_by_eight_replays_are_beginner_and_count_for_nothing_of_the_players() {
    let tab = Tab::new();
    tab.import(&[("a.evf", &friends_win(0, Level::BEGINNER_8X8))]);
    tab.visit("/progress/history/beginner");
    let app = tab.app();
    let (history, listed) = (&app.shared().history, app.activities().progress.list(app.shared()));
    assert_eq!(history.games()[listed[0]].facts.player, Player::Other("Mei".into()));
    assert_eq!(history.stats(Category::new(Level::BEGINNER_8X8, Kind::Classic), 0).played, 0);
}

#[test]
fn charts_show_the_players_imported_wins_whatever_was_played_last() {
    let tab = Tab::new();
    let wins = [0, 1].map(|seed| friends_win(seed, Level::EXPERT));
    tab.import(&[("a.evf", &wins[0]), ("b.evf", &wins[1])]);
    tab.set(|settings| settings.own_names = vec![NameKey::of("Mei")]);
    tab.wait(5000);
    for _ in 0..2 {
        tab.key(Shortcut::NewGame);
        tab.begin();
    }
    assert_eq!((tab.games().len(), charted_wins(&tab, false)), (3, 2));
}

#[test]
fn a_file_without_a_date_is_marked_as_having_none() {
    let mut replay = read_replay(&friends_win(0, Level::BEGINNER));
    replay.started = None;
    let tab = Tab::new();
    tab.import(&[("a.rawvf", &write_replay(&replay, None, Format::Rawvf).unwrap().bytes)]);
    let facts = tab.games().remove(0).facts;
    tab.progress(progress::Msg::ExportTable);
    let table = String::from_utf8(tab.browser.download().1).unwrap();
    assert!(!facts.dated && table.lines().nth(1).unwrap().starts_with(",beginner,9,9,10,imported"));
    tab.go(Route::Replay(facts.id));
    assert_eq!(read_replay(&tab.export(watched(&tab), Format::Evf)).started, None);
}

#[test]
fn a_dropped_zip_or_folder_is_imported_and_each_bad_file_is_named() {
    let wins = [0, 1].map(|seed| friends_win(seed, Level::BEGINNER));
    let files: [(&str, &[u8]); 4] =
        [("a.evf", &wins[0]), ("bad.evf", b"?"), ("b.evf", &wins[1]), ("README.md", b"Hello")];
    for dropped in [&files[..], &[("all.zip", &zip(&files))]] {
        let tab = Tab::new();
        tab.visit("/progress/history/expert");
        tab.drop_files(dropped);
        assert_eq!((tab.address().as_str(), tab.games().len()), ("/progress/history", 2));
        assert_eq!(tab.notice(), "Games added: 2. Already here: 0. Files not read: 1.");
        assert!(
            matches!(&errors(&tab)[..], [error] if error.starts_with("Could not open bad.evf"))
        );
        tab.progress(progress::Msg::DismissErrors);
        assert_eq!(errors(&tab), [""; 0]);
    }
}

#[test]
fn an_import_that_cannot_be_stored_says_so() {
    let tab = Tab::new();
    tab.browser.set_disk(Disk::Full);
    tab.import(&[("a.evf", &friends_win(0, Level::BEGINNER))]);
    assert_eq!(errors(&tab), ["1 game could not be stored, because storage is blocked or full."]);
    assert_eq!(tab.games(), []);
}

#[test]
fn a_backup_is_restored_whichever_way_it_is_given() {
    let old = Browser::seeded(2).open("");
    old.set(|settings| settings.player = "Mei".into());
    old.win();
    let backup = old.back_up();
    let restore = |tab: &Tab, files: &[(&str, &[u8])]| {
        tab.progress(progress::Msg::Restore(vec![File::holding(files[0].0, files[0].1)]));
    };
    for give in [Tab::drop_files, Tab::import, restore] {
        let tab = Tab::new();
        give(&tab, &[("old.saolei", &backup)]);
        assert!(tab.notice().starts_with("Restored, with the backup’s name and options"));
        assert_eq!((tab.games(), tab.settings().player), (old.games(), "Mei".into()));
        give(&tab, &[("old.saolei", &backup[..backup.len() - 1])]);
        assert_eq!(tab.notice(), "That backup is damaged or cut short. Nothing was changed.");
    }
    restore(&old, &[("a.evf", &friends_win(0, Level::BEGINNER))]);
    assert_eq!(old.notice(), "That file is not a Saolei backup. Nothing was changed.");
}

#[test]
fn a_restore_keeps_the_backups_reset_and_offers_its_settings() {
    let (old, tab) = (Browser::seeded(2).open(""), Tab::new());
    tab.lose();
    old.set(|settings| settings.player = "Mei".into());
    old.win();
    old.reset_statistics();
    old.key(Shortcut::NewGame);
    old.win();
    tab.import(&[("old.saolei", &old.back_up())]);
    assert_eq!((tab.games().len(), tab.stats(Kind::Classic)), (3, (2, 1)));
    assert!(tab.notice().ends_with("the backup has others.") && tab.settings().player.is_empty());
    let offer = tab.app().notice().unwrap().offers[0].clone();
    assert!(matches!(offer, Offer::UseSettings(_)));
    tab.send(Msg::Accept(offer));
    let tab = tab.reload();
    assert_eq!((tab.settings().player, tab.stats(Kind::Classic)), ("Mei".into(), (2, 1)));
}

#[test]
fn a_link_that_cannot_be_copied_is_shown() {
    let tab = Tab::new();
    tab.win();
    let link = tab.copy_link();
    assert_eq!(tab.notice(), "The link to this board is copied.");
    tab.browser.clipboard.take();
    tab.intend(Intent::CopyLink(tab.record().into()));
    assert!(matches!(tab.app().dialog(), Some(Dialog::Link(shown)) if shown.ends_with(&link)));
}

#[test]
fn in_chinese_no_error_of_a_file_or_a_link_is_in_english() {
    let tab = Tab::new();
    tab.set(|settings| settings.language = "zh".into());
    let win = friends_win(0, Level::BEGINNER);
    let zipped = zip(&[("a", &win)]);
    let bad: [&[u8]; 8] = [
        b"",
        b"hello there",
        b"#b=3&m=zz",
        b"#b=0503&m=g0",
        b"3x3x99\nHHH",
        &win[..win.len() / 2],
        &zipped[..zipped.len() / 2],
        b"Saolei backup\n?",
    ];
    for bytes in bad {
        tab.send(Msg::DismissNotice);
        tab.drop_files(&[("", bytes)]);
        let said = [vec![tab.notice()], errors(&tab)].concat().concat();
        let is_english = |word: &str| word.len() > 2 && !["zip"].contains(&word);
        assert!(!said.is_empty() && !said.contains("打开 粘贴"), "{said}");
        assert!(!said.split(|c: char| !c.is_ascii_lowercase()).any(is_english), "{said}");
    }
}
