//! EVF 0 to 4, the replays of Metasweeper, and EVFS, which packs several into one file.

use saolei_rules::{Event, Input, Recording, Shape, Size, Status};

use super::{MOUSE, from_bitmap, push};
use crate::cursor::Cursor;
use crate::mouse::{self, Dialect};
use crate::replay::SAOLEI;
use crate::text::Encoding;
use crate::write::small_level;
use crate::{Cause, Format, Loss, Mode, ReadError, Reader, Replay, StartTime, WriteError, Written};

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const PAUSE: u8 = 255;
/// An empty game takes far more memory than file, so the limit on a file's size is not enough.
const MAX_GAMES: usize = 10_000;

pub(crate) fn read(bytes: &[u8], reader: &Reader) -> Result<Replay, ReadError> {
    read_game(Cursor::new(bytes), reader)
}

pub(crate) fn read_set(bytes: &[u8], reader: &Reader) -> Result<Vec<Replay>, ReadError> {
    let mut file = Cursor::new(bytes);
    if file.u8()? != 0 {
        return Err(Cause::EvfsVersion.into());
    }
    let checksum_length = file.u16()?;
    let mut replays = Vec::new();
    file.part = Cause::CutInGames;
    while replays.is_empty() || !file.rest().is_empty() {
        if replays.len() == MAX_GAMES {
            return Err(Cause::ManyGames.into());
        }
        let (_name, length) = (file.cstr()?, file.u32()?);
        let game = read_game(file.section(length as usize, Cause::CutInGames)?, reader)?;
        replays.push(Replay { version: Some("0".into()), ..game });
        file.take(checksum_length.into())?;
    }
    Ok(replays)
}

fn read_game(mut file: Cursor, reader: &Reader) -> Result<Replay, ReadError> {
    let version = file.u8()?;
    if version > 4 {
        return Err(Cause::EvfVersion.into());
    }
    let summary = file.u8()?;
    // Programs disagree on the sense of the question-mark setting, and no EVF game uses them.
    let _settings = file.take(usize::from(version >= 3))?;
    let [height, width] = file.array()?;
    let size = Size::new(width.into(), height.into())?;
    let (mines, cell_size, mode, _bbbv) =
        (file.u16()?, file.cell_size()?, file.u16()?, file.u16()?);
    let time_ms = if version == 4 { file.u32()? } else { file.u24()? };
    let mut start = None;
    if version == 4 {
        let _country = file.take(2)?;
        start = StartTime::from_unix_ms(u64::from_be_bytes(file.array()?) / 1000);
        let _end = file.take(8)?;
    }
    let program = file.cstr()?;
    if version == 4 && summary & CONVERTED != 0 {
        let (_converter, _encoding) = (file.cstr()?, file.cstr()?);
    }
    let (player, _contest, _unique) = (file.cstr()?, file.cstr()?, file.cstr()?);
    if version < 4 {
        start = StartTime::parse(file.cstr()?);
        let (_end, _country) = (file.cstr()?, file.cstr()?);
    }
    let _device = match version {
        0 | 1 => &[],
        2 | 3 => file.cstr()?,
        _ => file.blob()?,
    };
    file.part = Cause::CutInBoard;
    let minefield = from_bitmap(size, file.take(size.area().div_ceil(8))?);
    if minefield.level().mines() != u32::from(mines) {
        return Err(Cause::MineCount.into());
    }
    file.part = Cause::CutInEvents;
    let mut mouse = Mouse { events: Vec::with_capacity(file.rest().len() / 6), held: [false; 3] };
    if version == 4 {
        read_relative_events(&mut file, &mut mouse)?;
    } else {
        read_absolute_events(&mut file, &mut mouse)?;
    }
    let mut recording = Recording::new(minefield, mouse.events);
    recording.cell_size = cell_size;
    Ok(Replay {
        player_bytes: player.into(),
        program: reader.decode(program).into(),
        version: Some(format!("0.{version}")),
        start,
        mode: Mode::playable(mode)?,
        ..Replay::bare(recording, time_ms)
    })
}

/// Collects events. Some codes mean a press or a release according to what is held.
struct Mouse {
    events: Vec<Event>,
    /// Left, right and middle.
    held: [bool; 3],
}

impl Mouse {
    #[inline]
    fn feed(&mut self, code: u8, time_ms: u32, x: i32, y: i32) -> Result<(), ReadError> {
        let [left, right, _] = self.held;
        let codes = match code {
            ..=7 => [Some(code), None],
            8 => [Some(4), Some(5)],
            9 => [(!left).then_some(2), (!right).then_some(4)],
            _ => [Some((code - 9) * 2 + u8::from(self.held[usize::from(code - 10)])), None],
        };
        for code in codes.into_iter().flatten().map(usize::from) {
            if code > 1 {
                self.held[code / 2 - 1] = code % 2 == 0;
            }
            push(&mut self.events, Event { time_ms, input: MOUSE[code - 1].0, x, y })?;
        }
        Ok(())
    }
}

fn read_absolute_events(file: &mut Cursor, mouse: &mut Mouse) -> Result<(), ReadError> {
    loop {
        match file.u8()? {
            code @ 1..=12 => {
                mouse.feed(code, file.u24()?, file.u16()?.into(), file.u16()?.into())?
            }
            0 => return file.section(32, Cause::CutInChecksum).map(drop),
            255 => return Ok(()),
            _ => return Err(file.invalid(Cause::EventCode)),
        }
    }
}

