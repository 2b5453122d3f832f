//! Lays out the small displays of numbers: marks, figures, tables and meters.

use egui::{Align, Align2, Rect, Shape, Stroke, pos2};

use super::icons;
use super::pen::{Pen, Type};
use super::sheet::Sheet;
use super::theme::{self, Weight};
use crate::app::view::{Figure, Mark, Meter, Tone};

const SMALL: Type = Type(16.0, Weight::Regular);

/// Marks close up to stay on one line, and past that go on to more lines.
pub(super) fn marks<'a>(width: f32, marks: &[Mark], align: Align) -> Sheet<'a> {
    let lines = (marks.len() as f32 * 8.0 / width).ceil().max(1.0) as usize;
    let per_line = marks.len().div_ceil(lines).max(1);
    let pitch = (width / per_line as f32).min(24.0);
    let radius = (pitch * 0.38).min(6.5);
    let left = (width - pitch * per_line as f32) * align.to_factor();
    let mut sheet = Sheet::new(width);
    for line in marks.chunks(per_line) {
        let y = sheet.strip(2.0 * radius + 3.0).center().y;
        for (index, &mark) in line.iter().enumerate() {
            sheet.shape(icons::mark(
                mark,
                pos2(left + radius + 1.0 + pitch * index as f32, y),
                radius,
            ));
        }
    }
    sheet
}

pub(super) fn figures<'a>(pen: &Pen, width: f32, figures: &[Figure]) -> Sheet<'a> {
    let fitting = ((width / (90.0 * pen.text_scale)) as usize).clamp(1, figures.len().max(1));
    let per_line = figures
        .len()
        .div_ceil(figures.len().div_ceil(fitting).max(1))
        .max(1);
    let cell = width / per_line as f32;
    let mut sheet = Sheet::new(width);
    for line in figures.chunks(per_line) {
        sheet.gap(12.0);
        let style = Type(pen.pick(36.0, 26.0), Weight::Bold);
        let values = sheet.strip(style.0 * pen.text_scale * 1.25);
        for (index, figure) in line.iter().enumerate() {
            let x = cell * (index as f32 + 0.5);
            let label = pen.wrapped(
                &figure.label,
                SMALL,
                theme::QUIET,
                cell - 6.0,
                Align::Center,
            );
            sheet.height = sheet.height.max(values.bottom() + label.size().y);
            sheet.text(
                pos2(x, values.center().y),
                Align2::CENTER_CENTER,
                pen.fitted(&figure.value, style, theme::TEXT, cell - 8.0),
            );
            sheet.text(pos2(x, values.bottom()), Align2::CENTER_TOP, label);
        }
    }
    sheet
}

/// The first column takes the spare width and wraps; the others are set to the right.
pub(super) fn table<'a>(
    pen: &Pen,
    width: f32,
    header: &'a [String],
    rows: &'a [Vec<String>],
) -> Sheet<'a> {
    let lines = || [header].into_iter().chain(rows.iter().map(Vec::as_slice));
    let natural = |column: usize| {
        let cells = lines().filter_map(|line| line.get(column));
        cells
            .map(|cell| pen.line(cell, SMALL, theme::TEXT).size().x + pen.pick(28.0, 14.0))
            .fold(0.0, f32::max)
    };
    let mut widths: Vec<f32> = (0..header.len()).map(natural).collect();
    let others: f32 = widths.iter().skip(1).sum();
    let first = (width - others).max(widths.first().map_or(0.0, |first| first.min(width * 0.32)));
    let squeeze = ((width - first) / others.max(1.0)).min(1.0);
    for (column, cell) in widths.iter_mut().enumerate() {
        *cell = if column == 0 { first } else { *cell * squeeze };
    }
    let mut sheet = Sheet::new(width);
    for (index, line) in lines().enumerate() {
        let colour = if index == 0 {
            theme::QUIET
        } else {
            theme::TEXT
        };
        let (top, mut left) = (sheet.height + 7.0, 0.0);
        for (column, (cell, &room)) in line.iter().zip(&widths).enumerate() {
            let (align, x) = if column == 0 {
                (Align::LEFT, left)
            } else {
                (Align::RIGHT, left + room)
            };
            let longest_word = cell
                .split(' ')
                .max_by_key(|word| word.len())
                .unwrap_or_default();
            let words = pen.wrapped(
                cell,
                pen.shrunk(longest_word, SMALL, room - 6.0, 11.0),
                colour,
                room - 5.0,
                align,
            );
            sheet.height = sheet.height.max(top + words.size().y + 7.0);
            sheet.text(pos2(x, top), Align2([align, Align::TOP]), words);
            left += room;
        }
        sheet.shape(Shape::hline(
            0.0..=width,
            sheet.height,
            Stroke::new(1.0, theme::LINE),
        ));
    }
    sheet
}

pub(super) fn meters<'a>(pen: &Pen, width: f32, meters: &[Meter]) -> Sheet<'a> {
    let mut sheet = Sheet::new(width);
    for meter in meters {
        sheet.gap(12.0);
        let value = pen.fitted(&meter.value, SMALL, theme::QUIET, width * 0.55);
        let label = pen.wrapped(
            &meter.label,
            SMALL,
            theme::TEXT,
            width - value.size().x - 12.0,
            Align::LEFT,
        );
        let line = sheet.strip(label.size().y.max(value.size().y));
        sheet.text(line.left_bottom(), Align2::LEFT_BOTTOM, label);
        sheet.text(line.right_bottom(), Align2::RIGHT_BOTTOM, value);
        sheet.gap(5.0);
        let track = sheet.strip(7.0);
        let colour = if meter.tone == Tone::Plain {
            theme::PICKED
        } else {
            theme::tone(meter.tone)
        };
        sheet.shape(gauge(track, meter.fraction, colour));
    }
    sheet
}

/// A track, filled from the left.
pub(super) fn gauge(track: Rect, fraction: f32, colour: egui::Color32) -> Shape {
    let filled = track.with_max_x(track.left() + track.width() * fraction.clamp(0.0, 1.0));
    let bar = |rect: Rect, colour| Shape::rect_filled(rect, track.height() / 2.0, colour);
    let fill = if fraction > 0.0 {
        bar(filled, colour)
    } else {
        Shape::Noop
    };
    Shape::Vec(vec![bar(track, theme::LINE), fill])
}
