//! Daily boards: one ranked try, and the streak.

use saolei_api::Mark;
use saolei_api::files::Format;
use saolei_api::text::seconds;
use saolei_app::activities::replay::{self, Stage};
use saolei_app::activities::{self, daily};
use saolei_app::app::Msg;
use saolei_app::input::Shortcut;
use saolei_app::policy::Cleared;
use saolei_app::record::{Help, Kind};
use saolei_app::route::{Day, Route};
use saolei_app::table::desk::{self, Seat};
use saolei_rules::{Level, Status};

use crate::browser::{Browser, DAY_MS, Health, Tab};

const SEEN: &str = "Not ranked: you had played or seen this board before";

fn at_daily(browser: &Browser) -> Tab {
    let tab = browser.open("/daily");
    tab.go_to_daily();
    tab
}

fn streak(tab: &Tab) -> (u32, Option<Cleared>) {
    tab.games();
    let app = tab.app();
    let streak = app.shared().history.streak(Level::BEGINNER, tab.browser.today());
    (streak.days, streak.cleared.map(|cleared| cleared.0))
}

#[test]
fn a_daily_board_is_the_same_for_everyone_and_begins_at_its_start() {
    let [tab, other] = [1, 2].map(|seed| at_daily(&Browser::seeded(seed)));
    assert_eq!(tab.mines(), other.mines());
    assert_eq!(tab.face(tab.first_cell()).mark, Some(Mark::Start));
    tab.click(tab.mines()[0]);
    assert_eq!(tab.notice(), "Everyone starts this board at the same cell.");
    tab.win();
    assert_eq!(tab.remarks(), ["Day 1 of your streak", "New best time"]);
}

#[test]
fn a_streak_grows_each_day_and_ends_when_a_whole_day_is_missed() {
    let tab = Tab::new();
    for day in 1..=3 {
        tab.go_to_daily();
        tab.win();
        assert_eq!(streak(&tab), (day, Some(Cleared::Unaided)));
        tab.browser.suspend(DAY_MS);
        assert_eq!(streak(&tab), (day, None));
    }
    tab.browser.suspend(DAY_MS);
    assert_eq!(streak(&tab), (0, None));
}

#[test]
fn a_board_ranks_if_it_is_begun_before_local_midnight() {
    for (is_begun, stats) in [(true, (1, 1)), (false, (0, 0))] {
        let browser = Browser::new();
        browser.utc_offset.set(8 * 3_600_000);
        browser.suspend(4 * 3_600_000 - 2000);
        let tab = at_daily(&browser);
        if is_begun {
            tab.begin();
        }
        tab.wait(3000);
        tab.win();
        assert_eq!((tab.stats(Kind::Daily), streak(&tab)), (stats, (stats.0, None)));
        assert_eq!(tab.remarks().contains(&"Not ranked: played after its day".into()), !is_begun);
    }
}

#[test]
fn a_board_that_is_not_out_yet_is_refused() {
    let tab = Browser::new().open("/daily/2026-02-01/expert");
    assert_eq!(tab.address(), "/daily");
    assert_eq!(tab.notice(), "That day’s boards are not out yet.");
}

#[test]
fn a_board_that_could_not_be_made_is_made_at_the_next_try() {
    let browser = Browser::new();
    browser.set_workers(Health::Failing);
    let tab = at_daily(&browser);
    assert!(matches!(tab.desk().seat(), Seat::Failed));
    browser.set_workers(Health::Sound);
    tab.press(desk::Msg::Reopen);
    assert_eq!((tab.status(), tab.notice()), (Status::Ready, String::new()));
}

#[test]
fn unfinished_boards_are_listed() {
    let tab = at_daily(&Browser::new());
    tab.begin();
    let day = Day(tab.browser.today());
    tab.go(Route::DailyBoard(day, Level::INTERMEDIATE));
    tab.go(Route::Daily);
    assert_eq!(tab.app().activities().daily.unfinished(), [(day, Level::BEGINNER)]);
}

#[test]
fn a_later_try_keeps_the_streak_but_only_the_first_is_counted() {
    let tab = at_daily(&Browser::new());
    tab.lose();
    tab.key(Shortcut::Retry);
    tab.win();
    assert_eq!(tab.remarks(), ["Day 1 of your streak", SEEN]);
    assert_eq!((tab.stats(Kind::Daily), streak(&tab)), ((1, 0), (1, Some(Cleared::Again))));
}

#[test]
fn a_daily_that_was_met_through_a_link_does_not_rank() {
    let link = at_daily(&Browser::new()).copy_link();
    let hinted = |tab: &Tab| {
        tab.begin();
        tab.take(Help::Hint);
    };
    let meetings: [(fn(&Tab), _); 3] =
        [(Tab::lose, SEEN), (Tab::begin, SEEN), (hinted, "Not ranked: assisted")];
    for (meet, why) in meetings {
        for is_begun in [false, true] {
            let browser = Browser::new();
            let begun = is_begun.then(|| at_daily(&browser)).inspect(Tab::begin);
            let other = browser.open(&link);
            assert_eq!(other.notice().starts_with("This is the board of a ranked game"), is_begun);
            meet(&other);
            other.kill();
            let tab = begun.unwrap_or_else(|| at_daily(&browser));
            tab.win();
            assert_eq!((tab.remarks()[1].as_str(), tab.stats(Kind::Daily)), (why, (0, 0)));
        }
    }
}

