//! Lays out groups of controls.

use egui::{Align, Rect, pos2, vec2};

use super::button::{Button, Form};
use super::pen::{Pen, Type};
use super::sheet::Sheet;
use super::theme::{self, TOUCH, Weight};
use crate::app::view::{Choices, Control, Stepper, Style};

/// One line of buttons with these widths, all as tall as the tallest.
fn line<'a>(
    sheet: &mut Sheet<'a>,
    pen: &Pen,
    cells: &[(&'a Control, f32)],
    form: Form,
    least_height: f32,
) {
    let buttons: Vec<Button> = cells
        .iter()
        .map(|&(control, width)| Button::new(pen, control, form, width))
        .collect();
    sheet.gap(pen.gap());
    let strip = sheet.strip(
        buttons
            .iter()
            .map(|button| button.height)
            .fold(least_height, f32::max),
    );
    let mut left = 0.0;
    for (button, &(_, width)) in buttons.into_iter().zip(cells) {
        sheet.button(
            Rect::from_min_size(pos2(left, strip.top()), vec2(width, strip.height())),
            button,
        );
        left += width + pen.gap();
    }
}

pub(super) fn grid<'a>(
    pen: &Pen,
    width: f32,
    controls: &'a [Control],
    form: Form,
    columns: usize,
    least_height: f32,
) -> Sheet<'a> {
    let mut sheet = Sheet::new(width);
    let columns = columns.max(1);
    let cell = (width + pen.gap()) / columns as f32 - pen.gap();
    for row in controls.chunks(columns) {
        let cells: Vec<_> = row.iter().map(|control| (control, cell)).collect();
        line(&mut sheet, pen, &cells, form, least_height);
    }
    sheet
}

/// One column of roomy options if that fits in `height`; otherwise tighter ones, then more columns.
pub(super) fn options<'a>(
    pen: &Pen,
    width: f32,
    height: f32,
    controls: &'a [Control],
) -> Sheet<'a> {
    const LEAST_GAP: f32 = 4.0;
    let pitch =
        |columns: usize| (height + LEAST_GAP) / controls.len().div_ceil(columns).max(1) as f32;
    let most_columns = ((width / 135.0) as usize).clamp(1, 3);
    let columns = (1..most_columns)
        .find(|&columns| pitch(columns) >= TOUCH + LEAST_GAP)
        .unwrap_or(most_columns);
    let gap = (pitch(columns) - TOUCH).clamp(LEAST_GAP, pen.gap()).floor();
    let row_height = (pitch(columns) - gap)
        .clamp(TOUCH, pen.pick(60.0, 54.0))
        .floor();
    let mut sheet = Sheet::new(width);
    for row in controls.chunks(columns) {
        sheet.append(
            gap,
            grid(pen, width, row, Form::Option, row.len(), row_height),
        );
    }
    sheet
}

/// Buttons side by side, going on to a new line when they must. Boxed ones stretch to fill a line.
pub(super) fn row<'a>(pen: &Pen, width: f32, controls: &'a [Control], form: Form) -> Sheet<'a> {
    let mut sheet = Sheet::new(width);
    let mut lines: Vec<Vec<(&Control, f32)>> = Vec::new();
    let used = |cells: &[(&Control, f32)]| cells.iter().map(|cell| cell.1 + pen.gap()).sum::<f32>();
    for control in controls {
        let natural = Button::natural_width(pen, control, form).min(width);
        match lines
            .last_mut()
            .filter(|cells| used(cells) + natural <= width)
        {
            Some(cells) => cells.push((control, natural)),
            None => lines.push(vec![(control, natural)]),
        }
    }
    for mut cells in lines {
        let stretch = |control: &Control| match control.style {
            Style::Primary => 3.0,
            Style::Secondary => 1.0,
            Style::Quiet | Style::Tab | Style::Icon(_) => 0.0,
        };
        let shares: f32 = cells.iter().map(|cell| stretch(cell.0)).sum();
        let spare = (width + pen.gap() - used(&cells)) / shares.max(1.0);
        for cell in &mut cells {
            // On a wide page, a lone button stays the size of a button.
            cell.1 += (spare * stretch(cell.0)).min(if width > 520.0 { 140.0 } else { width });
        }
        line(&mut sheet, pen, &cells, form, 0.0);
    }
    sheet
}

pub(super) fn choices<'a>(pen: &Pen, width: f32, choices: &'a Choices) -> Sheet<'a> {
    let naturals = choices
        .controls
        .iter()
        .map(|control| Button::natural_width(pen, control, Form::Plain));
    let cell = naturals.fold(0.0, f32::max);
    let count = choices.controls.len().max(1);
    let needed = (cell + 14.0 + pen.gap()) * count as f32 - pen.gap();
    labelled(pen, width, &choices.label, &choices.hint, needed, |room| {
        let fitting = (((room + pen.gap()) / (cell + pen.gap())) as usize).clamp(1, count);
        let balanced = count.div_ceil(count.div_ceil(fitting));
        grid(pen, room, &choices.controls, Form::Plain, balanced, 0.0)
    })
}

pub(super) fn stepper<'a>(pen: &Pen, width: f32, stepper: &'a Stepper) -> Sheet<'a> {
    let sides = 2.0 * (TOUCH + pen.gap());
    let needed = sides
        + (Button::natural_width(pen, &stepper.value, Form::Plain) + 8.0).max(pen.pick(72.0, 56.0));
    labelled(pen, width, &stepper.label, &stepper.hint, needed, |room| {
        let mut sheet = Sheet::new(room);
        let cells = [
            (&stepper.less, TOUCH),
            (&stepper.value, room - sides),
            (&stepper.more, TOUCH),
        ];
        line(&mut sheet, pen, &cells, Form::Plain, 0.0);
        sheet
    })
}

/// A label with its controls on the right, or below when they need the width.
fn labelled<'a>(
    pen: &Pen,
    width: f32,
    label: &str,
    hint: &str,
    needed: f32,
    controls: impl Fn(f32) -> Sheet<'a>,
) -> Sheet<'a> {
    let label_type = Type(pen.body().0, Weight::Medium);
    let set_label = |width| pen.wrapped(label, label_type, theme::TEXT, width, Align::LEFT);
    let set_hint = |width| {
        pen.wrapped(
            hint,
            Type(16.0, Weight::Regular),
            theme::QUIET,
            width,
            Align::LEFT,
        )
    };
    let beside = width - needed - 12.0;
    let mut hint_below = !hint.is_empty();
    let mut sheet = Sheet::new(width);
    if label.is_empty() {
        sheet.append(0.0, controls(width));
    } else if beside >= set_label(f32::INFINITY).size().x.min(84.0 * pen.text_scale) {
        let mut words = Sheet::new(beside);
        words.add_text(set_label(beside));
        if hint_below && set_hint(beside).rows.len() == 1 {
            words.add_text(set_hint(beside));
            hint_below = false;
        }
        let controls = controls(needed);
        let middle = sheet.strip(controls.height.max(words.height)).center().y;
        sheet.paste(pos2(0.0, middle - words.height / 2.0), words);
        sheet.paste(
            pos2(width - needed, middle - controls.height / 2.0),
            controls,
        );
    } else {
        sheet.add_text(set_label(width));
        sheet.append(6.0, controls(width));
    }
    if hint_below {
        sheet.gap(4.0);
        sheet.add_text(set_hint(width));
    }
    sheet
}
