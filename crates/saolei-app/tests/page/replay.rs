//! Watching a game again.

use std::cell::Ref;

use saolei_api::Judged;
use saolei_app::activities::replay::{Msg, Stage, Watching};
use saolei_app::input::Shortcut;
use saolei_app::record::{Kind, Outcome};
use saolei_app::route::Route;
use saolei_rules::{Level, Status};

use crate::browser::{Browser, Tab};
use crate::files::friends_win;

fn watching(tab: &Tab) -> Ref<'_, Watching> {
    Ref::map(tab.app(), |app| app.activities().replay.watching().expect("a replay is on show"))
}

fn shown(tab: &Tab) -> (u32, Status) {
    let watching = watching(tab);
    (watching.viewer().elapsed() / 1000, watching.viewer().playback().game().status())
}

/// The replay of a daily board that was lost after 4 seconds, when a safe move was on offer.
fn replay_of_a_loss() -> Tab {
    let tab = Tab::new();
    tab.go_to_daily();
    tab.begin();
    tab.wait(4000);
    tab.lose();
    let id = tab.record().facts.id;
    tab.visit("/progress/history/beginner/daily");
    tab.go(Route::Replay(id));
    tab
}

#[test]
fn a_replay_plays_at_its_speed_and_stops_at_the_end() {
    let tab = replay_of_a_loss();
    assert_eq!(watching(&tab).outcome(), Outcome::Lost);
    tab.wait(1100);
    tab.key(Shortcut::Space);
    tab.wait(9000);
    assert_eq!(shown(&tab), (1, Status::Playing));
    tab.replay(Msg::Speed(200));
    tab.key(Shortcut::Space);
    tab.set_hidden(true);
    tab.wait(9000);
    tab.set_hidden(false);
    tab.wait(1000);
    assert_eq!(shown(&tab), (3, Status::Playing));
    tab.wait(1000);
    assert_eq!((shown(&tab), watching(&tab).is_running()), ((4, Status::Lost), false));
}

#[test]
fn keys_step_by_moves_after_a_seek() {
    let tab = replay_of_a_loss();
    tab.replay(Msg::Seek(2500));
    assert_eq!(shown(&tab), (2, Status::Playing));
    tab.key(Shortcut::Later);
    assert_eq!(shown(&tab), (4, Status::Lost));
    tab.key(Shortcut::Earlier);
    assert_eq!(shown(&tab), (0, Status::Playing));
}

#[test]
fn the_review_lists_the_mistake_and_shows_the_position_before_it() {
    let tab = replay_of_a_loss();
    let moments = watching(&tab).moments(tab.app().shared());
    let mistake = moments.iter().find(|moment| moment.kind == Judged::Needless).unwrap();
    tab.replay(Msg::ShowNote(mistake.note));
    let card = watching(&tab).card(tab.app().shared()).unwrap();
    assert!(card.step().text == mistake.text && card.count() > 1);
    assert_eq!(shown(&tab), (4, Status::Playing));
}

#[test]
fn closing_a_replay_returns_to_the_list_that_it_came_from() {
    let tab = replay_of_a_loss();
    tab.wait(100);
    tab.replay(Msg::Analyse);
    assert!(tab.address().starts_with("/analyse/9x9x10/"));
    tab.back();
    tab.key(Shortcut::Escape);
    assert_eq!(tab.address(), "/progress/history/beginner/daily");
}

#[test]
fn playing_on_from_a_replay_is_never_ranked() {
    let tab = replay_of_a_loss();
    tab.wait(5000);
    tab.replay(Msg::PlayOn);
    let tab = tab.reload();
    assert_eq!((tab.status(), tab.seconds()), (Status::Playing, 4));
    tab.win();
    assert_eq!(tab.remarks(), ["Not ranked: retried"]);
    assert_eq!([Kind::Daily, Kind::NoGuess].map(|kind| tab.stats(kind)), [(1, 0), (0, 0)]);
}

#[test]
fn an_opened_file_survives_a_reload_without_joining_the_history() {
    let tab = Tab::new();
    tab.drop_files(&[("a.evf", &friends_win(0, Level::BEGINNER))]);
    let tab = tab.reload();
    assert_eq!(watching(&tab).outcome(), Outcome::Won);
    assert_eq!(tab.games(), []);
    let elsewhere = Browser::new().open(&tab.address());
    assert!(matches!(elsewhere.app().activities().replay.stage(), Stage::Missing));
}
