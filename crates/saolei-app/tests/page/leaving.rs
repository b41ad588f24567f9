//! Leaving never ends a game on the spot.

use std::rc::Rc;

use saolei_app::activities::replay;
use saolei_app::context::{Intent, News};
use saolei_app::input::Shortcut;
use saolei_app::record::{Kind, Mode, Origin, Outcome};
use saolei_app::route::{Day, Route, Theme};
use saolei_app::table::{Veil, desk};
use saolei_rules::{Cell, Level, Status};

use crate::browser::{Browser, DAY_MS, Tab};
use crate::driver::link;

const REPLACEMENTS: [fn(&Tab); 6] = [
    |tab| tab.key(Shortcut::Retry),
    |tab| tab.key(Shortcut::NewGame),
    |tab| tab.choose_level(Level::BEGINNER),
    |tab| tab.choose_level(Level::EXPERT),
    |tab| tab.toggle_mode(Mode::NoGuess),
    |tab| {
        tab.go(Route::puzzle(Theme::Mixed));
        tab.choose_level(Level::INTERMEDIATE);
    },
];

#[test]
fn a_replaced_game_is_put_aside_paused_and_can_be_had_back() {
    for (replace, reloads) in REPLACEMENTS.iter().flat_map(|each| [(each, false), (each, true)]) {
        let mut tab = Tab::new();
        tab.begin();
        tab.wait(2000);
        let tiles = tab.tiles();
        replace(&tab);
        // Neither a flag nor another new game begins the replacement.
        tab.key(Shortcut::NewGame);
        tab.flag(Cell::new(0, 0));
        tab.wait(5000);
        if reloads {
            tab = tab.reload();
        }
        assert_eq!((tab.status(), tab.has_aside(), tab.outcomes()), (Status::Ready, true, vec![]));
        tab.press(desk::Msg::BackToGame);
        let tab = tab.reload();
        assert_eq!((tab.tiles(), tab.has_aside()), (tiles, false));
        assert_eq!((tab.settings().level, tab.settings().mode), (Level::BEGINNER, Mode::Classic));
        tab.win_in(1);
        assert_eq!((tab.seconds(), tab.stats(Kind::Classic)), (3, (1, 1)));
    }
}

#[test]
fn a_replaced_game_is_a_loss_from_the_first_cell_of_the_next() {
    for replace in REPLACEMENTS {
        let tab = Tab::new();
        tab.begin();
        replace(&tab);
        tab.begin();
        let tab = tab.reload();
        assert_eq!((tab.has_aside(), tab.outcomes()), (false, vec![Outcome::Abandoned]));
        assert_eq!(tab.stats(Kind::Classic), (1, 0));
    }
}

#[test]
fn the_solver_does_not_end_a_game_that_is_put_aside() {
    let tab = Tab::new();
    tab.begin();
    tab.key(Shortcut::NewGame);
    tab.intend(Intent::Tell(News::WatchSolver));
    assert!(tab.notice().starts_with("The solver would end"), "{}", tab.notice());
    tab.wait(5000);
    assert_eq!((tab.status(), tab.has_aside(), tab.outcomes()), (Status::Ready, true, vec![]));
}

#[test]
fn a_game_that_was_not_begun_is_nothing() {
    let tab = Tab::new();
    tab.flag(Cell::new(0, 0));
    tab.key(Shortcut::NewGame);
    tab.begin();
    assert_eq!((tab.has_aside(), tab.outcomes()), (false, vec![]));
}

#[test]
fn a_game_that_is_put_aside_outlives_its_tab() {
    let browser = Browser::new();
    let tab = browser.open("");
    tab.begin();
    let tiles = tab.tiles();
    tab.key(Shortcut::NewGame);
    tab.kill();
    let tab = browser.open("");
    tab.press(desk::Msg::BackToGame);
    assert_eq!(tab.tiles(), tiles);
}

