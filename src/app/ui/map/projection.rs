//! Where a map's cells fall on the screen.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::app::draw::Theme;
use crate::app::view::Map;
use crate::model::map::{Coordinates, Layer, Viewport};

const STRIP_HEIGHT: f32 = 52.0;
/// The greatest height of the graph over a strip of Grundy values.
const GRAPH_HEIGHT: f32 = 260.0;

/// The height of the numbers under the plot, and of the legend under those.
pub fn line_height(theme: &Theme) -> f32 {
    theme.by_screen(26.0, 20.0) * theme.text_scale
}

/// The room inside the axes, unless it is too small to draw in.
pub fn plot_within(theme: &Theme, area: Rect, map: &Map) -> Option<Rect> {
    let strip = map.cells.is_strip();
    let left = if strip { 0.0 } else { 34.0 * theme.text_scale };
    let below = 2.0 * line_height(theme) + 4.0;
    let room = Rect::from_min_max(area.min + vec2(left, 4.0), area.max - vec2(4.0, below));
    let size = match (strip, map.layer) {
        (false, _) => Vec2::splat(room.size().min_elem()),
        (true, Layer::Lost | Layer::Surplus) => vec2(room.width(), STRIP_HEIGHT),
        (true, Layer::Grundy) => vec2(room.width(), STRIP_HEIGHT + GRAPH_HEIGHT),
    };
    let size = size.min(room.size()).floor();
    (size.min_elem() >= 20.0)
        .then(|| Rect::from_min_size((room.center() - size / 2.0).round(), size))
}

pub struct Projection {
    pub plot: Rect,
    pub view: Viewport,
    pub strip: bool,
}

impl Projection {
    pub fn cell_width(&self) -> f32 {
        self.plot.width() / self.view.span
    }

    /// Where a point of the map lies, given in cells.
    pub fn point(&self, a: f32, b: f32) -> Pos2 {
        let [left, bottom] = self.view.corner;
        self.plot.left_bottom() + vec2(a - left, bottom - b) * self.cell_width()
    }

    pub fn cell(&self, [a, b]: Coordinates) -> Rect {
        let (corner, width) = (self.point(a as f32, b as f32), self.cell_width());
        let (bottom, height) = match self.strip {
            true => (self.plot.bottom(), STRIP_HEIGHT.min(self.plot.height())),
            false => (corner.y, width),
        };
        Rect::from_min_size(pos2(corner.x, bottom - height), vec2(width, height))
    }

    pub fn place_at(&self, point: Pos2) -> Coordinates {
        let along = (self.plot.shrink(0.5).clamp(point) - self.point(0.0, 0.0)) / self.cell_width();
        [along.x as u64, if self.strip { 0 } else { -along.y as u64 }]
    }

    pub fn places(&self) -> impl Iterator<Item = Coordinates> {
        let rows = if self.strip { 0..1 } else { self.view.range(1) };
        rows.flat_map(|b| self.view.range(0).map(move |a| [a, b]))
    }
}
