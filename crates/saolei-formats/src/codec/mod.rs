//! One module for each file layout, and the pieces that several layouts share.

pub(crate) mod avf;
pub(crate) mod evf;
pub(crate) mod mbf;
pub(crate) mod mine;
pub(crate) mod mvf;
pub(crate) mod rawvf;
pub(crate) mod rmv;
pub(crate) mod tatham;
pub(crate) mod tatham_save;

use saolei_rules::{Event, Input, Minefield, Size};

use crate::{Cause, ReadError};

/// The mouse events that RMV and EVF number from 1, with their RAWVF names.
const MOUSE: [(Input, &str); 7] = [
    (Input::Move, "mv"),
    (Input::LeftDown, "lc"),
    (Input::LeftUp, "lr"),
    (Input::RightDown, "rc"),
    (Input::RightUp, "rr"),
    (Input::MiddleDown, "mc"),
    (Input::MiddleUp, "mr"),
];

/// Over two hours of a mouse that reports 1,000 times a second. Some layouts pack several events
/// into a few bytes, so the limit on a file's size does not bound memory well enough.
const MAX_EVENTS: usize = 1 << 23;

fn push(events: &mut Vec<Event>, event: Event) -> Result<(), ReadError> {
    if events.len() == MAX_EVENTS {
        return Err(Cause::ManyEvents.into());
    }
    events.push(event);
    Ok(())
}

/// The mines of a bitmap that has a bit for each cell in row order, the highest bit first.
fn from_bitmap(size: Size, bits: &[u8]) -> Minefield {
    Minefield::from_fn(size, |cell| {
        let index = size.index(cell);
        bits[index / 8] & (0x80 >> (index % 8)) != 0
    })
}

/// The bytes that pairs of hex digits spell. An odd digit at the end is the high half of a byte.
fn from_hex(digits: &[u8]) -> Option<Vec<u8>> {
    let value = |digit: &u8| char::from(*digit).to_digit(16).map(|value| value as u8);
    digits
        .chunks(2)
        .map(|pair| Some(value(&pair[0])? << 4 | pair.get(1).map_or(Some(0), value)?))
        .collect()
}
