//! A line over days, drawn by egui_plot.

use chrono::{Datelike, NaiveDate};
use egui::{Rect, Sense, UiBuilder};
use egui_plot::{GridInput, GridMark, Line, Plot, Points};

use super::column::{Column, Item};
use crate::app::draw::Canvas;
use crate::app::view::Chart;
use crate::words::number;

/// The most days that get a dot each. More would hide the line.
const MOST_DOTS: usize = 40;

pub(super) fn add_chart<'a>(column: &mut Column<'a>, chart: &'a Chart) {
    let font = column.theme.body_font().medium();
    column.text_row(font.wrapped(&chart.title, column.width));
    column.gap(8.0);
    let area = column.row(column.theme.by_screen(170.0, 140.0));
    column.items.push(Item::Chart(area, chart));
}

pub(super) fn paint(canvas: &mut Canvas, rect: Rect, chart: &Chart) {
    if !canvas.ui.is_rect_visible(rect) {
        return;
    }
    let point = |&(day, value): &(NaiveDate, f64)| [day.num_days_from_ce().into(), value];
    let points: Vec<[f64; 2]> = chart.points.iter().map(point).collect();
    let (Some(&[first, _]), Some(&[last, _])) = (points.first(), points.last()) else {
        return;
    };
    let margin = ((last - first) * 0.08).max(0.5);
    let highest = points.iter().fold(1.0, |top, [_, y]| (y * 1.1).max(top));
    let top = chart.top.unwrap_or(highest);
    let palette = &canvas.theme.palette;
    let area = UiBuilder::new().id_salt(&chart.title).max_rect(rect);
    let labels_across = f64::from(rect.width() / 110.0).max(1.0);
    // The plot takes no input, so that dragging over it scrolls the page.
    Plot::new(&chart.title)
        .width(rect.width())
        .height(rect.height())
        .sense(Sense::empty())
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(palette.cancelled)
        .grid_spacing(1.0..=2.0)
        .y_axis_min_width(44.0)
        .x_grid_spacer(move |input| whole_marks(&input, labels_across))
        .y_grid_spacer(|input| whole_marks(&input, 3.0))
        .x_axis_formatter(|mark, _| day_name(mark.value))
        .y_axis_formatter(|mark, _| format!("{}{} ", number(mark.value as u64), chart.unit))
        .show(&mut canvas.ui.new_child(area), |plot| {
            plot.set_plot_bounds_x(first - margin..=last + margin);
            plot.set_plot_bounds_y(-top * 0.07..=top * 1.08);
            if points.len() <= MOST_DOTS {
                let dots = Points::new("", points.clone());
                plot.points(dots.radius(3.5).color(palette.picked));
            }
            plot.line(Line::new("", points).width(2.0).color(palette.picked));
        });
}

/// At most about `count` marks, on round whole numbers: there is no half of a day or of a level.
fn whole_marks(input: &GridInput, count: f64) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let least = ((high - low) / count).max(1.0);
    let decade = 10f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * decade);
    let step = steps.find(|&step| step >= least).unwrap_or(decade * 10.0);
    let multiples = (low / step).ceil() as i64..=(high / step).floor() as i64;
    // egui_plot fades labels by `step_size`, and these are few enough to show in full.
    let mark = |multiple| GridMark {
        value: multiple as f64 * step,
        step_size: high - low,
    };
    multiples.take(20).map(mark).collect()
}

fn day_name(day: f64) -> String {
    NaiveDate::from_num_days_from_ce_opt(day as i32)
        .map_or_else(String::new, |date| date.format("%-d %b").to_string())
}
