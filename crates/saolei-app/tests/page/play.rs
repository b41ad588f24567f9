//! The ordinary game, from its first click to its result.

use saolei_app::context::{Effect, Redraw, Tune};
use saolei_app::input::{BoardInput, Shortcut};
use saolei_app::layout::centre;
use saolei_app::record::{Help, Kind, Mode, Outcome};
use saolei_app::scene::is_sunk;
use saolei_app::table::{self, Veil};
use saolei_rules::{Cell, Input, Level, Size, Status, Tile};

use crate::browser::{DAY_MS, Health, Tab};
use crate::driver::link;

#[test]
fn a_won_game_is_counted_and_says_where_it_stands() {
    let tab = Tab::new();
    assert_eq!((tab.status(), tab.notice()), (Status::Ready, String::new()));
    tab.win_in(40);
    assert_eq!((tab.seconds(), tab.stats(Kind::Classic)), (40, (1, 1)));
    assert_eq!(tab.remarks(), ["New best time"]);
    tab.key(Shortcut::NewGame);
    tab.win_in(50);
    assert_eq!(tab.remarks()[0], "Your second best");
    assert_eq!(["Played", "Won"].map(|name| tab.figure(name).unwrap()), ["2", "2"]);
    assert!(tab.figure("Best time").unwrap().starts_with("40."));
}

#[test]
fn a_lost_game_is_counted_and_explained() {
    let tab = Tab::new();
    tab.lose();
    assert_eq!((tab.outcomes(), tab.stats(Kind::Classic)), (vec![Outcome::Lost], (1, 0)));
    assert!(tab.coach().is_some());
    let tiles = tab.tiles();
    tab.step();
    assert_eq!(tab.tiles(), tiles);
    tab.at_table(table::Msg::ToggleWholeBoard);
    assert!(!tab.tiles().contains(&Tile::Covered));
}

#[test]
fn a_reload_or_a_crash_brings_back_the_game_in_every_state() {
    let states: [fn(&Tab); 6] = [
        |_| {},
        |tab| tab.flag(Cell::new(3, 3)),
        Tab::begin,
        |tab| {
            tab.begin();
            tab.wait(3100);
            tab.flag(tab.mines()[0]);
            tab.take(Help::Hint);
        },
        Tab::win,
        Tab::lose,
    ];
    let places = ["", "/daily/2026-01-31/beginner", &link(&["..*..", ".*...", "...*."])];
    for (state, place) in states.iter().flat_map(|state| places.map(|place| (state, place))) {
        let mut tab = crate::browser::Browser::new().open(place);
        state(&tab);
        let seen = |tab: &Tab| (tab.tiles(), tab.seconds(), tab.record().facts.help, tab.games());
        let before = seen(&tab);
        for come_back in [Tab::reload, Tab::crash_and_reload] {
            tab = come_back(tab);
            assert_eq!(seen(&tab), before, "{place}");
        }
        let browser = tab.browser.clone();
        tab.close();
        assert_eq!(seen(&browser.open(place)), before, "{place}");
    }
}

#[test]
fn a_move_made_just_before_a_reload_is_kept() {
    let tab = Tab::new();
    tab.begin();
    let mine = tab.mines()[0];
    let mark = table::Msg::Input(BoardInput::Mark(mine));
    tab.post(tab.for_desk(table::desk::Msg::Current(mark)));
    assert_eq!(tab.reload().tile(mine), Tile::Flag);
}

#[test]
fn reloading_takes_nothing_off_the_clock() {
    let mut tab = Tab::new();
    tab.begin();
    for _ in 0..5 {
        tab.wait(900);
        tab = tab.reload();
    }
    assert_eq!(tab.seconds(), 4);
}

#[test]
fn a_pause_a_hidden_tab_and_sleep_stop_the_clock() {
    let tab = Tab::new();
    tab.begin();
    tab.wait(2000);
    tab.key(Shortcut::Pause);
    tab.wait(5000);
    tab.click(tab.mines()[0]);
    assert!(tab.tiles().iter().all(|&tile| tile == Tile::Covered));
    let tab = tab.reload();
    assert_eq!(tab.table().veil(), Some(Veil::Paused));
    tab.key(Shortcut::Pause);
    tab.set_hidden(true);
    tab.wait(5000);
    assert_eq!(tab.table().veil(), Some(Veil::OutOfSight));
    tab.set_hidden(false);
    tab.browser.suspend(DAY_MS);
    tab.win_in(1);
    assert_eq!((tab.seconds(), tab.stats(Kind::Classic)), (3, (1, 1)));
    assert_eq!(tab.record().facts.pauses.unwrap().len(), 2);
}

#[test]
fn the_first_tap_in_flag_mode_starts_the_game() {
    let tab = Tab::new();
    tab.set(|settings| settings.tap_flags = true);
    tab.input(BoardInput::Tap(Cell::new(4, 4)));
    assert_eq!(tab.status(), Status::Playing);
    let (mine, safe) = (tab.mines()[0], tab.safe_cells()[0]);
    tab.input(BoardInput::Tap(mine));
    tab.input(BoardInput::Hold(safe));
    assert!(tab.tile(mine) == Tile::Flag && matches!(tab.tile(safe), Tile::Open(_)));
}

#[test]
fn a_hold_that_was_a_slow_drag_is_taken_back_and_is_no_help() {
    let tab = Tab::new();
    tab.begin();
    let mine = tab.mines()[0];
    tab.input(BoardInput::Hold(mine));
    tab.input(BoardInput::Retract(mine));
    let tab = tab.reload();
    assert_eq!((tab.tile(mine), tab.record().facts.help), (Tile::Covered, None));
}

