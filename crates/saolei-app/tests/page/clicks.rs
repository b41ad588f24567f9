//! The fewest clicks: on the result, in the replay and in the charts. And efficiency play.

use std::cell::Ref;

use saolei_api::files::{Format, GameMode};
use saolei_api::requests::FindShortest;
use saolei_api::{Mark, Request, Waste};
use saolei_app::activities::replay::{Msg, Watching};
use saolei_app::input::{BoardInput, Shortcut};
use saolei_app::platform::Key;
use saolei_app::record::{Kind, Mode};
use saolei_app::route::{Lens, Route};
use saolei_app::table::{self, Veil};
use saolei_rules::{Action, Cell, Shape, Status};

use crate::browser::{Browser, Health, Tab};
use crate::driver::{link, read_replay};

/// Eight numbers round one mine, which five clicks clear.
fn ring() -> Tab {
    Browser::new().open(&link(&["...", ".*.", "..."]))
}

/// Ten clicks: an empty chord, a flag that is never used, and each number by itself.
fn wasteful_win() -> Tab {
    let tab = ring();
    tab.click(Cell::new(1, 0));
    tab.wait(1000);
    tab.input(BoardInput::Tap(Cell::new(1, 0)));
    tab.flag(Cell::new(1, 1));
    tab.win();
    tab
}

fn line(tab: &Tab) -> Option<String> {
    tab.table().clicks().map(|line| tab.app().shared().words.say(&line))
}

fn watching(tab: &Tab) -> Ref<'_, Watching> {
    Ref::map(tab.app(), |app| app.activities().replay.watching().expect("a replay is on show"))
}

fn remark(tab: &Tab) -> String {
    watching(tab).card(tab.app().shared()).unwrap().step().text.clone()
}

fn play_shortest(tab: &Tab) {
    for action in FindShortest::new(tab.record().recording.minefield).answer().unwrap().moves {
        match action {
            Action::Mark(cell) => tab.flag(cell),
            Action::Reveal(cell) if tab.table().session().game().is_open(cell) => {}
            _ => tab.input(BoardInput::Tap(action.cell())),
        }
    }
    assert_eq!(tab.status(), Status::Won);
}

fn spare_clicks(tab: &Tab) -> Vec<f64> {
    let app = tab.app();
    app.activities().progress.spare_clicks(app.shared()).dots.iter().map(|dot| dot.y).collect()
}

fn jobs_done(tab: &Tab) -> String {
    format!("{:?}", tab.browser.workers.done.take())
}

#[test]
fn the_result_does_not_wait_for_the_minimum() {
    let tab = ring();
    tab.browser.set_workers(Health::STALLED);
    tab.win();
    assert_eq!(line(&tab).unwrap(), "8 clicks");
    tab.browser.set_workers(Health::Sound);
    assert_eq!(line(&tab).unwrap(), "8 clicks; 5 were enough");
    tab.key(Shortcut::Retry);
    play_shortest(&tab);
    assert_eq!(line(&tab).unwrap(), "5 clicks: the fewest possible");
    tab.key(Shortcut::Retry);
    tab.lose();
    assert_eq!(line(&tab), None);
}

#[test]
fn a_minimum_that_is_not_proven_says_so_and_is_not_charted() {
    let tab = Tab::new();
    tab.choose_level("45x45/500".parse().unwrap());
    tab.win();
    assert!(line(&tab).unwrap().ends_with("would do, perhaps fewer"), "{:?}", line(&tab));
    tab.go(Route::Lens(tab.record().facts.id, Lens::Costs));
    assert!(!watching(&tab).clicks().is_audited() && !watching(&tab).clicks().is_working());
    tab.visit("/progress/trends");
    assert!(spare_clicks(&tab).is_empty());
}

