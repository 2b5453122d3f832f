//! Draws a [`Map`], and reads the pointer on it.

mod frame;
mod labels;
mod picture;

use std::time::Duration;

use egui::{CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, lerp};

use super::surface::Surface;
use super::theme;
use crate::app::view::Map;
use crate::model::map::{Gesture, Viewport};
use frame::Frame;
use picture::Picture;

/// The view closes most of the way on its target in this many seconds.
const GLIDE: f32 = 0.06;
/// How far the wheel scrolls to zoom by a factor of e.
const WHEEL_TRAVEL: f32 = 260.0;

pub(super) fn draw(surface: &mut Surface, ui: &mut Ui, area: Rect, map: &Map) {
    let Some(plot) = frame::plot_within(&surface.pen, area, map) else {
        return surface.focusable(ui, area, &map.control);
    };
    let sense = match surface.live {
        true => Sense::CLICK | Sense::DRAG,
        false => Sense::empty(),
    };
    let response = ui.interact(plot, Id::new(&map.control.id), sense);
    let frame = Frame {
        plot,
        view: glide(surface, ui, map, response.dragged()),
        strip: map.cells.is_strip(),
    };
    let picture = Picture::of(ui.ctx(), &frame, map);
    picture.paint(&surface.pen, ui, &frame, map);
    labels::axes(&surface.pen, ui, &frame, map);
    labels::legend(&surface.pen, ui, &frame, map, picture.top);

    let painter = ui.painter_at(plot.expand(3.0));
    let outline = |place, stroke| {
        let cell = frame.cell(place);
        let ring = Rect::from_center_size(cell.center(), cell.size().max(Vec2::splat(11.0)));
        let halo = Stroke::new(2.0, theme::GROUND);
        painter.rect_stroke(ring, 4.0, halo, StrokeKind::Inside);
        painter.rect_stroke(ring, 4.0, stroke, StrokeKind::Outside);
    };
    let hovered = response
        .hover_pos()
        .filter(|_| surface.live && !response.dragged());
    if let Some(point) = hovered {
        outline(frame.place_at(point), Stroke::new(1.0, theme::QUIET));
    }
    outline(map.cursor, Stroke::new(2.5, theme::PICKED));
    labels::notes(surface, ui, &frame, map);
    surface.focusable(ui, plot, &map.control);
    if surface.live {
        read_pointer(surface, ui, response, &frame, map);
    }
}

/// The view to draw now, on its way to the map's. Under a finger it must not lag.
fn glide(surface: &mut Surface, ui: &Ui, map: &Map, held: bool) -> Viewport {
    let (id, target) = (Id::new("map-glide"), map.viewport);
    let earlier: Option<(u64, Viewport, Duration)> = ui.data(|data| data.get_temp(id));
    let view = match earlier {
        Some((deal, from, then)) if deal == map.id.0 && !held && !surface.reduced_motion => {
            // The first frame after a sleep must not count the sleep.
            let seconds = surface.now.saturating_sub(then).as_secs_f32().min(GLIDE);
            let toward = |from: f32, to: f32| lerp(to..=from, (-seconds / GLIDE).exp());
            let view = Viewport {
                corner: [0, 1].map(|axis| toward(from.corner[axis], target.corner[axis])),
                span: toward(from.span, target.span),
            };
            let apart = |axis: usize| (view.corner[axis] - target.corner[axis]).abs();
            let left = apart(0) + apart(1) + (view.span - target.span).abs();
            if left < target.span / 500.0 {
                target
            } else {
                view
            }
        }
        _ => target,
    };
    if view != target {
        surface.next.at_once();
    }
    ui.data_mut(|data| data.insert_temp(id, (map.id.0, view, surface.now)));
    view
}

fn read_pointer(surface: &mut Surface, ui: &Ui, response: Response, frame: &Frame, map: &Map) {
    let response = response.on_hover_cursor(CursorIcon::Crosshair);
    if let Some(point) = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())
    {
        return surface.send(map.pick.to(frame.place_at(point)));
    }
    if !response.contains_pointer() && !response.dragged() {
        return;
    }
    let (pinch, pointer, scroll, zoom) = ui.input(|input| {
        let pointer = input.pointer.latest_pos();
        (
            input.multi_touch(),
            pointer,
            input.smooth_scroll_delta(),
            input.zoom_delta(),
        )
    });
    let (drag, about) = match pinch {
        Some(pinch) => (pinch.translation_delta, pinch.center_pos),
        None => (
            response.drag_delta(),
            pointer.unwrap_or(frame.plot.center()),
        ),
    };
    let fraction = |length: Vec2| [length.x, -length.y].map(|part| part / frame.plot.width());
    let gesture = Gesture {
        drag: fraction(drag + Vec2::X * scroll.x),
        zoom: zoom * (scroll.y / WHEEL_TRAVEL).exp(),
        about: fraction(about - frame.plot.left_bottom()),
    };
    if gesture.drag != [0.0; 2] || gesture.zoom != 1.0 {
        surface.send(map.gesture.to(gesture));
    }
}
