//! Draws a screen: its light, its bar and its blocks.

mod plan;

use egui::{Mesh, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::surface::Surface;

use super::{bar, theme};
use crate::app::view::{Screen, Stage};

pub(super) use plan::Steady;

/// Returns the area left for the stage.
pub(super) fn draw(
    surface: &mut Surface,
    ui: &mut Ui,
    screen: &Screen,
    steady: &mut Steady,
) -> Rect {
    let pen = &surface.pen;
    let window = ui.max_rect();
    let side = (window.width() * 0.032)
        .clamp(12.0, 40.0)
        .max((window.width() - 1440.0) / 2.0);
    let bar = bar::lay_out(pen, window.width() - 2.0 * side, screen);
    let top = window.top() + bar.height + 10.0;
    let corner = pos2(window.left() + side, top);
    let room = Rect::from_min_size(
        corner,
        vec2(bar.width, window.bottom() - pen.pick(28.0, 10.0) - top).max(Vec2::splat(60.0)),
    );
    let plan = plan::choose(pen, window, room, screen, steady);

    let lit = if screen.stage.is_some() {
        plan.stage
    } else {
        window
    };
    ui.painter()
        .add(light_pool(lit.center(), window.size().max_elem() * 0.55));
    // Over a map, the wheel zooms.
    let wheel_zone = if matches!(screen.stage, Some(Stage::Map(_))) {
        plan.body_area
    } else {
        window
    };
    notice_touch(surface, ui, room, screen);
    bar.paint(surface, ui, pos2(room.left(), window.top()));
    plan.body
        .paint_within(surface, ui, plan.body_area, wheel_zone, &screen.id);
    for (corner, sheet) in plan.pinned {
        sheet.paint(surface, ui, corner);
    }
    plan.stage
}

fn notice_touch(surface: &mut Surface, ui: &Ui, room: Rect, screen: &Screen) {
    let Some(action) = &screen.on_touch else {
        return;
    };
    let in_room = ui
        .interact(room, ui.id().with("room"), Sense::empty())
        .contains_pointer();
    if in_room && ui.input(|input| input.pointer.any_pressed() || input.is_scrolling()) {
        surface.send(action.clone());
    }
}

/// A soft pool of light on the table.
fn light_pool(centre: Pos2, radius: f32) -> Mesh {
    const SPOKES: u32 = 32;
    const RINGS: u32 = 8;
    let mut mesh = Mesh::default();
    for ring in 0..=RINGS {
        let out = ring as f32 / RINGS as f32;
        let colour = theme::LIGHT_POOL.lerp_to_gamma(
            theme::GROUND,
            out * (2.0 - out) * 0.5 + out * out * (3.0 - 2.0 * out) * 0.5,
        );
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
