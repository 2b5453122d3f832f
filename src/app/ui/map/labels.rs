//! The words around and over a map: its axes, its legend, and a note on its state.

use egui::{Align2, Pos2, Rect, Shape, Vec2, pos2, vec2};

use super::cells::ray;
use super::picture::{shade, surplus_shade};
use super::projection::{Projection, line_height};
use crate::app::draw::{Canvas, Font, Theme, panel};
use crate::app::view::{Key, Map};
use crate::model::map::Layer;
use crate::words::heap_name;

/// The size of a sample in the legend, and the space between the legend's entries.
const SWATCH: f32 = 14.0;
const ENTRY_GAP: f32 = 16.0;

fn small(theme: &Theme) -> Font<'_> {
    theme.font(theme.by_screen(15.0, 13.0))
}

/// Round numbers along each axis, with the cursor's picked out and the heap's name at the far end.
pub fn paint_axes(canvas: &Canvas, projection: &Projection, map: &Map) {
    let (theme, plot, font) = (canvas.theme, projection.plot, small(canvas.theme));
    let figures = projection.view.reach().max(1).ilog10() + 1;
    let least = (10.0 + 10.0 * figures as f32) * theme.text_scale / projection.cell_width();
    let mut steps = (0..4).flat_map(|power| [1, 2, 5].map(|step| step * 10_u64.pow(power)));
    let step = steps.find(|&step| step as f32 >= least).unwrap_or(1000);
    let margin = plot.left_bottom() + vec2(-7.0, line_height(theme) / 2.0 + 3.0);
    for axis in 0..if projection.strip { 1 } else { 2 } {
        let anchor = [Align2::CENTER_CENTER, Align2::RIGHT_CENTER][axis];
        let mut taken: Vec<Rect> = Vec::new();
        let mut write = |font: Font, text: &str, beside: Pos2| {
            let (text, mut point) = (font.line(text), margin);
            point[axis] = beside[axis];
            let room = anchor.anchor_size(point, text.galley.size());
            let room = room.expand2(vec2(3.0, 0.0));
            let is_clear = !taken.iter().any(|other| other.intersects(room));
            if is_clear && plot.range_along(axis).contains(point[axis]) {
                taken.push(room);
                canvas.add(text.at(point, anchor));
            }
        };
        let end = plot.right_top() + vec2(-6.0, 8.0);
        write(font.bold(), &heap_name(axis), end);
        let mut number = |font, size: u64| {
            write(font, &size.to_string(), projection.cell([size; 2]).center());
        };
        number(font.bold().ink(theme.palette.picked), map.cursor[axis]);
        for size in projection.view.range(axis).filter(|size| size % step == 0) {
            number(font.ink(theme.palette.faint), size);
        }
    }
}

/// One centred line under the plot. `top` is the largest Grundy value.
pub fn paint_legend(canvas: &Canvas, plot: Rect, map: &Map, top: u32) {
    let (palette, font) = (&canvas.theme.palette, small(canvas.theme).quiet());
    // Each entry is drawn from the origin, and comes with its width.
    let entry = |mut shapes: Vec<Shape>, width: f32, label: &str| {
        let (label, left) = (font.line(label), width + 6.0);
        let width = left + label.width() + ENTRY_GAP;
        shapes.push(label.at(pos2(left, 0.0), Align2::LEFT_CENTER));
        (Shape::Vec(shapes), width)
    };
    let swatch = Align2::LEFT_CENTER.anchor_size(Pos2::ZERO, Vec2::splat(SWATCH));
    let key = |sample: Shape, label: &str| entry(vec![sample], SWATCH, label);
    let coin = Shape::circle_filled(swatch.center(), SWATCH / 2.0, palette.lost);
    let tile = Shape::rect_filled(swatch, 3.0, palette.raised);
    let mut entries = match map.layer {
        Layer::Lost => vec![key(coin, "Lost"), key(tile, "Won")],
        Layer::Surplus => {
            let bands = |first: i16, label| {
                let band = |step: i16| {
                    let left = f32::from(step) * SWATCH * 0.75;
                    let band = swatch.with_min_x(left).with_max_x(left + SWATCH * 0.75);
                    Shape::rect_filled(band, 0.0, surplus_shade(palette, first + step))
                };
                entry((0..4).map(band).collect(), SWATCH * 3.0, label)
            };
            vec![bands(-4, "−4 to −1, lost"), bands(0, "0 to 3, won")]
        }
        Layer::Grundy => {
            let one = font.line("1");
            let mut right = one.width() + 6.0;
            let mut ramp = vec![one.inside(swatch, Align2::LEFT_CENTER)];
            for value in 1..=8 {
                let band = swatch.with_min_x(right).with_max_x(right + SWATCH / 2.0);
                ramp.push(Shape::rect_filled(band, 0.0, shade(palette, value, 8)));
                right = band.right();
            }
            vec![key(coin, "0, lost"), entry(ramp, right, &top.to_string())]
        }
    };
    let width = |entries: &[(Shape, f32)]| entries.iter().map(|e| e.1).sum::<f32>() - ENTRY_GAP;
    if map.golden_rays {
        let sample = ray(palette, swatch.left_bottom(), swatch.right_top());
        entries.push(key(sample, "Slopes φ, 1/φ"));
        entries.truncate(if width(&entries) > plot.width() { 2 } else { 3 });
    }
    let below = 1.5 * line_height(canvas.theme) + 4.0;
    let mut at = plot.center_bottom().to_vec2() + vec2(-width(&entries) / 2.0, below);
    for (mut shape, width) in entries {
        shape.translate(at);
        canvas.add(shape);
        at.x += width;
    }
}

/// The progress of the work, or else how to steer while the map has the focus.
pub fn paint_note(canvas: &Canvas, projection: &Projection, map: &Map) {
    let (theme, palette, plot) = (canvas.theme, &canvas.theme.palette, projection.plot);
    let hint = || {
        let (enter, escape) = (theme.key_name(Key::Enter)?, theme.key_name(Key::Escape)?);
        (canvas.focus.shown() == Some(&map.control.id)).then(|| match map.steering {
            true => format!("←↑↓→ move • {enter} plays • {escape} is done"),
            false => format!("{enter}: move the cursor"),
        })
    };
    let progress = map.work.as_ref().map(|work| work.label.clone());
    let Some(text) = progress.or_else(hint) else {
        return;
    };
    let text = small(theme).medium().fitted(&text, plot.width() - 24.0);
    let size = vec2((text.width() + 24.0).max(150.0), text.height() + 14.0);
    // The note keeps out of the cursor's way.
    let cursor_is_high = projection.cell(map.cursor).top() < plot.top() + size.y + 16.0;
    let (anchor, nudge) = match (projection.strip, map.layer, cursor_is_high) {
        (true, Layer::Lost, _) => (Align2::CENTER_TOP, -size.y - 12.0),
        (false, _, true) => (Align2::CENTER_BOTTOM, -8.0),
        _ => (Align2::CENTER_TOP, 8.0),
    };
    let pill = anchor.anchor_size(anchor.pos_in_rect(&plot) + Vec2::Y * nudge, size);
    let edge = (1.0, palette.line);
    canvas.add(panel(pill.expand(1.0), 10.0, palette.ground, edge));
    if let Some(work) = &map.work {
        let (done, _) = pill.split_left_right_at_fraction(work.fraction);
        let fill = palette.picked_fill.lerp_to_gamma(palette.picked, 0.15);
        canvas.ui.painter_at(done).rect_filled(pill, 9.0, fill);
    }
    canvas.add(text.centred_on(pill.center()));
}
