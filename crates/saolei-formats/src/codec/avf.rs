//! AVF, the replays of Minesweeper Arbiter.
//!
//! Random filler lies between the parts of a file, so each part is found by searching for it.

use saolei_rules::{Cell, Event, Input, Recording, Size};

use crate::cursor::Cursor;
use crate::replay::end_ms;
use crate::text::windows_1252;
use crate::{Cause, ReadError, Replay, StartTime};

const BANNER: &[u8] = b"Minesweeper Arbiter";
/// What follows the version in the banner, and ends the file.
const NOTICE: &[u8] = b". Copyright \xA9 2005-2006 Dmitriy I. Sukhomlynov";
const QUESTION_MARKS_ON: u8 = 17;

pub(crate) fn has_banner(bytes: &[u8]) -> bool {
    let tail = &bytes[bytes.len().saturating_sub(200)..];
    matches!(bytes.get(5), Some(3..=6)) && tail.windows(BANNER.len()).any(|text| text == BANNER)
}

pub(crate) fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut file = Cursor::new(bytes);
    let [minor_version, .., level] = file.array::<6>()?;
    if minor_version == 0 {
        return Err(Cause::FreeSweeper.into());
    }
    let (width, height, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (u32::from(file.u8()?) + 1, u32::from(file.u8()?) + 1, file.u16()?),
        _ => return Err(file.invalid(Cause::ArbiterLevel)),
    };
    let minefield = file.mines(Size::new(width, height)?, mines, |row, column| {
        Cell::new(u16::from(column).wrapping_sub(1), u16::from(row).wrapping_sub(1))
    })?;

    file.part = Cause::CutInDetails;
    skip_to(&mut file, |bytes| matches!(bytes, [_, _, b'[', b'0'..=b'3', b'|', ..]))?;
    let [marks, _length] = file.array()?;
    let details = skip_to(&mut file, |bytes| bytes[0] == b']')?;
    let start = details.split(|&byte| byte == b'|').nth(if level == 6 { 2 } else { 1 });

    file.part = Cause::CutInEvents;
    skip_to(&mut file, |bytes| matches!(bytes, [_, 0 | 1, 1, ..]))?;
    let mut recording = Recording::new(minefield, events(&mut file)?);
    recording.question_marks = marks == QUESTION_MARKS_ON;

    file.part = Cause::CutInTrailer;
    let (player, version) = trailer(file.rest()).ok_or_else(|| file.cut_short())?;
    // The time in the details can be wrong, and the events cannot.
    let time_ms = end_ms(&recording);
    Ok(Replay {
        player_bytes: player.into(),
        program: format!("Minesweeper Arbiter {version}"),
        version: Some(version),
        start: start.and_then(StartTime::parse),
        ..Replay::bare(recording, time_ms)
    })
}

/// Moves on to the first place where `found` holds, and returns what came before it.
fn skip_to<'a>(file: &mut Cursor<'a>, found: fn(&[u8]) -> bool) -> Result<&'a [u8], ReadError> {
    let rest = file.rest();
    file.take((0..rest.len()).find(|&at| found(&rest[at..])).ok_or_else(|| file.cut_short())?)
}

fn events(file: &mut Cursor) -> Result<Vec<Event>, ReadError> {
    let mut events = Vec::with_capacity(file.rest().len() / 8);
    loop {
        let [code, x_high, s_low, x_low, hundredths, y_high, s_high, y_low] = file.array()?;
        // The classic timer starts at 1, and 0 closes the list.
        let Some(seconds) = u16::from_be_bytes([s_high, s_low]).checked_sub(1) else {
            return Ok(events);
        };
        let input = match code {
            1 => Input::Move,
            3 => Input::LeftDown,
            5 | 21 => Input::LeftUp,
            9 => Input::RightDown,
            17 | 145 => Input::RightUp,
            33 => Input::MiddleDown,
            65 | 193 => Input::MiddleUp,
            11 => Input::ShiftLeftDown,
            _ => return Err(file.invalid(Cause::EventCode)),
        };
        events.push(Event {
            time_ms: u32::from(seconds) * 1000 + u32::from(hundredths) * 10,
            input,
            x: i16::from_be_bytes([x_high, x_low]).into(),
            y: i16::from_be_bytes([y_high, y_low]).into(),
        });
    }
}

/// The player's name and Arbiter's version. They are found from the end, because the checksum
/// before them can hold a CR.
fn trailer(bytes: &[u8]) -> Option<(&[u8], String)> {
    let mut lines = bytes.rsplit(|&byte| byte == b'\r');
    let banner = lines.find_map(|line| line.trim_ascii().strip_prefix(BANNER))?.trim_ascii();
    let notice = (0..banner.len()).find(|&at| matches!(banner[at..], [b'.'] | [b'.', b' ', ..]));
    let (version, notice) = banner.split_at(notice.unwrap_or(banner.len()));
    let was_cut = (1..NOTICE.len()).contains(&notice.len()) && NOTICE.starts_with(notice);
    (version.len() >= "0.52".len() && !was_cut).then_some((lines.next()?, windows_1252(version)))
}