#[test]
fn the_replay_marks_each_wasted_click_and_the_costs_add_up() {
    let tab = wasteful_win();
    tab.go(Route::Lens(tab.record().facts.id, Lens::Costs));
    let tab = tab.reload();
    let kinds = watching(&tab).clicks().by_kind();
    assert_eq!(kinds.iter().map(|kind| kind.1).sum::<u32>(), 10 - 5);
    assert!(kinds.contains(&(Waste::EmptyChord, 1)) && kinds[0].0 == Waste::MissedChord);
    let signs = || {
        let mut drawn = watching(&tab).scene(tab.app().shared()).overlay;
        drawn.retain(|stroke| stroke.class.starts_with("sign") && !stroke.path.is_empty());
        Vec::from_iter(drawn.iter().map(|stroke| stroke.class))
    };
    assert_eq!(signs(), ["sign missed", "sign chord"]);
    let missed = watching(&tab)
        .clicks()
        .all()
        .iter()
        .position(|click| click.missed_chord.is_some())
        .unwrap();
    let chord = watching(&tab).clicks().all()[missed].missed_chord.unwrap();
    tab.replay(Msg::ShowClick(missed));
    assert!(remark(&tab).contains("missed a chord on the ringed cell"));
    assert_eq!((watching(&tab).scene(tab.app().shared()).face)(chord).mark, Some(Mark::Clue));
    assert!(!jobs_done(&tab).contains("ReviewGame"), "the clicks wait for no review");
    tab.replay(Msg::Seek(0));
    assert_eq!(signs(), [""; 0]);
    tab.key(Shortcut::Later);
    assert_eq!(remark(&tab), "Click 2 was wasted. This chord opened nothing.");
    tab.key(Shortcut::Earlier);
    assert_eq!(remark(&tab), "Click 1 wasted nothing.");
}

#[test]
fn a_game_without_flags_shows_many_missed_chords_only_when_asked() {
    let large = Tab::new();
    large.key(Shortcut::of("2").unwrap());
    for (tab, are_many) in [(ring(), false), (large, true)] {
        tab.win();
        tab.go(Route::Lens(tab.record().facts.id, Lens::Costs));
        let is_missed = |waste| waste == Waste::MissedChord;
        let shown = || watching(&tab).clicks().shown().filter(|click| is_missed(click.2)).count();
        assert_eq!(shown() == 0, are_many);
        tab.replay(Msg::OnlyWaste(Some(Waste::MissedChord)));
        assert_eq!(shown() > 10, are_many);
    }
}

#[test]
fn a_shortest_solution_plays_to_a_win_and_gives_way_to_the_game() {
    let tab = wasteful_win();
    tab.go(Route::Replay(tab.record().facts.id));
    tab.browser.set_workers(Health::Failing);
    tab.replay(Msg::Look(Some(Lens::Shortest)));
    assert!(watching(&tab).clicks().has_failed());
    tab.browser.set_workers(Health::Sound);
    tab.replay(Msg::Look(Some(Lens::Shortest)));
    assert!(tab.address().ends_with("/shortest"));
    tab.wait(4000);
    assert!(remark(&tab).starts_with("Click 1 of 5: "), "it waits to be played");
    assert_eq!(watching(&tab).scene(tab.app().shared()).hud.seconds, None);
    tab.key(Shortcut::Space);
    tab.wait(4000);
    let shown = || {
        let watching = watching(&tab);
        let playback = watching.viewer().playback();
        (playback.game().status(), playback.clicks().total())
    };
    assert_eq!(shown(), (Status::Won, 5));
    tab.key(Shortcut::Earlier);
    assert!(remark(&tab).starts_with("Click 4 of 5: "));
    tab.replay(Msg::Look(Some(Lens::Costs)));
    assert_eq!(shown(), (Status::Won, 10));
}

#[test]
fn only_a_win_is_solved() {
    let tab = Tab::new();
    tab.lose();
    let id = tab.record().facts.id;
    tab.go(Route::Lens(id, Lens::Shortest));
    assert_eq!((watching(&tab).lens(), tab.app().route()), (None, &Route::Replay(id)));
    assert!(!jobs_done(&tab).contains("FindShortest"));
}

