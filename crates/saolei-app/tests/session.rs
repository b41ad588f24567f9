//! The live game, its saves and its statistics.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use saolei_api::Board;
use saolei_app::activities::replay::Viewer;
use saolei_app::history::History;
use saolei_app::layout::centre;
use saolei_app::record::{BoardKey, Category, Kind, Mode, Origin, Outcome, Summary};
use saolei_app::session::{Need, Reaction, Session};
use saolei_app::settings::Settings;
use saolei_app::stored::Unreadable;
use saolei_rules::{Cell, Input, Level, Minefield, Size, Status, Tile};

fn tiles(session: &Session) -> Vec<Tile> {
    session.game().size().cells().map(|cell| session.game().tile(cell)).collect()
}

fn save(session: &mut Session, journal: &mut Vec<Vec<u8>>) {
    let save = session.changes(false);
    if let Some(record) = save.record {
        *journal = vec![record];
    }
    journal.push(save.entry);
}

const INPUTS: [Input; 12] = {
    use Input::*;
    [
        Move,
        LeftDown,
        LeftUp,
        RightDown,
        RightUp,
        MiddleDown,
        MiddleUp,
        ShiftLeftDown,
        Cancel,
        Reveal,
        Mark,
        Chord,
    ]
};

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_saved_game_and_its_replay_show_what_was_played(
        seed: u64,
        steps in prop::collection::vec((0..14usize, -1.0..10.0, -1.0..10.0), 0..80),
    ) {
        let (mut session, mut settings, mut journal) = (Session::fresh(Level::BEGINNER, Mode::Classic, seed), Settings::default(), Vec::new());
        save(&mut session, &mut journal);
        for (i, (kind, x, y)) in steps.into_iter().enumerate() {
            let now = i as f64 * 100.0;
            match kind {
                12 => session.undo(now),
                13 => settings.question_marks ^= true,
                _ => drop(session.input(INPUTS[kind], [x, y], now, &settings)),
            }
            save(&mut session, &mut journal);
            let (restored, fault) = Session::restore(&journal, session.facts().id, now).unwrap();
            prop_assert_eq!((tiles(&restored), restored.facts(), fault), (tiles(&session), session.facts(), None));
        }
        let mut viewer = Viewer::new(session.record().clone());
        viewer.seek(u32::MAX);
        viewer.step(false);
        viewer.seek(u32::MAX);
        prop_assert_eq!(viewer.playback().game().clues(), session.game().clues());
        prop_assert_eq!(viewer.playback().clicks(), session.playback().clicks());
    }
}

#[test]
fn a_damaged_entry_loses_only_what_follows_it() {
    let (mut session, mut journal) =
        (Session::fresh(Level::BEGINNER, Mode::Classic, 1), Vec::new());
    for x in 0..3 {
        session.input(Input::Mark, centre(Cell::new(x, 0)), 0.0, &Settings::default());
        save(&mut session, &mut journal);
    }
    journal[3][2] ^= 1;
    let (restored, fault) = Session::restore(&journal, 0, 0.0).unwrap();
    assert_eq!((restored.game().flag_count(), fault), (2, Some(Unreadable::Damaged)));
}

#[test]
fn input_waits_for_a_rescue_and_is_then_played() {
    let (size, settings) = (Size::new(5, 2).unwrap(), Settings::default());
    let field = |y| Minefield::new(size, [Cell::new(0, y)]).unwrap();
    let mut record = Session::fixed(Board::new(field(0), None), Origin::Fresh, 1).record().clone();
    record.facts.mode = Mode::Fair;
    let mut session = Session::resume(record, Vec::new(), 1, 0.0);
    session.input(Input::Reveal, centre(Cell::new(1, 0)), 0.0, &settings);
    let guess = Cell::new(0, 0);
    assert_eq!(
        session.input(Input::Reveal, centre(guess), 10.0, &settings),
        Some(Reaction::Needs(Need::Rescue(vec![guess])))
    );
    assert_eq!(session.input(Input::Reveal, centre(Cell::new(4, 0)), 20.0, &settings), None);
    assert!(
        session.rescued(Some(field(1)), 500.0).is_some()
            && session.catch_up(500.0, &settings).is_some()
    );
    assert_eq!((session.status(), session.facts().time_ms), (Status::Won, 20));
    assert_eq!(Summary::of(session.record()).outcome, Outcome::Won);
}

/// A Beginner game that ended at `date`: won in `seconds`, or lost if that is 0.
fn game(date: i64, seconds: u32, origin: Origin) -> Summary {
    let mut summary =
        Summary::of(Session::fresh(Level::BEGINNER, Mode::Classic, date as u64).record());
    (summary.facts.date, summary.facts.time_ms, summary.facts.origin) =
        (date, seconds * 1000, origin);
    summary.outcome = if seconds > 0 { Outcome::Won } else { Outcome::Lost };
    summary
}

fn history(games: &[Summary]) -> History {
    let mut history = History::default();
    history.load(games.to_vec());
    history
}

#[test]
fn statistics_keep_streaks_and_the_five_best_times() {
    let games: Vec<_> = (1..)
        .zip([40, 35, 0, 0, 0, 50, 60, 35, 70])
        .map(|(date, time)| game(date, time, Origin::Fresh))
        .collect();
    let table = |count, since| {
        let history = history(&games[..count]);
        let stats = history.stats(Category::new(Level::BEGINNER, Kind::Classic), since);
        let best: Vec<_> = stats.best.iter().map(|best| best.facts.date).collect();
        (stats.played, stats.won, stats.longest_winning, stats.longest_losing, stats.streak, best)
    };
    assert_eq!(table(5, 0), (5, 2, 2, 3, -3, vec![2, 1]));
    assert_eq!(table(6, 0), (6, 3, 2, 3, 1, vec![2, 1, 6]));
    assert_eq!(table(9, 0), (9, 6, 4, 3, 4, vec![2, 8, 1, 6, 7]));
    assert_eq!(table(6, 4), (2, 1, 1, 1, 1, vec![6]));
}

#[test]
fn a_daily_board_counts_at_its_first_try_but_any_win_keeps_the_streak() {
    let daily = |date, seconds, day: u32| Summary {
        board: BoardKey(day.into()),
        ..game(date, seconds, Origin::Daily { day, late: false })
    };
    let history = history(&[daily(1, 30, 7), daily(2, 0, 8), daily(3, 5, 8)]);
    let stats = history.stats(Category::new(Level::BEGINNER, Kind::Daily), 0);
    assert_eq!((stats.played, stats.won), (2, 1));
    let streaks = [8, 9, 10].map(|today| history.streak(Level::BEGINNER, today));
    assert_eq!(
        streaks.map(|streak| (streak.days, streak.cleared.is_some())),
        [(2, true), (2, false), (0, false)]
    );
}

#[test]
fn the_history_is_in_date_order_with_the_first_ending_of_each_game() {
    let (early, mut again) = (game(1, 9, Origin::Fresh), game(5, 7, Origin::Fresh));
    let first = game(5, 0, Origin::Fresh);
    again.facts.date = 6;
    let mut history = History::default();
    history.add(again.clone());
    history.load(vec![first.clone(), early.clone()]);
    history.add(again);
    assert_eq!(history.games(), [early, first]);
}
