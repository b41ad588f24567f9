//! Puzzles, the rating, the rush and the player's own mistakes.

use saolei_api::requests::Analyse;
use saolei_api::{Grade, Mark, Odds, Position, Request};
use saolei_app::activities::learn::puzzles::rush::{self, Rush};
use saolei_app::activities::learn::puzzles::{self, Consequence, Practice};
use saolei_app::activities::learn::{Msg, Screen};
use saolei_app::input::{BoardInput, Shortcut};
use saolei_app::route::{Learning, Route, Theme};
use saolei_rules::{Cell, Level, Tile};

use crate::browser::{Browser, DAY_MS, Health, Tab};

fn position(tab: &Tab) -> Option<Position> {
    let app = tab.app();
    let scene = app.activities().learn.scene(app.shared())?;
    let flags = scene.size.cells().filter(|&cell| (scene.face)(cell).tile == Tile::Flag).count();
    let level = Level::new(scene.size, scene.hud.mines_left as u32 + flags as u32).unwrap();
    Some(Position::from_fn(level, |cell| (scene.face)(cell).tile))
}

/// The right answer, or else a wrong one.
fn answer(tab: &Tab, is_right: bool) -> Cell {
    let (position, app) = (position(tab).unwrap(), tab.app());
    let (size, odds) = (position.level().size(), Analyse::new(position.clone(), false).answer());
    let (odds, scene) = (odds.unwrap().odds, app.activities().learn.scene(app.shared()).unwrap());
    let risk = |&cell: &Cell| match odds[size.index(cell)] {
        Odds::Safe => 0,
        Odds::Exact(percent) | Odds::Far(percent) => percent,
        _ => 100,
    };
    let covered = Vec::from_iter(size.cells().filter(|&cell| position.tile(cell) == Tile::Covered));
    let is_guess = covered.iter().all(|cell| risk(cell) > 0);
    let choices =
        covered.into_iter().filter(|&at| !is_guess || (scene.face)(at).mark == Some(Mark::Clue));
    if is_right { choices.min_by_key(risk) } else { choices.max_by_key(risk) }.unwrap()
}

fn practice<T>(tab: &Tab, see: impl FnOnce(&Practice) -> T) -> T {
    let app = tab.app();
    let Screen::Practice(practice) = app.activities().learn.screen() else { panic!("no puzzle") };
    see(practice)
}

/// Answers, and gives what the coach says and the streak.
fn tap(tab: &Tab, is_right: bool) -> (String, u32) {
    tab.learn(Msg::Practice(puzzles::Msg::Input(BoardInput::Tap(answer(tab, is_right)))));
    practice(tab, |now| (now.card(tab.app().shared()).unwrap().step().text.clone(), now.streak))
}

fn points(tab: &Tab) -> u32 {
    tab.achievements().rating.points
}

#[test]
fn only_a_first_answer_counts() {
    let tab = Browser::new().open("/learn/one-number");
    for streak in [1, 2] {
        let before = points(&tab);
        assert_eq!(tap(&tab, true), ("Right: that cell is provably safe.".into(), streak));
        let after = points(&tab);
        assert_eq!((tap(&tab, true).1, points(&tab), after > before), (streak, after, true));
        tab.key(Shortcut::NewGame);
    }
    let before = points(&tab);
    assert!(tap(&tab, false).0.contains("mine"));
    assert_eq!((tap(&tab, true).1, points(&tab) < before), (0, true));
    tab.key(Shortcut::NewGame);
    tab.key(Shortcut::Hint);
    assert_eq!((tap(&tab, true).1, tab.achievements().rating.tries), (0, 4));
}

#[test]
fn puzzles_get_harder_as_the_rating_rises_and_easier_as_it_falls() {
    let tab = Browser::new().open("/learn/puzzles");
    let play = |is_right, times| {
        let difficulty = |_| {
            tap(&tab, is_right);
            let (_, difficulty) = practice(&tab, Practice::result).unwrap();
            tab.key(Shortcut::NewGame);
            difficulty
        };
        Vec::from_iter((0..times).map(difficulty))
    };
    let (rising, falling) = (play(true, 14), play(false, 30));
    assert!(rising[0] < 950 && rising[13] > 1250 && falling[29] < 1150, "{rising:?} {falling:?}");
}

