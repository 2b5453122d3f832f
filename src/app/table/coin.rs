//! Shades a grey coin at the size on screen, and stamps tinted copies of it into a mesh.

use egui::{Color32, ColorImage, Mesh, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2};

use crate::app::draw::{Palette, Theme, faded};
use crate::app::table::motion::Pose;

/// Half the height of a coin's face, as a share of its width.
pub(super) const FLATTENING: f32 = 0.155;
/// Clear pixels around each picture, so that its edge is smooth.
const BORDER: f32 = 2.0;

/// The texture's three pictures, which lie one under another, each as large as a face.
#[derive(Clone, Copy)]
enum Sprite {
    Face,
    /// The rim, whose upper half is straight and stretches to any thickness.
    Side,
    Shadow,
}

pub(super) struct Coin {
    texture: TextureHandle,
    pixels_wide: u32,
}

impl Coin {
    /// The coin for counters of this width. A new one is shaded only when the size has changed by much.
    pub fn cached<'a>(cache: &'a mut Option<Self>, theme: &Theme, width: f32) -> &'a Self {
        let (egui, smooth) = (&theme.egui, TextureOptions::LINEAR);
        let pixels = (width * egui.pixels_per_point()) as u32;
        let pixels_wide = pixels.clamp(32, 512).next_power_of_two();
        cache.take_if(|coin| coin.pixels_wide != pixels_wide);
        cache.get_or_insert_with(|| Self {
            texture: egui.load_texture("coin", shade(pixels_wide), smooth),
            pixels_wide,
        })
    }

    pub fn mesh(&self) -> Mesh {
        Mesh::with_texture(self.texture.id())
    }

    /// The pose's place is the middle of the coin's bottom face, on the screen.
    pub fn stamp(&self, mesh: &mut Mesh, palette: &Palette, pose: &Pose) {
        let tint = faded(pose.tint.lerp_to_gamma(palette.shine, 0.06), pose.opacity);
        let bottom = self.frame(pose.place, pose.width);
        let top = bottom.translate(vec2(0.0, -pose.thickness));
        let wall = Rect::from_x_y_ranges(top.x_range(), top.center().y..=pose.place.y);
        let (side, middle) = (uv(Sprite::Side), uv(Sprite::Side).center().y);
        let straight = Rect::from_x_y_ranges(side.x_range(), middle - 0.05..=middle - 0.04);
        let curve = bottom.with_min_y(pose.place.y);
        mesh.add_rect_with_uv(wall, straight, tint);
        mesh.add_rect_with_uv(curve, side.with_min_y(middle), tint);
        mesh.add_rect_with_uv(top, uv(Sprite::Face), tint);
    }

    pub fn stamp_shadow(&self, mesh: &mut Mesh, base: &Pose) {
        let frame = self.frame(base.place + vec2(0.0, base.width * 0.04), base.width * 1.4);
        mesh.add_rect_with_uv(frame, uv(Sprite::Shadow), faded(base.tint, base.opacity));
    }

    fn frame(&self, centre: Vec2, width: f32) -> Rect {
        let size = Vec2::from(sprite_size(self.pixels_wide).map(|pixels| pixels as f32));
        Rect::from_center_size(centre.to_pos2(), size * width / self.pixels_wide as f32)
    }
}

fn sprite_size(pixels_wide: u32) -> [usize; 2] {
    [1.0, 2.0 * FLATTENING].map(|share| (pixels_wide as f32 * share + 2.0 * BORDER).ceil() as usize)
}

fn uv(sprite: Sprite) -> Rect {
    let top = f32::from(sprite as u8) / 3.0;
    Rect::from_min_size(pos2(0.0, top), vec2(1.0, 1.0 / 3.0))
}

fn shade(pixels_wide: u32) -> ColorImage {
    let [across, down] = sprite_size(pixels_wide);
    let radii = vec2(0.5, FLATTENING) * pixels_wide as f32;
    let middle = vec2(across as f32 - 1.0, down as f32 - 1.0) / 2.0;
    let mut pixels = Vec::with_capacity(across * down * 3);
    for sprite in [Sprite::Face, Sprite::Side, Sprite::Shadow] {
        for index in 0..across * down {
            let pixel = vec2((index % across) as f32, (index / across) as f32);
            let (brightness, opacity) = sample(sprite, (pixel - middle) / radii, radii);
            let grey = Color32::from_gray((brightness * 255.0) as u8);
            pixels.push(faded(grey, opacity));
        }
    }
    ColorImage::new([across, down * 3], pixels)
}

/// Brightness and opacity at a point, where the face is the unit circle and the light is from the upper left.
fn sample(sprite: Sprite, point: Vec2, radii: Vec2) -> (f32, f32) {
    // Pixels inside the ellipse of this radius; negative outside it.
    let inside = |point: Vec2, radius: f32| {
        let slope = (point / radii).length() / point.length().max(1e-4);
        (radius - point.length()) / slope.max(1e-4)
    };
    let covered = |depth: f32| (depth + 0.5).clamp(0.0, 1.0);
    let line = (radii.x / 55.0).max(1.0);
    let band = |depth: f32| covered(line / 2.0 - depth.abs());
    match sprite {
        Sprite::Face => {
            let depth = inside(point, 1.0);
            let groove = inside(point, 0.7);
            let sheen = 0.97 - 0.035 * point.x - 0.02 * point.y - 0.025 * covered(groove);
            let bevel = covered(line * 1.4 - depth) * 0.08 * (0.4 + point.y);
            let glint = 0.05 * band(groove + line) * point.y.max(0.0);
            (sheen + bevel - 0.17 * band(groove) + glint, covered(depth))
        }
        Sprite::Side => {
            let depth = inside(vec2(point.x, point.y.max(0.0)), 1.0);
            let gleam = 0.14 * (-((point.x + 0.42) * 2.6).powi(2)).exp();
            let curve = 0.62 + gleam - 0.07 * point.x - 0.1 * point.x.powi(4);
            let ridges = (point.x.clamp(-1.0, 1.0).asin() * 56.0).sin();
            let milling = 0.018 * ridges * (1.0 - point.x * point.x) * covered(radii.x - 60.0);
            let seam = covered(line * 1.2 - depth) * (point.y * 4.0).clamp(0.0, 1.0);
            ((curve + milling) * (1.0 - 0.55 * seam), covered(depth))
        }
        Sprite::Shadow => {
            let nearness = ((1.0 - point.length()) * 2.6).clamp(0.0, 1.0);
            (1.0, 0.72 * nearness * nearness * (3.0 - 2.0 * nearness))
        }
    }
}
