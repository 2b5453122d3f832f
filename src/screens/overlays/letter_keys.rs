//! Which characters each page of the letter pad has.

use crate::words::{can_show, composed};

/// Combining accents: acute, grave, circumflex, diaeresis, tilde, ring, caron, cedilla, ogonek,
/// macron, breve, dot above, double acute, comma below, dot below, hook and horn.
const ACCENTS: &str = "\u{301}\u{300}\u{302}\u{308}\u{303}\u{30a}\u{30c}\u{327}\u{328}\
                       \u{304}\u{306}\u{307}\u{30b}\u{326}\u{323}\u{309}\u{31b}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Latin,
    Greek,
    Cyrillic,
}

impl Alphabet {
    pub const ALL: [Self; 3] = [Self::Latin, Self::Greek, Self::Cyrillic];

    /// What its button shows, and what a screen reader calls it.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Latin => ("abc", "Latin letters"),
            Self::Greek => ("αβγ", "Greek letters"),
            Self::Cyrillic => ("абв", "Cyrillic letters"),
        }
    }

    pub fn letters(self) -> &'static str {
        match self {
            Self::Latin => "abcdefghijklmnopqrstuvwxyz1234567890",
            Self::Greek => "αβγδεζηθικλμνξοπρσςτυφχψω1234567890-",
            Self::Cyrillic => "абвгдеёжзийклмнопрстуфхцчшщъыьэюяієґ",
        }
    }

    /// Signs, and letters that no accent makes.
    pub fn extras(self) -> &'static str {
        match self {
            Self::Latin => "-'.ßæøœðþłđħıəŋɛɔ",
            Self::Greek => "'.",
            Self::Cyrillic => "-'.ђјљњћџѕәғқңөұүһ1234567890",
        }
    }
}

/// Each accent that `letter` can take, with the letter that it makes.
pub fn accented(letter: char) -> impl Iterator<Item = (char, char)> {
    ACCENTS.chars().filter_map(move |accent| {
        let joined = composed(&format!("{letter}{accent}")).parse().ok();
        Some((accent, joined.filter(|&joined| can_show(joined))?))
    })
}

/// The capital, where that is one character.
pub fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
}
