//! RAWVF, the text form of a replay that many programs can write.

use std::fmt::Write;
use std::num::NonZeroU16;

use saolei_rules::{Action, Event, Input, Minefield, Recording, Size};

use super::{MOUSE, push};
use crate::mouse::{self, Dialect};
use crate::replay::end_ms;
use crate::text::{lines, number, seconds};
use crate::{
    Cause, Fault, Loss, Mode, Place, ReadError, Reader, Replay, StartTime, WriteError, Written,
};

type Line<'a> = (usize, &'a [u8]);

const OTHER_INPUTS: [(Input, &str); 2] =
    [(Input::ShiftLeftDown, "sc"), (Input::ToggleQuestionMarks, "mt")];

fn is_word(text: &[u8], word: &str) -> bool {
    text.eq_ignore_ascii_case(word.as_bytes())
}

/// The two sides of a line's first colon.
fn key_and_value(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let colon = line.iter().position(|&byte| byte == b':')?;
    Some((line[..colon].trim_ascii(), line[colon + 1..].trim_ascii()))
}

pub(crate) fn is_recognised(text: &[u8]) -> bool {
    lines(text).filter_map(|(_, line)| key_and_value(line)).any(|(key, value)| {
        is_word(key, "RawVF_Version") || (is_word(key, "Board") && value.is_empty())
    })
}

/// The text, and how many of its lines come before the grid.
struct Header<'a>(&'a [u8], usize);

impl<'a> Header<'a> {
    fn entry(&self, name: &str) -> Option<Line<'a>> {
        lines(self.0).take(self.1).find_map(|(line, text)| {
            key_and_value(text)
                .filter(|(key, _)| is_word(key, name))
                .map(|(_, value)| (line, value))
        })
    }

    fn text(&self, name: &str) -> &'a [u8] {
        self.entry(name).map_or(&[], |(_, value)| value)
    }

    fn number(&self, name: &str) -> Result<Option<u32>, ReadError> {
        let parse = |(line, value)| {
            let place = Place::Text { line, column: 1 };
            number(value).ok_or(Cause::NotANumber.at(place))
        };
        self.entry(name).map(parse).transpose()
    }

    /// `ModeCode` is our own key, which tells apart the modes that share a name.
    fn mode(&self) -> Result<Mode, ReadError> {
        let named = Mode::from_name(self.text("Mode"));
        let code = number(self.text("ModeCode")).and_then(|code| u16::try_from(code).ok());
        let code = code.filter(|&code| Mode::from_code(code).name() == named.name());
        code.map_or(Ok(named), Mode::playable)
    }
}

pub(crate) fn read(text: &[u8], reader: &Reader) -> Result<Replay, ReadError> {
    let mut lines = lines(text).filter(|(_, line)| !line.trim_ascii().is_empty());
    let opens_grid = |&(_, line): &Line| {
        key_and_value(line).is_some_and(|(key, value)| is_word(key, "Board") && value.is_empty())
    };
    let (length, _) = lines.find(opens_grid).ok_or(Cause::CutBeforeBoard)?;
    if length > 10_000 {
        return Err(Cause::LongHeader.into());
    }
    let header = Header(text, length);
    let mode = header.mode()?;
    if mode == Mode::CHEAT || is_word(header.text("Level"), "Marathon") {
        return Err(Cause::OtherRules.into());
    }
    let (Some(width), Some(height)) = (header.number("Width")?, header.number("Height")?) else {
        return Err(Cause::NoSize.into());
    };
    let minefield = grid(&mut lines, Size::new(width, height)?)?;
    let (events, zero_ms) = events(lines)?;
    let mut recording = Recording::new(minefield, events);
    let is_on = |name| is_word(header.text(name), "on");
    recording.question_marks = is_on("Marks") || is_on("QuestionMarks");
    if let Some(side) = header.number("SquareSize")? {
        recording.cell_size =
            (u16::try_from(side).ok().and_then(NonZeroU16::new)).ok_or(Cause::SquareSize)?;
    }
    if is_on("SuperClick") {
        recording.events = with_super_clicks(&recording);
    }

    let time_ms = end_ms(&recording).saturating_sub(zero_ms);
    let [program, release] = ["Program", "Version"].map(|name| reader.decode(header.text(name)));
    Ok(Replay {
        player_bytes: header.text("Player").into(),
        program: format!("{program} {release}").trim().into(),
        version: header.entry("RawVF_Version").map(|(_, value)| reader.decode(value).into()),
        start: StartTime::parse(header.text("Timestamp")),
        mode,
        ..Replay::bare(recording, time_ms)
    })
}

