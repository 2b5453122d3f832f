//! A map's cells: tiles when they are large, and one texture when they are small.

use std::sync::Arc;

use egui::{
    Align2, Color32, ColorImage, Context, Id, Painter, Rect, Stroke, TextureFilter, TextureHandle,
    TextureOptions, Ui, pos2,
};

use super::frame::Frame;
use crate::app::ui::pen::{Pen, Type};
use crate::app::ui::sheet::text_at;
use crate::app::ui::theme::{self, Weight};
use crate::app::view::Map;
use crate::model::map::{Cell, Layer, Place};

/// Narrower cells come from the texture.
const LEAST_TILE: f32 = 9.0;
/// Up to this many lost cells to a row, each is drawn as a dot, so that none is too small to see.
const SPARSE: usize = 4;
const LEAST_DOT: f32 = 1.6;
const GOLDEN_RATIO: f32 = 1.618_034;

/// Made again only as the map grows by a good part, or the view needs another power of two of it.
#[derive(Clone)]
pub struct Picture {
    deal: u64,
    side: u64,
    /// The largest Grundy value in it, which has the lightest shade.
    pub top: u32,
    texture: TextureHandle,
    /// The lost cells, unless they are dense.
    dots: Arc<[Place]>,
}

impl Picture {
    pub fn of(ctx: &Context, frame: &Frame, map: &Map) -> Self {
        let id = Id::new("map-picture");
        let reach = map.viewport.reach().max(frame.view.reach());
        let side = reach.next_power_of_two().min(map.cells.side());
        let will_do = |kept: &Self| {
            let growing = map.growing && (kept.side..=kept.side + kept.side / 8).contains(&side);
            kept.deal == map.id.0 && (kept.side == side || growing)
        };
        let kept = ctx.data(|data| data.get_temp(id)).filter(will_do);
        kept.unwrap_or_else(|| {
            let picture = Self::new(ctx, map, side);
            ctx.data_mut(|data| data.insert_temp(id, picture.clone()));
            picture
        })
    }

    fn new(ctx: &Context, map: &Map, side: u64) -> Self {
        let values = map.cells.within(side).filter_map(|(_, cell)| cell.grundy());
        let top = values.max().unwrap_or(0).max(1);
        let shades: Vec<Color32> = (0..=top).map(|value| shade(value, top)).collect();
        let width = side.max(1) as usize;
        let height = if map.cells.is_strip() { 1 } else { width };
        let mut image = ColorImage::filled([width, height], Color32::TRANSPARENT);
        let mut dots = Vec::new();
        map.cells.within(side).for_each(|([a, b], cell)| {
            image[(a as usize, height - 1 - b as usize)] = match (cell, map.layer) {
                (Cell::Absent, _) => Color32::TRANSPARENT,
                (Cell::Lost, _) => theme::BRASS,
                (Cell::Won(Some(value)), Layer::Grundy) => shades[value.get() as usize],
                (Cell::Won(_), _) => theme::RAISED,
            };
            if cell == Cell::Lost && dots.len() <= SPARSE * width {
                dots.push([a, b]);
            }
        });
        if dots.len() > SPARSE * width {
            dots.clear();
        }
        let options = TextureOptions {
            magnification: TextureFilter::Nearest,
            ..TextureOptions::LINEAR
        };
        Self {
            deal: map.id.0,
            side,
            top,
            texture: ctx.load_texture("map", image, options),
            dots: dots.into(),
        }
    }

    pub fn paint(&self, pen: &Pen, ui: &Ui, frame: &Frame, map: &Map) {
        let painter = ui.painter_at(frame.plot);
        let cells = || {
            frame
                .places()
                .filter_map(|at| Some((frame.cell(at), map.cells.get(at)?)))
        };
        // This shows between the tiles, and where the map is yet to grow.
        let top = if frame.strip {
            frame.cell([0, 0])
        } else {
            frame.plot
        }
        .top();
        painter.rect_filled(frame.plot.with_min_y(top), 4.0, theme::GROUND);
        if frame.cell_width() >= LEAST_TILE {
            cells().for_each(|(rect, cell)| self.tile(&painter, rect, cell, map.layer));
            rays(&painter, frame, map);
            let longest = cells()
                .filter_map(|(_, cell)| cell.grundy())
                .max()
                .unwrap_or(0);
            let figures = figures(pen, frame, longest).filter(|_| map.layer == Layer::Grundy);
            cells().for_each(|(rect, cell)| self.mark(pen, &painter, rect, cell, figures));
        } else {
            self.texture(&painter, frame, map);
        }
        if frame.strip && map.layer == Layer::Grundy {
            cells().for_each(|(rect, cell)| self.bar(&painter, frame, rect, cell));
        }
    }

