//! Help unranks a game only once it is given, and says so first.

use saolei_api::{Mark, Step};
use saolei_app::coach;
use saolei_app::context::{Intent, News};
use saolei_app::input::{BoardInput, Shortcut};
use saolei_app::jobs::protocol::Kind as Job;
use saolei_app::record::{Help, Kind, Mode, Outcome};
use saolei_app::route::Route;
use saolei_app::table;
use saolei_rules::{Cell, Status, Tile};

use crate::browser::{Health, Tab};
use crate::driver::link;

fn begun() -> Tab {
    let tab = Tab::new();
    tab.begin();
    tab.flag(tab.mines()[0]);
    tab
}

#[test]
fn help_on_a_ranked_game_warns_first_and_declining_costs_nothing() {
    let tab = begun();
    let faces = tab.faces();
    for help in [Help::Hint, Help::Odds, Help::Undo, Help::Solver, Help::Analysis] {
        tab.ask(help);
        tab.wait(2000);
        assert_eq!((tab.table().warning(), tab.coach()), (Some(help), None));
        assert_eq!(tab.faces(), faces);
    }
    tab.key(Shortcut::Escape);
    assert_eq!(tab.table().warning(), None);
    tab.win();
    assert_eq!(tab.stats(Kind::Classic), (1, 1));
}

#[test]
fn help_that_is_accepted_unranks_the_game_for_good() {
    for help in [Help::Hint, Help::Odds, Help::Undo, Help::Solver, Help::Analysis] {
        let tab = begun();
        tab.take(help);
        tab.go(Route::Play);
        let tab = tab.crash_and_reload();
        assert_eq!(tab.record().facts.help, Some(help));
        tab.win();
        assert_eq!(tab.remarks(), ["Not ranked: assisted"]);
        assert_eq!(tab.stats(Kind::Classic), (0, 0));
    }
}

#[test]
fn the_warning_comes_once_in_each_game_unless_it_is_turned_off() {
    let tab = begun();
    let warns = |help| {
        tab.ask(help);
        tab.table().warning().is_some()
    };
    assert_eq!([Help::Hint, Help::Hint, Help::Odds].map(warns), [true, false, false]);
    tab.key(Shortcut::NewGame);
    tab.begin();
    assert!(warns(Help::Odds));
    tab.key(Shortcut::Escape);
    tab.set(|settings| settings.warn_before_help = false);
    assert!(!warns(Help::Hint) && tab.coach().is_some());
}

#[test]
fn a_warning_that_was_left_behind_is_not_answered_by_a_later_press() {
    let tab = begun();
    tab.key(Shortcut::Hint);
    tab.go(Route::Learn);
    tab.go(Route::Play);
    tab.key(Shortcut::Hint);
    assert_eq!((tab.table().warning(), tab.record().facts.help), (Some(Help::Hint), None));
}

#[test]
fn odds_and_hints_before_the_first_click_show_nothing_and_cost_nothing() {
    let tab = Tab::new();
    for key in [Shortcut::Odds, Shortcut::Hint] {
        tab.key(key);
        assert_eq!(tab.coach().unwrap().text, "Open any cell: the first one is always safe.");
    }
    tab.begin();
    assert!(tab.coach().is_none() && tab.faces().iter().all(|face| face.odds.is_none()));
    tab.win();
    assert_eq!(tab.stats(Kind::Classic), (1, 1));
}

#[test]
fn help_that_the_worker_cannot_give_is_not_counted() {
    for help in [Help::Hint, Help::Odds, Help::Solver] {
        let tab = begun();
        tab.browser.set_workers(Health::Failing);
        tab.take(help);
        assert!(tab.notice().starts_with("The solver could not run"));
        tab.win();
        assert_eq!(tab.stats(Kind::Classic), (1, 1));
    }
}

#[test]
fn a_hint_that_comes_after_the_next_move_is_neither_shown_nor_counted() {
    let tab = begun();
    tab.browser.set_workers(Health::STALLED);
    tab.take(Help::Hint);
    tab.step();
    tab.browser.set_workers(Health::Sound);
    assert_eq!((tab.coach(), tab.record().facts.help), (None, None));
}

