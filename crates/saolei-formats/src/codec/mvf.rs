//! MVF, the replays of Minesweeper Clone: 0.96 and older, 0.97, 2006 and 2007.
//!
//! These files hold samples of the mouse's state rather than events.

use saolei_rules::{Event, Input, Recording};

use super::push;
use crate::cursor::Cursor;
use crate::text::windows_1252;
use crate::{Cause, Mode, ReadError, Replay, StartTime};

pub(crate) const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";

#[derive(Clone, Copy)]
struct Sample {
    time_ms: u32,
    x: i32,
    y: i32,
    /// Left, right and middle.
    buttons: [bool; 3],
}

/// The oldest files have no signature, but begin with the size of a standard level.
pub(crate) fn may_be_old(bytes: &[u8]) -> bool {
    matches!(bytes, [8, 8, ..] | [16 | 30, 16, ..])
}

pub(crate) fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut file = Cursor::new(bytes);
    let (version, replay) = match bytes {
        [0x11, b'M', ..] => {
            let mut header = file.clone();
            let [_, years, _, version] = [(); 4].map(|()| header.pstr());
            let version = version?;
            let is_097 = match years?.last() {
                Some(b'5' | b'8') => true,
                Some(b'6' | b'7') => false,
                _ => return Err(Cause::CloneRelease.into()),
            };
            file.take(if is_097 { 74 } else { 71 })?;
            let version = windows_1252(version.strip_prefix(b"version ").unwrap_or(version));
            (version, read_new(file, is_097)?)
        }
        [0, 0, ..] => {
            file.take(7)?;
            ("0.97 beta".into(), read_new(file, true)?)
        }
        _ => ("0.96 or earlier".into(), read_old(file)?),
    };
    Ok(Replay { program: format!("Minesweeper Clone {version}"), version: Some(version), ..replay })
}

fn seconds_and_hundredths(file: &mut Cursor) -> Result<u32, ReadError> {
    Ok(u32::from(file.u16()?) * 1000 + u32::from(file.u8()?) * 10)
}

fn read_new(mut file: Cursor, is_097: bool) -> Result<Replay, ReadError> {
    let [month, day] = file.array()?.map(u32::from);
    let year = file.u16()?.into();
    let [hour, minute, second, _level, mode] = file.array()?.map(u32::from);
    let (time_ms, stored_right_clicks) = if is_097 {
        let time_ms = seconds_and_hundredths(&mut file)?;
        let _other_figures = file.take(8)?;
        (time_ms, Some(file.u16()?))
    } else {
        (file.u24()?, None)
    };
    let question_marks = file.u8()? != 0;
    let minefield = file.minefield(1)?;
    file.part = Cause::CutInName;
    let player = file.pstr()?;
    file.part = Cause::CutInEvents;
    let key = file.u16()?;
    let (count, width) = (file.u24()? as usize, if is_097 { 5 } else { 6 });
    let data = file.take(count * width)?;
    if !file.rest().is_empty() {
        file.section(32, Cause::CutInChecksum)?;
    }

    let shuffles = Shuffle::candidates(key, width);
    let shuffle = match &shuffles[..] {
        [only] => only,
        several => (several.iter().min_by_key(|shuffle| shuffle.disorder(data)))
            .expect("every key has a shuffle"),
    };
    let mut recording = Recording::new(minefield, events(shuffle.samples(data))?);
    recording.question_marks = question_marks;
    Ok(Replay {
        player_bytes: player.into(),
        start: StartTime::local([year, month, day, hour, minute, second, 0]),
        mode: match mode {
            2 => Mode::DENSITY,
            3 => Mode::UPK,
            4 => Mode::CHEAT,
            _ => Mode::STANDARD,
        },
        stored_right_clicks,
        ..Replay::bare(recording, time_ms)
    })
}

/// Puts the bits of a sample back in order: for each of its bytes, what each value contributes.
struct Shuffle(Vec<[u64; 256]>);

