//! The encodings and line ends that names and text files arrive in.

use std::borrow::Cow;

/// What Windows-1252 has at 0x80 to 0x9F. The rest of it is the start of Unicode.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// The encoding of text that does not say which it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Gbk,
    Windows1252,
}

impl Encoding {
    /// An accented letter and the ASCII letter after it are usually valid GBK too, so only the
    /// pairs that common Chinese characters use count as GBK.
    pub(crate) fn guess(bytes: &[u8]) -> Self {
        if str::from_utf8(bytes).is_ok() { Self::Utf8 } else { Self::guess_code_page(bytes) }
    }

    fn guess_code_page(bytes: &[u8]) -> Self {
        let mut rest = bytes;
        loop {
            rest = match rest {
                [] => return Self::Gbk,
                [..0x80, rest @ ..] | [0xA1..=0xF7, 0xA1..=0xFE, rest @ ..] => rest,
                _ => return Self::Windows1252,
            };
        }
    }

    /// The encoding of text whose file says whether it is UTF-8. A short name in GBK can be valid
    /// UTF-8 by chance, but Latin letters hardly ever are.
    pub(crate) fn declared(bytes: &[u8], is_utf8: bool) -> Self {
        match Self::guess_code_page(bytes) {
            _ if is_utf8 || bytes.is_ascii() => Self::Utf8,
            Self::Gbk => Self::Gbk,
            _ => Self::guess(bytes),
        }
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Utf8 => "utf-8",
            Self::Gbk => "gbk",
            Self::Windows1252 => "windows-1252",
        }
    }
}

pub(crate) fn windows_1252(bytes: &[u8]) -> String {
    let decode = |&byte: &u8| match byte {
        0x80..0xA0 => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    bytes.iter().map(decode).collect()
}

/// Drops a byte-order mark and turns UTF-16 into UTF-8. Other bytes stay as they are.
pub(crate) fn narrow(bytes: &[u8]) -> Cow<'_, [u8]> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        let text: String =
            char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        Cow::Owned(text.into_bytes())
    };
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => rest.into(),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [b'\t'..0x7F, 0, b'\t'..0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, b'\t'..0x7F, 0, b'\t'..0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => bytes.into(),
    }
}

/// The lines of `text` with their numbers from 1. A line ends with LF, CRLF or a lone CR.
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> + Clone {
    let lines = text.split(|&byte| byte == b'\n').flat_map(|mut line| {
        while let [rest @ .., b'\r'] = line {
            line = rest;
        }
        line.split(|&byte| byte == b'\r')
    });
    (1..).zip(lines)
}

/// The value of a run of decimal digits, if that is all there is and it fits.
pub(crate) fn number(digits: &[u8]) -> Option<u32> {
    digits.first()?;
    digits.iter().try_fold(0u32, |value, &digit| {
        value.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
    })
}

/// Milliseconds as seconds with three decimals.
pub(crate) fn seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

/// Undoes the `%3A` escapes of an address.
pub(crate) fn percent_decode(mut text: &[u8]) -> Vec<u8> {
    let mut decoded = Vec::with_capacity(text.len());
    let hex = |digit: u8| char::from(digit).to_digit(16);
    while let Some(&byte) = text.split_off_first() {
        if let (b'%', [high, low, rest @ ..]) = (byte, text)
            && let (Some(high), Some(low)) = (hex(*high), hex(*low))
        {
            decoded.push((high << 4 | low) as u8);
            text = rest;
        } else {
            decoded.push(byte);
        }
    }
    decoded
}

#[cfg(all(test, feature = "gbk"))]
mod tests {
    #[test]
    fn windows_1252_matches_the_encoding_standard() {
        let bytes: Vec<u8> = (0..=255).collect();
        let (expected, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes);
        assert_eq!(super::windows_1252(&bytes), expected);
    }
}
