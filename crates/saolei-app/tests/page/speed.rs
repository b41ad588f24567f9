//! The kit for speed.

use saolei_api::files::{Format, GameMode};
use saolei_app::context::{Popup, Redraw};
use saolei_app::dialogs::{self, Dialog};
use saolei_app::input::{BoardInput, Shortcut};
use saolei_app::layout::centre;
use saolei_app::live;
use saolei_app::record::{Help, Kind, Mode, Outcome, Target};
use saolei_rules::{Cell, Input, Level, Shape, Status};

use crate::browser::{Browser, Tab};
use crate::driver::{link, read_replay};

fn level(tab: &Tab) -> Level {
    tab.record().facts.level
}

/// The 3BV, 3BV/s, estimated time and IOE.
fn counters(tab: &Tab) -> Vec<String> {
    let table = tab.table();
    let (playback, facts) = (table.session().playback(), table.session().facts());
    live::figures(playback, facts.level, facts.time_ms, u32::MAX)
        .into_iter()
        .map(|figure| figure.value)
        .take(4)
        .collect()
}

fn choose_range(tab: &Tab, ends: [&str; 2]) {
    tab.pop_up(Popup::Range(Level::BEGINNER));
    (0..2).for_each(|end| tab.in_dialog(dialogs::Msg::TypeEnd(end, ends[end].into())));
    tab.in_dialog(dialogs::Msg::Submit);
}

#[test]
fn the_digits_start_the_levels_in_play_alone_and_beginner_can_be_small() {
    let (tab, digit) = (Tab::new(), |key| Shortcut::of(key).unwrap());
    tab.pop_up(Popup::Options);
    tab.set(|settings| settings.small_beginner = true);
    tab.in_dialog(dialogs::Msg::Close);
    assert_eq!(level(&tab), Level::BEGINNER_8X8);
    let levels = ["3", "2", "1"].map(|key| {
        tab.key(digit(key));
        level(&tab)
    });
    assert_eq!(levels, [Level::EXPERT, Level::INTERMEDIATE, Level::BEGINNER_8X8]);
    for address in ["/progress", &link(&["*.."])] {
        tab.visit(address);
        tab.key(digit("3"));
        assert_eq!(tab.address(), address);
    }
}

#[test]
fn a_loss_restarts_only_a_plain_game_that_is_being_looked_at() {
    let tab = Tab::new();
    tab.set(|settings| settings.restart_on_loss = true);
    tab.lose();
    tab.wait(1000);
    assert_eq!((tab.status(), tab.outcomes()), (Status::Ready, vec![Outcome::Lost]));
    let kept: [fn(&Tab); 3] = [
        |tab| {
            tab.lose();
            tab.pop_up(Popup::Help);
        },
        |tab| {
            tab.begin();
            tab.take(Help::Hint);
            tab.lose();
        },
        |tab| {
            tab.go_to_daily();
            tab.lose();
        },
    ];
    for lose in kept {
        tab.choose_level(Level::BEGINNER);
        lose(&tab);
        tab.wait(1000);
        assert_eq!(tab.status(), Status::Lost);
    }
}

#[test]
fn a_late_click_after_a_loss_starts_no_game() {
    for late in [&[550][..], &[300, 300, 300, 300], &[400, 700]] {
        let tab = Tab::new();
        tab.set(|settings| settings.restart_on_loss = true);
        tab.lose();
        for &ms in late {
            tab.wait(ms);
            tab.click(Cell::new(4, 4));
        }
        tab.wait(800);
        assert_eq!(
            (tab.status(), tab.outcomes()),
            (Status::Ready, vec![Outcome::Lost]),
            "{late:?}"
        );
        tab.click(Cell::new(4, 4));
        assert_ne!(tab.status(), Status::Ready);
    }
}