#[test]
fn a_hint_that_comes_after_the_game_was_left_is_neither_shown_nor_counted() {
    let tab = begun();
    tab.browser.set_workers(Health::STALLED);
    tab.take(Help::Hint);
    tab.key(Shortcut::NewGame);
    tab.effects();
    tab.browser.set_workers(Health::Sound);
    assert_eq!(tab.announcements(), [""; 0]);
    tab.press(table::desk::Msg::BackToGame);
    assert_eq!((tab.coach(), tab.record().facts.help), (None, None));
}

#[test]
fn a_loss_without_a_worker_has_undo_and_is_explained_later() {
    let tab = Tab::new();
    tab.browser.set_workers(Health::Failing);
    tab.lose();
    assert!(tab.table().is_unjudged() && tab.table().may(Help::Undo));
    tab.browser.set_workers(Health::Sound);
    tab.at_table(table::Msg::TryAgain);
    assert!(!tab.table().is_unjudged() && tab.coach().is_some());
}

#[test]
fn a_loss_that_is_taken_back_stays_a_loss() {
    let tab = Tab::new();
    tab.lose();
    tab.key(Shortcut::Undo);
    let tab = tab.reload();
    assert_eq!(tab.status(), Status::Playing);
    tab.win();
    assert_eq!(tab.outcomes(), [Outcome::Lost, Outcome::Won]);
    assert_eq!(tab.stats(Kind::Classic), (1, 0));
}

#[test]
fn odds_follow_the_board_until_they_are_turned_off() {
    let tab = begun();
    let has_odds = |cell| tab.face(cell).odds.is_some();
    tab.take(Help::Odds);
    let cell = tab.safe_cells()[0];
    assert!(has_odds(cell));
    tab.click(cell);
    assert!(!has_odds(cell) && has_odds(tab.mines()[1]));
    tab.key(Shortcut::Odds);
    assert!(!has_odds(tab.mines()[1]));
}

/// A game whose first opening proves some cells safe, and (2, 0) a mine.
fn one_one() -> Tab {
    let tab = Tab::new();
    tab.visit(&link(&["..*.", "....", "....", "*..*"]));
    tab.click(Cell::new(0, 0));
    tab
}

fn whole_hint(tab: &Tab) -> String {
    let count = tab.table().card(tab.app().shared()).unwrap().count();
    (0..count).for_each(|_| tab.at_table(table::Msg::Coach(coach::Msg::Back)));
    let read = |_| {
        let text = tab.coach().unwrap().text;
        tab.at_table(table::Msg::Coach(coach::Msg::Next));
        text
    };
    (0..count).map(read).collect()
}

#[test]
fn each_press_of_hint_tells_more_and_the_last_points_at_a_safe_cell() {
    let tab = one_one();
    tab.effects();
    tab.key(Shortcut::Hint);
    let first = tab.coach().unwrap();
    assert!(first.marks.is_empty() && tab.announcements()[0].starts_with(&first.text));
    (0..10).for_each(|_| tab.key(Shortcut::Hint));
    let answer = tab.coach().unwrap().marks[0];
    assert!(tab.safe_cells().contains(&answer.0));
    assert_eq!(tab.face(answer.0).mark, Some(Mark::Safe));
    let spotlight = tab.table().scene(tab.app().shared()).spotlight;
    assert!(spotlight.moves_cursor && spotlight.cells.len() == tab.coach().unwrap().marks.len());
}

#[test]
fn a_hint_follows_the_flags() {
    let tab = one_one();
    let safe = tab.safe_cells();
    safe.iter().for_each(|&cell| tab.flag(cell));
    tab.key(Shortcut::Hint);
    assert!(whole_hint(&tab).contains("your flags"));
    safe.iter().for_each(|&cell| tab.flag(cell));
    assert!(!whole_hint(&tab).contains("your flags"));
}

