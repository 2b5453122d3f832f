//! The characters that the game can show, for text that a player brings.

use std::ops::RangeInclusive;

/// `assets/make.py` cuts the font down to these two lists.
const RANGES: [RangeInclusive<char>; 12] = [
    // Latin, but for the soft hyphen, which cannot be seen, and some that no name uses.
    '\u{20}'..='\u{7e}',
    '\u{a0}'..='\u{ac}',
    '\u{ae}'..='\u{148}',
    '\u{14a}'..='\u{1c3}',
    '\u{1cd}'..='\u{233}',
    '\u{1e00}'..='\u{1ef9}',
    // Modern Greek.
    '\u{388}'..='\u{38a}',
    '\u{38e}'..='\u{3a1}',
    '\u{3a3}'..='\u{3ce}',
    // Modern Cyrillic.
    '\u{400}'..='\u{45f}',
    '\u{48a}'..='\u{49d}',
    '\u{4a0}'..='\u{4ff}',
];
const OTHERS: &str = "ɄɌɍɓɔɖɗəɛɠɣɨɩɲɵʃʉʊʋʒʔʻʼΆΌ→←↑↓−–—‘’“”…•✓✗≤≥≠≈√⁰⁴⁵⁶⁷⁸⁹";

/// Whether the font has this character. Any other would be drawn as a box, or not at all.
pub fn can_show(character: char) -> bool {
    RANGES.iter().any(|range| range.contains(&character)) || OTHERS.contains(character)
}

/// The text with each letter and its accents joined into one character, where there is one.
pub fn composed(text: &str) -> String {
    #[cfg(target_family = "wasm")]
    let composed = js_sys::JsString::from(text).normalize("NFC").into();
    #[cfg(not(target_family = "wasm"))]
    let composed = unicode_normalization::UnicodeNormalization::nfc(text).collect();
    composed
}
