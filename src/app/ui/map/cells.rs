//! Paints a map's cells: as tiles when they are large, and as one texture when they are small.

use egui::{Color32, Painter, Pos2, Rect, Shape};
use egui::{TextureFilter, TextureHandle, TextureOptions, pos2};

use super::picture::{self, shade, surplus_shade};
use super::projection::Projection;
use crate::app::draw::{Canvas, Font, Palette, Theme};
use crate::app::view::Map;
use crate::model::map::{Cell, Coordinates, Layer, Viewport};
use crate::words::signed;

/// The least width of a tile. Narrower cells come from the texture.
const LEAST_TILE: f32 = 9.0;
/// The most lost cells to a row that are drawn as dots, so that none is too small to see.
const SPARSE: usize = 4;
const LEAST_DOT: f32 = 1.6;
const GOLDEN_RATIO: f32 = 1.618_034;

/// The corner of a map, at a pixel a cell.
pub struct MapTexture {
    palette: Palette,
    side: u64,
    /// The largest Grundy value in it, which has the last shade.
    pub top: u32,
    handle: TextureHandle,
    /// The lost cells, unless they are dense.
    dots: Vec<Coordinates>,
}

impl MapTexture {
    /// Makes a new texture only for a new palette, for a map that has grown by an eighth, or
    /// for a view that needs another power of two of it.
    pub fn cached<'a>(
        cache: &'a mut Option<Self>,
        theme: &Theme,
        view: Viewport,
        map: &Map,
    ) -> &'a Self {
        let reach = map.viewport.reach().max(view.reach());
        let side = reach.next_power_of_two().min(map.cells.side());
        cache.take_if(|kept| {
            let slack = if map.growing { kept.side / 8 } else { 0 };
            kept.palette != theme.palette || !(kept.side..=kept.side + slack).contains(&side)
        });
        cache.get_or_insert_with(|| Self::new(theme, map, side))
    }

    fn new(theme: &Theme, map: &Map, side: u64) -> Self {
        let palette = theme.palette;
        let (image, top) = picture::image(&palette, &map.cells, map.layer, side);
        let lost = map
            .cells
            .within(side)
            .filter(|&(_, cell)| cell == Cell::Lost);
        let most = SPARSE * side as usize;
        let mut dots: Vec<_> = lost.map(|(place, _)| place).take(most + 1).collect();
        if dots.len() > most {
            dots.clear();
        }
        let mut options = TextureOptions::LINEAR;
        options.magnification = TextureFilter::Nearest;
        Self {
            palette,
            side,
            top,
            handle: theme.egui.load_texture("map", image, options),
            dots,
        }
    }

    pub fn paint(&self, canvas: &Canvas, projection: &Projection, map: &Map) {
        let (painter, mut ground) = (canvas.ui.painter_at(projection.plot), projection.plot);
        let known = |at| Some((projection.cell(at), map.cells.get(at)?));
        let cells = || projection.places().filter_map(known);
        // The ground shows between the tiles, and where the map is yet to grow.
        if projection.strip {
            ground.min.y = projection.cell([0, 0]).top();
        }
        painter.rect_filled(ground, 4.0, self.palette.ground);
        if projection.cell_width() >= LEAST_TILE {
            cells().for_each(|(rect, cell)| self.paint_tile(&painter, rect, cell, map.layer));
            self.paint_rays(&painter, projection, map);
            // Values are written if the longest in view fits a cell and is still readable.
            let longest = cells().filter_map(|(_, cell)| cell.grundy()).max();
            let digits = match map.layer {
                Layer::Surplus => 2,
                _ => longest.unwrap_or(0).max(1).ilog10() + 1,
            };
            // A strip's cells are tall, so only their width limits the type.
            let most = if projection.strip { 0.9 } else { 0.56 };
            let points = (projection.cell_width() * (1.3 / digits as f32).min(most)).min(22.0);
            let font = canvas.theme.exact_font(points).medium();
            let font = (points >= 10.0 && map.layer != Layer::Lost).then_some(font);
            cells().for_each(|(rect, cell)| self.paint_mark(&painter, rect, cell, font));
        } else {
            self.paint_texture(&painter, projection, map);
        }
        if projection.strip && map.layer == Layer::Grundy {
            cells().for_each(|(rect, cell)| self.paint_bar(&painter, projection.plot, rect, cell));
        }
    }

    fn paint_texture(&self, painter: &Painter, projection: &Projection, map: &Map) {
        let last = self.side.saturating_sub(1);
        let whole = projection.cell([0, 0]).union(projection.cell([last, last]));
        let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let untinted = Color32::WHITE;
        painter.image(self.handle.id(), whole, all, untinted);
        if projection.strip {
            return;
        }
        self.paint_rays(painter, projection, map);
        let radius = (projection.cell_width() * 0.72).max(LEAST_DOT);
        for &place in &self.dots {
            painter.circle_filled(projection.cell(place).center(), radius, self.palette.lost);
        }
    }

    fn paint_tile(&self, painter: &Painter, rect: Rect, cell: Cell, layer: Layer) {
        let fill = match (cell, layer) {
            (Cell::Absent, _) => return,
            (Cell::Won(Some(value)), Layer::Grundy) => shade(&self.palette, value.get(), self.top),
            (Cell::Surplus(surplus), _) => surplus_shade(&self.palette, surplus),
            (Cell::Lost, _) => self.palette.panel,
            (Cell::Won(_), _) => self.palette.raised,
        };
        let gap = (rect.width() * 0.04).clamp(0.5, 1.5);
        painter.rect_filled(rect.shrink(gap), (rect.width() * 0.14).min(6.0), fill);
    }

    /// A coin on a lost cell, and the Grundy value if there is a font for it.
    fn paint_mark(&self, painter: &Painter, rect: Rect, cell: Cell, font: Option<Font>) {
        let (palette, centre) = (&self.palette, rect.center());
        if cell == Cell::Lost {
            let radius = rect.size().min_elem() * 0.45;
            painter.circle_filled(centre, radius, palette.lost);
            if radius > 8.0 && font.is_none() {
                let rim = palette.lost.lerp_to_gamma(palette.on_brass, 0.3);
                painter.circle_stroke(centre, radius * 0.66, (1.2, rim));
            }
        }
        if let (Some(font), Cell::Surplus(surplus)) = (font, cell) {
            let font = font.ink(palette.ink_on(surplus_shade(palette, surplus)));
            painter.add(
                font.fitted(&signed(surplus.into()), rect.width() * 0.9)
                    .centred_on(centre),
            );
        }
        if let (Some(font), Some(value)) = (font, cell.grundy()) {
            let font = font.ink(palette.ink_on(match value {
                0 => palette.lost,
                _ => shade(palette, value, self.top),
            }));
            painter.add(font.line(&value.to_string()).centred_on(centre));
        }
    }

    /// A bar over a strip's cell, as tall as its Grundy value.
    fn paint_bar(&self, painter: &Painter, plot: Rect, rect: Rect, cell: Cell) {
        let Some(value) = cell.grundy().filter(|&value| value > 0) else {
            return;
        };
        let floor = rect.top() - 6.0;
        let height = (floor - plot.top()).max(0.0) * value as f32 / self.top as f32;
        let half = (rect.width() * 0.36).max(0.5);
        let sides = rect.center().x - half..=rect.center().x + half;
        let bar = Rect::from_x_y_ranges(sides, floor - height..=floor);
        painter.rect_filled(bar, half.min(3.0), shade(&self.palette, value, self.top));
    }

    fn paint_rays(&self, painter: &Painter, projection: &Projection, map: &Map) {
        if map.golden_rays {
            // Sizes are rounded down from the lines, so the lines run through the cells' corners.
            let (origin, far) = (projection.point(0.0, 0.0), projection.view.reach() as f32);
            for (a, b) in [(far / GOLDEN_RATIO, far), (far, far / GOLDEN_RATIO)] {
                painter.add(ray(&self.palette, origin, projection.point(a, b)));
            }
        }
    }
}

pub fn ray(palette: &Palette, from: Pos2, to: Pos2) -> Shape {
    Shape::line_segment([from, to], (1.0, palette.lost))
}
