//! Playing the lessons, and what is kept of them.

use saolei_api::{Mark, Marked, Step};
use saolei_app::activities::learn::course::{Drawing, Goal, Lesson, lessons, next_lesson};
use saolei_app::activities::learn::lesson::{Msg, Sitting};
use saolei_app::activities::learn::{self, Screen};
use saolei_app::activities::progress;
use saolei_app::input::{BoardInput, Shortcut};
use saolei_app::layout::centre;
use saolei_app::platform::{File, Note};
use saolei_app::record::Help;
use saolei_app::route::{Learning, Route, Topic};
use saolei_app::stored::learning::Achievements;
use saolei_app::text::t;
use saolei_rules::{Cell, Input, Tile};

use crate::browser::{Browser, Disk, Health, Tab};

impl Tab {
    fn sitting<T>(&self, see: impl FnOnce(&Sitting) -> T) -> T {
        let app = self.app();
        let Screen::Lesson(sitting) = app.activities().learn.screen() else { panic!("no lesson") };
        see(sitting)
    }

    fn in_lesson(&self, message: Msg) {
        self.learn(learn::Msg::Lesson(message));
    }

    fn touch(&self, input: fn(Cell) -> BoardInput, x: u16, y: u16) {
        self.in_lesson(Msg::Input(input(Cell::new(x, y))));
    }

    fn buttons(&self, cell: Cell, inputs: &[Input]) {
        for &input in inputs {
            self.in_lesson(Msg::Input(BoardInput::Mouse {
                input,
                place: centre(cell),
                again: false,
            }));
        }
    }

    fn said(&self) -> Option<Step> {
        self.sitting(|sitting| sitting.card(self.app().shared()).map(|card| card.step().clone()))
    }

    fn board(&self) -> Vec<Tile> {
        let app = self.app();
        let scene = app.activities().learn.scene(app.shared()).unwrap();
        scene.size.cells().map(|cell| (scene.face)(cell).tile).collect()
    }

    pub fn achievements(&self) -> Achievements {
        self.app().shared().io.storage.achievements()
    }

    /// Makes the moves that Show me ends with.
    fn follow_help(&self) {
        let exercise = self.sitting(Sitting::exercise);
        let drawing = Drawing::new(exercise.rows);
        (0..12).for_each(|_| self.key(Shortcut::Hint));
        let marks = self.said().unwrap().marks;
        let Some(&Marked(first, _)) = marks.first() else { return self.in_lesson(Msg::CallGuess) };
        if exercise.goal.is_choice() || marks[0].1 == Mark::Start {
            return self.in_lesson(Msg::Input(BoardInput::Tap(first)));
        }
        let is_flag = |cell| self.board()[drawing.game.size().index(cell)] == Tile::Flag;
        for Marked(cell, mark) in marks {
            if (mark == Mark::Mine && exercise.goal != Goal::Flagless && !is_flag(cell))
                || (mark == Mark::Safe && is_flag(cell))
            {
                self.in_lesson(Msg::Input(BoardInput::Hold(cell)));
            }
            if mark == Mark::Safe {
                let is_chorded = matches!(exercise.goal, Goal::Chord | Goal::OneAndAHalf);
                let cell = if is_chorded { drawing.rings[0] } else { cell };
                self.in_lesson(Msg::Input(BoardInput::Tap(cell)));
            }
        }
    }

    fn pass_board(&self) {
        for _ in 0..60 {
            if self.sitting(Sitting::is_done) {
                return self.in_lesson(Msg::Continue);
            }
            self.follow_help();
        }
        panic!("help does not lead through {}: {:?}", self.address(), self.said());
    }
}

#[test]
fn help_leads_through_the_whole_course_and_no_game_is_recorded() {
    let tab = Browser::new().open("/learn/numbers");
    for lesson in lessons() {
        assert_eq!(next_lesson(&tab.achievements()).unwrap().topic, lesson.topic);
        for board in 1..=lesson.exercises.len() {
            assert_eq!(tab.address(), format!("/learn/{}/{board}", lesson.topic.name()));
            tab.pass_board();
        }
    }
    assert_eq!((tab.address().as_str(), tab.games().len()), ("/learn", 0));
    assert!(next_lesson(&tab.reload().achievements()).is_none());
}

