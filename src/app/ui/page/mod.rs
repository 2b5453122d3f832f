//! Draws a screen: its light, its bar and its blocks.

mod layout;

use egui::{Rect, Sense, Vec2, pos2, vec2};

use super::{bar, scroll};
use crate::app::draw::{Canvas, glow};
use crate::app::view::{Screen, Stage};

pub(super) use layout::TallestBody;

/// Returns the area left for the stage.
pub(super) fn draw(canvas: &mut Canvas, screen: &Screen, tallest: &mut TallestBody) -> Rect {
    let (theme, window) = (canvas.theme, canvas.ui.max_rect());
    let margin = (window.width() * 0.032).clamp(12.0, 40.0);
    let margin = margin.max((window.width() - 1440.0) / 2.0);
    let bar = bar::lay_out(theme, window.width() - 2.0 * margin, screen);
    let corner = window.min + vec2(margin, bar.height + 10.0);
    let height = window.bottom() - theme.by_screen(28.0, 10.0) - corner.y;
    let room = Rect::from_min_size(corner, vec2(bar.width, height).max(Vec2::splat(60.0)));
    let page = layout::lay_out(theme, room, screen, tallest);

    let lit = screen.stage.as_ref().map_or(window, |_| page.stage);
    let radius = window.size().max_elem() * 0.55;
    let pool = Rect::from_center_size(lit.center(), Vec2::splat(2.0 * radius));
    let (dim, bright) = (theme.palette.ground, theme.palette.light_pool);
    canvas.add(glow(pool, |strength| dim.lerp_to_gamma(bright, strength)));
    let wheel_zone = match screen.stage {
        // Over a map, the wheel zooms.
        Some(Stage::Map(_)) => page.body_area,
        _ => window,
    };
    notice_touch(canvas, room, screen);
    bar.paint(canvas, pos2(room.left(), window.top()));
    scroll::paint(canvas, page.body, page.body_area, wheel_zone, &screen.id);
    for (corner, column) in page.pinned {
        column.paint(canvas, corner);
    }
    page.stage
}

fn notice_touch(canvas: &mut Canvas, room: Rect, screen: &Screen) {
    let ui = &canvas.ui;
    if let Some(action) = &screen.on_touch
        && (ui.interact(room, ui.id().with("room"), Sense::empty())).contains_pointer()
        && ui.input(|input| input.pointer.any_pressed() || input.is_scrolling())
    {
        canvas.send(action.clone());
    }
}
