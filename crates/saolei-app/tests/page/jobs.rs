//! Work for the workers: its order, its progress, and what may delay or end it.

use saolei_api::requests::{Analyse, Daily, GiveHint, MakePuzzle, NextMoves, Rescue};
use saolei_api::{Grade, Position};
use saolei_app::activities::progress;
use saolei_app::input::Shortcut;
use saolei_app::jobs::Priority;
use saolei_app::jobs::protocol::Kind;
use saolei_app::record::{Help, Outcome};
use saolei_app::route::Route;
use saolei_rules::{FirstClick, Level, Status, Tile};

use crate::browser::{Health, Tab};
use crate::files::{friends_win, zip};
use crate::records::fair_game;

fn done(tab: &Tab) -> String {
    format!("{:?}", tab.browser.workers.done.take())
}

fn importing(tab: &Tab) -> Option<f64> {
    tab.app().activities().progress.importing().map(|import| import.0)
}

#[test]
fn the_most_urgent_job_goes_next_and_a_dropped_one_never_goes() {
    let tab = Tab::new();
    let jobs = tab.app().shared().io.jobs.clone();
    let position = || Position::from_fn(Level::BEGINNER, |_| Tile::Covered);
    let _running = [
        jobs.start(&Analyse::new(position(), false), Priority::Advice),
        jobs.start(&GiveHint::new(position(), None, false), Priority::Advice),
        jobs.start(&NextMoves::new(position(), FirstClick::Safe), Priority::Advice),
        jobs.start(&Rescue::new(position(), Vec::new(), 1), Priority::Move),
    ];
    drop(jobs.start(&Daily::new(Level::BEGINNER, 1), Priority::Move));
    tab.wait(1);
    assert_eq!(done(&tab), "[Analyse, Rescue, GiveHint, NextMoves]");
}

#[test]
fn dropping_a_long_job_ends_its_worker_and_lets_the_next_begin() {
    let tab = Tab::new();
    let jobs = tab.app().shared().io.jobs.clone();
    tab.browser.set_workers(Health::Stalling(|kind| matches!(kind, Kind::Daily)));
    let long = jobs.start(&Daily::new(Level::EXPERT, 1), Priority::Background);
    let _next = jobs.start(&MakePuzzle::new(Grade::Easy, 1), Priority::Waited);
    drop(long);
    tab.wait(1);
    assert_eq!((done(&tab), tab.browser.workers.alive()), ("[MakePuzzle]".into(), 1));
}

#[test]
fn a_long_job_delays_neither_a_hint_nor_a_fair_redraw() {
    let (tab, mine) = fair_game();
    let jobs = tab.app().shared().io.jobs.clone();
    tab.browser.set_workers(Health::Stalling(|kind| matches!(kind, Kind::Daily | Kind::ReadFiles)));
    let _long = jobs.start(&Daily::new(Level::EXPERT, 1), Priority::Waited);
    tab.import(&[("a.evf", &friends_win(0, Level::BEGINNER))]);
    tab.go(Route::Play);
    tab.take(Help::Hint);
    assert!(tab.coach().is_some());
    tab.click(mine);
    assert_eq!((tab.status(), importing(&tab)), (Status::Lost, Some(0.0)));
}

#[test]
fn a_new_game_kills_no_import() {
    let tab = Tab::new();
    tab.browser.set_workers(Health::STALLED);
    tab.import(&[("a.evf", &friends_win(0, Level::BEGINNER))]);
    tab.key(Shortcut::NewGame);
    tab.begin();
    tab.browser.set_workers(Health::Sound);
    assert_eq!((tab.address(), tab.outcomes()), (String::new(), vec![Outcome::Won]));
    assert_eq!(tab.notice(), "Games added: 1. Already here: 0. Files not read: 0.");
}

#[test]
fn an_import_shows_its_progress_and_can_be_cancelled() {
    let wins = Vec::from_iter((0..80).map(|seed| friends_win(seed, Level::BEGINNER)));
    let tab = Tab::new();
    tab.browser.set_workers(Health::STALLED);
    tab.import(&[("a.zip", &zip(&Vec::from_iter(wins.iter().map(|win| ("a.evf", &win[..])))))]);
    tab.browser.workers.allowance.set(Some(60));
    tab.browser.set_workers(Health::Sound);
    assert_eq!(importing(&tab), Some(0.75));
    tab.progress(progress::Msg::CancelImport);
    // The history would keep a worker busy with the fewest clicks of what was added.
    tab.visit("/progress");
    assert_eq!((importing(&tab), tab.browser.workers.alive()), (None, 0));
    assert_eq!(tab.app().shared().history.games().len(), 50);
}

#[test]
fn an_import_whose_worker_dies_says_so_and_the_next_one_works() {
    let (tab, win) = (Tab::new(), friends_win(0, Level::BEGINNER));
    for (health, added, failed) in [(Health::Failing, 0, 1), (Health::Sound, 1, 0)] {
        tab.browser.set_workers(health);
        tab.import(&[("a.evf", &win)]);
        let said = format!("Games added: {added}. Already here: 0. Files not read: {failed}.");
        assert_eq!((tab.notice(), importing(&tab)), (said, None));
    }
}
