//! Every colour in the game.

use bevy::prelude::Resource;
use egui::{Color32, Rgba};

use crate::app::view::Tone;
use crate::profile::Scheme;

/// A colour scheme. Replacing this resource recolours the whole game.
///
/// Inks are for words and lines, so they are pale on a dark ground and deep on a light one.
/// Counters and the main button are things, which stay bright on either.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Palette {
    pub ground: Color32,
    pub light_pool: Color32,
    pub panel: Color32,
    pub raised: Color32,
    pub line: Color32,
    pub scroll_bar: Color32,
    /// Laid over the screen behind a dialog.
    pub backdrop: Color32,
    pub text: Color32,
    pub quiet: Color32,
    /// The faintest text that still meets WCAG AA on a panel.
    pub faint: Color32,
    /// Brass, as an ink.
    pub accent: Color32,
    /// Text and signs on a fill of the accent, or of any other ink.
    pub on_accent: Color32,
    pub picked: Color32,
    pub picked_fill: Color32,
    pub right: Color32,
    /// The light behind the table after a right answer.
    pub glow: Color32,
    pub wrong: Color32,
    /// Lines that only guide the eye.
    pub cancelled: Color32,
    /// The inks for 1, 2, 4 and so on, repeating.
    pub powers: [Color32; 8],
    /// The main button and the queen.
    pub brass: Color32,
    /// Text and signs on brass, or on a flat counter.
    pub on_brass: Color32,
    /// A map's lost positions.
    pub lost: Color32,
    pub picked_counter: Color32,
    pub cancelled_counter: Color32,
    pub red_counter: Color32,
    /// The number on a counter's rim, which is in shade.
    pub on_counter: Color32,
    /// Mixed into a counter to light it up.
    pub shine: Color32,
    pub shadow: Color32,
    /// Counters in blocks of 1, 2, 4 and so on, in the hues of `powers`.
    pub blocks: [Color32; 8],
    /// Counters worth ones, tens and hundreds, repeating.
    pub places: [Color32; 3],
    /// Grundy values on a map, from low to high.
    pub grundy: [Color32; 3],
    /// Surpluses on a map: from −1 down, and from 0 up. The last of each is for those far from 0.
    pub surplus: [[Color32; 5]; 2],
}

const BRIGHT_POWERS: [Color32; 8] = [
    hex(0xee8fb4),
    hex(0xf0d35a),
    hex(0x5ab8ed),
    hex(0xb79cff),
    hex(0x6fdcc3),
    hex(0xffab70),
    hex(0xa9dc6c),
    hex(0xd5dcea),
];

const SURPLUS: [[Color32; 5]; 2] = [
    [
        hex(0xffd766),
        hex(0xf7943c),
        hex(0xe04f52),
        hex(0xa52f72),
        hex(0x2a1245),
    ],
    [
        hex(0x101b3d),
        hex(0x1f5fae),
        hex(0x2bb5c8),
        hex(0xa4f0dc),
        hex(0x0d3048),
    ],
];

impl Palette {
    pub const DARK: Self = Self {
        ground: hex(0x10161f),
        light_pool: hex(0x202f46),
        panel: hex(0x1a2330),
        raised: hex(0x253247),
        line: hex(0x2e3b4e),
        scroll_bar: hex(0xb4b4b4),
        backdrop: Color32::from_black_alpha(215),
        text: hex(0xeef1f5),
        quiet: hex(0x9fadbf),
        faint: hex(0x8e9cb0),
        accent: hex(0xe8b04b),
        on_accent: hex(0x10161f),
        picked: hex(0x7cc4ff),
        picked_fill: hex(0x1c3652),
        right: hex(0x4fd1a5),
        glow: hex(0x1f8f68),
        wrong: hex(0xff8a6b),
        cancelled: hex(0x4a586c),
        powers: BRIGHT_POWERS,
        brass: hex(0xe8b04b),
        on_brass: hex(0x10161f),
        lost: hex(0xe8b04b),
        picked_counter: hex(0x7cc4ff),
        cancelled_counter: hex(0x4a586c),
        red_counter: hex(0xe5584f),
        on_counter: Color32::BLACK,
        shine: Color32::WHITE,
        shadow: Color32::BLACK,
        blocks: BRIGHT_POWERS,
        places: [hex(0xe8b04b), hex(0xd3dae4), hex(0xe89c72)],
        grundy: [hex(0x283c5e), hex(0x2f6fa8), hex(0x9ad8e6)],
        surplus: SURPLUS,
    };

