//! Paints a button: its colours, and where its words go.

use egui::{Align, Align2, Color32, Rect, Shape, Stroke, vec2};

use super::{ButtonLayout, DETAIL_GAP, KEYCAP, KEYCAP_GAP, Slot, keycap_width};
use crate::app::draw::{Canvas, Palette, PointerState, ROUNDING, outline, panel};
use crate::app::ui::icons;
use crate::app::view::Style;

impl ButtonLayout<'_> {
    pub fn paint(self, canvas: &mut Canvas, rect: Rect) {
        let pointer = canvas.pressable(rect, self.control);
        if !canvas.ui.is_rect_visible(rect) {
            return;
        }
        let palette = &canvas.theme.palette;
        if let Some((fill, edge)) = self.box_colours(palette, pointer) {
            canvas.add(panel(rect, ROUNDING, fill, edge));
        }
        let ink = self.ink(palette, pointer);
        match self.control.style {
            Style::Icon(icon) => canvas.add(icons::icon(icon, rect.center(), ink)),
            _ => self.paint_words(canvas, rect, ink),
        }
    }

    fn is_selected(&self) -> bool {
        self.control.selected == Some(true)
    }

    /// The fill and the edge, for the styles that have a box.
    fn box_colours(&self, palette: &Palette, pointer: PointerState) -> Option<(Color32, Stroke)> {
        let glow = match pointer {
            PointerState { down: true, .. } => 0.16,
            PointerState { hover: Some(_), .. } => 0.07,
            _ => 0.0,
        };
        let lit = |colour: Color32| colour.lerp_to_gamma(palette.picked, glow);
        let main = palette.brass.lerp_to_gamma(palette.shine, 2.0 * glow);
        Some(match self.control.style {
            Style::Quiet | Style::Tab => return None,
            Style::Icon(_) if self.slot == Slot::Bar => return None,
            _ if !self.control.enabled => (palette.panel, Stroke::new(1.0, palette.raised)),
            Style::Primary => (main, Stroke::NONE),
            _ if self.is_selected() => (lit(palette.picked_fill), Stroke::new(2.5, palette.picked)),
            _ => (lit(palette.panel), Stroke::new(1.5, lit(palette.line))),
        })
    }

    fn ink(&self, palette: &Palette, pointer: PointerState) -> Color32 {
        match self.control.style {
            _ if !self.control.enabled && self.is_selected() => palette.quiet,
            _ if !self.control.enabled => palette.cancelled.lerp_to_gamma(palette.faint, 0.5),
            Style::Primary => palette.on_brass,
            _ if pointer.hover.is_some() => palette.text,
            Style::Tab if !self.is_selected() => palette.quiet,
            Style::Quiet | Style::Icon(_) if self.slot == Slot::Bar => palette.quiet,
            Style::Quiet => palette.picked,
            _ => palette.text,
        }
    }

    fn paint_words(self, canvas: &Canvas, rect: Rect, ink: Color32) {
        let (palette, selected) = (&canvas.theme.palette, self.is_selected());
        let mut room = rect.shrink2(vec2(self.slot.padding(canvas.theme, self.control), 0.0));
        let soft_ink = match self.control.style {
            _ if !self.control.enabled => ink,
            Style::Primary => ink.lerp_to_gamma(palette.brass, 0.22),
            _ => palette.quiet,
        };
        match self.hint {
            Some(hint) if self.slot.has_keycap(self.control) => {
                let size = vec2(keycap_width(&hint), KEYCAP);
                let cap = Align2::LEFT_CENTER.anchor_size(room.left_center(), size);
                let colour = if selected { palette.picked } else { soft_ink };
                canvas.add(outline(cap, 6.0, (1.0, colour)));
                canvas.add(hint.ink(colour).centred_on(cap.center()));
                room.min.x = cap.right() + KEYCAP_GAP;
            }
            Some(hint) if self.label.width() + 2.0 * (hint.width() + 6.0) <= room.width() => {
                canvas.add(hint.ink(soft_ink).inside(room, Align2::RIGHT_CENTER));
            }
            _ => {}
        }
        if self.control.style == Style::Tab && selected {
            let size = vec2(self.label.width(), 3.0);
            let underline = Rect::from_center_size(rect.center() + vec2(0.0, 18.0), size);
            canvas.add(Shape::rect_filled(underline, 1.5, palette.accent));
        }
        // A card's text starts at the top, so that the titles of a row line up.
        if self.slot == Slot::Card {
            room.set_height(self.height);
        }
        room.min.y += (room.height() - self.text_height) / 2.0;
        let anchor = Align2([self.label.galley.job.halign, Align::TOP]);
        let lines = [
            (Some(self.label), ink),
            (self.detail, soft_ink),
            (self.badge, palette.right),
        ];
        for (text, ink) in lines {
            let Some(text) = text else { continue };
            let height = text.height();
            canvas.add(text.ink(ink).inside(room, anchor));
            room.min.y += height + DETAIL_GAP;
        }
    }
}
