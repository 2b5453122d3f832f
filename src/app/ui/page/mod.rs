//! Draws a screen: its light, its bar and its blocks.

mod layout;

use egui::{Mesh, Pos2, Rect, Sense, Vec2, pos2, vec2};

use super::{bar, scroll};
use crate::app::draw::{Canvas, Palette};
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
    canvas.add(light_pool(&theme.palette, lit.center(), radius));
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

/// A soft pool of light on the table.
fn light_pool(palette: &Palette, centre: Pos2, radius: f32) -> Mesh {
    const SPOKES: u32 = 32;
    const RINGS: u32 = 8;
    let mut mesh = Mesh::default();
    for ring in 0..=RINGS {
        let out = ring as f32 / RINGS as f32;
        let falloff = out * (2.0 - out) * 0.5 + out * out * (3.0 - 2.0 * out) * 0.5;
        let colour = palette.light_pool.lerp_to_gamma(palette.ground, falloff);
        for spoke in 0..SPOKES {
            let angle = std::f32::consts::TAU * spoke as f32 / SPOKES as f32;
            mesh.colored_vertex(centre + Vec2::angled(angle) * radius * out, colour);
            if ring > 0 {
                let (here, next) = (ring * SPOKES + spoke, ring * SPOKES + (spoke + 1) % SPOKES);
                mesh.add_triangle(here, next, here - SPOKES);
                mesh.add_triangle(next, next - SPOKES, here - SPOKES);
            }
        }
    }
    mesh
}
