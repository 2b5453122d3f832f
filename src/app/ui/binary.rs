//! Lays out the working's table: heaps in binary columns, above their nim-sum.

use egui::{Align2, Rect, Shape, pos2, vec2};

use super::column::Column;
use crate::app::draw::{Font, outline, power_name};
use crate::app::view::BinaryTable;
use crate::model::explain::Naming;
use crate::rules::{columns_in_use, nim_sum};
use crate::words::number;

const NARROWEST_PLACE: f32 = 27.0;
const WIDEST_PLACE: f32 = 52.0;

/// The measurements of one band: a header row, a row for each heap, and the sum.
struct Band<'a> {
    table: &'a BinaryTable,
    digits: Font<'a>,
    row_height: f32,
    /// The right edge of the heaps' sizes, which are shown only if the table takes one band.
    sizes_right: Option<f32>,
    labels_width: f32,
    place_width: f32,
}

/// Binary places that do not fit across go on in further bands below.
pub(super) fn add_table(column: &mut Column, table: &BinaryTable) {
    let (theme, width) = (column.theme, column.width);
    let exponents: Vec<u32> = (0..table.columns.clamp(1, u64::BITS)).rev().collect();
    let digits = theme.font(theme.by_screen(19.0, 16.0));
    let name_width = |name| theme.font(16.0).medium().line(name).width();
    let widest = digits.line(&number(columns_in_use(&table.heaps)));
    let with_sizes = name_width("Nim-sum") + widest.width() + 20.0;
    let narrowest = NARROWEST_PLACE * theme.text_scale;
    let one_band = with_sizes + narrowest * exponents.len() as f32 <= width;
    let labels = match one_band {
        true => with_sizes,
        false => name_width("Sum") + 4.0,
    };
    let fitting = (((width - labels) / narrowest) as usize).max(1);
    let bands = exponents.len().div_ceil(fitting);
    let per_band = exponents.len().div_ceil(bands);
    let place_width = ((width - labels) / per_band as f32).min(WIDEST_PLACE);
    let row_height = match table.heaps.len() > 4 || bands > 1 {
        true => theme.by_screen(25.0, 21.0),
        false => theme.by_screen(30.0, 24.0),
    };
    // Spare width parts the sizes from the digits, so that they are not read as one more place.
    let spare = (width - place_width * per_band as f32 - labels).clamp(0.0, 110.0);
    let band = Band {
        table,
        digits,
        row_height: row_height * theme.text_scale,
        sizes_right: one_band.then_some(labels - 10.0 + spare / 3.0),
        labels_width: labels + spare,
        place_width,
    };
    for exponents in exponents.chunks(per_band) {
        column.gap(12.0);
        band.add_to(column, exponents);
    }
    if !one_band {
        let total = format!("Nim-sum {}", band.total());
        column.gap(8.0);
        column.text_row(digits.bold().fitted(&total, width));
    }
}

impl Band<'_> {
    fn total(&self) -> String {
        match self.table.summed.trailing_ones() >= self.table.columns {
            true => number(nim_sum(&self.table.heaps)),
            false => "?".to_owned(),
        }
    }

    /// The middle of a row of the band that fills `area`. Row 0 is the header.
    fn row_y(&self, area: Rect, row: usize) -> f32 {
        let is_sum = row > self.table.heaps.len();
        area.top() + self.row_height * (row as f32 + 0.5) + if is_sum { 8.0 } else { 2.0 }
    }

    fn add_to(&self, column: &mut Column, exponents: &[u32]) {
        let (palette, rows) = (&column.theme.palette, self.table.heaps.len());
        let area = column.row(self.row_height * (rows + 2) as f32 + 10.0);
        let size = vec2((self.place_width - 2.0).min(42.0), area.height());
        for (index, &exponent) in exponents.iter().enumerate() {
            let x = self.labels_width + self.place_width * (index as f32 + 0.5);
            let strip = Rect::from_center_size(pos2(x, area.center().y), size);
            self.add_place(column, strip, exponent);
        }
        let names = column.theme.font(16.0).medium().quiet();
        let heaps = self.table.heaps.iter().enumerate().map(|(index, &size)| {
            let name = match self.table.marked_heap == Some(index) {
                true => names
                    .ink(palette.right)
                    .line(&(self.table.naming.name(index) + " ←")),
                false => names.line(&self.table.naming.name(index)),
            };
            (name, self.digits.line(&number(size)))
        });
        if let Some(right) = self
            .sizes_right
            .filter(|_| self.table.naming != Naming::Letters)
        {
            let heading = pos2(right, self.row_y(area, 0));
            column.add(names.line("Worth").at(heading, Align2::RIGHT_CENTER));
        }
        let sum = names.line(self.sizes_right.map_or("Sum", |_| "Nim-sum"));
        let sum = (sum, self.digits.bold().line(&self.total()));
        for (row, (name, size)) in (1..).zip(heaps.chain([sum])) {
            let y = self.row_y(area, row);
            column.add(name.at(pos2(0.0, y), Align2::LEFT_CENTER));
            if let Some(right) = self.sizes_right {
                column.add(size.at(pos2(right, y), Align2::RIGHT_CENTER));
            }
        }
        let right = self.labels_width + self.place_width * exponents.len() as f32;
        let y = self.row_y(area, rows) + self.row_height / 2.0 + 3.0;
        column.add(Shape::hline(0.0..=right, y, (1.2, palette.quiet)));
    }

    /// One binary place, from its power of two down to its digit of the sum.
    fn add_place(&self, column: &mut Column, strip: Rect, exponent: u32) {
        let (table, palette) = (self.table, &column.theme.palette);
        let has_power = |value: u64| value >> exponent & 1 == 1;
        let (summed, active) = (has_power(table.summed), table.active == Some(exponent));
        let left_over = summed && has_power(nim_sum(&table.heaps));
        let mut colour = palette.power(exponent);
        if left_over || active {
            column.add(Shape::rect_filled(strip, 8.0, palette.raised));
        } else if summed {
            colour = palette.quiet;
        }
        if active {
            column.add(outline(strip, 8.0, (2.0, colour)));
        }
        let header = column.theme.font(16.0).bold().ink(colour);
        let header = header.fitted(&power_name(exponent), strip.width() - 1.0);
        let zero = self.digits.ink(palette.faint);
        let digits = table.heaps.iter().map(|&heap| match has_power(heap) {
            true => self.digits.medium().line("1"),
            false => zero.line("0"),
        });
        let sum = summed.then(|| match left_over {
            true => self.digits.bold().ink(colour).line("1"),
            false => zero.bold().line("0"),
        });
        for (row, cell) in [header].into_iter().chain(digits).chain(sum).enumerate() {
            column.add(cell.centred_on(pos2(strip.center().x, self.row_y(strip, row))));
        }
    }
}
