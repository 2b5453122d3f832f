//! Paints a column in an area that may be too short for it.

use egui::containers::scroll_area::{DragScroll, ScrollSource};
use egui::{Rect, ScrollArea, UiBuilder, Vec2, vec2};

use super::column::{Column, Item};
use crate::app::draw::Canvas;
use crate::app::input::{Device, Scrolling};

/// Room around a scrolling column for the focus ring and the scroll bar.
const MARGIN: Vec2 = vec2(9.0, 4.0);

/// `owner` is the ID of the column's screen or dialog. The mouse wheel works anywhere in `wheel_zone`.
pub(super) fn paint(canvas: &mut Canvas, body: Column, area: Rect, wheel_zone: Rect, owner: &str) {
    let overflow = body.height - area.height();
    if overflow < 1.0 {
        return body.paint(canvas, area.min);
    }
    let mut offset = canvas.focus.scroll_of(owner);
    let mut source = ScrollSource::NONE;
    if canvas.live {
        offset = revealing_focus(canvas, &body, area.height(), offset);
        offset -= canvas.ui.input(|input| match input.pointer.latest_pos() {
            Some(point) if wheel_zone.contains(point) => input.smooth_scroll_delta.y,
            _ => 0.0,
        });
        source.scroll_bar = true;
        // Only a finger drags: a mouse that clicked while moving would fling the column.
        if canvas.theme.device == Device::Touch {
            source.drag = DragScroll::Always;
        }
    }
    let bounds = UiBuilder::new().max_rect(area.expand2(MARGIN));
    let mut frame = canvas.ui.new_child(bounds.id_salt("scroll"));
    // egui panics on a drag of a handle that is longer than its track.
    let handle = &mut frame.spacing_mut().scroll.handle_min_length;
    *handle = handle.min(area.height());
    let scrolled = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .scroll_source(source)
        .vertical_scroll_offset(offset.clamp(0.0, overflow))
        .show(&mut frame, |ui| {
            let (_, whole) = ui.allocate_space(vec2(body.width, body.height) + 2.0 * MARGIN);
            let outer = std::mem::replace(&mut canvas.ui, ui.new_child(UiBuilder::new()));
            canvas.scrolls = true;
            body.paint(canvas, whole.min + MARGIN);
            (canvas.ui, canvas.scrolls) = (outer, false);
        });
    if canvas.live {
        let (rect, above) = (area, scrolled.state.offset.y);
        let below = (overflow - above).max(0.0);
        *canvas.focus.scroll_mut() = above;
        canvas.spots.scrolling = Some(Scrolling { rect, above, below });
    }
}

/// The offset nearest to `offset` that shows a control that has just taken the focus.
fn revealing_focus(canvas: &mut Canvas, body: &Column, visible: f32, offset: f32) -> f32 {
    let moved = std::mem::take(&mut canvas.focus.unrevealed);
    let focused = canvas.focus.latest().filter(|_| moved);
    for item in &body.items {
        let (rect, control) = match item {
            Item::Button(rect, button) => (rect, button.control),
            Item::TextField(rect, field) => (rect, &field.control),
            _ => continue,
        };
        if focused == Some(&control.id) {
            let rect = rect.expand(((visible - rect.height()) / 2.0).clamp(0.0, 56.0));
            return offset.max(rect.bottom() - visible).min(rect.top());
        }
    }
    offset
}
