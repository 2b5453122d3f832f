//! A line over days, or dots over numbers, drawn by egui_plot.

use chrono::{Datelike, NaiveDate};
use egui::{Rect, Sense, UiBuilder};
use egui_plot::{GridInput, GridMark, Line, PlotUi, Points, Polygon};

use super::column::{Column, Item};
use crate::app::draw::Canvas;
use crate::app::view::{Chart, Plot};
use crate::words::signed;

/// The most days that get a dot each. More would hide the line.
const MOST_DOTS: usize = 40;

pub(super) fn add_chart<'a>(column: &mut Column<'a>, chart: &'a Chart) {
    let area = add_room(column, &chart.title);
    column.items.push(Item::Chart(area, chart));
}

pub(super) fn add_plot<'a>(column: &mut Column<'a>, plot: &'a Plot) {
    let area = add_room(column, &plot.title);
    column.items.push(Item::Plot(area, plot));
}

fn add_room(column: &mut Column, title: &str) -> Rect {
    let font = column.theme.body_font().medium();
    column.text_row(font.wrapped(title, column.width));
    column.gap(8.0);
    column.row(column.theme.by_screen(170.0, 140.0))
}

pub(super) fn paint(canvas: &mut Canvas, rect: Rect, chart: &Chart) {
    let point = |&(day, value): &(NaiveDate, f64)| [day.num_days_from_ce().into(), value];
    let points: Vec<[f64; 2]> = chart.points.iter().map(point).collect();
    let (Some(&[first, _]), Some(&[last, _])) = (points.first(), points.last()) else {
        return;
    };
    let margin = ((last - first) * 0.08).max(0.5);
    let highest = points.iter().fold(1.0, |top, [_, y]| (y * 1.1).max(top));
    let (top, ink) = (chart.top.unwrap_or(highest), canvas.theme.palette.picked);
    show(
        canvas,
        rect,
        &chart.title,
        (day_name, 110.0),
        chart.unit,
        |plot| {
            plot.set_plot_bounds_x(first - margin..=last + margin);
            plot.set_plot_bounds_y(-top * 0.07..=top * 1.08);
            if points.len() <= MOST_DOTS {
                plot.points(Points::new("", points.clone()).radius(3.5).color(ink));
            }
            plot.line(Line::new("", points).width(2.0).color(ink));
        },
    );
}

pub(super) fn paint_plot(canvas: &mut Canvas, rect: Rect, data: &Plot) {
    let [[first, last], [bottom, top]] = [0, 1].map(|axis| {
        let along = data.points.iter().map(|point| point[axis]);
        [along.clone().fold(0.0, f64::min), along.fold(1.0, f64::max)]
    });
    let (span, margin, palette) = (last - first, (top - bottom) * 0.1, &canvas.theme.palette);
    let radius = (rect.width() / span as f32 * 0.4).clamp(1.4, 3.5);
    let (low, high) = (bottom - margin, top + margin);
    show(
        canvas,
        rect,
        &data.title,
        (|x| signed(x as i64), 50.0),
        data.unit,
        |plot| {
            plot.set_plot_bounds_x(first - span * 0.03 - 0.5..=last + span * 0.04 + 0.5);
            plot.set_plot_bounds_y(low..=high);
            if let Some(band) = &data.band {
                let corners = vec![
                    [band.start, low],
                    [band.end, low],
                    [band.end, high],
                    [band.start, high],
                ];
                plot.polygon(
                    Polygon::new("", corners)
                        .fill_color(palette.picked_fill)
                        .stroke((1.0, palette.picked)),
                );
            }
            if data.is_joined {
                plot.line(
                    Line::new("", data.points.clone())
                        .width(1.5)
                        .color(palette.picked),
                );
            }
            let (lost, won): (Vec<[f64; 2]>, _) = data.points.iter().partition(|[_, y]| *y <= 0.0);
            plot.points(Points::new("", won).radius(radius).color(palette.picked));
            plot.points(Points::new("", lost).radius(radius).color(palette.accent));
        },
    );
}

/// `name` names a place on the bottom axis, and each such name needs `room`.
fn show(
    canvas: &mut Canvas,
    rect: Rect,
    title: &str,
    (name, room): (fn(f64) -> String, f32),
    unit: &str,
    draw: impl FnOnce(&mut PlotUi<'_>),
) {
    if !canvas.ui.is_rect_visible(rect) {
        return;
    }
    let palette = &canvas.theme.palette;
    let area = UiBuilder::new().id_salt(title).max_rect(rect);
    let labels_across = f64::from(rect.width() / room).max(1.0);
    // The plot takes no input, so that dragging over it scrolls the page.
    egui_plot::Plot::new(title)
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
        .x_axis_formatter(move |mark, _| name(mark.value))
        .y_axis_formatter(|mark, _| format!("{}{unit} ", signed(mark.value as i64)))
        .show(&mut canvas.ui.new_child(area), draw);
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
