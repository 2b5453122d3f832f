//! Every colour and typeface.

use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke};

use crate::app::view::Tone;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const GROUND: Color32 = hex(0x10161f);
pub const LIGHT_POOL: Color32 = hex(0x202f46);
pub const PANEL: Color32 = hex(0x1a2330);
pub const RAISED: Color32 = hex(0x253247);
pub const LINE: Color32 = hex(0x2e3b4e);
pub const TEXT: Color32 = hex(0xeef1f5);
pub const QUIET: Color32 = hex(0x9fadbf);
/// The faintest that still meets WCAG AA on a panel.
pub const FAINT: Color32 = hex(0x8896aa);
pub const BRASS: Color32 = hex(0xe8b04b);
pub const PICKED: Color32 = hex(0x7cc4ff);
pub const PICKED_FILL: Color32 = hex(0x1c3652);
pub const RIGHT: Color32 = hex(0x4fd1a5);
pub const WRONG: Color32 = hex(0xff8a6b);
pub const CANCELLED: Color32 = hex(0x4a586c);
pub const RED_HEIGHT: Color32 = hex(0xe5584f);

const POWERS: [Color32; 8] = [
    hex(0xee8fb4),
    hex(0xf0d35a),
    hex(0x56b4e9),
    hex(0xb79cff),
    hex(0x6fdcc3),
    hex(0xffab70),
    hex(0xa9dc6c),
    hex(0xd5dcea),
];

/// Ones, tens and hundreds, and round again for thousands.
const PLACES: [Color32; 3] = [BRASS, hex(0xd3dae4), hex(0xe0946a)];

/// From low values to high, on a map.
pub const GRUNDY_RAMP: [Color32; 3] = [hex(0x283c5e), hex(0x2f6fa8), hex(0x9ad8e6)];

pub const ROUNDING: f32 = 12.0;
/// The least size of anything that can be pressed.
pub const TOUCH: f32 = 44.0;

pub fn power(exponent: u32) -> Color32 {
    POWERS[exponent as usize % POWERS.len()]
}

pub fn place(exponent: u32) -> Color32 {
    PLACES[exponent as usize % PLACES.len()]
}

pub fn tone(tone: Tone) -> Color32 {
    match tone {
        Tone::Plain => TEXT,
        Tone::Quiet => QUIET,
        Tone::Right => RIGHT,
        Tone::Wrong => WRONG,
        Tone::Accent => BRASS,
    }
}

/// An opaque colour made translucent. bevy_egui blends in linear light, where egui's own way looks muddy.
pub fn faded(colour: Color32, opacity: f32) -> Color32 {
    let opacity = opacity.clamp(0.0, 1.0);
    let dimming = opacity.powf(1.0 / 2.2);
    let [red, green, blue, _] = colour
        .to_array()
        .map(|channel| (f32::from(channel) * dimming) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0) as u8)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Medium,
    Bold,
}

impl Weight {
    pub fn family(self) -> FontFamily {
        match self {
            Self::Regular => FontFamily::Proportional,
            Self::Medium => FontFamily::Name("medium".into()),
            Self::Bold => FontFamily::Name("bold".into()),
        }
    }
}

const FONTS: [(Weight, &[u8]); 3] = [
    (
        Weight::Regular,
        include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
    ),
    (
        Weight::Medium,
        include_bytes!("../../../assets/fonts/Inter-SemiBold.otf"),
    ),
    (
        Weight::Bold,
        include_bytes!("../../../assets/fonts/Inter-Bold.otf"),
    ),
];

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (weight, bytes) in FONTS {
        let name = format!("{weight:?}");
        fonts
            .font_data
            .insert(name.clone(), FontData::from_static(bytes).into());
        fonts.families.insert(weight.family(), vec![name]);
    }
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        // Nothing here needs a second pass, and the table's systems run inside the first.
        options.max_passes = std::num::NonZero::<usize>::MIN;
        options.zoom_with_keyboard = false;
        // A slow or careful press is still a press, and a fingertip rolls.
        options.input_options.max_click_duration = 30.0;
        options.input_options.max_click_dist = 10.0;
    });
    ctx.all_styles_mut(|style| {
        style
            .text_styles
            .values_mut()
            .for_each(|font| *font = FontId::proportional(14.0));
        style.visuals.override_text_color = Some(QUIET);
        style.visuals.extreme_bg_color = PANEL;
        style.visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, LINE);
        style.spacing.scroll = egui::style::ScrollStyle {
            floating_width: 3.0,
            bar_width: 6.0,
            floating_allocated_width: 0.0,
            dormant_handle_opacity: 0.7,
            ..egui::style::ScrollStyle::floating()
        };
    });
}
