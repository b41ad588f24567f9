//! Puzzles.

use saolei_api::requests::Analyse;
use saolei_api::{Grade, Odds, Position, Request};
use saolei_app::activities::learn::Msg;
use saolei_app::input::{BoardInput, Shortcut};
use saolei_app::route::{Route, Theme};
use saolei_rules::{Cell, Level, Tile};

use crate::browser::{Browser, Health, Tab};

fn position(tab: &Tab) -> Option<Position> {
    let app = tab.app();
    let scene = app.activities().learn.scene(app.shared())?;
    let flags = scene.size.cells().filter(|&cell| (scene.face)(cell).tile == Tile::Flag).count();
    let level = Level::new(scene.size, scene.hud.mines_left as u32 + flags as u32).unwrap();
    Some(Position::from_fn(level, |cell| (scene.face)(cell).tile))
}

/// A covered cell that is provably safe, or else one that is not.
fn answer(tab: &Tab, is_right: bool) -> Cell {
    let position = position(tab).unwrap();
    let (size, odds) = (position.level().size(), Analyse::new(position.clone(), false).answer());
    let odds = odds.unwrap().odds;
    let mut covered = size.cells().filter(|&cell| position.tile(cell) == Tile::Covered);
    covered.find(|&cell| (odds[size.index(cell)] == Odds::Safe) == is_right).unwrap()
}

fn tap(tab: &Tab, cell: Cell) -> (String, u32) {
    tab.learn(Msg::Input(BoardInput::Tap(cell)));
    let app = tab.app();
    let learn = &app.activities().learn;
    (learn.card(app.shared()).unwrap().step().text.clone(), learn.streak())
}

#[test]
fn only_a_right_first_answer_adds_to_the_streak() {
    let tab = Browser::new().open("/learn/one-number");
    for streak in [1, 2] {
        assert_eq!(
            tap(&tab, answer(&tab, true)),
            ("Right: that cell is provably safe.".into(), streak)
        );
        assert_eq!(tap(&tab, answer(&tab, true)).1, streak);
        tab.key(Shortcut::NewGame);
    }
    assert!(tap(&tab, answer(&tab, false)).0.ends_with("Try another."));
    assert_eq!(tap(&tab, answer(&tab, true)).1, 0);
    tab.key(Shortcut::NewGame);
    tab.key(Shortcut::Hint);
    assert_eq!(tap(&tab, answer(&tab, true)).1, 0);
}

#[test]
fn a_puzzle_has_an_address_that_leads_to_it() {
    let tab = Browser::new().open("/learn");
    tab.go(Route::Puzzle(Theme::Graded(Grade::Medium), None));
    let friend = Browser::seeded(2).open(&tab.address());
    assert_eq!(position(&friend).unwrap(), position(&tab).unwrap());
    tab.key(Shortcut::NewGame);
    tab.back();
    assert_eq!(tab.address(), "/learn");
}

#[test]
fn a_loss_with_a_safe_move_on_offer_comes_back_as_a_puzzle() {
    let tab = Browser::new().open("/learn/my-mistakes");
    assert!(position(&tab).is_none() && !tab.app().activities().learn.is_making());
    tab.go_to_daily();
    tab.lose();
    let id = tab.record().facts.id;
    tab.go(Route::Puzzle(Theme::Mistakes, None));
    assert_eq!(*tab.app().route(), Route::Puzzle(Theme::Mistakes, Some(id)));
    assert_eq!(tap(&tab, answer(&tab, true)).1, 1);
}

#[test]
fn a_puzzle_that_is_made_after_the_player_has_left_does_not_bring_them_back() {
    let tab = Tab::new();
    tab.browser.set_workers(Health::STALLED);
    tab.go(Route::Puzzle(Theme::ALL[0], None));
    assert!(tab.app().activities().learn.is_making());
    tab.back();
    tab.browser.set_workers(Health::Sound);
    assert_eq!(tab.address(), "");
}
