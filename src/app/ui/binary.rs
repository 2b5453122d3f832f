//! Lays out the working table: heaps in binary columns, above their nim-sum.

use egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::pen::{Pen, Type, power_name};
use super::sheet::Sheet;
use super::theme::{self, Weight};
use crate::app::view::BinaryTable;
use crate::rules::{columns_in_use, nim_sum};
use crate::words::{heap_name, number};

const NARROWEST_COLUMN: f32 = 27.0;
const WIDEST_COLUMN: f32 = 52.0;
const NAME: Type = Type(16.0, Weight::Medium);

struct Band<'t> {
    pen: &'t Pen,
    table: &'t BinaryTable,
    figure: Type,
    row_height: f32,
    /// Well short of the columns where there is room, so that the sizes are not read as one.
    sizes_right: f32,
    labels_width: f32,
    column_width: f32,
}

/// Columns that do not fit across go on in further bands below, without the sizes.
pub(super) fn lay_out<'a>(pen: &Pen, width: f32, table: &BinaryTable) -> Sheet<'a> {
    let exponents: Vec<u32> = (0..table.columns.clamp(1, u64::BITS)).rev().collect();
    let figure = Type(pen.pick(19.0, 16.0), Weight::Regular);
    let measure = |text: &str, style| pen.line(text, style, theme::TEXT).size().x;
    let widest = number(columns_in_use(&table.heaps));
    let with_sizes = measure("Nim-sum", NAME) + measure(&widest, figure) + 20.0;
    let narrowest = NARROWEST_COLUMN * pen.text_scale;
    let one_band = with_sizes + narrowest * exponents.len() as f32 <= width;
    let labels_width = if one_band {
        with_sizes
    } else {
        measure("Sum", NAME) + 4.0
    };
    let bands = exponents
        .len()
        .div_ceil((((width - labels_width) / narrowest) as usize).max(1));
    let per_band = exponents.len().div_ceil(bands);
    let column_width = ((width - labels_width) / per_band as f32).min(WIDEST_COLUMN);
    let row_height = pen.text_scale
        * if table.heaps.len() > 4 || bands > 1 {
            pen.pick(25.0, 21.0)
        } else {
            pen.pick(30.0, 24.0)
        };
    let spare = (width - column_width * per_band as f32 - labels_width).clamp(0.0, 110.0);
    let band = Band {
        pen,
        table,
        figure,
        row_height,
        sizes_right: labels_width - 10.0 + spare / 3.0,
        labels_width: labels_width + spare,
        column_width,
    };

    let mut sheet = Sheet::new(width);
    for exponents in exponents.chunks(per_band) {
        sheet.gap(12.0);
        band.lay_out(&mut sheet, exponents, one_band);
    }
    if !one_band {
        sheet.gap(8.0);
        sheet.add_text(pen.fitted(
            &format!("Nim-sum {}", band.total()),
            Type(figure.0, Weight::Bold),
            theme::TEXT,
            width,
        ));
    }
    sheet
}

impl Band<'_> {
    fn total(&self) -> String {
        let known = self.table.summed.trailing_ones() >= self.table.columns;
        if known {
            number(nim_sum(&self.table.heaps))
        } else {
            "?".to_owned()
        }
    }

    fn lay_out(&self, sheet: &mut Sheet, exponents: &[u32], with_sizes: bool) {
        let rows = self.table.heaps.len();
        let area = sheet.strip(self.row_height * (rows + 2) as f32 + 10.0);
        let row_y = |row: usize| {
            area.top()
                + 2.0
                + self.row_height * (row as f32 + 0.5)
                + if row > rows { 6.0 } else { 0.0 }
        };
        for (index, &exponent) in exponents.iter().enumerate() {
            let x = self.labels_width + self.column_width * (index as f32 + 0.5);
            let strip = Rect::from_center_size(
                pos2(x, area.center().y),
                vec2((self.column_width - 2.0).min(42.0), area.height()),
            );
            self.column(sheet, strip, exponent, row_y);
        }
        let mut label = |row: usize, name: &str, size: String, colour: Color32, weight| {
            sheet.text(
                pos2(0.0, row_y(row)),
                Align2::LEFT_CENTER,
                self.pen.line(name, NAME, colour),
            );
            if with_sizes {
                let size = self
                    .pen
                    .line(&size, Type(self.figure.0, weight), theme::TEXT);
                sheet.text(
                    pos2(self.sizes_right, row_y(row)),
                    Align2::RIGHT_CENTER,
                    size,
                );
            }
        };
        for (index, &size) in self.table.heaps.iter().enumerate() {
            let marked = self.table.marked_heap == Some(index);
            let (name, colour) = if marked {
                (heap_name(index) + " ←", theme::RIGHT)
            } else {
                (heap_name(index), theme::QUIET)
            };
            label(index + 1, &name, number(size), colour, Weight::Regular);
        }
        label(
            rows + 1,
            if with_sizes { "Nim-sum" } else { "Sum" },
            self.total(),
            theme::QUIET,
            Weight::Bold,
        );
        let right = self.labels_width + self.column_width * exponents.len() as f32;
        sheet.shape(Shape::hline(
            0.0..=right,
            row_y(rows) + self.row_height / 2.0 + 3.0,
            Stroke::new(1.2, theme::QUIET),
        ));
    }

    fn column(&self, sheet: &mut Sheet, strip: Rect, exponent: u32, row_y: impl Fn(usize) -> f32) {
        let has_power = |value: u64| value >> exponent & 1 == 1;
        let summed = has_power(self.table.summed);
        let left_over = summed && has_power(nim_sum(&self.table.heaps));
        let active = self.table.active == Some(exponent);
        let colour = if summed && !left_over && !active {
            theme::QUIET
        } else {
            theme::power(exponent)
        };
        if left_over || active {
            sheet.shape(Shape::rect_filled(strip, 8.0, theme::RAISED));
        }
        if active {
            sheet.shape(Shape::rect_stroke(
                strip,
                8.0,
                Stroke::new(2.0, colour),
                StrokeKind::Inside,
            ));
        }
        let mut cell = |row: usize, galley| {
            sheet.text(
                pos2(strip.center().x, row_y(row)),
                Align2::CENTER_CENTER,
                galley,
            )
        };
        cell(
            0,
            self.pen.fitted(
                &power_name(exponent),
                Type(16.0, Weight::Bold),
                colour,
                strip.width() - 1.0,
            ),
        );
        for (index, &heap) in self.table.heaps.iter().enumerate() {
            let (digit, ink) = if has_power(heap) {
                ("1", theme::TEXT)
            } else {
                ("0", theme::FAINT)
            };
            cell(
                index + 1,
                self.pen.line(
                    digit,
                    Type(
                        self.figure.0,
                        if has_power(heap) {
                            Weight::Medium
                        } else {
                            Weight::Regular
                        },
                    ),
                    ink,
                ),
            );
        }
        if summed {
            let (digit, ink) = if left_over {
                ("1", colour)
            } else {
                ("0", theme::FAINT)
            };
            cell(
                self.table.heaps.len() + 1,
                self.pen.line(digit, Type(self.figure.0, Weight::Bold), ink),
            );
        }
    }
}