#[test]
fn hints_taken_in_another_tab_go_with_the_board() {
    let browser = Browser::new();
    let (tab, other) = (at_daily(&browser), at_daily(&browser));
    other.press(desk::Msg::PlayHere);
    other.begin();
    other.take(Help::Hint);
    other.close();
    tab.win();
    assert_eq!(tab.remarks(), ["Day 1 of your streak", "Not ranked: assisted"]);
    assert_eq!((tab.stats(Kind::Daily), streak(&tab)), ((0, 0), (1, Some(Cleared::WithHelp))));
}

#[test]
fn copying_the_solver_is_clearing_with_help() {
    let tab = at_daily(&Browser::new());
    tab.take(Help::Solver);
    tab.wait(20_000);
    assert_eq!((tab.status(), streak(&tab)), (Status::Won, (0, None)));
    tab.key(Shortcut::Retry);
    tab.win();
    assert_eq!((tab.stats(Kind::Daily), streak(&tab)), ((0, 0), (1, Some(Cleared::WithHelp))));
}

#[test]
fn a_friends_replay_of_the_board_waits_for_a_word_and_then_unranks_it() {
    let friend = at_daily(&Browser::seeded(2));
    friend.win();
    let file = friend.export(friend.record(), Format::Evf);
    for (watches, stats) in [(false, (1, 1)), (true, (0, 0))] {
        let tab = at_daily(&Browser::new());
        tab.drop_files(&[("friend.evf", &file)]);
        assert!(matches!(tab.app().activities().replay.stage(), Stage::Withheld(_)));
        if watches {
            tab.replay(replay::Msg::Insist);
        }
        tab.back();
        tab.win();
        assert_eq!(tab.stats(Kind::Daily), stats);
    }
}

#[test]
fn a_board_that_was_lost_on_another_device_does_not_rank_here() {
    let phone = at_daily(&Browser::seeded(2));
    phone.lose();
    let tab = at_daily(&Browser::new());
    tab.win_in(5);
    tab.import(&[("phone.saolei", &phone.back_up())]);
    tab.back();
    assert_eq!((tab.remarks()[1].as_str(), tab.stats(Kind::Daily)), (SEEN, (1, 0)));
}

#[test]
fn a_link_carries_the_start_and_the_hint_points_at_it() {
    let tab = at_daily(&Browser::new());
    let (start, friend) = (tab.first_cell(), Browser::seeded(2).open(&tab.copy_link()));
    assert_eq!((friend.mines(), friend.face(start).mark), (tab.mines(), Some(Mark::Start)));
    friend.key(Shortcut::Hint);
    assert_eq!(friend.face(start).mark, Some(Mark::Safe));
}

#[test]
fn a_loss_that_is_taken_back_after_its_day_mends_no_streak() {
    let tab = at_daily(&Browser::new());
    tab.lose();
    tab.browser.suspend(DAY_MS);
    tab.key(Shortcut::Undo);
    tab.win();
    assert_eq!(streak(&tab), (0, None));
}

#[test]
fn a_board_that_is_begun_as_the_machine_wakes_on_a_later_day_is_late() {
    let tab = at_daily(&Browser::new());
    tab.browser.suspend_with_timers(DAY_MS);
    tab.win();
    assert_eq!(tab.remarks(), ["Not ranked: played after its day"]);
}

#[test]
fn the_calendar_and_the_shared_text_tell_how_each_board_was_cleared_and_no_more() {
    let tab = Tab::new();
    let first = tab.browser.today() - 1;
    tab.go(Route::DailyBoard(Day(first), Level::BEGINNER));
    tab.win();
    tab.go_to_daily();
    tab.begin();
    tab.take(Help::Hint);
    tab.win();
    tab.browser.suspend(DAY_MS);
    tab.go_to_daily();
    tab.win_in(12);
    let cleared = tab.app().shared().history.cleared_on(first..first + 4);
    let days = [Some(Cleared::Late), Some(Cleared::WithHelp), Some(Cleared::Unaided), None];
    assert_eq!(cleared, days.map(|cleared| [cleared, None, None]));

    tab.send(Msg::Activity(activities::Msg::Daily(daily::Msg::Share(Day(first + 2)))));
    let time = seconds(tab.record().facts.time_ms);
    assert_eq!(
        tab.browser.clipboard.borrow().as_deref().unwrap(),
        format!(
            "Saolei daily 2026-02-01\n🟩 Beginner: {time} s · 🔥 2 days in a row\n\
             https://saolei.example/#/daily/2026-02-01"
        )
    );
    tab.visit("/daily/2026-02-02");
    assert_eq!(tab.address(), "/daily");
}
