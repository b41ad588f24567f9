//! A record knows who played, on which board, and what was known of it.

use saolei_api::files::Format;
use saolei_api::requests::Analyse;
use saolei_api::{Odds, Request};
use saolei_app::context::{Intent, News};
use saolei_app::history::chart::Zone;
use saolei_app::history::trends::Scope;
use saolei_app::input::Shortcut;
use saolei_app::record::{Help, Kind, Mode, Outcome, Player};
use saolei_app::table::{self, Veil};
use saolei_rules::{Cell, Level, Size, Status, Tile};

use crate::browser::{Browser, Disk, Health, Tab};
use crate::driver::read_replay;

/// How many wins the charts show at the level and mode of the latest win.
pub fn charted_wins(tab: &Tab, with_aided: bool) -> usize {
    let category = tab.games().iter().rfind(|game| game.won()).unwrap().facts.category();
    let (app, scope) = (tab.app(), Scope { with_aided, ..Scope::default() });
    app.shared()
        .history
        .charted(
            category,
            scope,
            &app.shared().settings,
            Zone::new(app.shared().io.platform.clone()),
        )
        .wins()
        .games
}

#[test]
fn the_solvers_win_is_marked_as_its_own_and_is_in_none_of_the_players_figures() {
    let tab = Tab::new();
    tab.set(|settings| settings.player = "Mei".into());
    tab.toggle_mode(Mode::NoGuess);
    tab.intend(Intent::Tell(News::WatchSolver));
    tab.wait(20_000);
    let status = tab.app().shared().words.say(&tab.table().status());
    assert!(status.starts_with("Won by the solver"), "{status}");
    assert_eq!(tab.remarks(), ["Not ranked: played by the solver"]);
    assert_eq!(tab.games()[0].facts.player, Player::Solver);
    assert_eq!((tab.stats(Kind::NoGuess), charted_wins(&tab, true)), ((0, 0), 0));
    assert_eq!(read_replay(&tab.export(tab.record(), Format::Evf)).player, "Saolei solver");
}

#[test]
fn wins_after_an_undo_a_hint_or_a_retry_are_charted_only_when_asked_for() {
    let tab = Tab::new();
    tab.win();
    tab.key(Shortcut::Retry);
    tab.win();
    for help in [Help::Undo, Help::Hint] {
        tab.key(Shortcut::NewGame);
        tab.begin();
        tab.flag(tab.mines()[0]);
        tab.take(help);
        tab.win();
    }
    assert_eq!([false, true].map(|with_aided| charted_wins(&tab, with_aided)), [1, 4]);
    assert_eq!(tab.stats(Kind::Classic), (1, 1));
}

/// A Fair game, and a mine that is provably one, so that nothing can spare a click on it.
pub fn fair_game() -> (Tab, Cell) {
    let tab = Tab::new();
    tab.toggle_mode(Mode::Fair);
    tab.begin();
    loop {
        let position = tab.record().position_after(usize::MAX);
        let odds = Analyse::new(position, false).answer().unwrap().odds;
        match odds.iter().position(|&odds| odds == Odds::Mine) {
            Some(mine) => return (tab, Level::BEGINNER.size().cell(mine)),
            None => tab.step(),
        }
    }
}

#[test]
fn a_fair_click_that_waits_for_the_worker_says_so_and_survives_a_reload() {
    for come_back in [Tab::reload, Tab::crash_and_reload] {
        let (tab, mine) = fair_game();
        tab.browser.set_workers(Health::STALLED);
        tab.click(mine);
        tab.wait(5000);
        assert_eq!((tab.table().veil(), tab.seconds()), (Some(Veil::Checking), 0));
        tab.key(Shortcut::Escape);
        assert!(!tab.table().may(Help::Undo));
        let tab = come_back(tab);
        tab.wait(500);
        assert_eq!(tab.table().veil(), Some(Veil::Checking));
        tab.browser.set_workers(Health::Sound);
        assert_eq!((tab.tile(mine), tab.stats(Kind::Fair)), (Tile::Exploded, (1, 0)));
    }
}

