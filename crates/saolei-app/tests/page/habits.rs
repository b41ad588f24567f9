//! Where your time goes: the report, its cache, its moments and its drills; and a replay's pauses.

use std::cell::Ref;

use saolei_api::files::GameMode;
use saolei_api::habits::{Downfall, Report, Topic};
use saolei_app::activities::habits::drill::{self, Drill};
use saolei_app::activities::habits::{Address, Msg};
use saolei_app::activities::replay::{self, Watching};
use saolei_app::input::{BoardInput, Shortcut};
use saolei_app::platform::Key;
use saolei_app::route::{Lens, Route};
use saolei_app::stored::Stored;
use saolei_rules::{Level, Status, Tile};

use crate::browser::{DAY_MS, Health, Tab};
use crate::files::friends_win;
use crate::season::{Game, SPRING, mei, win};

const KNOWN_MINE: Topic = Topic::Loss(Downfall::KnownMine);

/// Beginner games that are each lost after three seconds, on a mine that the numbers prove.
fn careless(games: usize) -> Tab {
    let tab = Tab::new();
    while tab.games().len() < games {
        tab.key(Shortcut::NewGame);
        tab.begin();
        tab.wait(3000);
        let clues = tab.table().session().game().clues();
        let covered = |cell| clues.size().neighbours(cell).filter(|&by| clues.number(by).is_none());
        let is_full = |&cell: &_| clues.number(cell) == Some(covered(cell).count() as u8);
        match clues.size().cells().filter(is_full).flat_map(covered).next() {
            Some(mine) if tab.status() == Status::Playing => tab.click(mine),
            _ => tab.win(),
        }
    }
    tab
}

fn report(tab: &Tab) -> Option<Report> {
    Some(tab.app().activities().habits.study().findings()?.as_ref().ok()?.report.clone())
}

fn studies(tab: &Tab) -> usize {
    format!("{:?}", tab.browser.workers.done.take()).matches("StudyGames").count()
}

fn drill(tab: &Tab) -> Ref<'_, Drill> {
    Ref::map(tab.app(), |app| app.activities().habits.drill().expect("a drill is on show"))
}

fn watching(tab: &Tab) -> Ref<'_, Watching> {
    Ref::map(tab.app(), |app| app.activities().replay.watching().expect("a replay is on show"))
}

fn remark(tab: &Tab) -> String {
    watching(tab).card(tab.app().shared()).unwrap().step().text.clone()
}

#[test]
fn each_own_game_is_analysed_once_unless_the_cache_is_damaged() {
    let tab = careless(3);
    tab.import(&[("a.evf", &friends_win(0, Level::BEGINNER))]);
    tab.visit("/progress/habits");
    let first = report(&tab).unwrap();
    assert_eq!((first.games, first.advice.len(), studies(&tab)), (3, 0, 1));
    let tab = tab.reload();
    assert_eq!((report(&tab).as_ref(), studies(&tab)), (Some(&first), 0));
    tab.browser.database.put(&Key::Item("habits 3 9x9/10".into(), 0), b"damage");
    let tab = tab.reload();
    assert_eq!((report(&tab), studies(&tab)), (Some(first), 1));
    tab.visit("/progress/habits/expert");
    assert_eq!(report(&tab).unwrap().games, 0);
    tab.visit("/progress/habits/expert/lost-to-bad-luck");
    assert_eq!(tab.address(), "/progress/habits");
}

#[test]
fn the_period_and_the_style_choose_the_games() {
    let tab = mei(&[]);
    let today = (tab.browser.date() - SPRING) / DAY_MS;
    let game = |ago: i64| Game { flags: ago % 3 == 0, ..win(today - ago, 3 + ago as u32) };
    crate::season::import(&tab, &Vec::from_iter((1..=1030).map(game)));
    let games = |choice: &str| {
        tab.visit(&format!("/progress/habits/beginner{choice}"));
        assert_eq!(tab.address(), format!("/progress/habits/beginner{choice}"));
        report(&tab).unwrap().games
    };
    assert_eq!((games("/latest-20"), studies(&tab)), (20, 2));
    assert_eq!(report(&tab).unwrap().time.total_ms(), (4..24).sum::<u64>() * 1000);
    assert!((6..=7).contains(&games("/days-7")));
    assert_eq!([games(""), games("/all"), games("/flagging/all")], [1000, 1030, 343]);
    assert_eq!(games("/no-flag/latest-50"), 50);
    studies(&tab);
    assert_eq!((games("/all"), studies(&tab)), (1030, 0));
}

#[test]
fn restarts_and_unknown_rules_are_left_out_and_undated_games_are_not_the_latest() {
    let in_mode = |mode, seconds| Game { mode, ..win(0, seconds) };
    let tab = mei(&[
        win(1, 5),
        in_mode(GameMode::FAIR, 6),
        in_mode(GameMode::FORGIVING, 7),
        Game { is_dated: false, ..win(0, 8) },
    ]);
    tab.go(Route::Play);
    tab.begin();
    tab.key(Shortcut::NewGame);
    tab.begin();
    assert_eq!(tab.games().len(), 5);
    for (choice, seconds) in [("", 19), ("/classic", 13), ("/fair", 6), ("/latest-1", 5)] {
        tab.visit(&format!("/progress/habits/beginner{choice}"));
        assert_eq!(tab.address(), format!("/progress/habits/beginner{choice}"));
        let report = report(&tab).unwrap();
        assert_eq!((report.time.total_ms(), report.unfinished()), (seconds * 1000, 0), "{choice}");
    }
}

