//! A button's colours, and where its words go.

use egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{Button, Form, KEYCAP_GAP, keycap_size};
use crate::app::ui::icons;
use crate::app::ui::sheet::text_at;
use crate::app::ui::surface::{Feel, Surface};
use crate::app::ui::theme::{self, ROUNDING};
use crate::app::view::Style;

impl Button<'_> {
    pub fn paint(self, surface: &mut Surface, ui: &Ui, rect: Rect) {
        let feel = surface.pressable(ui, rect, self.control);
        if !ui.is_rect_visible(rect) {
            return;
        }
        let (fill, edge, ink) = self.colours(feel);
        let painter = ui.painter();
        painter.rect(rect, ROUNDING, fill, edge, StrokeKind::Inside);
        match self.control.style {
            Style::Icon(icon) => _ = painter.add(icons::icon(icon, rect.center(), ink)),
            _ => painter.extend(self.words(rect, ink)),
        }
    }

    /// The fill, the edge and the ink.
    fn colours(&self, feel: Feel) -> (Color32, Stroke, Color32) {
        let lift = if feel.pressed {
            0.16
        } else if feel.hovered {
            0.07
        } else {
            0.0
        };
        let lit = |colour: Color32| colour.lerp_to_gamma(theme::PICKED, lift);
        let selected = self.control.selected == Some(true);
        let bare = matches!(self.control.style, Style::Quiet | Style::Tab);
        match self.control.style {
            _ if !self.control.enabled => {
                let (fill, edge) = if bare {
                    Default::default()
                } else {
                    (theme::PANEL, Stroke::new(1.0, theme::RAISED))
                };
                (
                    fill,
                    edge,
                    if selected {
                        theme::QUIET
                    } else {
                        theme::CANCELLED.lerp_to_gamma(theme::FAINT, 0.5)
                    },
                )
            }
            Style::Primary => (
                theme::BRASS.lerp_to_gamma(theme::TEXT, 2.0 * lift),
                Stroke::NONE,
                theme::GROUND,
            ),
            Style::Tab => (
                Color32::TRANSPARENT,
                Stroke::NONE,
                if selected || feel.hovered {
                    theme::TEXT
                } else {
                    theme::QUIET
                },
            ),
            Style::Quiet => (
                Color32::TRANSPARENT,
                Stroke::NONE,
                if feel.hovered {
                    theme::TEXT
                } else if self.form == Form::Bar {
                    theme::QUIET
                } else {
                    theme::PICKED
                },
            ),
            _ if selected => (
                lit(theme::PICKED_FILL),
                Stroke::new(2.5, theme::PICKED),
                theme::TEXT,
            ),
            _ => (
                lit(theme::PANEL),
                Stroke::new(1.5, lit(theme::LINE)),
                theme::TEXT,
            ),
        }
    }

    fn words(self, rect: Rect, ink: Color32) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let mut room = rect.shrink2(vec2(self.padding, 0.0));
        let selected = self.control.selected == Some(true);
        let soft_ink = match self.control.style {
            Style::Primary if self.control.enabled => {
                theme::GROUND.lerp_to_gamma(theme::BRASS, 0.22)
            }
            _ if self.control.enabled => theme::QUIET,
            _ => ink,
        };
        match self.hint {
            Some(hint) if self.form == Form::Option || self.control.style == Style::Quiet => {
                let cap = Align2::LEFT_CENTER.anchor_size(room.left_center(), keycap_size(&hint));
                let colour = if selected { theme::PICKED } else { soft_ink };
                shapes.push(Shape::rect_stroke(
                    cap,
                    6.0,
                    Stroke::new(1.0, colour),
                    StrokeKind::Inside,
                ));
                shapes.push(inked(
                    text_at(cap.center(), Align2::CENTER_CENTER, hint),
                    colour,
                ));
                room.min.x = cap.right() + KEYCAP_GAP;
            }
            Some(hint) if self.label.size().x + 2.0 * (hint.size().x + 6.0) <= room.width() => {
                shapes.push(inked(
                    text_at(room.right_center(), Align2::RIGHT_CENTER, hint),
                    soft_ink,
                ));
            }
            _ => {}
        }
        if self.control.style == Style::Tab && selected {
            let width = self.label.size().x;
            let underline =
                Rect::from_center_size(rect.center() + vec2(0.0, 18.0), vec2(width, 3.0));
            shapes.push(Shape::rect_filled(underline, 1.5, theme::BRASS));
        }
        let left_aligned = matches!(self.form, Form::Option | Form::Card);
        let (x, anchor) = if left_aligned {
            (room.left(), Align2::LEFT_TOP)
        } else {
            (room.center().x, Align2::CENTER_TOP)
        };
        let label_height = self.label.size().y;
        let text_height = label_height
            + self
                .detail
                .as_ref()
                .map_or(0.0, |detail| detail.size().y + 4.0);
        // Cards in a row share a height, and their titles line up.
        let frame = if self.form == Form::Card {
            self.height
        } else {
            rect.height()
        };
        let top = rect.top() + (frame - text_height) / 2.0;
        shapes.push(inked(text_at(pos2(x, top), anchor, self.label), ink));
        shapes.extend(self.detail.map(|detail| {
            inked(
                text_at(pos2(x, top + label_height + 4.0), anchor, detail),
                soft_ink,
            )
        }));
        shapes
    }
}

fn inked(mut shape: Shape, ink: Color32) -> Shape {
    if let Shape::Text(text) = &mut shape {
        text.fallback_color = ink;
    }
    shape
}
