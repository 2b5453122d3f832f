//! The wrapping of every saved value: `CHECKSUM VERSION JSON`. It is the same in every version.

use super::{Fault, ReadError};
use crate::profile::VERSION;

pub fn wrap(json: &str) -> String {
    let body = format!("{VERSION} {json}");
    format!("{} {body}", checksum(body.as_bytes()))
}

/// The JSON in a saved value.
pub fn unwrap(text: &str) -> Result<String, ReadError> {
    let parts = (text.split_once(' '))
        .filter(|(sum, body)| *sum == checksum(body.as_bytes()))
        .and_then(|(_, body)| body.split_once(' '));
    match parts.map(|(version, json)| (version.parse::<u64>(), json)) {
        Some((Ok(1..=VERSION), json)) => Ok(json.to_owned()),
        Some((Ok(version), _)) if version > VERSION => Err(ReadError::Unavailable(Fault::Newer)),
        _ => Err(ReadError::Garbled),
    }
}

/// 32-bit FNV-1a. The hashers in `std` may change between releases, and this must not.
pub fn checksum(bytes: &[u8]) -> String {
    let mix = |hash: u32, byte: &u8| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", bytes.iter().fold(0x811c_9dc5, mix))
}
