//! A player's games from here and from other programs: whose they are, their records and trends,
//! and the list of them.

use saolei_api::files::{Format, GameMode, Replay, write_replay};
use saolei_app::activities::progress::{Msg, naming};
use saolei_app::history::chart::Subject;
use saolei_app::history::list::Column;
use saolei_app::input::Shortcut;
use saolei_app::platform::{Key, Store};
use saolei_app::record::{
    Facts, Kind, Measure, Mode, NameKey, Origin, Player, Record, Style, Summary,
};
use saolei_app::route::Route;
use saolei_app::stored::Stored;
use saolei_rules::{Cell, Event, Input, Level, Minefield, Recording};

use crate::browser::{Browser, DAY_MS, Tab};

/// 1 March 2020.
pub const SPRING: i64 = 18_322 * DAY_MS;

/// A Beginner game in another program, on day `day` of the spring.
#[derive(Clone, Copy)]
pub struct Game {
    pub name: &'static str,
    pub day: i64,
    pub is_dated: bool,
    pub seconds: u32,
    pub flags: bool,
    pub wins: bool,
    /// Its board has a wall of nine mines, and one more: 3BV 2, or 3 if that one walls in a cell.
    pub bbbv: u32,
    pub mode: GameMode,
}

pub fn win(day: i64, seconds: u32) -> Game {
    Game {
        name: "Mei",
        day,
        is_dated: true,
        seconds,
        flags: false,
        wins: true,
        bbbv: 2,
        mode: GameMode::STANDARD,
    }
}

impl Game {
    pub fn recording(self) -> Recording {
        let extra = Cell::new(if self.bbbv == 2 { 8 } else { 6 }, 0);
        let field = Minefield::from_fn(Level::BEGINNER.size(), |cell| cell.x == 4 || cell == extra);
        let mut clicks = vec![(Input::Reveal, 0, 8)];
        clicks.extend(self.flags.then_some((Input::Mark, 4, 4)));
        clicks.push((Input::Reveal, if self.wins { 8 } else { 4 }, 8));
        clicks.extend((self.bbbv == 3).then_some((Input::Reveal, 5, 0)));
        let last = clicks.len() as u32 - 1;
        let event = |((input, x, y), n): ((Input, i32, i32), u32)| Event {
            time_ms: self.seconds * 1000 * n / last,
            input,
            x: 16 * x,
            y: 16 * y,
        };
        Recording::new(field, clicks.into_iter().zip(0..).map(event).collect())
    }

    pub fn file(self) -> Vec<u8> {
        let replay = Replay::new(
            self.recording(),
            self.seconds * 1000,
            self.name,
            self.is_dated.then_some(SPRING + self.day * DAY_MS),
            self.mode,
        );
        write_replay(&replay, None, Format::Evf).unwrap().bytes
    }
}

pub fn import(tab: &Tab, games: &[Game]) {
    let files = Vec::from_iter(games.iter().map(|game| game.file()));
    tab.import(&Vec::from_iter(files.iter().map(|file| ("a.evf", &file[..]))));
}

fn claim(tab: &Tab, name: &str, is_own: bool) {
    tab.progress(Msg::Naming(naming::Msg::Claim(NameKey::of(name), is_own)));
    tab.progress(Msg::Naming(naming::Msg::Done));
}

/// A player who has imported these games, and is Mei.
pub fn mei(games: &[Game]) -> Tab {
    let tab = Tab::new();
    import(&tab, games);
    claim(&tab, "Mei", true);
    tab
}

fn asked(tab: &Tab) -> Vec<(String, usize)> {
    let app = tab.app();
    app.activities()
        .progress
        .naming()
        .asked(app.shared())
        .into_iter()
        .map(|name| (name.name, name.games))
        .collect()
}

fn seconds(game: &Summary) -> u32 {
    game.facts.time_ms / 1000
}

pub fn best_time(tab: &Tab) -> Option<u32> {
    tab.visit("/progress/records/beginner/classic");
    let app = tab.app();
    app.activities().progress.hall(app.shared()).records.all.by(Measure::Time).map(seconds)
}

/// The time of each game that the history lists at this address.
pub fn listed(tab: &Tab, detail: &str) -> Vec<u32> {
    tab.visit(&format!("/progress/history/{detail}"));
    let app = tab.app();
    app.activities()
        .progress
        .list(app.shared())
        .iter()
        .map(|&place| seconds(&app.shared().history.games()[place]))
        .collect()
}

