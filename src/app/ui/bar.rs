//! Lays out the top of the screen: the tabs or an activity's bar, and any notices.

use egui::{Align2, Rect, pos2, vec2};

use super::button::Slot;
use super::column::Column;
use super::{TOUCH, data};
use crate::app::draw::{ROUNDING, Text, Theme, panel};
use crate::app::view::{Activity, Bar, Control, Countdown, Notice, Screen};

/// The share of the time left at which the countdown changes colour.
const HURRY: f32 = 0.2;
/// The room kept over and under an activity's title and marks, clear of the countdown.
const CLEARANCE: f32 = 6.0;

pub(super) fn lay_out<'a>(theme: &'a Theme, width: f32, screen: &'a Screen) -> Column<'a> {
    let mut bar = Column::new(theme, width);
    let row = bar.row(theme.by_screen(76.0, 52.0));
    match &screen.bar {
        Bar::Tabs(controls) => add_tabs(&mut bar, row, controls),
        Bar::Activity(activity) => add_activity(&mut bar, row, activity),
    }
    for notice in &screen.notices {
        add_notice(&mut bar, notice);
    }
    bar
}

/// Sets buttons against the right edge, and returns where they begin.
/// `squeeze` runs from 0, for the least width that a finger needs, to 1 for their natural width.
fn add_buttons<'a>(bar: &mut Column<'a>, controls: &'a [Control], gap: f32, squeeze: f32) -> f32 {
    let mut right = pos2(bar.width, bar.height / 2.0);
    for control in controls.iter().rev() {
        let width = TOUCH + (Slot::Bar.natural_width(bar.theme, control) - TOUCH) * squeeze;
        let rect = Align2::RIGHT_CENTER.anchor_size(right, vec2(width, TOUCH));
        bar.add_button(rect, control, Slot::Bar);
        right.x -= width + gap;
    }
    right.x
}

fn add_tabs<'a>(bar: &mut Column<'a>, row: Rect, controls: &'a [Control]) {
    let theme = bar.theme;
    let width = |control| Slot::Bar.natural_width(theme, control);
    let natural: f32 = controls.iter().map(width).sum();
    let gaps = controls.len().saturating_sub(1).max(1) as f32;
    let font = theme.font(theme.by_screen(27.0, 22.0)).bold();
    let name = font.ink(theme.palette.accent).line("Nimsum");
    let mut spare = row.width() - natural;
    if spare > name.width() + 24.0 + gaps * 14.0 {
        spare = (spare - name.width() - 24.0).min(gaps * 48.0);
        bar.add(name.inside(row, Align2::LEFT_CENTER));
    }
    let slack = (natural - TOUCH * controls.len() as f32).max(1.0);
    let squeeze = (1.0 + spare / slack).clamp(0.0, 1.0);
    add_buttons(bar, controls, spare.max(0.0) / gaps, squeeze);
}

fn add_activity<'a>(bar: &mut Column<'a>, row: Rect, activity: &'a Activity) {
    let theme = bar.theme;
    let right = add_buttons(bar, &activity.controls, theme.by_screen(20.0, 8.0), 1.0);
    let mut standing = side_by_side(theme, right, activity);
    let room = row.height() - 2.0 * CLEARANCE;
    if standing.height > room && !activity.marks.is_empty() {
        standing = title_over_marks(theme, right, activity);
        bar.row((standing.height - room).max(0.0));
    }
    bar.paste(pos2(0.0, (bar.height - standing.height) / 2.0), standing);
    if let Some(countdown) = activity.countdown {
        add_countdown(bar, countdown);
    }
}

fn title(theme: &Theme, text: &str, size: f32, room: f32) -> Text {
    let font = theme.font(size).bold().shrunk(text, room, 14.0);
    font.wrapped(text, room + 1.0)
}

fn marks<'a>(theme: &'a Theme, width: f32, activity: &Activity) -> Column<'a> {
    let mut marks = Column::new(theme, width.max(40.0));
    data::add_marks(&mut marks, &activity.marks);
    marks
}

fn side_by_side<'a>(theme: &'a Theme, width: f32, activity: &Activity) -> Column<'a> {
    let room = width - (activity.marks.len() as f32 * 12.0).min(width * 0.5) - 10.0;
    let title = title(theme, &activity.title, theme.by_screen(22.0, 18.0), room);
    let left = title.width() + theme.by_screen(36.0, 10.0);
    let marks = marks(theme, width - left, activity);
    let mut both = Column::new(theme, width);
    let row = both.row(title.height().max(marks.height));
    both.add(title.inside(row, Align2::LEFT_CENTER));
    both.paste(pos2(left, row.center().y - marks.height / 2.0), marks);
    both
}

fn title_over_marks<'a>(theme: &'a Theme, width: f32, activity: &Activity) -> Column<'a> {
    let mut both = Column::new(theme, width);
    both.text_row(title(theme, &activity.title, 14.0, width));
    both.append(1.0, marks(theme, width, activity));
    both
}

/// The countdown sits in the bar's lower margin, so that the screen below stays put when it goes.
fn add_countdown(bar: &mut Column, Countdown { left, total }: Countdown) {
    let (theme, palette) = (bar.theme, &bar.theme.palette);
    let fraction = left.as_secs_f32() / total.as_secs_f32().max(0.001);
    let (fill, ink) = match fraction < HURRY {
        true => (palette.wrong, palette.wrong),
        false => (palette.picked, palette.quiet),
    };
    let font = theme.font(theme.by_screen(16.0, 14.0)).medium().ink(ink);
    let seconds = font.line(&format!("{} s", left.as_secs_f32().ceil()));
    let y = bar.height - theme.by_screen(4.0, 2.0);
    let track = Rect::from_x_y_ranges(0.0..=bar.width - 46.0 * theme.text_scale, y - 2.0..=y + 2.0);
    data::add_gauge(bar, track, fraction, fill);
    bar.add(seconds.at(pos2(bar.width, y), Align2::RIGHT_CENTER));
}

fn add_notice<'a>(bar: &mut Column<'a>, notice: &'a Notice) {
    let (theme, palette) = (bar.theme, &bar.theme.palette);
    let button = Slot::Row.natural_width(theme, &notice.control).max(56.0);
    let font = theme.font(theme.by_screen(16.0, 15.0));
    let words = font.wrapped(&notice.text, bar.width - button - 30.0);
    let row = bar.row(words.height().max(TOUCH) + 12.0);
    let edge = palette.accent.lerp_to_gamma(palette.panel, 0.4);
    bar.add(panel(row, ROUNDING, palette.raised, (1.5, edge)));
    bar.add(words.inside(row.shrink(14.0), Align2::LEFT_CENTER));
    let rect = Align2::RIGHT_CENTER.align_size_within_rect(vec2(button, TOUCH), row.shrink(6.0));
    bar.add_button(rect, &notice.control, Slot::Row);
    bar.gap(6.0);
}
