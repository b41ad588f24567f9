//! Version 2. Between them, the samples have every field, and every code of each.

use std::fmt::Debug;

use saolei_api::Grade;
use saolei_api::files::GameMode;
use saolei_app::record::{
    BoardKey, Facts, Help, Known, Mode, Origin, Outcome, Player, Record, Summary, Target,
};
use saolei_app::settings::{Look, Settings};
use saolei_app::stored::backup::{Header, frame_prefix};
use saolei_app::stored::bin::Deletion;
use saolei_app::stored::learning::{Achievements, Rating, Revision};
use saolei_app::stored::minima::Block;
use saolei_app::stored::sightings::Sightings;
use saolei_app::stored::{Entry, Head, Slot, Stage, Stored};
use saolei_rules::{Cell, Event, FirstClick, Input, Level, Minefield, Recording};

use crate::{fixture, read_backup};

const BOARD: BoardKey = BoardKey(0x37f2_a364_8b57_9a59);
const GAME_KEY: u64 = 452_206_708_258_665_721;

/// Checks that the fixture reads as `value`, and that `value` is still written so.
fn pin<T: Stored + PartialEq + Debug>(name: &str, value: &T) {
    assert_eq!(T::decode(&written(name, &value.encode())).as_ref(), Ok(value), "{name}");
}

/// The fixture, once it is known to be what this release writes.
fn written(name: &str, bytes: &[u8]) -> Vec<u8> {
    let stored = fixture(&format!("v2/{name}"));
    assert_eq!(stored, bytes, "{name}");
    stored
}

fn level() -> Level {
    "4x3/2".parse().unwrap()
}

/// The first six have every code among them.
fn facts(n: usize) -> Facts {
    fn nth<T: Clone>(n: usize, values: &[T]) -> T {
        values[n % values.len()].clone()
    }
    let origins = [
        Origin::Daily { day: 20819, late: true },
        Origin::Fresh,
        Origin::Daily { day: 20820, late: false },
        Origin::Retried,
        Origin::Shared,
        Origin::Imported(GameMode::from_code(8)),
    ];
    let helps = [Help::Hint, Help::Odds, Help::Undo, Help::Solver, Help::Analysis, Help::Unnamed];
    Facts {
        id: 0xfedc_ba98_7654_3210 + n as u64,
        date: 1_798_761_600_000 + n as i64,
        dated: n != 5,
        level: level(),
        mode: nth(n, &[Mode::Fair, Mode::Classic, Mode::NoGuess]),
        target: None,
        origin: nth(n, &origins),
        player: nth(n, &[Player::Other("扫雷".into()), Player::Own, Player::Solver]),
        help: helps.get(n).copied(),
        known: nth(n, &[Known::Helped, Known::Nothing, Known::Played, Known::Seen]),
        first_click: nth(n, &[Some(FirstClick::Safe), Some(FirstClick::Opening), None]),
        grade: [Grade::Hard, Grade::Easy, Grade::Medium, Grade::Expert].get(n).copied(),
        pauses: nth(n, &[Some(vec![300, 700]), Some(Vec::new()), None]),
        before_reset: n == 1,
        deleted: None,
        time_ms: 1200 + n as u32,
    }
}

fn events(inputs: &[Input]) -> Vec<Event> {
    let event =
        |(n, &input): (i32, _)| Event { time_ms: n as u32 * 100, input, x: 70 - 6 * n, y: n - 1 };
    (0..).zip(inputs).map(event).collect()
}

fn record() -> Record {
    use Input::*;
    let field = Minefield::new(level().size(), [Cell::new(0, 0), Cell::new(1, 2)]).unwrap();
    let mouse = [Move, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp, ShiftLeftDown];
    let others = [ToggleQuestionMarks, Cancel, Mark, Chord, Reveal];
    let mut recording = Recording::new(field, events(&[&mouse[..], &others].concat()));
    (recording.cell_size, recording.question_marks) = (24.try_into().unwrap(), true);
    Record { facts: facts(0), start: Some(Cell::new(3, 1)), recording }
}

#[test]
fn a_record_keeps_its_form_and_its_keys() {
    pin("record.bin", &record());
    pin(
        "record-efficiency.bin",
        &Record { facts: Facts { mode: Mode::Efficiency, ..facts(0) }, ..record() },
    );
    let summary = Summary::of(&record());
    assert_eq!((summary.board, summary.game_key), (BOARD, GAME_KEY));
}

#[test]
fn a_target_and_a_deletion_keep_their_form() {
    for (name, mode, target, deleted) in [
        ("3bv", Mode::Bbbv, None, Outcome::Won),
        ("3bv-range", Mode::Bbbv, Some(Target::Bbbv(100, 150)), Outcome::Lost),
        ("efficiency-target", Mode::Efficiency, Some(Target::Efficiency(160)), Outcome::Abandoned),
    ] {
        let facts = Facts { mode, target, deleted: Some(deleted), ..facts(1) };
        pin(&format!("record-{name}.bin"), &Record { facts, ..record() });
    }
    pin(
        "deletion.bin",
        &Deletion { date: facts(0).date, games: 1, ids: vec![facts(0).id, GAME_KEY] },
    );
}

