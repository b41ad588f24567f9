//! What each writer keeps, names and refuses, by example.

use saolei_formats::{Document, Format, Loss, Mode, Replay, WriteError, read, write};
use saolei_rules::{Event, Input, Minefield, Recording, Size};

use crate::games::random_game;
use crate::round_trip::round_trip;
use crate::{fixture, replays};

fn game(name: &str) -> Replay {
    replays(&read(&fixture(name), None).unwrap())[0].clone()
}

/// The fixtures' board, opened at the first click of their game and then given `events`.
fn begun(events: &[(u32, Input, i32, i32)]) -> Replay {
    let events = [&[(500, Input::Reveal, 72, 56)], events].concat().into_iter();
    let events = events.map(|(time_ms, input, x, y)| Event { time_ms, input, x, y }).collect();
    Replay::new(Recording::new(game("v4.evf").recording.minefield, events), "", None)
}

#[test]
fn an_abandoned_game_keeps_the_time_after_its_last_move() {
    let mut replay = begun(&[(4420, Input::Mark, 8, 8)]);
    let month_ms = 31 * 24 * 3_600_000;
    for (format, time_ms) in [Format::Evf, Format::Rawvf]
        .into_iter()
        .flat_map(|format| [(format, 8069), (format, month_ms)])
    {
        replay.time_ms = time_ms;
        let (again, losses) = round_trip(&replay, format);
        assert_eq!((again.time_ms, again.recording.play().time_ms()), (time_ms, time_ms));
        assert_eq!((again.figures(), losses), (replay.figures(), vec![]));
    }
}

#[test]
fn a_chord_off_the_board_adds_nothing_to_the_path() {
    let replay = begun(&[
        (600, Input::MiddleDown, 100, 40),
        (700, Input::MiddleUp, 400, 90),
        (800, Input::Move, 100, 50),
    ]);
    let (again, losses) = round_trip(&replay, Format::Evf);
    assert_eq!((again.figures(), losses), (replay.figures(), vec![]));
}

#[test]
fn evf_names_the_click_that_took_a_question_mark_away() {
    let mut replay = begun(&[(600, Input::Mark, 8, 8); 3]);
    replay.recording.question_marks = true;
    let losses = round_trip(&replay, Format::Evf).1;
    assert_eq!(losses, [Loss::QuestionMarks, Loss::Effective { written: 3 }]);
    assert_eq!(round_trip(&replay, Format::Rawvf).1, []);
}

#[test]
fn a_local_time_is_converted_or_named() {
    let mut replay = game("standard.avf");
    assert_eq!(round_trip(&replay, Format::Evf).1, [Loss::LocalTime]);
    replay.start = replay.start.unwrap().to_utc(8 * 60);
    let (again, losses) = round_trip(&replay, Format::Evf);
    assert_eq!((&*again.start.unwrap().to_string(), losses), ("2024-02-29T04:34:56.000Z", vec![]));
}

#[test]
fn modes_are_named_as_evf_defines_them() {
    let names = (0..=10).map(|code| Mode::from_code(code).to_string());
    assert_eq!(
        Vec::from_iter(names).join(" "),
        "standard upk cheat density windows-7 no-guess no-guess kaboom fair forgiving forgiving"
    );
    assert_eq!([Mode::WINDOWS_7.code(), Mode::FAIR.code()], [4, 8]);
}

#[test]
fn plain_mouse_play_is_copied_event_for_event() {
    let replay = &game("v3.evf");
    for format in [Format::Evf, Format::Rawvf] {
        let (again, losses) = round_trip(replay, format);
        let presses = |replay: &Replay| {
            let events = replay.recording.events.iter().copied();
            events.filter(|event| event.input != Input::Move).collect::<Vec<_>>()
        };
        assert_eq!((presses(&again), losses), (presses(replay), vec![]));
        assert_eq!(again.figures(), replay.figures());
    }
}

#[test]
fn a_name_cannot_break_out_of_its_field() {
    let replay = Replay::new(random_game(1), "a\0b\nBoard:\n*", None);
    let (evf, losses) = round_trip(&replay, Format::Evf);
    assert_eq!((&*evf.player, losses.last()), ("a b\nBoard:\n*", Some(&Loss::Name)));
    let (rawvf, losses) = round_trip(&replay, Format::Rawvf);
    assert_eq!((&*rawvf.player, losses), ("a b Board: *", vec![Loss::Name]));
}

#[test]
fn what_a_format_leaves_out_is_reported() {
    for (name, format, losses) in [
        ("v4.evf", Format::Mbf, &[Loss::Moves][..]),
        ("masked.tatham", Format::Mbf, &[Loss::Start]),
        ("masked.tatham", Format::Pttacg, &[]),
        ("position.mine", Format::Abf, &[Loss::Progress]),
        ("position.mine", Format::Mine, &[]),
        ("hex.abf", Format::Mine, &[]),
        // The last release is lost in this layout, so the events end before the stored time.
        ("v096.mvf", Format::Rawvf, &[Loss::Time { written_ms: 2400 }]),
    ] {
        let document = read(&fixture(name), None).unwrap();
        let written = write(&document, format).unwrap();
        assert_eq!(written.losses, losses, "{name}");
        assert_eq!(read(&written.bytes, None).unwrap().minefield(), document.minefield());
    }
    let board = read(&fixture("hex.abf"), None).unwrap();
    assert_eq!(write(&board, Format::Mbf).unwrap().bytes, fixture("board.mbf"));
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    let file = |name| read(&fixture(name), None).unwrap();
    let wide = Size::new(256, 2).unwrap();
    let mut replay = Replay::new(Recording::new(Minefield::empty(wide), Vec::new()), "", None);
    replay.mode = Mode::CHEAT;
    let large = Document::from(replay);
    assert_eq!(write(&large, Format::Pttacg).unwrap().losses, [Loss::Moves, Loss::LargeLink]);
    for (document, format, error) in [
        (file("v4.evf"), Format::Avf, WriteError::ReadOnly(Format::Avf)),
        (file("board.mbf"), Format::Evf, WriteError::NotAReplay(Format::Evf)),
        (file("two.evfs"), Format::Evf, WriteError::NotOneGame(2)),
        (read(b"2x1x1\n..", None).unwrap(), Format::Mbf, WriteError::HiddenMines),
        (large.clone(), Format::Evf, WriteError::TooLarge(Format::Evf, wide)),
        (large.clone(), Format::Mbf, WriteError::TooLarge(Format::Mbf, wide)),
        (large, Format::Rawvf, WriteError::CheatMode),
    ] {
        assert_eq!(write(&document, format), Err(error));
    }
}
