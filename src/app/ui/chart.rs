//! A line over days, drawn by egui_plot.

use chrono::{Datelike, NaiveDate};
use egui::{Align, Rect, Sense, Ui, UiBuilder};
use egui_plot::{GridInput, GridMark, Line, Plot, Points};

use super::pen::{Pen, Type};
use super::sheet::Sheet;
use super::theme::{self, Weight};
use crate::app::view::Chart;
use crate::words::number;

/// With more days than this, dots would hide the line.
const MOST_DOTS: usize = 40;

pub(super) fn lay_out<'a>(pen: &Pen, width: f32, chart: &'a Chart) -> Sheet<'a> {
    let mut sheet = Sheet::new(width);
    sheet.add_text(pen.wrapped(
        &chart.title,
        Type(pen.body().0, Weight::Medium),
        theme::TEXT,
        width,
        Align::LEFT,
    ));
    sheet.gap(8.0);
    let area = sheet.strip(pen.pick(170.0, 140.0));
    sheet.chart(area, chart);
    sheet
}

pub(super) fn paint(ui: &mut Ui, rect: Rect, chart: &Chart) {
    let points: Vec<[f64; 2]> = chart
        .points
        .iter()
        .map(|&(day, value)| [day.num_days_from_ce().into(), value])
        .collect();
    let (Some(&[first, _]), Some(&[last, _])) = (points.first(), points.last()) else {
        return;
    };
    let margin = ((last - first) * 0.08).max(0.5);
    let top = chart.top.unwrap_or_else(|| {
        points
            .iter()
            .map(|point| point[1] * 1.1)
            .fold(1.0, f64::max)
    });
    let labels_across = f64::from(rect.width() / 110.0).max(1.0);
    // It only shows: dragging over it must scroll the page.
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
        .grid_color(theme::CANCELLED)
        .grid_spacing(1.0..=2.0)
        .y_axis_min_width(44.0)
        .x_grid_spacer(move |input| whole_marks(&input, labels_across))
        .y_grid_spacer(|input| whole_marks(&input, 3.0))
        .x_axis_formatter(|mark, _| day_name(mark.value))
        .y_axis_formatter(|mark, _| format!("{}{} ", number(mark.value as u64), chart.unit))
        .show(
            &mut ui.new_child(UiBuilder::new().id_salt(&chart.title).max_rect(rect)),
            |plot| {
                plot.set_plot_bounds_x(first - margin..=last + margin);
                plot.set_plot_bounds_y(-top * 0.07..=top * 1.08);
                if points.len() <= MOST_DOTS {
                    plot.points(
                        Points::new("", points.clone())
                            .radius(3.5)
                            .color(theme::PICKED),
                    );
                }
                plot.line(Line::new("", points).width(2.0).color(theme::PICKED));
            },
        );
}

/// At most about `count` marks, on round whole numbers: there is no half of a day or of a level.
fn whole_marks(input: &GridInput, count: f64) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let least = ((high - low) / count).max(1.0);
    let decade = 10f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * decade)
        .find(|&step| step >= least)
        .unwrap_or(decade * 10.0);
    let multiples = (low / step).ceil() as i64..=(high / step).floor() as i64;
    // egui_plot fades labels by `step_size`, and these are few enough to show in full.
    multiples
        .take(20)
        .map(|multiple| GridMark {
            value: multiple as f64 * step,
            step_size: high - low,
        })
        .collect()
}

fn day_name(day: f64) -> String {
    NaiveDate::from_num_days_from_ce_opt(day as i32)
        .map_or_else(String::new, |date| date.format("%-d %b").to_string())
}