#[test]
fn the_latest_games_are_compared_with_those_before() {
    let lost = (0..10).map(|day| Game { wins: false, ..win(day, 9 + day as u32) });
    let tab = mei(&Vec::from_iter(lost.chain((10..20).map(|day| win(day, day as u32 - 7)))));
    let halves = |choice: &str| {
        tab.visit(&format!("/progress/habits/beginner{choice}"));
        let app = tab.app();
        app.activities().habits.study().findings().unwrap().as_ref().unwrap().halves.clone()
    };
    assert_eq!(halves("").unwrap().map(|half| half.time.total_ms()), [135_000, 75_000]);
    assert_eq!(halves("/latest-19"), None);
}

#[test]
fn a_game_that_kills_the_worker_is_left_out_alone() {
    let tab = careless(3);
    tab.browser.workers.deadly.replace(Some(tab.record().encode()));
    tab.visit("/progress/habits");
    assert_eq!(report(&tab).unwrap().games, 2);
}

#[test]
fn leaving_frees_the_worker_and_a_failure_can_be_retried() {
    let tab = careless(1);
    tab.browser.set_workers(Health::STALLED);
    tab.visit("/progress/habits");
    let working = tab.browser.workers.alive();
    assert_eq!(tab.app().activities().habits.study().advanced(), Some((0, 1)));
    tab.visit("/progress");
    assert_eq!(tab.browser.workers.alive(), working - 1);
    tab.browser.set_workers(Health::Failing);
    tab.visit("/progress/habits");
    assert!(matches!(tab.app().activities().habits.study().findings(), Some(Err(_))));
    tab.browser.set_workers(Health::Sound);
    tab.habits(Msg::Retry);
    assert_eq!(report(&tab).unwrap().games, 1);
}

#[test]
fn advice_leads_to_its_moments_and_to_a_drill_of_the_players_positions() {
    let tab = careless(14);
    tab.visit("/progress/habits");
    let report = report(&tab).unwrap();
    assert_eq!(report.advice, [KNOWN_MINE]);
    let moment = report.line(KNOWN_MINE).unwrap().moments[0];
    tab.go(Route::Lens(moment.game, Lens::Moment(moment.event)));
    let tab = tab.reload();
    assert_eq!(
        (watching(&tab).viewer().position(), watching(&tab).is_running()),
        (moment.event, false)
    );
    assert!(remark(&tab).contains("mine"), "{}", remark(&tab));

    tab.go(Address::new(Level::BEGINNER).route(Some(KNOWN_MINE)));
    let mut expected = Vec::new();
    while let Some(source) = { drill(&tab).posed().map(|posed| posed.source.clone()) } {
        let is_right = expected.len() % 2 == 0;
        let cell = Level::BEGINNER.size().cells().find(|&cell| {
            source.frames(cell)
                && source.position.tile(cell) == Tile::Covered
                && source.right.contains(&cell) == is_right
        });
        tab.wait(700);
        tab.habits(Msg::Drill(drill::Msg::Input(BoardInput::Tap(cell.unwrap()))));
        assert!(drill(&tab).card(tab.app().shared()).is_some(), "the coach says why");
        // Only the first answer counts.
        tab.habits(Msg::Drill(drill::Msg::Input(BoardInput::Tap(source.right[0]))));
        expected.push(is_right.then_some(7));
        tab.wait(500);
        match is_right {
            true => tab.habits(Msg::Drill(drill::Msg::Input(BoardInput::Tap(source.right[0])))),
            false => tab.key(Shortcut::NewGame),
        }
    }
    let tenths = Vec::from_iter(drill(&tab).answers().iter().map(|it| it.map(|it| it.ms / 100)));
    assert!(expected.len() >= 2 && tenths == expected, "{tenths:?}");
    tab.key(Shortcut::Escape);
    assert_eq!(tab.address(), "/progress/habits/beginner");
}

#[test]
fn a_replay_shows_each_pause_its_map_its_counters_and_the_odds() {
    let tab = Tab::new();
    tab.go_to_daily();
    tab.begin();
    tab.step();
    tab.win_in(3);
    tab.go(Route::Lens(tab.record().facts.id, Lens::Time));
    let pauses = Vec::from_iter(watching(&tab).pauses().copied());
    assert_eq!(Vec::from_iter(pauses.iter().map(|made| made.took.total_ms() / 100)), [30]);
    let spots = || {
        let drawn = watching(&tab).scene(tab.app().shared()).overlay;
        let pauses = drawn.iter().filter(|stroke| stroke.class == "spent pause");
        pauses.map(|stroke| stroke.path.matches('M').count()).sum::<usize>()
    };
    let clicks = || watching(&tab).counters()[2].value.parse::<u32>().unwrap();
    assert!(watching(&tab).shows_map());
    assert_eq!((spots(), clicks()), (1, watching(&tab).clicks_made()));

    tab.replay(replay::Msg::ShowWait(pauses[0].event));
    assert!(remark(&tab).starts_with("You waited 3.00 s before a move that "), "{}", remark(&tab));
    assert!(!watching(&tab).shows_map());
    assert!(watching(&tab).is_at(&pauses[0]));
    assert_eq!((spots(), clicks(), watching(&tab).viewer().elapsed() / 100), (0, 2, 0));

    let odds = || {
        let (watching, app) = (watching(&tab), tab.app());
        let scene = watching.scene(app.shared());
        scene.size.cells().filter(|&cell| (scene.face)(cell).odds.is_some()).count()
    };
    assert_eq!(odds(), 0);
    tab.key(Shortcut::Odds);
    let before = odds();
    tab.key(Shortcut::Later);
    assert!(odds() > 0 && odds() < before);
    assert!(!watching(&tab).is_at(&pauses[0]));
}
