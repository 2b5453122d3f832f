//! Shades a grey coin at the size on screen, and stamps tinted copies of it into a mesh.

use egui::{
    Color32, ColorImage, Context, Mesh, Pos2, Rect, TextureHandle, TextureOptions, pos2, vec2,
};

use super::motion::Pose;
use crate::app::ui::theme::faded;

/// Half the height of a coin's face, as a share of its width.
pub(super) const FLATTENING: f32 = 0.155;
/// Clear pixels around each picture, so that its edge is smooth.
const BORDER: f32 = 2.0;

/// Three pictures, one under another, each as large as a face.
#[derive(Clone, Copy)]
enum Picture {
    Face,
    /// Its upper half is straight, and stretches to any thickness.
    Side,
    Shadow,
}

pub(super) struct Coin {
    texture: TextureHandle,
    pixels_wide: u32,
}

impl Coin {
    /// Shades a new coin only when the size has changed by much.
    pub fn at_size<'a>(cache: &'a mut Option<Self>, ctx: &Context, width: f32) -> &'a Self {
        let pixels_wide = ((width * ctx.pixels_per_point()) as u32)
            .clamp(32, 512)
            .next_power_of_two();
        cache.take_if(|coin| coin.pixels_wide != pixels_wide);
        cache.get_or_insert_with(|| Self {
            texture: ctx.load_texture("coin", shade(pixels_wide), TextureOptions::LINEAR),
            pixels_wide,
        })
    }

    pub fn mesh(&self) -> Mesh {
        Mesh::with_texture(self.texture.id())
    }

    /// `underside` is the middle of the coin's bottom face.
    pub fn stamp(&self, mesh: &mut Mesh, underside: Pos2, pose: &Pose) {
        let tint = faded(pose.tint.lerp_to_gamma(Color32::WHITE, 0.06), pose.opacity);
        let bottom = self.frame(underside, pose.width);
        let top = bottom.translate(vec2(0.0, -pose.thickness));
        let side = uv(Picture::Side);
        let straight = Rect::from_x_y_ranges(
            side.x_range(),
            side.center().y - 0.05..=side.center().y - 0.04,
        );
        mesh.add_rect_with_uv(
            Rect::from_x_y_ranges(top.x_range(), top.center().y..=underside.y),
            straight,
            tint,
        );
        mesh.add_rect_with_uv(
            bottom.with_min_y(underside.y),
            side.with_min_y(side.center().y),
            tint,
        );
        mesh.add_rect_with_uv(top, uv(Picture::Face), tint);
    }

    pub fn stamp_shadow(&self, mesh: &mut Mesh, pose: &Pose) {
        let centre = pose.place.to_pos2() + vec2(0.0, pose.width * 0.04);
        let opacity = Color32::from_white_alpha((pose.opacity * 255.0) as u8);
        mesh.add_rect_with_uv(
            self.frame(centre, pose.width * 1.4),
            uv(Picture::Shadow),
            opacity,
        );
    }

    fn frame(&self, centre: Pos2, width: f32) -> Rect {
        let [across, down] = picture_size(self.pixels_wide);
        Rect::from_center_size(
            centre,
            vec2(across as f32, down as f32) * width / self.pixels_wide as f32,
        )
    }
}

fn picture_size(pixels_wide: u32) -> [usize; 2] {
    [1.0, 2.0 * FLATTENING].map(|share| (pixels_wide as f32 * share + 2.0 * BORDER).ceil() as usize)
}

fn uv(picture: Picture) -> Rect {
    Rect::from_min_size(
        pos2(0.0, f32::from(picture as u8) / 3.0),
        vec2(1.0, 1.0 / 3.0),
    )
}

fn shade(pixels_wide: u32) -> ColorImage {
    let [across, down] = picture_size(pixels_wide);
    let radii = vec2(0.5, FLATTENING) * pixels_wide as f32;
    let mut pixels = Vec::with_capacity(across * down * 3);
    for picture in [Picture::Face, Picture::Side, Picture::Shadow] {
        for index in 0..across * down {
            let offset = vec2(
                (index % across) as f32 + 0.5 - across as f32 / 2.0,
                (index / across) as f32 + 0.5 - down as f32 / 2.0,
            );
            let (brightness, opacity) = sample(picture, offset / radii, radii);
            pixels.push(faded(
                Color32::from_gray((brightness.clamp(0.0, 1.0) * 255.0) as u8),
                opacity,
            ));
        }
    }
    ColorImage::new([across, down * 3], pixels)
}

/// Brightness and opacity at a point, where the face is the unit circle and the light is from the upper left.
fn sample(picture: Picture, point: egui::Vec2, radii: egui::Vec2) -> (f32, f32) {
    // Pixels inside the ellipse of this radius; negative outside it.
    let inside = |point: egui::Vec2, radius: f32| {
        let slope = (point / radii).length() / point.length().max(1e-4);
        (radius - point.length()) / slope.max(1e-4)
    };
    let covered = |depth: f32| (depth + 0.5).clamp(0.0, 1.0);
    let line = (radii.x / 55.0).max(1.0);
    let band = |depth: f32| covered(line / 2.0 - depth.abs());
    match picture {
        Picture::Face => {
            let depth = inside(point, 1.0);
            let groove = inside(point, 0.7);
            let sheen = 0.97 - 0.035 * point.x - 0.02 * point.y - 0.025 * covered(groove);
            let bevel = covered(line * 1.4 - depth) * 0.08 * (0.4 + point.y);
            (
                sheen + bevel - 0.17 * band(groove) + 0.05 * band(groove + line) * point.y.max(0.0),
                covered(depth),
            )
        }
        Picture::Side => {
            let depth = inside(vec2(point.x, point.y.max(0.0)), 1.0);
            let curve = 0.62 + 0.14 * (-((point.x + 0.42) * 2.6).powi(2)).exp()
                - 0.07 * point.x
                - 0.1 * point.x.powi(4);
            let milling = 0.018
                * (point.x.clamp(-1.0, 1.0).asin() * 56.0).sin()
                * (1.0 - point.x * point.x)
                * covered(radii.x - 60.0);
            let seam = covered(line * 1.2 - depth) * (point.y * 4.0).clamp(0.0, 1.0);
            ((curve + milling) * (1.0 - 0.55 * seam), covered(depth))
        }
        Picture::Shadow => {
            let nearness = ((1.0 - point.length()) * 2.6).clamp(0.0, 1.0);
            (0.0, 0.72 * nearness * nearness * (3.0 - 2.0 * nearness))
        }
    }
}