#[test]
fn a_fair_click_stands_when_the_worker_fails() {
    let (tab, mine) = fair_game();
    tab.browser.set_workers(Health::Failing);
    tab.click(mine);
    assert_eq!(tab.table().veil(), Some(Veil::CheckFailed));
    tab.browser.set_workers(Health::Sound);
    tab.at_table(table::Msg::TryAgain);
    assert_eq!((tab.outcomes(), tab.table().veil()), (vec![Outcome::Lost], None));
}

#[test]
fn a_fair_click_that_could_not_be_saved_is_not_taken_back_by_a_reload() {
    let (tab, mine) = fair_game();
    tab.browser.set_workers(Health::STALLED);
    tab.browser.set_disk(Disk::Full);
    tab.click(mine);
    tab.wait(500);
    let tab = tab.reload();
    tab.win();
    assert_eq!(tab.stats(Kind::Fair), (0, 0));
}

#[test]
fn fair_mode_spares_a_forced_guess() {
    let tab = Tab::new();
    tab.set(|settings| settings.first_click = saolei_rules::FirstClick::Safe);
    tab.toggle_mode(Mode::Fair);
    tab.choose_level(Level::new(Size::new(2, 2).unwrap(), 1).unwrap());
    tab.begin();
    let guess = tab.mines()[0];
    tab.click(guess);
    assert_eq!(tab.reload().tile(guess), Tile::Open(1));
}

#[test]
fn retrying_a_fair_game_says_that_fair_is_off() {
    let (tab, _) = fair_game();
    tab.win();
    tab.key(Shortcut::Retry);
    assert!(tab.notice().starts_with("Fair is off for this game"));
    tab.key(Shortcut::NewGame);
    assert_eq!(tab.record().facts.mode, Mode::Fair);
}

#[test]
fn a_result_has_no_row_that_is_untrue() {
    let has_rows =
        |tab: &Tab| ["Played", "Won", "Best time"].map(|name| tab.figure(name).is_some());
    let tab = Tab::new();
    tab.win();
    assert_eq!(has_rows(&tab), [true; 3]);
    tab.reset_statistics();
    assert_eq!(tab.remarks(), ["Played before the statistics were reset"]);
    assert_eq!(has_rows(&tab), [false; 3]);

    tab.choose_level(Level::new(Size::new(10, 10).unwrap(), 20).unwrap());
    tab.win();
    assert_eq!(tab.remarks(), ["Not ranked: custom board"]);
    assert_eq!(has_rows(&tab), [false; 3]);

    let browser = Browser::new();
    browser.set_disk(Disk::Blocked);
    let tab = browser.open("");
    tab.win();
    assert_eq!((tab.remarks(), has_rows(&tab)), (vec![], [false; 3]));
    assert!(tab.figure("3BV").is_some());
}

#[test]
fn a_best_time_is_not_claimed_before_the_history_has_been_read() {
    let tab = Tab::new();
    tab.win_in(1);
    tab.key(Shortcut::NewGame);
    let tab = tab.reload();
    tab.browser.set_disk(Disk::Slow);
    tab.win_in(2);
    assert_eq!(tab.remarks(), [""; 0]);
    tab.browser.set_disk(Disk::Sound);
    assert_eq!(tab.remarks(), ["Your second best"]);
}

#[test]
fn the_two_beginner_sizes_keep_their_bests_apart() {
    let tab = Tab::new();
    tab.win_in(1);
    tab.choose_level(Level::BEGINNER_8X8);
    tab.win_in(9);
    assert_eq!((tab.status(), tab.stats(Kind::Classic)), (Status::Won, (1, 1)));
    assert_eq!(tab.remarks(), ["New best time"]);
}