/// A game with an open 1 at (1, 0), whose mine is flagged.
fn ready_to_chord() -> (Tab, Cell, Cell) {
    let (tab, number) = (Tab::new(), Cell::new(1, 0));
    tab.visit(&link(&["*..*.", "....."]));
    tab.click(number);
    tab.flag(Cell::new(0, 0));
    (tab, number, Cell::new(2, 0))
}

#[test]
fn a_double_click_chords_only_if_both_clicks_were_on_the_number() {
    let (tab, number, neighbour) = ready_to_chord();
    let click_again = || {
        for input in [Input::LeftDown, Input::LeftUp] {
            tab.input(BoardInput::Mouse { input, place: centre(number), again: true });
        }
    };
    click_again();
    assert_eq!(tab.tile(neighbour), Tile::Covered);
    click_again();
    assert_eq!(tab.tile(neighbour), Tile::Open(1));
}

#[test]
fn with_single_click_chord_a_held_number_sinks_its_neighbours() {
    let (tab, number, neighbour) = ready_to_chord();
    tab.set(|settings| settings.single_click_chord = true);
    tab.mouse(number, &[Input::LeftDown]);
    let pressing = tab.table().scene(tab.app().shared()).pressing(Some(number), None);
    assert!(is_sunk(neighbour, Tile::Covered, pressing));
    tab.mouse(number, &[Input::LeftUp]);
    assert_eq!(tab.tile(neighbour), Tile::Open(1));
}

#[test]
fn a_refused_chord_shows_a_brief_cue() {
    let (tab, number, _) = ready_to_chord();
    tab.flag(Cell::new(0, 1));
    tab.input(BoardInput::Open(number));
    assert!(tab.face(number).refused);
    assert_eq!(tab.announcements().last().unwrap(), "The flags do not match this number");
    tab.wait(400);
    assert!(!tab.face(number).refused);
}

#[test]
fn moves_are_heard_only_with_sound_on() {
    let tab = Tab::new();
    let tunes = || {
        let tune = |effect| if let Effect::Sound(tune) = effect { Some(tune) } else { None };
        Vec::from_iter(tab.effects().into_iter().filter_map(tune))
    };
    tab.begin();
    assert_eq!(tunes(), []);
    tab.set(|settings| settings.sound = true);
    tab.flag(tab.mines()[1]);
    tab.lose();
    assert_eq!(tunes(), [Tune::Mark, Tune::Lose]);
}

#[test]
fn a_plain_move_redraws_the_board_alone() {
    let tab = Tab::new();
    tab.begin();
    tab.flag(tab.mines()[0]);
    tab.wait(100);
    tab.redraw();
    tab.mouse(Cell::new(2, 2), &[Input::Move]);
    assert_eq!(tab.redraw(), Redraw::Nothing);
    tab.flag(tab.mines()[1]);
    tab.wait(61_000);
    assert_eq!(tab.redraw(), Redraw::Boards);
    tab.click(tab.mines()[2]);
    assert_eq!(tab.redraw(), Redraw::Page);
}

#[test]
fn no_guess_and_fair_games_have_tables_of_their_own() {
    let tab = Tab::new();
    for mode in [Mode::NoGuess, Mode::Fair] {
        tab.toggle_mode(mode);
        tab.win();
    }
    let stats = [Kind::Classic, Kind::NoGuess, Kind::Fair].map(|kind| tab.stats(kind));
    assert_eq!(stats, [(0, 0), (1, 1), (1, 1)]);
}

#[test]
fn a_long_search_for_a_board_is_shown_and_can_be_given_up() {
    let tab = Tab::new();
    tab.toggle_mode(Mode::NoGuess);
    tab.browser.set_workers(Health::STALLED);
    tab.click(Cell::new(4, 4));
    assert_eq!(tab.table().veil(), None);
    tab.wait(500);
    assert_eq!(tab.table().veil(), Some(Veil::Searching));
    tab.key(Shortcut::Escape);
    tab.browser.set_workers(Health::Sound);
    assert_eq!((tab.table().veil(), tab.status()), (None, Status::Ready));
    tab.begin();
}

#[test]
fn clicks_made_before_a_no_guess_board_is_there_open_nothing() {
    let tab = Tab::new();
    tab.toggle_mode(Mode::NoGuess);
    tab.browser.set_workers(Health::STALLED);
    Level::BEGINNER.size().cells().for_each(|cell| tab.click(cell));
    tab.wait(2000);
    tab.browser.set_workers(Health::Sound);
    let clicks = tab.table().session().playback().clicks().total();
    assert_eq!((tab.status(), clicks, tab.seconds()), (Status::Playing, 1, 0));
}

#[test]
fn a_large_game_reaches_the_history_after_its_last_move_is_drawn() {
    let tab = Tab::new();
    tab.choose_level(Level::new(Size::new(120, 100).unwrap(), 3000).unwrap());
    tab.lose();
    assert_eq!(tab.outcomes(), []);
    tab.wait(50);
    assert_eq!(tab.outcomes(), [Outcome::Lost]);
    tab.key(Shortcut::NewGame);
    tab.lose();
    tab.key(Shortcut::NewGame);
    tab.lose();
    let tab = tab.reload();
    tab.wait(50);
    assert_eq!(tab.outcomes(), [Outcome::Lost; 3]);
}
