//! Lays out a table of short cells, however narrow the screen.

use egui::{Align, Align2, Shape, pos2};

use super::column::Column;
use crate::app::draw::Font;

/// A table is no wider than this unless its cells are. Across more, the eye loses its row.
const USUAL_WIDTH: f32 = 560.0;
/// The room that the first cell must have beside the others, unless it needs less.
const LEAST_FIRST: f32 = 0.32;
/// Cells may shrink to this share of their size before the first takes a line of its own.
const MOST_SQUEEZE: f32 = 0.85;
const PADDING: f32 = 7.0;

/// What one column of cells needs: to break no word, and to wrap no cell.
#[derive(Clone, Copy)]
struct Need {
    least: f32,
    natural: f32,
}

/// The first cell of a row takes the spare width and wraps; the others are set to the right. Where
/// that would crush them, the first cell goes over the others.
pub(super) fn add_table(column: &mut Column, header: &[String], rows: &[Vec<String>]) {
    let (theme, font) = (column.theme, column.theme.font(16.0));
    let lines = || [header].into_iter().chain(rows.iter().map(Vec::as_slice));
    let gutter = theme.by_screen(28.0, 14.0);
    let need = |index: usize| {
        let cells = || lines().filter_map(|line| line.get(index));
        let widest = |widths: &mut dyn Iterator<Item = f32>| widths.fold(0.0, f32::max) + gutter;
        Need {
            least: widest(&mut cells().map(|cell| font.narrowest(cell))),
            natural: widest(&mut cells().map(|cell| font.line(cell).width() + 1.0)),
        }
    };
    let (first, others) = (need(0), (1..header.len()).map(need).collect::<Vec<_>>());
    let least: f32 = others.iter().map(|need| need.least).sum();
    let natural: f32 = others.iter().map(|need| need.natural).sum();
    let width = (first.natural + natural).max(USUAL_WIDTH * theme.text_scale);
    let width = width.min(column.width);
    let beside = (width - natural).max(first.natural.min(width * LEAST_FIRST));
    let is_stacked = others.len() > 2 && width - beside < least * MOST_SQUEEZE;
    let indent = if is_stacked { 0.0 } else { beside };
    let widths = shared(&others, width - indent);
    for (index, line) in lines().enumerate() {
        let font = if index == 0 { font.quiet() } else { font };
        let Some((name, cells)) = line.split_first() else {
            continue;
        };
        let (mut top, mut left) = (column.height + PADDING, indent);
        if is_stacked {
            top = add_cell(column, font.medium(), name, Align::LEFT, (0.0, width), top) + 2.0;
        } else {
            add_cell(column, font, name, Align::LEFT, (0.0, beside), top);
        }
        for (place, (cell, &room)) in cells.iter().zip(&widths).enumerate() {
            let is_leftmost = is_stacked && place == 0;
            let align = if is_leftmost {
                Align::LEFT
            } else {
                Align::RIGHT
            };
            add_cell(column, font, cell, align, (left, room), top);
            left += room;
        }
        let rule = (1.0, theme.palette.line);
        column.add(Shape::hline(0.0..=width, column.height, rule));
    }
}

/// Widths that add up to `room`. Cells wrap before any is made smaller.
fn shared(needs: &[Need], room: f32) -> Vec<f32> {
    let least: f32 = needs.iter().map(|need| need.least).sum();
    let slack: f32 = needs.iter().map(|need| need.natural - need.least).sum();
    let given = ((room - least) / slack.max(1.0)).clamp(0.0, 1.0);
    let scale = room / (least + slack * given).max(1.0);
    let width = |need: &Need| (need.least + (need.natural - need.least) * given) * scale;
    needs.iter().map(width).collect()
}

/// Sets a cell in the `room` that begins at `left`, and returns where its text ends.
fn add_cell(
    column: &mut Column,
    font: Font,
    text: &str,
    align: Align,
    (left, room): (f32, f32),
    top: f32,
) -> f32 {
    let words = font.align(align).wrapped_whole(text, room - 5.0);
    let bottom = top + words.height();
    column.height = column.height.max(bottom + PADDING);
    let anchor = pos2(left + room * align.to_factor(), top);
    column.add(words.at(anchor, Align2([align, Align::TOP])));
    bottom
}
