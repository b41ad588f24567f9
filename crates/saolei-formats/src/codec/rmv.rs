//! RMV 1 and 2, the replays of Viennasweeper.

use saolei_rules::{Event, Input, Recording};

use super::{MOUSE, push};
use crate::cursor::Cursor;
use crate::text::Encoding;
use crate::{Cause, Mode, ReadError, Reader, Replay, StartTime};

pub(crate) const SIGNATURE: &[u8] = b"*rmv";
/// Where the board begins in the window, whose pixels version 1 records.
const WINDOW_ORIGIN: (i32, i32) = (12, 56);

pub(crate) fn read(bytes: &[u8], reader: &Reader) -> Result<Replay, ReadError> {
    let mut header = Cursor::new(bytes);
    if header.take(SIGNATURE.len())? != SIGNATURE {
        return Err(Cause::RmvSignature.into());
    }
    let version = header.u16()?;
    if !matches!(version, 1 | 2) {
        return Err(Cause::RmvVersion.into());
    }
    let is_v2 = version == 2;
    // The stored file size is wrong in real files. The sizes of the sections are right.
    header.take(if is_v2 { 6 } else { 4 })?;
    let mut body = header.clone();
    body.take(18)?;
    let mut section =
        |present: bool, part| body.section(if present { header.u16()?.into() } else { 0 }, part);
    section(!is_v2, Cause::CutInResult)?;
    let program = section(true, Cause::CutInProgram)?;
    let mut player = section(true, Cause::CutInPlayer)?;
    let mut board = section(true, Cause::CutInBoard)?;
    let mut flags = section(true, Cause::CutInFlags)?;
    let mut properties = section(true, Cause::CutInProperties)?;
    section(is_v2, Cause::CutInExtensions)?;
    let mut events = body.section(header.u32()? as usize, Cause::CutInEvents)?;
    body.section(header.u16()?.into(), Cause::CutInChecksum)?;

    let name = if player.u16()? > 0 { player.pstr()? } else { &[] };
    let start = StartTime::from_unix_ms(u64::from(board.u32()?) * 1000);
    let mut recording = Recording::new(board.minefield(0)?, Vec::new());
    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    recording.question_marks = question_marks != 0;
    let is_utf8 = if is_v2 { Some(true) } else { properties.u8().ok().map(|flag| flag != 0) };
    let encoding = is_utf8.map_or(Encoding::guess(name), |is| Encoding::declared(name, is));
    if is_v2 {
        let _bbbv = properties.u16()?;
        recording.cell_size = properties.cell_size()?;
    }
    if !flags.rest().is_empty() {
        let side = i32::from(recording.cell_size.get());
        for _ in 0..flags.u16()? {
            let [x, y] = flags.array()?.map(|place| i32::from(place) * side + side / 2);
            let click = [Input::RightDown, Input::RightUp];
            recording.events.extend(click.map(|input| Event { time_ms: 0, input, x, y }));
        }
    }
    let time_ms = read_events(&mut events, is_v2, &mut recording.events)?;

    let program = reader.decode(program.rest());
    let notice = ["Copyright", "(c)", "(C)"].iter().filter_map(|word| program.find(word)).min();
    Ok(Replay {
        player: reader.decode_as(encoding, name.trim_ascii()).into(),
        player_bytes: name.into(),
        program: program[..notice.unwrap_or(program.len())].trim().into(),
        version: Some(version.to_string()),
        start,
        mode: Mode::playable(mode.into())?,
        ..Replay::bare(recording, time_ms)
    })
}

/// Appends the mouse events to `events`, and returns the game time.
fn read_events(file: &mut Cursor, is_v2: bool, events: &mut Vec<Event>) -> Result<u32, ReadError> {
    let (left, top) = if is_v2 { (0, 0) } else { WINDOW_ORIGIN };
    let mut last: Option<Event> = None;
    events.reserve(file.rest().len() / 9);
    loop {
        let event = match (file.u8()?, last) {
            (code @ 1..=7, _) => {
                let (time_ms, _buttons) = (file.u24()?, file.u8()?);
                let (x, y) = (i32::from(file.i16()?) - left, i32::from(file.i16()?) - top);
                Event { time_ms, input: MOUSE[usize::from(code) - 1].0, x, y }
            }
            (28, Some(last)) if is_v2 => {
                let [delay, step] = file.array()?;
                Event {
                    time_ms: last.time_ms.saturating_add(delay.into()),
                    input: Input::Move,
                    x: last.x + i32::from(step.cast_signed() >> 4),
                    y: last.y + i32::from((step << 4).cast_signed() >> 4),
                }
            }
            (0, _) if !is_v2 => {
                let _clock_change = file.u32()?;
                continue;
            }
            (9..=14 | 18..=27, _) => {
                let _redrawn_cell = file.u16()?;
                continue;
            }
            (15..=17, _) => return file.u24(),
            _ => return Err(file.invalid(Cause::EventCode)),
        };
        // Recording begins with the release that starts the clock, so its press is missing.
        if last.replace(event).is_none() {
            push(events, Event { input: Input::LeftDown, ..event })?;
        }
        push(events, event)?;
    }
}
