//! The few shapes that everything else is made of.

use std::f32::consts::TAU;

use egui::epaint::RectShape;
use egui::{Color32, Mesh, Rect, Shape, Stroke, StrokeKind, Vec2};

/// A filled, rounded rectangle with a line just inside its edge.
pub fn panel(rect: Rect, radius: f32, fill: Color32, edge: impl Into<Stroke>) -> Shape {
    RectShape::new(rect, radius, fill, edge, StrokeKind::Inside).into()
}

/// A line just inside the edge of a rounded rectangle.
pub fn outline(rect: Rect, radius: f32, edge: impl Into<Stroke>) -> Shape {
    Shape::rect_stroke(rect, radius, edge, StrokeKind::Inside)
}

/// An oval of soft light, in the colour that it has at each strength, from 1 at its middle to 0 at its rim.
pub fn glow(oval: Rect, colour: impl Fn(f32) -> Color32) -> Shape {
    const SPOKES: u32 = 32;
    const RINGS: u32 = 8;
    let mut mesh = Mesh::default();
    for ring in 0..=RINGS {
        let out = ring as f32 / RINGS as f32;
        let falloff = out * (2.0 - out) * 0.5 + out * out * (3.0 - 2.0 * out) * 0.5;
        let colour = colour(1.0 - falloff);
        for spoke in 0..SPOKES {
            let way = Vec2::angled(TAU * spoke as f32 / SPOKES as f32);
            mesh.colored_vertex(oval.center() + way * oval.size() * 0.5 * out, colour);
            if ring > 0 {
                let (here, next) = (ring * SPOKES + spoke, ring * SPOKES + (spoke + 1) % SPOKES);
                mesh.add_triangle(here, next, here - SPOKES);
                mesh.add_triangle(next, next - SPOKES, here - SPOKES);
            }
        }
    }
    mesh.into()
}