#[test]
fn a_summary_block_keeps_its_form() {
    let summary = |n| Summary {
        facts: facts(n),
        outcome: [Outcome::Won, Outcome::Lost, Outcome::Abandoned][n % 3],
        bbbv: 300,
        bbbv_solved: 200,
        clicks: 400,
        right_clicks: 50,
        stnb: (n > 0).then_some(87.5),
        board: BOARD,
        game_key: GAME_KEY,
    };
    // The last two share their facts with earlier ones.
    pin("summaries.bin", &Vec::from_iter((0..7).chain([3, 0]).map(summary)));
}

#[test]
fn a_journal_entry_keeps_its_form() {
    let entry = Entry {
        events: events(&[Input::Mark, Input::LeftDown]),
        waiting: events(&[Input::LeftUp, Input::Move, Input::Cancel]),
        facts: facts(3),
        paused: true,
    };
    assert_eq!(Entry::decode(&written("entry.bin", &entry.encode()), &facts(0)), Ok(entry));
}

#[test]
fn a_head_keeps_its_form() {
    for (name, slot, stage) in [
        ("ready", Slot::Ordinary, Stage::Ready),
        ("playing", Slot::Daily(20819, level()), Stage::Playing),
        ("aside", Slot::Linked(BOARD), Stage::Aside),
        ("over", Slot::Ordinary, Stage::Over),
    ] {
        let (save, date) = (facts(0).id, facts(0).date);
        let head = Head { save, journal: 0x89ab_cdef, slot, level: level(), stage, date };
        pin(&format!("head-{name}.bin"), &head);
    }
}

#[test]
fn sightings_keep_their_form() {
    let lines = [
        (BOARD, 0xab, Known::Played),
        (BoardKey(1), 0, Known::Seen),
        (BoardKey(2), 0xcd, Known::Helped),
    ];
    let mut sightings = Sightings::default();
    for (board, game, known) in lines {
        sightings.add(board, game, known);
    }
    let read =
        Sightings(String::from_utf8(written("sightings.txt", sightings.0.as_bytes())).unwrap());
    for (board, _, known) in lines {
        assert_eq!(read.known(board, 7, Known::Helped), known);
    }
}

/// No option is as it is by default.
fn settings() -> Settings {
    let mut settings = Settings::decode(&String::from_utf8(fixture("v1/settings.txt")).unwrap());
    (settings.mode, settings.look, settings.language) = (Mode::Fair, Look::Dark, "zh".into());
    (settings.warn_before_help, settings.more_figures, settings.told_of_eviction) =
        (false, true, true);
    settings
}

#[test]
fn settings_keep_their_form() {
    let text = String::from_utf8(fixture("v2/settings.txt")).unwrap();
    assert_eq!(Settings::decode(&text), settings());
    // A later release may add options.
    assert!(settings().encode().unwrap().starts_with(&text));
}

fn achievements() -> Achievements {
    let mut achievements = Achievements::default();
    (achievements.rating, achievements.rush) = (Rating { tries: 12, points: 1040 }, 9);
    for (lesson, board) in [("numbers", 0), ("numbers", 2), ("1-2-1", 1)] {
        achievements.finish(lesson, board);
    }
    achievements.revise(facts(0).id, Revision { tries: 3, due: 20_826, run: 2 });
    achievements
}

#[test]
fn learning_keeps_its_form() {
    let stored = written("learning.txt", achievements().encode().as_bytes());
    assert_eq!(Achievements::decode(&String::from_utf8(stored).unwrap()), achievements());
}

#[test]
fn a_backup_keeps_its_form() {
    let settings = String::from_utf8(fixture("v2/settings.txt")).unwrap();
    let header = Header {
        games: 1,
        set_aside: 1,
        settings,
        learning: achievements().encode(),
        challenges: Vec::new(),
    };
    let frames = vec![record().encode(), b"damaged".to_vec()];
    let mut bytes = header.encode();
    for frame in &frames {
        bytes.extend([&frame_prefix(frame.len() as u32), &frame[..]].concat());
    }
    let stored = written("backup-learning.saolei", &bytes);
    assert_eq!(read_backup(&stored), Ok((header.clone(), frames.clone())));
    // This one has the same records under a header of version 1.
    let earlier = Header { learning: String::new(), ..header };
    assert_eq!(read_backup(&fixture("v2/backup.saolei")), Ok((earlier, frames)));
}

/// If this fails, `GameHabits::VERSION` must change, or old caches will be misread.
#[test]
fn habits_keep_their_form_and_meaning() {
    let record = Record::decode(&fixture("v2/record.bin")).unwrap();
    let games = vec![(7, saolei_api::habits::GameHabits::of(&record.recording))];
    assert_eq!(
        games.encode(),
        fixture(&format!("v2/habits-{}.bin", saolei_app::stored::habits::VERSION))
    );
    assert_eq!(Stored::decode(&games.encode()), Ok(games));
}

#[test]
fn minima_keep_their_form() {
    let block = vec![(BoardKey(0xfedc_ba98_7654_3210), Some(192)), (BoardKey(7), None)];
    assert_eq!(block.encode(), fixture("v2/minima.bin"));
    assert_eq!(Block::decode(&block.encode()), Ok(block));
}
