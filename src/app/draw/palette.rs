//! Every colour in the game.

use bevy::prelude::Resource;
use egui::Color32;

use crate::app::view::Tone;

/// A colour scheme. Replacing this resource recolours the whole game.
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
    /// The main button, the queen and a map's lost positions.
    pub accent: Color32,
    /// Text and signs on the accent, or on any other bright fill.
    pub on_accent: Color32,
    pub picked: Color32,
    pub picked_fill: Color32,
    pub right: Color32,
    pub wrong: Color32,
    pub cancelled: Color32,
    pub red_counter: Color32,
    pub on_counter: Color32,
    /// Mixed into a counter to light it up.
    pub shine: Color32,
    pub shadow: Color32,
    /// Blocks of 1, 2, 4 and so on, repeating.
    pub powers: [Color32; 8],
    /// Counters worth ones, tens and hundreds, repeating.
    pub places: [Color32; 3],
    /// Grundy values on a map, from low to high.
    pub grundy: [Color32; 3],
}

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
        faint: hex(0x8896aa),
        accent: hex(0xe8b04b),
        on_accent: hex(0x10161f),
        picked: hex(0x7cc4ff),
        picked_fill: hex(0x1c3652),
        right: hex(0x4fd1a5),
        wrong: hex(0xff8a6b),
        cancelled: hex(0x4a586c),
        red_counter: hex(0xe5584f),
        on_counter: Color32::BLACK,
        shine: Color32::WHITE,
        shadow: Color32::BLACK,
        powers: [
            hex(0xee8fb4),
            hex(0xf0d35a),
            hex(0x56b4e9),
            hex(0xb79cff),
            hex(0x6fdcc3),
            hex(0xffab70),
            hex(0xa9dc6c),
            hex(0xd5dcea),
        ],
        places: [hex(0xe8b04b), hex(0xd3dae4), hex(0xe0946a)],
        grundy: [hex(0x283c5e), hex(0x2f6fa8), hex(0x9ad8e6)],
    };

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