fn read_relative_events(file: &mut Cursor, mouse: &mut Mouse) -> Result<(), ReadError> {
    for _ in 0..file.u16()? {
        let _metric_name = file.cstr()?;
    }
    let (mut time_ms, mut x, mut y) = (0u32, 0i32, 0i32);
    loop {
        let code = file.u8()?;
        let delay = match code {
            0 => {
                file.part = Cause::CutInChecksum;
                return file.blob().map(drop);
            }
            PAUSE => file.u16()?,
            1..=12 | 81..=83 | 99..=121 | 200 | 201 => file.u8()?.into(),
            _ => return Err(file.invalid(Cause::EventCode)),
        };
        time_ms = time_ms.saturating_add(delay.into());
        match code {
            1..=12 => {
                x = x.saturating_add(file.i16()?.into());
                y = y.saturating_add(file.i16()?.into());
                mouse.feed(code, time_ms, x, y)?;
            }
            // A redrawn cell, a metric's number and a metric's text.
            100..=121 => _ = file.take(2)?,
            200 => _ = file.take(10)?,
            201 => _ = (file.u16()?, file.cstr()?),
            _ => {}
        }
    }
}

/// Writes version 4, within the limits of ms-toollib, which most other programs read EVF with.
pub(crate) fn write(replay: &Replay) -> Result<Written, WriteError> {
    let field = &replay.recording.minefield;
    let size = field.size();
    let (width, height, mines) = small_level(field, Format::Evf)?;
    let own = replay.recording.cell_size;
    let fits = (5..=255).contains(&own.get())
        && i16::try_from(own.get() * u16::from(width.max(height))).is_ok();
    let cell_size = if fits { own } else { Recording::CLASSIC_CELL };
    let plain = mouse::plain(replay, cell_size, Dialect::Evf);
    let converted = replay.format.is_some_and(|from| !matches!(from, Format::Evf | Format::Evfs));
    let bit = |bit, on: bool| if on { bit } else { 0 };
    let summary = bit(WON, plain.status == Status::Won)
        | bit(NO_FLAGS, !plain.used_flags)
        | bit(CONVERTED, converted);
    let start_us = replay.start.map_or(0, |start| start.unix_ms() * 1000);
    let end_us = replay.start.map_or(0, |_| start_us + u64::from(replay.time_ms) * 1000);

    let mut bytes = vec![4, summary, 0, height, width];
    bytes.extend(mines.to_be_bytes());
    bytes.push(cell_size.get() as u8);
    bytes.extend(replay.mode.code().to_be_bytes());
    bytes.extend((Shape::of(field).bbbv() as u16).to_be_bytes());
    bytes.extend(replay.time_ms.to_be_bytes());
    bytes.extend(b"XX");
    bytes.extend(start_us.to_be_bytes());
    bytes.extend(end_us.to_be_bytes());
    let mut texts = vec![&replay.program[..]];
    if converted {
        texts.extend([SAOLEI, Encoding::guess(&replay.player_bytes).label()]);
    }
    for text in texts.into_iter().chain([&replay.player, "", ""]) {
        bytes.extend(text.bytes().map(|byte| if byte == 0 { b' ' } else { byte }).chain([0]));
    }
    let (no_device_id, no_metrics, end_and_no_checksum) = ([0; 2], [0; 2], [0; 3]);
    bytes.extend(no_device_id);
    let mut bitmap = vec![0; size.area().div_ceil(8)];
    for index in field.mines().map(|cell| size.index(cell)) {
        bitmap[index / 8] |= 0x80 >> (index % 8);
    }
    bytes.extend(bitmap);
    bytes.extend(no_metrics);

    let off_board = [width, height].map(|cells| i32::from(cells) * i32::from(cell_size.get()));
    let place =
        |event: &Event| event.cell(size, cell_size).map_or(off_board, |_| [event.x, event.y]);
    write_events(&mut bytes, &plain.events, place);
    bytes.extend(end_and_no_checksum);

    let mut losses = plain.losses;
    losses.extend(Loss::among([
        (Loss::LocalTime, replay.start.is_some_and(StartTime::is_local)),
        (Loss::Program, replay.program.contains('\0')),
        (Loss::Name, replay.player.contains('\0') || replay.player.trim_ascii() != replay.player),
    ]));
    Ok(Written { bytes, losses })
}

fn write_events(bytes: &mut Vec<u8>, events: &[Event], place: impl Fn(&Event) -> [i32; 2]) {
    let first_press = events.iter().position(|event| event.input != Input::Move);
    let events = &events[first_press.unwrap_or(events.len())..];
    // The list must open with a move, or with a press of the left or right button.
    let opening = match events.first() {
        Some(Event { input: Input::LeftDown | Input::RightDown, .. }) => None,
        Some(&first) => Some(Event { input: Input::Move, ..first }),
        None => Some(Event { time_ms: 0, input: Input::Move, x: 0, y: 0 }),
    };
    let (mut time_ms, mut from) = (events.first().map_or(0, |first| first.time_ms), [0, 0]);
    for event in opening.iter().chain(events) {
        let mut delay = event.time_ms.saturating_sub(time_ms);
        time_ms += delay;
        while delay > 255 {
            let pause = u16::try_from(delay).unwrap_or(u16::MAX);
            bytes.push(PAUSE);
            bytes.extend(pause.to_be_bytes());
            delay -= u32::from(pause);
        }
        let index = MOUSE.iter().position(|&(input, _)| input == event.input);
        bytes.extend([index.expect("only mouse events are left") as u8 + 1, delay as u8]);
        let to = place(event);
        bytes.extend([0, 1].into_iter().flat_map(|i| ((to[i] - from[i]) as i16).to_be_bytes()));
        from = to;
    }
}
