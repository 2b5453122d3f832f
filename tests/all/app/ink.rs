//! The words and counters that a frame paints, and where.

use bevy_egui::EguiContext;
use egui::{Context, FullOutput, Rect, Shape, TextureId};

use super::harness::Harness;

#[derive(Clone, Debug)]
pub struct Words {
    pub text: String,
    /// The box around the glyphs, less what has scrolled out of sight.
    pub rect: Rect,
    pub points: f32,
    pub lines: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Ink {
    pub words: Vec<Words>,
    /// The box around all the counters.
    pub counters: Option<Rect>,
}

impl egui::Plugin for Ink {
    fn debug_name(&self) -> &'static str {
        "ink"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        *self = Self::default();
        for clipped in &output.shapes {
            if let Shape::Mesh(mesh) = &clipped.shape
                && mesh.texture_id != TextureId::default()
            {
                self.counters = Some(mesh.calc_bounds());
            }
            let Shape::Text(shape) = &clipped.shape else {
                continue;
            };
            let whole = shape.visual_bounding_rect();
            let heights = whole.y_range().intersection(clipped.clip_rect.y_range());
            if heights.span() > 0.0 {
                self.words.push(Words {
                    text: shape.galley.text().to_owned(),
                    rect: Rect::from_x_y_ranges(whole.x_range(), heights),
                    points: shape.galley.job.sections[0].format.font_id.size,
                    lines: shape.galley.rows.iter().map(|row| row.text()).collect(),
                });
            }
        }
    }
}

impl Harness {
    pub fn ink(&mut self) -> Ink {
        let world = self.app.world_mut();
        let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
        let context = context.get_mut().clone();
        context.add_plugin(Ink::default());
        self.frame();
        context.with_plugin(|ink: &mut Ink| ink.clone()).unwrap()
    }
}
