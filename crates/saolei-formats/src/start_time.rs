//! When a game began.

use std::fmt;

use crate::text::number;

const DAY_MS: u64 = 86_400_000;
const LAST_YEAR: u32 = 9999;

/// A moment from 1970 to 9999. It prints in ISO 8601, with a final `Z` unless it is local.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct StartTime {
    ms: u64,
    local: bool,
}

fn month_lengths(year: u32) -> [u32; 12] {
    let february = days_before(year + 1) - days_before(year) - 337;
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

/// The days from the start of 1970 to the start of `year`.
fn days_before(year: u32) -> u32 {
    let leap_days = |year: u32| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    (year - 1970) * 365 + leap_days(year) - leap_days(1970)
}

impl StartTime {
    /// The moment `ms` milliseconds after the start of 1970 in UTC. It is `None` for 0, which files
    /// use for an unknown time, and after the year 9999.
    pub fn from_unix_ms(ms: u64) -> Option<Self> {
        let end = u64::from(days_before(LAST_YEAR + 1)) * DAY_MS;
        (1..end).contains(&ms).then_some(Self { ms, local: false })
    }

    /// Milliseconds since the start of 1970. A local time is counted as if it were in UTC.
    pub fn unix_ms(self) -> u64 {
        self.ms
    }

    /// Whether this is a reading of the player's clock, in a time zone that the file does not name.
    pub fn is_local(self) -> bool {
        self.local
    }

    /// The same moment in UTC, for a player whose clock was `offset_minutes` ahead of it. A time
    /// that is not local stays as it is. It is `None` outside the years 1970 to 9999.
    pub fn to_utc(self, offset_minutes: i32) -> Option<Self> {
        let offset_ms = if self.local { i64::from(offset_minutes) * 60_000 } else { 0 };
        Self::from_unix_ms(self.ms.checked_add_signed(-offset_ms)?)
    }

    /// From the year, month, day, hour, minute, second and millisecond, if there is such a time.
    pub(crate) fn local([year, month, day, hour, minute, second, ms]: [u32; 7]) -> Option<Self> {
        if !(1970..=LAST_YEAR).contains(&year) || hour > 23 || minute > 59 || second > 59 {
            return None;
        }
        let lengths = month_lengths(year);
        let (length, earlier) = lengths.get(..month as usize)?.split_last()?;
        (1..=*length).contains(&day).then(|| {
            let days = days_before(year) + earlier.iter().sum::<u32>() + day - 1;
            let ms = ((hour * 60 + minute) * 60 + second) * 1000 + ms % 1000;
            Self { ms: u64::from(days) * DAY_MS + u64::from(ms), local: true }
        })
    }

    /// Reads the forms that replays use: Unix time in seconds, milliseconds or microseconds,
    /// Arbiter's `day.month.year.hour:minute:second:fraction`, and ISO 8601.
    pub(crate) fn parse(text: &[u8]) -> Option<Self> {
        let text = text.trim_ascii();
        if let Ok(count) = str::from_utf8(text).ok()?.parse::<u64>() {
            return Self::from_unix_ms(match text.len() {
                ..=11 => count * 1000,
                12..=14 => count,
                _ => count / 1000,
            });
        }
        let parts: Vec<&[u8]> = text
            .split(|byte| !byte.is_ascii_digit())
            .filter(|part| !part.is_empty())
            .take(7)
            .collect();
        let mut fields = [0; 7];
        for (field, part) in fields.iter_mut().zip(parts.get(..6)?) {
            *field = number(part)?;
        }
        let fraction = parts.get(6).copied().unwrap_or_default();
        if parts[0].len() != 4 {
            // With slashes the month might come first, and a guess could be wrong.
            text.get(parts[0].len()).filter(|&&byte| byte == b'.')?;
            fields.swap(0, 2);
            fields[6] = number(fraction).unwrap_or(0);
        } else if text.get(19) == Some(&b'.') {
            fields[6] = number(&[&fraction[..fraction.len().min(3)], b"000"].concat()[..3])?;
        }
        let time = Self::local(fields)?;
        zone(text).map_or(Some(time), |offset_minutes| time.to_utc(offset_minutes))
    }
}

/// The minutes ahead of UTC that end an ISO 8601 time, as `Z` or `+08:00`.
fn zone(text: &[u8]) -> Option<i32> {
    let (sign, hours, minutes) = match *text.get("2000-01-01T00:00:00".len()..)? {
        [.., b'Z' | b'z'] => return Some(0),
        [.., sign @ (b'+' | b'-'), a, b, b':', c, d] | [.., sign @ (b'+' | b'-'), a, b, c, d] => {
            (sign, number(&[a, b])?, number(&[c, d])?)
        }
        _ => return None,
    };
    Some((hours * 60 + minutes).cast_signed() * if sign == b'-' { -1 } else { 1 })
}

impl fmt::Display for StartTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut day = (self.ms / DAY_MS) as u32;
        let mut year = 1970 + day / 366;
        while days_before(year + 1) <= day {
            year += 1;
        }
        day -= days_before(year);
        let (lengths, mut month) = (month_lengths(year), 0);
        while day >= lengths[month] {
            day -= lengths[month];
            month += 1;
        }
        let (seconds, ms) = (self.ms % DAY_MS / 1000, self.ms % 1000);
        let (hour, minute, second) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
        write!(f, "{year}-{:02}-{:02}T{hour:02}:{minute:02}:{second:02}", month + 1, day + 1)?;
        write!(f, ".{ms:03}{}", if self.local { "" } else { "Z" })
    }
}

#[cfg(test)]
mod tests {
    use super::StartTime;

    #[test]
    fn each_form_of_time_is_read() {
        for (text, time) in [
            ("951782400", Some("2000-02-29T00:00:00.000Z")),
            ("4107542400001", Some("2100-03-01T00:00:00.001Z")),
            ("1735689599999999", Some("2024-12-31T23:59:59.999Z")),
            ("3.9.2025.17:00:08:6660", Some("2025-09-03T17:00:08.660")),
            ("2021-05-23T17:55:44", Some("2021-05-23T17:55:44.000")),
            ("2021-05-23T17:55:44.5Z", Some("2021-05-23T17:55:44.500Z")),
            ("2021-05-23T17:55:44+08:00", Some("2021-05-23T09:55:44.000Z")),
            ("2021-05-23T22:55:44.25-0330", Some("2021-05-24T02:25:44.250Z")),
            ("29.2.2023.10:00:00:000", None),
            ("01/02/2024 10:00:00", None),
            ("0", None),
        ] {
            let parsed = StartTime::parse(text.as_bytes()).map(|time| time.to_string());
            assert_eq!(parsed.as_deref(), time, "{text}");
        }
    }
}
