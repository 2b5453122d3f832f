//! What stands on the right of the heaps: the pass, or a die.

use egui::{Rect, Shape, Vec2, pos2, vec2};

use super::arrange::Arrangement;
use crate::app::draw::{Canvas, panel};
use crate::app::table::sign;
use crate::app::view::Token;

pub(super) fn paint(canvas: &mut Canvas, token: &Token, arrangement: &Arrangement) {
    let (palette, stacks) = (&canvas.theme.palette, &arrangement.stacks);
    let radius = (arrangement.token.width() / 2.0 - 6.0).min(40.0);
    let left = stacks.iter().map(|s| s.cell.right()).fold(0.0, f32::max);
    let floor = stacks.last().map_or(arrangement.token.center(), |s| s.base);
    let lift = if token.picked { 14.0 } else { 0.0 };
    let bottom = floor.y + arrangement.scale.half_face() - lift;
    let centre = pos2(left + radius + 8.0, bottom - radius);
    let rect = Rect::from_center_size(centre, vec2(2.0, 2.0) * radius);
    if let Some(face) = token.face {
        return paint_die(canvas, rect, face);
    }
    let pointer = token.control.as_ref().map(|c| canvas.pressable(rect, c));
    let glow = pointer.and_then(|p| p.hover).map_or(0.0, |_| 0.5);
    let resting = palette.place(1).lerp_to_gamma(palette.picked_counter, glow);
    let (text, fill, ink) = match token {
        Token { spent: true, .. } => ("Spent", palette.panel, palette.faint),
        Token { picked: true, .. } => (&*token.label, palette.picked_counter, palette.on_brass),
        _ => (&*token.label, resting, palette.on_brass),
    };
    let (painter, rim) = (
        canvas.ui.painter(),
        fill.lerp_to_gamma(palette.on_brass, 0.45),
    );
    painter.circle_filled(centre + vec2(0.0, 3.0), radius, rim);
    painter.circle_filled(centre, radius, fill);
    painter.circle_stroke(centre, radius - 4.0, (1.2, fill.lerp_to_gamma(ink, 0.35)));
    let font = canvas.theme.font(17.0).bold().ink(ink);
    canvas.add(font.fitted(text, radius * 1.5).centred_on(centre));
    let above = centre - vec2(0.0, radius + 14.0);
    match token.wins {
        Some(true) => canvas.add(sign::winning(palette, above, 10.0)),
        Some(false) => canvas.add(sign::losing(palette.wrong, above, 5.0)),
        None => {}
    }
}

fn paint_die(canvas: &Canvas, rect: Rect, face: u64) {
    let (palette, side) = (&canvas.theme.palette, rect.width());
    canvas.add(panel(
        rect,
        side * 0.2,
        palette.place(1),
        (1.5, palette.cancelled),
    ));
    // Pips come in opposite pairs, round one in the middle if their number is odd.
    let pairs = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)]
        .into_iter()
        .take(face as usize / 2);
    let middle = (face % 2 == 1).then_some(Vec2::ZERO);
    for pip in pairs.flat_map(|pip| [pip, -pip]).chain(middle) {
        canvas.add(Shape::circle_filled(
            rect.center() + pip * side * 0.25,
            side * 0.09,
            palette.on_brass,
        ));
    }
    if face == 0 {
        let font = canvas
            .theme
            .exact_font(side * 0.55)
            .bold()
            .ink(palette.on_brass);
        canvas.add(font.line("?").centred_on(rect.center()));
    }
}
