//! The words around and over a map: its axes, its legend, and notes on its state.

use egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::frame::{Frame, line_height};
use super::picture::{ray_stroke, shade};
use crate::app::ui::pen::{Pen, Type};
use crate::app::ui::sheet::text_at;
use crate::app::ui::surface::Surface;
use crate::app::ui::theme::{self, Weight};
use crate::app::view::{Key, Map};
use crate::model::map::Layer;
use crate::words::heap_name;

const SWATCH: f32 = 14.0;

fn small(pen: &Pen, weight: Weight) -> Type {
    Type(pen.pick(15.0, 13.0), weight)
}

/// Round numbers along each axis, with the cursor's in blue and the heap's name at the far end.
pub fn axes(pen: &Pen, ui: &Ui, frame: &Frame, map: &Map) {
    let (plot, below) = (frame.plot, line_height(pen) / 2.0 + 3.0);
    let figures = frame.view.reach().max(1).ilog10() + 1;
    let least_step = (10.0 + 10.0 * figures as f32) * pen.text_scale / frame.cell_width();
    let mut steps = (0..4).flat_map(|power| [1, 2, 5].map(|step| step * 10_u64.pow(power)));
    let step = steps
        .find(|&step| step as f32 >= least_step)
        .unwrap_or(1000);
    for axis in 0..if frame.strip { 1 } else { 2 } {
        let beside = |point: Pos2| match axis {
            0 => pos2(point.x, plot.bottom() + below),
            _ => pos2(plot.left() - 7.0, point.y),
        };
        let anchor = [Align2::CENTER_CENTER, Align2::RIGHT_CENTER][axis];
        let mut taken: Vec<Rect> = Vec::new();
        let mut write = |text: String, point: Pos2, weight, colour| {
            let text = pen.line(&text, small(pen, weight), colour);
            let room = anchor
                .anchor_size(beside(point), text.size())
                .expand2(vec2(3.0, 0.0));
            let alongside = (plot.min[axis]..=plot.max[axis]).contains(&point[axis]);
            if alongside && !taken.iter().any(|other| other.intersects(room)) {
                taken.push(room);
                ui.painter().add(text_at(beside(point), anchor, text));
            }
        };
        let end = plot.right_top() + vec2(-6.0, 8.0);
        write(heap_name(axis), end, Weight::Bold, theme::TEXT);
        let (cursor, centre) = (map.cursor[axis], |size| frame.cell([size; 2]).center());
        write(
            cursor.to_string(),
            centre(cursor),
            Weight::Bold,
            theme::PICKED,
        );
        for size in frame.view.range(axis).filter(|size| size % step == 0) {
            write(
                size.to_string(),
                centre(size),
                Weight::Regular,
                theme::FAINT,
            );
        }
    }
}

enum Sign {
    Coin,
    Tile,
    Ramp,
    Ray,
    Nothing,
}

/// One centred line, which drops its last entry if that does not fit.
pub fn legend(pen: &Pen, ui: &Ui, frame: &Frame, map: &Map, top: u32) {
    let lost = (Sign::Coin, "Lost".to_owned(), 16.0);
    let mut entries = match map.layer {
        Layer::Lost => vec![lost, (Sign::Tile, "Won".to_owned(), 16.0)],
        Layer::Grundy => vec![
            (Sign::Coin, "0, lost".to_owned(), 16.0),
            (Sign::Nothing, "1".to_owned(), 6.0),
            (Sign::Ramp, top.to_string(), 16.0),
        ],
    };
    entries.extend(
        map.golden_rays
            .then(|| (Sign::Ray, "Slopes φ, 1/φ".to_owned(), 16.0)),
    );
    let sign_width = |sign: &Sign| match sign {
        Sign::Nothing => 0.0,
        Sign::Ramp => 4.0 * SWATCH + 6.0,
        _ => SWATCH + 6.0,
    };
    let words = |text: &str| pen.line(text, small(pen, Weight::Regular), theme::QUIET);
    let width = |entries: &[(Sign, String, f32)]| -> f32 {
        let each = entries
            .iter()
            .map(|(sign, text, gap)| sign_width(sign) + words(text).size().x + gap);
        each.sum::<f32>() - 16.0
    };
    if map.golden_rays && width(&entries) > frame.plot.width() {
        entries.pop();
    }
    let painter = ui.painter();
    let mut at =
        frame.plot.center_bottom() + vec2(-width(&entries) / 2.0, 1.5 * line_height(pen) + 4.0);
    for (sign, text, gap) in &entries {
        let swatch = Align2::LEFT_CENTER.anchor_size(at, Vec2::splat(SWATCH));
        match sign {
            Sign::Coin => _ = painter.circle_filled(swatch.center(), SWATCH / 2.0, theme::BRASS),
            Sign::Tile => _ = painter.rect_filled(swatch, 3.0, theme::RAISED),
            Sign::Ray => {
                _ = painter.line_segment([swatch.left_bottom(), swatch.right_top()], ray_stroke())
            }
            Sign::Ramp => (0..8_u8).for_each(|step| {
                let band = swatch.with_max_x(swatch.center().x);
                let band = band.translate(Vec2::X * band.width() * f32::from(step));
                painter.rect_filled(band, 0.0, shade(u32::from(step) + 1, 8));
            }),
            Sign::Nothing => {}
        }
        at.x += sign_width(sign);
        let text = words(text);
        let advance = text.size().x + gap;
        painter.add(text_at(at, Align2::LEFT_CENTER, text));
        at.x += advance;
    }
}

/// The progress of the work, or else how to steer while the map has the focus.
pub fn notes(surface: &Surface, ui: &Ui, frame: &Frame, map: &Map) {
    let pen = &surface.pen;
    let hint = || {
        let (enter, escape) = (pen.hint(Key::Enter)?, pen.hint(Key::Escape)?);
        (surface.focus.shown() == Some(&map.control.id)).then(|| match map.steering {
            true => format!("←↑↓→ move • {enter} plays • {escape} is done"),
            false => format!("{enter}: move the cursor"),
        })
    };
    let Some(text) = map
        .work
        .as_ref()
        .map(|work| work.label.clone())
        .or_else(hint)
    else {
        return;
    };
    let text = pen.fitted(
        &text,
        small(pen, Weight::Medium),
        theme::TEXT,
        frame.plot.width() - 24.0,
    );
    let size = (text.size() + vec2(24.0, 14.0)).max(vec2(150.0, 0.0));
    // It keeps out of the cursor's way.
    let cursor_is_high = frame.cell(map.cursor).top() < frame.plot.top() + size.y + 16.0;
    let (anchor, nudge) = match (frame.strip, map.layer, cursor_is_high) {
        (true, Layer::Lost, _) => (Align2::CENTER_TOP, -size.y - 12.0),
        (false, _, true) => (Align2::CENTER_BOTTOM, -8.0),
        _ => (Align2::CENTER_TOP, 8.0),
    };
    let pill = anchor.anchor_size(anchor.pos_in_rect(&frame.plot) + Vec2::Y * nudge, size);
    let painter = ui.painter();
    painter.rect(
        pill,
        9.0,
        theme::GROUND,
        Stroke::new(1.0, theme::LINE),
        StrokeKind::Outside,
    );
    if let Some(work) = &map.work {
        let done = pill.with_max_x(pill.left() + pill.width() * work.fraction);
        let fill = theme::PICKED_FILL.lerp_to_gamma(theme::PICKED, 0.15);
        ui.painter_at(done).rect_filled(pill, 9.0, fill);
    }
    painter.add(text_at(pill.center(), Align2::CENTER_CENTER, text));
}
