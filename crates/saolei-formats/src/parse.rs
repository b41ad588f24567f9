//! Reading back what formats, modes and start times print.

use std::str::FromStr;

use crate::{Format, Mode, StartTime};

/// Text that is not a format, mode or start time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It is not a format.
    #[error("expected one of {}", Format::ALL.map(Format::name).join(", "))]
    NotAFormat,
    /// It is not a mode.
    #[error("expected a mode, such as standard or no-guess")]
    NotAMode,
    /// It is not a start time.
    #[error("expected a time from 1970 to 9999, such as 2021-05-23T17:55:44Z")]
    NotATime,
}

/// Reads what a format prints, or its [name](Format::name), in either letter case.
impl FromStr for Format {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is = |name: &str| name.eq_ignore_ascii_case(text);
        let found = Self::ALL.into_iter().find(|f| is(f.name()) || is(&f.to_string()));
        found.ok_or(ParseError::NotAFormat)
    }
}

/// Reads what a mode prints, in either letter case. Several [codes](Mode::code) print alike, and
/// the word stands for one of them.
impl FromStr for Mode {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mode = Self::from_name(text.as_bytes());
        mode.name().eq_ignore_ascii_case(text).then_some(mode).ok_or(ParseError::NotAMode)
    }
}

/// Reads ISO 8601, and the other forms that replays use, such as Unix time.
impl FromStr for StartTime {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text.as_bytes()).ok_or(ParseError::NotATime)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_prints_parses_to_the_same() {
        for format in Format::ALL {
            assert_eq!([format.to_string().parse(), format.name().parse()], [Ok(format); 2]);
        }
        for word in (0..20).map(|code| Mode::from_code(code).to_string()) {
            assert_eq!(word.parse::<Mode>().map(|mode| mode.to_string()), Ok(word));
        }
        for text in ["2021-05-23T17:55:44.007", "9999-12-31T23:59:59.999Z"] {
            assert_eq!(text.parse::<StartTime>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn other_words_are_refused() {
        for text in ["", "png", "2023-02-29T00:00:00Z"] {
            assert_eq!(text.parse::<Format>(), Err(ParseError::NotAFormat));
            assert_eq!(text.parse::<Mode>(), Err(ParseError::NotAMode));
            assert_eq!(text.parse::<StartTime>(), Err(ParseError::NotATime));
        }
    }
}