#[test]
fn every_move_is_either_made_or_explained_and_none_loses() {
    let tab = Browser::new().open("/learn");
    let boards =
        |lesson: &'static Lesson| (0..lesson.exercises.len()).map(move |board| (lesson, board));
    for (lesson, board) in lessons().flat_map(boards) {
        tab.go(Route::Learning(Learning::Lesson(lesson.topic, Some(board))));
        let (size, before) = (Drawing::new(lesson.exercises[board].rows).game.size(), tab.board());
        let covered = size.cells().filter(|&cell| before[size.index(cell)] == Tile::Covered);
        for input in covered.flat_map(|cell| [BoardInput::Tap(cell), BoardInput::Hold(cell)]) {
            tab.in_lesson(Msg::Restart);
            tab.in_lesson(Msg::Input(input));
            let (is_made, said) =
                (tab.board() != before || tab.sitting(Sitting::is_done), tab.said());
            let is_praise = |step: &Step| step.text.starts_with("That is right too.");
            assert_eq!(
                is_made,
                said.as_ref().is_none_or(is_praise),
                "{:?} {input:?}",
                lesson.topic
            );
            assert!(said.is_none_or(|step| !step.text.is_empty() && !step.text.contains('⟦')));
            assert!(!tab.board().contains(&Tile::Exploded));
        }
    }
}

#[test]
fn a_lucky_guess_is_refused_with_a_layout_in_which_it_loses() {
    let tab = Browser::new().open("/learn/1-1/1");
    let before = tab.board();
    // The cell is safe, as it happens.
    tab.touch(BoardInput::Tap, 0, 1);
    let step = tab.said().unwrap();
    assert!(step.text.starts_with("That would be a guess: the cell could be a mine. For example"));
    assert_eq!(
        step.marks,
        [(0, Mark::SupposedMine), (3, Mark::IfMine)].map(|(x, mark)| Marked(Cell::new(x, 1), mark))
    );
    assert!(tab.announcements().last().unwrap().contains("Dashed mines: row 2 column 4."));
    // And this one is a mine.
    tab.touch(BoardInput::Hold, 1, 1);
    assert!(tab.said().unwrap().text.starts_with("That flag would be a guess"));
    assert_eq!(tab.board(), before);
}

#[test]
fn help_starts_afresh_after_a_slip_and_escape_closes_it_first() {
    let tab = Browser::new().open("/learn/when-to-guess/2");
    tab.in_lesson(Msg::Help);
    let help = tab.said();
    tab.in_lesson(Msg::CallGuess);
    assert!(tab.said().unwrap().text.starts_with("Not yet"));
    tab.in_lesson(Msg::Help);
    assert_eq!(tab.said(), help);
    tab.key(Shortcut::Escape);
    assert_eq!(tab.said(), None);
}

#[test]
fn a_right_flag_may_not_be_taken_for_the_wrong_one() {
    let tab = Browser::new().open("/learn/flags/2");
    tab.touch(BoardInput::Hold, 2, 2);
    assert!(tab.said().unwrap().text.starts_with("That cell is a mine."));
}

#[test]
fn a_lesson_is_not_complete_for_its_last_board_alone() {
    let tab = Browser::new().open("/learn/1-2/3");
    tab.pass_board();
    assert_eq!(tab.address(), "/learn/1-2/1");
}

#[test]
fn a_chord_on_a_wrong_flag_or_too_few_is_explained() {
    let tab = Browser::new().open("/learn/chords/3");
    tab.touch(BoardInput::Tap, 2, 2);
    assert_eq!(tab.said().unwrap().marks, [Marked(Cell::new(1, 1), Mark::Fault)]);
    tab.touch(BoardInput::Tap, 1, 1);
    assert!(tab.said().unwrap().text.ends_with("take the flag off first."));
    tab.touch(BoardInput::Hold, 1, 1);
    tab.touch(BoardInput::Tap, 2, 2);
    assert!(tab.said().unwrap().text.ends_with("This 1 has 0."));
    tab.touch(BoardInput::Tap, 2, 1);
    assert!(tab.said().unwrap().text.contains("with a chord"));
}

#[test]
fn the_one_and_a_half_click_is_told_from_a_flag_and_a_chord() {
    use Input::{LeftDown, LeftUp, RightDown, RightUp};
    let (mine, number) = (Cell::new(2, 2), Cell::new(3, 2));
    for (on_mine, on_number, moral) in [
        (&[RightDown][..], &[LeftDown, LeftUp, RightUp][..], None),
        (&[RightDown, RightUp], &[RightDown, LeftDown, LeftUp], Some(t::LESSON_TWO_CLICKS)),
    ] {
        let tab = Browser::new().open("/learn/one-and-a-half-click/1");
        tab.buttons(mine, on_mine);
        tab.buttons(number, on_number);
        assert_eq!(
            tab.sitting(|sitting| (sitting.is_done(), sitting.morals())),
            (true, Vec::from_iter(moral))
        );
    }
}

