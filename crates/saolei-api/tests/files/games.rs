//! What is read, what is written, and the key that knows a game again.

use std::collections::HashSet;
use std::fmt::Debug;
use std::num::NonZeroU16;

use saolei_api::files::{
    self, Change, Contents, Format, GameMode, Host, Loss, Problem, Replay, game_key,
};
use saolei_api::{Board, Position};
use saolei_rules::{Cell, Event, Input, Minefield, Recording, Rng, Size, Tile};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{FIXTURES, SHANGHAI, check_key_survives, files_in, fixture, games, problem, through};

/// 2024-02-29 12:34:56, which the fixtures hold as UTC or as local time.
const CLOCK_MS: i64 = 1_709_210_096_000;
const HOUR_MS: i64 = 3_600_000;
const START: Cell = Cell::new(4, 3);

fn game(name: &str) -> Replay {
    games(&fixture(name), name).remove(0)
}

fn crosses<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_vec(value).unwrap();
    let binary = postcard::to_allocvec(value).unwrap();
    let again: [T; 2] =
        [serde_json::from_slice(&json).unwrap(), postcard::from_bytes(&binary).unwrap()];
    assert_eq!(again.each_ref(), [value; 2]);
}

#[test]
fn contents_errors_and_changes_cross_json_and_postcard() {
    for (name, bytes) in files_in(FIXTURES) {
        for length in [bytes.len(), bytes.len() / 2, 9] {
            crosses(&files::read(&bytes[..length], &name, &SHANGHAI));
        }
    }
    let replay = Replay::new(game("v4.evf").recording, 7, " a", Some(-1), GameMode::CHEAT);
    let written = files::write_replay(&replay, None, Format::Rawvf).unwrap();
    let [time, name] = [Loss::Time { written_ms: 2500 }, Loss::Name].map(Change::Loss);
    assert_eq!(written.changes, [time, name, Change::CheatAsUpk, Change::Date]);
    crosses(&(written, Format::Rawvf));
}

#[test]
fn the_host_gives_the_time_zone_and_the_name() {
    assert_eq!(game("standard.avf").started, Some(CLOCK_MS - 8 * HOUR_MS));
    assert_eq!(game("v4.evf").started, Some(CLOCK_MS));
    assert_eq!(game("v096.mvf").started, None);
    assert_eq!(game("v1.rmv").player, "[C9, A8, C0, D7, D5, DF]");

    // Summer time began between the game and the moment that its clock would be in UTC.
    let utc_offset = &|ms| if ms < CLOCK_MS - HOUR_MS { 600 } else { 660 };
    let read = files::read(&fixture("standard.avf"), "", &Host { utc_offset, ..SHANGHAI });
    let Ok(Contents::Games(games)) = read else { panic!("{read:?}") };
    assert_eq!(games[0].started, Some(CLOCK_MS - 10 * HOUR_MS));
}

#[test]
fn every_mode_is_kept_or_its_change_is_named() {
    let mut replay = game("v3.evf");
    for code in (0..=10).chain([17, u16::MAX]) {
        replay.mode = GameMode::from_code(code);
        for format in [Format::Evf, Format::Rawvf] {
            let (again, changes) = through(&replay, format);
            let expected = match (replay.mode, format) {
                (GameMode::CHEAT, Format::Rawvf) => (GameMode::UPK, vec![Change::CheatAsUpk]),
                (mode, _) => (mode, vec![]),
            };
            assert_eq!((again.mode, changes), expected);
            assert_eq!(
                (again.time_ms, again.started, &again.player),
                (2500, replay.started, &replay.player)
            );
        }
    }
}

#[test]
fn a_start_that_the_file_does_not_show_is_named() {
    let changes =
        |start, format| files::write_replay(&game("v4.evf"), start, format).unwrap().changes;
    assert_eq!(changes(None, Format::Mbf), []);
    assert_eq!(changes(Some(START), Format::Mbf), [Change::Loss(Loss::Start)]);
    assert_eq!(changes(Some(START), Format::Evf), []);
    assert_eq!(changes(Some(Cell::new(4, 4)), Format::Evf), [Change::Loss(Loss::Start)]);
}

