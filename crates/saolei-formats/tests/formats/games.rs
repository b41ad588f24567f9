//! Random games with every kind of input.

use std::num::NonZeroU16;

use saolei_rules::{Cell, Event, FirstClick, Input, Level, Minefield, Recording, Rng, Size, Tile};

use Input::*;

/// What players do, and after it each input alone, to upset the others.
const GESTURES: &[&[Input]] = &[
    &[LeftDown, Move, LeftUp],
    &[LeftDown, LeftUp],
    &[RightDown, RightUp],
    &[RightDown, Move, LeftDown, LeftUp, RightUp],
    &[LeftDown, RightDown, RightUp, LeftUp],
    &[RightDown, LeftDown, LeftUp, LeftDown, LeftUp, RightUp],
    &[MiddleDown, Move, MiddleUp],
    &[LeftDown, ShiftLeftDown, LeftUp],
    &[ShiftLeftDown, LeftUp],
    &[LeftDown, Move, Cancel],
    &[LeftDown, Reveal, Mark, LeftUp],
    &[Mark, Mark, Mark],
    &[Reveal],
    &[Mark],
    &[Chord],
    &[Move],
    &[LeftDown],
    &[LeftUp],
    &[RightDown],
    &[RightUp],
    &[MiddleDown],
    &[MiddleUp],
    &[Cancel],
    &[ToggleQuestionMarks],
];

/// The same play on cells of `side` pixels.
pub(crate) fn with_cell_size(mut recording: Recording, side: u16) -> Recording {
    recording.cell_size = NonZeroU16::new(side).unwrap();
    for Event { x, y, .. } in &mut recording.events {
        [*x, *y] = [*x, *y].map(|pixel| (pixel * i32::from(side)).div_euclid(16));
    }
    recording
}

/// A game by a player who mostly, but not always, opens safe cells and flags mines.
pub(crate) fn random_game(seed: u64) -> Recording {
    let rng = &mut Rng::new(seed);
    let size = Size::new(2 + rng.below(9), 2 + rng.below(9)).unwrap();
    let level = Level::new(size, 1 + rng.below(size.area() as u32 / 4)).unwrap();
    let field = Minefield::random(level, Cell::new(0, 0), FirstClick::Safe, rng).unwrap();
    let mut recording = Recording::new(field.clone(), Vec::new());
    recording.question_marks = rng.below(4) == 0;
    let mut playback = recording.start();
    let (mut time_ms, mut x, mut y) = (0, 0, 0);
    for _ in 0..rng.below(200) {
        let gesture = GESTURES[rng.below(GESTURES.len() as u32) as usize];
        for (index, &input) in gesture.iter().enumerate() {
            if index == 0 || input == Move {
                for _ in 0..12 {
                    [x, y] = [size.width(), size.height()]
                        .map(|cells| rng.below(u32::from(cells) * 16 + 8) as i32 - 4);
                    let cell = Cell::new((x / 16) as u16, (y / 16) as u16);
                    let is_flagged = playback.game().tile(cell) == Tile::Flag;
                    let marks = matches!(input, RightDown | Mark) && !is_flagged;
                    if field.is_mine(cell) == marks || rng.below(30) == 0 {
                        break;
                    }
                }
            }
            if playback.start_ms().is_some() {
                time_ms += [0, 9, 255, 256, 700, 70_000][rng.below(6) as usize];
            }
            let event = Event { time_ms, input, x, y };
            playback.feed(event);
            recording.events.push(event);
        }
    }
    recording
}
