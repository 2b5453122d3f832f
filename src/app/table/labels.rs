//! The words and numbers on the table.

use egui::{Align, Align2, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::arrange::{Arrangement, Stack};
use super::coin::FLATTENING;
use super::motion::Pose;
use super::pieces::{Piece, is_power};
use crate::app::ui::pen::{Pen, Type, power_name};
use crate::app::ui::sheet::text_at;
use crate::app::ui::theme::{self, Weight};
use crate::app::view::{Heap, Look, Scene};

/// The smallest type worth drawing.
const LEGIBLE: f32 = 8.0;

/// The table sizes its own type to fit, so the player's text scale is already in `points`.
fn exact(pen: &Pen, points: f32, weight: Weight) -> Type {
    Type(points / pen.text_scale, weight)
}

pub(super) fn on_rim(
    pen: &Pen,
    underside: Pos2,
    pose: &Pose,
    piece: &Piece,
    arrangement: &Arrangement,
) -> Option<Shape> {
    let label = piece.label.as_ref()?;
    let points = (pose.thickness.min(arrangement.thickness * 1.4) * 0.85)
        .min(pose.width * 0.28)
        .min(20.0);
    (points >= LEGIBLE && pose.opacity > 0.6).then(|| {
        let middle = underside + vec2(0.0, pose.width * FLATTENING - pose.thickness / 2.0 - 0.5);
        text_at(
            middle,
            Align2::CENTER_CENTER,
            pen.line(
                label,
                exact(pen, points, Weight::Bold),
                egui::Color32::BLACK,
            ),
        )
    })
}

/// The size over the name. When `13 → 8` is too wide, its second half replaces the name if it can.
pub(super) fn under_heap(
    pen: &Pen,
    scene: &Scene,
    heap: &Heap,
    stack: &Stack,
    arrangement: &Arrangement,
) -> Vec<Shape> {
    let lettering = arrangement.lettering;
    // `13 → 8` has spaces of its own, so it needs wider ones around it.
    let room = |text: &str| stack.cell.width() * if text.contains(' ') { 0.88 } else { 1.05 };
    let style = exact(pen, lettering.points, Weight::Bold);
    let name_style = exact(pen, lettering.name_points(), Weight::Medium);
    let fits =
        |text: &str, style: Type| pen.shrunk(text, style, room(text), 1.0).0 >= style.0 * 0.65;
    let (size, name, name_ink) = match heap.caption.split_once(" → ") {
        Some((before, after)) if lettering.lines > 1 || !fits(&heap.caption, style) => {
            let target = Some(format!("→ {after}")).filter(|target| fits(target, name_style));
            (
                before,
                target.unwrap_or_else(|| heap.name.clone()),
                theme::PICKED,
            )
        }
        _ if scene.red_heights.contains(&heap.size()) => (
            heap.caption.as_str(),
            format!("{} red", heap.name),
            theme::WRONG,
        ),
        _ => (heap.caption.as_str(), heap.name.clone(), theme::QUIET),
    };
    let foot = pos2(
        stack.base.x,
        stack.cell.bottom() - lettering.height() + lettering.size_height(),
    );
    let mut shapes = vec![text_at(
        foot,
        Align2::CENTER_TOP,
        pen.fitted(&name, name_style, name_ink, room(&name)),
    )];
    let ink = if heap.dimmed {
        theme::QUIET
    } else {
        theme::TEXT
    };
    let groups: Vec<&str> = size.split_inclusive(',').collect();
    let groups_a_line = if lettering.lines > 1 {
        lettering.groups_a_line
    } else {
        groups.len().max(1)
    };
    for (line, groups) in groups.rchunks(groups_a_line).enumerate() {
        let middle = foot - vec2(0.0, lettering.points * (0.6 + 1.05 * line as f32));
        shapes.push(text_at(
            middle,
            Align2::CENTER_CENTER,
            pen.fitted(&groups.concat(), style, ink, room(size)),
        ));
    }
    shapes
}

/// Each block's number: beside it where there is room, and otherwise on a badge in front.
pub(super) fn beside_powers(
    pen: &Pen,
    heap: &Heap,
    stack: &Stack,
    arrangement: &Arrangement,
) -> Vec<Shape> {
    let Arrangement {
        coin_width,
        thickness,
        ..
    } = *arrangement;
    let largest_points = pen.pick(19.0, 15.0) * pen.text_scale;
    let widest_label = power_name(arrangement.largest.clamp(1, 512).ilog2());
    let label_width = pen
        .line(
            &widest_label,
            exact(pen, largest_points, Weight::Bold),
            theme::TEXT,
        )
        .size()
        .x;
    let beside = label_width + 8.0 <= stack.cell.width() - coin_width;
    let mut shapes = Vec::new();
    let parts = heap.parts.iter().filter(|part| part.count > 0);
    for (part, pieces) in parts.zip(stack.pieces.chunk_by(|a, b| a.1.part == b.1.part)) {
        let (Some((_, _, bottom)), Some((_, last, height))) = (pieces.first(), pieces.last())
        else {
            continue;
        };
        let top = height + last.thickness * thickness;
        let points = (top - bottom + thickness * 0.5).min(largest_points);
        if !is_power(part.look) || (points < LEGIBLE && part.look != Look::Lit) {
            continue;
        }
        let exponent = part.count.ilog2();
        let colour = if part.look == Look::Cancelled {
            theme::QUIET
        } else {
            theme::power(exponent)
        };
        let number = pen.line(
            &power_name(exponent),
            exact(pen, points.max(11.0), Weight::Bold),
            colour,
        );
        let middle = stack.base - vec2(0.0, (bottom + top) / 2.0);
        let offset = if beside {
            vec2((coin_width * 1.1 + number.size().x) / 2.0 + 4.0, 0.0)
        } else {
            vec2(0.0, coin_width * FLATTENING)
        };
        let frame = Rect::from_center_size(
            middle + offset,
            vec2(number.size().x + 6.0, points.max(11.0)),
        );
        if !beside {
            shapes.push(Shape::rect_filled(frame, 4.0, theme::GROUND));
        }
        shapes.push(text_at(frame.center(), Align2::CENTER_CENTER, number));
        if part.look == Look::Cancelled {
            let slant = vec2(frame.width() / 2.0, -frame.height() * 0.3);
            shapes.push(Shape::line_segment(
                [frame.center() - slant, frame.center() + slant],
                Stroke::new(frame.height() / 12.0, colour),
            ));
        }
    }
    shapes
}

/// As large as fits its band.
pub(super) fn caption(pen: &Pen, text: &str, band: Rect) -> Shape {
    let set = |points: f32| {
        let style = Type(points, Weight::Medium);
        let natural = pen.line(text, style, theme::TEXT).size().x;
        let room = band.width().min(680.0);
        // Two even lines, rather than one word left over.
        let width = if natural > room {
            room.min(natural * 0.66)
        } else {
            room
        };
        pen.wrapped(text, style, theme::TEXT, width, Align::Center)
    };
    let fitting = [pen.pick(20.0, 16.0), 15.0, 14.0]
        .into_iter()
        .map(set)
        .find(|words| words.size().y <= band.height() + 2.0);
    text_at(
        band.center(),
        Align2::CENTER_CENTER,
        fitting.unwrap_or_else(|| set(13.0)),
    )
}
