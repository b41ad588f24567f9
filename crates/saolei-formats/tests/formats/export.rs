//! What is written must read back as the same game.

use std::num::NonZeroU16;

use saolei_formats::{Document, Format, Loss, Mode, Replay, StartTime, WriteError, read, write};
use saolei_rules::{Action, Event, Input, Minefield, Recording, Size, Status, Tile};

use crate::games::random_game;
use crate::{fixture, fixtures, replays};

/// The actions that changed a cell, with their times from the first reveal. Without
/// `question_marks`, taking one away is no action.
fn actions(recording: &Recording, question_marks: bool) -> Vec<(u32, Action)> {
    let mut playback = recording.start();
    let mut actions = Vec::new();
    for &event in &recording.events {
        let clears_question = matches!(playback.peek(event),
            Some(Action::Mark(cell)) if playback.game().tile(cell) == Tile::Question);
        let played = playback.feed(event).filter(|played| played.effective);
        if let Some(played) = played.filter(|_| question_marks || !clears_question) {
            actions.push((playback.time_ms(), played.action));
        }
    }
    actions
}

/// Whether `new` is `old`, but for flags that were placed and all taken away again before the first
/// reveal. EVF moves those to just after it.
fn same_but_for_undone_flags(new: &[(u32, Action)], old: &[(u32, Action)]) -> bool {
    let is_mark = |(_, action): &(u32, Action)| matches!(action, Action::Mark(_));
    let start = |actions: &[_]| actions.iter().take_while(|action| is_mark(action)).count();
    let (new_start, old_start) = (start(new), start(old));
    if new_start >= old_start || new.len() != old.len() {
        return new == old;
    }
    let moved = &new[new_start + 1..=old_start];
    new[..=new_start] == old[moved.len()..=old_start]
        && new[old_start + 1..] == old[old_start + 1..]
        && moved.chunks(2).all(|pair| is_mark(&pair[0]) && pair[0] == pair[1])
}

fn round_trip(replay: &Replay, format: Format) -> (Replay, Vec<Loss>) {
    let written = write(&replay.clone().into(), format).unwrap();
    let document = read(&written.bytes, None).unwrap();
    assert_eq!(document.format(), Some(format));
    (replays(&document)[0].clone(), written.losses)
}

pub(crate) fn check_round_trips(replay: &Replay) {
    let outcome = |recording: &Recording| {
        let (end, figures) = (recording.play(), recording.play().figures());
        let clicks = [figures.clicks.left, figures.clicks.right, figures.clicks.double];
        (end.game().status(), end.game().clues(), end.time_ms(), clicks)
    };
    for format in [Format::Evf, Format::Rawvf] {
        let (again, losses) = round_trip(replay, format);
        let (old, new) = (&replay.recording, &again.recording);
        assert_eq!(new.minefield, old.minefield);
        assert_eq!(outcome(new), outcome(old), "{format}");
        if format == Format::Rawvf {
            assert_eq!(actions(new, true), actions(old, true));
        } else {
            assert!(same_but_for_undone_flags(&actions(new, true), &actions(old, false)));
        }
        let time_ms = losses.iter().fold(replay.time_ms, |ms, loss| match loss {
            Loss::Time { written_ms } => *written_ms,
            _ => ms,
        });
        assert_eq!((again.time_ms, &again.player), (time_ms, &replay.player), "{format}");
        assert_eq!(again.mode.to_string(), replay.mode.to_string());
        assert_eq!(again.start.map(StartTime::unix_ms), replay.start.map(StartTime::unix_ms));
        if new.play().clicks() != old.play().clicks() {
            assert!(losses.contains(&Loss::QuestionMarks));
        }
    }
}

#[test]
fn any_input_exports_as_the_same_game() {
    let mut endings = Vec::new();
    for seed in 0..4000 {
        let replay =
            Replay::new(random_game(seed), "玩家", StartTime::from_unix_ms(seed * 999_983));
        let checked = std::panic::catch_unwind(|| check_round_trips(&replay));
        assert!(checked.is_ok(), "seed {seed}");
        assert_eq!(round_trip(&replay, Format::Rawvf).1, [], "seed {seed}");
        endings.push(replay.recording.play().game().status());
    }
    for ending in [Status::Ready, Status::Playing, Status::Won, Status::Lost] {
        assert!(endings.iter().filter(|&&status| status == ending).count() > 40, "{ending:?}");
    }
}

#[test]
fn every_replay_format_converts() {
    for (name, bytes) in fixtures() {
        replays(&read(&bytes, Some(&name)).unwrap()).iter().for_each(check_round_trips);
    }
}

#[test]
fn plain_mouse_play_is_copied_event_for_event() {
    let document = read(&fixture("v3.evf"), None).unwrap();
    let replay = &replays(&document)[0];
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
fn any_cell_size_keeps_each_click_on_its_cell() {
    for (seed, side) in (0..120).zip([1, 3, 5, 24, 255, 256, 9000].into_iter().cycle()) {
        let mut recording = random_game(seed);
        recording.cell_size = NonZeroU16::new(side).unwrap();
        for Event { x, y, .. } in &mut recording.events {
            [*x, *y] = [*x, *y].map(|pixel| (pixel * i32::from(side)).div_euclid(16));
        }
        check_round_trips(&Replay::new(recording, "", None));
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
