//! The wrapping of every stored value: a version byte, a postcard body and a checksum.
//!
//! Later versions must keep the first byte and the checksum as they are. That is how a release
//! tells data that is newer than itself, to be left alone, from data that is damaged.

use serde::Deserialize;
use serde::Serialize;

use crate::record::fingerprint;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (fingerprint(bytes.iter().copied()) as u32).to_le_bytes()
}

pub fn seal(version: u8, value: &impl Serialize) -> Vec<u8> {
    let mut bytes = postcard::to_extend(value, vec![version]).expect("our types always serialise");
    bytes.extend(checksum(&bytes));
    bytes
}

/// The version and the body.
pub fn unseal(bytes: &[u8]) -> Result<(u8, &[u8]), Unreadable> {
    match bytes.split_last_chunk() {
        Some((sealed @ [version @ 1..=u8::MAX, body @ ..], sum)) if *sum == checksum(sealed) => {
            Ok((*version, body))
        }
        _ => Err(Unreadable::Damaged),
    }
}

pub fn parse<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, Unreadable> {
    postcard::from_bytes(body).map_err(|_| Unreadable::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_changed_or_missing_byte_is_damage() {
        let bytes = seal(3, &("mines", 99u32));
        let (version, body) = unseal(&bytes).unwrap();
        assert_eq!((version, parse(body)), (3, Ok(("mines".to_owned(), 99u32))));
        for i in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[i] ^= 2;
            assert_eq!(unseal(&changed), Err(Unreadable::Damaged));
            assert_eq!(unseal(&bytes[..i]), Err(Unreadable::Damaged));
        }
    }
}