#[test]
fn each_name_is_asked_about_once_and_the_answer_can_be_changed() {
    let (tab, li) = (Tab::new(), |day, seconds| Game { name: "Li", ..win(day, seconds) });
    import(&tab, &[li(0, 3), win(1, 9), win(2, 8)]);
    let tab = tab.reload();
    assert_eq!((asked(&tab), best_time(&tab)), (vec![("Mei".into(), 2), ("Li".into(), 1)], None));
    claim(&tab, "Mei", true);
    assert_eq!((asked(&tab), best_time(&tab), tab.stats(Kind::Classic)), (vec![], Some(8), (0, 0)));
    import(&tab, &[li(3, 4), Game { name: "", ..win(4, 5) }]);
    assert_eq!(asked(&tab), [(String::new(), 1)]);

    let other = tab.browser.open("/progress/records");
    other.progress(Msg::Naming(naming::Msg::Open));
    assert_eq!(asked(&other).len(), 3);
    claim(&other, "Li", true);
    assert_eq!(best_time(&tab), Some(3));
}

#[test]
fn a_backup_brings_its_answers_but_overrules_none() {
    let tab = Browser::seeded(2).open("");
    import(&tab, &[Game { name: "Li", ..win(0, 3) }]);
    claim(&tab, "Li", false);
    let old = mei(&[win(1, 9), Game { name: "Li", ..win(2, 4) }]);
    claim(&old, "Li", true);
    tab.import(&[("old.saolei", &old.back_up())]);
    assert_eq!(tab.notice(), "Restored. Games added: 2. Already here: 0.");
    assert_eq!((asked(&tab), best_time(&tab)), (vec![], Some(9)));
}

#[test]
fn records_are_kept_by_style_and_by_3bv_from_fair_wins_alone() {
    let tab = mei(&[
        win(0, 20),
        Game { flags: true, ..win(1, 14) },
        Game { bbbv: 3, ..win(2, 16) },
        Game { bbbv: 3, ..win(3, 14) },
        win(4, 12),
        Game { wins: false, ..win(5, 1) },
        Game { mode: GameMode::CHEAT, ..win(6, 2) },
        Game { mode: GameMode::UPK, ..win(7, 3) },
        Game { mode: GameMode::FORGIVING, ..win(8, 4) },
        Game { mode: GameMode::NO_GUESS, ..win(9, 5) },
    ]);
    let hall = |detail: &str| {
        tab.visit(&format!("/progress/records/beginner/{detail}"));
        tab.app().activities().progress.hall(tab.app().shared()).records.clone()
    };
    let records = hall("classic");
    assert_eq!(
        Measure::ALL.map(|measure| records.all.by(measure).map(seconds)),
        [12, 14, 20, 14].map(Some)
    );
    assert_eq!(
        (records.in_style(Style::Flagging).by(Measure::Time).map(seconds), records.all.wins),
        (Some(14), 5)
    );
    assert!(records.steps.iter().map(seconds).eq([20, 14, 12]));
    assert!(
        records
            .by_bbbv
            .values()
            .map(|(game, wins)| (game.bbbv, seconds(game), *wins))
            .eq([(2, 12, 3), (3, 14, 2)])
    );
    assert!(hall("classic/no-flag").steps.iter().map(seconds).eq([20, 16, 14, 12]));
    assert!(hall("no-guess").steps.iter().map(seconds).eq([5]));
}

#[test]
fn a_file_that_kills_the_worker_costs_no_other_its_place() {
    let games = Vec::from_iter((0..70).map(|day| win(day, 9 + day as u32)));
    let files = Vec::from_iter(games[..4].iter().map(|game| game.file()));
    let zip = crate::files::zip(&Vec::from_iter(
        ["a", "b", "c", "d"].into_iter().zip(files.iter().map(|file| &file[..])),
    ));
    for deadly in [0, 2, 3] {
        let (tab, zipped) = (Tab::new(), Tab::new());
        for tab in [&tab, &zipped] {
            tab.browser.workers.deadly.replace(Some(files[deadly].clone()));
        }
        import(&tab, &games);
        zipped.import(&[("all.zip", &zip), ("e.evf", &games[4].file())]);
        for (tab, all) in [(tab, 70), (zipped, 5)] {
            let others = (0..all).filter(|&day| day != deadly as u32).map(|day| 9 + day);
            assert!(tab.games().iter().map(seconds).eq(others), "{deadly} of {all}");
            assert_eq!(tab.app().activities().progress.errors().len(), 1);
        }
    }
}

#[test]
fn a_zip_that_keeps_killing_the_worker_says_how_much_of_it_was_not_tried() {
    let files = [1, 2, 2, 2, 3, 4].map(|day| win(day, 9 + day as u32).file());
    let names = ["a", "b", "c", "d", "e", "f"];
    let zip = crate::files::zip(&Vec::from_iter(
        names.into_iter().zip(files.iter().map(|file| &file[..])),
    ));
    let tab = Tab::new();
    tab.browser.workers.deadly.replace(Some(files[1].clone()));
    tab.import(&[("all.zip", &zip), ("g.evf", &files[5])]);
    assert_eq!(tab.notice(), "Games added: 2. Already here: 0. Files not read: 5.");
    let errors = crate::files::errors(&tab);
    assert!(
        errors[0].contains("file number 2") && errors[3].contains("after number 4"),
        "{errors:?}"
    );
}