    fn texture(&self, painter: &Painter, frame: &Frame, map: &Map) {
        let last = self.side.saturating_sub(1);
        let whole = frame.cell([0, 0]).union(frame.cell([last, last]));
        let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        painter.image(self.texture.id(), whole, all, Color32::WHITE);
        if frame.strip {
            return;
        }
        rays(painter, frame, map);
        let radius = (frame.cell_width() * 0.72).max(LEAST_DOT);
        for &place in self.dots.iter() {
            painter.circle_filled(frame.cell(place).center(), radius, theme::BRASS);
        }
    }

    fn tile(&self, painter: &Painter, rect: Rect, cell: Cell, layer: Layer) {
        let fill = match (cell, layer) {
            (Cell::Absent, _) => return,
            (Cell::Won(Some(value)), Layer::Grundy) => shade(value.get(), self.top),
            (Cell::Lost, _) => theme::PANEL,
            (Cell::Won(_), _) => theme::RAISED,
        };
        let gap = (rect.width() * 0.04).clamp(0.5, 1.5);
        painter.rect_filled(rect.shrink(gap), (rect.width() * 0.14).min(6.0), fill);
    }

    /// A coin on a lost cell, and the Grundy value where there is room.
    fn mark(&self, pen: &Pen, painter: &Painter, rect: Rect, cell: Cell, figures: Option<Type>) {
        if cell == Cell::Lost {
            let radius = rect.size().min_elem() * 0.45;
            painter.circle_filled(rect.center(), radius, theme::BRASS);
            if radius > 8.0 && figures.is_none() {
                let rim = theme::BRASS.lerp_to_gamma(theme::GROUND, 0.3);
                painter.circle_stroke(rect.center(), radius * 0.66, Stroke::new(1.2, rim));
            }
        }
        if let (Some(style), Some(value)) = (figures, cell.grundy()) {
            let light = value == 0 || shade(value, self.top).intensity() > 0.43;
            let ink = if light { theme::GROUND } else { theme::TEXT };
            let text = pen.line(&value.to_string(), style, ink);
            painter.add(text_at(rect.center(), Align2::CENTER_CENTER, text));
        }
    }

    /// Over a strip, each value stands as tall as it is.
    fn bar(&self, painter: &Painter, frame: &Frame, rect: Rect, cell: Cell) {
        let Some(value) = cell.grundy().filter(|&value| value > 0) else {
            return;
        };
        let floor = rect.top() - 6.0;
        let height = (floor - frame.plot.top()).max(0.0) * value as f32 / self.top as f32;
        let half = (rect.width() * 0.36).max(0.5);
        let sides = rect.center().x - half..=rect.center().x + half;
        let bar = Rect::from_x_y_ranges(sides, floor - height..=floor);
        painter.rect_filled(bar, half.min(3.0), shade(value, self.top));
    }
}

/// The type in which `longest` fits a cell, if that is still readable.
fn figures(pen: &Pen, frame: &Frame, longest: u32) -> Option<Type> {
    let digits = longest.max(1).ilog10() + 1;
    let size = (frame.cell_width() * (1.3 / digits as f32).min(0.56)).min(22.0);
    (size >= 10.0).then_some(Type(size / pen.text_scale, Weight::Medium))
}

/// Lighter with the value, so that it reads without its hue.
pub fn shade(value: u32, top: u32) -> Color32 {
    let along = (value.saturating_sub(1) as f32 / (top.max(2) - 1) as f32).min(1.0);
    let [low, middle, high] = theme::GRUNDY_RAMP;
    match along * 2.0 {
        half @ ..1.0 => low.lerp_to_gamma(middle, half),
        half => middle.lerp_to_gamma(high, half - 1.0),
    }
}

fn rays(painter: &Painter, frame: &Frame, map: &Map) {
    if !map.golden_rays {
        return;
    }
    // Sizes are rounded down from the lines, so the lines run through the cells' corners.
    let (far, stroke) = (frame.view.reach() as f32, ray_stroke());
    for (a, b) in [(far / GOLDEN_RATIO, far), (far, far / GOLDEN_RATIO)] {
        painter.line_segment([frame.point(0.0, 0.0), frame.point(a, b)], stroke);
    }
}

pub fn ray_stroke() -> Stroke {
    Stroke::new(1.5, theme::faded(theme::BRASS, 0.55))
}