fn grid<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    size: Size,
) -> Result<Minefield, ReadError> {
    let (expected, mut cells) = (usize::from(size.width()), Vec::new());
    for _ in 0..size.height() {
        let (line, text) = lines.next().ok_or(Cause::CutInBoard)?;
        let before = cells.len();
        for (column, &byte) in (1..).zip(text).filter(|(_, byte)| !byte.is_ascii_whitespace()) {
            if !matches!(byte, b'*' | b'0'..=b'8' | b'.') {
                return Err(Cause::BoardRow.at(Place::Text { line, column }));
            }
            cells.push(byte == b'*');
        }
        let found = cells.len() - before;
        if found != expected {
            let column = found.min(expected) + 1;
            return Err(Fault::RowLength { expected, found }.at(Place::Text { line, column }));
        }
    }
    Ok(Minefield::from_fn(size, |cell| cells[size.index(cell)]))
}

/// The mouse events, and the time that the file's 0 became once no time was negative.
fn events<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<(Vec<Event>, u32), ReadError> {
    let mut lines = lines.peekable();
    let (mut events, mut times) = (Vec::new(), Vec::new());
    while let Some((line, text)) = lines.next() {
        let mut words = words(text);
        let (Some(time), Some(name)) = (words.next(), words.next()) else { continue };
        let mut inputs = MOUSE.iter().chain(&OTHER_INPUTS);
        let Some(&(input, _)) = inputs.find(|(_, known)| is_word(name, known)) else { continue };
        let stays = || events.last().map_or((0, 0), |last: &Event| (last.x, last.y));
        let place = pixels(text).or_else(|| (input == Input::ToggleQuestionMarks).then(stays));
        match (milliseconds(time), place) {
            (Some(ms), Some((x, y))) => {
                times.push(ms);
                push(&mut events, Event { time_ms: 0, input, x, y })?;
            }
            // A file that was cut off in its last line is an unfinished game.
            (Some(_), None) if lines.peek().is_none() => {}
            (None, None) => {}
            _ => {
                return Err(Cause::EventLine.at(Place::Text { line, column: 1 }));
            }
        }
    }
    let zero = times.iter().copied().fold(0, i64::min);
    let since_zero = |ms: i64| u32::try_from(ms - zero).unwrap_or(u32::MAX);
    for (event, ms) in events.iter_mut().zip(times) {
        event.time_ms = since_zero(ms);
    }
    Ok((events, since_zero(0)))
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// Seconds as decimal text. A float would turn 0.29 into 289 ms.
fn milliseconds(text: &[u8]) -> Option<i64> {
    let (sign, text) = text.strip_prefix(b"-").map_or((1, text), |rest| (-1, rest));
    let mut parts = text.splitn(2, |&byte| byte == b'.' || byte == b',');
    let seconds = number(parts.next()?)?;
    let mut fraction = *b"000";
    fraction.iter_mut().zip(parts.next().unwrap_or_default()).for_each(|(to, from)| *to = *from);
    let ms = seconds.checked_mul(1000)?.checked_add(number(&fraction)?)?;
    Some(sign * i64::from(ms))
}

/// The pair in a line's first brackets. The cell before it counts from 0 or 1, so it is not used.
fn pixels(line: &[u8]) -> Option<(i32, i32)> {
    let inside = &line[line.iter().position(|&byte| byte == b'(')? + 1..];
    let inside = &inside[..inside.iter().position(|&byte| byte == b')')?];
    // Browser games can report fractions of a pixel.
    let mut pair = words(inside).map(|word| Some(milliseconds(word)?.div_euclid(1000) as i32));
    Some((pair.next()??, pair.next()??))
}

/// Turns each left click on an open cell into a chord.
fn with_super_clicks(recording: &Recording) -> Vec<Event> {
    let mut playback = recording.start();
    let mut events = Vec::with_capacity(recording.events.len());
    for &event in &recording.events {
        let chords = matches!(playback.peek(event), Some(Action::Reveal(cell)) if playback.game().is_open(cell));
        let shift = chords.then_some(Event { input: Input::ShiftLeftDown, ..event });
        for event in shift.into_iter().chain([event]) {
            playback.feed(event);
            events.push(event);
        }
    }
    events
}

pub(crate) fn write(replay: &Replay) -> Result<Written, WriteError> {
    if replay.mode == Mode::CHEAT {
        return Err(WriteError::CheatMode);
    }
    // The common web player ignores SquareSize.
    let plain = mouse::plain(replay, Recording::CLASSIC_CELL, Dialect::Rawvf);
    let mut body = String::new();
    let mut time_ms = 0;
    for &Event { time_ms: at, input, x, y } in &plain.events {
        time_ms = plain.start_ms.map_or(0, |start| at.saturating_sub(start)).max(time_ms);
        let known = MOUSE.iter().chain(&OTHER_INPUTS).find(|(known, _)| *known == input);
        let (_, name) = known.expect("only mouse events are left");
        // Far enough off any board, and near enough for every reader.
        let [x, y] = [x, y].map(|pixel| pixel.clamp(i16::MIN.into(), i16::MAX.into()));
        let [column, row] = [x, y].map(|pixel| pixel.div_euclid(16) + 1);
        _ = writeln!(body, "{} {name} {column} {row} ({x} {y})", seconds(time_ms));
    }

    let field = &replay.recording.minefield;
    let (width, height, mines) =
        (field.size().width(), field.size().height(), field.level().mines());
    let level = match (width, height, mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let one_line = |text: &str| text.replace(char::is_control, " ");
    let (program, player) = (one_line(&replay.program), one_line(&replay.player));
    let (program, player) = (program.trim(), player.trim_ascii());
    let mut losses = plain.losses;
    losses.extend(Loss::among([
        (Loss::Time { written_ms: time_ms }, time_ms != replay.time_ms),
        (Loss::Program, program != replay.program),
        (Loss::Name, player != replay.player),
    ]));
    let (program, release) = (program.rsplit_once(' '))
        .filter(|(name, last)| {
            !name.ends_with(' ') && last.starts_with(|c: char| c.is_ascii_digit())
        })
        .unwrap_or((program, ""));
    let timestamp = replay.start.map(|start| format!("Timestamp: {start}\n")).unwrap_or_default();
    let marks = if replay.recording.question_marks { "On" } else { "Off" };
    let mode = if replay.mode == Mode::STANDARD { "Classic" } else { replay.mode.name() };
    let is_exact = Mode::from_name(mode.as_bytes()) == replay.mode;
    let code = if is_exact { String::new() } else { format!("ModeCode: {}\n", replay.mode.code()) };
    let (time, grid) = (seconds(time_ms), field.to_string().replace('.', "0"));
    let text = format!(
        "RawVF_Version: Rev6\nProgram: {program}\nVersion: {release}\nPlayer: {player}\n\
         {timestamp}Level: {level}\nWidth: {width}\nHeight: {height}\nMines: {mines}\n\
         Marks: {marks}\nTime: {time}\nMode: {mode}\n{code}Board:\n{grid}\nEvents:\n{body}"
    );
    Ok(Written { bytes: text.into_bytes(), losses })
}
