//! Sets text: a [`Font`] makes a [`Text`], which can be measured and then placed.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, Galley};
use egui::{FontTweak, Pos2, Rect, Shape, TextFormat};

use super::Theme;
use crate::app::view::Prose;
use crate::words::with_sums_whole;

const INTER: &[u8] = include_bytes!("../../../assets/fonts/Inter.ttf");

pub(super) fn typefaces() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (weight, thickness) in [("regular", 400.0), ("medium", 600.0), ("bold", 700.0)] {
        let data = FontData::from_static(INTER).tweak(FontTweak {
            coords: VariationCoords::new([(b"wght", thickness)]),
            // The font has no hints, and made-up ones would bend its shapes.
            hinting: Some(false),
            ..FontTweak::default()
        });
        fonts.font_data.insert(weight.into(), data.into());
        fonts.families.insert(family(weight), vec![weight.into()]);
    }
    fonts
}

fn family(weight: &str) -> FontFamily {
    match weight {
        "regular" => FontFamily::Proportional,
        _ => FontFamily::Name(weight.into()),
    }
}

/// A way to set text: its size, weight, colour and alignment.
#[derive(Clone, Copy)]
pub struct Font<'a> {
    theme: &'a Theme,
    /// The size on screen, with the player's text size applied.
    pub points: f32,
    weight: &'static str,
    ink: Color32,
    align: Align,
}

impl Theme {
    /// Plain text of this size, enlarged by the player's text size.
    pub fn font(&self, size: f32) -> Font<'_> {
        self.exact_font(size * self.text_scale)
    }

    /// Plain text of exactly this size, for text that is sized to fit a picture.
    pub fn exact_font(&self, points: f32) -> Font<'_> {
        Font {
            theme: self,
            points,
            weight: "regular",
            ink: self.palette.text,
            align: Align::LEFT,
        }
    }

    pub fn body_font(&self) -> Font<'_> {
        self.font(self.by_screen(17.0, 16.0))
    }
}

impl Font<'_> {
    pub fn medium(mut self) -> Self {
        self.weight = "medium";
        self
    }

    pub fn bold(mut self) -> Self {
        self.weight = "bold";
        self
    }

    pub fn ink(self, ink: Color32) -> Self {
        Self { ink, ..self }
    }

    pub fn quiet(self) -> Self {
        self.ink(self.theme.palette.quiet)
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// This font, made small enough to put `text` on one line, but no smaller than `least` points.
    pub fn shrunk(mut self, text: &str, width: f32, least: f32) -> Self {
        let natural = self.line(text).width();
        if natural > width {
            let fitting = (self.points * width / natural).floor();
            self.points = self.points.min(fitting.max(least));
        }
        self
    }

    /// One line. It ignores the alignment, which would round its width.
    pub fn line(self, text: &str) -> Text {
        self.align(Align::LEFT).wrapped(text, f32::INFINITY)
    }

    /// One line, shrunk to fit `width`.
    pub fn fitted(self, text: &str, width: f32) -> Text {
        self.shrunk(text, width, 9.0).line(text)
    }

    /// One line, shrunk a little and then cut short to fit `width`.
    pub fn elided(self, text: &str, width: f32) -> Text {
        let font = self.align(Align::LEFT).shrunk(text, width, 11.0);
        let mut job = LayoutJob::single_section(text.into(), font.format());
        (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
        font.set(job, width)
    }

    pub fn wrapped(self, text: &str, width: f32) -> Text {
        self.set(LayoutJob::single_section(text.into(), self.format()), width)
    }

    /// Wrapped text, shrunk if that saves a word from being broken.
    pub fn wrapped_whole(self, text: &str, width: f32) -> Text {
        let font = self.shrunk(longest_word(text), width - 1.0, 11.0);
        font.wrapped(text, width)
    }

    /// The least width that breaks no word.
    pub fn narrowest(self, text: &str) -> f32 {
        self.line(longest_word(text)).width() + 1.0
    }

    /// Wrapped text whose last line takes a word from the one above, if that adds no line.
    pub fn balanced(self, text: &str, width: f32) -> Text {
        let full = self.wrapped(text, width);
        let narrower = self.wrapped(text, (full.width() - self.points).max(self.narrowest(text)));
        if narrower.lines() == full.lines() {
            narrower
        } else {
            full
        }
    }

    /// Wrapped text with its lines spaced for reading, and its strong spans picked out.
    pub fn paragraph(self, prose: &Prose, width: f32) -> Text {
        let spacing = self.theme.by_screen(1.45, 1.35);
        let mut job = LayoutJob::default();
        for span in &prose.0 {
            let mut format = self.format();
            if span.strong {
                format = self.medium().format();
                format.color = self.theme.palette.text;
            }
            format.line_height = Some((format.font_id.size * spacing).round());
            job.append(&with_sums_whole(&span.text), 0.0, format);
        }
        self.set(job, width)
    }

    /// The colour is left open until the text is placed, so that one layout serves every colour.
    fn format(self) -> TextFormat {
        // Sizes are whole, so that text shrunk to fit cannot fill the glyph cache.
        let font = FontId::new(self.points.round().max(1.0), family(self.weight));
        TextFormat::simple(font, Color32::PLACEHOLDER)
    }

    fn set(self, mut job: LayoutJob, width: f32) -> Text {
        job.wrap.max_width = width.max(1.0);
        job.halign = self.align;
        let galley = self.theme.egui.fonts_mut(|fonts| fonts.layout_job(job));
        let ink = self.ink;
        Text { galley, ink }
    }
}

/// It comes with its space, since egui breaks a word whose space does not fit on the line.
fn longest_word(text: &str) -> &str {
    let words = text.split_inclusive(' ');
    words.max_by_key(|word| word.len()).unwrap_or_default()
}

/// Text that has been set but not yet placed.
pub struct Text {
    pub galley: Arc<Galley>,
    ink: Color32,
}

impl Text {
    pub fn width(&self) -> f32 {
        self.galley.size().x
    }

    pub fn lines(&self) -> usize {
        self.galley.rows.len()
    }

    pub fn height(&self) -> f32 {
        self.galley.size().y
    }

    pub fn ink(self, ink: Color32) -> Self {
        Self { ink, ..self }
    }

    /// Places it with its `anchor` at `point`.
    pub fn at(self, point: Pos2, anchor: Align2) -> Shape {
        let corner = anchor.anchor_size(point, self.galley.size()).min;
        let origin = corner - self.galley.rect.min.to_vec2();
        Shape::galley(origin, self.galley, self.ink)
    }

    pub fn centred_on(self, point: Pos2) -> Shape {
        self.at(point, Align2::CENTER_CENTER)
    }

    /// Places it against the side or corner of `rect` that `anchor` names.
    pub fn inside(self, rect: Rect, anchor: Align2) -> Shape {
        self.at(anchor.pos_in_rect(&rect), anchor)
    }
}

/// A power of two in at most three characters' room: `512`, `2¹⁰`.
pub fn power_name(exponent: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    match exponent as usize {
        small @ 0..10 => (1u32 << small).to_string(),
        large => format!("2{}{}", RAISED[large / 10 % 10], RAISED[large % 10]),
    }
}