#[test]
fn the_chart_works_each_minimum_out_once_unless_its_cache_is_damaged() {
    let tab = wasteful_win();
    jobs_done(&tab);
    tab.visit("/progress/trends");
    assert_eq!((spare_clicks(&tab), jobs_done(&tab)), (vec![5.0], "[CountClicks]".into()));
    let tab = tab.reload();
    assert_eq!((spare_clicks(&tab), jobs_done(&tab)), (vec![5.0], "[]".into()));
    tab.browser.database.put(&Key::Item("minima 2".into(), 0), b"damage");
    let tab = tab.reload();
    assert_eq!((spare_clicks(&tab), jobs_done(&tab)), (vec![5.0], "[CountClicks]".into()));
    assert_eq!(tab.notice(), "");
}

#[test]
fn leaving_the_trends_frees_the_worker() {
    let tab = wasteful_win();
    tab.browser.set_workers(Health::STALLED);
    tab.visit("/progress/trends");
    assert_eq!(tab.app().activities().progress.measuring().left(), 1);
    tab.visit("/progress");
    assert_eq!(tab.browser.workers.alive(), 0);
}

#[test]
fn efficiency_play_has_its_own_table_which_ranks_by_efficiency() {
    let tab = Tab::new();
    tab.win();
    tab.toggle_mode(Mode::Efficiency);
    tab.win();
    let field = tab.record().recording.minefield;
    let fewest = FindShortest::new(field.clone()).answer().unwrap().minimum.clicks;
    assert!(100 * Shape::of(&field).bbbv() >= 160 * fewest);
    tab.key(Shortcut::NewGame);
    tab.begin();
    tab.wait(60_000);
    play_shortest(&tab);
    assert_eq!(tab.remarks()[1..], ["New best efficiency"]);
    let tab = tab.reload();
    assert_eq!((tab.stats(Kind::Efficiency), tab.stats(Kind::Classic)), ((2, 2), (1, 1)));
    assert_eq!(read_replay(&tab.export(tab.record(), Format::Evf)).mode, GameMode::UPK);
    tab.visit("/progress/trends");
    assert_eq!(spare_clicks(&tab).len(), 2);
}

#[test]
fn a_search_that_finds_nothing_never_gives_an_ordinary_board() {
    let tab = Tab::new();
    tab.toggle_mode(Mode::Efficiency);
    tab.browser.set_workers(Health::STALLED);
    tab.click(Cell::new(4, 4));
    tab.wait(1000);
    assert_eq!(tab.table().veil(), Some(Veil::Picking));
    tab.at_table(table::Msg::Picked(Ok(None)));
    assert!(tab.notice().starts_with("No board of this size that allows 160%"));
    assert_eq!((tab.status(), tab.table().session().is_laid()), (Status::Ready, false));
}

#[test]
fn a_search_follows_a_figure_that_is_changed_meanwhile() {
    let tab = Tab::new();
    tab.toggle_mode(Mode::Efficiency);
    tab.browser.set_workers(Health::STALLED);
    tab.click(Cell::new(4, 4));
    tab.set(|settings| settings.efficiency = 140);
    tab.at_table(table::Msg::Picked(Ok(None)));
    tab.browser.set_workers(Health::Sound);
    assert_eq!((tab.notice().as_str(), tab.table().session().is_laid()), ("", true));
}

#[test]
fn an_efficiency_win_says_what_the_board_allowed() {
    let tab = Tab::new();
    tab.toggle_mode(Mode::Efficiency);
    tab.win();
    let remark = tab.remarks().remove(0);
    let allowed = remark.strip_prefix("This board allowed ").unwrap().trim_end_matches('%');
    assert!(allowed.parse::<f64>().unwrap() >= 160.0, "{remark}");
    tab.visit("/progress/records");
    let hall = tab.app().activities().progress.hall(tab.app().shared());
    let charted = [&hall.steps, &hall.by_bbbv].map(|plot| Some(plot.dots[0].y));
    assert_eq!(charted, [tab.games()[0].efficiency(); 2]);
}
