//! Days as squares: a column for each week, with as many weeks as fit.

use chrono::{Datelike, Weekday};
use egui::{Align2, Rect, Shape, Vec2, pos2, vec2};

use super::column::Column;
use super::icons;
use crate::app::draw::outline;
use crate::app::view::{Calendar, Played};

/// The least distance from one day's square to the next.
const LEAST_PITCH: f32 = 21.0;
const GREATEST_PITCH: f32 = 28.0;
/// The weeks that a month's name needs over it.
const WEEKS_A_NAME: usize = 2;

pub(super) fn add_calendar(column: &mut Column, calendar: &Calendar) {
    let (theme, small) = (column.theme, column.theme.font(14.0).quiet());
    let title = theme.body_font().medium();
    column.text_row(title.wrapped(&calendar.title, column.width));
    column.gap(8.0);
    let margin = small.line("Wed").width() + 8.0;
    let room = column.width - margin;
    let mut weeks: Vec<_> = (calendar.days)
        .chunk_by(|(later, _), _| later.weekday() != Weekday::Mon)
        .take((room / LEAST_PITCH) as usize)
        .take(calendar.days.len() / 7)
        .collect();
    weeks.reverse();
    let pitch = (room / weeks.len().max(1) as f32).min(GREATEST_PITCH);
    let names = column.row(small.points * 1.5);
    let grid = column.row(7.0 * pitch);
    let centre = |week: usize, day: Weekday| {
        let row = day.num_days_from_monday() as f32;
        pos2(margin, grid.top()) + vec2(week as f32 + 0.5, row + 0.5) * pitch
    };
    for day in [Weekday::Mon, Weekday::Wed, Weekday::Fri, Weekday::Sun] {
        let left = pos2(0.0, centre(0, day).y);
        column.add(small.line(&day.to_string()).at(left, Align2::LEFT_CENTER));
    }
    for (week, days) in weeks.iter().enumerate() {
        if let Some((first, _)) = days.iter().find(|(date, _)| date.day() == 1) {
            let name = small.line(&first.format("%b").to_string());
            column.add(match week + WEEKS_A_NAME <= weeks.len() {
                true => name.at(
                    pos2(margin + week as f32 * pitch + 2.0, names.top()),
                    Align2::LEFT_TOP,
                ),
                false => name.inside(names, Align2::RIGHT_TOP),
            });
        }
        for &(date, played) in *days {
            let size = Vec2::splat(pitch - 4.0);
            let square = Rect::from_center_size(centre(week, date.weekday()), size);
            add_day(column, square, played);
            if calendar.days.first() == Some(&(date, played)) {
                column.add(outline(square.expand(2.0), 6.0, (1.5, theme.palette.text)));
            }
        }
    }
}

/// An empty square, a filled one, or one with a tick.
fn add_day(column: &mut Column, square: Rect, played: Played) {
    let palette = &column.theme.palette;
    column.add(match played {
        Played::No => outline(square, 4.0, (1.0, palette.line)),
        Played::Yes => Shape::rect_filled(square, 4.0, palette.picked),
        Played::ToGoal => Shape::rect_filled(square, 4.0, palette.right),
    });
    if played == Played::ToGoal {
        let radius = square.width() * 0.23;
        column.add(icons::tick(square.center(), radius, palette.ground));
    }
}