#[test]
fn a_hint_that_stars_a_flagged_cell_says_to_take_the_flag_off() {
    for flagged in [0, 1].map(|y| Cell::new(0, y)) {
        let tab = Tab::new();
        tab.visit(&link(&["*...", "...."]));
        tab.click(Cell::new(3, 0));
        tab.flag(flagged);
        tab.key(Shortcut::Hint);
        let Step { text, marks, .. } = tab.coach().unwrap();
        assert_eq!(marks[0].1, Mark::Guess);
        assert_eq!(text.contains("take that off"), marks[0].0 == flagged, "{text}");
    }
}

#[test]
fn a_verdict_shows_the_mine_first_and_its_proof_on_the_position_before() {
    let tab = one_one();
    let (mine, wrong) = (Cell::new(2, 0), Cell::new(2, 1));
    tab.flag(wrong);
    let before = tab.tiles();
    tab.input(BoardInput::Open(Cell::new(1, 0)));
    assert_eq!((tab.tile(mine), tab.tile(wrong)), (Tile::Exploded, Tile::WrongFlag));
    assert_eq!(tab.table().scene(tab.app().shared()).spotlight.cells[0], mine);
    let tab = one_one();
    let wrong = Cell::new(2, 2);
    tab.flag(wrong);
    tab.input(BoardInput::Open(Cell::new(1, 1)));
    assert_eq!(tab.table().scene(tab.app().shared()).spotlight.cells[0], mine);
    tab.at_table(table::Msg::Coach(coach::Msg::Next));
    let is_open = |tile: &Tile| matches!(tile, Tile::Open(_));
    assert!(tab.tiles().iter().map(is_open).eq(before.iter().map(is_open)));
    assert_eq!((tab.tile(mine), tab.tile(wrong)), (Tile::Covered, Tile::Flag));
}

#[test]
fn the_solver_stops_when_it_is_told_to_or_left() {
    let stops: [fn(&Tab); 2] = [
        |tab| tab.key(Shortcut::Escape),
        |tab| [Route::Learn, Route::Play].into_iter().for_each(|route| tab.go(route)),
    ];
    for stop in stops {
        let tab = Tab::new();
        tab.choose_level(saolei_rules::Level::EXPERT);
        tab.intend(Intent::Tell(News::WatchSolver));
        while tab.status() == Status::Ready {
            tab.wait(45);
        }
        stop(&tab);
        let tiles = tab.tiles();
        tab.wait(5000);
        assert_eq!((tab.tiles(), tab.table().is_solver_playing()), (tiles, false));
    }
}

#[test]
fn a_solver_that_is_stopped_before_its_first_move_was_no_help() {
    for (mode, kind) in [(Mode::Fair, Kind::Fair), (Mode::NoGuess, Kind::NoGuess)] {
        let tab = Tab::new();
        tab.toggle_mode(mode);
        tab.browser.set_workers(Health::Stalling(|job| matches!(job, Job::NoGuess)));
        tab.ask(Help::Solver);
        tab.wait(if mode == Mode::NoGuess { 2000 } else { 10 });
        tab.key(Shortcut::Escape);
        tab.browser.set_workers(Health::Sound);
        tab.win();
        assert_eq!(tab.stats(kind), (1, 1));
    }
}

#[test]
fn a_move_of_the_players_own_takes_the_game_back_from_the_solver() {
    let tab = Tab::new();
    tab.browser.set_workers(Health::STALLED);
    tab.ask(Help::Solver);
    tab.begin();
    tab.browser.set_workers(Health::Sound);
    tab.win_in(5);
    assert_eq!(tab.stats(Kind::Classic), (1, 1));
}

#[test]
fn the_next_hint_is_ready_before_it_is_asked_for_and_is_about_the_present_board() {
    let tab = begun();
    tab.take(Help::Hint);
    tab.step();
    tab.wait(1);
    tab.browser.set_workers(Health::STALLED);
    tab.ask(Help::Hint);
    let foreseen = tab.coach().expect("it needs no worker");
    tab.browser.set_workers(Health::Sound);
    let tab = tab.reload();
    tab.take(Help::Hint);
    assert_eq!(tab.coach(), Some(foreseen));
}