#[test]
fn no_daily_link_replay_or_puzzle_replaces_the_ordinary_game() {
    let board = || link(&["..*..", ".*...", "...*."]);
    let detours: [&dyn Fn(&Tab); 5] = [
        &Tab::go_to_daily,
        &|tab| tab.visit(&board()),
        &|tab| {
            let text = format!("Try https://saolei.example/#{} today", board());
            tab.drop_files(&[("", text.as_bytes())]);
        },
        &|tab| {
            tab.go(Route::Replay(tab.games()[0].facts.id));
            tab.replay(replay::Msg::PlayBoard);
        },
        &|tab| {
            tab.go(Route::puzzle(Theme::Mixed));
            tab.key(Shortcut::NewGame);
            tab.go_to_daily();
        },
    ];
    for detour in detours {
        let tab = Tab::new();
        tab.lose();
        tab.key(Shortcut::NewGame);
        tab.begin();
        let tiles = tab.tiles();
        detour(&tab);
        assert_ne!(tab.record().facts.origin, Origin::Fresh);
        tab.win_in(5);
        let tab = tab.reload();
        assert!(tab.app().shared().game_waiting);
        tab.go(Route::Play);
        assert_eq!((tab.tiles(), tab.has_aside()), (tiles, false));
        tab.win_in(1);
        assert_eq!((tab.seconds(), tab.stats(Kind::Classic)), (1, (2, 1)));
    }
}

#[test]
fn a_second_daily_or_a_new_game_leaves_the_first_daily_waiting() {
    let tab = Tab::new();
    tab.go_to_daily();
    tab.begin();
    tab.go(Route::DailyBoard(Day(tab.browser.today()), Level::INTERMEDIATE));
    tab.begin();
    tab.key(Shortcut::NewGame);
    assert_eq!(*tab.app().route(), Route::Play);
    tab.begin();
    tab.go_to_daily();
    tab.win();
    assert_eq!((tab.outcomes(), tab.stats(Kind::Daily)), (vec![Outcome::Won], (1, 1)));
}

#[test]
fn a_slip_on_retry_does_not_cost_the_days_only_try() {
    let tab = Tab::new();
    tab.go_to_daily();
    tab.begin();
    tab.key(Shortcut::Retry);
    let tab = tab.reload();
    tab.press(desk::Msg::BackToGame);
    tab.win();
    assert_eq!(tab.stats(Kind::Daily), (1, 1));
}

#[test]
fn a_new_game_from_another_place_first_shows_the_game_that_was_out_of_sight() {
    for (route, reloads) in [(Route::Learn, false), (Route::Learn, true), (Route::Daily, false)] {
        let mut tab = Tab::new();
        tab.begin();
        let id = tab.record().facts.id;
        tab.go(route);
        if reloads {
            tab = tab.reload();
        }
        tab.key(Shortcut::NewGame);
        assert_eq!((tab.table().veil(), tab.record().facts.id), (Some(Veil::Unexpected), id));
        tab.key(Shortcut::NewGame);
        assert_eq!(
            (tab.status(), tab.has_aside(), tab.address()),
            (Status::Ready, true, "".into())
        );
    }
}

#[test]
fn playing_a_replays_board_puts_aside_a_game_on_that_link() {
    let tab = Tab::new();
    tab.visit(&link(&["..*..", ".*...", "...*."]));
    tab.begin();
    tab.intend(Intent::Tell(News::PlayOn(Rc::new(tab.record()), 0)));
    assert_eq!((tab.status(), tab.has_aside()), (Status::Ready, true));
}

#[test]
fn a_new_tab_goes_to_the_game_that_was_left_in_progress() {
    let browser = Browser::new();
    for place in ["/daily/2026-01-31/beginner", &link(&["..*..", ".*...", "...*."]), ""] {
        let tab = browser.open(place);
        tab.go(Route::parse(place).unwrap());
        tab.begin();
        let tiles = tab.tiles();
        tab.close();
        let tab = browser.open("");
        assert_eq!((tab.address().as_str(), tab.tiles()), (place, tiles));
    }
}

#[test]
fn after_a_month_only_the_ordinary_game_still_waits() {
    let browser = Browser::new();
    let tab = browser.open("");
    tab.begin();
    tab.go_to_daily();
    tab.begin();
    tab.close();
    browser.suspend(31 * DAY_MS);
    let tab = browser.open("");
    // The visit that files a game has it without being asked to read the history.
    assert_eq!(tab.app().shared().history.games().len(), 1);
    assert_eq!((tab.status(), tab.stats(Kind::Daily)), (Status::Playing, (1, 0)));
    assert_eq!(tab.outcomes(), [Outcome::Abandoned]);
}