#[test]
fn a_double_click_need_not_chord() {
    for chords in [true, false] {
        let (tab, number) = (Browser::new().open(&link(&["...", ".*.", "..."])), Cell::new(1, 0));
        tab.set(move |settings| settings.double_click_chord = chords);
        tab.click(number);
        tab.flag(Cell::new(1, 1));
        for (input, again) in [
            (Input::LeftDown, false),
            (Input::LeftUp, false),
            (Input::LeftDown, true),
            (Input::LeftUp, false),
        ] {
            tab.input(BoardInput::Mouse { input, place: centre(number), again });
        }
        assert_eq!(tab.safe_cells().len(), if chords { 3 } else { 7 });
    }
}

#[test]
fn counters_are_the_same_on_boards_that_look_the_same() {
    // The open 1 is on the rim of an opening in one board, and an island in the other.
    let [rim, island] = ["*....*", "*..*.."].map(|row| {
        let tab = Browser::new().open(&link(&[row]));
        tab.click(Cell::new(1, 0));
        tab.wait(2000);
        (tab.table().session().playback().figures().bbbv_solved, counters(&tab))
    });
    assert_eq!((rim.0, island.0, &rim.1), (0, 1, &island.1));
    assert_eq!(rim.1, ["1", "0.50", "6.9", "1.00"]);
}

#[test]
fn counters_end_at_the_true_figures_and_cost_a_click_no_redraw() {
    let tab = Tab::new();
    tab.set(|settings| settings.live_figures = true);
    tab.choose_level(Level::EXPERT);
    tab.begin();
    tab.step();
    tab.redraw();
    tab.step();
    assert_eq!(tab.redraw(), Redraw::Boards);
    tab.wait(250);
    assert_eq!(tab.redraw(), Redraw::Page);
    tab.win();
    let figures = ["3BV", "3BV/s", "IOE"].map(|name| tab.figure(name).unwrap());
    assert_eq!([0, 1, 3].map(|place| counters(&tab)[place].clone()), figures);
}

#[test]
fn boards_keep_to_their_range_and_each_range_and_target_has_its_own_table() {
    let tab = Tab::new();
    tab.toggle_mode(Mode::Bbbv);
    choose_range(&tab, ["２０", "21"]);
    tab.win();
    assert_eq!(tab.remarks()[0], "New best time for 3BV 20–21");
    assert!((20..=21).contains(&Shape::of(&tab.record().recording.minefield).bbbv()));
    let tab = tab.reload();
    assert_eq!(
        (tab.record().facts.target, tab.stats(Kind::Bbbv)),
        (Some(Target::Bbbv(20, 21)), (1, 1))
    );
    assert_eq!(read_replay(&tab.export(tab.record(), Format::Evf)).mode, GameMode::UPK);
    choose_range(&tab, ["20", "22"]);
    assert_eq!([Kind::Bbbv, Kind::Classic].map(|kind| tab.stats(kind)), [(0, 0); 2]);

    tab.toggle_mode(Mode::Efficiency);
    tab.win();
    assert_eq!(tab.stats(Kind::Efficiency), (1, 1));
    tab.set(|settings| settings.efficiency = 140);
    assert_eq!(tab.stats(Kind::Efficiency), (0, 0));
}

#[test]
fn a_range_that_cannot_be_says_why() {
    let tab = Tab::new();
    for (ends, said) in [
        (["0", "5"], "Least 3BV must be a whole number from 1 to 71."),
        (["9", "8"], "Most 3BV must be a whole number from 9 to 71."),
    ] {
        choose_range(&tab, ends);
        let app = tab.app();
        let Some(Dialog::Range(form)) = app.dialog() else { panic!("the form stays open") };
        assert_eq!(app.shared().words.say(&form.error().unwrap().1), said);
    }
    choose_range(&tab, ["71", "71"]);
    tab.toggle_mode(Mode::Bbbv);
    tab.click(Cell::new(4, 4));
    assert!(
        tab.notice().starts_with("No board with a 3BV from 71 to 71")
            && !tab.table().session().is_laid()
    );
}