#[test]
fn a_stated_time_that_is_quicker_than_the_clicks_sets_no_record() {
    let tab = mei(&[win(0, 9)]);
    let replay = Replay::new(win(1, 20).recording(), 1, "Mei", None, GameMode::STANDARD);
    tab.import(&[("a.evf", &write_replay(&replay, None, Format::Evf).unwrap().bytes)]);
    assert_eq!((best_time(&tab), listed(&tab, "")), (Some(9), vec![20, 9]));
}

#[test]
fn undated_games_and_a_program_that_saves_only_wins_make_no_trend() {
    let saved = (0..60).map(|day| win(day, 100 + day as u32));
    let honest = (60..80).map(|day| Game { wins: day % 4 == 3, ..win(day, day as u32) });
    let undated = (1..10).map(|seconds| Game { is_dated: false, ..win(0, seconds) });
    let tab = mei(&Vec::from_iter(saved.chain(honest).chain(undated)));
    tab.visit("/progress/trends/beginner/classic");
    let trends = tab.app().activities().progress.trends(tab.app().shared());
    assert!(trends.wins.dots[..9].iter().all(|dot| dot.date.is_none()));
    assert_eq!(trends.wins.dots.last().unwrap().y, 79.0);
    assert!(trends.rate_leaves_out_imports);
    assert!(trends.win_rate.line.iter().all(|point| point.y <= 25.0));
    assert_eq!(trends.win_rate.line.last().unwrap().y, 25.0);
}

#[test]
fn importing_again_checks_a_game_that_the_first_release_imported() {
    let (tab, cheat) = (mei(&[win(0, 9)]), Game { mode: GameMode::CHEAT, ..win(1, 2) });
    let origin = Origin::Imported(GameMode::STANDARD);
    let (player, facts) =
        (Player::Other("Mei".into()), Facts::new(77, Level::BEGINNER, Mode::Classic, origin));
    let facts = Facts { player, time_ms: 2000, date: SPRING, ..facts };
    let record = Record { facts, start: None, recording: cheat.recording() };
    tab.browser.database.put(&Key::Name(Store::Games, format!("{:016x}", 77)), &record.encode());
    let tab = tab.reload();
    let unchecked = || tab.app().activities().progress.hall(tab.app().shared()).unchecked;
    assert_eq!((best_time(&tab), unchecked()), (Some(2), 1));
    for _ in 0..2 {
        import(&tab, &[cheat]);
        assert!(tab.notice().contains("added: 0. Already here: 1"), "{}", tab.notice());
        assert_eq!((best_time(&tab), unchecked(), tab.games().len()), (Some(9), 0, 2));
    }
}

#[test]
fn a_result_says_which_records_it_sets_against_imported_games_too() {
    let play = |tab: &Tab, seconds| {
        tab.key(Shortcut::NewGame);
        tab.win_in(seconds);
        tab.remarks()
    };
    assert_eq!(play(&Tab::new(), 9), ["New best time"]);
    let tab = mei(&[win(0, 5)]);
    assert_eq!(play(&tab, 6), ["Your second best", "New record for 3BV/s, STNB"]);
    assert_eq!(play(&tab, 1)[0], "New best time");
    tab.reset_statistics();
    assert_eq!(play(&tab, 60)[0], "Your best since the reset");
    assert_eq!(best_time(&tab), Some(1));
}

#[test]
fn a_win_holds_what_no_earlier_or_better_win_does() {
    let tab = mei(&[
        Game { flags: true, ..win(0, 4) },
        win(1, 9),
        win(2, 8),
        Game { bbbv: 3, ..win(3, 30) },
        Game { bbbv: 3, ..win(4, 20) },
    ]);
    let (games, app) = (tab.games(), tab.app());
    let feat =
        |place: usize| app.shared().history.feat(&games[place], &app.shared().settings).unwrap();
    assert_eq!((feat(2).place, feat(2).records, feat(2).is_best_for_bbbv), (1, vec![], false));
    assert_eq!(feat(2).style_records, [Measure::Time, Measure::Speed, Measure::Stnb]);
    assert_eq!(feat(1).records, [Measure::Ioe]);
    assert_eq!([3, 4].map(|place| feat(place).is_best_for_bbbv), [false, true]);
}

