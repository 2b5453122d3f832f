//! A column that has been laid out but not yet painted.

use std::sync::Arc;

use egui::containers::scroll_area::{DragScroll, ScrollSource};
use egui::{Align2, Galley, Pos2, Rect, ScrollArea, Sense, Shape, Ui, UiBuilder, Vec2, pos2, vec2};

use super::button::Button;
use super::surface::Surface;
use super::{chart, theme};
use crate::app::input::{Device, Scrolling};
use crate::app::view::Chart;

/// Room around a scrolling sheet for the focus ring and the scroll bar.
const SCROLL_MARGIN: Vec2 = vec2(9.0, 4.0);

enum Item<'a> {
    Shape(Shape),
    Button(Rect, Button<'a>),
    Chart(Rect, &'a Chart),
}

/// Positions are measured from its top left corner. New things go in at `height`.
pub(super) struct Sheet<'a> {
    pub width: f32,
    pub height: f32,
    items: Vec<Item<'a>>,
}

/// `galley`, placed so that its `anchor` is at `point`.
pub fn text_at(point: Pos2, anchor: Align2, galley: Arc<Galley>) -> Shape {
    let corner = anchor.anchor_size(point, galley.size()).min - galley.rect.min.to_vec2();
    Shape::galley(corner, galley, theme::TEXT)
}

impl<'a> Sheet<'a> {
    pub fn new(width: f32) -> Self {
        Self {
            width: width.max(1.0),
            height: 0.0,
            items: Vec::new(),
        }
    }

    /// Takes a strip of the full width from the bottom.
    pub fn strip(&mut self, height: f32) -> Rect {
        self.height += height;
        Rect::from_min_size(pos2(0.0, self.height - height), vec2(self.width, height))
    }

    /// Space between things: none before the first.
    pub fn gap(&mut self, height: f32) {
        if self.height > 0.0 {
            self.height += height;
        }
    }

    pub fn shape(&mut self, shape: impl Into<Shape>) {
        self.items.push(Item::Shape(shape.into()));
    }

    pub fn text(&mut self, point: Pos2, anchor: Align2, galley: Arc<Galley>) {
        self.shape(text_at(point, anchor, galley));
    }

    /// Adds text at the bottom, aligned as it was set.
    pub fn add_text(&mut self, galley: Arc<Galley>) {
        let anchor = Align2([galley.job.halign, egui::Align::TOP]);
        let point = anchor.pos_in_rect(&self.strip(galley.size().y));
        self.text(point, anchor, galley);
    }

    pub fn button(&mut self, rect: Rect, button: Button<'a>) {
        self.items.push(Item::Button(rect, button));
    }

    pub fn chart(&mut self, rect: Rect, chart: &'a Chart) {
        self.items.push(Item::Chart(rect, chart));
    }

    /// Copies another sheet onto this one without changing the height.
    pub fn paste(&mut self, corner: Pos2, other: Self) {
        self.items.extend(other.moved(corner.to_vec2()));
    }

    /// Adds another sheet below, after a gap if there is anything on both.
    pub fn append(&mut self, gap: f32, other: Self) {
        if other.height > 0.0 {
            self.gap(gap);
            let corner = self.strip(other.height).min;
            self.paste(corner, other);
        }
    }

    fn moved(self, by: Vec2) -> impl Iterator<Item = Item<'a>> {
        self.items.into_iter().map(move |mut item| {
            match &mut item {
                Item::Shape(shape) => shape.translate(by),
                Item::Button(rect, _) | Item::Chart(rect, _) => *rect = rect.translate(by),
            }
            item
        })
    }

    pub fn paint(self, surface: &mut Surface, ui: &mut Ui, corner: Pos2) {
        for item in self.moved(corner.round().to_vec2()) {
            match item {
                Item::Shape(shape) => _ = ui.painter().add(shape),
                Item::Button(rect, button) => button.paint(surface, ui, rect),
                Item::Chart(rect, data) if ui.is_rect_visible(rect) => chart::paint(ui, rect, data),
                Item::Chart(..) => {}
            }
        }
    }

    /// Paints it in `area`, scrolling if it is taller. `front` is the screen or overlay that it belongs to.
    /// The mouse wheel works anywhere in `wheel_zone`.
    pub fn paint_within(
        self,
        surface: &mut Surface,
        ui: &mut Ui,
        area: Rect,
        wheel_zone: Rect,
        front: &str,
    ) {
        let overflow = self.height - area.height();
        if overflow < 1.0 {
            return self.paint(surface, ui, area.min);
        }
        let offset = self.revealing_focus(surface, area.height(), surface.focus.scroll_of(front));
        let wheel = ui.input(|input| {
            let in_zone = input
                .pointer
                .latest_pos()
                .is_some_and(|point| wheel_zone.contains(point));
            if surface.live && in_zone {
                input.smooth_scroll_delta.y
            } else {
                0.0
            }
        });
        let drag = ScrollSource {
            // With a mouse, a click on the move would count as a fling.
            drag: match surface.pen.device {
                Device::Touch => DragScroll::Always,
                _ => DragScroll::Never,
            },
            mouse_wheel: false,
            ..ScrollSource::ALL
        };
        let mut frame = ui.new_child(
            UiBuilder::new()
                .id_salt("scroll")
                .max_rect(area.expand2(SCROLL_MARGIN)),
        );
        // egui panics on a drag of a handle that is longer than its track.
        let handle = &mut frame.spacing_mut().scroll.handle_min_length;
        *handle = handle.min(area.height());
        let scrolled = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .scroll_source(if surface.live {
                drag
            } else {
                ScrollSource::NONE
            })
            .vertical_scroll_offset((offset - wheel).clamp(0.0, overflow))
            .show(&mut frame, |ui| {
                let (whole, _) = ui.allocate_exact_size(
                    vec2(self.width, self.height) + 2.0 * SCROLL_MARGIN,
                    Sense::empty(),
                );
                surface.scrolls = true;
                self.paint(surface, ui, whole.min + SCROLL_MARGIN);
                surface.scrolls = false;
            });
        if surface.live {
            let above = scrolled.state.offset.y;
            *surface.focus.scroll_mut() = above;
            surface.spots.scrolling = Some(Scrolling {
                rect: area,
                above,
                below: (overflow - above).max(0.0),
            });
        }
    }

    /// The offset nearest to `offset` that shows a control that has just taken the focus.
    fn revealing_focus(&self, surface: &mut Surface, visible: f32, offset: f32) -> f32 {
        if !surface.live || !std::mem::take(&mut surface.focus.unrevealed) {
            return offset;
        }
        let focused = self.items.iter().find_map(|item| match item {
            Item::Button(rect, button) if surface.focus.latest() == Some(&button.control.id) => {
                Some(*rect)
            }
            _ => None,
        });
        focused.map_or(offset, |rect| {
            let context = ((visible - rect.height()) / 2.0).clamp(0.0, 56.0);
            offset
                .max(rect.bottom() + context - visible)
                .min(rect.top() - context)
        })
    }
}
