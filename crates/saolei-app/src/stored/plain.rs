//! The rules' types as tuples of numbers, the same in every version so far. Frozen.
//!
//! Nothing here uses the rules' own serde support, so a change there cannot alter a stored format.

use saolei_rules::{Cell, Event, Input, Minefield, Size};

use super::Unreadable::{self, Damaged};

/// Width, height and mines.
pub type Level = (u16, u16, u32);
pub type Place = (u16, u16);
/// Each event's code, and its time and place as differences from the one before: about 4 bytes.
pub type Events = Vec<(u8, u32, i32, i32)>;
/// Width, height, and a bit for each cell in row order, lowest bit first.
type Mines = (u16, u16, Vec<u8>);
/// The mines, the cell size, whether question marks were on, and the events.
pub type Recording = (Mines, u16, bool, Events);

/// An input's place here is its code.
const INPUTS: [Input; 13] = [
    Input::Move,
    Input::LeftDown,
    Input::LeftUp,
    Input::RightDown,
    Input::RightUp,
    Input::MiddleDown,
    Input::MiddleUp,
    Input::ShiftLeftDown,
    Input::ToggleQuestionMarks,
    Input::Cancel,
    Input::Reveal,
    Input::Mark,
    Input::Chord,
];

pub fn from_level(level: saolei_rules::Level) -> Level {
    (level.size().width(), level.size().height(), level.mines())
}

fn to_size(width: u16, height: u16) -> Result<Size, Unreadable> {
    Size::new(width.into(), height.into()).map_err(|_| Damaged)
}

pub fn to_level((width, height, mines): Level) -> Result<saolei_rules::Level, Unreadable> {
    saolei_rules::Level::new(to_size(width, height)?, mines).map_err(|_| Damaged)
}

pub fn from_events(events: &[Event]) -> Events {
    let mut last = (0, 0, 0);
    let plain = |event: &Event| {
        let code =
            INPUTS.iter().position(|&input| input == event.input).expect("every input has a code");
        let (time, x, y) = std::mem::replace(&mut last, (event.time_ms, event.x, event.y));
        (
            code as u8,
            event.time_ms.wrapping_sub(time),
            event.x.wrapping_sub(x),
            event.y.wrapping_sub(y),
        )
    };
    events.iter().map(plain).collect()
}

pub fn to_events(plain: Events) -> Result<Vec<Event>, Unreadable> {
    let (mut time_ms, mut x, mut y) = (0u32, 0i32, 0i32);
    let event = |(code, dt, dx, dy): (u8, u32, i32, i32)| {
        (time_ms, x, y) = (time_ms.wrapping_add(dt), x.wrapping_add(dx), y.wrapping_add(dy));
        Ok(Event { time_ms, input: *INPUTS.get(usize::from(code)).ok_or(Damaged)?, x, y })
    };
    plain.into_iter().map(event).collect()
}

pub fn from_recording(recording: &saolei_rules::Recording) -> Recording {
    let size = recording.minefield.size();
    let mut bits = vec![0; size.area().div_ceil(8)];
    for index in recording.minefield.mines().map(|mine| size.index(mine)) {
        bits[index / 8] |= 1 << (index % 8);
    }
    let mines = (size.width(), size.height(), bits);
    (mines, recording.cell_size.get(), recording.question_marks, from_events(&recording.events))
}

pub fn to_recording(plain: Recording) -> Result<saolei_rules::Recording, Unreadable> {
    let ((width, height, bits), cell_size, question_marks, events) = plain;
    let size = to_size(width, height)?;
    if size.area().div_ceil(8) != bits.len() {
        return Err(Damaged);
    }
    let is_mine = |cell: Cell| bits[size.index(cell) / 8] >> (size.index(cell) % 8) & 1 == 1;
    let mut recording =
        saolei_rules::Recording::new(Minefield::from_fn(size, is_mine), to_events(events)?);
    recording.cell_size = cell_size.try_into().map_err(|_| Damaged)?;
    recording.question_marks = question_marks;
    Ok(recording)
}