#[test]
fn the_list_sorts_and_filters_by_each_column() {
    let tab = mei(&[
        win(0, 20),
        Game { wins: false, ..win(1, 1) },
        Game { name: "Li", flags: true, ..win(2, 8) },
        Game { bbbv: 3, ..win(3, 10) },
    ]);
    for (detail, times) in [
        ("", &[10, 8, 1, 20][..]),
        ("all/all/sort=date", &[20, 1, 8, 10]),
        ("all/all/sort=time", &[8, 10, 20, 1]),
        ("all/all/sort=-time", &[20, 10, 8, 1]),
        ("all/all/sort=-speed", &[10, 8, 20, 1]),
        ("all/all/sort=ioe", &[8, 10, 20, 1]),
        ("all/all/sort=player", &[8, 10, 1, 20]),
        ("all/all/sort=-result", &[1, 10, 8, 20]),
        ("beginner/classic/won/no-flag", &[10, 20]),
        ("all/imported/others", &[8]),
        ("all/all/mine/time=1.001..10", &[10]),
        ("all/all/speed=0.25..0.3/3bv=2", &[8]),
        ("all/all/date=2020-03-02..2020-03-03", &[8, 1]),
        ("expert", &[]),
    ] {
        assert_eq!(listed(&tab, detail), times, "{detail}");
    }
    tab.progress(Msg::Bound(Column::Time, 1, "9,5".into()));
    assert_eq!(tab.address(), "/progress/history/expert/all/time=..9.5");
    tab.progress(Msg::Bound(Column::Time, 0, "soon".into()));
    assert_eq!(tab.app().activities().progress.bad_bound(), Some((Column::Time, 0)));
    tab.visit("/progress/history/all/all/sort=luck");
    assert_eq!(
        (tab.address().as_str(), tab.notice().as_str()),
        ("/progress/history", "Saolei has no page at that address.")
    );
}

#[test]
fn trends_have_a_dot_for_each_win_under_their_median() {
    let times = [30, 10, 50, 20, 40, 9, 8];
    let mut games =
        Vec::from_iter(times.into_iter().zip(0..).map(|(seconds, day)| win(day, seconds)));
    let tab = mei(&games);
    let trends = |detail: &str| {
        tab.visit(&format!("/progress/trends/beginner/classic{detail}"));
        tab.app().activities().progress.trends(tab.app().shared())
    };
    let all = trends("");
    assert!(all.wins.dots.iter().map(|dot| dot.y).eq(times.map(f64::from)));
    assert!(all.wins.line.iter().map(|point| point.y).eq([30.0, 25.0, 30.0, 20.0, 20.0]));
    assert!(matches!(all.wins.dots[0].subject, Subject::Game { is_imported: true, .. }));
    assert!(all.rate_leaves_out_imports && all.win_rate.line.is_empty());
    let latest = trends("/speed/latest-2/by-date");
    assert!(
        latest
            .wins
            .dots
            .iter()
            .map(|dot| (dot.x as i64 - SPRING / DAY_MS, dot.y))
            .eq([(5, 2.0 / 9.0), (6, 0.25)])
    );

    games = vec![Game { wins: false, ..win(400, 1) }];
    import(&tab, &games);
    assert_eq!(trends("").win_rate.line.last().unwrap().y, 87.5);
    let year =
        || tab.app().activities().progress.year(tab.app().shared()).as_ref().clone().unwrap();
    assert_eq!((year().year, year().later), (2021, None));
    tab.progress(Msg::Year(year().earlier.unwrap()));
    assert!(year().months[2].1.iter().map(|day| day.wins).take(8).eq([1, 1, 1, 1, 1, 1, 1, 0]));
}

#[test]
fn the_level_and_the_mode_go_from_tab_to_tab() {
    let tab = Tab::new();
    tab.visit("/progress/records/expert/fair/no-flag");
    tab.go(saolei_app::route::Tab::Trends.route());
    assert_eq!(tab.address(), "/progress/trends/expert/fair");
    tab.go(Route::Play);
    tab.key(Shortcut::Statistics);
    assert_eq!(tab.address(), "/progress");
}

#[test]
fn the_spreadsheet_has_every_figure() {
    let tab = mei(&[Game { name: "=Li, \"x\"", flags: true, ..win(0, 4) }]);
    tab.progress(Msg::ExportTable);
    let table = String::from_utf8(tab.browser.download().1).unwrap();
    let (header, row) = table.split_once("\r\n").unwrap();
    assert_eq!(header.split(',').count(), 34);
    assert_eq!(
        row,
        "2020-03-01 00:00:04,beginner,9,9,10,imported,imported,won,4.000,2,2,0.500,3,\"'=Li, \"\"x\"\"\",no,classic,no,flagging,,\
         0.667,8.961,,2,1,0,3,1.000,0.667,10.000,181,2,0,2,0\r\n"
    );
}
