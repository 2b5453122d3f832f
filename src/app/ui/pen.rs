//! Sets text, at the player's chosen size.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Color32, Context, FontId, Galley, TextFormat};

use super::theme::{self, Weight};
use crate::app::input::Device;
use crate::app::view::{Key, Prose};

/// A size and a weight.
#[derive(Clone, Copy)]
pub struct Type(pub f32, pub Weight);

pub struct Pen {
    pub ctx: Context,
    pub text_scale: f32,
    /// A phone's screen, either way up.
    pub compact: bool,
    pub device: Device,
}

impl Pen {
    /// The first on a large screen, the second on a compact one.
    pub fn pick(&self, roomy: f32, compact: f32) -> f32 {
        if self.compact { compact } else { roomy }
    }

    pub fn body(&self) -> Type {
        Type(self.pick(17.0, 16.0), Weight::Regular)
    }

    /// The space between neighbouring controls.
    pub fn gap(&self) -> f32 {
        self.pick(10.0, 6.0)
    }

    fn format(&self, Type(size, weight): Type, color: Color32) -> TextFormat {
        // Whole sizes, so that text shrunk to fit cannot fill the glyph cache.
        let size = (size * self.text_scale).round().max(1.0);
        TextFormat {
            font_id: FontId::new(size, weight.family()),
            color,
            ..Default::default()
        }
    }

    fn set(&self, job: LayoutJob) -> Arc<Galley> {
        self.ctx.fonts_mut(|fonts| fonts.layout_job(job))
    }

    pub fn line(&self, text: &str, style: Type, colour: Color32) -> Arc<Galley> {
        self.wrapped(text, style, colour, f32::INFINITY, Align::LEFT)
    }

    /// Wrapped text. Its `rect` says where it lies around the point that it is drawn at.
    pub fn wrapped(
        &self,
        text: &str,
        style: Type,
        colour: Color32,
        width: f32,
        align: Align,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::single_section(text.to_owned(), self.format(style, colour));
        job.wrap.max_width = width.max(1.0);
        job.halign = align;
        self.set(job)
    }

    /// `style`, or as much smaller as puts `text` on one line, but no smaller than `least`.
    pub fn shrunk(&self, text: &str, style: Type, width: f32, least: f32) -> Type {
        let natural = self.line(text, style, Color32::PLACEHOLDER).size().x;
        if natural <= width {
            return style;
        }
        let fitting = (style.0 * self.text_scale * width / natural).floor() / self.text_scale;
        Type(fitting.max(least / self.text_scale).min(style.0), style.1)
    }

    pub fn fitted(&self, text: &str, style: Type, colour: Color32, width: f32) -> Arc<Galley> {
        self.line(text, self.shrunk(text, style, width, 9.0), colour)
    }

    pub fn paragraph(
        &self,
        prose: &Prose,
        style: Type,
        colour: Color32,
        width: f32,
        align: Align,
    ) -> Arc<Galley> {
        let mut job = LayoutJob {
            halign: align,
            ..Default::default()
        };
        job.wrap.max_width = width.max(1.0);
        for span in &prose.0 {
            let mut format = match span.strong {
                true => self.format(Type(style.0, Weight::Medium), theme::TEXT),
                false => self.format(style, colour),
            };
            format.line_height = Some((format.font_id.size * self.pick(1.45, 1.35)).round());
            job.append(&span.text, 0.0, format);
        }
        self.set(job)
    }

    /// What to press on the device last used, if it has such a thing.
    pub fn hint(&self, key: Key) -> Option<String> {
        let name = match (self.device, key) {
            (Device::Touch, _) => return None,
            (Device::Gamepad, Key::Space) => "Start",
            (Device::Gamepad, Key::Enter) => "A",
            (Device::Gamepad, Key::Escape) => "B",
            (Device::Gamepad, _) | (_, Key::Backspace) => return None,
            (_, Key::Space) => "Space",
            (_, Key::Enter) => "Enter",
            (_, Key::Escape) => "Esc",
            (_, Key::Digit(digit)) => return Some(digit.to_string()),
            (_, Key::Letter(letter)) => return Some(letter.to_ascii_uppercase().to_string()),
        };
        Some(name.to_owned())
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
