//! The words and numbers on and around the heaps.

use egui::{Align2, Rect, Shape, vec2};

use super::arrange::{Arrangement, Scale, Stack};
use super::counters::{Counter, is_power};
use crate::app::draw::{Canvas, Font, power_name};
use crate::app::table::coin::FLATTENING;
use crate::app::table::motion::Pose;
use crate::app::view::{Floor, Heap, Look, Scene};

/// The smallest type worth drawing.
const LEGIBLE: f32 = 8.0;

/// A counter's own label. The pose's place is on the screen, and `single` is a plain counter's thickness.
pub(super) fn paint_on_rim(canvas: &Canvas, counter: &Counter, pose: &Pose, single: f32) {
    let points = pose.thickness.min(single * 1.4) * 0.85;
    let points = points.min(pose.width * 0.28).min(20.0);
    let legible = points >= LEGIBLE && pose.opacity > 0.6;
    if let Some(label) = counter.label().filter(|_| legible) {
        let middle = pose.place + vec2(0.0, pose.width * FLATTENING - pose.thickness / 2.0 - 0.5);
        let font = canvas.theme.exact_font(points).bold();
        let font = font.ink(canvas.theme.palette.on_counter);
        canvas.add(font.line(&label).centred_on(middle.to_pos2()));
    }
}

/// A heap's size over its name. When `13 → 8` is too wide, its second half replaces the name if it can.
pub(super) fn paint_size(canvas: &Canvas, scene: &Scene, heap: &Heap, cell: Rect, scale: Scale) {
    let (theme, palette) = (canvas.theme, &canvas.theme.palette);
    // `13 → 8` has spaces of its own, so it needs wider ones around it.
    let room = |text: &str| cell.width() * if text.contains(' ') { 0.88 } else { 1.05 };
    let fits =
        |text: &str, font: Font| font.shrunk(text, room(text), 1.0).points >= font.points * 0.65;
    let large = theme.exact_font(scale.points).bold();
    let large = if heap.dimmed { large.quiet() } else { large };
    let small = theme.exact_font(scale.name_points()).medium();
    if scale.is_compact {
        let font = theme.exact_font(scale.name_points() + 2.0).bold();
        let words = format!("{} {}", heap.name, heap.caption.replace(' ', ""));
        let words =
            (if heap.dimmed { font.quiet() } else { font }).fitted(&words, cell.width() * 1.2);
        let middle = cell.center_bottom() - vec2(0.0, scale.name_height() / 2.0);
        let plate =
            Rect::from_center_size(middle, vec2(words.width() + 8.0, scale.name_height() - 2.0));
        canvas.add(Shape::rect_filled(plate, 6.0, palette.raised));
        return canvas.add(words.centred_on(middle));
    }
    let (mut size, mut name, mut ink) = (heap.caption.as_str(), heap.name.clone(), palette.quiet);
    if let Some((before, after)) = size.split_once(" → ")
        && (scale.lines > 1 || !fits(size, large))
    {
        let target = Some(format!("→ {after}")).filter(|target| fits(target, small));
        (size, name, ink) = (before, target.unwrap_or(name), palette.picked);
    } else if scene.red_heights.contains(&heap.size()) {
        (name, ink) = (name + " red", palette.wrong);
    }
    let foot = cell.center_bottom() - vec2(0.0, scale.name_height());
    let name = small.ink(ink).fitted(&name, room(&name));
    let mut words = vec![name.at(foot, Align2::CENTER_TOP)];
    let groups: Vec<&str> = size.split_inclusive(',').collect();
    let groups_a_line = match scale.lines {
        1 => usize::MAX,
        _ => scale.groups_a_line,
    };
    for (line, groups) in groups.rchunks(groups_a_line).enumerate() {
        let middle = foot - vec2(0.0, scale.points * (0.6 + 1.05 * line as f32));
        let digits = large.fitted(&groups.concat(), room(size));
        words.push(digits.centred_on(middle));
    }
    // An edge of a graph may run behind them.
    if matches!(scene.floor, Floor::Graph(_)) {
        let boxes = words.iter().map(Shape::visual_bounding_rect);
        let plate = boxes
            .fold(Rect::NOTHING, Rect::union)
            .expand2(vec2(8.0, 4.0));
        canvas.add(Shape::rect_filled(plate, 8.0, palette.raised));
    }
    canvas.ui.painter().extend(words);
}

/// Each block's power of two: beside it where there is room, and otherwise on a badge in front.
pub(super) fn paint_powers(canvas: &Canvas, stack: &Stack, arrangement: &Arrangement) {
    let (theme, palette, scale) = (canvas.theme, &canvas.theme.palette, arrangement.scale);
    let largest = theme.font(theme.by_screen(19.0, 15.0)).bold();
    let widest = power_name(arrangement.extent.largest.clamp(1, 512).ilog2());
    let beside = largest.line(&widest).width() + 8.0 <= stack.cell.width() - scale.coin_width;
    for block in stack.counters.chunk_by(|a, b| a.part == b.part) {
        let (first, last) = (block[0], block[block.len() - 1]);
        let (bottom, top) = (first.height * scale.thickness, last.top() * scale.thickness);
        let points = (top - bottom + scale.thickness * 0.5).min(largest.points);
        if !is_power(first.look) || (points < LEGIBLE && first.look != Look::Lit) {
            continue;
        }
        let (points, exponent) = (points.max(11.0), first.part_size.ilog2());
        let ink = match first.look {
            Look::Cancelled => palette.quiet,
            _ => palette.power(exponent),
        };
        let number = theme.exact_font(points).bold().line(&power_name(exponent));
        let offset = match beside {
            true => vec2((scale.coin_width * 1.1 + number.width()) / 2.0 + 4.0, 0.0),
            false => vec2(0.0, scale.half_face()),
        };
        let centre = stack.base - vec2(0.0, (bottom + top) / 2.0) + offset;
        let badge = Rect::from_center_size(centre, vec2(number.width() + 6.0, points));
        if !beside {
            canvas.add(Shape::rect_filled(badge, 4.0, palette.ground));
        }
        canvas.add(number.ink(ink).centred_on(centre));
        if first.look == Look::Cancelled {
            let slant = vec2(badge.width() / 2.0, -points * 0.3);
            let stroke = [centre - slant, centre + slant];
            canvas.add(Shape::line_segment(stroke, (points / 12.0, ink)));
        }
    }
}
