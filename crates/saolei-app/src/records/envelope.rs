//! The wrapping of every stored value: a version byte, a postcard body and a checksum.
//!
//! Later versions must keep the first byte and the checksum as they are. That is how a release
//! tells data that is newer than itself, to be left alone, from data that is damaged.

use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u8 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// The 64-bit FNV-1a hash.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (fingerprint(bytes) as u32).to_le_bytes()
}

pub fn seal(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = postcard::to_extend(value, vec![VERSION]).expect("our types always serialise");
    bytes.extend(checksum(&bytes));
    bytes
}

fn body(bytes: &[u8]) -> Result<&[u8], Unreadable> {
    match bytes.split_last_chunk() {
        Some((sealed @ [version, body @ ..], sum)) if *sum == checksum(sealed) => match *version {
            0 => Err(Unreadable::Damaged),
            VERSION => Ok(body),
            _ => Err(Unreadable::Newer),
        },
        _ => Err(Unreadable::Damaged),
    }
}

pub fn open<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    postcard::from_bytes(body(bytes)?).map_err(|_| Unreadable::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_changed_or_missing_byte_is_damage() {
        let bytes = seal(&("mines", 99u32));
        assert_eq!(open(&bytes), Ok(("mines".to_owned(), 99u32)));
        for i in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[i] ^= 2;
            assert_eq!(open::<(String, u32)>(&changed), Err(Unreadable::Damaged));
            assert_eq!(open::<(String, u32)>(&bytes[..i]), Err(Unreadable::Damaged));
        }
    }

    #[test]
    fn a_sound_value_of_a_later_version_is_newer() {
        let mut bytes = vec![2, 7];
        bytes.extend(checksum(&bytes));
        assert_eq!(open::<u8>(&bytes), Err(Unreadable::Newer));
    }
}
