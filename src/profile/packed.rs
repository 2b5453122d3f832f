//! Lists made small enough for a browser's storage: JSON, deflated, in Base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::{deflate, inflate};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::export::json;

const EFFORT: u8 = 6;

pub fn pack<T: Serialize>(rows: &[T]) -> String {
    BASE64.encode(deflate::compress_to_vec(json(&rows).as_bytes(), EFFORT))
}

pub fn unpack<T: DeserializeOwned>(text: &str) -> Option<Vec<T>> {
    let json = inflate::decompress_to_vec(&BASE64.decode(text).ok()?).ok()?;
    serde_json::from_str(str::from_utf8(&json).ok()?).ok()
}