impl Shuffle {
    /// The numbers whose digits order the bits, before rounding.
    fn seeds(key: u16) -> [f64; 6] {
        let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
        let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()]
            .map(|value| value.abs() * 1e8)
    }

    /// One shuffle, but for the few keys with a seed that rounds up to nine digits. What Clone does
    /// with the extra digit is not known, so each way of dropping one is a candidate.
    fn candidates(key: u16, width: usize) -> Vec<Self> {
        let seeds = Self::seeds(key).map(|seed| format!("{:08}", seed.round() as u32));
        let joined = |part: fn(&str) -> &str| seeds.iter().map(|seed| part(seed)).collect();
        let mut digits: Vec<String> = vec![
            joined(|seed| &seed[..8]),
            joined(|seed| &seed[seed.len() - 8..]),
            joined(|seed| seed),
        ];
        digits.dedup();
        digits.iter().map(|digits| Self::new(&digits.as_bytes()[..8 * width])).collect()
    }

    fn new(digits: &[u8]) -> Self {
        let mut tables = vec![[0; 256]; digits.len() / 8];
        for (place, digit) in digits.iter().enumerate() {
            let sorts_earlier = |&other: &(&u8, usize)| other < (digit, place);
            let rank = digits.iter().zip(0..).filter(sorts_earlier).count();
            let (table, bit) = (&mut tables[place / 8], 1 << (place % 8));
            for lower in 0..bit {
                table[bit | lower] = table[lower] | 1 << rank;
            }
        }
        Self(tables)
    }

    fn samples(&self, data: &[u8]) -> impl Iterator<Item = Sample> {
        data.chunks_exact(self.0.len()).map(|bytes| {
            let parts = bytes.iter().zip(&self.0).map(|(&byte, table)| table[usize::from(byte)]);
            let bits: u64 = parts.sum();
            let field = |first: u32, count: u32| (bits >> first) as i32 & ((1 << count) - 1);
            let (y, x, time_ms) = match bytes.len() {
                5 => (field(3, 9), field(12, 9), field(21, 7) * 10 + field(28, 10) * 1000),
                _ => (field(3, 11) - 32, field(14, 11) - 32, field(25, 22)),
            };
            let buttons = [2, 0, 1].map(|bit| field(bit, 1) != 0);
            Sample { time_ms: time_ms.cast_unsigned(), x, y, buttons }
        })
    }

    /// How much the samples jump about, which is little when the shuffle is the right one.
    fn disorder(&self, data: &[u8]) -> u64 {
        let jump = |(a, b): (Sample, Sample)| {
            u64::from(a.time_ms.abs_diff(b.time_ms) + a.x.abs_diff(b.x) + a.y.abs_diff(b.y))
        };
        self.samples(data).zip(self.samples(data).skip(1)).map(jump).sum()
    }
}

fn read_old(mut file: Cursor) -> Result<Replay, ReadError> {
    let minefield = file.minefield(0)?;
    file.part = Cause::CutInEvents;
    let [question_marks, _] = file.array()?;
    let rest = file.rest();
    let from_end = |count: usize| rest.len().checked_sub(count).map(|at| &rest[at..]);
    let is_digit = |count| from_end(count).is_some_and(|bytes| bytes[0].is_ascii_digit());
    let (tail_length, name_length) = if !is_digit(1) && !is_digit(22) {
        (125, 100)
    } else if from_end(13).is_some_and(|bytes| bytes.starts_with(b"   ")) {
        (113, 100)
    } else {
        (13, 0)
    };
    let mut tail = Cursor::new(from_end(tail_length).ok_or_else(|| file.cut_short())?);
    let time_ms = seconds_and_hundredths(&mut tail)?;
    let player = tail.take(name_length)?;

    let mut samples: Vec<Sample> = Vec::new();
    let (records, _) = rest[..rest.len() - tail_length + 8].as_chunks();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in records {
        let sample = Sample {
            time_ms: u32::from(seconds) * 1000 + u32::from(hundredths) * 10,
            x: i16::from_be_bytes([x_high, x_low]).into(),
            y: i16::from_be_bytes([y_high, y_low]).into(),
            buttons: [1, 4, 2].map(|bit| buttons & bit != 0),
        };
        if !(samples.last().map_or(0, |last| last.time_ms)..=time_ms).contains(&sample.time_ms) {
            break;
        }
        samples.push(sample);
    }
    // Nothing marks the end of a file, but in a cut one, samples stand where the name and the time
    // should. A sample's clock stops at 255 seconds, so a longer game may outlast its samples.
    let is_last = |last: &Sample| time_ms - last.time_ms < 10_000 || last.time_ms > 245_000;
    let is_name = !player.iter().any(|&byte| byte < b'\t');
    let last = samples.last().copied().filter(|last| is_last(last) && is_name);
    samples.push(Sample { buttons: [false; 3], ..last.ok_or_else(|| file.cut_short())? });

    let mut recording = Recording::new(minefield, events(samples.into_iter())?);
    recording.question_marks = question_marks != 0;
    Ok(Replay { player_bytes: player.into(), ..Replay::bare(recording, time_ms) })
}

/// The changes from each sample to the next: a move, then presses, then releases.
fn events(samples: impl Iterator<Item = Sample>) -> Result<Vec<Event>, ReadError> {
    const PRESSES: [Input; 3] = [Input::LeftDown, Input::RightDown, Input::MiddleDown];
    const RELEASES: [Input; 3] = [Input::LeftUp, Input::RightUp, Input::MiddleUp];
    let mut events = Vec::with_capacity(samples.size_hint().0);
    let (mut place, mut held) = (None, [false; 3]);
    for Sample { time_ms, x, y, buttons } in samples {
        let mut emit = |input| push(&mut events, Event { time_ms, input, x, y });
        if place.replace((x, y)).is_some_and(|old| old != (x, y)) {
            emit(Input::Move)?;
        }
        for (inputs, down) in [(PRESSES, true), (RELEASES, false)] {
            for button in (0..3).filter(|&b| buttons[b] == down && held[b] != down) {
                emit(inputs[button])?;
            }
        }
        held = buttons;
    }
    Ok(events)
}

#[cfg(test)]
mod tests {
    use super::Shuffle;

    /// Maths libraries differ in the last bits of a sine, which is about 1e-8 here.
    #[test]
    fn no_key_depends_on_the_maths_library() {
        let margin = |seed: f64| (seed.fract() - 0.5).abs();
        let least = (0..=u16::MAX).flat_map(Shuffle::seeds).map(margin).fold(1.0, f64::min);
        assert!(least > 1e-7, "{least}");
    }
}
