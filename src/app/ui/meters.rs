//! Labelled bars, each of which may be a button.

use egui::{Align2, Rect, Shape, pos2, vec2};

use super::column::{Column, Item};
use super::data::add_gauge;
use super::{TOUCH, icons};
use crate::app::draw::{Canvas, ROUNDING};
use crate::app::view::{Control, Icon, Meter, Tone};

/// The room on the right for the sign that a meter leads somewhere.
const SIGN_WIDTH: f32 = 26.0;

pub(super) fn add_meters(column: &mut Column, meters: &[Meter]) {
    for meter in meters {
        column.append(
            12.0,
            laid_out(Column::new(column.theme, column.width), meter),
        );
    }
}

/// They look like any meters, but for a sign, so that a screen full of them stays a chart.
pub(super) fn add_links<'a>(column: &mut Column<'a>, links: &'a [(Meter, Control)]) {
    for (meter, control) in links {
        let inside = laid_out(Column::new(column.theme, column.width - SIGN_WIDTH), meter);
        let row = column.row(TOUCH.max(inside.height + 14.0));
        column.items.push(Item::Link(row, control));
        column.paste(pos2(0.0, row.center().y - inside.height / 2.0), inside);
    }
}

pub(super) fn paint_link(canvas: &mut Canvas, row: Rect, control: &Control) {
    let palette = &canvas.theme.palette;
    if canvas.pressable(row, control).hover.is_some() {
        let around = row.expand2(vec2(6.0, 0.0));
        canvas.add(Shape::rect_filled(around, ROUNDING, palette.panel));
    }
    let sign = row.right_center() - vec2(8.0, 0.0);
    canvas.add(icons::icon(Icon::StepOn, sign, palette.picked));
}

fn laid_out<'a>(mut column: Column<'a>, meter: &Meter) -> Column<'a> {
    let (font, palette) = (column.theme.font(16.0), &column.theme.palette);
    let value = font.quiet().fitted(&meter.value, column.width * 0.55);
    let label = font.wrapped(&meter.label, column.width - value.width() - 12.0);
    let row = column.row(label.height().max(value.height()));
    column.add(label.inside(row, Align2::LEFT_BOTTOM));
    column.add(value.inside(row, Align2::RIGHT_BOTTOM));
    column.gap(5.0);
    let fill = match meter.tone {
        Tone::Plain => palette.picked,
        tone => palette.tone(tone),
    };
    let track = column.row(7.0);
    add_gauge(&mut column, track, meter.fraction, fill);
    column
}
