//! How the rules' types are written down, for storage and for the worker.
//!
//! The rules crate knows nothing of serde, so a change there cannot alter a stored format.

use saolei_rules::{Cell, Event, Input, Level, Minefield, Size};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A type with a plain stand-in. Use it as `#[serde(with = "wire")]`.
pub trait Wire: Sized {
    type Plain: Serialize + for<'de> Deserialize<'de>;
    fn to_plain(&self) -> Self::Plain;
    fn from_plain(plain: Self::Plain) -> Option<Self>;
}

pub fn serialize<T: Wire, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_plain().serialize(serializer)
}

pub fn deserialize<'de, T: Wire, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::from_plain(T::Plain::deserialize(deserializer)?)
        .ok_or_else(|| D::Error::custom("not allowed by the rules"))
}

impl<T: Wire> Wire for Option<T> {
    type Plain = Option<T::Plain>;

    fn to_plain(&self) -> Self::Plain {
        self.as_ref().map(T::to_plain)
    }

    fn from_plain(plain: Self::Plain) -> Option<Self> {
        plain.map_or(Some(None), |plain| T::from_plain(plain).map(Some))
    }
}

impl Wire for Cell {
    type Plain = (u16, u16);

    fn to_plain(&self) -> Self::Plain {
        (self.x, self.y)
    }

    fn from_plain((x, y): Self::Plain) -> Option<Self> {
        Some(Self::new(x, y))
    }
}

impl Wire for Vec<Cell> {
    type Plain = Vec<(u16, u16)>;

    fn to_plain(&self) -> Self::Plain {
        self.iter().map(Cell::to_plain).collect()
    }

    fn from_plain(plain: Self::Plain) -> Option<Self> {
        plain.into_iter().map(Cell::from_plain).collect()
    }
}

impl Wire for Level {
    type Plain = (u16, u16, u32);

    fn to_plain(&self) -> Self::Plain {
        (self.size().width(), self.size().height(), self.mines())
    }

    fn from_plain((width, height, mines): Self::Plain) -> Option<Self> {
        Self::new(Size::new(width.into(), height.into()).ok()?, mines).ok()
    }
}

/// Width, height, and a bit for each cell in row order, lowest bit first.
impl Wire for Minefield {
    type Plain = (u16, u16, Vec<u8>);

    fn to_plain(&self) -> Self::Plain {
        let size = self.size();
        let mut bits = vec![0; size.area().div_ceil(8)];
        self.mines().map(|mine| size.index(mine)).for_each(|i| bits[i / 8] |= 1 << (i % 8));
        (size.width(), size.height(), bits)
    }

    fn from_plain((width, height, bits): Self::Plain) -> Option<Self> {
        let size = Size::new(width.into(), height.into())
            .ok()
            .filter(|size| size.area().div_ceil(8) == bits.len())?;
        Some(Self::from_fn(size, |cell| {
            bits[size.index(cell) / 8] >> (size.index(cell) % 8) & 1 == 1
        }))
    }
}

/// An input's place here is its stored code: add new ones at the end.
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

/// Each event's code, and its time and place as differences from the one before: about 4 bytes.
impl Wire for Vec<Event> {
    type Plain = Vec<(u8, u32, i32, i32)>;

    fn to_plain(&self) -> Self::Plain {
        let mut last = (0, 0, 0);
        let plain = |event: &Event| {
            let code = INPUTS
                .iter()
                .position(|&input| input == event.input)
                .expect("every input has a code");
            let (time, x, y) = std::mem::replace(&mut last, (event.time_ms, event.x, event.y));
            (
                code as u8,
                event.time_ms.wrapping_sub(time),
                event.x.wrapping_sub(x),
                event.y.wrapping_sub(y),
            )
        };
        self.iter().map(plain).collect()
    }

    fn from_plain(plain: Self::Plain) -> Option<Self> {
        let (mut time_ms, mut x, mut y) = (0u32, 0i32, 0i32);
        let event = |(code, dt, dx, dy): (u8, u32, i32, i32)| {
            (time_ms, x, y) = (time_ms.wrapping_add(dt), x.wrapping_add(dx), y.wrapping_add(dy));
            Some(Event { time_ms, input: *INPUTS.get(usize::from(code))?, x, y })
        };
        plain.into_iter().map(event).collect()
    }
}

impl Wire for saolei_rules::Recording {
    type Plain = (<Minefield as Wire>::Plain, u16, bool, <Vec<Event> as Wire>::Plain);

    fn to_plain(&self) -> Self::Plain {
        (
            self.minefield.to_plain(),
            self.cell_size.get(),
            self.question_marks,
            self.events.to_plain(),
        )
    }

    fn from_plain((minefield, cell_size, question_marks, events): Self::Plain) -> Option<Self> {
        let mut recording = Self::new(Wire::from_plain(minefield)?, Wire::from_plain(events)?);
        recording.cell_size = cell_size.try_into().ok()?;
        recording.question_marks = question_marks;
        Some(recording)
    }
}
