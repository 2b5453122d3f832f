//! Lays out the top of the screen: the tabs or an activity's bar, and any notices.

use egui::epaint::RectShape;
use egui::{Align, Align2, Rect, Stroke, StrokeKind, pos2, vec2};

use super::button::{Button, Form};
use super::data;
use super::pen::{Pen, Type};
use super::sheet::Sheet;
use super::theme::{self, TOUCH, Weight};
use crate::app::view::{Activity, Bar, Control, Countdown, Notice, Screen};

/// The countdown turns warm with this share of the time left.
const HURRY: f32 = 0.2;

pub(super) fn lay_out<'a>(pen: &Pen, width: f32, screen: &'a Screen) -> Sheet<'a> {
    let mut sheet = Sheet::new(width);
    let strip = sheet.strip(pen.pick(76.0, 52.0));
    match &screen.bar {
        Bar::Tabs(controls) => tabs(&mut sheet, pen, strip, controls),
        Bar::Activity(bar) => activity(&mut sheet, pen, strip, bar),
    }
    for notice in &screen.notices {
        add_notice(&mut sheet, pen, notice);
    }
    sheet
}

/// Sets buttons against the right edge, and returns where they begin.
fn from_right<'a>(
    sheet: &mut Sheet<'a>,
    pen: &Pen,
    strip: Rect,
    controls: &'a [Control],
    gap: f32,
    squeeze: f32,
) -> f32 {
    let mut right = strip.right();
    for control in controls.iter().rev() {
        let width = TOUCH + (Button::natural_width(pen, control, Form::Bar) - TOUCH) * squeeze;
        let rect =
            Align2::RIGHT_CENTER.anchor_size(pos2(right, strip.center().y), vec2(width, TOUCH));
        sheet.button(rect, Button::new(pen, control, Form::Bar, width));
        right -= width + gap;
    }
    right
}

fn tabs<'a>(sheet: &mut Sheet<'a>, pen: &Pen, strip: Rect, controls: &'a [Control]) {
    let natural: f32 = controls
        .iter()
        .map(|control| Button::natural_width(pen, control, Form::Bar))
        .sum();
    let gaps = controls.len().saturating_sub(1).max(1) as f32;
    let name = pen.line(
        "Nimsum",
        Type(pen.pick(27.0, 22.0), Weight::Bold),
        theme::BRASS,
    );
    let mut spare = strip.width() - natural;
    if spare > name.size().x + 24.0 + gaps * 14.0 {
        spare = (spare - name.size().x - 24.0).min(gaps * 48.0);
        sheet.text(strip.left_center(), Align2::LEFT_CENTER, name);
    }
    from_right(
        sheet,
        pen,
        strip,
        controls,
        spare.max(0.0) / gaps,
        (1.0 + spare / (natural - TOUCH * controls.len() as f32).max(1.0)).clamp(0.0, 1.0),
    );
}

fn activity<'a>(sheet: &mut Sheet<'a>, pen: &Pen, strip: Rect, bar: &'a Activity) {
    let right = from_right(sheet, pen, strip, &bar.controls, pen.pick(20.0, 8.0), 1.0);
    let for_marks = (bar.marks.len() as f32 * 12.0).min(right * 0.5);
    let style = pen.shrunk(
        &bar.title,
        Type(pen.pick(22.0, 18.0), Weight::Bold),
        right - for_marks - 10.0,
        14.0,
    );
    let title = pen.wrapped(
        &bar.title,
        style,
        theme::TEXT,
        right - for_marks - 9.0,
        Align::LEFT,
    );
    let left = title.size().x + pen.pick(36.0, 10.0);
    sheet.text(strip.left_center(), Align2::LEFT_CENTER, title);
    let marks = data::marks((right - left).max(40.0), &bar.marks, Align::LEFT);
    sheet.paste(pos2(left, strip.center().y - marks.height / 2.0), marks);
    if let Some(countdown) = bar.countdown {
        add_countdown(sheet, pen, countdown);
    }
}

/// It sits in the bar's lower margin, so that the screen below stays put when it goes.
fn add_countdown(sheet: &mut Sheet, pen: &Pen, Countdown { left, total }: Countdown) {
    let fraction = left.as_secs_f32() / total.as_secs_f32().max(0.001);
    let (bar_colour, ink) = if fraction < HURRY {
        (theme::WRONG, theme::WRONG)
    } else {
        (theme::PICKED, theme::QUIET)
    };
    let seconds = pen.line(
        &format!("{} s", left.as_secs_f32().ceil()),
        Type(pen.pick(16.0, 14.0), Weight::Medium),
        ink,
    );
    let y = sheet.height - pen.pick(4.0, 2.0);
    let track = Rect::from_x_y_ranges(0.0..=sheet.width - 46.0 * pen.text_scale, y - 2.0..=y + 2.0);
    sheet.shape(data::gauge(track, fraction, bar_colour));
    sheet.text(pos2(sheet.width, y), Align2::RIGHT_CENTER, seconds);
}

fn add_notice<'a>(sheet: &mut Sheet<'a>, pen: &Pen, notice: &'a Notice) {
    let button = Button::natural_width(pen, &notice.control, Form::Small).max(56.0);
    let words = pen.wrapped(
        &notice.text,
        Type(pen.pick(16.0, 15.0), Weight::Regular),
        theme::TEXT,
        sheet.width - button - 30.0,
        Align::LEFT,
    );
    let strip = sheet.strip(words.size().y.max(TOUCH) + 12.0);
    let edge = Stroke::new(1.5, theme::BRASS.lerp_to_gamma(theme::PANEL, 0.4));
    sheet.shape(RectShape::new(
        strip,
        theme::ROUNDING,
        theme::RAISED,
        edge,
        StrokeKind::Inside,
    ));
    sheet.text(
        strip.left_center() + vec2(14.0, 0.0),
        Align2::LEFT_CENTER,
        words,
    );
    let rect = Align2::RIGHT_CENTER
        .anchor_size(strip.right_center() - vec2(6.0, 0.0), vec2(button, TOUCH));
    sheet.button(rect, Button::new(pen, &notice.control, Form::Small, button));
    sheet.gap(6.0);
}