#[test]
fn instructions_follow_the_device_last_used() {
    let tab = Browser::new().open("/learn/find-a-mine");
    assert_eq!(tab.sitting(Sitting::instructions), [t::HOW_FLAG_MOUSE]);
    tab.touch(BoardInput::Open, 0, 0);
    assert_eq!(tab.sitting(Sitting::instructions), [t::HOW_FLAG_KEYS]);
    tab.touch(BoardInput::Tap, 0, 0);
    tab.go(Route::lesson(Topic::Chords));
    assert_eq!(tab.sitting(Sitting::instructions), [t::HOW_CHORD_FINGER]);
}

#[test]
fn moves_wait_for_a_slow_solver() {
    let tab = Browser::new().open("/learn");
    tab.browser.set_workers(Health::STALLED);
    tab.go(Route::lesson(Topic::FindMine));
    tab.touch(BoardInput::Hold, 2, 2);
    assert!(!tab.sitting(Sitting::is_done));
    tab.browser.set_workers(Health::Sound);
    assert!(tab.sitting(Sitting::is_done));
}

#[test]
fn a_lessons_link_goes_on_from_the_first_board_that_is_not_done() {
    let tab = Browser::new().open("/learn/flags");
    tab.pass_board();
    assert_eq!(tab.browser.open("/learn/flags").address(), "/learn/flags/2");
    assert_eq!(tab.browser.open("/learn/flags/9").address(), "/learn/flags/2");
}

#[test]
fn progress_from_two_tabs_and_a_backup_adds_up() {
    let (browser, other) = (Browser::new(), Browser::seeded(2).open("/learn/holes"));
    let tabs = ["/learn/flags", "/learn/chords"].map(|address| browser.open(address));
    tabs.iter().chain([&other]).for_each(Tab::pass_board);
    let backup = File::holding("backup.saolei", &other.back_up());
    tabs[0].progress(progress::Msg::Restore(vec![backup]));
    assert!(tabs[0].notice().ends_with("progress in Learn was added too."));
    for topic in [Topic::Flags, Topic::Chords, Topic::Holes] {
        assert_eq!(Lesson::on(topic).next_board(&tabs[1].achievements()), Some(1));
    }
}

#[test]
fn progress_that_cannot_be_stored_is_reported_and_is_in_the_backup() {
    let tab = Browser::new().open("/learn/flags");
    tab.browser.set_disk(Disk::Blocked);
    while !tab.sitting(Sitting::is_done) {
        tab.follow_help();
    }
    assert!(tab.notice().contains("blocking storage"));
    tab.browser.set_disk(Disk::Sound);
    let fresh = Tab::new();
    fresh.drop_files(&[("backup.saolei", &tab.back_up())]);
    assert!(fresh.achievements().has_done("flags", 0));
}

#[test]
fn progress_from_a_newer_release_is_left_alone() {
    let (browser, newer) = (Browser::new(), "version 2\nlesson flags 1\n");
    browser.notes.borrow_mut().insert(Note::Learning, newer.into());
    browser.open("/learn/flags").pass_board();
    assert_eq!(browser.notes.borrow()[&Note::Learning], newer);
}

#[test]
fn the_first_lesson_is_offered_until_one_is_opened_or_a_game_is_won() {
    let ends: [fn(&Tab); 2] = [|tab| tab.go(Route::lesson(Topic::Numbers)), Tab::win];
    for end in ends {
        let tab = Tab::new();
        tab.lose();
        tab.key(Shortcut::NewGame);
        let tab = tab.reload();
        assert!(tab.settings().offer_lessons);
        end(&tab);
        assert!(!tab.reload().settings().offer_lessons);
    }
    let browser = Browser::new();
    browser.notes.borrow_mut().insert(Note::Settings, "version=1\nsound=on\n".into());
    assert!(!browser.open("").settings().offer_lessons);
}

#[test]
fn a_hint_that_names_a_pattern_leads_to_its_lesson() {
    let tab = Browser::new().open(&crate::driver::link(&["*.*", "...", "..."]));
    tab.click(Cell::new(1, 2));
    tab.take(Help::Hint);
    let mut topics = Vec::new();
    for _ in 0..5 {
        topics.extend(tab.table().card(tab.app().shared()).unwrap().topic);
        tab.key(Shortcut::Hint);
    }
    assert_eq!(topics[0], Topic::OneTwoOne);
}
