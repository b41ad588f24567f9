//! Dates as addresses have them.

use std::fmt;
use std::ops::Range;

/// A local date, as days since 1 January 1970. It prints as `2026-01-31`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

/// The length of each month from January 1970 on, with its year and number.
fn months() -> impl Iterator<Item = (u32, u32, u32)> {
    (1970..=9999u32).flat_map(|year| {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let lengths = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        (1..).zip(lengths).map(move |(month, length)| (year, month, length))
    })
}

impl Day {
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse::<u32>().ok());
        let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
        let mut before = 0;
        for each in months() {
            if (each.0, each.1) == (year, month) {
                return (1..=each.2).contains(&day).then(|| Self(before + day - 1));
            }
            before += each.2;
        }
        None
    }

    /// The year, the month and the day of the month, and how many days the month has.
    fn date(self) -> [u32; 4] {
        let mut left = self.0;
        for (year, month, length) in months() {
            if left < length {
                return [year, month, left + 1, length];
            }
            left -= length;
        }
        [9999, 12, 31, 31]
    }

    /// The days of its month.
    pub fn month(self) -> Range<u32> {
        let [_, _, day, length] = self.date();
        self.0 + 1 - day..self.0 + 1 - day + length
    }

    /// Its year, and the first day of that.
    pub fn year(self) -> (u32, u32) {
        let [year, ..] = self.date();
        (year, months().take_while(|month| month.0 < year).map(|month| month.2).sum())
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, day, _] = self.date();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_knows_its_month_and_weekday() {
        let [first, leap, next] =
            ["2028-02-01", "2028-02-29", "2028-03-01"].map(|text| Day::parse(text).unwrap());
        assert_eq!(
            (leap.month(), first.month(), leap.weekday()),
            (first.0..next.0, first.0..next.0, 1)
        );
    }

    #[test]
    fn days_are_counted_from_1970() {
        for (text, day) in [("1970-01-01", 0), ("2000-02-29", 11_016), ("2027-01-01", 20_819)] {
            assert_eq!((Day::parse(text), Day(day).to_string().as_str()), (Some(Day(day)), text));
        }
        assert_eq!(["2100-02-29", "1969-12-31", "2026-1", "2026-01-00"].map(Day::parse), [None; 4]);
    }
}
