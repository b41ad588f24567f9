//! Every field that is written comes back the same, or a loss names the difference. No loss is
//! named without a difference.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use saolei_formats::{
    Board, Document, Format, Loss, Mode, Position, Replay, StartTime, read, write,
};
use saolei_rules::{Action, Cell, Clues, Minefield, Recording, Size, Status, Tile};

use crate::games::{random_game, with_cell_size};
use crate::{fixtures, replays, seeded};

fn reread(document: &Document, format: Format) -> (Document, Vec<Loss>) {
    let written = write(document, format).unwrap();
    let again = read(&written.bytes, Some(&format!("a.{}", format.name()))).unwrap();
    assert_eq!(again.format(), Some(format));
    (again, written.losses)
}

pub(crate) fn round_trip(replay: &Replay, format: Format) -> (Replay, Vec<Loss>) {
    let (again, losses) = reread(&replay.clone().into(), format);
    (replays(&again)[0].clone(), losses)
}

/// The moves that changed a cell, with their times from the first reveal and the flags after each.
/// For EVF, that leaves out taking a question mark away, and the order of the marks at time 0.
fn moves(recording: &Recording, format: Format) -> Vec<(u32, Action, Vec<Cell>)> {
    let mut playback = recording.start();
    let mut moves = Vec::new();
    for &event in &recording.events {
        let flags = playback.game().flag_count();
        let Some(played) = playback.feed(event).filter(|played| played.effective) else { continue };
        let (game, time_ms) = (playback.game(), playback.time_ms());
        let is_free = matches!(played.action, Action::Mark(_))
            && (time_ms == 0 || game.flag_count() == flags);
        if !(is_free && format == Format::Evf) {
            moves.push((time_ms, played.action, game.flags().collect()));
        }
    }
    moves
}

fn shows_question_mark(recording: &Recording) -> bool {
    let mut playback = recording.start();
    recording.events.iter().any(|&event| {
        let played = playback.feed(event);
        played.is_some_and(|played| playback.game().tile(played.action.cell()) == Tile::Question)
    })
}

/// Checks what no format may change, and returns what else differs.
fn differences(old: &Replay, new: &Replay, format: Format) -> Vec<Loss> {
    let (before, after) = (old.figures(), new.figures());
    let fixed = |replay: &Replay| {
        let (end, clicks) = (replay.recording.play(), replay.figures().clicks);
        let (game, start) = (end.game(), replay.start.map(StartTime::unix_ms));
        let board = (game.minefield().clone(), game.clues(), Vec::from_iter(game.flags()));
        (board, game.status(), [clicks.left, clicks.right, clicks.double], replay.mode, start)
    };
    assert_eq!(fixed(new), fixed(old), "{format}");
    assert_eq!(moves(&new.recording, format), moves(&old.recording, format), "{format}");
    if format == Format::Rawvf {
        assert_eq!(new.recording.question_marks, old.recording.question_marks);
    }
    let (old_end, new_end) = (old.recording.play(), new.recording.play());
    let idle_ms = if old_end.game().status() == Status::Playing { old.time_ms } else { 0 };
    assert_eq!(new_end.time_ms(), old_end.time_ms().max(idle_ms), "{format}");

    let lost_marks = shows_question_mark(&old.recording) != shows_question_mark(&new.recording);
    let (effective, right) = (after.clicks.effective, after.clicks.right);
    let stored_right = old.stored_right_clicks.map_or(right, u32::from);
    let differences = [
        (Loss::QuestionMarks, lost_marks),
        (Loss::Effective { written: effective }, effective != before.clicks.effective),
        (
            Loss::Path { written_px: after.path.round() as u32 },
            (after.path - before.path).abs() >= 0.5,
        ),
        (Loss::StoredRightClicks, stored_right != right),
        (Loss::Time { written_ms: new.time_ms }, new.time_ms != old.time_ms),
        (Loss::LocalTime, new.start != old.start),
        (Loss::Program, new.program != old.program),
        (Loss::Name, new.player != old.player),
    ];
    differences.into_iter().filter(|pair| pair.1).map(|pair| pair.0).collect()
}