#[test]
fn a_guess_is_judged_by_its_odds() {
    let tab = Browser::new().open("/learn/best-guess");
    for _ in 0..5 {
        assert!(tap(&tab, true).0.starts_with("Right: the starred cell’s chance"));
        tab.key(Shortcut::NewGame);
        assert!(tap(&tab, false).0.contains("The starred one’s is only"));
        tab.key(Shortcut::NewGame);
    }
}

#[test]
fn a_puzzle_has_an_address_that_leads_to_it_unrated() {
    for theme in [Theme::Graded(Grade::Medium), Theme::Guess, Theme::Mixed] {
        let tab = Browser::new().open("/learn");
        tab.go(Route::puzzle(theme));
        let friend = Browser::seeded(2).open(&tab.address());
        assert_eq!(position(&friend).unwrap(), position(&tab).unwrap());
        tap(&friend, true);
        assert_eq!(practice(&friend, Practice::result).unwrap().0, Consequence::Unrated);
        assert_eq!(friend.achievements().rating.tries, 0);
        tab.key(Shortcut::NewGame);
        tab.back();
        assert_eq!(tab.address(), "/learn");
    }
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_and_another_way_round() {
    let tab = Browser::new().open("/learn/my-mistakes");
    assert!(position(&tab).is_none() && !practice(&tab, Practice::is_making));
    tab.go_to_daily();
    tab.begin();
    let mut seen = vec![Vec::from_iter(tab.tiles())];
    tab.lose();
    let route = Route::Learning(Learning::Puzzle(Theme::Mistakes, Some(tab.record().facts.id)));
    for (is_right, days) in [(true, 3), (true, 7), (false, 1), (true, 3)] {
        tab.go(Route::puzzle(Theme::Mistakes));
        assert_eq!(*tab.app().route(), route);
        let shown = position(&tab).unwrap();
        let tiles = Vec::from_iter(shown.level().size().cells().map(|cell| shown.tile(cell)));
        assert!(!seen.contains(&tiles));
        seen.push(tiles);
        tap(&tab, is_right);
        assert_eq!(practice(&tab, Practice::result).unwrap().0, Consequence::Scheduled(days));
        tab.browser.suspend(DAY_MS * i64::from(days - 1));
        tab.key(Shortcut::NewGame);
        assert!(position(&tab).is_none());
        tab.go(Route::Learn);
        tab.browser.suspend(DAY_MS);
    }
}

fn rush<T>(tab: &Tab, see: impl FnOnce(&Rush) -> T) -> T {
    let app = tab.app();
    let Screen::Rush(rush) = app.activities().learn.screen() else { panic!("no rush") };
    see(rush)
}

#[test]
fn a_rush_lasts_three_minutes_less_its_misses_and_keeps_the_best() {
    let tab = Browser::new().open("/learn/rush");
    let press = |cell| tab.learn(Msg::Rush(rush::Msg::Input(BoardInput::Tap(cell))));
    tab.learn(Msg::Rush(rush::Msg::Start));
    for is_right in [true, true, false, true] {
        // The second press of a double click does not answer the next puzzle.
        let cell = answer(&tab, is_right);
        (0..2).for_each(|_| press(cell));
        [Shortcut::NewGame, Shortcut::Escape].into_iter().for_each(|key| tab.key(key));
        tab.wait(450);
    }
    tab.wait(169_000);
    assert!(!rush(&tab, |rush| rush.is_over));
    tab.wait(1000);
    press(answer(&tab, true));
    assert_eq!(rush(&tab, |rush| (rush.is_over, rush.solved, rush.missed.len())), (true, 3, 1));
    let miss = rush(&tab, |rush| rush.missed[0]);
    tab.go(Route::Learning(Learning::Puzzle(Theme::Mixed, Some(miss))));
    tab.back();
    assert_eq!(rush(&tab, |rush| rush.missed.clone()), [miss]);
    tab.key(Shortcut::NewGame);
    assert_eq!(rush(&tab, |rush| (rush.solved, rush.to_beat)), (0, 3));
    let achieved = tab.reload().achievements();
    assert_eq!((achieved.rush, achieved.rating.tries), (3, 0));
}

#[test]
fn a_puzzle_that_is_made_after_the_player_has_left_does_not_bring_them_back() {
    let tab = Tab::new();
    tab.browser.set_workers(Health::STALLED);
    tab.go(Route::puzzle(Theme::Mixed));
    assert!(practice(&tab, Practice::is_making));
    tab.back();
    tab.browser.set_workers(Health::Sound);
    assert_eq!(tab.address(), "");
}
