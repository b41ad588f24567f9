//! What is round the body of a code: its version and length before it, and a checksum after it.
//!
//! Every version must keep these. The length lets a reader join a link that was wrapped, and see
//! where it ends in a sentence. The checksum tells a later version from damage.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::coder::RADIX;
use crate::text::percent_decode;
use crate::{Cause, Fault, ReadError};

pub(super) const MARKER: &str = "#/challenge/";
/// No chat program takes any of these for markup, or for the end of an address.
const DIGITS: &[u8; RADIX as usize] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LENGTH_DIGITS: u32 = 4;
const CHECKSUM_DIGITS: u32 = 6;
const HEAD: usize = 1 + LENGTH_DIGITS as usize;
const TAIL: usize = CHECKSUM_DIGITS as usize;
/// How many links in one text are tried. A chat program may show a shortened one before the real one.
const MOST_LINKS: usize = 8;

fn spell(value: u64, digits: u32) -> impl Iterator<Item = u8> {
    (0..digits).rev().map(move |place| DIGITS[(value / RADIX.pow(place) % RADIX) as usize])
}

fn value(digit: u8) -> u8 {
    match digit {
        b'a'.. => digit - b'a' + 36,
        b'A'.. => digit - b'A' + 10,
        _ => digit - b'0',
    }
}

fn checksum(text: &[u8]) -> impl Iterator<Item = u8> + use<> {
    spell(Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(text).into(), CHECKSUM_DIGITS)
}

/// The code with these digits as its body.
pub(super) fn seal(version: u8, body: &[u8]) -> String {
    let mut code = vec![DIGITS[usize::from(version)]];
    code.extend(spell(body.len() as u64, LENGTH_DIGITS));
    code.extend(body.iter().map(|&digit| DIGITS[usize::from(digit)]));
    code.extend(checksum(&code));
    code.into_iter().map(char::from).collect()
}

/// The version and the body's digits, of a code that [`find`] gave.
pub(super) fn unseal(code: &str) -> (u8, Vec<u8>) {
    let code = code.as_bytes();
    (value(code[0]), code[HEAD..code.len() - TAIL].iter().copied().map(value).collect())
}

/// The characters that a link is made of. All else may have been put into it on its way.
fn squeeze(text: &[u8]) -> Vec<u8> {
    let mut text = percent_decode(text);
    text.retain(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'#' | b'/'));
    text
}

/// What follows each marker, up to the next `#` or `/`.
fn after_markers(squeezed: &[u8]) -> impl Iterator<Item = &[u8]> {
    let path = &MARKER.as_bytes()[1..];
    squeezed.split(|&byte| byte == b'#').skip(1).filter_map(move |fragment| {
        let (start, rest) = fragment.split_at_checked(path.len())?;
        rest.split(|&byte| byte == b'/').next().filter(|_| start.eq_ignore_ascii_case(path))
    })
}

pub(crate) fn is_recognised(text: &[u8]) -> bool {
    after_markers(&squeeze(text)).next().is_some()
}

/// The first sound code in `text`, or else what is wrong with the first.
pub(super) fn find(text: &[u8]) -> Result<String, ReadError> {
    let squeezed = squeeze(text);
    let codes = Vec::from_iter(after_markers(&squeezed).take(MOST_LINKS).map(checked));
    let code = codes.iter().find(|code| code.is_ok()).or(codes.first());
    Ok((*code.ok_or(Fault::UnknownFormat)?)?.iter().copied().map(char::from).collect())
}

/// The code that `digits` begin with.
fn checked(digits: &[u8]) -> Result<&[u8], Cause> {
    let length = digits.get(1..HEAD).ok_or(Cause::ChallengeCut)?.iter();
    let length = length.fold(0, |sum, &digit| sum * RADIX as usize + usize::from(value(digit)));
    let code = digits.get(..HEAD + length + TAIL).ok_or(Cause::ChallengeCut)?;
    let (sealed, sum) = code.split_at(HEAD + length);
    if checksum(sealed).eq(sum.iter().copied()) { Ok(code) } else { Err(Cause::ChallengeAltered) }
}