pub(crate) fn check_replay(replay: &Replay) {
    let formats = [Format::Evf].into_iter();
    for format in formats.chain((replay.mode != Mode::CHEAT).then_some(Format::Rawvf)) {
        let (again, mut losses) = round_trip(replay, format);
        // These two are about another reader, and are checked against it.
        losses.retain(|loss| !matches!(loss, Loss::EarlyClicks | Loss::ZeroChord));
        assert_eq!(losses, differences(replay, &again, format), "{format}");
    }
}

#[test]
fn any_input_exports_as_the_same_game() {
    let mut endings = Vec::new();
    for seed in 0..3000 {
        let replay = Replay::new(random_game(seed), "玩家", None);
        let checked = std::panic::catch_unwind(|| check_replay(&replay));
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
        replays(&read(&bytes, Some(&name)).unwrap()).iter().for_each(check_replay);
    }
}

fn text() -> impl Strategy<Value = String> {
    let pieces =
        ["Zoë", "扫雷", "1.0", " ", "  ", "\u{3000}", "\0", "\n", "\t", "\u{85}", ":", "Board:"];
    prop::collection::vec(select(pieces.to_vec()), 0..4).prop_map(|pieces| pieces.concat())
}

fn minefield() -> impl Strategy<Value = Minefield> {
    let side = || prop_oneof![4 => 1..12u32, 1 => select(vec![16, 30, 100, 101, 255])];
    (side(), side(), prop::collection::vec(prop::bool::weighted(0.2), 97)).prop_map(
        |(width, height, mines)| {
            let size = Size::new(width, height).unwrap();
            Minefield::from_fn(size, |cell| mines[size.index(cell) % mines.len()])
        },
    )
}

fn pick(size: Size, index: Index) -> Cell {
    size.cells().nth(index.index(size.area())).unwrap()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_field_of_a_replay(
        seed: u64,
        side in select(vec![1, 3, 5, 16, 16, 24, 255, 256, 9000]),
        (player, program) in (text(), text()),
        start_ms in prop_oneof![Just(0), 1..253_402_300_800_000u64],
        code in prop_oneof![4 => 0..=10u16, 1 => 17..=u16::MAX],
        extra_ms in prop_oneof![Just(0), -50..100_000i32],
        stored_right_clicks in prop::option::of(0..4u16),
    ) {
        let recording = with_cell_size(random_game(seed), side);
        let mut replay = Replay::new(recording, &player, StartTime::from_unix_ms(start_ms));
        replay.time_ms = replay.time_ms.saturating_add_signed(extra_ms);
        (replay.program, replay.mode) = (program, Mode::from_code(code));
        replay.stored_right_clicks = stored_right_clicks;
        check_replay(&replay);
    }

    #[test]
    fn every_field_of_a_board(field in minefield(), start: Option<Index>) {
        let size = field.size();
        let start = start.map(|index| pick(size, index));
        let board = Document::Board(Board::new(field.clone(), start));
        for format in [Format::Mbf, Format::Abf, Format::Pttacg, Format::Mine] {
            let (again, losses) = reread(&board, format);
            prop_assert_eq!(again.minefield(), Some(field.clone()));
            let found = match again {
                Document::Board(board) => board.start,
                Document::Position(position) => position.start,
                Document::Replays(_) => panic!("a board has no moves"),
            };
            let has_room = format == Format::Pttacg;
            prop_assert_eq!(found, start.filter(|&cell| has_room && !field.is_mine(cell)));
            let is_large = format == Format::Pttacg && size.width().max(size.height()) > 100;
            let expected = (found != start).then_some(Loss::Start).into_iter();
            prop_assert_eq!(losses, Vec::from_iter(expected.chain(is_large.then_some(Loss::LargeLink))));
        }
    }

    #[test]
    fn every_field_of_a_position(
        field in minefield(),
        kinds in prop::collection::vec(0..4, 1..50),
        start: Option<Index>,
    ) {
        let mut position = Position::new(Clues::new(field.level()));
        position.start = start.map(|index| pick(field.size(), index));
        for (cell, kind) in field.size().cells().zip(kinds.iter().cycle()) {
            match (kind, field.number(cell)) {
                (0, _) => position.flags.push(cell),
                (1 | 2, Some(number)) => position.clues.open(cell, number).unwrap(),
                (1, None) => position.known_mines.push(cell),
                _ => {}
            }
        }
        let losses = Vec::from_iter(start.map(|_| Loss::Start));
        let document = Document::from(position);
        prop_assert_eq!(reread(&document, Format::Mine), (document.clone(), losses));
    }
}