    /// Ink on warm paper.
    pub const LIGHT: Self = Self {
        ground: hex(0xf2ede3),
        light_pool: hex(0xfffdf7),
        panel: hex(0xfffefb),
        raised: hex(0xe6decd),
        line: hex(0xd2c8b4),
        scroll_bar: hex(0x2c3746),
        backdrop: Color32::from_rgba_premultiplied(20, 26, 36, 175),
        text: hex(0x17212e),
        quiet: hex(0x4a5768),
        faint: hex(0x566275),
        accent: hex(0x875300),
        on_accent: Color32::WHITE,
        picked: hex(0x0b5fb3),
        picked_fill: hex(0xdcedfd),
        right: hex(0x046d4b),
        glow: hex(0x2fd08a),
        wrong: hex(0xb3300f),
        cancelled: hex(0xaaa290),
        powers: [
            hex(0xb02463),
            hex(0x755c00),
            hex(0x00649c),
            hex(0x6a44cc),
            hex(0x006c5b),
            hex(0xa04300),
            hex(0x3d6b00),
            hex(0x4f5f7d),
        ],
        brass: hex(0xefb343),
        on_brass: hex(0x17212e),
        lost: hex(0xb56a00),
        picked_counter: hex(0x6cbcff),
        cancelled_counter: hex(0xf4f1ea),
        red_counter: hex(0xf4675c),
        on_counter: Color32::BLACK,
        shine: Color32::WHITE,
        shadow: hex(0x8c7f68),
        blocks: [
            hex(0xfa92bd),
            hex(0xebc838),
            hex(0x52bcf7),
            hex(0xbda2ff),
            hex(0x4fd6b8),
            hex(0xffa562),
            hex(0x9bd455),
            hex(0xb3c0da),
        ],
        places: [hex(0xf3b43e), hex(0xbfc9d8), hex(0xf09e6e)],
        grundy: [hex(0xcfe1f1), hex(0x6ea7d8), hex(0x17457c)],
        surplus: SURPLUS,
    };

    pub fn of(scheme: Scheme) -> Self {
        match scheme {
            Scheme::Light => Self::LIGHT,
            Scheme::Dark => Self::DARK,
        }
    }

    /// The ink that is easier to read on a fill of any shade.
    pub fn ink_on(&self, fill: Color32) -> Color32 {
        let fill = Rgba::from(fill);
        // Black and white have the same contrast with a fill of this luminance.
        match 0.2126 * fill.r() + 0.7152 * fill.g() + 0.0722 * fill.b() > 0.179 {
            true => self.on_counter,
            false => self.shine,
        }
    }

    pub fn block(&self, exponent: u32) -> Color32 {
        self.blocks[exponent as usize % self.blocks.len()]
    }

    pub fn power(&self, exponent: u32) -> Color32 {
        self.powers[exponent as usize % self.powers.len()]
    }

    pub fn place(&self, exponent: u32) -> Color32 {
        self.places[exponent as usize % self.places.len()]
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain => self.text,
            Tone::Quiet => self.quiet,
            Tone::Right => self.right,
            Tone::Wrong => self.wrong,
            Tone::Accent => self.accent,
        }
    }
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// An opaque colour made translucent. bevy_egui blends in linear light, where egui's own way looks muddy.
pub fn faded(colour: Color32, opacity: f32) -> Color32 {
    let opacity = opacity.clamp(0.0, 1.0);
    let dimming = opacity.powf(1.0 / 2.2);
    let [red, green, blue, _] = colour.to_array().map(|part| (part as f32 * dimming) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0) as u8)
}
