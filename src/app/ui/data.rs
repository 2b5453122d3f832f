//! Lays out the small displays of numbers: marks, figures and gauges.

use egui::{Align, Align2, Color32, Rect, Shape, pos2};

use super::column::Column;
use super::icons;
use crate::app::view::{Figure, Mark, Tone};

/// Marks close up to stay on one line, and past that go on to more lines.
pub(super) fn add_marks(column: &mut Column, marks: &[Mark]) {
    let lines = (marks.len() as f32 * 8.0 / column.width).ceil().max(1.0) as usize;
    let per_line = marks.len().div_ceil(lines).max(1);
    let pitch = (column.width / per_line as f32).min(24.0);
    let radius = (pitch * 0.38).min(6.5);
    let left = (column.width - pitch * per_line as f32) * column.align.to_factor();
    for line in marks.chunks(per_line) {
        let y = column.row(2.0 * radius + 3.0).center().y;
        for (index, &mark) in line.iter().enumerate() {
            let centre = pos2(left + radius + 1.0 + pitch * index as f32, y);
            column.add(icons::mark(&column.theme.palette, mark, centre, radius));
        }
    }
}

pub(super) fn add_figures(column: &mut Column, figures: &[Figure], captions: Tone) {
    let (theme, count) = (column.theme, figures.len().max(1));
    let fitting = ((column.width / (90.0 * theme.text_scale)) as usize).max(1);
    let per_line = count.div_ceil(count.div_ceil(fitting));
    let cell = column.width / per_line as f32;
    let large = theme.font(theme.by_screen(36.0, 26.0)).bold();
    let ink = theme.palette.tone(captions);
    let small = theme.font(16.0).ink(ink).align(Align::Center);
    for line in figures.chunks(per_line) {
        column.gap(12.0);
        let values = column.row(large.points * 1.25);
        for (index, figure) in line.iter().enumerate() {
            let x = cell * (index as f32 + 0.5);
            let value = large.fitted(&figure.value, cell - 8.0);
            let label = small.wrapped(&figure.label, cell - 6.0);
            column.height = column.height.max(values.bottom() + label.height());
            column.add(value.centred_on(pos2(x, values.center().y)));
            column.add(label.at(pos2(x, values.bottom()), Align2::CENTER_TOP));
        }
    }
}

/// A track, filled from the left.
pub(super) fn add_gauge(column: &mut Column, track: Rect, fraction: f32, fill: Color32) {
    let bar = |rect: Rect, colour| Shape::rect_filled(rect, track.height() / 2.0, colour);
    column.add(bar(track, column.theme.palette.line));
    if fraction > 0.0 {
        let (filled, _) = track.split_left_right_at_fraction(fraction.min(1.0));
        column.add(bar(filled, fill));
    }
}
