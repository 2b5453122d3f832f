//! Draws a [`Map`], and reads the pointer on it.

mod cells;
mod labels;
mod picture;
mod projection;

use std::time::Duration;

use egui::{CursorIcon, Id, Rect, Response, Sense, StrokeKind, Vec2, lerp};

use crate::app::draw::{Canvas, outline};
use crate::app::view::{Map, StageId};
use crate::model::map::{Gesture, Viewport};
use cells::MapTexture;
pub use picture::png;
use projection::Projection;

/// The seconds in which the view closes most of the way on its target.
const GLIDE: f32 = 0.06;
/// How far the wheel scrolls to zoom by a factor of e.
const WHEEL_TRAVEL: f32 = 260.0;

/// What is kept of one map from frame to frame.
#[derive(Default)]
pub(super) struct MapCache {
    map: StageId,
    /// The view last drawn, and when.
    view: Option<(Viewport, Duration)>,
    texture: Option<MapTexture>,
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, map: &Map, cache: &mut MapCache) {
    let (theme, palette) = (canvas.theme, &canvas.theme.palette);
    let Some(plot) = projection::plot_within(theme, area, map) else {
        return canvas.focusable(area, &map.control);
    };
    if std::mem::replace(&mut cache.map, map.id) != map.id {
        (cache.view, cache.texture) = (None, None);
    }
    let sense = match canvas.live {
        true => Sense::CLICK | Sense::DRAG,
        false => Sense::empty(),
    };
    let response = canvas.ui.interact(plot, Id::new(&map.control.id), sense);
    // A dragged map must not lag behind the finger.
    let glides = !response.dragged() && !theme.reduced_motion;
    let view = match cache.view.filter(|_| glides) {
        Some((from, then)) => glide(from, map.viewport, canvas.now.saturating_sub(then)),
        None => map.viewport,
    };
    cache.view = Some((view, canvas.now));
    if view != map.viewport {
        canvas.next.at_once();
    }
    let strip = map.cells.is_strip();
    let projection = Projection { plot, view, strip };
    let texture = MapTexture::cached(&mut cache.texture, theme, view, map);
    texture.paint(canvas, &projection, map);
    labels::paint_axes(canvas, &projection, map);
    labels::paint_legend(canvas, plot, map, texture.top);

    let painter = canvas.ui.painter_at(plot.expand(3.0));
    let ring = |place, stroke| {
        let cell = projection.cell(place);
        let ring = Rect::from_center_size(cell.center(), cell.size().max(Vec2::splat(11.0)));
        painter.add(outline(ring, 4.0, (2.0, palette.ground)));
        painter.rect_stroke(ring, 4.0, stroke, StrokeKind::Outside);
    };
    let hovers = canvas.live && !response.dragged();
    if let Some(point) = response.hover_pos().filter(|_| hovers) {
        ring(projection.place_at(point), (1.0, palette.quiet));
    }
    ring(map.cursor, (2.5, palette.picked));
    labels::paint_note(canvas, &projection, map);
    canvas.focusable(plot, &map.control);
    if canvas.live {
        read_pointer(canvas, response, &projection, map);
    }
}

/// The view after `elapsed`, on its way to `target`.
fn glide(from: Viewport, target: Viewport, elapsed: Duration) -> Viewport {
    // The first frame after a sleep must not count the sleep.
    let remaining = (-elapsed.as_secs_f32().min(GLIDE) / GLIDE).exp();
    let toward = |from: f32, to: f32| lerp(to..=from, remaining);
    let view = Viewport {
        corner: [0, 1].map(|axis| toward(from.corner[axis], target.corner[axis])),
        span: toward(from.span, target.span),
    };
    let apart = |axis: usize| (view.corner[axis] - target.corner[axis]).abs();
    let arrived = apart(0) + apart(1) + (view.span - target.span).abs() < target.span / 500.0;
    if arrived { target } else { view }
}

fn read_pointer(canvas: &mut Canvas, response: Response, projection: &Projection, map: &Map) {
    let response = response.on_hover_cursor(CursorIcon::Crosshair);
    if let Some(point) = response.interact_pointer_pos()
        && response.clicked()
    {
        return canvas.send(map.pick.to(projection.place_at(point)));
    }
    if !response.contains_pointer() && !response.dragged() {
        return;
    }
    let (plot, drag) = (projection.plot, response.drag_delta());
    let fraction = |length: Vec2| [length.x, -length.y].map(|part| part / plot.width());
    let gesture = canvas.ui.input(|input| {
        let (drag, about) = match input.multi_touch() {
            Some(pinch) => (pinch.translation_delta, pinch.center_pos),
            None => (drag, input.pointer.latest_pos().unwrap_or(plot.center())),
        };
        let scroll = input.smooth_scroll_delta();
        Gesture {
            drag: fraction(drag + Vec2::X * scroll.x),
            zoom: input.zoom_delta() * (scroll.y / WHEEL_TRAVEL).exp(),
            about: fraction(about - plot.left_bottom()),
        }
    });
    if gesture.drag != [0.0; 2] || gesture.zoom != 1.0 {
        canvas.send(map.gesture.to(gesture));
    }
}