#[test]
fn a_large_board_fits_only_rawvf() {
    let mut replay = game("v4.evf");
    replay.recording.minefield = Minefield::empty(Size::new(256, 9).unwrap());
    for format in [Format::Evf, Format::Mbf] {
        assert_eq!(problem(files::write_replay(&replay, None, format)), Problem::TooLargeToWrite);
    }
    assert_eq!(through(&replay, Format::Rawvf).0.recording.minefield, replay.recording.minefield);
}

#[test]
fn boards_keep_a_safe_start() {
    let field = Minefield::new(Size::new(3, 1).unwrap(), [Cell::new(0, 0)]).unwrap();
    for (text, start) in [
        ("b=0301&m=g&start=0200", Some(Cell::new(2, 0))),
        ("3x1x1  start 2,0  3BV 1\n*..", Some(Cell::new(2, 0))),
        ("3x1:2,0,u8", Some(Cell::new(2, 0))),
        ("3x1:0,0,u8", None),
    ] {
        let board = Board::new(field.clone(), start);
        assert_eq!(
            files::read(text.as_bytes(), "", &SHANGHAI),
            Ok(Contents::Board(board)),
            "{text}"
        );
    }
}

#[test]
fn a_position_comes_back_unless_it_is_impossible() {
    let mut position: Position =
        serde_json::from_str(r#"{"mines": 2, "rows": ["F..", "121"]}"#).unwrap();
    let written = files::write_position(&position).unwrap();
    assert_eq!(
        files::read(&written.bytes, "", &SHANGHAI),
        Ok(Contents::Position(position.clone()))
    );
    position.set(Cell::new(2, 1), Tile::Open(4));
    assert_eq!(
        problem(files::write_position(&position)),
        Problem::ImpossibleNumber(Cell::new(2, 1))
    );
}

/// Keys are stored, so this value must never change. It was worked out apart from the code.
#[test]
fn the_key_is_pinned() {
    let field = Minefield::new(Size::new(4, 1).unwrap(), [Cell::new(1, 0)]).unwrap();
    let inputs = [
        (50, Input::Reveal, 2),
        (300, Input::Mark, 1),
        (400, Input::Chord, 2),
        (500, Input::Mark, 1),
    ];
    let events = inputs.map(|(time_ms, input, x)| Event { time_ms, input, x: x * 16, y: 0 });
    assert_eq!(game_key(&Recording::new(field, events.into())), 0x2af0_da89_2188_7a92);
}

#[test]
fn one_game_has_one_key_in_every_format() {
    let names = "standard.avf v1.rmv v2.rmv v097.mvf v2007.mvf v0.evf v4.evf two.evfs game.rawvf";
    let keys = names.split(' ').map(|name| game_key(&game(name).recording));
    assert_eq!(HashSet::<u64>::from_iter(keys).len(), 1);
}

/// A game on the fixtures' board by touch, key and mouse, on a clock that sometimes steps back.
fn random_game(field: &Minefield, seed: u64) -> Recording {
    use Input::*;
    const INPUTS: [Input; 12] = [
        Reveal,
        Mark,
        Mark,
        Chord,
        Cancel,
        Move,
        LeftDown,
        LeftUp,
        RightDown,
        RightUp,
        MiddleUp,
        ToggleQuestionMarks,
    ];
    let rng = &mut Rng::new(seed);
    let (mut recording, side) = (Recording::new(field.clone(), Vec::new()), 1 + rng.below(300));
    recording.cell_size = NonZeroU16::new(side as u16).unwrap();
    for step in 0..80 {
        let [x, y] = [(); 2].map(|()| rng.below(side * 9) as i32 - 1);
        let input = INPUTS[rng.below(12) as usize];
        recording.events.push(Event { time_ms: step * 900 + rng.below(1000), input, x, y });
    }
    recording
}

#[test]
fn a_key_survives_export_and_tells_games_on_one_board_apart() {
    let field = game("v4.evf").recording.minefield;
    let mut keys = HashSet::new();
    for seed in 0..1000 {
        let recording = random_game(&field, seed);
        let (end, key) = (recording.play(), game_key(&recording));
        check_key_survives(&Replay::new(recording, end.time_ms(), "", None, GameMode::STANDARD));
        let is_long = end.game().status().is_over() && end.time_ms() > 0;
        assert!(!is_long || keys.insert(key), "seed {seed}");
    }
    assert!(keys.len() > 300, "{}", keys.len());
}
